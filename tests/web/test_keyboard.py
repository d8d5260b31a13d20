"""The twelve bids from upload to award, with no pointer and no script to move the focus."""

from playwright.sync_api import expect

HAS_FOCUS = "(it) => it === document.activeElement"
MOST_PRESSES = 120


def reach(page, target):
    expect(target).to_be_attached()
    element = target.element_handle()
    is_behind = element.evaluate("(it) => it.compareDocumentPosition(document.activeElement) === 4")
    for _ in range(MOST_PRESSES):
        if element.evaluate(HAS_FOCUS):
            return
        page.keyboard.press("Shift+Tab" if is_behind else "Tab")
    raise AssertionError(f"The keyboard does not reach {target}")


def activate(page, role, name):
    reach(page, page.get_by_role(role, name=name).first)
    page.keyboard.press("Enter")


def test_twelve_bids_by_keyboard_alone(page_of, owner, twelve_bids):
    (twelve_bids / "estimate.csv").unlink()
    page = page_of(owner, "/new")
    standing = page.locator("#standing")
    reach(page, page.locator(".dropzone input"))
    with page.expect_file_chooser() as opened:
        page.keyboard.press("Space")
    opened.value.set_files(sorted(twelve_bids.iterdir()))
    activate(page, "button", "Start the case")
    expect(page.locator("#case")).to_have_attribute("data-settled", "true")

    plugs = {"Permits": "18000", "haul-away": "6000", "Shower valves": "31500"}
    for left in range(3, 0, -1):
        expect(standing.locator("h2")).to_contain_text(f"{left} question")
        asked = standing.locator(".question-text").first.inner_text()
        reach(page, standing.get_by_label("Amount to carry").first)
        page.keyboard.type(next(amount for item, amount in plugs.items() if item in asked) + "\n")
        expect(standing).not_to_contain_text(asked)
        expect(page.locator("#standing:focus-within")).to_be_visible()
    expect(standing.locator("h2")).to_have_text("Northgate Plumbing")
    expect(page.locator("#row-cedar-and-sons")).to_contain_text("$279,000.00")

    reach(page, page.get_by_role("slider", name="Cost"))
    page.keyboard.press("ArrowRight")
    expect(page.locator("#toasts")).to_contain_text("46")
    expect(page.locator("#toasts")).to_contain_text("Only this was checked again")
    activate(page, "button", "Review and approve")
    activate(page, "button", "Approve the award")
    expect(standing).to_contain_text("Approved by the Sift administrator")
