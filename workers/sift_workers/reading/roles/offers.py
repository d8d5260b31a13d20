"""The roles of documents that hold offers: a tabulation of many, or one firm's quote."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import TypeVar

from sift_core.domains.goods.records import LineDetail
from sift_core.domains.offers.layout import Kind, Layout
from sift_core.domains.offers.lines import Line, as_payable
from sift_core.domains.offers.scope import Clause
from sift_core.domains.offers.totals import recompute
from sift_core.record.claims import Flag
from sift_core.record.readings import ReadFact, Reading, ReadSubject
from sift_core.record.subjects import Edition
from sift_core.values.citations import Citation
from sift_core.values.currencies import DOLLARS
from sift_core.values.types import Boolean, Date, Items, Money, Number, Text, Value
from sift_workers.documents.document import Document, Unreadable
from sift_workers.reading.amendments.answers import names_work
from sift_workers.reading.amendments.writers import sent_at, writer_of_quote
from sift_workers.reading.base import Assignment, reader
from sift_workers.reading.conditions.filing import with_conditions
from sift_workers.reading.layouts.choosing import choose
from sift_workers.reading.layouts.spots import Lookup
from sift_workers.reading.layouts.verifying import Verified
from sift_workers.reading.letters.postal import postal_address
from sift_workers.reading.lettings import choose_tabulation, letting_of
from sift_workers.reading.offers import Charge, Letting, Offer, Stated, Terms

T = TypeVar("T")


@reader
def tabulation(document: Document, assignment: Assignment) -> list[Reading]:
    if assignment.layouts:
        return _by_layouts(document, assignment, "tabulation")
    readings = (_open_data if document.format == "json" else _tables)(document, assignment)
    if assignment.forced and not readings:
        raise Unreadable("No table of bidders and their prices could be found in it.")
    return readings


def _open_data(document: Document, assignment: Assignment) -> list[Reading]:
    from sift_workers.reading.ocds import read_ocds

    return [OfferAdapter(document, assignment).reading(letting) for letting in read_ocds(document)]


def _tables(document: Document, assignment: Assignment) -> list[Reading]:
    from sift_workers.reading.tabulations import headers_key

    lookup = Lookup(document)
    key = headers_key(lookup)
    mapping = assignment.mapping or (assignment.remembered(key) if key else None) or {}
    chosen, columns = choose_tabulation(lookup, mapping, assignment.ours, forced=assignment.forced)
    readings = (OfferAdapter(document, assignment).verified(lookup, it) for it in chosen)
    return [it.model_copy(update={"layout": key, "columns": columns}) for it in readings]


@reader
def quote(document: Document, assignment: Assignment) -> list[Reading]:
    from sift_workers.reading.quotes import propose_quote

    if assignment.layouts:
        return _by_layouts(document, assignment, "quote")
    lookup = Lookup(document)
    is_meant = assignment.is_currency_set or assignment.currency not in DOLLARS  # one dollar passes for another
    proposals = propose_quote(
        lookup, assignment.ours, assignment.about, currency=assignment.currency if is_meant else None
    )
    chosen = choose(lookup, proposals, assignment.ours)
    if assignment.forced and not chosen:
        raise Unreadable("No bidder and price could be found in it.")
    return [OfferAdapter(document, assignment).verified(lookup, it) for it in chosen]


def _by_layouts(document: Document, assignment: Assignment, kind: Kind) -> list[Reading]:
    lookup = Lookup(document)
    chosen = choose(lookup, [assignment.layouts], assignment.ours)
    return [OfferAdapter(document, assignment).verified(lookup, it) for it in chosen if it.layout.kind == kind]


@dataclass(frozen=True)
class OfferAdapter:
    document: Document
    assignment: Assignment

    def verified(self, lookup: Lookup, found: Verified) -> Reading:
        if found.layout.kind == "quote":
            from sift_workers.reading.quotes import read_prose

            found = read_prose(lookup, found)
        letting = letting_of(lookup, found)
        stored = self.assignment.blobs.table([found.layout], Layout, self.document.file.digest)
        reading = self.reading(letting)
        if found.layout.kind == "tabulation":
            reading = with_conditions(reading, lookup, found.layout, letting, self.assignment)
        return reading.model_copy(update={"typed_doubts": tuple(found.doubts), "read_as": stored})

    def reading(self, letting: Letting) -> Reading:
        currencies = {offer.currency for offer in letting.offers if offer.currency}
        currency = currencies.pop() if len(currencies) == 1 else None
        usual = currency or self.assignment.currency
        return Reading(
            title=letting.title,
            dated=letting.opened.value if letting.opened else None,
            currency=currency,
            facts=tuple(self._prices(letting.estimate, usual, "estimate_total", "estimate_lines"))
            if letting.estimate
            else (),
            subjects=tuple(self._subject(it, it.currency or usual, len(letting.offers) == 1) for it in letting.offers),
            doubts=tuple(letting.doubts),
        )

    def _subject(self, offer: Offer, currency: str, is_alone: bool) -> ReadSubject:
        digest = self.document.file.digest
        facts = [
            *self._prices(offer, currency, "quoted_total", "lines"),
            *_in_words(offer, currency),
            *term_facts(offer.terms),
            *_fact("bond_limit", offer.terms.bond_limit, lambda amount: Money(amount=amount, currency=currency)),
            *charge_facts(offer.charges, currency),
            *self._goods(offer, currency),
            *_fact("bid_dated", offer.dated, lambda day: Date(value=day)),
        ]
        if clauses := offer.clauses:
            table = self.assignment.blobs.table(clauses, Clause, digest)
            facts.append(ReadFact(attribute="clauses", value=table, quote=clauses[0].text, place=clauses[0].place))
        if (marked := offer.non_responsive) and marked.value:
            reason = f'The document marks it "{marked.quote}".' if marked.quote else "It was ruled out on review."
            facts += _fact("responsive", marked, lambda _: Boolean(value=False), reason)
        notes = (
            Flag(code="remark", message=it.value, level="note", citation=Citation(digest, it.quote, it.place))
            for it in offer.notes
        )
        edition = Edition(dated=offer.dated.value if offer.dated else None, revision=offer.revision)
        if is_alone:
            facts += _fact("address", postal_address(self.document, offer.bidder.value), lambda it: Items(value=it))
            known = {
                "sent": sent_at(self.document, edition.dated),
                "writer": writer_of_quote(self.document, offer.bidder.value),
                "price_only": not offer.lines and not any(map(names_work, clauses)),
            }
            edition = edition.model_copy(update=known)
        return ReadSubject(name=offer.bidder.value, edition=edition, facts=tuple(facts), flags=tuple(notes))

    def _goods(self, offer: Offer, currency: str) -> Iterator[ReadFact]:
        if offer.details:
            table = self.assignment.blobs.table(offer.details, LineDetail, self.document.file.digest)
            yield ReadFact(attribute="line_details", value=table, quote=offer.bidder.quote, place=offer.bidder.place)
        for key, stated in offer.order_terms.items():
            term = stated.value
            unit = "%" if term.is_percent else currency
            yield ReadFact(
                attribute=f"order_term:{key}",
                value=None if term.amount is None else Number(amount=term.amount, unit=unit),
                reason=term.reason,
                quote=stated.quote,
                place=stated.place,
                proposed=term.is_unsure,
            )

    def _prices(self, offer: Offer, currency: str, total: str, lines: str) -> Iterator[ReadFact]:
        """The total as stated, or else the sum of the stated extensions."""

        def money(amount: Decimal) -> Money:
            return Money(amount=as_payable(amount, currency), currency=currency)

        quote, place = offer.bidder.quote, offer.bidder.place
        if offer.lines:
            table = self.assignment.blobs.table(offer.lines, Line, self.document.file.digest)
            yield ReadFact(attribute=lines, value=table, quote=quote, place=place)
        words = offer.total_in_words
        if offer.total:
            yield from _fact(total, offer.total, money)
        elif words and words.value is not None:
            yield ReadFact(attribute=total, value=money(words.value), quote=words.quote, place=words.place)
        elif (sums := recompute(offer.lines)).is_itemised:
            reason = "The sum of its stated extensions."
            yield ReadFact(attribute=total, value=money(sums.stated), reason=reason, quote=quote, place=place)


def _in_words(offer: Offer, currency: str) -> Iterator[ReadFact]:
    if words := offer.total_in_words:
        yield from _fact("words_legible", words, lambda amount: Boolean(value=amount is not None))
        if words.value is not None:
            value = Money(amount=words.value, currency=currency)
            yield ReadFact(attribute="total_in_words", value=value, quote=words.quote, place=words.place)


def term_facts(terms: Terms) -> Iterator[ReadFact]:
    figures = {
        "deposit_percent": terms.deposit_percent,
        "warranty_months": terms.warranty_months,
        "start_weeks": terms.start_weeks,
        "duration_days": terms.duration_days,
        "validity_days": terms.validity_days,
        "bond_percent": terms.bond_percent,
    }
    for attribute, stated in figures.items():
        yield from _fact(attribute, stated, lambda amount: Number(amount=amount))
    if terms.start_weeks is None:  # a date beside it would be worked into a second, rival, lead time
        yield from _fact("start_date", terms.start_date, lambda day: Date(value=day))
    yield from _fact("valid_until", terms.valid_until, lambda day: Date(value=day))
    yield from _fact("addenda", terms.addenda, lambda names: Items(value=names))
    yield from _fact("licence_number", terms.licence_number, lambda number: Text(value=number))
    yield from _fact("signed", terms.signed, lambda signed: Boolean(value=signed))


def charge_facts(charges: Mapping[str, Stated[Charge]], currency: str | None) -> Iterator[ReadFact]:
    """An amount with no currency is in that of the price that it is added to."""
    for key, stated in charges.items():
        charge = stated.value
        yield from _fact(f"charge:{key}", stated, lambda it: Text(type="enum", value=it.stance))
        for amount, unit in ((charge.percent, "%"), (charge.amount, currency), (charge.days, "days")):
            if amount:
                figure = Number(amount=Decimal(amount), unit=unit)
                yield ReadFact(attribute=f"charge_figure:{key}", value=figure, quote=stated.quote, place=stated.place)


def _fact(
    attribute: str, stated: Stated[T] | None, value: Callable[[T], Value], reason: str | None = None
) -> Iterator[ReadFact]:
    if stated:
        yield ReadFact(
            attribute=attribute,
            value=value(stated.value),
            reason=reason or stated.unsure,
            quote=stated.quote,
            place=stated.place,
            proposed=bool(stated.unsure),
        )
