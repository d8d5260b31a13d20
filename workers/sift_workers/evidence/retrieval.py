"""Finding the passages that bear on a query. Each round looks in a different way."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from sift_core.values.citations import is_quoted
from sift_workers.documents.document import Document
from sift_workers.documents.passages import Passage, passages_of
from sift_workers.evidence.language import terms
from sift_workers.models.sentences import SentenceModel

PER_ROUND = 4
OTHER_DOCUMENTS = 12  # the first round also takes the best passage of this many, so that a rival reading is seen
MOST_BY_MEANING = 500  # passages put to the sentence model for one query; beyond that, words choose which
_FUSION = 10  # in reciprocal rank fusion: the higher, the less a first place counts for
_DIGITS = re.compile(r"\d+(?:[,.]\d+)*")


@dataclass(frozen=True)
class IndexedText:
    id: str
    name: str
    document: Document = field(repr=False)
    about: tuple[str, ...] = ()  # the options that it speaks for

    @cached_property
    def passages(self) -> list[Passage]:
        return passages_of(self.id, self.document)

    def holds(self, quote: str) -> bool:
        return quote in self.document.text or is_quoted(quote, self.document.text)


class Index:
    """Built once for a set of documents, and asked any number of times."""

    def __init__(self, texts: Sequence[IndexedText]) -> None:
        import bm25s

        self.texts = {text.id: text for text in texts}
        self._passages = [passage for text in self.texts.values() for passage in text.passages]
        self._terms = [_search_terms(passage.reading) for passage in self._passages]
        self._scorer = bm25s.BM25()
        if any(self._terms):
            self._scorer.index(self._terms, show_progress=False)

    def rounds(
        self, query: str, within: set[str] | None = None, meaning: SentenceModel | None = None
    ) -> Iterator[list[Passage]]:
        wanted = list(dict.fromkeys(_search_terms(query)))
        allowed = {at for at, it in enumerate(self._passages) if within is None or it.source in within}
        ranked = [at for at in self._ranked(wanted) if at in allowed]
        found = self._by_both(query, ranked, allowed, meaning) if meaning else self._by_words(wanted, ranked)
        return ([self._passages[at] for at in places] for places in found if places)

    def _by_both(self, query: str, by_words: list[int], allowed: set[int], meaning: SentenceModel) -> list[list[int]]:
        """The best by words and meaning together; then the next best."""
        candidates = list(dict.fromkeys([*by_words, *sorted(allowed)]))[:MOST_BY_MEANING]
        sought = meaning.vector(query)
        by_meaning = sorted(candidates, key=lambda at: -float(meaning.vector(self._passages[at].reading) @ sought))
        fused: defaultdict[int, float] = defaultdict(float)
        for ranking in (by_words, by_meaning):
            for place, at in enumerate(ranking):
                fused[at] += 1 / (_FUSION + place)
        ranked = sorted(fused, key=lambda at: -fused[at])
        first = list(dict.fromkeys([*ranked[:PER_ROUND], *self._best_of_each(by_words)]))
        return [first, [at for at in ranked if at not in first][:PER_ROUND]]

    def _by_words(self, wanted: list[str], ranked: list[int]) -> Iterator[list[int]]:
        """The query's own terms; then with more weight on those not yet seen; then with its best passage's terms."""
        if not ranked:
            return
        seen = list(dict.fromkeys([*ranked[:PER_ROUND], *self._best_of_each(ranked)]))
        yield list(seen)
        met = Counter(it for at in seen for it in set(self._terms[at]))
        neglected = [it for it in wanted if met[it] < 2]
        for extra in (neglected, list(dict.fromkeys(self._terms[ranked[0]]))):
            unseen = set(ranked) - set(seen)
            if fresh := [at for at in self._ranked([*wanted, *wanted, *extra]) if at in unseen][:PER_ROUND]:
                seen += fresh
                yield fresh

    def _ranked(self, wanted: list[str]) -> list[int]:
        if not (wanted and any(self._terms)):
            return []
        scores = self._scorer.get_scores(wanted)
        return [int(at) for at in (-scores).argsort(kind="stable")[: int((scores > 0).sum())]]

    def _best_of_each(self, ranked: list[int]) -> list[int]:
        best: dict[str, int] = {}
        for at in ranked:
            best.setdefault(self._passages[at].source, at)
        return list(best.values())[:OTHER_DOCUMENTS]


def _search_terms(text: str) -> list[str]:
    return [*terms(text), *(it.replace(",", "").removesuffix(".00") for it in _DIGITS.findall(text))]
