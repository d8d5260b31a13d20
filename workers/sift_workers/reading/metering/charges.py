"""Which of a bill's amounts are for this period's use, and what the rest are for."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import combinations
from typing import NamedTuple

from sift_core.domains.metering import Extra

MOST_EXTRAS = 10  # that are tried inside and outside a subtotal
LONGEST_SECTION = 15  # lines under one subtotal
CLOSE = Decimal("0.05")  # each line is rounded by itself
# The first that fits a line's words says what it is.
_KINDS = {
    "aside": r"\b(?:if (?:paid|received|you)|after (?:the )?due|due after|paid after|(?:will|may) (?:be|apply)|"
    r"average|avg|last year|year to date|ytd|on (?:file|hand)|held|you saved|compared?)\b",
    "late_fees": r"\blate\b|\bpenalt|\binterest (?:on|charge)|\bfinance charge",
    "deposit": r"\bdeposit\b",
    "arrears": r"\bpast[- ]due|\boverdue|\barrear|\bunpaid|\boutstanding|\b(?:brought|carried|balance) (?:forward|over)"
    r"|\bb/f\b|\bdebt\b|\bbalance (?:before|after)|\bremaining balance|^balance$|\bowed from",
    "previous": r"\b(?:previous|prior|last|opening)\b.*\b(?:balance|bill|statement|charges|amount)",
    "fees": r"\b(?:re|dis)?connect|\breturned|\bnsf\b|\bdishonou?r|\binstal|\b(?:payment|protection|budget) (?:plan|"
    r"arrangement|billing)|\bback[- ]?bill|\bcatch[- ]up|\btrue[- ]up|\b(?:billing|prior period) (?:adjust|correct)"
    r"|\bdonation|\brepair|\bone[- ](?:time|off)|\bmeter (?:test|replace)|\bcard\b|\bconvenience|\bcall[- ]?out"
    r"|\bunbilled|\b(?:prior|previous|earlier) (?:period|month)|^adjustment|\bprotection\b",
    "payment": r"\bpayments?\b(?! due)|\byou paid|\bamount paid|\bdirect debit",
    "current": r"\b(?:current|new) (?:\w+ )?charges|total (?:\w+ )?charges|charges this|total for this",
    "due": r"(?:amount|total|balance|payment) (?:now )?(?:due|owed|owing|payable)|total (?:amount|bill)|to pay\b|"
    r"please pay|you owe|(?:new|account) balance|^(?:your |this )?bill(?: total| amount)?$|^\W*(?:grand )?total\W*$",
    "credits": r"\bcredits?\b|\brebate|\brefund|\bdiscount|\bgoodwill",
    "subtotal": r"total\b",
    "use": r"kwh|therm|\bccf\b|\b(?:energy|electric\w*|gas|usage|supply|delivery|distribution|transmission|generation|"
    r"fuel|tier|peak|demand|customer|standing|fixed|basic|base|service charge|tax\w*|vat|gst|hst|rider|franchise)\b",
}
_PATTERNS = {kind: re.compile(pattern, re.IGNORECASE) for kind, pattern in _KINDS.items()}
_ENERGY = re.compile(r"(?i)kwh|therm|ccf|energy|electric|gas|usage|supply")
_TOTALS = ("aside", "current", "due", "subtotal")


class Line(NamedTuple):
    label: str
    amount: Decimal

    @property
    def kind(self) -> str:
        return kind_of(self.label) or ("credits" if self.amount < 0 else "other")


@dataclass
class Charges:
    cost: Decimal | None  # of this period's use
    extras: list[Extra] = field(default_factory=list)
    itemised: bool = False
    doubts: list[str] = field(default_factory=list)


def kind_of(label: str) -> str | None:
    return next((kind for kind, pattern in _PATTERNS.items() if pattern.search(label)), None)


def sort_charges(lines: Sequence[Line]) -> Charges:
    """The cost and the extras always add up to the total. What no line accounts for is an extra that says so."""
    lines = [it for it in lines if it.kind != "aside"]
    if lines and lines[-1].label.casefold() == "balance" and all(it.kind != "due" for it in lines):
        lines = [*lines[:-1], lines[-1]._replace(label="Balance due")]  # anywhere else, it is an old one
    current, due = ([*dict.fromkeys(it.amount for it in lines if it.kind == kind)] for kind in ("current", "due"))
    items = [it for it in dict.fromkeys(lines) if it.kind not in _TOTALS]
    used, extras = [it.amount for it in items if it.kind == "use"], list(extras_in(items))
    own = _whole(current)
    doubts = [f"It gives several totals; {due[-1]} was taken."] if due[1:] else []
    if not (due or own is not None):
        return Charges(sum(used, Decimal(0)), extras, True, ["It has no total."]) if used else Charges(None)
    total = due[-1] if due else _total_from(own or Decimal(0), extras, lines)
    netted = list(extras_in([it._replace(label="Previous balance") if it.kind == "arrears" else it for it in items]))
    if any(abs(total - _sum(netted) - cost) <= CLOSE for cost in filter(None, (sum(used), own))):
        extras = netted  # the sum shows that a payment is still to come off the balance brought forward
    rest = total - _sum(extras)
    if sum(used) > rest + CLOSE:
        used = _without_subtotals(used)
    if used and abs(rest - sum(used)) <= CLOSE:
        return Charges(rest, extras, True, doubts)
    has_energy = any(it.kind == "use" and _ENERGY.search(it.label) for it in items)
    if used and has_energy and (own is None or sum(used) <= own):
        return _with_remainder(Charges(sum(used, Decimal(0)), extras, True, doubts), total)
    if own is None or any(own - _sum(inside) == rest for inside in _subsets(extras)):
        return Charges(rest, extras, False, doubts)
    return _with_remainder(Charges(own, extras, False, doubts), total)


def extras_in(lines: Sequence[Line]) -> Iterator[Extra]:
    """A balance that is carried forward is what the last bill and its payments come to, so it is counted once."""
    carried = [*dict.fromkeys(it.amount for it in lines if it.kind == "arrears")]
    previous = [*dict.fromkeys(it.amount for it in lines if it.kind == "previous")]
    paid = sum(abs(it.amount) for it in lines if it.kind == "payment")
    if balance := sum(carried) if carried else sum(previous) - paid:
        yield Extra(kind="arrears" if balance > 0 else "credits", amount=balance)
    for line in {(it.kind, it.amount, it.kind == "other" and it.label): it for it in lines}.values():  # once each
        if line.amount and line.kind not in ("arrears", "previous", "payment", "use", *_TOTALS):
            is_credit = line.kind == "credits" or line.amount < 0 or _PATTERNS["credits"].search(line.label)
            kind, amount = ("credits", -abs(line.amount)) if is_credit else (line.kind, line.amount)
            yield Extra.model_validate({"kind": kind, "amount": amount, "label": line.label[:60]})


def _whole(subtotals: Sequence[Decimal]) -> Decimal | None:
    """Supply and delivery may each have their own, with or without one for both."""
    if not subtotals:
        return None
    return max(subtotals) if len(subtotals) == 1 or 2 * max(subtotals) == sum(subtotals) else sum(subtotals, Decimal(0))


def _total_from(own: Decimal, extras: Sequence[Extra], lines: Sequence[Line]) -> Decimal:
    """With no amount due, what is listed above the period's charges is in them, unless it is an old balance."""
    last = max(at for at, it in enumerate(lines) if it.kind == "current")
    above = {it.label[:60] for it in lines[:last]}
    return own + _sum([it for it in extras if it.label not in above])


def _without_subtotals(amounts: Sequence[Decimal]) -> list[Decimal]:
    """Less each that is the sum of those just above it, or just below it."""

    def sums_others(at: int) -> bool:
        sizes = range(2, LONGEST_SECTION)
        runs = (run for size in sizes for run in (amounts[max(0, at - size) : at], amounts[at + 1 : at + 1 + size]))
        return any(len(run) > 1 and sum(run) == amounts[at] for run in runs)

    return [amount for at, amount in enumerate(amounts) if not sums_others(at)]


def _with_remainder(charges: Charges, total: Decimal) -> Charges:
    charges.extras.append(Extra(kind="unaccounted", amount=total - (charges.cost or 0) - _sum(charges.extras)))
    return charges


def _subsets(extras: Sequence[Extra]) -> Iterator[Sequence[Extra]]:
    return (it for size in range(len(extras) + 1) for it in combinations(extras[:MOST_EXTRAS], size))


def _sum(extras: Sequence[Extra]) -> Decimal:
    return sum((it.amount for it in extras), Decimal(0))
