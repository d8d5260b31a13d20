"""A loosely put question gets a stock brief, and only where the classifier is sure."""

import numpy as np
import pytest

from benchmarks.briefs.fitting import examples
from sift_api.services.asking import topics_of
from sift_core.common.errors import Conflict
from sift_workers.answering.briefs import choosing
from sift_workers.answering.briefs.asking import LooseReading, briefs
from sift_workers.answering.briefs.subjects import without_names
from sift_workers.answering.tokens import Vocabulary
from sift_workers.models.sentences import sentence_model
from tests.answering.test_questions import TABULATION, WITH_AN_ALTERNATE, ask
from tests.models.scripts import evaluate, two_bids
from tests.support.driving import member

LOOSELY_PUT = "How big a check do I have to write to Alder on the first day?"


@pytest.mark.parametrize(
    ("chances", "expected"),
    [
        ({"deposit": 0.9, "price": 0.05, "none": 0.05}, ["deposit"]),
        ({"deposit": 0.5, "price": 0.4, "none": 0.1}, ["deposit", "price"]),
        ({"deposit": 0.6, "price": 0.1, "none": 0.1}, []),
        ({"deposit": 0.75, "none": 0.25}, []),
        ({"none": 0.9, "deposit": 0.1}, []),
    ],
)
def test_a_brief_is_chosen_only_if_it_is_sure(chances, expected):
    assert choosing.chosen(chances) == expected


def test_the_weights_the_corpus_and_the_briefs_have_the_same_names(owner):
    fitted = choosing.chances_for("Who is out?", owner.settings.sentence_model)
    assert set(fitted) == {it.brief for it in examples()} == {*briefs(), choosing.NONE}


def test_the_weights_are_not_used_with_another_sentence_model(owner, monkeypatch):
    model = sentence_model(owner.settings.sentence_model)
    monkeypatch.setattr(model, "vector", lambda text, own=model.vector: np.roll(own(text), 1))
    assert choosing.chances_for("Who is out?", owner.settings.sentence_model) == {}


def test_no_bidders_name_reaches_the_classifier(owner):
    topics = topics_of(owner, evaluate(owner, {"tab.csv": TABULATION}).id)
    question = "Is GMH's number better than Valley Roads LLC?"
    assert (
        without_names(question, Vocabulary(topics, "none").every_token(question))
        == "Is Acme's number better than Acme?"
    )


def test_a_brief_says_what_the_question_was_taken_for_and_cites_its_source(owner):
    found = ask(owner, evaluate(owner, two_bids()).id, LOOSELY_PUT)
    assert (found.verdict, found.kind) == ("supported", "question") and 0.8 <= found.confidence <= 1
    assert found.answer.endswith("The question was taken to be about deposits.") and "Birch" not in found.answer
    assert any("%" in it.text for it in found.quotes)


def test_the_price_of_an_alternate_is_not_the_bids(owner):
    case = evaluate(owner, {"tab.csv": WITH_AN_ALTERNATE}).id
    answer = ask(owner, case, "What is each bidder's price for the sidewalk alternate?").answer
    assert "$4,000" in answer and "$3,000" in answer and "$15,000" not in answer
    assert ask(owner, case, "Who is lowest if we take the sidewalk alternate?").verdict == "abstain"


def test_with_no_sentence_model_there_is_no_brief(owner):
    topics = topics_of(owner, evaluate(owner, two_bids()).id)
    loosely = LooseReading(LOOSELY_PUT, topics, Vocabulary(topics, "none"), "none")
    assert (loosely.stand_in, loosely.best_guess) == (None, None) and loosely.allows({"price"}, is_strained=True)


def test_no_brief_tells_what_is_sealed(owner, monkeypatch):
    case = evaluate(owner, two_bids(), basis="best_value").id
    assert "$48,000" in ask(owner, case, "Who is the cheapest?").answer
    scorer, told = member(owner, "Scorer", role="evaluator"), {}
    for name in briefs():
        chances = dict.fromkeys([*briefs(), choosing.NONE], 0.0) | {name: 1.0}
        monkeypatch.setattr("sift_workers.answering.briefs.asking.chances_for", lambda *_, own=chances: own)
        for question in ("Kindly enlighten me", "Kindly enlighten me on Alder"):
            try:
                told[name, question] = ask(scorer, case, question).answer or ""
            except Conflict as refusal:
                told[name, question] = str(refusal)
    assert "24 months" in told["warranty", "Kindly enlighten me on Alder"]
    assert {key: it for key, it in told.items() if "$" in it or "ranks" in it or "is recommended." in it} == {}


def test_briefs_are_for_bids_alone(owner):
    table = "Name,Price,Battery (hours)\nHeron,$1200,14\nWren,$900,8\n"
    case = evaluate(owner, {"laptops.csv": table}, pack="compare").id
    assert ask(owner, case, "Is there anyone here I should steer clear of?").verdict == "abstain"
