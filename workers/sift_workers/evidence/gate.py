"""Putting a claim or a question to documents."""

import asyncio
import re
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from dataclasses import dataclass
from typing import Literal

from opentelemetry import trace

from sift_core.common.errors import Invalid
from sift_core.common.limits import Limits
from sift_core.domains.gate import Answer, Decision, Judgement, Quote, decide, round_off
from sift_workers.documents.document import Document, File
from sift_workers.documents.encodings import decode
from sift_workers.documents.passages import Passage
from sift_workers.documents.plain import read_text
from sift_workers.evidence.deciders import Decider
from sift_workers.evidence.language import as_claim, is_open_question
from sift_workers.evidence.naming import Focus, focus_of
from sift_workers.evidence.retrieval import Index, IndexedText

LONGEST_QUERY = 1_000
QUOTES_A_DOCUMENT = 3
NEAREST = 3
WORTH_A_LOOK = 0.1

Judged = tuple[Passage, Judgement]


@dataclass(frozen=True)
class Gate:
    index: Index
    decider: Decider

    def ask(self, query: str) -> Answer:
        """Raises DeciderFailed when the decider is down: that is no abstention."""
        query = checked_query(query)
        with trace.get_tracer("sift").start_as_current_span("evidence gate") as span, ThreadPoolExecutor(1) as thread:
            # A thread of its own, because a specialist's tool calls this from inside a running loop.
            answer = thread.submit(copy_context().run, asyncio.run, self._ask(query)).result()
            span.set_attributes({"sift.outcome": answer.verdict, "sift.confidence": answer.confidence})
        return answer

    async def _ask(self, query: str) -> Answer:
        from sift_workers.evidence.deciders.protocol import judge

        kind: Literal["claim", "question"] = "question" if is_open_question(query) else "claim"
        focus = focus_of(as_claim(query) if kind == "claim" else query, self.index.texts.values())
        rounds = list(self.index.rounds(focus.query, focus.sources, self.decider.meaning)) or [[]]
        judged: list[Judged] = []
        decisions = []
        for number, passages in enumerate(rounds, 1):
            if verified := [it for it in passages if self._is_verified(it)]:
                found = await judge(self.decider.model, kind, focus.query, [it.reading for it in verified])
                judged += zip(verified, found, strict=True)
            decisions.append(decide([it for _, it in judged], self.decider.bars, number, number < len(rounds)))
            if decisions[-1].action != "retrieve":
                break
        quotes = sorted((self._quote(*it) for it in judged), key=lambda quote: -quote.confidence)
        evidence = _a_few_each(it for it in quotes if it.stance != "related")
        return Answer(
            query=query,
            kind=kind,
            verdict=decisions[-1].verdict,
            confidence=decisions[-1].confidence,
            reason=self._reason(kind, decisions[-1], focus),
            quotes=evidence,
            nearest=() if evidence else tuple(it for it in quotes[:NEAREST] if it.confidence >= WORTH_A_LOOK),
            decisions=tuple(decisions),
            decider=self.decider.name,
        )

    def _is_verified(self, passage: Passage) -> bool:
        return self.index.texts[passage.source].holds(passage.text)

    def _quote(self, passage: Passage, judgement: Judgement) -> Quote:
        text = self.index.texts[passage.source]
        return Quote(
            text=_verbatim(passage.text, text.document),
            source=text.id,
            name=text.name,
            place=passage.place,
            under=passage.lead or None,
            stance=self.decider.bars.stance(judgement),
            confidence=round_off(max(judgement.supports, judgement.contradicts)),
        )

    def _reason(self, kind: str, decision: Decision, focus: Focus) -> str:
        where = f"the documents from {focus.option}" if focus.option else "the documents"
        match decision.action:
            case "answer":
                return f"This is {'borne out by' if kind == 'claim' else 'answered in'} {where}."
            case "contradict":
                return f"This is contradicted by {where}."
            case "report_conflict":
                return f"Some passages in {where} bear this out, and others contradict it."
        if not decision.passages:
            return f"Nothing in {where} uses these words."
        return f"No passage found in {where} plainly settles this. They may still say so in other words."


def ask_texts(query: str, texts: Sequence[tuple[str, str]], decider: Decider) -> Answer:
    """The gate over documents that are already text, each given with its id."""
    limits = Limits()
    documents = [
        IndexedText(key, key, Document(File(key, text.encode()), "text", read_text(text, limits)))
        for key, text in texts
    ]
    return Gate(Index(documents), decider).ask(query)


def checked_query(query: str) -> str:
    query = " ".join("".join(it if it.isprintable() else " " for it in query).split())
    if not re.search(r"\w", query):
        raise Invalid("Give a question or a claim.")
    if len(query) > LONGEST_QUERY:
        raise Invalid(
            f"A question or a claim can be at most {LONGEST_QUERY:,} characters long. Ask one thing at a time."
        )
    return query


def _a_few_each(quotes: Iterable[Quote]) -> tuple[Quote, ...]:
    kept: list[Quote] = []
    for quote in quotes:
        alike = [it.text for it in kept if (it.source, it.stance) == (quote.source, quote.stance)]
        if len(alike) < QUOTES_A_DOCUMENT and quote.text not in alike:
            kept.append(quote)
    best_of_each_side = {quote.stance: quote for quote in reversed(kept)}.values()
    return tuple(sorted(kept, key=lambda quote: quote not in best_of_each_side))


def _verbatim(quote: str, document: Document) -> str:
    """A text file's own spacing and line breaks, so that a search of the file finds the quote."""
    if document.format != "text":
        return quote
    found = re.search(r"\s+".join(map(re.escape, quote.split())), decode(document.file.data))
    return found[0] if found else quote
