"""Questions that have one cause, gathered so that a person is asked once. Each can still be answered by itself."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from sift_core.checks.ports import Ports
from sift_core.checks.prices import listed_scope
from sift_core.common.model import Model
from sift_core.common.words import in_passing, listed_briefly, plural, single_stops
from sift_core.decision.questions import Question
from sift_core.record.case import Case
from sift_core.record.handover import Handover
from sift_core.values.attributes import split_cell

Cause = Literal["charge", "gap", "item", "reading", "sender", "unknown", "single"]


class QuestionGroup(Model):
    id: str
    """Such as `charge:tax` or `gap:permits`. A question that stands alone gives its own key."""
    cause: Cause
    text: str
    break_even: str | None = None
    """What rides on it as a whole. It is for the buyer alone."""
    positions: tuple[int, ...]
    """Its members' places in `questions`, from 0."""
    keys: tuple[str, ...]
    """The same members, as `answer_questions` names them."""
    answers: tuple[Literal["value", "confirm", "accept"], ...] = ()
    """The ways in which all of them can be answered at once."""

    @property
    def asks(self) -> str:
        """The question without what explains it."""
        end = self.text.find("? ")
        return self.text[: end + 1] if end > 0 else self.text

    def as_one(self, questions: Sequence[Question]) -> Question:
        """For a list with no room for the members: the first of them, in the words of the whole."""
        first = questions[self.positions[0]]
        whole = {"text": self.text, "break_even": self.break_even, "remedies": ()}
        return first.model_copy(update=whole) if self.positions[1:] else first


@dataclass(frozen=True)
class _Topic:
    cause: Cause
    key: str = ""


def grouped(case: Case, questions: Sequence[Question]) -> list[QuestionGroup]:
    """Every question is in exactly one group, and the groups are in the order of their first members."""
    doubted = Counter(_doubted_item(case, it) for it in questions)
    members: dict[_Topic, list[int]] = {}
    for position, question in enumerate(questions):
        members.setdefault(_topic(case, question, doubted) or _Topic("single", str(position)), []).append(position)
    return [_group(case, topic, positions, questions) for topic, positions in members.items()]


def _doubted_item(case: Case, question: Question) -> str | None:
    attribute, key = split_cell(question.attribute or "")
    return key if _is_unconfirmed(question) and attribute == Ports.of(case).cell("scope") else None


def _is_unconfirmed(question: Question) -> bool:
    return question.code == "uncertain" and question.action == "attest_value"


def _only_doubt(case: Case, question: Question) -> Handover | None:
    """Where all that is asked about a document is whether to take its sender's word."""
    source = case.sources.get(question.source or "") if question.code == "unconfirmed" else None
    return source.sent_by if source and source.lacks_only_a_persons_word else None


def _topic(case: Case, question: Question, doubted: Counter[str | None]) -> _Topic | None:
    if handover := _only_doubt(case, question):
        return _Topic("sender", handover.by)
    if not (question.option and question.subject and question.attribute):
        return None
    key, item = split_cell(question.attribute)[1] or "", _doubted_item(case, question)
    if question.switch and question.action == "set_value":
        return _Topic("charge", key)
    if question.action == "plug_gap":
        return None if question.may_be else _Topic("gap", key)
    if item and doubted[item] > 1:
        return _Topic("item", item)
    if _is_unconfirmed(question):
        return _Topic("reading", question.subject)
    is_unknown = case.subjects[question.subject].cell(question.attribute).value is None
    return _Topic("unknown") if question.code == "uncertain" and is_unknown and not key else None


def _group(case: Case, topic: _Topic, positions: list[int], questions: Sequence[Question]) -> QuestionGroup:
    members = [questions[it] for it in positions]
    first, keys = members[0], tuple(it.key for it in members)
    if len(members) == 1:
        return QuestionGroup(
            id=first.key,
            cause="single",
            text=first.text,
            break_even=first.break_even,
            positions=tuple(positions),
            keys=keys,
        )
    answers: list[Literal["value", "confirm", "accept"]] = ["value"] if topic.cause in ("charge", "gap") else []
    if topic.cause == "sender" or all(map(_is_unconfirmed, members)):
        answers.append("confirm")
    if all(it.acceptable for it in members):
        answers.append("accept")
    return QuestionGroup(
        id=f"{topic.cause}:{topic.key}".removesuffix(":"),
        cause=topic.cause,
        text=single_stops(_text(case, topic, members)),
        break_even=_stake(members),
        positions=tuple(positions),
        keys=keys,
        answers=tuple(answers),
    )


def _text(case: Case, topic: _Topic, members: list[Question]) -> str:
    if handovers := [found for it in members if (found := _only_doubt(case, it))]:
        terms = ", and the case's terms with them" if any(it.with_terms for it in handovers) else ""
        return f"Are these {len(members):,} documents genuine? {handovers[0].name} handed them in{terms}."
    names = list(dict.fromkeys(it.option for it in members))
    who, item = listed_briefly(names), listed_scope(case).get(topic.key, topic.key)
    about = listed_briefly(dict.fromkeys(_about(case, it) for it in members))
    match topic.cause:
        case "charge":
            return f"Is there {topic.key} to add? The prices from {who} leave that open."
        case "gap":
            return f'What should be carried for "{item}"? {who} do not cover it.'
        case "item":
            return f'Who includes "{item}"? The {case.pack.words.options} from {who} do not make that plain.'
        case "reading":
            return f"Has Sift read {who} correctly? It is not sure about {about}."
    kinds = len({it.attribute for it in members})
    the = "" if about.startswith('"') else "the "
    if len(members) < kinds * len(names):
        return f"Can you fill in {the}{about}? {len(members):,} values are missing, for {who}."
    return f"What {plural(kinds, 'is', 'are')} {the}{about} for {'each of ' if names[1:] else ''}{who}?"


def _about(case: Case, question: Question) -> str:
    label, key = case.attribute(question.attribute or "").label, split_cell(question.attribute or "")[1]
    if item := listed_scope(case).get(key or ""):
        return f'"{item}"'
    return f'"{label}"' if label.endswith("?") else in_passing(label)


def _stake(members: list[Question]) -> str | None:
    alone = sum(bool(it.urgency) for it in members)
    if alone == len(members):
        return "Any one of these could change the winner."
    if alone:
        return (
            f"{alone:,} of these {len(members):,} could change the winner by {plural(alone, 'itself', 'themselves')}."
        )
    if any(it.urgency is None for it in members):
        return None
    if all(it.code == "uncertain" for it in members):
        return "None of these could change the winner by itself. They matter only together with other open values."
    return "None of these would change the winner by itself, but nothing is ranked without them."
