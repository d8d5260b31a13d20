"""What no word says: which of a bidder's figures are lines, which are sums, and which are only printed again."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from decimal import Decimal
from itertools import accumulate

from rapidfuzz import fuzz

from sift_core.domains.offers.lines import to_cents
from sift_workers.reading.tabulations.joining import Bidder
from sift_workers.reading.tabulations.labels import Meaning, meaning_of
from sift_workers.reading.tabulations.listings import ZERO, Listing, Price
from sift_workers.reading.tabulations.records import Words

RowKey = tuple[str, int]  # a label, and how often it has come before. It is the same for every bidder


@dataclass(eq=False)
class Sum:
    price: Price
    after: int | None  # how many lines stand before it. None for one in a summary
    key: RowKey

    @property
    def value(self) -> Decimal:
        return self.price.value

    @property
    def meaning(self) -> Meaning:
        """A plain "Total" means what its heading does."""
        own, section = meaning_of(self.price.label), meaning_of(self.price.section.text)
        if self.after is None and not (own.base or own.with_alternates) and (section.base or section.with_alternates):
            return own._replace(
                base=section.base, alternate=section.alternate, with_alternates=section.with_alternates, whole=False
            )
        return own


@dataclass(eq=False)
class Entries:
    bidder: Bidder
    lines: list[Price] = field(default_factory=list)
    sums: list[Sum] = field(default_factory=list)
    restated: list[Price] = field(default_factory=list)


def entries_of(bidders: list[Bidder]) -> list[Entries]:
    """A bare amount is a sum if its label says so, or if for most bidders it adds up the rows above or below it."""
    found = [Entries(bidder) for bidder in bidders]
    sequences = [_sequence(it) for it in found]
    _borrow_items(sequences)
    keys = [_row_keys(prices) for prices in sequences]
    votes: Counter[tuple[RowKey, bool]] = Counter()
    voters: Counter[RowKey] = Counter()
    for prices, own in zip(sequences, keys, strict=True):
        if own:
            votes.update((own[price], leads) for price, leads in _sums_among(prices))
            voters.update(key for price, key in own.items() if price.value)
    leading = {key: leads for (key, leads), count in reversed(votes.most_common()) if count * 2 > voters[key]}
    for entries, prices, own in zip(found, sequences, keys, strict=True):
        _part(entries, prices, own, leading)
    return found


def _sequence(entries: Entries) -> list[Price]:
    """The prices of its tables, in order. Those of summaries beside them go straight to its sums."""
    listings = entries.bidder.listings
    itemised = [it for it in listings if it.is_itemised]
    prices: list[Price] = []
    apart = [price for it in listings for price in it.totals]
    for before, listing in zip([None, *listings], listings, strict=False):
        if not itemised:
            known = {it.value for it in prices}
            entries.restated += [it for it in listing.prices if it.value in known]
            prices += [it for it in listing.prices if it.value not in known]
        elif listing in itemised and prices and _repeats(listing, prices):
            entries.restated += [it for it in listing.prices if not (it.bare and it.label)]
            apart += [it for it in listing.prices if it.bare and it.label]
        elif listing in itemised or (before in itemised and not listing.in_summary):
            _carry_section(prices, listing.prices)
            prices += listing.prices
        else:
            apart += listing.prices
    entries.sums = [Sum(price, None, (f"apart {price.label}", 0)) for price in apart if price.amount != 0]
    return prices


def _repeats(listing: Listing, earlier: list[Price]) -> bool:
    """Whether a table gives items that an earlier one gave, as another view of the same bids does."""
    own = [it for it in listing.prices if not it.bare and it.value]
    if (
        not own
        or meaning_of(own[0].section.text).alternate
        or (own[0].value not in (it.value for it in earlier) and len(own) < 5)
    ):
        return False
    known: defaultdict[tuple[Decimal | None, Decimal], list[Price]] = defaultdict(list)
    for price in earlier:
        known[price.quantity, price.value].append(price)
    alike = sum(any(_is_same_item(it, other) for other in known[it.quantity, it.value][:20]) for it in own)
    is_whole = len(own) > 2 or len(own) == sum(not it.bare and bool(it.value) for it in earlier)
    return is_whole and alike * 5 >= len(own) * 4


def _is_same_item(one: Price, other: Price) -> bool:
    if one.label and other.label:
        return fuzz.partial_ratio(one.label.casefold(), other.label.casefold()) > 70
    return one.code == other.code and bool(one.code)


def _carry_section(earlier: list[Price], prices: list[Price]) -> None:
    """A section goes on over the page, until a sum or a heading."""
    if earlier and not earlier[-1].bare and earlier[-1].section.spots:
        for price in prices:
            if price.section.text:
                return
            price.section = earlier[-1].section


def _borrow_items(sequences: list[list[Price]]) -> None:
    """A page of further bidders may give only the items' numbers, or nothing, and rely on the order of its rows."""
    bare = [it for it in sequences if it and not any(price.label for price in it if price.code or not price.bare)]
    for prices in bare:
        own = [it for it in prices if not it.bare]
        models = ([it for it in other if not it.bare] for other in sequences if other not in bare)
        model = next(
            (
                it
                for it in models
                if len(it) == len(own) and all(a.code in ("", b.code) for a, b in zip(own, it, strict=True))
            ),
            [],
        )
        for price, item in zip(own, model, strict=False):
            parts = {part: getattr(item.spots, part) for part in ("code", "description", "quantity", "unit")}
            moved = {part: spot.moved_down(item.shift - price.shift) for part, spot in parts.items() if spot}
            price.spots = replace(price.spots, **moved)
            price.code, price.label, price.quantity, price.section = item.code, item.label, item.quantity, item.section


def _row_keys(prices: list[Price]) -> dict[Price, RowKey]:
    seen: Counter[str] = Counter()
    keys = {}
    for price in (it for it in prices if it.bare):
        keys[price] = price.label, seen[price.label]
        seen[price.label] += 1
    return keys


def _is_called_a_sum(price: Price) -> bool:
    return price.bare and meaning_of(price.label).total


def _sums_among(prices: list[Price]) -> list[tuple[Price, bool]]:
    """Each bare amount that arithmetic shows to be a sum, and whether it comes before what it adds up."""
    values = (ZERO if _is_called_a_sum(it) else it.value for it in prices)
    running = [to_cents(total) for total in accumulate(values, initial=ZERO)]
    ends = {total: index for index, total in reversed(list(enumerate(running)))}
    starts = {ZERO: 0}  # each running sum of the lines, to how many they then were
    stated: set[Decimal] = set()
    found, total, count, last = [], ZERO, 0, None
    for index, price in enumerate(prices):
        value = to_cents(price.value)
        if price.bare and value:
            above = count - starts.get(to_cents(total - value), count)
            below = ends.get(running[index + 1] + value, 0) - index - 1
            closes = above > 1 or (above == 1 and last is not None and not last.bare)
            leads = not closes and (below > 1 or (below == 1 and not prices[index + 1].bare))
            if closes or leads or value in stated or _is_called_a_sum(price):
                stated.add(value)
                found.append((price, leads))
                continue
        total, count, last = total + price.value, count + 1, price
        starts.setdefault(to_cents(total), count)
    return found


def _part(entries: Entries, prices: list[Price], keys: dict[Price, RowKey], leading: dict[RowKey, bool]) -> None:
    if not keys:
        entries.lines = prices
        return
    opened: tuple[str, Words] | None = None  # the section in force, and the one that a leading sum opens in it
    for price in prices:
        if price.bare and (keys[price] in leading or _is_called_a_sum(price)):
            opened = (price.section.text, price.caption) if leading.get(keys[price]) else None
            if price.amount != 0:
                entries.sums.append(Sum(price, len(entries.lines), keys[price]))
            continue
        if price.bare and entries.sums and _is_a_count(price, entries.lines):
            entries.restated.append(price)
            continue
        if opened and price.section.text == opened[0] and not meaning_of(opened[0]).alternate:
            price.section = opened[1]
        entries.lines.append(price)


def _is_a_count(price: Price, lines: list[Price]) -> bool:
    """Under a total, a portal says how many items were priced."""
    return 1 < price.value <= len(lines) and price.value == sum(not (it.bare or it.is_blank) for it in lines)
