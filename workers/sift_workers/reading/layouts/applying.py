"""Reading a document as a layout says. Every figure comes from the file."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from sift_core.domains.offers.layout import Layout, LineSpots, Party, Spot
from sift_core.domains.offers.lines import Line, as_payable, to_cents
from sift_core.values.citations import Place
from sift_core.values.figures import FOOTNOTE_MARKS, parse_figure
from sift_core.values.types import CENT
from sift_workers.documents.document import Cell, column_letters
from sift_workers.reading.layouts.class_marks import without_class_marks
from sift_workers.reading.layouts.spots import Lookup
from sift_workers.reading.layouts.worded_totals import worded_totals
from sift_workers.reading.offers import Offer, Stated
from sift_workers.text.amounts_in_words import find_amounts, parse_amount
from sift_workers.text.damaged_figures import repunctuated
from sift_workers.text.lexicon import means, phrases

_FULL_STOP = re.compile(r"(?<=\w{5})\.$")
_RATE = re.compile(r"-?\d[\d.,]*(?= ?%)")
_HALF = Decimal("0.5")


def apply_layout(lookup: Lookup, layout: Layout) -> list[Offer]:
    """An offer for each of its parties, in their order and whatever their standing."""
    tabulated = layout.kind == "tabulation"
    offers = [_offer(lookup, party, tabulated) for party in layout.parties]
    if tabulated:
        _allow_for_rounding(offers)
        for party, words in worded_totals(lookup, layout, offers).by_party.items():
            offers[party].total_in_words = words
    return offers


def each_line(party: Party) -> Iterator[LineSpots]:
    """Its lines one by one, with the repeats written out."""
    return (first.moved_down(rows) for first in party.lines for rows in (0, *first.repeats))


def spot_of_line(party: Party, number: int) -> Spot | None:
    """Where the figure of one of its lines is. They count from 0."""
    for first in party.lines:
        if number <= len(first.repeats):
            cited = first.amount or first.unit_price or first.description or first.code
            return cited and cited.moved_down(first.repeats[number - 1] if number else 0)
        number -= 1 + len(first.repeats)
    return None


def _offer(lookup: Lookup, party: Party, tabulated: bool) -> Offer:
    name = party.called or " ".join(lookup.text(*party.name).split()).strip(FOOTNOTE_MARKS + ' _,:;!"“”')
    name = without_class_marks(name, lookup) if tabulated else _FULL_STOP.sub("", name)
    reader = _LineReader(lookup, tabulated, has_total=bool(party.total))
    offer = Offer(
        bidder=lookup.states(name, party.name[0]) if party.name else Stated(name, "", Place()),
        currency=party.currency,
        total=_total(lookup, party.total, party.currency)
        or (_likely_total(lookup, party.total) if tabulated else None),
        lines=[line for spots in party.lines for line in reader.read(spots)],
        notes=[lookup.states(lookup.text(spot), spot) for spot in party.remarks],
    )
    if party.standing == "out":
        at = party.standing_at
        offer.non_responsive = lookup.states(True, at) if at else Stated(True, "", offer.bidder.place)
    return offer


def _total(lookup: Lookup, spots: tuple[Spot, ...], currency: str | None) -> Stated[Decimal] | None:
    figures = [figure for spot in spots if (figure := _total_at(lookup, spot, len(spots) == 1)) is not None]
    if not spots or len(figures) < len(spots):
        return None
    return lookup.states(as_payable(sum(figures, Decimal(0)), currency), spots[0])


def _likely_total(lookup: Lookup, spots: tuple[Spot, ...]) -> Stated[Decimal] | None:
    """One whose marks OCR has mistaken. The verifier asks about it, unless the other figures bear it out."""
    figure = repunctuated(lookup.text(*spots)) if len(spots) == 1 else None
    return None if figure is None else lookup.states(figure, spots[0])


def _total_at(lookup: Lookup, spot: Spot, is_whole: bool) -> Decimal | None:
    """It may end a sentence, be in words alone, or be in brackets after the words, where they are no minus sign."""
    figure, text = lookup.figure(spot), lookup.text(spot)
    if figure is None:
        return parse_figure(text.rstrip(".,;"), lookup.figures.style) or parse_amount(text)
    return abs(figure) if is_whole and text.startswith("(") and any(find_amounts(_above(lookup, spot))) else figure


def _above(lookup: Lookup, spot: Spot) -> str:
    return lookup.text(Spot(spot.sheet, max(spot.row - 2, 1), last_row=spot.row))


class _LineReader:
    """Reads one party's lines, a column at a time."""

    def __init__(self, lookup: Lookup, tabulated: bool, has_total: bool) -> None:
        self.lookup, self.tabulated, self.has_total = lookup, tabulated, has_total
        self.taken: dict[str, int] = {}

    def read(self, spots: LineSpots) -> Iterator[Line]:
        lookup, shifts = self.lookup, (0, *spots.repeats)
        section = lookup.text(spots.section).rstrip(":") or None
        columns = zip(
            *(self._texts(spot, shifts) for spot in (spots.code, spots.description, spots.unit, spots.percent)),
            map(lookup.figures.measure, lookup.column(spots.quantity, shifts)),
            self._figures(spots.unit_price, shifts),
            self._figures(spots.amount, shifts),
            self._places(spots, shifts),
            shifts,
            strict=True,
        )
        for code, description, unit, percent, (quantity, own_unit), price, amount, place, shift in columns:
            if self.tabulated and (not amount or not price or amount < 0):
                price, amount = self._as_tabulated(spots, shift, quantity, price, amount)
            if spots.negative:
                price, amount = price and -abs(price), amount and -abs(amount)
            description = description.rstrip(":")
            rate = _RATE.search(percent) if percent else None
            stem = code or description[:60] or "line"
            count = self.taken[stem] = self.taken.get(stem, 0) + 1
            yield Line(
                stem if count == 1 else f"{stem} ({count})",
                description or code,
                spots.kind,
                quantity,
                (unit if "(" in unit else unit.rstrip(")")) or own_unit,
                price if spots.per == 1 else price and price / spots.per,
                amount and to_cents(amount),
                parse_figure(rate[0] if rate else percent.strip("()@ %"), lookup.figures.style) if percent else None,
                section,
                amount is None and price is None and (spots.included or self._is_included(spots, shift)),
                None,
                place,
            )

    def _texts(self, spot: Spot | None, shifts: tuple[int, ...]) -> list[str]:
        return [cell.text if cell else "" for cell in self.lookup.column(spot, shifts)]

    def _figures(self, spot: Spot | None, shifts: tuple[int, ...]) -> list[Decimal | None]:
        cells = self.lookup.column(spot, shifts)
        values = list(map(self.lookup.figures.value, cells))
        for index in [index for index, value in enumerate(values) if value is None and cells[index]]:
            values[index] = self.lookup.figure(spot and spot.moved_down(shifts[index]))
        return values

    def _places(self, spots: LineSpots, shifts: tuple[int, ...]) -> list[Place]:
        cited = spots.amount or spots.unit_price or spots.description or spots.code
        if cited is None:
            return [Place()] * len(shifts)
        if cited.right != cited.left + 1 or not self.lookup.is_whole_cells(cited):
            return [self.lookup.place(cited.moved_down(shift)) for shift in shifts]
        name, letters = self.lookup.document.sheets[cited.sheet].name, column_letters(int(cited.left))
        return [Place(name, f"{letters}{cited.row + shift}") for shift in shifts]

    def _price_cells(self, spots: LineSpots, shift: int) -> list[Cell]:
        moved = (spot.moved_down(shift) for spot in (spots.unit_price, spots.amount) if spot)
        return [cell for spot in moved for cell in self.lookup.cells(spot)]

    def _is_included(self, spots: LineSpots, shift: int) -> bool:
        texts = [cell.text for cell in self._price_cells(spots, shift)]
        return any(means(text, "no_charge") or phrases("no_charge").match(text) for text in texts)

    def _as_tabulated(
        self, spots: LineSpots, shift: int, quantity: Decimal | None, price: Decimal | None, amount: Decimal | None
    ) -> tuple[Decimal | None, Decimal | None]:
        """A sheet's formula gives 0 for a blank price, or "$ -". And a credit may be signed on its amount alone."""
        if price and amount and quantity and quantity * price == -amount:
            return -price, amount
        if amount == 0 and price is None and quantity and spots.unit_price:
            return None, None
        if price == 0 or amount == 0:
            is_dash = all(cell.text.endswith("-") for cell in self._price_cells(spots, shift))
            return (None, None) if is_dash and not self.has_total else (price, amount)
        return price, amount


def _allow_for_rounding(offers: list[Offer]) -> None:
    """An agency prints rounded prices, and sometimes a quantity that every bidder's amount shows to be rounded."""
    uneven = [
        (offer, index, line, abs(to_cents(line.quantity * line.unit_price) - line.amount))
        for offer in offers
        for index, line in enumerate(offer.lines)
        if line.amount is not None and line.unit_price is not None and line.quantity is not None
        if line.quantity * line.unit_price != line.amount
    ]
    suspects = {line.key for _, _, line, gap in uneven if gap > _price_slack(line)}
    implied: defaultdict[str, list[tuple[Decimal, Decimal]]] = defaultdict(list)
    for line in (line for offer in offers for line in offer.lines if line.key in suspects) if suspects else ():
        if line.unit_price and line.amount and line.quantity is not None:
            implied[line.key].append((line.amount / line.unit_price, line.quantity))
    rounded = {key for key, pairs in implied.items() if len(pairs) > 1 and _imply_one_quantity(pairs)}
    for offer, index, line, gap in uneven:
        if gap and (line.key in rounded or gap <= _price_slack(line)):
            offer.lines[index] = replace(line, slack=gap + CENT)


def _half_step(figure: Decimal, coarsest: int) -> Decimal:
    return Decimal(5).scaleb(min(int(figure.normalize().as_tuple().exponent), coarsest) - 1)


def _price_slack(line: Line) -> Decimal:
    """How far a price printed to the cent can put the product from the amount."""
    whole = (line.amount or 0) % 1 == 0
    return abs(line.quantity or Decimal(0)) * _half_step(line.unit_price or CENT, -2) + (_HALF if whole else CENT)


def _imply_one_quantity(pairs: list[tuple[Decimal, Decimal]]) -> bool:
    actual, printed = [pair[0] for pair in pairs], pairs[0][1]
    is_near = abs(actual[0] - printed) <= _half_step(printed, 0) * Decimal("1.01")
    return all(it == 1 for it in actual) or (max(actual) - min(actual) <= abs(actual[0]) / 200 and is_near)
