"""What is made of one party's figures: its total, what lies outside the base bid, and what is only a guess."""

from dataclasses import dataclass, field
from decimal import Decimal

from sift_core.domains.offers.layout import Unsure
from sift_workers.reading.tabulations.adding import MOST_PARTS
from sift_workers.reading.tabulations.entries import Entries, Sum
from sift_workers.reading.tabulations.labels import is_alternate_item, is_deduction, meaning_of
from sift_workers.reading.tabulations.listings import ZERO, Price
from sift_workers.reading.tabulations.records import Words


@dataclass(eq=False)
class Pricing:
    entries: Entries
    outside: set[Price] = field(default_factory=set)  # the lines that are not in the base bid
    total: Sum | None = None
    proven: bool = False  # the base bid's lines add up to the total
    rivals: list[Sum] = field(default_factory=list)
    core: Sum | None = None  # most of the bid, which the total goes beyond under words that are not understood
    untaxed: Sum | None = None  # what it comes to before the tax that its total takes in
    adjusted: list[Price] = field(default_factory=list)  # for ranking or at award, and so not what was bid
    unexplained: list[Sum] = field(default_factory=list)
    slips: list[Sum] = field(default_factory=list)  # subtotals that only this bidder got wrong
    guesses: list[tuple[Unsure, Price]] = field(default_factory=list)

    @property
    def base(self) -> list[Price]:
        return [it for it in self.entries.lines if it not in self.outside] if self.outside else self.entries.lines

    @property
    def price(self) -> Decimal:
        return self.total.value if self.total else sum((it.value for it in self.base), ZERO)

    def with_alternates(self) -> set[Decimal]:
        """Every total that some choice of alternates comes to, with the base bid and without."""
        values: dict[str, Decimal] = {}
        for line in (it for it in self.entries.lines if it in self.outside):
            name = alternate_name(line).text
            values[name] = values.get(name, ZERO) + line.value
        signed = [-abs(value) if is_deduction(name) else value for name, value in values.items()]
        totals = {ZERO, self.price}
        for value in signed[:MOST_PARTS]:
            totals |= {total + value for total in totals}
        return {*totals, self.price + sum(signed), *values.values(), *(self.price + it for it in signed)}


def is_alternate(line: Price) -> bool:
    if line.bare and (meaning := meaning_of(line.label)).alternate | meaning.base:
        return meaning.alternate
    return meaning_of(line.section.text).alternate or is_alternate_item(line.label) or is_alternate_item(line.code)


def alternate_name(line: Price) -> Words:
    is_own = (line.bare and meaning_of(line.label).alternate) or is_alternate_item(line.label)
    return line.caption if is_own or not line.section.text or meaning_of(line.section.text).base else line.section
