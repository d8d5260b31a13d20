"""Entering values, and ruling on them."""

from collections.abc import Iterator
from typing import Literal

from pydantic import JsonValue

from sift_core.checks.prices import listed_scope
from sift_core.common.errors import Conflict, Forbidden, Invalid, NotFound, not_found
from sift_core.common.model import Name, Prose
from sift_core.common.policy import Access
from sift_core.domains.offers.scope_list import find_item
from sift_core.engine.commands.base import Command
from sift_core.engine.commands.options import find_option
from sift_core.engine.commands.scope_keys import keep_confirmed, with_kept_keys
from sift_core.record.case import Case
from sift_core.record.claiming import enter, entered_claim, find_cell, require_unlocked
from sift_core.record.claims import Disposition, Ruling
from sift_core.record.context import Context
from sift_core.record.events.base import Event
from sift_core.record.events.evidence import (
    DisputeSettled,
    EvidenceRuled,
    UncertaintyAccepted,
    ValueAttested,
    ValueDisputed,
)
from sift_core.record.subjects import CASE, Acceptance, Subject, source_producer
from sift_core.record.succession import with_succession
from sift_core.values.attributes import cell_id, split_cell
from sift_core.values.citations import Citation
from sift_core.values.types import substance


class AboutCell(Command):
    option: Name | None = None
    """Its name, or enough of it to tell it apart. Leave it out for a value about the whole case."""
    attribute: Name

    def subject(self, case: Case) -> Subject:
        return find_cell(case, self.option, self.attribute)

    def label(self, case: Case) -> str:
        return case.label(self.subject(case).id, self.attribute)


class SetValue(AboutCell):
    """Give a value, or say why it is unknown. One that differs from a document's opens a dispute.

    A person's value for a scope cell, a budget or the scope list takes the place of Sift's instead.
    """

    access = Access.EDIT
    value: JsonValue = None
    """Such as "1250.00", "EUR 900", "2 years", true or "2026-03-31". Null says that it is unknown."""
    reason: Prose | None = None
    citation: Citation | None = None
    """A document's name or digest, and words that it really holds."""

    def decide(self, case: Case, context: Context) -> Iterator[Event]:
        subject = self.subject(case)
        claim = entered_claim(case, self.attribute, self.value, self.reason, self.citation, context)
        claim = with_kept_keys(case, claim)
        yield from keep_confirmed(case, [claim]) if context.actor.is_person else ()
        yield enter(case, subject, claim, context)
        if claim.value and self.attribute in subject.challenges and self._overrules(case, context):
            mark = context.mark(self.reason or "It was entered by hand.")
            yield DisputeSettled(subject=subject.id, attribute=self.attribute, upheld=claim.id, overruled=(), mark=mark)

    def _overrules(self, case: Case, context: Context) -> bool:
        return case.attribute(self.attribute).overridable and context.actor.may(Access.ATTEST)


class AttestValue(AboutCell):
    """Vouch for a value as it stands."""

    access = Access.ATTEST
    note: Prose | None = None

    def decide(self, case: Case, context: Context) -> Iterator[Event]:
        subject = self.subject(case)
        cell = subject.cell(self.attribute)
        if cell.status == "unknown":
            raise Conflict(f"There is nothing to confirm: {self.label(case)} is unknown. Set it first.")
        if cell.status == "disputed":
            raise Conflict(f"There is a dispute over {self.label(case)}. Settle it instead.")
        mark = context.mark(self.note)
        yield ValueAttested(subject=subject.id, attribute=self.attribute, claim=cell.claims[0].id, mark=mark)


class DisputeValue(AboutCell):
    """Say that a value is wrong, with the right one if you know it."""

    access = Access.EDIT
    reason: Prose
    value: JsonValue = None
    citation: Citation | None = None

    def decide(self, case: Case, context: Context) -> Iterator[Event]:
        subject = self.subject(case)
        if subject.cell(self.attribute).status == "unknown":
            raise Conflict(f"There is no value to dispute: {self.label(case)} is unknown.")
        if self.value is not None:
            claim = entered_claim(case, self.attribute, self.value, self.reason, self.citation, context)
            yield enter(case, subject, claim, context, disputing=True)
        yield ValueDisputed(subject=subject.id, attribute=self.attribute, mark=context.mark(self.reason))


class SettleDispute(AboutCell):
    """Decide a value: uphold one of the claims, or give your own. It becomes verified, and the rest are set aside."""

    access = Access.ATTEST
    reason: Prose
    value: JsonValue = None
    claim: Name | None = None

    def decide(self, case: Case, context: Context) -> Iterator[Event]:
        subject = self.subject(case)
        claims = {claim.id: claim.value for claim in subject.cell(self.attribute).claims if claim.value}
        if (self.value is None) == (self.claim is None):
            raise Invalid("Give either the right value or the reading to uphold.")
        if self.claim is not None and self.claim not in claims:
            raise not_found("claim", self.claim, claims)
        own = None if self.claim else entered_claim(case, self.attribute, self.value, self.reason, None, context)
        own = own and with_kept_keys(case, own)
        right = own.value if own else claims[self.claim or ""]
        agreeing = [key for key, value in claims.items() if right and substance(value) == substance(right)]
        if own and not agreeing:
            yield from keep_confirmed(case, [own])
            entered = enter(case, subject, own, context)
            yield entered
            claims = {key: value for key, value in claims.items() if key not in entered.retracted}
            agreeing = [own.id]
        yield DisputeSettled(
            subject=subject.id,
            attribute=self.attribute,
            upheld=self.claim or agreeing[0],
            overruled=tuple(key for key in claims if key not in agreeing),
            mark=context.mark(self.reason),
        )


class RuleOnEvidence(Command):
    """Include, exclude or question one claim or a whole document. An agent can only question."""

    access = Access.EDIT
    disposition: Disposition
    reason: Prose
    claim: Name | None = None
    option: Name | None = None
    """Whose claim it is."""
    source: Name | None = None

    def decide(self, case: Case, context: Context) -> Iterator[Event]:
        subjects, target, label = self._target(case)
        if not context.actor.is_person:
            if self.disposition != "questioned":
                raise Forbidden("Only a person can include or exclude evidence; an agent can question it.")
            if self._overrides_a_ruling(case.subjects[subjects[0]], target):
                raise Conflict("That evidence has been ruled on already, and only a person can change that.")
        ruling = Ruling(disposition=self.disposition, mark=context.mark(self.reason))
        ruled = EvidenceRuled(subjects=subjects, target=target, label=label, ruling=ruling)
        yield from with_succession(case, [ruled], context.blobs)

    def _target(self, case: Case) -> tuple[tuple[str, ...], str, str]:
        if self.source and not self.claim:
            source = case.find_source(self.source)
            return (CASE, *source.subjects), source_producer(source.digest), source.name
        if self.source or not self.claim:
            raise Invalid("Name either one reading or a document.")
        subject = case.find_subject(self.option)
        if self.claim not in subject.standing_claims:
            raise NotFound(f'{subject.name} has no reading "{self.claim}".')
        cell = subject.standing_claims[self.claim].attribute
        require_unlocked(case, cell)
        return (subject.id,), self.claim, f"a reading of {case.label(subject.id, cell)}"

    @staticmethod
    def _overrides_a_ruling(subject: Subject, target: str) -> bool:
        claim = subject.standing_claims.get(target)
        return target in subject.rulings or (claim is not None and claim.producer in subject.rulings)


class AcceptUncertainty(AboutCell):
    """Go ahead although this value is unknown, proposed or disputed. It lapses if the value changes."""

    access = Access.ATTEST
    reason: Prose

    def decide(self, case: Case, context: Context) -> Iterator[Event]:
        subject = self.subject(case)
        acceptance = Acceptance(facts=subject.cell(self.attribute).facts, mark=context.mark(self.reason))
        yield UncertaintyAccepted(subject=subject.id, attribute=self.attribute, acceptance=acceptance)


class PlugGap(Command):
    """Put a price on an item that an option leaves out."""

    access = Access.ATTEST
    option: Name
    item: Name
    amount: JsonValue
    """Null takes the plug away."""
    basis: Literal["own_estimate", "bidder_answer", "peer_price", "past_prices"] = "own_estimate"
    note: Prose | None = None

    def decide(self, case: Case, context: Context) -> Iterator[Event]:
        if case.basis.plug is None:
            raise Conflict(f'"{case.basis.label}" allows no plugs.')
        option = find_option(case, self.option)
        cell = cell_id(case.basis.plug, self._key(case, option))
        basis = {
            "own_estimate": "Own estimate",
            "bidder_answer": "The bidder's answer",
            "peer_price": "Based on what others bid",
            "past_prices": "Past prices",
        }
        reason = f"{basis[self.basis]}: {self.note}" if self.note else f"{basis[self.basis]}."
        yield enter(case, option, entered_claim(case, cell, self.amount, reason, None, context), context)

    def _key(self, case: Case, option: Subject) -> str:
        """A plug that is left from an item no longer listed can still be taken away."""
        if option.cell(cell_id(case.basis.plug or "", self.item)).value:
            return self.item
        keys = {key: key for cell in option.cells if (key := split_cell(cell)[1])}
        return find_item(listed_scope(case) or keys, self.item)
