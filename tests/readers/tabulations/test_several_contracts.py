"""A file of several contracts is divided rightly, or none of its parts is proven. Every firm is fictional."""

from dataclasses import replace

import pytest

from sift_workers.reading.layouts.dividing import share_doubt_of_division
from sift_workers.reading.layouts.spots import Lookup
from sift_workers.reading.layouts.verifying import verify
from sift_workers.reading.lettings import choose_tabulation
from tests.readers.tabulations.test_more_publishers import asked, proven
from tests.readers.tabulations.test_nothing_to_ask import table
from tests.readers.tabulations.trial import document, read

LISTS = [
    {"Alder Paving Inc": 505000, "Birch Roadworks LLC": 526900},
    {"Cedar Civil Co": 412000, "Dunlin Ltd": 440250},
    {"Elm Grading Inc": 618300, "Fir Bridge Co": 655100},
]


def printed(*headings, lists=LISTS):
    lines = ["Tabulation of Bids", ""]
    for heading, bids in zip(headings, lists, strict=True):
        lines += [*heading, *(f"{'':10}{name:50}${price:,}.00" for name, price in bids.items()), ""]
    return "\n".join(lines), "letting.txt"


def numbered(count=3):
    return [[f"Contract No. 26-10{at}"] for at in range(count)]


def none_is_proven(text, name="bids.csv"):
    lettings = read(text, name)
    return len(lettings) > 1 and all(it.doubts for it in lettings)


def test_a_number_among_other_things_heads_a_contract():
    headings = [[f"Item {at}    Contract No. 6{at}R99    KANE County    District 1"] for at in (3, 10, 17)]
    assert proven(*printed(*headings)) == LISTS
    assert [it.title for it in read(*printed(*headings))] == ["63R99", "610R99", "617R99"]


def test_a_heading_with_its_budget_belongs_to_the_table_under_it():
    header = f"{'':10}{'Contractor':50}Base Bid"
    headings = [[f"{'':10}{f'Bid Category 0{at}A - Works':50}Budget: ${at}10,000", header] for at in (5, 4, 6)]
    assert proven(*printed(*headings)) == LISTS
    assert read(*printed(*headings))[0].title == "Bid Category 05A - Works"


def test_a_bids_own_number_is_no_contracts_though_it_comes_again():
    bids = [*LISTS[0].items(), ("Alder Paving Inc", 205000), ("Dunlin Ltd", 240250)]
    rows = zip(["Lot 1", "", "Lot 2", ""], ["1/3", "2/3", "1/3", "3/3"], bids, strict=True)
    text = table(["Lot", "Bid No.", "Bidder", "Bid Price"], *([lot, number, *bid] for lot, number, bid in rows))
    assert proven(text) == [dict(bids[:2]), dict(bids[2:])]


def test_a_number_that_wraps_in_minutes_is_its_own_lists():
    text = """COUNTY BOARD
At half past nine, as advertised, sealed bids were opened for Project
C-88, the bridge over the creek:

     Alder Paving Inc, Kearney ........ $505,000.00
     Birch-Moss Construction, Albion ...... $526,900.00
     Cedar Civil Co., Norfolk ..... $612,000.00

At ten the sealed bids were opened for Project AC-2024, the coating of roads:

     Dunlin Ltd, Kearney ........ $240,250.00
     Elm Grading Inc, Ord ..... $261,300.00
"""
    assert "Birch-Moss Construction" in proven(text, "a.txt")[0]
    assert [it.title for it in read(text, "a.txt")] == ["C-88", "AC-2024"]
    assert "Binned" in asked(text.replace("Albion", "Binned"), "a.txt")


@pytest.mark.parametrize(
    "last",
    [
        {"Elm Grading Inc": 618300, "Fir Bridge Co": 655100, "Gum Ltd": 61000, "Holly Inc": 64000},
        {"Elm Grading Inc": 618300, "Fir Bridge Co": 655100, "Elm Grading, Inc.": 598000},
    ],
)
def test_a_doubt_of_one_parts_bounds_is_a_doubt_of_all(last):
    assert proven(*printed(*numbered())) == LISTS
    assert none_is_proven(*printed(*numbered(), lists=[*LISTS[:2], last]))


def test_a_doubt_of_one_bid_stays_with_its_contract():
    text, name = printed(*numbered())
    first, *others = read(text.replace("Birch Roadworks LLC", "Fernhollow         "), name)
    assert first.doubts and not any(it.doubts for it in others)


def test_a_missed_heading_is_noticed_by_its_likeness_to_the_others():
    headings = [[f"Item {at}    Contract No. 6{at}R99    KANE County    District 1"] for at in (3, 10, 17)]
    lookup = Lookup(document(*printed(*headings)))
    first, second, third = (it.layout for it in choose_tabulation(lookup, {})[0])
    merged = replace(first, parties=first.parties + second.parties, extent=first.extent + second.extent)
    parts = share_doubt_of_division(lookup, [verify(lookup, merged), verify(lookup, third)])
    assert "stands between two bidders" in parts[0].doubts[0].text
    assert "wrongly divided" in verify(lookup, parts[1].layout).doubts[0].text


def test_a_priced_block_with_no_case_leaves_no_part_proven():
    lookup = Lookup(document(*printed(*numbered())))
    first, second, third = (it.layout for it in choose_tabulation(lookup, {})[0])
    without = replace(first, extent=first.extent + second.extent)
    assert all(it.doubts for it in share_doubt_of_division(lookup, [verify(lookup, without), verify(lookup, third)]))


def test_a_column_that_gives_each_rival_a_contract_is_doubted():
    def listed(*prices):
        rows = zip(("C-1041", "C-1042", "C-1043"), [*LISTS[0], "Dunlin Ltd"], prices, strict=True)
        return table(["Contract", "Bidder", "Base Bid"], *rows)

    assert none_is_proven(listed(505000, 526900, 540250))
    assert len(proven(listed(505000, 26900, 1540250))) == 3


def test_one_doubt_in_a_long_export_with_a_number_on_each_row_stays_where_it_is():
    rows = [[f"C-10{at:02}", name, price + at] for at in range(12) for name, price in LISTS[at % 3].items()]
    lettings = read(table(["Contract", "Bidder", "Base Bid"], *rows, ["C-1011", "Elm Grading, Inc.", 598000]))
    assert [bool(it.doubts) for it in lettings] == [False] * 11 + [True]
