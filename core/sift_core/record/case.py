"""A case: the fold of its events. It is never changed in place, so unchanged subjects are shared between states."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from textwrap import shorten
from typing import Any, Literal

from pydantic import JsonValue

from sift_core.common.errors import ambiguous, not_found
from sift_core.common.model import Model
from sift_core.domains.offers import loose_notes
from sift_core.domains.offers.scope import scope_items
from sift_core.pack.criteria import Basis, Condition, Criterion
from sift_core.pack.definition import Pack
from sift_core.pack.graph import Graph, graph_of
from sift_core.pack.guidance import Rule
from sift_core.record.claims import Cell, CellRef, Mark
from sift_core.record.documents import CaseDocuments
from sift_core.record.documents import Source as Source  # released here
from sift_core.record.documents import UnreadFile as UnreadFile
from sift_core.record.edits import Edits
from sift_core.record.letters import Answer, Letter
from sift_core.record.notices import IntentNotice
from sift_core.record.panel import Panel
from sift_core.record.subjects import CASE, Subject, subject_id
from sift_core.values.attributes import Attribute, split_cell
from sift_core.values.citations import Citation
from sift_core.values.names import name_key
from sift_core.values.parsing import parse_value
from sift_core.values.types import Items, Value

RULES = "rules"
SCOPE_LISTS = ("scope_list", "proposed_scope")  # the first that there is counts
SCOPE_CODE = "scope_code"
EVIDENCE = "evidence"  # a role in every pack: the file is kept to be searched and cited, and nothing is read from it
_PACK_VALUES: dict[tuple[str, ...], Value] = {}


class Draft(Model):
    """The recommendation in words. Its citations are data, never parsed out of the prose."""

    option: str | None = None
    summary: str
    cites: tuple[CellRef, ...] = ()
    model: str = RULES


class Dissent(Model):
    option: str
    reason: str
    model: str
    citations: tuple[Citation, ...] = ()


class Review(Model):
    recommendation: str
    verdict: Literal["approved", "rejected", "sent_back"]
    mark: Mark


class Lowering(Model):
    """The workspace came to require fewer approvers while the case waited for them, or not long before."""

    before: int
    after: int
    mark: Mark | None = None
    while_waiting: bool = True

    def __str__(self) -> str:
        when = f"on {self.mark.at:%Y-%m-%d}" if self.mark and not self.while_waiting else None
        change = f"from {self.before} to {self.after} {when or 'while this waited for signatures'}."
        if self.mark is None:
            return f"The number of approvers required was lowered {change}"
        return f"{self.mark.name} lowered the number of approvers required {change}"


@dataclass(frozen=True)
class Case(CaseDocuments):
    id: str
    title: str
    pack: Pack = field(repr=False)
    basis_id: str
    as_of: date
    currency: str
    criteria: tuple[Criterion, ...]
    model: str = RULES
    subjects: dict[str, Subject] = field(default_factory=dict)
    sources: dict[str, Source] = field(default_factory=dict)
    unread: dict[str, UnreadFile] = field(default_factory=dict)  # by name
    removed: dict[str, str] = field(default_factory=dict)  # the names of documents that it once had, by digest
    custom_attributes: tuple[Attribute, ...] = ()
    datasets: tuple[str, ...] = ()  # the kinds that are loaded
    draft: Draft | None = None
    dissent: Dissent | None = None
    reviews: tuple[Review, ...] = ()  # of the recommendation that was last reviewed
    approvals_needed: int = 1
    lowering: Lowering | None = None
    panel: Panel = field(default_factory=Panel)
    recusals: tuple[Mark, ...] = ()  # conflicts of interest, but for those declared from a seat on a sitting panel
    tokens: int = 0  # spent by language models so far
    model_turns: int = 0
    model_seconds: int = 0
    edits: dict[str, Edits] = field(default_factory=dict)  # what each person can undo and redo
    letters: tuple[Letter, ...] = ()  # of clarification, in the order that they were sent
    answers: tuple[Answer, ...] = ()  # to their questions, where no document gave one
    intent_notices: tuple[IntentNotice, ...] = ()  # in the order that they were issued

    @property
    def basis(self) -> Basis:
        return self.pack.basis(self.basis_id)

    @property
    def itself(self) -> Subject:
        return self.subjects[CASE]

    @property
    def graph(self) -> Graph:
        return graph_of(self.pack, self.custom_attributes)

    @cached_property
    def attributes(self) -> dict[str, Attribute]:
        own = self.pack.attributes_by_id
        return own | {it.id: it for it in self.custom_attributes} if self.custom_attributes else own

    @cached_property
    def members(self) -> list[Subject]:
        """Its options or requirements, in an order that does not depend on how they arrived."""
        return [subject for key, subject in sorted(self.subjects.items()) if key != CASE and subject.is_listed]

    @property
    def options(self) -> list[Subject]:
        return [subject for subject in self.members if subject.kind == "option"]

    def letters_to(self, option: str) -> list[Letter]:
        return [it for it in self.letters if it.option == option]

    @property
    def is_locked(self) -> bool:
        """Even a withdrawn option has been seen."""
        return self.basis.locked and len(self.subjects) > 1

    @property
    def ranks_on_price_alone(self) -> bool:
        return {part.attribute for it in self.criteria if it.weight for part in it.parts} == {self.basis.price}

    @cached_property
    def is_settled(self) -> bool:
        return not any(subject.open_obligations for subject in self.subjects.values())

    @property
    def has_sealed_prices(self) -> bool:
        return self.basis.panel is not None and not self.panel.opened

    @property
    def is_approved(self) -> bool:
        return sum(review.verdict == "approved" for review in self.reviews) >= self.approvals_needed

    @property
    def conflicts(self) -> dict[str, Mark]:
        """Each declared conflict of interest, by the id of whoever has it."""
        seated = (seat.declared for seat in self.panel.seats if seat.conflict and seat.declared)
        return {mark.by: mark for mark in (*seated, *self.recusals)}

    def with_subject(self, subject_id: str, **changes: Any) -> "Case":
        return replace(self, subjects={**self.subjects, subject_id: replace(self.subjects[subject_id], **changes)})

    def with_source(self, digest: str, **changes: Any) -> "Case":
        return replace(self, sources={**self.sources, digest: self.sources[digest].model_copy(update=changes)})

    def attribute(self, cell: str) -> Attribute:
        if found := self.attributes.get(cell):
            return found
        attribute_id, _ = split_cell(cell)
        if attribute_id not in self.attributes:
            raise not_found("attribute", attribute_id, self.attributes)
        return self.attributes[attribute_id]

    def label(self, subject: str, cell: str) -> str:
        """A cell in words, such as "warranty for Alder Paving"."""
        attribute_id, key = split_cell(cell)
        label = self.attributes[attribute_id].label if attribute_id in self.attributes else attribute_id
        lowered = label if label[:2].isupper() else label[0].lower() + label[1:]
        words = f'"{label}"' if label.endswith("?") else lowered
        keyed_by = self.attributes[attribute_id].keyed_by if attribute_id in self.attributes else None
        if keyed_by == "scope_item" and key in self.scope_wordings:
            words += f' on "{self.scope_wordings[key]}"'
        elif keyed_by == "note" and key:
            note = self.itself.cell(f"{loose_notes.TEXT}:{key}").value or "a note"
            words += f' ("{shorten(str(note), 60, placeholder="…")}")'
        elif key and (line := self.line_wording(cell)):
            words += f' for "{line}"'
            return words + ("" if subject == CASE else f" from {self.subjects[subject].name}")
        elif key and keyed_by != "clause":
            words += f" ({key.replace('_', ' ').replace('-', ' ')})"
        return words + ("" if subject == CASE else f" for {self.subjects[subject].name}")

    def line_wording(self, cell: str) -> Value | None:
        """Of the line that a cell is about, in an award by line."""
        (attribute_id, key), split = split_cell(cell), self.basis.split
        return self.itself.cell(f"{split.wanted}:{key}").value if split and attribute_id in split.of_a_line else None

    @cached_property
    def scope_wordings(self) -> dict[str, str]:
        """By key. An item that has been taken off the list keeps its wording, since the history speaks of it."""
        cells = [self.itself.cell(name) for name in SCOPE_LISTS]
        lists = [claim.value for cell in cells for claim in (*cell.claims, *cell.overruled)]
        items = (scope_items(it.value) for it in reversed(lists) if isinstance(it, Items))
        return {key: wording for found in items for key, wording in found.items()}

    @cached_property
    def scope_codes(self) -> dict[str, str]:
        """By key, as the scope list writes them, where that differs: a key has no capitals and no spaces."""
        cells = self.itself.cells_by_attribute.get(SCOPE_CODE, {})
        return {split_cell(name)[1] or "": str(cell.value) for name, cell in cells.items() if cell.value}

    def holder(self, subject: Subject, cell: str) -> Subject:
        """Seen from an option, the case's own attributes are in reach too."""
        return self.itself if self.attribute(cell).of == CASE else subject

    def cell(self, subject: Subject, cell: str) -> Cell:
        return self.holder(subject, cell).cell(cell)

    def value(self, subject: Subject, cell: str) -> Value | None:
        return self.cell(subject, cell).value or self.default(cell)

    def default(self, cell: str) -> Value | None:
        attribute = self.attribute(cell)
        return None if attribute.default is None else self._parsed(attribute, attribute.default)

    def _parsed(self, attribute: Attribute, raw: JsonValue) -> Value:
        """A value that the pack itself spells out, and so is asked for over and over."""
        key = (self.pack.digest, attribute.id, repr(raw), self.currency)
        if key not in _PACK_VALUES:
            _PACK_VALUES[key] = parse_value(attribute, raw, self.currency)
        return _PACK_VALUES[key]

    def holds(self, condition: Condition, subject: Subject) -> bool:
        """Asked of every obligation and constraint for every subject, where generators would cost more than it does."""
        if condition.bases and self.basis_id not in condition.bases:
            return False
        if condition.dataset is not None and condition.dataset not in self.datasets:
            return False
        if condition.model is not None and condition.model != (self.model != RULES):
            return False
        for attribute in condition.known:
            if not self._knows(subject, attribute):
                return False
        for attribute in condition.unknown:
            if self._knows(subject, attribute):
                return False
        for attribute, raw in condition.equals.items():
            if self.value(subject, attribute) != self._parsed(self.attribute(attribute), raw):
                return False
        return not condition.any or any(self.holds(other, subject) for other in condition.any)

    def rules_for(self, subject: Subject) -> list[Rule]:
        return [rule for rule in self.pack.rules if self.holds(rule.when, subject)]

    def _knows(self, subject: Subject, attribute: str) -> bool:
        declared = self.attribute(attribute)
        cells = (self.itself if declared.of == CASE else subject).cells_by_attribute.get(attribute)
        return declared.default is not None or (cells is not None and any(cell.value for cell in cells.values()))

    def find_subject(self, wanted: str | None) -> Subject:
        """By id, by name, or by a part of the name that only one has. None is the case itself."""
        if wanted is None or wanted == CASE:
            return self.itself
        if wanted in self.subjects and self.subjects[wanted].is_listed:
            return self.subjects[wanted]
        others = {key: subject for key, subject in self.subjects.items() if key != CASE}
        spelt = (subject for subject in others.values() if subject.name == wanted and subject.is_listed)
        exact = others.get(wanted) or next(spelt, None) or others.get(subject_id(wanted))
        if exact and (exact.is_listed or exact.withdrawn or exact.editions):
            return exact
        if exact:  # only a supporting document names it, so nobody sees it, and they mean one that they can see
            return self.member_called(wanted) or exact
        names = {key: subject.name for key, subject in others.items()}
        return others[_only_match(self.pack.words.option, wanted, names)]

    def member_called(self, wanted: str) -> Subject | None:
        """The one whose name has these whole words, if any has."""
        words = f" {name_key(wanted)} "
        names = {it.id: it.name for it in self.members if words in f" {name_key(it.name)} "}
        if subject_id(wanted) in names:
            return self.subjects[subject_id(wanted)]
        return self.subjects[_only_match(self.pack.words.option, wanted, names)] if names else None

    def find_source(self, wanted: str) -> Source:
        """By digest or its first characters, or by the name of a file that has not been replaced."""
        by_digest = [digest for digest in self.sources if len(wanted) >= 8 and digest.startswith(wanted)]
        names = {digest: source.name for digest, source in self.sources.items() if not source.replaced_by}
        return self.sources[by_digest[0] if len(by_digest) == 1 else _only_match("document", wanted, names)]

    def find_file(self, wanted: str) -> Source | UnreadFile:
        """One of its documents, or a file that could not be read."""
        files: list[Source | UnreadFile] = [*self.unread.values()]
        files += [*(it for it in self.sources.values() if not it.replaced_by), *self.unvouched_displacers]
        by_digest = (it for it in files if len(wanted) >= 8 and (it.digest or "").startswith(wanted))
        if found := self.unread.get(wanted) or next(by_digest, None):
            return found
        by_key = {it.digest or it.name: it for it in files}
        return by_key[_only_match("document", wanted, {key: it.name for key, it in by_key.items()})]


def _only_match(kind: str, wanted: str, names: Mapping[str, str]) -> str:
    key = name_key(wanted)
    matches = [found for found, name in names.items() if name == wanted] or [
        found for found, name in names.items() if key and key in name_key(name)
    ]
    if not matches:
        raise not_found(kind, wanted, names.values())
    if len(matches) > 1:
        raise ambiguous(wanted, (f"{names[found]} ({found[:24]})" for found in matches))
    return matches[0]
