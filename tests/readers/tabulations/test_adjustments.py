"""Figures beside a bid that are no part of its price. Every firm is fictional."""

import pytest

from tests.readers.formats.samples import pdf
from tests.readers.tabulations.test_house_styles import BOTH, WIDE
from tests.readers.tabulations.trial import read, totals

GRAND = WIDE + ",Grand Total,,,,5000,,6200\n"
REPORT = """\
                                   |Alder Paving Inc         |Birch Roadworks LLC
Item  Description    Qty   Unit    | Unit Price      Amount  | Unit Price      Amount
1     Digging         10   CY      |     100.00    1,000.00  |     120.00    1,200.00
2     Pipe           100   LF      |      40.00    4,000.00  |      50.00    5,000.00
      Contract total               |               5,000.00  |               6,200.00
"""


def printed(text):
    def draw(canvas):
        canvas.setFont("Courier", 8)
        for number, line in enumerate(text.splitlines()):
            canvas.drawString(20, 700 - 10 * number, line)

    return pdf(draw)


@pytest.mark.parametrize("label", ["Local preference (5%)", "Small business incentive", "DBE credit"])
def test_a_preference_is_left_out_of_the_total_and_asked_about(label):
    (letting,) = read(f"{GRAND},{label},,,,0,,-310\n,Adjusted total,,,,5000,,5890\n")
    assert totals(letting) == BOTH
    assert "Birch Roadworks LLC is adjusted for ranking" in letting.doubts[0]


def test_a_preference_that_nobody_gets_is_not_asked_about():
    (letting,) = read(f"{GRAND},Local preference,,,,0,,0\n,Evaluated total,,,,5000,,6200\n")
    assert (totals(letting), letting.doubts) == (BOTH, [])


def test_an_unknown_amount_after_the_grand_total_is_asked_about():
    (letting,) = read(f"{GRAND},Inspection by city,,,,500,,620\n,Total project,,,,5500,,6820\n")
    assert "taken as 5,000.00, but it may be 5,500.00" in letting.doubts[0]


@pytest.mark.parametrize(
    "text",
    [
        GRAND + ",Total with 5% local preference,,,,5000,,5890\n",
        "Bid Tabulation\n,Alder Paving Inc,Birch Roadworks LLC\n"
        "Total Bid,5000,6200\nLocal preference,0,-310\nAdjusted Total,5000,5890\n",
    ],
)
def test_a_total_after_a_preference_is_not_the_bid(text):
    (letting,) = read(text)
    assert totals(letting) == BOTH
    assert "adjusted for ranking" in letting.doubts[0]


@pytest.mark.parametrize("given", ["310", "Yes"])
@pytest.mark.parametrize("last", ["Adjusted Total", "Evaluated Total", "Total with Preference"])
def test_a_preference_among_totals_is_asked_about(last, given):
    (letting,) = read(
        f"Bid Tabulation\nBidder,Bid Amount,Local Preference,{last}\n"
        f"Alder Paving Inc,5000,,5000\nBirch Roadworks LLC,6200,{given},5890\n"
    )
    assert totals(letting) == BOTH
    assert any("adjusted for ranking" in doubt for doubt in letting.doubts)


def test_typed_rules_in_a_pdf_are_no_part_of_names_or_figures():
    (letting,) = read(printed(REPORT), "bids.pdf")
    assert (totals(letting), letting.doubts) == (BOTH, [])


def test_percentages_under_the_total_do_not_hide_it():
    percentages = f"      % of estimate{'90.91%':>40}{'112.73%':>26}\n"
    (letting,) = read(REPORT.replace("|", " ") + percentages, "bids.txt")
    assert [offer.total.value for offer in letting.offers] == [5000, 6200]


@pytest.mark.parametrize(
    ("printed_name", "name"),
    [("(1) V0441 Alder Paving Inc", "Alder Paving Inc"), ("0812345 Alder Ltd",) * 2, ("A2000 Paving Inc",) * 2],
)
def test_a_vendor_number_is_no_part_of_a_name(printed_name, name):
    (letting,) = read(GRAND.replace("Alder Paving Inc", printed_name))
    assert totals(letting)[name] == 5000


@pytest.mark.parametrize(("label", "is_asked"), [("Total Tender Price (excl. HST)", False), ("Total Bid", True)])
def test_tax_under_the_figure_that_is_called_the_bid_is_no_part_of_it(label, is_asked):
    (letting,) = read(f""",,Alder Paving Inc,,Birch Roadworks LLC,
Description,Qty,Unit Price,Amount,Unit Price,Amount
Digging,10,100,1000,120,1200
Pipe,100,40,4000,50,5000
{label},,,5000,,6200
HST 13%,,,650,,806
Total with HST,,,5650,,7006
""")
    assert (list(totals(letting).values()), bool(letting.doubts)) == ([5000, 6200], is_asked)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Bidder,Base Bid,Alt 1\nAlder Paving Inc,50500,Deduct $900\nBirch Roadworks LLC,52690,Add $400", "bids.csv"),
        (
            "            Alder Paving Inc    Birch Roadworks LLC\n"
            "Base Bid          $50,500.00             $52,690.00\n"
            "Alt 1         Deduct $900.00            Add $400.00",
            "bids.txt",
        ),
    ],
)
def test_a_word_beside_an_alternate_gives_its_sign(text, name):
    (letting,) = read(f"Bid Tabulation\n{text}", name)
    assert [[(it.kind, it.amount) for it in offer.lines] for offer in letting.offers] == [
        [("alternate", -900)],
        [("alternate", 400)],
    ]
    assert letting.doubts == []
