"""Tax, bond, freight, addenda, escalation and allowances, from a quote's words to the price that ranks."""

import json

import pytest

from sift_core.common.errors import Invalid
from sift_core.decision.ranking import rank
from sift_core.engine.commands.entries import ConfirmCells, EnterCells
from sift_core.engine.commands.evidence import PlugGap, SetValue
from sift_core.views.disclosure import Disclosure
from sift_core.views.levelling import LevellingSheet
from tests.bids.desk import Desk, line
from tests.bids.letters import ALDER, mail
from tests.bids.test_sheet_rows import assert_adds_up, flip, rows
from tests.support.public_data import ABSENT, PUBLIC_DATA


def desk_of(alder, birch, basis="levelled_price", prices=(50_000, 52_000), scope=("Casework",), **terms):
    """Two lump sums for the same work, each with its own closing words."""
    desk = Desk(basis, **({"scope_list": list(scope)} if scope else {}), **terms)
    for name, price, words in zip(("Alder", "Birch"), prices, (alder, birch), strict=True):
        text = f"{name} Millwork LLC\nQuotation\n\nTotal price: ${price:,}.00\n\nIncludes casework.\n\n{words}\n"
        desk.file(f"{name}.txt", text)
    assert_adds_up(desk)
    return desk


def cell(desk, key, option="alder-millwork"):
    return rows(desk)[f"standing:{key}"].cells[next(it.id for it in desk.case.options if it.id.startswith(option[:5]))]


def totals(desk):
    assert_adds_up(desk)
    return [it.adds for it in rows(desk)["total"].cells.values()]


def outcome(desk):
    """The winner's first name, or the cells that are asked for."""
    recommendation = desk.view.recommendation
    return (
        recommendation.option.split()[0] if recommendation.option else [it.attribute for it in recommendation.questions]
    )


def test_an_extra_at_a_stated_rate_or_amount_is_levelled_on_its_row():
    desk = desk_of("Plus 8% sales tax. Freight of $240 is additional.", "Sales tax and freight are included.")
    assert [(it.state, it.adds, it.is_settled) for it in (cell(desk, "tax"), cell(desk, "freight"))] == [
        ("Extra at 8%", 4000, True),
        ("Extra at $240.00", 240, True),
    ]
    assert (totals(desk), outcome(desk)) == ([54_240, 52_000], "Birch")
    flip(desk, "standing:tax")
    assert (cell(desk, "tax").state, totals(desk), outcome(desk)) == ("Extra at 8%", [50_240, 52_000], "Alder")


def test_a_rate_is_taken_on_the_price_with_its_alternates_and_not_on_plugs():
    words = "Sales tax of 10% is extra. Excludes painting.\n\nAlternate 1: casework in oak, add $10,000"
    desk = desk_of(words, "Tax included. Includes painting.", scope=["Casework", "Painting"])
    desk.run(PlugGap(option="Alder", item="painting", amount=5000))
    flip(desk, "alternate:1")
    assert (cell(desk, "tax").adds, totals(desk)[0]) == (6000, 71_000)


@pytest.mark.parametrize("words", ["Sales tax is not included.", "Taxes to be handled as we discussed."])
@pytest.mark.parametrize(("answer", "total"), [("6%", 53_000), ("$1,500", 51_500), ("1500", 51_500), ("0", 50_000)])
def test_an_extra_with_no_figure_is_a_question_that_an_amount_or_a_rate_answers(words, answer, total):
    desk = desk_of(words, "Tax included.")
    assert (outcome(desk), totals(desk), cell(desk, "tax").is_missing) == (["charge_plug:tax"], [None, 52_000], True)
    desk.set(cell(desk, "tax").entry, answer, "Alder")
    assert (totals(desk)[0], cell(desk, "tax").is_settled) == (total, True)


def test_turning_the_row_off_answers_it_too():
    desk = desk_of("Sales tax is not included.", "Tax included.")
    flip(desk, "standing:tax")
    assert outcome(desk) == "Alder"


def test_an_answer_in_another_unit_is_asked_again():
    desk = desk_of("Sales tax is not included.", "Tax included.")
    desk.set("charge_plug:tax", "6 weeks", "Alder")
    assert '"6 weeks" is no amount or rate' in desk.view.recommendation.questions[0].text


def test_a_bond_counts_only_if_a_bid_includes_one_or_the_case_requires_it():
    extra = "Add 5% for a performance bond."
    assert outcome(desk_of(extra, "No bond.")) == "Alder"
    assert totals(desk_of(extra, "P&P bond included.")) == [52_500, 52_000]
    assert outcome(desk_of(extra, "No bond.", **{"level_charge:bond": True})) == ["charge_plug:bond"]


def test_silence_on_every_side_asks_nothing():
    desk = desk_of("", "")
    assert (outcome(desk), cell(desk, "tax").state, cell(desk, "tax").is_settled) == ("Alder", "Not mentioned", True)


@pytest.mark.parametrize("basis", ["levelled_price", "lowest"])
def test_silence_beside_a_rival_is_asked_about_only_if_it_could_change_the_winner(basis):
    far, near = (desk_of("", "Tax included.", basis, prices=(50_000, it)) for it in (70_000, 52_000))
    assert (outcome(far), cell(far, "tax").state, cell(far, "tax").is_settled) == ("Alder", "Not mentioned", False)
    assert outcome(desk_of("Tax included.", "", basis)) == "Alder"  # tax could only make the dearer bid dearer
    (question,) = near.view.recommendation.questions
    assert ("does not mention tax" in question.text, question.switch) == (True, "level_charge:tax")
    near.set(question.attribute, "8%", "Alder")
    assert outcome(near) == "Birch"


def test_a_charge_that_is_a_line_of_the_total_is_not_added_again():
    desk = Desk("levelled_price")
    table = "Item,Amount\nCasework,{}\nFreight,400\nSubtotal,{}\nSales tax 10%,{}\nTotal,{}\n"
    for name, work in (("Alder", 9600), ("Birch", 10_600)):
        sums = table.format(work, work + 400, (work + 400) // 10, (work + 400) * 11 // 10)
        desk.file(f"{name}.csv", f"{name} Millwork LLC\nQuotation\n\n{sums}\nPrices are plus 10% sales tax.\n")
    assert (totals(desk), cell(desk, "tax").state, cell(desk, "freight").state) == ([11_000, 12_100], *["Included"] * 2)


def test_a_charge_on_the_scope_list_is_carried_there_alone():
    desk = desk_of("Sales tax is not included; add 8%.", "Includes sales tax.", scope=["Casework", "Sales tax"])
    desk.run(PlugGap(option="Alder", item="sales-tax", amount=4000))
    assert (cell(desk, "tax").state, totals(desk)[0]) == ("On the scope list", 54_000)


def test_a_charge_is_no_item_of_a_scope_list_that_is_drawn_from_the_bids():
    desk = desk_of("Excludes sales tax. Sales tax is 8% extra.", "Includes sales tax.", scope=None)
    assert not [row for row in rows(desk).values() if row.kind == "scope" and "tax" in row.label.lower()]
    assert cell(desk, "tax").adds == 4000


def test_a_bond_that_is_taken_as_an_alternate_is_not_added_again():
    desk = desk_of("Alternate 1: performance bond, add $900", "Bond included.\n\nAlternate 1: performance bond $0")
    assert totals(desk)[0] == 50_900
    flip(desk, "alternate:1")
    assert (cell(desk, "bond").state, totals(desk)[0]) == ("Taken as an alternate", 50_900)


@pytest.mark.parametrize(
    ("key", "words", "state"),
    [
        ("addenda", "We have seen Addendum 1 only.", "Missed addendum 2"),
        ("addenda", "", "Not known"),
        ("addenda", "We have not had all addenda.", "Not known"),
        ("addenda", "Bidders must acknowledge all addenda.", "Not known"),
        ("escalation", "Addenda 1 and 2 noted. Pricing is firm for 15 days, then subject to escalation.", None),
    ],
)
def test_a_missed_addendum_or_an_escalation_clause_warns_and_takes_a_plug(key, words, state):
    desk = desk_of(words, "Addenda 1 and 2 are acknowledged.")
    assert (cell(desk, key).state, outcome(desk)) == (state or "Firm for 15 days, then may rise", "Alder")
    assert [flag.level for flag in desk.flags("Alder", "charge")] == ["warning"]
    desk.set(cell(desk, key).entry, "3,000", "Alder")
    assert (totals(desk), outcome(desk), desk.flags("Alder", "charge")) == ([53_000, 52_000], "Birch", [])


@pytest.mark.parametrize("words", ["Got both addenda.", "All addenda received.", "Addenda: both seen."])
def test_addenda_without_numbers_are_those_that_the_case_knows(words):
    desk = desk_of(words, "Addenda 1 and 2 are acknowledged.")
    assert cell(desk, "addenda").state == cell(desk, "addenda", "birch").state == "Saw addenda 1 and 2"
    assert desk.flags("Alder", "charge") == desk.flags("Birch", "charge") == []


@pytest.mark.parametrize("words", ["Got both addenda.", "The addenda are in hand."])
def test_what_is_not_understood_of_addenda_is_no_denial(words):
    desk = desk_of(words, "Addenda 1, 2 and 3 are acknowledged.")
    assert desk.flags("Alder", "charge")[0].message.startswith("It is not known whether Alder")


def test_a_sealed_bid_that_does_not_number_its_addenda_is_not_passed_unasked():
    desk = desk_of("All addenda received.", "Saw addenda 1 and 2.", "lowest", addenda_issued=["1", "2"])
    assert outcome(desk) == ["addenda_acknowledged"]


def test_addenda_are_held_against_those_issued():
    desk = desk_of("Saw addenda 1 and 2.", "Saw addenda 1 and 2.", addenda_issued=["1", "2", "3"])
    assert cell(desk, "addenda").state == "Missed addendum 3"


def test_the_switch_on_allowances_governs_the_common_ones():
    desk = Desk("levelled_price", scope_list=["Piping", "Fixtures"], **{"common_allowance:fixtures": 500})
    desk.bid("Alder", lines=[line("Piping", 900), line("Fixtures", 200, kind="allowance")])
    assert (cell(desk, "allowances").shown, totals(desk)) == (200, [1400])
    flip(desk, "standing:allowances")
    assert totals(desk) == [1100]


def test_between_sealed_bids_nothing_is_added_until_a_person_answers():
    desk = desk_of("Plus 8% sales tax.", "Sales tax included.", "lowest")
    assert (totals(desk), outcome(desk)) == ([50_000, 52_000], ["charge_plug:tax"])
    assert [row.key for row in rows(desk).values() if row.kind == "standing"] == ["tax"]
    desk.set("charge_plug:tax", "8%", "Alder")
    assert (totals(desk), outcome(desk)) == ([54_000, 52_000], "Birch")


def test_a_sealed_bid_takes_no_plug_for_a_charge_that_nobody_left_open():
    desk = desk_of("", "", "lowest")
    desk.set("charge_plug:freight", "9000", "Alder")
    assert (totals(desk), outcome(desk)) == ([50_000, 52_000], "Alder")
    assert "takes no plug" in desk.flags("Alder", "plug_retired")[0].message


def test_the_same_extra_on_every_sealed_bid_asks_nothing_and_different_ones_do():
    assert outcome(desk_of("Plus 8% sales tax.", "Plus 8% sales tax.", "lowest")) == "Alder"
    assert outcome(desk_of("Freight of $900 is extra.", "Freight of $10 is extra.", "lowest")) == "Alder"
    assert desk_of("Freight of $3,000 is extra.", "Freight of $10 is extra.", "lowest").view.recommendation.questions


@pytest.mark.parametrize("attribute", ["charge:tax", "charge_plug:tax"])
def test_typing_over_a_standing_cell(attribute):
    desk = desk_of("Sales tax is not included.", "Tax included.")
    for text, state, total in [
        ("5k", "Extra", 55_000),
        ("inc", "Included", 50_000),
        ("NIC 2%", "Extra", 51_000),
        ("", "Extra, with no figure", None),
    ]:
        desk.run(EnterCells(entries=[{"option": "Alder", "attribute": attribute, "text": text}]))
        assert (cell(desk, "tax").state, totals(desk)[0]) == (state, total)


def test_confirming_a_silent_cell_settles_it():
    desk = desk_of("", "Tax included.")
    desk.run(ConfirmCells(cells=[{"option": "Alder", "attribute": cell(desk, "tax").evidence}]))
    assert (cell(desk, "tax").is_settled, outcome(desk)) == (True, "Alder")


@pytest.mark.parametrize(
    ("reply", "total"),
    [
        ("To confirm, our price includes sales tax.", 500_000),
        ("In reply to your question, sales tax is extra at 6%.", 530_000),
        ("Please add $21,000 to our bid for sales tax.", 521_000),
        ("Our revised base bid is $515,000 including sales tax, scope unchanged.", 515_000),
    ],
)
def test_a_reply_about_a_charge_answers_the_question_and_is_counted_once(reply, total):
    desk = Desk("levelled_price", scope_list=["Casework"])
    desk.file(
        "alder.txt", f"{ALDER}\nProposal\nDate: March 2, 2026\n\nTotal: $500,000\n\nIncludes casework. Tax extra."
    )
    assert totals(desk) == [None]
    desk.file("reply.eml", mail(reply))
    assert totals(desk) == [total]


def test_the_clarification_letter_asks_about_what_is_open():
    desk = desk_of("Sales tax is not included. Prices are subject to escalation.", "Tax included. Saw addendum 1.")
    alder, birch = (Disclosure(LevellingSheet(desk.case), rank(desk.case), it.id, []) for it in desk.case.options)
    asked = zip(("includes tax", "the addenda", "price is firm"), alder.queries(), strict=True)
    assert all(words in query for words, query in asked)
    assert birch.queries() == []


@pytest.mark.skipif(not (PUBLIC_DATA / "levelling").exists(), reason=ABSENT)
def test_the_drywall_sample_gives_its_figures_with_tax_and_bond_off():
    folder = PUBLIC_DATA / "levelling/drywall"
    expected = json.loads(folder.with_suffix(".expected.json").read_text())
    desk = Desk("levelled_price", **{"level_charge:tax": False, "level_charge:bond": False})
    for file in sorted(folder.iterdir()):
        desk.file(file.name, file.read_bytes())
    cells = ((name, key, state) for name, own in expected["scope"].items() for key, state in own.items())
    desk.run(*(SetValue(option=name, attribute=f"scope:{key}", value=state) for name, key, state in cells))
    assert {name: desk.value(name, "levelled_total") for name in expected["levelled"]} == expected["levelled"]
    assert desk.view.recommendation.option == expected["winner"]
    assert_adds_up(desk)


@pytest.mark.parametrize("words", ["Plus 8% sales tax.", "Sales tax is not included."])
def test_whoever_signs_is_told_of_a_charge_that_was_turned_off(words):
    desk = desk_of(words, "Sales tax is included.")
    desk.set("level_charge:tax", "no")
    (caveat,) = (it for it in desk.view.recommendation.caveats if "row is off" in it)
    assert outcome(desk) == "Alder" and caveat.startswith("Alder Millwork LLC leaves out tax")
    desk.set("level_charge:tax", "yes")
    assert not desk.flags("Alder", "charge_off")


@pytest.mark.parametrize(
    ("answer", "total"),
    [("7.25", None), ("3 loads", None), ("7.25%", 53_625), ("$7", 50_007), ("5k", 55_000), ("0", 50_000)],
)
def test_an_answer_that_could_be_a_rate_or_an_amount_is_asked_about(answer, total):
    desk = desk_of("Sales tax is not included.", "Sales tax is included.")
    desk.set("charge_plug:tax", answer, "Alder")
    assert totals(desk)[0] == total
    assert (outcome(desk) == ["charge_plug:tax"]) == (total is None)


def test_the_grid_refuses_a_rate_with_no_sign():
    desk = desk_of("Sales tax is not included.", "Sales tax is included.")

    def enter(text):
        desk.run(EnterCells(entries=[{"option": "Alder", "attribute": "charge_plug:tax", "text": text}]))

    for text in ("7.25", "extra 8"):
        with pytest.raises(Invalid, match="a rate or an amount"):
            enter(text)
    enter("$7")
    assert totals(desk)[0] == 50_007
