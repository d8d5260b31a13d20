"""A document's life in a case: what it amends or replaces, and what setting it aside gives back."""

from dataclasses import replace
from itertools import permutations

import pytest

from sift_core.common.errors import Conflict, Invalid
from sift_core.engine.commands.amendments import DecideAmendment, EnterPhonedBid
from sift_core.engine.commands.evidence import PlugGap, RuleOnEvidence, SettleDispute
from sift_core.engine.commands.sources import SetFileAside
from sift_core.views.levelling import LevellingSheet
from tests.bids.desk import BUYER, Desk, line
from tests.bids.letters import ALDER, BIRCH, SCOPE, mail, price, questions, quote
from tests.bids.test_sheet_rows import assert_adds_up

REVISION = quote(ALDER, 450_000, day=5, excludes="Wood blocking", title="Revised proposal")


@pytest.fixture
def desk():
    desk = Desk("levelled_price")
    desk.file("scope.txt", SCOPE)
    desk.file("alder.txt", quote(ALDER, 500_000))
    desk.file("birch.txt", quote(BIRCH, 520_000))
    return desk


def correct(desk, cell, value):
    desk.run(SettleDispute(option="Alder", attribute=cell, value=value, reason="Misread."))


def scope(desk, firm="Alder"):
    cells = desk.option(firm).values.items()
    return {cell.partition(":")[2]: it.value for cell, it in cells if cell.startswith("scope:")}


def steps(desk):
    bid = desk.option("Alder").id
    rows = (it for it in LevellingSheet(desk.case).rows if it.kind in ("base", "amendment"))
    return [(it.cells[bid].state, it.cells[bid].adds) for it in rows]


@pytest.mark.parametrize(
    ("name", "revision"),
    [
        ("reply.eml", mail("Our revised base bid is $480,000.")),
        ("reply.eml", mail("Base bid $480,000, scope unchanged.")),
        ("later.txt", f"{ALDER}\nProposal\nDate: March 4, 2026\nTo: Harlow Builders\n\nTotal: $480,000.00\n"),
        ("alder.txt", f"{ALDER}\nProposal\nTo: Harlow Builders\n\nTotal: $480,000.00\n"),
    ],
)
def test_a_price_only_revision_keeps_scope_terms_and_plugs(desk, name, revision):
    desk.run(*(PlugGap(option="Alder", item=it, amount=1000) for it in ("firestopping", "blocking")))
    before = scope(desk)
    desk.file(name, revision)
    assert (price(desk), price(desk, total="levelled_total")) == (480_000, 482_000)
    assert (scope(desk), float(desk.value("Alder", "warranty_months"))) == (before, 12)
    assert not desk.flags("Alder", "plug_retired")
    assert_adds_up(desk)


@pytest.mark.parametrize("basis", ["levelled_price", "levelled", "lowest", "best_value"])
def test_old_lines_neither_overrule_an_amended_price_nor_raise_a_flag(basis):
    desk = Desk(basis)
    desk.bid(ALDER, 500_000, [line("Framing", 200_000), line("Board", 300_000)])
    for name, says, expected in (("a.eml", "Deduct $5,000.", 495_000), ("b.eml", "New price $470,000.", 470_000)):
        desk.file(name, mail(says, when=f"3 Mar 2026 1{'ab'.index(name[0])}:00"))
        bid = desk.case.find_subject("Alder")
        assert bid.cell("corrected_total").value.amount == expected
        assert not [it for it in bid.live_flags if it.code == "arithmetic"]


def test_a_deduct_comes_off_the_true_sum_of_a_bid_that_did_not_add_up():
    desk = Desk("lowest")
    desk.bid(ALDER, 500_000, [line("Framing", 210_000), line("Board", 300_000)])
    desk.file("cut.eml", mail("Deduct $5,000."))
    assert (price(desk), price(desk, total="corrected_total")) == (495_000, 505_000)
    assert len(desk.flags("Alder", "arithmetic")) == 1
    assert_adds_up(desk)


def test_a_corrected_total_still_outranks_the_lines_after_a_deduct():
    desk = Desk("levelled_price")
    desk.bid(ALDER, 500_000, [line("Framing", 200_000), line("Board", 300_000)])
    correct(desk, "quoted_total", 490_000)
    desk.file("cut.eml", mail("Deduct $5,000."))
    assert (price(desk), price(desk, total="corrected_total")) == (485_000, 485_000)


@pytest.mark.parametrize("order", list(permutations(range(4)))[::3])
def test_amendments_apply_in_order_of_time_however_they_are_filed(order):
    files = [
        ("alder.txt", quote(ALDER, 500_000)),
        ("c.eml", mail("Please deduct $20,000.", "3 Mar 2026 09:00")),
        ("b.eml", mail("Revised base bid $470,000.", "3 Mar 2026 11:00")),
        ("a.eml", mail("Take 10% off our bid.", "3 Mar 2026 13:00")),
    ]
    desk = Desk("lowest")
    for at in order:
        desk.file(*files[at])
    assert steps(desk) == [
        ("", 500_000),
        ("Deduct, 3 Mar", -20_000),
        ("Revised price, 3 Mar", -10_000),
        ("Deduct 10%, 3 Mar", -47_000),
    ]
    assert (price(desk), questions(desk)) == (423_000, [])
    assert_adds_up(desk)


def test_a_whole_quote_retires_earlier_amendments_until_it_is_set_aside(desk):
    desk.file("cut.eml", mail("Deduct $5,000."))
    desk.file("revised.txt", REVISION)
    assert price(desk) == 450_000
    assert {it.name for it in desk.view.sources if it.replaced_by} == {"alder.txt", "cut.eml"}
    desk.run(SetFileAside(file="revised.txt"))
    assert price(desk) == 495_000
    assert not any(it.replaced_by for it in desk.view.sources)


def test_an_amendment_on_the_day_of_a_revision_with_no_time_is_a_question(desk):
    desk.file("revised.txt", REVISION)
    desk.file("cut.eml", mail("Deduct $5,000.", "5 Mar 2026 10:00"))
    assert "may be older than revised.txt" in questions(desk)[0].text
    desk.run(DecideAmendment(source="cut.eml"))
    assert (price(desk), questions(desk)) == (445_000, [])


def test_a_later_price_that_is_a_fraction_of_the_bid_is_a_question(desk):
    desk.file("later.txt", f"{ALDER}\nProposal\nDate: March 4, 2026\nTo: Harlow Builders\n\nTotal: $35,000.00\n")
    assert (price(desk), [it.code for it in questions(desk)]) == (500_000, ["price_change"])
    desk.run(DecideAmendment(source="later.txt", change=-35_000))
    assert (price(desk), questions(desk)) == (465_000, [])


def test_a_conditional_change_counts_only_as_a_person_decides(desk):
    desk.file("cut.eml", mail("Deduct $5,000 if you pay in ten days."))
    assert price(desk) == 500_000
    with pytest.raises(Invalid, match="by how much"):
        desk.run(DecideAmendment(source="cut.eml"))
    with pytest.raises(Invalid, match="would leave"):
        desk.run(DecideAmendment(source="cut.eml", change="-500,000"))
    desk.run(DecideAmendment(source="cut.eml", change="-5,000"))
    assert (price(desk), questions(desk)) == (495_000, [])
    desk.run(DecideAmendment(source="cut.eml", change=0))
    assert (price(desk), questions(desk)) == (500_000, [])


@pytest.mark.parametrize(
    ("sender", "signed", "bidder"),
    [
        ("Estimating <office@alder.example>", "", "Alder"),
        ("Office <someone@gmail.com>", "Birch Interiors", "Birch"),
        ("Birch Interiors LLC <someone@gmail.com>", "", "Birch"),
        ("Estimating <bids@birchinteriors.example>", "", "Birch"),
        ("Estimating <someone@gmail.com>", "", None),
        ("Estimating <bids@cedar.example>", "Cedar Plastering Ltd", None),
        ("Estimating <bids@alder.example>", "Alder Roofing LLC", None),
        ("Estimating <bids@alder.example>", BIRCH, None),
    ],
)
def test_an_amendment_finds_its_one_bidder_or_is_a_question(desk, sender, signed, bidder):
    desk.file("cut.eml", mail("Please deduct $5,000.", sender=sender, signed=signed))
    assert len(desk.view.options) == 2
    assert [it.code for it in questions(desk)] == ([] if bidder else ["whose_amendment"])
    if bidder is None:
        assert (price(desk), price(desk, "Birch")) == (500_000, 520_000)
        desk.run(DecideAmendment(source="cut.eml", option="Birch"))
    assert (price(desk), price(desk, "Birch")) == ((495_000, 520_000) if bidder == "Alder" else (500_000, 515_000))


def test_bare_answers_are_read_by_the_letter_that_the_reply_quotes(desk):
    letter = (
        "On 2 March 2026, Harlow Builders wrote:\n"
        '> 1. Your bid excludes "Firestopping". Please give a price for including it.\n'
        '> 2. Your bid excludes "Wood blocking". Please give a price for\n> including it.\n'
        "> 3. Please state your warranty.\n"
    )
    desk.file("answers.eml", mail(f"1. Yes, included. 2. Add $4,200\n3. 2 years\n{letter}"))
    assert (scope(desk)["firestopping"], questions(desk)) == ("included", [])
    assert (price(desk), price(desk, total="levelled_total")) == (500_000, 504_200)
    assert float(desk.value("Alder", "warranty_months")) == 24


def test_bare_answers_with_no_letter_stay_in_view(desk):
    before = scope(desk)
    desk.file("answers.eml", mail("1. Yes, included.\n2. Add $4,200"))
    unmatched = {it.value for cell, it in desk.option("Alder").values.items() if cell.startswith("unmatched:")}
    assert (scope(desk), price(desk)) == (before, 500_000)
    assert unmatched >= {"1. Yes, included.", "2. Add $4,200"}
    assert "by number alone" in questions(desk)[0].text


def test_a_pasted_thread_is_not_the_reply(desk):
    thread = (
        f"{ALDER}\nDate: March 3, 2026\n\nWe confirm a 2 year warranty.\n\n-----Original Message-----\nDeduct $9,000."
    )
    desk.file("thread.txt", thread)
    assert (price(desk), float(desk.value("Alder", "warranty_months"))) == (500_000, 24)


@pytest.mark.parametrize(
    "says",
    [
        "Base bid: $480,000\nAlt 1 deduct $39,000\nDeduct $500 from our price if paid in ten days.",
        "Revised proposal\nOur price is $480,000.\nIncludes: metal framing, gypsum board, firestopping",
        "Framing  $200,000\nBoard  $285,000\nLess discount  $5,000\nRevised total  $480,000",
        "We will supply and install the drop ceiling for $480,000.",
        "Our price for the drywall is $480,000. Add 1.5% to our bid for a bond.",
    ],
)
def test_a_whole_quote_is_no_amendment(says):
    assert Desk().file("quote.eml", mail(says)) == "bid"


@pytest.mark.parametrize(("cell", "value"), [("quoted_total", "505000.00"), ("scope:wood-blocking", "included")])
def test_a_correction_retires_with_its_document_and_returns_with_it(desk, cell, value):
    correct(desk, cell, value)
    desk.file("revised.txt", REVISION)
    now = desk.option("Alder").values[cell]
    assert (now.value, now.status) == ("450000.00" if cell == "quoted_total" else "excluded", "supported")
    desk.run(SetFileAside(file="revised.txt"))
    assert (desk.value("Alder", cell), desk.option("Alder").values[cell].status) == (value, "verified")
    desk.run(RuleOnEvidence(source="revised.txt", disposition="included", reason="It does count."))
    assert desk.option("Alder").values[cell] == now


def test_a_deduct_follows_corrections_and_leaves_those_of_other_cells(desk):
    correct(desk, "quoted_total", 505_000)
    correct(desk, "warranty_months", 36)
    desk.file("cut.eml", mail("Deduct $5,000."))
    assert (price(desk), float(desk.value("Alder", "warranty_months"))) == (500_000, 36)
    correct(desk, "quoted_total", 499_000)
    assert_adds_up(desk)
    desk.file("again.eml", mail("Deduct $2,000.", "4 Mar 2026 10:00"))
    assert price(desk) == 497_000
    assert_adds_up(desk)
    desk.run(SetFileAside(file="cut.eml"))
    assert price(desk) == 503_000


def test_a_deduct_that_did_not_fit_a_misread_price_applies_once_that_is_corrected(desk):
    desk.file("revised.txt", quote(ALDER, 50_000, day=3, title="Revised proposal"))
    desk.file("cut.eml", mail("Deduct $35,000.", "4 Mar 2026 10:00"))
    assert (price(desk), len(questions(desk))) == (50_000, 1)
    correct(desk, "quoted_total", 500_000)
    assert (price(desk), questions(desk)) == (465_000, [])
    correct(desk, "quoted_total", 464_000)
    assert price(desk) == 464_000


def test_a_phoned_bid_is_levelled_cited_and_can_be_set_aside(desk):
    said = {"includes": ("metal framing, gypsum board", "firestopping"), "excludes": ("wood blocking",)}
    desk.run(EnterPhonedBid(bidder="Cedar Walls", price="490,000", taken_by="Front desk", **said))
    assert list(scope(desk, "Cedar").values()).count("included") == 3
    (cited,) = desk.option("Cedar").values["quoted_total"].claims[0].citations
    text = desk.context.blobs[cited.source].decode()
    assert "Taken by Front desk" in text
    assert text.splitlines()[cited.place.line - 1] == cited.quote
    desk.run(EnterPhonedBid(bidder="Cedar Walls", cut="2%", includes=("wood blocking",)))
    assert price(desk, "Cedar", "levelled_total") == 480_200
    desk.run(SetFileAside(file="Call from Cedar Walls (2)"), SetFileAside(file="Call from Cedar Walls"))
    assert (len(desk.view.options), questions(desk)) == (2, [])


def test_a_call_that_an_assistant_enters_waits_for_a_person(desk):
    desk.context = replace(desk.context, actor=BUYER.model_copy(update={"kind": "agent"}))
    desk.run(EnterPhonedBid(bidder="Cedar Walls", price=490_000))
    assert desk.option("Cedar").values["quoted_total"].status == "proposed"
    assert "typed it in, so check it" in questions(desk)[0].text


@pytest.mark.parametrize("name", ["Alder", "Alder Drywal", "Alder Drywall LLC"])
def test_a_phoned_name_like_another_makes_a_second_bidder_only_when_told_to(desk, name):
    with pytest.raises(Conflict, match="already has Alder Drywall Inc"):
        desk.run(EnterPhonedBid(bidder=name, price=480_000))
    desk.run(EnterPhonedBid(bidder=name, price=480_000, new_bidder=True))
    assert len(desk.view.options) == 3


@pytest.mark.parametrize(("says", "is_asked"), [("Deduct $5,000.", True), ("Deduct $5,000, total $495,000.", False)])
def test_a_cut_that_is_phoned_and_then_written_is_not_counted_twice(desk, says, is_asked):
    desk.run(EnterPhonedBid(bidder="Alder Drywall", cut=5000))
    desk.file("cut.eml", mail(says, "16 Mar 2026 10:00"))
    assert (price(desk), bool(questions(desk))) == (495_000, is_asked)


@pytest.mark.parametrize(("total", "state"), [(500_000, ""), (450_000, "Revised")])
def test_only_a_price_that_changed_is_marked_revised(desk, total, state):
    desk.file("again.txt", quote(ALDER, total, day=5, excludes="Wood blocking", title="Revised proposal"))
    assert desk.case.find_subject("Alder").succession.replaced
    assert LevellingSheet(desk.case).rows[0].cells[desk.option("Alder").id].state == state
