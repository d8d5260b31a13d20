"""A few words that tell a person which of a quote's sums a choice is."""

import re

from sift_core.domains.offers.layout import Spot
from sift_workers.reading.layouts.spots import Lookup

_EARLIER_SUM = re.compile(r"\d[.,]\d{2,3}[,;.] ")
_FULL_STOP = re.compile(r"[.!?] +(?=[A-Z])")
_CLAUSE_END = re.compile(r"[.,;:!?](?: |$)|[()]")
_EDGES = " .,;:_(=-–—*"
_MOST_WORDS = 6


def caption_of(lookup: Lookup, at: Spot, label: str) -> str:
    """Its label. Where that is a scrap of a sentence, such as "making", the words on both sides of the sum."""
    words = _EARLIER_SUM.split(label)[-1].strip(_EDGES).split()[-_MOST_WORDS:]
    row = lookup.rows(at)[0]
    if len(words) > 2 or (words and words[0][0].isupper()) or len(row.cells) > 1:
        return " ".join(words)
    before = lookup.text(Spot(at.sheet, at.row, right=at.left)) if at.left > row.cells[0].left else ""
    above = lookup.text(Spot(at.sheet, at.row - 1))
    is_wrapped = len(above) > 40 and not before[:1].isupper() and above[-1] not in ".:!?"
    lead = _FULL_STOP.split(f"{above} {before}" if is_wrapped else before)[-1].split()[-_MOST_WORDS:]
    tail = _CLAUSE_END.split(row.text.partition(lookup.text(at).rstrip(".,;"))[2] if lookup.text(at) else "")[0]
    after = tail.split()[: _MOST_WORDS - 2]
    return " ".join([*lead, "…", *after] if after else lead).strip(_EDGES)
