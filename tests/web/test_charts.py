"""The what-if charts end at figures that a person would choose."""

from decimal import Decimal

from sift_api.web.charts import Strip, Strips, StripSegment
from sift_core.analysis.sweep import Stretch
from sift_core.analysis.weights import WeightInterval


def changing_at(value):
    at = Decimal(value)
    return Stretch(start=0, end=at - 1, winners=("Alder",)), Stretch(start=at, end=1_000_000, winners=("Birch",))


def test_a_weight_is_drawn_as_its_share_of_all_the_weight():
    weight = WeightInterval.model_construct(weight=Decimal(20), others=Decimal(80), stretches=changing_at(3120))
    strip = Strips(("Alder",)).of_weight(weight)
    assert (strip.low, strip.now, strip.high) == (0, 20, 100)
    assert [(it.name, it.left) for it in strip.bands] == [("Alder", 0), ("Birch", 97.5)]


def test_a_values_chart_ends_at_a_round_figure():
    assert Strips(("Alder",)).of_value(changing_at("3174.77"), Decimal(1000)).high == 6400


def test_names_that_would_not_fit_on_their_bands_go_in_a_key():
    def key(rival):
        bands = [StripSegment(0, 70, "Alder", 0), StripSegment(70, 30, rival, 1)]
        return Strip(bands, Decimal(0), Decimal(100), None).key

    assert key("Birch") == {}
    assert key("Birch Roofing and Sheet Metal") == {"Alder": 0, "Birch Roofing and Sheet Metal": 1}
