"""What signing does not buy, and how long there is to sign."""

import re
from collections.abc import Iterator
from datetime import timedelta

from sift_api.exports.dossier import Dossier
from sift_api.exports.paper import letter_date
from sift_api.exports.steps import amount_of
from sift_core.common.words import in_passing, listed, plural, stopped
from sift_core.domains.offers.charges import is_a_charge
from sift_core.values.matching import words
from sift_core.values.types import Date
from sift_core.views.own_scope import OwnScope

MOST_NAMED = 6
_JOINED = re.compile(r" (?:and|or) ")


def particulars(dossier: Dossier) -> Iterator[tuple[str, str]]:
    if not (dossier.option and dossier.has_prices):
        return
    sheet = dossier.levelling
    gaps = [(it.label, cell) for it in sheet.rows if it.kind == "scope" and (cell := it.cells[dossier.option]).counts]
    if gaps:
        named = listed((f'"{label}" ({amount_of(cell)})' for label, cell in gaps), most=MOST_NAMED)
        it_is = plural(len(gaps), "It is", "They are")
        yield "Still to buy", f"{named}. {it_is} outside the contract price, to be bought from this bidder or another."
    if excluded := " ".join(_uncarried(dossier, {label for label, _ in gaps})):
        yield "Not in either price" if gaps else "Not in the price", excluded
    yield "Quote open until", _open_until(dossier)


def _uncarried(dossier: Dossier, carried: set[str]) -> Iterator[str]:
    """The winner's exclusions for which nothing is added."""
    own = [it for it in _exclusions(dossier) if it not in carried]
    rivals = [it.id for it in dossier.view.options if it.id != dossier.option]
    shared = dict.fromkeys(_parts(own) if rivals else (), "")  # each with its qualifier
    for rival in rivals:
        theirs = [set(words(it)) for it in _parts(_exclusions(dossier.for_option(rival)))] if shared else []
        for item in list(shared):
            ours = set(words(item))
            if any(it and it <= ours for it in theirs):
                continue
            if any(ours < it for it in theirs):  # such as "wood blocking" beside "blocking"
                shared[item] = " (at least in part)"
            else:
                del shared[item]
    if shared:
        named = listed((in_passing(item) + qualifier for item, qualifier in shared.items()), most=MOST_NAMED)
        yield stopped(f"Every bidder excludes {named}")
    if rest := [f'"{it}"' for it in own if not shared.keys() >= set(_parts([it]))]:
        yield stopped(f"This bidder {'also ' if shared else ''}excludes {listed(rest, most=MOST_NAMED)}")


def _exclusions(dossier: Dossier) -> list[str]:
    """Tax, bond and freight have rows of their own."""
    scope = OwnScope(dossier.levelling, dossier.disclosure, dossier.option or "", dossier.blobs)
    excluded = dict.fromkeys(it.item for it in scope.provisions() if it.part == "excluded")
    return [it for it in excluded if not is_a_charge(it)]


def _parts(exclusions: list[str]) -> list[str]:
    """Bidders group the same things differently, as in "bond or blocking"."""
    return [part for it in exclusions for part in _JOINED.split(it) if not is_a_charge(part)]


def _open_until(dossier: Dossier) -> str:
    option = dossier.case.find_subject(dossier.option)
    lapse = option.cell("offer_lapse")
    if isinstance(lapse.value, Date):
        day = letter_date(lapse.value.value - timedelta(days=1), dossier.case.currency)
        return day if lapse.is_firm else f"{day} (to be confirmed)"
    if period := option.cell("validity_days").value:
        return f"Not known. It is good for {period}, but Sift has no date to count from."
    return "Not known. Ask the bidder how long its price holds."
