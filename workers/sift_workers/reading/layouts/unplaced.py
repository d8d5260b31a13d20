"""Doubts that a blank in a checklist is one. It can put a bid out, and no sum would show that it was misread."""

from collections.abc import Iterator

from sift_core.domains.offers.doubts import Doubt
from sift_core.domains.offers.layout import Spot
from sift_workers.reading.layouts.checklist import Entry, checklist_of
from sift_workers.reading.layouts.regions import overlaps
from sift_workers.reading.layouts.spots import spot_of
from sift_workers.reading.layouts.trial import Trial
from sift_workers.text.checklists import tick_of


def doubt_unplaced(trial: Trial) -> Iterator[Doubt]:
    """One question at most, since one column that is out of line shifts every answer in it."""
    for entry in checklist_of(trial.lookup, trial.layout):
        blank = next((it for it in trial.bids if it.index not in entry.answers and it.party.standing == "bidder"), None)
        if blank and (at := _spare_answer(trial, entry)):
            said = trial.lookup.text(at)[:40]
            text = f'"{entry.label[:60]}" is taken as blank for {blank.name}, but "{said}" may be its answer.'
            yield trial.doubt("document", text, at, None)
            return


def _spare_answer(trial: Trial, entry: Entry) -> Spot | None:
    """One in the entry's row or column that is nobody's, or that is a second for somebody."""
    lookup, label = trial.lookup, entry.at
    given = [it for it in entry.answers.values() if it.sheet == label.sheet]
    if any(it.row in label.rows for it in given):
        region = Spot(label.sheet, label.row, label.right or label.left, None, label.last_row)
    else:
        names = [at.row for it in trial.bids if (at := it.name_at) and at.sheet == label.sheet and at.row > label.row]
        left, right = min(it.left for it in (label, *given)), max(it.right or it.left for it in (label, *given))
        region = Spot(label.sheet, min(names, default=label.row), left, right, max(names, default=label.row))
    usual = {lookup.text(it) for it in given}
    cells = ((spot_of(label.sheet, row, it), it.text) for row in lookup.rows(region) for it in row.cells)
    answers = [at for at, text in cells if overlaps(at, region) and (text in usual or tick_of(text) == "yes")]
    owned = {next((at for at in answers if overlaps(at, it)), None) for it in given}
    others = [it.at for party in trial.layout.parties for it in party.particulars if it.label and it.at not in given]
    return next((at for at in answers if at not in owned and not any(overlaps(at, it) for it in others)), None)
