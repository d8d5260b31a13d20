"""Testing whether the stated reasons carried the result."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sift_api.cli.base import DECIDE, AsJson, CaseName, open_backend
from sift_api.cli.terminal import console, plain, table

if TYPE_CHECKING:
    from sift_core.analysis.rationale.results import Audit

app = typer.Typer()

Output = Annotated[Path | None, typer.Option("--output", "-o", dir_okay=False, help="Write an HTML report.")]

_DEVELOP = "For developers"
_RUN = "Of a specialist's run"
_STYLES = {"load_bearing": "bold", "decorative": "yellow", "inconclusive": "dim"}


@app.command(rich_help_panel=DECIDE)
def audit(
    case: CaseName,
    output: Output = None,
    run: Annotated[str | None, typer.Option(help="Its job, such as `scope`.", rich_help_panel=_RUN)] = None,
    option: Annotated[str | None, typer.Option(help="Which bid's run.", rich_help_panel=_RUN)] = None,
    step: Annotated[int | None, typer.Option(help="Edit only this step.", rich_help_panel=_RUN)] = None,
    repeats: Annotated[int | None, typer.Option(help="Unedited runs a step (3).", rich_help_panel=_RUN)] = None,
    constraint: Annotated[str | None, typer.Option(help="Swap in this constraint.", rich_help_panel=_RUN)] = None,
    hypothesis: Annotated[str | None, typer.Option(help="Swap in this hypothesis.", rich_help_panel=_RUN)] = None,
    as_json: AsJson = False,
) -> None:
    """Test whether the stated reasons carried the recommendation, or a specialist's run. The case does not change."""
    asked = {"option": option, "step": step, "repeats": repeats, "constraint": constraint, "hypothesis": hypothesis}
    given = {name: value for name, value in asked.items() if value is not None}
    if given and not run:
        raise typer.BadParameter(f"--{next(iter(given))} needs --run.")
    _check(output)
    from sift_api.services.auditing import RunAudit, audit_case, audit_specialist
    from sift_core.analysis.rationale.results import Audit

    method = RunAudit.model_validate({"run": run, **given}) if run else None
    with open_backend(work=False) as backend:
        case_id = backend.resolve(case)
        path = f"/cases/{case_id}/audit"
        if method:
            found = backend.read(f"{path}/runs", Audit, lambda it: audit_specialist(it, case_id, method), method)
        else:
            found = backend.read(path, Audit, lambda it: audit_case(it, case_id))
    _report(found, output, as_json)


@app.command("audit-patch", rich_help_panel=_DEVELOP)
def audit_patch(
    task: Annotated[str, typer.Argument(help="A folder with a task.yaml, or a bundled task such as late-fee.")],
    output: Output = None,
    run_untrusted_code: Annotated[
        bool, typer.Option("--run-untrusted-code", help="Let the tests run what the model writes. There is no sandbox.")
    ] = False,
    step: Annotated[int | None, typer.Option(help="Edit only this step.")] = None,
    repeats: Annotated[int, typer.Option(help="How many unedited runs to make from each step.")] = 3,
    constraint: Annotated[str | None, typer.Option(help="Swap in this constraint.")] = None,
    hypothesis: Annotated[str | None, typer.Option(help="Swap in this hypothesis.")] = None,
    as_json: AsJson = False,
) -> None:
    """Test whether a coding agent's stated reasons carried its patch. It needs a model in SIFT_MODEL."""
    _check(output)
    from sift_api.services import auditing
    from sift_infra.settings import Settings
    from sift_workers.audit.method import Method

    method = Method(step=step, repeats=repeats, constraint=constraint, hypothesis=hypothesis)
    _report(auditing.audit_patch(task, method, Settings(), may_run_code=run_untrusted_code), output, as_json)


def _check(output: Path | None) -> None:
    if output and not output.parent.is_dir():
        raise typer.BadParameter(f"There is no folder {output.parent}.")


def _report(found: "Audit", output: Path | None, as_json: bool) -> None:
    from sift_api.exports.audit_report import html_report

    if as_json:
        typer.echo(found.model_dump_json().encode())
    else:
        _show(found)
    if output:
        output.write_bytes(html_report(found))
        typer.echo(f"Wrote {output}.", err=True)


def _show(found: "Audit") -> None:
    out = console()
    out.print(plain(f"{found.title}: {found.subject}", "bold"))
    if found.patch:
        out.print(plain(found.result))
    out.print(plain(found.summary), end="\n\n")
    rows = table("Reason", "Verdict", "Edit", "Then", "Tests" if found.patch else "Checks")
    for reason in found.reasons:
        lead = [
            plain(reason.label + ("" if reason.cited else " (not cited)")),
            plain(reason.verdict, _STYLES.get(reason.role, "")),
        ]
        for trial in reason.trials:
            then = " ".join([trial.outcome, *(trial.faults if found.patch else ())])
            rows.add_row(*lead, plain(f"{trial.action}: {trial.made}"), plain(then), "held" if trial.held else "broke")
            lead = [plain(""), plain("")]
    out.print(rows)
    out.print(plain(f"\n{found.limits[0]}".strip(), "dim"))
