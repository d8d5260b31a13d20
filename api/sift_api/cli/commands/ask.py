"""Putting a question or a claim to documents."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sift_api.cli.base import EVALUATE, AsJson, open_backend
from sift_api.cli.shell import quoted
from sift_api.cli.terminal import console, plain, print_indented, printable

if TYPE_CHECKING:
    from sift_api.services.asking import Answers, Reply

app = typer.Typer()

_STYLES = {"supported": "bold green", "contradicted": "bold red", "abstain": "bold yellow"}


@app.command(rich_help_panel=EVALUATE)
def ask(
    query: Annotated[
        str | None, typer.Argument(metavar="[QUESTION]", help="A question, or a statement to check.")
    ] = None,
    paths: Annotated[list[Path] | None, typer.Argument(metavar="[PATH]...", help="Files or folders to read.")] = None,
    case: Annotated[str | None, typer.Option(help="Ask of this case: its id, title or `last`.")] = None,
    option: Annotated[str | None, typer.Option(help="With --case: about this bid only.")] = None,
    claims: Annotated[
        Path | None, typer.Option(dir_okay=False, help='A file with {"id", "claim", "in": [paths]} on each line.')
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Answer from a case or from documents, with sources, or decline to."""
    if bool(claims) == (query is not None) or [bool(paths), bool(case), bool(claims)].count(True) != 1:
        raise typer.BadParameter("Give a question with either files or --case, or else --claims alone.")
    if paths and len(paths) == 1 and _is_a_question(paths[0]):
        command = f"sift ask {quoted(str(paths[0]))} --case {quoted(query or '')}"
        raise typer.BadParameter(f"The question comes first. To ask it of a case, use --case: {command}")
    if option and not case:
        raise typer.BadParameter("--option needs --case.")
    found = _of_case(case, query or "", option) if case else _of_files(query or "", paths or [], claims)
    if as_json:
        typer.echo(found.model_dump_json().encode())
    for answer in () if as_json else found.answers:
        _show(answer)
    for line in (*found.notes, *(f"{it.file}: {it.reason}" for it in found.refused)):
        typer.echo(printable(line), err=True)
    if found.refused:
        raise typer.Exit(1)


def _is_a_question(path: Path) -> bool:
    """As when the case is given first, which is how the other commands take it."""
    words = str(path)
    is_worded = words.endswith("?") or (" " in words and len(path.parts) == 1 and not path.suffix[1:].isalpha())
    return is_worded and not (len(words.encode()) < 255 and path.exists())  # a longer name raises


def _of_case(case: str, query: str, option: str | None) -> "Answers":
    from sift_api.services.asking import Answers, Asking, ask_case
    from sift_workers.evidence.gate import checked_query

    asking = Asking(query=checked_query(query), option=option)
    with open_backend(work=False) as backend:
        case_id = backend.resolve(case)
        return backend.read(f"/cases/{case_id}/ask", Answers, lambda it: ask_case(it, case_id, query, option), asking)


def _of_files(query: str, paths: list[Path], claims: Path | None) -> "Answers":
    from sift_api.services.claims_file import corpus_of, judge_claims
    from sift_infra.settings import Settings
    from sift_workers.evidence.deciders import choose_decider

    settings = Settings()
    limits, decider = settings.limits, choose_decider(settings)
    return judge_claims(claims, limits, decider) if claims else corpus_of(paths, limits).ask([(None, query)], decider)


def _show(answer: "Reply") -> None:
    out = console()
    if answer.id is not None:
        out.print(plain(f"{answer.id}  {answer.query}", "bold"))
    sure = "" if answer.verdict == "abstain" else f" ({answer.decider} decider, confidence {answer.confidence:.2f})"
    headline = plain(f"{answer.headline}.", _STYLES[answer.verdict])
    if answer.answer and answer.verdict != "abstain":
        out.print(plain(answer.answer, "bold"))
    else:
        out.print(headline, plain(answer.answer or answer.reason), plain(sure.strip(), "dim"))
    if answer.nearest:
        out.print(plain("The closest passages, which are not an answer:", "dim"))
    for quote in (*answer.quotes, *answer.nearest):
        words = " … ".join(" ".join(it.split()) for it in (quote.under, quote.text) if it)
        side = f"{quote.stance}: " if answer.is_conflict else ""
        where = plain(f"  {quote.name}, {quote.place}", "dim")
        print_indented(out, plain(f"{side}“{words}”") + where, 2)
    out.print()
