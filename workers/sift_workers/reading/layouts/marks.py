"""Doubts that a status is given to the bidder that it is said of."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from sift_core.domains.offers.doubts import Answer, Choice, Doubt
from sift_core.domains.offers.layout import Spot
from sift_workers.reading.layouts.regions import in_one_column, overlaps
from sift_workers.reading.layouts.standing import footnote_mark, judge, marks_on, named_in
from sift_workers.reading.layouts.trial import Bid, Trial
from sift_workers.text.amounts_in_words import is_in_words
from sift_workers.text.lexicon import means, mentions

_NEARER = 1.2  # times: the lines of one cell are evenly spaced


class _Column(NamedTuple):
    bid: Bid
    span: Spot


def doubt_marks(trial: Trial) -> Iterator[Doubt]:
    read = trial.lookup.text
    for bid in (it for it in trial.bids if it.party.ground != "person"):
        lacking = [it.at for it in bid.party.particulars if judge(read(it.label), read(it.at)) == "lacking"]
        for at in filter(None, (bid.party.standing_at, *lacking)):
            owners = _owners(trial, at)
            rivals = [it for it in owners if it is not bid and it.party.standing == "bidder" and not _has(it, at)]
            if rivals and at == bid.party.standing_at:
                moves = (
                    Choice(f"{it.name} is out", (Answer("bidder", bid.index), Answer("out", it.index, at)))
                    for it in rivals
                )
                text = f'"{read(at)[:60]}" is taken to put out {bid.name}, but it may be said of {rivals[0].name}.'
                keeps, drops = bid.choice(f"{bid.name} is out", "out", at), bid.choice("Every bid counts", "bidder")
                yield trial.doubt("standing", text, at, bid, keeps, *moves, drops)
            elif (lowest := trial.lowest) and lowest in rivals:
                text = f'"{read(at)[:60]}" may be said of {lowest.name}. Does its bid count?'
                choices = (lowest.choice("It does not count", "out", at), lowest.choice("It counts", "bidder"))
                yield trial.doubt("standing", text, at, lowest, *choices)


def doubt_headers(trial: Trial) -> Iterator[Doubt]:
    """A remark that wraps may begin above its bidder's row, where it is taken for the last line of the header."""
    for bid in (it for it in trial.bids if it.party.standing == "bidder" and it.party.ground != "person"):
        for said in bid.party.particulars:
            if said.label and (at := _leaning_on(trial, said.label, said.at)):
                if is_in_words(trial.lookup.text(at)):
                    continue
                text = f'"{trial.lookup.text(at)[:60]}" may be said of {bid.name}. Does its bid count?'
                choices = (bid.choice("It does not count", "out", at), bid.choice("It counts", "bidder"))
                yield trial.doubt("standing", text, at, bid, *choices)


def _leaning_on(trial: Trial, label: Spot, remark: Spot) -> Spot | None:
    """A label's last line, where it is nearer to the remark under it than to the rest of the label."""
    rows = trial.lookup.rows(label)
    if len(rows) < 2 or label.sheet != remark.sheet or remark.row - rows[-1].number not in (1, 2):
        return None
    last = replace(label, row=rows[-1].number, last_row=None)
    above = [it for it in rows[:-1] if trial.lookup.cells(replace(last, row=it.number))]
    below = trial.lookup.rows(Spot(remark.sheet, remark.row))
    is_nearer = above and below and (below[0].top - rows[-1].top) * _NEARER < rows[-1].top - above[-1].top
    return (
        last if is_nearer or (above and mentions(trial.lookup.text(last), "out") and _is_free(trial, remark)) else None
    )


def _is_free(trial: Trial, remark: Spot) -> bool:
    """Whether it is in words of its own, and no answer to a label such as "Bid rejected"."""
    text = trial.lookup.text(remark)
    return not (means(text, "yes") or means(text, "no") or means(text, "unpriced"))


def _has(bid: Bid, at: Spot) -> bool:
    return any(it.at == at for it in bid.party.particulars)


def _owners(trial: Trial, at: Spot) -> list[Bid]:
    """Those that it could be said of, by the surest tie that it has to any."""
    if mark := footnote_mark(trial.lookup.text(at)):
        return [it for it in trial.bids if mark in _marks_of(trial, it)]
    ties = (_by_row, _by_name, _by_total, _by_column, _by_line_above)
    return next(filter(None, (tie(trial, at) for tie in ties)), [])


def _marks_of(trial: Trial, bid: Bid) -> set[str]:
    """On its name, on its total, or anywhere in a row that only it has."""
    read, row = trial.lookup.text, bid.name_at and Spot(bid.name_at.sheet, bid.name_at.row)
    cells = trial.lookup.cells(row) if row and _by_row(trial, row) else []
    return set[str]().union(*map(marks_on, (read(*bid.party.name), read(bid.total_at), *(it.text for it in cells))))


def _by_row(trial: Trial, at: Spot) -> list[Bid]:
    row = Spot(at.sheet, at.row, last_row=at.last_row)
    found = [it for it in trial.parties if any(overlaps(row, own) for own in (*it.party.name, *it.party.total))]
    return found if len(found) == 1 else []


def _by_name(trial: Trial, at: Spot) -> list[Bid]:
    text = trial.lookup.text(Spot(at.sheet, at.row, 0, at.right, at.last_row))
    if text[:1].islower():  # the sentence began on the line above
        text = f"{trial.lookup.text(Spot(at.sheet, at.row - 1))} {text}"
    named = [trial.bids[index] for index in named_in(text, [it.name for it in trial.bids])]
    return named if len(named) == 1 else []


def _by_total(trial: Trial, at: Spot) -> list[Bid]:
    """Just under a total that has its column to itself, as the second line of one cell is."""
    totals = [(it, total) for it in trial.parties if (total := it.total_at) and total.sheet == at.sheet]
    over = [(it, total) for it, total in totals if in_one_column(total, at)]
    return [it for it, total in over if len(over) == 1 < len(totals) and 0 < at.row - total.row < 3]


def _by_column(trial: Trial, at: Spot) -> list[Bid]:
    """Between two columns on a page it could be either's, unless its row has something for each of them."""
    columns = _columns_around(trial, at)
    if under := [it for it in columns if in_one_column(it.span, at)]:
        return [max(under, key=lambda it: _shared(it.span, at)).bid]
    if not columns or trial.lookup.document.sheets[at.sheet].grid:
        return []
    cells = trial.lookup.cells(Spot(at.sheet, at.row))[1:]
    if len(cells) == len(columns):
        return [it.bid for it, cell in zip(columns, cells, strict=True) if cell.left <= at.left < cell.right]
    before = sum(it.span.left < at.left for it in columns)
    return [it.bid for it in columns[max(before - 1, 0) : before + 1]]


def _columns_around(trial: Trial, at: Spot) -> list[_Column]:
    """Those of the table that it is in, from the left."""
    columns = [_Column(it, span) for it in trial.parties if trial.abreast(it) and (span := _span(trial, it, at.sheet))]
    if not columns:
        return []
    nearest = min(columns, key=lambda it: max(it.span.row - at.row, at.row - it.span.rows[-1], 0)).bid
    table = {it.index for it in (nearest, *trial.abreast(nearest))}
    return sorted((it for it in columns if it.bid.index in table), key=lambda it: it.span.left)


def _span(trial: Trial, bid: Bid, sheet: int) -> Spot | None:
    """Around its prices and the name over them. A name in a list, as a summary has, heads no column."""
    others = [at for it in trial.abreast(bid) for at in it.party.name]
    name = [at for at in bid.party.name if not any(at.sheet == it.sheet and in_one_column(at, it) for it in others)]
    prices = (spot for line in bid.party.lines for spot in (line.unit_price, line.amount) if spot)
    own = [it for it in (*name, *bid.party.total, *prices) if it.sheet == sheet]
    if not own:
        return None
    rows = [it.row for it in own]
    return Spot(sheet, min(rows), min(it.left for it in own), max(it.right or it.left for it in own), max(rows))


def _shared(one: Spot, other: Spot) -> float:
    return min(one.right or one.left, other.right or other.left) - max(one.left, other.left)


def _by_line_above(trial: Trial, at: Spot) -> list[Bid]:
    """A line of its own goes with the bid above it, unless it heads the bid below."""
    placed = sorted((it.name_at.row, it.index) for it in trial.bids if it.name_at and it.name_at.sheet == at.sheet)
    above = [trial.parties[index] for row, index in placed if row < at.row]
    below = [trial.parties[index] for row, index in placed if row > at.row]
    line = trial.lookup.text(Spot(at.sheet, at.row))
    is_a_field = ": " in line
    is_a_heading = any(it.party.standing_at == at for it in below[:1]) and not is_a_field
    return [] if is_a_heading or any(map(trial.abreast, above)) else above[-1:]
