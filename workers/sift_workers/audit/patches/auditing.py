"""Auditing a coding agent's patch. Every run works on a temporary copy, and the task's folder is only read."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from sift_core.analysis.rationale.results import Audit, tally
from sift_core.common.errors import Conflict
from sift_infra.settings import Settings
from sift_workers.audit.engine import Ending, Snapshot, examine
from sift_workers.audit.method import Method
from sift_workers.audit.patches.agent import work
from sift_workers.audit.patches.project import Project, copy_of
from sift_workers.audit.patches.result import Patched
from sift_workers.audit.patches.task import TERMS, CodingTask
from sift_workers.audit.patches.testing import Tested, run_tests

LIMITS = (
    "It shows whether editing a stated reason changes the patch. It cannot see how a model really came to it.",
    "A reason that made no difference may still be true. The model may have had it from elsewhere, or put it right.",
    "Each edit is run once, and again if it moved the patch or broke a test. A few repeats measure noise only roughly.",
    "Python and TypeScript are compared as syntax trees, and other files by their lines. Another name is a change.",
    "Tests that hold do not make a patch right. The agent can edit the tests too, so read the patch.",
    "The tests ran on the machine that made this report, with no sandbox.",
)


@dataclass
class _CodingAgent:
    task: CodingTask
    base: Path
    settings: Settings
    tokens: int = 0
    first_passed: frozenset[str] = frozenset()
    """The tests hold while all of these still pass."""

    def test(self, project: Project) -> Tested:
        with project.laid_out() as folder:
            return run_tests(self.task.test, folder, self.task.seconds)

    def run(self, snapshot: Snapshot | None = None) -> Ending[Patched]:
        project = Project(self.base)
        worked = work(self.task.request, project, partial(self.test, project), self.settings, snapshot)
        self.tokens += worked.tokens
        found = Patched(project, self.test(project))
        if snapshot is None:
            self.first_passed = found.tests.passed
        stops = (found.tests.stopped, worked.ran_out_of and f"The agent ran out of {worked.ran_out_of}.")
        faults = tuple(filter(None, stops))
        held = not faults and found.tests.passed >= self.first_passed
        return Ending(found, held, faults, worked.moments, found.as_patch())


def audit_task(task: CodingTask, settings: Settings, method: Method) -> Audit:
    with copy_of(task.folder) as base:
        agent = _CodingAgent(task, base, settings)
        if stopped := agent.test(Project(base)).stopped:  # before any token is spent
            raise Conflict(f"{stopped} No model was asked. Check `test` and `seconds` in {task.folder / TERMS}.")
        examined = examine(agent, method, settings.audit_tokens)
        result = str(examined.original.found)
    return Audit(
        kind="patch",
        case="",
        title=task.folder.name,
        subject=task.request,
        result=result,
        model=settings.model,
        summary=tally(examined.reasons),
        reasons=examined.reasons,
        steps=examined.steps,
        repeats=method.repeats,
        tokens=agent.tokens,
        limits=(*examined.limits, *LIMITS),
        patch=examined.original.patch,
    )
