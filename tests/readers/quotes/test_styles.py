"""Whole quotes as accounting programs, suppliers and trades set them out."""

import cProfile
import io
import pstats
from decimal import Decimal
from email.message import EmailMessage

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from reportlab.pdfgen.canvas import Canvas

from sift_core.common.limits import Limits
from sift_workers.documents import load, unpack
from sift_workers.documents.document import File, Unreadable
from sift_workers.reading.layouts.answering import answered
from sift_workers.reading.layouts.choosing import choose
from sift_workers.reading.layouts.spots import Lookup
from sift_workers.reading.layouts.verifying import verify
from sift_workers.reading.quotes import propose_quote
from tests.readers.formats.samples import as_logo, needs_ocr, saved
from tests.readers.quotes.reading import Read, read
from tests.readers.quotes.styled import printed, styled

PLAIN = list(styled("accounting", "suppliers", "trades", "world", "typed", "sums", "parties", "subcontractors"))
PLAIN += styled("borne_out", "everyday")
DOUBTFUL = list(styled("doubtful"))


@pytest.mark.parametrize("quote", PLAIN, ids=lambda it: it.name)
def test_it_is_read_with_nothing_to_confirm(quote):
    found = read(quote.data, quote.name)
    assert (found.bidder.casefold(), found.price, found.doubts) == (quote.bidder.casefold(), quote.total, [])
    assert quote.currency in (None, found.offers[0].currency)


def after(found, choice):
    layout = found.verified.layout
    for answer in choice.answers:
        (layout,) = answered(found.lookup, layout, answer)
    return Read(found.lookup, verify(found.lookup, layout))


def is_settled_within(clicks, found, quote):
    if not found.doubts:
        return (found.bidder, found.price) == (quote.bidder, quote.total)
    choices = found.verified.doubts[0].choices if clicks else ()
    return any(is_settled_within(clicks - 1, after(found, it), quote) for it in choices)


@pytest.mark.parametrize("quote", DOUBTFUL, ids=lambda it: it.name)
def test_it_is_asked_about_and_settled_in_three_clicks(quote):
    found = read(quote.data, quote.name)
    assert found.doubts
    assert not (quote.bidder and quote.total) or is_settled_within(3, found, quote)


@pytest.mark.parametrize("quote", list(styled("misleading")), ids=lambda it: it.name)
def test_what_may_be_anothers_or_another_sum_is_asked_about(quote):
    found = read(quote.data, "document" + quote.name[-4:])
    assert found is None or found.doubts


def test_our_own_name_is_never_the_bidder():
    text = "Metro Rail Corporation\nQuotation\n\nTotal: $52,000\n\nFor Voltek Cables Ltd"
    assert read(text).doubts
    found = read(text, ours=["Metro Rail Corp."])
    assert (found.bidder, found.doubts) == ("Voltek Cables Ltd", [])


@pytest.mark.parametrize(
    ("sender", "subject", "is_proven"),
    [
        ("Pat <pat@stonegate.example>", "Library", True),
        ("Stonegate Builders <bids@mail.example>", "Library", True),
        ("Pat <pat@stonegate.example>", "Fwd: Library", False),
        ("Stonegate Builders <pat@buyer.example>", "Library", False),
        ("Alder Roofing <bids@alder.example>", "Library", False),
    ],
)
def test_whoever_mails_a_quote_from_outside_bears_out_the_name_in_it(sender, subject, is_proven):
    message = EmailMessage()
    message["From"], message["To"], message["Subject"] = sender, "bids@buyer.example", subject
    message["Date"] = "Tue, 03 Mar 2026 09:00:00 +0000"
    message.set_content("See attached.")
    message.add_attachment("Stonegate Builders\nQuotation\nTotal: $900", filename="quote.txt")
    (_, attached), _ = unpack(File("cover.eml", message.as_bytes()), Limits())
    lookup = Lookup(load(attached, Limits()))
    (found,) = choose(lookup, propose_quote(lookup), ())
    assert (not found.doubts) == is_proven
    assert not is_proven or found.offers[0].bidder.value == "Stonegate Builders"


def test_a_letterhead_may_be_on_a_later_worksheet():
    workbook = openpyxl.Workbook()
    workbook.active.append(["Please see the next sheet"])
    sheet = workbook.create_sheet("Prices")
    for row in (["Alder Roofing Ltd"], ["Quotation"], ["Total", 900]):
        sheet.append(row)
    found = read(saved(workbook))
    assert (found.bidder, found.doubts) == ("Alder Roofing Ltd", [])


@needs_ocr
def test_a_workbooks_logo_is_offered_as_its_bidder():
    logo, workbook = io.BytesIO(), openpyxl.Workbook()
    as_logo().save(logo, "PNG")
    for row in (["Quotation"], ["Bill to: Harlow Estates Ltd"], ["Total", 900]):
        workbook.active.append(row)
    workbook.active.add_image(openpyxl.drawing.image.Image(logo), "D1")
    found = read(saved(workbook))
    assert found.bidder == "Birch Civil" and found.doubts


def test_an_item_tagged_as_optional_is_an_alternate():
    canvas = Canvas(pdf := io.BytesIO())
    rows = ["Alder Roofing Ltd", "Quote", "Gutters|$2,000.00", "Guards|$700.00", "Optional", "Fascia|$500.00"]
    for number, row in enumerate([*rows, "Total|$2,500.00"]):
        canvas.setFont("Helvetica", 7 if row == "Optional" else 10)
        for left, text in zip((50, 400), row.split("|"), strict=False):
            canvas.drawString(left, 750 - 16 * number, text)
    canvas.save()
    found = read(pdf.getvalue())
    assert (found.price, found.doubts) == (2500, [])
    assert [it.amount for it in found.offers[0].lines if it.kind == "alternate"] == [700]


def test_a_name_may_wrap_in_large_type():
    text = "^NORTH RIDGE\n^HOME SERVICES\nEstimate\nProposed by: Pat Lowe\nTotal     $900.00"
    found = read(printed(text))
    assert (found.bidder, found.doubts) == ("NORTH RIDGE HOME SERVICES", [])


def test_a_thin_gap_between_thousands_does_not_cut_the_total():
    pdf = io.BytesIO()
    canvas = Canvas(pdf)
    canvas.drawString(60, 780, "Atelier Moreau SARL")
    canvas.drawString(60, 740, "Devis")
    canvas.drawString(60, 700, "Total TTC")
    canvas.drawString(403, 700, "363,33 EUR")
    canvas.drawRightString(400, 700, "11")
    canvas.save()
    assert read(pdf.getvalue()).price == Decimal("11363.33")


def test_a_contractor_under_anothers_name_may_be_either_party():
    found = read("Elm Drywall LLC\nProposal\nContractor: Harbor Builders Inc.\nTotal: $900")
    assert found.choices == ["Elm Drywall LLC", "Harbor Builders Inc."]


@pytest.mark.parametrize(
    ("address", "total", "currency"),
    [
        ("Leeds LS1 4AB", "900.00", "GBP"),
        ("Germiston, South Africa", "900.00", "ZAR"),
        ("Leeds LS1 4AB\nBill to: Tern LLC, Mobile, AL 36602", "900.00", None),
        ("Geelong, Australia", "$900.00", "AUD"),
        ("Sherbrooke (Québec) J1J 2E8", "900,00 $", "CAD"),
        ("Leeds LS1 4AB", "$900.00", None),
        ("Mobile, AL 36602", "$900.00", None),
        ("Leeds LS1 4AB", "€900.00", "EUR"),
    ],
)
def test_prices_that_name_no_currency_are_in_that_of_the_addresses(address, total, currency):
    assert read(f"Alder Roofing Ltd\n{address}\nQuotation\nTotal: {total}").offers[0].currency == currency


def test_any_currency_that_is_offered_settles_the_question():
    found = read("Alder Roofing Ltd\nQuotation\nTotal: Rs. 45,000")
    answers = [after(found, choice) for choice in found.verified.doubts[0].choices[:2]]
    assert [(it.offers[0].currency, it.doubts) for it in answers] == [("INR", []), ("PKR", [])]


def test_brackets_round_a_figure_in_a_sentence_are_no_minus_sign():
    found = read("Alder Roofing Ltd\nProposal\nTotal: $9,000\nAlternate 1 is to add skylights ($800.00) at the ridge.")
    assert [line.amount for line in found.offers[0].lines] == [800]


LINES = sorted({line for quote in PLAIN + DOUBTFUL for line in quote.text.split("\n")})


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.sampled_from(LINES) | st.text(max_size=20), min_size=3, max_size=25), st.sampled_from(["  ", ","]))
def test_any_mix_of_lines_is_read_and_each_choice_can_be_taken(lines, separator):
    try:
        found = read("\n".join(["Quotation", *lines]).replace("    ", separator), "quote")
    except Unreadable:
        return
    for doubt in found.verified.doubts if found else ():
        assert all(after(found, choice).verified.layout != found.verified.layout for choice in doubt.choices)


def calls_to_read(lines, sections):
    """Each size has its own wording, or the second would be served from caches that the first filled."""
    rows, total = ["Alder Roofing Ltd", "Quotation", "Description,Qty,Rate,Amount"], 0
    for section in range(sections):
        numbers = range(section * lines + 1, (section + 1) * lines + 1)
        rows += [f"Size {it} bolt in {sections} sections of {lines} lines,3,{it}.00,{3 * it}.00" for it in numbers]
        rows += [f"Subtotal,,,{3 * sum(numbers)}.00"] * (sections > 1)
        total += 3 * sum(numbers)
    with cProfile.Profile() as profile:
        found = read("\n".join([*rows, f"Total,,,{total}.00"]), "quote.csv")
    assert (found.price, found.doubts) == (total, [])
    return pstats.Stats(profile).total_calls


@pytest.mark.slow
@pytest.mark.parametrize(("small", "large"), [((30, 1), (300, 1)), ((5, 6), (5, 60))])
def test_ten_times_the_lines_is_at_most_twelve_times_the_work(small, large):
    calls_to_read(2, 2)  # patterns are compiled on first use
    assert calls_to_read(*large) <= 12 * calls_to_read(*small)


@needs_ocr
@pytest.mark.parametrize(("name", "is_proven"), [("Harbor Foods Inc.", False), ("Birch Civil Ltd", True)])
def test_a_name_that_only_comes_first_is_no_bidder_under_anothers_logo(name, is_proven):
    logo, workbook = io.BytesIO(), openpyxl.Workbook()
    as_logo().save(logo, "PNG")
    for row in ([name], ["(503) 555-0101"], ["Quotation"], ["Total", 900]):
        workbook.active.append(row)
    workbook.active.add_image(openpyxl.drawing.image.Image(logo), "D1")
    found = read(saved(workbook))
    assert (not found.doubts) == is_proven
    assert is_proven or "Birch Civil" in found.choices


@pytest.mark.parametrize(("mark", "price"), [("Most popular", 9100), ("", 7400)])
def test_of_prices_side_by_side_one_is_the_draft(mark, price):
    rows = [
        "^Keel Heating & Air",
        "Proposal",
        f"{'':50}{mark}",
        "Select                   Select                   Select",
    ]
    found = read(printed("\n".join([*rows, "$6,200.00                $7,400.00                $9,100.00"])))
    assert (found.price, bool(found.doubts)) == (price, True)
