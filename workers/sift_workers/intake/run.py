"""Running one intake: what it is for decides where its files go."""

from pathlib import PurePosixPath

from sift_core.common.errors import NotFound, Refusal
from sift_core.record.case import RULES, Case
from sift_core.values.blobs import Blobs
from sift_infra.queue.intakes import ByLayout, Intake, IntakeResult
from sift_infra.queue.jobs import Lease
from sift_infra.store import Store
from sift_workers.documents import load_recent
from sift_workers.documents.document import File, Unreadable
from sift_workers.intake.case_file import CaseFile, is_case_file, parse_case_file
from sift_workers.intake.confirming import Confirming
from sift_workers.intake.files import Files, uploaded
from sift_workers.intake.filing import Filing
from sift_workers.intake.grouping import Grouping
from sift_workers.intake.laid_out import empty_layout
from sift_workers.intake.lessons import Memory
from sift_workers.intake.lone_revisions import with_lone_revisions
from sift_workers.intake.mixed_trades import with_trades
from sift_workers.intake.other_contracts import Chosen, OtherContracts
from sift_workers.intake.refusals import kept_as_evidence, why_not_alone
from sift_workers.intake.reviewing import by_answers, by_given_layouts, require_unchanged, stored_layout
from sift_workers.reading.base import Assignment
from sift_workers.reading.layouts.spots import Lookup

NO_FOLDER = "\x00"  # stands for the files that fall under no case.yaml


class IntakeRun:
    def __init__(self, store: Store, lease: Lease, intake: Intake) -> None:
        self._store, self._intake, self._request = store, intake, intake.request
        self._filing = Filing(store, lease, intake)
        self._grouping = Grouping(self._filing)
        self._has_model = store.settings.model != RULES
        self._files = Files(store, intake, self._filing)
        self._memory = Memory(store.lessons, intake.actor.workspace)
        self._ours = store.organisations.names(intake.actor.workspace)

    def run(self) -> IntakeResult:
        filing, actor = self._filing, self._intake.actor
        told = self._request.by_layout
        self._files.refuse_any_freed()
        files = list(uploaded(self._store, self._intake) if told else self._files.unpacked())
        if self._request.confirms:
            Confirming(self._store, self._intake, filing).run()
        elif told:
            for file in files:
                try:
                    self._read_as_told(file, told)
                except (Unreadable, Refusal) as refusal:
                    filing.refuse(file.name, refusal)
        elif self._request.project:
            from sift_workers.intake.projects.run import ProjectRun

            ProjectRun(self._store, self._intake, self._request.project, filing, self._files).run(files)
        elif self._request.case:
            case = self._store.cases.load(actor, self._request.case).case
            terms = CaseFile(currency=case.currency)
            for file in filter(is_case_file, files):
                filing.refuse(file.name, "A case's terms are read when it is opened; change them with commands.")
            read = list(self._files.read([it for it in files if not is_case_file(it)], case.pack, terms))
            filing.add_to(case.id, self._files.without_customer(read, case.pack, terms, case))
        elif self._request.dataset:
            filing.share(list(self._files.read(files, self._store.packs.get(actor, self._request.pack), CaseFile())))
        else:
            folders = {str(PurePosixPath(file.name).parent) for file in files if is_case_file(file)}
            groups: dict[str, list[File]] = {}
            for file in files:
                groups.setdefault(_nearest(file.name, folders), []).append(file)
            for folder, group in groups.items():
                self._open(folder, group, folders)
        return IntakeResult(
            cases=tuple(dict.fromkeys(filing.cases)), refused=tuple(filing.refused), notes=tuple(filing.notes)
        )

    def _read_as_told(self, file: File, told: ByLayout) -> None:
        store, actor, request = self._store, self._intake.actor, self._request
        case: Case | None = store.cases.load(actor, request.case).case if request.case else None
        pack = case.pack if case else store.packs.get(actor, request.pack)
        source = case.sources.get(file.digest) if case else None
        require_unchanged(source, told.seen)
        document = load_recent(file, store.settings.limits)
        assignment = Assignment(pack, Blobs(), case.currency if case else "USD", ours=self._ours)
        layout = stored_layout(source, store.blobs.of(actor.workspace)) or empty_layout(pack, request.hints.role)
        if told.layouts:
            read = by_given_layouts(document, assignment, source, told, actor)
        else:
            read = by_answers(document, assignment, source, layout, told, actor)
        if case:
            self._filing.file_again(case, read, told.seen, [])
        else:
            self._grouping.open_cases([read], pack, None, "", ())
        if source and told.answers and not self._filing.refused:
            lookup = Lookup(document)
            self._memory.learn(lookup, source, layout, told.answers, read.answers[-1])
            others = OtherContracts(store, self._filing, actor, assignment)
            if case and any(it.says == "one_contract" for it in told.answers):
                others.give_way_to(case, file.digest)
            elif case and source.part and (chosen := Chosen.among(lookup, source, layout, told.answers)):
                others.answer_alike(case, chosen)

    def _open(self, folder: str, files: list[File], folders: set[str]) -> None:
        """Terms that cannot be read stop their whole folder: without them, its case would be judged on others."""
        case_file = next(filter(is_case_file, files), None)
        documents = [file for file in files if not is_case_file(file)]
        try:
            terms = parse_case_file(case_file) if case_file else None
            pack = self._store.packs.get(self._intake.actor, self._request.pack or (terms.pack if terms else None))
            if not documents:
                raise Unreadable("There are no documents beside it.")
        except (Unreadable, NotFound) as refusal:
            self._filing.refuse((case_file or files[0]).name, refusal)
            return
        read, path = [], "" if folder in (NO_FOLDER, ".") else folder
        for one in self._files.read(documents, pack, terms or CaseFile()):
            read.append(one)
            self._grouping.open_early(one, pack, terms or CaseFile(), path)
        if (
            pack.keeps_other_files
            and not self._has_model
            and not self._request.hints.role
            and not any(it.role for it in read)
        ):
            for it in read:
                self._filing.refuse(it.file.name, why_not_alone(pack))
                self._filing.notes = [note for note in self._filing.notes if note != kept_as_evidence(it.file.name)]
        elif read:
            unread = [it for it in self._filing.refused if _nearest(it.file, folders) == folder]
            assignment = Assignment(pack, Blobs(), (terms and terms.currency) or "USD", ours=self._ours)
            read = read if terms else with_trades(read, pack)  # a case.yaml says that they are one case
            read = with_lone_revisions(read, assignment, self._store.settings.limits)
            self._grouping.open_cases(
                self._files.without_customer(read, pack, terms or CaseFile()), pack, terms, path, unread
            )


def _nearest(name: str, folders: set[str]) -> str:
    """Of the folders that have a case.yaml, the one that a file falls under."""
    return next((str(it) for it in PurePosixPath(name).parents if str(it) in folders), NO_FOLDER)
