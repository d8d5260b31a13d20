"""A document as plain text in blocks, from which Word, PDF and HTML are all set. No text in it is ever markup."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import accumulate

INK, MUTED, ACCENT, RULE, TINT = "1B2430", "5B6573", "1F4E79", "CDD3DB", "EAF1F8"
WARNING = "A3261B"
INSET = 6
SMALL, SMALL_PADDING = 7, 3  # of a small grid, in points
LOGO_BOX = (180, 40)  # points
SERIES = ("1F4E79", "4A90C2", "E0A030", "5B9E7A", "B5566B", "8878B8", "8C939D", "C8B48A")
ANSWERS = {True: "Yes", False: "No", None: "Unchecked"}
STATES = {
    "withheld": "Draft: questions are still open",
    "pending": "Awaiting approval",
    "approved": "Approved",
    "rejected": "Rejected",
    "not_needed": "No decision is needed",
}

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]+")


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Text:
    text: str
    small: bool = False
    strong: bool = False


@dataclass(frozen=True)
class Points:
    items: Sequence[str]
    numbered: bool = False


@dataclass(frozen=True)
class Numbered:
    """Points that keep the numbers they were given, whatever is left out between them."""

    items: Sequence[tuple[int, str]]


@dataclass(frozen=True)
class Facts:
    pairs: Sequence[tuple[str, str]]


@dataclass(frozen=True)
class Grid:
    """A heading that starts with `>` marks a column of figures."""

    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    marked: Sequence[int] = ()  # the rows to set in bold
    shares: Sequence[float] = ()  # of the width, where several tables must line up
    dense: bool = False
    small: bool = False  # for many columns of figures, which `shares` gives room enough not to wrap
    spans: Sequence[tuple[str, int]] = ()  # headings above the headings, each with how many columns it covers
    worded: bool = False  # its columns of figures hold phrases too, which would run together

    @property
    def spanned(self) -> list[tuple[str, int, int]]:
        """Each of those, with its first and last column."""
        ends = accumulate(count for _, count in self.spans)
        return [(text, end - count, end - 1) for (text, count), end in zip(self.spans, ends, strict=True)]

    @property
    def titles(self) -> list[str]:
        return [heading.removeprefix(">") for heading in self.headings]

    def is_figure(self, column: int) -> bool:
        return self.headings[column].startswith(">")

    def is_inset(self, column: int) -> bool:
        """Words that start just where a figure ends need a little more room."""
        is_worded = self.worded or not self.is_figure(column)
        return column > 0 and not self.small and self.is_figure(column - 1) and is_worded

    def widths(self, total: float) -> list[float]:
        """In points. Each column first gets room for its longest word, then what is left goes to those with more."""
        if self.shares:
            return [total * it / sum(self.shares) for it in self.shares]
        columns = [[row[index] for row in self.rows] for index in range(len(self.headings))]
        least, wanted = [], []
        for index, (title, cells) in enumerate(zip(self.titles, columns, strict=True)):
            words = [*title.split(), *(cells if self.is_figure(index) else " ".join(cells).split())]
            least.append(12 + INSET * self.is_inset(index) + 5.2 * min(20, max(map(len, words), default=1)))
            wanted.append(
                max(
                    least[-1],
                    12 + INSET * self.is_inset(index) + 4.6 * min(90, max([len(title) * 0.6, *map(len, cells)])),
                )
            )
        if sum(least) >= total or sum(wanted) <= total:
            chosen = least if sum(least) >= total else wanted
            return [width * total / sum(chosen) for width in chosen]
        share = (total - sum(least)) / (sum(wanted) - sum(least))
        return [low + (high - low) * share for low, high in zip(least, wanted, strict=True)]


@dataclass(frozen=True)
class Bar:
    label: str
    parts: Sequence[float]
    figure: str
    faded: bool = False


@dataclass(frozen=True)
class Chart:
    title: str
    series: Sequence[str]
    bars: Sequence[Bar]


@dataclass(frozen=True)
class Signature:
    roles: Sequence[str]
    abreast: bool = False  # two parties side by side, and not each above the next

    def lines(self, width: float) -> tuple[list[tuple[str, str]], list[float]]:
        """What stands under each pair of rules, and the widths of the rules and the gap between them."""
        if self.abreast:
            left, right = (f"{it}: signature and date" for it in self.roles)
            return [(left, right)], [width / 2 - 12, 24, width / 2 - 12]
        return [(it, "Date") for it in self.roles], [270, 24, 120]


@dataclass(frozen=True)
class SignOff:
    """The end of a letter, with room to sign above its lines."""

    lines: Sequence[str]
    words: str = "Sincerely,"


@dataclass(frozen=True)
class NewPage:
    pass


@dataclass(frozen=True)
class Together:
    """Blocks that are short enough for one page, and are not to be parted."""

    blocks: Sequence["Block"]


Block = NewPage | Together | Heading | Text | Points | Numbered | Facts | Grid | Chart | Signature | SignOff
_CLOSING = (Heading, Text, Signature, SignOff)


@dataclass(frozen=True)
class Letterhead:
    name: str = ""
    address: str = ""
    logo: bytes | None = None  # a PNG

    @property
    def lines(self) -> list[str]:
        """Of the address."""
        return [line.strip() for line in self.address.splitlines() if line.strip()]

    def __bool__(self) -> bool:
        return bool(self.name or self.lines or self.logo)


@dataclass(frozen=True)
class Addressed:
    """What makes a paper a letter. Its title and subtitle are then its subject line."""

    to: Sequence[str]
    date: str
    reference: str = ""


@dataclass(frozen=True)
class Paper:
    title: str
    subtitle: str
    blocks: Sequence[Block]
    footer: str = ""
    landscape: bool = False
    letter_size: bool = False  # US Letter, and otherwise A4
    letterhead: Letterhead = Letterhead()
    addressed: Addressed | None = None
    stamp: str = ""  # such as that it is a draft. It heads every page
    one_page: bool = False  # a PDF is set smaller to fit, while that stays legible
    cover: int = 0  # how many of its first blocks a PDF keeps to one page, so that no signature stands alone
    margin: float = 56  # at the sides, in points

    @property
    def ending(self) -> int:
        """Where the closing words start. They stay with the signatures, which must not stand alone on a page."""
        start = len(self.blocks)
        while start and len(self.blocks) - start < 5 and isinstance(self.blocks[start - 1], _CLOSING):
            start -= 1
        return start

    @property
    def page(self) -> tuple[float, float]:
        short, long = (612, 792) if self.letter_size else (595.3, 841.9)
        return (long, short) if self.landscape else (short, long)

    @property
    def width(self) -> float:
        return self.page[0] - 2 * self.margin


def section(title: str, blocks: Iterable[Block]) -> Iterator[Block]:
    """Nothing at all, where it would be empty."""
    filled = [it for it in blocks if not (isinstance(it, Points) and not it.items) and not _is_bare(it)]
    if filled:
        yield Heading(title)
        yield from filled


def _is_bare(block: Block) -> bool:
    return isinstance(block, Grid) and not block.rows


def uses_letter(currency: str) -> bool:
    return currency in ("USD", "CAD", "MXN")


def clean(text: str) -> str:
    return _UNPRINTABLE.sub(" ", text)


def long_date(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def letter_date(day: date, currency: str) -> str:
    """In the order that its reader writes one."""
    return f"{day:%B} {day.day}, {day.year}" if currency in ("USD", "CAD") else long_date(day)


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]
