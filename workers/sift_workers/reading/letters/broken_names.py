"""A name in a sentence may be broken over two lines, and neither piece of it is anyone's name."""

from collections.abc import Iterator
from itertools import pairwise

from sift_workers.reading.letters import names
from sift_workers.reading.letters.passages import Passage, runs_on
from sift_workers.reading.letters.phrases import Phrase, join

_LONGEST_LINE = 200  # a longer row is a whole paragraph


def is_prose(text: str) -> bool:
    return sum(word.islower() for word in text.split()) > 2 and not names.is_contact(text)


class BrokenNames:
    def __init__(self, passages: list[Passage], named: list[Phrase]) -> None:
        """`named` are the names that are found line by line."""
        self.wholes = [name for pair in pairwise(passages) for name in _across(*pair)]
        unbroken = (it for it in named if self.wholes and not self._around(it))
        self.known = {names.key_of(it.text) for it in unbroken}

    def mended(self, name: Phrase) -> Phrase:
        """A piece that stands alone elsewhere is a name after all, and only happens to follow another."""
        return name if names.key_of(name.text) in self.known else self._around(name) or name

    def is_a_guess(self, name: Phrase) -> bool:
        """Whether it is put together from two lines, which may hold two names, and is written whole nowhere."""
        return any(name is it for it in self.wholes) and names.key_of(name.text) not in self.known

    def _around(self, piece: Phrase) -> Phrase | None:
        row = piece.origins[0].row
        return next(
            (it for it in self.wholes if piece.text in it.text and any(at.row is row for at in it.origins)), None
        )


def _across(above: Passage, below: Passage) -> Iterator[Phrase]:
    upper, lower = above.cells[-1], below.cells[0]
    if len(upper.text) > _LONGEST_LINE or above.sheet.grid or not below.follows(above) or len(below.cells) > 1:
        return
    is_one_sentence = runs_on(above, below) or is_prose(lower.text) or lower.text.endswith(".")
    if is_one_sentence and sum(word.islower() for word in upper.text.split()) > 1 and upper.text[-1] not in ".:;!?":
        found = (name for name, _, _ in names.proper_names(join([upper, lower])))
        yield from (it for it in found if it.origins[0].row is not it.origins[-1].row)
