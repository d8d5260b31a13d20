"""Which way a column is better, from its heading and its words. Only a plain heading settles that."""

import re
from collections.abc import Set
from typing import NamedTuple

from sift_core.pack.criteria import Better
from sift_core.values.attributes import Attribute
from sift_workers.reading.sheets.notation import SIGN

# Each runs from worst to best, whatever it measures.
_VERDICTS = (
    ("terrible", "very poor", "bad", "poor", "fair", "ok", "average", "good", "very good", "great", "excellent"),
    ("very hard", "hard", "moderate", "easy", "very easy"),
    ("bronze", "silver", "gold", "platinum"),
)
# Each runs from least to most.
_AMOUNTS = (
    ("none", "very low", "low", "medium", "moderate", "high", "very high"),
    ("no", "partial", "yes"),
    ("none", "limited", "partial", "full"),
)
_GRADE = re.compile(r"([a-g])\1{0,2}(\+{0,3}|-)")
STATED = re.compile(r"(?i)\b(?:(low(?:er)?|less|min)|(high(?:er)?|more|max))(?: is)? better\b|(↓)|(↑)")
RATING = re.compile(r"\b(?:ratings?|rated|grades?|tier|level|class|band|quality|condition|score|rank)\b")
_LESS = re.compile(
    r"prices?|costs?|fees?|rent|premiums?|tuition|msrp|deposit|deductible|excess|copay|tax(?:es)?|apr|weight|distance|"
    r"commute|latency|delays?|lead time|delivery|wait(?:ing)?|setup|response time|risk|noise|errors?|defects?|"
    r"downtime|emissions?|co2|effort|complexity|crime|consumption|stops|complaints?|claims denied|denials?|failures?|"
    r"accidents?|incidents?|recalls?|outages?|penalty|penalties|out of pocket"
)
_MORE = re.compile(
    r"salary|bonus|income|revenue|profit|savings?|discount|resale|rebate|cashback|rating|stars|cover(?:age)?|"
    r"liability limit|warranty|battery(?: life)?|storage|memory|ram|capacity|payload|speed|uptime|seats|bedrooms|"
    r"quality|reliability|safety|satisfaction|efficiency|mpg"
)
# Things that it is better to have than not.
_AMENITIES = re.compile(
    r"(?:.+ )?(?:included|available)|garden|balcony|garage|parking|lift|elevator|pool|dishwasher|air conditioning|"
    r"wi ?fi|bluetooth|gps|touch ?screen|waterproof|sso|free \w+"
)
# Words that say how a thing is measured, and leave its sense alone.
_NEUTRAL = re.compile(
    r"\b(?:annual|monthly|weekly|daily|yearly|total|average|avg|overall|customer|user|purchase|unit|list|dwelling|"
    r"amount|level|time|score|no of|number of|percent|usd|eur|gbp|per .+|a (?:month|year)|in \w+s)\b"
)
_RANKS = re.compile(r"\b(?:age|mileage|rank|interest|(?:time|minutes|hours|days|weeks) (?:to|until))\b")


class Direction(NamedTuple):
    better: Better
    is_plain: bool


def order_of(texts: Set[str]) -> tuple[str, ...]:
    """The words in order, if they are of a known scale. One that is alone needs the rest, to have a place."""
    folded = {" ".join(text.casefold().split()) for text in texts}
    if scale := next((it for it in (*_VERDICTS, *_AMOUNTS) if folded <= set(it)), None):
        return tuple(step for step in scale if step in folded or len(folded) == 1)
    return ()


def grades_in_order(texts: Set[str]) -> tuple[str, ...]:
    """From worst to best, as B, A-, A, A+, A++, AA and AAA."""

    def merit(grade: str) -> tuple[int, int, int]:
        letters = grade.rstrip("+-")
        return -ord(letters[0]), len(letters), grade.count("+") - grade.count("-")

    grades = {text.upper() for text in texts}
    return tuple(sorted(grades, key=merit)) if all(_GRADE.fullmatch(it.lower()) for it in grades) else ()


def direction_of(attribute: Attribute, words: str) -> Direction:
    """A heading is plain if a known word is all of it, or if it names a cost or a cover in money."""
    less, more = (re.search(rf"\b(?:{it.pattern})\b", words) for it in (_LESS, _MORE))
    steps = set(attribute.order)
    if steps and any(steps <= set(scale) for scale in _VERDICTS):
        return Direction("higher", True)
    if steps and grades_in_order(steps):
        return Direction("higher", bool(RATING.search(words)) and not less)
    core = " ".join(_NEUTRAL.sub(" ", words).split())
    is_money = attribute.type == "money" or bool(SIGN.fullmatch(attribute.unit or ""))
    if _MORE.fullmatch(core) and attribute.type != "date":
        return Direction("higher", not is_money or core not in ("storage", "warranty"))
    if _LESS.fullmatch(core):
        return Direction("lower", attribute.type != "boolean")
    if is_money and re.search(r"\b(?:prices?|costs?|fees?|premium)$", core) and not more:
        return Direction("lower", True)
    if attribute.type == "boolean" and _AMENITIES.fullmatch(core):
        return Direction("higher", True)
    if less or more:
        return Direction(
            "lower" if less and not (more and more.start() > less.start() and is_money) else "higher", False
        )
    is_lower = (is_money and "limit" not in words) or attribute.type == "date" or _RANKS.search(words)
    return Direction("lower" if is_lower else "higher", False)
