"""Questions made of known words that mean something else together. Each is declined."""

from collections.abc import Iterator, Sequence

from sift_workers.answering.facts import Misread, Topic
from sift_workers.answering.phrase import DEGREES, DOING, END, HAVING, OFFERS, Phrase, Token, Word

_OF_A_FIRM = ("biggest", "largest", "smallest", "oldest", "newest")
_COUNTING = ("most", "fewest", "least", "more", "fewer")
_PEOPLE = ("guy", "people", "folk", "team", "plumber", "electrician", "roofer", "painter", "installer")
_NEEDING = ("need", "needed", "require")
_RISING = ("go up", "increase", "jump")
_OUTCOMES = ("win", "winning", "won", "winner", "get the job", "get the contract", "get it", "deserve")


def refuse_misreadings(tokens: Sequence[Token]) -> None:
    phrase, said = Phrase(list(tokens)), [it.text for it in tokens]
    kinds = (_another_time, _another_kind_of_answer, _another_party, _another_sense)
    if phrase.words and any(found for kind in kinds for found in kind(phrase, said)):
        raise Misread


def _another_time(phrase: Phrase, said: list[str]) -> Iterator[object]:
    """A bid is a promise. It does not say what has happened, or what will."""
    first = phrase.words[0]
    is_of_a_day = any(it.measure == "date" for it in phrase.topics)
    yield first.text in HAVING and ((is_of_a_day and "got" not in said) or phrase.says("started"))
    yield first.kind == "how_long" and phrase.next(first).text == "did" and not phrase.topics
    yield first.kind == "aux" and phrase.says(*_RISING) and not phrase.says("did", "doe")


def _another_kind_of_answer(phrase: Phrase, said: list[str]) -> Iterator[object]:
    """It asks for a place, a way, a purpose, a person or a count, and the topic has none."""
    topics, is_compared = phrase.topics, phrase.of("compare", "nearest", *DEGREES)
    yield (
        phrase.says("where") and {"on", "from"}.isdisjoint(said) and not is_compared and any(map(_has_no_place, topics))
    )
    yield phrase.says("how do") and "we" in said and not is_compared and any(it.is_price for it in topics)
    yield (
        phrase.says("what")
        and said[-1] == "for"
        and said[-2] not in ("ask", "asking")
        and any(it.unit for it in topics)
    )
    is_of_the_case = topics and not any(it.of_option or it.is_price for it in topics)
    yield phrase.says("who", "whose") and is_of_the_case and not _speaks_of_bids(phrase)
    for word in phrase.of("how_many"):
        counted = phrase.next(word)
        yield counted.topic and counted.topic.unit == "%"
        is_of_bidders = phrase.of("include", "exclude", *DEGREES) or not (topics or phrase.says("will", "would"))
        yield counted.text in _PEOPLE and not is_of_bidders
    for word in phrase.of("topic"):  # toilets are fixtures, but their line does not say which toilets
        yield word.token.is_light and phrase.previous(word).kind in ("what", "sort", "how_many")


def _another_party(phrase: Phrase, said: list[str]) -> Iterator[object]:
    """It is about the buyer, or someone who works for a bidder, or it is the bidder who chooses."""
    if phrase.topics and not (_speaks_of_bids(phrase) or phrase.of("any", "all")):
        needs, is_of_bids = not set(_NEEDING).isdisjoint(said), phrase.of("who")
        yield needs and not is_of_bids and all(it.is_work or (it.is_test and it.ending) for it in phrase.topics)
        is_ours = "we" in said and not is_of_bids and phrase.words[0].kind == "aux"
        has_a_paper = any(it.is_test and it.ending for it in phrase.topics)
        yield is_ours and (phrase.of("exclude") or (has_a_paper and not phrase.says(*HAVING)))
        yield " ".join(said).startswith("who do we")
    yield from (_is_someone_else(phrase, it) for it in phrase.of("noun") if it.text not in OFFERS)
    yield from (_is_the_bidders_act(phrase, it) for it in phrase.of("winner"))


def _another_sense(phrase: Phrase, said: list[str]) -> Iterator[object]:
    # A bid is out, but "does it sub out?" and "has it been out?" are other verbs.
    yield phrase.says("out") and (phrase.says(*DOING, *HAVING) or phrase.of("exclude"))
    # The best fixtures are not the cheapest, and the best insurance is not the best bid that has some.
    for word in phrase.of("best", "worst", "better") if "on" not in said else ():
        thing = phrase.next(word)
        is_ranked = phrase.next(thing).kind == "noun" if thing is not END else False
        is_priced = any(it.is_price for it in phrase.topics)
        yield thing.topic and thing.topic.is_test and not (thing.topic.measure or is_ranked or is_priced)
    # Neither "is it only Alder?" nor "the biggest difference" can be worked out.
    yield any(phrase.next(it).kind == "subject" for it in phrase.of("only"))
    yield any(phrase.next(it).kind in ("difference", "spread") for it in phrase.of("least", "most"))
    # Nothing is taken off a price.
    is_of_a_price = phrase.of("what", "how_much") and phrase.of("subject") and any(it.is_price for it in phrase.topics)
    for word in phrase.of("exclude") if is_of_a_price else ():
        yield word.text in ("without", "excluding") and (item := phrase.next(word).topic) and item.key


def _speaks_of_bids(phrase: Phrase) -> bool:
    return bool(phrase.of("subject", "winner", "noun", "nearest", *DEGREES))


def _has_no_place(topic: Topic) -> bool:
    return bool(topic.unit or topic.key or topic.measure in ("time", "date"))


def _is_someone_else(phrase: Phrase, noun: Word) -> bool:
    """A bidder's subs are not the bidder, and neither the biggest firm nor the most plumbers is the biggest bid."""
    before = phrase.previous(noun)
    if before.text in _COUNTING or any(it.text in _OF_A_FIRM for it in phrase.before(noun)[:2]):
        return True
    is_among_others = phrase.of("who", "winner", "others", "except", "withdraws", "why", *DEGREES)
    describes_it = before.kind == "topic" and phrase.says("is", "are") and before.topic and before.topic.is_test
    return (
        before.kind == "subject"
        or before.text == "winner"
        or bool(phrase.of("subject") and not (is_among_others or describes_it))
    )


def _is_the_bidders_act(phrase: Phrase, verb: Word) -> bool:
    """In "did Alder sign?" and "what does Alder recommend?" it is not the buyer who chooses."""
    actor = phrase.previous(verb, "not")
    is_active = actor.kind == "subject" and phrase.previous(actor, "not").text in DOING
    return is_active and verb.text not in _OUTCOMES and not verb.text.endswith(("ed", "en"))
