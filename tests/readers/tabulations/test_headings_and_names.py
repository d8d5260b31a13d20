"""What stands over a list, or beside its names, and is no bidder's. Every firm is fictional."""

from dataclasses import replace

import pytest

from sift_workers.reading.layouts.spots import Lookup, spot_of
from sift_workers.reading.layouts.verifying import verify
from sift_workers.reading.lettings import choose_tabulation
from tests.readers.tabulations.test_more_publishers import asked, proven
from tests.readers.tabulations.trial import document, read, totals

BIDS = {"Alder Bridge Company": 612450, "Birch Structures, LLC": 598300, "Cedar Civil Co": 640125}
WORKS = ["BRIDGE PAINTING OVER MILL CREEK", "Culvert Lining Under Mill Creek"]


def printout(work, gap, indent):
    rows = "".join(f"   {4410 + at}  {name:50}{price:,}.00\n" for at, (name, price) in enumerate(BIDS.items()))
    return f"TABULATION OF BIDS\n\nCONTRACT NO. 41B07\n{' ' * indent}{work}\n{gap}{rows}"


@pytest.mark.parametrize("work", WORKS)
@pytest.mark.parametrize("indent", [9, 11])
def test_a_blank_line_parts_the_work_from_the_first_name(work, indent):
    assert proven(printout(work, "\n", indent), "bids.txt") == [BIDS]


@pytest.mark.parametrize("work", WORKS)
@pytest.mark.parametrize("indent", [9, 11])
@pytest.mark.parametrize("gap", ["", "\n"])
def test_a_name_that_takes_in_the_line_over_the_list_is_doubted(work, gap, indent):
    text = printout(work, gap, indent)
    (letting,) = read(text, "bids.txt")
    assert letting.doubts or totals(letting) == BIDS

    lookup = Lookup(document(text, "bids.txt"))
    layout = choose_tabulation(lookup, {})[0][0].layout
    row = next(it for it in lookup.document.sheets[0].rows if it.text == work)
    first, *others = layout.parties
    first = replace(first, name=(spot_of(0, row, row.cells[0]), first.name[-1]))
    assert "name" in [it.code for it in verify(lookup, replace(layout, parties=(first, *others))).doubts]


def test_a_blank_line_parts_nothing_where_every_line_has_one():
    text = printout("Upper Mill Creek Paving", "", 9).replace("\n", "\n\n")
    assert "Upper Mill Creek Paving" in asked(text, "bids.txt")


def test_a_padded_vendors_number_begins_an_entry_and_is_no_part_of_the_name():
    rows = "".join(f"{at}    0{at}210 {name:40}${price:,}.00\n" for at, (name, price) in enumerate(BIDS.items(), 1))
    (letting,) = read(f"Bid Results\n\nContract ID: 41007\n     Upper Mill Creek Paving\n{rows}", "bids.txt")
    assert totals(letting) == BIDS


def test_a_numbered_company_keeps_its_number():
    (letting,) = read("Bid Tabulation\nBidder,Base Bid\n0812345 Alder Ltd,612450\nCedar Civil Co,640125\n")
    assert "0812345 Alder Ltd" in totals(letting)


@pytest.mark.parametrize(("upper", "is_joined"), [("Birch Builders Ltd / Moss &", True), ("Birch Builders Ltd", False)])
def test_a_cards_name_goes_on_only_if_it_cannot_end(upper, is_joined):
    cards = f"Cedar Civil Co\nTotal Bid: $640,125.00\n\n{upper}\nTate Paving JV\nTotal Bid: $598,300.00\n"
    (letting,) = read(f"Bid Results\n\n{cards}", "bids.txt")
    assert (f"{upper} Tate Paving JV" in totals(letting)) == is_joined
    assert is_joined or letting.doubts
