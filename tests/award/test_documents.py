import csv
import io
import re
import zipfile

import docx
import openpyxl
import pytest
from fastapi.testclient import TestClient

from sift_api.exports.rendering import available, dossier_of, render
from sift_api.server import create_app
from sift_core.common.errors import Invalid
from sift_core.decision.ranking import rank
from sift_core.engine.commands.evidence import DisputeValue, PlugGap
from sift_core.engine.commands.options import RejectOption
from sift_core.views.disclosure import Disclosure
from sift_core.views.levelling import LevellingSheet
from sift_packs.loader import examples
from tests.award.making import made, package, sealed_bids, text_of
from tests.bids.desk import Desk, line
from tests.bids.letters import ALDER, BIRCH, SCOPE, mail, quote
from tests.bids.test_standing_rows import desk_of
from tests.support.driving import bearer, hand_in


@pytest.mark.parametrize("kind", ["memo", "memo-pdf"])
def test_the_memo_carries_the_decision_the_plug_and_in_its_appendix_the_head(awarded, kind):
    data = render(*awarded, kind, appendix=True).data
    decision = "Northgate Plumbing, at a contract price of $276,000.00"
    for words in ("Approved by the Sift administrator", decision, "$17,654.32", dossier_of(*awarded).head):
        assert words in text_of(data)
    assert (
        "Score out of 100, and" in text_of(data)
        if kind == "memo-pdf"
        else docx.Document(io.BytesIO(data)).inline_shapes
    )


@pytest.mark.parametrize("kind", ["clarification", "debrief"])
def test_no_letter_tells_of_a_rivals_price_or_a_plug(awarded, kind):
    options = awarded[0].view(awarded[1]).options
    sums = {cell.text for it in options for cell in it.values.values() if cell.unit == "USD"}
    with zipfile.ZipFile(io.BytesIO(render(*awarded, f"{kind}-pdf").data)) as letters:
        for it in options:
            text = text_of(letters.read(f"{it.id}-{kind}.pdf"))
            assert {amount for amount in sums if amount in text} == {it.values["quoted_total"].text}
            rivals = {other.name for other in options if other.name in text} - {it.name}
            assert rivals <= ({"Northgate Plumbing"} if kind == "debrief" else set())


def test_a_clarification_asks_about_each_gap_and_silence(awarded):
    text = text_of(render(*awarded, "clarification", "Cedar").data)
    for words in ('excludes "Permits and inspections"', 'could not find "Shower valves"', "state your warranty"):
        assert words in text


def test_a_clarification_numbers_what_is_open_in_the_order_of_the_sheet():
    desk = package()
    assert Disclosure(LevellingSheet(desk.case), rank(desk.case), "birch", []).queries() == [
        'Your bid excludes "Tiles". Please give a price for including it.',
        'We could not find "Permits" in your bid. Please confirm that it is included, or give a price for it.',
    ]
    text = text_of(made(desk, "clarification-pdf", "birch"))
    assert '1. Your bid excludes "Tiles"' in text
    assert '2. We could not find "Permits"' in text
    assert not any(secret in text for secret in ("1,234", "777", "7,000", "6,900"))


def test_a_clarification_asks_about_an_inclusion_that_is_in_doubt():
    desk = package()
    assert "Piping" not in text_of(made(desk, "clarification", "cedar"))
    desk.run(DisputeValue(option="Cedar", attribute="scope:1", reason="Perhaps not."))
    assert 'whether your bid includes all of "Piping"' in text_of(made(desk, "clarification", "cedar"))


def test_a_clarification_asks_for_an_unpriced_extra_even_once_we_have_plugged_it():
    desk = desk_of("Freight is extra.", "Freight included.")
    desk.set("charge_plug:freight", "$4,100", "Alder")
    text = text_of(made(desk, "clarification", desk.option("Alder").id))
    assert "whether your price includes freight" in text
    assert "4,100" not in text


def test_a_row_that_is_named_with_a_rival_or_a_plug_loses_those_words_in_a_letter():
    desk = Desk("levelled_price", scope_list=["Piping", "Patching after Birch, carry $4,321"])
    for name in ("Alder", "Birch"):
        desk.bid(name, 1000, includes=["Piping"])
    desk.run(PlugGap(option="Alder", item="patching", amount="4321"))
    assert '"Patching after …, carry $…"' in text_of(made(desk, "clarification", "alder"))


def test_an_alternate_that_is_taken_is_a_named_and_priced_row_on_every_paper():
    desk = package()
    desk.run(RejectOption(option="Cedar", reason="Late."))
    desk.set("alternate:1", "50", "Cedar")
    desk.set("alternates", ["1"])
    memo = text_of(made(desk, "memo"))
    assert "price of $7,100.00. Made up of Base bid ($7,000.00) and Alternate 1: skylight ($100.00)." in memo
    assert "Alternate 1: skylight $100.00 $2,600.00 $50.00" in memo
    assert "Total as bid" not in memo
    assert "Alternate 1: skylight $50.00 $100.00 $2,600.00" in text_of(made(desk, "tabulation"))
    debrief = text_of(made(desk, "debrief", "alder"))
    assert "Base bid $7,000.00 Alternate 1: skylight $100.00 Evaluated price $7,100.00" in debrief
    assert "2,600" not in debrief


@pytest.mark.parametrize(
    ("later", "change", "own_price"),
    [
        (
            ("cut.eml", mail("Please deduct $35,000 from our bid.")),
            "amended",
            r"price of \$465,000.00. Made up of Base bid.* \(\$500,000.00\).* and Amendment.* \(-\$35,000.00\)",
        ),
        (
            ("later.txt", quote(ALDER, 465_000, day=5, title="Revised proposal")),
            "revised",
            r"price of \$465,000.00. Made up of Base bid.* \(\$465,000.00\). It replaces an earlier bid.",
        ),
    ],
)
def test_a_price_that_was_changed_shows_as_such(later, change, own_price):
    desk = Desk("levelled_price")
    for name, text in (("scope.txt", SCOPE), ("a.txt", quote(ALDER, 500_000)), ("b.txt", quote(BIRCH, 520_000)), later):
        desk.file(name, text)
    for firm in ("Alder", "Birch"):
        desk.run(*(PlugGap(option=firm, item=it, amount=1000) for it in ("firestopping", "blocking")))
    assert re.search(own_price, text_of(made(desk, "memo")))
    assert f"$465,000.00 {change.capitalize()}" in text_of(made(desk, "tabulation"))
    assert f"your {change} bid of $465,000.00" in text_of(made(desk, "clarification", desk.option("Alder").id))


def test_money_is_the_headline_where_price_alone_counts():
    desk = package()
    desk.set("adjustment:other", "-111", "Birch")
    memo = text_of(made(desk, "memo"))
    assert "Birch, at a contract price of $5,000.00. Levelled total $6,900.00, which counts $1,234.00 for" in memo
    assert "Over the lowest Lowest +$100.00" in memo
    assert "score" not in memo.lower()
    assert "Weight" not in text_of(made(desk, "debrief", "alder"))


@pytest.mark.parametrize(
    ("reason", "shown"), [("It came late.", True), ("Birch is cheaper.", False), ("It is above 1,200.00.", False)]
)
def test_a_persons_reason_is_left_out_of_a_debrief_if_it_tells_of_a_rival(reason, shown):
    desk = sealed_bids()
    desk.run(RejectOption(option="Cedar", reason=reason))
    assert (reason in text_of(made(desk, "debrief", "cedar"))) == shown


def test_the_tabulation_itemises_and_holds_no_plug(awarded):
    text = text_of(made(sealed_bids(), "tabulation"))
    assert "Rock 100 CY $10.00 $1,000.00 $12.00 $1,200.00 $8.00 $800.00" in text  # the rejected bid follows
    assert "No price" in text
    assert "17,654.32" not in text_of(render(*awarded, "tabulation-pdf").data)


@pytest.mark.parametrize("name", ['=HYPERLINK("x")', "<b>Bold</b> & <img src=x> {{7}}", "Łódź Строй Ωμέγα", "東京建設"])
def test_a_bidders_text_stays_text(name):
    desk = Desk("lowest")
    desk.bid(name, 100, [line("@SUM(A1)\x0b", 100)])
    desk.bid("Birch", 120)
    for kind in ("memo", "memo-pdf", "tabulation-pdf"):
        assert name in text_of(made(desk, kind))
    book = openpyxl.load_workbook(io.BytesIO(made(desk, "xlsx")))
    assert {it.data_type for sheet in book for row in sheet.iter_rows() for it in row if it.value == name} == {"s"}
    first = list(csv.reader(io.StringIO(made(desk, "csv").decode("utf-8-sig"))))[1][0]
    assert first == (f"'{name}" if name.startswith("=") else name)


def test_a_script_that_the_pdf_would_garble_is_refused_there_and_kept_in_word():
    desk = Desk("lowest")
    desk.bid("شركة البناء", 100)
    assert "شركة البناء" in text_of(made(desk, "memo"))
    with pytest.raises(Invalid, match="Export the Word file"):
        made(desk, "memo-pdf")


@pytest.mark.parametrize("name", sorted(examples().keys() - {"twelve-bids"}))
def test_every_example_has_a_memo_and_a_table(owner, name):
    (case,) = hand_in(owner, examples()[name]).cases
    made_now = {it.kind: render(owner, case.id, it.kind).data for it in available(case)}
    for member in (*case.options, *case.requirements):
        assert member.name in text_of(made_now["memo"])
        assert member.name in made_now["csv"].decode()


def test_the_command_line_and_the_api_give_the_same(awarded, cli, monkeypatch, tmp_path):
    session, case = awarded
    monkeypatch.setenv("SIFT_HOME", str(session.sift.settings.home))
    client = TestClient(create_app(session.sift), base_url="http://127.0.0.1", headers=bearer(session))
    url, sequence = f"/api/v1/cases/{case}", session.view(case).sequence
    assert cli("analyse", case, "--json").json == client.get(f"{url}/analysis").json()
    pair = client.get(f"{url}/comparison", params={"first": "Cedar", "second": "Northgate"}).json()
    assert cli("compare", case, "Cedar", "Northgate", "--json").json == pair
    tried = client.post(f"{url}/what-if", json={"weights": {"schedule": 500}}).json()
    assert cli("what-if", case, "schedule=500", "--json").json == tried
    assert (tried["winners"], pair["deciding"]) == (["Cedar & Sons"], "scope")
    assert "Above that, Cedar & Sons wins." in cli("analyse", case).out
    assert cli("export", case, "--as", "csv", "-o", tmp_path / "a.csv").status == 0
    assert (tmp_path / "a.csv").read_bytes() == client.get(f"{url}/exports/csv").content
    assert cli("export", case, "--as", "memo", "-o", tmp_path / "a.pdf").status == 0
    assert (tmp_path / "a.pdf").read_bytes().startswith(b"%PDF")
    head = dossier_of(session, case).head
    assert head not in text_of((tmp_path / "a.pdf").read_bytes())
    assert cli("export", case, "--as", "memo", "--appendix", "-o", tmp_path / "a.pdf").status == 0
    assert head in text_of((tmp_path / "a.pdf").read_bytes())
    assert head in text_of(client.get(f"{url}/exports/memo-pdf", params={"appendix": True}).content)
    assert 'name="appendix"' in client.get(f"/cases/{case}/export").text
    assert head in text_of(client.get(f"/cases/{case}/download?kind=memo-pdf&appendix=true").content)
    assert "has no appendix" in client.get(f"{url}/exports/csv", params={"appendix": True}).text
    assert cli("export", case, "--as", "xlsx", "-o", tmp_path / "b.pdf").status == 2
    assert client.get(f"{url}/exports/nothing").status_code == 404
    assert session.view(case).sequence == sequence
