"""Turning what someone typed or sent into an attribute's value, or refusing it."""

import re
from datetime import date
from decimal import Decimal

from pydantic import ValidationError

from sift_core.common.errors import Invalid
from sift_core.common.invalid_input import in_sentences
from sift_core.values.attributes import Attribute
from sift_core.values.currencies import IN_THOUSANDTHS
from sift_core.values.types import Boolean, Date, Items, Money, Number, Range, Text, Value
from sift_core.values.units import convert

_FIGURE = re.compile(
    r"(?P<minus>-)?(?P<before>[$€£]|[A-Z]{3})? ?(?P<digits>-?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?|-?\.\d+)"
    r" ?(?P<after>[^\d\s.,+-].{0,40})?"
)
_SIGNS = {"€": "EUR", "£": "GBP"}
_DOLLARS = {"USD", "CAD", "AUD", "NZD", "SGD", "HKD", "MXN"}
_TRUTH = {"yes": True, "y": True, "true": True, "no": False, "n": False, "false": False}
_EXPECTED = {
    "money": "an amount such as 1250.00 or EUR 1250.00",
    "number": "a number such as 12.5",
    "duration": "a length of time such as 6 weeks",
    "range": "a range such as 10 to 14",
    "boolean": "yes or no",
    "date": "a date such as 2026-03-31",
    "text": "some text",
    "list": "a list of texts",
    "table": "rows from a document, and cannot be typed in",
}


def parse_value(attribute: Attribute, raw: object, currency: str) -> Value:
    """`currency` is the case's, for an amount that names none."""
    try:
        return _parse(attribute, raw, currency)
    except ValidationError as error:
        raise Invalid(f"{attribute.label}: {in_sentences(error)}") from error
    except (ValueError, KeyError) as error:
        expected = _EXPECTED.get(attribute.type) or "one of " + ", ".join(attribute.allowed)
        raise Invalid(f'{attribute.label} takes {expected}; "{str(raw)[:60]}" is not that.') from error


def choices_in(text: str) -> list[str]:
    """From worst to best, as typed on one line: `a, b, c` or `a < b < c`, or best first as `c > b > a`."""
    mark = next((it for it in ",<>" if it in text), ",")
    choices = [choice.strip() for choice in text.split(mark) if choice.strip()]
    return choices[::-1] if mark == ">" else choices


def require_whole_cents(money: Money, typed: object) -> None:
    """More decimals than the currency has are a slip of the keyboard, or a point that was meant as a comma."""
    places = 3 if money.currency in IN_THOUSANDTHS else 2
    if money.amount != round(money.amount, places):
        raise Invalid(f'"{str(typed)[:60]}" has more decimal places than an amount in {money.currency} can.')


def conform(attribute: Attribute, value: Value) -> Value:
    """The value in the attribute's own type and unit. Anything that would need a guess is refused."""
    if isinstance(value, Number) and attribute.type in ("number", "duration"):
        amount = _in_unit(value.amount, value.unit, attribute)
        return Number(type=attribute.type, amount=amount, unit=attribute.unit or value.unit)
    if isinstance(value, Range) and attribute.type == "range":
        low, high = (_in_unit(end, value.unit, attribute) for end in (value.low, value.high))
        return Range(low=low, high=high, unit=attribute.unit or value.unit)
    if isinstance(value, Text) and attribute.type == "enum":
        return parse_value(attribute, value.value, "")
    if value.type != attribute.type:
        raise Invalid(f"{attribute.label} takes a value of type {attribute.type}, not {value.type}.")
    return value


def _in_unit(amount: Decimal, unit: str | None, attribute: Attribute) -> Decimal:
    return convert(amount, unit, attribute.unit) if unit and attribute.unit else amount


def _parse(attribute: Attribute, raw: object, currency: str) -> Value:
    if attribute.type == "list":
        if isinstance(raw, str) and raw.strip().casefold() == "none":  # as an empty list is shown
            return Items(value=())
        items = raw if isinstance(raw, list | tuple) else _text(raw).split(";")
        return Items(value=tuple(_text(item) for item in items if str(item).strip()))
    if attribute.type == "range":
        ends = raw if isinstance(raw, list | tuple) else re.split(r"\s+to\s+|\s*–\s*|(?<=\d)\s*-\s*", _text(raw))
        (low, low_unit), (high, unit) = (_figure(_text(end)) for end in ends)
        if low_unit not in (None, unit):
            raise ValueError
        return conform(attribute, Range(low=low, high=high, unit=unit))
    text = _text(raw)
    match attribute.type:
        case "money":
            amount, sign = _figure(text)
            if sign == "$" and currency not in _DOLLARS:
                raise Invalid(f"The case is in {currency}: say which dollar you mean, as in USD {amount}.")
            return Money(amount=amount, currency=currency if sign in (None, "$") else _SIGNS.get(sign, sign))
        case "number" | "duration":
            amount, unit = _figure(text)
            return conform(attribute, Number(amount=amount, unit=unit))
        case "boolean":
            return Boolean(value=_TRUTH[text.casefold()])
        case "date":
            return Date(value=date.fromisoformat(text))
        case "enum":
            return Text(type="enum", value={_loose(choice): choice for choice in attribute.allowed}[_loose(text)])
        case "text":
            return Text(value=text)
    raise ValueError


def _text(raw: object) -> str:
    text = str(raw).strip()
    if raw is None or isinstance(raw, dict | list) or not text or "\x00" in text:
        raise ValueError
    return text


def _figure(text: str) -> tuple[Decimal, str | None]:
    found = _FIGURE.fullmatch(text)
    if not found or (found["before"] and found["after"]) or (found["minus"] and "-" in found["digits"]):
        raise ValueError
    return Decimal((found["minus"] or "") + found["digits"].replace(",", "")), found["before"] or found["after"]


def _loose(choice: str) -> str:
    return " ".join(choice.casefold().replace("_", " ").split())
