"""From tokens to a query. A token that no step accounts for leaves the question unclear."""

from dataclasses import replace

from sift_workers.answering.binding import Binding
from sift_workers.answering.degrees import Degrees, subject_of
from sift_workers.answering.facts import Topic, Unclear, Unknown
from sift_workers.answering.idioms import Idioms
from sift_workers.answering.misreadings import refuse_misreadings
from sift_workers.answering.phrase import (
    END,
    EXTREMES,
    HAVING,
    LIMITS,
    OFFERS,
    OPERATIONS,
    PASSED_OVER,
    QUESTION_WORDS,
    TIMES,
    Phrase,
    Token,
    Word,
)
from sift_workers.answering.prose import listed
from sift_workers.answering.query import Bound, Holds, Query, Winner
from sift_workers.answering.relevance import refuse_what_is_beside_the_point
from sift_workers.answering.topics import Topics

_PAYING = ("cost us", "run us", "pay", "bottom line", "tab")


def parse(tokens: list[Token], topics: Topics, price: Topic | None) -> Query:
    """`price` is what "the price" is taken to mean, unless the question names a total."""
    for token in tokens:
        if token.kind == "ambiguous":
            raise Unknown(f"“{token.text}” could be {listed((it.name for it in token.options), 'or')}. Say which.")
    if any(it.kind in ("unknown", "unsupported") for it in tokens):
        raise Unclear
    refuse_misreadings(tokens)
    return _Parser(tokens, topics, price).query()


class _Parser:
    def __init__(self, tokens: list[Token], topics: Topics, price: Topic | None) -> None:
        self._tokens, self._phrase, self._topics, self._price = tokens, Phrase(tokens), topics, price
        self._query = Query()
        self._is_choice = False

    def query(self) -> Query:
        self._units()
        Idioms(self._phrase, self._query, self._topics, self._tokens).read()
        self._mood()
        self._subjects()
        binding = Binding(self._phrase, self._query, self._topics, self._price)
        binding.bind()
        self._price = binding.price
        if self._query.mood == "why":
            self._reasons_sought()
        Degrees(self._phrase, self._query.mood, self._price, self._general("rank")).bind(self._is_choice)
        self._negations()
        self._gather()
        refuse_what_is_beside_the_point(self._query, self._tokens, self._general("flags"))
        return self._query

    def _general(self, name: str) -> Topic | None:
        return self._topics.general.get(name)

    def _units(self) -> None:
        for word in self._phrase.each("number"):
            following = self._phrase.next(word)
            is_all = word.token.number == len(self._topics.view.options) and (
                following.kind == "noun" or (self._phrase.previous(word).kind == "all" and following.kind != "unit")
            )
            if word.text == "one" and not following.token.unit:
                word.kind = "noun"
            elif is_all and self._phrase.previous(word).kind not in (*LIMITS, "than"):
                self._phrase.drop(word)
            elif following.kind in ("or_more", "or_less") and self._phrase.next(following).kind == "unit":
                word.token = replace(word.token, unit=self._phrase.next(following).token.unit)  # "24+ months"
                self._phrase.drop(self._phrase.next(following))
            elif (unit := following).token.unit and unit.kind != "number" and not word.token.unit:
                word.token = replace(word.token, unit=unit.token.unit)
                self._phrase.drop(*([unit] if unit.kind == "unit" else []))

    def _mood(self) -> None:
        phrase, query = self._phrase, self._query
        if phrase.of("why"):  # "what is the reason", "is there any reason"
            phrase.drop(*(it for it in phrase.before(phrase.of("why")[0]) if it.kind in ("what", "aux", "any")))
        asking = next(iter(phrase.of(*QUESTION_WORDS)), None)
        first = next(iter(phrase.words), END)
        if first.kind in ("aux", "advice", "any") and (asking is None or asking.kind == "who"):
            query.mood, asking = "yes_no", None
        elif asking:
            query.mood, following = asking.kind, phrase.next(asking)
            if query.mood == "what" and following.kind == "noun" and not phrase.of("subject"):
                query.mood = "who"
            elif query.mood == "who" and self._asks_for_a_name(asking):
                query.mood = "what"  # "who is the named insured?"
            elif query.mood == "how_many" and following.token.unit in TIMES:
                query.mood = "how_long"
            elif query.mood == "how_many" and following.topic and following.topic.is_work:
                if following.topic.quantity is None:
                    raise Unclear
                following.become(following.topic.quantity)
                query.mood = "what"
            elif query.mood == "what" and asking.text.startswith(("how ", "what about")):
                query.mood = None
            asking.kind = "asked"
        for word in phrase.each("who"):
            word.kind = "that"
        query.asks_leave = phrase.says("can", "could")
        if query.mood == "how_long":
            phrase.drop(*(it for it in phrase.words if it.text == "before"))
        if query.mood == "who":
            phrase.drop(*phrase.of("only"))

    def _asks_for_a_name(self, asking: Word) -> bool:
        is_of_one = bool(self._phrase.of("subject")) and any(it.text == "name" for it in self._tokens)
        return is_of_one or "name" in self._phrase.next(asking, "aux", "subject").text

    def _subjects(self) -> None:
        phrase = self._phrase
        for word in phrase.each("subject"):
            joint = phrase.next(word, "noun")
            is_joint = joint.kind in ("and", "or") or (joint.kind == "compare" and self._query.mood == "who")
            if is_joint and phrase.next(joint).kind in ("subject", "winner", *EXTREMES):
                self._is_choice |= joint.kind == "or" or self._query.mood == "who"
                phrase.drop(joint)
        if phrase.of("difference") and phrase.of("subject")[1:]:  # "what do we save by going with A over B?"
            joints = (it for it in phrase.words if it.text in ("with", "over"))
            phrase.drop(*phrase.of("winner", "instead"), *joints)
        self._is_choice |= self._query.mood == "who" and len(phrase.of("subject")) == 2 and not phrase.of("than")
        for word in phrase.each("except", "exclude"):
            is_preposition = word.kind == "except" or word.text in ("without", "excluding", "leaving out")
            while is_preposition and (named := phrase.next(word)).kind == "subject":
                self._query.without += named.token.options
                phrase.drop(named)
            if is_preposition and self._query.without:
                phrase.drop(word, *(it for it in [phrase.previous(word)] if it.text == "if"))

    def _reasons_sought(self) -> None:
        """The facts are told whichever way the question leans, and whatever it concedes."""
        phrase = self._phrase
        for word in phrase.each("concession", "when"):
            phrase.drop(word, *phrase.after(word))
        is_about_standing = bool(phrase.of("winner", "loser", "not", "instead")) and not phrase.of("condition")
        named = phrase.of("subject")
        for word in phrase.each("place", *EXTREMES, *LIMITS) if named else ():
            is_about_price = word.token.measure == "money" or (word.kind in ("least", "most") and not phrase.topics)
            if phrase.next(word, "than").kind == "number" or word.token.measure == "time":
                raise Unclear
            if is_about_price and self._price and not is_about_standing:
                word.become(self._price)
            elif word.kind not in EXTREMES or not (
                phrase.of("instead") or phrase.previous(word).kind in ("more", "than")
            ):
                phrase.drop(word)
        standings = (self._general("rank"), self._general("score"))
        if named and phrase.about(*standings):
            phrase.drop(*phrase.about(*standings), *(it for it in phrase.words if it.text.startswith("so ")))
        phrase.drop(*phrase.of("not", "than", "instead", "loser", "advice", "and"))
        phrase.drop(*(phrase.of("winner") if named or phrase.of(*EXTREMES) else ()))

    def _negations(self) -> None:
        phrase, query = self._phrase, self._query
        for word in phrase.each("not"):
            target = phrase.next(word, *PASSED_OVER)
            if target.kind == "topic" and target.topic and target.topic.fails and not target.topic.is_price:
                target.kind, target.meaning = "condition", Holds(target.topic)
            if not _deny(target):
                raise Unclear
            while (joint := phrase.next(target)).kind in ("and", "or") and joint.text != "but":
                target, query.apart = phrase.next(joint), True
                if not _deny(target) and target.kind != "not":
                    raise Unclear
            query.is_negative = True
            phrase.drop(word)

    def _gather(self) -> None:
        phrase, query = self._phrase, self._query
        query.subjects = [subject for it in phrase.words if (subject := subject_of(it))]
        query.shown = [it.topic for it in phrase.of("topic") if it.topic]
        query.quantifier = next((it.kind for it in phrase.of("all", "any")), None)
        query.apart |= bool(phrase.of("or"))
        is_of_some = query.mood in ("who", "how_many") or any(
            it.text in ("they", "them", "their") for it in self._tokens
        )
        query.speaks_of_options = is_of_some or any(it.kind in ("noun", "all", "any") for it in self._tokens)
        query.is_of_the_award = any(it.text in _PAYING for it in self._tokens)
        self._operation()
        for word in (it for it in phrase.of("include") if it.text == "with"):
            if (following := phrase.next(word)).kind in ("condition", "subject"):
                following.is_filter = True
                phrase.drop(word)
            elif following.topic in query.shown and phrase.previous(word, "noun").kind in ("pick", "all"):
                phrase.drop(word)  # "the top three, with prices"
        self._drop_idle_words()
        is_pick, asks_which = bool(phrase.of("pick")), query.mood in ("who", "how_many")
        if query.mood == "yes_no" and is_pick and phrase.of("subject"):
            asks_which = True
        for word in phrase.of("condition"):
            word.is_filter |= phrase.previous(word).kind == "and" and phrase.previous(word, "and").is_filter
            is_less_work = (
                word.is_filter and word.topic and word.meaning == Holds(word.topic, False) and word.topic.is_work
            )
            if is_pick and is_less_work:
                raise Unclear  # "the cheapest without permits" may be each price less its permits
            is_relative = (
                word.is_filter or phrase.next(word).kind == "noun" or phrase.previous(word, "aux").kind == "that"
            )
            is_relative |= query.mood is None and not phrase.of("subject")  # "lowest responsible bidder?"
            selects = asks_which or is_relative if is_pick else not query.subjects and (query.shown or query.operation)
            is_bare = not word.has_verb and word.topic and (word.topic.is_work or not is_relative)
            if selects and not is_pick and is_bare and not isinstance(word.meaning, Bound):
                raise Unclear  # "the warranty on fixtures" is not that of the bids that include them
            if isinstance(word.meaning, Holds | Bound):
                (query.filters if selects else query.tests).append(word.meaning)
        if query.mood in ("who", "how_many", "yes_no") and not (query.subjects or query.operation):
            self._tests_of_having()
        if self._is_choice:
            query.mood = "who"
        said = (query.subjects, query.tests, query.shown, query.operation, phrase.of("noun"))
        if query.subjects and not (query.tests or query.shown or query.operation):
            self._what_of_them()
        asked_of_subjects = sum(bool(it.of_option or not query.operation) for it in query.shown) + len(query.tests)
        pieces = [it for it in phrase.of("condition", "topic") if it.topic and it.topic.is_work]
        if not any(said) or (query.apart and query.filters):
            raise Unclear
        if (pieces[1:] or ((query.subjects or query.shown[1:]) and asked_of_subjects > 1)) and not phrase.of(
            "and", "or"
        ):
            raise Unclear  # "the warranty on fixtures" is neither of them
        if is_pick and any(it.is_work and not it.measure for it in query.shown):
            raise Unclear  # "the cheapest piping" is not the piping of the cheapest
        phrase.drop(*phrase.of("subject", "pick", "winner", "topic", "condition", "asked", "aux", "noun", *OPERATIONS))
        phrase.drop(*phrase.of("all", "any", "and", "or", "that"))
        if phrase.words:
            raise Unclear

    def _operation(self) -> None:
        phrase, query, rank = self._phrase, self._query, self._general("rank")
        named = [it.kind for it in phrase.of(*OPERATIONS)]
        if rank in query.shown and (query.shown[1:] or not query.subjects) and not phrase.of("and"):
            query.shown.remove(rank)
            named.append("order")
        is_alone = query.shown and all(it.of_option and it.measure for it in query.shown) and not query.shown[1:]
        if (
            named == ["compare"]
            and (phrase.of("others") or is_alone)
            and len(query.subjects) == 1
            and not phrase.of("pick")
        ):
            named = ["order"]
            phrase.drop(*phrase.of("others"))
        if len(set(named) - {"compare"}) > 1 or (named and query.mood == "how_many" and not query.subjects):
            raise Unclear
        phrase.drop(*(phrase.of("than") if named == ["compare"] else ()))  # "higher or lower than"
        query.operation = next((it for it in OPERATIONS if it in named), None)

    def _drop_idle_words(self) -> None:
        """In "does its price include tax?" the price is only where to look."""
        phrase, query = self._phrase, self._query
        others = [it for it in query.shown if not it.is_price]
        if not phrase.of("and") and (others or (phrase.of("condition") and query.subjects and not phrase.of("pick"))):
            idle = [it for it in query.shown if it.is_price]
            is_sum_sought = query.mood in ("how_much", "what") and not any(
                it.measure == "money" or it.unit == "%" for it in phrase.topics if not it.is_price
            )
            if idle and is_sum_sought and query.mood == "how_much":
                raise Unclear
            if idle and query.mood in ("how_much", "what", None) and any(it.is_filter for it in phrase.words):
                raise Unclear  # "its total without plugs" asks for a total
            query.shown = others
        elif phrase.of("condition") and query.mood in ("who", "how_many", "yes_no"):
            query.shown = others
        if any(it.of_option is None for it in query.shown) and not query.operation:
            query.subjects = [it for it in query.subjects if it != Winner()]
        if phrase.of("winner", "pick") or phrase.about(self._general("eligible"), self._general("plugs")):
            phrase.drop(*phrase.of("advice"))

    def _tests_of_having(self) -> None:
        """ "Who gives a warranty?" asks who states one."""
        query = self._query
        if all(it.holds and it.of_option and not it.is_price for it in query.shown) and not query.filters:
            query.tests, query.shown = [*query.tests, *map(Holds, query.shown)], []

    def _what_of_them(self) -> None:
        query, is_named = self._query, bool(self._phrase.of("subject"))
        if self._phrase.of("pick") or query.mood in ("why", "who") or (is_named and self._phrase.of("winner")):
            return
        if any(it.is_light for it in self._tokens) and not (query.mood == "how_much" and self._phrase.says(*OFFERS)):
            return  # the price is no answer to "how much will it use?"
        is_of_its_offer = query.mood in ("what", "how_much") and self._phrase.says(*OFFERS)
        asks_if_it_bid = self._phrase.says("did") and self._phrase.says(*OFFERS) and query.mood == "yes_no"
        if self._price and (is_of_its_offer or self._phrase.says("how much", "how much money", "how expensive")):
            query.shown.append(self._price)
        elif query.mood == "how_long" and not self._phrase.says(*HAVING, *OFFERS) and "take" in self._topics.implied:
            query.shown.append(self._topics.implied["take"])
        elif is_named and (query.mood is None or asks_if_it_bid) and (overview := self._general("terms")):
            query.shown.append(overview)


def _deny(word: Word) -> bool:
    match word.meaning:
        case Holds():
            word.meaning = replace(word.meaning, wanted=not word.meaning.wanted)
        case Bound():
            word.meaning = replace(word.meaning, signs=frozenset({-1, 0, 1}) - word.meaning.signs)
        case _:
            return False
    return True
