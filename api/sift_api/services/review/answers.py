"""Settling how a document is read: by a choice, by pointing at it, or by a whole layout."""

from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import Annotated

from pydantic import Field

from sift_api.services.pending import Pending, ready
from sift_api.services.review.opening import as_upload, is_reviewable, open_for_review, version_of
from sift_api.services.session import Result, Session
from sift_core.common.errors import Conflict, Invalid, NotFound
from sift_core.common.model import Model, Name
from sift_core.common.policy import Access
from sift_core.decision.reading_questions import find_choice
from sift_core.domains.offers.doubts import Answer, Says
from sift_core.domains.offers.layout import Kind, Layout, Spot
from sift_core.engine.commands.factors import EditFactor
from sift_core.engine.commands.sources import ConfirmReading, SetFileAside
from sift_core.record.case import Source, UnreadFile
from sift_infra.queue.intakes import ByLayout, Hints, IntakeRequest, IntakeResult, Upload
from sift_workers.intake.laid_out import role_for
from sift_workers.intake.reviewing import require_unchanged
from sift_workers.reading.layouts.locating import find_words, locate
from sift_workers.reading.layouts.spots import Lookup

MOST_ANSWERS = 200


class Pointing(Model):
    """One thing that a person says of a document."""

    says: Says
    party: Annotated[int, Field(ge=0)] | None = None
    """Its position in the review. The next free position names a bidder that was missed."""
    where: Name | None = None
    """Words or a figure that the document shows, or `C4`, `row 12` or `column F`, after `page 2` or `sheet 2`."""
    text: Name | None = None
    """A name, a figure or a currency's code, as typed."""


class Reply(Model):
    """The value of one of a question's choices, or else what a person says of one file."""

    choice: Name | None = None
    file: Name | None = None
    """Its name, or the start of its digest."""
    answers: Annotated[tuple[Pointing, ...], Field(max_length=MOST_ANSWERS)] = ()
    seen: Name | None = None
    """The review's `version`. The answers are refused if the reading has changed since."""


class ByHand(Model):
    file: Name
    """The name or the digest of one that was refused."""
    kind: Kind = "quote"


def reply(
    session: Session, case_id: str, said: Reply, key: str | None = None, seconds: float | None = None
) -> Pending[Result]:
    session.actor.require(Access.ATTEST)
    session.require_unsealed(case_id)
    if said.choice and not said.answers:
        return choose(session, case_id, said.choice, key, seconds)
    if said.file and said.answers and not said.choice:
        return point(session, case_id, said.file, said.answers, said.seen, key, seconds)
    raise Invalid("Give either a choice, or a file and what you say of it.")


def read_by_layout(
    session: Session,
    case_id: str,
    file: str,
    layouts: Sequence[Layout] = (),
    answers: Sequence[Answer] = (),
    *,
    key: str | None = None,
    seconds: float | None = None,
) -> Pending[Result]:
    """Files a document of the case, or a file that it could not read, as these layouts say.

    With none, its own layout is changed by the answers. Either way the verifier has the last word.
    """
    session.require_unsealed(case_id)
    case = session.case(case_id)
    found = case.find_file(file)
    if isinstance(found, Source) and found not in case.live_sources:
        raise Conflict(f"{found.name} has been set aside. Count it again before changing how it is read.")
    told = ByLayout(layouts=tuple(layouts), answers=tuple(answers), seen=version_of(found))
    request = IntakeRequest(case=case_id, files=(as_upload(found),), by_layout=told)
    return unless_refused(session, session.submit((), request, key), seconds)


def choose(
    session: Session, case_id: str, value: str, key: str | None = None, seconds: float | None = None
) -> Pending[Result]:
    """Answers a question about a reading with the value of one of its choices."""
    session.actor.require(Access.ATTEST)
    session.require_unsealed(case_id)
    factor, _, better = value.partition("=")
    if better in ("lower", "higher"):  # of a question about a column's direction
        command = EditFactor.model_validate({"factor": factor, "better": better})
        return session.command_result(session.execute(case_id, command, key=key), seconds)
    case = session.case(case_id)
    drafts = (it for it in case.unconfirmed_sources if it.read_as and is_reviewable(case, it.digest))
    others = (open_for_review(session, case_id, it.digest).other_readings for it in drafts)
    file, choice = find_choice(case, value, others)
    return _answer(session, case_id, file, choice.answers, key, seconds)


def point(
    session: Session,
    case_id: str,
    file: str,
    pointings: Sequence[Pointing],
    seen: str | None = None,
    key: str | None = None,
    seconds: float | None = None,
) -> Pending[Result]:
    session.actor.require(Access.ATTEST)
    if any(it.says == "not_a_bid" for it in pointings):  # a file need not open to be set aside
        return session.command_result(session.execute(case_id, SetFileAside(file=file), key=key), seconds)
    review = open_for_review(session, case_id, file)
    if seen:
        require_unchanged(review.source, seen)
    lookup, answers = review.lookup, []
    names = {index: party.name[0] for index, party in enumerate(review.layout.parties) if party.name}
    for it in pointings:
        answers.append(answer := _located(lookup, it, names.get(-1 if it.party is None else it.party)))
        if answer.says == "name" and answer.at and answer.party is not None:
            names[answer.party] = answer.at
    return _answer(session, case_id, review.file, answers, key, seconds)


def read_refused_by_hand(
    session: Session, intake_id: str, file: str, kind: Kind = "quote", seconds: float | None = None
) -> Pending[Result]:
    """Files a refused file for a person to read: in the case that it was meant for, or in one of its own."""
    session.actor.require(Access.ATTEST)
    intake = session.store.intakes.get(session.actor, intake_id)
    result, asked = intake.result or IntakeResult(), intake.request
    for case_id in filter(None, (asked.case, *result.cases)):
        session.require_unsealed(case_id)
    refused = next((it for it in result.refused if file in (it.digest, it.file, PurePosixPath(it.file).name)), None)
    if refused is None or refused.digest is None:
        raise NotFound(f'"{file}" is not among the refused files that open.')
    digest, cases = refused.digest, map(session.case, result.cases)
    case = next((it for it in cases if asked.case or is_reviewable(it, digest)), None)
    if case and digest in case.sources and all(it.digest != digest for it in case.unread.values()):
        return ready(Result(cases=[session.view(case.id)]))
    role = role_for(case.pack if case else session.store.packs.get(session.actor, asked.pack), kind)
    request = IntakeRequest(
        files=(Upload(name=refused.file[-300:], digest=digest),),
        case=case and case.id,
        pack=asked.pack,
        basis=asked.basis,
        title=asked.title,
        hints=Hints(role=role and role.id),
        by_layout=ByLayout(),
        handover=intake.handover,
    )
    once = None if case else f"{intake_id}:{digest}:{kind}"  # a second click must not open a second case
    return unless_refused(session, session.submit((), request, once), seconds)


def _answer(
    session: Session,
    case_id: str,
    file: Source | UnreadFile,
    answers: Sequence[Answer],
    key: str | None,
    seconds: float | None,
) -> Pending[Result]:
    name = file.digest or file.name
    if Answer("not_a_bid") in answers:
        return session.command_result(session.execute(case_id, SetFileAside(file=name), key=key), seconds)
    if [*answers] == [Answer("as_read")]:
        return session.command_result(session.execute(case_id, ConfirmReading(source=name), key=key), seconds)
    return read_by_layout(session, case_id, name, answers=answers, key=key, seconds=seconds)


def _located(lookup: Lookup, pointing: Pointing, near: Spot | None) -> Answer:
    """A typed name that the document shows is cited there."""
    if pointing.where:
        return Answer(pointing.says, pointing.party, locate(lookup, pointing.where, near), pointing.text)
    shown = find_words(lookup, pointing.text) if pointing.says == "name" and pointing.text else []
    return Answer(pointing.says, pointing.party, next(iter(shown), None), pointing.text)


def unless_refused(session: Session, intake: str, seconds: float | None) -> Pending[Result]:
    """The result of an intake of one file, whose refusal is the caller's."""

    def accepted(result: Result) -> Result:
        if result.refused:
            raise Invalid(result.refused[0].reason)
        return result

    return session.intake_result(intake, seconds).then(accepted)
