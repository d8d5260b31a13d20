"""Saving a person clicks. What they said of one bid is offered for the others, and never assumed."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from sift_core.domains.offers.doubts import Answer, Choice, Doubt
from sift_core.domains.offers.layout import Layout, Party, Spot
from sift_workers.reading.layouts.pairs import Pair, likely_pairs, pairs_like
from sift_workers.reading.layouts.regions import figures_in, in_one_column, overlaps
from sift_workers.reading.layouts.spots import Lookup
from sift_workers.text.firms import is_estimate

_MOST_GUESSES = 3
MOST_LISTED = 8


def suggest(lookup: Lookup, before: Layout, layout: Layout, answers: Sequence[Answer]) -> Doubt | None:
    """The question that follows from the answers that turned one layout into the other."""
    if layout.kind == "tabulation" and not layout.parties:
        guesses = likely_pairs(lookup, layout.extent or lookup.shown())[:_MOST_GUESSES]
        choices = tuple(_adding(lookup, layout, pairs, "The bids are") for pairs in guesses)
        choices += tuple(_as_one_contract(lookup, layout, guesses[0] if guesses else []))
        return Doubt("no_bidder", "Nothing has been read from it yet.", choices=choices)
    if len(answers) != 1 or answers[0].says not in ("name", "total"):
        return None
    earlier = dict(enumerate(before.parties))
    for index, party in enumerate(layout.parties):
        old = earlier.get(index, Party())
        if party.name and len(party.total) == 1 and (party.name, party.total) != (old.name, old.total):
            return _same_total(lookup, layout, old, party) or _more_bids(lookup, layout, party)
    return None


def _as_one_contract(lookup: Lookup, layout: Layout, own: Sequence[Pair]) -> Iterator[Choice]:
    """Where this part's bids go on in the rest of the file, it may have been divided wrongly."""
    for pairs in likely_pairs(lookup, lookup.shown())[:1] if layout.extent else ():
        if set(own) < set(pairs):
            choice = _adding(lookup, layout, pairs, "The whole file is one contract:")
            yield Choice(choice.label, (Answer("one_contract"), *choice.answers))


def _same_total(lookup: Lookup, layout: Layout, old: Party, party: Party) -> Doubt | None:
    """Its total moved along its row or down its column, so the others' may have to move with it.

    Bids that were read with no total are measured from their names.
    """
    if len(old.total) > 1 or old.total == party.total or not (old.total or old.lines):
        return None
    moved: dict[int, Spot] = {}
    for index, other in enumerate(layout.parties):
        if other is not party and len(other.total) == len(old.total) and (other.total or other.lines) and other.name:
            region = _moved_alike((*old.total, *party.name)[0], party.total[0], (*other.total, *other.name)[0])
            found = [at for at, _ in figures_in(lookup, region)] if region else []
            if found and not any(overlaps(found[-1], total) for total in other.total):
                moved[index] = found[-1]
    if not moved:
        return None
    listed = listed_bids([(_name_of(lookup, layout.parties[index]), lookup.figure(at)) for index, at in moved.items()])
    answers = tuple(Answer("total", index, at) for index, at in moved.items())
    text = "Should the other totals be taken from the same place?"
    return Doubt("alike", text, choices=(Choice(f"Yes: {listed}", answers),))


def _moved_alike(old: Spot, new: Spot, other: Spot) -> Spot | None:
    if (old.sheet, old.row) == (new.sheet, new.row):
        return Spot(other.sheet, other.row, new.left, new.right)
    if (old.sheet, old.row) == (other.sheet, other.row):
        return Spot(new.sheet, new.row, other.left, other.right)
    if old.sheet == new.sheet and in_one_column(old, other):
        return Spot(other.sheet, other.row + new.row - old.row, new.left, new.right)
    return None


def _more_bids(lookup: Lookup, layout: Layout, party: Party) -> Doubt | None:
    if layout.kind == "quote" and layout.proposer != "person":
        return None
    taken = [spot for it in layout.parties for spot in (*it.name, *it.total)]
    names = {_name_of(lookup, it) for it in layout.parties}
    pairs = [
        it
        for it in pairs_like(lookup, layout.extent or lookup.shown(), Pair(party.name[0], party.total[0]))
        if lookup.text(it.name) not in names and not any(overlaps(own, spot) for own in it for spot in taken)
    ]
    if not pairs:
        return None
    text = "Other names and figures are set out the same way. Are they the other bids?"
    return Doubt("alike", text, pairs[0].name, choices=(_adding(lookup, layout, pairs, "Yes:"),))


def _adding(lookup: Lookup, layout: Layout, pairs: Sequence[Pair], opening: str) -> Choice:
    """Someone who has seen every bid listed has also said that no other figure is one."""
    answers = [it for index, pair in enumerate(pairs, len(layout.parties)) for it in as_party(lookup, index, pair)]
    if len(pairs) <= MOST_LISTED:
        answers.insert(0, Answer("as_read", text="stray_figure"))
    listed = listed_bids([(lookup.text(it.name), lookup.figure(it.total)) for it in pairs])
    return Choice(f"{opening} {listed}", tuple(answers))


def as_party(lookup: Lookup, index: int, pair: Pair) -> Iterator[Answer]:
    yield Answer("name", index, pair.name)
    yield Answer("total", index, pair.total)
    if is_estimate(lookup.text(pair.name)):
        yield Answer("estimate", index)


def _name_of(lookup: Lookup, party: Party) -> str:
    return party.called or lookup.text(*party.name)


def listed_bids(bids: Sequence[tuple[str, Decimal | None]]) -> str:
    shown = "; ".join(f"{name[:60]} at {total or 0:,.2f}" for name, total in bids[:MOST_LISTED])
    return shown + (f"; and {len(bids) - MOST_LISTED} more" if bids[MOST_LISTED:] else "")
