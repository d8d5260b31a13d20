"""Doubts about what a layout's own proposer says that it guessed."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from sift_core.domains.offers.doubts import Answer, Choice, Doubt, DoubtCode, Says
from sift_core.domains.offers.layout import Guess, Spot, Unsure
from sift_workers.reading.layouts.grouping import counts_stated
from sift_workers.reading.layouts.regions import in_one_column
from sift_workers.reading.layouts.trial import Trial
from sift_workers.text.checklists import denies_a_class, names_a_class
from sift_workers.text.lexicon import apart_from, mentions

_QUESTIONS: dict[Unsure, tuple[DoubtCode, str]] = {
    "not_bids": ("no_bidder", "It lists firms and amounts, but nothing says that they are bids."),
    "other_work": ("document", "From {next} onwards, the bids may be for other work than those before."),
    "contract_column": ("document", "A column sets the bids in groups, and each group may be for other work."),
    "division": (
        "document",
        "The file may be wrongly divided into contracts, so these may not be exactly the bids for one of them.",
    ),
    "lost_totals": (
        "no_total",
        "These bids have no totals, though those for other contracts do: a part may be missed.",
    ),
    "in_prose": ("document", "The bids are taken from running text, where each figure may belong to another name."),
    "unit_prices": ("sums", "Nothing says whether the figures of {name} are unit prices or amounts."),
    "item_or_sum": ("sums", "The amount {said} may be an item or a subtotal, and no total says which."),
    "no_whole": ("no_total", "{name} has a figure for part of the work, {said}, but none for the whole."),
    "parts": ("sums", "The parts of the bid of {name} do not add up to its total, {said}, though its rivals' do."),
    "with_alternates": ("no_total", "The price of {name} includes alternates, and no base bid is stated."),
    "after_total": ("no_total", "Work follows the total of {name}, and nothing says whether it is part of the bid."),
    "beside_total": ("no_total", "Nothing says whether {said} is part of the bid of {name}."),
    "adjusted": ("sums", "The bid of {name} is adjusted for ranking, so the lowest price may not win."),
    "unlisted": ("no_bidder", "{name} has a total, but is not among the priced bids: it may be one of them."),
    "blank": ("missing_price", "{name} left a line blank, and nothing says whether a price was required."),
}
_OF_BOUNDS: tuple[Unsure, ...] = ("other_work", "contract_column", "division", "lost_totals")
_CHOICES: dict[Unsure, tuple[tuple[str, Says], ...]] = {
    "not_bids": (("They are not bids", "not_a_bid"),),
    "unlisted": (("Leave it out", "not_a_bidder"),),
    "other_work": (("They are for another contract", "another_contract"),),
    "contract_column": (("Each group is a contract", "another_contract"),),
    "item_or_sum": (("It is no part of a price", "aside"), ("It is an alternate", "alternate")),
    "after_total": (("It is part of the bid", "adds_to_total"),),
    "beside_total": (("It is part of the bid", "adds_to_total"),),
}


def doubt_guessed_bounds(trial: Trial) -> Iterator[Doubt]:
    return _doubt(trial, (it for it in trial.layout.guesses if it.about in _OF_BOUNDS))


def doubt_guesses(trial: Trial) -> Iterator[Doubt]:
    return _doubt(trial, (it for it in trial.layout.guesses if it.about not in _OF_BOUNDS))


def _doubt(trial: Trial, guesses: Iterable[Guess]) -> Iterator[Doubt]:
    for guess in guesses:
        bid = next((it for it in trial.parties if it.index == guess.party), None)
        if bid and (bid.party.standing != "bidder" or bid.party.total_ground == "person"):
            continue
        if guess.about == "contract_column" and _describes_bidders(trial, guess.at):
            continue
        if guess.about == "in_prose" and _are_lettered_entries(trial):
            continue
        code, question = _QUESTIONS[guess.about]
        said = trial.lookup.text(guess.at)[:60]
        text = question.format(name=bid and bid.name, said=said, next=_next_bidder(trial, guess.at) or f'"{said}"')
        doubt = trial.doubt(code, text, guess.at, bid)
        closing = Answer("as_read", text=doubt.key)
        row = guess.at if guess.about == "contract_column" else replace(guess.at, left=0.0, right=None, last_row=None)
        choices = (
            Choice(
                label,
                (
                    closing,
                    Answer(says, guess.party, guess.at)
                    if says in ("adds_to_total", "not_a_bidder")
                    else Answer(says, at=row),
                ),
            )
            for label, says in _CHOICES.get(guess.about, ())
        )
        yield replace(doubt, choices=tuple(choices))


def _describes_bidders(trial: Trial, column: Spot) -> bool:
    """Neighbours in a list may share a class of business or a term by chance. No contract is called by one."""
    read = trial.lookup.text
    said = [it for bid in trial.bids for it in bid.party.particulars if it.label and in_one_column(it.at, column)]
    return len(said) >= len(trial.bids) and all(
        names_a_class(read(it.at)) or denies_a_class(read(it.at)) or mentions(read(it.label), "of_a_bidder")
        for it in said
    )


def _are_lettered_entries(trial: Trial) -> bool:
    """As many as it counts, each with its own letter or number, and only a town and plain words up to its price."""
    for place, bid in enumerate(trial.bids):
        name, total = bid.name_at, bid.total_at
        if not name or not total or name.sheet != total.sheet or total.row - name.row not in (0, 1):
            return False
        mark, _, rest = trial.lookup.text(Spot(name.sheet, name.row, last_row=total.row)).partition(bid.name)
        words = apart_from(rest, "ties_a_bid", "joins_entries")
        is_plain = len(re.findall(r"\d[\d,.]*", rest)) == 1 and not any(map(str.islower, words))
        if mark.strip(" ().") not in (str(place + 1), chr(ord("a") + place)) or not is_plain or mentions(rest, "out"):
            return False
    return counts_stated(trial) == {len(trial.bids)}


def _next_bidder(trial: Trial, start: Spot) -> str | None:
    named = sorted(((at.sheet, at.row), it.name) for it in trial.bids if (at := it.name_at))
    return next((name for place, name in named if place >= (start.sheet, start.row)), None)
