"""Running a task's test command, with caps and without the caller's environment. This is no sandbox."""

import os
import re
import signal
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

MOST_OUTPUT = 1_000_000  # bytes
COMMAND = "the test command"  # stands among the tests, for its exit status
_POLL = 0.02
_NOT_FOUND = (126, 127, 9009)  # the shells' statuses for a command that cannot be run
_INHERITED = ("LANG", "LC_ALL", "SYSTEMROOT", "COMSPEC", "PATHEXT")
_PASSES = ("PASSED", "ok", "✔", "✓")
_REPORTS = [
    re.compile(it, re.MULTILINE)
    for it in (
        r"^(?P<result>PASSED|FAILED|ERROR) (?P<name>\S+\.py\b.*?)(?: - .*)?$",  # pytest
        r"^\w+ \((?P<name>[\w.]+)\)(?:\n.*?)? \.\.\. (?P<result>ok|FAIL|ERROR)$",  # unittest -v
        r"^(?P<result>FAIL|ERROR): \w+ \((?P<name>[\w.]+)\)",
        r"^ *(?P<result>ok|not ok) \d+ (?:- )?(?P<name>[^#\n]+)$",  # TAP
        r"^ *(?P<result>[✔✓✖✕×]) (?!failing tests:)(?P<name>.+?)(?: \(?[\d.]+ ?ms\)?)?$",  # Node, Jest and Vitest
    )
]


@dataclass(frozen=True)
class Tested:
    passed: frozenset[str]
    failed: frozenset[str]
    output: str
    stopped: str | None = None
    """Why the command gave no verdict."""


def run_tests(command: str, folder: Path, seconds: float) -> Tested:
    log = folder.parent / "output"
    with log.open("wb") as file:
        process = subprocess.Popen(
            command,
            shell=True,
            cwd=folder,
            env=_environment(folder.parent),
            stdin=subprocess.DEVNULL,
            stdout=file,
            stderr=file,
            start_new_session=True,
        )
        try:
            stopped = _wait(process, log, seconds)
        finally:
            _end_with_its_children(process)
    with log.open("rb") as file:
        output = file.read(MOST_OUTPUT).decode(errors="replace").replace("\r\n", "\n").replace(str(folder), ".")
    if process.returncode in _NOT_FOUND:
        stopped = f"The test command could not be run: {output.strip()[-200:].rstrip('.')}."
    results = [(it["name"], it["result"] in _PASSES) for report in _REPORTS for it in report.finditer(output)]
    results.append((COMMAND, process.returncode == 0 and not stopped))
    failed = frozenset(name for name, is_passed in results if not is_passed)
    return Tested(frozenset(name for name, _ in results) - failed, failed, output, stopped)


def _environment(home: Path) -> dict[str, str]:
    path = os.pathsep.join([os.environ.get("PATH", os.defpath), str(Path(sys.executable).parent)])
    scratch = dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"), str(home))
    inherited = {name: os.environ[name] for name in _INHERITED if name in os.environ}
    return inherited | scratch | {"PATH": path, "NO_COLOR": "1", "PYTEST_ADDOPTS": "-rpfE"}


def _wait(process: "subprocess.Popen[bytes]", log: Path, seconds: float) -> str | None:
    deadline = time.monotonic() + seconds
    while True:
        is_over = process.poll() is not None
        if log.stat().st_size > MOST_OUTPUT:
            return f"The test command printed more than {MOST_OUTPUT:,} bytes, and was stopped."
        if is_over:
            return None
        if time.monotonic() > deadline:
            return f"The test command did not finish within {seconds:g} s, and was stopped."
        time.sleep(_POLL)


def _end_with_its_children(process: "subprocess.Popen[bytes]") -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True, check=False)
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()
