"""Working a query out from the facts."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from sift_core.views.case_view import OptionView
from sift_workers.answering.facts import Fact, Topic, Unclear, Unknown
from sift_workers.answering.operations import Operating
from sift_workers.answering.prose import as_sentence, listed, sentence
from sift_workers.answering.query import Bound, Holds, Pick, Query, Winner
from sift_workers.answering.telling import Telling
from sift_workers.answering.topics import Topics
from sift_workers.answering.working import Working

_MOST_PASSED_OVER = 3
_MEASURES_ASKED = {"when": ("time", "date"), "how_long": ("time", "date"), "how_much": ("money", "number", "time")}


def reckon(query: Query, topics: Topics, price: Topic | None) -> Telling:
    matters = query.matters
    return replace((Operating if query.operation else _Reckoning)(query, topics, price).tell(), matters=matters)


class _Reckoning(Working):
    def tell(self) -> Telling:
        query = self._query
        self._check_what_is_asked()
        if query.shown and all(it.of_case for it in query.shown) and not query.subjects:
            self._about_the_case()
            return self._told
        if query.mood == "yes_no" and self._picks and Winner() in query.subjects and not self._named:
            self._named = [self._topics.standing.winner]
            self._told.say(f"{self._named[0].name} is recommended")
            query.subjects = [*self._named, *self._picks]
        self._narrow()
        if query.mood == "why":
            self._why()
        elif self._named and (self._picks or Winner() in query.subjects) and not (query.shown or query.tests):
            self._whether_it_is()
        elif query.subjects:
            self._about_subjects()
        else:
            self._lead_with_the_winner()
            if self._told.said and query.is_of_the_award:
                return self._told
            if not query.tests:
                self._about_each()
            elif not self._told.said or not all(isinstance(it, Bound) for it in query.tests):
                self._which()
        return self._told

    def _lead_with_the_winner(self) -> None:
        """ "When could work start?" names nobody. What matters most is the answer for the one that is recommended."""
        query, advice = self._query, self._view.recommendation
        is_of_all = query.speaks_of_options or query.filters or query.without or query.mood is None
        if not is_of_all and advice.option and advice.state != "withheld":
            with suppress(Unknown):  # the others may say what it does not
                self._told = _Reckoning(replace(query, subjects=[Winner()]), self._topics, self._price).tell()

    def _check_what_is_asked(self) -> None:
        """ "When" wants a time and "who" a name: a true sentence about something else is no answer."""
        query = self._query
        topics = [*query.shown, *(it.topic for it in query.tests)] or [it.topic for it in self._picks]
        if measures := _MEASURES_ASKED.get(query.mood or ""):
            is_sum = query.mood == "how_much"
            fits = (
                it.measure in measures or it.parts or (it.is_work if is_sum else it.is_dated) or (is_sum and it.of_case)
                for it in topics
            )
            if not all(fits) or not (topics or (is_sum and Winner() in query.subjects)):
                raise Unclear
        is_of_which = any(isinstance(it, Bound) or it.topic.is_work for it in query.tests)
        if query.mood in _MEASURES_ASKED and not query.subjects and is_of_which and query.speaks_of_options:
            raise Unclear
        if (
            query.mood == "how_many"
            and query.subjects
            and not all(it.measure in ("number", "time") for it in query.shown)
        ):
            raise Unclear
        is_denied = any(isinstance(it, Holds) and not it.wanted for it in query.tests)
        if query.mood == "how_long" and is_denied:
            raise Unclear
        names_things = bool(topics) and all(it.narrowed or it.of_case for it in topics)  # "which items…"
        if query.mood == "who" and query.subjects == self._named and len(self._named) == 1 and not names_things:
            raise Unclear

    def _about_the_case(self) -> None:
        query = self._query
        if query.tests or query.filters or query.without or query.mood == "why":
            raise Unclear
        if query.speaks_of_options and query.quantifier and not all(it.of_option for it in query.shown):
            raise Unclear  # "do all bidders meet the limit?" does not ask what the limit is
        for topic in query.shown:
            self._told.say((fact := topic.of_the_case()).sentence)
            self._told.cite([(None, fact)])

    def _is_just_the_best(self) -> bool:
        query = self._query
        is_best = all(
            it in (Winner(), self._rank and Pick(self._rank, False))
            for it in query.subjects
            if not isinstance(it, OptionView)
        )
        return is_best and not (query.shown or query.tests or query.filters or self._among)

    def _whether_it_is(self) -> None:
        option, *others = self._named
        if self._query.mood not in ("yes_no", None) and not (self._query.mood == "who" and others):
            raise Unclear
        if others:
            self._compare(self._named)
        elif Winner() in self._query.subjects:
            wins = option is self._topics.standing.winner
            self._told.is_so = wins if wins or not self._query.asks_leave else None
            self._told.say(None if wins else self._topics.standing.reasons(option))
            self._told.say(self._topics.standing.recommendation())
        else:
            (pick, *more) = [part for it in self._picks for part in it.parts]
            if more:
                raise Unclear
            self._told.is_so = option in self._pick(pick)
            if not self._told.is_so:
                self._tell_facts([(option, pick.topic.fact(option))])

    def _about_subjects(self) -> None:
        query = self._query
        is_open = query.mood != "yes_no" or Winner() in query.subjects
        if is_open and not self._named and self._is_just_the_best():
            self._told.say(self._topics.standing.recommendation())
            self._told.found += [it for it in self._view.options if it.rank == 1]
            self._cite_figures(self._told.found)
            return
        if not (query.shown or query.tests) and (self._named or query.mood in ("yes_no", "how_many")):
            raise Unclear
        if query.mood == "who" and query.shown and not self._named and not all(it.is_price for it in query.shown):
            raise Unclear
        subjects = self._subjects()
        judged = [(it, self._select.judge(test, it)) for it in subjects for test in query.tests]
        shown = [(it, self._explained(topic, it)) for it in subjects for topic in query.shown]
        self._tell_facts([*judged, *shown])
        for test in (it for it in query.tests if isinstance(it, Bound) and it.topic is self._rank):
            if isinstance(test.limit, OptionView) and not self._view.price_alone:
                self._told.say(*(self._topics.standing.contrast(it, test.limit) for it in subjects))
        verdicts = {fact.holds for _, fact in judged}
        is_closed = query.mood in (None, "yes_no") and not (query.is_negative and query.mood) and not query.apart
        wants_a_sum = query.mood is None and any(isinstance(it, Holds) and it.topic.measure for it in query.tests)
        if is_closed and not wants_a_sum and len(verdicts) == 1 and not shown:
            self._told.is_so = verdicts.pop()

    def _explained(self, topic: Topic, option: OptionView) -> Fact:
        fact = topic.fact(option)
        is_plain = topic.is_test or topic in self._topics.prices.values() or not topic.measure
        return fact if is_plain else replace(fact, sentence=sentence(fact.sentence, as_sentence(fact.reason)))

    def _which(self) -> None:
        query = self._query
        for tests in [[it] for it in query.tests] if query.apart else [query.tests]:
            met, failed, unsure = self._select.sift(tests, self._pool)
            if not (met or failed):
                raise Unknown(
                    f"Sift found nothing for any {self._view.words.option} on whether it {self._predicates(tests, 1)}."
                )
            self._tell_which(tests, met, failed, unsure)
            if query.mood == "yes_no" and query.quantifier and not (query.apart or query.is_negative):
                is_every = query.quantifier == "all"
                is_decided = bool(failed if is_every else met)
                self._told.is_so = is_decided != is_every if is_decided or not unsure else None

    def _about_each(self) -> None:
        query, words = self._query, self._view.words
        if not query.shown:
            if query.mood not in ("who", "what", "how_many", None):
                raise Unclear
            count = f"{len(self._pool)} {words.options if self._pool[1:] else words.option}"
            self._told.say(
                f"{self._among}{'t' if self._among else 'T'}he case has {count}: {listed(it.name for it in self._pool)}"
            )
            self._told.cite((it, Fact("")) for it in self._pool)
            self._told.notes += [f"{it.name} was withdrawn." for it in self._view.withdrawn]
        elif query.mood == "how_many" and not all(it.measure == "number" for it in query.shown):
            raise Unclear
        for topic in query.shown:
            self._list(topic)

    def _why(self) -> None:
        query, standing = self._query, self._topics.standing
        if self._rank is None:
            raise Unclear
        if not query.subjects:
            if not query.tests or query.shown:
                raise Unclear
            self._which()
        elif (
            query.subjects == [Winner()]
            and not (query.shown or query.tests)
            and self._view.recommendation.state == "withheld"
        ):
            self._told.say(standing.recommendation())
        elif query.tests and not any(not it.is_price for it in query.shown):
            self._why_it_holds()
        elif query.shown:
            self._why_that_price(self._subjects())
        else:
            subjects = self._subjects()
            told = [it for it in subjects if it.rank != 1] if subjects[1:] else subjects
            for option in told or subjects:
                rival = next((it for it in subjects if it is not option), None)
                self._told.say(standing.reasons(option, rival), self._topics.change_of_price(option))
                if option.rank == 1 and rival is None:
                    self._told.say(*self._topics.only_seeming_cheaper(option)[:_MOST_PASSED_OVER])
                if option.rank != 1 and option.eligible is not False:
                    self._told.say(self._topics.general["flags"].fact(option).reason)
            self._cite_figures(subjects)
            if self._view.recommendation.state == "withheld":
                self._told.notes.append("Nothing is recommended yet, as questions are open.")

    def _why_it_holds(self) -> None:
        """A bid says what it leaves out and what it asks, and not why."""
        tests = self._query.tests
        facts = [(it, self._select.judge(test, it)) for it in self._subjects() for test in tests]
        is_its_own_choice = all(it.topic.is_work or it.topic.unit for it in tests)
        if is_its_own_choice and all(fact.holds for _, fact in facts):
            raise Unknown(sentence(*(fact.sentence for _, fact in facts), "Sift found no reason given for that"))
        self._tell_facts(facts)

    def _why_that_price(self, subjects: Sequence[OptionView]) -> None:
        """The case knows what it added to a price. It does not know why a bidder charges what it does."""
        changes = [(it, change) for it in subjects if (change := self._topics.change_of_price(it))]
        if not changes or not all(it.is_price for it in self._query.shown):
            raise Unclear
        for option, change in changes:
            if gaps := self._topics.general.get("complete"):
                self._tell_facts([(option, gaps.fact(option))])
            self._told.say(change)
