"""Signs that the upper line of a name in a list is a heading, or tells of the work, and is no part of the name."""

from sift_core.domains.offers.layout import Spot
from sift_workers.reading.layouts.spots import Lookup
from sift_workers.reading.layouts.trial import Bid, Trial
from sift_workers.text.firms import is_firm, is_fragment, is_open


def may_head_the_list(trial: Trial, bid: Bid, upper: Spot, lower: Spot) -> bool:
    """The widest line of a column always seems to have wrapped, so its width proves nothing."""
    lookup = trial.lookup
    above, below = lookup.text(upper), lookup.text(*bid.party.name[bid.party.name.index(lower) :])
    if is_open(above) or is_fragment(below) or _has_a_figure(lookup, upper):
        return False
    if not lookup.document.sheets[upper.sheet].size and lower.row - upper.rows[-1] > 1:
        return True  # a blank line
    if above.isupper() and " " in above and not below.isupper():
        return True
    others = [it for it in trial.parties if it is not bid and it.party.name]
    is_first = all((upper.sheet, upper.row) < (at.sheet, at.row) for it in others for at in it.party.name)
    wraps_alone = all(len(it.party.name) == 1 for it in others)
    is_whole = is_firm(below) and _has_a_figure(lookup, lower)
    is_enclosed = "bidder_label" in bid.party.evidence and _are_aligned(upper, lower, len(above))
    return is_first and wraps_alone and is_whole and not is_enclosed


def _has_a_figure(lookup: Lookup, line: Spot) -> bool:
    return any(map(lookup.figures.is_money, lookup.cells(Spot(line.sheet, line.row))))


def _are_aligned(upper: Spot, lower: Spot, letters: int) -> bool:
    """To the left, the right or the middle, within a letter."""
    left, right = upper.left - lower.left, (upper.right or 0) - (lower.right or 0)
    return min(abs(left), abs(right), abs(left + right) / 2) < ((upper.right or 0) - upper.left) / max(letters, 1)
