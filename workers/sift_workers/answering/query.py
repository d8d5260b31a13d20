"""What a question asks, once it is understood."""

from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Literal

from sift_core.views.case_view import OptionView
from sift_workers.answering.facts import Topic

DATE = "date"  # the unit of a figure that is a day, by its ordinal
ITEM = "item"  # what a query is about, where that is a piece of work


@dataclass(frozen=True)
class Holds:
    """That a topic holds of an option, or that it does not."""

    topic: Topic
    wanted: bool = True


@dataclass(frozen=True)
class Pick:
    """Options by their place in a topic's order: the lowest, the second highest, the best three."""

    topic: Topic
    lowest: bool
    place: int = 1
    take: int = 1

    @property
    def parts(self) -> "list[Pick]":
        return [replace(self, topic=it) for it in self.topic.parts] or [self]


@dataclass(frozen=True)
class Winner:
    pass


@dataclass(frozen=True)
class Figure:
    size: Decimal
    unit: str | None
    as_asked: str | None = None
    """In the question's own unit."""


@dataclass(frozen=True)
class Middle:
    """The average or the median of all the options."""

    kind: str


Subject = OptionView | Pick | Winner


@dataclass(frozen=True)
class Bound:
    topic: Topic
    signs: frozenset[int]
    """Where it holds: -1 below the limit, 0 at it, and 1 above."""
    limit: Subject | Figure | Topic | Middle


Condition = Holds | Bound
Operation = Literal["average", "median", "spread", "difference", "compare", "order"]


@dataclass
class Query:
    mood: str | None = None
    """Its question word's kind, or `yes_no`."""
    subjects: list[Subject] = field(default_factory=list)
    without: list[OptionView] = field(default_factory=list)
    supposes_withdrawal: bool = False
    filters: list[Condition] = field(default_factory=list)
    """Which options it is about."""
    tests: list[Condition] = field(default_factory=list)
    """What it asks of its subjects, or with none, of each option."""
    shown: list[Topic] = field(default_factory=list)
    operation: Operation | None = None
    is_descending: bool = False
    quantifier: str | None = None
    speaks_of_options: bool = False
    """Where it does not, as in "are we under budget?", it is first about the one that is recommended."""
    is_of_the_award: bool = False
    """ "What will it cost us?" is about the one that is recommended, and no other."""
    is_negative: bool = False
    """A bare yes or no would be unclear."""
    asks_leave: bool = False
    """ "Can we award to them?" is not answered by who is first."""
    apart: bool = False
    """Each test gets an answer of its own, as "or" and "not … and" can be read two ways."""

    @property
    def matters(self) -> set[str]:
        """What it asks about: a noun for each, with every price alike. What it narrows by counts only in a choice."""
        limits = [it.limit for it in self.tests if isinstance(it, Bound) and isinstance(it.limit, Topic)]
        asked = [*self.shown, *limits, *(it.topic for it in self.tests)]
        if not asked and (picks := [it.topic for it in self.subjects if isinstance(it, Pick)]):
            asked = [*picks, *(it.topic for it in self.filters)]
        is_of_standing = self.mood == "why" or (not asked and (self.subjects or self.operation))
        nouns = set(map(_matter, asked))
        return (nouns | {"rank"} if is_of_standing else nouns) or {"bids"}


def _matter(topic: Topic) -> str:
    is_a_piece_of_work = "“" in topic.noun and not topic.is_wording
    return "price" if topic.is_price else ITEM if is_a_piece_of_work else topic.noun
