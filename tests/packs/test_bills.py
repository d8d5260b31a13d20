from decimal import Decimal

import pytest

from sift_core.domains.metering import Period
from tests.packs.reading import read, rows, values
from tests.support.driving import hand_in, send

# 20 kWh a day, at $10 and $0.15 a kWh.
HISTORY = """
    From,To,kWh,Amount
    2026-01-01,2026-01-31,600,100
    2026-01-31,2026-03-03,620,103
    2026-03-03,2026-04-01,580,97
    2026-04-01,2026-05-01,600,100
"""
HEAD = "Billing period: May 1, 2026 to May 30, 2026\nElectricity used: 600 kWh\n"
LINES = "Customer charge  $10.00\nEnergy 600 kWh x $0.15  $90.00\n"
IN_ARREARS = f"{HEAD}{LINES}Past due amount  $100.00\nLate fee  $5.00\nTotal amount due  $205.00\n"


@pytest.mark.parametrize(
    ("text", "extras"),
    [
        (
            f"{LINES}Balance brought forward  $80.00\nLate payment charge  $4.00\nAmount due  $184.00",
            {"arrears": 80, "late_fees": 4},
        ),
        (f"Previous balance  $97.00\nPayment received - thank you  -$97.00\n{LINES}Total due  $100.00", {}),
        (
            f"Previous bill  $97.00\nPayments  $40.00 CR\nBalance forward  $57.00\n{LINES}Please pay  $157.00",
            {"arrears": 57},
        ),
        (f"Balance brought forward  $150.00\nPayment received  -$50.00\n{LINES}Total due  $200.00", {"arrears": 100}),
        (f"Last payment received  $50.00\nPast due  $150.00\n{LINES}Total due  $250.00", {"arrears": 150}),
        (f"{LINES}Security deposit  $150.00\nReconnection fee  $35.00\nTotal  $285.00", {"deposit": 150, "fees": 35}),
        (
            f"{LINES}Climate credit  ($30.00)\nAmount due  $70.00\nAmount due if paid after June 20  $75.00",
            {"credits": -30},
        ),
        (
            f"{LINES}Late fee  $5.00\nTotal current charges  $105.00\nArrears  $20.00\nAmount due  $125.00",
            {"arrears": 20, "late_fees": 5},
        ),
        ("Late fee  $5.00\nNew charges  $105.00\nAmount due  $105.00", {"late_fees": 5}),
        ("Current charges  $100.00\nDeposit  $50.00", {"deposit": 50}),
        ("Unpaid balance  $60.00\nAmount due  $160.00 by June 20", {"arrears": 60}),
        (f"{LINES}Electricity charges  $100.00\nTree levy  $9.00\nAmount due  $109.00", {"other": 9}),
        (f"{LINES}Amount due  $180.00", {"unaccounted": 80}),
        ("Energy charge 90.00\nCustomer charge 10.00\nPast due 80.00\nBill total 180.00", {"arrears": 80}),
        (f"Last bill  $120.00\nDirect debit  $50.00\nBalance  $70.00\n{LINES}Balance  $170.00", {"arrears": 70}),
        (f"{LINES}Unbilled electricity from March  $20.00\nAmount due  $120.00", {"fees": 20}),
        ("Total amount due  $180.00 (includes $80.00 past due)", {"arrears": 80}),
        ("Total amount due  $180.00\nThis includes a deposit of $80.00.", {"deposit": 80}),
        ("Current charges  $100.00\nAmount due  $180.00", {"unaccounted": 80}),
        (f"Amount due  $100.00\n{LINES}A late fee of $5.00 applies after June 20\nAmount due  $100.00", {}),
    ],
)
def test_what_is_not_for_use_is_kept_apart(text, extras):
    recognised = read("energy", HEAD + text, "bill.txt")
    (period,) = rows(recognised, Period)
    assert (period.cost, {it.kind: it.amount for it in period.extras}) == (100, extras)
    assert not recognised.readings[0].doubts


def test_a_table_may_have_columns_for_them():
    table = "Month,kWh,Past due,Late fee,Credit,Amount due\n2026-01,600,,,,100\n2026-02,600,100,5,20,185\n"
    assert [(it.cost, it.total) for it in rows(read("energy", table), Period)] == [(100, 100), (100, 185)]


def test_arrears_are_their_own_cause_and_a_correction_changes_the_explanation(owner, evaluate):
    case = evaluate("energy", {"history.csv": HISTORY, "bill.txt": IN_ARREARS})
    assert case.finding == (
        "The bill is $105.00 above the usual $100.00 because of $100.00 left unpaid from earlier bills "
        "and $5.00 in late fees."
    )
    assert (values(case, "tariff_cost"), case.recommendation.option) == (["0.00"], "Settle the unpaid balance")
    assert case.recommendation.summary.startswith(case.finding)
    case = send(owner, case.id, "set_value", attribute="period_cost", value="100").cases[0]
    assert (case.finding, case.recommendation.state) == ("The bill is as usual.", "not_needed")
    case = send(owner, case.id, "set_value", attribute="period_cost", value="255").cases[0]
    assert values(case, "arrears_cost", "unexplained_cost", "tariff_cost") == ["100.00", "50.00", "0.00"]
    case = send(owner, case.id, "set_value", attribute="deposit_cost", value="50").cases[0]
    assert ("$50.00 for a deposit" in case.finding, values(case, "unexplained_cost")) == (True, ["0.00"])


def test_a_corrected_bill_replaces_the_first_or_is_asked_about(owner, evaluate, write):
    case = evaluate("energy", {"history.csv": HISTORY, "bill.txt": IN_ARREARS})
    case = hand_in(owner, write("again.txt", f"{HEAD}{LINES}Total amount due  $100.00"), case=case.id).cases[0]
    assert [it.code for it in case.recommendation.questions] == ["two_bills"]
    assert send(owner, case.id, "set_file_aside", file="bill.txt").cases[0].recommendation.state == "not_needed"


def test_a_leap_that_only_a_total_shows_is_unexplained_until_a_person_says(owner, evaluate):
    case = evaluate("energy", {"history.csv": f"{HISTORY}    2026-05-01,2026-05-31,600,190\n"})
    assert values(case, "tariff_cost", "unexplained_cost") == ["0.00", "90.00"]
    assert ("unexplained" in case.finding, case.recommendation.option) == (True, "Ask the utility about the charges")
    case = send(owner, case.id, "set_value", attribute="price_changed", value=True).cases[0]
    assert (values(case, "tariff_cost"), case.recommendation.option) == (["90.00"], "Compare tariffs")


def test_a_credit_does_not_hide_a_rise(evaluate):
    bill = f"{HEAD}{LINES}Rebate  $90.00\nAmount due  $100.00".replace("600", "1200").replace("5  $90", "5  $180")
    case = evaluate("energy", {"history.csv": HISTORY, "bill.txt": bill})
    assert (Decimal(case.values["rise_percent"].value), case.recommendation.option) == (0, "Book an inspection")
    assert "$90.00 of extra use" in case.finding


@pytest.mark.parametrize(
    ("event", "is_danger"),
    [
        ("Smell of gas by the boiler", True),
        ("Socket sparking", True),
        ("No smell of gas", False),
        ("New gas hob", False),
    ],
)
def test_a_danger_is_the_headline(owner, evaluate, event, is_danger):
    case = evaluate("energy", {"history.csv": HISTORY, "events.csv": f"Date,Event\n2026-04-20,{event}\n"})
    assert bool(case.alarm) == is_danger
    if is_danger:
        assert case.recommendation.summary.startswith(case.alarm)
        assert send(owner, case.id, "set_value", attribute="hazard", value=False).cases[0].alarm is None


@pytest.mark.parametrize(
    ("note", "is_danger"),
    [("Customer note: a rotten egg odour by the boiler.", True), ("Please note: if you smell gas, call us.", False)],
)
def test_a_note_on_a_bill_may_report_a_danger_but_its_standing_advice_does_not(evaluate, note, is_danger):
    case = evaluate("energy", {"history.csv": HISTORY, "bill.txt": f"{IN_ARREARS}{note}\n"})
    assert bool(case.alarm) == is_danger


def test_two_bills_are_too_few_for_what_is_usual_but_are_set_against_each_other(evaluate):
    before = "From,To,kWh,Amount\n2026-04-01,2026-04-30,500,75\n"
    case = evaluate("energy", {"april.csv": before, "may.txt": IN_ARREARS})
    assert [it.code for it in case.recommendation.questions] == ["short_history"]
    assert case.finding == (
        "The bill is $130.00 above the last one's $75.00 because of $100.00 left unpaid from earlier bills, "
        "$13.00 from more use, $12.00 from a higher price and $5.00 in late fees."
    )


def test_the_fixed_charge_of_a_longer_period_is_no_higher_price(evaluate):
    before = "Billing period: April 1, 2026 to April 20, 2026\nElectricity used: 600 kWh\n"
    bills = {"april.txt": f"{before}{LINES}Total  $100.00\n"}
    bills["may.txt"] = f"{HEAD}{LINES.replace('$10.00', '$15.00')}Total  $105.00\n"
    assert evaluate("energy", bills).finding.endswith("because of $5.00 in fixed charges for a longer period.")
