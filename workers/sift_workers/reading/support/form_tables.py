"""The tables of a bid form. Headers are hints, and what stands under them has the last word."""

import re
from collections.abc import Sequence
from dataclasses import replace

from sift_core.domains.price_book.items import is_unit
from sift_core.values.figures import parse_figure
from sift_workers.documents.document import Cell, Document, Row, Sheet
from sift_workers.reading.support.requests import by_contents
from sift_workers.reading.support.sheet_tables import field_of, sole_quantity, texts_by_column, whole_tables
from sift_workers.reading.support.tables import HEADER_WITHIN, HeadedTable, find_tables
from sift_workers.text.columns import plain_words

_MEASURE = re.compile(r"[\d.,]*\d ?(\D.*)")


def form_tables(document: Document) -> list[HeadedTable]:
    document = replace(document, sheets=[_with_one_header_row(it) for it in document.sheets])
    found = find_tables(document, _field_of, lambda fields: "quantity" in fields)
    found = found or list(filter(None, map(_unlabelled_table, document.sheets)))
    tables = [by_contents(it) for it in whole_tables(document, found) if "quantity" in it.fields]
    return [it for it in tables if "description" in it.fields]


def is_measured(row: Row) -> bool:
    """Whether it holds a quantity and a unit."""
    texts = [cell.text for cell in row.cells]
    is_apart = any(map(_is_worded_unit, texts)) and any(parse_figure(it) is not None for it in texts)
    return is_apart or (len(texts) > 1 and any(map(_is_measure, texts)))


def _field_of(header: str) -> str | None:
    if re.fullmatch(r"(?i)alt(?:ernate)?\.?(?: (?:code|set|no\.?))?", header):
        return "alternate"
    if known := field_of(header):
        return known
    return "description" if re.search(r"\bdescription\b", plain_words(header)) and len(header) <= 80 else None


def _is_worded_unit(text: str) -> bool:
    return text[0].isalpha() and is_unit(text)


def _is_measure(text: str) -> bool:
    found = _MEASURE.fullmatch(text)
    return bool(found and _is_worded_unit(found[1]))


def _header_of(sheet: Sheet) -> int | None:
    """The fullest row of words above the first item."""
    first = next((at for at, row in enumerate(sheet.rows[: HEADER_WITHIN + 5]) if is_measured(row)), 0)
    worded = [at for at, row in enumerate(sheet.rows[:first]) if row.cells[1:] and not re.search(r"\d", row.text)]
    return max(reversed(worded), key=lambda at: len(sheet.rows[at].cells), default=None)


def _with_one_header_row(sheet: Sheet) -> Sheet:
    """A header such as "Estimated quantity" may be set on two rows."""
    at = _header_of(sheet)
    if at is None or re.search(r"\d", (lower := sheet.rows[at + 1]).text) or len(lower.cells) < 2:
        return sheet
    upper = sheet.rows[at]
    cells = tuple(it._replace(text=" ".join([it.text, *_below(it, lower.cells)])) for it in upper.cells)
    return replace(sheet, rows=[*sheet.rows[:at], upper._replace(cells=cells), *sheet.rows[at + 2 :]])


def _below(header: Cell, cells: Sequence[Cell]) -> list[str]:
    return [it.text for it in cells if it.left < header.right and header.left < it.right]


def _unlabelled_table(sheet: Sheet) -> HeadedTable | None:
    """Whatever it is headed, the only column of quantities with their units is the quantity."""
    if (at := _header_of(sheet)) is None:
        return None
    table = HeadedTable(sheet, at, tuple((it, _field_of(it.text) or "") for it in sheet.rows[at].cells))
    texts = texts_by_column(table)
    measures = [header for header, its in texts.items() if 2 * sum(map(_is_measure, its)) > len(its)]
    return sole_quantity(table, measures)
