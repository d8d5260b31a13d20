import csv
import hashlib
import io

import docx
import openpyxl
import pytest

from sift_api.exports.rendering import render
from sift_core.common.errors import Conflict, Forbidden
from sift_packs.loader import examples
from tests.support.driving import hand_in, member, send

REQUIREMENTS = """
    Ref,Title,Evidence type,Metric,Operator,Target,Due date
    A,Trees planted,,trees,>=,500,2026-03-31
    B,Spending,invoice,spend,<=,"$9,000",
    C,Photographs,photo,,,,2026-03-31
    D,Noise,,noise,upper bound,60,
    E,Volunteers,,volunteers,=,0,
    F,Waste,,waste,,2 kg,
"""
EVIDENCE = """
    ID,Type,Metric,Value,Date,Verified
    1,count,trees,300,2026-01-15,yes
    2,count,trees,500,2026-03-31,yes
    3,invoice,spend,"$9,000.01",2026-02-01,yes
    4,photo,,,2026-04-01,yes
    5,reading,noise,65,2026-01-15,yes
    6,reading,noise,55,2026-02-15,yes
    7,=roll,volunteers,,2026-02-15,yes
    8,ticket,waste,1500 g,2026-02-15,yes
"""


def statuses(case):
    return {it.name: it.status for it in case.requirements}


def exported(owner, case, kind):
    return list(csv.DictReader(io.StringIO(render(owner, case.id, kind).data.decode("utf-8-sig"))))


def test_each_requirement_gets_its_status_and_its_gap(owner, evaluate):
    case = evaluate("grant", {"requirements.csv": REQUIREMENTS, "evidence.csv": EVIDENCE})
    assert statuses(case) == {
        "Trees planted": "ready",  # the latest count, made on the last day
        "Spending": "missing",  # a cent over
        "Photographs": "review",  # a day late
        "Noise": "missing",  # an earlier reading broke the bound
        "Volunteers": "missing",  # an empty value is not the zero that would pass
        "Waste": "review",  # no comparison is stated
    }
    assert {it.name: it.values["result"].text for it in case.requirements}.items() >= {
        ("Volunteers", None),
        ("Waste", "1.5 kg"),
    }
    inbox = exported(owner, case, "inbox")
    assert [it["severity"] for it in inbox] == ["high"] * 3 + ["medium"] * 2
    assert all(it["question"] and it["next_action"] for it in inbox)
    assert [it["value"] for it in exported(owner, case, "manifest") if it["kind"] == "'=roll"] == [""]
    with pytest.raises(Conflict, match="withheld"):
        send(owner, case.id, "approve", recommendation=case.recommendation.id)


def test_only_a_person_closes_a_review_and_then_it_can_be_submitted(owner, evaluate):
    files = {
        "r.csv": "Requirement,Tags,Deadline\nReport,final,2026-03-31\n",
        "e.csv": "ID,Tags,Date\nE1,Final,2026-04-02\n",
    }
    case = evaluate("grant", files)
    assert len(case.recommendation.questions) == 2
    with pytest.raises(Forbidden):
        send(
            member(owner, "Helper", kind="agent"),
            case.id,
            "set_value",
            attribute="verified:E1",
            value=True,
            reason="Seen.",
        )
    assert statuses(send(owner, case.id, "set_value", attribute="verified:E1", value=True).cases[0]) == {
        "Report": "review"
    }
    ready = send(owner, case.id, "set_value", option="Report", attribute="exception", value="Extended a week.").cases[0]
    approved = send(owner, case.id, "approve", recommendation=ready.recommendation.id).cases[0]
    assert (statuses(ready), approved.recommendation.state) == ({"Report": "ready"}, "approved")


@pytest.mark.parametrize(
    "text", [EVIDENCE.replace("2,count", "1,count"), REQUIREMENTS.replace("B,Spending", "a,Spending")]
)
def test_a_repeated_id_is_an_error(owner, write, text):
    result = hand_in(owner, write("table.csv", text), pack="grant")
    assert not result.cases
    assert "twice, at cell A2 and cell A3" in result.refused[0].reason


def test_an_id_repeated_in_another_file_blocks_submission(evaluate):
    case = evaluate("grant", {"r.csv": REQUIREMENTS, "e.csv": EVIDENCE, "more.csv": "ID,Kind,Verified\n4,photo,no\n"})
    assert "duplicate_id" in [question.code for question in case.recommendation.questions]


def test_one_workbook_may_hold_both_tables(owner, tmp_path):
    book = openpyxl.Workbook()
    for title, text in (("Requirements", REQUIREMENTS), ("Evidence", EVIDENCE.replace("=", ""))):
        sheet = book.create_sheet(title)
        for row in csv.reader(line.strip() for line in text.strip().splitlines()):
            sheet.append(row)
    book.save(tmp_path / "grant.xlsx")
    (case,) = hand_in(owner, tmp_path / "grant.xlsx", pack="grant").cases
    assert (statuses(case)["Trees planted"], case.reading) == ("ready", "reconciled")


def test_the_manifest_hashes_each_record_and_its_file(owner, evaluate):
    folder = examples()["youth-programme"]
    case = hand_in(owner, folder).cases[0]
    manifest = {it["id"]: it for it in exported(owner, case, "manifest")}
    assert manifest["E3"]["file_sha256"] == hashlib.sha256((folder / "ledger-summary.txt").read_bytes()).hexdigest()
    edited = {
        name: (folder / name).read_text().replace(",64,", ",65,") for name in ("requirements.csv", "evidence.csv")
    }
    again = exported(owner, evaluate("grant", edited), "manifest")
    assert [it["id"] for it in again if it["sha256"] != manifest[it["id"]]["sha256"]] == ["E1"]
    report = docx.Document(io.BytesIO(render(owner, case.id, "readiness").data))
    assert "Submission is blocked." in [it.text for it in report.paragraphs]


def test_other_files_alone_open_no_case(owner, write):
    result = hand_in(owner, write("letter.txt", "Thank you for the grant."), pack="grant")
    assert (result.cases, len(result.refused)) == ([], 1)


# A target, a value that meets it, and one that does not.
WORDINGS = [
    ("200+", "200", "199"),
    ("200+ households", "250", "90"),
    ("80%+", "80%", "79.9%"),
    ("under 10%", "9%", "10%"),
    ("Over 30", "31", "30"),
    ("80% or more", "80%", "41%"),
    ("5 days or fewer", "5", "1 week"),
    ("at least four", "4", "3"),
    ("At least 75% of participants", "75%", "74%"),
    ("no more than $50k", "$50,000", "$50.1k"),
    ("not less than $1.2 million", "$1.2M", "$900k"),
    ("≥1,000", "1k", "999"),
    ("Minimum of 12", "12", "11"),
    ("15% max", "15%", "16%"),
    ("must not exceed 3", "3", "4"),
    ("10-15", "15", "16"),
    ("between 10% and 15%", "10%", "9%"),
    ("$10k to $15k", "$12,000", "$16k"),
    ("at least 4.5 out of 5", "4.5/5", "4.4"),
    ("by 30 June 2026", "2026-06-30", "July 1, 2026"),
    ("before 2026-06-30", "2026-06-29", "2026-06-30"),
]
# A target and a value, of which one is not understood.
UNCLEAR = [
    ("about 200", "200"),
    ("most of them", "90%"),
    ("at least 10% increase", "12%"),
    ("at least 20 per month", "25"),
    ("at least 5 or less", "5"),
    ("$10-15k", "$12"),
    ("TBD", "5"),
    ("by June", "2026-01-01"),
    ("200", "300"),
    ("Yes", "No"),
    ("under 10%", "0.22"),
    ("≥ 0.8", "41%"),
    ("under 5", "about 9"),
]


def judged(evaluate, pairs):
    requirements = "".join(f'R{n},Item R{n},m{n},"{target}"\n' for n, (target, _) in enumerate(pairs))
    records = "".join(f'E{n},m{n},"{value}",yes\n' for n, (_, value) in enumerate(pairs))
    files = {"r.csv": f"ID,Requirement,Metric,Target\n{requirements}", "e.csv": f"ID,Metric,Value,Verified\n{records}"}
    case = evaluate("grant", files)
    return case, {pair: statuses(case)[f"Item R{n}"] for n, pair in enumerate(pairs)}


def test_targets_are_understood_as_people_word_them(evaluate):
    expected = {(target, met): "ready" for target, met, _ in WORDINGS} | {("Yes", "yes"): "ready"}
    expected |= {(target, missed): "missing" for target, _, missed in WORDINGS}
    case, found = judged(evaluate, list(expected))
    assert (found, case.reading) == (expected, "reconciled")


def test_what_is_not_understood_is_a_question_that_a_person_can_answer(owner, evaluate):
    case, found = judged(evaluate, UNCLEAR)
    assert found == dict.fromkeys(UNCLEAR, "review")
    for attribute, value in (("target", 190), ("comparison", "at least")):
        assert ("Item R0", attribute) in [(it.option, it.attribute) for it in case.recommendation.questions]
        case = send(owner, case.id, "set_value", option="Item R0", attribute=attribute, value=value).cases[0]
    assert statuses(case)["Item R0"] == "ready"


def test_a_target_in_the_wording_alone_or_an_unread_deadline_is_not_passed(owner, evaluate):
    requirements = (
        "Requirement,Metric,Deadline\nServe 200 homes,homes,\nReport homes in 2026,homes,\nCount,homes,soon\n"
    )
    case = evaluate("grant", {"r.csv": requirements, "e.csv": "ID,Metric,Value,Verified\nE1,homes,90,yes\n"})
    assert statuses(case) == {"Serve 200 homes": "review", "Report homes in 2026": "ready", "Count": "review"}


def test_a_count_in_the_wording_is_a_target_even_with_no_metric(evaluate):
    counts = ("Reach 500 families", "Recruit twenty mentors", "Halve complaints", "Raise $5000")
    others = ("File Form 990 return", "Send the log by 30 June 2026", "Phase 2 plan", "3. Keep a log")
    requirements = "Requirement,Kind\n" + "".join(f"{it},log\n" for it in (*counts, *others))
    case = evaluate("grant", {"r.csv": requirements, "e.csv": "ID,Kind,Verified\nE1,log,yes\n"})
    assert statuses(case) == dict.fromkeys(counts, "review") | dict.fromkeys(others, "ready")


def test_a_record_counts_once_its_file_is_in_the_case(owner, evaluate, write):
    records = "ID,Kind,Verified,File\nE1,audit,yes,scans/Audit.txt\nE2,photo,yes,https://photos.example/1\n"
    case = evaluate("grant", {"r.csv": "Requirement,Kind\nAudit,audit\nPhotos,photo\n", "e.csv": records})
    assert (set(statuses(case).values()), case.requirements[0].values["matched"].value) == ({"missing"}, [])
    case = hand_in(owner, write("audit.txt", "The accounts are in order."), case=case.id).cases[0]
    assert [it.attribute for it in case.recommendation.questions] == ["seen:E2"]
    assert send(owner, case.id, "set_value", attribute="seen:E2", value=True).cases[0].recommendation.state == "pending"


def test_prose_alone_is_refused_with_what_to_add_and_is_not_said_to_be_kept(owner, write):
    result = hand_in(owner, write("report.txt", "We served many meals this year.\n"), pack="grant")
    (refused,) = result.refused
    assert '"Table of requirements"' in refused.reason and not result.notes
