"""Every screen passes axe and fits its window: wide and on a phone, and the main ones in both themes at each width."""

import re
from urllib.parse import quote

import pytest
from axe_playwright_python.base import AXE_SCRIPT

from sift_core.engine.commands.case import OpenCase
from sift_packs.loader import examples
from tests.support.driving import hand_in, send
from tests.support.samples import letter, write

SERIOUS = """async (rules) => {
  const shown = document.querySelector("#panel:not([hidden])") ?? document;
  const { violations } = await axe.run(shown, { resultTypes: ["violations"], ...(rules && { runOnly: rules }) });
  const serious = violations.filter((it) => ["serious", "critical"].includes(it.impact));
  const faults = serious.map((it) => `${it.id}: ${it.nodes[0].html} ${it.nodes[0].failureSummary}`);
  const menus = [...document.querySelectorAll(".topbar nav, .sidebar, .tabs")];
  if (menus.some((it) => it.scrollWidth > it.clientWidth)) faults.push("a menu is clipped");
  return document.documentElement.scrollWidth > innerWidth ? [...faults, "wider than the window"] : faults;
}"""
OF_LOOKS = ["color-contrast", "link-in-text-block", "scrollable-region-focusable", "button-name", "link-name"]
LOOKS = ((1440, "light", None), (390, "dark", OF_LOOKS))
OTHER_LOOKS = ((390, "light", OF_LOOKS), (1440, "dark", OF_LOOKS))
MAIN = re.compile(r"/|/cases/\w+(/grid|/compare|\?panel=.*(value|decision).*)?")
SCOPE = "Item,Description\n1,Tear off\n2,Membrane\n3,Flashing\n"


@pytest.fixture(scope="module")
def screens(owner, tmp_path_factory):
    """Small cases that between them show every state of a value."""
    lines = "Tear off  $20,000.00", "Membrane  $60,000.00"
    files = {
        "scope.csv": SCOPE,
        "alder.txt": letter("Alder Roofing LLC", 80_000, *lines, "Excludes flashing.", "Deposit: 60%"),
        "birch.txt": letter("Birch Roofing LLC", 90_000, *lines, "Flashing  $10,000.00", "Deposit: 10%"),
    }
    folder = tmp_path_factory.mktemp("quotes")
    bids = hand_in(owner, *write(folder, files)).cases[0]
    send(owner, bids.id, "dispute_value", option="Birch", attribute="deposit_percent", value="15", reason="By phone.")
    panel = hand_in(owner, folder / "alder.txt", basis="best_value").cases[0].id
    send(owner, panel, "appoint_panel", members=["Owner"])
    send(owner, panel, "declare_interest", conflict=False)
    cars, grant = (hand_in(owner, examples()[name]).cases[0] for name in ("family-car", "youth-programme"))
    empty = owner.open_case(OpenCase(title="Nothing yet")).case

    def beside(case, panel):
        return f"/cases/{case.id}?panel={quote(f'/cases/{case.id}/{panel}', safe='')}"

    return [
        "/",
        "/new",
        "/projects/new",
        "/nowhere",
        *("/prices?words=membrane", "/prices/bidders?name=alder"),
        *("/inbox", "/batches", "/operations", "/settings/members", "/settings/organisation"),
        f"/cases/{bids.id}/review?file=alder.txt",
        *(f"/cases/{bids.id}{tab}" for tab in ("", "/questions", "/grid", "/grid?show=amounts", "/terms")),
        *(
            f"/cases/{bids.id}{tab}"
            for tab in ("/documents", "/evidence?status=disputed", "/history", "/export", "/runs", "/clarifications")
        ),
        *(f"/cases/{cars.id}{tab}" for tab in ("", "/compare", "/board", "/pick", "/sensitivity")),
        f"/cases/{grant.id}",
        f"/cases/{panel}/panel",
        f"/cases/{empty}",
        beside(bids, "value?subject=birch-roofing-llc&cell=deposit_percent"),
        beside(bids, f"source?source={bids.sources[-1].digest}"),
        beside(bids, "add"),
        beside(cars, f"option?subject={cars.options[-1].id}"),
        beside(cars, "factor?question=Will+a+dog+crate+fit"),
        beside(cars, "decision"),
    ]


def test_no_screen_has_a_serious_violation(page_of, owner, screens):
    page, faults = page_of(owner, "/new"), {}
    page.context.add_init_script(AXE_SCRIPT)
    for screen in screens:
        page.goto(screen)
        if "panel=" in screen:
            page.wait_for_selector(".panel-body")
        for width, theme, rules in LOOKS + OTHER_LOOKS if MAIN.fullmatch(screen) else LOOKS:
            page.set_viewport_size({"width": width, "height": 900})
            page.emulate_media(color_scheme=theme, reduced_motion="reduce")
            faults[screen, width, theme] = page.evaluate(SERIOUS, rules)
    assert {screen: found for screen, found in faults.items() if found} == {}


def test_a_phone_shows_three_bids_and_the_first_question_first(page_of, owner, tmp_path):
    lines = "Tear off  $20,000.00", "Excludes membrane and flashing."
    files = {f"{name}.txt": letter(f"{name} Roofing LLC", 20_000, *lines) for name in ("Alder", "Birch", "Cedar")}
    case = hand_in(owner, *write(tmp_path, files | {"scope.csv": SCOPE})).cases[0].id
    page = page_of(owner, "/new")
    page.set_viewport_size({"width": 390, "height": 844})
    page.goto(f"/cases/{case}/grid")
    items, *bids = (it.bounding_box() for it in page.locator("#column-items, thead [data-option]").all())
    assert len(bids) == 3 and items["x"] + items["width"] <= bids[0]["x"] + 1
    assert bids[-1]["x"] + bids[-1]["width"] <= 391
    page.goto(f"/cases/{case}")
    assert page.locator(".next-step").bounding_box()["y"] < page.locator(".later").bounding_box()["y"]
