"""The core's levelling sheet on paper: bidders across, and down each column the rows that add up to its total."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal

from sift_api.exports.dossier import Dossier
from sift_api.exports.paper import Block, Grid, Text, Together
from sift_api.exports.steps import amount_of, in_groups, money
from sift_core.common.people import by_whom
from sift_core.common.words import counted, points
from sift_core.domains.offers.charges import BOND, TAX
from sift_core.views.case_view import OptionView
from sift_core.views.price_gaps import over_budget, over_lowest
from sift_core.views.sheet_rows import SheetRow

ACROSS = 5  # bids side by side in one table
NONE, IN_DOUBT, BY_HAND = "–", "? ", "* "
_LABELS, _BID = 2, 1  # shares of the width


@dataclass(frozen=True)
class _Line:
    label: str
    cells: Mapping[str, str]  # by option
    is_strong: bool = False


def tables(dossier: Dossier) -> Iterator[Block]:
    bids = _bids(dossier)
    if not bids:
        return
    lines = [*_steps(dossier), *_standing(dossier), *_budget(dossier), *_not_taken(dossier)]
    strong = [number for number, line in enumerate(lines) if line.is_strong]
    groups = in_groups(bids, ACROSS)
    for group in groups:
        table = Grid(
            ["" if group is groups[0] else "Continued", *(f">{it.name}" for it in group)],
            [[line.label, *(line.cells.get(it.id, NONE) for it in group)] for line in lines],
            strong,
            (_LABELS, *[_BID] * len(group)),
            dense=True,
            worded=True,
        )
        yield table if group is groups[0] else Together([table])
    yield Text(" ".join(_key(dossier, lines)), small=True)


def _bids(dossier: Dossier) -> Sequence[OptionView]:
    return dossier.view.options if dossier.has_prices and not dossier.split else ()


def _key(dossier: Dossier, lines: Sequence[_Line]) -> Iterator[str]:
    yield f'Each column adds up to its "{dossier.levelling.rows[-1].label}".'
    if any(row.kind == "scope" and row.counts for row in dossier.levelling.rows):
        yield "An amount beside an item that a bid leaves out is a plug: what we carry for that work."
    if any(text.startswith(IN_DOUBT) for line in lines for text in line.cells.values()):
        yield "A question mark stands before what is not yet confirmed."
    if any(BY_HAND in text for line in lines for text in line.cells.values()):
        yield 'A star stands before what a person set by hand: see "Where each figure comes from".'


def _steps(dossier: Dossier) -> Iterator[_Line]:
    """Items that every bid plainly includes share one line, so that the gaps stand out."""
    sheet = dossier.levelling
    base, *steps, total = sheet.rows
    scope = [_line(dossier, row) for row in steps if row.kind == "scope"]
    agreed = [line for line in scope if _is_agreed(line)]
    if agreed[1:]:
        scope = [line for line in scope if not _is_agreed(line)]
        label = counted(len(agreed), "other scope item") if scope else f"All {len(agreed)} scope items"
        scope.append(_Line(label, agreed[0].cells))
    others = [row for row in steps if row.kind != "scope" and _is_worth_a_line(dossier, row)]
    yield _line(dossier, base)
    yield from (_line(dossier, row) for row in others if row.is_own_price)
    yield from scope
    yield from (_line(dossier, row) for row in others if not row.is_own_price)
    yield from (_line(dossier, row) for row in (total, *sheet.preference_rows))


def _is_agreed(line: _Line) -> bool:
    return set(line.cells.values()) == {"Included"}


def _is_worth_a_line(dossier: Dossier, row: SheetRow) -> bool:
    if row.counts or row.kind != "standing":
        return row.counts
    is_spoken_of = (it.shown or dossier.levelling.evidence(option, it).value for option, it in row.cells.items())
    return row.key in (TAX, BOND) or any(is_spoken_of)


def _line(dossier: Dossier, row: SheetRow) -> _Line:
    cells = {option: _marks(dossier, row, option) + _text(row, option) for option in row.cells}
    return _Line(row.label, cells, is_strong=row.kind in ("total", "ranking_price"))


def _marks(dossier: Dossier, row: SheetRow, option: str) -> str:
    doubt = IN_DOUBT if dossier.levelling.is_in_doubt(option, row.cells[option]) else ""
    return doubt + (BY_HAND if _override(dossier, row, option) else "")


def _override(dossier: Dossier, row: SheetRow, option: str) -> str | None:
    """Who put their word in place of what a bid was read to say, and why."""
    cell = row.cells[option]
    said = dossier.levelling.evidence(option, cell)
    if row.kind not in ("scope", "standing") or not said.claims or said.claims[0].origin != "person":
        return None
    return f'Set to "{cell.state}" by {by_whom(said.claims[0].author, said.claims[0].reason)}'


def _text(row: SheetRow, option: str) -> str:
    cell = row.cells[option]
    state = "" if row.kind == "alternate" else cell.state
    if not cell.counts:
        return (state or NONE) if cell.adds is None or state else amount_of(cell)
    amount = amount_of(cell)
    return f"{state}: {amount}" if state and state != amount else amount


def _standing(dossier: Dossier) -> Iterator[_Line]:
    view = dossier.view
    if not view.price_alone and any(it.score is not None for it in view.options):
        yield _Line("Score out of 100", {it.id: points(it.score) for it in view.options if it.score is not None})
    if any(it.rank or it.eligible is False for it in view.options):
        ranks = {it.id: "Not eligible" if it.eligible is False else str(it.rank or NONE) for it in view.options}
        yield _Line("Rank", ranks, is_strong=True)
    over = over_lowest(dossier.levelling.rows[-1], dossier.ranking)
    eligible = {it.id: over[it.id] for it in view.options if it.id in over and it.eligible is not False}
    if len(eligible) > 1:
        yield _Line("Over the lowest", {it: _signed(by, view.currency) or "Lowest" for it, by in eligible.items()})


def _budget(dossier: Dossier) -> Iterator[_Line]:
    sheet, currency = dossier.levelling, dossier.case.currency
    if (budget := sheet.budgeted.budget) is None:
        return
    yield from (_line(dossier, row) for row in sheet.budget_rows)
    over = {option: _signed(by, currency) or "Level" for option, by in over_budget(sheet.budgeted).items()}
    yield _Line(f"Against the {sheet.budget_name} of {money(budget, currency)}", over)


def _signed(amount: Decimal, currency: str) -> str:
    return f"{'+' if amount > 0 else ''}{money(amount, currency)}" if amount else ""


def _not_taken(dossier: Dossier) -> Iterator[_Line]:
    for row in dossier.levelling.rows:
        if row.kind == "alternate" and row.switch and not row.switch.is_on:
            prices = {it: c.state if c.shown is None else money(c.shown, c.currency) for it, c in row.cells.items()}
            yield _Line(f"Not taken: {row.label}", prices)


def sources(dossier: Dossier) -> Iterator[Block]:
    """The grounds for each plug, charge and correction, and for each cell that a person set."""
    rows: list[list[str]] = []
    for bid in _bids(dossier):
        steps = (row for row in dossier.levelling.rows[1:-1] if row.kind != "alternate")
        own = [found for row in steps if (found := _source(dossier, row, bid.id))]
        rows += [["" if number else bid.name, *row] for number, row in enumerate(own)]
    yield Grid(["Bidder", "Item", ">Added", "Why"], rows, shares=(18, 25, 13, 44), dense=True)


def _source(dossier: Dossier, row: SheetRow, option: str) -> list[str] | None:
    cell, override = row.cells[option], _override(dossier, row, option)
    if not cell.counts:
        return [row.label, NONE, override] if override else None
    why = cell.reason or cell.state
    if override:  # it gives the person's reason already
        why = f"{override} {why.removeprefix(dossier.levelling.evidence(option, cell).reason or '').strip()}".strip()
    return [row.label, amount_of(cell), why]
