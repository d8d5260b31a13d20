"""A document beside what was read from it, and the ways to put the reading right."""

from typing import Any

from fastapi import APIRouter, Request, Response

from sift_api.rest.waiting import waits
from sift_api.services.pending import Pending, ready
from sift_api.services.review import Pointing, Reply, is_reviewable, open_for_review, read_refused_by_hand, reply
from sift_api.services.review.answers import ByHand
from sift_api.services.review.contracts import confirm_contracts, other_drafts
from sift_api.services.review.pieces import stretch_of
from sift_api.services.review.summary import summarise
from sift_api.services.session import Result
from sift_api.web.acting import Posted, fields_of
from sift_api.web.pointing import CORRECTION, MENU, wanted_by
from sift_api.web.responses import done, render
from sift_api.web.visitors import Shown, Visitor
from sift_core.common.errors import NotFound
from sift_core.common.model import Model, Name
from sift_core.common.policy import Access
from sift_core.common.words import counted
from sift_core.decision.reading_questions import open_doubts
from sift_workers.documents.document import column_letters
from sift_workers.reading.layouts.locating import address_of, locate

router = APIRouter()
_PATIENCE = 30
_PARTY_FIELDS = {"chosen": "party", "new": "new_party"}


class _Contracts(Model):
    file: Name
    contracts: dict[Name, Name]  # each case, with the version of its reading that was shown


@router.get("/cases/{case_id}/review")
def show_review(request: Request, session: Visitor, case: Shown, file: str, at: str = "") -> Response:
    opened = open_for_review(session, case.id, file)
    if not is_reviewable(opened.case, opened.file.digest):
        raise NotFound(f"{opened.file.name} is not read as a bid. It is among the case's documents.")
    review = summarise(opened)
    files = (it.file for it in open_doubts(opened.case))
    return render(
        request,
        "review.html",
        case=case,
        review=review,
        document=opened.document,
        stretch=stretch_of(opened, locate(opened.lookup, at) if at else None),
        next_file=next((it for it in files if it != opened.file and is_reviewable(opened.case, it.digest)), None),
        contracts=[(it.case.title, summarise(it, suggests=False)) for it in other_drafts(session, opened)],
        is_part=bool(opened.source and opened.source.part),
        wanted=wanted_by(review),
        menu=MENU,
        correction=CORRECTION,
        address_of=address_of,
        column_letters=column_letters,
    )


@router.post("/cases/{case_id}/review")
@waits
def answer(request: Request, session: Visitor, case_id: str, form: Posted) -> Pending[Response]:
    session.actor.require(Access.ATTEST)
    fields = fields_of(form)
    if "contracts" in fields:
        shown = _Contracts.model_validate({name: fields.get(name) for name in ("file", "contracts")})
        confirmed = confirm_contracts(session, shown.file, shown.contracts)
        return ready(done(request, f"Confirmed {counted(confirmed, 'contract')}."))
    said = {name: fields.get(name) for name in ("choice", "file", "seen")}
    answers = [_pointing(fields)] if "answer" in fields else []
    replied = reply(session, case_id, Reply.model_validate({**said, "answers": answers}), seconds=_PATIENCE)
    return replied.then(lambda result: done(request, _what_followed(result)))


@router.post("/intakes/{intake_id}/review")
@waits
def read_by_hand(request: Request, session: Visitor, intake_id: str, form: Posted) -> Pending[Response]:
    session.actor.require(Access.ATTEST)
    wanted = ByHand.model_validate(fields_of(form))

    def lead_on(result: Result) -> Response:
        if not result.cases:
            return done(request, to=f"/intakes/{result.intake}")
        return done(request, to=f"/cases/{result.cases[0].id}/review?file={wanted.file}")

    return read_refused_by_hand(session, intake_id, wanted.file, wanted.kind, _PATIENCE).then(lead_on)


def _pointing(fields: dict[str, Any]) -> Pointing:
    """`answer` is a menu item's value: what is said, which field holds the place, and whose it is."""
    says, scope, whose = [*str(fields["answer"]).split(), "", ""][:3]
    text = fields.get("text") if says == "figure" or scope == "typed" else None
    party = fields.get(_PARTY_FIELDS.get(whose, ""))
    return Pointing.model_validate({"says": says, "where": fields.get(scope), "party": party, "text": text})


def _what_followed(result: Result) -> str:
    if not result.cases:
        return "Your answer is being applied. This page will follow."
    return " ".join(("Saved.", *result.notes))
