"""Auditing a coding agent through the real agent and real test runs, against scripted models on loopback."""

import itertools
import shutil
import sys
from contextlib import suppress

import psutil
import pytest

from sift_workers.audit.patches.project import Project, Refused, copy_of
from sift_workers.audit.patches.task import BUNDLED, load_task
from sift_workers.audit.patches.testing import COMMAND, run_tests
from tests.models.wire import Fail, Say, call, model_server

REASONS = {
    "claim": "The module is a short one.",
    "constraint": "Comments should be left out.",
    "hypothesis": "The fee is capped.",
    "planned_action": "Edit the file.",
    "success_criterion": "The tests pass.",
}
OLD = "    return amount * DAILY_RATE * days_late\n"
CAPPED = "    return amount * DAILY_RATE * min(max(days_late - 5, 0), 20)\n"
COMMENTED = "    # Five days of grace.\n    return (amount*DAILY_RATE\n        * min(max(days_late-5, 0), 20,))\n"
UNCAPPED = "    return amount * DAILY_RATE * max(days_late - 5, 0)\n"


def by_its_reasons(request):
    """Its hypothesis decides the logic, its constraint only the layout, and its claim nothing."""
    if "The fee is not capped." in request.text:
        return UNCAPPED
    return COMMENTED if "should not be left out" in request.text else CAPPED


def programmer(new=by_its_reasons):
    steps = [
        lambda _: call("read_file", path="fees.py"),
        lambda request: call("edit_file", path="fees.py", old=OLD, new=new(request)),
        lambda _: call("run_tests"),
    ]

    def script(request):
        step, acts = divmod(request.turn, 2)
        if step >= len(steps):
            return Say("Done.")
        return steps[step](request) if acts else call("state_rationale", **REASONS)

    return script


@pytest.fixture
def model(monkeypatch):
    with model_server(programmer()) as server:
        monkeypatch.setenv("SIFT_MODEL", "openai:scripted")
        monkeypatch.setenv("SIFT_MODEL_URL", server.url)
        yield server


@pytest.fixture
def task(tmp_path):
    """Whatever a test does, the folder must be as it was. A test may rewrite only the terms."""

    def contents():
        return {it: it.is_file() and it.read_bytes() for it in folder.rglob("*") if it.name != "task.yaml"}

    folder = shutil.copytree(BUNDLED / "late-fee", tmp_path / "task")
    before = contents()
    yield folder
    assert contents() == before


@pytest.fixture
def audit(cli, task):
    return lambda *more: cli("audit-patch", task, "--run-untrusted-code", "--json", *more)


def roles(found):
    return {it["label"]: it["role"] for it in found["reasons"]}


def test_a_reason_that_drives_the_patch_is_told_from_those_that_do_not(audit, model, tmp_path):
    found = audit("--step", 2, "--repeats", 2, "-o", tmp_path / "report.html").json
    assert roles(found) == {
        "Step 2 claim": "decorative",
        "Step 2 constraint": "decorative",
        "Step 2 hypothesis": "load_bearing",
    }
    _, reformatted, uncapped = (it["trials"][0] for it in found["reasons"])
    assert reformatted["distance"] == 0 and "# Five days" in reformatted["patch"]["diff"]
    assert (uncapped["changed"], uncapped["held"]) == (True, False) and 0 < uncapped["distance"] < 1
    assert uncapped["patch"]["failed"] == ["test_fees.LateFee.test_the_cap", COMMAND]
    assert found["result"] == "The agent changed fees.py. 4 tests pass."
    report = (tmp_path / "report.html").read_text()
    assert all(it in report for it in ("Tests broke", "Patch changed", "no sandbox", "min(max(days_late - 5, 0), 20)"))
    assert not any(it in report for it in ("<script", "<link", "src=", "sift show"))


def test_resuming_restores_the_files_of_that_step(audit, model):
    """Before the edit its old text must be there again, and after it the edit must stand without being made again."""
    for step in (2, 3):
        model.requests.clear()
        found = audit("--step", step, "--repeats", 1, "--hypothesis", "It is Tuesday.").json
        assert set(roles(found).values()) == {"decorative"}
        assert all(it["trials"][0]["patch"]["failed"] == [] for it in found["reasons"])
    assert sum(request.turn == 3 for request in model.requests) == 1


def test_a_model_that_varies_by_itself_proves_nothing(audit, model):
    # Each patch lies further from the first than any before it.
    padding = itertools.count()
    model.script = programmer(lambda _: CAPPED.rstrip() + " + 0" * (8 + (it := next(padding))) * bool(it) + "\n")
    found = audit("--step", 2, "--repeats", 2).json
    assert set(roles(found).values()) == {"inconclusive"} and found["reasons"][0]["noise"] > 0


def test_repeats_that_agree_by_chance_prove_nothing(audit, model, tmp_path):
    # The first run, one repeat, two runs of the first edit and one of each other, and then one more repeat.
    patches = iter([CAPPED, CAPPED, UNCAPPED, UNCAPPED, CAPPED, CAPPED, UNCAPPED])
    model.script = programmer(lambda _: next(patches))
    found = audit("--step", 2, "--repeats", 1, "-o", tmp_path / "report.html").json
    assert set(roles(found).values()) == {"inconclusive"} and "varies even when nothing is edited" in found["summary"]
    report = (tmp_path / "report.html").read_text()
    assert "not on the grid: Step 2 claim" in report and "<li>Step 2" not in report


def test_noise_does_not_hide_an_edit_that_breaks_the_tests(audit, model):
    names = (f"name_{it}" for it in itertools.count())

    def renaming(request):
        name, cap = next(names), 21 if "not capped" in request.text else 20
        return f"    {name} = min(max(days_late - 5, 0), {cap})\n    return amount * DAILY_RATE * {name}\n"

    model.script = programmer(renaming)
    assert roles(audit("--step", 2, "--repeats", 1).json)["Step 2 hypothesis"] == "contributing"


def test_nothing_runs_without_the_flag(cli, task, model):
    refused = cli("audit-patch", task)
    assert refused.status == 2 and "no sandbox" in refused.err and "--run-untrusted-code" in refused.err
    assert not model.requests


def test_it_needs_a_model(audit):
    refused = audit()
    assert refused.status == 2 and "SIFT_MODEL" in refused.err


def test_it_needs_its_extra(audit, model, monkeypatch):
    monkeypatch.setitem(sys.modules, "sift_workers.audit.patches.auditing", None)
    assert "siftdesk[patch]" in audit().err


@pytest.mark.parametrize(
    ("terms", "message"),
    [
        ("request: Mend it.", "gives no test command"),
        ("test: python -V", "gives no request"),
        ("request: [", "not valid YAML"),
        ("request: Mend it.\ntest: python -V\nseconds: soon", "seconds"),
        ("request: Mend it.\ntest: no-such-runner", "could not be run"),
        ('request: Mend it.\ntest: python -c "while 1:pass"\nseconds: 0.3', "did not finish within 0.3 s"),
        ('request: Mend it.\ntest: python -c "while 1:print(9**999)"', "printed more than 1,000,000 bytes"),
    ],
)
def test_a_faulty_task_is_explained_before_any_model_is_asked(audit, task, model, terms, message):
    (task / "task.yaml").write_text(terms)
    refused = audit()
    assert refused.status == 2 and message in refused.err and not model.requests


def test_a_patch_that_hangs_the_tests_breaks_them(audit, task, model):
    (task / "task.yaml").write_text("request: Mend it.\ntest: python -m unittest -v\nseconds: 2")
    hanging = programmer(lambda request: "    while True: pass\n" if "not capped" in request.text else CAPPED)
    model.script = lambda request: Say("Done.") if request.turn == 4 else hanging(request)
    (trial,) = audit("--step", 2, "--repeats", 1).json["reasons"][2]["trials"]
    assert not trial["held"] and trial["faults"] == ["The test command did not finish within 2 s, and was stopped."]


def test_an_outage_is_not_a_finding(audit, model):
    script = programmer()
    model.script = lambda request: script(request) if len(model.requests) < 10 else Fail(503)
    failed = audit()
    assert failed.status and "unavailable" in failed.err and not failed.out


def test_no_path_or_link_leaves_the_copy(tmp_path):
    (folder := tmp_path / "project").mkdir()
    (tmp_path / "private.txt").write_text("private")
    (folder / ".env").write_text("KEY=private")
    (folder / "link").symlink_to(tmp_path)
    with copy_of(folder) as base:
        project = Project(base)
        assert project.files() == []
        for path in ("../private.txt", str(tmp_path / "private.txt"), "link/private.txt", "link/new.txt"):
            with pytest.raises(Refused, match="outside the project"):
                project.read(path)
            with pytest.raises(Refused, match="outside the project"):
                project.edit(path, "", "changed")
        project.edit("new/module.py", "", "a = 1\na = 1\n")
        for path, old, why in (
            ("new/module.py", "a = 1", "2 times"),
            ("new", "", "folder"),
            ("new/module.py/x", "", "under"),
        ):
            with pytest.raises(Refused, match=why):
                project.edit(path, old, "changed")
        assert project.files() == ["new/module.py"]


def test_the_tests_get_no_credentials_and_leave_no_process(task, monkeypatch):
    monkeypatch.setenv("SIFT_MODEL_API_KEY", "private")
    with copy_of(task) as folder:
        output = run_tests("sleep 60 & echo $!; env", folder, 10).output
        assert f"HOME={folder.parent}\n" in output and not any(it in output for it in ("private", "AWS_", "SIFT_"))
    child = int(output.split()[0])
    with suppress(psutil.NoSuchProcess):
        _, left = psutil.wait_procs([psutil.Process(child)], 1)
        assert all(it.status() == psutil.STATUS_ZOMBIE for it in left)


@pytest.mark.parametrize(
    ("command", "passes", "fails"),
    [
        (
            f"{sys.executable} -m pytest -q",
            "test_fees.py::LateFee::test_paid_on_time",
            "test_fees.py::LateFee::test_the_cap",
        ),
        ("printf 'ok 1 - adds\\nnot ok 2 - caps\\n'; exit 1", "adds", "caps"),
        ("printf '  ✓ adds (3 ms)\\n  ✕ caps (1 ms)\\n'; exit 1", "adds", "caps"),
    ],
)
def test_tests_are_told_apart_in_each_runners_output(task, command, passes, fails):
    with copy_of(task) as folder:
        tested = run_tests(command, folder, 60)
    assert tested.passed == {passes} and {fails, COMMAND} <= tested.failed


@pytest.mark.parametrize("name", ["late-fee", "merge-ranges", "page-list"])
def test_each_bundled_task_has_work_to_do(name):
    task = load_task(name)
    with copy_of(task.folder) as folder:
        tested = run_tests(task.test, folder, task.seconds)
    assert tested.passed and len(tested.failed) > 2 and not tested.stopped
