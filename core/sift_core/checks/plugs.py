"""What to carry for each gap, and where that figure comes from."""

from collections.abc import Iterator
from decimal import Decimal
from statistics import median

from sift_core.checks.base import NoParams, check
from sift_core.checks.exchange import at_stated_rate
from sift_core.checks.findings import Findings
from sift_core.checks.plug_figures import Figure, figures_for, is_priced_since_plug
from sift_core.checks.scope import Wording, listed_items
from sift_core.checks.slices import Slice
from sift_core.domains.offers.budgets import budgets_of
from sift_core.domains.offers.lines import Line, to_cents
from sift_core.domains.offers.scope import scope_items
from sift_core.values.types import Items, Money

_LEAVES = {"excluded": '{bidder} excludes "{item}"', "by_others": '{bidder} leaves "{item}" to others'}
_NOT_FOUND = 'No price for "{item}" was found in the bid from {bidder}'
_FAR = 2  # times as much, or as little


@check(Wording)
def budgets(view: Slice, params: Wording, found: Findings) -> None:
    for key, it in _estimated(view, params).items():
        found.set("budget", it.money, it.reason, key=key, cite=it.cite, proposed=it.is_proposed, using=[it.cell])


@check(NoParams)
def plug_suggestions(view: Slice, params: NoParams, found: Findings) -> None:
    """The median of what the other offers charge. It counts for nothing until a person enters it as a plug."""
    for member in view.members:
        for key in member.keyed("gap"):
            prices = [it for other in view.members if other is not member for it in _price_of(other, key)]
            sure = [amount for amount, is_firm in prices if is_firm]
            if amounts := sure or [amount for amount, _ in prices]:
                typical = Money(amount=to_cents(median(amounts)), currency=view.currency)
                reason = f"The median of {len(amounts)} other prices." if amounts[1:] else "The only other price."
                found.about(member).set("suggested_plug", typical, reason, key=key, proposed=not sure, using=())


@check(Wording)
def plugs(view: Slice, params: Wording, found: Findings) -> None:
    estimated = _estimated(view, params)  # for a pack that has no cells for the budget
    for key, item in view.keyed("gap").items():
        plug = next(figures_for(view, key), estimated.get(key))
        if plug is None:
            _ask(key, str(item), found)
            continue
        using = [plug.cell, f"gap:{key}"]
        found.set("carried", plug.money, plug.reason, key=key, cite=plug.cite, proposed=plug.is_proposed, using=using)
        if is_priced_since_plug(view, key) and not plug.is_proposed:
            since = f"{view.name} has since priced it at {plug.money}"
            message = f'The plug of {view.money("plug", key)} for "{item}" is retired, as {since}.'
            found.flag("plug_retired", message, "note", answer="plug", key=key)
        if not plug.is_proposed and (oddity := _oddity(view, key, plug.money)):
            message = f'The plug of {plug.money} for "{item}" on the bid from {view.name} {oddity}.'
            found.flag("odd_plug", message, answer="plug", key=key)


def _price_of(offer: Slice, key: str) -> Iterator[tuple[Decimal, bool]]:
    """What an offer charges for the item, in its total or as an extra, and whether that is firm."""
    port = "scope_price" if offer.get("scope_price", key) else "scope_extra"
    if stated := offer.money(port, key):
        price = at_stated_rate(offer, stated)
        if price.currency == offer.currency and price.amount > 0:
            yield price.amount, offer.cell(port, key).is_firm


def _estimated(view: Slice, params: Wording) -> dict[str, Figure]:
    lines, total = view.rows("estimate_lines", Line), view.money("estimate_total")
    earlier = [scope_items(it.value.value) for it in view.cell("scope_list").overruled if isinstance(it.value, Items)]
    matched = budgets_of(listed_items(view), lines, params.synonyms, earlier) if lines else {}
    return {
        key: Figure(
            Money(amount=to_cents(it.amount), currency=total.currency if total else view.currency),
            f'The budget for "{it.evidence[0].text}".',
            "estimate_lines",
            not it.sure,
            view.cite("estimate_lines", it.evidence[0].place, it.evidence[0].text),
        )
        for key, it in matched.items()
        if it.amount
    }


def _oddity(view: Slice, key: str, plug: Money) -> str | None:
    """What the other offers charge is better evidence than the budget, so a plug that is near it passes."""
    others = view.money("suggested_plug", key) if view.cell("suggested_plug", key).is_firm else None
    usual, plug = others or view.money("budget", key), at_stated_rate(view, plug)
    against = f"{'what the others price' if others else 'the budget'}, {usual}"
    if plug.amount < 0:
        return f"is negative, against {against}" if usual else "is negative"
    if usual is None or usual.amount <= 0 or (usual := at_stated_rate(view, usual)).currency != plug.currency:
        return None
    if plug.amount * _FAR < usual.amount:
        return f"is less than half of {against}"
    return f"is more than twice {against}" if plug.amount > usual.amount * _FAR else None


def _ask(key: str, item: str, found: Findings) -> None:
    """The question may be sent to the offer's author, so the rivals' figure goes in a note of its own."""
    view = found.view
    leaves = _LEAVES.get(view.text("scope", key) or "", _NOT_FOUND).format(bidder=view.name, item=item)
    found.flag("gap", f"{leaves}. What should be carried for it?", "blocker", answer="plug", key=key)
    if suggested := view.money("suggested_plug", key):
        message = f'The others suggest a plug of {suggested} for "{item}". {view.cell("suggested_plug", key).reason}'
        found.flag("suggested_plug", message, "note", answer="plug", key=key)
