"""Doubts about figures that a layout gives no role, or a role that they do not bear out."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from decimal import Decimal
from itertools import accumulate, groupby
from typing import NamedTuple

from sift_core.domains.offers.doubts import Answer, Choice, Doubt, Says
from sift_core.domains.offers.layout import Spot
from sift_core.domains.offers.lines import to_cents
from sift_core.domains.offers.totals import stated_price
from sift_core.values.legal_forms import holds_legal_form
from sift_core.values.types import CENT
from sift_workers.documents.document import Row
from sift_workers.reading.layouts.elsewhere import Elsewhere
from sift_workers.reading.layouts.spots import cells_within, part_of, spot_of
from sift_workers.reading.layouts.trial import ZERO, Bid, Trial, Unclaimed
from sift_workers.text.figures import find_figures
from sift_workers.text.firms import is_firm
from sift_workers.text.lexicon import mentions

_SIZEABLE = Decimal("0.01")  # of the lowest total
_UP_TO = re.compile(r"\S+ ?(?:[-–]|to|and) ?\S+")
_MOST_ROWS = 3
_MOST_ALTERNATES = 10  # every choice among them is tried
_MOST_COMPARED = 60
_ROLES: tuple[tuple[str, Says], ...] = (
    ("It is the total", "total"),
    ("It adds to the total", "adds_to_total"),
    ("It is an alternate", "alternate"),
)


class _Stray(NamedTuple):
    at: Spot
    row: Row
    value: Decimal


def doubt_strays(trial: Trial) -> Iterator[Doubt]:
    """Where a bid states no total, nothing else would notice a small line that was missed."""
    unchecked = trial.layout.kind == "tabulation" and any(bid.offer.total is None for bid in trial.bids)
    least = ZERO if unchecked else min((bid.price for bid in trial.bids), default=ZERO) * _SIZEABLE
    strays = [it for cell in trial.unclaimed for it in _figures(trial, cell) if abs(it.value) > least]
    if strays:
        known = _known(trial)
        strays = [it for it in strays if to_cents(abs(it.value)) not in known or _is_anothers_bid(trial, it)]
        strays = [it for it in strays if not _ends_the_estimates_range(trial, it)]
    if strays and trial.layout.kind == "tabulation" and not unchecked:
        elsewhere = Elsewhere(trial)
        strays = [it for at, it in enumerate(strays) if at >= _MOST_COMPARED or not elsewhere.holds(*it)]
    strays += _false_asides(trial) + _beside_the_totals(trial) + list(_taken_for_wrapping(trial))
    rows = [list(group) for _, group in groupby(strays, key=lambda it: (it.at.sheet, it.at.row))]
    for row in sorted(rows, key=lambda row: -max(abs(it.value) for it in row))[:_MOST_ROWS]:
        yield _ask(trial, row)


def _figures(trial: Trial, unclaimed: Unclaimed) -> Iterator[_Stray]:
    sheet, row, cell, claims = unclaimed
    figures = trial.lookup.figures
    value = figures.value(cell)
    if value is None:
        found = [(part_of(cell, it.start, it.end), it.value) for it in find_figures(cell.text, figures.style)]
    else:
        in_table = trial.layout.kind == "tabulation" and trial.lookup.document.sheets[sheet].grid and len(row.cells) > 1
        found = [(cell, value)] if figures.is_money(cell) or (in_table and cell is not row.cells[0]) else []
    for money, value in found:
        middle = (money.left + money.right) / 2
        if value and not any(it.left <= middle <= (it.right or middle) for it in claims):
            yield _Stray(spot_of(sheet, row, money), row, value)


def _known(trial: Trial) -> set[Decimal]:
    """The figures that have a role, and those that follow from the totals: differences and the average."""
    prices = [it.price for it in trial.parties]
    lines = [line for it in trial.parties for line in it.offer.lines]
    known = {*prices, *(it for line in lines for it in (stated_price(line), line.unit_price, line.quantity) if it)}
    if len(prices) > 1 and trial.bids and trial.layout.kind == "tabulation":
        known |= {one - other for one in prices[:_MOST_COMPARED] for other in prices[:_MOST_COMPARED]}
        known.add(sum((bid.price for bid in trial.bids), ZERO) / len(trial.bids))
    return {to_cents(abs(it)) for it in known}


def _is_anothers_bid(trial: Trial, stray: _Stray) -> bool:
    """A firm that the layout leaves out may have tied with one that it has."""
    if trial.layout.kind != "tabulation" or all(stray.value != bid.price for bid in trial.bids):
        return False
    firms = [cell.text.casefold() for cell in stray.row.cells if is_firm(cell.text) and ":" not in cell.text]
    row = stray.row.text.casefold()
    is_named = any(
        it.name.casefold()[:6] in row or any(f[:6] in it.name.casefold() for f in firms) for it in trial.parties
    )
    return len(firms) == 1 and len(stray.row.cells) > 1 and not is_named and not mentions(row, "total")


def _ends_the_estimates_range(trial: Trial, stray: _Stray) -> bool:
    at = stray.at
    starts = (it.total_at for it in trial.parties if it.party.standing == "estimate")
    return any(
        _UP_TO.fullmatch(trial.lookup.text(Spot(at.sheet, at.row, it.left, at.right)))
        for it in starts
        if it and (it.sheet, it.row) == (at.sheet, at.row)
    )


def _false_asides(trial: Trial) -> list[_Stray]:
    """Those that are said to follow by arithmetic from the figures with a role, and do not."""
    checked = [
        it for it in trial.layout.asides if it.role in ("sum", "restated") and it.ground in ("arithmetic", "model")
    ]
    if not checked:
        return []
    known, adders, found = _known(trial), [_Adder(it) for it in trial.parties], []
    for aside in checked:
        value = trial.lookup.figure(aside.at)
        if value and to_cents(abs(value)) not in known and not any(it.reaches(to_cents(value)) for it in adders):
            found.append(_Stray(aside.at, trial.lookup.rows(aside.at)[0], value))
    return found


def _beside_the_totals(trial: Trial) -> list[_Stray]:
    """A figure of a bid's size in the row of the bids' totals may be a bid, wherever its column stands."""
    rows = Counter((it.sheet, it.row) for bid in trial.bids if (it := bid.total_at))
    named = {(it.sheet, it.row) for bid in trial.bids if (it := bid.name_at)}
    shared = {row for row, count in rows.items() if count > 1} - named
    asides = [it.at for it in trial.layout.asides if it.ground == "structure" and it.role == "other"] if shared else []
    least, found = min((it.price for it in trial.bids), default=ZERO), []
    for at, (sheet, number) in (
        (at, row) for at in asides for row in shared if at.sheet == row[0] and row[1] in at.rows
    ):
        for row in trial.lookup.rows(Spot(sheet, number)):
            for cell in cells_within(row, at.left, at.right):
                value = trial.lookup.figures.value(cell) or ZERO
                if least < value * 2 < least * 8 and to_cents(value) not in _known(trial):
                    found.append(_Stray(spot_of(sheet, row, cell), row, value))
    return found


def _taken_for_wrapping(trial: Trial) -> Iterator[_Stray]:
    """On a page, a firm's row that is out of line with its list may be set aside as more of a neighbour's."""
    lookup, least = trial.lookup, trial.lowest.price if trial.lowest else ZERO
    asides = (it.at for it in trial.layout.asides if it.ground == "structure" and it.role == "other")
    on_pages = (at for at in asides if at.last_row and not lookup.document.sheets[at.sheet].grid)
    for at, row in ((it, each) for it in on_pages for each in lookup.rows(it)):
        first, last = row.cells[0], row.cells[-1]
        value = lookup.figures.value(last) or ZERO
        is_a_bid = least < value * 2 < least * 8 and holds_legal_form(first.text) and lookup.figures.is_money(last)
        if is_a_bid and not any(it.name in row.text or first.text in it.name for it in trial.parties):
            yield _Stray(spot_of(at.sheet, row, last), row, value)


class _Adder:
    """Knows what a run of a party's lines comes to, or its total with some of its alternates."""

    def __init__(self, bid: Bid) -> None:
        lines = [line for line in bid.offer.lines if line.kind != "subtotal"]
        self._running = set(accumulate((stated_price(line) or ZERO for line in lines), initial=ZERO))
        alternates: defaultdict[str, Decimal] = defaultdict(Decimal)
        for line in (line for line in lines if line.kind == "alternate"):
            alternates[line.section or line.description] += stated_price(line) or ZERO
        self._totals = {ZERO, bid.price}
        for amount in list(alternates.values())[:_MOST_ALTERNATES]:
            self._totals |= {total + amount for total in self._totals}

    def reaches(self, value: Decimal) -> bool:
        near = (value, value - CENT, value + CENT)
        return any(it in self._totals or any(start + it in self._running for start in self._running) for it in near)


def _ask(trial: Trial, row: list[_Stray]) -> Doubt:
    largest = max(row, key=lambda it: abs(it.value))
    label = next((cell.text for cell in largest.row.cells if trial.lookup.figures.value(cell) is None), "")
    beside = f', beside "{label[:60]}",' if label else ""
    choices = [Choice("It is no part of a price", tuple(Answer("aside", at=it.at) for it in row))]
    owned = [(bid, it) for it in row if trial.lookup.figure(it.at) is not None and (bid := _owner(trial, it))]
    if owned:
        choices += [Choice(label, tuple(Answer(says, bid.index, it.at) for bid, it in owned)) for label, says in _ROLES]
    firm = next((cell for cell in largest.row.cells if is_firm(cell.text)), None)
    if firm and not owned and trial.lookup.figure(largest.at) is not None:
        name = Answer("name", None, spot_of(largest.at.sheet, largest.row, firm))
        total = Answer("total", len(trial.parties), largest.at)
        choices.append(Choice(f"It is the bid of {firm.text}", (name, total)))
    text = f"Nothing says what {largest.value:,.2f}{beside} is."
    return trial.doubt("stray_figure", text, largest.at, None, *choices)


def _owner(trial: Trial, stray: _Stray) -> Bid | None:
    """The only bid, or else the only one whose figures share the stray's row or column."""
    if len(trial.bids) == 1:
        return trial.bids[0]
    at = stray.at

    def spots(bid: Bid) -> list[Spot]:
        amounts = (line.amount or line.unit_price for line in bid.party.lines)
        return [it for it in (*bid.party.total, *amounts) if it and it.sheet == at.sheet]

    in_row = [bid for bid in trial.bids if any(at.row in it.rows for it in (*bid.party.name, *spots(bid)))]
    in_column = [
        bid
        for bid in trial.bids
        if any(it.left < (at.right or at.left) and at.left < (it.right or 0) for it in spots(bid))
    ]
    return next((owners[0] for owners in (in_row, in_column) if len(owners) == 1), None)
