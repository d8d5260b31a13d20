"""The top of the first page: what is recommended, at what price, who has signed, and why."""

from collections.abc import Iterator

from sift_api.exports.dossier import Dossier
from sift_api.exports.memo import outside, prices
from sift_api.exports.paper import STATES, Block, Facts, Grid, Points, Text, letter_date
from sift_core.common.people import who
from sift_core.common.words import capitalised, in_passing, listed, stopped
from sift_core.record.case import RULES
from sift_core.values.types import Money
from sift_core.views.case_view import CaseView, CellView
from sift_core.views.premium import premium


def alarm(view: CaseView) -> list[Block]:
    return [Text(view.alarm, strong=True)] if view.alarm else []


def recommendation(dossier: Dossier) -> Iterator[Block]:
    if headline := _headline(dossier):
        yield Text(headline, strong=True)
    yield Facts([*prices.particulars(dossier), *outside.particulars(dossier), *_particulars(dossier)])


def _headline(dossier: Dossier) -> str | None:
    found, split = dossier.view.recommendation, dossier.split
    if found.state == "withheld":
        return "Nothing is recommended until the questions below are answered."
    if found.option:
        return prices.headline(dossier)
    if split and split.total is not None:
        return f"{found.award}, at {Money(amount=split.total, currency=split.currency)}."
    return None


def _particulars(dossier: Dossier) -> Iterator[tuple[str, str]]:
    view, criteria = dossier.view, dossier.ranking.criteria
    headlines = [it for it in view.attributes if it.headline and it.id in view.values]
    yield from ((it.label, text) for it in headlines if (text := view.values[it.id].text))
    if view.outcome == "ranking":
        weights = ", ".join(f"{in_passing(it.label)} {it.weight}" for it in criteria)
        yield "Basis", view.basis_label + (f" (weights: {weights})" if criteria[1:] else "")
    yield "Status", _status(view)
    if dossier.board and dossier.package and (award := dossier.package.award):  # it may differ from the recommendation
        amount = Money(amount=award.amount, currency=dossier.board.currency)
        lowered = f". {award.lowering}" if award.lowering else ""
        yield "Awarded", f"To {award.name} at {amount}, on the board of {dossier.board.title}{lowered}"
    yield "As of", letter_date(view.as_of, view.currency)


def _status(view: CaseView) -> str:
    state, reviews = view.recommendation.state, view.recommendation.reviews
    marks = [it.mark for it in reviews if it.verdict == ("rejected" if state == "rejected" else "approved")]
    by = listed(f"{who(it.name)} on {letter_date(it.at, view.currency)}" for it in marks)
    if not marks or state not in ("approved", "rejected", "pending"):
        return STATES[state]
    status = f"Signed by {by}, and awaiting another signature" if state == "pending" else f"{STATES[state]} by {by}"
    notes = [f'{capitalised(who(it.name))} wrote: "{it.note}"' for it in marks if it.note]
    return " ".join([f"{status}.", *notes]) if notes else status


def questions(view: CaseView) -> Points:
    return Points([f"{it.text} {it.break_even or ''}".strip() for it in view.recommendation.asked], numbered=True)


def reasons(dossier: Dossier) -> Iterator[Block]:
    view, found = dossier.view, dossier.view.recommendation
    if found.state == "withheld":
        return
    if summary := (found.summary or "").removeprefix(view.alarm or "").strip():
        yield Text(summary)
    if against_the_cheapest := [*_lowest_too(dossier), *found.why_not_cheapest]:
        yield Text(" ".join(against_the_cheapest))
    if found.model not in (None, RULES):
        yield Text(f"The summary was drafted by {found.model}. The ranking is computed.", small=True)
    if found.dissent:
        yield Text(f"{found.dissent.model} dissents: {found.dissent.reason}")


def _lowest_too(dossier: Dossier) -> Iterator[str]:
    paid = premium(dossier.case, dossier.ranking) if dossier.winner and not dossier.view.price_alone else None
    if paid and paid.cheapest is dossier.ranking.leaders[0]:
        levelled = ", once levelled" if dossier.case.basis.plug else ""
        yield stopped(
            f"{paid.cheapest.option.name} is also the cheapest of the {paid.among} that are eligible{levelled}"
        )


def requirements(view: CaseView) -> Grid:
    rows = []
    for it in view.requirements:
        status = next((cell for cell in it.values.values() if cell.value == it.status), CellView())
        rows.append([it.name, capitalised(status.text or "unknown"), status.reason or ""])
    return Grid(["Requirement", "Status", "Why"], rows)
