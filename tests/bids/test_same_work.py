"""One piece of work in two bidders' words is one row, and where Sift cannot tell, it asks."""

import pytest

from sift_core.domains.offers.scope import mentions, propose_scope
from tests.bids.desk import Desk, line
from tests.bids.test_scope import SYNONYMS


def drafted(*wordings):
    return propose_scope([mentions([line(it, 100)]) for it in wordings], SYNONYMS)


def gaps(desk):
    return {it.option: it for it in desk.view.recommendation.questions if it.code == "gap"}


@pytest.mark.parametrize(
    "wordings",
    [
        ("Splashblocks", "Splash blocks"),
        ("EPDM .045 MA", "45 mil EPDM mechanically attached"),
        ("ISO R25 + taper", "R-25 polyiso insulation incl. tapered"),
        ("RTU1", "RTU-1"),
    ],
)
def test_spacing_codes_and_sizes_do_not_make_a_second_row(wordings):
    assert len(drafted(*wordings)) == 1


@pytest.mark.parametrize("wordings", [("Splashblocks", "Roof hatch"), ("Door 12", "Window 1 2"), ("R25", "F-25")])
def test_other_work_keeps_its_row(wordings):
    assert len(drafted(*wordings)) == 2


def test_a_gap_on_a_drafted_list_shows_the_line_that_may_be_the_same_work():
    desk = Desk("levelled_price")
    desk.bid("Alder", lines=[line("Membrane", 900), line("Bilco S-20", 300)])
    desk.bid("Birch", lines=[line("Membrane", 950), line("Attic access door", 320)])
    asked = gaps(desk)
    assert asked["Alder"].text == (
        'Does Alder include "Attic access door"? Its bid has "Bilco S-20", which may be the same work. '
        "If not, what should be carried for it?"
    )
    for name, question in asked.items():
        desk.set(question.scope_cell, "included", name)
    assert not gaps(desk)
    assert str(desk.value("Alder", "levelled_total")) == "1200.00"


def test_a_gap_on_the_buyers_list_shows_a_line_that_is_on_no_row():
    desk = Desk("levelled_price", scope_list=["Membrane", "Snow guards"])
    desk.bid("Alder", lines=[line("Membrane", 900), line("Zephyr ZX", 300)])
    desk.bid("Birch", lines=[line("Membrane", 950)])
    desk.bid("Cedar", lines=[line("Membrane", 990), line("Zephyr ZX", 300)], excludes=["Snow guards"])
    asked = gaps(desk)
    assert {name: it.may_be for name, it in asked.items()} == {"Alder": "Zephyr ZX", "Birch": None, "Cedar": None}
    assert asked["Birch"].text.startswith('No price for "Snow guards" was found in the bid from Birch.')
    assert {it.scope_cell for it in asked.values()} == {"scope:snow-guards"}
