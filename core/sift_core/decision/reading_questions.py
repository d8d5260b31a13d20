"""What is asked about readings that are in doubt and files that were not read, with the answers on offer."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain

from pydantic import TypeAdapter

from sift_core.common.errors import Stale
from sift_core.common.model import fingerprint
from sift_core.common.remedies import with_advice
from sift_core.common.words import listed
from sift_core.decision.questions import Question, QuestionChoice
from sift_core.domains.offers.doubts import Answer, Choice, Doubt
from sift_core.record.case import Case, Source, UnreadFile

MOST_CHOICES = 8
_QUOTED = re.compile(r'"[^"]+"')
_AS_READ = {
    "alike": "No, leave the others as they are",
    "name": "The name is right",
    "no_total": "Leave it as it was read",
    "same_name": "They are two firms",
    "standing": "The bid counts",
    "sums": "It was read correctly, and does not add up",
}
_LEAVES_AS_READ = {"standing": "bidder", "stray_figure": "aside"}


@dataclass(frozen=True)
class OpenDoubt:
    """One cause for doubt in one file."""

    file: Source | UnreadFile
    text: str
    choices: tuple[Choice, ...]
    doubt: Doubt | None = None

    def value_of(self, choice: Choice) -> str:
        reading = (self.file.read_as, self.file.doubts) if isinstance(self.file, Source) else self.file.name
        # Through their types, or a column that was read as 2 and stored as 2.0 would give two codes.
        return fingerprint(self.file.digest, reading, _answers().dump_json(choice.answers).decode())[:8]

    @property
    def offered(self) -> tuple[QuestionChoice, ...]:
        return tuple(QuestionChoice(label=it.label, value=self.value_of(it)) for it in self.choices)


@cache
def _answers() -> TypeAdapter[tuple[Answer, ...]]:
    return TypeAdapter(tuple[Answer, ...])


def reading_questions(case: Case) -> Iterator[Question]:
    for it in open_doubts(case):
        name, digest = it.file.name, it.file.digest
        if isinstance(it.file, Source):
            remedies = () if it.doubt else it.file.remedies
            asked = f"Is {name} genuine?" if it.file.lacks_only_a_persons_word else f"Was {name} read correctly?"
            text = with_advice(f"{asked} {it.text}", remedies)
            yield Question(
                code="unconfirmed",
                text=text,
                action="confirm_reading",
                source=digest,
                choices=it.offered,
                remedies=remedies,
            )
        else:
            text = f"{name} may be another {case.pack.words.option}, and is not counted yet. {it.text}"
            yield Question(code="unread_file", text=text, action="set_file_aside", source=digest, choices=it.offered)


def open_doubts(case: Case) -> Iterator[OpenDoubt]:
    not_a_bid = Choice(f"This file holds no {case.pack.words.options}: set it aside", (Answer("not_a_bid"),))
    for source in sorted(case.unconfirmed_sources, key=lambda it: it.name):
        yield from [_of_handover(case, source)] if source.lacks_only_a_persons_word else _of_source(source, not_a_bid)
    for file in case.waiting_files:
        by_hand = (Choice("Read it by hand", ()),) if file.digest else ()
        yield OpenDoubt(file, file.reason, (*by_hand, not_a_bid))


def find_choice(case: Case, value: str, others: Iterable[OpenDoubt] = ()) -> tuple[Source | UnreadFile, Choice]:
    for it in chain(open_doubts(case), others):
        for choice in it.choices:
            if it.value_of(choice) == value:
                return it.file, choice
    raise Stale("That choice is not on offer. The question may have been answered, so look at the case again.")


def _of_handover(case: Case, source: Source) -> OpenDoubt:
    """It says what the document displaces, since that is what a person could miss."""
    replaced = listed(sorted({it.name for it in case.sources.values() if it.replaced_by == source.digest}))
    text = source.doubts[0] + (f" It takes the place of {replaced}." if replaced else "")
    choices = Choice("It is genuine: count it", (Answer("as_read"),)), Choice("Set it aside", (Answer("not_a_bid"),))
    return OpenDoubt(source, text, choices)


def _of_source(source: Source, not_a_bid: Choice) -> Iterator[OpenDoubt]:
    """Doubts of one kind often have one cause, so only the first of each kind is asked.

    Who handed it in is said with the first. Whether it is genuine is asked once its reading is settled.
    """
    handover = source.sent_by.doubt(source.format) if source.sent_by and source.awaits_a_person else None
    others = [text for text in source.doubts if text not in {doubt.text for doubt in source.typed_doubts}]
    unsaid = others.pop() if source.typed_doubts and others == [handover] else None
    kinds: dict[str, list[Doubt]] = {}
    for doubt in source.typed_doubts:
        kinds.setdefault(doubt.code, []).append(doubt)
    if not source.subjects and "no_bidder" in kinds:  # until there is a bidder, nothing else can be answered
        kinds = {"no_bidder": kinds["no_bidder"]}
    for first, *alike in kinds.values():
        may_be_no_bid = first.code in ("no_bidder", "no_total", "proposed") and len(source.subjects) < 2
        choices = (*choices_of(first), *([not_a_bid] if may_be_no_bid or unsaid else []))
        if alike and first.code == "stray_figure":
            choices += (Choice("No other figure is part of a price", (Answer("as_read", text=first.code),)),)
        if alike and first.code == "sums" and first.party is not None:
            parties = dict.fromkeys(it.party for it in (first, *alike) if it.party is not None)
            each = tuple(Answer("total_alone", party) for party in parties)
            choices += (Choice("Take the totals alone for all of these", each),) if each[1:] else ()
        if alike and first.code == "no_bidder":
            choices += tuple(_none_is_a_bidder((first, *alike)))
        more = f" There {'is 1' if len(alike) == 1 else f'are {len(alike)}'} more like it." if alike else ""
        yield OpenDoubt(source, f"{first.text}{more} {unsaid or ''}".strip(), choices, first)
        unsaid = None
    if others:
        others.sort(key=lambda text: text != handover)  # confirming the reading vouches for it, so it is never cut
        confirm = Choice("All of it was read correctly", (Answer("as_read"),))
        yield OpenDoubt(source, " ".join(others[:3]), (confirm, not_a_bid))


def _none_is_a_bidder(doubts: Sequence[Doubt]) -> Iterator[Choice]:
    """It names each, since only the first is asked about."""
    offered = {answer for it in doubts for choice in it.choices for answer in choice.answers}
    answers = tuple(Answer("not_a_bidder", it.party) for it in doubts)
    names = [found[0] for it in doubts if (found := _QUOTED.search(it.text))]
    if offered.issuperset(answers) and len(names) == len(doubts) <= MOST_CHOICES:
        yield Choice(f"None of these is a bidder: {', '.join(names)}", answers)


def choices_of(doubt: Doubt) -> tuple[Choice, ...]:
    return *doubt.choices[:MOST_CHOICES], *_usual_choices(doubt)


def _usual_choices(doubt: Doubt) -> Iterator[Choice]:
    """Those that any doubt of its kind has, unless it offers them in its own words."""
    offered = {answer.says for choice in doubt.choices for answer in choice.answers}
    if doubt.code == "sums" and doubt.party is not None and "total_alone" not in offered:
        yield Choice("Its lines were misread: take its total alone", (Answer("total_alone", doubt.party),))
    keeps_it = any(choice.answers[-1].says in ("as_read", _LEAVES_AS_READ.get(doubt.code)) for choice in doubt.choices)
    keeps_it |= any(choice.answers == (Answer("total", doubt.party, doubt.at),) for choice in doubt.choices)
    if doubt.code != "no_bidder" and not keeps_it:
        yield Choice(_AS_READ.get(doubt.code, "It was read correctly"), (Answer("as_read", text=doubt.key),))
