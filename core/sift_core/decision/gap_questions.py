"""Asking about a gap, which may be only the bid's other name for the work."""

from collections.abc import Iterator

from rapidfuzz import fuzz, utils

from sift_core.checks.ports import Ports
from sift_core.checks.prices import keyed, listed_scope
from sift_core.checks.scope_cells import unmatched_as
from sift_core.decision.questions import Question
from sift_core.domains.offers.scope import COVERED
from sift_core.record.case import Case
from sift_core.record.claims import Cell
from sift_core.record.subjects import Subject
from sift_core.values.attributes import split_cell


def about_gap(case: Case, bid: Subject, question: Question) -> Question:
    ports, key = Ports.of(case), split_cell(question.attribute or "")[1] or ""
    if "scope" not in ports or (item := listed_scope(case).get(key)) is None:
        return question
    question = question.model_copy(update={"scope_cell": ports.cell("scope", key)})
    cell = bid.cell(ports.cell("scope", key))
    if str(cell.value) != "silent" or cell.status == "verified":
        return question
    own = sorted({*_loose_lines(ports, bid, cell), *_on_rows_of_its_own(case, ports, bid, key)})
    if not own:
        return question
    line = max(own, key=lambda it: fuzz.token_set_ratio(it, item, processor=utils.default_process))
    text = (
        f'Does {bid.name} include "{item}"? Its bid has "{line}", which may be the same work. '
        "If not, what should be carried for it?"
    )
    return question.model_copy(update={"text": text, "may_be": line})


def _loose_lines(ports: Ports, bid: Subject, cell: Cell) -> Iterator[str]:
    """Those that are on no row. A person's word that a line is no scope takes it out of these."""
    if not cell.is_firm:
        yield from unmatched_as(keyed(bid, ports.cell("unmatched")), "priced", "included", "allowance").values()


def _on_rows_of_its_own(case: Case, ports: Ports, bid: Subject, key: str) -> Iterator[str]:
    """A list drawn from the bids may hold one thing twice. Then each bid covers one row and is silent on the other."""
    if case.itself.cell(ports.cell("scope_list")).value:
        return

    def state(option: Subject, row: str) -> str:
        return str(option.cell(ports.cell("scope", row)).value)

    rivals = [it for it in case.options if state(it, key) in COVERED]
    for row in listed_scope(case):
        if state(bid, row) in COVERED and any(state(it, row) == "silent" for it in rivals):
            claims = bid.cell(ports.cell("scope", row)).claims
            yield from (cited.quote for claim in claims for cited in claim.citations[:1])
