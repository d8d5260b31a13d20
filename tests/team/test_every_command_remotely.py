"""With SIFT_URL set, every command goes to the server, needs no store, or says that it cannot. None is left out."""

import json
import re
from pathlib import Path

import pytest
import typer

import sift_api.cli
from sift_api.cli.main import build_app
from tests.team.office import Loopback

REACHED = "The server was asked."
ON_THE_SERVER = {"agentcore", "backup", "doctor", "health", "link", "mcp", "migrate", "restore", "serve"}
ON_THE_SERVER |= {"workspace add", "workspace list"}
NO_STORE = {"audit-patch", "example", "verify", "packs check", "packs new", "packs schema", "packs test"}

# Where a 1 for each required parameter would be turned away before any work began.
ARGUMENTS = {
    "answer": "last question 5",
    "ask": "Why? --case last",
    "backup": "backup.zip",
    "do": "last add_note text=A",
    "evidence": "last exclude a.txt -r Why",
    "factor drop": "last cost",
    "factor score": "last cost 5",
    "members invite": "new@example.com",
    "members role": "Buyer viewer",
    "option mistake": "last Alder allow --verification Said",
    "option phoned": "last Alder --price 5",
    "option waive": "last Alder late -r Why",
    "packs add": "compare",
    "panel agree": "last Alder cost 5 -r Why",
    "panel declare": "last --no-conflict",
    "panel score": "last Alder cost 5 -r Why",
    "remap": "last a.csv A=amount",
    "remove": "last a.txt -r Why --yes",
    "reweight": "last cost=5",
    "serve": "--port 0",
    "workspace add": "north",
}


class Refuser(Loopback):
    def answer(self, request, body):
        return 409, {"content-type": "application/problem+json"}, json.dumps({"detail": REACHED}).encode()


def commands(group, prefix=""):
    for name, command in group.commands.items():
        if not hasattr(command, "commands") or command.invoke_without_command:
            yield prefix + name, command
        if hasattr(command, "commands"):
            yield from commands(command, f"{prefix}{name} ")


def least_arguments(command):
    for parameter in (it for it in command.params if it.required):
        yield from parameter.opts[:1] if parameter.param_type_name == "option" else ()
        yield "1"


@pytest.fixture
def laptop(monkeypatch, tmp_path):
    """A folder with a file called 1, and the path of a home that is not there."""
    monkeypatch.chdir(tmp_path)
    Path("1").write_text("option,criterion,points,reason\nAlder,cost,5,Why\n")
    with Refuser() as server:
        for name, value in {"URL": server.url, "TOKEN": "sift_any", "HOME": tmp_path / "home"}.items():
            monkeypatch.setenv(f"SIFT_{name}", str(value))
        yield tmp_path / "home"


def test_no_command_acts_on_the_local_store(cli, laptop):
    every, faults = dict(commands(typer.main.get_command(build_app()))), []
    assert {*ON_THE_SERVER, *NO_STORE, *ARGUMENTS} <= every.keys()
    for name, command in every.items():
        run = cli(*name.split(), *(ARGUMENTS[name].split() if name in ARGUMENTS else least_arguments(command)))
        said = run.out + run.err
        expected = "without SIFT_URL" if name in ON_THE_SERVER else "SIFT_BROKER_URL" if name == "worker" else REACHED
        is_right = "SIFT_URL" not in said and "Usage:" not in said if name in NO_STORE else expected in said
        if not is_right or laptop.exists():
            faults.append(f"{name}: {' '.join(said.split())[-200:]}")
    assert not faults, "\n".join(faults)


def test_only_the_guarded_ways_open_the_local_store():
    """The walk above sees a command only as far as its first request."""
    folder = Path(sift_api.cli.__file__).parent
    opening = {it.stem for it in folder.rglob("*.py") if re.search(r"\bSift\(", it.read_text("utf-8"))}
    assert opening == {"base", "doctor", "health"}
