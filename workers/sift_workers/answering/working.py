"""What every kind of question needs: narrowing the options, finding its subjects, and telling who meets a test."""

from collections.abc import Sequence
from dataclasses import replace

from sift_core.views.case_view import OptionView
from sift_workers.answering.facts import Topic, Unclear, Unknown
from sift_workers.answering.prose import MOST_LISTED, agreeing, listed, ordinal, said_of, sentence
from sift_workers.answering.query import Bound, Condition, Holds, Pick, Query, Winner
from sift_workers.answering.selecting import (
    Found,
    Selection,
    in_order,
    picked,
)
from sift_workers.answering.telling import Telling, named
from sift_workers.answering.topics import Topics

_ENDS = {"time": ("longest", "shortest"), "date": ("latest", "earliest")}
_FEW = 3


class Working:
    def __init__(self, query: Query, topics: Topics, price: Topic | None) -> None:
        self._query, self._topics, self._price = query, topics, price
        self._view, self._select, self._told = topics.view, Selection(topics), Telling()
        self._rank = topics.general.get("rank")
        self._named = [it for it in query.subjects if isinstance(it, OptionView)]
        self._picks = [it for it in query.subjects if isinstance(it, Pick)]
        self._pool = [it for it in self._view.options if it not in query.without]
        self._among = ""

    def _narrow(self) -> None:
        query, options = self._query, self._view.words.options
        if not self._pool:
            raise Unknown(f"The case has no {options} to ask about.")
        if query.supposes_withdrawal and self._picks and query.mood != "why":
            if self._is_about_rivals() and not self._view.price_alone:
                self._told.notes.append("That is as they rank now: scores can shift when one is withdrawn.")
        elif query.without and self._is_about_rivals():
            raise Unknown("Scores change when a rival is left out. Try it under What if.")
        if query.without:
            self._among = f"Apart from {listed(it.name for it in query.without)}, "
        if self._picks and self._named[1:] and not query.operation:
            self._pool, self._among = self._named, f"Of {listed(it.name for it in self._named)}, "
            query.subjects, self._named = list(self._picks), []
        if not query.filters:
            return
        query.filters = [_or_better(it) for it in query.filters]
        met, _, unsure = self._select.sift(query.filters, self._pool)
        that = self._predicates(query.filters, len(met))
        if not met:
            raise Unknown(f"No {self._view.words.option} is known that {self._predicates(query.filters, 1)}.")
        self._told.leave_out(unsure)
        self._pool = [option for option, _ in met]
        lead = f"{self._among}of" if self._among else "Of"
        self._among = f"{lead} the {len(met)} {options if met[1:] else self._view.words.option} that {that}, "

    def _is_about_rivals(self) -> bool:
        query = self._query
        topics = [*query.shown, *(it.topic for it in (*query.tests, *query.filters)), *(it.topic for it in self._picks)]
        is_ranking = query.mood == "why" or (query.operation == "order" and not query.shown)
        return is_ranking or Winner() in query.subjects or any(it.depends_on_rivals for it in topics)

    def _predicates(self, conditions: Sequence[Condition], count: int) -> str:
        return " and ".join(agreeing(self._select.predicate(it), count) for it in conditions)

    def _subjects(self) -> list[OptionView]:
        """Whoever is meant but not named is introduced."""
        found: list[OptionView] = []
        for subject in self._query.subjects:
            if isinstance(subject, Pick):
                found += [option for part in subject.parts for option in self._pick(part)]
            elif isinstance(subject, Winner):
                found.append(self._topics.standing.winner)
                self._told.say(f"{found[-1].name} is recommended")
            else:
                found.append(subject)
        return list({it.id: it for it in found}.values())

    def _pick(self, pick: Pick) -> list[OptionView]:
        ordered, unsized = in_order(pick.topic, self._pool, pick.lowest)
        chosen = picked(pick, ordered)
        self._told.say(self._among + self._pick_in_words(pick, chosen))
        self._told.cite(chosen)
        self._told.found += [option for option, _ in chosen]
        self._told.leave_out(unsized)
        if pick.topic.counts_working_days:
            self._told.notes.append("That is working time, and leaves out the wait to start.")
        standing = [it for it in ordered if it[0].eligible is not False]
        if len(ordered) == 2 and self._among:
            self._told.say(*(fact.sentence for option, fact in ordered if (option, fact) not in chosen))
            self._told.cite(ordered)
        elif pick.take == 1 and standing[pick.place - 1 :]:
            instead = picked(pick, standing)
            is_alone = len(self._picks) == 1 and not (self._query.shown or self._query.tests)
            if any(it not in chosen for it in instead) and is_alone:
                words = self._pick_in_words(pick, instead)
                self._told.afterthought = sentence(f"Among eligible {self._view.words.options}, {words}")
                self._told.cite(instead)
        return [option for option, _ in chosen]

    def _pick_in_words(self, pick: Pick, chosen: Sequence[Found]) -> str:
        if pick.topic is self._rank:
            return sentence(*(fact.sentence for _, fact in chosen))
        place = f"{ordinal(pick.place)} " if pick.place > 1 else ""
        if ends := pick.topic.ends:
            return f"{named(chosen)} {agreeing('is', len(chosen))} {place}{ends[pick.lowest]}"
        end = _ENDS.get(pick.topic.measure or "", ("highest", "lowest"))[pick.lowest]
        what = f"{place}{end} {pick.topic.noun}"
        briefs = {fact.brief for _, fact in chosen}
        if pick.take > 1:
            return f"{named(chosen)} are {end} by {pick.topic.noun}"
        if len(briefs) > 1 or not any(briefs):
            return f"{named(chosen)} {'tie for' if chosen[1:] else 'has'} the {what}"
        return f"{listed(it.name for it, _ in chosen)} {'tie for' if chosen[1:] else 'has'} the {what}: {briefs.pop()}"

    def _tell_facts(self, facts: Sequence[Found]) -> None:
        if facts and not any(fact.is_known for _, fact in facts):
            raise Unknown(sentence(*self._told.said, *(fact.sentence for _, fact in facts[:_FEW])))
        self._told.say(*(fact.sentence for _, fact in facts))
        self._told.cite(facts)

    def _tell_which(
        self, tests: Sequence[Condition], met: list[Found], failed: list[Found], unsure: list[Found]
    ) -> None:
        words, total, that = self._view.words, len(self._pool), self._predicates(tests, len(met))
        has_figures = any(isinstance(it, Bound) or it.topic.measure for it in tests)
        told = met
        self._told.found += [option for option, _ in met]
        are_faults = all(isinstance(it, Holds) and it.wanted and it.topic.better == "lower" for it in tests)
        if not met:
            opposite = [replace(it, wanted=not it.wanted) for it in tests if isinstance(it, Holds)]
            if len(tests) == len(opposite) == 1 and unsure and self._query.mood != "yes_no":
                self._told.notes.append(sentence(f"{named(failed)} {self._predicates(opposite, len(failed))}"))
            count = f"none of the {len(failed)} {words.options}" if failed[1:] else f"no {words.option}"
            that_say = f"that {agreeing('says', len(failed))}" if unsure else ""
            said = f"{count} {that_say} {self._predicates(tests, 1)}"
            if unsure and self._told.notes and len(tests) == len(opposite) == 1 and self._query.mood != "yes_no":
                said = f"no {words.option} says that it {self._predicates(tests, 1)}"
            if len(tests) == len(opposite) == 1 and opposite[0].wanted and not unsure:
                said = f"all {total} {words.options} {self._predicates(opposite, total)}"
            told = failed if unsure else []
        elif len(met) == total > 1:
            said = f"all {total} {words.options} {that}" + (f": {named(met)}" if has_figures else "")
        elif len(failed) < min(_FEW + 1, len(met)) and not (unsure or has_figures or are_faults):
            said, told = f"{len(met)} of {total} {words.options} {that}: all but {named(failed)}", failed
        else:
            said = f"{len(met)} of {total} {words.options} {that}: {named(met)}"
        said = self._among + said
        self._told.say(said[0].upper() + said[1:])
        if len(told) <= _FEW and not has_figures:
            self._told.say(
                *(said_of(it.name, fact.reason) if told[1:] else fact.reason for it, fact in told if fact.reason)
            )
        elif are_faults and not has_figures:
            self._told.say(*(said_of(it.name, fact.reason) for it, fact in told[:MOST_LISTED] if fact.reason))
        self._told.cite(told)
        self._told.notes += [fact.caveat for _, fact in (*met, *failed) if fact.is_mixed and fact.caveat]
        self._told.leave_out(unsure)

    def _list(self, topic: Topic) -> None:
        if topic.of_case and not topic.measure:
            raise Unclear  # it is told of the case or of one option, and makes no list
        facts = [(it, topic.fact(it)) for it in self._pool]
        if not any(fact.is_known for _, fact in facts):
            raise Unknown(f"The {topic.noun} is not known for any {self._view.words.option}.")
        if topic.measure and len({fact.unit for _, fact in facts if fact.size is not None}) == 1:
            ordered, unsized = in_order(topic, self._pool, topic.better != "higher" and not self._query.is_descending)
            facts = ordered + unsized
        self._told.say(f"{self._among}{'t' if self._among else 'T'}he {topic.noun} of each is: {named(facts)}")
        self._told.cite(facts)

    def _compare(self, subjects: Sequence[OptionView], as_afterthought: bool = False) -> None:
        if self._rank is None:
            raise Unclear
        places = [] if self._picks else [self._rank.fact(it).sentence for it in subjects]
        contrast = None if self._view.price_alone else self._topics.standing.contrast(subjects[0], subjects[1])
        if as_afterthought:
            self._told.afterthought = sentence(*places, contrast)
        else:
            self._told.say(*places, contrast)
        self._cite_figures(subjects)

    def _cite_figures(self, options: Sequence[OptionView]) -> None:
        self._told.cite((it, self._topics.standing.overview(it)) for it in options)


def _or_better(term: Condition) -> Condition:
    """The cheapest with two years of warranty may be one that gives three."""
    if isinstance(term, Bound) and term.signs == {0} and term.topic.measure == "time" and term.topic.better:
        return replace(term, signs=frozenset({0, 1 if term.topic.better == "higher" else -1}))
    return term
