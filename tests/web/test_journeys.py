"""What people do, from end to end, in Chromium."""

import re
import zipfile

import openpyxl
from playwright.sync_api import expect

from tests.award.sitting import CRITERIA
from tests.support.driving import hand_in, member, option, send
from tests.support.samples import letter, tabulation, write
from tests.web.browsing import DROP, PASTE, go_to, grid_cell, two_quotes


def button(scope, name):
    return scope.get_by_role("button", name=name)


def case_id(page):
    return page.locator("#case").get_attribute("data-case")


def test_twelve_bids_from_upload_to_award(page_of, owner, twelve_bids):
    (twelve_bids / "estimate.csv").unlink()
    page = page_of(owner, "/new")
    page.locator(".dropzone input").set_input_files(sorted(twelve_bids.iterdir()))
    button(page, "Start the case").click()
    standing = page.locator("#standing")
    expect(standing).to_contain_text("3 questions to answer")

    # One gap is answered where it is asked, one typed into the grid, and three pasted from a spreadsheet.
    go_to(page, "Decision", "Questions")
    page.locator(".question-group", has_text="Westbrook").get_by_text("Answer for each bid").click()
    asked = page.locator(".question", has_text="Westbrook")
    asked.get_by_label("Amount to carry").fill("6,000")
    button(asked, "Carry it").click()
    expect(page.locator(".question")).to_have_count(4)
    go_to(page, "Bids", "Levelling")
    grid_cell(page, "Permits and inspections", "Cedar").click()
    for _ in range(3):
        page.keyboard.press("ArrowRight")
    expect(grid_cell(page, "Permits and inspections", "Brightwater")).to_be_focused()
    page.keyboard.type("18k\n")
    expect(page.locator(".grid tfoot")).to_contain_text("$296,000")
    grid_cell(page, "Shower valves", "Cedar").click()
    page.evaluate(PASTE, "$31,500.00\r\n\r\n18,000\r\n6000\r\n")
    expect(page.locator(".grid tfoot")).to_contain_text("$279,000")

    go_to(page, "Decision")
    expect(standing).to_contain_text("Recommended award")
    expect(page.locator(".ranking tbody tr").nth(1)).to_contain_text("Anchor Point")
    for name, weight in {"Cost": 15, "Scope": 10, "Deposit": 40, "Schedule": 5, "Warranty": 30}.items():
        page.get_by_role("slider", name=name).fill(str(weight))
    expect(page.locator(".ranking tbody tr").nth(0)).to_contain_text("72.5")
    expect(page.locator(".ranking tbody tr").nth(1)).to_contain_text("Crestview")
    expect(page.locator("#toasts")).to_contain_text(
        "Only this was checked again: “Which bid should be awarded, and why?”"
    )

    button(page.locator("#row-cedar-and-sons"), "$223,500.00").first.click()
    panel = page.locator("#panel")
    expect(panel.locator("rect.marked")).to_be_in_viewport()
    assert panel.locator("img").evaluate("image => image.decode().then(() => image.naturalWidth)") > 1000
    page.keyboard.press("Escape")
    expect(button(page.locator("#row-cedar-and-sons"), "$223,500.00").first).to_be_focused()

    button(page, "Review and approve").click()
    button(panel, "Approve the award").click()
    expect(standing).to_contain_text("Approved by the Sift administrator")
    expect(page.get_by_role("slider")).to_have_count(0)
    assert owner.view(case_id(page)).recommendation.option == "Northgate Plumbing"
    go_to(page, "Decision", "Memo and papers")
    with page.expect_download() as saved:
        button(page, "Award file").click()
    assert any(name.endswith("cedar.pdf") for name in zipfile.ZipFile(saved.value.path()).namelist())


def test_a_tabulation_with_bidders_across_shows_a_slip_in_its_sheet(page_of, owner, tmp_path):
    book = openpyxl.Workbook()
    for row in (
        ["Bid Tabulation: Mill Street resurfacing"],
        [None, None, None, None, "Alder Paving Inc", None, "Birch Paving Inc"],
        ["Item", "Description", "Quantity", "Unit", "Unit Price", "Extension", "Unit Price", "Extension"],
        [1, "Mobilisation", 1, "LS", 5000, 5000, 6000, 6000],
        [2, "Milling", 1000, "SY", 4, 4000, 3, 3000],
        [3, "Asphalt", 200, "TON", 90, 8000, 85, 17000],
        [4, "Striping", 500, "LF", 2, 1000, 2, 1000],
        [None, "Total", None, None, None, 18000, None, 27000],
    ):
        book.active.append(row)
    book.save(tmp_path / "tab.xlsx")
    page = page_of(owner, "/new")
    page.locator(".dropzone input").set_input_files(tmp_path / "tab.xlsx")
    button(page, "Start the case").click()
    expect(page.locator(".ranking tbody tr").first).to_contain_text("Birch Paving")
    page.get_by_label("What the bidder answered").fill("It confirms $90 a ton.")
    page.get_by_label("Your ruling").select_option(label="Allow the correction")
    button(page, "Record the ruling").click()
    expect(page.locator("#standing")).to_contain_text("Below the next$1,000.00")
    go_to(page, "Bids", "Levelling")
    page.get_by_label("Only slips and blanks").check()
    expect(page.locator(".grid tbody tr")).to_have_count(1)
    expect(page.locator("td.slip")).to_have_text("$18,000.00Written as $8,000.00")
    page.locator("td.slip").click()
    expect(page.locator("#panel td.marked")).to_have_text("8000")


def test_a_doubtful_reading_is_remapped_or_confirmed(page_of, owner, tmp_path):
    (sheet,) = write(tmp_path, {"vans.csv": "Van,Price,Noise\nAster,$900,3\nBriar,$900,7\n"})
    page = page_of(owner, f"/cases/{hand_in(owner, sheet, pack='compare').cases[0].id}")
    for better, winner in (("Higher is better", "Briar"), ("Lower is better", "Aster")):
        go_to(page, "Documents")
        button(page, "vans.csv").click()
        page.locator("#panel details", has_text="Read it differently").evaluate("fold => fold.open = true")
        page.get_by_label("Column C").select_option(label=better)
        button(page, "Read it again").click()
        expect(page.locator("#panel")).to_be_hidden()
        go_to(page, "Decision")
        expect(page.locator("#standing h2")).to_have_text(winner)

    (other,) = write(tmp_path, {"desks.csv": "Desk,Cost,Drawers\nOak,$300,3\nPine,$200,4\n"})
    page.goto(f"/cases/{hand_in(owner, other, pack='compare').cases[0].id}")
    button(page, "Check the reading").click()
    button(page, "It was read correctly").click()
    expect(page.locator("#standing h2")).to_have_text("1 question to answer before the decision")
    button(page.locator("#standing"), "Higher is better").click()
    expect(page.locator("#standing h2")).to_have_text("Pine")


def test_an_open_date_order_is_settled_on_the_page(page_of, owner, tmp_path):
    (sheet,) = write(tmp_path, {"lamps.csv": "Lamp,Delivery\nArc,03/04/2026\nBell,02/06/2026\n"})
    page = page_of(owner, f"/cases/{hand_in(owner, sheet, pack='compare').cases[0].id}")
    button(page, "Check the reading").click()
    page.get_by_label("03/04/2026 is").select_option(label="3 April")
    expect(page.locator("body")).not_to_contain_text("--column")
    button(page, "Read it again").click()
    expect(page.locator("#standing h2")).to_have_text("Arc")
    expect(page.locator("#row-arc")).to_contain_text("3 Apr 2026")


def test_two_browsers_stay_in_step_and_a_stale_write_keeps_its_typing(page_of, owner, tmp_path):
    case = two_quotes(owner, tmp_path)
    value = f"/cases/{case}?panel=/cases/{case}/value%3Fcell%3Dmax_deposit_percent"
    first, second = page_of(owner, value), page_of(member(owner, "Second estimator"), value)
    for page, limit in ((first, "35"), (second, "20")):
        page.get_by_label("Value (%)").fill(limit)
        page.locator("#panel").get_by_label("Reason").fill(f"Limit of {limit}")
    button(second.locator("#panel"), "Save").click()
    expect(first.locator("#toasts")).to_contain_text("Second estimator: Set largest deposit as 20%")
    expect(first.locator(".ranking tbody tr").last).to_contain_text("Not eligible")

    expect(first.get_by_label("Value (%)")).to_have_value("35")
    button(first.locator("#panel"), "Save").click()
    expect(first.get_by_role("alert")).to_contain_text(re.compile("now 20%.*Second estimator"))
    assert owner.view(case).values["max_deposit_percent"].value == "20"
    expect(first.locator("#panel").get_by_label("Reason")).to_have_value("Limit of 35")
    button(first.locator("#panel"), "Save").click()
    expect(second.locator("#panel .figure")).to_have_text("35%")
    expect(second.locator(".ranking")).not_to_contain_text("Not eligible")


def test_approval_is_of_the_recommendation_that_was_read(page_of, owner, tmp_path):
    case = two_quotes(owner, tmp_path)
    page = page_of(owner, f"/cases/{case}")
    button(page, "Review and approve").click()
    expect(page.locator("#panel .figure")).to_have_text("Alder Roofing LLC")
    page.get_by_label("Note for the record").fill("Agreed at the review.")
    send(owner, case, "reweight", weights={"cost": 1})
    expect(page.locator("#panel .figure")).to_have_text("Birch Roofing LLC")
    button(page, "Approve the award").click()
    expect(page.get_by_role("alert")).to_contain_text("has changed since")
    assert owner.view(case).recommendation.state == "pending"
    expect(page.locator("#panel [name=recommendation]").first).to_have_value(owner.view(case).recommendation.id)
    button(page, "Approve the award").click()
    expect(page.locator("#standing")).to_contain_text("Agreed at the review.")


def test_a_new_factor_a_dispute_and_a_dropped_file(page_of, owner, tmp_path):
    case = two_quotes(owner, tmp_path)
    page = page_of(owner, f"/cases/{case}")
    panel = page.locator("#panel")
    page.get_by_label("A new factor").fill("Will they work weekends?")
    page.keyboard.press("Enter")
    expect(panel.get_by_label("The answer is")).to_have_value("boolean")
    panel.get_by_label("Weight, beside").fill("60")
    panel.get_by_label("Alder").fill("no")
    panel.get_by_label("Birch").fill("yes")
    button(panel, "Add the factor").click()
    expect(page.get_by_role("columnheader", name="Will they work weekends?")).to_be_visible()
    expect(page.locator("#standing h2")).to_have_text("Birch Roofing LLC")

    button(page, "$100,000.00").first.click()
    expect(panel.locator("td.marked")).to_contain_text("Total price")
    dispute = panel.locator("details", has_text="Dispute it")
    dispute.locator("summary").click()
    dispute.get_by_label("What it may be").fill("101000")
    dispute.get_by_label("Reason").fill("They rang with a new figure.")
    button(dispute, "Dispute").click()
    expect(page.locator(".ranking button.disputed").first).to_contain_text(re.compile(r"10[01],000.00 or \$10[01],000"))
    panel.get_by_role("radio", name="$100,000.00").check()
    panel.get_by_label("Reason").first.fill("The letter governs.")
    button(panel, "Settle it").click()
    expect(page.locator(".ranking button.verified")).to_have_text("$100,000.00")

    page.evaluate(DROP, ["cedar.txt", letter("Cedar Roofing LLC", 150_000)])
    expect(page.locator(".ranking tbody tr")).to_have_count(3)
    page.evaluate(DROP, ["empty.pdf", ""])
    expect(page.locator("#toasts")).to_contain_text("empty.pdf")
    page.evaluate(DROP, ["elm.txt", letter("Elm Roofing LLC", 160_000)])
    expect(page.locator(".ranking tbody tr")).to_have_count(4)


def test_markup_in_a_name_stays_text_and_the_views_work_by_keyboard(page_of, owner, tmp_path):
    name = "<img src=x onerror=alert(1)> & <b>Sons</b>"
    (sheet,) = write(tmp_path, {"tab.csv": tabulation({name: 5, "Birch Paving": 6, "Cedar Paving": 7})})
    case = hand_in(owner, sheet).cases[0].id
    page = page_of(owner, f"/cases/{case}")
    layouts = [("Bids", "Compare", layout) for layout in ("Side by side", "Board", "Quick pick")]
    for way in (["Decision"], ["Bids"], ["Record", "Evidence"], ["What if"], ["Record"], *layouts):
        go_to(page, *way)
        expect(page.locator("main")).to_contain_text(name)
        expect(page.locator("main img")).to_have_count(0)
    for key, following in (("3", "Birch Paving"), ("1", "Cedar Paving")):
        page.keyboard.press(key)
        expect(page.locator(".member h3")).to_have_text(following)
    page.keyboard.press("3")
    expect(page.get_by_text("You have been through them all")).to_be_visible()
    page.get_by_role("link", name="Compare those kept").press("Enter")
    expect(page.locator(".compare thead .name")).to_have_text([name, "Cedar Paving"])
    page.get_by_role("navigation", name="Layout").get_by_role("link", name="List").click()
    expect(page.locator(".tiles")).to_be_visible()
    page.get_by_label("Find by name").press_sequentially("birch", delay=60)
    expect(page.locator(".member h3")).to_have_text(["Birch Paving"])
    expect(page.get_by_label("Find by name")).to_have_value("birch")
    page.go_back()
    expect(page.locator(".compare")).to_be_visible()


def test_terms_a_bid_by_phone_and_each_kind_of_review(page_of, owner, tmp_path):
    case = two_quotes(owner, tmp_path)
    page = page_of(owner, f"/cases/{case}/terms")
    panel, standing = page.locator("#panel"), page.locator("#standing")

    def unfold(title, action, **fields):
        fold = page.locator("details", has=page.get_by_text(title))
        fold.locator("summary").click()
        for label, text in fields.items():
            fold.get_by_label(label.replace("_", " ")).first.fill(text)
        fold.get_by_role("button", name=action).click()

    button(page, "Stop scoring Schedule").click()
    expect(page.get_by_label("Weight of Schedule")).to_have_count(0)
    page.get_by_label("Weight of Cost").fill("62.5")
    page.keyboard.press("Enter")
    expect(page.locator("#toasts")).to_contain_text("62.5")
    unfold("Add: Exchange rate", "Add", For_which="EUR", Exchange_rate="1.1")
    expect(page.locator(".terms")).to_contain_text("Exchange rate: EUR")

    go_to(page, "Decision")
    button(page, "Add documents").click()
    unfold("No document?", "Add the bid", Name="Cedar Roofing", Quoted_total="140,000", Where="By phone.")
    expect(page.locator("#row-cedar-roofing")).to_contain_text("$140,000.00")
    button(page.locator(".ranking"), "Cedar Roofing").click()
    unfold("Withdraw it", "Withdraw", Reason="They rang back.")
    expect(page.locator(".ranking tbody tr")).to_have_count(2)

    button(page, "Review and approve").click()
    unfold("Send it back for more work", "Send back", Reason="Check the warranty.")
    button(standing, "Put it forward again").click()
    button(page, "Review and approve").click()
    unfold("Reject the recommendation", "Reject", Reason="Over budget.")
    expect(standing).to_contain_text("Turned down")
    expect(page.locator(".ranking")).not_to_contain_text("Recommended")
    button(page, "See the decision").click()
    unfold("Reopen the case", "Reopen", Reason="More money was found.")
    expect(panel).to_be_hidden()
    expect(standing).to_contain_text("Recommended award")


def test_an_address_cannot_have_an_uploaded_page_drawn(page_of, owner, tmp_path):
    case = two_quotes(owner, tmp_path)
    (note,) = write(tmp_path, {"note.html": '<html><body><p id="planted">Site visit</p></body></html>'})
    hand_in(owner, note, case=case, hints={"role": "evidence"})
    page = page_of(owner, f"/cases/{case}?panel=/cases/{case}/documents/note.html/original")
    expect(page.locator("#toasts")).to_have_text("That cannot be shown here.")
    expect(page.locator("#planted")).to_have_count(0)


def test_a_panel_scores_without_seeing_prices(page_of, owner, tmp_path):
    case = two_quotes(owner, tmp_path, basis="best_value")
    scorer, second = (member(owner, name, role="evaluator") for name in ("Engineer", "Surveyor"))
    chair = page_of(owner, f"/cases/{case}/panel")
    for name in ("Engineer", "Surveyor"):
        chair.get_by_role("checkbox", name=name).check()
    button(chair, "Appoint").click()
    page = page_of(scorer, f"/cases/{case}/panel")
    page.get_by_label("Your declaration").select_option("false")
    button(page, "Declare").click()

    def fill(page, label):
        for position in range(6):
            page.get_by_label(label).nth(position).fill("4" if position < 3 else "9")
            page.get_by_role("textbox", name="Reason", exact=True).nth(position).fill("From the proposal.")

    fill(page, "Score, 0 to 10")
    button(page, "Save for later").click()
    expect(page.get_by_text("Saved the sheet.")).to_be_visible()
    page.get_by_label("Score, 0 to 10").first.fill("2")
    page.get_by_role("textbox", name="Reason", exact=True).last.fill("")
    button(page, "Hand in my scores").click()
    expect(page.get_by_role("alert")).to_contain_text("Give a reason for the score of Birch")
    page.get_by_role("textbox", name="Reason", exact=True).last.fill("From the proposal.")
    button(page, "Hand in my scores").click()
    expect(page.get_by_text("Handed in your scores.")).to_be_visible()
    assert scorer.view(case).panel.own.scores[option(scorer.view(case), "Alder").id]["approach"].points == 2

    first = {"option": "Alder", "criterion": "approach", "points": 3, "reason": "Thin on detail."}
    others = [{**first, "option": it, "criterion": one} for it in ("Alder", "Birch") for one in CRITERIA]
    send(second, case, "declare_interest", conflict=False)
    send(second, case, "score_sheet", scores=others, hand_in=True)
    fill(page, "Agreed, 0 to 10")
    send(second, case, "record_consensus", **first)
    button(page, "Save the agreed scores").click()
    expect(page.get_by_role("radio", name="Use mine: 4")).to_be_visible()
    page.get_by_role("radio", name="Keep the score that Surveyor saved: 3").check()
    button(page, "Save the agreed scores").click()
    button(chair, "open the prices").click()
    expect(page.get_by_text("opened the prices")).to_be_visible()
    assert option(scorer.view(case), "Alder").values["approach_score"].value == "3"
    assert option(scorer.view(case), "Birch").rank == 1


def test_a_gap_is_answered_as_included_where_it_is_asked(page_of, owner, tmp_path):
    case = two_quotes(owner, tmp_path)
    hand_in(owner, *write(tmp_path, {"scope.csv": "Item,Description\nA,Roof replacement\nB,Gutters\n"}), case=case)
    send(owner, case, "plug_gap", option="Birch", item="b", amount="500")
    page = page_of(owner, f"/cases/{case}")
    go_to(page, "Decision", "Questions")
    asked = page.locator(".question", has_text="Alder").filter(has_text="Gutters").filter(has_text="It is included")
    button(asked, "It is included").click()
    expect(asked).to_have_count(0)
    assert option(owner.view(case), "Alder").values["scope:b"].value == "included"
