"""Whether a case has earned its recommendation, and if not, the questions that would release it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from sift_core.checks.fingerprints import recommendation_id
from sift_core.common.words import listed, single_stops
from sift_core.decision.amendment_questions import amendment_questions
from sift_core.decision.award_trials import Trials
from sift_core.decision.cell_questions import about_cell, about_subject
from sift_core.decision.charge_questions import about_its_charge
from sift_core.decision.directions import direction_questions, harmless_guesses
from sift_core.decision.gap_questions import about_gap
from sift_core.decision.idle_questions import idle_questions
from sift_core.decision.mistakes import mistake_questions, rulings_in_words
from sift_core.decision.note_questions import note_caveats, note_questions
from sift_core.decision.panel_progress import panel_questions
from sift_core.decision.preference_questions import preference_questions
from sift_core.decision.process import lowered_approvals, process_caveats
from sift_core.decision.questions import FIRMS_UP, Action, Question
from sift_core.decision.ranking import Placing, Ranking, rank
from sift_core.decision.reading_questions import reading_questions
from sift_core.decision.rules import rule_findings
from sift_core.decision.rulings import ruling_questions
from sift_core.decision.scope_questions import opposite
from sift_core.decision.since import lapsed
from sift_core.decision.split.award import Split, split_of
from sift_core.decision.split.questions import split_questions
from sift_core.decision.split.words import award_in_words, grounds, leaves_out
from sift_core.decision.stakes import stake_of
from sift_core.decision.trades import trade_questions
from sift_core.decision.uncertainty import decisive_cells
from sift_core.decision.waivers import against_rejecting, waiver_caveats
from sift_core.decision.within_funds import funds_questions, over_the_funds
from sift_core.pack.definition import Checklist
from sift_core.record.case import Case, Review
from sift_core.record.claims import CellRef, Flag, Mark
from sift_core.record.constraints import cell_to_ask
from sift_core.record.idle_terms import idle_entries
from sift_core.record.readings import UNUSED_COLUMNS
from sift_core.record.subjects import CASE, Subject
from sift_core.values.attributes import split_cell
from sift_core.values.types import Text

State = Literal["withheld", "pending", "approved", "rejected", "not_needed"]

_REPEATED = ("odd_plug", "charge_off")  # warnings about a person's own choices, which whoever signs must see
_OF_A_WINNER = ("unbalanced", "coming_exclusion", "past_exclusion")  # and these, if they are about the winner


@dataclass(frozen=True)
class Standing:
    id: str
    state: State
    ranking: Ranking
    questions: list[Question]
    caveats: list[str]
    reviews: list[Review]
    split: Split | None = None  # in an award by line, where it takes the place of a leader

    @property
    def signatures(self) -> list[Mark]:
        return [review.mark for review in self.reviews if review.verdict == "approved"]

    @property
    def award(self) -> str | None:
        """What is recommended, in words: an option's name, or the vendors of a split."""
        if self.split and self.state not in ("withheld", "not_needed"):
            return award_in_words(self.split)
        return self.option.name if self.option else None

    @property
    def option(self) -> Subject | None:
        """The one recommended."""
        leaders = self.ranking.leaders
        return leaders[0].option if leaders and self.state not in ("withheld", "not_needed") else None

    @property
    def winners(self) -> list[Placing]:
        return _winners(self.ranking, self.split)


def _winners(ranking: Ranking, split: Split | None) -> list[Placing]:
    return [it.vendor.placing for it in split.orders] if split else ranking.leaders


def assess(case: Case, *, drafting: bool = False) -> Standing:
    """`drafting` is the writer's own view: as things will stand once it has finished."""
    ranking, identity = rank(case), recommendation_id(case)
    reviews = [it for it in case.reviews if it.recommendation == identity and it.mark.by not in case.conflicts]
    split = split_of(case, ranking)
    if case.is_approved:
        caveats = _caveats(case, ranking, split)
        return Standing(case.reviews[-1].recommendation, "approved", ranking, [], caveats, [*case.reviews], split)
    questions = [*_unfinished(case, drafting), *reading_questions(case), *amendment_questions(case)]
    if not questions and case.pack.not_needed and case.holds(case.pack.not_needed, case.itself):
        return Standing(identity, "not_needed", ranking, [], [], reviews)
    if of_trades := list(trade_questions(case)):  # until that is settled, nothing else about them matters
        questions = [*of_trades, *(it for it in questions if it.code == "working")]
    elif not any(question.code == "working" for question in questions):
        questions += _blockers(case, ranking)
        questions += (directions := list(direction_questions(case, ranking)))
        questions += panel_questions(case) if case.options else ()
        checklist = case.pack.checklist
        if checklist:
            questions += list(_unmet(case, checklist, questions))
        elif not (directions or case.unconfirmed_subjects) and (
            case.options or not case.is_draft
        ):  # else they cause it
            questions += _of_split(split, questions) if split and case.options else _undecided(case, ranking, questions)
    questions += [
        Question(code="sent_back", text=f"{it.mark.name} sent this back: {it.mark.note}", action="request_work")
        for it in reviews
        if it.verdict == "sent_back"
    ]
    state: State = "rejected" if any(review.verdict == "rejected" for review in reviews) else "pending"
    distinct = list(dict.fromkeys(about_its_charge(case, it) for it in questions))
    caveats = _caveats(case, ranking, split if not any(it.code == "working" for it in questions) else None)
    return Standing(identity, "withheld" if questions else state, ranking, distinct, caveats, reviews, split)


def _of_split(split: Split, asked: list[Question]) -> list[Question]:
    """A check may have raised the same cell already."""
    cells = {(it.subject, it.attribute) for it in asked if it.attribute}
    return [it for it in split_questions(split) if (it.subject, it.attribute) not in cells]


def _unfinished(case: Case, drafting: bool) -> Iterator[Question]:
    running = 0
    for subject in (case.itself, *case.members):
        for work in subject.work.values():
            obligation = case.graph.obligations[work.obligation]
            if drafting and obligation.recommends:
                continue
            running += work.state in ("open", "deferred")
            if work.state == "failed" and obligation.required:
                about = "" if subject.id == CASE else f" for {subject.name}"
                text = f'"{obligation.question}" could not be answered{about}. {work.error}'
                yield about_subject(subject, "failed", text, "request_work", None)
    if running:
        text = "One check is still running." if running == 1 else f"{running} checks are still running."
        yield Question(code="working", text=text, action="wait")


def _blockers(case: Case, ranking: Ranking) -> Iterator[Question]:
    """An option that is out of the running holds nothing up, unless its price is needed to rank the others.

    Nor is anything asked about an option's figures while they are only a draft.
    """
    needed = {it.id for it in ranking.unpriced} if case.basis.without_price == "nothing_ranks" else set()
    out = {placing.option.id for placing in ranking.placings if placing.eligible is False} - needed
    out |= set() if case.pack.checklist else case.unconfirmed_subjects
    for subject in (case.itself, *case.members):
        for flag in subject.live_flags:
            if flag.level == "blocker" and subject.id not in out:
                holder = case.holder(subject, flag.attribute) if flag.attribute else subject
                acceptable = flag.attribute is not None and subject.id not in needed and not case.pack.checklist
                if not (acceptable and holder.is_accepted(flag.attribute or "")):
                    action = _answer(case, flag)
                    question = about_subject(holder, flag.code, flag.message, action, flag.attribute, acceptable)
                    yield about_gap(case, holder, question) if flag.code == "gap" else question


def _answer(case: Case, flag: Flag) -> Action:
    if flag.attribute is None or case.attribute(flag.attribute).type == "table":
        return "add_source"
    return "plug_gap" if split_cell(flag.attribute)[0] == case.basis.plug else "set_value"


def _unmet(case: Case, checklist: Checklist, asked: list[Question]) -> Iterator[Question]:
    if not case.members:
        yield Question(code="empty", text="There are no requirements yet.", action="add_source")
    for requirement in case.members:
        cell = requirement.cell(checklist.status)
        if any(flag.level == "blocker" for flag in requirement.live_flags):
            continue
        if not (cell.is_firm and cell.value == Text(type="enum", value=checklist.ready)) and not any(
            question.subject == requirement.id and not question.acceptable for question in asked
        ):
            text = f"{requirement.name} is not ready. {cell.reason or ''}".strip()
            yield about_subject(requirement, "unmet", text, "add_source", checklist.status)


def _undecided(case: Case, ranking: Ranking, asked: list[Question]) -> list[Question]:
    words = case.pack.words
    if not case.options:
        empty = Question(code="empty", text=f"There are no {words.options} yet.", action="add_source")
        return [] if any(question.subject == CASE for question in asked) else [empty]
    if case.has_sealed_prices:
        return []
    if not ranking.criteria:
        return [Question(code="no_criteria", text=f"What should the {words.options} be scored on?", action="reweight")]
    if not ranking.fielded:
        return list(_incomparable(case, ranking, asked))
    if corrections := list(mistake_questions(case, ranking)):
        return corrections
    if not ranking.leaders:
        text = f"No {words.option} is both eligible and known well enough to score."
        excuses = (
            it for one in ranking.placings if not one.option.rejected for it in against_rejecting(case, ranking, one)
        )
        return [Question(code="no_contender", text=" ".join((text, *excuses)), action="add_source")]
    trials = Trials(case, ranking)
    preferences = preference_questions(case, ranking, trials)
    if len(ranking.leaders) > 1:
        names = [placing.option.name for placing in ranking.leaders]
        text = f"{listed(names)} are tied for first. What breaks the tie?"
        return preferences or [
            Question(code="tie", text=text, action="reject_option" if case.basis.locked else "reweight")
        ]
    rulings = list(ruling_questions(case, ranking, trials))
    # A ruling can move the low price, so nobody is asked to match it before then.
    preferences = [it for it in preferences if not (rulings and it.code == "right_to_match")]
    questions = [*_unchecked(case, ranking), *rulings, *preferences, *_decisive(case, ranking)]
    questions += [*note_questions(case, ranking), *idle_questions(case, ranking)]
    return questions if rulings or preferences else [*questions, *funds_questions(case, ranking)]


def _incomparable(case: Case, ranking: Ranking, asked: list[Question]) -> Iterator[Question]:
    rates = {it.attribute for option in case.options for it in option.live_flags if it.code == "currency"}
    for cell in sorted(filter(None, rates)) if case.basis.price in ranking.mixed else ():
        text = f"The prices are in different currencies. What is one {split_cell(cell)[1]} worth in {case.currency}?"
        yield about_subject(case.itself, "mixed_units", text, "set_value", cell)
    for name, units in ranking.mixed.items():
        if rates and name == case.basis.price:
            continue
        text = f"{case.attributes[name].label} is given in {listed(units)}. Put them in one before ranking."
        yield Question(code="mixed_units", text=text, action="set_value", attribute=name)
    explained = {question.subject for question in asked}
    for option in ranking.unpriced:
        if option.id not in explained and CASE not in explained and case.basis.price:
            yield about_cell(case, option, case.basis.price, "no_price", "Nothing can be ranked without it.")


def _unchecked(case: Case, ranking: Ranking) -> Iterator[Question]:
    leader = ranking.leaders[0]
    for verdict in leader.verdicts:
        if verdict.result == "unchecked":
            attribute = cell_to_ask(case, leader.option, verdict.constraint)
            holder = case.holder(leader.option, attribute)
            text = f'{leader.option.name} leads, but "{verdict.constraint.label}" is unchecked. {verdict.reason}'
            yield about_subject(holder, "unchecked", text, FIRMS_UP[holder.cell(attribute).status], attribute)


def _decisive(case: Case, ranking: Ranking) -> Iterator[Question]:
    for position, it in enumerate(decisive_cells(case, ranking)):
        holder, cell = case.subjects[it.cell[0]], it.cell[1]
        more = {**stake_of(case, ranking, it, position)._asdict(), "otherwise": opposite(case, holder, cell)}
        yield about_cell(case, holder, cell, "uncertain").model_copy(update=more)


def _caveats(case: Case, ranking: Ranking, split: Split | None) -> list[str]:
    """What someone who signs should know was not established."""
    winners = _winners(ranking, split)
    about = winners[0].option if winners else case.itself
    signed_on = case.reviews[-1].mark.at.date() if case.is_approved else case.as_of
    caveats = [*lowered_approvals(case)]  # first, since a page shows only the first few
    caveats += [*lapsed(case, (it.option for it in winners), max(signed_on, case.as_of))]
    caveats += waiver_caveats(case, ranking)
    caveats += [*leaves_out(split), *grounds(split)] if split else []
    caveats += [*over_the_funds(case, ranking), *idle_entries(case), *note_caveats(case)]
    caveats += process_caveats(case)
    caveats += [it.otherwise for it in case.pack.constraints if it.otherwise and not case.holds(it.when, about)]
    caveats += [flag.message for flag in case.itself.live_flags if flag.code in ("unread_file", UNUSED_COLUMNS)]
    caveats += [
        f"{name} could not be read, and {file.set_aside.name} set it aside: {file.set_aside.note}"
        for name, file in sorted(case.unread.items())
        if file.set_aside
    ]
    if ranking.fielded:
        caveats += [f"{option.name} has no comparable price, and is not ranked." for option in ranking.unpriced]
    caveats += _acceptances(case)
    caveats += [flag.message for it in ranking.contenders for flag in it.option.live_flags if flag.code in _REPEATED]
    caveats += [it.reason for placing in winners for it in placing.verdicts if it.is_for_the_signer]
    caveats += rulings_in_words(case)
    caveats += harmless_guesses(case, ranking)
    caveats += [
        f"{it.option.name}: {flag.message}"
        for it in winners
        for flag in it.option.live_flags
        if flag.code in _OF_A_WINNER
    ]
    caveats += [
        f"{it.rule.title} ({it.rule.citation}) is {'not met' if it.result == 'not_met' else 'unchecked'}. {it.detail}"
        for it in rule_findings(case, ranking)
        if it.result in ("not_met", "unknown") and winners
    ]
    return [single_stops(it) for it in (*caveats, *_work_undone(case))]


def _acceptances(case: Case) -> list[str]:
    """Those that one person gave for one reason make one sentence, which names them all."""
    given: dict[tuple[str, str | None], list[CellRef]] = {}
    for subject in (case.itself, *case.members):
        for cell, it in subject.accepted.items():
            if subject.is_accepted(cell):
                given.setdefault((it.mark.name, it.mark.note), []).append((subject.id, cell))
    return [
        f"{name} accepted the uncertainty in {_labels(case, cells)}: {note}" for (name, note), cells in given.items()
    ]


def _labels(case: Case, cells: list[CellRef]) -> str:
    """Each option is named once, after all of its own."""
    phrases = []
    for subject, own in groupby(cells, key=lambda it: it[0]):
        *rest, last = (case.label(*it) for it in own)
        whose = f" for {case.subjects[subject].name}"
        phrases.append(listed([*(it.removesuffix(whose) for it in rest), last]))
    return listed(phrases)


def _work_undone(case: Case) -> list[str]:
    """Where a model failed, and the rules did its work or nobody did. A required failure is a question instead."""
    works = [work for subject in (case.itself, *case.members) for work in subject.work.values() if work.error]
    required = {it.id for it in case.graph.obligations.values() if it.required}
    return sorted({it.error or "" for it in works if it.state != "failed" or it.obligation not in required})
