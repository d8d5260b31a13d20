"""Lists of bids in text with no columns, as reports and minutes have. Only the order of the pieces tells."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from sift_core.domains.offers.layout import Guess, Particular
from sift_core.values.legal_forms import LEGAL_FORM
from sift_workers.documents.figures import Figures
from sift_workers.reading.layouts.naming import carries_on
from sift_workers.reading.layouts.spots import cells_within
from sift_workers.reading.tabulations.listings import ZERO, Block, Listing, Price
from sift_workers.reading.tabulations.names import listing_named
from sift_workers.reading.tabulations.pieces import Piece, pieces_of
from sift_workers.reading.tabulations.records import Record, Words, joined, stretch
from sift_workers.reading.tabulations.titles import Titles
from sift_workers.reading.tabulations.turns import BidList, Entry, is_the_estimate, lists_in, price_labels
from sift_workers.text.firms import is_address, is_estimate, is_firm, is_fragment
from sift_workers.text.lexicon import apart_from, means, mentions, phrases

_BESIDE = 0.7  # in lines
_MOST_PIECES = 200  # on one line, since each look at a bid there reads all of it


def running_lists(records: list[Record], figures: Figures, titles: Titles) -> tuple[list[Block], list[Record]]:
    """The lists, and the rows without them."""
    if not titles.speaks_of_bids or not any(map(_is_a_loose_price, records)):
        return [], records
    blocks: list[Block] = []
    taken: list[Piece] = []
    pieces = list(_with_wrapped_names([piece for it in records for piece in _pieces(it, figures, titles)]))
    for run, following in _runs(pieces):
        lists = lists_in(run)
        if _are_bids(lists):
            taken += [piece for it in lists for piece in _pieces_in(it)]
            blocks += [_block(it, titles, following) for it in lists]
    return blocks, list(_without(records, taken))


def _is_a_loose_price(record: Record) -> bool:
    return record.is_run_on and not record.sheet.grid and bool(re.search(r"\d ?[,.] ?\d|[$£€]", record.row.text))


def _pieces(record: Record, figures: Figures, titles: Titles) -> list[Piece]:
    if record.position in titles.changes and record.row.text == titles.reference_at(record.position).text:
        return [Piece("label", record, record.words(*record.row.cells))]
    is_a_tables = record.sheet.grid or (len(record.row.cells) > 3 and not record.is_run_on)
    pieces = [] if is_a_tables else pieces_of(record, figures)
    return [Piece("prose", record, Words())] if is_a_tables or len(pieces) > _MOST_PIECES else pieces


def _with_wrapped_names(pieces: list[Piece]) -> Iterator[Piece]:
    """Words after a semicolon begin the next name, where the line under them has only its trade to begin with."""
    for piece, following in zip(pieces, [*pieces[1:], None], strict=False):
        text = piece.words.text
        goes_on = following is not None and following.kind == "name" and phrases("trade").match(following.words.text)
        if piece.kind == "remark" and goes_on and piece.record.row.text.endswith(f"; {text}") and _may_be_a_town(text):
            yield from (Piece("mark", piece.record, Words()), replace(piece, kind="name"))
        else:
            yield piece


def _runs(pieces: list[Piece]) -> Iterator[tuple[list[Piece], list[Piece]]]:
    """Each stretch that no prose or other figure breaks, with the two pieces after it."""
    run: list[Piece] = []
    for at, (piece, following) in enumerate(pairwise([*pieces, None])):
        assert piece
        is_priced = following is not None and following.kind == "price" and following.record is piece.record
        is_other = piece.kind in ("label", "header") and is_priced and not is_the_estimate(piece)
        if piece.kind == "prose" or (piece.kind == "price" and not run) or is_other:
            yield run, pieces[at : at + 2]
            run = []
        else:
            run.append(piece)
    yield run, []


def _are_bids(lists: list[BidList]) -> bool:
    """Several firms, or several names under a header that says so, and not in columns that a table would have."""
    entries = [entry for it in lists for entry in it.entries]
    names = [text for it in entries if not is_estimate(text := joined(line.words for line in it.name).text)]
    spots = [it.price.words.spots[0] for it in entries]
    run_on = sum(it.price.record.is_run_on and not _is_beside_its_name(it) for it in entries)
    is_ragged = len({round(it.left) for it in spots}) > 1 and len({round(it.right or 0) for it in spots}) > 1
    is_loose = run_on * 2 > len(entries) or (run_on * 3 >= len(entries) and is_ragged)
    are_firms = sum(map(is_firm, names)) * 2 >= len(names) or all(map(_bidders_header, lists))
    return is_loose and are_firms and len(set(names)) > 1


def _is_beside_its_name(entry: Entry) -> bool:
    """On a page, a price that is centred on the two lines of a name has a line of its own, in its own column."""
    name, price = entry.name[-1], entry.price
    return name.record is not price.record and name.record.lines_to(price.record) < _BESIDE


def _is_a_header(piece: Piece) -> bool:
    return piece.kind == "header" or (piece.kind == "label" and bool(phrases("bidder").match(piece.words.text)))


def _bidders_header(found: BidList) -> str:
    texts = (it.words.text for it in found.head if _is_a_header(it))
    return next((it for it in texts if mentions(it, "bidder") or mentions(it, "firm_label")), "")


def _block(found: BidList, titles: Titles, following: list[Piece]) -> Block:
    first = (found.head or found.entries[0].name)[0]
    heading = joined(it.words for it in found.head if not _is_a_header(it))
    block = Block([first.record.position], heading=heading, is_summary=True, has_own_heading=bool(heading.text))
    header, said = _bidders_header(found), []
    _without_ranks(found.entries)
    for entry, (listing, tail) in zip(found.entries, _with_towns_parted(found.entries), strict=True):
        listing.labelled, listing.header = bool(header), header
        prices = [entry.price, *entry.more]
        labels = labelled if entry.more and len(labelled := price_labels(found)) == len(prices) else [Words()]
        for label, it in zip(labels, prices, strict=False):
            listing.prices.append(Price.labelled(label, it.words.spots[0], it.amount, Words()))
        for taxed in prices[len(labels) :]:
            block.set_aside(taxed.words.spot, "derived", "wording")
        block.listings.append(listing)
        said.append([*tail, *(it.words for it in entry.rest if not mentions(it.words.text, "no_bid"))])
    _place(block, said)
    total = following[1].amount if len(following) > 1 else None
    block.is_added_up = total == sum((it.price.amount or ZERO for it in found.entries), ZERO)
    is_unparted = not header and any(
        one.price.record is other.name[0].record and not other.is_marked for one, other in pairwise(found.entries)
    )
    is_unparted |= any(
        is_firm(it.words.text) and it.record is own.price.record for own in found.entries for it in own.rest
    )
    if is_unparted or (found.is_stacked and not titles.awards(block)):
        block.guesses.append(Guess("in_prose", block.listings[0].name.spots[0]))
    return block


def _without_ranks(entries: list[Entry]) -> None:
    """A bare number may begin a name, but not name after name in counting order."""
    bids = [it for it in entries if not is_the_estimate(it.name[0])]
    ranked = [it for rank, it in enumerate(bids, 1) if re.match(rf"{rank}(?:st|nd|rd|th)? ", it.name[0].words.text)]
    if len(ranked) >= max(len(bids) - 1, 2):
        for entry, words in ((it, it.name[0].words) for it in ranked):
            entry.name[0] = replace(entry.name[0], words=stretch(words, words.text.index(" ") + 1, len(words.text)))


def _with_towns_parted(entries: list[Entry]) -> list[tuple[Listing, list[Words]]]:
    """Where most names have a town after their legal form, one with no such form has its town after a comma."""
    named = list(map(_listing, entries))
    if sum(len(tail) == 1 and _may_be_a_town(tail[0].text) for _, tail in named) * 2 <= len(named):
        return named
    for listing, tail in named:
        words = listing.name
        head, _, town = words.text.rpartition(", ")
        if not tail and len(words.spots) == 1 and is_firm(head) and not (is_firm(town) or is_fragment(town)):
            listing.name = stretch(words, 0, len(head))
            tail.append(stretch(words, len(head) + 2, len(words.text)))
    return named


def _listing(entry: Entry) -> tuple[Listing, list[Words]]:
    """With any words after its legal form."""
    *lines, last = (it.words for it in entry.name)
    for form in re.finditer(rf"(?<=\w)[ ,]+{LEGAL_FORM}\.?\)?", last.text):
        head, tail = last.text[: form.end()], last.text[form.end() :].lstrip(" ,-–—")
        if tail and not is_firm(tail) and not carries_on(head, tail):
            rest = stretch(last, len(last.text) - len(tail), len(last.text))
            return listing_named([*lines, stretch(last, 0, len(head))], wraps=True)[0], [rest]
    return listing_named([*lines, last], wraps=True)[0], []


def _place(block: Block, said: list[list[Words]]) -> None:
    """Words that every bid has alike are its town. Any others are left for the verifier to judge."""
    bids = [own for it, own in zip(block.listings, said, strict=True) if not is_estimate(it.name.text)]
    are_towns = len({len(it) for it in bids}) == 1 and all(_may_be_a_town(it.text) for own in bids for it in own)
    texts = Counter(" ".join(it.text for it in own) for own in bids)
    are_towns &= len(texts) != 2 or len(bids) == 2  # two words between them all are as likely a yes and a no
    for listing, own in zip(block.listings, said, strict=True):
        for words in own:
            if (are_towns or not apart_from(words.text, "sales_tax", "list_header")) and not is_address(words.text):
                block.set_aside(words.spot)
            elif not is_firm(words.text):
                listing.particulars.append(Particular(words.spots[0]))


def _may_be_a_town(text: str) -> bool:
    is_a_status = any(mentions(text, it) for it in ("out", "trouble", "standing_question", "winner", "requirement"))
    is_a_status |= text.casefold().endswith("ed") or means(text, "good_standing") or means(text, "no")
    return text[0].isalnum() and not (text.islower() or is_a_status or is_firm(text))


def _pieces_in(found: BidList) -> Iterator[Piece]:
    yield from found.head
    for entry in found.entries:
        yield from (*entry.name, entry.price, *entry.more, *entry.rest)


def _without(records: list[Record], taken: list[Piece]) -> Iterator[Record]:
    """A line that holds a list keeps the sentences before and after it."""
    edges: dict[Record, tuple[float, float]] = {}
    for piece in taken:
        (spot,) = piece.words.spots
        left, right = edges.get(piece.record, (spot.left, spot.left))
        edges[piece.record] = min(left, spot.left), max(right, spot.right or right)
    for record in records:
        if record not in edges:
            yield record
            continue
        left, right = edges[record]
        cells = (*cells_within(record.row, 0, left), *cells_within(record.row, right, None))
        if kept := tuple(it for it in cells if re.search(r"[^\W\d_]{2}", it.text)):
            yield replace(record, row=record.row._replace(cells=kept), priced=False)
