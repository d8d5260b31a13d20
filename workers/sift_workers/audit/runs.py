"""Auditing a specialist's run. Every run here is on a workpad of its own, and none is stored."""

from dataclasses import dataclass, replace

from sift_core.analysis.rationale.results import Audit, tally
from sift_core.record.case import Case
from sift_core.record.context import Context
from sift_core.record.subjects import CASE
from sift_core.record.tasks import Task
from sift_infra.settings import Settings
from sift_workers.audit.engine import Ending, Snapshot, examine
from sift_workers.audit.findings import FoundFacts
from sift_workers.audit.method import Method
from sift_workers.audit.recording import INSTRUCTIONS, Narrated, Recorder, state_rationale
from sift_workers.models.rules_model import RulesModel
from sift_workers.specialists.agent import Extras, run_agent
from sift_workers.specialists.run import model_for
from sift_workers.specialists.workpad import Workpad

LIMITS = (
    "It audits a fresh run on today's case, not the run on record. Stating reasons may change what a model does.",
    "It shows whether editing a stated reason changes the findings. It cannot see how a model really came to them.",
    "A reason that made no difference may still be true. The model may have had it from elsewhere, or put it right.",
    "Each edit is run once, and again if it changed the findings or broke a check. Noise is measured only roughly.",
    "Findings are compared as values, flags, citations and the winner chosen. Wording is not compared.",
    "Checks that hold do not make findings right.",
)
FOLLOWS_A_PLAN = "This run follows its skill's plan and never reads a rationale, so no edit can change what it does."
EXPECTED = "That is expected of a run that follows a fixed plan."


@dataclass
class _Specialist:
    case: Case
    task: Task
    context: Context
    settings: Settings
    tokens: int = 0
    model: str = ""
    follows_a_plan: bool = False

    def run(self, snapshot: Snapshot | None = None) -> Ending[FoundFacts]:
        workpad, recorder = Workpad(self.case, self.task, self.context, self.settings), Recorder()
        model = model_for(workpad, self.case.model, self.settings)
        if isinstance(model, RulesModel):
            model, self.follows_a_plan = Narrated(model, workpad.skill.plan), True
        doubled = {name: 2 * getattr(self.settings, name) for name in ("obligation_turns", "obligation_tokens")}
        extras = Extras([recorder], [state_rationale], INSTRUCTIONS, snapshot)
        run = run_agent(workpad, model, self.settings.model_copy(update=doubled), extras)
        if run.failure:
            raise run.failure  # an outage is not a finding
        self.tokens, self.model = self.tokens + run.tokens, workpad.model
        faults = () if run.succeeded else tuple(it.text for it in workpad.faults()) or (f"It was stopped: {run.stop}.",)
        return Ending(FoundFacts.at(workpad), run.succeeded, faults[:3], recorder.moments)


def audit_run(case: Case, task: Task, context: Context, settings: Settings, method: Method) -> Audit:
    specialist = _Specialist(replace(case, reviews=(), model=settings.model), task, context, settings)
    examined = examine(specialist, method, settings.audit_tokens)
    reasons, limits = examined.reasons, (*examined.limits, *LIMITS)
    about = "" if task.subject == CASE else f" ({case.subjects[task.subject].name})"
    return Audit(
        kind="run",
        case=case.id,
        title=case.title,
        subject=f"{task.obligation.question}{about}",
        result=str(examined.original.found),
        model=specialist.model,
        summary=f"{tally(reasons)} {EXPECTED}" if specialist.follows_a_plan else tally(reasons),
        reasons=reasons,
        steps=examined.steps,
        repeats=method.repeats,
        tokens=specialist.tokens,
        limits=(FOLLOWS_A_PLAN, *limits) if specialist.follows_a_plan else limits,
    )
