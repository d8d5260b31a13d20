"""The tables of a buyer's scope list or budget, with each column's part in it."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from sift_core.values.figures import NumberStyle, parse_figure
from sift_workers.documents.document import Cell, Document, Row, Sheet
from sift_workers.reading.support.tables import HeadedTable, find_tables
from sift_workers.text.columns import plain_words, role_of
from sift_workers.text.firms import is_no_party
from sift_workers.text.goods_columns import goods_role
from sift_workers.text.lexicon import mentions

BUYER = (
    r"(?:owner|engineer|architect|client|buyer|independent|internal|government|in house|control|pre tender)s?(?: s)?"
)
_BUDGETED = (
    r"\b(?:estimated?|est|budget(?:ed)?|plugs?|carry|carried|carrying$|cost plan|target|our (?:number|figure|cost))\b"
)
_NO_SUM = r"\b(?:notes?|basis|source|status|code|date|days|weeks|hours|by|vs|per|item|description|scope)$|\bvs\b"
_LONGEST_HEADER = 6  # words
_FIELDS = {
    "unit_price": rf".*{_BUDGETED} (?:rate|unit (?:price|cost|rate))|unit (?:budget|rate)",
    "amount": r"allowance|lump sum|dollars",
    "item": r"(?:scope |item )?(?:key|id|code|ref)|scope (?:no|number)",
    "description": r"(?:required )?scope(?: of works?)?(?: (?:items?|description|element|line))*|required work|label"
    r"|name|title|task|activity|element|work items|(?:items?|description) (?:of )?(?:scope|work)(?: of work)?",
    "required": r"required|mandatory|in scope",
    "reference": r"(?:spec\w*|csi|cost|phase|drawing|dwg|sheet|wbs|masterformat|div)"
    r"(?: (?:sections?|code|ref|no|div\w*))*",
}
_SHARE = re.compile(r"%|(?:%|percent|pct|share) of \w+", re.IGNORECASE)
_PER_AREA = re.compile(r"(?:\$|cost|budget) ?(?:/|per) ?(?:g?sf|sq\.? ?ft\.?|m2|m²)", re.IGNORECASE)
_OF_GOODS = {"part": "part", "makers_part": "part", "pack": "pack", "unit": "unit"}
_FIGURES = ("budget", "amount", "unit_price")


def sheet_tables(document: Document) -> list[HeadedTable]:
    """Each has at most one column of descriptions and one of codes."""
    tables = find_tables(document, field_of, lambda fields: bool(fields & {"description", "item"}))
    tables = tables or list(filter(_is_plainly_a_budget, find_tables(document, field_of, lambda it: "budget" in it)))
    return [_without_ratios(_with_one_of_each(table)) for table in whole_tables(document, tables)]


def whole_tables(document: Document, tables: list[HeadedTable]) -> list[HeadedTable]:
    return [_with_whole_header(table) for table in _with_continuations(document, tables)]


def field_of(header: str) -> str | None:
    text = plain_words(re.sub(r"\(.*?\)", " ", header))
    role = role_of(header)
    if role == "quantity":
        return role
    if goods := _OF_GOODS.get(goods_role(header) or "") if role != "item" else None:
        return goods
    named = next((field for field, pattern in _FIELDS.items() if re.fullmatch(pattern, text)), None)
    if header.strip() in ("$", "€", "£"):
        return "amount"
    if not named and role != "ignore" and _heads_budget(text):
        return "unit_price" if role == "unit_price" and re.search(r"\b(?:unit|rate|per)\b", text) else "budget"
    if named or role:
        return named or ("amount" if role == "total" else role)
    if re.match(r"(?:scope|description)\b", text) and len(text) <= 40 and not re.search(r"sheet|note|list", text):
        return "description"
    is_one_of_several = re.search(r" (?:\d|[a-z])$", text)  # as "Sub 2" is a bidder, where "Sub" is a kind of cost
    return "ignore" if is_no_party(header) and not is_one_of_several else None


def cells_under(table: HeadedTable, header: Cell) -> list[Cell]:
    alone = replace(table, columns=tuple((cell, "this" if cell is header else "") for cell, _ in table.columns))
    return [cell for row, cells in alone.rows() if len(row.cells) > 1 for cell in cells.get("this", ())]


def texts_by_column(table: HeadedTable) -> dict[Cell, list[str]]:
    return {header: [it.text for it in cells_under(table, header)] for header, _ in table.columns}


def sole_quantity(table: HeadedTable, headers: list[Cell]) -> HeadedTable | None:
    """The table with that column as its quantity, if only one could be."""
    if len(headers) != 1:
        return None
    return replace(table, columns=tuple((it, "quantity" if it is headers[0] else field) for it, field in table.columns))


def priced_fields(table: HeadedTable) -> list[str]:
    """The field of each column that holds prices, where "" is one whose header is not understood."""
    return [
        field
        for header, field in table.columns
        if field in (*_FIGURES, "bidder", "") and any(_is_price(it, field) for it in cells_under(table, header))
    ]


def is_plainly_priced(table: HeadedTable) -> bool:
    """A column that is headed as prices holds one. It stops at the first, so a long table costs nothing."""
    rows = (cells for row, cells in table.rows() if len(row.cells) > 1)
    return any(_is_price(it, field) for cells in rows for field in (*_FIGURES, "bidder") for it in cells.get(field, ()))


def rows_above(document: Document, tables: list[HeadedTable]) -> list[Row]:
    """All that comes before the first table; with no table, the first few rows."""
    if not tables:
        return [row for _, row in document.rows()][:4]
    opening = {id(row) for row in tables[0].sheet.rows[tables[0].at :][:2]}  # a header may have been supplied
    return list(takewhile(lambda row: id(row) not in opening, (row for _, row in document.rows())))


def _is_plainly_a_budget(table: HeadedTable) -> bool:
    """For a header with no other word that is understood. "Estimate" beside a firm's name is no header."""
    names_it = any(re.search(r"(?i)budget|plug", cell.text) for cell, field in table.columns if field == "budget")
    return names_it and not any(_is_price(cell, "") for cell, _ in table.columns)


def _heads_budget(text: str) -> bool:
    """Whoever's budget it is called, unless it is of labour alone or the like."""
    is_a_part = mentions(re.sub(r"\b(?:current|revised|original|net)\b", "", text), "cost_part")
    is_named = re.search(_BUDGETED, text) and len(text.split()) <= _LONGEST_HEADER
    return bool(is_named and not is_a_part and not re.search(_NO_SUM, text))


def _is_price(cell: Cell, field: str) -> bool:
    return field == "bidder" or any(parse_figure(cell.text, style) for style in NumberStyle)


def _with_continuations(document: Document, tables: list[HeadedTable]) -> Iterator[HeadedTable]:
    """A word processor's list may be set as a table for each group, with a header on the first alone."""
    headed = {id(table.sheet): table for table in tables}
    if not tables or document.format not in ("docx", "rtf", "html"):
        yield from tables
        return
    last = None
    for sheet in document.sheets:
        if id(sheet) in headed:
            last = headed[id(sheet)]
            yield last
        elif last and sheet.grid and max(len(row.cells) for row in sheet.rows) == len(last.columns) > 2:
            yield HeadedTable(Sheet([last.sheet.rows[last.at], *sheet.rows], True, sheet.name), 0, last.columns)


def _with_whole_header(table: HeadedTable) -> HeadedTable:
    """On a page, a header such as "Total budget" may be set on two lines."""
    rows, at = table.sheet.rows, table.at
    if table.sheet.size is None or at + 1 == len(rows):
        return table
    header, lower = rows[at], rows[at + 1]
    uppers = [*(rows[at - 1].cells if at and rows[at - 1].bottom > header.top else ()), *header.cells]
    whole = {}
    for cell in lower.cells:
        upper = next((it for it in uppers if it.left < cell.right and cell.left < it.right), None)
        if upper is None or field_of(text := f"{upper.text} {cell.text}") in (None, "description", "ignore"):
            return table
        whole[upper] = Cell(text, min(upper.left, cell.left), max(upper.right, cell.right))
    cells = sorted({**{it: it for it in uppers}, **whole}.values(), key=lambda it: it.left)
    sheet = replace(table.sheet, rows=[row for row in rows if row is not lower])
    return HeadedTable(sheet, at, tuple((cell, field_of(cell.text) or "") for cell in cells))


def _without_ratios(table: HeadedTable) -> HeadedTable:
    """A budget's share of the total, or its cost for each foot of the building, is no second price."""
    ratios = (_SHARE,) if "quantity" in table.fields else (_SHARE, _PER_AREA)
    columns = tuple((it, "ignore" if any(r.fullmatch(it.text) for r in ratios) else f) for it, f in table.columns)
    return replace(table, columns=columns) if any(field == "budget" for _, field in columns) else table


def _with_one_of_each(table: HeadedTable) -> HeadedTable:
    """A column headed "Item", or in words of its own, may hold the wording. Codes tell the rows apart."""
    texts = {header: [it.text for it in cells_under(table, header)] for header, _ in table.columns}
    numbered = [header for header, field in table.columns if field == "item"]
    described = [header for header, field in table.columns if field == "description" and texts[header]]
    unknown = [header for header, field in table.columns if not field and "budget" in table.fields]
    wordiest = max(numbered + unknown, key=lambda it: sum(map(str.isalpha, "".join(texts[it]))), default=None)
    wording = described[0] if described else wordiest
    numbered = numbered or [it for it in unknown if wording and it.left < wording.left][:1]
    code = max((it for it in numbered if it is not wording), key=lambda it: len(set(texts[it])), default=None)

    def part(header: Cell, field: str) -> str:
        if header is wording or header is code:
            return "description" if header is wording else "item"
        return "reference" if field in ("item", "description") else field

    return replace(table, columns=tuple((header, part(header, field)) for header, field in table.columns))
