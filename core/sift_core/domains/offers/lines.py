"""The priced lines of an offer, exactly as its document states them."""

from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from typing import Literal

from sift_core.values.citations import Place
from sift_core.values.currencies import IN_THOUSANDTHS
from sift_core.values.types import CENT

LineKind = Literal[
    "item",
    "allowance",  # part of the total, but a budget and not a firm price
    "markup",  # overhead, profit, bond or discount; part of the total
    "tax",  # part of the total
    "subtotal",  # the stated sum of its section, or with no section of every item above it; never added
    "alternate",  # outside the base total; `section` names the alternate, and a deduction is negative
]


@dataclass(frozen=True, slots=True)
class Line:
    """An item with neither a unit price nor an amount is a missing price, unless it is marked `included`."""

    key: str  # unique within an offer, and the same for the same item across the offers of one tabulation
    description: str
    kind: LineKind = "item"
    quantity: Decimal | None = None
    unit: str | None = None
    unit_price: Decimal | None = None
    amount: Decimal | None = None  # the stated extension
    percent: Decimal | None = None  # the stated rate of a markup or tax
    section: str | None = None
    included: bool = False  # "included" or "no charge" stands where the price would
    slack: Decimal | None = None  # how far an agency's rounded printing can put quantity × price from the amount
    place: Place = Place()  # of the amount, else of the unit price, else of the description


def to_cents(amount: Decimal) -> Decimal:
    return amount.quantize(CENT, ROUND_HALF_UP)


def as_payable(amount: Decimal, currency: str | None) -> Decimal:
    """In cents, unless it is a whole number of the thousandths that a dinar or a rial has."""
    is_exact = currency in IN_THOUSANDTHS and amount == round(amount, 3) != to_cents(amount)
    return amount if is_exact else to_cents(amount)
