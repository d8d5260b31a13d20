import csv

import pytest

from sift_api.services.packs.catalogue import search_catalogue
from sift_packs.loader import examples
from tests.packs.reading import facts, read, values
from tests.support.driving import hand_in, option, send
from tests.support.public_data import ABSENT, PUBLIC_DATA

EPA = PUBLIC_DATA / "vehicles/epa_vehicles_2025_2026.csv"
FAMILY = examples()["family-car"]
LISTINGS = """
    Vehicle,Asking price,MPG,Seats,Trunk (litres),NHTSA,Reliability
    Fen Hatch,20000,40,5,400,4 stars,4/5
    Moor Wagon,25000,25,7,600,5 stars,5/5
"""


def test_a_plain_listing_is_costed_with_the_households_terms(evaluate):
    terms = "terms: {sales_tax_percent: 5, miles_a_year: 10000, fuel_price: 4, seats_needed: 6}"
    case = evaluate("car", {"cars.csv": LISTINGS, "case.yaml": terms})
    hatch = option(case, "Fen")
    # 21,000 − 45% of 20,000 + 5 × (1,000 + 1,700 + 900)
    assert values(hatch, "out_the_door", "fuel_cost", "five_year_cost") == ["21000.00", "1000.00", "30000.00"]
    assert (hatch.eligible, case.recommendation.option) == (False, "Moor Wagon")
    assert hatch.values["cargo"].text == "14.1259 ft³"
    assert {"no_offer", "planning_figures"} <= {flag.code for flag in hatch.flags}


def test_a_dispute_carries_through_every_formula_until_it_is_settled(owner, evaluate):
    case = evaluate("car", {"cars.csv": LISTINGS, "other.csv": "Vehicle,Price\nFen Hatch,22000\n"})
    assert [option(case, "Fen").values[it].status for it in ("out_the_door", "five_year_cost")] == ["disputed"] * 2
    fields = {"option": "Fen", "attribute": "advertised_price", "value": "22000", "reason": "The dealer said so."}
    settled = option(send(owner, case.id, "settle_dispute", **fields).cases[0], "Fen").values["out_the_door"]
    assert (settled.value, settled.status) == ("22000.00", "supported")


def test_an_offer_whose_total_is_not_its_lines_is_flagged(evaluate):
    case = evaluate("car", {"offer.csv": "Car,Sale price,Doc fee,Tax,Out the door\nFen Hatch,20000,300,1000,22300\n"})
    assert values(case.options[0], "out_the_door") == ["22300.00"]
    assert "offer_total" in [flag.code for flag in case.options[0].flags]


def test_the_child_seat_changes_the_leader_with_no_model(owner):
    case = hand_in(owner, FAMILY).cases[0]
    assert case.options[0].name == "2026 Alder Trail Hybrid"
    send(owner, case.id, "adopt_blind_spot", blind_spot="child_seat")
    for car, fit in (("Alder", "no"), ("Birch", "yes"), ("Dunlin", "tight")):
        case = send(owner, case.id, "set_value", option=car, attribute="custom.child_seat", value=fit).cases[0]
    assert (case.options[0].name, case.tokens) == ("2026 Birch Tourer", 0)
    assert option(case, "2026 Corran").values["custom.child_seat"].status == "unknown"


def test_a_name_that_fits_several_catalogue_entries_is_only_proposed(owner, write):
    listings = write(
        "cars.csv", "Vehicle,Price\n2026 Alder Trail,30000\n2026 Birch Tourer SE,30000\n2026 Birch Other,1\n"
    )
    case = hand_in(owner, listings, FAMILY / "vehicles.csv", pack="car").cases[0]
    statuses = {it.name: it.values["fuel_cost"].status for it in case.options}
    assert statuses == {
        "2026 Alder Trail": "proposed",
        "2026 Birch Tourer SE": "supported",
        "2026 Birch Other": "unknown",
    }


def test_the_catalogue_is_loaded_searched_and_imported_from(cli, write):
    assert cli("catalogue", "load", FAMILY / "vehicles.csv").status == 0
    cli("evaluate", write("cars.csv", LISTINGS), "--pack", "car")
    found = cli("catalogue", "search", "corran", "electric", "--json").json
    assert [(it["id"], it["name"]) for it in found["entries"]] == [("90006", "2026 Corran Spark")]
    options = cli("catalogue", "import", "last", "90006", "--json").json["cases"][0]["options"]
    spark = next(it["values"] for it in options if it["name"] == "2026 Corran Spark")
    assert [spark[it]["value"] for it in ("fuel_cost", "co2", "cargo")] == ["520.00", "0", "26"]
    assert cli("catalogue", "import", "last", "1").status == 2


def test_a_heading_or_a_figure_that_may_mean_something_else_is_doubted():
    (reading,) = read("car", "Car,Price,Insurance (per month),Safety,Colour\nFen,$20k,$120,9,red\n").readings
    assert facts(reading)["Fen"]["advertised_price"] == "$20,000.00"
    assert [doubt.split(":")[0] for doubt in reading.doubts] == ["Insurance a year", "Safety"]
    assert reading.notes == ("These columns were not read: Colour.",)


def test_namesakes_are_told_apart_and_a_catalogue_needs_no_ids():
    (reading,) = read(
        "car", "Make,Model,Year,Price,Dealer,Miles\nFen,Hatch,2024,9,A,100\nFen,Hatch,2024,8,A,200\n"
    ).readings
    assert list(facts(reading)) == ["2024 Fen Hatch (100 miles)", "2024 Fen Hatch (200 miles)"]
    extract = read(
        "car", "make,model,year,trany,comb08,fuelCost08\nFen,Hatch,2024,Manual,30,1500\nFen,Hatch,2024,Auto,31,0\n"
    ).extract
    assert {it["name"]: it.get("epa_fuel_cost") for _, it in extract.records} == {
        "2024 Fen Hatch (Manual)": "USD 1500",
        "2024 Fen Hatch (Auto)": None,
    }


@pytest.mark.skipif(not EPA.exists(), reason=ABSENT)
def test_the_epas_own_file_is_read_row_for_row(owner):
    case = hand_in(owner, EPA, pack="car").cases[0]
    with EPA.open(newline="") as file:
        published = {row["id"]: (f"{row['fuelCost08']}.00", row["comb08"]) for row in csv.DictReader(file)}
    assert {
        it.values["epa_id"].value: tuple(values(it, "epa_fuel_cost", "epa_mpg")) for it in case.options
    } == published
    with EPA.open(
        newline=""
    ) as file:  # its five-year saving against a $1,600 car takes both fuels in, to the nearest $50
        both = {
            row["id"]: 1600 - int(row["youSaveSpend"]) / 5 for row in csv.DictReader(file) if row["phevComb"] != "0"
        }
    costs = {it.values["epa_id"].value: float(it.values["fuel_cost"].value) * 15 / 12 for it in case.options}
    assert both and all(abs(costs[key] - cost) < 50 for key, cost in both.items())
    assert search_catalogue(owner, "honda crv").entries[0].name == "2026 Honda CR-V FWD"


def test_mileage_and_age_count_and_an_unused_column_is_named(evaluate):
    sheet = """
        Car,Year,Price,Odometer,MPG,Seats,Cargo,Safety,Reliability,Accidents
        Fen Hatch,2019,17500,38k,33,5,15,5,4,0
        Fen Estate,2016,16900,"212,000 mi",33,5,15,5,4,2
        Moor Van,2016,17500,61155 km,33,5,15,5,4,0
    """
    case = evaluate("car", {"used.csv": sheet, "case.yaml": "as_of: 2026-03-01"})
    assert [(it.name, round(float(it.values["driven"].value)), it.values["age"].value) for it in case.options] == [
        ("Fen Hatch", 38000, "7"),
        ("Moor Van", 38000, "10"),
        ("Fen Estate", 212000, "10"),
    ]
    assert "38,000 miles" in case.recommendation.summary
    assert "high_mileage" in [flag.code for flag in case.options[2].flags]
    assert any("Accidents" in caveat for caveat in case.recommendation.caveats)


def test_a_missing_mileage_is_asked_for_only_where_others_have_one(evaluate):
    sheet = "Car,Price,MPG,Seats,Cargo,Safety,Reliability,Km\nFen,9000,33,5,15,5,4,{}\nMoor,9900,33,5,15,5,4,{}\n"
    assert evaluate("car", {"new.csv": sheet.format("", "")}).recommendation.option == "Fen"
    questions = evaluate("car", {"used.csv": sheet.format("", "50000")}).recommendation.questions
    assert [(it.option, it.attribute) for it in questions] == [("Fen", "driven")]


def test_a_plug_in_hybrid_is_costed_on_both_fuels(owner, evaluate):
    catalogue = """
        id,year,make,model,fuelType,comb08,fuelCost08,combE,combinedUF,combinedCD
        1,2026,Fen,Duo,Regular Gas and Electricity,40,1500,30,0.6,0.5
        2,2026,Fen,Spark,Electricity,110,700,31,0,0
    """
    case = evaluate("car", {"vehicles.csv": catalogue})
    # 40% of 1,200 + 60% of (120 × 30 kWh × 0.15, and 0.5 gallons for each 100 miles at $4)
    assert [option(case, it).values["fuel_cost"].value for it in ("2026 Fen Duo", "2026 Fen Spark")] == [
        "948.00",
        "560.00",
    ]
    case = evaluate("car", {"cars.csv": LISTINGS.replace("Fen Hatch", "Fen Plug-in")})
    assert [it.attribute for it in case.recommendation.questions] == ["electric_share"]
    case = send(owner, case.id, "set_value", option="Fen", attribute="electric_share", value=50).cases[0]
    assert (option(case, "Fen").values["fuel_cost"].value, case.recommendation.state) == ("847.50", "pending")


def test_a_price_open_to_offers_is_read_and_a_plural_is_asked_as_one(owner, evaluate):
    case = evaluate("car", {"cars.csv": "Car,Price,MPG,Seats\nAlder,9500 obo,30,5\nBirch,9600,30,\n"})
    assert option(case, "Alder").values["advertised_price"].text == "$9,500.00"
    assert "What are the seats for Birch?" in [it.text for it in case.recommendation.questions]


def test_an_odometer_in_kilometres_is_given_in_whole_miles(evaluate):
    case = evaluate("car", {"cars.csv": "Car,Price,Odometer (km),MPG\nAlder,9000,60000,30\nBirch,9500,58000,30\n"})
    assert {it.values["driven"].text for it in case.options} == {"37,282 miles", "36,040 miles"}
