"""What a coding agent's run came to: its patch, and the tests that pass with it."""

from collections.abc import Iterator
from dataclasses import dataclass
from difflib import unified_diff

from rapidfuzz.distance import Levenshtein

from sift_core.analysis.rationale.results import Patch
from sift_core.common.words import counted, listed
from sift_workers.audit.patches.project import Project
from sift_workers.audit.patches.syntax import syntax_of
from sift_workers.audit.patches.testing import COMMAND, Tested

_LEAST_DISTANCE = 0.0001  # so that no real change is rounded to none
_MOST_NAMED = 3


@dataclass(frozen=True)
class Patched:
    project: Project
    tests: Tested

    def distance(self, other: "Patched") -> float:
        """The edits from one patch's trees to the other's, as a share of the edits that both made."""
        untouched = Project(self.project.base)
        apart = sum(_differences(self.project, other.project).values())
        made = sum(size for it in (self, other) for size in _differences(untouched, it.project).values())
        return max(round(apart / made, 4), _LEAST_DISTANCE) if apart else 0

    def change_from(self, earlier: "Patched") -> str:
        files = _differences(self.project, earlier.project)
        patch = f"The patch differs in {listed(files, most=_MOST_NAMED)}." if files else "The same patch."
        now, before = self.tests.passed, earlier.tests.passed
        moved = {"No longer passing": before - now, "Now passing": now - before}
        changes = [f"{words}: {_named(tests)}." for words, tests in moved.items() if tests]
        return " ".join([patch, *(changes or ["The same tests pass."])])

    def as_patch(self) -> Patch:
        passed, failed = (tuple(sorted(it)) for it in (self.tests.passed, self.tests.failed))
        return Patch(diff="\n".join(self._diff()), passed=passed, failed=failed)

    def _diff(self) -> Iterator[str]:
        for name, text in sorted(self.project.edits.items()):
            before = self.project.original(name).splitlines()
            yield from unified_diff(before, text.splitlines(), f"a/{name}", f"b/{name}", lineterm="")

    def __str__(self) -> str:
        files = _differences(Project(self.project.base), self.project)
        patch = f"The agent changed {listed(files, most=_MOST_NAMED)}." if files else "The agent changed no code."
        if self.tests.failed:
            return f"{patch} Failing: {_named(self.tests.failed)}."
        count = len(self.tests.passed - {COMMAND})
        return f"{patch} {counted(count, 'test passes', 'tests pass') if count else 'The test command passes'}."


def _differences(one: Project, other: Project) -> dict[str, int]:
    """For each file whose trees differ, the nodes that must be added, dropped or changed."""
    sizes: dict[str, int] = {}
    for name in sorted({*one.edits, *other.edits}):
        trees = (syntax_of(name, it.edits.get(name, it.original(name))) for it in (one, other))
        sizes[name] = Levenshtein.distance(*trees)
    return {name: size for name, size in sizes.items() if size}


def _named(tests: frozenset[str]) -> str:
    return listed(sorted(tests - {COMMAND} or tests), most=_MOST_NAMED)
