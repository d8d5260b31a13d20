"""From a loosely put question to the plain questions that stand in for it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files

import yaml

from sift_core.common.model import Model
from sift_core.common.words import listed
from sift_core.views.case_view import OptionView
from sift_workers.answering.briefs.choosing import NONE, chances_for, chosen
from sift_workers.answering.briefs.subjects import (
    asks_who_is_cheapest,
    is_beyond_sift,
    matters_spelt_out,
    named_in,
    names_a_stranger,
    narrows_the_choice,
    pieces_in,
    pointed_at,
    without_names,
)
from sift_workers.answering.facts import Topic, Unclear, Unknown
from sift_workers.answering.meanings import meaning_of
from sift_workers.answering.phrase import Token
from sift_workers.answering.prose import sentence
from sift_workers.answering.query import ITEM
from sift_workers.answering.tokens import Vocabulary
from sift_workers.answering.topics import Topics

_FITTED_TO = "bid"  # what a pack calls its options, where these briefs apply
_POSSIBLE, _LIKELY = 0.05, 0.2
_CHEAPEST = "cheapest"
_OF_A_PART = frozenset({"item", "alternates"})
_MOST_SUBJECTS = 3
_MOST_PIECES = 2
_SLOT = re.compile(r"(\{bid\}|\{item\})")
_OF_EACH = ("who", "how_many", "all", "any", "others", "least", "most")


class Brief(Model):
    about: str
    covers: tuple[str, ...] = ()
    named: tuple[str, ...] = ()
    all: tuple[str, ...] = ()
    lead: str | None = None
    together: tuple[str, ...] = ()
    means: str | None = None
    chooses: bool = False
    in_documents: bool = False


@cache
def briefs() -> dict[str, Brief]:
    listing = yaml.load(files(__package__).joinpath("briefs.yaml").read_text("utf-8"), yaml.CBaseLoader)
    return {name: Brief(**it) for name, it in listing.items()}


@dataclass(frozen=True)
class StandIn:
    opening: list[str]
    questions: Sequence[list[Token]]
    """The first must have an answer."""
    remark: str
    confidence: float
    is_of_documents: bool


class LooseReading:
    """A second reading of a question. It checks the exact one, and stands in where that fails."""

    def __init__(
        self, question: str, topics: Topics, vocabulary: Vocabulary, model: str, given: Sequence[OptionView] = ()
    ) -> None:
        """`given` is who it is about, if it names nobody."""
        self._given = list(given)
        self._topics, self._vocabulary = topics, vocabulary
        self._question, self._tokens = question, vocabulary.every_token(question)
        applies = topics.view.words.option == _FITTED_TO
        self._chances = chances_for(without_names(question, self._tokens), model) if applies else {}

    def allows(self, matters: set[str], is_strained: bool) -> bool:
        """Whether an exact reading is likely to be about the right thing. Of what no brief covers, it cannot tell."""
        covering = _covering(matters)
        # The classifier knows a few trades' work, and the exact reading knows this case's.
        if not (covering and self._chances) or (ITEM in matters and not is_strained):
            return True
        return sum(self._chances[it] for it in covering) >= (_LIKELY if is_strained or self.stand_in else _POSSIBLE)

    @cached_property
    def stand_in(self) -> StandIn | None:
        """None unless the classifier is sure, and the question names all that its briefs need."""
        if not (names := chosen(self._chances) if self._chances else []):
            return None
        confidence = sum(self._chances[it] for it in names)
        if asks_who_is_cheapest(self._tokens):
            names = list(dict.fromkeys([_CHEAPEST, *names]))
        choices = [it for it in names if briefs()[it].chooses]
        if is_beyond_sift(self._tokens) or choices[1:] or (names[0] in choices and narrows_the_choice(self._tokens)):
            return None
        completed = self._with_all_that_it_names(names)
        return self._standing_in(completed, confidence) if completed else None

    def _with_all_that_it_names(self, names: list[str]) -> list[str]:
        """Empty if it names something that no brief covers."""
        matters = matters_spelt_out(self._tokens)
        if named_in(self._tokens)[1:] and "budget" not in matters:  # two bids' lines are set beside each other
            names = ["lines" if it == "budget_lines" else it for it in names]
        for matter in sorted(matters):
            if not (covering := _covering({matter})):
                return []
            if set(covering).isdisjoint(names):
                its_own = (it for it in covering if briefs()[it].covers[0] == matter)
                names = [next(its_own, covering[0]), *names]
        is_of_a_part = not _OF_A_PART.isdisjoint(names)  # whose price is not the bid's
        return [it for it in dict.fromkeys(names) if not (is_of_a_part and it == "price")]

    @property
    def best_guess(self) -> StandIn | None:
        """For a question that is declined."""
        name = max(self._chances, key=self._chances.__getitem__, default=NONE)
        return self._standing_in([name], self._chances[name]) if name != NONE else None

    def _standing_in(self, names: list[str], confidence: float) -> StandIn | None:
        if names_a_stranger(self._question, self._tokens):
            return None
        named, picked = named_in(self._tokens) or self._given, [briefs()[it] for it in names]
        try:
            questions = [it for brief in picked for it in self._questions(brief, named)]
        except (Unclear, Unknown):
            return None
        told_first = [] if named else [it.options[0] for it in questions[0] if it.options][:1]
        opening = [f"{it.name} is recommended." for it in told_first if it in self._topics.standing.recommended]
        meanings = (meaning_of(it.means) for it in picked if it.means)
        remark = sentence(*meanings, f"The question was taken to be about {listed(it.about for it in picked)}")
        return StandIn(opening, questions, remark, round(confidence, 2), picked[0].in_documents)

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
        return [] if any(it.kind in _OF_EACH for it in self._tokens) else self._topics.standing.recommended

    def _rivals(self, named: list[OptionView]) -> list[OptionView]:
        found = (
            named
            if named[1:]
            else [*named, *pointed_at(self._tokens, self._topics), *self._topics.standing.recommended]
        )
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


def _covering(matters: set[str]) -> list[str]:
    return [name for name, it in briefs().items() if not matters.isdisjoint(it.covers)]
