"""Recomputing an offer's lines: extensions, subtotals, markup and tax."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple

from sift_core.domains.offers.lines import Line, to_cents
from sift_core.values.lump_sums import is_lump_sum
from sift_core.values.types import CENT

ZERO = Decimal(0)
WORK = ("item", "allowance")


@dataclass(frozen=True, slots=True)
class Slip:
    """A stated figure, and what it should have been."""

    line: Line
    stated: Decimal
    computed: Decimal


@dataclass
class Recomputed:
    stated: Decimal = ZERO  # the sum of the amounts as written
    corrected: Decimal = ZERO
    is_itemised: bool = False  # False for a lump sum, whose lines, if any, do not make up its total
    leeway: Decimal = ZERO  # how far a total of unrounded extensions can be from the total of rounded ones
    missing: list[Line] = field(default_factory=list)
    extensions: list[Slip] = field(default_factory=list)
    roundings: list[Slip] = field(default_factory=list)
    subtotals: list[Slip] = field(default_factory=list)
    rates: list[Slip] = field(default_factory=list)
    alternates: dict[str, list[tuple[Line, Decimal | None]]] = field(default_factory=dict)


def stated_price(line: Line) -> Decimal | None:
    """The extension as written, or else worked out. None is a missing price."""
    if line.amount is not None:
        return line.amount
    if line.unit_price is not None and line.quantity is not None:
        return to_cents(line.quantity * line.unit_price)
    if line.unit_price is not None and _is_whole(line):
        return line.unit_price
    return ZERO if line.included or line.quantity == 0 else None


def governing_price(line: Line, unit_price_governs: bool = True) -> Decimal | None:
    """The extension that counts. One that an agency's rounded printing explains stands."""
    if not unit_price_governs or line.amount is None or line.quantity is None or line.unit_price is None:
        return stated_price(line)
    product = line.quantity * line.unit_price
    return line.amount if line.slack is not None and abs(product - line.amount) <= line.slack else to_cents(product)


def is_measured(line: Line) -> bool:
    """Whether it is paid by the quantity built, at a unit price."""
    if line.kind != "item" or line.unit_price is None or not line.quantity or line.quantity < 0:
        return False
    return not _is_whole(line)


def _is_whole(line: Line) -> bool:
    """An "item", like no unit at all, is a lump sum only where there are not several."""
    if (line.unit or "item").casefold() == "item":
        return line.quantity in (None, 1)
    return is_lump_sum(line.unit or "")


def round_percentage(part: Decimal, whole: Decimal, within: Decimal) -> Decimal | None:
    """The rate that gives the part, if it is in quarters of a percent, as an unlisted tax, markup or discount is."""
    percent = Decimal(round(part / whole * 400)) / 4
    return percent if abs(whole * percent / 100 - part) <= within else None


def recompute(lines: Sequence[Line], unit_price_governs: bool = True) -> Recomputed:
    ledger = _Ledger(unit_price_governs)
    for line in lines:
        ledger.enter(line)
    return ledger.close()


class _Sum(NamedTuple):
    stated: Decimal = ZERO
    corrected: Decimal = ZERO

    def plus(self, stated: Decimal, corrected: Decimal) -> "_Sum":
        return _Sum(self.stated + stated, self.corrected + corrected)

    def explains(self, amount: Decimal, leeway: Decimal) -> bool:
        return min(abs(amount - self.stated), abs(amount - self.corrected)) <= leeway


class _Ledger:
    def __init__(self, unit_price_governs: bool) -> None:
        self.unit_price_governs = unit_price_governs
        self.result = Recomputed()
        self.work = _Sum()  # items and allowances
        self.running = _Sum()  # those, with markup and tax
        self.at_subtotal = _Sum()  # the running sum where the last subtotal stood
        self.subtotal: _Sum | None = None  # the last subtotal: as written, and as it should be
        self.sections: dict[str | None, _Sum] = defaultdict(_Sum)
        self.section_totals: list[tuple[Line, Decimal]] = []

    def enter(self, line: Line) -> None:
        if line.kind in WORK:
            self._work(line)
        elif line.kind == "alternate":
            self.result.alternates.setdefault(line.section or line.description, []).append((line, self._extend(line)))
        elif line.kind != "subtotal":
            self._percentage(line)
        elif line.amount is not None and line.section:
            self.section_totals.append((line, line.amount))  # it may stand above its items
            if line.section in self.sections:
                self.subtotal = _Sum(line.amount, self.sections[line.section].corrected)
                self.at_subtotal = self.running
        elif line.amount is not None and self.result.is_itemised:
            self._subtotal(line, line.amount)

    def close(self) -> Recomputed:
        for line, amount in self.section_totals:
            section = self.sections.get(line.section)
            if section and not section.explains(amount, self.result.leeway):
                self.result.subtotals.append(Slip(line, amount, section.corrected))
        self.result.stated, self.result.corrected = self.running.stated, self.running.corrected
        return self.result

    def _extend(self, line: Line) -> Decimal | None:
        if line.amount is None or line.quantity is None or line.unit_price is None:
            return stated_price(line)
        product = line.quantity * line.unit_price
        if product == line.amount:
            return line.amount
        if line.slack is not None:
            self.result.leeway += CENT / 2
        computed = to_cents(product)
        if computed != to_cents(line.amount):
            slips = self.result.roundings if governing_price(line) == line.amount else self.result.extensions
            slips.append(Slip(line, line.amount, computed))
        return governing_price(line, self.unit_price_governs)

    def _work(self, line: Line) -> None:
        corrected = self._extend(line)
        if corrected is None:
            self.result.missing.append(line)
            return
        stated = corrected if line.amount is None else line.amount
        self.result.is_itemised |= line.kind == "item" and corrected > 0
        self.work = self.work.plus(stated, corrected)
        self.running = self.running.plus(stated, corrected)
        if line.section:
            self.sections[line.section] = self.sections[line.section].plus(stated, corrected)

    def _subtotal(self, line: Line, amount: Decimal) -> None:
        since = self.running.plus(-self.at_subtotal.stated, -self.at_subtotal.corrected)
        carried = (self.subtotal or _Sum()).plus(since.stated, since.corrected)
        meant = next((it for it in (self.running, self.work, since, carried) if it.explains(amount, ZERO)), None)
        if meant is None and not self.running.explains(amount, self.result.leeway):
            self.result.subtotals.append(Slip(line, amount, self.running.corrected))
        self.subtotal, self.at_subtotal = _Sum(amount, (meant or self.running).corrected), self.running

    def _percentage(self, line: Line) -> None:
        """A rate follows the sum that it was taken on. Where no sum explains it, the amount stands."""
        stated = corrected = self._extend(line)
        if line.percent is not None and not line.included:
            rate = line.percent / 100
            if stated is None:
                stated, corrected = to_cents(self.running.stated * rate), to_cents(self.running.corrected * rate)
            elif self.result.is_itemised:
                corrected = self._follow(line, stated, rate.copy_sign(stated))
        if stated is not None and corrected is not None:
            self.running = self.running.plus(stated if line.amount is None else line.amount, corrected)

    def _follow(self, line: Line, amount: Decimal, rate: Decimal) -> Decimal:
        bases = [self.running, self.work, *self.sections.values()]
        if self.subtotal:
            since = self.running.plus(-self.at_subtotal.stated, -self.at_subtotal.corrected)
            bases[:0] = [self.subtotal, self.subtotal.plus(since.stated, since.corrected)]
        rounding = 1 if amount == amount.to_integral_value() else CENT
        for base in bases:
            if abs(base.stated * rate - amount) < rounding:
                return amount if base.stated == base.corrected else to_cents(base.corrected * rate)
        if not any(abs(base.corrected * rate - amount) < rounding for base in bases):
            self.result.rates.append(Slip(line, amount, to_cents(self.running.corrected * rate)))
        return amount
