"""From a question to tokens. The longest phrase wins, and a word that nothing accounts for is kept as `unknown`."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from functools import cached_property
from itertools import groupby

from sift_core.values.units import usual_spelling
from sift_core.views.case_view import OptionView
from sift_workers.answering.chatter import Part, question_in, sentences_of, terms_in
from sift_workers.answering.days import days_in, with_months_as_days
from sift_workers.answering.english import Words, english, phrases, plain, plain_words, written_words
from sift_workers.answering.facts import Topic
from sift_workers.answering.naming import SHORTEST_SLIP, Names, Pieces, is_slip
from sift_workers.answering.phrase import LIGHT, Token
from sift_workers.answering.query import DATE
from sift_workers.answering.rereading import is_incidental
from sift_workers.answering.topics import Topics
from sift_workers.matching.spelling import plain_stems
from sift_workers.models.sentences import sentence_model

LONGEST_PHRASE = 8
_SAME_MEANING = 0.8  # the cosine between two words
_SURELY_A_SLIP = 8  # letters, where there is no model to say which words are English
_FIGURE = re.compile(r"([$€£])?(\d[\d,]{0,18}(?:\.\d{1,9})?)(k|m|%|st|nd|rd|th)?")
_INFLECTED = re.compile(r"([a-z]{3,})(?:ing|ed|(?<=[hsx])e)")
_VERBS = ("include", "exclude", "submit", "ending", "compare", "withdraws", "better")
_OF_THE_TITLE = Token("filler")
_EACH = ("each", "every", "per", "one", "how many")
_CURRENCIES = {"€": "EUR", "£": "GBP"}


class Vocabulary:
    def __init__(self, topics: Topics, model: str) -> None:
        self._topics, self._model = topics, model
        self._names, self._pieces = Names(topics.view.options), Pieces(topics)
        self._phrases: dict[Words, Token] = {}
        for phrase, token in self._listed():
            self._phrases.setdefault(plain_words(phrase), token)
        self._padding = set(phrases(english()["padding"]))
        self._unpadded = {self._bare(words): token for words, token in reversed(self._phrases.items())}

    def _bare(self, words: Words) -> Words:
        return tuple(it for it in words if it not in self._padding)

    def _listed_as(self, span: Words) -> Token | None:
        if span in self._phrases or not self._padding.isdisjoint((span[0], span[-1])):
            return self._phrases.get(span)
        token = self._unpadded.get(self._bare(span))
        return token if token and token.kind == "topic" else None

    def _listed(self) -> Iterator[tuple[str, Token]]:
        words, view = english(), self._topics.view
        yield from ((phrase, Token("topic", topic=topic)) for phrase, topic in self._topics.named())
        yield from ((it, Token("topic", topic=topic, is_denied=True)) for it, topic in self._topics.opposites)
        yield from ((it, Token("noun")) for it in (view.words.option, view.words.options))
        for measure, degrees in words["degrees"].items():
            yield from ((it, Token(kind, measure=measure)) for kind in degrees for it in phrases(degrees[kind]))
        for kind, listing in words["kinds"].items():
            yield from ((it, LIGHT if kind == "light" else Token(kind)) for it in phrases(listing))
        yield from ((it, Token("number", number=Decimal(n))) for n, it in enumerate(words["numbers"]))
        for fraction, percent in words["fractions"].items():
            yield fraction, Token("number", number=Decimal(percent), unit="%")
        for place, listing in enumerate(words["places"], 1):
            yield from ((it, Token("place", number=Decimal(place))) for it in phrases(listing))
        for unit, listing in words["units"].items():
            yield from ((it, Token("unit", unit=unit)) for it in phrases(listing))
        yield from ((f"a {it}", Token("number", number=Decimal(1), unit=it)) for it in ("weeks", "months", "years"))
        yield from ((it.unit, Token("unit", unit=usual_spelling(it.unit))) for it in view.attributes if it.unit)
        shaped = (it for shape in words["shapes"] for it in phrases(shape["words"]))
        yield from ((it, Token("unsupported")) for it in shaped if " " in it)
        yield from ((it, Token("implied")) for it in self._topics.implied)

    def tokens(self, question: str) -> list[Token]:
        parts = (Part(it, self._of_sentence(it), self._of_sentence(terms_in(it))) for it in sentences_of(question))
        return question_in(list(parts))

    def every_token(self, text: str) -> list[Token]:
        """With its remarks, which `tokens` sets aside."""
        return [token for it in sentences_of(text) for token in self._of_sentence(it)]

    def _of_sentence(self, text: str) -> list[Token]:
        found: list[Token] = []
        text, at = with_months_as_days(text, self._topics.view.as_of), 0
        for match, day in days_in(text, self._topics.view.as_of):
            figure = Token("number", match[0], number=Decimal(day.toordinal()), unit=DATE)
            found += [*self._of_words(text[at : match.start()]), figure]
            at = match.end()
        return list(_with_commas_as_and([*found, *self._of_words(text[at:])], text))

    def _of_words(self, question: str) -> list[Token]:
        written = self._written_out(written_words(question))
        capitals = {it.casefold() for it in re.findall(r"(?<=\s)[A-Z]\w*|^[A-Z]{2,}", question)}
        found = self._cut(written, capitals)
        if unknown := {it.text for it in found if it.kind == "unknown"}:
            mended = tuple(self._mended(it) if plain(it) in unknown else it for it in written)
            found = self._cut(mended, capitals) if mended != written else found
        found = [self._uninflected(it) or self._by_meaning(it) if it.kind == "unknown" else it for it in found]
        return [token for _, run in groupby(found, _may_describe_work) for token in self._as_one_piece(list(run))]

    def _written_out(self, written: Words) -> Words:
        """ "Licence expired or suspended" is "licence expired or licence suspended", and likewise the other way."""
        words = tuple(map(plain, written))
        for at in (at for at in range(1, len(words) - 1) if words[at] == "or"):
            one, other = words[at - 1], words[at + 1]
            before = next((it for it in reversed(words[: at - 1]) if it not in (*self._padding, "that")), "")
            after = "".join(words[at + 2 : at + 3])
            for head, pairs in ((before, ((before, one), (before, other))), (after, ((one, after), (other, after)))):
                first, second = map(self._phrases.get, pairs)
                if first and second and first.is_denied and second.is_denied:
                    cut = at + 1 if head is before else at
                    return (*written[:cut], head, *written[cut:]) if first != second else _one_of(written, at)
        return written

    def _as_one_piece(self, run: list[Token]) -> list[Token]:
        """ "Carting off the rubble" is a scope item in other words."""
        named = [at for at, it in enumerate(run) if it.kind == "unknown" or (it.topic and it.topic.is_work)]
        strange = tuple(it.text for it in run if it.kind == "unknown" and not is_incidental(it))
        pieces = [it.topic for it in run if it.topic and it.topic.is_work]
        if not (strange or pieces[1:]) or any(it.is_wording for it in pieces):
            return run
        start, end = named[0], named[-1] + 1
        words = tuple(it.text for it in run[start:end])
        piece = self._pieces.by_meaning(words, strange, self._model)
        return [*run[:start], Token("topic", " ".join(words), piece, is_light=True), *run[end:]] if piece else run

    def _uninflected(self, token: Token) -> Token | None:
        """ "Finishes" and "handled" mean what their verbs do. Not so filler: "worked" asks about the past."""
        if not (found := _INFLECTED.fullmatch(token.text)):
            return None
        stem = found[1]
        for verb in (stem, f"{stem}e", stem[:-1] if stem[-1] == stem[-2] else stem):
            listed = self._phrases.get((verb,))
            is_measured = listed and listed.topic and listed.topic.measure in ("time", "date", "money")
            if listed and (listed.kind in _VERBS or listed.is_light or is_measured):
                return replace(listed, text=verb)
        return None

    def _by_meaning(self, token: Token) -> Token:
        """Only for a figure, whose answer names what it is: a near miss on a yes or no would pass unseen."""
        if not token.text.isalpha() or (model := sentence_model(self._model)) is None:
            return token
        likeness: dict[Topic, float] = {}
        for (word, *rest), listed in self._phrases.items():
            if listed.topic and not rest:
                cosine = float(model.vector(word) @ model.vector(token.text))
                likeness[listed.topic] = max(cosine, likeness.get(listed.topic, 0))
        alike = [topic for topic, cosine in likeness.items() if cosine >= _SAME_MEANING]
        is_figure = len(alike) == 1 and alike[0].measure and alike[0].holds and not alike[0].is_test
        return replace(token, kind="topic", topic=alike[0]) if is_figure else token

    def _cut(self, written: Words, capitals: set[str]) -> list[Token]:
        found: list[Token] = []
        words, at = tuple(map(plain, written)), 0
        while at < len(words):
            spans = (words[at:end] for end in range(min(len(words), at + LONGEST_PHRASE), at, -1))
            tries = ((span, self._token(span, written[at] in capitals)) for span in spans)
            span, token = next(((span, it) for span, it in tries if it), ((words[at],), Token("unknown")))
            if token is _OF_THE_TITLE and found and found[-1].text in _EACH:
                token = Token("unknown")  # "each bathroom" is not the whole job
            found.append(replace(token, text=" ".join(span)))
            at += len(span)
        return found

    def _token(self, span: Words, is_capitalised: bool) -> Token | None:
        listed = self._listed_as(span)
        is_grammar = listed is not None and not (is_capitalised and span[1:])
        if not is_grammar and "and" not in (span[0], span[-1]) and (named := self._names.find(span, is_capitalised)):
            return _subject(named)
        if listed or (len(span) == 1 and (listed := self._figure(span[0]))):
            return listed
        if span[0] in ("item", "line") and len(span) == 2 and span[1][0].isdigit():
            return Token("topic", topic=it) if (it := self._pieces.find(span)) else Token("unknown")
        strange = [it for it in span if (it,) not in self._phrases and not self._figure(it)]
        if not strange:
            return None
        if self._may_name_work(span) and (piece := self._pieces.find(span)):
            return Token("topic", topic=piece)
        if set(span) <= self._title and (span[1:] or not self._is_in_a_name(span[0])):
            return _OF_THE_TITLE
        is_name = len(span) <= 2 and span[0] != "and" and len(span[-1]) > 2 and (span[-1],) not in self._phrases
        if is_name and (named := self._names.misspelt(span)) and (span[1:] or not self._is_english(span[0])):
            return _subject(named)
        if len(strange) == len(span) and self._may_name_work(span) and (wording := self._pieces.in_lines(span)):
            return Token("topic", topic=wording)
        return None

    def _may_name_work(self, span: Words) -> bool:
        """A word at either end that the stemmer would drop belongs to the question, and not to the name."""
        return all(plain_stems(it) for it in (span[0], span[-1]))

    def _is_in_a_name(self, word: str) -> bool:
        return bool(self._names.find((word,), True))

    @cached_property
    def _title(self) -> set[str]:
        return set(plain_words(self._topics.view.title))

    def _figure(self, word: str) -> Token | None:
        if not (found := _FIGURE.fullmatch(word)):
            return None
        sign, digits, suffix = found.groups()
        number = Decimal(digits.replace(",", "")) * {"k": 1_000, "m": 1_000_000}.get(suffix, 1)
        if suffix in ("st", "nd", "rd", "th"):
            return Token("place", number=number) if number >= 1 else None
        own = self._topics.view.currency
        currency = sign and _CURRENCIES.get(sign, "USD" if own in _CURRENCIES.values() else own)
        return Token("number", number=number, unit="%" if suffix == "%" else currency, measure=sign and "money")

    def _is_english(self, word: str) -> bool:
        model = sentence_model(self._model)
        return model.knows(word) if model else len(word) < _SURELY_A_SLIP

    @cached_property
    def _spellings(self) -> set[str]:
        wordings = (*self._topics.work.items, *self._topics.work.exclusions)
        return {word for phrase in (*self._phrases, *map(plain_words, wordings)) for word in phrase}

    def _mended(self, written: str) -> str:
        """Only a word that is no English one, and is one slip from words that all mean the same."""
        word = plain(written)
        near = sorted(it for it in self._spellings if it[0] == word[0] and (is_slip(word, it) or is_slip(written, it)))
        near = [it for it in near if len(it) >= SHORTEST_SLIP or sorted(it) == sorted(word)]
        kinds = {it: token.kind if (token := self._phrases.get((it,))) else None for it in near}
        if set(kinds.values()) == {"noun", "filler"}:  # "proposel": neither reading changes what is asked
            near = [it for it in near if kinds[it] == "noun"]
        meanings = {(token.kind, token.topic) if (token := self._phrases.get((it,))) else it for it in near}
        return near[0] if len(meanings) == 1 and not self._is_english(written) else written


def _one_of(written: Words, joint: int) -> Words:
    """Both mean the same."""
    return (*written[:joint], *written[joint + 2 :])


def _may_describe_work(token: Token) -> bool:
    return (
        token.kind in ("unknown", "filler") or token.text in ("off", "out") or bool(token.topic and token.topic.is_work)
    )


def _with_commas_as_and(tokens: list[Token], text: str) -> Iterator[Token]:
    """ "Price, deposit, warranty" is a list."""
    for before, token in zip([Token("start"), *tokens], tokens, strict=False):
        if before.topic and token.topic and not (before.topic.is_work or token.topic.is_work):
            joint = rf"{re.escape(before.text)}s?\s*[,/]\s*{re.escape(token.text)}"
            yield from [Token("and", "and")] if re.search(joint, text, re.IGNORECASE) else []
        yield token


def _subject(named: list[OptionView]) -> Token:
    return Token("subject" if len(named) == 1 else "ambiguous", options=tuple(named))
