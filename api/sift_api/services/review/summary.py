"""What was read from a file and what is asked about it, for any surface to show."""

from decimal import Decimal
from typing import Literal

from sift_api.services.review.opening import UnderReview, version_of
from sift_core.common.model import Model
from sift_core.decision.questions import QuestionChoice
from sift_core.decision.reading_questions import OpenDoubt
from sift_core.domains.offers.doubts import DoubtCode
from sift_core.domains.offers.layout import Kind, Standing
from sift_core.domains.offers.totals import recompute
from sift_core.record.case import Source
from sift_core.record.claims import Mark
from sift_core.record.subjects import source_producer
from sift_core.values.types import Money
from sift_workers.reading.layouts.applying import apply_layout
from sift_workers.reading.layouts.locating import address_of

State = Literal["unread", "draft", "settled", "set_aside"]


class ReviewedParty(Model):
    position: int | None
    """What an answer calls it by. None if the reading has no layout, and can only be confirmed or started again."""
    name: str
    standing: Standing
    total: Decimal | None
    currency: str
    lines: int = 0
    where: str | None = None
    """The place of its total, or else of its name."""


class ReviewQuestion(Model):
    code: DoubtCode | None
    text: str
    choices: tuple[QuestionChoice, ...]
    where: str | None = None
    party: int | None = None


class Review(Model):
    case: str
    file: str
    digest: str
    state: State
    kind: Kind
    is_proposed: bool
    """A model or an assistant gave the layout, and nobody has confirmed it."""
    version: str | None
    parties: list[ReviewedParty]
    next_position: int
    """An answer that gives this position a name adds a bidder."""
    questions: list[ReviewQuestion]
    answers: tuple[Mark, ...]
    """What people have said of it, or of an earlier file of the same form."""
    other_readings: tuple[QuestionChoice, ...] = ()
    """Choices that belong to no one question, such as adding a bid that was missed."""

    @property
    def is_confirmable(self) -> bool:
        bids = (it for it in self.parties if it.standing in ("bidder", "out"))
        return self.state == "draft" and any(it.name and it.total is not None for it in bids)


def summarise(review: UnderReview, *, suggests: bool = True) -> Review:
    file, source = review.file, review.source
    return Review(
        case=review.case.id,
        file=file.name,
        digest=review.document.file.digest,
        state=_state(review),
        kind=review.layout.kind,
        is_proposed=source is not None and source.is_proposed,
        version=version_of(file),
        parties=_as_filed(review, source) if source and not source.read_as else _laid_out(review),
        next_position=len(review.layout.parties),
        questions=[_question(it) for it in review.questions],
        answers=(*source.recalled, *source.answers) if source else (),
        other_readings=review.other_readings.offered if suggests else (),
    )


def _state(review: UnderReview) -> State:
    if review.source is None:
        return "unread" if review.questions else "set_aside"
    if review.source not in review.case.live_sources:
        return "set_aside"
    return "draft" if review.questions else "settled"


def _question(it: OpenDoubt) -> ReviewQuestion:
    doubt = it.doubt
    where = address_of(doubt.at) if doubt and doubt.at else None
    code, party = (doubt.code, doubt.party) if doubt else (None, None)
    return ReviewQuestion(code=code, text=it.text, choices=it.offered, where=where, party=party)


def _laid_out(review: UnderReview) -> list[ReviewedParty]:
    """Without the names that a document merely mentions."""
    parties = []
    offers = apply_layout(review.lookup, review.layout)
    for position, (party, offer) in enumerate(zip(review.layout.parties, offers, strict=True)):
        sums = recompute(offer.lines)
        total = offer.total.value if offer.total else sums.stated if sums.is_itemised else None
        spot = next(iter((*party.total, *party.name)), None)
        if party.standing != "not_a_bidder" or total:
            read = ReviewedParty(
                position=position,
                name=offer.bidder.value,
                standing=party.standing,
                total=total,
                currency=offer.currency or review.case.currency,
                lines=sum(line.kind != "subtotal" for line in offer.lines),
                where=spot and address_of(spot),
            )
            parties.append(read)
    return parties


def _as_filed(review: UnderReview, source: Source) -> list[ReviewedParty]:
    parties = []
    for subject in (review.case.subjects[key] for key in source.subjects):
        own = (it for it in subject.claims.values() if it.producer == source_producer(source.digest))
        said = {claim.attribute: claim.value for claim in own}
        total = said.get("quoted_total")
        amount, currency = (total.amount, total.currency) if isinstance(total, Money) else (None, review.case.currency)
        standing: Standing = "out" if "responsive" in said else "bidder"
        parties.append(
            ReviewedParty(position=None, name=subject.name, standing=standing, total=amount, currency=currency)
        )
    return parties
