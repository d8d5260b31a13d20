"""A quote with one sizeable sum needs no label on it: that sum is the price, unless something hedges it."""

import re
from decimal import Decimal

from sift_workers.reading.letters.labels import closes_with, opens_with
from sift_workers.reading.letters.names import TRADES
from sift_workers.reading.letters.passages import Passage
from sift_workers.reading.quotes.mentioned import may_be_a_part
from sift_workers.reading.quotes.price import Price, leaves_whole
from sift_workers.reading.quotes.rows import PricedRow
from sift_workers.reading.quotes.sums import Term
from sift_workers.text.lexicon import apart_from, mentions, phrases

_SIZEABLE = Decimal(1_000)
_DESCRIPTION = 5  # words, at least
_HEDGES = ("not_the_price", "only_a_part", "open_price", "roughly", "lowering", "discount", "provided")
_NO_WORK = ("price", "price_noun", "price_filler", "price_terms", "terms_filler", "we_are", "offer", "dangling")
_MAIL_HEADER = re.compile(r"(?:From|To|Cc|Date|Sent|Subject):")
_SENTENCE_END = re.compile(r"(?<![A-Z])[.!?] +(?=[A-Z$])")
_BARE_SUM = re.compile(r"(?<![\w$£€,.#-])(?<![$£€] )\d{1,3}(?:,\d{3})+(?:\.\d\d)?(?![\d,])")
_COUNTS = re.compile(r"[ -](?!(?:for|to|on|in|and|more|plus|with)\b)[^\W\d]")
_SHORTHAND = re.compile(r"\d(?:\.\d+)? ?(?:[kKM]|grand|thousand)\b")  # "6k" may be a second sum


def as_sole_sum(price: Price, terms: list[Term], passages: list[Passage], job: str, writer: str) -> Price:
    """The price, made sure if it is the only sum that could be one. `job` is the title of what it is for."""
    parts = [it for it in price.term.parts if it.value]
    term = price.term if price.stated else parts[0] if len(parts) == 1 else None
    if price.ground != "structure" or term is None or term.parts or not _is_plain(term):
        return price
    others = (it.row for top in terms for it in top.walk() if it is not term)
    if not all(_is_set_aside(it, term.row) for it in others) or _is_hedged(term.row, passages):
        return price
    return Price(term, "wording", (term,)) if _is_for_the_work(term.row, passages, job, writer) else price


def _is_plain(term: Term) -> bool:
    row = term.row
    if _MAIL_HEADER.match(row.passage.text):  # a reply's subject is someone else's, or older
        return False
    is_one_lot = row.quantity is None or row.quantity.value == 1
    is_sum = row.amount is not None and row.amount.is_money and row.amount.role != "unit_price"
    has_its_tax = row.meaning == "tax" and not row.around[0] and mentions(row.label.text, "within_price")
    return (
        (row.meaning == "item" or has_its_tax)
        and is_sum
        and is_one_lot
        and not row.is_change
        and term.value >= _SIZEABLE
    )


def _is_set_aside(other: PricedRow, price: PricedRow) -> bool:
    """Whether another row is no second part of the price, and no other statement of it."""
    if other.garbled or other.status == "missing":
        return False
    if other.amount is None or not other.amount.is_money:
        return other.unit_price is None and other.value < price.value / 2
    is_no_offer = other.meaning == "other" or (other.in_prose and mentions(other.label.text, "no_offer"))
    if is_no_offer:  # cover and past work dwarf the price, and a sum near it may be the price before a change
        return not price.value / 2 < other.value < price.value * 2
    is_a_payment = other.meaning == "payment" and other.value < price.value and "%" in other.passage.text
    return is_a_payment or leaves_whole(other, price, in_words_too=False)


def _sentence_of(row: PricedRow) -> tuple[str, str]:
    before = row.around[0]
    after = row.passage.text[len(before) + len(row.amount.phrase.text if row.amount else "") :]
    return _SENTENCE_END.split(before)[-1], _SENTENCE_END.split(after)[0]


def _is_hedged(row: PricedRow, passages: list[Passage]) -> bool:
    """Whether it may be a change to a price, a guess, someone else's price or that of a part."""
    before, after = _sentence_of(row)
    sentence = phrases("balancing").sub("", f"{'' if row.in_prose else row.label.text} {before} {after}")
    if any(mentions(sentence, it) for it in _HEDGES) or mentions(sentence, "own_offer") or may_be_a_part(row):
        return True
    if mentions(f"{before} {' '.join(after.split()[:3])}", "anothers_price"):
        return True
    if closes_with(before, "before_a_step") or opens_with(after, "after_a_step") or opens_with(after, "per"):
        return True
    if mentions(phrases("fitted_up").sub("", sentence), "price_change") or closes_with(before, "charge"):
        return True
    text = "\n".join(it.text for it in passages)
    is_limited = mentions(phrases("limits_no_price").sub("", text), "only_a_part")
    is_open = any(mentions(text, it) for it in ("amending", "more_to_come")) or bool(_SHORTHAND.search(text))
    return is_limited or is_open or _has_a_bare_sum(text, row)


def _has_a_bare_sum(text: str, row: PricedRow) -> bool:
    """As in "labor runs 30,000", where the number counts nothing."""
    bare = (it for it in _BARE_SUM.finditer(text) if Decimal(it[0].replace(",", "")) != row.value)
    return any(not _COUNTS.match(text, it.end()) for it in bare)


def _is_for_the_work(row: PricedRow, passages: list[Passage], job: str, writer: str) -> bool:
    """Whether it describes work. Where the title has a trade, another word or two beside the sum may name a part."""
    known = {word.casefold() for word in apart_from(f"{job} {writer}")}

    def about_work(text: str) -> set[str]:
        return {word for word in apart_from(text.casefold(), *_NO_WORK) if len(word) > 2} - known

    body = " ".join(it.text for it in passages if not _MAIL_HEADER.match(it.text))
    beside = about_work(" ".join(_sentence_of(row)))
    may_name_a_part = 0 < len(beside) < 3 and any(mentions(job, it) for it in TRADES)
    return len(about_work(body)) >= _DESCRIPTION and not may_name_a_part
