"""Laying out the sensitivity charts. Positions are percentages of a chart's width."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import ROUND_CEILING, Decimal

from sift_core.analysis.sweep import Stretch, Winners
from sift_core.analysis.weights import WeightInterval, share_of

_COLOURS = 6  # as many as the stylesheet has; the first is the leader's
_LETTER = 2.2  # its share of a chart on a phone


@dataclass(frozen=True)
class StripSegment:
    left: float
    width: float
    name: str
    colour: int


@dataclass(frozen=True)
class Strip:
    """Who wins over a run of values, and where the value stands now."""

    bands: list[StripSegment]
    low: Decimal
    high: Decimal
    now: float | None

    @property
    def key(self) -> dict[str, int]:
        """The colour of each name, where one of them would not fit on its band. Otherwise the bands carry them."""
        fit = all((len(it.name) + 2) * _LETTER <= it.width for it in self.bands)
        return {} if fit else {it.name: it.colour for it in self.bands}


class Strips:
    """Keeps a winner's colour the same from one strip to the next."""

    def __init__(self, leaders: Winners) -> None:
        self._leaders = leaders
        self._rivals: dict[Winners, int] = {}

    def of_weight(self, it: WeightInterval) -> Strip | None:
        """By its share of all the weight."""
        starts = [(share_of(stretch.start, it.others), stretch.winners) for stretch in it.stretches]
        return self._strip(starts, Decimal(100), share_of(it.weight, it.others))

    def of_value(self, stretches: Sequence[Stretch], now: Decimal | None) -> Strip | None:
        starts = [(it.start, it.winners) for it in stretches]
        return self._strip(starts, _far_end(stretches, now), now) if stretches else None

    def _strip(self, starts: list[tuple[Decimal, Winners]], high: Decimal, now: Decimal | None) -> Strip | None:
        low = starts[0][0]
        if high <= low:
            return None

        def position(value: Decimal) -> float:
            return round(float((min(max(value, low), high) - low) / (high - low)) * 100, 2)

        edges = [*(position(start) for start, _ in starts), 100.0]
        bands = [
            StripSegment(left, round(right - left, 2), " and ".join(winners) or "Nobody", self._colour(winners))
            for (_, winners), left, right in zip(starts, edges, edges[1:], strict=False)
            if right > left
        ]
        return Strip(bands, low, high, None if now is None else position(now))

    def _colour(self, winners: Winners) -> int:
        if winners == self._leaders:
            return 0
        return self._rivals.setdefault(winners, 1 + len(self._rivals) % (_COLOURS - 1))


def _far_end(stretches: Sequence[Stretch], now: Decimal | None) -> Decimal:
    """A sweep can run to absurd values. The chart stops at a round figure, past the next change of winner."""
    present = max(now or 0, stretches[0].start)
    change = next((it.start for it in stretches if it.start > present), present)
    span = (change - stretches[0].start) * 2
    end = stretches[0].start + max(span, Decimal(100))
    return min(stretches[-1].end, end.quantize(Decimal(1).scaleb(end.adjusted() - 1), ROUND_CEILING))
