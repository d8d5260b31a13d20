"""Reading a tabulation: propose, verify and choose."""

from collections.abc import Mapping, Sequence
from datetime import date

from sift_core.domains.offers.layout import Spot
from sift_workers.documents.document import Unreadable
from sift_workers.reading.layouts.choosing import Proposal, choose
from sift_workers.reading.layouts.dividing import share_doubt_of_division
from sift_workers.reading.layouts.spots import Lookup
from sift_workers.reading.layouts.verifying import Verified
from sift_workers.reading.offers import Letting, Stated
from sift_workers.text.dates import SWAPPABLE, detect_order, find_dates, local_order, parse_date

_SAMPLED_ROWS = 75


def choose_tabulation(
    lookup: Lookup, mapping: Mapping[str, str], ours: Sequence[str] = (), *, forced: bool = False
) -> tuple[list[Verified], dict[str, str]]:
    """Its contracts and its columns' roles. Nothing if it is something else, such as one firm's quote.

    `forced` says that a person called it a tabulation.
    """
    from sift_workers.reading.tabulations import propose_tabulation

    table = propose_tabulation(lookup, mapping, forced)
    if table.failure:
        raise Unreadable(table.failure)
    quotes = _as_a_quote(lookup, ours) if table.layouts and table.evidence != "stated" else []
    is_guessed = table.evidence is None or bool(quotes)
    chosen = choose(lookup, [*quotes, table.as_guesses if is_guessed else table.layouts], ours)
    if quotes and table.evidence and chosen[0].doubts and len(table.layouts[0].parties) > 2:
        chosen = choose(lookup, [table.as_guesses], ours)  # of two doubtful readings, the one that explains more
    parts = [it for it in chosen if it.layout.kind == "tabulation"]
    return share_doubt_of_division(lookup, parts, ours), table.columns


def _as_a_quote(lookup: Lookup, ours: Sequence[str]) -> list[Proposal]:
    from sift_workers.reading.quotes import propose_quote

    return propose_quote(lookup, ours)


def letting_of(lookup: Lookup, found: Verified) -> Letting:
    layout = found.layout
    parties = list(zip(layout.parties, found.offers, strict=True))
    letting = Letting(
        offers=[offer for party, offer in parties if party.standing in ("bidder", "out")],
        title=" ".join(lookup.text(layout.title).split())[:120].rstrip(":,") or None,
        opened=_day(lookup, layout.dated) if layout.dated else None,
        estimate=next((offer for party, offer in parties if party.standing == "estimate"), None),
        doubts=[doubt.text for doubt in found.doubts],
    )
    if layout.dated and not letting.opened and letting.offers and any(find_dates(lookup.text(layout.dated))):
        letting.offers[0].notes.append(lookup.states(SWAPPABLE, layout.dated))
    return letting


def _day(lookup: Lookup, at: Spot) -> Stated[date] | None:
    day = day_in(lookup, lookup.text(at)[:50])
    return lookup.states(day, at) if day else None


def day_in(lookup: Lookup, text: str) -> date | None:
    """Where day and month could be swapped, the document's other dates or its country may settle it."""
    if day := parse_date(text):
        return day
    sheets = [it.rows for it in lookup.document.sheets[:12]]
    sample = [it.text for rows in sheets for it in (*rows[:_SAMPLED_ROWS], *rows[:: len(rows) // _SAMPLED_ROWS + 1])]
    return parse_date(text, detect_order(sample) or local_order("\n".join(sample)))
