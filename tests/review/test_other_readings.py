"""A draft that is wrong in a way that no question names is still a click from being right."""

import pytest

from sift_api.services.review import choose, open_for_review
from sift_api.services.review.contracts import confirm_contracts, other_drafts
from sift_api.services.review.opening import version_of
from sift_api.services.review.summary import summarise
from sift_core.common.errors import Forbidden, Stale
from sift_core.domains.offers.layout import Aside, Party
from tests.review.documents import ACROSS, cell, column_party, filed_as, pick, results, say, totals
from tests.support.driving import PATIENCE, hand_in, member, option
from tests.support.samples import write

BIDS = """Bidder,Bond,Bid
Alder Paving Inc,$325.00,$6500.00
Birch Roads LLC,$310.00,$6200.00
Cole Bros Co,$355.00,$7100.00
"""
RIGHT = {"Birch Roads LLC": "6200.00", "Alder Paving Inc": "6500.00", "Cole Bros Co": "7100.00"}


def bid(row, column=2, **changes):
    return Party(name=(cell(row, 0),), total=(cell(row, column),), evidence=("firm_name",), **changes)


def offered(owner, case):
    return summarise(open_for_review(owner, case.id, case.sources[0].name)).other_readings


def take(owner, case, label):
    (choice,) = (it for it in offered(owner, case) if it.label == label)
    return choose(owner, case.id, choice.value, seconds=PATIENCE).wait().cases[0]


def test_a_missed_bid_is_added_and_its_choice_then_lapses(owner, tmp_path):
    case = filed_as(owner, tmp_path, BIDS, bid(2), bid(3))
    (choice,) = offered(owner, case)
    assert totals(take(owner, case, "Add Cole Bros Co at 7,100.00")) == RIGHT
    with pytest.raises(Stale):
        choose(owner, case.id, choice.value)


def test_totals_from_the_wrong_column_are_replaced_and_a_bid_that_is_out_stays_out(owner, tmp_path):
    case = filed_as(owner, tmp_path, BIDS, bid(2, 1), bid(3, 1, standing="out", ground="person"), bid(4, 1))
    label = "The bids are Alder Paving Inc at 6,500.00; Birch Roads LLC at 6,200.00; Cole Bros Co at 7,100.00"
    case = take(owner, case, label)
    assert (totals(case), option(case, "Birch").eligible) == (RIGHT, False)


def test_a_missing_total_is_taken_from_beside_its_name(owner, tmp_path):
    unpriced = Party(name=(cell(4, 0),), evidence=("firm_name",))
    case = filed_as(owner, tmp_path, BIDS.replace("$355.00", ""), bid(2), bid(3), unpriced)
    assert totals(take(owner, case, "Change the price: Cole Bros Co at 7,100.00")) == RIGHT


def test_totals_that_slipped_a_column_are_replaced_by_those_that_the_lines_reach(owner, tmp_path):
    parties = column_party(2, total=(cell(4, 5),)), column_party(4, total=(cell(4, 7),))
    case = filed_as(owner, tmp_path, ACROSS, *parties)
    case = take(owner, case, "Change the price: Alder Paving Inc at 6,500.00; Birch Roads LLC at 6,200.00")
    assert totals(case) == {"Birch Roads LLC": "6200.00", "Alder Paving Inc": "6500.00"}


def test_a_draft_that_agrees_with_the_likeliest_guess_is_offered_no_other(owner, tmp_path):
    case = filed_as(owner, tmp_path, BIDS, bid(2), bid(3), bid(4))
    assert (case.reading, offered(owner, case)) == ("unconfirmed", ())


def test_saying_that_a_ruled_out_party_is_a_bidder_leaves_it_out(owner, tmp_path):
    bonds = tuple(Aside(cell(row, 1), "other", "person") for row in (2, 3, 4))
    text = BIDS.replace("Cole Bros Co", "Yardstick")
    case = filed_as(owner, tmp_path, text, bid(2), bid(3), bid(4, standing="out"), asides=bonds)
    assert option(pick(owner, case, "It is a bidder"), "Yardstick").eligible is False


def test_a_total_that_closes_a_long_block_is_found_from_nothing(owner, tmp_path):
    def block(name, price):
        return f"{name},,\n" + f",Work,{price // 10}.00\n" * 10 + f",Total,{price}.00\n"

    text = "".join(block(name, int(float(total))) for name, total in RIGHT.items())
    (case,) = say(owner, filed_as(owner, tmp_path, text, bid(1)), "start_again")
    assert totals(pick(owner, case, "The bids are")) == RIGHT


def test_the_contracts_of_a_file_are_confirmed_together_only_as_they_were_shown(owner, tmp_path):
    (path,) = write(tmp_path, {"results.csv": results(11, 12, 13)})
    cases, other_upload = hand_in(owner, path).cases, hand_in(owner, path).cases

    def shown():
        review = open_for_review(owner, cases[0].id, path.name)
        return {it.case.id: version_of(it.file) for it in (review, *other_drafts(owner, review))}

    seen = shown()
    assert set(seen) == {it.id for it in cases}
    with pytest.raises(Forbidden):
        confirm_contracts(member(owner, "Helper", "agent", "evaluator"), path.name, seen)
    say(owner, cases[2], "estimate", party=3)
    with pytest.raises(Stale):
        confirm_contracts(owner, path.name, seen)
    assert owner.view(cases[0].id).reading == "unconfirmed"

    assert confirm_contracts(owner, path.name, shown()) == 3
    assert [owner.view(it.id).reading for it in (*cases, other_upload[0])] == [*["reconciled"] * 3, "unconfirmed"]
