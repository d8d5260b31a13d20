"""Finding one's way about a case's view: its subjects, their cells, and what each is called."""

from collections.abc import Callable, Sequence
from datetime import date
from decimal import Decimal
from typing import Any
from urllib.parse import urlencode

from sift_api.web.phrasing import sentence
from sift_core.common.errors import NotFound
from sift_core.common.model import fingerprint
from sift_core.common.people import who
from sift_core.domains.offers.scope import scope_items
from sift_core.pack.criteria import Criterion, SplitCells, best_in_words
from sift_core.record.subjects import CASE
from sift_core.values.attributes import Attribute, split_cell
from sift_core.values.writing import day, with_days
from sift_core.views.case_view import CaseView, CellView, SubjectView
from sift_core.views.firmness import confidence_shown, firmness, leading, still_open
from sift_core.views.phrasing import status_words
from sift_core.views.price_gaps import preference_figures, repeats_the_quote, saving_of
from sift_core.views.standing_rows import SILENT

UNKNOWN = CellView()


def statuses(case: CaseView) -> dict[str, str]:
    return status_words(case.recommendation.state == "approved")


def members(case: CaseView) -> Sequence[SubjectView]:
    return case.requirements if case.outcome == "checklist" else case.options


def itself(case: CaseView) -> SubjectView:
    return SubjectView.model_construct(id=CASE, name="This case", flags=list(case.flags), values=case.values)


def subject_of(case: CaseView, subject_id: str | None) -> SubjectView:
    if subject_id in (None, CASE):
        return itself(case)
    for member in members(case):
        if member.id == subject_id:
            return member
    raise NotFound(f"That {member_word(case)} is no longer in the case.")


def member_word(case: CaseView, many: bool = False) -> str:
    if case.outcome == "checklist":
        return "requirements" if many else "requirement"
    return case.words.options if many else case.words.option


def attribute_of(case: CaseView, cell_id: str) -> Attribute:
    wanted = split_cell(cell_id)[0]
    for attribute in case.attributes:
        if attribute.id == wanted:
            return attribute
    raise NotFound("The case has no such value.")


def cell_of(subject: SubjectView, cell_id: str) -> CellView:
    return subject.values.get(cell_id, UNKNOWN)


def items_of(cell: CellView) -> dict[str, str]:
    """A list's entries by the keys that keyed attributes know them by."""
    return scope_items(map(str, cell.value)) if isinstance(cell.value, list) else {}


def label_of(case: CaseView, cell_id: str) -> str:
    attribute, key = attribute_of(case, cell_id), split_cell(cell_id)[1]
    if key is None or attribute.type == "table" or attribute.keyed_by in ("clause", "note"):  # the key is a digest
        return attribute.label
    # Alternate 1 is not scope item 1. Where a pack does not say what its keys are, any of them may be an item's.
    is_item = attribute.keyed_by or not any(it.keyed_by for it in case.attributes)
    name = next((names[key] for cell in case.values.values() if is_item and key in (names := items_of(cell))), None)
    if case.split and not attribute.keyed_by:
        name = case.values.get(f"{SplitCells().wanted}:{key}", UNKNOWN).text or name
    return f"{attribute.label}: {name or key.removeprefix('charge.').replace('_', ' ').replace('-', ' ')}"


def fields(case: CaseView) -> list[Attribute]:
    """What members can be set side by side on: one value each, and known for some, scored or asked for."""
    kind = "requirement" if case.outcome == "checklist" else "option"
    wanted = {part.attribute for criterion in case.criteria for part in criterion.parts}
    return [
        it
        for it in case.attributes
        if it.of == kind
        and not it.keyed
        and it.type != "table"
        and (it.is_custom or it.id in wanted or any(cell_of(one, it.id).value is not None for one in members(case)))
    ]


def shown_as(case: CaseView, cell_id: str) -> Attribute:
    """Where no bid's arithmetic was corrected, the quoted total stands in for the corrected one."""
    return attribute_of(case, "quoted_total" if repeats_the_quote(case, cell_id) else cell_id)


def _without_repeats(case: CaseView, chosen: list[Attribute]) -> list[Attribute]:
    return list({it.id: it for it in (shown_as(case, one.id) for one in chosen)}.values())


def headlines(case: CaseView) -> list[Attribute]:
    return _without_repeats(case, [it for it in fields(case) if it.headline or it.is_custom])


def how_it_counts(factor: Attribute, criterion: Criterion | None) -> str:
    if criterion is None:
        return "Not scored"
    words = best_in_words(factor, criterion.parts[0].better)
    return f"A guess: {words}" if criterion.parts[0].guessed else words[0].upper() + words[1:]


def key_fields(case: CaseView) -> list[Attribute]:
    scored = {part.attribute for criterion in case.criteria for part in criterion.parts}
    chief = [it for it in fields(case) if it.headline or it.is_custom or it.id in scored]
    return _without_repeats(case, chief or fields(case)[:6])


def choice_in_words(attribute: Attribute, choice: str) -> str:
    """The grid's words for a bid that is silent on a scope item. Other choices are their own words."""
    return SILENT if (attribute.keyed_by, choice) == ("scope_item", "silent") else sentence(choice)


def text_of(attribute: Attribute, cell: CellView) -> str:
    if cell.value is None:
        return ""
    if attribute.type == "date":
        return day(date.fromisoformat(str(cell.value)))
    if attribute.is_share:
        return f"{(Decimal(str(cell.value)) * 100).quantize(Decimal('0.1')).normalize():f}%"
    if attribute.type == "list" and attribute.of == CASE:
        return "; ".join(items_of(cell).values()) or "None"
    if attribute.type == "enum" and attribute.keyed_by == "scope_item":
        return choice_in_words(attribute, str(cell.value))
    text = cell.text or ""
    if attribute.type == "text" and all(claim.origin == "computed" for claim in cell.claims):
        return with_days(text)
    if attribute.type == "duration" and cell.value == "1":
        return text.removesuffix("s")
    return text[:1].upper() + text[1:] if attribute.type in ("boolean", "enum") else text


def seen(case: CaseView, watch: str) -> str:
    """A digest of what a form is about to change: the weights, or the cell named as `subject cell`."""
    if watch == "weights":
        return fingerprint([(it.id, it.weight) for it in case.criteria])[:12]
    subject_id, _, cell_id = watch.partition(" ")
    cell = cell_of(subject_of(case, subject_id), cell_id)
    return fingerprint(cell.status, sorted(claim.id for claim in cell.claims))[:12]


def panel_url(case: CaseView, kind: str, **query: object) -> str:
    return f"/cases/{case.id}/{kind}?{urlencode({key: it for key, it in query.items() if it is not None})}"


GLOBALS: dict[str, Callable[..., Any]] = {
    it.__name__: it
    for it in (
        statuses,
        members,
        itself,
        subject_of,
        member_word,
        attribute_of,
        cell_of,
        items_of,
        label_of,
        fields,
        shown_as,
        headlines,
        how_it_counts,
        key_fields,
        choice_in_words,
        text_of,
        preference_figures,
        saving_of,
        confidence_shown,
        firmness,
        leading,
        still_open,
        who,
        seen,
        panel_url,
    )
}
