from dataclasses import replace
from decimal import Decimal

import pytest

from sift_core.common.errors import Conflict, Forbidden
from sift_core.decision.mistakes import as_stated
from sift_core.engine.commands.mistakes import RuleOnMistake
from sift_core.engine.commands.options import RejectOption
from sift_core.views.levelling import LevellingSheet
from tests.bids.desk import BUYER, Desk, line, stated

SAID = "Letter of 17 March: the unit price is right"


def asphalt(price, amount):
    return [line("Asphalt", amount, 10, price, unit="TON")]


def letting(basis="lowest", rival=950, terms=None, **alder):
    desk = Desk(basis, **terms or {})
    desk.bid("Alder", **alder or {"total": 1000, "lines": asphalt(10, 1000)})
    desk.bid("Birch", rival)
    return desk


def asked(desk):
    return [it.option for it in desk.view.recommendation.questions if it.code == "mistake"]


@pytest.mark.parametrize(
    ("alder", "asks"),
    [
        ({"total": 1000, "lines": asphalt(10, 1000)}, True),
        ({"total": 900, "lines": asphalt(100, 900)}, True),
        ({"total": 1000, "lines": asphalt(90, 900)}, True),
        ({"total": 900, "lines": asphalt(100, 1000)}, True),
        ({"total": 1000, "words": stated(Decimal(900))}, True),
        ({"total": 900, "words": stated(Decimal(1000))}, True),
        ({"total": 950, "lines": asphalt(90, 950)}, True),
        ({"total": 900, "lines": asphalt(95, 900)}, True),
        ({"total": 900, "lines": asphalt(80, 900)}, False),
        ({"total": 1000, "lines": asphalt(110, 1000)}, False),
    ],
)
def test_a_correction_is_asked_about_only_if_it_changes_who_wins(alder, asks):
    desk = letting(**alder)
    assert asked(desk) == ["Alder"] * asks
    assert (desk.view.recommendation.state == "withheld") == asks


def test_a_private_buyer_is_not_asked():
    assert asked(letting("levelled_price")) == []


def test_an_alternate_counts_only_once_it_is_taken():
    desk = Desk("lowest")
    for name, total, price in (("Alder", 900, 1), ("Birch", 950, 10)):
        desk.bid(name, total, [line("Alternate 1", 100 if price > 1 else 200, 10, price, kind="alternate")])
    assert desk.view.recommendation.option == "Alder"
    desk.set("alternates", "1")
    assert "alternate 1 from $200.00 to $10.00" in desk.view.recommendation.questions[0].text
    desk.run(RuleOnMistake(option="Alder", ruling="hold", verification=SAID))
    assert (desk.view.recommendation.option, desk.value("Alder", "evaluated_total")) == ("Birch", "1100.00")


def test_a_correction_can_decide_the_winner_through_the_funds_or_a_preference():
    desk = Desk("lowest", alternates_in_order=["1"], funds=1000)
    desk.bid("Alder", 850, [*asphalt(80, 850), line("Alternate 1", 400, kind="alternate")])
    desk.bid("Birch", 900, [line("Alternate 1", 200, kind="alternate")])
    assert asked(desk) == []
    desk.bid("Cedar", 950, [*asphalt(89, 950), line("Alternate 1", 100, kind="alternate")])
    assert asked(desk) == ["Cedar"]
    desk = letting(terms={"preference_percent:local": 5}, total=1100, lines=asphalt(98, 1100))
    assert asked(desk) == []
    desk.set("qualifies:local", "yes", "Alder")
    assert asked(desk) == ["Alder"]


def test_two_corrections_that_decide_only_together_are_both_asked_about():
    desk = Desk("lowest")
    desk.bid("Alder", 940, asphalt(90, 940))
    desk.bid("Birch", 920, asphalt(96, 920))
    desk.bid("Cedar", 2000, asphalt(201, 2000))
    assert asked(desk) == ["Alder", "Birch"]


def test_a_correction_that_outgrows_the_bond_decides_the_winner():
    desk = Desk("lowest", min_bond_percent=5)
    desk.bid("Alder", 800, asphalt(90, 800))
    desk.set("bond_amount", 40, "Alder")
    desk.bid("Birch", 950, terms={"bond_percent": Decimal(5)})
    assert asked(desk) == ["Alder"]


@pytest.mark.parametrize(
    ("ruling", "winner", "total"),
    [("allow", "Alder", "100.00"), ("hold", "Birch", "1000.00"), ("withdraw", "Birch", None)],
)
def test_each_ruling_releases_the_award_and_is_shown_with_the_verification(ruling, winner, total):
    desk = letting(terms={"jurisdiction": "us_federal"})
    for name in ("Alder", "Birch"):
        desk.set("bond_percent", 20, name)
    assert "as stated, Birch would win" in desk.view.recommendation.questions[0].text
    assert desk.view.recommendation.questions[0].text.endswith("rule under FAR 14.407-2, 14.407-3.")
    desk.run(RuleOnMistake(option="Alder", ruling=ruling, verification=SAID))
    assert desk.view.recommendation.option == winner
    shown = [*desk.view.recommendation.caveats, *(it.mark.note for it in desk.view.withdrawn)]
    assert any(SAID in it and "The buyer" in it and "14.407" in it for it in shown)
    assert total is None or desk.value("Alder", "corrected_total") == total


def test_a_bid_held_as_stated_is_shown_with_the_figures_that_it_stated():
    desk = letting()
    desk.run(RuleOnMistake(option="Alder", ruling="hold", verification=SAID))
    assert [it.message.rpartition("; ")[2] for it in desk.flags("Alder", "arithmetic")] == ["the extension governs."]
    (row,) = LevellingSheet(desk.case).line_rows({"alder": asphalt(10, 1000)})
    assert row.prices["alder"].amount == 1000


def test_a_ruling_lapses_when_the_figures_change():
    desk = letting()
    desk.run(RuleOnMistake(option="Alder", ruling="allow", verification=SAID))
    desk.bid("Alder", 1000, asphalt(20, 1000))
    assert asked(desk) == ["Alder"]


def test_a_rejected_bid_needs_no_ruling():
    desk = letting()
    desk.run(RejectOption(option="Alder", reason="It is conditional."))
    assert desk.view.recommendation.option == "Birch"


def test_only_a_person_rules_and_only_on_a_correction():
    desk = letting()
    with pytest.raises(Conflict, match="nothing to rule on"):
        desk.run(RuleOnMistake(option="Birch", ruling="hold", verification=SAID))
    desk.context = replace(desk.context, actor=BUYER.model_copy(update={"kind": "agent"}))
    with pytest.raises(Forbidden):
        desk.run(RuleOnMistake(option="Alder", ruling="allow", verification=SAID))


@pytest.mark.parametrize(
    ("figures", "words", "price", "terms", "tried"),
    [
        (900, 1000, 90, {}, "as stated"),
        (900, 1000, 90, {"words_govern": False}, "as stated"),
        (880, 1000, 90, {}, "at $1,000.00"),
        (1000, 900, 100, {}, "as stated"),
        (900, 900, 100, {"sum_governs": False}, "as stated"),
        (900, 940, 90, {}, None),
        (880, 940, 90, {}, None),
    ],
)
def test_each_of_a_bids_totals_is_tried_and_one_is_said_to_govern(figures, words, price, terms, tried):
    desk = letting(terms=terms, total=figures, words=stated(Decimal(words)), lines=asphalt(price, price * 10))
    assert asked(desk) == ["Alder"] * bool(tried)
    assert not tried or f"decides the winner: {tried}, " in desk.view.recommendation.questions[0].text
    assert " ".join(it.message for it in desk.flags("Alder", "arithmetic")).count("govern") == 1


def test_two_totals_in_words_that_decide_only_together_are_both_asked_about():
    desk = Desk("lowest")
    desk.bid("Alder", 890, asphalt(90, 900), words=stated(Decimal(940)))
    desk.bid("Birch", 970, asphalt(96, 960), words=stated(Decimal(920)))
    assert asked(desk) == ["Alder", "Birch"]


@pytest.mark.parametrize(("ruling", "winner", "total"), [("allow", "Alder", "900.00"), ("hold", "Birch", "1000.00")])
def test_a_bid_whose_words_alone_are_out_of_step_is_corrected_or_held_to_them(ruling, winner, total):
    desk = letting(total=900, words=stated(Decimal(1000)), lines=asphalt(90, 900))
    assert [it.message for it in desk.flags("Alder", "arithmetic")] == [
        "The total is $1,000.00 in words and $900.00 in figures, and the lines add up to $900.00; the sum governs."
    ]
    desk.run(RuleOnMistake(option="Alder", ruling=ruling, verification=SAID))
    assert (desk.view.recommendation.option, desk.value("Alder", "corrected_total")) == (winner, total)


def test_holding_a_bid_that_its_bidder_confirmed_refuses_nothing():
    desk = letting()
    desk.run(RuleOnMistake(option="Alder", ruling="hold", verification="The extension is right"))
    said = " ".join(desk.view.recommendation.caveats)
    assert "The buyer held Alder to its bid as stated. Correcting it would have taken the base bid from" in said
    assert "refused" not in f"{said} {desk.value('Alder', 'correction_ruling')}".casefold()


def test_trying_one_bid_as_stated_leaves_the_others_as_they_are():
    case = letting().case
    tried = as_stated(case, [case.subjects["alder"]])
    assert tried.subjects["alder"].cell("evaluated_total").value.amount == 1000
    assert tried.subjects["birch"] is case.subjects["birch"]
