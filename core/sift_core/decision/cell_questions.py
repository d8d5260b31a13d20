"""The question about one value: unknown, unconfirmed or in dispute."""

import re
from collections.abc import Iterator

from sift_core.common.words import listed
from sift_core.decision.questions import FIRMS_UP, Action, Question
from sift_core.decision.scope_questions import scope_question
from sift_core.record.case import Case
from sift_core.record.claims import Cell, Claim
from sift_core.record.subjects import CASE, Subject
from sift_core.values.types import substance


def about_subject(
    subject: Subject, code: str, text: str, action: Action, cell: str | None, acceptable: bool = False
) -> Question:
    name = None if subject.id == CASE else subject.name
    return Question(
        code=code, text=text, action=action, subject=subject.id, option=name, attribute=cell, acceptable=acceptable
    )


def _is_or_are(case: Case, cell_id: str) -> str:
    """A label that is one plural, as "Seats" is. "Status" and "Thickness" are not."""
    return "are" if re.fullmatch(r"\w+[^\Wsui]s", case.attribute(cell_id).label) else "is"


def about_cell(case: Case, subject: Subject, cell_id: str, code: str, consequence: str = "") -> Question:
    cell, label = subject.cell(cell_id), case.label(subject.id, cell_id)
    detail = f" {cell.reason}" if cell.reason and len(cell.readings) < 2 else ""
    if text := scope_question(case, subject, cell_id):
        detail = ""
    elif cell.value is None:
        text = (
            f"What {_is_or_are(case, cell_id)} the {label}?"
            if not label.startswith('"')
            else f"What is the answer to {label}?"
        )
    elif len(cell.readings) > 1:
        text = f"Is the {label} {listed(_sides(case, subject, cell), 'or')}?"
    else:
        text = f"Is the {label} really {cell.value}?"
    text = f"{text}{detail} {consequence}".strip()
    return about_subject(subject, code, text, FIRMS_UP[cell.status], cell_id, code == "uncertain")


def _sides(case: Case, subject: Subject, cell: Cell) -> Iterator[str]:
    """Each value in a dispute, with whose word it is."""
    for value in cell.readings:
        claim = next(it for it in cell.claims if it.value and substance(it.value) == substance(value))
        whose = _whose(case, subject, claim)
        yield f"{value} from {whose}" if whose else str(value)


def _whose(case: Case, subject: Subject, claim: Claim) -> str | None:
    if claim.origin != "read" or not claim.citations:
        return claim.author
    source = claim.citations[0].source
    if case.basis.price and subject.standing_offers == [source]:
        return f"the {case.pack.words.option}"
    return case.sources[source].name if source in case.sources else None
