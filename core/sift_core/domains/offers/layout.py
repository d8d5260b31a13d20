"""A layout says what each part of a document is. It points at places and holds no figure.

Whoever proposed it, Sift reads every number from the file. It is stored with the source, so that a verifier can repeat
the reading.
"""

from dataclasses import dataclass, replace
from typing import Any, Literal

from sift_core.domains.offers.lines import LineKind

Kind = Literal["quote", "tabulation"]
Ground = Literal["arithmetic", "structure", "wording", "model", "person"]
Standing = Literal[
    "bidder",
    "out",  # it bid, and the document says that the bid does not count
    "estimate",  # the buyer's own figures
    "not_a_bidder",  # the customer, a subcontractor, an average, a heading
]
Evidence = Literal[
    "bidder_label",  # a label or a column's header calls it a bidder, or says that the offer is from it
    "rank",  # it holds a place in a published order of bids
    "firm_name",  # its name is a firm's, where the layout has its bidders
    "letterhead",
    "logo",
    "footer",
    "signature",
    "sender",
    "domain",
    "person",
]
AsideRole = Literal[
    "sum",  # adds up some of the figures that have a role
    "restated",  # one of them, printed again
    "part",  # a share of one of them, or a detail of it
    "derived",  # a difference, a share or an average
    "rate",  # a price for each hour or unit of work that is not ordered
    "payment",  # a deposit, an instalment or a financing figure
    "conditional",  # holds only if something else happens
    "other_work",  # about another package, or several together. Its words are left unread too
    "other",  # no price of this work: a bond, an insurance limit, a saving, an identifier
]
Unsure = Literal[
    "not_bids",  # that the firms and amounts are bids at all
    "other_work",  # that a list of bids goes on with the one before
    "contract_column",  # that a column which sets the bids in groups does not name contracts
    "division",  # that this part of a file is one whole contract, though the division fails elsewhere
    "lost_totals",
    "in_prose",  # that each firm in some sentences bid the next figure
    "unit_prices",  # whether a lone column holds unit prices or amounts
    "item_or_sum",
    "no_whole",  # that the parts make one bid
    "parts",  # that a total stands, where a summary's parts reach it for the other bids only
    "with_alternates",  # that the bid takes in its alternates
    "after_total",  # that work after the total is outside the bid
    "beside_total",  # that a figure beside the total is no part of it
    "adjusted",  # that the price as bid is the one that ranks
    "unlisted",  # that a total with no lines, among bids that have them, is a bid of its own
    "blank",  # that a blank line needed a price
]
_REPEATING = ("code", "description", "quantity", "unit", "unit_price", "amount", "percent")


@dataclass(frozen=True, slots=True)
class Spot:
    """The words of a document whose middles lie between `left` and `right`, on one row or several."""

    sheet: int  # the worksheet, page or stretch of text, from 0
    row: int  # its row's number
    left: float = 0.0  # a grid's column from 0, a page's points, or a line's characters
    right: float | None = None  # None runs to the end of the row
    last_row: int | None = None

    @property
    def rows(self) -> range:
        return range(self.row, (self.last_row or self.row) + 1)

    def moved_down(self, rows: int) -> "Spot":
        last_row = self.last_row and self.last_row + rows
        return Spot(self.sheet, self.row + rows, self.left, self.right, last_row)


@dataclass(frozen=True, slots=True)
class LineSpots:
    """Where the parts of one priced line are, and of every other line that is set out in the same columns."""

    kind: LineKind = "item"
    code: Spot | None = None
    description: Spot | None = None
    quantity: Spot | None = None
    unit: Spot | None = None
    unit_price: Spot | None = None
    amount: Spot | None = None
    percent: Spot | None = None
    section: Spot | None = None  # the heading that it stands under; an alternate's name. It does not repeat
    per: Literal[1, 100, 1000] = 1  # how many units the unit price is for
    negative: bool = False  # a deduction, however its sign is printed
    repeats: tuple[int, ...] = ()  # how many rows further down each of the other lines is

    def moved_down(self, rows: int) -> "LineSpots":
        """The line that is so many rows further down, alone."""
        moved: dict[str, Any] = {part: spot.moved_down(rows) for part in _REPEATING if (spot := getattr(self, part))}
        return replace(self, repeats=(), **moved)

    included: bool = False  # it has no price of its own, since it lies within another


@dataclass(frozen=True, slots=True)
class Particular:
    """Something that a table says of a party under a label, such as its town, its bond or its status."""

    at: Spot
    label: Spot | None = None


@dataclass(frozen=True, slots=True)
class Party:
    name: tuple[Spot, ...] = ()  # joined in order
    called: str | None = None  # a name that is not in the text: read from a logo, or typed by a person
    standing: Standing = "bidder"
    standing_at: Spot | None = None  # where the document says that it is out
    ground: Ground = "structure"  # for its standing
    evidence: tuple[Evidence, ...] = ()  # that it is one who offers
    total: tuple[Spot, ...] = ()  # its base bid; several where sections have totals and the whole has none
    total_ground: Ground = "wording"
    lines: tuple[LineSpots, ...] = ()
    rank: Spot | None = None
    remarks: tuple[Spot, ...] = ()  # whatever else is said of it, such as a status or a footnote
    currency: str | None = None  # ISO 4217; None leaves it to the case
    particulars: tuple[Particular, ...] = ()
    rival_totals: tuple[Spot, ...] = ()  # other figures that could as well be its total


@dataclass(frozen=True, slots=True)
class Aside:
    """Figures that are no part of any price."""

    at: Spot
    role: AsideRole
    ground: Ground


@dataclass(frozen=True, slots=True)
class Guess:
    """Something that the proposer had to settle with no ground. The verifier asks about it."""

    about: Unsure
    at: Spot
    party: int | None = None


@dataclass(frozen=True, slots=True)
class Layout:
    """The offers for one contract. A file of several contracts has a layout for each."""

    kind: Kind
    parties: tuple[Party, ...]
    title: Spot | None = None
    dated: Spot | None = None
    asides: tuple[Aside, ...] = ()
    extent: tuple[Spot, ...] = ()  # its part of a file of several contracts; none means the whole file
    guesses: tuple[Guess, ...] = ()
    proposer: Literal["rules", "model", "person"] = "rules"
    decided: tuple[str, ...] = ()  # the keys of the doubts that a person has answered
