"""Names and figures that are set out as one bid is. They are only guesses, for a person to choose from."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import lru_cache
from itertools import islice, pairwise
from typing import NamedTuple

from sift_core.domains.offers.layout import Spot
from sift_workers.documents.document import Row
from sift_workers.reading.layouts.regions import figures_in, in_one_column, label_of, overlaps
from sift_workers.reading.layouts.spots import Lookup, part_of, spot_of
from sift_workers.text.firms import is_address, is_estimate, is_firm, is_no_party, is_sentence
from sift_workers.text.lexicon import mentions

_MOST_ROWS = 3000
_MOST_SEEDS = 8
_CARD_ROWS = 8
_NAME_ROWS = 4
_LEAST_BID = 100  # anything smaller is more likely a rank or an item's number
_SPREAD = 10  # bids for one contract lie within this factor of each other


class Pair(NamedTuple):
    name: Spot
    total: Spot


def pairs_like(lookup: Lookup, parts: Sequence[Spot], model: Pair) -> list[Pair]:
    """The model's own among them, and each name once."""
    in_one_row = (model.name.sheet, model.name.row) == (model.total.sheet, model.total.row)
    ways = [_down(lookup, parts, model)] if in_one_row else [_across(lookup, model), _cards(lookup, parts, model)]
    size = lookup.figure(model.total) or Decimal(0)
    best = {lookup.text(model.name): model}
    for pairs in map(list, (*ways, _cards(lookup, parts, model, is_labelled=False))):
        if not any(overlaps(it.name, model.name) and overlaps(it.total, model.total) for it in pairs):
            continue  # that way does not find even the model
        found = {lookup.text(model.name): model}
        for pair in pairs:
            if size / _SPREAD < (lookup.figure(pair.total) or 0) < size * _SPREAD:
                found.setdefault(lookup.text(pair.name), pair)
        best = max(best, found, key=lambda names: (sum(map(is_firm, names)), len(names)))
    return sorted(best.values(), key=lambda it: (it.name.sheet, it.name.row, it.name.left))


def likely_pairs(lookup: Lookup, parts: Sequence[Spot]) -> list[list[Pair]]:
    """Ways to read a table of bids from nothing. Those with the most firms come first, then the largest figures."""
    firms = (at for sheet, row in _rows(lookup, parts) for at in _names(lookup, sheet, row) if is_firm(lookup.text(at)))
    guesses: dict[frozenset[tuple[str, Decimal]], list[Pair]] = {}
    seeds = (Pair(name, total) for name in islice(firms, _MOST_SEEDS) for total in _totals_near(lookup, parts, name))
    wrapped = islice(_under_wrapped_names(lookup, parts), _MOST_SEEDS)
    for pairs in (*wrapped, *(pairs_like(lookup, parts, seed) for seed in seeds)):
        bids = frozenset((lookup.text(it.name), lookup.figure(it.total) or Decimal(0)) for it in pairs)
        guesses.setdefault(bids, pairs)

    def likelihood(bids: frozenset[tuple[str, Decimal]]) -> tuple[int, Decimal]:
        known = sum(is_firm(name) or is_estimate(name) for name, _ in bids)
        return 3 * known - len(bids), min(total for _, total in bids)

    return [guesses[bids] for bids in sorted(guesses, key=likelihood, reverse=True) if len(bids) > 1]


def _rows(lookup: Lookup, parts: Sequence[Spot]) -> Iterator[tuple[int, Row]]:
    return islice(((part.sheet, row) for part in parts for row in lookup.rows(part)), _MOST_ROWS)


def _names(lookup: Lookup, sheet: int, row: Row) -> Iterator[Spot]:
    for whole in row.cells:
        after_label = whole.text.rfind(": ") + 2 if ": " in whole.text else 0
        cell = part_of(whole, after_label, len(whole.text)) if after_label else whole
        if _may_be_a_name(cell.text) and lookup.figures.value(cell) is None:
            yield spot_of(sheet, row, cell)


@lru_cache(maxsize=4096)
def _may_be_a_name(text: str) -> bool:
    is_label = text.endswith(":") or mentions(text, "total") or is_no_party(text)
    is_worded = sum(map(str.isalpha, text)) > 2 and not (is_label or is_sentence(text) or is_address(text))
    return is_worded or is_firm(text) or is_estimate(text)


def _figures(lookup: Lookup, sheet: int, row: int) -> list[Spot]:
    return [at for at, value in figures_in(lookup, Spot(sheet, row)) if value >= _LEAST_BID]


def _down(lookup: Lookup, parts: Sequence[Spot], model: Pair) -> Iterator[Pair]:
    """A bid a row. A table may run on over pages, but not over worksheets."""
    sheets = lookup.document.sheets
    for sheet, row in _rows(lookup, parts):
        if sheet == model.name.sheet or not sheets[sheet].grid:
            names = [at for at in _names(lookup, sheet, row) if in_one_column(at, model.name)]
            figures = _figures(lookup, sheet, row.number) if names else []
            in_line = [at for at in figures if in_one_column(at, model.total)]
            is_ragged = not (sheets[sheet].grid or sheets[sheet].size) and len(figures) == 1
            if totals := in_line or (figures if is_ragged else []):
                yield Pair(names[0], totals[-1])


def _across(lookup: Lookup, model: Pair) -> Iterator[Pair]:
    """A bid a column: each name's total lies as far to its side as the model's does."""
    totals = _figures(lookup, model.total.sheet, model.total.row)
    offset = _middle(model.total) - _middle(model.name)
    for row in lookup.rows(model.name)[:1] if totals else ():
        names = list(_names(lookup, model.name.sheet, row))
        for name in names:
            total = min(totals, key=lambda it: abs(_middle(it) - _middle(name) - offset))
            if name == min(names, key=lambda it: abs(_middle(total) - _middle(it) - offset)):
                yield Pair(name, total)


def _under_wrapped_names(lookup: Lookup, parts: Sequence[Spot]) -> Iterator[list[Pair]]:
    """On a page, a bid a column, with each name broken over the rows just above its total."""
    for sheet, row in _rows(lookup, parts):
        totals = _figures(lookup, sheet, row.number) if lookup.document.sheets[sheet].size else []
        headings = _headings(lookup, totals) if len(totals) > 1 else []
        if any(len(it) > 1 for it in headings) and all(headings):
            yield [Pair(_around(words), total) for words, total in zip(headings, totals, strict=True)]


def _headings(lookup: Lookup, totals: Sequence[Spot]) -> list[list[Spot]]:
    """The cells over each total, up to figures or to a row that heads only some. A short name may end early."""
    sheet, start = totals[0].sheet, totals[0].row
    reach = min(_middle(right) - _middle(left) for left, right in pairwise(totals)) / 2
    headings: list[list[Spot]] = [[] for _ in totals]
    for row in reversed(lookup.rows(Spot(sheet, max(start - _NAME_ROWS, 0), last_row=start - 1))):
        cells = [spot_of(sheet, row, cell) for cell in row.cells]
        over = [[at for at in cells if abs(_middle(at) - _middle(total)) < reach] for total in totals]
        has_figures = any(lookup.figure(at) is not None for own in over for at in own)
        if has_figures or (any(headings) and any(over) and not all(over)):
            break
        headings = [above + below for above, below in zip(over, headings, strict=True)]
    return headings


def _around(spots: Sequence[Spot]) -> Spot:
    left, right = min(it.left for it in spots), max(it.right or it.left for it in spots)
    return Spot(spots[0].sheet, spots[0].row, left, right, spots[-1].row)


def _cards(lookup: Lookup, parts: Sequence[Spot], model: Pair, *, is_labelled: bool = True) -> Iterator[Pair]:
    """A bid a block: its total is the first after a firm with the model's label, or lies as far below a name."""
    label, depth = lookup.text(label_of(lookup, model.total)), model.total.row - model.name.row
    named: dict[tuple[int, int], Spot] = {}
    firm = None
    for sheet, row in _rows(lookup, parts):
        for name in (at for at in _names(lookup, sheet, row) if in_one_column(at, model.name)):
            named[sheet, row.number] = name
            firm = name if is_firm(lookup.text(name)) else firm
        for total in (at for at in _figures(lookup, sheet, row.number) if in_one_column(at, model.total)):
            owner = firm or (named.get((sheet, row.number - depth)) if is_labelled else None)
            if owner and (not is_labelled or lookup.text(label_of(lookup, total)) == label):
                yield Pair(owner, total)
                firm = None


def _totals_near(lookup: Lookup, parts: Sequence[Spot], name: Spot) -> Iterator[Spot]:
    """The largest figures of its row, of its column and the next, and of the rows just under it; and the next total."""
    below = [(sheet, row.number) for sheet, row in _rows(lookup, parts) if (sheet, row.number) > (name.sheet, name.row)]
    width = (name.right or name.left) - name.left
    column = replace(name, right=name.left + 2 * width)
    under = [at for sheet, row in below for at in _figures(lookup, sheet, row) if in_one_column(at, column)]
    card = [at for sheet, row in below[:_CARD_ROWS] for at in _figures(lookup, sheet, row)]
    for figures, most in ((_figures(lookup, name.sheet, name.row), 3), (under, 3), (card, 1)):
        yield from sorted(figures, key=lambda at: -(lookup.figure(at) or 0))[:most]
    closing = (at for sheet, row in below for at in _figures(lookup, sheet, row)[-1:])
    yield from islice((at for at in closing if mentions(lookup.text(label_of(lookup, at)), "total")), 1)


def _middle(spot: Spot) -> float:
    return (spot.left + (spot.right or spot.left)) / 2
