"""Whether a firm's priced document is an offer, and not an order, a bill or a list of prices."""

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import PurePath

from sift_workers.documents.document import Document
from sift_workers.reading.layouts.quote_passages import passages_in
from sift_workers.reading.layouts.trial import Bid, Trial
from sift_workers.reading.letters.blocks import blocks_of
from sift_workers.reading.letters.labels import opens_with
from sift_workers.reading.letters.names import is_one_firm, is_reachable
from sift_workers.reading.letters.purpose import sets_terms
from sift_workers.text.columns import plain_words
from sift_workers.text.lexicon import mentions
from sift_workers.text.patterns import pattern

_ORDER = pattern(
    r"(?:work|service|supply|subcontract) order(?:\W.{0,16}\d)?"
    r"|(?:order|l?p\.?o)\W{0,3}(?:(?:no|number)\W{1,3})?[a-z]{0,3}-?\d[\d/-]{2,}"
)
_STREET = re.compile(r"(?m)(?:^|, )(\d{1,6} [A-Z]\w+ [A-Z]\w+)")
_HEAD_ROWS = 20


def against_kind(trial: Trial) -> str | None:
    """An order and a price list use an offer's words too, so whatever looks like one must call itself an offer."""
    document = trial.lookup.document
    if _is_headed_as_an_order(document):
        return "It is headed as an order, so it may be the buyer's."
    if _is_delivered_to_its_writer(trial):
        return "What it lists is to go to its writer's own address, so it may be an order."
    if mentions(document.text, "to_be_filled_in") and all("bidder_label" not in it.party.evidence for it in trial.bids):
        return "It may be the buyer's form, and nothing says who filled it in."
    if not _has_an_offers_voice(document) and mentions(document.text, "buying"):
        return "It may be an order, and nothing in it says that it is a bid or a quote."
    if not _calls_itself_an_offer(document) and mentions(document.text, "dunning"):
        return "It may be a bill, and nothing in it says that it is a bid or a quote."
    if sells_goods(document) and trial.bids and all(map(_is_a_list_of_goods, trial.bids)):
        return None
    is_a_firms_price = any(it.party.evidence and it.offer.total for it in trial.bids)
    if not (is_called_an_offer(document) or (is_a_firms_price and sets_terms(document))):
        return "Nothing in it says that it is a bid or a quote."
    if _calls_itself_an_offer(document):
        return None
    if mentions(document.text, "ordering") or any(_is_named_as_by_a_buyer(trial, it) for it in trial.bids):
        return "It may be an order, and nothing in it says that it is a bid or a quote."
    if any(it.offer.total is None and not any(line.quantity for line in it.base) for it in trial.bids):
        return "It may be a price list, and nothing in it says that it is a bid or a quote."
    return None


def _is_headed_as_an_order(document: Document) -> bool:
    """Whether an order's title or number comes before any offer's. Each may cite the other, lower down."""
    texts = (PurePath(document.file.name).stem, *_headings(document))
    first = next((it for it in texts if _ORDER.fullmatch(it) or mentions(plain_words(it), "offer")), "")
    return bool(_ORDER.fullmatch(first))


def _is_delivered_to_its_writer(trial: Trial) -> bool:
    """Whether the street under the bidder's name stands under "Ship to" or "Bill to" as well."""
    blocks = blocks_of(passages_in(trial.lookup)[: 2 * _HEAD_ROWS])
    own = (
        it
        for it in blocks
        if it.kind == "text" and any(is_one_firm(a.text, b.name) for a in it.names[:1] for b in trial.bids)
    )
    streets = {plain_words(street) for it in own for street in _STREET.findall(it.text)}
    sent_to = (it for it in blocks if it.kind == "addressee" and not mentions(it.text, "collecting"))
    return any(plain_words(street) in streets for it in sent_to for street in _STREET.findall(it.text))


def _has_an_offers_voice(document: Document) -> bool:
    """Or an offer's title or name. An order may cite "Quote # 12", but has no title of that kind."""
    titles = (PurePath(document.file.name).stem, *(it for it in _headings(document) if not re.search(r"[:#]", it)))
    is_titled = any(mentions(it, "offer") and not mentions(it, "anothers_offer") for it in map(plain_words, titles))
    return is_titled or any(mentions(document.text, it) for it in ("own_offer", "offers_voice", "sellers_terms"))


def _headings(document: Document) -> Iterator[str]:
    return (cell.text for _, row in islice(document.rows(), _HEAD_ROWS) for cell in row.cells if len(cell.text) < 80)


def sells_goods(document: Document) -> bool:
    """It declines a line or sets terms for an order, or it gives its address and its freight. No order or bill does."""
    text = document.text
    if mentions(text, "ordering") or mentions(text, "billing"):  # a quote may cite a requisition
        return mentions(text, "sellers_terms") and mentions(text, "offer") and not mentions(text, "anothers_offer")
    is_sent = mentions(text, "carriage") and is_reachable(text) and not mentions(text, "seller_label")
    return is_sent or mentions(text, "sellers_terms")


def _is_a_list_of_goods(bid: Bid) -> bool:
    counted = [it for it in bid.base if it.quantity and it.unit_price]
    return len(counted) > 1 and 2 * len(counted) > len(bid.base) and (bid.is_proven or bid.offer.total is None)


def _calls_itself_an_offer(document: Document) -> bool:
    """In its own voice, its file's name or a heading. An order may cite a quote by number, but not as its title."""
    cites = mentions(document.text, "ordering")
    if mentions(document.text, "own_offer") and not (cites and mentions(document.text, "anothers_offer")):
        return True
    head = (it for it in _headings(document) if not (cites and re.search(r"[:#]", it)))
    titles = (PurePath(document.file.name).stem, *head)
    return any(mentions(it, "offer") and not mentions(it, "anothers_offer") for it in map(plain_words, titles))


def _is_named_as_by_a_buyer(trial: Trial, bid: Bid) -> bool:
    """As "Vendor" or "Supplier", and in no other way."""
    rows = (row for _, row in islice(trial.lookup.document.rows(), _HEAD_ROWS))
    is_labelled = any(opens_with(cell.text, "seller_label") for row in rows for cell in row.cells)
    return is_labelled and bid.party.evidence == ("bidder_label",)


def is_called_an_offer(document: Document) -> bool:
    """Or is an email that names a price, and no invoice."""
    texts = (PurePath(document.file.name).name, document.text)
    is_mailed = document.sender is not None and not mentions(document.text, "billing")
    return is_mailed or any(mentions(text, it) for text in texts for it in ("offer", "offering"))
