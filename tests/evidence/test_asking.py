"""`sift ask`, the API and the page."""

import json

import pytest
from fastapi.testclient import TestClient

from sift_api.server import create_app
from tests.models.scripts import ALDER, evaluate, two_bids
from tests.support.driving import bearer, member


def claims_file(path, *lines):
    path.write_text("\n".join(it if isinstance(it, str) else json.dumps(it) for it in lines), "utf-8-sig")
    return path


def test_claims_are_answered_in_order_from_either_folder(cli, tmp_path, monkeypatch):
    (tmp_path / "set").mkdir()
    (tmp_path / "set" / "beside.txt").write_text("Warranty: 24 months")
    (tmp_path / "here.txt").write_text("Warranty: 12 months")
    monkeypatch.chdir(tmp_path)
    claim = "The warranty is 24 months."
    places = {"a": ["beside.txt"], 2: ["here.txt"], "c": ["set/beside.txt"], "d": ["beside.txt", "here.txt"]}
    file = claims_file(
        tmp_path / "set" / "c.jsonl", *({"id": id, "claim": claim, "in": it} for id, it in places.items())
    )
    run = cli("ask", "--claims", file, "--json")
    verdicts = [(it["id"], it["verdict"]) for it in run.json["answers"]]
    assert (run.status, verdicts) == (
        0,
        [("a", "supported"), (2, "contradicted"), ("c", "supported"), ("d", "abstain")],
    )
    first = run.json["answers"][0]
    assert (first["quotes"][0]["text"], first["decisions"][0]["confidence"]) == ("Warranty: 24 months", 0.95)


def test_a_faulty_line_or_a_missing_document_costs_no_other_answer(cli, tmp_path):
    (tmp_path / "bid.txt").write_text("Deposit: 10%")
    good = {"id": "good", "claim": "The deposit is 10%.", "in": "bid.txt"}
    lost = good | {"id": "lost", "in": ["gone.pdf"]}
    file = claims_file(tmp_path / "c.jsonl", "{oops", {"id": "x"}, good | {"claim": " "}, "", lost, good)
    run = cli("ask", "--claims", file, "--json")
    assert run.status == 1
    assert [(it["id"], it["verdict"]) for it in run.json["answers"]] == [("lost", "abstain"), ("good", "supported")]
    assert run.json["answers"][0]["reason"] == "gone.pdf could not be read."
    assert [it["file"][-6:] for it in run.json["refused"]] == ["line 1", "line 2", "line 3", "ne.pdf"]


@pytest.mark.parametrize(
    "arguments",
    [(), ("Why?",), ("Why?", "a.txt", "--case", "last"), ("Why?", "--claims", "c"), ("Why?", "a", "--option", "b")],
)
def test_a_wrong_call(cli, arguments):
    assert cli("ask", *arguments).status == 2


def test_a_question_of_a_case_is_printed_with_its_source(cli, owner):
    evaluate(owner, two_bids())
    run = cli("ask", "What deposit does Birch ask for?", "--case", "last")
    assert run.status == 0 and "Deposit: 30%" in run.out and "birch.csv" in run.out and "10%" not in run.out


class TestServed:
    @pytest.fixture
    def settings(self, either_database):
        return either_database

    def test_asking_is_recorded_for_the_asker_and_leaves_the_case_alone(self, sift, owner):
        case = evaluate(owner, two_bids())
        client, path = TestClient(create_app(sift), "http://127.0.0.1"), f"/api/v1/cases/{case.id}/ask"
        assert client.post(path, json={"query": "Why?"}).status_code == 401
        client.headers.update(bearer(owner))
        asked = client.post(path, json={"query": "The deposit is 10%.", "option": ALDER}).json()["answers"][0]
        assert asked["verdict"] == "supported"
        assert (
            client.post(f"/cases/{case.id}/ask", data={"query": "<b>Deposit</b>?"}, follow_redirects=False).status_code
            == 303
        )
        assert [it["answer"]["decisions"] for it in client.get(path).json()][1] == asked["decisions"]
        page = client.get(f"/cases/{case.id}/ask").text
        assert "Deposit: 10%" in page and "&lt;b&gt;Deposit" in page and "<b>Deposit" not in page
        assert client.get(path, headers=bearer(member(owner, "Viewer", role="viewer"))).json() == []
        assert owner.view(case.id).sequence == case.sequence


def test_uploaded_files_can_be_asked(sift, owner):
    client = TestClient(create_app(sift), "http://127.0.0.1", headers=bearer(owner))
    files = [("files", ("bid.txt", b"Deposit: 10%")), ("files", ("empty.txt", b""))]
    found = client.post(
        "/api/v1/ask", files=files, data={"query": ["The deposit is 10%.", "The deposit is 5%."]}
    ).json()
    assert [it["verdict"] for it in found["answers"]] == ["supported", "contradicted"]
    assert found["refused"][0]["file"] == "empty.txt"


def test_sealed_prices_cannot_be_asked_for_or_audited(sift, owner):
    case = evaluate(owner, two_bids(), basis="best_value")
    client, root = TestClient(create_app(sift), "http://127.0.0.1"), f"/cases/{case.id}"
    question = {"query": "What is the total price?"}
    assert "50000" in client.post(f"/api/v1{root}/ask", json=question, headers=bearer(owner)).text
    client.headers.update(bearer(member(owner, "Scorer", role="evaluator")))
    refused = client.post(f"/api/v1{root}/ask", json=question)
    assert refused.status_code == 409 and "50000" not in refused.text
    for path in (f"/api/v1{root}/audit", f"/api/v1{root}/audit/runs", f"{root}/audit", f"{root}/audit/report"):
        assert client.get(path).status_code == 403


@pytest.mark.parametrize("question", ["Cheapest?", "who is the cheapest", "Is it so? " * 40 + "Why?"])
def test_a_case_given_before_the_question_gets_a_hint(cli, question):
    refused = cli("ask", "last", question)
    assert refused.status == 2 and "--case" in refused.err
