import pytest

from sift_core.domains.metering import Period
from sift_workers.documents.document import Unreadable
from tests.packs.reading import read, rows
from tests.packs.test_energy import DAY, channel, feed, totals

DATES = ["2026-01-01", "2026-01-31", "2026-03-02", "2026-04-01", "2026-05-01"]


def table(heading, *cells):
    return f"Date,{heading}\n" + "".join(f"{day},{it}\n" for day, it in zip(DATES, cells, strict=False))


@pytest.mark.parametrize(
    ("text", "expected", "doubt"),
    [
        (table("Meter reading (kWh)", 1000, 1300, 1700), [300, 400], None),
        ("Read date,Electricity reading\n2026-03-02,1700\n2026-01-31,1300\n2026-01-01,1000\n", [300, 400], None),
        ("Read on,Reading (kWh)\n2026-01-01,1000\n2026-01-31,1300\n", [300], None),
        (table("Reading (kWh)", 99500, 99800, "00150", 450), [300, 350, 300], None),
        (table("Reading (kWh),Multiplier", "100,40", "110,40", "125,40"), [400, 600], None),
        ("Multiplier: 10\n" + table("Reading (kWh),Notes", "100,a", "110,b", "125,c"), [100, 150], None),
        (table("Day reading (kWh),Night reading (kWh)", "100,50", "300,150"), [300], None),
        (table("Reading (kWh),Type", "1000,Actual", "1100,Estimated", "1200,E", "1900,Actual"), [300] * 3, None),
        (table("Reading (kWh)", 1000, "1700 E", 1600), [300, 300], None),
        (table("Reading (kWh),Estimated", "1000,no", "1300,no", "1500,yes"), [300, 200], "is an estimate"),
        (table("Reading (kWh),Type,Cost", "1000,A,50", "1100,E,20", "1600,A,80"), [100, 500], "catching up"),
        (table("Previous reading (kWh),Current reading (kWh)", "9700,9950", "9950,250"), [250, 300], None),
        (table("Reading (kWh),Notes", "4100,", "4400,", "4900,New meter", "5200,"), [300, 300], "meter was changed"),
        (table("Reading (kWh)", 41000, 41300, 120, 420), [300, 300], "falls from 41,300 to 120"),
        (table("Reading (kWh)", 81000, 81300, 120, 420), [300, 300], "falls from 81,300 to 120"),
        (table("Meter,Reading (kWh)", "A,500", "A,800", "B,7000", "B,7300"), [300, 300], "meter was changed"),
        (
            "Date,Reading (kWh),Notes\n2026-01-01,500,\n2026-01-31,800,Old meter\n"
            "2026-01-31,0,New meter\n2026-03-02,310,\n",
            [300, 310],
            None,
        ),
        (table("Reading (kWh)", 4100, 4400, 4700, 50000), [300, 300, 45300], "mistyped"),
        (table("kWh", 41000, 41300, 41700, 42000), [300, 400, 300], "only ever rise"),
        (table("Reading (kWh)", 500, 400, 450, 300, 350), [500, 400, 450, 300, 350], "up and down"),
        (table("Reading,Usage (kWh)", "1000,280", "1300,300"), [280, 300], None),
    ],
)
def test_a_table_of_readings_gives_their_differences(text, expected, doubt):
    recognised = read("energy", text)
    assert [it.usage for it in rows(recognised, Period)] == expected
    assert [doubt in it for it in recognised.readings[0].doubts] == ([True] if doubt else [])


def test_a_person_says_what_a_table_of_readings_does_not():
    text = table("Reading", 100, 110)
    with pytest.raises(Unreadable, match="what unit"):
        read("energy", text)
    assert totals(read("energy", text, unit="therms", multiplier="40")) == [(400, "therms")]
    assert totals(read("energy", table("kWh", 4000, 4100, 4200, 4300), kWh="usage")) == [(16600, "kWh")]


def test_meters_that_are_read_side_by_side_stay_apart():
    text = "Date,Meter,Reading (kWh)\n2026-01-01,A,100\n2026-01-01,B,900\n2026-01-31,A,150\n2026-01-31,B,970\n"
    assert totals(read("energy", text)) == [(50, "kWh"), (70, "kWh")]


@pytest.mark.parametrize("code", [1, 2, 3, 9, 13, 14])
def test_a_green_button_register_gives_its_differences(code):
    dial = [(99_996_000 + 1000 * n) % 10**8 for n in range(8)]
    recognised = read("energy", feed(channel(1, dial, DAY, uom=72, accumulationBehaviour=code)))
    assert (totals(recognised), recognised.readings[0].doubts) == ([(7, "kWh")], ())


def test_a_register_beside_the_use_that_it_records_counts_once():
    register = channel(2, range(50_000, 58_000, 1000), uom=72, accumulationBehaviour=1)
    assert totals(read("energy", feed(channel(1, [1000] * 7, uom=72, accumulationBehaviour=4), register))) == [
        (7, "kWh")
    ]


def test_use_that_is_coded_as_a_register_is_doubted():
    recognised = read("energy", feed(channel(1, [3000, 1000, 4000, 1000, 2000], uom=72, accumulationBehaviour=1)))
    assert (totals(recognised), len(recognised.readings[0].doubts)) == ([(11, "kWh")], 1)
