"""A grant's targets, in the sentences of its agreement. Every party is fictional."""

import io

import docx
import pytest

from tests.packs.reading import read
from tests.support.driving import send

AGREEMENT = """
    GRANT AGREEMENT

    1. Grant. The Funder awards $60,000 for the period 1 January 2026 to 31 December 2026.

    2. Outcomes. The Grantee shall serve at least 200 households and train over 30
    volunteers by 31 December 2026. The Grantee shall keep a safeguarding policy.
"""
EVIDENCE = """
    ID,Kind,Metric,Value,Date,Verified
    E1,log,Households served,90,2026-12-01,yes
    E2,log,Volunteers,44,2026-12-01,yes
"""
UNREAD = "?"


def duties(sentence):
    [reading] = read("grant", f"Grant agreement\n\n{sentence}\n", "agreement.txt").readings
    return [" ".join(str(it.value or UNREAD) for it in subject.facts) for subject in reading.subjects]


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("Administrative costs must not exceed 10% of the grant.", ["10% not exceed"]),
        ("You will raise no less than $50,000 in matching funds.", ["$50,000 no less than"]),
        (
            "We expect dropout to stay below 15%, and attendance of between 70% and 90%.",
            ["15% below", "70% 90% between"],
        ),
        (
            "You will run twelve (12) workshops, reaching 150 young people or more.",
            ["12 workshops", "150 young people at least"],
        ),
        ("The Grantee shall divert at least 5 tonnes of waste by June 30, 2027.", ["5 tonnes at least 2027-06-30"]),
        ("Under clause 4.2, the Grantee shall report no later than 31 January 2027.", ["2027-01-31"]),
        ("Satisfaction should reach at least 80 per cent in 2026.", ["80% at least"]),
        (
            "The Grantee shall:\n(a) plant 1,500+ trees; and\n(b) hold at least four events.",
            ["1,500 trees at least", "4 events at least"],
        ),
        ("The project aims to house 40 families.", ["40 families"]),
        ("Targets\n\nMeals served: 3,000", ["3,000"]),
        ("The Funder will pay the balance once the Grantee has enrolled 60 learners.", ["60 learners"]),
        ("The Grantee shall not spend more than 10% on travel.", [UNREAD]),
        ("The Grantee must not:\n(a) pay over $500 for a room.", [UNREAD]),
        ("Four in five participants must complete the course.", [UNREAD]),
        ("You will serve a minimum of 2000 meals.", ["2,000 meals a minimum"]),
        ("You will raise attendance by at least 20%.", [UNREAD]),
        ("In year one, you will employ at least 2 full-time advisers.", ["2 full-time advisers at least"]),
        ("You will cut waiting times by 20%.", [UNREAD]),
        ("You will serve at least 20 meals per day.", [UNREAD]),
        ("You will serve at least 20 meals a day.", [UNREAD]),
        ("You will support children aged under 5.", [UNREAD]),
        ("The Grantee shall halve its use of paper.", [UNREAD]),
        ("The Grantee shall report within 30 days of the end.", [UNREAD]),
        ("The Grantee shall hold a launch on 4 May 2026.", [UNREAD]),
        ("The Grantee shall open the centre by March 2027.", [UNREAD]),
        ("The Grantee shall publish the study by the end of 2027.", [UNREAD]),
        ("The Funder will pay $5,000 within 30 days.", []),
        ("12 Mill Lane, Halden 97201", []),
    ],
)
def test_a_target_is_read_or_left_as_a_question(sentence, expected):
    assert duties(sentence) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Final report\n\nUnder the grant agreement we served 250 households. We will carry on in 2027.\n",
        "Invoice 114\n\nPayment must be made within 30 days.\n",
    ],
)
def test_other_prose_stays_evidence(evaluate, text):
    case = evaluate("grant", {"r.csv": "Requirement,Kind\nLog,log\n", "e.csv": EVIDENCE, "other.txt": text})
    assert case.recommendation.state == "pending"


def test_an_agreement_is_confirmed_and_each_target_is_then_tested(owner, evaluate):
    case = evaluate("grant", {"agreement.txt": AGREEMENT, "evidence.csv": EVIDENCE})
    reading, *asked = case.recommendation.questions
    assert "The Funder awards $60,000" in reading.text and "safeguarding policy" in reading.text
    assert [it.attribute for it in asked] == ["metric", "metric"] and '"Households served"' in asked[0].text
    send(owner, case.id, "confirm_reading", source="agreement.txt")
    for name, metric in (("Serve", "Households served"), ("Train", "Volunteers")):
        [case] = send(owner, case.id, "set_value", option=name, attribute="metric", value=metric).cases
    assert [it.status for it in case.requirements] == ["missing", "ready"]
    assert "must be at least 200 households" in case.recommendation.questions[0].text


@pytest.mark.parametrize(
    ("sentence", "role", "names"),
    [
        ("You will train at least 30 volunteers.", "agreement", ["Outreach", "Train at least 30 volunteers"]),
        ("The targets are these.", "requirements", ["Outreach"]),
    ],
)
def test_a_table_in_an_agreement_does_not_hide_its_sentences(sentence, role, names):
    document, data = docx.Document(), io.BytesIO()
    document.add_paragraph("Grant agreement")
    document.add_paragraph(sentence)
    rows = ("Requirement", "Metric", "Target"), ("Outreach", "Sessions", "24+")
    for row, texts in zip(document.add_table(2, 3).rows, rows, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text
    document.save(data)
    found = read("grant", data.getvalue(), "agreement.docx")
    assert (found.role.id, [it.name for it in found.readings[0].subjects]) == (role, names)
