"""One figure, as people and spreadsheets write it. Every number that Sift reads or is told comes through here."""

import re
from decimal import Decimal
from enum import Enum

from sift_core.values.currencies import CURRENCY_MARK


class NumberStyle(Enum):
    """The decimal separator. The text of a typed cell is always POINT."""

    POINT = "."
    COMMA = ","


FOOTNOTE_MARKS = "*†‡^⁰¹²³⁴⁵⁶⁷⁸⁹ᵃᵇᶜᵈᵉᶠᵍʰ⁽⁾˒"
LONGEST_FIGURE = 48
SCALE_WORDS = {"thousand": 10**3, "million": 10**6, "billion": 10**9}
SCALE_WORDS |= dict.fromkeys(("lakh", "lakhs", "lac", "lacs"), 10**5) | dict.fromkeys(("crore", "crores"), 10**7)
#: Without a currency, "5 m" is a length.
SCALE_LETTERS = {"k": 10**3, "m": 10**6, "mm": 10**6, "mn": 10**6, "mil": 10**6, "bn": 10**9}
YEN = re.compile(r"[¥￥]|(?<![A-Za-z])JPY(?![A-Za-z])")
#: A minus before a sum in yen. Elsewhere one may mark a rise or a revision.
TRIANGLES = "▲△"

_DASHED = re.compile(r"[^0-9]*[0-9][0-9,]* ?-")
_MOST_DIGITS = 18  # before the separator: anything longer is an identifier
_PLAIN = re.compile(rf"-?[0-9]{{1,{_MOST_DIGITS}}}(?:\.[0-9]+)?")
_EXPONENT = re.compile(r"-?[0-9](?:\.[0-9]+)?[eE][-+]?0?[0-9]")
_PARTS = re.compile(r"([^0-9]*?)([.,]?[0-9](?:[0-9.,' ]*[0-9])?)([^0-9]*)")
_SCALE = re.compile(
    rf"(?<=[0-9])(?: ?(?P<word>{'|'.join(SCALE_WORDS)})|(?P<letter>{'|'.join(SCALE_LETTERS)}))\b", re.IGNORECASE
)
_TIDY = str.maketrans(dict.fromkeys("−–—‒‑‐", "-") | dict.fromkeys("\u00a0\u202f\u2009\u2007", " ") | {"’": "'"})
_NEGATIVE = {("", ""): False, ("+", ""): False, ("-", ""): True, ("", "-"): True, ("(", ")"): True, ("", "CR"): True}
_NEGATIVE |= {("<", ">"): True, ("(-", ")"): True, ("-(", ")"): True, ("(-)", ""): True}
_SIGNED = "\0"  # stands where a currency was


def _digits(point: str, group: str) -> re.Pattern[str]:
    thousands = rf"[1-9][0-9]{{0,2}}(?P<mark>[{group}' ])[0-9]{{3}}(?:(?P=mark)[0-9]{{3}}){{0,4}}"
    lakhs = r"|[1-9][0-9]{0,2}(?:,[0-9]{2}){1,5},[0-9]{3}" if group == "," else ""
    return re.compile(rf"(?P<whole>[0-9]{{0,{_MOST_DIGITS}}}|{thousands}{lakhs})(?:[{point}](?P<part>[0-9]+))?")


_DIGITS = {NumberStyle.POINT: _digits(".", ","), NumberStyle.COMMA: _digits(",", ".")}
_UNGROUP = str.maketrans("", "", ".,' ")


def parse_figure(text: str, style: NumberStyle = NumberStyle.POINT) -> Decimal | None:
    """The value of a text that is one figure and nothing else. "$ -" is zero; a bare dash is no figure."""
    if len(text) > LONGEST_FIGURE or _SIGNED in text:
        return None
    if style is NumberStyle.POINT and (_PLAIN.fullmatch(text) or _is_exponent(text)):
        return Decimal(text) or abs(Decimal(text))
    text = _with_plain_sign(text) if YEN.search(text) else text
    text, signs = CURRENCY_MARK.subn(_SIGNED, text.translate(_TIDY).strip().strip(FOOTNOTE_MARKS + " "), count=3)
    text, scale = _without_scale(text, has_currency=signs > 0)
    parts = _PARTS.fullmatch(text)
    if parts is None:
        return Decimal(0) if signs and _bare(text) in ("-", "--") else None
    before, body, after = parts.groups()
    after = after.removeprefix(style.value + "--").removeprefix(style.value + "-")  # "1.200,-" has no cents
    negative = _NEGATIVE.get((_bare(before), _bare(after)))
    digits = _DIGITS[style].fullmatch(body)
    if negative is None or digits is None or (_bare(after) == "CR" and _is_in_crores(after)):
        return None
    value = Decimal(f"{digits['whole'].translate(_UNGROUP) or 0}.{digits['part'] or ''}")
    if scale > 1:
        value = (value * scale).normalize() + 0
    return value.copy_negate() if negative and value else value


def is_dashed_yen(text: str) -> bool:
    """As "¥579,480-" is, whose dash stops anyone from adding a digit. In a ledger the same dash is a minus."""
    return bool(_DASHED.fullmatch(text.translate(_TIDY).strip()) and YEN.search(text))


def with_minus_for_triangle(text: str) -> str:
    return re.sub(rf"^([^0-9]*)[{TRIANGLES}]", r"\1-", text)


def _with_plain_sign(yen: str) -> str:
    return with_minus_for_triangle(yen.strip()[:-1] if is_dashed_yen(yen) else yen)


def _is_exponent(text: str) -> bool:
    """As a program writes one: "1E5" alone may be an item's code."""
    return bool(_EXPONENT.fullmatch(text)) and not text[1:].replace("E", "").replace("e", "").isdecimal()


def _is_in_crores(after: str) -> bool:
    """ "Rs 2.5 Cr" is crores to some and a credit to others, so it is neither."""
    return after.strip() == "Cr"


def _without_scale(text: str, has_currency: bool) -> tuple[str, int]:
    found = _SCALE.search(text)
    if found is None or (found["letter"] and not has_currency):
        return text, 1
    scale = (SCALE_WORDS | SCALE_LETTERS).get(found[0].strip().lower())
    return (text[: found.start()] + text[found.end() :], scale) if scale else (text, 1)


def _bare(affix: str) -> str:
    return affix.replace(_SIGNED, "").replace(" ", "").upper()
