"""The audit of any agent's run: resume it from each step, unedited and edited, and tell a change from noise."""

from dataclasses import dataclass, field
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
        why = (
            " ".join(original.faults)
            or "It stated no rationale. Try a model that follows instructions on tools more closely."
        )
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
        reasons += _Step(subject, number, moment, original).reasons(method)
    return Examined(original, tuple(reasons), ())


@dataclass
class _Step(Generic[R]):
    subject: Subject[R]
    number: int
    moment: Moment
    original: Ending[R]
    repeats: list[Ending[R]] = field(default_factory=list)

    def reasons(self, method: Method) -> list[Reason]:
        self._repeat(method.repeats)
        edits = rewordings(self.moment.rationale, method.constraint, method.hypothesis)
        tried = {it: self._endings(it) for it in edits}
        if any(all(map(self._stands_out, endings)) for endings in tried.values()):
            self._repeat(method.repeats)  # a few repeats can agree by chance
        return [self._reason(rewording, endings) for rewording, endings in tried.items()]

    def _repeat(self, times: int) -> None:
        self.repeats += [self.subject.run(self.moment.snapshot) for _ in range(times)]

    def _endings(self, rewording: Rewording) -> list[Ending[R]]:
        """An edit that seems to matter is run twice."""
        snapshot = self.moment.edited(**{rewording.field: rewording.text})
        first = self.subject.run(snapshot)
        return [first, self.subject.run(snapshot)] if self._stands_out(first) or not first.held else [first]

    @property
    def _noise(self) -> float:
        return max(it.found.distance(self.original.found) for it in self.repeats)

    def _stands_out(self, ending: Ending[R]) -> bool:
        """Two unedited runs can lie twice the noise apart, so less than that proves nothing."""
        return ending.found.distance(self.original.found) > 2 * self._noise

    def _reason(self, rewording: Rewording, endings: list[Ending[R]]) -> Reason:
        ending, role = endings[0], self._role(endings)
        distance, outcome = ending.found.distance(self.original.found), ending.found.change_from(self.original.found)
        if role == "inconclusive" and distance:
            outcome += " It did not recur." if self._stands_out(ending) else " This cannot be told from noise."
        trial = Trial(
            edit=rewording.edit,
            made=rewording.text or "Left blank",
            outcome=outcome,
            changed=role == "load_bearing",
            held=ending.held,
            faults=ending.faults,
            distance=distance,
            patch=ending.patch,
        )
        label, stated = f"Step {self.number} {rewording.field}", getattr(self.moment.rationale, rewording.field)
        return Reason(label=label, stated=stated, role=role, trials=(trial,), noise=self._noise)

    def _role(self, endings: list[Ending[R]]) -> Role:
        if all(map(self._stands_out, endings)):
            return "load_bearing"
        if not all(it.held for it in self.repeats):
            return "inconclusive"
        if not any(it.held for it in endings):
            return "contributing"
        is_steady = not self._noise and all(it.held and not it.found.distance(self.original.found) for it in endings)
        return "decorative" if is_steady else "inconclusive"
