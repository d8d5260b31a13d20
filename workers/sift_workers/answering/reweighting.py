"""Questions that try another weight for one criterion. The options are ranked again, and nothing is stored."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from sift_core.common.words import in_passing
from sift_core.decision.ranking import rank
from sift_core.engine.commands.criteria import reweighted
from sift_core.pack.criteria import Criterion
from sift_workers.answering.english import words_listed
from sift_workers.answering.phrase import LIMITS, Token
from sift_workers.answering.prose import figure, listed, sentence
from sift_workers.answering.topics import Topics

_WHOLE = Decimal(100)
_PLACES_TOLD = 3


def with_another_weight(tokens: Sequence[Token], topics: Topics) -> str | None:
    """None unless it names one criterion and one share, and speaks of weight."""
    view = topics.view
    is_of_weight = any(
        it.text in words_listed("weighing") or (it.topic and it.topic.noun == "weights") for it in tokens
    )
    named = [it for it in view.criteria if any(_names(token, it, topics) for token in tokens)]
    share = _share(tokens)
    if not is_of_weight or len(named) != 1 or share is None or view.sealed or view.reading == "unconfirmed":
        return None
    criterion, others = named[0], sum(it.weight for it in view.criteria if it is not named[0])
    if not others:
        return None
    weights = {it.id: it.weight * (_WHOLE - share) / others for it in view.criteria} | {criterion.id: share}
    ranking = rank(replace(topics.case, criteria=reweighted(topics.case.criteria, weights)))
    placings = [it for it in ranking.placings if it.rank and it.score is not None and it.eligible is not False]
    if not placings:
        return None
    now = criterion.weight / (criterion.weight + others)
    leaders, were = [it.option.name for it in ranking.leaders], [it.name for it in view.options if it.rank == 1]
    verb = "tie" if leaders[1:] else "still be first" if leaders == were else "be first"
    top = listed(f"{it.option.name} ({(it.score or 0) * 100:.1f} points)" for it in placings[:_PLACES_TOLD])
    return sentence(
        f"With {in_passing(criterion.label)} at {figure(share, '%', False)} of the weight, and the rest in proportion, "
        f"{listed(leaders)} would {verb}",
        f"The top would be {top}",
        f"Its weight is {now:.0%}, and nothing has been changed",
        "Nothing is recommended yet, as questions are open" if view.recommendation.state == "withheld" else None,
    )


def _names(token: Token, criterion: Criterion, topics: Topics) -> bool:
    if token.topic is None:
        return False
    parts = [it for part in criterion.parts if (it := topics.by_attribute.get(part.attribute))]
    is_its_part = any(it.noun == token.topic.noun or (it.is_price and token.topic.is_price) for it in parts)
    return is_its_part or token.text == criterion.label.casefold()


def _share(tokens: Sequence[Token]) -> Decimal | None:
    """Not a change "by" so much, and not a limit."""
    places = [at for at, it in enumerate(tokens) if it.kind == "number"]
    if len(places) != 1 or any(it.kind in (*LIMITS, "than", "why") for it in tokens):
        return None
    before, token, after = [Token("start"), *tokens, Token("end")][places[0] : places[0] + 3]
    is_a_share = "%" in (token.unit, after.unit) or (token.number == 0 and not token.unit)
    return token.number if is_a_share and before.text != "by" and (token.number or 0) <= _WHOLE else None
