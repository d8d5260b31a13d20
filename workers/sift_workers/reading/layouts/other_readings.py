"""Other ways to read a draft, as buttons. Each says all that it would change, and the verifier judges the result."""

from collections.abc import Iterator, Sequence
from itertools import islice

from sift_core.domains.offers.doubts import Answer, Choice, Doubt
from sift_core.domains.offers.layout import Layout, Spot
from sift_core.values.legal_forms import holds_legal_form
from sift_core.values.names import compare_names
from sift_workers.reading.layouts.applying import apply_layout
from sift_workers.reading.layouts.pairs import Pair, likely_pairs, pairs_like
from sift_workers.reading.layouts.regions import figures_in, overlaps
from sift_workers.reading.layouts.spots import Lookup, spot_of
from sift_workers.reading.layouts.suggesting import MOST_LISTED, as_party, listed_bids
from sift_workers.reading.layouts.trial import Bid, Trial
from sift_workers.reading.letters.names import could_be_name, domains_in, key_of, nearly_spells, spells
from sift_workers.text.firms import is_estimate, is_firm

_MOST_ROWS = 400  # they are worked out while a person waits
_MOST_TABLES = 2
_MOST_NAMES = 3
_LOGO_LINES = 3


def other_readings(lookup: Lookup, layout: Layout, doubts: Sequence[Doubt], ours: Sequence[str] = ()) -> list[Choice]:
    """None repeats a choice that the doubts already offer."""
    parts = layout.extent or lookup.shown()
    if not (doubts and layout.parties) or sum(len(lookup.rows(it)) for it in parts) > _MOST_ROWS:
        return []
    trial = Trial(lookup, layout, apply_layout(lookup, layout), ours)
    if layout.kind == "quote":
        return list(islice(_other_names(trial, doubts), _MOST_NAMES))
    if any(it.code == "alike" for it in doubts):
        return []
    choices = [*_other_totals(trial, parts), *_missed_bids(trial, parts)]
    doubts_figures = any(it.code in ("no_total", "sums", "stray_figure") for it in doubts)
    tables = (it for it in _other_tables(trial, parts) if doubts_figures or any(a.says != "total" for a in it.answers))
    return choices or list(islice(tables, _MOST_TABLES))


def _other_names(trial: Trial, doubts: Sequence[Doubt]) -> Iterator[Choice]:
    for doubt in islice((it for it in doubts if it.code in ("no_bidder", "name")), 1):
        customers = (it.name for it in trial.parties if it.party.ground == "wording" and it not in trial.bids)
        known = [*trial.ours, *customers, *(it.label for it in doubt.choices)]
        for name, at in _names_anywhere(trial.lookup):
            if could_be_name(name) and not any(key_of(it).startswith(key_of(name)) for it in known):
                known.append(name)
                yield Choice(f"The bidder is {name}", (Answer("name", doubt.party, at, None if at else name),))


def _names_anywhere(lookup: Lookup) -> Iterator[tuple[str, Spot | None]]:
    """Those that a domain spells, then firms', then a logo's lines taken together."""
    document = lookup.document
    domains = {domain for domain, _ in domains_in(document.text)}
    cells = [
        (cell.text, spot_of(part.sheet, row, cell))
        for part in lookup.shown()
        for row in lookup.rows(part)
        for cell in row.cells
    ]
    yield from (it for it in cells if any(spells(it[0], own) or nearly_spells(it[0], own) for own in domains))
    yield from (it for it in cells if holds_legal_form(it[0]) and not it[0].endswith(")"))
    if logo := " ".join(it.text for it in document.logo_text()[:_LOGO_LINES]):
        yield logo.title() if logo.isupper() else logo, None


def _other_totals(trial: Trial, parts: Sequence[Spot]) -> Iterator[Choice]:
    found = [(bid, at) for bid in trial.bids if (at := _other_total(trial.lookup, parts, bid))]
    if 0 < len(found) <= MOST_LISTED:
        listed = listed_bids([(bid.name, trial.lookup.figure(at)) for bid, at in found])
        yield Choice(f"Change the price: {listed}", tuple(Answer("total", bid.index, at) for bid, at in found))


def _other_total(lookup: Lookup, parts: Sequence[Spot], bid: Bid) -> Spot | None:
    """The one sum of money after a name that has no price, or the figure that its lines do reach."""
    if not bid.price and (name := bid.name_at) and name.right:
        after = figures_in(lookup, Spot(name.sheet, name.row, name.right))
        money = [at for at, value in after if value > 0 and all(map(lookup.figures.is_money, lookup.cells(at)))]
        return money[0] if len(money) == 1 else None
    if bid.offer.total and bid.added and len(bid.base) > 1 and not bid.is_proven:
        return next((at for part in parts for at, value in figures_in(lookup, part) if value == bid.added), None)
    return None


def _missed_bids(trial: Trial, parts: Sequence[Spot]) -> Iterator[Choice]:
    """Firms whose name and figure are set out as those of a bid that was read."""
    lookup = trial.lookup
    models = (Pair(it.name_at, it.total_at) for it in trial.bids if it.name_at and it.total_at)
    for model in islice(models, 1):
        pairs = [it for it in pairs_like(lookup, parts, model) if _is_a_firm(trial, it.name)]
        totals = [at for it in trial.layout.parties for at in it.total]
        missed = [it for it in pairs if not _party_of(trial, it) and not any(overlaps(it.total, at) for at in totals)]
        if 0 < len(missed) <= MOST_LISTED:
            positions = enumerate(missed, len(trial.parties))
            answers = tuple(it for index, pair in positions for it in as_party(lookup, index, pair))
            yield Choice(f"Add {_listed(lookup, missed)}", answers)


def _other_tables(trial: Trial, parts: Sequence[Spot]) -> Iterator[Choice]:
    """Guesses from nothing that are likelier than the one that the draft agrees with."""
    lookup, read = trial.lookup, {(it.index, it.price) for it in trial.bids}
    if len(trial.bids) > 1 and all(it.is_proven and is_firm(it.name) for it in trial.bids):
        return
    for guess in likely_pairs(lookup, parts):
        pairs = [it for it in guess if not is_estimate(lookup.text(it.name))]
        owners = [_party_of(trial, it) for it in pairs]
        guessed = {(it and it.index, lookup.figure(pair.total)) for it, pair in zip(owners, pairs, strict=True)}
        if guessed == read:
            return
        if max(2, len(read) - 1) <= len(pairs) <= MOST_LISTED and _is_plausible(trial, pairs, owners):
            yield Choice(f"The bids are {_listed(lookup, pairs)}", tuple(_changes(trial, pairs, owners)))


def _is_plausible(trial: Trial, pairs: Sequence[Pair], owners: Sequence[Bid | None]) -> bool:
    """It keeps each firm whose lines add up, brings in only firms, and has one tie at the most."""
    lookup = trial.lookup
    keeps_the_proven = all(it in owners for it in trial.bids if it.is_proven and is_firm(it.name))
    are_firms = all(bid in trial.bids or _is_a_firm(trial, it.name) for it, bid in zip(pairs, owners, strict=True))
    return keeps_the_proven and are_firms and len({lookup.figure(it.total) for it in pairs}) >= len(pairs) - 1


def _is_a_firm(trial: Trial, at: Spot) -> bool:
    """An item of work, such as "Roadway Excavation", may sound like one."""
    name = trial.lookup.text(at)
    items = {line.description or "" for offer in trial.offers for line in offer.lines}
    return holds_legal_form(name) or (is_firm(name) and could_be_name(name) and not any(name in it for it in items))


def _changes(trial: Trial, pairs: Sequence[Pair], owners: Sequence[Bid | None]) -> Iterator[Answer]:
    """A bidder that stays keeps its lines and whatever is said of it."""
    yield from (Answer("not_a_bidder", it.index) for it in trial.bids if it not in owners)
    added = len(trial.parties)
    for pair, bid in zip(pairs, owners, strict=True):
        if bid is None:
            yield from as_party(trial.lookup, added, pair)
            added += 1
            continue
        if bid not in trial.bids:
            yield Answer("bidder", bid.index)
        if bid.price != trial.lookup.figure(pair.total):
            yield Answer("total", bid.index, pair.total)


def _party_of(trial: Trial, pair: Pair) -> Bid | None:
    name = trial.lookup.text(pair.name)
    there = (it for it in trial.parties if any(overlaps(at, pair.name) for at in it.party.name))
    return next(there, None) or next((it for it in trial.parties if compare_names(name, it.name) == "same"), None)


def _listed(lookup: Lookup, pairs: Sequence[Pair]) -> str:
    return listed_bids([(lookup.text(it.name), lookup.figure(it.total)) for it in pairs])
