"""What a heading opens, and what the words beside a figure make of it. These are hints: arithmetic overrules them."""

import re
from functools import lru_cache
from typing import Literal

from sift_core.values.currencies import CURRENCY_MARK
from sift_workers.text.amounts_in_words import without_amount
from sift_workers.text.figures import find_figures
from sift_workers.text.lexicon import apart_from, means, mentions, phrases
from sift_workers.text.patterns import pattern

Zone = Literal["base", "included", "excluded", "by_others", "alternates", "allowances", "rates", "payment", "notes"]
Meaning = Literal[
    "item",
    "allowance",
    "markup",
    "tax",
    "subtotal",
    "carried",
    "total",
    "alternate",
    "payment",  # a deposit, a balance or a financing figure
    "incentive",  # what someone else pays the buyer back
    "rate",
    "other",
]
ADDED: tuple[Meaning, ...] = ("item", "allowance", "markup", "tax")
SUMS: tuple[Meaning, ...] = ("subtotal", "carried", "total")

BULLET = re.compile(r"(?:[-–—*•·▪●○◦■□✓✔✗✘>+\uf0b7]\s+|[•·▪●○◦■\uf0b7]|-(?=[A-Za-z])|\(?(?:\d{1,2}|[a-zA-Z])[.)]\s+)")
FIELD = re.compile(r"([^:]{2,60}?)(?::\s*|  )(?=\S)")  # a label before its value
PERCENT = pattern(r"(?<![\d.,])(\d{1,3}(?:[.,]\d{1,4})?) ?(?:%|per ?cent\b)")
_ZONES: tuple[Zone, ...] = (
    *("by_others", "excluded", "included", "payment", "alternates", "allowances", "rates", "notes", "base"),
)
_BRACKETED = re.compile(r"\([^()]*\)?")
_LONGEST_LABEL = 200


@lru_cache(maxsize=4096)
def has_money(text: str) -> bool:
    return bool(find_figures(text))


def without_bullet(text: str) -> str:
    bullet = BULLET.match(text)
    return text[bullet.end() :] if bullet else text


def opens_with(text: str, concept: str) -> re.Match[str] | None:
    return phrases(concept).match(text, len(text) - len(text.lstrip(" *_#([-–—:,")))


def closes_with(text: str, concept: str) -> bool:
    text = text[-60:].rstrip(" :(_*.,=")
    return any(found.end() == len(text) for found in phrases(concept).finditer(text))


def is_order_limit(lead: str, sentence: str, tail: str = "") -> bool:
    """Whether the figure after these words is a size of order, such as the least that ships free, and no price."""
    is_limit = closes_with(lead, "before_a_limit") or opens_with(tail, "after_a_limit") is not None
    if closes_with(lead, "reaching") and mentions(lead, "provided_that"):  # "we ship free once you hit"
        is_limit = is_limit or mentions(sentence, "ships_free")
    return is_limit and (mentions(sentence, "carriage") or mentions(sentence, "an_order"))


def is_greeting(text: str) -> bool:
    found = opens_with(text, "greeting")
    return found is not None and not text.startswith("-", found.end())


@lru_cache(maxsize=4096)
def zone_of(heading: str) -> Zone | None:
    """The part of a quote that a heading opens."""
    if len(heading) > 90 or re.search(r": +\w", heading):
        return None
    words = _BRACKETED.sub(" ", without_bullet(heading)).strip() or heading
    if opens_with(words, "optional") and not apart_from(
        words, "optional", "excluded_heading", "heading_filler", "of_the_total"
    ):
        return "alternates"
    for zone in (zone for zone in _ZONES if mentions(words, f"{zone}_heading")):
        unknown = apart_from(words, f"{zone}_heading", "notes_heading", "heading_filler", "offer")
        if len(unknown) <= mentions(words, "sure_heading") and not re.search(r"\d", words):
            return zone
    return None


def _head(label: str) -> str:
    """A label without what qualifies it: "Total (USD), including tax" is "Total"."""
    label = _BRACKETED.sub(" ", without_bullet(label[:_LONGEST_LABEL]))
    name, _, terms = label.partition(",")
    label = name if states_terms(terms) else label
    qualifier = phrases("price_qualifier").search(label, 1)
    return CURRENCY_MARK.sub(" ", label[: qualifier.start()] if qualifier else label).strip() or label


def states_terms(words: str) -> bool:
    """Whether they only say what a price takes in, as "tax and freight paid" does."""
    return mentions(words, "price_terms") and not apart_from(words, "price_terms", "terms_filler")


def is_total(label: str) -> bool:
    """Whether the label plainly names the price of the whole offer."""
    head = _head(label)
    if re.search(r"\d|(?<!\S)[A-H]\W*$", head):  # "Total A" and "Quote 2207"
        return False
    return mentions(head, "price") and not apart_from(head, "price", "price_filler", "offer")


def is_reference(label: str) -> bool:
    """Whether a bare number after it is the document's own, as in "Estimate # 2281"."""
    return label.endswith("#") or means(label, "offer")


@lru_cache(maxsize=4096)
def meaning_of(label: str) -> Meaning:
    label = without_bullet(label[:_LONGEST_LABEL])
    head = _head(label)
    if mentions(label, "carried_sum"):
        return "carried"
    if mentions(label, "after_incentives") or mentions(head, "incentive"):
        return "incentive"
    if mentions(label, "with_options") and mentions(head, "price"):
        return "other"
    if (former := opens_with(label, "former")) and is_total(label[former.end() :]):
        return "other"
    if is_total(label) or means(label, "after_tax"):
        return "total"
    if opens_with(label, "alternate_name") or mentions(label, "optional"):
        return "alternate"
    if mentions(phrases("balancing").sub("", head), "payment") and not mentions(head, "surety"):
        return "payment"
    if mentions(head, "not_a_charge") or means(head, "field") or means(head, "taxed_part"):
        return "other"
    return _part_of_price(label, head)


def _part_of_price(label: str, head: str) -> Meaning:
    if mentions(label, "part_total") or means(label, "before_tax"):
        return "subtotal"
    if mentions(head, "tax_name") and len(apart_from(head, "tax_name", "price", "price_filler")) <= 2:
        return "tax"
    at_a_rate = PERCENT.search(label) and mentions(label, "charge")
    if at_a_rate or mentions(head, "discount") or (mentions(head, "margin") and len(apart_from(head, "margin")) < 2):
        return "markup"
    if (opens_with(head, "total") or closes_with(head, "total")) and head.count(" ") < 8:
        return "subtotal"
    of_a_trade = not apart_from(head, "trade", "craft", "price", "price_filler", "offer")
    if of_a_trade and any(closes_with(head, it) for it in ("base_bid", "of_a_whole_trade")):  # "Plumbing base bid"
        return "subtotal"
    return "allowance" if mentions(label, "allowance") else "item"


def announces_price(lead: str) -> bool:
    """Whether the words lead up to the price of the whole offer, as "we can do the work for" does."""
    lead = without_amount(lead[-400:])
    if closes_with(re.sub(r" (?:the|an?|our) *$", "", lead), "price_qualifier"):
        return False
    if meaning_of(lead) == "total" or (":" in lead and meaning_of(lead.partition(":")[0]) == "total"):
        return True
    clause = re.split(r"[,;] (?=our|the|for)", lead)[-1]
    if mentions(clause[-70:], "not_the_price") or meaning_of(clause[-50:]) in ("payment", "incentive", "other"):
        return False
    for _ in range(6):
        if closes_with(lead, "price_verb") or (closes_with(lead, "price_link") and mentions(lead[-130:], "price_noun")):
            return True
        if closes_with(lead, "offer_link") and mentions(lead, "offerer"):
            return True
        if not closes_with(lead, "lead_filler"):
            break
        lead = lead.rstrip(" :(_").rpartition(" ")[0]
    return False
