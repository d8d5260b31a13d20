"""Events about which options a case has, and where its documents stand."""

from dataclasses import replace

from pydantic import Field

from sift_core.record.case import Case, Source, UnreadFile
from sift_core.record.claims import Mark
from sift_core.record.events.base import Event
from sift_core.record.handover import needs_a_person
from sift_core.record.subjects import Edition, Subject, source_producer
from sift_core.values.attributes import SubjectKind
from sift_core.values.blobs import Blobs


class SubjectNamed(Event):
    subject: str
    subject_kind: SubjectKind
    name: str
    entered: bool = False

    def apply(self, case: Case, blobs: Blobs) -> Case:
        if known := case.subjects.get(self.subject):
            return case.with_subject(self.subject, name=self.name, entered=known.entered or self.entered)
        added = Subject(self.subject, self.subject_kind, self.name, self.entered)
        return replace(case, subjects={**case.subjects, self.subject: added})

    def describe(self, case: Case) -> str | None:
        return f"Listed {self.name}." if self.entered else None


class OptionWithdrawn(Event):
    subject: str
    mark: Mark

    def apply(self, case: Case, blobs: Blobs) -> Case:
        return case.with_subject(self.subject, withdrawn=self.mark)

    def describe(self, case: Case) -> str:
        return f"Withdrew {case.subjects[self.subject].name}: {self.mark.note}"


class OptionRejected(Event):
    subject: str
    mark: Mark

    def apply(self, case: Case, blobs: Blobs) -> Case:
        return case.with_subject(self.subject, rejected=self.mark)

    def describe(self, case: Case) -> str:
        return f"Rejected {case.subjects[self.subject].name}: {self.mark.note}"


class OptionReinstated(Event):
    subject: str
    mark: Mark

    def apply(self, case: Case, blobs: Blobs) -> Case:
        return case.with_subject(self.subject, withdrawn=None, rejected=None)

    def describe(self, case: Case) -> str:
        return f"Reinstated {case.subjects[self.subject].name}: {self.mark.note}"


class ConstraintWaived(Event):
    subject: str
    constraint: str
    label: str
    mark: Mark

    def apply(self, case: Case, blobs: Blobs) -> Case:
        waived = case.subjects[self.subject].waived
        return case.with_subject(self.subject, waived={**waived, self.constraint: self.mark})

    def describe(self, case: Case) -> str:
        return f'Waived "{self.label}" for {case.subjects[self.subject].name}: {self.mark.note}'


class SourceAdded(Event):
    version = 4  # a source has had a layout and typed doubts since 2, amended since 3, and had a handover since 4
    source: Source
    editions: dict[str, Edition] = Field(default_factory=dict)
    """The subjects whose own document this now is."""

    def apply(self, case: Case, blobs: Blobs) -> Case:
        digest = self.source.digest
        subjects = dict(case.subjects)
        for key, edition in self.editions.items():
            subjects[key] = replace(subjects[key], editions={**subjects[key].editions, digest: edition})
        case = replace(case, sources={**case.sources, digest: self.source}, subjects=subjects)
        for old in self.source.replaces:  # a file that is sent once more turns the tables on its successor
            case = case.with_source(old, replaces=tuple(it for it in case.sources[old].replaces if it != digest))
        return case

    def describe(self, case: Case) -> str | None:
        source = self.source
        recalled = "".join(f" {it.note} ({it.name}, {it.at:%Y-%m-%d})" for it in source.recalled)
        trust = f" {said}" if source.handover and (said := source.handover.on_trust("it")) else ""
        return None if source.answers else f"Added {source.name}, from {source.added_by}.{trust}{recalled}"


class SourceRetracted(Event):
    """Takes back what a source said about these subjects, with any attestation of it. The log keeps it all."""

    source: str
    subjects: tuple[str, ...]
    replaced_by: str | None = None
    """Only in logs of the first release, which retracted whatever was replaced."""

    def apply(self, case: Case, blobs: Blobs) -> Case:
        for key in self.subjects:
            case = replace(case, subjects={**case.subjects, key: self._without(case.subjects[key])})
        source = case.sources[self.source].model_copy(update={"replaced_by": self.replaced_by})
        return replace(case, sources={**case.sources, self.source: source})

    def _without(self, subject: Subject) -> Subject:
        producer = source_producer(self.source)
        remaining = subject.without_claims({key for key, claim in subject.claims.items() if claim.producer == producer})
        return replace(
            remaining,
            editions={source: it for source, it in subject.editions.items() if source != self.source},
            flags={key: flags for key, flags in subject.flags.items() if key != producer},
        )

    def describe(self, case: Case) -> str | None:
        if not self.replaced_by:
            return None
        return f"{case.source_name(self.replaced_by)} replaced {case.source_name(self.source)}."


class ReadingConfirmed(Event):
    source: str
    mark: Mark

    def apply(self, case: Case, blobs: Blobs) -> Case:
        source = case.sources[self.source].model_copy(update={"confirmed": self.mark})
        return replace(case, sources={**case.sources, self.source: source})

    def describe(self, case: Case) -> str:
        source, name = case.sources.get(self.source), case.source_name(self.source)
        if not (source and needs_a_person(source.sent_by)):
            return f"Confirmed the reading of {name}."
        return f"Confirmed that {name} is genuine{', and was read correctly' if source.doubts[1:] else ''}."


class UnreadFileNoted(Event):
    version = 2  # version 1 says only whether an assistant handed the file in
    name: str
    file: UnreadFile | None = None
    """None once it has been read."""

    def apply(self, case: Case, blobs: Blobs) -> Case:
        others = {name: file for name, file in case.unread.items() if name != self.name}
        return replace(case, unread={**others, self.name: self.file} if self.file else others)

    def describe(self, case: Case) -> str | None:
        if self.file and self.file.set_aside:
            return f"Set {self.name} aside: {self.file.set_aside.note}"
        return f"Could not read {self.name}. {self.file.reason}" if self.file else None
