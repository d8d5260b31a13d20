"""Each sign that there is nothing to ask, and a real fault in the same place. Every firm is fictional."""

import csv
import io
import textwrap

import pytest

from tests.readers.tabulations.test_more_publishers import asked, proven
from tests.readers.tabulations.trial import read

BIDS = {"Alder Paving Inc": 505000, "Birch Roadworks LLC": 526900, "Cedar Civil Co": 612000, "Dunlin Ltd": 640250}
AWARD = "Staff recommends award of the contract to Alder Paving Inc."


def table(*rows):
    out = io.StringIO()
    csv.writer(out).writerows([["Bid Tabulation"], *rows])
    return out.getvalue()


def column(label, *cells, names=BIDS):
    rows = zip(names, BIDS.values(), [*cells, "", "", "", ""], strict=False)
    return table(["Bidder", "Base Bid", label], *([name, f"${price:,}.00", cell] for name, price, cell in rows))


def report(after="", before="", lines=()):
    bids = (f"{name:34}${price:,}.00" for name, price in BIDS.items())
    top = ["STAFF REPORT", "", *textwrap.wrap(before, 70), "", "The following bids were received:", ""]
    return "\n".join([*top, f"{'Bidder':34}Bid Amount", *bids, "", *textwrap.wrap(after, 70), *lines]), "report.txt"


@pytest.mark.parametrize(
    ("plain", "faulty"),
    [
        ("includes permit", "includes unacceptable wording"),
        ("Includes freight", "Includes freight - binned"),
        ("Price includes delivery", "Price includes Alternate 1"),
        ("Delivery 6-8 weeks", "Delivery 26 weeks, scratched"),
        ("Hand delivered", "Hand delivered at 2:07"),
        ("Price good for 30 days", "Price good for 10 days only"),
        ("Responsive - intended awardee", "Intended awardee, since gone"),
        ("All forms submitted", "Forms submitted: none"),
        ("No exceptions taken", "No exceptions form"),
        ("Bid bond", "No bond"),
        ("Freight included", "Tax included"),
        ("Award pending Board approval", "Addendum 2 pending"),
    ],
)
def test_a_remark_passes_only_if_all_of_it_is_understood(plain, faulty):
    assert proven(column("Remarks", plain)) == [BIDS]
    assert "Does its bid count?" in asked(column("Remarks", faulty))


@pytest.mark.parametrize(
    ("label", "cells", "faulty"),
    [
        ("Locality", ["Gauteng", "Limpopo", "Limpopo", "Natal"], "Not opened"),
        ("Pipe Material", ["PVC", "HDPE", "PVC", "DIP"], "Unacceptable"),
        ("Validity", ["Spring", "Summer", "Spring", "Autumn"], "Expired"),
        ("Alternate 1", ["No Change", "Add $6,500", "Add $7,100", "Add $900"], "Binned"),
        ("Wiring", ["Amp Carolina", "Elm Electric Co", "Elm Electric Co", "Fir Electric Inc"], "Thrown away"),
    ],
)
def test_a_column_shows_what_its_cells_are(label, cells, faulty):
    assert proven(column(label, *cells)) == [BIDS]
    assert faulty in asked(column(label, faulty, *cells[1:]))


def test_a_heading_is_known_by_its_last_word():
    assert proven(column("Owner", "Ruiz", "Moss", "Moss", "Lee")) == [BIDS]
    assert "Binned" in asked(column("Owner action", "Binned", "Kept", "Kept", "Kept"))


def test_a_note_that_no_bid_is_out_is_no_ruling():
    assert proven(*report("No late or withdrawn bids.")) == [BIDS]
    assert "does not say which" in asked(*report("No bond came with one, so it was rejected."))


def test_a_class_of_business_names_no_contract():
    assert proven(column("Declared", *["Small Business"] * 2, *["Woman Owned"] * 2)) == [BIDS]
    assert "other work" in asked(column("Declared", "North", "North", "South", "South"))


@pytest.mark.parametrize(
    "note",
    [
        "Alder Paving Inc is neither debarred nor suspended.",
        "Staff checked the references of Alder Paving Inc and found no concerns.",
        "The bid from Alder Paving Inc is 8% below the engineer's estimate.",
        "The Mayor and Clerk are directed to sign the agreement on behalf of the City with Alder Paving Inc.",
        f"Alder Paving Inc forgot a stamp, which does not matter. It resurfaced the harbour road last spring. {AWARD}",
        f"{AWARD} If Alder Paving Inc fails to execute it, staff will turn to Birch Roadworks LLC.",
        "Intent to award: Alder Paving Inc. Failure to file a protest in time shall end all rights.",
        "Design fees of $42,000 and inspection costs of $28,500 bring the project total to $575,500.",
    ],
)
def test_routine_sentences_leave_every_bid_standing(note):
    assert proven(*report(note)) == [BIDS]
    assert not any(it.non_responsive for it in read(*report(note))[0].offers)


@pytest.mark.parametrize(
    ("note", "firm"),
    [
        ("Alder Paving Inc is on the federal debarment list.", "Alder"),
        ("Alder Paving Inc gave no debarment certificate.", "Alder"),
        ("The bid of Alder Paving Inc was set aside.", "Alder"),
        ("The low bid of Alder Paving Inc, $505,000.00, was set aside.", "Alder"),
        ("Alder Paving Inc submitted a letter pulling its bid.", "Alder"),
        (f"{AWARD} A week on, Alder Paving Inc walked away.", "Alder"),
        ("Alder Paving Inc walked away from its price. Staff recommends award to Birch Roadworks LLC.", "Alder"),
        ("Alder Paving Inc walked away from its price, and so Council will not award it to Alder Paving Inc.", "Alder"),
        (f"The bid of Cedar Civil Co was thrown out. {AWARD}", "Cedar"),
        ("Alder Paving Inc, the apparent low bidder, has pulled its bid.", "Alder"),
        ("Alder Paving Inc submitted the lowest bid but later backed out.", "Alder"),
        ("If Alder Paving Inc fails to sign, as it has said it will, we must begin again.", "Alder"),
        ("Intent to award: Alder Paving Inc. Its bid must not go forward.", "Alder"),
        ("Cedar Civil Co submitted its bid after the deadline.", "Cedar"),
        ("Birch Roadworks LLC wrote a deduction of $30,000 on its envelope.", "Birch"),
    ],
)
def test_a_sentence_that_may_put_a_bid_out_is_asked_about(note, firm):
    assert f"of {firm}" in asked(*report(note)).rpartition('"')[2]


def test_an_account_that_adds_up_holds_no_bids():
    def sources(*rows):
        return column("") + table([], ["Source", "Share"], *rows).partition("\n")[2]

    rows = [["Levy", "$395,000.00"], ["Bequest", "$260,000.00"]]
    assert proven(sources(*rows, ["Total", "$655,000.00"])) == [BIDS]
    for faulty in (sources(*rows), sources(["Elm Roofing Co", "$395,000.00"], rows[1], ["Total", "$655,000.00"])):
        assert asked(faulty) or proven(faulty) != [BIDS]


def test_other_business_comes_before_the_bids_and_is_small():
    claims = "The clerk was told to pay Central Power Co. for the lights, ${}."
    assert proven(*report(before=claims.format("12,114.80"))) == [BIDS]
    assert "498,000.00" in asked(*report(before=claims.format("498,000.00")))
    assert "12,114.80" in asked(*report(before="The clerk had a bid from Central Power Co. for it, $12,114.80."))


@pytest.mark.parametrize("name", ["Evergreen Turf Care", "T. Pelkey", "Sawyer + Dunn", "Fernhollow of Maine"])
def test_no_estimate_is_headed_by_a_traders_name(name):
    assert name in proven(column("", names=[*list(BIDS)[:3], name]))[0]


@pytest.mark.parametrize("name", ["House View", "Fernhollow", "Q. S. Figure"])
def test_a_bare_name_at_the_end_of_a_list_may_be_the_estimate(name):
    assert "is a bidder" in asked(column("", names=[*list(BIDS)[:3], name]))


def test_an_estimate_is_not_numbered_with_the_bids():
    def numbered(*numbers):
        rows = zip(
            numbers, [*list(BIDS)[:3], "Fernhollow"], ["$612,000", "$505,000", "$640,250", "$526,900"], strict=True
        )
        return table(["", "Bidder", "Base Bid"], *rows)

    assert not asked(numbered(1, 2, 3, 4))
    assert "Fernhollow" in asked(numbered(1, 2, 3, ""))


def test_a_subcontractor_is_not_the_bidder_beside_it():
    names = [*list(BIDS)[:2], "Fernhollow", "Dunlin Ltd"]
    firms = ["Elm Electric", "Fir Electric", "Gum Electric", "Elm Electric"]
    assert "Fernhollow" in proven(column("Electrical Sub", *firms, names=names))[0]
    assert "may only stand for Gum Electric" in asked(column("Trading", *firms, names=names))


def test_two_lists_that_differ_over_a_total_are_asked_about():
    def lists(again):
        rows = [[name, f"${price:,}.00"] for name, price in BIDS.items()]
        second = [["Name of Bidder", "Bid Amount (As Calculated)"], [rows[0][0], again], *rows[1:]]
        return table(["Name of Bidder", "Bid Amount (As Read)"], *rows, [], ["After checking:"], [], *second)

    assert proven(lists("$505,000.00")) == [BIDS]
    assert "but it may be 505,000.00" in asked(lists("$507,300.00"))


def test_what_is_said_of_the_winner_puts_no_bid_out():
    def bands(status, *cells):
        rows = zip(BIDS.items(), [status, "", "", ""], cells, strict=True)
        return table(["Bidder", "Base Bid", "Status", "Band"], *([*bid, *said] for bid, *said in rows))

    assert proven(bands("Awarded", "Gold", "Gold", "", "")) == [BIDS]
    assert "Gold" in asked(bands("", "Gold", "Gold", "", ""))
    assert "Binned" in asked(bands("Awarded", "Gold", "Binned", "Gold", ""))


def test_the_lowest_price_with_a_percentage_on_top_is_no_bid():
    assert proven(*report(lines=["Set by: $555,500.00"])) == [BIDS]
    assert "555,000.00" in asked(*report(lines=["Set by: $555,000.00"]))


def test_lettered_entries_tie_each_price_to_its_name():
    text = """RESOLUTION
WHEREAS, {} bids were received and publicly opened, as follows:
(a) Alder Paving Inc, of Salem, OR, in the amount of
$505,000.00;
(b) Birch Roadworks LLC, of Bend, OR, {} the amount of
$526,900.00; and
(c) Cedar Civil Co, of Ada, OK, in the amount of $612,000.00; and
WHEREAS, the Board does not wish to wait;
"""
    assert proven(text.format("three", "in"), "a.txt") == [dict(list(BIDS.items())[:3])]
    assert asked(text.format("four", "in"), "a.txt")
    assert asked(text.format("three", "who walked away from"), "a.txt")


def test_a_note_on_a_later_line_is_about_that_item():
    def noted(*notes):
        items = [("Gravel", 10, 50), ("Kerbs", 20, 40), ("Gullies", 5, 300)]
        rows = [
            [name, work, count, rate + more, count * (rate + more), note * (not more), 2800 + 35 * more]
            for name, more in zip(list(BIDS)[:3], (0, 2, 5), strict=True)
            for (work, count, rate), note in zip(items, notes, strict=True)
        ]
        return table(["Bidder", "Description", "Quantity", "Unit Price", "Amount", "Notes", "Total Bid"], *rows)

    assert proven(noted("", "Quarry direct", ""))
    assert "Binned" in asked(noted("Binned", "", ""))
    assert "Binned" in asked(noted(*["Binned"] * 3))


def test_a_branch_is_part_of_a_name():
    assert proven(column("", names=[*list(BIDS)[:3], "Dunlin Corporation - North Central"]))
    assert "may end before" in asked(column("", names=[*list(BIDS)[:3], "Dunlin Corporation - Gone North"]))


def test_words_in_place_of_a_price_may_say_why_there_is_none():
    def among(words):
        rows = [[name, f"${price:,}.00"] for name, price in BIDS.items()]
        return "\n".join(f"{a:34}{b}" for a, b in [["Bidder", "Bid Amount"], *rows[:2], ["Elm Co", words], *rows[2:]])

    assert proven(f"Bid Results\n{among('Form of offer blank')}", "a.txt") == [BIDS]
    assert "Elm Co" in asked(f"Bid Results\n{among('See overleaf')}", "a.txt")


@pytest.mark.parametrize(("heading", "is_asked"), [("Sl.No", False), ("Rank", True)])
def test_serial_numbers_are_no_ranks(heading, is_asked):
    rows = ([f"{at}.00", name, f"${price:,}.00"] for at, (name, price) in enumerate(reversed(BIDS.items()), 1))
    assert ("published ranks" in asked(table([heading, "Bidder Name", "Quoted Amount"], *rows))) == is_asked


def test_nobody_rules_on_an_estimate_by_name():
    rows = [["", *list(BIDS)[:3], "Fenwick Engineers Inc"], ["Total Bid", *(f"${it:,}.00" for it in BIDS.values())]]
    assert proven(table(*rows, [], ["The bid of Fenwick Engineers Inc is rejected."]))
    assert "may be the estimate" in asked(table(*rows))
