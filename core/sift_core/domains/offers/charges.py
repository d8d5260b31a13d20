"""The charges that stand on every levelling sheet, whatever the trade."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal

from sift_core.values.matching import words

ChargeStance = Literal["included", "extra", "exempt", "unclear"]

BOTH_ADDENDA, ALL_ADDENDA = "both", "all"  # acknowledged without their numbers
TAX, BOND, FREIGHT, ADDENDA, ESCALATION, ALLOWANCES = "tax", "bond", "freight", "addenda", "escalation", "allowances"
PRICED = (TAX, BOND, FREIGHT)  # an offer may add these to its price
LABELS = {
    TAX: "Tax",
    BOND: "Bond",
    FREIGHT: "Freight",
    ADDENDA: "Addenda",
    ESCALATION: "Validity and escalation",
    ALLOWANCES: "Allowances",
}

# For each charge: the words that name it, and those that may stand beside them without naming other work.
_VOCABULARY = {
    TAX: (
        "tax taxes vat gst hst pst qst cgst sgst igst",
        "sales use state local county city federal excise gross receipts materials material estimated",
    ),
    BOND: ("bond bonds", "performance payment p surety premium premiums labor labour material contract"),
    FREIGHT: (
        "freight shipping delivery carriage postage",
        "handling site jobsite job inbound standard ground estimated materials material",
    ),
}
_FILLER = "add all any applicable at charge charges cost costs fee fees for if of on rate required the to"
_PARTS = re.compile(r"[,;/&+]|\band\b", re.IGNORECASE)


def is_levelled(key: str, switch: bool | None, stances: Iterable[str | None]) -> bool:
    """Unless a person says otherwise, a bond counts only once some offer includes it."""
    return (key != BOND or "included" in stances) if switch is None else switch


@lru_cache(maxsize=4096)  # every scope item is asked about for every bid, at each change
def charges_in(description: str) -> frozenset[str]:
    """The charges that a line or a scope item lists. "Bond beams" and "Freight elevator" list none."""
    return frozenset(key for part in _PARTS.split(description) for key in PRICED if _is_only(part, key))


def is_a_charge(description: str) -> bool:
    """Whether it lists a charge, and no work besides."""
    found = charges_in(description)
    return bool(found) and not _words(description).difference(*map(_allowed, found), ["and"])


def _is_only(text: str, key: str) -> bool:
    own = _words(text)
    return bool(own.intersection(_VOCABULARY[key][0].split())) and own <= _allowed(key)


def _allowed(key: str) -> set[str]:
    return set(" ".join([*_VOCABULARY[key], _FILLER]).split())


def _words(text: str) -> set[str]:
    return {word for word in words(text) if not word.isdigit()}
