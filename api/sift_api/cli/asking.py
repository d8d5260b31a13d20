"""A case's open questions in a terminal, each with the command that answers it."""

from rich.console import Console

from sift_api.cli.shell import quoted
from sift_api.cli.terminal import plain, print_indented
from sift_core.common.words import counted
from sift_core.decision.grouping import QuestionGroup
from sift_core.decision.questions import Question
from sift_core.values.attributes import split_cell
from sift_core.views.case_view import CaseView

MOST_QUESTIONS = 20
MOST_MEMBERS = 8
_AT_ONCE = {"value": "AMOUNT", "confirm": "--confirm", "accept": "--accept -r REASON"}
_OR = "   or: "


def show_questions(out: Console, case: CaseView) -> None:
    groups, questions = case.recommendation.groups, case.recommendation.questions
    for number, group in enumerate(groups[:MOST_QUESTIONS], 1):
        members = [questions[it] for it in group.positions]
        print_indented(out, plain(f"{number}. {group.text}"), 2)
        if group.break_even:
            print_indented(out, plain(group.break_even), 5)
        if group.cause == "single":
            _show_answers(out, case, members[0], 5)
        else:
            _show_group(out, case, group, members)
    if (more := len(groups) - MOST_QUESTIONS) > 0:
        out.print(f"  And {more:,} more, listed by --json.")


def _show_group(out: Console, case: CaseView, group: QuestionGroup, members: list[Question]) -> None:
    # Missing values differ only in name, so only those that could decide it are spelled out.
    shown = [it for it in members if it.urgency or group.cause != "unknown"]
    for question in shown[:MOST_MEMBERS]:
        print_indented(out, plain(f"- {question.text}"), 5)
        if question.stake_in_a_group:
            print_indented(out, plain(question.stake_in_a_group), 7)
        _show_answers(out, case, question, 7)
    if (more := len(shown) - MOST_MEMBERS) > 0:
        print_indented(out, plain(f"- And {counted(more, 'other')}, listed by --json."), 5)
    for attribute in dict.fromkeys(it.attribute or "" for it in members if it not in shown):
        _hint(out, f"sift set {case.id} {quoted(attribute)} VALUE --for BID", 5)
    commands = [f"sift answer {case.id} {quoted(group.id)} {_AT_ONCE[it]}" for it in group.answers]
    if commands:
        _hint(out, f"All at once: {_OR.join(commands)}", 5)


def _show_answers(out: Console, case: CaseView, question: Question, indent: int) -> None:
    for choice in question.choices:
        print_indented(out, plain(f"{choice.value}  {choice.label}"), indent)
    if commands := _how_to_answer(case, question):
        _hint(out, commands, indent)


def _hint(out: Console, commands: str, indent: int) -> None:
    """On one line, so that it can be copied."""
    out.print(plain(" " * indent + commands, "dim"), soft_wrap=True)


def _how_to_answer(case: CaseView, question: Question) -> str | None:
    if question.code == "different_trades":
        return f"If they are one package: sift set {case.id} {quoted(question.switch)} no"
    cell = quoted(question.attribute or "FIELD")
    option = quoted(question.option or "BID")
    about = f"{case.id} {cell}" + (f" --for {option}" if question.option else "")
    choose = f"review {case.id} [--choose CODE]"
    line = quoted(split_cell(question.attribute or "")[1] or "LINE")
    terms = {
        "unbid_line": f"--leave-out {line}",
        "tie": f"--buy {line}=VENDOR",
        "no_way_to_buy": "--vendors N",
        "too_hard": "--vendors N",
    }
    command = {
        "award_lines": f"split {case.id} {terms.get(question.code, f'--cheapest {line}')} --adopt",
        "add_source": f"add {case.id} FILE",
        "confirm_reading": f"{choose}   or: sift confirm {case.id} {(question.source or '')[:10]}",
        "set_file_aside": choose,
        "decide_amendment": f"option amend {case.id} {(question.source or '')[:10]} "
        + ("[--change AMOUNT]" if question.option else "--for BID"),
        "plug_gap": f"plug {case.id} {option} {quoted(split_cell(question.attribute or '')[1] or 'ITEM')} AMOUNT",
        "set_value": f"set {about} {'yes|no' if question.code == 'right_to_match' else 'VALUE'}",
        "attest_value": f"attest {about}",
        "settle_dispute": f"settle {about} VALUE -r REASON",
        "request_work": f"rerun {case.id}" + (" recommend" if question.code == "sent_back" else ""),
        "reweight": f"reweight {case.id} NAME=WEIGHT",
        "rule_on_mistake": f"export {case.id} --as verification --to {option}   "
        f"then: sift option mistake {case.id} {option} allow|hold|withdraw --verification TEXT",
        "choose_basis": next(
            (f"do {case.id} choose_basis basis={quoted(it.value)} reason=REASON" for it in question.choices), None
        ),
        "edit_factor": f"review {case.id} --choose CODE",
        "reject_option": f"option reject {case.id} {option} -r REASON",
    }.get(question.action)
    others = [
        *([f"set {case.id} {quoted(question.scope_cell)} included --for {option}"] if question.scope_cell else []),
        *(f"set {case.id} {cell} {quoted(it.value)} --for {option}" for it in filter(None, [question.otherwise])),
        *(f"option waive {case.id} {option} {quoted(it.constraint)} -r REASON" for it in question.waivers),
        *([f"set {case.id} {quoted(question.switch)} no"] if question.switch else []),
        *([f"accept {about} -r REASON"] if question.acceptable else []),
    ]
    return _OR.join(f"sift {it}" for it in (command, *others) if it) or None
