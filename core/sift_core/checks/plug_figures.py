"""The figures that could be carried for a scope item, in the order that they count."""

from collections.abc import Iterator
from dataclasses import dataclass

from sift_core.checks.findings import Findings
from sift_core.checks.scope import listed_items
from sift_core.checks.slices import Slice
from sift_core.common.people import by_whom
from sift_core.domains.offers.scope import COVERED
from sift_core.values.citations import Citation
from sift_core.values.types import Money

_ORDER = ("plug", "scope_extra", "common_allowance", "budget")


@dataclass(frozen=True)
class Figure:
    money: Money
    reason: str
    cell: str  # as `port:key`
    is_proposed: bool = False  # it may be another item's
    cite: Citation | None = None


def figures_for(view: Slice, key: str) -> Iterator[Figure]:
    first, second, *rest = _ORDER
    for port in (second, first, *rest) if is_priced_since_plug(view, key) else _ORDER:
        if money := view.money(port, key):
            cell = view.cell(port, key)
            is_proposed = not cell.is_firm and len(cell.readings) == 1  # a dispute is worked through on each side
            cite = next(iter(cell.claims[0].citations), None)
            yield Figure(money, _source_of(view, port, key), f"{port}:{key}", is_proposed, cite)


def is_priced_since_plug(view: Slice, key: str) -> bool:
    """Whether the bidder has priced the item in a document that came after a person plugged it."""
    plug, extra = view.cell("plug", key), view.cell("scope_extra", key)
    if not (plug.value and extra.value) or (seen := plug.claims[0].seen) is None:
        return False
    price = extra.claims[0]
    return price.id not in seen and any(it.source not in seen for it in price.citations)


def note_unused_plugs(view: Slice, found: Findings) -> None:
    """A plug stays on record, and counts again if its gap comes back."""
    items = listed_items(view)
    for key, plug in view.keyed("plug").items():
        if view.get("gap", key):
            continue
        if view.text("scope", key) in COVERED and (key in items or not items):
            covers = "now covers" if view.cell("scope", key).is_firm else "seems to cover"
            message = f'The plug of {plug} for "{items.get(key, key)}" is retired, as the bid {covers} that item.'
        else:
            message = f"A plug of {plug} is retired, as its item is not in the scope list."
        found.flag("plug_retired", message, "note", answer="plug", key=key)


def _source_of(view: Slice, port: str, key: str) -> str:
    claim = view.cell(port, key).claims[0]
    entered = by_whom(claim.author, claim.reason)
    match port:
        case "plug":
            return f"Entered by {entered}"
        case "common_allowance":
            return "The common allowance."
    whose = "The budget" if port == "budget" else "The bidder's price"
    return f"{whose}, entered by {entered}" if claim.origin == "person" else claim.reason or f"{whose}."
