"""One place where a party is named, and how much it counts for."""

from enum import IntEnum
from typing import NamedTuple

from sift_core.domains.offers.layout import Evidence
from sift_workers.reading.letters.phrases import Phrase


class Strength(IntEnum):
    NONE = 0  # it is only a choice to offer
    HINT = 1  # enough if a domain or a logo bears it out
    FAIR = 2  # enough if no other name has as much
    SHOWN = 3
    STATED = 4


NONE, HINT, FAIR, SHOWN, STATED = Strength


class Sighting(NamedTuple):
    name: Phrase
    evidence: Evidence
    strength: Strength
    either_side: bool = False  # the customer is named in this way too
    is_bare: bool = False  # it stands alone at the top, as a customer's name may, so it needs bearing out
