"""Queries in which every word has a place, and whose answer would still not be what was asked."""

from collections.abc import Iterator, Sequence

from sift_workers.answering.facts import Topic, Unclear
from sift_workers.answering.phrase import DOING, HAVING, Token
from sift_workers.answering.query import Bound, Holds, Pick, Query, Winner

_ASKING_IF_STATED = ("there", "do", "doe", "did", *HAVING)


def refuse_what_is_beside_the_point(query: Query, tokens: Sequence[Token], flags: Topic | None) -> None:
    said = {it.text for it in tokens}
    is_named = any(it.kind == "subject" for it in tokens)
    is_loose = any(it.is_light for it in tokens)
    if any([*_not_what_is_sought(query, said, is_loose), *_not_joined(query, said, is_named, flags)]):
        raise Unclear


def _not_what_is_sought(query: Query, said: set[str], is_loose: bool) -> Iterator[object]:
    is_closed, is_plain = query.mood == "yes_no", not (query.tests or query.operation)
    is_one_value = query.subjects or any(it.of_case and it.measure == "money" for it in query.shown)
    if is_closed and is_plain and is_one_value and query.shown:
        # A value says whether one is stated. It does not say whether it is firm, or can be cut.
        yield any(it.is_price for it in query.shown) and not {"we", "have"} <= said
        is_told_whole = all(it.is_work or (it.of_case and not it.measure) for it in query.shown)
        yield said.isdisjoint(_ASKING_IF_STATED) and not is_told_whole
    # "Who is lowest on that basis?" asks for a bid, and not for the basis.
    yield query.mood == "who" and query.subjects and any(it.of_case and not it.measure for it in query.shown)
    # A list does not say where its figures come from.
    yield {"where", "from"} <= said and not (query.subjects or query.operation)
    # What it asks about has been taken for a filter.
    yield is_closed and query.filters and not (query.subjects or query.tests)
    if is_plain and not (query.subjects or query.shown):
        # "Which bidders came out?" and "what do the bids say?" ask for no list of them all.
        yield is_loose or (query.mood == "what" and not said.isdisjoint(DOING))
    if query.mood == "who" and query.shown and not (query.subjects or query.operation or query.filters):
        # A list of prices does not say which are lump sums.
        yield all(it.is_price for it in query.shown) and "what" not in said


def _not_joined(query: Query, said: set[str], is_named: bool, flags: Topic | None) -> Iterator[object]:
    """Two things with no "and" between them are one thing that was not understood."""
    # An "or" that has joined nothing.
    yield query.apart and is_named and query.mood != "who" and any(isinstance(it, Pick) for it in query.subjects)
    if not said.isdisjoint(("and", "or", "but")):
        return
    # "$5,000 over the budget" is not both $5,000 and over the budget.
    bounded = [it.topic for it in (*query.tests, *query.filters) if isinstance(it, Bound)]
    yield len(set(bounded)) < len(bounded)
    # A worry about its insurance is not both a worry and its insurance.
    yield query.tests[1:] and any(it.topic is flags for it in query.tests)
    # To be out over its papers is not to be out and to have them.
    yield query.tests[1:] and any(isinstance(it, Holds) and it.topic.noun == "eligibility" for it in query.tests)
    if not query.operation:
        # "The cheapest that we would pick" is one bid, and "would Alder win with a licence?" is about one.
        yield query.subjects[1:] and query.mood in ("who", None) and not (is_named or query.tests)
        yield is_named and Winner() in query.subjects and (query.tests or query.shown)
