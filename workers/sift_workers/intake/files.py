"""Unpacking and reading an intake's files. A bad file fails alone."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from sift_core.common.errors import Invalid, NotFound
from sift_core.common.remedies import Remedy
from sift_core.pack.definition import Pack
from sift_core.record.case import RULES, Case
from sift_core.values.blobs import Blobs
from sift_infra.queue.intakes import Hints, Intake
from sift_infra.store import Store
from sift_workers.documents import unpack
from sift_workers.documents.document import Document, File, Unreadable
from sift_workers.intake.case_file import CaseFile, is_case_file
from sift_workers.intake.customers import Customers
from sift_workers.intake.filing import Filing
from sift_workers.intake.laid_out import offer_roles, reads_offers
from sift_workers.intake.lessons import Memory
from sift_workers.intake.pool import Declined, FileToRead, read_all
from sift_workers.intake.recognition import (
    Recognised,
    Unrecognised,
    as_covering_note,
    as_evidence,
    other_readers,
    recognise,
)
from sift_workers.intake.refusals import kept_as_evidence, why_no_offer
from sift_workers.reading.base import Assignment

_DATA_FORMATS = ("csv", "xml")  # if another pack reads such a file, a model should not be set to guess at it


def uploaded(store: Store, intake: Intake) -> Iterator[File]:
    """Those that are still kept."""
    for it in intake.request.files:
        try:
            data = store.blobs.fetch(intake.actor.workspace, it.digest)
        except NotFound:
            continue
        yield File(it.name, data)


class Files:
    def __init__(self, store: Store, intake: Intake, filing: Filing) -> None:
        self._store, self._intake, self._request, self._filing = store, intake, intake.request, filing
        self._has_model = store.settings.model != RULES
        self._mappings = store.intakes.mappings(intake.actor.workspace)
        self._memory = Memory(store.lessons, intake.actor.workspace)
        self._ours = store.organisations.names(intake.actor.workspace)

    def refuse_any_freed(self) -> None:
        """A refused file is kept only for so long, and a batch may be tried again after that."""
        store, files = self._store, self._request.files
        with store.database.read() as connection:
            kept = store.blobs.stored_among(connection, self._intake.actor.workspace, {it.digest for it in files})
        for it in files:
            if it.digest not in kept:
                self._filing.refuse(it.name, "Sift no longer keeps that file. Hand it in again.")

    def unpacked(self) -> Iterator[File]:
        for file in uploaded(self._store, self._intake):
            try:
                members, refused = ([file], []) if is_case_file(file) else unpack(file, self._store.settings.limits)
            except Unreadable as refusal:
                members, refused = [], [(file.name, str(refusal))]
            for name, reason in refused:
                self._filing.refuse(name, reason)
            yield from members

    def read(self, files: list[File], pack: Pack, terms: CaseFile) -> Iterator[Recognised]:
        """Attachments are read before their email, which is kept as evidence if they carry what it does not."""
        read: list[Recognised] = []
        for it, outcome in self.outcomes(files, pack, terms):
            if one := self.accept(it, outcome, terms, read):
                read.append(one)
                yield one

    def outcomes(
        self, files: list[File], pack: Pack, terms: CaseFile
    ) -> Iterator[tuple[FileToRead, Recognised | Declined]]:
        distinct = sorted({file.digest: file for file in reversed(files)}.values(), key=_attachments_first)
        wanted = [self._to_read(file, pack, terms) for file in distinct]
        teaches = any(it.hints.mapping for it in wanted)  # a later file of the same layout must find the mapping
        outcomes = read_all(wanted, 1 if teaches else self._store.settings.reading_processes)
        return zip(wanted, outcomes, strict=True)

    def accept(
        self, wanted: FileToRead, outcome: Recognised | Declined, terms: CaseFile, earlier: list[Recognised]
    ) -> Recognised | None:
        """None once it has been refused."""
        try:
            one = replace(self._accepted(wanted, outcome, terms, earlier), about=wanted.hints.about)
            self._filing.keep(one)
        except (Unreadable, Invalid, NotFound) as refusal:
            if isinstance(outcome, Declined) and outcome.document and not self._request.dataset:
                self._filing.store_file(wanted.file)
                self._filing.refuse_opened(wanted.file, wanted.assignment.pack, refusal)
            else:
                self._filing.refuse(wanted.file.name, refusal)
            return None
        return one

    def _assignment(self, pack: Pack, terms: CaseFile) -> Assignment:
        """An open case or a project always has a currency, whether or not anyone chose it."""
        is_set = bool(terms.currency) and not (self._request.case or self._request.project)
        return Assignment(pack, Blobs(), terms.currency or "USD", ours=self._ours, is_currency_set=is_set)

    def _to_read(self, file: File, pack: Pack, terms: CaseFile) -> FileToRead:
        assignment = replace(self._assignment(pack, terms), remembered=self._mappings.get)
        hints = terms.hints_for(file.name) or self._request.hints
        return FileToRead(file, assignment, hints, self._store.settings.limits, keeps_document=not self._request.case)

    def without_customer(
        self, read: list[Recognised], pack: Pack, terms: CaseFile, case: Case | None = None
    ) -> list[Recognised]:
        if self._request.hints.replaces:  # whoever handed it in has said whose bid it is
            return read
        assignment = self._assignment(pack, terms)
        stored = self._store.blobs.of(self._intake.actor.workspace)
        return Customers(assignment, stored, self._store.settings.limits).set_apart(read, case)

    def _accepted(
        self, wanted: FileToRead, outcome: Recognised | Declined, terms: CaseFile, earlier: list[Recognised]
    ) -> Recognised:
        file, pack, hints = wanted.file, wanted.assignment.pack, wanted.hints
        attached = [it for it in earlier if it.file.name.startswith(f"{file.name}/")]
        senders = [it.name for read in attached for it in read.readings[0].subjects if it.edition]
        sender = senders[0] if len(senders) == 1 else None
        if isinstance(outcome, Recognised):
            if senders:
                return as_covering_note(outcome, sender)
            if hints.mapping and (layout := outcome.readings[0].layout):
                self._mappings[layout] = hints.mapping
                if self._intake.actor.is_person:  # an agent's case.yaml must not decide how later files are read
                    self._store.intakes.remember_mapping(self._intake.actor.workspace, layout, hints.mapping)
            return self._memory.recall(outcome, wanted.assignment, wanted.limits)
        refusal, document = outcome.reason, outcome.document
        if document and senders:
            return as_evidence(document, sender)
        if document is None or not isinstance(refusal, Unreadable):
            raise refusal
        if self._request.dataset and not self._request.pack and (extract := self._as_catalogue(document)):
            return extract
        is_welcome = isinstance(refusal, Unrecognised) and not self._request.dataset and not hints.role
        if is_welcome and (attached or pack.keeps_other_files):
            self._filing.notes += [] if attached else [kept_as_evidence(file.name)]
            return as_evidence(document, hints.about)
        advice = self._advice(document, pack, terms)
        cause = refusal.cause
        if is_welcome and reads_offers(pack):
            cause = f"{why_no_offer(document)} It does not read as a supporting document either."
        if self._has_model and not (advice and document.format in _DATA_FORMATS):
            may_be_an_offer = not (self._request.dataset or hints.about) and hints.role in (None, *offer_roles(pack))
            if may_be_an_offer and pack.proposes_layouts:
                return replace(as_evidence(document, None), refusal=cause)
            if is_welcome:
                return as_evidence(document, hints.about)
        raise type(refusal)(cause, *refusal.remedies, *advice) from refusal

    def _as_catalogue(self, document: Document) -> Recognised | None:
        """A dataset is the whole workspace's, so it may be any pack's."""
        for pack in (it for it in self._store.packs.all(self._intake.actor) if it.catalogue):
            with suppress(Unrecognised):
                if (read := recognise(document, Assignment(pack, Blobs()), Hints())).extract:
                    return read
        return None

    def _advice(self, document: Document, pack: Pack, terms: CaseFile) -> list[Remedy]:
        """Only where nobody chose the pack."""
        request = self._request
        if request.pack or request.case or request.dataset or request.hints.role or terms.pack:
            return []
        return other_readers(document, [it for it in self._store.packs.all(self._intake.actor) if it.id != pack.id])


def _attachments_first(file: File) -> tuple[int, str]:
    return -sum(map(file.name.casefold().count, (".eml/", ".msg/"))), file.name
