"""Putting what was read into cases."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import PurePosixPath

from sift_core.common.errors import Conflict, Invalid, NotFound, Refusal
from sift_core.engine.change import Change
from sift_core.engine.commands.case import AddNote, AdoptTerms, OpenCase
from sift_core.engine.commands.criteria import Reweight
from sift_core.engine.commands.sources import ConfirmReading, FileReading, NoteTrade, NoteUnread, SetFileAside
from sift_core.engine.commands.work import RefreshLookups
from sift_core.pack.definition import Pack
from sift_core.projects.events import ProjectEvent
from sift_core.projects.project import Package, Project
from sift_core.record.case import Case
from sift_core.record.conflicts import is_barred, require_impartial, why_barred
from sift_core.record.handover import Handover, needs_a_person
from sift_core.record.readings import Reading
from sift_infra.db.database import Transaction
from sift_infra.db.ids import derived_id
from sift_infra.db.origin import Origin
from sift_infra.library.datasets import LoadedVersion, Version
from sift_infra.queue.intakes import Intake, Refused
from sift_infra.queue.jobs import Lease
from sift_infra.store import Store
from sift_workers.documents.document import File
from sift_workers.intake.case_file import NAMES, CaseFile
from sift_workers.intake.laid_out import reads_offers
from sift_workers.intake.opening import Part, has_no_terms, opening_of, weights_of_columns
from sift_workers.intake.recognition import Recognised
from sift_workers.intake.refusals import Reason, as_refused
from sift_workers.intake.registries import Registries
from sift_workers.intake.replies import as_reply
from sift_workers.intake.reviewing import require_unchanged
from sift_workers.intake.scope_sheets import sheet_revised_by
from sift_workers.intake.usual_basis import first_basis, package_basis, should_change_basis


class Filing:
    """Each step may be run again after a crash without making anything twice."""

    def __init__(self, store: Store, lease: Lease, intake: Intake) -> None:
        self._store, self._lease, self._intake = store, lease, intake
        self._origin = Origin(intake.actor, intake.surface, queue=lease.queue, cause=intake.id)
        self._registries = Registries(store, lease, self._origin)
        self._versions: dict[str, Version] = {}
        self.cases: list[str] = []
        self.refused: list[Refused] = list(intake.request.refused)
        self.notes: list[str] = []

    def refuse(self, name: str, reason: Reason) -> None:
        self.refused.append(as_refused(name, reason))

    def refuse_opened(self, file: File, pack: Pack, reason: Reason) -> None:
        """A file that opens may yet be read by hand, if it could be an offer. It must have been stored."""
        digest = file.digest if reads_offers(pack) else None
        self.refused.append(as_refused(file.name, reason, digest))

    def keep(self, read: Recognised) -> None:
        """Stores the bulk first, so that no case is locked meanwhile."""
        workspace, file = self._intake.actor.workspace, read.file
        if read.extract:
            count = self._store.datasets.store_records(workspace, file.digest, read.extract.records)
            name = self._intake.request.dataset or read.name
            self._versions[file.digest] = Version(kind=read.extract.kind, name=name, digest=file.digest, records=count)
        self.store_file(file)

    def store_file(self, file: File) -> None:
        if not any(upload.digest == file.digest for upload in self._intake.request.files):
            with self._store.database.write() as transaction:
                self._store.blobs.store(transaction.connection, self._intake.actor.workspace, {file.digest: file.data})

    def expect_many(self) -> None:
        self._origin = replace(self._origin, opens_many=True)

    def open_package(
        self,
        project_id: str,
        package: Package,
        files: Sequence[Recognised],
        pack: Pack,
        terms: CaseFile,
        unread: Sequence[Refused] = (),
    ) -> None:
        """Its case is opened and put on the board together, so that a crash leaves both or neither."""
        store, parts, before = self._store, [(it, 0) for it in files], len(self.refused)
        basis = terms.basis or package_basis(files, pack, terms, self._intake.request.basis)
        command = OpenCase(
            title=package.name,
            basis=basis,
            as_of=terms.as_of,
            currency=terms.currency or "USD",
            terms={**terms.terms, **terms.requirements},
        )
        if parts:
            command = opening_of(self._intake, parts, pack, terms, basis).model_copy(update={"title": package.name})
        with self._writing() as transaction:
            with store.cases.opening(transaction, self._origin, package.case, pack, command, self._intake.id) as change:
                self._file(transaction, change, parts, terms)
                self._note_unread(change, [*unread, *self.refused[before:]])
            store.projects.adopt(transaction, self._origin, project_id, package)
        self.cases.append(package.case)

    def record(self, project_id: str, events: Callable[[Project], Iterable[ProjectEvent]]) -> Project:
        """The events follow from the project as it is once locked. Gives it as they leave it."""
        with self._writing() as transaction:
            with self._store.projects.changing(transaction, self._origin, project_id) as change:
                change.record(*events(change.project))
            return change.project

    @contextmanager
    def _writing(self) -> Iterator[Transaction]:
        with self._store.database.write() as transaction:
            self._store.jobs.renew(transaction.connection, self._lease)
            yield transaction

    def add_to(self, case_id: str, files: Sequence[Recognised], unread: Sequence[Refused] | None = None) -> None:
        """Unless `unread` says which of the refused files are this case's, all are."""
        self.cases.append(case_id)
        before = 0 if unread is None else len(self.refused)
        if any(it.readings[0].amends for it in files):
            store, actor = self._store, self._intake.actor
            case, ours = store.cases.load(actor, case_id).case, store.organisations.names(actor.workspace)
            files = [as_reply(it, case, ours, store.settings.limits) for it in files]
        basis = first_basis(self._store, self._intake, case_id, files)
        with self._writing() as transaction, self._store.cases.changing(transaction, self._origin, case_id) as change:
            if is_barred(change.case, self._intake.actor):
                for read in files:
                    self.refuse(read.file.name, why_barred(self._intake.actor))
                return
            parts = []
            for read in files:
                try:
                    parts.append((read, _part_for(change.case, read)))
                except Invalid as refusal:
                    self.refuse_opened(read.file, change.case.pack, refusal)
            days = [day for read, part in parts if read.lists_subjects and (day := read.readings[part].dated)]
            is_vouched = not needs_a_person(self._intake.handover)  # setting it aside would not move the date back
            if days and is_vouched and self._intake.request.project and not change.case.sources:
                change.run_as_system(AdoptTerms(as_of=max(days)))
            if basis and parts and not change.case.sources:
                change.run_as_system(AdoptTerms(basis=basis))
            self._file(transaction, change, parts)
            self._note_unread(change, [*(unread or ()), *self.refused[before:]])

    def file_again(self, case: Case, read: Recognised, seen: str | None, others: Sequence[Recognised]) -> None:
        """Its first reading takes the place of the one that the case has, and each other opens a case of its own."""
        self.cases.append(case.id)
        for part, reading in list(enumerate(read.readings))[1:]:
            title = f"{case.title[:290]} ({part + 1})" if reading.title in (None, case.title) else reading.title
            terms = CaseFile(title=title[:300], basis=case.basis_id, as_of=case.as_of, currency=case.currency)
            self.open([(read, part)], case.pack, terms, "", beside=case)
        if split_off := len(read.readings) - 1:
            cases = "1 new case" if split_off == 1 else f"{split_off} new cases"
            self.notes.append(f"The other bids are in {cases}.")
        changes_basis = should_change_basis(self._store, self._intake.actor, case, read)
        with self._writing() as transaction, self._store.cases.changing(transaction, self._origin, case.id) as change:
            require_impartial(change.case, self._intake.actor)
            earlier = change.case.sources.get(read.file.digest)
            require_unchanged(earlier, seen)
            if earlier and earlier.confirmed and self._intake.actor.kind == "agent":
                raise Conflict("A person has just confirmed its reading, so only a person can change it.")
            if read.answers and read.answers != (earlier.answers if earlier else ()):
                change.run(AddNote(text=f"{read.name}: {read.answers[-1].note}"))
            self._file(transaction, change, [(read, 0), *((it, 0) for it in others)])
            now = change.case.sources.get(read.file.digest)
            if changes_basis and now and read.role and now.role == read.role.id:
                change.run_as_system(AdoptTerms(basis=read.role.basis_on(self._origin.surface)))
            is_reopened = earlier and earlier.confirmed and now in change.case.unconfirmed_sources
            if earlier and now and is_reopened and set(now.doubts) <= set(earlier.doubts):
                change.run(ConfirmReading(source=now.digest))  # a correction does not reopen what was confirmed

    @contextmanager
    def changing(self, case_id: str) -> Iterator[Change]:
        with self._writing() as transaction, self._store.cases.changing(transaction, self._origin, case_id) as change:
            yield change

    def set_aside(self, case: Case, command: SetFileAside) -> None:
        with self.changing(case.id) as change:
            change.run(command)
        self.cases.append(case.id)
        self.notes.append(f"The file was set aside in {case.title}, which held a part of it.")

    def share(self, files: Sequence[Recognised]) -> None:
        """Hands datasets to the whole workspace."""
        for read in files:
            if version := self._versions.get(read.file.digest):
                self.report(*self._registries.load(version.model_copy(update={"handover": self._intake.handover})))
            else:
                self.refuse(read.file.name, "It is not a registry or a list of exclusions.")

    def confirm_registry(self, version: LoadedVersion) -> None:
        self.report(*self._registries.confirm(version))

    def report(self, cases: Sequence[str], notes: Sequence[str]) -> None:
        self.cases += [case_id for case_id in cases if case_id not in self.cases]
        self.notes += notes

    def case_id(self, first: Part) -> str:
        return derived_id(self._intake.id, first[0].file.name, first[0].file.digest, str(first[1]))

    def open(
        self,
        parts: list[Part],
        pack: Pack,
        terms: CaseFile,
        folder: str,
        unread: Sequence[Refused] = (),
        beside: Case | None = None,
    ) -> None:
        """A case that is split off counts as opened by the same intake as the one beside it."""
        store, first, case_id = self._store, parts[0][0], self.case_id(parts[0])
        opened_by = (beside and store.directory.opening_intake(beside.id)) or self._intake.id
        try:
            store.directory.summary(self._intake.actor, case_id)
        except NotFound:
            try:
                command = opening_of(self._intake, parts, pack, terms, self._intake.request.basis)
                refused_before = len(self.refused)
                with store.database.write(repeatable=True) as transaction:
                    store.jobs.renew(transaction.connection, self._lease)
                    with store.cases.opening(transaction, self._origin, case_id, pack, command, opened_by) as change:
                        self._file(transaction, change, parts, terms, has_no_terms(self._intake.request, parts, terms))
                        if not change.case.sources:
                            raise _NothingFiled
                        self._note_unread(change, [*unread, *self.refused[refused_before:]])
                        if weights := weights_of_columns(parts, terms):
                            change.run(Reweight(weights=weights))
            except _NothingFiled:
                return None
            except (Invalid, NotFound) as refusal:
                return self.refuse(
                    f"{folder}/case.yaml".lstrip("/") if terms != CaseFile() else first.file.name, refusal
                )
        self.cases.append(case_id)
        return None

    def _file(
        self,
        transaction: Transaction,
        change: Change,
        parts: list[Part],
        terms: CaseFile | None = None,
        opened_case: bool = False,
    ) -> None:
        """A subject's own documents go first, so that they are the ones to name it. `terms` are a new case's."""
        for read, part in sorted(parts, key=lambda it: (not it[0].lists_subjects, it[0].name, it[0].file.digest)):
            reading = read.readings[part]
            handover = read.handover or self._handover(terms)
            source = replace(read, handover=handover).source(self._intake.actor.name, part)
            known = change.case.sources.get(source.digest)
            if known and read.refusal and not known.replaced_by:
                self.notes.append(f"{read.name} is in the case already, and stays as it was. {read.refusal}")
                continue
            is_deliberate = self._intake.request.by_layout or self._is_told_how(read)
            if known and not (known.replaced_by or read.role or reading.subjects or self._intake.request.hints.role):
                continue  # filing it again as bare evidence would drop what has been found out about it
            if known and known.answers and not (known.replaced_by or read.answers or self._is_told_how(read)):
                continue  # the rules must not undo what a person has said of it
            if known and known.is_proposed and reading.typed_doubts and not (known.replaced_by or is_deliberate):
                continue  # nor may their draft take the place of a model's reading that bettered it
            if not FileReading(source=source, reading=reading).is_open_to(change.case, self._intake.actor):
                self.notes += [] if read.handover else [f"{read.name} is in the case already, and stays as it was."]
                continue
            try:
                if read.about and not read.lists_subjects:  # an offer may be a newcomer's, so its name stands as typed
                    reading = _with_full_name(change.case, reading, read.about)
                replaces = None if read.refusal else self._intake.request.hints.replaces
                if not replaces and change.before and (older := sheet_revised_by(change.before, source, reading)):
                    replaces = older.digest
                    self.notes.append(f"{read.name} lists much the same scope as {older.name}, and replaces it.")
                first_hand = self._intake.is_first_hand
                change.run_as_system(
                    FileReading(source=source, reading=reading, replaces=replaces, is_first_hand=first_hand)
                )
            except Refusal as refusal:
                self.refuse_opened(read.file, change.case.pack, refusal)
                continue
            self.notes += [note for it in reading.notes if (note := f"{read.name}: {it}") not in self.notes]
            noted = NoteUnread(name=read.name, reason=read.refusal, digest=source.digest, opened_case=opened_case)
            change.run_as_system(noted)
            if read.trade:
                change.run_as_system(NoteTrade(source=source.digest, trade=read.trade))
            for table in read.tables(reading):
                change.context.blobs.add(table)
            if version := self._versions.get(read.file.digest):
                datasets = self._store.datasets
                datasets.publish(transaction.connection, self._intake.actor.workspace, version, change.case.id)
                datasets.follow(transaction.connection, change.case)
                change.run_as_system(RefreshLookups())

    def _note_unread(self, change: Change, refused: Sequence[Refused]) -> None:
        """Not a document that the case has already, whose earlier reading stands."""
        case, uploads = change.case, {it.name: it.digest for it in self._intake.request.files}
        for it in refused:
            name, is_known = PurePosixPath(it.file).name, (it.digest or uploads.get(it.file)) in case.sources
            if not (is_known or case.is_approved or name.casefold() in NAMES):
                noted = NoteUnread(name=name, reason=it.cause, digest=it.digest, handover=self._intake.handover)
                change.run_as_system(noted)

    def _handover(self, terms: CaseFile | None) -> Handover | None:
        handover = self._intake.handover
        return handover.model_copy(update={"with_terms": True}) if handover and terms and terms.decides else handover

    def _is_told_how(self, read: Recognised) -> bool:
        hints = self._intake.request.hints
        return self._intake.actor.is_person and bool(hints.role or hints.mapping or read.about)


class _NothingFiled(Exception):
    """Rolls back a case whose every file was refused."""


def _with_full_name(case: Case, reading: Reading, about: str) -> Reading:
    """A supporting document that is for "Cedar" belongs to Cedar & Sons."""
    if (meant := case.member_called(about)) is None:
        return reading
    subjects = (it.model_copy(update={"name": meant.name}) if it.name == about else it for it in reading.subjects)
    return reading.model_copy(update={"subjects": tuple(subjects)})


def _part_for(case: Case, read: Recognised) -> int:
    if len(read.readings) == 1:
        return 0
    known = case.sources.get(read.file.digest)
    titled = [part for part, reading in enumerate(read.readings) if reading.title == case.title]
    if len(titled) == 1:
        return titled[0]
    if known and known.part and int(known.part) <= len(read.readings):
        return int(known.part) - 1
    raise Invalid(f"It holds {len(read.readings)} cases, and none is this one; evaluate it on its own.")
