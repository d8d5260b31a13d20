"""Auditing a case's recommendation, or one of its specialists' runs. Both work on a copy in memory.

A coding agent's patch is audited with no case, and no store.
"""

from sift_api.services.session import Session
from sift_core.analysis.rationale.recommendation import audit_recommendation
from sift_core.analysis.rationale.results import Audit
from sift_core.common.errors import Invalid, not_found
from sift_core.common.model import Model, Name
from sift_core.common.policy import Access
from sift_core.record.case import RULES, Case
from sift_core.record.context import Context
from sift_core.record.subjects import CASE
from sift_core.record.tasks import Task, find_task
from sift_infra.record.audits import KeptAudits
from sift_infra.settings import Settings
from sift_workers.audit.method import Method


class RunAudit(Method):
    run: Name
    """A run's id, or its obligation's."""
    option: Name | None = None
    """Which option's run, where the obligation has one for each."""


class AuditableRun(Model):
    id: str
    obligation: str
    question: str
    about: str | None


def audit_case(session: Session, case_id: str) -> Audit:
    return audit_recommendation(_whole(session, case_id), _context(session, case_id))


def auditable_runs(session: Session, case_id: str) -> list[AuditableRun]:
    case = _whole(session, case_id)
    return [
        AuditableRun(id=it.key, obligation=it.obligation.id, question=it.obligation.question, about=_about(case, it))
        for it in _tasks(case)
    ]


def audit_specialist(session: Session, case_id: str, asked: RunAudit) -> Audit:
    from sift_workers.audit.runs import audit_run  # brings in Strands

    if session.settings.model != RULES:
        session.actor.require(Access.EDIT)  # it spends tokens
    case = _whole(session, case_id)
    return audit_run(case, _find(case, asked), _context(session, case_id), session.settings, asked)


def audit_patch(task: str, method: Method, settings: Settings, *, may_run_code: bool) -> Audit:
    from sift_workers.audit.patches.task import load_task

    loaded = load_task(task)
    if settings.model == RULES or not settings.model_tools:
        raise Invalid("This needs a language model that can call tools. Name one in SIFT_MODEL, such as openai:NAME.")
    if not may_run_code:
        raise Invalid(
            f"This runs `{loaded.test}` on code that a model wrote, as you and with no sandbox: that code can reach "
            "your files and the network. Use a machine or a container that you can lose, and add --run-untrusted-code."
        )
    try:
        from sift_workers.audit.patches.auditing import audit_task
    except ImportError as error:
        raise Invalid('Auditing a patch needs an extra: pip install "siftdesk[patch]".') from error
    return audit_task(loaded, settings, method)


def kept_audits(session: Session, case_id: str) -> KeptAudits:
    """An audit of a run can take minutes, so its result is kept to be read again."""
    session.require_unsealed(case_id)
    return KeptAudits(session.store.database, case_id)


def _whole(session: Session, case_id: str) -> Case:
    session.require_unsealed(case_id)
    return session.case(case_id)


def _context(session: Session, case_id: str) -> Context:
    return session.store.cases.context(session.origin(), case_id)


def _tasks(case: Case) -> list[Task]:
    keys = [
        key for it in (case.itself, *case.members) for key, work in it.work.items() if work.state in ("done", "waiting")
    ]
    return [task for key in sorted(keys) if (task := find_task(case, key)) and task.obligation.specialist]


def _about(case: Case, task: Task) -> str | None:
    if task.source:
        return case.source_name(task.source)
    return None if task.subject == CASE else case.subjects[task.subject].name


def _find(case: Case, asked: RunAudit) -> Task:
    tasks = _tasks(case)
    named = [task for task in tasks if asked.run in (task.key, task.obligation.id)]
    if not named:
        raise not_found("specialist's run", asked.run, {task.obligation.id for task in tasks})
    subject = case.find_subject(asked.option).id if asked.option else None
    matching = [task for task in named if subject in (None, task.subject)]
    if len(matching) != 1:
        choices = ", ".join(_about(case, task) or "the whole case" for task in named[:15])
        raise Invalid(f'Say which bid\'s "{asked.run}" run to audit. It ran for: {choices}.')
    return matching[0]
