"""Everything that one reader can ask about one case, and the phrases that name each thing."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial

from sift_core.common.words import in_passing
from sift_core.pack import topics as declared
from sift_core.record.case import Case
from sift_core.values.blobs import Blobs
from sift_core.views.case_view import CaseView, CellView, OptionView
from sift_workers.answering.attributes import SEALED, topic_of
from sift_workers.answering.briefing import Briefing
from sift_workers.answering.budget import Budget
from sift_workers.answering.endings import Endings
from sift_workers.answering.english import english, phrases, plain_words, words_of_degree
from sift_workers.answering.facts import Fact, Topic
from sift_workers.answering.overviews import Overviews
from sift_workers.answering.prose import as_sentence, figure, sentence
from sift_workers.answering.standing import Standing
from sift_workers.answering.work import Work

PRICE = Topic("price", measure="money", is_price=True)  # stands for each of `Topics.prices` in turn
UNIT_PRICE = Topic("unit price")
_DISTANCES = {0: "distance from", 1: "margin above", -1: "margin below"}


class Topics:
    def __init__(self, case: Case, view: CaseView, blobs: Blobs, wordings: Sequence[declared.Topic]) -> None:
        """`case` and `view` are both as the reader sees them."""
        self.case, self.view = case, view
        self.work, self.standing = (
            Work(case, view, blobs),
            Standing(view, {it.id: it.attribute for it in case.pack.constraints}),
        )
        self.general = {"price": PRICE, "unit_price": UNIT_PRICE} | dict([*self.standing.topics(), *self.work.topics()])
        self.endings = Endings(case, view, blobs)
        self.budget: Topic | None = None
        self.budget_by_item: Topic | None = None
        self.by_attribute: dict[str, Topic] = {}
        self.implied: dict[str, Topic] = {}
        self._manners = {it.about[0]: it.manner for it in wordings if it.about and it.manner}
        self.opposites: list[tuple[str, Topic]] = []
        self._worded: list[tuple[str, Topic]] = []
        for wording in (*wordings, *(declared.Topic(about=(it.id,)) for it in view.attributes)):
            self._add(wording)
        self.general |= Briefing(view, self.standing, self.endings, self.general, self.stated_total).topics()
        self.general |= Overviews(view, self.standing, self.general, self.stated_total, self.ranking_total).topics()
        for name, listing in english()["denials"].items():
            self.opposites += [(phrase, self.general[name]) for phrase in phrases(listing) if name in self.general]

    def _add(self, wording: declared.Topic) -> None:
        if (topic := topic_of(self.view, wording)) is None:
            return
        if wording.about[1:] and not topic.is_test:
            parts = (
                self.by_attribute.get(it) or topic_of(self.view, declared.Topic(about=(it,))) for it in wording.about
            )
            topic = _together(topic.noun, [it for it in parts if it])
        topic = replace(topic, ending=self.endings.of(wording.about))
        if topic.is_test and topic.ending and topic.ending is self.endings.insurance:
            topic = self.endings.with_its_end(topic, topic.ending)
        self.opposites += [(phrase, topic) for phrase in phrases(wording.opposite)]
        if base := self.by_attribute.get(wording.percent_of or ""):
            topic = replace(topic, in_money=_in_money(topic, base))
        if wording.by_item:
            self.budget = topic = replace(topic, narrowed=partial(Budget(self.work).share_of, wording.by_item))
            self.budget_by_item = Budget(self.work).against_each_share(wording.by_item)
        if len(wording.about) == 1:
            topic = self._with_caveat(topic) if wording.about[0] == self._stated_price else topic
            self.by_attribute.setdefault(wording.about[0], topic)
        self._worded += [(phrase, topic) for phrase in phrases(wording.words)]
        self.implied |= {" ".join(plain_words(it)): topic for it in phrases(wording.implied_by)}

    def named(self) -> Iterator[tuple[str, Topic]]:
        """Where two share a phrase, the first has it."""
        yield from self._worded
        yield from self._by_its_class()
        yield from ((it, PRICE) for it in ("price", "cost"))
        attributes = [it for it in self.view.attributes if it.id in self.by_attribute]
        for it in sorted(attributes, key=lambda it: it.of != "option"):
            if it.of == "case" and plain_words(it.label)[0] in words_of_degree():
                continue  # "the shortest warranty" is an offer's, though a term has that label
            names = (it.label, it.label.partition("(")[0], *it.aliases)
            yield from ((name, self.by_attribute[it.id]) for name in names)
        for name, topic in self.general.items():
            yield from ((phrase, topic) for phrase in phrases(english()["topics"][name]))
        for criterion in self.view.criteria:
            if parts := [
                self.by_attribute[it.attribute] for it in criterion.parts if it.attribute in self.by_attribute
            ]:
                yield criterion.label, _together(criterion.label, parts) if parts[1:] else parts[0]

    @cached_property
    def tests_of_terms(self) -> dict[Topic, Topic]:
        """Asked of a bidder, "the required class" is whether it holds that class."""
        checks = (it for it in self.case.pack.obligations if it.check == "credentials")
        pairs = ((it.reads.get("licence_classes", ""), it.writes.get("licence_class_covers", "")) for it in checks)
        return {self.by_attribute[a]: self.by_attribute[b] for a, b in pairs if {a, b} <= self.by_attribute.keys()}

    def _by_its_class(self) -> Iterator[tuple[str, Topic]]:
        """Where one class of licence will do, to hold that class is to hold the right one."""
        for check in (it for it in self.case.pack.obligations if it.check == "credentials"):
            topic = self.by_attribute.get(check.writes.get("licence_class_covers", ""))
            classes = self.view.values.get(check.reads.get("licence_classes", ""), CellView()).value
            if topic and isinstance(classes, list) and len(classes) == 1:
                spellings = (str(classes[0]), str(classes[0]).replace("-", ""))
                yield from ((f"{it} {noun}", topic) for it in spellings for noun in ("", "licence", "class"))

    @cached_property
    def _stated_price(self) -> str | None:
        totals = (it.id for it in self.view.attributes if it.type == "money" and it.of == "option" and it.headline)
        return next(totals, None)

    @cached_property
    def _ranking_price(self) -> str | None:
        money = {it.id for it in self.view.attributes if it.type == "money" and it.of == "option"}
        scored = (part.attribute for it in self.view.criteria for part in it.parts if part.attribute in money)
        return self.view.price or next(scored, None)

    @cached_property
    def prices(self) -> dict[str, Topic]:
        """What "the price" may mean, by the words that say which: the total as it was given, and the one that ranks."""
        labels = {it.id: f"By {in_passing(it.label)}" for it in self.view.attributes} | self._manners
        ids = [it for it in (self._stated_price, self._ranking_price) if it]
        plain = (declared.Topic(about=(it,), noun="price", says="{name} comes to {value}") for it in ids)
        return {
            labels[it.about[0]]: replace(topic, better="lower") for it in plain if (topic := topic_of(self.view, it))
        }

    @cached_property
    def prices_beside_the_budget(self) -> dict[str, Topic]:
        """A budget is for the base work, so the alternates that were taken are left out of the price that ranks."""
        base = Budget(self.work).without_alternates()
        return dict([*list(self.prices.items())[:-1], ("Without alternates", base)]) if base else self.prices

    @property
    def stated_total(self) -> Topic | None:
        return self.by_attribute.get(self._stated_price or "")

    @property
    def ranking_total(self) -> Topic | None:
        return self.by_attribute.get(self._ranking_price or "")

    @property
    def no_price(self) -> str:
        return SEALED if self.view.sealed else "The case has no price to go by."

    def change_of_price(self, option: OptionView) -> str | None:
        """How the price that ranks came from the one that was given, where they differ."""
        stated, ranking = self.stated_total, self.ranking_total
        if not (stated and ranking) or stated.fact(option).brief == (fact := ranking.fact(option)).brief:
            return None
        change = f"Its {stated.noun} is {stated.fact(option).brief}, and its {ranking.noun} {fact.brief}"
        return sentence(change, as_sentence(fact.reason))

    def only_seeming_cheaper(self, option: OptionView) -> list[str]:
        """Of each rival that gave a lower price than this one, and ranks by a higher."""
        stated, ranking = self.stated_total, self.ranking_total
        if not (stated and ranking):
            return []
        return [
            f"{it.name} has a lower {stated.noun}, {stated.fact(it).brief}, "
            f"but its {ranking.noun} is {ranking.fact(it).brief}"
            for it in self.view.options
            if _is_less(stated.fact(it), stated.fact(option)) and _is_less(ranking.fact(option), ranking.fact(it))
        ]

    def _with_caveat(self, stated: Topic) -> Topic:
        def fact(option: OptionView) -> Fact:
            found, ranking = stated.fact(option), self.by_attribute.get(self._ranking_price or "", stated).fact(option)
            differs = found.brief != ranking.brief
            return replace(found, caveat=sentence(found.caveat, ranking.sentence)) if differs else found

        return replace(stated, of_option=fact)


def distance(price: Topic, noun: str, target: Callable[[], Fact], as_share: bool = False, way: int = 0) -> Topic:
    """`way` is 1 for how far over it is, -1 for how far under, and 0 for either."""

    def fact(option: OptionView) -> Fact:
        own, aim = price.fact(option), target()
        if own.size is None or not aim.size or own.unit != aim.unit:
            return replace(own, size=None)
        gap = own.size - aim.size
        size, unit = (abs(gap) / aim.size * 100, "%") if as_share else (abs(gap), own.unit)
        apart = f"{figure(size, unit, not as_share)} {'over' if gap > 0 else 'under'}"
        said = sentence(own.sentence, f"That is {apart} the {noun}")
        return replace(
            own, sentence=said, brief=f"{apart}, at {own.brief}", size=-size if gap * way < 0 else size, unit=unit
        )

    ends = None if way else (f"furthest from the {noun}", f"closest to the {noun}")
    return Topic(f"{_DISTANCES[way]} the {noun}", fact, measure="number" if as_share else "money", ends=ends)


def _is_less(one: Fact, other: Fact) -> bool:
    return one.size is not None and other.size is not None and one.unit == other.unit and one.size < other.size


def _in_money(share: Topic, base: Topic) -> Topic:
    def fact(option: OptionView) -> Fact:
        rate, whole = share.fact(option), base.fact(option)
        if rate.size is None or whole.size is None:
            return rate if rate.size is None else whole
        size = whole.size * rate.size / 100
        brief, rest = (figure(it, whole.unit, True) for it in (size, whole.size - size))
        said = sentence(rate.sentence, f"Of its {base.noun} of {whole.brief}, that is {brief}, which leaves {rest}")
        both = f"{brief}, or {rate.brief}"
        return replace(rate, sentence=said, brief=both, size=size, unit=whole.unit, cells=rate.cells + whole.cells)

    return Topic(share.noun, fact, measure="money", better=share.better, holds=share.holds, fails=share.fails)


def _together(label: str, parts: Sequence[Topic]) -> Topic:
    """A criterion of several parts has no one size, so a question about the least of it is put to each part."""

    def fact(option: OptionView) -> Fact:
        facts = [it.fact(option) for it in parts]
        return Fact(
            sentence(*(it.sentence for it in facts)),
            ", ".join(f"{part.noun} {it.brief}" for part, it in zip(parts, facts, strict=True)),
            cells=tuple(cell for it in facts for cell in it.cells),
            caveat=sentence(*(it.caveat for it in facts)) or None,
            is_known=any(it.is_known for it in facts),
        )

    return Topic(in_passing(label), fact, parts=tuple(parts))
