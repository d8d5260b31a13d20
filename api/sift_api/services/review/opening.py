"""One of a case's files, with the layout that it is read by."""

from dataclasses import dataclass
from functools import cached_property

from sift_api.services.session import Session
from sift_core.common.errors import Invalid
from sift_core.decision.reading_questions import OpenDoubt, open_doubts
from sift_core.domains.offers.layout import Layout
from sift_core.record.case import Case, Source, UnreadFile
from sift_infra.queue.intakes import Upload
from sift_workers.documents import load_recent
from sift_workers.documents.document import Document, File, Unreadable
from sift_workers.intake.laid_out import empty_layout, role_for
from sift_workers.intake.reviewing import stored_layout
from sift_workers.reading.layouts.correcting import corrected
from sift_workers.reading.layouts.other_readings import other_readings
from sift_workers.reading.layouts.spots import Lookup


@dataclass(frozen=True)
class UnderReview:
    case: Case
    file: Source | UnreadFile
    document: Document  # as written
    layout: Layout
    ours: tuple[str, ...] = ()  # the workspace's own names

    @property
    def source(self) -> Source | None:
        return self.file if isinstance(self.file, Source) else None

    @cached_property
    def questions(self) -> list[OpenDoubt]:
        return [it for it in open_doubts(self.case) if it.file.digest == self.file.digest]

    @cached_property
    def other_readings(self) -> OpenDoubt:
        """They are worked out only for someone who looks, so the record has none of them."""
        doubts = self.source.typed_doubts if self.source and self.questions else ()
        return OpenDoubt(self.file, "", tuple(other_readings(self.lookup, self.layout, doubts, self.ours)))

    @cached_property
    def lookup(self) -> Lookup:
        return Lookup(corrected(self.document, self.source.corrections if self.source else ()))


def is_reviewable(case: Case, digest: str | None) -> bool:
    """Whether it is a file of the case that opens, and that holds offers or may do."""
    if digest and any(file.digest == digest for file in case.unread.values()):
        return True
    source = case.sources.get(digest or "")
    roles = (role_for(case.pack, "quote"), role_for(case.pack, "tabulation"))
    return source is not None and not source.replaced_by and any(it and it.id == source.role for it in roles)


def open_for_review(session: Session, case_id: str, file: str) -> UnderReview:
    session.require_unsealed(case_id)
    case, store = session.case(case_id), session.store
    found, blobs = case.find_file(file), store.blobs.of(session.actor.workspace)
    upload = as_upload(found)
    try:
        document = load_recent(File(upload.name, blobs[upload.digest]), store.settings.limits)
    except Unreadable as error:
        raise Invalid(f"{found.name} does not open. {error}") from error
    source = case.sources.get(upload.digest)
    layout = stored_layout(source, blobs) or empty_layout(case.pack, source.role if source else None)
    return UnderReview(case, found, document, layout, tuple(store.organisations.names(session.actor.workspace)))


def file_of(session: Session, case_id: str, wanted: str) -> File:
    """One of the case's documents, or a file that it could not read, if this actor may see it."""
    case = session.case(case_id)
    upload = as_upload(case.sources.get(wanted) or case.find_file(wanted))
    return File(upload.name, session.store.blobs.fetch(session.actor.workspace, upload.digest))


def as_upload(file: Source | UnreadFile) -> Upload:
    if isinstance(file, UnreadFile) and file.digest is None:
        raise Invalid(f"{file.name} does not open, so ask for another copy or set it aside. {file.reason}")
    return Upload(name=file.name, digest=file.digest or "")


def version_of(file: Source | UnreadFile) -> str | None:
    """It changes whenever the file's layout does."""
    return file.read_as.digest if isinstance(file, Source) and file.read_as else None
