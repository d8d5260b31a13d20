"""One utility bill, read by its labels."""

import re
from collections.abc import Iterator
from datetime import date, timedelta
from decimal import Decimal

from sift_core.domains.metering import Period
from sift_core.values.currencies import CURRENCY, currency_of
from sift_workers.documents.document import Cell, Document, Unreadable
from sift_workers.reading.metering.charges import Line, sort_charges
from sift_workers.reading.metering.supply import UNIT, Supply, Unit, unit_in
from sift_workers.reading.sheets.notation import Notation
from sift_workers.text.dates import DateOrder, detect_order, find_dates, parse_date

LONGEST_BILL = 100  # days
USUAL_BILL = range(20, 41)
_FIGURE = r"\d[\d,.]*\d|\d"
_PERIOD = re.compile(r"(?i)(?:billing|service|bill|usage|supply)\s+(?:period|dates|from|cycle)|\bperiod\b|\bfrom\b")
_USED = re.compile(rf"(?i)(?<![\w$.,])({_FIGURE})\s*({UNIT})(?![a-z])|\b({UNIT})\b[a-z ):]{{0,16}}?\s({_FIGURE})\s*$")
_USAGE_LABEL = re.compile(r"(?i)\b(?:total|usage|used|use|consumption|billed)\b")
_ASIDE = re.compile(
    r"(?i)\b(?:last|previous|prior|average|avg|daily|per day|annual|year|tier|peak|first|next)\b|@|\bat\b|×"
)
_AMOUNT = re.compile(rf"(?i)(?:{CURRENCY})\s?-?(?:{_FIGURE})|\d[\d,.]*[.,]\d\d(?!\d)(?:\s?(?:{CURRENCY}))?")
_AFTER_AMOUNT = re.compile(r"(?i)[-()\s.,*]*(?:cr|credit|dr|\(.*\))?\s*")
_INCLUDING = re.compile(r"(?i)(?=\binclud(?:es|ing) (?:\w+ ){0,5}[$£€]\d)")
# A bill's standing advice, "if you smell gas", reports nothing.
_NOTE = re.compile(
    r"(?i)(?:[\w']+ ){0,2}(?:notes?|remarks?|comments?): *(?!.*\b(?:if|should you|in case|call|report a)\b)(.+)"
)
_FIXED = re.compile(r"(?i)\b(?:customer|standing|fixed|basic(?: service)?|base|monthly service) (?:charge|fee)")


def read_bill(document: Document) -> list[Supply]:
    """Empty for anything that does not give both a period and an amount of energy."""
    lines = [(sheet.place(row), row.text) for sheet, row in document.rows() if len(row.text) < 400]
    notation = Notation(document, (Cell(it[0], 0, 0) for _, text in lines for it in _AMOUNT.finditer(text)))
    texts = [text for _, text in lines]
    span = _period(texts, detect_order(texts))
    used = [(place, text, *found) for place, text in lines for found in _usage(text, notation)]
    labelled = [it for it in used if _USAGE_LABEL.search(it[1]) and not _ASIDE.search(it[1])] or used
    if span is None or not labelled:
        return []
    if len({unit.reported for *_, unit in labelled}) > 1:
        raise Unreadable("It bills both electricity and gas; put each one's usage and cost in a table instead.")
    place, quote, usage, unit = next((it for it in labelled if not it[3].by_volume), labelled[0])
    doubts = unit.doubts
    if len({amount for *_, amount, other in labelled if other == unit}) > 1:
        doubts.append(f'It gives several amounts of energy; "{quote[:80]}" was taken.')
    charges = sort_charges(list(_priced_lines(texts, notation)))
    doubts += charges.doubts
    period = Period(
        start=span[0],
        end=span[1] + timedelta(days=1),
        usage=usage * unit.factor,
        unit=unit.reported,
        cost=charges.cost,
        extras=tuple(charges.extras),
        itemised=charges.itemised,
        currency=next(filter(None, (currency_of(it[0]) for it in _AMOUNT.finditer(document.text))), None),
        fixed=next(iter(_amounts(texts, _FIXED, notation)), None),
        remark="; ".join(found[1] for text in texts if (found := _NOTE.match(text)))[:200],
        place=place,
    )
    return [Supply([period], quote, place, doubts=[*doubts, *notation.doubts.values()], remedies=notation.remedies)]


def _period(texts: list[str], order: DateOrder | None) -> tuple[date, date] | None:
    """Where day and month could be swapped, only one order makes a month of it."""
    for text, following in zip(texts, [*texts[1:], ""], strict=True):
        label = _PERIOD.search(text)
        written = [it[0] for it in find_dates(f"{text[label.start() :]} {following}")][:2] if label else []
        if len(written) < 2:
            continue
        spans = set()
        for tried in [order] if order else DateOrder:
            start, end = (parse_date(it, tried) for it in written)
            if start and end and 0 < (end - start).days <= LONGEST_BILL:
                spans.add((start, end))
        likely = [it for it in spans if len(spans) == 1 or (it[1] - it[0]).days in USUAL_BILL]
        if len(likely) == 1:
            return likely[0]
    return None


def _usage(text: str, notation: Notation) -> Iterator[tuple[Decimal, Unit]]:
    for found in _USED.finditer(text):
        figure, unit = notation.figure(Cell(found[1] or found[4], 0, 0)), unit_in(found[2] or found[3])
        if figure and unit:
            yield figure.amount, unit


def _priced_lines(texts: list[str], notation: Notation) -> Iterator[Line]:
    """Each line that ends in an amount, or that asks for one. A rate alone is no charge."""
    for text in (part for whole in texts for part in _INCLUDING.split(whole)):
        last = next(reversed(list(_AMOUNT.finditer(text))), None)
        figure = last and notation.figure(Cell(last[0], 0, 0))
        if not (last and figure) or figure.amount != round(figure.amount, 2):
            continue
        before, after = text[: last.start()], text[last.end() :]
        line = Line(" ".join(before.strip(" .:(-−\t").split()), figure.amount)
        if _INCLUDING.match(text):  # as in "includes $80.00 of arrears"
            line, after = line._replace(label=f"{line.label} {after.strip(' .)')}"), ""
            if line.kind in ("use", "other"):
                continue
        is_rate = re.search(r"(?i)(?:[@×]|\bx|\bat|\brate\W*|\bprice\W*)\s*$", before)
        if not is_rate and (_AFTER_AMOUNT.fullmatch(after) or (line.kind == "due" and "if" not in after.split())):
            is_negative = re.search(r"[-−(]$|\s{2}[-−] $", before) or re.match(r"(?i)-|\s*(?:cr|credit)\b", after)
            yield line._replace(amount=-line.amount) if is_negative else line


def _amounts(texts: list[str], label: re.Pattern[str], notation: Notation) -> list[Decimal]:
    """The distinct amounts that end lines with this label."""
    lines = (text for text in texts if label.search(text) and not re.search(r"(?i)\b(?:previous|last|prior)\b", text))
    figures = (
        notation.figure(Cell(it, 0, 0)) for text in lines if not _USED.search(text) for it in _AMOUNT.findall(text)[-1:]
    )
    return list(dict.fromkeys(figure.amount for figure in figures if figure))
