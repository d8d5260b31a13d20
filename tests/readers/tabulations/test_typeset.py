"""However a table's cells wrap and are aligned, each bid keeps its name, its total, its standing and its answers."""

from dataclasses import replace

import pytest

from sift_workers.reading.layouts.checklist import checklist_of
from sift_workers.reading.layouts.spots import Lookup
from sift_workers.reading.layouts.verifying import verify
from sift_workers.reading.lettings import choose_tabulation, letting_of
from tests.readers.tabulations.trial import document, read, totals
from tests.readers.tabulations.typeset import across, down, itemised, typeset, typeset_two


def faults(shape, seed):
    """What is misread, and what is asked."""
    known, data = typeset(shape, seed)
    lookup = Lookup(document(data, "bids.pdf"))
    found = choose_tabulation(lookup, {})[0]
    if len(found) != 1:
        return [f"{len(found)} contracts"], [it.text for each in found for it in each.doubts]
    letting = letting_of(lookup, found[0])
    out = [it.bidder and it.bidder.value for it in letting.offers if it.non_responsive]
    wrong = [totals(letting)] if totals(letting) != known.totals else []
    wrong += [out] if out != [known.out] * bool(known.out) else []
    for entry in checklist_of(lookup, found[0].layout):
        answers = [lookup.text(it) for it in entry.answers.values()]
        wrong += [(entry.label, answers)] if answers != answers[:1] * len(known.totals) else []
    return wrong, letting.doubts


@pytest.mark.parametrize("shape", [across, down, itemised])
def test_it_is_read_with_nothing_to_confirm(shape):
    assert [(seed, found) for seed in range(20) if any(found := faults(shape, seed))] == []


@pytest.mark.parametrize(
    "text",
    [
        ",Alder Paving Inc,Birch Roadworks LLC,Cedar Civil Co\nBase Bid,50500,52690,61200\nBid Bond,Yes,{},Yes",
        "Bidder,Base Bid,Bid Bond\nAlder Paving Inc,50500,Yes\nBirch Roadworks LLC,52690,{}\nCedar Civil Co,61200,Yes",
    ],
)
@pytest.mark.parametrize("answer", ["Yes", ""])
def test_a_blank_is_asked_about_where_an_answer_is_left_over(text, answer):
    lookup = Lookup(document(f"Bid Tabulation\n{text.format(answer)}"))
    layout = choose_tabulation(lookup, {})[0][0].layout
    first, second, third = layout.parties
    doubts = verify(lookup, replace(layout, parties=(first, replace(second, particulars=()), third))).doubts
    assert any("taken as blank for Birch" in it.text for it in doubts) == bool(answer)


@pytest.mark.parametrize("shape", [across, down, itemised])
@pytest.mark.parametrize("seed", range(8))
def test_each_of_two_tables_keeps_its_own_bidders_and_remarks(shape, seed):
    knowns, data = typeset_two(shape, seed)
    lettings = read(data, "bids.pdf")
    found = [(totals(it), [bid.bidder.value for bid in it.offers if bid.non_responsive], it.doubts) for it in lettings]
    assert found == [(it.totals, [it.out] * bool(it.out), []) for it in knowns]
