"""The passages of a document, read once for the proposer of a quote and for its verifier."""

from weakref import WeakKeyDictionary

from sift_workers.reading.layouts.spots import Lookup
from sift_workers.reading.letters.fields import read_passages
from sift_workers.reading.letters.passages import Passage

_PASSAGES: WeakKeyDictionary[Lookup, list[Passage]] = WeakKeyDictionary()


def passages_in(lookup: Lookup) -> list[Passage]:
    if lookup not in _PASSAGES:
        _PASSAGES[lookup] = read_passages(lookup.document, lookup.figures)
    return _PASSAGES[lookup]
