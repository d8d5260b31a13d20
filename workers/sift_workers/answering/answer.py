"""From a question to an answer with its sources, or to nothing."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, takewhile

from sift_core.common.words import in_passing
from sift_core.domains.gate import Answer, Ground, Quote
from sift_core.values.attributes import split_cell
from sift_core.views.case_view import CellView, CitationView, OptionView
from sift_workers.answering.briefs.asking import LooseReading, StandIn
from sift_workers.answering.clauses import THEY, clauses_of
from sift_workers.answering.english import plain_words
from sift_workers.answering.facts import Fact, Misread, Unclear, Unknown
from sift_workers.answering.meanings import meaning_sought
from sift_workers.answering.misreadings import refuse_misreadings
from sift_workers.answering.parsing import parse
from sift_workers.answering.phrase import OPERATIONS, QUESTION_WORDS, Token
from sift_workers.answering.reckoning import reckon
from sift_workers.answering.rereading import details_sought, gists, rereadings
from sift_workers.answering.reweighting import with_another_weight
from sift_workers.answering.telling import Telling, caveats
from sift_workers.answering.topics import Topics

CASE = "case"  # in place of a decider's name
_ORDER = re.compile(r"(?:please )?(?:list|show|tell|give|name|find|rank)\b", re.IGNORECASE)
_QUOTED = re.compile("“(.*?)”")
_MOST_SOURCES = 12
_DEEPEST_INPUT = 3
_MOST_POINTED_AT = 4
_THE_WINNER = ("winner", "winning", "recommended")
_NEAREST = "Sift cannot answer that. This is the nearest that the case holds, and may not settle it."


def is_statement(text: str, tokens: Sequence[Token]) -> bool:
    """A claim to check against the documents, as "The deposit is 10%." is."""
    kinds = [it.kind for it in tokens if it.kind not in ("filler", "remark")]
    has_verb = not {"aux", "include", "exclude", "number"}.isdisjoint(kinds[1:]) and kinds[0] != "aux"
    is_told = text.endswith(".") or ("aux" in kinds[1:] and "?" not in text and {"that", "any"}.isdisjoint(kinds))
    return is_told and has_verb and {*QUESTION_WORDS, *OPERATIONS}.isdisjoint(kinds) and not _ORDER.match(text)


@dataclass(frozen=True)
class CaseAnswers:
    topics: Topics
    loosely: LooseReading | None = None
    """Of the one question that is to be asked."""

    def answer(self, question: str, tokens: list[Token]) -> Answer | None:
        """None if it is not understood. An abstention if it is, and the case does not know."""
        try:
            if said := meaning_sought(question, tokens) or with_another_weight(tokens, self.topics):
                return self._told(question, [], [{"": Telling([said])}])
            exact = self._first_reading(question, tokens) or self._in_its_own_words(question, tokens)
        except Misread:
            return None
        if exact or is_statement(question, tokens) or not (self.loosely and self.loosely.stand_in):
            return exact
        return self.in_place_of(question, self.loosely.stand_in)

    def _first_reading(self, question: str, tokens: list[Token]) -> Answer | None:
        is_claim = is_statement(question, tokens)
        for reading in [tokens] if is_claim else rereadings(tokens):
            try:
                clauses = self._clauses(reading)
            except Unclear:
                continue
            except Unknown as lack:
                return None if is_claim else _abstention(question, str(lack))
            tellings = [it for readings in clauses for it in readings.values()]
            if is_claim and any(it.is_so is None for it in tellings):
                return None
            # "Do we need someone else for permits?" turns the sense of yes round.
            is_ours = any(it.text == "we" for it in reading) and any(it.topic and it.topic.is_test for it in reading)
            is_loose = is_ours or any(it.is_light for it in reading)
            matters = {matter for it in tellings for matter in it.matters}
            is_strained = any(it.is_light or it.kind == "remark" for it in reading)
            if self.loosely and not is_claim and not self.loosely.allows(matters, is_strained):
                return None
            for telling in () if is_claim else tellings:
                if is_loose or any(fact.is_mixed for _, fact in telling.facts):
                    telling.is_so = None
            return self._told(question, reading, clauses)
        return None

    def _in_its_own_words(self, question: str, tokens: list[Token]) -> Answer | None:
        """ "Does its warranty cover labour?" is answered by a value whose quoted words speak of labour."""
        if is_statement(question, tokens) or not (details := details_sought(tokens)):
            return None
        found = self._first_reading(question, next(gists([it for it in tokens if it not in details]), []))
        quoted = {word for it in _QUOTED.findall((found and found.answer) or "") for word in plain_words(it)}
        return found if all(quoted.issuperset(it.text.split()) for it in details) else None

    def in_place_of(self, question: str, stand_in: StandIn) -> Answer | None:
        """Facts, and never a yes or no: they are true however the question was meant."""
        clauses: list[dict[str, Telling]] = []
        for tokens in stand_in.questions:
            try:
                clauses += self._clauses(tokens)
            except (Unclear, Misread):
                if not clauses:
                    return None
            except Unknown as lack:
                if not clauses:
                    return _abstention(question, str(lack))
        for telling in (it for readings in clauses for it in readings.values()):
            telling.is_so = None
        told = self._told(question, [], [{"": Telling(stand_in.opening)}, *clauses], joint="\n")
        return told.model_copy(
            update={"answer": f"{told.answer}\n{stand_in.remark}", "confidence": stand_in.confidence}
        )

    def nearest(self, tokens: list[Token]) -> str | None:
        """For a question that is declined: what the case holds on the things that it names."""
        try:
            refuse_misreadings(tokens)
        except Misread:
            return None
        sure = [it for it in tokens if not (it.topic and (it.is_light or it.topic.is_wording))]
        if self.loosely and (guess := self.loosely.best_guess):
            found = [self.in_place_of("?", guess)]
        else:
            found = [CaseAnswers(self.topics).answer("?", it) for it in gists(sure)]
        said = [it.answer for it in found if it and it.answer and it.verdict != "abstain"]
        return " ".join([_NEAREST, *dict.fromkeys(said)]) if said else None

    def with_the_winner_named(self, tokens: list[Token]) -> list[Token]:
        """For the documents, which do not know who won."""
        if not self.topics.standing.recommended or any(it.options for it in tokens):
            return tokens
        winner = Token("subject", options=(self.topics.standing.winner,))
        return [winner if it.text in _THE_WINNER else it for it in tokens]

    def _clauses(self, tokens: list[Token]) -> list[dict[str, Telling]]:
        clauses: list[dict[str, Telling]] = []
        for clause in clauses_of(tokens, self.topics):
            if THEY in clause:
                found = {option.id: option for it in clauses[-1].values() for option in it.found}
                if not 0 < len(found) <= _MOST_POINTED_AT:
                    raise Unclear
                named = [Token("subject", options=(it,)) for it in found.values()]
                clause = [token for it in clause for token in (named if it is THEY else [it])]
            clauses.append(self._readings(clause))
        return clauses

    def _told(self, question: str, tokens: list[Token], clauses: list[dict[str, Telling]], joint: str = " ") -> Answer:
        tellings = [it for readings in clauses for it in readings.values()]
        names = ("Sift", *(it.name for it in self.topics.view.options))
        text = ""
        for readings in clauses:
            fresh = {manner: it.after(text) for manner, it in readings.items()}
            text = joint.join(filter(None, [text, _worded(fresh, names)]))
        remarks = filter(None, dict.fromkeys(map(_how_it_was_taken, tokens)))
        afterthoughts = (list(it.values())[-1].afterthought for it in clauses)
        ending = " ".join([*caveats(tellings, text), *filter(None, afterthoughts), *self._unread(), *remarks])
        text = joint.join(filter(None, [text, ending]))
        is_so, *differing = {it.is_so for it in tellings}
        facts = [it for telling in tellings for it in telling.facts]
        return Answer(
            query=question,
            answer=text,
            kind="question" if is_so is None or differing else "claim",
            verdict="contradicted" if is_so is False and not differing else "supported",
            confidence=1,
            reason="This comes from what the case holds.",
            quotes=tuple(islice(dict.fromkeys(self._quotes(facts)), _MOST_SOURCES)),
            grounds=tuple(islice(dict.fromkeys(self._grounds(facts)), _MOST_SOURCES)),
            decider=CASE,
        )

    def _readings(self, tokens: list[Token]) -> dict[str, Telling]:
        """ "The price" is worked out both as it was given and as it ranks, under the words that say which."""
        readings: dict[str, Telling] = {}
        lacks: dict[str, Unknown] = {}
        has_budget = any(it.topic and it.topic is self.topics.budget for it in tokens)
        prices = self.topics.prices_beside_the_budget if has_budget else self.topics.prices
        for label, price in prices.items() or [("", None)]:
            try:
                readings[label] = reckon(parse(tokens, self.topics, price), self.topics, price)
            except Unknown as lack:
                lacks[label], readings[label] = lack, Telling([str(lack)])
        if len(lacks) == len(readings):
            raise next(iter(lacks.values()))
        return readings

    def _unread(self) -> list[str]:
        files = self.topics.view.unread
        return ["The case has a file that could not be read, which may change this."] if files else []

    def _values(self, option: OptionView | None) -> dict[str, CellView]:
        return (option or self.topics.view).values

    def _grounds(self, facts: Sequence[tuple[OptionView | None, Fact]]) -> Iterator[Ground]:
        attributes = {it.id: it for it in self.topics.view.attributes}
        items = {topic.key: label for label, topic in self.topics.work.items.items()}
        for option, fact in facts:
            for cell in (it for it in fact.cells if it in self._values(option) and self._values(option)[it].claims):
                attribute, key = split_cell(cell)
                if attributes[attribute].type != "table":
                    parts = (option.name if option else None, attributes[attribute].label, items.get(key))
                    subject = option.id if option else self.topics.case.itself.id
                    yield Ground(subject=subject, cell=cell, label=": ".join(filter(None, parts)))

    def _quotes(self, facts: Sequence[tuple[OptionView | None, Fact]]) -> Iterator[Quote]:
        for option, fact in facts:
            cited = [
                it for cell in fact.cells for it in self._citations(self._values(option).get(cell), _DEEPEST_INPUT)
            ]
            for it in (*fact.citations, *cited):
                yield Quote(
                    text=it.quote, source=it.source, name=it.name, place=it.place, stance="supports", confidence=1
                )

    def _citations(self, cell: CellView | None, depth: int) -> list[CitationView]:
        """A computed value is traced to the first input that was read. Silence has no words to quote."""
        view = self.topics.view
        claims = [it for it in cell.claims if it.disposition != "excluded"] if cell else []
        if own := [cited for it in claims for cited in it.citations[:1] if cited.quote]:
            return own
        values = {it.id: it.values for it in view.options}
        tables = {it.id for it in view.attributes if it.type in ("table", "list")}
        inputs = (ref for it in claims for ref in it.inputs if depth and split_cell(ref[1])[0] not in tables)
        found = (self._citations(values.get(subject, view.values).get(name), depth - 1) for subject, name in inputs)
        return next(filter(None, found), [])


def _how_it_was_taken(token: Token) -> str | None:
    if token.is_light and token.topic:
        return f"The question was taken to be about {token.topic.noun}."
    return f"“{token.text}” was taken as a remark, and not as a condition." if token.kind == "remark" else None


def _abstention(question: str, lack: str) -> Answer:
    return Answer(
        query=question, answer=lack, kind="question", verdict="abstain", confidence=1, reason=lack, decider=CASE
    )


def _worded(readings: dict[str, Telling], names: tuple[str, ...]) -> str:
    """What the readings say alike is said once: before them if they open with it, and otherwise after."""
    first, *others = readings.values()
    if all(it.text == first.text for it in others):
        return first.text
    alike = [said for said in first.said if all(said in it.said for it in others)]
    is_open = all(it.is_so is None for it in readings.values())
    last = max((at for at, said in enumerate(first.said) if said not in alike), default=0)
    named = [it for it in first.said[:last] if it in alike and it.startswith(names)]
    opening = list(dict.fromkeys([*takewhile(alike.__contains__, first.said), *named])) if is_open else []
    closing = [it for it in alike if it not in opening and it.startswith(names)]  # "That is…" must stay where it is
    own = {manner: [s for s in it.said if s not in (*opening, *closing)] for manner, it in readings.items()}
    texts = {manner: replace(readings[manner], said=said).text for manner, said in own.items()}
    said = (f"{manner}, {it if it.startswith(names) else in_passing(it)}" for manner, it in texts.items() if it)
    return " ".join([*opening, *said, *closing])
