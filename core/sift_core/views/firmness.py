"""How firm a recommendation is, as people are told it."""

from sift_core.common.words import counted, in_passing, listed, plural, points, single_stops, stopped
from sift_core.views.case_view import CaseView, CellView, OptionView
from sift_core.views.drafts import is_draft
from sift_core.views.price_gaps import saving_of

_MOST_NAMED = 2


def leading(case: CaseView) -> str | None:
    """Who alone is first, while questions are open."""
    firsts = [it.name for it in case.options if it.rank == 1 and it.eligible is not False]
    return firsts[0] if len(firsts) == 1 and case.options[1:] and case.settled and not is_draft(case) else None


def open_values(case: CaseView) -> list[CellView]:
    return [option.values.get(name, CellView()) for option, name in _open_cells(case)]


def _open_cells(case: CaseView) -> list[tuple[OptionView, str]]:
    """The scored values that are unknown, unconfirmed or disputed, of every option that could win."""
    contenders = [it for it in case.options if it.rank and it.eligible is not False]
    counting = {part.criterion for it in contenders for part in it.explanation}
    scored = dict.fromkeys(part.attribute for it in case.criteria if it.id in counting for part in it.parts)
    cells = ((it, name) for it in contenders for name in scored)
    return [(it, name) for it, name in cells if it.values.get(name, CellView()).status not in ("supported", "verified")]


def confidence_shown(case: CaseView) -> float | None:
    """It rests on the leader's coverage and lead, so it would mislead beside an open value or a bare price."""
    return None if case.price_alone or open_values(case) else case.recommendation.confidence


def firmness(case: CaseView) -> str:
    """Empty while nothing is recommended."""
    if case.recommendation.option is None:
        return ""
    return single_stops(" ".join(filter(None, (_margin(case), still_open(case) or _confidence(case)))))


def still_open(case: CaseView) -> str | None:
    if not (open_cells := _open_cells(case)):
        return None
    count, labels = len(open_cells), {it.id: it.label for it in case.attributes}
    if count > _MOST_NAMED or any(labels[name].endswith("?") for _, name in open_cells):
        text = f"{counted(count, 'value')} in the ranking {plural(count, 'is', 'are')} unknown or not confirmed."
    else:
        named = listed(f"the {in_passing(labels[name])} for {option.name}" for option, name in open_cells)
        text = stopped(f"Still to be confirmed: {named}")
    values = (cell for cells in (case.values, *(it.values for it in case.options)) for cell in cells.values())
    if any(cell.accepted for cell in values):
        return f"{text} Someone chose to go ahead despite a doubt, which may affect the winner."
    doubts = plural(count, "That doubt", "Those doubts")
    return f"{text} {doubts} alone cannot change the winner, though changing an estimate or another figure might."


def _margin(case: CaseView) -> str | None:
    rivals = [it for it in case.options if it.rank and it.eligible is not False][1:]
    if not rivals:
        return f"No other {case.words.option} is in the running."
    if saving := saving_of(case, case.price):
        return f"It is {saving} below the next {case.words.option}, {rivals[0].name}."
    lead = case.recommendation.lead
    return None if case.price_alone or lead is None else f"It leads by {points(lead)} points out of 100."


def _confidence(case: CaseView) -> str | None:
    if (confidence := confidence_shown(case)) is None:
        return None
    return f"Every value in the ranking is known, and confidence is {confidence:.0%}."
