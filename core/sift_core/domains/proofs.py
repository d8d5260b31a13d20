"""Evidence records, and whether they prove a requirement."""

import operator
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from typing import Any, Literal

from pydantic import Field

from sift_core.common.errors import Invalid
from sift_core.common.model import Model, sha256
from sift_core.common.words import listed
from sift_core.values.citations import Place
from sift_core.values.matching import stem, words
from sift_core.values.types import Number
from sift_core.values.units import convert

Status = Literal["ready", "review", "missing"]
Severity = Literal["medium", "high", "critical"]

UPPER_BOUND, BETWEEN = "upper bound", "between"
_TESTS: dict[str, Callable[[Any, Any], bool]] = {
    "at least": operator.ge,
    "at most": operator.le,
    "exactly": operator.eq,
    "above": operator.gt,
    "below": operator.lt,
    UPPER_BOUND: operator.le,
}
_SPELLINGS = {
    "at least": "≥|⩾|>=|=>|gte|ge|min|minimum|a minimum|no less than|not less than|no fewer than|not fewer than|"
    "no lower than|not below|not under|at or above|greater than or equal to|no earlier than|on or after|not before",
    "at most": "≤|⩽|<=|=<|lte|le|max|maximum|a maximum|no more than|not more than|no greater than|no higher than|"
    "not above|not over|at or below|less than or equal to|within|by|no later than|not later than|on or before",
    "exactly": "=|==|eq|equal|equals|equal to",
    "above": ">|gt|more than|over|greater than|higher than|exceed|exceeds|in excess of|after",
    "below": "<|lt|less than|under|fewer than|lower than|before",
    UPPER_BOUND: "up to|cap|capped at|ceiling|not to exceed|not exceed|not exceeding|never above|never more than",
    BETWEEN: "range",
}
COMPARISONS = {spelling: name for name, others in _SPELLINGS.items() for spelling in (name, *others.split("|"))}
_OF_DATES = {"at least": "on or after", "at most": "on or before", "exactly": "on", "above": "after", "below": "before"}
_FILE_NAME = re.compile(r"(?!\w+://|www\.).*\.[A-Za-z][A-Za-z0-9]{1,4}")
_STATES_A_TARGET = re.compile(
    r"(?i)(?:[≥≤<>]|\b(?:at least|at most|than|over|under|above|below|up to))\s*[$€£]?\d|\d\s?[%+]"
)
_COUNT = re.compile(r"(?<![\w-])(?!(?:19|20)\d\d\b)\d")
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\b"
_NO_COUNT = re.compile(
    rf"(?i)\d\d?(?:st|nd|rd|th)? {_MONTH}(?: \d{{4}})?|\b{_MONTH} \d+(?:, \d{{4}})?"
    r"|\d+[-/.]\d+[-/.]\d+|^\W*\d+(?:\.\d+)*[.)]"
    r"|\b(?:phase|stage|form|year|quarter|part|section|clause|schedule|annex|appendix|milestone|level|no\.?) \d[\w.()]*"
)
_COUNTS_SOMETHING = re.compile(
    rf"(?i){_COUNT.pattern}[\d,.]*k? [^\W\d]|[$€£]\d|\b(?:halve|double|triple|treble|dozen|hundred|thousand|two|three|"
    r"four|five|six|seven|eight|nine|ten|eleven|twelve|fifteen|twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety) "
)
_MEET_OR_EXCUSE = "Add a record that meets the target, or state the exception that the funder agreed."
_PROOF = "What proves this?"
_ONE_UNIT = "Give the records and the target one unit."


class EvidenceRecord(Model):
    id: str
    title: str = ""
    kind: str = ""
    tags: tuple[str, ...] = ()
    requirements: tuple[str, ...] = ()
    metric: str = ""
    value: Number | None = None
    """Empty where the record gives none; never zero in its place."""
    written: str = Field(default="", exclude_if=lambda it: not it)
    """Its value, where that is no figure: a date in ISO form, or else the words as they stand."""
    dated: date | None = None
    verified: bool = False
    file: str = ""
    place: Place = Place()

    @property
    def digest(self) -> str:
        """Of what it says, wherever it was written down."""
        return sha256(self.model_dump_json(exclude={"place"}).encode())

    @property
    def files(self) -> list[str]:
        """The names of those that it points to, without their folders. A link names none."""
        parts = (part.strip() for part in re.split(r"[;|\n]|(?<=\.\w{3}),|(?<=\.\w{4}),", self.file))
        return [re.split(r"[/\\]", part)[-1] for part in parts if _FILE_NAME.fullmatch(part)]


@dataclass(frozen=True)
class Gap:
    key: str
    status: Status
    question: str
    action: str
    record: str | None = None  # the one whose verification would close it
    excusable: bool = False  # a person's stated exception closes it
    answer: str | None = None  # the value that would close it, where that is neither of those


@dataclass(frozen=True)
class Requirement:
    ref: str | None
    name: str
    kinds: tuple[str, ...]
    tags: tuple[str, ...]
    metric: str | None
    comparison: str | None
    target: Number | None
    summed: bool
    deadline: date | None
    upper: Number | None = None  # of a range
    target_date: date | None = None
    unread: Mapping[str, str] = field(default_factory=dict)  # the words of each part that was not understood

    @property
    def has_target(self) -> bool:
        return bool(self.target or self.target_date or self.comparison or "target" in self.unread)

    def matches(self, record: EvidenceRecord) -> bool:
        """By name, metric or tag. Kind alone is enough only where nothing narrower is stated on either side."""
        by_kind = not self.tags and not record.requirements and _share([record.kind], self.kinds)
        named = _share(record.requirements, [self.ref or "", self.name])
        return named or self.measures(record) or _share(record.tags, self.tags) or by_kind

    def measures(self, record: EvidenceRecord) -> bool:
        if self.metric:
            return _share([record.metric], [self.metric])
        return self.has_target and _share(record.requirements, [self.ref or "", self.name])


def comparison_named(text: str) -> str | None:
    return COMPARISONS.get(" ".join(text.casefold().replace("_", " ").strip(". ").split()))


def measure(requirement: Requirement, records: Sequence[EvidenceRecord]) -> list[Number]:
    """The sum, the largest under an upper bound, or else the latest. Several, where records leave that open."""
    reported = [(it.dated, it.value) for it in records if it.value and requirement.measures(it)]
    stated = (requirement.target, *(value for _, value in reported))
    unit = next((value.unit for value in stated if value and value.unit), None)
    amounts = [(day, _in_unit(value, unit)) for day, value in reported]
    if not amounts:
        return []
    if requirement.summed:
        return [Number(amount=sum((amount for _, amount in amounts), Decimal(0)), unit=unit)]
    if comparison_named(requirement.comparison or "") == UPPER_BOUND:
        return [Number(amount=max(amount for _, amount in amounts), unit=unit)]
    latest = max((day for day, _ in amounts if day), default=None)
    return [Number(amount=it, unit=unit) for it in sorted({amount for day, amount in amounts if day in (latest, None)})]


def gaps(
    requirement: Requirement, records: Sequence[EvidenceRecord], register: Sequence[EvidenceRecord] = ()
) -> Iterator[Gap]:
    """`records` are those that match it, and `register` all that there are."""
    for kind in requirement.kinds:
        if not any(_share([record.kind], [kind]) for record in records):
            question, action = f"Where is the {_spoken(kind)}?", f'Add a record of the kind "{kind}".'
            yield Gap(f"kind-{_key(kind)}", "missing", question, action)
    yield from _wording_gaps(requirement, records)
    if requirement.target_date:
        yield from _date_gaps(requirement, requirement.target_date, records)
    elif requirement.target and not (requirement.metric or records or requirement.ref):
        yield _which_metric(requirement, register)
    elif (requirement.metric or requirement.target) and "target" not in requirement.unread:
        yield from _target_gaps(requirement, records)
    elif not (records or requirement.kinds or requirement.ref or requirement.tags or requirement.metric):
        action = "Give the kind of record that does, or add a record that names it."
        yield from (
            [] if "target" in requirement.unread else [Gap("evidence", "missing", _PROOF, action, answer="kinds")]
        )
    elif not records and not requirement.kinds:
        yield Gap("evidence", "missing", _PROOF, "Add a record that names it or carries one of its tags.")
    for record in records:
        if not record.verified:
            question = f"Has someone checked record {record.id}" + (f" ({record.title})?" if record.title else "?")
            yield Gap(f"verify-{record.id}", "review", question, "Compare it with its source and verify it.", record.id)
        yield from _deadline_gaps(requirement.deadline, record)


def _which_metric(requirement: Requirement, records: Sequence[EvidenceRecord]) -> Gap:
    """A shared word suggests one, but "recruit 50 volunteers" is not "train 30 volunteers", so a person says."""
    own = {stem(word) for word in words(requirement.name) if len(word) > 3}
    shared = {it.metric: len(own.intersection(map(stem, words(it.metric)))) for it in records}
    likely = [f'"{metric}"' for metric, count in sorted(shared.items()) if count and count == max(shared.values())]
    question = f"Is it measured by {listed(likely, 'or')}?" if likely else "Which figure measures it?"
    return Gap("metric", "missing", question, "Give its metric, or add a record that names it.", answer="metric")


def file_gap(record: EvidenceRecord, in_case: Iterable[str]) -> Gap | None:
    """A record stands for its file, so without the file it proves nothing."""
    held = {spelling for name in in_case for spelling in (name.casefold(), name.casefold().rpartition(".")[0])}
    named = record.files or filter(None, [record.file])
    absent = listed(name for name in named if name.casefold() not in held)
    if not absent:
        return None
    question = (
        f"Where is {absent}? Record {record.id} names it, but it is not in the case, so the record does not count."
    )
    action = "Add the file, or say that you have seen it elsewhere."
    return Gap(f"file-{record.id}", "missing", question, action, record.id, answer="seen")


def severity(gap: Gap, deadline: date | None, as_of: date) -> Severity:
    if gap.status == "review":
        return "medium"
    return "critical" if deadline and deadline < as_of else "high"


def _wording_gaps(requirement: Requirement, records: Sequence[EvidenceRecord]) -> Iterator[Gap]:
    """What the funder asks and Sift did not understand is never taken as met."""
    said = {_key(it.written) for it in records if requirement.measures(it)}
    for part, text in requirement.unread.items():
        if not (part == "target" and said == {_key(text)}):  # "Yes" is met by "yes"
            action = "Give it as a figure." if part == "target" else "Give it again."
            yield Gap(f"unread-{part}", "review", f'What does the {part} "{text}" mean?', action, answer=part)
    if requirement.target or requirement.target_date or "target" in requirement.unread:
        return
    name = _NO_COUNT.sub("", requirement.name)
    has_a_figure = _STATES_A_TARGET.search(name) or _COUNTS_SOMETHING.search(name)
    if requirement.comparison or has_a_figure or (requirement.metric and _COUNT.search(name)):
        question = "What is its target? It seems to have one, but none is given."
        yield Gap("no-target", "review", question, "Give the target.", excusable=True, answer="target")


def _date_gaps(requirement: Requirement, target: date, records: Sequence[EvidenceRecord]) -> Iterator[Gap]:
    """A record's value is the day that counts. Where it gives none, its own date is."""
    comparison = comparison_named(requirement.comparison or "") or ""
    stated = [it for it in records if it.written and requirement.measures(it)]
    days = [_day(it.written) for it in stated] or [it.dated for it in records]
    if not days or None in days or comparison not in _OF_DATES:
        action = "Add a record that gives the date."
        yield Gap("date", "review" if days else "missing", f"When was it done? The target is {target}.", action)
    elif missed := [day for day in days if not _TESTS[comparison](day, target)]:
        question = f"Why is the date {missed[0]}, when it must be {_OF_DATES[comparison]} {target}?"
        yield Gap("target", "missing", question, _MEET_OR_EXCUSE, excusable=True)


def _day(text: str) -> date | None:
    try:
        return date.fromisoformat(text)
    except ValueError:
        return None


def _target_gaps(requirement: Requirement, records: Sequence[EvidenceRecord]) -> Iterator[Gap]:
    metric, target = _spoken(requirement.metric or "the result"), requirement.target
    measuring = [it for it in records if requirement.measures(it)]
    try:
        values = measure(requirement, records)
    except Invalid as refusal:
        yield Gap("unit", "review", f"In what unit is {metric}? {refusal}", _ONE_UNIT)
        return
    if unread := next((it for it in measuring if it.written and target), None):
        question = f'What figure does record {unread.id} give for {metric}? It says "{unread.written}".'
        yield Gap("figure", "review", question, "Correct the record.")
    elif not values and not any(it.written for it in measuring):
        yield Gap("metric", "missing", f"What is the figure for {metric}?", "Add a record that reports it.")
    elif len(values) > 1:
        question = f"Is {metric} {listed(values, 'or')}?"
        yield Gap("conflict", "review", question, "Date or correct the records, or have the requirement sum them.")
    elif target and (share := _possible_fraction([target, *(it.value for it in measuring if it.value)])):
        yield Gap("unit", "review", f"For {metric}, is {share} meant as {share}% or as {share * 100:.4g}%?", _ONE_UNIT)
    elif target:
        yield from _missed(requirement, metric, target, values[0])


def _possible_fraction(figures: Sequence[Number]) -> Decimal | None:
    """A spreadsheet stores 22% as 0.22."""
    bare = (it.amount for it in figures if it.unit is None and 0 < it.amount <= 1)
    return next(bare, None) if any(it.unit == "%" for it in figures) else None


def _missed(requirement: Requirement, metric: str, target: Number, result: Number) -> Iterator[Gap]:
    comparison, upper = comparison_named(requirement.comparison or ""), requirement.upper
    if comparison == BETWEEN and upper:
        is_met, wanted = target.amount <= result.amount <= upper.amount, f"between {target} and {upper}"
    elif comparison in _TESTS:
        is_met = _TESTS[comparison](result.amount, target.amount)
        wanted = f"{'never above' if comparison == UPPER_BOUND else comparison} {target}"
    else:
        question = f"Must {metric} be at least, at most or exactly {target}?"
        yield Gap("comparison", "review", question, 'Say which, such as "at least".', answer="comparison")
        return
    if not is_met:
        question = f"Why is {metric} {result}, when it must be {wanted}?"
        yield Gap("target", "missing", question, _MEET_OR_EXCUSE, excusable=True)


def _deadline_gaps(deadline: date | None, record: EvidenceRecord) -> Iterator[Gap]:
    if deadline and record.dated is None:
        question = f"Was record {record.id} made by the deadline of {deadline}?"
        yield Gap(f"date-{record.id}", "review", question, "Give the record its date.", excusable=True)
    elif deadline and record.dated and record.dated > deadline:
        question = f"Does the funder accept record {record.id}, dated {record.dated}, after the deadline of {deadline}?"
        action = "Ask the funder, and state the exception that was agreed."
        yield Gap(f"late-{record.id}", "review", question, action, excusable=True)


def _in_unit(value: Number, unit: str | None) -> Decimal:
    if value.unit and unit and {value.unit, unit} != {"$", "USD"}:
        return convert(value.amount, value.unit, unit)
    return value.amount


def _key(text: str) -> str:
    return "-".join(words(text))


def _spoken(text: str) -> str:
    return text.replace("_", " ")


def _share(ours: Iterable[str], theirs: Iterable[str]) -> bool:
    return bool({_key(text) for text in ours} & {_key(text) for text in theirs} - {""})
