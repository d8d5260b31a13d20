"""What every format is turned into: rows of positioned cells."""

import hashlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from sift_core.common.remedies import Remedy, with_advice
from sift_core.values.citations import Place

Concealment = Literal["", "hidden", "struck through"]
Margin = Literal["", "header", "footer"]


class Unreadable(Exception):
    """The file is refused. The message is one sentence for its sender, without the file's name."""

    code = "unreadable"

    def __init__(self, cause: str, *remedies: Remedy) -> None:
        super().__init__(cause, *remedies)
        self.cause, self.remedies = cause, remedies

    def __str__(self) -> str:
        return with_advice(self.cause, self.remedies)


class Sender(NamedTuple):
    name: str  # either may be empty
    address: str


@dataclass(frozen=True)
class File:
    name: str
    data: bytes = field(repr=False)
    sent_by: Sender | None = None  # of the email that it has just been taken out of

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.data).hexdigest()


class Cell(NamedTuple):
    """A run of text. In a grid it spans [column, column + 1); on a page, points; in plain text, characters."""

    text: str  # trimmed and never empty
    left: float
    right: float
    typed: bool = False  # stored as a number or date, so `text` is "1234.5" or ISO whatever the locale
    confidence: float = 1.0  # below 1 only from OCR
    sign: str = ""  # the ISO 4217 code, or the bare $, that its number format shows
    concealment: Concealment = ""  # in a worksheet
    size: float = 1.0  # of its type, against the usual type of its page or document
    bold: bool = False
    margin: Margin = ""  # of a word processor's page
    lines: tuple[str, ...] = ()  # of a table's cell that holds several, such as a name above an address


class Row(NamedTuple):
    number: int  # the sheet's row or the text's line, from 1; empty rows are left out but still counted
    cells: tuple[Cell, ...]  # left to right
    top: float = 0.0  # in points, on a page
    bottom: float = 0.0

    @property
    def text(self) -> str:
        return "  ".join([cell.text for cell in self.cells])

    @property
    def margin(self) -> Margin:
        return self.cells[0].margin


@dataclass(frozen=True)
class Sheet:
    """A worksheet, a page, or a stretch of text."""

    rows: list[Row]
    grid: bool  # cells sit in true columns, as in a spreadsheet, a CSV or a word processor's table
    name: str | None = None
    page: int | None = None
    size: tuple[float, float] | None = None  # a page's width and height in points
    hidden: bool = False  # a worksheet that its author hid

    def place(self, row: Row, cell: Cell | None = None) -> Place:
        """Where a cell, or else its whole row, can be found."""
        first, last = (cell, cell) if cell else (row.cells[0], row.cells[-1])
        if self.size:
            width, height = self.size
            box = (first.left / width, row.top / height, last.right / width, row.bottom / height)
            left, top, right, bottom = (round(min(max(edge, 0.0), 1.0), 4) for edge in box)  # text may run off a page
            return Place(page=self.page, box=(left, top, right, bottom))
        if self.grid:
            return Place(sheet=self.name, cell=f"{column_letters(int(first.left))}{row.number}")
        return Place(page=self.page, line=row.number)


class LogoLine(NamedTuple):
    text: str
    place: Place
    confidence: float
    height: float  # of its letters, to compare with the logo's other lines


@dataclass(frozen=True)
class Document:
    file: File
    format: str  # csv, xlsx, xls, ods, pdf, image, docx, doc, rtf, text, eml (Outlook's .msg too), html, json or xml
    sheets: list[Sheet]
    scanned: bool = False  # some of it came through OCR
    doubts: tuple[str, ...] = ()  # what the loader could not be sure of, such as a page that it could not read
    is_cut_off: bool = False  # a table whose last rows are missing, which its doubts say too
    sender: Sender | None = None  # of an email; of a forwarded one, its first sender
    quoted: tuple[str, ...] = ()  # the lines of the earlier messages in a reply, which are in no row
    read_logo: Callable[[], list[LogoLine]] = field(default=list, repr=False, compare=False)

    def logo_text(self) -> list[LogoLine]:
        """The text in the letterhead's pictures, which is in no row. It takes a second, and needs the `ocr` extra."""
        return self._logo_lines

    @cached_property
    def _logo_lines(self) -> list[LogoLine]:
        return self.read_logo()

    def rows(self) -> Iterator[tuple[Sheet, Row]]:
        return ((sheet, row) for sheet in self.sheets for row in sheet.rows)

    @cached_property
    def text(self) -> str:
        """Every quote that a reader cites is found in this."""
        return "\n".join(row.text for _, row in self.rows())


def column_letters(index: int) -> str:
    """0 is A, 26 is AA."""
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def part_of(cell: Cell, start: int, end: int) -> Cell:
    """A stretch of a cell's text, placed in proportion."""
    width = (cell.right - cell.left) / len(cell.text)
    return cell._replace(
        text=cell.text[start:end], left=cell.left + start * width, right=min(cell.left + end * width, cell.right)
    )
