"""Putting offers on one footing: the same alternates, currency, allowances and scope."""

import sys
from collections.abc import Iterator, Sequence
from decimal import Decimal

from sift_core.aliases import forward
from sift_core.checks.arithmetic import alternate_key, alternate_name
from sift_core.checks.base import NoParams, check
from sift_core.checks.charges import charge_on
from sift_core.checks.exchange import at_stated_rate, stated_rate
from sift_core.checks.findings import Findings
from sift_core.checks.plug_figures import note_unused_plugs
from sift_core.checks.slices import Slice
from sift_core.common.words import listed
from sift_core.domains.offers.charges import ALLOWANCES, LABELS
from sift_core.values.types import Money, Number

forward(sys.modules[__name__])  # `plugs` and `plug_suggestions` were released here

_Change = tuple[str, Money | None]  # why it is added, and how much if that is known


@check(NoParams)
def evaluated_totals(view: Slice, params: NoParams, found: Findings) -> None:
    """Each corrected total with the alternates that the case takes, in the case's currency."""
    for member in view.members:
        about = found.about(member)
        total, reason = _evaluate(member, member.money("corrected_total"), about, blocks=False)
        _question_typed_total(about)
        using = _evaluated_from(member)
        if total and (charges := _charges(total, about)):
            _add_up("evaluated_total", total, charges, about, [*using, "charge_due"])
        else:
            about.set("evaluated_total", total, reason, using=using)


@check(NoParams)
def levelled_total(view: Slice, params: NoParams, found: Findings) -> None:
    # A line left blank is a gap like any other here, so the priced lines are enough to start from.
    base, reason = _evaluate(view, view.money("corrected_total") or view.money("priced_total"), found, blocks=True)
    found.set("evaluated_total", base, reason, using=_evaluated_from(view))
    note_unused_plugs(view, found)
    if base is None:
        found.unknown("levelled_total", reason)
        return
    carried = [(f"for {item}", view.money("carried", key)) for key, item in view.keyed("gap").items()]
    entered = [(f"for {key}", value) for key, value in view.keyed("adjustment").items() if isinstance(value, Money)]
    changes = [*carried, *_charges(base, found), *_allowance_swaps(view, found), *entered]
    using = [*_evaluated_from(view), "scope", "gap", "carried", "charge_due", "common_allowance", "adjustment"]
    _add_up("levelled_total", base, changes, found, using)


def _question_typed_total(found: Findings) -> None:
    """Between sealed bids the rules of precedence bind, so a total that sets them aside needs a second word."""
    view = found.view
    by_rules, typed = view.money("total_by_rules"), view.money("corrected_total")
    is_computed = all(it.origin == "computed" for it in view.cell("corrected_total").claims)
    if by_rules and typed and by_rules != typed and is_computed:  # they are equal on the offer's side of a dispute
        question = (
            f"The total from {view.name} was corrected to {typed}, but its lines or words give {by_rules}, and they "
            "govern a sealed bid. Correct the line that was misread, give the total that counts, or go ahead."
        )
        found.flag("total_corrected", question, "blocker", answer="corrected_total")


def _evaluate(view: Slice, base: Money | None, found: Findings, *, blocks: bool) -> tuple[Money | None, str]:
    if base is None:
        return None, view.cell("corrected_total").reason or "It has no corrected total."
    amount, reason = base.amount, "The corrected total"
    for key, name in _alternates(view).items():
        price = view.money("alternate", key)
        if price is None or price.currency != base.currency:
            question = f"{view.name} gives no price in {base.currency} for alternate {name}."
            found.flag("incomplete", question, "blocker" if blocks else "warning", answer="alternate", key=key)
            return None, question
        amount, reason = amount + price.amount, f"{reason}, with {_named(view, key)} at {price}"
    total = Money(amount=amount, currency=base.currency)
    if rate := stated_rate(view, base.currency):
        reason += f", at {rate:f} {view.currency} to the {base.currency}"
    elif base.currency != view.currency:
        message = f"It is priced in {base.currency}, and no rate to {view.currency} has been stated."
        if view.number("exchange_rate", view.currency):
            message += f" A rate for {view.currency} does nothing, as that is the case's own currency."
        found.flag("currency", message, answer="exchange_rate", key=base.currency)
    return at_stated_rate(view, total), f"{reason}."


def price_of_alternates(view: Slice) -> Decimal:
    """What those that are taken add to an offer's total, at the stated rate."""
    prices = (view.money("alternate", key) for key in _alternates(view))
    return sum((at_stated_rate(view, it).amount for it in prices if it), Decimal(0))


def _alternates(view: Slice) -> dict[str, str]:
    return {alternate_key(name): name for name in view.items("alternates") or view.items("funded") or ()}


def _named(view: Slice, key: str) -> str:
    wording = next((it.reason for it in view.cell("alternate", key).claims if it.origin == "computed"), None)
    return alternate_name(key, wording or "")


def _evaluated_from(view: Slice) -> list[str]:
    taken = [f"alternate:{key}" for key in _alternates(view)]
    return ["corrected_total", "priced_total", "alternates", "funded", "exchange_rate", *taken]


def _charges(own_price: Money, found: Findings) -> list[_Change]:
    """A rate is taken on the bidder's own price. A plug is the buyer's figure, and bears none."""
    view, charges = found.view, []
    for key in (key for key in LABELS if view.cell("charge_due", key).claims):
        due = view.get("charge_due", key)
        money = charge_on(own_price, due) if isinstance(due, Number) else None
        charges.append((f"for {key}", money))
        if money and isinstance(due, Number):
            reason = f"{due} of {own_price}." if due.unit == "%" and due.amount else view.cell("charge_due", key).reason
            found.set("charged", money, reason, key=key, using=[f"charge_due:{key}", *_evaluated_from(view)])
        if isinstance(ceiling := view.get("charge_ceiling", key), Number) and (most := charge_on(own_price, ceiling)):
            found.set("could_rise", at_stated_rate(view, most), key=f"charge.{key}", using=[f"charge_due:{key}"])
    return charges


def _allowance_swaps(view: Slice, found: Findings) -> Iterator[tuple[str, Money]]:
    if view.truth("level_charge", ALLOWANCES) is False:
        return
    for key, common in view.keyed("common_allowance").items():
        if view.text("scope", key) != "allowance" or not isinstance(common, Money):
            continue
        own = view.money("scope_price", key)
        if own is None:
            message = f"How much of the total from {view.name} is its allowance for {key}?"
            found.flag("allowance", message, "blocker", answer="scope_price", key=key)
            continue
        common, own = at_stated_rate(view, common), at_stated_rate(view, own)
        if common.currency == own.currency:
            swap = Money(amount=common.amount - own.amount, currency=common.currency)
            using = [f"common_allowance:{key}", f"scope_price:{key}"]
            found.set("allowance_swap", swap, f"The common {common} in place of its {own}.", key=key, using=using)
            yield f"to bring its allowance for {key} to {common}", swap
        else:
            yield f"as the common allowance for {key}", common  # refused when it is added, for want of a rate


def _add_up(port: str, base: Money, steps: Sequence[_Change], found: Findings, using: list[str]) -> None:
    view = found.view
    if missing := [why.removeprefix("for ") for why, money in steps if money is None]:
        found.unknown(port, f"Nothing is carried yet for: {'; '.join(missing)}.")
        return
    changes = [(why, at_stated_rate(view, money)) for why, money in steps if money]
    currencies = {base.currency, *(money.currency for _, money in changes)}
    if len(currencies) > 1:
        for currency in sorted(currencies - {view.currency}):
            question = f"What is one {currency} worth in {view.currency}? Levelling {view.name} needs both."
            found.flag("currency", question, "blocker", answer="exchange_rate", key=currency)
        found.unknown(port, f"Its amounts are in {listed(sorted(currencies))}, with no stated rate.")
        return
    total = Money(amount=sum((money.amount for _, money in changes), base.amount), currency=base.currency)
    added = [f"plus {money} {why}" for why, money in changes if money.amount]
    found.set(port, total, "; ".join([str(base), *added]) + "." if added else "It needs no adjustment.", using=using)
