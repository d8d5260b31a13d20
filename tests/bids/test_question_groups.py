"""A person is asked once for one cause, and is told truly what rides on the answer."""

from decimal import Decimal

import pytest

from sift_api.mcp import briefs
from sift_core.analysis.report import analyse
from sift_core.common.errors import Conflict, Invalid
from sift_core.decision.readiness import assess
from sift_core.engine.commands.catalogue import parse_command
from sift_core.projects.events import PackageReported
from sift_core.projects.reports import report_of
from sift_core.views.firmness import confidence_shown, firmness
from tests.award.making import made, text_of
from tests.bids.desk import Desk
from tests.bids.test_scope_doubts import BUDGET, doubt, package
from tests.projects.boards import BidDay

NO_TERMS = {"deposit": 0, "schedule": 0, "warranty": 0, "scope": 0}


def groups(desk):
    advice = desk.view.recommendation
    assert sorted(at for it in advice.groups for at in it.positions) == list(range(len(advice.questions)))
    return {it.id: it for it in advice.groups}


def answer(desk, group, how, **rest):
    desk.run(parse_command("answer_questions", {"questions": group.keys, "answer": how, **rest}))


def test_one_amount_plugs_an_item_for_every_bid_that_leaves_it_out():
    desk = package({"Alder": (100, ["tile"]), "Birch": (110, ["tile"]), "Cedar": (900, [])}, budget={"roof": 50})
    (group,) = groups(desk).values()
    assert (group.id, group.answers) == ("gap:tile", ("value",))
    assert group.text == 'What should be carried for "Floor tile"? Alder and Birch do not cover it.'
    with pytest.raises(Invalid, match="cannot go ahead without"):
        answer(desk, group, "accept", reason="It is small.")
    answer(desk, group, "value", value="40")
    assert [desk.value(it, "levelled_total") for it in ("Alder", "Birch")] == ["140.00", "150.00"]
    with pytest.raises(Conflict, match="changed since you saw them"):
        answer(desk, group, "value", value="45")


def test_tax_is_asked_once_of_all_that_are_silent_on_it():
    desk = package({"Alder": (1000, []), "Birch": (1010, []), "Cedar": (1020, [])})
    desk.set("charge:tax", "included", "Cedar")
    desk.set("charge:tax", "extra", "Birch")
    desk.set("charge:tax", "extra", "Alder")
    (group,) = groups(desk).values()
    assert group.text == "Is there tax to add? The prices from Alder and Birch leave that open."
    answer(desk, group, "value", value="10%")
    assert (desk.value("Alder", "levelled_total"), desk.view.recommendation.option) == ("1100.00", "Cedar")


def test_doubts_gather_by_item_and_then_by_bid():
    desk = package({"Alder": (10_000, []), "Birch": (8100, ["tile"])})
    doubt(desk, ("Alder", "tile"), ("Birch", "tile"), ("Alder", "roof"), ("Alder", "permits"))
    found = groups(desk)
    assert {key: len(it.keys) for key, it in found.items()} == {"reading:alder": 2, "item:tile": 2}
    assert found["reading:alder"].text == 'Has Sift read Alder correctly? It is not sure about "Roofing" and "Permits".'
    assert [it.otherwise.value for it in desk.view.recommendation.questions if it.option == "Birch"] == ["included"]
    for group in found.values():
        answer(desk, group, "confirm")
    assert desk.view.recommendation.option == "Alder"


def test_a_doubt_says_whether_it_matters_alone_or_only_with_others():
    desk = package({"Alder": (10_000, []), "Birch": (12_500, [])})
    doubt(desk, ("Alder", "tile"), ("Alder", "permits"))
    (together,) = desk.view.recommendation.questions
    assert together.urgency == 0 and together.break_even.endswith(
        "could rise by $2,000.00. By itself this would not unseat Alder, but together with other open values it could."
    )
    doubt(desk, ("Alder", "roof"))
    alone = desk.view.recommendation.questions[0]
    assert alone.urgency == 1
    assert alone.break_even.endswith("could rise by $9,000.00. This alone could put Birch in first place.")


def test_missing_terms_are_one_question_and_one_acceptance():
    desk = Desk(weights={"cost": 20, "scope": 0})
    desk.bid("Alder", 100)
    desk.bid("Birch Co.", 110)
    (group,) = groups(desk).values()
    questions = desk.view.recommendation.questions
    assert len(questions) == 8 and group.text.startswith("What are the ")
    assert group.text.endswith(" and warranty for each of Alder and Birch Co.?")
    assert all("Alder" in it.break_even and "whatever" not in it.break_even for it in questions)
    answer(desk, group, "accept", reason="Nobody quotes terms.")
    shown = desk.view
    assert shown.recommendation.option == "Alder"
    assert len([it for it in shown.recommendation.caveats if "Nobody quotes terms." in it]) == 1
    assert confidence_shown(shown) is None and "cannot change" not in firmness(shown)


def test_confidence_is_not_shown_beside_an_unknown():
    desk = Desk(weights={**NO_TERMS, "warranty": 5})
    desk.bid("Alder", 100, terms={"warranty_months": Decimal(24)})
    desk.bid("Birch", 200)
    assert (desk.view.recommendation.confidence, confidence_shown(desk.view)) == (1, None)
    assert firmness(desk.view).endswith(
        "Still to be confirmed: the warranty for Birch. That doubt alone cannot change the winner, "
        "though changing an estimate or another figure might."
    )
    desk.set("warranty_months", 12, "Birch")
    assert firmness(desk.view).endswith("Every value in the ranking is known, and confidence is 100%.")


def test_where_only_price_counts_the_gap_is_in_money():
    desk = Desk("lowest")
    desk.bid("Alder", 100_000)
    desk.bid("Birch Co.", 103_000)
    assert firmness(desk.view) == "It is $3,000.00 below the next bid, Birch Co."
    assert (desk.view.recommendation.why_not_cheapest, confidence_shown(desk.view)) == ([], None)


def test_a_winner_that_is_not_the_cheapest_says_by_how_much_and_why():
    desk = Desk(weights={**NO_TERMS, "cost": 10, "warranty": 50})
    desk.bid("Alder", 100, terms={"warranty_months": Decimal(1)})
    desk.bid("Birch", 130, terms={"warranty_months": Decimal(24)})
    assert desk.view.recommendation.why_not_cheapest == [
        "Birch costs $30.00 more than Alder, the cheapest that is eligible. "
        "It is better on warranty (24 months against 1 month)."
    ]
    levelled = package({"Alder": (9000, ["tile"]), "Birch": (10_000, [])})
    assert levelled.view.recommendation.why_not_cheapest == [
        "Alder quoted the least, $9,000.00 ($1,000.00 below Birch), but comes to $11,000.00 once levelled."
    ]


def two_gaps():
    return package({"Alder": (100, ["tile"]), "Birch": (110, ["tile"]), "Cedar": (900, [])}, budget={"roof": 50})


ONCE = 'What should be carried for "Floor tile"? Alder and Birch do not cover it.'


def test_the_memo_and_an_assistant_are_asked_once_for_one_cause():
    desk = two_gaps()
    assert ONCE in text_of(made(desk, "memo"))
    told = briefs.standing(desk.view)["recommendation"]
    assert (told["open_questions"], told["first_question"]) == (1, ONCE)


def test_a_board_asks_once_for_one_cause_and_adds_up_the_stakes_of_one_bid():
    doubted = package({"Alder": (10_000, []), "Birch": (10_050, [])})
    doubt(doubted, ("Alder", "roof"), ("Alder", "tile"))
    day = BidDay()
    for name, desk in {"Floors": two_gaps(), "Roofs": doubted}.items():
        day.package(name)
        day.record(PackageReported(case=name, report=report_of(desk.case, assess(desk.case), "USD")))
    asked = {it.packages[0]: it for it in day.board.questions}
    assert (len(day.board.questions), asked["Floors"].text) == (2, ONCE)
    assert asked["Roofs"].at_stake == BUDGET["roof"] + BUDGET["tile"]


def test_a_lead_that_rests_on_an_unknown_is_not_called_a_win():
    desk = Desk(weights={**NO_TERMS, "warranty": 50})
    desk.bid("Alder", 100)
    desk.bid("Birch", 101, terms={"warranty_months": Decimal(24)})
    desk.bid("Cedar", 200, terms={"warranty_months": Decimal(6)})
    summary = analyse(desk.case, desk.context.blobs).summary
    assert summary.startswith("Alder leads, on the figures as they stand. That lead is not safe: it holds in ")
