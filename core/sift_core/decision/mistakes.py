"""Corrections of arithmetic that decide a sealed competition, and so wait for the bidder's word and a ruling."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from sift_core.checks.library import library
from sift_core.checks.ports import Ports
from sift_core.checks.prices import keyed, money_of
from sift_core.checks.slices import slice_for
from sift_core.common.words import listed
from sift_core.decision.cell_questions import about_cell
from sift_core.decision.questions import Question
from sift_core.decision.ranking import Ranking, rank
from sift_core.domains.offers.mistakes import HELD, MistakeRuling, ruling_on
from sift_core.pack.guidance import CORRECTION, under_rule
from sift_core.record.case import Case
from sift_core.record.claims import Claim
from sift_core.record.subjects import CASE, Subject
from sift_core.record.tasks import Task
from sift_core.values.attributes import split_cell
from sift_core.values.blobs import Blobs
from sift_core.values.types import Money


@dataclass(frozen=True)
class Mistake:
    option: Subject
    correction: str  # such as "the base bid from $750,000.00 to $588,000.00"
    ruling: MistakeRuling | None
    ruled: Claim | None


_Turn = tuple[Mistake, Money | None, list[str]]  # the total that was tried, if not the stated one, and who then wins


def mistake_of(case: Case, option: Subject) -> Mistake | None:
    ports = Ports.of(case)
    if not (correction := option.cell(ports.cell("correction")).value):
        return None
    ruled = next(iter(option.cell(ports.cell("correction_ruling")).claims), None)
    ruling = ruling_on(str(correction), str(ruled.value) if ruled else None)
    return Mistake(option, str(correction), ruling, ruled if ruling else None)


def is_held(option: Subject) -> bool:
    return any(flag.code == HELD for flag in option.live_flags)


def mistakes(case: Case) -> list[Mistake]:
    return [it for option in case.options if (it := mistake_of(case, option))]


def rulings_in_words(case: Case) -> list[str]:
    return [
        f"{it.ruled.author} {_ruled(case, it)} {it.correction}. {it.ruled.reason or ''}".strip()
        for it in mistakes(case)
        if it.ruled
    ]


def _ruled(case: Case, mistake: Mistake) -> str:
    """A bid may be held because its bidder stands by it, so nobody is said to have refused anything."""
    name, rule = mistake.option.name, under_rule(case.rules_for(mistake.option), CORRECTION)
    if mistake.ruling == "allow":
        return f"allowed a correction for {name}{rule}:"
    return f"held {name} to its bid as stated{rule}. Correcting it would have taken"


def mistake_questions(case: Case, ranking: Ranking) -> Iterator[Question]:
    unruled = [it for it in mistakes(case) if not (it.ruling or it.option.rejected)] if case.basis.locked else []
    for mistake, total, otherwise in _deciding(case, _winners(ranking), unruled):
        option, tried = mistake.option, f"at {total}" if total else "as stated"
        if dispute := _disputed_total(case, option):
            yield dispute
            continue
        slips = [flag.message for flag in option.live_flags if flag.code == "arithmetic"]
        text = (
            f"Correcting {option.name}'s arithmetic takes {mistake.correction}, and that decides the winner: "
            f"{tried}, {_outcome(otherwise)}. {' '.join(slips[:2])} Ask the bidder to verify its bid, and then "
            f"rule{under_rule(case.rules_for(option), CORRECTION)}."
        )
        yield Question(code="mistake", text=text, action="rule_on_mistake", subject=option.id, option=option.name)


def _disputed_total(case: Case, option: Subject) -> Question | None:
    """The figure that does not add up may not be the bidder's own, so the bidder is not yet asked about it."""
    attribute = Ports.of(case).cell("quoted_total")
    if option.cell(attribute).status != "disputed":
        return None
    question = about_cell(case, option, attribute, "uncertain", "It bears on who wins.")
    return question.model_copy(update={"acceptable": False})


def _deciding(case: Case, winners: list[str], unruled: list[Mistake]) -> list[_Turn]:
    """Two corrections may decide together what neither does alone. Then the leader's is one of them, or all count."""

    def turns(tried: list[Mistake], totals: dict[str, Money | None]) -> list[_Turn]:
        others = _winners(rank(as_stated(case, [it.option for it in tried], totals)))
        return [(it, totals.get(it.option.id), others) for it in tried if others != winners]

    def alone(mistake: Mistake) -> list[_Turn]:
        totals = (None, *_other_totals(case, mistake.option))
        return next(filter(None, (turns([mistake], {mistake.option.id: it}) for it in totals)), [])

    if deciding := [turn for it in unruled for turn in alone(it)]:
        return deciding
    leading = [it for it in unruled if it.option.name in winners]
    pairs = [[*leading, it] for it in unruled if leading and it not in leading]
    for together in (*pairs, *([unruled] if len(unruled) > 1 else ())):
        worst = {it.option.id: _worst_for_the_leader(case, it.option, it in leading) for it in together}
        if deciding := turns(together, {}) or (turns(together, worst) if any(worst.values()) else []):
            return deciding
    return []


def _other_totals(case: Case, option: Subject) -> list[Money]:
    cells = keyed(option, Ports.of(case).cell("other_total")).values()
    return [it.value for it in cells if isinstance(it.value, Money)]


def _worst_for_the_leader(case: Case, option: Subject, leads: bool) -> Money | None:
    """The highest of the leader's totals or the lowest of a rival's. None where that is the stated one."""
    stated = money_of(option, Ports.of(case).cell("stated_total"))
    totals = sorted(filter(None, (stated, *_other_totals(case, option))), key=lambda it: it.amount, reverse=leads)
    return totals[0] if totals and totals[0] != stated else None


def as_stated(case: Case, options: Sequence[Subject], totals: Mapping[str, Money | None] | None = None) -> Case:
    """A copy in which these offers stand uncorrected, with whatever follows from their prices worked out again.

    `totals` has, by option, another of its totals to try in place of the stated one.
    """
    ports, changed = Ports.of(case), set[str]()
    for option in options:
        total = (totals or {}).get(option.id) or option.cell(ports.cell("stated_total")).value
        stated = {ports.cell("corrected_total"): total}
        stated |= {
            ports.cell("alternate", key): cell.value
            for key, cell in keyed(option, ports.cell("stated_alternate")).items()
        }
        claims = (
            it.model_copy(update={"value": stated.get(it.attribute) or it.value}) if it.origin == "computed" else it
            for it in option.claims.values()
        )
        case = case.with_subject(option.id, claims=dict(zip(option.claims, claims, strict=True)))
        changed |= {split_cell(cell)[0] for cell in stated}
    for obligation in case.graph.obligations.values():
        is_of_figures = all(case.attributes[it].type != "table" for it in obligation.needs if it in case.attributes)
        if obligation.check and obligation.writes and is_of_figures and obligation.needs & changed:
            changed |= set(obligation.writes.values())
            tasks = [Task(obligation, it.id) for it in ((case.itself,) if obligation.per == CASE else case.options)]
            for task in (it for it in tasks if it.work(case)):
                case = _rerun(case, task, obligation.check)
    return case


def _rerun(case: Case, task: Task, check: str) -> Case:
    """A subject of which it finds the same is left as it is, so that its cells and verdicts need no working out."""
    found = library()[check].run(slice_for(case, task, Blobs()), task.obligation.params).claims
    subjects, producer = dict(case.subjects), task.producer
    fresh: dict[str, list[Claim]] = defaultdict(list)
    for holder, claim in found:
        fresh[holder].append(claim.model_copy(update={"producer": producer}))
    for key in subjects if task.subject == CASE else (task.subject,):
        claims = subjects[key].claims
        if fresh[key] != [it for it in claims.values() if it.producer == producer]:
            others = {name: it for name, it in claims.items() if it.producer != producer}
            subjects[key] = replace(subjects[key], claims=others | {it.id: it for it in fresh[key]})
    return replace(case, subjects=subjects)


def _winners(ranking: Ranking) -> list[str]:
    return [it.option.name for it in ranking.leaders]


def _outcome(winners: list[str]) -> str:
    if len(winners) > 1:
        return f"{listed(winners)} would tie"
    return f"{winners[0]} would win" if winners else "nobody would win"
