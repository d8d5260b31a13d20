"""Whether an offer has moved cost between its lines. One that is only dear, or only cheap, has not."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from decimal import Decimal
from statistics import median
from typing import NamedTuple

from sift_core.checks.findings import Findings
from sift_core.checks.prices import item_of
from sift_core.checks.slices import Slice
from sift_core.common.model import Model
from sift_core.domains.offers.lines import Line, to_cents
from sift_core.domains.offers.numbering import unnumbered
from sift_core.domains.offers.totals import governing_price, is_measured
from sift_core.record.claims import FlagLevel
from sift_core.values.types import Money, Table

LEAST_PEERS = 2  # against one rival alone, there is no telling which price is the odd one
_PAID_FIRST = re.compile(r"(?<![a-z])mob(?:ili[sz]ation)?\b|\bsite establishment\b", re.IGNORECASE)


class Balance(Model):
    """Each is a percentage."""

    item_above: Decimal
    item_below: Decimal
    item_share: Decimal
    """How much of the total an item's difference must come to before it counts."""
    token_below: Decimal = Decimal(95)
    """A price this far below the usual is a token."""
    lump_share: Decimal = Decimal(10)
    """`item_share` for a lump sum, since bidders differ more over those."""
    lone_share: Decimal = Decimal(5)
    """`item_share` for a line whose difference is made up by many others, none of them far from the usual."""


class _Price(NamedTuple):
    line: Line
    each: Decimal
    quantity: Decimal


class _Comparison(NamedTuple):
    price: _Price
    estimate: Decimal | None
    rivals: Sequence[Decimal]
    usual: Decimal
    excess: Decimal

    @property
    def is_loaded(self) -> bool:
        return self.excess > 0 and bool(_PAID_FIRST.search(self.price.line.description))

    def is_far(self, total: Decimal, params: Balance) -> bool:
        """An estimate's lump sums are rough, so one that a rival comes near is no sign of anything."""
        measured = is_measured(self.price.line)
        if abs(self.excess) * 100 < total * (params.item_share if measured else params.lump_share):
            return False
        yardsticks = [self.usual] if measured or not self.rivals else [self.usual, median(self.rivals)]
        if self.excess > 0:
            return self.price.each * 100 > max(yardsticks) * (100 + params.item_above)
        return self.price.each * 100 < min(yardsticks) * (100 - params.item_below)

    def is_token(self, params: Balance) -> bool:
        return self.price.each * 100 <= self.usual * (100 - params.token_below)

    def told(self, currency: str) -> str:
        price, usual = (Money(amount=it, currency=currency) for it in (self.price.each, to_cents(self.usual)))
        against = "a median" if self.estimate is None else "an estimate"
        return f'"{self.price.line.description[:60]}" is {price} against {against} of {usual}'


def screen_lines(view: Slice, priced: Sequence[tuple[Money, Slice]], params: Balance, found: Findings) -> None:
    by_key = len({table.source for _, it in priced if isinstance(table := it.get("lines"), Table)}) == 1
    if len(priced) <= LEAST_PEERS and not view.get("estimate_lines"):
        return
    offers = [_prices(member.rows("lines", Line), by_key) for _, member in priced]
    estimate = {item: it.each for item, it in _prices(view.rows("estimate_lines", Line), by_key).items()}
    every: dict[object, list[Decimal]] = defaultdict(list)
    for offer in offers:
        for item, price in offer.items():
            every[item].append(price.each)
    lowest = min((total.amount for total, _ in priced), default=None)
    for (total, member), offer in zip(priced, offers, strict=True):
        compared = _compared(offer, estimate, every)
        if imbalance := _imbalance(compared, total, params):
            message, ends = imbalance
            line, is_plain = ends[0].price.line, any(it.is_loaded or it.is_token(params) for it in ends)
            level: FlagLevel = "warning" if is_plain or total.amount == lowest else "note"
            cite = member.cite("lines", line.place, line.description)
            found.about(member).flag("unbalanced", message, level, cite=cite)


def _prices(lines: Sequence[Line], by_key: bool) -> dict[object, _Price]:
    """A lump sum is one of a thing. Between separate quotes, only one with a unit is known to be the same work."""
    prices: dict[object, _Price] = {}
    for line in unnumbered(lines):
        is_comparable = line.kind == "item" and not line.included and line.quantity != 0 and (by_key or line.unit)
        if is_measured(line):
            prices[item_of(line, by_key)] = _Price(line, line.unit_price or Decimal(0), line.quantity or Decimal(0))
        elif is_comparable and (amount := governing_price(line)) is not None and amount >= 0:
            prices[item_of(line, by_key)] = _Price(line, amount, Decimal(1))
    return prices


def _compared(
    offer: Mapping[object, _Price], estimate: Mapping[object, Decimal], every: Mapping[object, list[Decimal]]
) -> list[_Comparison]:
    """From the furthest below the usual to the furthest above."""
    compared = []
    for item, price in offer.items():
        rivals = every[item].copy()
        rivals.remove(price.each)
        if item in estimate or len(rivals) >= LEAST_PEERS:
            estimated = estimate.get(item)
            usual = median(rivals) if estimated is None else estimated
            compared.append(_Comparison(price, estimated, rivals, usual, (price.each - usual) * price.quantity))
    return sorted(compared, key=lambda it: it.excess)


def _imbalance(compared: Sequence[_Comparison], total: Money, params: Balance) -> tuple[str, list[_Comparison]] | None:
    """Both ends may show. Or one is plain, a loaded start or a token price, and the other is spread over the rest."""
    far = [it for it in compared if it.is_far(total.amount, params)]
    if far and far[0].excess < 0 < far[-1].excess:
        high, low = far[-1].told(total.currency), far[0].told(total.currency)
        return f"Its prices look unbalanced: {high}, and {low}.", [far[-1], far[0]]
    overall = sum((it.excess for it in compared), Decimal(0))
    for it in (it for it in far if abs(it.excess) * 100 >= total.amount * params.lone_share):
        rest = overall - it.excess
        if (it.is_loaded or it.is_token(params)) and rest * it.excess < 0 and abs(rest) * 2 >= abs(it.excess):
            kind = "It looks front-loaded" if it.is_loaded else "It holds a token price"
            offset = f"{Money(amount=to_cents(abs(rest)), currency=total.currency)} {'below' if rest < 0 else 'above'}"
            return f"{kind}: {it.told(total.currency)}, and its other lines are {offset} the usual.", [it]
    return None
