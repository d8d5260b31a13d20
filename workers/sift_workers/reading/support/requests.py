"""A buyer's list of goods: a request for quotes, a requisition or a take-off, with its quantities and no prices."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from sift_core.domains.goods.records import Wanted
from sift_core.domains.goods.units import unit_named
from sift_core.values.citations import Place
from sift_core.values.figures import parse_figure
from sift_workers.documents.document import Cell, Document, Sheet
from sift_workers.reading.letters.labels import opens_with
from sift_workers.reading.support.authorship import Authorship, names_bidder
from sift_workers.reading.support.sheet_rows import SheetRow, sheet_rows
from sift_workers.reading.support.sheet_tables import (
    field_of,
    is_plainly_priced,
    priced_fields,
    sole_quantity,
    texts_by_column,
)
from sift_workers.reading.support.tables import HEADER_WITHIN, HeadedTable, file_words, find_tables, first_text
from sift_workers.text.figures import find_figures
from sift_workers.text.goods_columns import are_units, goods_role, role_among_goods, wordiness
from sift_workers.text.lexicon import means, mentions

_HEAD_ROWS = 8
_MAY_COUNT = ("amount", "amt", "total", "number", "order", "units", "par")
_MAY_DESCRIBE = ("item", "part", "ignore", "")
_WHOLE = re.compile(r"\d{1,3}(?:,\d{3})+|\d{1,7}")
_MEASURE = re.compile(r"([\d.,]*\d) ?(\D.*)?")
_COUNT = r"(?P<count>\d{1,3}(?:,\d{3})+|\d{1,7}(?:\.\d+)?) ?(?P<unit>[A-Za-z]+\b\.?)?"
_IN_WORDS = (
    re.compile(
        rf"(?P<text>.+?)(?:(?:,| [-–—]|:|  +| \()? ?(?i:qty|quantity)[.:]?|,| [-–—]|:|  +| x| \() ?{_COUNT}[.)]?"
    ),
    re.compile(rf"{_COUNT}(?: of| x| [-–—]|:)? +(?P<text>\S.*)"),
)


def request_rows(document: Document, ours: Sequence[str] = ()) -> list[SheetRow]:
    """Nothing unless it is one. A request speaks of quotes throughout, and only a price makes it one of them."""
    headed = find_tables(document, _field_of, lambda fields: "quantity" in fields)
    if headed and all(map(is_plainly_priced, headed)):
        return []
    tables = [by_contents(it) for it in headed or filter(None, map(_counted_table, document.sheets))]
    tables = [it for it in tables if "description" in it.fields]
    if not tables:
        return []
    author = Authorship(document, tables, ours)
    is_titled = is_called_a_request(document)
    priced = {field for table in tables for field in priced_fields(table)}
    is_other = any(opens_with(row.text, "other_document") for row in author.above)
    is_signed = any(names_bidder(row) for _, row in document.rows())
    is_other |= author.speaks_as_offer and (is_signed or not author.speaks_as_buyer)  # a buyer's says "quote" too
    has_sums = any(mentions(row.text, "total") and find_figures(row.text) for _, row in document.rows())
    names_a_sum = any("$" in row.text and "budget" not in row.text.casefold() for _, row in document.rows())
    if priced - {""} or has_sums or (not is_titled and (priced or is_other or names_a_sum)):
        return []
    if is_titled and any(_has_cents(it) for table in tables for _, cells in table.rows() for it in cells.get("", ())):
        return []
    rows = [it for it in sheet_rows(tables, author.above) if it.kind == "work"]
    return rows if 2 * sum(wanted_in(it).quantity is not None for it in rows) > len(rows) else []


def is_called_a_request(document: Document) -> bool:
    head = [row.text for _, row in islice(document.rows(), _HEAD_ROWS)]
    names = (sheet.name or "" for sheet in document.sheets[:1])
    return any(mentions(it, "request_title") for it in (file_words(document), *names, *head))


def wanted_in(row: SheetRow) -> Wanted:
    cell, unit = row.cell("quantity"), first_text(row.cells, "unit") or row.unit
    quantity = row.figure("quantity")
    if cell and quantity is None and (measure := _MEASURE.fullmatch(cell.text)):
        quantity, unit = parse_figure(measure[1], row.style), measure[2] or unit
    parts = tuple(it.text for it in row.cells.get("part", ()) if any(map(str.isdigit, it.text)))
    pack = " ".join(it.text for it in row.cells.get("pack", ()))
    return Wanted("", row.text, quantity, unit, parts, pack, row.place)


def wanted_in_words(text: str, place: Place) -> Wanted | None:
    """From an entry such as "Work gloves - 40 pairs" or "12 cases of copy paper". A bare number may be a size."""
    for pattern in _IN_WORDS:
        found = pattern.fullmatch(text)
        if found and (unit_named(found["unit"]) if found["unit"] else re.search(r"(?i)\bqty|\bquantity|^\d+ x ", text)):
            return Wanted(
                "", found["text"], parse_figure(found["count"]), (found["unit"] or "").rstrip("."), place=place
            )
    return None


def _field_of(header: str) -> str | None:
    if goods_role(header) == "buyers_number":
        return "item"
    return "reference" if means(header, "stock_column") else role_among_goods(header) or field_of(header)


def _has_cents(cell: Cell) -> bool:
    return bool(re.fullmatch(r"\W?[\d,]*\.\d+", cell.text))


def _counted_table(sheet: Sheet) -> HeadedTable | None:
    """Whatever it is headed, the only column of whole numbers beside a column of units holds quantities."""
    headers = (at for at, it in enumerate(sheet.rows[:HEADER_WITHIN]) if len(it.cells) > 1)
    worded = (it for it in headers if not re.search(r"\d", sheet.rows[it].text))
    at = max(worded, key=lambda it: len(sheet.rows[it].cells), default=None)
    if at is None:
        return None
    table = HeadedTable(sheet, at, tuple((it, _field_of(it.text) or "") for it in sheet.rows[at].cells))
    texts = texts_by_column(table)
    units = [it for it in texts.values() if len(it) > 2 and are_units(it) and "lot" not in map(unit_named, it)]
    counts = [
        header
        for header, field in table.columns
        if (field == "" or header.text.casefold() in _MAY_COUNT)
        and texts[header]
        and all(map(_WHOLE.fullmatch, texts[header]))
        and texts[header][:3] != ["1", "2", "3"]
    ]
    counts = [it for it in counts if mentions(it.text, "to_order")] or counts
    measures = [header for header, it in texts.items() if len(it) > 2 and all(map(_is_a_measure, it))]
    return sole_quantity(table, counts if units else measures)


def _is_a_measure(text: str) -> bool:
    found = _MEASURE.fullmatch(text)
    return bool(found and found[2] and unit_named(found[2]) not in (None, "lot"))


def by_contents(table: HeadedTable) -> HeadedTable:
    """A column headed "Item" or "Material" may hold descriptions or codes, so what stands under it decides."""
    texts = texts_by_column(table)
    fields = dict(table.columns)
    if "unit" not in table.fields:
        fields |= {it: "unit" for it, field in fields.items() if not field and are_units(texts[it])}
    headed = [it for it, field in fields.items() if field == "description" and wordiness(texts[it])]
    possible = headed or [it for it, field in fields.items() if field in _MAY_DESCRIBE and wordiness(texts[it])]
    wording = max(possible, key=lambda it: wordiness(texts[it]), default=None)
    codes = [it for it, field in fields.items() if field == "item" and it is not wording]
    codes += [it for it in list(fields)[:1] if not fields[it] and all(text.isdigit() for text in texts[it])]
    number = min(codes, key=lambda it: (not texts[it], max(map(len, texts[it]), default=0)), default=None)
    counts = [it for it, field in fields.items() if field == "quantity"]
    count = next((it for it in counts if mentions(it.text, "to_order")), counts[0])

    def part(header: Cell, field: str) -> str:
        if header in (wording, number, count):
            return "description" if header is wording else "item" if header is number else "quantity"
        return {"item": "part", "description": "reference", "quantity": "reference"}.get(field, field)

    return replace(table, columns=tuple((header, part(header, field)) for header, field in fields.items()))
