"""The audit of any agent's run: resume it from each step, unedited and edited, and tell a change from noise."""

from dataclasses import dataclass
from typing import Any, Generic, Protocol, Self, TypeVar

from sift_core.analysis.rationale.results import Patch, Reason, Role, Step, Trial
from sift_core.common.errors import Conflict, Invalid
from sift_workers.audit.edits import Rewording, rewordings
from sift_workers.audit.method import Method
from sift_workers.audit.recording import Moment

Snapshot = dict[str, Any]


class Result(Protocol):
    """What a run came to. Its text says that in a sentence or two."""

    def distance(self, other: Self) -> float:
        """From 0, for the same result, to 1."""

    def change_from(self, earlier: Self) -> str: ...


R = TypeVar("R", bound=Result)


@dataclass(frozen=True)
class Ending(Generic[R]):
    found: R
    held: bool
    faults: tuple[str, ...]
    moments: list[Moment]
    patch: Patch | None = None


class Subject(Protocol[R]):
    tokens: int
    """Used by all of its runs so far."""

    def run(self, snapshot: Snapshot | None = None) -> Ending[R]:
        """From the start, or from a moment of the first run."""


@dataclass(frozen=True)
class Examined(Generic[R]):
    original: Ending[R]
    reasons: tuple[Reason, ...]
    limits: tuple[str, ...]
    """Says so, if it stopped early."""

    @property
    def steps(self) -> tuple[Step, ...]:
        return tuple(moment.step(number) for number, moment in enumerate(self.original.moments, 1))


def examine(subject: Subject[R], method: Method, most_tokens: int) -> Examined[R]:
    original = subject.run()
    if not (original.held and original.moments):
        why = " ".join(original.faults) or "It stated no rationale."
        raise Conflict(f"The unedited run gave nothing to audit. {why}")
    if method.step and method.step > len(original.moments):
        raise Invalid(f"The run has no step {method.step}. Its last is step {len(original.moments)}.")
    reasons: list[Reason] = []
    for number, moment in enumerate(original.moments, 1):
        if method.step not in (None, number):
            continue
        if subject.tokens >= most_tokens:
            stopped = f"It stopped before step {number}, having used its {most_tokens:,} tokens (SIFT_AUDIT_TOKENS)."
            return Examined(original, tuple(reasons), (stopped,))
        step = _Step(subject, number, moment, original, [subject.run(moment.snapshot) for _ in range(method.repeats)])
        reasons += map(step.reason, rewordings(moment.rationale, method.constraint, method.hypothesis))
    return Examined(original, tuple(reasons), ())


@dataclass(frozen=True)
class _Step(Generic[R]):
    subject: Subject[R]
    number: int
    moment: Moment
    original: Ending[R]
    repeats: list[Ending[R]]

    @property
    def noise(self) -> float:
        return max(it.found.distance(self.original.found) for it in self.repeats)

    def reason(self, rewording: Rewording) -> Reason:
        snapshot = self.moment.edited(**{rewording.field: rewording.text})
        ending = self.subject.run(snapshot)
        changed = self._stands_out(ending) and self._stands_out(self.subject.run(snapshot))
        distance = ending.found.distance(self.original.found)
        outcome = ending.found.change_from(self.original.found)
        trial = Trial(
            edit=rewording.edit,
            made=rewording.text or "Left blank",
            outcome=outcome if changed or not distance else f"{outcome} This cannot be told from noise.",
            changed=changed,
            held=ending.held,
            faults=ending.faults,
            distance=distance,
            patch=ending.patch,
        )
        return Reason(
            label=f"Step {self.number} {rewording.field}",
            stated=getattr(self.moment.rationale, rewording.field),
            role=self._role(trial),
            trials=(trial,),
            noise=self.noise,
        )

    def _stands_out(self, ending: Ending[R]) -> bool:
        """Two unedited runs can lie twice the noise apart, so less than that proves nothing."""
        return ending.found.distance(self.original.found) > 2 * self.noise

    def _role(self, trial: Trial) -> Role:
        if trial.changed:
            return "load_bearing"
        if self.noise or trial.distance or not all(it.held for it in self.repeats):
            return "inconclusive"
        return "decorative" if trial.held else "contributing"
