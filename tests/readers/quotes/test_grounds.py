"""Each ground for not asking, beside a quote that lacks it. Every firm and person is fictional."""

from types import SimpleNamespace

import pytest

from sift_core.common.limits import Limits
from sift_workers.documents import load
from sift_workers.documents.document import Document, File
from sift_workers.reading.layouts.choosing import choose
from sift_workers.reading.layouts.spots import Lookup
from sift_workers.reading.quotes import propose_quote
from tests.readers.quotes.reading import Read, read
from tests.readers.quotes.styled import printed

HEAD = "Alder Roofing Ltd\n12 Mill Road, Elmton, OR 97001\n555-555-0100\n\nQuotation\n\n"
TO = "To: Harbor Foods Inc.\n\n"
ITEMS = "Item            Amount\nSurvey          $1,000.00\nRepairs         $3,000.00\n"
LINES = ITEMS + "Total           $4,000.00\n\n"
LEAD = "Thank you for meeting us on the roof last week, when we took two cores. "


def proven(text, name="document"):
    """The bidder and the price, if nothing is asked."""
    found = read(printed(text) if name.endswith(".pdf") else text, name)
    return None if found.doubts else (found.bidder, found.price)


@pytest.mark.parametrize("name", ["a.txt", "a.pdf"])
@pytest.mark.parametrize(
    "cut", ["Alder\nRoofing & Sheet Metal", "Alder Roofing &\nSheet Metal", "Alder Roofing & Sheet\nMetal"]
)
def test_a_name_broken_over_two_lines_is_read_whole(cut, name):
    letter = f"{TO}{LEAD}{cut}, Inc. proposes the following:\n\n{LINES}"
    firm = "Alder Roofing & Sheet Metal, Inc."
    assert proven(f"{letter}Respectfully,\n{firm}", name) == (firm, 4_000)
    assert proven(letter, name) is None
    assert read(letter).bidder == firm


def test_a_name_that_starts_a_line_is_whole_if_it_stands_alone_elsewhere():
    body = (
        "We walked the whole of the roof with your manager last week at Granite Plaza\nAlder Roofing Ltd proposes this:"
    )
    assert proven(f"{HEAD}{TO}{body}\n\n{LINES}") == ("Alder Roofing Ltd", 4_000)


@pytest.mark.parametrize("signer", ["Birch Civil Ltd", "Alder Roofing & Sheet Metal, Inc."])
def test_a_firm_that_only_a_sentence_names_is_a_question_if_another_signs(signer):
    assert proven(f"{TO}Sheet Metal, Inc. proposes the following:\n\n{LINES}Respectfully,\n{signer}") is None


def mailbox(address):
    return f"Alder Ridge Roofing, LLC\n12 Mill Road\n\nEstimate\n\n{TO}{LINES}{address}"


def office(street):
    rows = [
        f"{'':35}{'Date':25}Alder Signs & Display",
        f"{'^QUOTE':35}{'12 May 2025':25}Limited",
        f"{'Harbor Physio Ltd':60}8 Maru Street",
        f"{'14 Wharf Street':60}Elmton 3116",
    ]
    foot = f"~foot Company Registration No: 6120458. Registered Office: {street}, Elmton, 3116."
    return "~logo\n" + "\n".join(rows) + f"\n\n{LINES}{foot}"


def workshop(name, contact="(307) 555-0158", customer="HARBOR HAULING INC"):
    return f"{name}\n1440 MILL AVE, ELMTON WY 82801\n{contact}\n\nESTIMATE\n\nCUST: {customer}\n\n{LINES}"


def owner(terms):
    return f"Quotation\n\n{TO}{LINES}Delivery takes six weeks. {terms}\nPlease call us with any questions."


@pytest.mark.parametrize(
    ("shown", "unshown", "name"),
    [
        (mailbox("alderridge@valleynet.com"), mailbox("sales@valleynet.com"), "a.txt"),
        (office("8 Maru Street"), office("3 Quay Street"), "a.pdf"),
        (workshop("ALDER FLEET REPAIR"), workshop("ALDER FLEET REPAIR", contact=""), "a.txt"),
        (workshop("ALDER FLEET REPAIR"), workshop("HARBOR FLEET REPAIR"), "a.txt"),
        (workshop("ALDER FLEET REPAIR"), workshop("ELM LIBRARY REPAIR"), "a.txt"),
        (
            owner("Title remains with Alder Lift Ltd until paid in full."),
            owner("Salvaged goods remain the property of Alder Lift Ltd at all times."),
            "a.txt",
        ),
        (
            f"Percetakan Alder Mutiara\n\nQuotation\n\n{LINES}sales@aldermutiara.com",
            f"Percetakan Alder Mutiara\n\nQuotation\n\n{LINES}sales@mutiarapress.com",
            "a.txt",
        ),
        (
            f"Harbor Alder Roofing Supply\n\nQuotation\n\n{LINES}sales@alderroofing.com",
            f"Harbor Alder Roofing Supply\n\nQuotation\n\n{LINES}sales@roofingsupply.com",
            "a.txt",
        ),
        (
            f"Granite Alder Holdings\n\nQuotation\n\n{LINES}sales@granitealder.com",
            f"Granite Alder Holdings\n\nQuotation\n\n{LINES}sales@alder.com\nAlder Roofing Ltd",
            "a.txt",
        ),
    ],
)
def test_a_bidder_is_proven_only_with_its_ground(shown, unshown, name):
    assert "alder" in proven(shown, name)[0].lower()
    found = proven(unshown, name)
    assert found is None or found[0] == "Alder Roofing Ltd"


@pytest.mark.parametrize(
    ("foot", "is_proven"),
    [
        ("Birch Civil Ltd | 12 Mill Road, Elmton | Company No 6120458", True),
        ("Birch Civil Ltd | 12 Mill Road, Elmton", False),
        ("Cedar Paving Ltd | 12 Mill Road, Elmton | Company No 6120458", False),
    ],
)
def test_a_footer_outweighs_another_firm_only_with_a_registration_and_its_own_logo(foot, is_proven, monkeypatch):
    document = load(File("a.txt", f"Quotation\nCompany: Harbor Foods Inc.\n\n{LINES}{foot}".encode()), Limits())
    monkeypatch.setattr(Document, "logo_text", lambda _: [SimpleNamespace(text="Birch Civil", height=50)])
    lookup = Lookup(document)
    found = Read(lookup, *choose(lookup, propose_quote(lookup)))
    assert (None if found.doubts else found.bidder) == ("Birch Civil Ltd" if is_proven else None)


def cargo(work):
    return (
        f"Value:  $118,000.00\n\nItem             Amount\n{work:17}$3,500.00\n"
        "Documents        $500.00\nTotal            $4,000.00"
    )


def tax_within(tax):
    return (
        "Item               Amount\nOven               $3,300.00\nStand              $1,100.00\n"
        f"Tax                {tax}\n\nAll goods are new.\n\nTotal (inc. tax)   $4,400.00"
    )


def jobs(parts, total):
    one = "Clutch kit      1,200.00\nLabor           1,800.00\nJob total       3,000.00\n\n"
    two = "Drums             400.00\nFitting           600.00\nJob total       1,000.00\n\n"
    return (
        f"{one}{two}Parts           {parts}\nLabor           2,400.00\n"
        f"Sales tax         100.00\nEstimate total  {total}"
    )


def tagged(subtotal, total):
    rest = f"Subtotal        {subtotal}\nTax             $100.00\nTotal           {total}"
    return f"{ITEMS}Gutters         $480.00\nOptional - Not included\nA deposit will be required to begin.\n{rest}"


def with_vat(gross):
    return f"{ITEMS}Charge total    $4,000.00\nVAT @ 20%       $800.00\nCharge and VAT total   {gross}"


def overleaf(figure, total="$4,000.00"):
    rows = [
        ("Item", "Amount"),
        ("Survey", "$1,000.00"),
        None,
        ("Sheet", figure),
        ("Repairs", "$3,000.00"),
        ("Total", total),
    ]
    return "\n".join(f"{it[0]:40}{it[1]:>12}" if it else "\\f" for it in rows)


def listed(sentence):
    return f"Survey          $1,000.00\nRepairs         $3,000.00\n\n{sentence}"


@pytest.mark.parametrize(
    ("shown", "price", "unshown"),
    [
        (cargo("Ocean freight"), 4_000, cargo("Roof survey")),
        (LINES + "Type 2, $50,000 equipment warranty.", 4_000, LINES + "New roof, $50,000 with a full warranty."),
        (tax_within("$400.00"), 4_400, tax_within("$417.00")),
        (jobs("1,600.00", "4,100.00"), 4_100, jobs("1,100.00", "3,600.00")),
        (with_vat("$4,800.00"), 4_800, with_vat("$5,300.00")),
        (
            LINES + "Recommended, not included: new gutters    $1,380.00",
            4_000,
            LINES + "Also: new gutters    $1,380.00",
        ),
        (overleaf("2207"), 4_000, overleaf("2207", "$4,900.00")),
        (overleaf("2207"), 4_000, overleaf("$2,207.00")),
        (listed("That makes $4,000.00 for you."), 4_000, listed("That makes $4,600.00 for you.")),
        (listed("That makes $4,000.00 for you."), 4_000, listed("Last year a neighbour paid us $4,000.00 too.")),
        (listed("That makes $4,000.00 for you."), 4_000, listed("The garage roof would be another $4,000.00 on top.")),
    ],
)
def test_a_price_is_proven_only_with_its_ground(shown, price, unshown):
    name = "a.pdf" if "\\f" in shown else "a.txt"
    assert proven(HEAD + shown, name) == ("Alder Roofing Ltd", price)
    assert proven(HEAD + unshown, name) is None


def test_optional_marks_the_item_above_only_if_the_subtotal_leaves_that_out():
    def alternates(text):
        return [it.amount for it in read(HEAD + text).offers[0].lines if it.kind == "alternate"]

    assert proven(HEAD + tagged("$4,000.00", "$4,100.00"))[1] == 4_100
    assert alternates(tagged("$4,000.00", "$4,100.00")) == [480]
    assert alternates(tagged("$4,480.00", "$4,580.00")) == []


def test_a_sum_in_a_sentence_is_offered_with_the_words_around_it():
    body = (
        "The garage is $9,000.00. The house with all of its gutters is $11,580.00 and scaffolding, making\n"
        "$13,896.00 in all."
    )
    assert "13,896.00 (gutters is $11,580.00 and scaffolding, making … in all)" in read(HEAD + body).choices


@pytest.mark.parametrize(
    ("sign", "tax", "set_", "is_asked"),
    [("", "VAT", "GBP", False), ("", "VAT", None, True), ("$", "GST", "NZD", False), ("$", "GST", "EUR", True)],
)
def test_the_cases_currency_settles_one_that_the_quote_leaves_open(sign, tax, set_, is_asked):
    rows = f"Repairs     {sign}4,000.00\n{tax} 15%     {sign}600.00\nTotal       {sign}4,600.00"
    lookup = Lookup(load(File("a.txt", f"Alder Roofing Ltd\n555-555-0100\n\nQuotation\n\n{rows}".encode()), Limits()))
    (found,) = choose(lookup, propose_quote(lookup, currency=set_))
    assert [it.code for it in found.doubts] == ["currency"] * is_asked
    assert found.offers[0].currency == (None if is_asked else set_)


def test_totals_side_by_side_are_options_to_choose_from():
    def columns(*rows):
        return f"{HEAD}{TO}" + "".join(f"{one:45}{other}\n" for one, other in rows)

    rows = [("Patch", "Recover"), ("Roof price $4,000.00", "Roof price $9,000.00")]
    rows += [("Member savings -$200.00", "Member savings -$450.00"), ("Total $3,800.00", "Total $8,550.00")]
    assert proven(columns(*rows), "a.pdf") is None and proven(columns(*rows)) is None
