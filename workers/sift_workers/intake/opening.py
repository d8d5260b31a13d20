"""The title, basis, date, currency and weights of a new case, from its terms and its files."""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from pathlib import PurePosixPath

from sift_core.engine.commands.case import OpenCase
from sift_core.pack.definition import Pack
from sift_core.record.readings import Reading
from sift_core.values.types import Money
from sift_infra.queue.intakes import Intake, IntakeRequest
from sift_workers.intake.case_file import CaseFile
from sift_workers.intake.recognition import Recognised

Part = tuple[Recognised, int]  # a file, and which of its readings


def has_no_terms(request: IntakeRequest, parts: list[Part], terms: CaseFile) -> bool:
    """Whether neither a person nor a document has said on what basis the case is to be decided."""
    is_chosen = terms != CaseFile() or request.basis
    return not is_chosen and not any(read.lists_subjects for read, _ in parts)


def opening_of(intake: Intake, parts: list[Part], pack: Pack, terms: CaseFile, chosen: str | None) -> OpenCase:
    request = intake.request
    leading = [(read, part) for read, part in parts if read.lists_subjects] or parts
    readings = [read.readings[part] for read, part in leading]
    unread = () if any(read.role for read, _ in parts) else reversed(pack.documents)
    roles = (*(read.role for read, _ in leading), *unread)
    surface = "" if terms.weights else intake.surface  # weights are written for the pack's plain default
    usual = next((basis for role in roles if role and (basis := role.basis_on(surface))), pack.bases[0].id)
    later = weights_of_columns(parts, terms)
    weights = {name: weight for name, weight in terms.weights.items() if name not in later}
    basis = chosen or terms.basis or usual
    file_name = PurePosixPath(leading[0][0].name).stem
    fallback = file_name if len(leading) == 1 else PurePosixPath(leading[0][0].file.name).parent.name or file_name
    currencies = Counter(it.currency or "USD" for it in readings if it.currency or _has_money(it))
    return OpenCase(
        title=(request.title or terms.title or _commonest([it.title for it in readings]) or fallback)[:300],
        basis=basis,
        as_of=terms.as_of or max((reading.dated for reading in readings if reading.dated), default=None),
        currency=terms.currency or (next(iter(currencies)) if len(currencies) == 1 else "USD"),
        weights=weights if basis == (terms.basis or usual) else {},  # they were written for another basis
        terms={**terms.terms, **terms.requirements},
    )


def weights_of_columns(parts: Sequence[Part], terms: CaseFile) -> dict[str, Decimal]:
    """Those of criteria that the documents bring, and that do not exist until they are filed."""
    brought = {it.id for read, part in parts for it in read.readings[part].criteria}
    return {name: weight for name, weight in terms.weights.items() if name in brought}


def _has_money(reading: Reading) -> bool:
    return any(isinstance(fact.value, Money) for subject in reading.subjects for fact in subject.facts)


def _commonest(titles: Sequence[str | None]) -> str | None:
    counts = Counter(title for title in titles if title and title.strip())
    return min(counts, key=lambda title: (-counts[title], title), default=None)
