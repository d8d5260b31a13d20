"""The role of an agreement or an award letter, whose requirements are in sentences."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from textwrap import shorten

from sift_core.common.words import counted, listed
from sift_core.record.readings import ReadFact, Reading, ReadSubject
from sift_core.record.subjects import Edition, subject_id
from sift_core.values.types import Date, Text, Value
from sift_workers.documents.document import Cell, Document, Unreadable
from sift_workers.documents.passages import Passage, passages_of
from sift_workers.reading.agreements import Duty, binds, duties_in, has_figures
from sift_workers.reading.base import Assignment, reader, reader_named
from sift_workers.reading.sheets.notation import Notation
from sift_workers.text.dates import find_dates
from sift_workers.text.lexicon import mentions

MOST_QUOTED = 12
_OPENING = 8  # passages: a letterhead, a title and a first sentence


@reader
def agreement(document: Document, assignment: Assignment) -> list[Reading]:
    """No sum can prove a reading of prose, so a person always confirms it, and is told what was left out."""
    has_prose = not all(sheet.grid for sheet in document.sheets)
    if not (assignment.forced or (has_prose and mentions(document.text, "about_a_grant"))):
        return []
    table = _table_in(document, assignment)
    passages = [it for it in passages_of(document.file.digest, document) if not _is_a_row_of(table, it)]
    dates = (Cell(found[0], 0, 0) for it in passages for found in find_dates(it.text))
    notation = Notation(document, dates, assignment.mapping)
    duties = {it: duties_in(it, notation) for it in passages}
    stated = [it for it in passages if duties[it]]
    if assignment.forced and not (table.subjects or stated or any(map(binds, passages))):
        raise Unreadable("No sentence in it states a target, a date or a duty.")
    is_only_a_table = table.subjects and all(it.spelt_out for it in stated)
    if not assignment.forced and (is_only_a_table or not _is_an_agreement(passages, stated)):
        return []
    subjects = {subject_id(it.name): it for it in table.subjects}
    for passage, duty in ((it, duty) for it in stated for duty in duties[it]):
        name = shorten(duty.words, 200, placeholder="…")
        name += f" ({len(subjects) + 1})" if subject_id(name) in subjects else ""
        facts = tuple(_facts(duty, passage))
        subjects[subject_id(name)] = ReadSubject(name=name, kind="requirement", edition=Edition(), facts=facts)
    doubt = _what_was_left(len(subjects) - len(table.subjects), [it for it in passages if not duties[it]])
    doubts = tuple(dict.fromkeys((doubt, *table.doubts, *notation.doubts.values())))
    remedies = notation.remedies or table.remedies
    return [table.model_copy(update={"subjects": tuple(subjects.values()), "doubts": doubts, "remedies": remedies})]


def _table_in(document: Document, assignment: Assignment) -> Reading:
    """An agreement may have some of its requirements in a table, and the rest in sentences."""
    for role in (it for it in assignment.pack.documents if it.reader == "table"):
        found = reader_named(role.reader)(document, replace(assignment, params=role.params, forced=False))
        if isinstance(found, list) and found:
            return found[0]
    return Reading()


def _is_a_row_of(table: Reading, passage: Passage) -> bool:
    """And was read in full: a row with no target may have it in a column that was left."""
    rows = (it for it in table.subjects if passage.spelt_out and it.name in passage.text)
    return any(not table.unused or any(fact.attribute == "target" for fact in it.facts) for it in rows)


def _is_an_agreement(passages: Sequence[Passage], stated: Sequence[Passage]) -> bool:
    """By how it opens, or by a figure that it lays on someone. A report that speaks of the grant is evidence."""
    opening = " ".join(it.text for it in passages[:_OPENING])
    is_called_one = mentions(opening, "grant_agreement") and not mentions(passages[0].text, "report")
    return is_called_one or any(mentions(it.reading, "obligation") for it in stated)


def _facts(duty: Duty, passage: Passage) -> Iterator[ReadFact]:
    values: dict[str, Value | None] = {}
    if target := duty.target:
        values["target"] = target.value
        values |= {"target_upper": target.upper} if target.upper else {}
        values |= {"comparison": Text(value=target.comparison)} if target.comparison else {}
    elif duty.has_target:
        values["target"] = None
    if duty.has_deadline:
        values["deadline"] = Date(value=duty.deadline) if duty.deadline else None
    for attribute, value in values.items():
        reason = None if value else f"The wording at {passage.place} was not understood."
        yield ReadFact(attribute=attribute, value=value, reason=reason, quote=passage.text, place=passage.place)


def _what_was_left(count: int, left: Sequence[Passage]) -> str:
    said = [f"Its sentences gave {counted(count, 'requirement')}."]
    if figures := [it for it in left if has_figures(it)]:
        said.append(f"These have a figure or a date, but were taken to ask nothing: {_quoted(figures)}.")
    if unmeasured := [it for it in left if binds(it) and it not in figures and not it.text.endswith(":")]:
        said.append(f"These duties have no figure or date, and are not tracked: {_quoted(unmeasured)}.")
    return " ".join((*said, "Add any that must be proved, and withdraw any that need not be."))


def _quoted(passages: Sequence[Passage]) -> str:
    return listed((f'"{shorten(it.text, 110, placeholder="…").rstrip(".")}"' for it in passages), most=MOST_QUOTED)
