"""One thing written two ways, as "Walkpads" and "Walk pads", "R30" and "R-30", or ".060" and "60 mil"."""

import re
from collections.abc import Iterable
from itertools import pairwise

from sift_core.values.matching import stem, words

_TOKEN = re.compile(r"(?<![\w.])0?\.(?P<thousandths>\d{3})(?!\w)|[^\W_]+")


class Notation:
    """Opens a word up only as another of the wordings does, so it needs no dictionary."""

    def __init__(self, wordings: Iterable[str]) -> None:
        pairs = sorted({pair for text in wordings for pair in pairwise(words(text))})
        self._apart = {stem(first + second): f"{first} {second}" for first, second in pairs if _can_join(first, second)}

    def opened(self, text: str) -> str:
        return _TOKEN.sub(self._opened, text)

    def _opened(self, token: re.Match[str]) -> str:
        joined = f"{int(token['thousandths'])}mil" if token["thousandths"] else token[0].casefold()
        return self._apart.get(stem(joined), token[0])


def _can_join(first: str, second: str) -> bool:
    """A code and its number, or two whole words. "1 2" is not 12, nor "in let" an inlet."""
    if first.isdigit() or second.isdigit():
        return first.isdigit() != second.isdigit()
    return min(len(first), len(second)) > 2
