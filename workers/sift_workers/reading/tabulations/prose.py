"""Bids that are only told in sentences: each firm, with the next sum of money."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import cycle
from string import ascii_lowercase

from sift_core.domains.offers.layout import Guess
from sift_core.values.legal_forms import LEGAL_FORM, holds_legal_form
from sift_workers.documents.figures import Figures
from sift_workers.reading.layouts.grouping import counts_in
from sift_workers.reading.tabulations.cards import stretches_of
from sift_workers.reading.tabulations.listings import Block, Listing, Price
from sift_workers.reading.tabulations.records import Record, Words, stretch
from sift_workers.reading.tabulations.titles import Titles
from sift_workers.text.firms import is_firm
from sift_workers.text.lexicon import apart_from, mentions, phrases

_WORD = r"(?:(?:[A-Z]\.)+|Bros\.|[A-Z][a-z]\.|[A-Z][\w'’-]*)"
_NAME = re.compile(rf"(?<![\w'’-])(?:{_WORD} (?:& )?){{0,6}}{_WORD}(?:,? {LEGAL_FORM}\.?)?")
_TOWN = re.compile(rf"^,? ?(?:of |from )?{_WORD}(?: {_WORD})?(?:, {_WORD}(?: {_WORD})?)?")
_REACH = 300  # letters, from a name to its price


@dataclass
class _Told:
    name: Words
    between: str  # the words from the name to its price
    may_wrap: bool  # the line before ends with what could be the start of the name


def bids_in_prose(records: list[Record], figures: Figures, titles: Titles) -> Block | None:
    """It is a guess, unless the words tie each price to its name, and a count and the award bear the list out."""
    listings: dict[str, Listing] = {}
    is_plain = True
    for told, price in _pairs(records, figures, is_firm if titles.compares_bids else holds_legal_form):
        key = told.name.text.rstrip(".")
        known = next((it for name, it in listings.items() if name.startswith(key) or key.startswith(name)), None)
        if known:
            is_plain &= known.prices[0].value == price.value
        else:
            listings[key] = Listing(told.name, [Price.labelled(Words(), price.at, price.amount, Words())])
            is_plain &= not told.may_wrap and not apart_from(_TOWN.sub("", told.between), "ties_a_bid")
    if len(listings) < 2:
        return None
    block = Block([records[0].position], list(listings.values()), is_summary=True)
    first, (sheet, last) = block.listings[0].name.spots[0], block.end
    around = titles.prose((first.sheet, first.row - 1), (sheet, last + 2))
    is_counted = counts_in(titles.prose((first.sheet, first.row - 8), (sheet, last + 2))) == {len(listings)}
    is_troubled = any(mentions(around, it) for it in ("out", "trouble", "alternate"))
    if is_troubled or not (is_plain and is_counted and (_are_lettered(block, records) or titles.awards(block))):
        block.guesses.append(Guess("in_prose", first))
    return block


def _are_lettered(block: Block, records: list[Record]) -> bool:
    """Whether each name begins an entry of its own, after the next letter or number."""
    lines = {it.position: it.row.text for it in records}
    return all(
        re.match(rf"\(?(?:{number}|{letter})[.)] +{re.escape(it.name.text)}", lines[at.sheet, at.row])
        for (number, it), letter in zip(enumerate(block.listings, 1), cycle(ascii_lowercase))
        for at in it.name.spots[:1]
    )


def _pairs(records: list[Record], figures: Figures, is_a_name: Callable[[str], bool]) -> Iterator[tuple[_Told, Price]]:
    waiting: _Told | None = None
    before = ""
    for words, price in (it for record in records for it in stretches_of(record, figures)):
        for each in words:
            found = [it for it in _NAME.finditer(each.text, max(len(each.text) - _REACH, 0)) if is_a_name(it[0])]
            if found:
                may_wrap = found[-1].start() == 0 and bool(re.search(r"(?:\b[A-Z]\w*|&)$", before))
                waiting = _Told(stretch(each, *found[-1].span()), each.text[found[-1].end() :], may_wrap)
            elif waiting:
                waiting.between += f" {each.text}"
            before = "" if price else each.text
        if waiting and len(waiting.between) > _REACH:
            waiting = None
        if waiting and price and not _is_for_a_bond(waiting.between):
            yield waiting, price
            waiting = None
        elif waiting and price:
            waiting.between += " $"


def _is_for_a_bond(between: str) -> bool:
    last = between.rpartition("$")[2][-40:]
    return phrases("surety").search(last) is not None and "," not in last
