"""A case's documents: which of them count, and which wait for a person. `vouching.py` marks them as they come in."""

from functools import cached_property

from pydantic import Field

from sift_core.common.model import Model
from sift_core.common.remedies import Remedy
from sift_core.domains.offers.doubts import Correction, Doubt
from sift_core.record.claims import Mark
from sift_core.record.editions import Amending
from sift_core.record.handover import AN_ASSISTANT, HandedOver, Handover, needs_a_person
from sift_core.record.subjects import CASE, Subject, source_producer
from sift_core.values.types import Table


class Source(Model):
    digest: str
    name: str
    format: str
    role: str | None = None
    added_by: str
    subjects: tuple[str, ...] = ()
    doubts: tuple[str, ...] = ()
    typed_doubts: tuple[Doubt, ...] = ()
    """Those of its doubts that have a code, a place and choices."""
    remedies: tuple[Remedy, ...] = ()
    """What would clear its other doubts."""
    read_as: Table | None = None
    """The `Layout` that its offers were read by."""
    corrections: tuple[Correction, ...] = ()
    answers: tuple[Mark, ...] = ()
    """What people have said about how to read it."""
    recalled: tuple[Mark, ...] = ()
    """What they said of earlier files of the same form, and that was applied to this one."""
    layout: str | None = None
    columns: dict[str, str] = Field(default_factory=dict)
    part: str | None = None
    """Which of the file's readings this case took, where it holds several."""
    confirmed: Mark | None = None
    replaced_by: str | None = None
    replaces: tuple[str, ...] = ()
    """Those whose place it was handed in to take, or whose name it came under."""
    amending: Amending | None = None
    handover: Handover | None = None
    """Who handed it in, where that was no person."""

    @property
    def sent_by(self) -> Handover | None:
        """The first release kept only the doubt."""
        return self.handover or (AN_ASSISTANT if AN_ASSISTANT.doubt() in self.doubts else None)

    @property
    def awaits_a_person(self) -> bool:
        return needs_a_person(self.sent_by) and not self.confirmed

    @property
    def lacks_only_a_persons_word(self) -> bool:
        """Nothing about its reading is in doubt, so it can be confirmed together with others."""
        return self.awaits_a_person and len(self.doubts) == 1

    @property
    def is_proposed(self) -> bool:
        """A model gave its layout, and no person has said that it is right."""
        return not self.confirmed and any(doubt.code == "proposed" for doubt in self.typed_doubts)


class UnreadFile(Model):
    """It was handed in for the case and refused. It may be the best offer, so a person must deal with it."""

    name: str
    reason: str
    digest: str | None = None
    """Set if it opens, so that a person can read it by hand."""
    set_aside: Mark | None = None
    opened_case: bool = False
    """The case was opened for it with no terms, so it takes its basis and date from whatever is read."""
    handover: HandedOver = None
    """Who handed it in, where that was no person. It passes to any reading of the file."""


class CaseDocuments:
    """The part of `Case` that is about them."""

    subjects: dict[str, Subject]
    sources: dict[str, Source]
    unread: dict[str, UnreadFile]
    removed: dict[str, str]

    @property
    def live_sources(self) -> list[Source]:
        return [it for digest, it in sorted(self.sources.items()) if not (it.replaced_by or self.is_set_aside(digest))]

    def source_name(self, digest: str) -> str:
        """Of a document that it has or has had, since the history speaks of both."""
        return self.sources[digest].name if digest in self.sources else self.removed[digest]

    def is_set_aside(self, digest: str) -> bool:
        return self.subjects[CASE].disposition(source_producer(digest)) == "excluded"

    def is_retracted(self, digest: str) -> bool:
        """The first release erased what a replaced document said, so it counts again only if it is added again."""
        return bool(self.sources[digest].replaced_by) and digest not in self.subjects[CASE].succession.replaced

    @cached_property
    def unconfirmed_sources(self) -> list[Source]:
        return [it for it in (*self.live_sources, *self.unvouched_displacers) if it.doubts and not it.confirmed]

    @property
    def unvouched_displacers(self) -> list[Source]:
        """An agent's documents that have been replaced, but go on keeping out what they were sent to replace."""
        return [
            it
            for digest, it in sorted(self.sources.items())
            if it.replaced_by and it.replaces and it.awaits_a_person and not self.is_set_aside(digest)
            if digest not in self.sources.get(it.replaced_by, it).replaces  # or its successor took that over
        ]

    def handover_of(self, digest: str) -> Handover | None:
        """Of one of its documents, or of a file that it could not read."""
        source = self.sources.get(digest)
        unread = (it.handover for it in self.unread.values() if it.digest == digest)
        return source.sent_by if source else next(unread, None)

    def consults(self, digest: str) -> bool:
        """Whether a registry among its documents is in force. One that waits for a person displaces none."""
        source = self.sources.get(digest)
        if source is None or source.awaits_a_person or self.is_set_aside(digest):
            return False
        successor = self.sources.get(source.replaced_by or "")
        return successor is None or successor.awaits_a_person

    @cached_property
    def unconfirmed_subjects(self) -> set[str]:
        """Those whose figures are only a draft."""
        return {key for it in self.unconfirmed_sources for key in it.subjects}

    @property
    def waiting_files(self) -> list[UnreadFile]:
        return [file for _, file in sorted(self.unread.items()) if not file.set_aside]

    @property
    def is_draft(self) -> bool:
        """Some reading is unconfirmed or missing, so the order of the options is no result."""
        return bool(self.unconfirmed_sources or self.waiting_files)

    def is_unproven(self, digest: str) -> bool:
        """Whether a model may propose how to read a file: the rules proved no layout, and no person has spoken."""
        source = self.sources.get(digest)
        if source and (source.answers or source.confirmed or source not in self.live_sources):
            return False
        if source and any(doubt.code != "document" for doubt in source.typed_doubts):
            return True
        return any(file.digest == digest for file in self.waiting_files)
