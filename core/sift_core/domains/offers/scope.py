"""What an offer covers of a list of scope items."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Literal

from sift_core.domains.offers.lines import Line
from sift_core.domains.offers.totals import WORK, governing_price
from sift_core.values.citations import Place
from sift_core.values.matching import Match, Matcher, Synonyms, slug, words
from sift_core.values.notation import Notation

State = Literal["priced", "included", "allowance", "excluded", "by_others", "silent"]
Stance = Literal[
    "included",
    "excluded",
    "by_others",
    "allowance",
    "extra",  # left out of the price, and offered for more
    "furnished",  # supplied, and not installed
    "installed",  # installed, and supplied by others
    "unclear",  # about work, with no stance that could be read
    "blanket",  # "per plans and specifications", which names no work and may cover any
]
COVERED = ("priced", "included", "allowance")
LEFT_OUT = ("excluded", "by_others")

_STATES: dict[Stance, State] = {
    "included": "included",
    "excluded": "excluded",
    "by_others": "by_others",
    "allowance": "included",
    "extra": "excluded",
    "furnished": "excluded",
    "installed": "included",
}
_KEYED = re.compile(r"([^\W_][\w.-]{0,47}): +(\S.*)", re.DOTALL)
_BY_OTHERS = re.compile(r"\bby (?:the )?(?:others?|owner|gc|general contractor|client)\b", re.IGNORECASE)
_EXCLUDED = re.compile(r"\b(?:exclu\w+|excl|not included|not in contract|n\.?i\.?c|no bid)\b", re.IGNORECASE)
_QUALIFIED = re.compile(r"\b(?:furnish|supply|materials?|labou?r|install(?:ation)?)[ -]only\b", re.IGNORECASE)
_CLAUSE_END = re.compile(r"[,;()]|\s[-–—]\s|\.\s|\s(?=exclud(?:ing|es)\b)", re.IGNORECASE)
_LIST_BREAK = re.compile(r"[,;/&+()]|\s(?:and|or|plus|including|incl\.?)\s", re.IGNORECASE)
_PREPOSITION = re.compile(r"\s(?:of|for|to|at|from|on)\s", re.IGNORECASE)
_HALF_NAMED, _MOSTLY_NAMED = 0.5, 0.55


@dataclass(frozen=True, slots=True)
class Clause:
    """Something that an offer says it covers or leaves out, apart from its priced lines."""

    kind: Stance
    text: str  # the words that name the work, as the document has them
    place: Place
    amount: Decimal | None = None  # of an extra or an allowance
    sentence: str = ""  # what it was cut from, where that says more
    section: str | None = None  # the specification section that it is listed under
    sure: bool = True  # of its stance
    item: str | None = None  # the key or wording of the item that its numbered question was about; "" if unknown


@dataclass(frozen=True, slots=True)
class Mention:
    """A line or clause of an offer, as evidence about an item. A line left without a price is `silent`."""

    state: State
    text: str
    place: Place
    amount: Decimal | None = None
    section: str | None = None
    is_line: bool = False
    sure: bool = True


@dataclass(frozen=True)
class Coverage:
    state: State
    evidence: tuple[Mention, ...] = ()
    sure: bool = True
    against: Mention | None = None  # what the same offer says to the contrary

    @property
    def amount(self) -> Decimal | None:
        amounts = [it.amount for it in self.evidence if it.amount is not None]
        return sum(amounts, Decimal(0)) if amounts else None


def scope_items(entries: Iterable[str]) -> dict[str, str]:
    """Descriptions by key. An entry is `key: description`, or a description that a key is made from."""
    items: dict[str, str] = {}
    for entry in entries:
        keyed = _KEYED.fullmatch(entry)
        stem, description = (keyed[1], keyed[2]) if keyed and keyed[1] == keyed[1].casefold() else (slug(entry), entry)
        key, count = stem, 1
        while key in items:
            count += 1
            key = f"{stem}-{count}"
        items[key] = description
    return items


def mentions(lines: Iterable[Line], clauses: Iterable[Clause] = (), unit_price_governs: bool = True) -> list[Mention]:
    found = [it for line in lines if line.kind in WORK for it in _line_mentions(line, unit_price_governs)]
    return found + [Mention(_STATES[it.kind], it.text, it.place) for it in clauses if it.kind in _STATES]


def match_scope(items: Mapping[str, str], said: Sequence[Mention], synonyms: Synonyms = ()) -> dict[str, Coverage]:
    matcher = Matcher(items, synonyms)
    evidence: dict[str, list[Mention]] = defaultdict(list)
    for mention in said:
        for key, about in _attribute(mention, matcher).items():
            evidence[key].append(about)
    return {key: _weigh(evidence[key]) for key in items}


def propose_scope(offers: Collection[Sequence[Mention]], synonyms: Synonyms = ()) -> list[str]:
    """Whatever any offer prices, and whatever one includes and another leaves out. The fullest offer's words lead."""
    listed: list[str] = []
    for offer in sorted(offers, key=lambda it: (-sum(one.is_line for one in it), [one.text for one in it])):
        listed += _unlisted([it.text for it in offer if it.is_line and it.state not in LEFT_OUT], listed, synonyms)
    everything = [mention for offer in offers for mention in offer]
    left_out = Matcher({it.text: it.text for it in everything if it.state in LEFT_OUT}, synonyms)
    included = sorted({it.text for it in everything if it.state == "included" and not it.is_line})
    contested = {match.key for text in included for part in _parts(text) if (match := _sure(left_out, part))}
    return listed + _unlisted(sorted(contested), listed, synonyms)


def _unlisted(texts: Sequence[str], listed: Sequence[str], synonyms: Synonyms) -> list[str]:
    """Those that match nothing listed, or lose their only match to another text of the same offer."""
    notation = Notation([*listed, *texts])
    matcher = Matcher({text: notation.opened(text) for text in listed}, synonyms)
    distinct = {tuple(words(text)): text for text in texts}.values()
    best = {text: matcher.best(notation.opened(text)) for text in distinct}
    top: dict[str, float] = defaultdict(float)
    for match in filter(None, best.values()):
        top[match.key] = max(top[match.key], match.score)

    def is_listed(match: Match | None) -> bool:
        return match is not None and (match.sure or match.recall >= _MOSTLY_NAMED or match.score == top[match.key])

    return [text for text, match in best.items() if not is_listed(match)]


def _line_mentions(line: Line, unit_price_governs: bool) -> Iterator[Mention]:
    price = governing_price(line, unit_price_governs)
    if price is not None and price < 0:
        return  # a credit covers nothing
    whole = Mention("priced", line.description, line.place, section=line.section, is_line=True)
    if not price and not line.included and (state := _refusal(line.description)):
        yield replace(whole, state=state, text=_without_refusal(line.description))
        return
    # "Demolition (haul-away by others)" prices one thing and leaves out another.
    clauses = _CLAUSE_END.split(line.description)
    for clause in clauses[1:]:
        if state := _refusal(clause):
            yield replace(whole, state=state, text=_without_refusal(clause))
            whole = replace(whole, text=whole.text.replace(clause, "").replace("()", "").strip(" ,;-–—"))
    if price is None:
        yield replace(whole, state="silent")
    elif not price:
        yield replace(whole, state="included", sure=line.included)
    else:
        kind: State = "allowance" if line.kind == "allowance" else "priced"
        yield replace(whole, state=kind, amount=price, sure=not _QUALIFIED.search(line.description))


def _refusal(text: str) -> State | None:
    return "by_others" if _BY_OTHERS.search(text) else "excluded" if _EXCLUDED.search(text) else None


def _without_refusal(text: str) -> str:
    return _EXCLUDED.sub("", _BY_OTHERS.sub("", text)).strip(" ,;:.()-–—") or text


def _parts(text: str) -> list[str]:
    return [part for part in _LIST_BREAK.split(text) if words(part)]


def _sure(matcher: Matcher, text: str) -> Match | None:
    match = matcher.best(text)
    return match if match and match.sure else None


def _attribute(mention: Mention, matcher: Matcher) -> dict[str, Mention]:
    """The items that a mention speaks of. One that names several prices none of them on its own."""
    text = _without_refusal(mention.text) if mention.state in LEFT_OUT else mention.text
    ranked = matcher.matches(text)
    if not ranked and mention.section:
        ranked = matcher.matches(mention.section)[:1]
    certain = {match.key: match.sure for match in ranked if match is ranked[0] or match.recall > _HALF_NAMED}
    first = ranked[0] if ranked else None
    if first and first.sure:
        certain = {first.key: True}
    named = {part: match.key for part in _parts(text) if (match := _sure(matcher, part))}
    is_a_list = len(set(named.values())) > 1 or mention.state in LEFT_OUT or not mention.is_line
    for part, key in named.items():
        if first and ((first.sure and not matcher.adds_to(part, first.key)) or (key == first.key and not is_a_list)):
            continue
        # In "removal of pipes and fixtures", the fixtures are what is removed and not a second piece of work.
        certain[key] = certain.get(key, False) or not _PREPOSITION.search(text[: text.index(part)])
    shared = replace(mention, amount=None, state="included" if mention.state == "priced" else mention.state)
    counts = Counter(certain.values())
    owner = first.key if first and counts[True] <= int(certain[first.key]) else None
    return {
        key: replace(mention if key == owner else shared, sure=sure and mention.sure) for key, sure in certain.items()
    }


def _weigh(evidence: Sequence[Mention]) -> Coverage:
    def those(states: Collection[str], sure: bool) -> tuple[Mention, ...]:
        return tuple(it for it in evidence if it.state in states and it.sure == sure)

    refusal = next(iter(those(LEFT_OUT, sure=True)), None)
    if blank := those(("silent",), sure=True):
        return Coverage(refusal.state, (refusal,)) if refusal else Coverage("silent", blank)
    if priced := those(("priced", "allowance"), sure=True):
        allowances = tuple(it for it in priced if it.state == "allowance")
        return Coverage("allowance" if allowances else "priced", allowances or priced, not refusal, refusal)
    included = those(("included",), sure=True)
    if refusal:
        return Coverage(refusal.state, (refusal,), not included, included[0] if included else None)
    if included:
        return Coverage("included", included)
    for state in COVERED:
        if likely := those((state,), sure=False):
            return Coverage(likely[0].state, likely, sure=False)
    return Coverage("silent")
