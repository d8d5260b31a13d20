"""What stands between a case and its recommendation."""

from typing import Annotated, Literal

from pydantic import AfterValidator

from sift_core.common.model import Model
from sift_core.common.remedies import Remedy, cause_of
from sift_core.common.words import single_stops

Action = Literal[
    "wait",
    "add_source",
    "confirm_reading",
    "set_file_aside",
    "decide_amendment",
    "plug_gap",
    "award_lines",
    "set_value",
    "attest_value",
    "settle_dispute",
    "request_work",
    "reweight",
    "choose_basis",
    "edit_factor",
    "reject_option",
    "rule_on_mistake",
    "appoint_panel",
    "score_option",
    "record_consensus",
    "open_prices",
]

# What makes a cell firm, by its status.
FIRMS_UP: dict[str, Action] = {
    "unknown": "set_value",
    "proposed": "attest_value",
    "disputed": "settle_dispute",
    "supported": "set_value",
    "verified": "set_value",
}


class Waiver(Model):
    constraint: str
    label: str


class QuestionChoice(Model):
    label: str
    value: str
    """What to send in answer. It stops working when the reading changes."""


class Question(Model):
    code: str
    text: Annotated[str, AfterValidator(single_stops)]
    action: Action
    """The command that would answer it, or `wait`."""
    subject: str | None = None
    option: str | None = None
    attribute: str | None = None
    source: str | None = None
    choices: tuple[QuestionChoice, ...] = ()
    """For a question about a reading, the likeliest first."""
    remedies: tuple[Remedy, ...] = ()
    """What the advice that ends its text says, as data."""
    acceptable: bool = False
    """A person may accept the uncertainty instead."""
    switch: str | None = None
    """A term of the case. Setting it to no turns off what is asked about: a row for every option, or a note."""
    otherwise: QuestionChoice | None = None
    """Where a value is to be confirmed and has an opposite: that, to be set instead."""
    scope_cell: str | None = None
    """For a gap: the cell to set to `included`, if the bid covers the item after all."""
    may_be: str | None = None
    """For a gap: the bid's own line that may be the same work."""
    defect: str | None = None
    """What a person is asked to rule on."""
    waivers: tuple[Waiver, ...] = ()
    """The constraints to waive, for the option to stand."""
    break_even: str | None = None
    """What answer would change the winner. It is for the buyer alone, since it tells of rivals' prices."""
    size: str | None = None
    """How far the answer could move a price. It too is for the buyer alone."""
    urgency: float | None = None
    """0 where no answer changes the winner by itself; nearer 1 the less it takes."""

    @property
    def key(self) -> str:
        """The same for as long as it is open, however it is worded."""
        return "-".join(filter(None, (self.code, self.subject, self.attribute, self.source)))

    @property
    def stake_in_a_group(self) -> str | None:
        """Its group has already said that it cannot change the winner by itself."""
        return self.size if self.urgency == 0 else self.break_even

    @property
    def cause(self) -> str:
        return cause_of(self.text, self.remedies)
