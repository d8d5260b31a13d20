"""From a loosely put question to the plain questions that stand in for it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import yaml

from sift_core.common.model import Model
from sift_core.common.words import listed
from sift_core.views.case_view import OptionView
from sift_workers.answering.briefs.choosing import NONE, chances_for, chosen
from sift_workers.answering.briefs.subjects import named_in, names_a_stranger, pieces_in, pointed_at, recommended, without_names
from sift_workers.answering.facts import Topic, Unclear, Unknown
from sift_workers.answering.meanings import meaning_of
from sift_workers.answering.phrase import Token
from sift_workers.answering.prose import sentence
from sift_workers.answering.tokens import Vocabulary
from sift_workers.answering.topics import Topics

_FITTED_TO = "bid"  # what a pack calls its options, where these briefs apply
_MOST_SUBJECTS = 3
_MOST_PIECES = 2
_SLOT = re.compile(r"(\{bid\}|\{item\})")
_OF_EACH = ("who", "how_many", "all", "any", "others")


class Brief(Model):
    about: str
    named: tuple[str, ...] = ()
    all: tuple[str, ...] = ()
    lead: str | None = None
    together: tuple[str, ...] = ()
    means: str | None = None


@cache
def briefs() -> dict[str, Brief]:
    listing = yaml.load(files(__package__).joinpath("briefs.yaml").read_text("utf-8"), yaml.CBaseLoader)
    return {name: Brief(**it) for name, it in listing.items()}


@dataclass(frozen=True)
class StandIn:
    """The first question must have an answer."""

    remark: str
    questions: Sequence[list[Token]]
    confidence: float


class LooseReading:
    def __init__(self, question: str, topics: Topics, vocabulary: Vocabulary, model: str) -> None:
        self._topics, self._vocabulary = topics, vocabulary
        self._question, self._tokens = question, vocabulary.every_token(question)
        applies = topics.view.words.option == _FITTED_TO
        self._chances = chances_for(without_names(question, self._tokens), model) if applies else {}

    @property
    def chance_of_no_answer(self) -> float:
        return self._chances.get(NONE, 0)

    def stand_in(self, given: list[OptionView]) -> StandIn | None:
        """None unless the classifier is sure, and the question names all that its briefs need."""
        names = chosen(self._chances) if self._chances else []
        if not names or names_a_stranger(self._question, self._tokens):
            return None
        named = named_in(self._tokens) or given
        try:
            questions = [it for name in names for it in self._questions(briefs()[name], named)]
        except (Unclear, Unknown):
            return None
        meanings = (meaning_of(word) for it in names if (word := briefs()[it].means))
        remark = sentence(*meanings, f"The question was taken to be about {listed(briefs()[it].about for it in names)}")
        return StandIn(remark, questions, round(sum(self._chances[it] for it in names), 2))

    def _questions(self, brief: Brief, named: list[OptionView]) -> list[list[Token]]:
        if named[_MOST_SUBJECTS:]:
            raise Unclear
        if brief.together:
            rivals = self._rivals(named)
            return [it for plain in brief.together for it in self._filled(plain, rivals)]
        if brief.all and not (named and brief.named):
            leads = [it for option in self._meant() for it in self._filled(brief.lead, [option])] if brief.lead else []
            return [*leads, *(it for plain in brief.all for it in self._filled(plain, []))]
        if not (subjects := named or self._meant()):
            raise Unclear
        return [it for option in subjects for plain in brief.named for it in self._filled(plain, [option])]

    def _meant(self) -> list[OptionView]:
        """With nobody pointed at, it is the winner, unless the question is about them all."""
        if pointed := pointed_at(self._tokens, self._topics):
            return [] if pointed[_MOST_SUBJECTS:] else pointed
        return [] if any(it.kind in _OF_EACH for it in self._tokens) else recommended(self._topics)

    def _rivals(self, named: list[OptionView]) -> list[OptionView]:
        found = named if named[1:] else [*named, *pointed_at(self._tokens, self._topics), *recommended(self._topics)]
        rivals = list({it.id: it for it in found}.values())[:_MOST_SUBJECTS]
        if not rivals[1:]:
            raise Unclear
        return rivals

    def _filled(self, plain: str, subjects: Sequence[OptionView]) -> list[list[Token]]:
        """Once, or once for each piece of work."""
        pieces: Sequence[Topic | None] = pieces_in(self._tokens) if "{item}" in plain else [None]
        if not 0 < len(pieces) <= _MOST_PIECES:
            raise Unclear
        joined = [token for it in subjects for token in (Token("and", "and"), Token("subject", options=(it,)))][1:]
        slots = ({"{bid}": joined, "{item}": [Token("topic", topic=piece)]} for piece in pieces)
        parts = _SLOT.split(plain)
        return [[token for it in parts for token in own.get(it) or self._vocabulary.every_token(it)] for own in slots]
