"""Marks that are a minus to some writers and not to others: the dash of "¥15,000-", and the triangle of "▲15,000"."""

import re
from collections.abc import Iterator

from sift_core.domains.offers.doubts import Doubt
from sift_core.domains.offers.layout import Spot
from sift_core.domains.offers.totals import stated_price
from sift_core.values.figures import TRIANGLES, is_dashed_yen
from sift_workers.reading.layouts.trial import Bid, Trial
from sift_workers.text.figures import find_numbers

_TRIANGLE = re.compile(rf"[{TRIANGLES}] ?\W?$")


def doubt_signs(trial: Trial) -> Iterator[Doubt]:
    """The sums prove the sign of a line that counts towards the total. Any other needs its writer's habit."""
    figures = trial.lookup.figures
    if not (figures.is_in_yen or any(it in trial.lookup.document.text for it in TRIANGLES)):
        return
    for bid in trial.bids:
        prices = [stated_price(it) for it in bid.offer.lines if it.kind == "alternate" or not bid.is_proven]
        unproven = {abs(it): it for it in prices if it}
        for at in filter(None, (it.amount for it in bid.party.lines)):
            row = trial.lookup.text(Spot(at.sheet, at.row))
            for found in find_numbers(row, figures.style):
                if not (found.value and (price := unproven.get(abs(found.value)))):
                    continue
                if found.text[0] in TRIANGLES or _TRIANGLE.search(row[: found.start]):
                    is_open = price > 0 or not figures.is_in_yen
                else:
                    is_dashed = is_dashed_yen(row[found.start : found.end + 2].rstrip(" )."))
                    is_open = is_dashed and (price < 0 or not _closes_its_total(trial, bid))
                if is_open:
                    yield trial.doubt(
                        "sums", f"Nothing shows whether {abs(price):,.2f} is added or taken off.", at, bid
                    )


def _closes_its_total(trial: Trial, bid: Bid) -> bool:
    return bid.price > 0 and is_dashed_yen(trial.lookup.text(bid.total_at))
