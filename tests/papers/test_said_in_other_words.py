"""A paper states no exclusion that the bid prices, and no missing price that the bid gives."""

from tests.award.making import made, text_of
from tests.bids.desk import Desk, line
from tests.bids.test_sheet_rows import rows
from tests.bids.test_standing_rows import desk_of


def exhibit(desk):
    return text_of(made(desk, "scope-exhibit", desk.option("Alder").id))


def other_exclusions(desk):
    return [it.message for it in desk.flags("Alder", "exclusions")]


def test_a_slip_that_the_quote_makes_good_is_no_exclusion():
    desk = desk_of("Ignore my last number, missed the scribes. That covers tall units w/ scribes. No permits.", "")
    assert other_exclusions(desk) == ["Other exclusions: permits"]
    assert "The scribes" not in exhibit(desk)


def test_a_slip_that_is_not_made_good_stays_an_exclusion():
    assert "scribes" in other_exclusions(desk_of("Sorry, we missed the scribes.", ""))[0]


def test_what_is_both_priced_and_left_out_is_to_be_confirmed():
    desk = Desk("levelled_price", scope_list=["Casework"])
    lines = [line("Casework with zinc trim", 900), line("Connect to gas piping", 50)]
    desk.bid("Alder", lines=lines, excludes=["Zinc trim", "Gas piping"])
    agreed, _, open_items = exhibit(desk).partition("To be confirmed")
    assert "Gas piping" in agreed and "Zinc trim" not in agreed
    assert 'but includes "Casework with zinc trim"' in open_items
    assert other_exclusions(desk) == ["Other exclusions: Gas piping"]


def test_a_discount_is_no_exclusion():
    desk = Desk("levelled_price", scope_list=["Casework"])
    sheet = "Alder Millwork LLC\nItem,Amount\nCasework,9000\nCounters,3000\nLess trade discount,-500\nTotal,11500\n"
    desk.file("alder.csv", sheet)
    assert other_exclusions(desk) == []


def alternates(alder, birch):
    desk = desk_of(alder, birch)
    alder = desk.option("Alder").id
    return {row.label: row.cells[alder].state for row in rows(desk).values() if row.kind == "alternate"}


def test_an_alternate_in_other_words_is_shown_with_its_price():
    theirs = "Alternate 1: walnut veneer in lieu of oak, add $1,400"
    for words in ("Walnut veneer alt is +$1,375.", "Option: upgrade to walnut veneer, add $1,375."):
        state = alternates(words, theirs)["Alternate 1: walnut veneer in lieu of oak"]
        assert state.startswith("Perhaps") and state.endswith("$1,375.00")


def test_no_price_is_said_only_of_a_bid_with_no_alternate_that_could_be_it():
    def state(words):
        return alternates(words, "Alternate 1: walnut veneer, add $1,400")["Alternate 1: walnut veneer"]

    assert state("Option: premium finish, add $1,375.") == "Not matched"
    assert state("") == state("Alternate 2: locks, add $300") == "No price"
