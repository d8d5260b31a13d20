"""Finding the passage that answers what the case does not hold. It is quoted, and never judged."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from sift_core.domains.gate import Answer, Quote
from sift_core.views.case_view import OptionView
from sift_workers.answering.answer import is_statement
from sift_workers.answering.english import english, phrases, plain_words
from sift_workers.answering.phrase import EXTREMES, LIMITS, OPERATIONS, QUESTION_WORDS, Token
from sift_workers.answering.prose import listed, sentence
from sift_workers.documents.passages import Passage
from sift_workers.evidence.naming import focus_of
from sift_workers.evidence.retrieval import IndexedText
from sift_workers.matching.spelling import plain_stems
from sift_workers.models.sentences import SentenceModel

MEANING = "meaning"  # in place of a decider's name
LEXICAL = "lexical"  # the decider that matches words, which `Passages` does more strictly
NO_PASSAGE = "Neither the case nor any one passage of its documents answers all of this."
_ALIKE = 0.72  # the cosine at which one word is near another
_MOST_WORDS = 5_000  # that are put to the model for one question
_OPENING = 4  # letters
_MOST_TOLD = 3
_MOST_QUOTED = 12
_TIME = r"(?i)\b(?:19|20)\d\d\b|\d/\d|\b(?:days?|weeks?|months?|monthly|years?|upon|on|after|before|until)\b"
_ANSWERS = {"how_much": r"[$€£%]|\d,\d{3}", "how_many": r"\d", "when": _TIME, "how_long": _TIME}  # what it must hold
_GRAMMAR = (
    "filler",
    "remark",
    "aux",
    "noun",
    "subject",
    "any",
    "all",
    "that",
    "include",
    "carry",
    "item",
    "submit",
    *QUESTION_WORDS,
)
_RECKONING = (
    "why",
    "withdraws",
    "place",
    "winner",
    "loser",
    "except",
    "not",
    "ambiguous",
    *EXTREMES,
    *LIMITS,
    *OPERATIONS,
)
_BEYOND_THE_CASE = ("unknown", "unsupported", "sort")
_CELL = re.compile(r", (?=[^,:]+: )")
_PLAIN_HEADINGS = {"date", "number"}
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")


Located = tuple[IndexedText, Passage]
Forms = Callable[[str, set[str]], set[str]]  # which of a vocabulary may stand for a word


def needs_reckoning(tokens: Sequence[Token]) -> bool:
    """No one passage says who is cheapest, or who does not."""
    counts_options = {"how_many", "noun"} <= {it.kind for it in tokens} and not any(it.options for it in tokens)
    return counts_options or any(it.kind in _RECKONING for it in tokens)


def is_for_a_model(query: str, tokens: Sequence[Token], texts: Sequence[IndexedText]) -> bool:
    """A statement about one party. A model takes any bidder's passage for them all, and questions are loosely put."""
    is_about_one = focus_of(query, texts).option is not None or len({it.about for it in texts if it.about}) < 2
    return is_about_one and is_statement(query, tokens) and not _compares(tokens)


def _compares(tokens: Sequence[Token]) -> bool:
    return any(it.kind in ("place", "winner", "loser", *EXTREMES) for it in tokens)


@dataclass(frozen=True)
class Passages:
    texts: Sequence[IndexedText]
    model: SentenceModel | None

    def answer(self, question: str, tokens: Sequence[Token]) -> Answer | None:
        """Only a passage in which every word of substance stands. One that is only near in meaning is no answer."""
        named = [it.options[0] for it in tokens if it.kind == "subject"]
        asked = _substance(tokens)
        if needs_reckoning(tokens) or named[1:] or set(asked.split()) <= set(phrases(english()["vague"])):
            return None
        candidates = list(self._about(named[0] if named else None))
        mood = next((it.kind for it in tokens if it.kind in QUESTION_WORDS), "")
        candidates = [it for it in candidates if _has_the_kind_of_answer(it[1], mood, asked)]
        is_new = any(it.kind == "unknown" for it in tokens)
        if not named and any(it.about for it in self.texts):
            # With no firm to narrow it, one word finds too much: a deposit that is "due" is not when bids are.
            seeks_firms = mood == "who" or any(it.kind == "any" for it in tokens)
            if not is_new or not (seeks_firms or asked.split()[1:]):
                return None
            candidates = [it for it in candidates if it[0].about or it[1].spelt_out or not seeks_firms]
        seeks_a_name = mood == "who" and bool(named)  # the insurer is not the insured, though they share a stem
        if seeks_a_name and not is_new:
            return None
        forms = _as_written if seeks_a_name else _inflections
        shaped = [it for part in asked.split(" and ") for it in self._shaped(part, candidates, bool(named))[:1]]
        found = shaped or self._meeting(asked, candidates, forms)
        best_of_each: dict[str, Located] = {}
        for text, passage in found:
            best_of_each.setdefault(text.id if text.about and not named else passage.text, (text, passage))
        if not (told := list(best_of_each.values())[:_MOST_QUOTED]):
            return None
        said = [
            f"{_speaker(text)} says: “{passage.text if shaped else passage.spelt_out or passage.reading}”"
            for text, passage in told
        ]
        others = dict.fromkeys(_speaker(text) for text, _ in told[_MOST_TOLD:])
        more = f"The sources have like passages from {listed(others)}" if others else None
        return Answer(
            query=question,
            answer=sentence(*said[:_MOST_TOLD], more),
            kind="question",
            verdict="supported",
            confidence=_ALIKE,
            reason="The case holds no value for this, so these are the documents' own words.",
            quotes=tuple(_quote(*it) for it in told),
            decider=MEANING,
        )

    def closest(self, tokens: Sequence[Token]) -> list[Quote]:
        """Where to look: the passages that meet each word with one of like meaning."""
        named = [it.options[0] for it in tokens if it.kind == "subject"]
        if needs_reckoning(tokens) or named[1:]:
            return []
        candidates = list(self._about(named[0] if named else None))
        asked = _substance([it for it in tokens if it.kind != "sort"])
        return [_quote(*it) for it in self._meeting(asked, candidates, self._alike)[:_MOST_TOLD]]

    def _about(self, option: OptionView | None) -> Iterator[Located]:
        """Its own documents, and the rows of the buyer's that name it."""
        name = set(plain_words(option.name)) if option else set()
        for text in self.texts:
            for passage in text.passages:
                is_named = len(text.about) != 1 and name <= set(plain_words(passage.text))
                if (option is None or text.about == (option.name,) or is_named) and text.holds(passage.text):
                    yield text, passage

    def _shaped(self, asked: str, candidates: Sequence[Located], is_of_one: bool) -> list[Located]:
        """A letterhead gives its telephone with no label. With two different ones, neither is surely the firm's."""
        for shape in english()["shapes"] if is_of_one else ():
            if plain_words(asked) in map(plain_words, phrases(shape["words"])):
                found = [it for it in candidates if it[0].about and re.search(shape["pattern"], it[1].text)]
                return found if len({re.findall(shape["pattern"], it.text)[0] for _, it in found}) == 1 else []
        return []

    def _meeting(self, asked: str, candidates: Sequence[Located], forms: Forms) -> list[Located]:
        words = [set(plain_words(_spelt_out(_context(*it)))) for it in candidates]
        vocabulary = set().union(*words)
        wanted = [forms(word, vocabulary) for word in plain_words(asked) if plain_stems(word)]
        found = [
            it for it, own in zip(candidates, words, strict=True) if wanted and all(own & alike for alike in wanted)
        ]
        found = [it for it in found if _says_more(it[1], set().union(*wanted))]
        if (model := self.model) and found[1:]:
            found.sort(key=lambda it: -float(model.vector(it[1].reading) @ model.vector(asked)))
        return found

    def _alike(self, word: str, vocabulary: set[str]) -> set[str]:
        same = _inflections(word, vocabulary)
        if self.model is None or not word.isalpha() or len(vocabulary) > _MOST_WORDS:
            return same
        vector = self.model.vector
        return same | {it for it in vocabulary if it.isalpha() and vector(it) @ vector(word) >= _ALIKE}


def from_documents(judged: Answer, passages: Passages, tokens: Sequence[Token], lack: Answer | None) -> Answer:
    """The gate's verdict on a claim, or else a passage that answers, or else a refusal that says why."""
    is_settled = judged.verdict != "abstain"
    is_about_one = sum(bool(it.options) for it in tokens) == 1 or not any(it.about for it in passages.texts)
    is_own_claim = judged.kind == "claim" and (
        is_about_one or not (judged.query.endswith("?") and needs_reckoning(tokens))
    )
    is_asked = judged.kind == "question" or not is_statement(judged.query, tokens)
    # Where every word is the case's own, a passage that shares one of them is beside the point.
    is_of_the_case = any(it.topic or it.unit or it.options for it in tokens)
    is_of_the_case &= all(it.kind not in _BEYOND_THE_CASE for it in tokens)
    is_by_a_word = is_asked and is_of_the_case and not lack and judged.decider == LEXICAL
    if is_own_claim and (is_settled or judged.is_conflict) and not is_by_a_word:
        return _with_its_words(judged)
    if is_asked and (lack or not is_of_the_case) and (found := passages.answer(judged.query, tokens)):
        return found
    if is_settled and judged.decider != LEXICAL and not needs_reckoning(tokens):
        return _with_its_words(judged)
    reason = NO_PASSAGE if is_settled else judged.reason
    near = (*judged.quotes, *judged.nearest, *(passages.closest(tokens) if is_asked else ()))
    distinct = list({(it.source, it.text): it for it in near}.values())
    nearest = tuple(it.model_copy(update={"stance": "related"}) for it in distinct[:_MOST_TOLD])
    declined = {
        "verdict": "abstain",
        "answer": lack and lack.answer,
        "reason": reason,
        "quotes": (),
        "nearest": nearest,
    }
    return judged.model_copy(update=declined)


def _substance(tokens: Sequence[Token]) -> str:
    """A paper goes by its plain name: a certificate does not call itself a COI."""
    return " ".join(_paper(it) or it.text for it in tokens if it.kind not in _GRAMMAR)


def _paper(token: Token) -> str | None:
    ending = token.topic.ending if token.topic and token.topic.is_test and not token.is_denied else None
    return ending.paper if ending else None


def _has_the_kind_of_answer(passage: Passage, mood: str, asked: str) -> bool:
    """In a row, the cell that has the question's word must be the one that has the time or the sum."""
    if mood not in _ANSWERS:
        return True
    parts = _CELL.split(passage.spelt_out) if passage.spelt_out else [passage.reading]
    wanted = set(plain_stems(asked))
    return any(re.search(_ANSWERS[mood], it) and wanted & set(plain_stems(_spelt_out(it))) for it in parts)


def _as_written(word: str, vocabulary: set[str]) -> set[str]:
    return vocabulary & {word}


def _inflections(word: str, vocabulary: set[str]) -> set[str]:
    """With an opening in common too: "busy" and "business" have one stem."""
    same = (it for it in vocabulary if plain_stems(it) == plain_stems(word))
    return {it for it in same if it[:_OPENING].startswith(word[:_OPENING]) or word.startswith(it)}


def _with_its_words(judged: Answer) -> Answer:
    quote = judged.quotes[0]
    words = " … ".join(" ".join(it.split()) for it in (quote.under, quote.text) if it)
    said = sentence((judged.kind == "claim" and judged.headline) or None, f"{quote.name} says: “{words}”")
    return judged.model_copy(update={"answer": judged.reason if judged.is_conflict else said})


def _says_more(passage: Passage, wanted: set[str]) -> bool:
    """Not a bare heading, not a line that only stands under one, and not a part of a column's heading."""
    own = set(plain_words(_spelt_out(passage.spelt_out or passage.text)))
    headings = (_spelt_out(it.partition(": ")[0]) for it in _CELL.split(passage.spelt_out or "") if ": " in it)
    halves = {word for it in map(plain_words, headings) if set(it) - wanted - _PLAIN_HEADINGS for word in it}
    meant = own - halves | set(plain_words(passage.text))
    return bool(meant & wanted) and bool(own - wanted or passage.lead)


def _spelt_out(text: str) -> str:
    """As in the headings "LicenseNo" and "Policy no."."""
    return re.sub(r"(?i)\bno(?=[.:])", "number", _HUMP.sub(" ", text))


def _speaker(text: IndexedText) -> str:
    return text.about[0] if len(text.about) == 1 else text.name.rpartition("/")[2]


def _context(text: IndexedText, passage: Passage) -> str:
    """A row of "insurance certificates.xlsx" is about insurance, though it may not say so."""
    return (
        f"{text.name.rpartition('/')[2]} {passage.reading}" if passage.spelt_out and not text.about else passage.reading
    )


def _quote(text: IndexedText, passage: Passage) -> Quote:
    return Quote(
        text=passage.text,
        source=text.id,
        name=text.name,
        place=passage.place,
        under=passage.lead or None,
        stance="supports",
        confidence=_ALIKE,
    )
