"""Cutting a document into passages: sentences, list items and table rows, each with what it needs to be understood."""

import re
import textwrap
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import accumulate, groupby

from sift_core.values.citations import Place
from sift_workers.documents.document import Document, Row, Sheet

LONGEST = 600  # characters; a longer sentence is cut at its semicolons
LONGEST_LEAD = 300
HEADING_WORDS = 6
HEADING_REACH = 12  # how many short lines a heading is taken to govern

_MARKER = re.compile(
    r"(?:\(?(?:[a-zA-Z]|[ivx]{2,4}|\d{1,2})\)|(?:[a-zA-Z]|[ivx]{2,4}|\d{1,2})\.(?:\d{1,2}\.?)*|[^\w\s\"“'(\[$€£]+)\s+"
)
_SENTENCE_END = re.compile(r"(?<=[.!?])[\"”’)]?\s+(?=[\"“(]?[A-Z])")
_ABBREVIATION = re.compile(r"(?:\b(?:Inc|Ltd|Co|Corp|No|Mrs?|Ms|Dr|St|Sec|Art|Lic|vs|[A-Za-z])|^[\d.]+)\.$")
_CLAUSE_END = re.compile(r"(?<=;)\s+")
_LABEL = re.compile(r"[A-Z][\w /&'-]{1,30}:\s")
_OPEN_ITEM = re.compile(r"(?:[;,]|\b(?:and|or))$")


@dataclass(frozen=True)
class Passage:
    source: str
    text: str  # as the document has it
    place: Place
    lead: str = ""  # the heading or the opening of a list that it stands under, as the document has it
    spelt_out: str | None = None  # a table's row, with each cell after its heading

    @property
    def reading(self) -> str:
        """What a decider is shown."""
        body = self.spelt_out or _unmarked(self.text)
        return f"{_unmarked(self.lead)[-LONGEST_LEAD:]} {body}".strip() if self.lead else body


@dataclass
class _Block:
    """A paragraph, an item or a row of a table."""

    rows: list[tuple[Sheet, Row]] = field(default_factory=list)

    @property
    def lines(self) -> list[str]:
        return [" ".join(row.text.split()) for _, row in self.rows]

    @property
    def is_tabular(self) -> bool:
        return _is_tabular(self.rows[0][1])


def passages_of(source: str, document: Document) -> list[Passage]:
    found: list[Passage] = []
    for is_tabular, run in groupby(_blocks(document), key=lambda block: block.is_tabular):
        blocks = list(run)
        found += _table_rows(source, blocks, found[-1] if found else None) if is_tabular else _prose(source, blocks)
    return found


def _unmarked(text: str) -> str:
    marker = _MARKER.match(text)
    return text[marker.end() :] if marker else text


def _is_tabular(row: Row) -> bool:
    """Typists put two spaces after a full stop or a bullet, which makes cells but no table."""
    cells = row.cells[1:] if _MARKER.fullmatch(f"{row.cells[0].text} ") else row.cells
    is_prose = all(cell.text.endswith((".", ";")) and " " in cell.text for cell in cells[:-1])
    return len(cells) > 1 and not is_prose


def _blocks(document: Document) -> Iterator[_Block]:
    block = _Block()
    for sheet in document.sheets:
        margin = max((row.cells[-1].right for row in sheet.rows), default=0)
        for row in sheet.rows:
            if block.rows and not _runs_on(*block.rows[-1], sheet, row, margin):
                yield block
                block = _Block()
            block.rows.append((sheet, row))
    if block.rows:
        yield block


def _runs_on(earlier_sheet: Sheet, earlier: Row, sheet: Sheet, row: Row, margin: float) -> bool:
    """Whether a line continues the sentence on the line before."""
    if sheet.grid or earlier_sheet.grid or _is_tabular(earlier) or _is_tabular(row):
        return False
    if _MARKER.match(row.text) or _LABEL.match(row.text) or earlier.text.endswith((".", ":", ";", "!", "?")):
        return False
    if row.text[0].islower():
        return True
    is_next = (
        row.top - earlier.bottom < earlier.bottom - earlier.top if sheet.size else row.number == earlier.number + 1
    )
    is_full = earlier.cells[-1].right > 0.8 * margin and len(earlier.text.split()) > HEADING_WORDS
    return sheet is earlier_sheet and is_next and is_full


def _prose(source: str, blocks: Iterable[_Block]) -> Iterator[Passage]:
    lead, style, governed = "", None, 0
    for block in blocks:
        text = " ".join(block.lines)
        marker = _marker_style(text)
        if lead and not _continues_list(text, marker, style, governed):
            lead = ""
        style, governed = (marker if governed == 0 else style), governed + 1
        last = ""
        for index, (last, place) in enumerate(_sentences(block)):
            yield from _clauses(Passage(source, last, place, lead if index == 0 or _is_heading(lead) else ""))
        if _opens_list(last) or (_is_heading(text) and not (lead and (marker or _is_plain_item(text, lead)))):
            lead, governed = last, 0


def _marker_style(text: str) -> str | None:
    marker = _MARKER.match(text)
    return re.sub(r"\d+", "1", re.sub("[a-z]+", "a", re.sub("[A-Z]", "A", marker[0].strip()))) if marker else None


def _continues_list(text: str, marker: str | None, style: str | None, governed: int) -> bool:
    if governed == 0:
        return True
    if marker or style:
        return marker == style
    return text[0].islower() or (governed < HEADING_REACH and not _LABEL.match(text) and not text.endswith("."))


def _opens_list(sentence: str) -> bool:
    if sentence.rstrip("-– ").endswith(":"):
        return True
    is_unfinished = sentence[-1].islower() and not _OPEN_ITEM.search(sentence)
    return is_unfinished and len(sentence.split()) > 2 * HEADING_WORDS


def _is_heading(text: str) -> bool:
    words = _unmarked(text).rstrip(":")
    is_bare = not re.search(r"[\d:;,]", words) and (not words.endswith(".") or words.istitle() or words.isupper())
    return 0 < len(words.split()) <= HEADING_WORDS and is_bare and words[0].isupper()


def _is_plain_item(text: str, lead: str) -> bool:
    """A short line under a heading looks like a heading itself, unless it is set in capitals."""
    return not text.isupper() and (lead.endswith(":") or lead.isupper())


def _sentences(block: _Block) -> Iterator[tuple[str, Place]]:
    lines = block.lines
    text, starts = " ".join(lines), [0, *accumulate(len(line) + 1 for line in lines)]
    ends = [it.end() for it in _SENTENCE_END.finditer(text) if not _ABBREVIATION.search(text[: it.start()][-12:])]
    start = 0
    for end in (*ends, len(text)):
        if end < len(text) and _is_heading(text[start:end].strip()):
            continue  # a run-in heading stays with its first sentence
        sheet, row = block.rows[bisect_right(starts, start) - 1]
        yield text[start:end].strip(), sheet.place(row)
        start = end


def _clauses(passage: Passage) -> Iterator[Passage]:
    if len(passage.text) <= LONGEST:
        yield passage
        return
    opening, colon, _ = passage.text[:LONGEST_LEAD].partition(": ")
    pieces = [""]
    for clause in (part for it in _CLAUSE_END.split(passage.text) for part in _wrapped(it)):
        if pieces[-1] and len(pieces[-1]) + len(clause) > LONGEST:
            pieces.append("")
        pieces[-1] = f"{pieces[-1]} {clause}".strip()
    for index, piece in enumerate(pieces):
        yield Passage(passage.source, piece, passage.place, f"{opening}:" if index and colon else passage.lead)


def _wrapped(clause: str) -> list[str]:
    return textwrap.wrap(clause, 2 * LONGEST, break_long_words=False, break_on_hyphens=False)


def _table_rows(source: str, blocks: Iterable[_Block], before: Passage | None) -> Iterator[Passage]:
    caption = before.text if before and _is_heading(before.text) else ""
    heading: Row | None = None
    for sheet, row in (block.rows[0] for block in blocks):
        text = " ".join(row.text.split())
        if (
            len(row.cells) > 2
            and not re.search(r"\d", text)
            and (heading is None or len(row.cells) > len(heading.cells))
        ):
            heading = row
            yield Passage(source, text, sheet.place(row))
        else:
            yield Passage(source, text, sheet.place(row), caption, _spelt_out(row, heading))


def _spelt_out(row: Row, heading: Row | None) -> str:
    if heading is None or len(row.cells) == 2:
        label, *rest = (cell.text for cell in row.cells)
        return f"{label.rstrip(':')}: {', '.join(rest)}"
    parts = []
    for cell in row.cells:
        above = next((it.text for it in heading.cells if it.left < cell.right and cell.left < it.right), None)
        parts.append(f"{above}: {cell.text}" if above else cell.text)
    return ", ".join(parts)
