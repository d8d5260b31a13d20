"""The memo as a manager reads it, and the budget that it is held against."""

import re
from dataclasses import replace
from decimal import Decimal

import pypdfium2
import pytest

from sift_api.exports.award_file.contents import REPORT, derived
from sift_api.exports.award_file.reports import against_report
from sift_api.exports.memo import matrix
from sift_api.exports.paper import Grid, Together
from sift_api.exports.rendering import dossier_of, exports, render
from sift_core.engine.commands.evidence import PlugGap, SetValue
from sift_core.engine.commands.options import RejectOption, WaiveConstraint
from sift_core.views.levelling import LevellingSheet
from sift_core.views.price_gaps import over_budget
from tests.award.making import awkward, dossier_on, made, package, sealed_bids, text_of
from tests.award.test_preferences import letting
from tests.bids.desk import Desk
from tests.bids.test_standing_rows import desk_of


def first_page(data):
    return " ".join(pypdfium2.PdfDocument(data)[0].get_textpage().get_text_range().split())


def preferred():
    """Birch wins on its preference, and the funds reach the alternate."""
    prices = {"Alder": (100_000, 20_000), "Birch": (104_000, 19_000), "Cedar": (112_000, 15_000)}
    return letting(prices, ["Birch"], "discount", funds=125_000, alternates_in_order=["1"], estimate_total=110_000)


def with_a_bond():
    return desk_of("Bond is not included; add 1.5% if required.", "Bond is included.")


def test_the_first_page_of_twelve_bids_holds_the_decision_and_no_hash(awarded):
    data = render(*awarded, "memo-pdf").data
    for words in (
        "Northgate Plumbing, at a contract price of $276,000.00.",
        "Budget $284,500.00. The levelled total, $276,000.00, is $8,500.00 (3.0%) under.",
        "Approved by the Sift administrator",
        "Cedar & Sons quoted the least",
        "What could change it",
        "Approved by: signature and date",
    ):
        assert words in first_page(data)
    text = text_of(data)
    assert "Who is out, and why Bidder Why Two Rivers Mechanical Its insurance names another company" in text
    assert not re.search(rf"[0-9a-f]{{16}}|{awarded[1]}|\b0\.\d{{4}}\b|Corrected total", text)


def test_a_public_award_holds_its_base_bid_against_the_estimate_and_its_price_against_the_funds():
    page = first_page(made(preferred(), "memo-pdf"))
    for words in (
        "Birch, at a contract price of $123,000.00.",
        "Estimate $110,000.00. The total without alternates, $104,000.00, is $6,000.00 (5.5%) under.",
        "Funds $125,000.00. The contract price, $123,000.00, is $2,000.00 (1.6%) under.",
        "Birch costs $3,000.00 more than Alder",
        "Birch wins on its preference.",
    ):
        assert words in page


def test_the_budget_leaves_the_total_row_while_an_alternate_is_taken():
    desk = package()
    assert LevellingSheet(desk.case).rows[-1].budget == 7011
    desk.set("alternates", ["1"])
    sheet = LevellingSheet(desk.case)
    assert (sheet.rows[-1].budget, sheet.budgeted.budget, sheet.rows[-1].cells["alder"].adds) == (None, 7011, 7100)
    assert over_budget(sheet.budgeted) == {"alder": -11, "birch": 0}  # Cedar has no price for it, and so no total


def test_the_contract_price_is_the_award_letters():
    desk = with_a_bond()
    price = re.search(r"at a contract price of (\S+)\. Made up of .*Bond, 1.5%", text_of(made(desk, "memo")))[1]
    assert f"award you this work, for {price}" in text_of(made(desk, "award-letter", dossier_on(desk).winner))


def test_the_first_page_says_what_is_still_to_buy_and_what_nobody_carries():
    desk = desk_of(
        "Excludes countertops, final cleaning, permits and blocking.\n\nThis quote is valid until March 3, 2099.",
        "Includes countertops.\n\nExcludes permits and wood blocking.",
        scope=("Casework", "Countertops"),
    )
    desk.run(PlugGap(option="Alder", item="Countertops", amount="900"))
    page = first_page(made(desk, "memo-pdf"))
    for words in (
        'Still to buy "Countertops" ($900.00). It is outside the contract price',
        'Every bidder excludes permits and blocking (at least in part). This bidder also excludes "final cleaning".',
        "Quote open until March 3, 2099",
    ):
        assert words in page


def test_a_quote_with_no_gap_and_no_last_day_is_not_given_either():
    page = first_page(made(with_a_bond(), "memo-pdf"))
    assert "Quote open until Not known." in page and "Still to buy" not in page and "excludes" not in page


def test_a_cell_that_a_person_set_is_starred_and_accounted_for():
    desk = desk_of("Excludes countertops.", "Includes countertops.", scope=("Casework", "Countertops"))
    desk.run(SetValue(option="Alder", attribute="scope:countertops", value="included", reason="They rang."))
    dossier = dossier_on(desk)
    assert ["Countertops", "* Included", "Included"] in next(matrix.tables(dossier)).rows
    (row,) = next(matrix.sources(dossier)).rows
    assert row[1] == "Countertops" and re.fullmatch(r'Set to "Included" by .+\. They rang\.', row[3])


def plugged():
    desk = awkward()
    desk.run(PlugGap(option="Alder", item="permits", amount="410.10"))
    return desk


@pytest.mark.parametrize("desk", [package, plugged, preferred, with_a_bond])
def test_every_column_of_the_matrix_adds_up_as_printed(desk):
    dossier = dossier_on(desk())
    table = next(matrix.tables(dossier))
    labels = [row[0] for row in table.rows]
    totals = [labels.index(it.label) for it in (dossier.levelling.rows[-1], *dossier.levelling.preference_rows[1:])]
    for column in range(1, len(table.headings)):
        found = (re.search(r"(-?)(?:\$|CAD )(-?[\d,]+\.\d\d)$", row[column]) for row in table.rows)
        amounts = [Decimal((it[1] + it[2]).replace(",", "")) if it else 0 for it in found]
        for start, end in zip([0, *totals], totals, strict=False):
            assert sum(amounts[start:end]) == amounts[end] != 0


def test_twelve_bidders_continue_across_tables_with_the_same_rows(awarded):
    dossier = dossier_of(*awarded)
    blocks = (it.blocks[0] if isinstance(it, Together) else it for it in matrix.tables(dossier))
    tables = [it for it in blocks if isinstance(it, Grid)]
    assert [name for it in tables for name in it.titles[1:]] == [it.name for it in dossier.view.options]
    assert len(tables) == 3 and len({tuple(row[0] for row in it.rows) for it in tables}) == 1


def test_a_losers_waiver_and_a_rejection_are_in_the_memo_with_no_appendix():
    desk = Desk("lowest", require_signature=True)
    for name, price, signed in (("Alder", 100, True), ("Birch", 110, False), ("Cedar", 90, True)):
        desk.bid(name, price)
        desk.set("signed", signed, name)
    desk.run(WaiveConstraint(option="Birch", constraint="signature", reason="Its bond is signed."))
    desk.run(RejectOption(option="Cedar", reason="It came late."))
    memo = text_of(made(desk, "memo"))
    assert re.search(r"Who is out, and why .*It came late\. Rulings Birch: .*Waived by .*Its bond is signed\.", memo)
    assert "Appendix" not in memo


@pytest.mark.parametrize("desk", [package, preferred, with_a_bond])
def test_a_later_release_can_hold_this_report_to_its_log(desk):
    dossier = dossier_on(desk())
    report = derived(dossier)[REPORT]
    assert list(against_report(report, dossier)) == []
    assert list(against_report(report.replace(b"contract price of $", b"contract price of $1"), dossier))


def test_no_paper_speaks_of_a_correction_unless_there_was_one():
    assert "as corrected" in text_of(made(sealed_bids(), "tabulation")).lower()
    dossier = dossier_on(preferred())
    for kind in ("memo", "tabulation"):
        assert "corrected" not in text_of(exports()[kind].make(dossier)).lower()
    letter = text_of(exports()["award-letter"].make(replace(dossier, option=dossier.winner)))
    assert "Contract price $123,000.00" in letter and "ubcontract" not in letter
