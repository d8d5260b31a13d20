"""The other contracts of a file, where they are in doubt too."""

from collections.abc import Iterator, Mapping
from itertools import islice

from sift_api.services.review.opening import UnderReview, open_for_review
from sift_api.services.session import Session
from sift_core.common.policy import Access
from sift_core.engine.commands.sources import ConfirmReading
from sift_core.record.sealing import is_sealed
from sift_workers.intake.reviewing import require_unchanged

MOST_CONTRACTS = 20


def other_drafts(session: Session, review: UnderReview) -> list[UnderReview]:
    return list(islice(_other_drafts(session, review), MOST_CONTRACTS))


def _other_drafts(session: Session, review: UnderReview) -> Iterator[UnderReview]:
    directory, source = session.store.directory, review.source
    if source is None or not (intake_id := directory.opening_intake(review.case.id)):
        return
    for it in directory.opened_by(session.actor, intake_id) if source.part else ():
        if it.id != review.case.id and it.state in ("withheld", "working"):
            case = session.case(it.id)
            is_doubted = any(own.digest == source.digest for own in case.unconfirmed_sources)
            if is_doubted and not is_sealed(case, session.actor):
                yield open_for_review(session, case.id, source.digest)


def confirm_contracts(session: Session, file: str, seen: Mapping[str, str]) -> int:
    """`seen` has the version that was shown for each case. If any has changed, none is confirmed."""
    session.actor.require(Access.ATTEST)
    doubted = {}
    for case_id, version in seen.items():
        session.require_unsealed(case_id)
        case = session.case(case_id)
        source = case.find_source(file)
        require_unchanged(source, version)
        if source in case.unconfirmed_sources:
            doubted[case_id] = source.digest
    for case_id, digest in doubted.items():
        session.execute(case_id, ConfirmReading(source=digest))
    return len(doubted)
