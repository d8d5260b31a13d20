"""Asking of a case and its documents, or of files that are handed in for the purpose."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from sift_api.services.session import Session
from sift_core.common.errors import Conflict
from sift_core.common.limits import MB, Limits
from sift_core.common.model import Model, Name, Prose
from sift_core.domains.gate import Answer
from sift_core.record.case import Case
from sift_core.record.subjects import Subject
from sift_infra.queue.intakes import Refused
from sift_infra.record.inquiries import Inquiries, Inquiry
from sift_packs.loader import bundled, bundled_ids
from sift_workers.answering.answer import CaseAnswers
from sift_workers.answering.briefs.asking import LooseReading
from sift_workers.answering.examples import examples
from sift_workers.answering.passages import Passages, from_documents, is_for_a_model
from sift_workers.answering.phrase import Token
from sift_workers.answering.tokens import Vocabulary
from sift_workers.answering.topics import Topics
from sift_workers.documents import load, unpack_or_refuse
from sift_workers.documents.document import File, Unreadable
from sift_workers.evidence.deciders import Decider, choose_decider
from sift_workers.evidence.gate import Gate, checked_query
from sift_workers.evidence.retrieval import Index, IndexedText
from sift_workers.models.sentences import sentence_model

_load_again = lru_cache(maxsize=64)(load)  # questions come in runs, and a scan is slow to read
_WORTH_KEEPING = 2 * MB


class Reply(Answer):
    id: str | int | None = None
    """The claim's own, from a file of claims."""


class Answers(Model):
    answers: list[Reply]
    refused: tuple[Refused, ...] = ()
    """What could not be read, and so played no part in the answers."""
    notes: tuple[str, ...] = ()


@dataclass
class Corpus:
    """The documents that a query is put to, and those that could not be read."""

    limits: Limits
    texts: list[IndexedText] = field(default_factory=list)
    refused: list[Refused] = field(default_factory=list)

    @property
    def notes(self) -> tuple[str, ...]:
        return tuple(f"{text.name}: {doubt}" for text in self.texts for doubt in text.document.doubts)

    def add(self, file: File, about: tuple[str, ...] = ()) -> None:
        try:
            document = (_load_again if len(file.data) <= _WORTH_KEEPING else load)(file, self.limits)
        except Unreadable as error:
            self.refused.append(Refused(file=file.name, reason=str(error)))
        else:
            self.texts.append(IndexedText(file.digest, file.name, document, about))

    def add_unpacked(self, files: Iterable[tuple[str, bytes]]) -> "Corpus":
        """Archives and emails give up what they hold."""
        for name, data in files:
            members, refused = unpack_or_refuse(File(name, data), self.limits)
            self.refused += [Refused(file=member, reason=reason) for member, reason in refused]
            for member in members:
                self.add(member)
        return self

    def ask(self, queries: Iterable[tuple[str | int | None, str]], decider: Decider) -> Answers:
        gate = Gate(Index(self.texts), decider)
        answers = [Reply(**dict(self._qualified(gate.ask(query))), id=key) for key, query in queries]
        notes = (*self.notes, decider.note) if decider.note else self.notes
        return Answers(answers=answers, refused=tuple(self.refused), notes=notes)

    def _qualified(self, answer: Answer) -> Answer:
        if not self.refused:
            return answer
        unread = f"{self.refused[0].file} could not be read" + (", among others." if self.refused[1:] else ".")
        return answer.model_copy(update={"reason": f"{answer.reason} {unread}" if self.texts else unread})


class Asking(Model):
    query: Prose
    """A question, or a claim to check."""
    option: Name | None = None
    """Read only this option's documents."""


def ask_case(session: Session, case_id: str, query: str, option: str | None = None) -> Answers:
    """Of what this actor may see of the case, and then of its documents; with `option`, about that one only."""
    query, topics = checked_query(query), topics_of(session, case_id)
    only = topics.case.find_subject(option) if option else None
    vocabulary = Vocabulary(topics, session.settings.sentence_model)
    tokens, given = vocabulary.tokens(query), [it for it in topics.view.options if only and it.id == only.id]
    if not any(it.options for it in tokens):
        tokens += [Token("subject", options=(it,)) for it in given]
    loosely = LooseReading(query, topics, vocabulary, session.settings.sentence_model, given)
    case = CaseAnswers(topics, loosely)
    held = case.answer(query, tokens)
    if held and held.verdict != "abstain":
        found = Answers(answers=[Reply(**dict(held))])
    else:
        # What a brief asks and the case does not hold, such as a letterhead, is sought in its plain words.
        sought = loosely.stand_in.questions[0] if loosely.stand_in and loosely.stand_in.is_of_documents else tokens
        found = _ask_documents(session, topics.case, only, query, case.with_the_winner_named(sought), held)
    reply = found.answers[0].model_copy(update={"sequence": topics.view.sequence, "sealed": topics.view.sealed})
    if reply.verdict == "abstain" and reply.answer is None:
        reply = reply.model_copy(update={"answer": case.nearest(tokens)})
    _inquiries(session, case_id).add(Answer(**reply.model_dump(exclude={"id"})))
    return found.model_copy(update={"answers": [reply]})


def example_questions(session: Session, case_id: str) -> list[str]:
    return examples(topics_of(session, case_id))


def topics_of(session: Session, case_id: str) -> Topics:
    case = session.case(case_id)
    wordings = case.pack.topics
    if not wordings and case.pack.id in bundled_ids():  # it may pin a pack from before these were written
        wordings = bundled(case.pack.id).topics
    return Topics(case, session.view(case_id), session.store.blobs.of(session.actor.workspace), wordings)


def _ask_documents(
    session: Session, case: Case, only: Subject | None, query: str, tokens: list[Token], lack: Answer | None
) -> Answers:
    """Of those in force that this actor may read. `lack` is the case's own account of why it does not know."""
    sources = [source for source in case.live_sources if only is None or only.id in source.subjects]
    if not sources:
        nothing = f"{only.name if only else 'The case'} has no documents that you can read."
        raise Conflict(f"{lack.reason} {nothing}" if lack else nothing)
    corpus = Corpus(session.settings.limits)
    for source in sources:
        # A document speaks for the options whose own offer it is, not for those that it merely lists.
        about = tuple(member.name for member in case.options if source.digest in member.editions)
        corpus.add(File(source.name, session.document(case.id, source.digest)[1]), about)
    decider = choose_decider(session.settings, words_suffice=not is_for_a_model(query, tokens, corpus.texts))
    found = corpus.ask([(None, query)], decider)
    passages = Passages(corpus.texts, sentence_model(session.settings.sentence_model))
    answer = from_documents(found.answers[0], passages, tokens, lack)
    return found.model_copy(update={"answers": [Reply(**dict(answer))]})


def ask_files(session: Session, files: Iterable[tuple[str, bytes]], queries: Iterable[str]) -> Answers:
    """The files are not kept. Each answer's id is its query's number."""
    corpus = Corpus(session.settings.limits).add_unpacked(files)
    return corpus.ask(enumerate(queries, 1), choose_decider(session.settings))


def asked_before(session: Session, case_id: str, limit: int = 20) -> list[Inquiry]:
    """Newest first, less any that tell of what this actor may no longer see."""
    view = session.view(case_id)
    readable = {source.digest for source in view.sources}
    earlier = _inquiries(session, case_id).latest(limit)
    earlier = [it for it in earlier if it.answer.sealed or not (view.sealed and it.answer.answer)]
    return [it for it in earlier if all(quote.source in readable for quote in (*it.answer.quotes, *it.answer.nearest))]


def _inquiries(session: Session, case_id: str) -> Inquiries:
    return Inquiries(session.store.database, session.actor, case_id)
