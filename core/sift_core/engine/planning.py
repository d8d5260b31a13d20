"""After a change, reopen exactly the tasks whose inputs differ, each once what it waits for has settled."""

from collections.abc import Callable, Iterator

from sift_core.checks.fingerprints import REQUEST, inputs_of
from sift_core.checks.slices import slice_for
from sift_core.pack.definition import OUT_OF_THE_RUNNING, SOURCES, Obligation
from sift_core.record.case import Case
from sift_core.record.claiming import restate
from sift_core.record.context import Context
from sift_core.record.events.base import Event
from sift_core.record.events.work import LookupRecorded, WorkPlanned
from sift_core.record.subjects import CASE, Subject, Work
from sift_core.record.tasks import Task, lookup_key, task_producer


class Planner:
    """`record` folds an event in and returns the new case, since each step plans on the result of the last."""

    def __init__(self, before: Case | None, case: Case, context: Context, record: Callable[[Event], Case]) -> None:
        self.before, self.case, self.context, self._record = before, case, context, record
        self.unsettled: dict[str, set[str]] = {}

    def plan(self) -> None:
        was_unsettled = unsettled_work(self.before) if self.before else {}
        graph = self.case.graph
        if self.before and self.before.graph is not graph:
            self._drop(lambda key, work: work.obligation not in graph.obligations, list(self.case.subjects))
        for obligation in graph.obligations.values():
            applies = _on_basis(self.case, obligation)
            if not (applies or (self.before and _on_basis(self.before, obligation))):
                continue
            blocked = _blocked(self.case, obligation, self.unsettled) if applies else set()
            released = _blocked(self.case, obligation, was_unsettled) - blocked
            for subject in self._touched(obligation, released):
                self._review(obligation, subject, subject in blocked or CASE in blocked)
            if subjects := blocked | _open(self.case, obligation):
                self.unsettled[obligation.id] = subjects

    def _touched(self, obligation: Obligation, released: set[str]) -> list[str]:
        """The subjects whose task of this obligation may have other inputs than before."""
        before, case = self.before, self.case
        everyone = before is None or CASE in released or _shared(before, obligation) != _shared(case, obligation)
        earlier = before.subjects if before and not everyone else {}
        changed = [it for key, it in case.subjects.items() if key != CASE and earlier.get(key) is not it]
        if obligation.per in (CASE, "source"):
            return [CASE] if everyone or changed or obligation.recommends else []
        return [subject.id for subject in changed if subject.kind == obligation.per]

    def _review(self, obligation: Obligation, holder: str, blocked: bool) -> None:
        subject = self.case.subjects[holder]
        if blocked and (holder == CASE or subject.is_listed) and obligation.id not in subject.open_obligations:
            return
        tasks = {task.key: task for task in self._tasks(obligation, subject)}
        self._drop(lambda key, work: work.obligation == obligation.id and key not in tasks, [holder])
        for task in tasks.values():
            self._look_up(task)
            work = task.work(self.case)
            inputs = inputs_of(self.case, task, slice_for(self.case, task, self.context.blobs))
            if work and work.state != "deferred" and work.inputs == inputs:
                continue
            if not blocked:
                why = self._why(work, inputs)
                self._set(task, Work(obligation=obligation.id, state="open", inputs=inputs, why=why))
            elif work and work.state == "open":
                self._set(task, work.model_copy(update={"state": "deferred"}))

    def _tasks(self, obligation: Obligation, subject: Subject) -> Iterator[Task]:
        if (subject.id != CASE and not subject.is_listed) or not self.case.holds(obligation.when, subject):
            return
        if obligation.on_request and obligation.id not in subject.requests:
            return
        if obligation.per == "source":
            yield from (Task(obligation, source=source.digest) for source in self.case.live_sources)
        else:
            yield Task(obligation, subject.id)

    def _look_up(self, task: Task) -> None:
        for lookup in task.obligation.lookups.values():
            holder = self.case.subjects[task.subject]
            for subject in (holder, *(self.case.members if task.subject == CASE else ())):
                key = lookup_key(self.case, subject, lookup)
                if key and key not in subject.lookups:
                    found = self.context.datasets.find(*key.split("/", 1))
                    self.case = self._record(LookupRecorded(subject=subject.id, key=key, found=found))

    def _drop(self, is_obsolete: Callable[[str, Work], bool], holders: list[str]) -> None:
        for holder in holders:
            for key in [key for key, work in self.case.subjects[holder].work.items() if is_obsolete(key, work)]:
                for subject in list(self.case.subjects) if holder == CASE else [holder]:
                    for event in restate(self.case.subjects[subject], task_producer(key), ()):
                        self.case = self._record(event)
                self.case = self._record(WorkPlanned(subject=holder, task=key))

    def _set(self, task: Task, work: Work) -> None:
        self.case = self._record(WorkPlanned(subject=task.subject, task=task.key, work=work))

    def _why(self, earlier: Work | None, inputs: dict[str, str]) -> str:
        if earlier is None:
            return "First run."
        changed = [name for name in {**earlier.inputs, **inputs} if earlier.inputs.get(name) != inputs.get(name)]
        if REQUEST in changed:
            return "It was asked for."
        labels = [self.case.attributes[name].label if name in self.case.attributes else name for name in changed]
        return f"Changed: {', '.join(labels).lower()}." if labels else "Its last run was cut short by a change."


def unsettled_work(case: Case) -> dict[str, set[str]]:
    """The obligations that are running or wait for something that is, each with the subjects for which that is so."""
    unsettled: dict[str, set[str]] = {}
    for obligation in () if case.is_settled else case.graph.obligations.values():
        if _on_basis(case, obligation) and (found := _blocked(case, obligation, unsettled) | _open(case, obligation)):
            unsettled[obligation.id] = found
    return unsettled


def _on_basis(case: Case, obligation: Obligation) -> bool:
    return not obligation.when.bases or case.basis_id in obligation.when.bases


def _blocked(case: Case, obligation: Obligation, unsettled: dict[str, set[str]]) -> set[str]:
    """The case itself stands for every subject."""
    if not (unsettled and (earlier := unsettled.keys() & case.graph.upstream[obligation.id])):
        return set()
    return {CASE} if obligation.per in (CASE, "source") else {subject for it in earlier for subject in unsettled[it]}


def _open(case: Case, obligation: Obligation) -> set[str]:
    return {key for key, subject in case.subjects.items() if obligation.id in subject.open_obligations}


def _shared(case: Case, obligation: Obligation) -> tuple[object, ...]:
    """What an obligation may read of the case itself."""
    itself = case.itself
    cells = [itself.cells_by_attribute.get(attribute) for attribute in obligation.needs]
    sources = (case.sources, itself.rulings) if SOURCES in obligation.needs or obligation.per == "source" else None
    frame = (case.pack.digest, case.custom_attributes, case.basis_id, case.as_of, case.model, case.datasets)
    limits = itself.cells if OUT_OF_THE_RUNNING in obligation.needs else None
    return cells, limits, sources, frame, itself.requests.get(obligation.id), itself.lookups
