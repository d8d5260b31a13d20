"""Whom a loosely put question is about, and which pieces of work."""

import re
from collections.abc import Iterator, Sequence

from sift_core.views.case_view import OptionView
from sift_workers.answering.briefs.choosing import BIDDER
from sift_workers.answering.english import english, phrases, plain_words
from sift_workers.answering.facts import Topic
from sift_workers.answering.phrase import EXTREMES, OFFERS, Token
from sift_workers.answering.query import ITEM, Pick
from sift_workers.answering.selecting import in_order, picked
from sift_workers.answering.topics import Topics

_END = Token("end")
_OF_ANY_CHOICE = ("eligibility", "responsive", "rank", "score", "plug", "approval", "terms")
_CAPITALISED = re.compile(r"(?<=[a-z,] )[A-Z][a-z]+")


def named_in(tokens: Sequence[Token]) -> list[OptionView]:
    return list({it.options[0].id: it.options[0] for it in tokens if it.kind == "subject"}.values())


def names_a_stranger(question: str, tokens: Sequence[Token]) -> bool:
    """A brief about the bidders is no answer about a firm that did not bid, or that could be either of two."""
    strange = {it.text for it in tokens if it.kind == "unknown"} - set(phrases(english()["calendar"]))
    capitalised = {form for it in _CAPITALISED.findall(question) for form in (it.lower(), it.lower().removesuffix("s"))}
    return any(it.kind == "ambiguous" for it in tokens) or not strange.isdisjoint(capitalised)


def narrows_the_choice(tokens: Sequence[Token]) -> bool:
    """As "the cheapest local bidder", "the cheapest with permits" and "not the cheapest" do."""
    for before, token, following in _with_neighbours(tokens):
        is_described = token.kind == "unknown" and before.kind in EXTREMES and following.kind == "noun"
        is_conditional = token.topic and not token.topic.is_price and token.topic.noun not in _OF_ANY_CHOICE
        if is_described or is_conditional or (token.kind == "not" and before.kind == "aux" and tokens[0].kind == "who"):
            return True
    return False


def is_beyond_sift(tokens: Sequence[Token]) -> bool:
    """It sets some bids apart, or has words that ask for what no brief holds, such as a policy's number."""
    listed = {" ".join(plain_words(it)) for it in phrases(english()["kinds"]["unsupported"])}
    return any(it.kind == "except" or (it.kind == "unsupported" and it.text in listed) for it in tokens)


def without_names(question: str, tokens: Sequence[Token]) -> str:
    for name in sorted({it.text for it in tokens if it.kind == "subject"}, key=len, reverse=True):
        words = (rf"{re.escape(it)}s?" for it in name.split() if it != "and")
        question = re.sub(r"\b" + r"\W+(?:and\W+)?".join(words) + r"\b", BIDDER, question, flags=re.IGNORECASE)
    return question


def pointed_at(tokens: Sequence[Token], topics: Topics) -> list[OptionView]:
    """The runner-up, the top three, the cheapest, the dearest or the winner."""
    found: list[OptionView] = []
    for pick in _picks(tokens, topics):
        found += [option for option, _ in picked(pick, in_order(pick.topic, topics.view.options, pick.lowest)[0])]
    if not found and any(it.kind in ("winner", "best") for it in tokens):
        found = topics.standing.recommended
    return list({it.id: it for it in found}.values())


def _picks(tokens: Sequence[Token], topics: Topics) -> Iterator[Pick]:
    rank, price = topics.general.get("rank"), topics.stated_total
    for before, token, following in _with_neighbours(tokens):
        is_priced = following.kind == "noun" or (following.topic and following.topic.is_price)
        if rank and token.kind == "best" and following.kind == "number" and following.number and not following.unit:
            yield Pick(rank, False, take=int(following.number))
        elif rank and token.kind == "place" and token.number and token.number > 1 and token.text != "next":
            yield from [] if following.kind in ("least", "most") else [Pick(rank, False, place=int(token.number))]
        elif price and token.kind in ("least", "most") and (token.measure == "money" or is_priced):
            place = int(before.number or 1) if before.kind == "place" else 1
            yield Pick(price, token.kind == "least", place=place)


def matters_spelt_out(tokens: Sequence[Token]) -> set[str]:
    """What it surely asks about, as `Query.matters` names them. One word of the lists may be there by chance."""
    found: set[str] = set()
    for before, token, _ in _with_neighbours(tokens):
        topic = token.topic
        if token.kind == "ending" and before.text in OFFERS:
            found.add("offer expiry")
        elif topic is None or topic.is_price or topic.is_wording or token.is_light:
            continue
        elif "“" in topic.noun:
            found |= {ITEM} if set(token.text.split()) <= set(plain_words(topic.noun)) else set()
        elif (
            (topic.of_option and topic.holds and plain_words(topic.noun) == plain_words(token.text))
            or (topic.of_option and topic.measure and before.kind == "and")
            or (topic.of_case and topic.measure == "money")
            or topic.noun == "points by criterion"
        ):
            found.add(topic.noun)
    return found


def asks_who_is_cheapest(tokens: Sequence[Token]) -> bool:
    opening = [it for it in tokens if it.kind not in ("filler", "aux")][:3]
    kinds = [it.kind for it in opening]
    return kinds[:2] == ["who", "least"] and (opening[1].measure == "money" or kinds[2:] == ["noun"])


def _with_neighbours(tokens: Sequence[Token]) -> Iterator[tuple[Token, Token, Token]]:
    return zip([_END, *tokens], tokens, [*tokens[1:], _END], strict=False)


def pieces_in(tokens: Sequence[Token]) -> list[Topic]:
    """Words that some lines merely hold count only where no item or exclusion is named."""
    pieces = list(dict.fromkeys(it.topic for it in tokens if it.topic and it.topic.is_work and it.topic.holds))
    return [it for it in pieces if not it.is_wording] or pieces
