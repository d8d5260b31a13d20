"""A file's review in a terminal: shown, answered by flags, or asked question by question."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

import typer
from pydantic import ValidationError
from rich.table import Table

from sift_api.cli.backend import Backend
from sift_api.cli.shell import quoted
from sift_api.cli.terminal import console, plain, print_indented, table
from sift_api.services.review import Pointing, Reply, open_for_review, reply
from sift_api.services.review.summary import Review, summarise
from sift_api.services.session import Result
from sift_core.common.errors import Invalid, Refusal
from sift_core.decision.questions import Question
from sift_core.values.types import Money

_STANDINGS = {"bidder": "", "out": "out", "estimate": "the estimate", "not_a_bidder": "not a bidder"}
_STATES = {"unread": "not read", "draft": "draft", "settled": "nothing in doubt", "set_aside": "set aside"}
_OTHER_ANSWERS = "n: give a name · t: give a total · m: mark a place · c: correct a figure · y: all is right · s: skip"


@dataclass(frozen=True)
class Said:
    bidder: int | None = None  # counted from 1
    name: str | None = None
    total: str | None = None
    marks: Mapping[str, str] = field(default_factory=dict)
    corrections: Mapping[str, str] = field(default_factory=dict)
    currency: str | None = None
    start_again: bool = False
    set_aside: bool = False
    kind: str | None = None

    def pointings(self, review: Review) -> Iterator[Pointing]:
        party = self._party(review)
        if self.kind not in (None, review.kind):
            yield Pointing(says="other_kind")
        if self.start_again:
            yield Pointing(says="start_again")
        if self.name:
            yield Pointing(says="name", party=party, text=self.name)
        if self.total:
            yield Pointing(says="total", party=party, where=self.total)
        for place, role in self.marks.items():
            yield Pointing.model_validate({"says": role, "party": self.bidder and party, "where": place})
        for place, figure in self.corrections.items():
            yield Pointing(says="figure", party=party, where=None if place == "total" else place, text=figure)
        if self.currency:
            yield Pointing(says="currency", party=party, text=self.currency)

    def _party(self, review: Review) -> int | None:
        """Unless one is named, a quote's only bidder is meant."""
        if self.bidder or self.start_again or self.kind not in (None, review.kind):
            return self.bidder and self.bidder - 1
        bidders = [it.position for it in review.parties if it.standing == "bidder"]
        if review.kind == "quote" and len(bidders) == 1:
            return bidders[0]
        return review.next_position if self.name else None


@dataclass(frozen=True)
class Reviewer:
    backend: Backend
    case_id: str

    def review(self, file: str) -> Review:
        path = f"/cases/{self.case_id}/review"
        return self.backend.read(path, Review, lambda it: summarise(open_for_review(it, self.case_id, file)), file=file)

    def reviews(self, file: str | None) -> list[Review]:
        return [self.review(it) for it in self._files(file)]

    def send(self, said: Reply) -> Result:
        return self.backend.settle(
            f"/cases/{self.case_id}/review", lambda it: reply(it, self.case_id, said).wait(), said
        )

    def tell(self, file: str | None, said: Said) -> Result:
        case = self.backend.view(self.case_id)
        files = self._files(file) or [it.digest for it in case.sources if it.subjects and not it.replaced_by]
        if len(files) != 1:
            raise Invalid("Say which file you mean: sift review CASE FILE.")
        answers = (Pointing(says="not_a_bid"),) if said.set_aside else tuple(said.pointings(self.review(files[0])))
        return self.send(Reply(file=files[0], answers=answers)) if answers else self.backend.await_case(self.case_id)

    def show(self, file: str | None) -> None:
        out, reviews = console(), self.reviews(file)
        for review in reviews:
            _show_reading(review)
            for question in review.questions:
                out.print(plain(question.text))
                for choice in question.choices:
                    print_indented(out, plain(f"--choose {choice.value}  {choice.label}"), 2)
            if review.other_readings:
                out.print("Or read it another way:")
            for choice in review.other_readings:
                print_indented(out, plain(f"--choose {choice.value}  {choice.label}"), 2)
            usage = f"sift review {self.case_id} {quoted(review.file)} --name NAME --total PLACE"
            out.print(plain(f"To say something else: {usage}, or see --help.", "dim"), soft_wrap=True)
        unopened = [] if file else [it for it in self._questions() if it.choices and not it.source]
        for it in unopened:
            out.print()
            out.print(plain(it.text))
            for offered in it.choices:
                print_indented(out, plain(f"--choose {offered.value}  {offered.label}"), 2)
            if it.action == "set_file_aside":
                out.print(plain(f"To add another copy under the same name: sift add {self.case_id} FILE", "dim"))
        if not (reviews or unopened):
            out.print("No file is in doubt. Name one to see what was read from it.")

    def interview(self, file: str | None) -> Result:
        for each in self._files(file):
            review = self.review(each)
            while answer := _ask(review):
                try:
                    self.send(answer)
                except Refusal as refusal:
                    console().print(plain(refusal, "red"))
                review = self.review(each)
                if not review.questions:
                    break
        return self.backend.await_case(self.case_id)

    def _files(self, file: str | None) -> list[str]:
        if file:
            return [file]
        return list(dict.fromkeys(it.source for it in self._questions() if it.source and it.choices))

    def _questions(self) -> Sequence[Question]:
        return self.backend.view(self.case_id).recommendation.questions


def _ask(review: Review) -> Reply | None:
    """None if they would rather leave it."""
    out, choices = console(), (*review.questions[0].choices, *review.other_readings) if review.questions else ()
    _show_reading(review)
    out.print(plain(review.questions[0].text if review.questions else "Is anything wrong?", "bold"))
    for number, choice in enumerate(choices, 1):
        print_indented(out, plain(f"{number}. {choice.label}"), 2)
    print_indented(out, plain(_OTHER_ANSWERS, "dim"), 2)
    while (typed := typer.prompt("Answer", default="s").strip().lower()) != "s":
        if typed.isdecimal() and 0 < int(typed) <= len(choices):
            return Reply(choice=choices[int(typed) - 1].value)
        if typed == "y":
            return Reply(file=review.digest, answers=(Pointing(says="as_read"),)) if review.questions else None
        if typed in ("n", "t", "m", "c"):
            with suppress(ValidationError):
                answers = tuple(_ask_for_more(review, typed).pointings(review))
                return Reply(file=review.digest, answers=answers, seen=review.version)
        out.print("That is not one of the answers.")
    return None


def _ask_for_more(review: Review, letter: str) -> Said:
    bidder = None
    if letter in "nt" and review.kind == "tabulation" and review.parties:
        bidder = typer.prompt(f"Which bidder's number ({review.next_position + 1} adds one)", type=int)
    if letter == "n":
        return Said(bidder, name=typer.prompt("The name"))
    place = typer.prompt("The figure or words as the file shows them, or C4, row 12 or column F")
    if letter == "m":
        return Said(marks={place: typer.prompt("What it is (estimate, alternate, out, aside, another_contract)")})
    return Said(bidder, total=place) if letter == "t" else Said(corrections={place: typer.prompt("It should read")})


def _show_reading(review: Review) -> None:
    out = console()
    out.print()
    out.print(plain(review.file, "bold"), plain(f"({_STATES[review.state]})", "dim"))
    if review.parties:
        out.print(_parties(review))


def _parties(review: Review) -> Table:
    rows = table(">No.", "Bidder", ">Total", ">Lines", "")
    for it in review.parties:
        total = "–" if it.total is None else Money(amount=it.total, currency=it.currency)
        number = "" if it.position is None else it.position + 1
        rows.add_row(*map(plain, (number, it.name or "–", total, it.lines or "", _STANDINGS[it.standing])))
    return rows
