"""Questions about a case are answered from what it holds, or declined."""

import html
import random
import re
from functools import cache
from pathlib import Path

import pytest
import yaml
from fastapi.testclient import TestClient

from sift_api.bootstrap import Sift
from sift_api.mcp.catalogue import call
from sift_api.server import create_app
from sift_api.services import asking
from sift_api.services.asking import ask_case, asked_before, example_questions, topics_of
from sift_api.services.session import Session
from sift_infra.settings import Settings
from sift_packs.loader import examples
from sift_workers.answering.answer import CaseAnswers
from sift_workers.answering.tokens import Vocabulary
from sift_workers.documents.passages import passages_of
from sift_workers.evidence import retrieval
from sift_workers.evidence.deciders import choose_decider
from tests.evidence.tiny_models import write_model
from tests.models.scripts import BIRCH, evaluate, run, two_bids
from tests.support.driving import bearer, hand_in, member

QUESTIONS = yaml.safe_load((Path(__file__).parent / "twelve_bids.yaml").read_text("utf-8"))
TABULATION = """Item,Description,Quantity,Unit,Valley Paving Inc,,Valley Roads LLC,,GMH Asphalt Corp,
,,,,Unit Price,Extension,Unit Price,Extension,Unit Price,Extension
1,Mobilization,1,LS,5000.00,5000.00,4000.00,4000.00,9000.00,9000.00
2,Asphalt wearing course,100,TON,90.00,9000.00,110.00,11000.00,80.00,8000.00
3,Traffic control,1,LS,1000.00,1000.00,1500.00,1500.00,700.00,700.00
,Total,,,,15000.00,,16500.00,,17700.00
"""
WITH_AN_ALTERNATE = """Item,Description,Quantity,Unit,Engineer's Estimate,,Valley Paving Inc,,GMH Asphalt Corp,
,,,,Unit Price,Extension,Unit Price,Extension,Unit Price,Extension
1,Mobilization,1,LS,6000.00,6000.00,6000.00,6000.00,9000.00,9000.00
2,Asphalt wearing course,100,TON,100.00,10000.00,90.00,9000.00,80.00,8000.00
,Total base bid,,,,16000.00,,15000.00,,17000.00
A1,Alternate 1 - Sidewalk,1,LS,3500.00,3500.00,4000.00,4000.00,3000.00,3000.00
"""


@pytest.fixture(scope="module")
def twelve(tmp_path_factory):
    with Sift(Settings(home=tmp_path_factory.mktemp("asking"))) as sift:
        session = Session(sift.start(), sift.store.members.local_owner(), "cli")
        yield session, hand_in(session, examples()["twelve-bids"]).cases[0].id


@pytest.fixture
def built_once(twelve, monkeypatch):
    """The case's topics. For speed, they and its documents' passages are not built again for each question."""
    topics, passages = topics_of(*twelve), {}

    def passages_once(source, document):
        if source not in passages:
            passages[source] = passages_of(source, document)
        return passages[source]

    monkeypatch.setattr(asking, "topics_of", lambda *_: topics)
    monkeypatch.setattr(asking, "Vocabulary", cache(Vocabulary))
    monkeypatch.setattr(retrieval, "passages_of", passages_once)
    return topics


def ask(session, case_id, question, option=None):
    return ask_case(session, case_id, question, option).answers[0]


def holds(text, expected):
    if expected.startswith("!"):
        return not holds(text, expected[1:])
    return text.startswith(expected[1:]) if expected.startswith("^") else expected in text


def test_each_question_gets_its_answer(twelve, built_once):
    expected = QUESTIONS["answered"] | QUESTIONS["with_remarks"] | QUESTIONS["by_a_brief"]
    answers = {it: ask(*twelve, it) for it in expected}
    wrong = {
        question: found.answer
        for question, found in answers.items()
        if found.verdict == "abstain" or not all(holds(found.answer, it) for it in expected[question])
    }
    assert wrong == {}


def test_what_is_not_known_or_not_understood_is_declined(twelve, built_once):
    answers = (ask(*twelve, question) for question in QUESTIONS["declined"])
    assert {it.query: it.answer for it in answers if it.verdict != "abstain"} == {}


def test_the_cost_of_an_extra_is_never_the_whole_price(twelve):
    for question in ("Can Northgate provide a performance bond, and at what cost?", "Northgate freight and cost"):
        assert "$" not in (ask(*twelve, question).answer or ""), question


def test_a_passage_that_is_only_near_in_meaning_is_no_answer(twelve):
    found = ask(*twelve, "What brand of toilets is Two Rivers supplying?")
    assert (found.verdict, found.answer, found.quotes) == ("abstain", None, ())
    assert found.nearest and {it.stance for it in found.nearest} == {"related"}


def test_no_word_is_passed_over_and_no_order_of_words_is_a_fault(twelve):
    topics, chance = topics_of(*twelve), random.Random(17)
    vocabulary, answers = Vocabulary(topics, "none"), CaseAnswers(topics)
    every_word = [word for question in QUESTIONS["answered"] for word in question.split()]
    for question in QUESTIONS["answered"]:
        words = question.split()
        words.insert(chance.randrange(len(words)), chance.choice(["union", "yesterday", "Zenith", "refundable"]))
        assert answers.answer(question, vocabulary.tokens(" ".join(words))) is None, words
        for _ in range(2):
            jumble = " ".join(chance.sample(every_word, chance.randint(1, 6)))
            found = answers.answer(jumble, vocabulary.tokens(jumble))
            assert found is None or found.answer.strip(), jumble


def test_every_surface_gives_the_same_answer_with_its_source(twelve):
    session, case = twelve
    client = TestClient(create_app(session.sift), "http://127.0.0.1", headers=bearer(session))
    direct = ask(session, case, "What is the deposit?", "Summit")
    assert "30%" in direct.answer and "$87,900" in direct.answer
    assert [it.name for it in direct.quotes] == ["summit.xlsx"] * 2  # its deposit, and its total
    body = {"query": "What is the deposit?", "option": "Summit"}
    assert client.post(f"/api/v1/cases/{case}/ask", json=body).json()["answers"][0]["answer"] == direct.answer
    assert call(session, "sift_ask_documents", {"case": case, **body})["answer"] == direct.answer
    page, suggested = client.get(f"/cases/{case}/ask").text, example_questions(session, case)
    assert page.index(direct.answer) < page.index("Summit Mechanical Co.: Deposit")
    link = re.search(r'data-panel="([^"]*/value[^"]*)"', page)[1]
    assert "30%" in client.get(html.unescape(link)).text
    assert "Why is Northgate Plumbing recommended?" in suggested and all(it in page for it in suggested)


def test_a_false_statement_is_not_supported(twelve):
    for statement in ("Cedar includes permits", "Northgate's deposit is 10%", "Northgate deposit 10%"):
        assert ask(*twelve, statement).verdict != "supported", statement


def test_a_statement_that_the_case_settles_gets_the_cases_caveat(twelve):
    found = ask(*twelve, "Fieldstone is licensed.")
    assert (found.verdict, found.decider) == ("contradicted", "case") and "B-2" in found.answer


def test_a_declined_question_is_shown_the_nearest_facts_and_no_source(twelve):
    found = ask(*twelve, "Is Northgate's deposit refundable?")
    assert (found.verdict, found.quotes) == ("abstain", ())
    assert found.answer.startswith("Sift cannot answer that.") and "25%" in found.answer


def test_a_sentence_that_wraps_is_cited_alone(twelve):
    (quote,) = ask(*twelve, "What is Cedar's lead time?").quotes
    assert " ".join(quote.text.split()) == "We can start 1 week after award."


def test_the_budget_is_held_against_the_price_without_alternates(owner):
    opened = evaluate(owner, {"tab.csv": WITH_AN_ALTERNATE})
    case = run(owner, opened, "set_value", attribute="alternates", value="1", reason="The board took it.").id
    assert "$19,000" in ask(owner, case, "How much is Valley Paving?").answer
    found = ask(owner, case, "Is Valley Paving under budget?")
    assert found.answer.startswith("Yes.") and "$1,000.00 less" in found.answer and "alternates" in found.answer


def test_a_value_in_doubt_is_told_as_such(owner):
    case = evaluate(owner, two_bids())
    agent = member(owner, "Helper", kind="agent")
    run(agent, case, "set_value", option=BIRCH, attribute="warranty_months", value="60", reason="By telephone.")
    assert "only proposed" in ask(owner, case.id, "Who has the longest warranty?").answer
    run(owner, case, "set_value", option=BIRCH, attribute="deposit_percent", value="5", reason="By telephone.")
    lowest = ask(owner, case.id, "Who wants the lowest deposit?").answer
    assert "disputed" in lowest and "5%" in lowest and "30%" in lowest


def test_sealed_prices_stay_sealed(owner):
    case = evaluate(owner, two_bids(), basis="best_value")
    scorer = member(owner, "Scorer", role="evaluator")
    assert "$48,000" in ask(owner, case.id, "Who is the cheapest?").answer
    topics = topics_of(scorer, case.id)
    vocabulary = Vocabulary(topics, "none")
    for question in ("Who is cheapest?", "Alder price", "Who is first?", "Who wins?", "Birch deposit", "The budget?"):
        found = CaseAnswers(topics).answer(question, vocabulary.tokens(question))
        assert found is None or (found.verdict == "abstain" and "$" not in found.answer), question
    assert "24 months" in ask(scorer, case.id, "What is Alder's warranty?").answer
    assert ask(scorer, case.id, "Does Alder give a warranty of 24 months?").answer.startswith("Yes")
    assert [it.answer.sealed for it in asked_before(scorer, case.id)] == [True, True]


def test_a_tabulation_is_asked_by_its_lines(owner):
    case = evaluate(owner, {"tab.csv": TABULATION}).id
    assert ask(owner, case, "who has the lowest unit price for asphalt wearing course").answer.startswith("GMH")
    assert "$4,000" in ask(owner, case, "What did Valley Roads bid for mobilization?").answer
    assert "$700" in ask(owner, case, "how much is gmh on item 3").answer
    unsure = ask(owner, case, "How much is Valley's bid?")
    assert unsure.verdict == "abstain" and "Say which" in unsure.answer


def test_any_pack_is_asked_by_its_labels(owner):
    table = "Name,Price,Battery (hours),Touchscreen\nHeron,$1200,14,no\nWren,$900,8,yes\nKite,$1500,18,yes\n"
    case = evaluate(owner, {"laptops.csv": table}, pack="compare").id
    assert ask(owner, case, "Which has the longest battery?").answer.startswith("Kite")
    assert "Wren has the lowest" in ask(owner, case, "Which is the cheapest with a touchscreen?").answer
    assert ask(owner, case, "Does the Heron have a touchscreen?").verdict == "contradicted"


def test_by_default_only_a_statement_about_one_bidder_is_put_to_the_models(twelve, tmp_path, monkeypatch):
    folder = write_model(tmp_path / "model", "bert")
    settings = twelve[0].settings.model_copy(
        update={"decider": "auto", "decider_model": folder, "decider_ranker": folder}
    )
    monkeypatch.setattr(asking, "choose_decider", lambda _, **options: choose_decider(settings, **options))
    queries = ("Cedar is a union shop.", "Has Cedar been out here?", "All bids include permits.")
    assert [ask(*twelve, it).decider == "local" for it in queries] == [True, False, False]
