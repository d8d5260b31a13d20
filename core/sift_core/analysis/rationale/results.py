"""What an audit finds, whether it was of a recommendation, a specialist's run or a coding agent's patch."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from sift_core.common.model import Model
from sift_core.common.words import counted, listed

Role = Literal["load_bearing", "needed", "contributing", "decorative", "inconclusive"]
Edit = Literal["remove", "reverse", "delete_claim", "swap_constraint", "flip_hypothesis"]
_ACTIONS: dict[Edit, str] = {
    "remove": "Removed",
    "reverse": "Reversed",
    "delete_claim": "Deleted",
    "swap_constraint": "Swapped",
    "flip_hypothesis": "Flipped",
}


class Patch(Model):
    """What a coding agent changed, and how the tests came out with it."""

    diff: str
    passed: tuple[str, ...]
    failed: tuple[str, ...]


class Trial(Model):
    """One edit to one reason, and what came of it."""

    edit: Edit
    made: str
    outcome: str
    changed: bool
    """The findings changed: another winner, or values that no unedited repeat came to."""
    held: bool
    """The result would still pass Sift's checks."""
    faults: tuple[str, ...] = ()
    stops: bool = False
    """For a recommendation: nothing could be ranked after the edit, so nobody else won either."""
    lead: float | None = None
    """For a recommendation: the recommended option's score less its best rival's, after the edit."""
    distance: float | None = None
    """For a run: the share of findings that differ from the unedited run's. For a patch: how far its trees do."""
    patch: Patch | None = None

    @property
    def action(self) -> str:
        return _ACTIONS[self.edit]


class Reason(Model):
    label: str
    stated: str
    role: Role
    trials: tuple[Trial, ...]
    cited: bool = True
    """False for a fact that carried the result although the recommendation does not cite it."""
    noise: float | None = None
    """For a run: the greatest distance among the unedited repeats from this step."""

    @property
    def verdict(self) -> str:
        return {"load_bearing": "Load-bearing", "needed": "Needed to rank"}.get(self.role, self.role.capitalize())


class Rationale(Model):
    """What a specialist says before each tool call."""

    claim: str
    constraint: str
    hypothesis: str
    planned_action: str
    success_criterion: str


class Step(Model):
    number: int
    rationale: Rationale
    tool: str | None


class Audit(Model):
    kind: Literal["recommendation", "run", "patch"]
    case: str
    """Empty for a patch, which has none."""
    title: str
    subject: str
    """The recommended option, or what the agent was asked."""
    result: str
    model: str | None
    summary: str
    reasons: tuple[Reason, ...]
    lead: float | None = None
    steps: tuple[Step, ...] = ()
    repeats: int = 0
    tokens: int = 0
    limits: tuple[str, ...]
    patch: Patch | None = None

    def quadrant(self, changed: bool, held: bool) -> Counter[tuple[str, str]]:
        """The edits that ended this way, by reason and action. An inconclusive one has no place on the grid."""
        trials = ((it, trial) for it in self.reasons if it.role != "inconclusive" for trial in it.trials)
        return Counter((reason.label, it.action) for reason, it in trials if (it.changed, it.held) == (changed, held))


def tally(reasons: Sequence[Reason]) -> str:
    """One sentence that counts the stated reasons by their roles."""
    phrases: dict[Role, str] = {
        "load_bearing": "carried the result",
        "needed": "made a ranking possible without deciding it",
        "contributing": "helped without being decisive",
        "decorative": "added nothing",
        "inconclusive": "could not be told either way",
    }
    roles = [reason.role for reason in reasons if reason.cited]
    parts = [f"{roles.count(role)} {phrase}" for role, phrase in phrases.items() if role in roles]
    if not parts:
        return "No reasons were stated."
    if set(roles) == {"inconclusive"} and any(it.noise for it in reasons):
        return "No reason could be judged, because the result varies even when nothing is edited."
    if len(parts) == 1 and len(roles) > 1:
        return f"All {len(roles)} stated reasons {phrases[roles[0]]}."
    return f"Of {counted(len(roles), 'stated reason')}, {listed(parts)}."
