"""The targets and dates that an agreement states in sentences. One that is not understood is kept, as a question."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from sift_core.domains.proofs import COMPARISONS
from sift_core.values.types import Number
from sift_workers.documents.document import Cell
from sift_workers.documents.passages import Passage
from sift_workers.reading.sheets.notation import Notation
from sift_workers.reading.sheets.targets import Target, read_target
from sift_workers.text.amounts_in_words import with_digits
from sift_workers.text.dates import find_dates
from sift_workers.text.lexicon import mentions, phrases

_MOST_UNIT_WORDS = 2
_FIGURE = r"[$£€]?\d(?:[\d,.]*\d)?(?:\s?%|\s?per ?cent\b|\+|k\b|m\b|\s(?:thousand|million)\b)?"
_AMOUNT = re.compile(rf"(?i)(?<![\w$£€.,/-])(?:between {_FIGURE} and {_FIGURE}|{_FIGURE}(?:(?: to |[-–]){_FIGURE})?)")
_YEAR = re.compile(
    r"(?:\b(?i:in|for|of|during|by|before|fy|year|the)|(?<=[a-z] )[A-Z][a-z]+) "  # or a month, or the name of an act
    r"(?P<year>(?:19|20)\d\d(?:[-–/]\d\d(?:\d\d)?)?)\b(?![,.]?\d)(?= (?P<next>[a-z]+)|)"
)
_NTH_YEAR = re.compile(r"(?i)\b(?:year|quarter) \d(?=:|[,.]?$|[,.] )")
_MARKER = re.compile(r"(?:\(?\w{1,3}\)|\d{1,2}(?:\.\d{1,2})*\.|\d{1,2}(?:\.\d{1,2})+(?= [A-Z])|[-–•*·]) +")
_RUN_IN_HEADING = re.compile(r"[A-Z][\w ]{0,30}\. (?=[A-Z])")
_JOINT = re.compile(r"(?:[,;]| and\b| with\b| including\b| of wh(?:om|ich)\b)(?: and\b)? ")
_COMPARISON = re.compile(
    r"(?i)(?<![a-z])(?:" + "|".join(map(re.escape, sorted(COMPARISONS, key=len, reverse=True))) + r")(?: of|:)? ?$"
)
_OR_BEYOND = re.compile(r"(?i) or (?:more|less|fewer|over|under|above|below|higher|lower)\b")


@dataclass(frozen=True)
class Duty:
    words: str
    target: Target | None
    has_target: bool  # whether or not it was understood
    deadline: date | None
    has_deadline: bool


def binds(passage: Passage) -> bool:
    """Whether it lays something on whoever has the grant."""
    return mentions(phrases("funder_acts").sub(" ", passage.reading), "binding")


def has_figures(passage: Passage) -> bool:
    text = _body(passage)
    return _holds_an_amount(text) or any(find_dates(text)) or any(_due_dates(text))


def duties_in(passage: Passage, notation: Notation) -> list[Duty]:
    """Empty where it has no figure, tells only of the funder or of the agreement, or is an address or the like."""
    text = _body(passage)
    if not (has_figures(passage) and _asks_something(passage, text)):
        return []
    due = list(_due_dates(text))
    rest = re.sub(r"(?i)per cent", "%", _apart_from_comparisons(f"{passage.lead} {text}"))
    is_plain = not mentions(rest, "changes_a_target")
    duties = []
    for piece in _pieces(text):
        days = list(_due_dates(piece)) or due[-1:]  # "serve 200 and train 30 by June"
        deadline = notation.day(Cell(days[0], 0, 0)) if len(days) == 1 else None
        target = _target(piece, notation) if is_plain else None
        has_deadline = bool(days) or (not _holds_an_amount(piece) and any(find_dates(piece)))
        duties.append(Duty(_as_a_name(piece), target, _holds_an_amount(piece), deadline, has_deadline))
    return duties


def _body(passage: Passage) -> str:
    """Without its number and the heading that runs into it."""
    text = passage.spelt_out or passage.text
    for opening in (_MARKER, _RUN_IN_HEADING):
        found = opening.match(text)
        text = text[found.end() :] if found else text
    return text


def _asks_something(passage: Passage, text: str) -> bool:
    if binds(passage) or mentions(passage.reading, "aim"):
        return True
    if mentions(text, "funder_acts") or mentions(text, "recital"):
        return _holds_an_amount(" ".join(phrases("paid_on").split(text)[1:]))
    counted = _counted(text)
    counts = (it[0][-1] in "%+" or re.match(r" [a-z]", counted[it.end() :]) for it in _AMOUNT.finditer(counted))
    return any(counts) or any(_due_dates(text)) or _apart_from_comparisons(text) != counted


def _counted(text: str) -> str:
    """With counts in digits, and without the figures that count nothing: dates, years and references."""
    for found in reversed(list(find_dates(text))):
        text = f"{text[: found.start()]}…{text[found.end() :]}"
    references = rf"(?i)(?:{phrases('numbered_part').pattern})\.? ?\d[\w()/-]*(?:\.\d+)*"
    for found in reversed(_years(text)):
        text = f"{text[: found.start('year')]}…{text[found.end() :]}"
    return _NTH_YEAR.sub("…", with_digits(re.sub(references, "…", text)))


def _years(text: str) -> list[re.Match[str]]:
    """Those that stand outside a full date. "A minimum of 2000 meals" has none."""
    dates = [it.span() for it in find_dates(text)]
    bare = (it for it in _YEAR.finditer(text) if not any(low < it.end() <= high for low, high in dates))
    return [it for it in bare if not it["next"] or mentions(it["next"], "ends_a_unit")]


def _holds_an_amount(text: str) -> bool:
    return bool(re.search(r"\d", _counted(text))) or mentions(text, "amount_in_a_word")


def _due_dates(text: str) -> Iterator[str]:
    for found in find_dates(text):
        if mentions(" ".join(text[: found.start()].split()[-3:]), "due_by"):
            yield found[0]
    for found in _years(text):  # "by the end of 2027" is a deadline too, though it names no day
        if mentions(" ".join(text[: found.start("year")].split()[-4:]), "due_by"):
            yield found[0]


def _pieces(text: str) -> Iterator[str]:
    """A sentence is cut only where each side has a figure of its own, and never inside a range or a date."""
    whole = [it.span() for it in (*find_dates(text), *re.finditer(r"(?i)\bbetween \S+ and ", text))]
    start = 0
    for joint in _JOINT.finditer(text):
        before, after = text[start : joint.start()], text[joint.end() :]
        if any(low <= joint.start() < high for low, high in whole):
            continue
        if all(_holds_an_amount(it) or any(_due_dates(it)) for it in (before, after)) and not _is_only_a_date(after):
            yield before
            start = joint.end()
    yield text[start:]


def _is_only_a_date(text: str) -> bool:
    return not _holds_an_amount(text) and len(_counted(text).split()) <= 4


def _apart_from_comparisons(text: str) -> str:
    """The "not" of "not more than 10%" is understood. Any other turns the sense."""
    counted = _counted(text)
    for found in reversed(list(re.finditer(r"…|[$£€]?(?<![\d,.])\d", counted))):
        before = counted[: found.start()]
        if (said := _COMPARISON.search(before)) and (found[0] != "…" or mentions(said[0], "negation")):
            counted = before[: said.start()] + counted[found.start() :]
    return counted


def _target(piece: str, notation: Notation) -> Target | None:
    """None unless it has one figure or one range. What is counted is kept as its unit."""
    text = _counted(piece)
    amounts = list(_AMOUNT.finditer(text))
    if len(amounts) != 1 or mentions(piece, "amount_in_a_word"):
        return None
    figure, before, after = amounts[0][0], text[: amounts[0].start()], text[amounts[0].end() :]
    said = _COMPARISON.search(before)
    is_a_span = said and said[0].strip().casefold() in ("by", "within", "after", "before")
    is_a_change = said and before[: said.start()].casefold().endswith(" by ")  # "by at least 20%"
    if is_a_span or is_a_change or re.search(r"\d", before + after) or re.match(r"[\w/-]", after):
        return None
    words = re.match(r"(?: [^\W\d]+(?:-[^\W\d]+)?)*", after)
    unit = phrases("ends_a_unit").split(words[0] if words else "")[0].split()
    has_sign = re.search(r"(?i)[$£€%]|per ?cent", figure)
    beyond = _OR_BEYOND.search(after)
    parts = (
        said[0] if said else "",
        figure,
        *(() if has_sign else unit[:_MOST_UNIT_WORDS]),
        beyond[0] if beyond else "",
    )
    target = read_target(Cell(" ".join(" ".join(parts).split()), 0, 0), notation)
    return target if target and isinstance(target.value, Number) else None


def _as_a_name(piece: str) -> str:
    """From its verb on, where that loses no "not"."""
    opening = rf"(?i)^(?:{phrases('grantee').pattern}) (?:shall|will|must|agrees? to|undertakes? to) (?!not\b|never\b)"
    words = re.sub(opening, "", piece).strip(" .,;:")
    return words[0].upper() + words[1:]
