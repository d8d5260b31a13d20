"""Putting a reading right in a browser."""

from PIL import Image
from playwright.sync_api import expect

from tests.models.layouts import documents as laid_out
from tests.models.layouts.test_assistant import propose
from tests.readers.formats.samples import pdf
from tests.review.documents import ACROSS, SCRAWL, TWO_SUMS, column_party, filed_as, results, totals
from tests.support.driving import hand_in, member
from tests.support.samples import letter, write

SETTLED = "Nothing is in doubt in this file."


def piece(page, text):
    return page.locator(f'.piece[data-text="{text}"]')


def test_a_total_is_chosen_on_the_picture_of_a_page(page_of, owner, tmp_path):
    def draw(canvas):
        for number, line in enumerate(
            TWO_SUMS.format(firm="Gorse Fencing Ltd", timber=18_400, steel=26_000).split("\n")
        ):
            canvas.drawString(72, 720 - 20 * number, line)

    (case,) = hand_in(owner, *write(tmp_path, {"fence.pdf": pdf(draw)}), basis="lowest").cases
    page = page_of(owner, f"/cases/{case.id}")
    expect(page.locator("#ranking h2")).to_have_text("Draft of what was read")
    page.get_by_role("link", name="Check the reading").click()
    expect(page.locator(".pieces .as-name")).to_have_attribute("data-text", "Gorse Fencing Ltd")
    expect(page.locator(".page-picture img")).to_have_js_property("naturalWidth", 1224)
    picture, name = page.locator(".page-picture").bounding_box(), page.locator(".pieces .as-name").bounding_box()
    assert abs((name["x"] - picture["x"]) / picture["width"] * 612 - 72) < 3

    piece(page, "$18,400.00").click()
    expect(page.locator("#review-questions")).to_contain_text(SETTLED)
    piece(page, "$18,400.00").click()
    page.get_by_label("It should read").fill("lots")
    page.keyboard.press("Enter")
    expect(page.locator("#toasts")).to_contain_text("is not a figure")
    piece(page, "$18,400.00").click()
    page.get_by_label("It should read").fill("18,040")
    page.keyboard.press("Enter")
    expect(page.locator("#review-parties")).to_contain_text("$18,040.00")
    page.get_by_role("link", name="Back to the case").click()
    expect(page.locator("#standing h2")).to_have_text("Gorse Fencing Ltd")


def test_a_sheet_is_marked_with_the_keyboard_alone(page_of, owner, tmp_path):
    case = filed_as(owner, tmp_path, ACROSS, column_party(2), column_party(4), column_party(6, evidence=()))
    page = page_of(owner, f"/cases/{case.id}/review?file=bids.csv")
    expect(page.get_by_role("button", name="It is the estimate")).to_have_attribute("data-key", "2")
    page.keyboard.press("2")
    expect(page.locator("#review-questions")).to_contain_text(SETTLED)

    page.locator(".pieces").focus()
    for key in ("ArrowDown", "ArrowUp", "ArrowUp", "ArrowLeft", "ArrowUp"):
        page.keyboard.press(key)
    expect(piece(page, "Alder Paving Inc")).to_be_focused()
    for key in ("ArrowRight", "Enter", "Escape", "Enter", "Tab"):
        page.keyboard.press(key)
    expect(page.get_by_role("button", name="A bidder who is out")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#party-1 .badge")).to_have_text("Out")
    expect(piece(page, "Birch Roads LLC")).to_be_focused()


def test_a_row_is_marked_as_an_alternate(page_of, owner, tmp_path):
    sheet = "Item,Qty,Alder Paving Inc,\nMilling,100,20.00,2000.00\nBollards,2,100.00,200.00\nTotal,,,2000.00\n"
    case = filed_as(owner, tmp_path, sheet, column_party(2))
    page = page_of(owner, f"/cases/{case.id}/review?file=bids.csv")
    piece(page, "Bollards").click()
    page.get_by_role("group", name="Its row is").get_by_role("button", name="An alternate").click()
    expect(piece(page, "200.00")).to_have_class("piece as-alternate")
    assert owner.view(case.id).reading == "reconciled"


def test_a_file_refused_on_its_own_is_read_by_two_clicks_and_stays_text(page_of, owner, tmp_path):
    name = "gorse <b>lane</b> fencing"
    result = hand_in(owner, *write(tmp_path, {"gorse.txt": SCRAWL.replace("gorse lane fencing", name)}))
    page = page_of(owner, f"/intakes/{result.intake}")
    page.get_by_role("button", name="One firm's quote").click()
    piece(page, name).click()
    expect(page.locator(".prompt")).to_contain_text(f"Select the total of {name}.")
    piece(page, "18400").click()
    expect(page.locator("#review-questions")).to_contain_text(SETTLED)
    assert totals(owner.view(page.url.split("/")[4])) == {name: "18400.00"}


def test_an_unread_file_is_looked_at_and_set_aside_by_one_who_may(page_of, owner, tmp_path):
    files = {"alder.txt": letter("Alder Paving Inc", 20_000), "gorse.txt": SCRAWL}
    (case,) = hand_in(owner, *write(tmp_path, files), basis="lowest").cases
    onlooker = page_of(member(owner, "Onlooker", role="viewer"), f"/cases/{case.id}/documents")
    onlooker.get_by_role("link", name="gorse.txt").click()
    expect(onlooker.locator("#review-questions")).to_contain_text("No price was found in it.")
    expect(onlooker.locator(".review form")).to_have_count(0)

    page = page_of(owner, f"/cases/{case.id}")
    page.get_by_role("link", name="Look at the file").click()
    page.get_by_role("button", name="Set the file aside").click()
    page.get_by_role("link", name="Back to the case").click()
    expect(page.locator("#standing h2")).to_have_text("Alder Paving Inc")


def test_our_organisation_is_set_on_its_page(page_of, owner, tmp_path):
    Image.new("RGB", (90, 30)).save(tmp_path / "logo.png")
    page = page_of(owner, "/settings/organisation")
    page.get_by_label("Names, one on each line").fill("Harbour Estates Ltd\nHEL")
    page.locator("input[type=file]").set_input_files(tmp_path / "logo.png")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_alt_text("Your logo")).to_have_js_property("naturalWidth", 90)
    assert owner.store.organisations.get(owner.actor).names == ("Harbour Estates Ltd", "HEL")


def test_an_assistants_layout_shows_as_a_models_until_it_is_confirmed(page_of, owner):
    case = laid_out.hand_in(owner, laid_out.saved("quote", "pdf"))
    assert propose(owner, case, laid_out.outline("quote"))["filed"]
    page = page_of(owner, f"/cases/{case.id}/review?file=quote.pdf")
    expect(page.locator("#review-parties")).to_contain_text("Draft, proposed by a model")
    expect(page.locator(".pieces .as-name")).to_have_attribute("data-text", laid_out.DUNNOCK)
    page.get_by_role("button", name="Accept what was read").click()
    expect(page.locator("#review-questions")).to_contain_text(SETTLED)
    expect(page.locator("#review-parties")).not_to_contain_text("proposed by a model")


def test_a_false_bidder_goes_in_one_click_and_a_files_contracts_are_confirmed_in_another(page_of, owner, tmp_path):
    first, second = hand_in(owner, *write(tmp_path, {"results.csv": results(21, 22, heading="Gauge")})).cases
    page = page_of(owner, f"/cases/{first.id}/review?file=results.csv")
    page.get_by_role("button", name="Remove: Gauge").click()
    expect(page.get_by_role("button", name="Count as a bid: Gauge")).to_be_visible()
    expect(page.locator("#review-contracts")).to_contain_text("$112,200.00")
    page.get_by_role("button", name="Both contracts are right").click()
    expect(page.locator("#review-questions")).to_contain_text(SETTLED)
    assert owner.view(second.id).reading == "reconciled"
