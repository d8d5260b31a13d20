"""Matching evidence records to requirements."""

from collections import Counter
from contextlib import suppress

from sift_core.checks.base import NoParams, check
from sift_core.checks.findings import Findings
from sift_core.checks.slices import Slice
from sift_core.common.errors import Invalid
from sift_core.domains.proofs import EvidenceRecord, Gap, Requirement, file_gap, gaps, measure, severity
from sift_core.values.types import Items, Number, Table, Text


@check(NoParams, version=3)
def evidence_status(view: Slice, params: NoParams, found: Findings) -> None:
    """Says whether a requirement is ready, needs review or is missing something, and what would close each gap."""
    requirement, register = _requirement(view), _records(view)
    verdicts = {key.casefold(): view.truth("verified", key) for key in view.keyed("verified")}
    records = [
        record.model_copy(update={"verified": verdicts.get(record.id.casefold(), record.verified)})
        for record in register
        if requirement.matches(record)
    ]
    exception = view.text("exception")
    absent = {it.id: gap for it in records if (gap := _file_gap(view, it))}
    every = [*absent.values(), *gaps(requirement, records, register)]
    records = [record for record in records if record.id not in absent]
    unclosed = [gap for gap in every if not (exception and gap.excusable)]
    if len(unclosed) < len(every):
        found.flag("exception", f"An exception was stated: {exception}")
    status = "missing" if any(it.status == "missing" for it in unclosed) else "review" if unclosed else "ready"
    proof = f"Proved by {', '.join(record.id for record in records)}."
    found.set("status", Text(value=status), " ".join(gap.question for gap in unclosed) or proof)
    found.set("matched", Items(value=tuple(record.id for record in records)))
    with suppress(Invalid):  # a gap already names the units
        if len(values := measure(requirement, records)) == 1:
            found.set("result", values[0])
    for gap in unclosed:
        _ask(view, gap, severity(gap, requirement.deadline, view.as_of), found)


@check(NoParams)
def distinct_records(view: Slice, params: NoParams, found: Findings) -> None:
    """One id in two files is an error, as it is within one."""
    records = _records(view)
    counts = Counter(record.id.casefold() for record in records)
    for name in sorted({record.id for record in records if counts[record.id.casefold()] > 1}):
        found.flag("duplicate_id", f'Two evidence records have the id "{name}". Give one another id.', "blocker")
    refs = Counter(ref.casefold() for member in view.members if (ref := member.text("ref")))
    for ref in sorted(ref for ref, count in refs.items() if count > 1):
        found.flag("duplicate_id", f'Two requirements have the id "{ref}". Give one another id.', "blocker")


def _file_gap(view: Slice, record: EvidenceRecord) -> Gap | None:
    """Only for a pack that shows the check the case's documents."""
    seen = {key.casefold() for key in view.keyed("seen") if view.truth("seen", key)}
    if not view.sources or record.id.casefold() in seen:
        return None
    return file_gap(record, (source.name for source in view.sources))


def _requirement(view: Slice) -> Requirement:
    target, upper = view.get("target"), view.get("upper")
    cells = {part: view.cell(part) for part in ("target", "deadline", "combine")}
    unread = {part: it.claims[0].citations for part, it in cells.items() if it.claims and it.value is None}
    return Requirement(
        ref=view.text("ref"),
        name=view.name,
        kinds=view.items("kinds") or (),
        tags=view.items("tags") or (),
        metric=view.text("metric"),
        comparison=view.text("comparison"),
        target=target if isinstance(target, Number) else None,
        summed=view.text("combine") == "sum",
        deadline=view.day("deadline"),
        upper=upper if isinstance(upper, Number) else None,
        target_date=view.day("target_date"),
        unread={part: citations[0].quote if citations else "unknown" for part, citations in unread.items()},
    )


def _records(view: Slice) -> list[EvidenceRecord]:
    tables = [table for table in view.keyed("records").values() if isinstance(table, Table)]
    records = (record for table in tables for record in view.blobs.rows(table, EvidenceRecord))
    return sorted({record.digest: record for record in records}.values(), key=lambda it: (it.id, it.digest))


def _ask(view: Slice, gap: Gap, level: str, found: Findings) -> None:
    for port, text in (("severity", level), ("question", gap.question), ("action", gap.action)):
        found.set(port, Text(value=text), key=gap.key, using=())
    message = f"{view.name} ({level}): {gap.question} {gap.action}"
    answer = gap.answer or ("verified" if gap.record else "exception" if gap.excusable else None)
    found.flag(gap.status, message, "blocker", answer=answer, key=gap.record)
