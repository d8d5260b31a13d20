"""Doubts about the figures themselves: garbled, open to two readings, concealed, or in an unclear currency."""

import re
from collections.abc import Iterator

from sift_core.common.words import listed
from sift_core.domains.offers.doubts import Answer, Choice, Doubt
from sift_core.domains.offers.layout import Spot
from sift_core.domains.offers.totals import stated_price
from sift_core.values.currencies import DOLLARS, IN_THOUSANDTHS
from sift_workers.documents.document import Cell
from sift_workers.reading.layouts.applying import each_line
from sift_workers.reading.layouts.trial import Bid, Trial
from sift_workers.text.damaged_figures import repunctuated
from sift_workers.text.figures import is_ambiguous

_SAMPLED_LINES = 20


def doubt_legibility(trial: Trial) -> Iterator[Doubt]:
    for bid in trial.bids:
        yield from _garbled(trial, bid)
        yield from _mispunctuated(trial, bid)
        yield from _concealed(trial, bid)
        yield from _currency(trial, bid)
    yield from _ambiguous(trial)


def _price_cells(trial: Trial, bid: Bid, most: int) -> Iterator[tuple[Spot, Cell]]:
    """Those of its total and of its first few lines, each with the spot of the first line in its columns."""
    yield from ((spot, cell) for spot in bid.party.total for cell in trial.lookup.cells(spot))
    for line in bid.party.lines:
        shifts = (0, *line.repeats)[:most]
        most -= len(shifts)
        for spot in filter(None, (line.unit_price, line.amount)) if shifts else ():
            yield from ((spot, cell) for cell in trial.lookup.column(spot, shifts) if cell)


def _garbled(trial: Trial, bid: Bid) -> Iterator[Doubt]:
    """Digits stand where a price is read, and make no figure."""
    if all(line.amount is not None for line in bid.offer.lines) or bid.is_proven:
        return
    for line, spots in zip(bid.offer.lines, each_line(bid.party), strict=True):
        for spot, value in ((spots.amount, line.amount), (spots.unit_price, line.unit_price)):
            text = trial.lookup.text(spot) if value is None and line.amount is None else ""
            if re.search(r"\d|#", text) and not line.included and trial.lookup.figure(spot) is None:
                yield trial.doubt("illegible", f"{text!r} stands for a price, and is not a figure.", spot, bid)
                return


def _mispunctuated(trial: Trial, bid: Bid) -> Iterator[Doubt]:
    """ "$71,300,00" is sure where it is printed again or added up, or is of its rivals' size and not the lowest."""
    text = trial.lookup.text(bid.total_at)
    if not bid.offer.total or bid.is_proven or bid.party.total_ground == "person" or repunctuated(text) is None:
        return
    lowest = trial.lowest.price if trial.lowest else bid.price
    if not lowest < bid.price < lowest * 2 and f"{bid.price:,.2f}" not in trial.lookup.document.text:
        yield trial.doubt("illegible", f"{text!r} is taken for {bid.price:,.2f}.", bid.total_at, bid)


def _concealed(trial: Trial, bid: Bid) -> Iterator[Doubt]:
    """Hidden lines count where the total counts them. Any other concealed part of a bid may have been taken out."""
    if not trial.lookup.has_concealed_cells:
        return
    counted = (number for number, line in enumerate(bid.offer.lines) if line.kind != "alternate" and stated_price(line))
    every = list(each_line(bid.party))
    lines = [every[number].amount or every[number].unit_price for number in counted]
    for spot in (*bid.party.name, *bid.party.total, *lines):
        for how in {cell.concealment for cell in trial.lookup.cells(spot)} - {""}:
            if how != "hidden" or not bid.is_proven or spot in (*bid.party.name, *bid.party.total):
                text = f"Part of the bid of {bid.name} is {how}, and may not count."
                yield trial.doubt("document", text, spot, bid, bid.choice("The bid does not count", "out", spot))
                return


def _currency(trial: Trial, bid: Bid) -> Iterator[Doubt]:
    signed = [
        (spot, possible)
        for spot, cell in _price_cells(trial, bid, _SAMPLED_LINES if bid.offer.total is None or bid.added else 0)
        if (possible := trial.lookup.currencies(cell))
    ]
    if not signed:
        return
    codes = list(dict.fromkeys(code for _, possible in signed for code in possible if code != "$"))
    settled = Answer("as_read", text=trial.doubt("currency", "", signed[0][0], bid).key)
    choices = [Choice(code, (Answer("currency", bid.index, text=code), settled)) for code in codes]
    shared = set.intersection(*(set(DOLLARS if possible == ("$",) else possible) for _, possible in signed))
    if not shared:
        text = f"The prices of {bid.name} are in more than one currency."
        yield trial.doubt("currency", text, signed[0][0], bid, *choices)
    elif codes and (bid.party.currency not in shared or (len(shared) > 1 and bid.party.currency == codes[0])):
        text = f"The prices of {bid.name} may be in {listed(codes[:4], 'or')}."
        yield trial.doubt("currency", text, signed[0][0], bid, *choices)


def _ambiguous(trial: Trial) -> Iterator[Doubt]:
    """A figure such as 1.250 that reaches a total unchecked, in a document that never shows its style."""
    if trial.lookup.figures.settled:
        return
    for bid in (it for it in trial.bids if it.party.currency not in IN_THOUSANDTHS):
        spots = list(bid.party.total)
        if not spots and not all(cell.typed for _, cell in _price_cells(trial, bid, _SAMPLED_LINES)):
            lines = each_line(bid.party)
            spots = [
                it
                for line in lines
                for it in ([line.amount] if line.amount else [line.unit_price, line.quantity])
                if it
            ]
        for spot in spots:
            for cell in trial.lookup.cells(spot):
                if not cell.typed and "." in cell.text and is_ambiguous(cell.text):
                    text = f"Nothing says whether the point in {cell.text} marks decimals or thousands."
                    yield trial.doubt("illegible", text, spot, bid)
                    return
