"""Dashes and triangles that may be a minus. Every firm is fictional."""

import pytest

from sift_core.values.figures import parse_figure
from sift_workers.text.figures import find_figures
from tests.readers.quotes.reading import read

QUOTE = """Alder Machinery Co., Ltd.
Tokyo, Japan. Tel 03-5550-0100
QUOTATION
To: Larch Foods Inc.

Description      Amount
Conveyor         {0}1,000,000{1}
Installation     {0}465,000{1}
{2}
Total            {0}{3}{1}

{4}
"""


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("JPY 1,450,000-", 1_450_000),
        ("¥579,480-", 579_480),
        ("-¥15,000-", -15_000),
        ("▲¥15,000", -15_000),
        ("¥△15,000", -15_000),
        ("$15,000-", -15_000),
        ("▲$15,000", None),
    ],
)
def test_the_currency_says_what_a_mark_means(text, value):
    assert parse_figure(text) == value


def test_a_triangle_in_running_text():
    assert [it.value for it in find_figures("Less ▲¥500 and ¥▲700, up ▲$900")] == [-500, -700, 900]


@pytest.mark.parametrize(
    ("dash", "line"),
    [
        ("-", "Adjustment       ▲15,000"),
        ("", "Adjustment       ▲15,000"),
        *((it, "Adjustment       ¥15,000-") for it in ("", "-")),
    ],
)
def test_the_sums_prove_a_minus(dash, line):
    found = read(QUOTE.format("¥", dash, line, "1,450,000", ""))
    assert (found.price, found.offers[0].lines[-1].amount, found.doubts) == (1_450_000, -15_000, [])


@pytest.mark.parametrize(
    ("sign", "dash", "line", "total"),
    [
        ("¥", "", "Adjustment       ¥15,000-", "1,480,000"),
        ("¥", "", "Adjustment       ▲15,000", "1,480,000"),
    ],
)
def test_sums_that_need_the_other_sign_are_asked_about(sign, dash, line, total):
    assert read(QUOTE.format(sign, dash, line, total, "")).doubts


@pytest.mark.parametrize(
    ("sign", "dash", "written", "amount"),
    [
        ("¥", "-", "¥90,000-", 90_000),
        ("¥", "", "▲¥90,000", -90_000),
        ("¥", "", "¥90,000-", None),
        ("$", "", "▲$90,000", None),
    ],
)
def test_an_alternate_takes_its_sign_from_its_writers_habit(sign, dash, written, amount):
    found = read(QUOTE.format(sign, dash, "", "1,465,000", f"Alternate 1: steel belt     {written}"))
    assert (None if found.doubts else found.offers[0].lines[-1].amount) == amount
