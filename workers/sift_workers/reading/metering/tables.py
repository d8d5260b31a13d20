"""Tables of usage, of weather and of household events."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from decimal import Decimal
from itertools import pairwise
from statistics import median
from typing import Any

from sift_core.common.remedies import Remedy
from sift_core.common.words import counted
from sift_core.domains.metering import SHORTEST_BILL, Occasion, Period, Weather
from sift_workers.documents.document import Cell, Unreadable
from sift_workers.reading.metering.charges import Line, extras_in, kind_of
from sift_workers.reading.metering.supply import LONGEST_PERIOD, Supply, Unit, by_day, unit_in
from sift_workers.reading.sheets.headings import HeadedRow
from sift_workers.reading.sheets.notation import Notation, is_blank, sign_of
from sift_workers.reading.support.tables import first_text
from sift_workers.text.dates import date_readings, find_dates

BASE_FAHRENHEIT = 65
ONE_DAY = timedelta(days=1)
_UNIT = "(in)?([km]?wh|therms?|thm|dth|[cm]cf|m3)"
_OF = "(bill(ing)?|service|usage|interval|period|read(ing)?|billingperiod|event)?"
_WHEN = {
    "start": rf"{_OF}(start|from|begin)(date|time|datetime)?",
    "end": rf"{_OF}(end|to|through|until)(date|time|datetime)?",
    "day": rf"{_OF}(date|day|month|period|timestamp|datetime|dateandtime)|statementdate|when"
    r"|date(of)?read(ing)?|meterread(ing)?date|(read|taken|recorded)on|date(taken|recorded)",
    "time": r"time|hour",
}
_DEGREES = {"heating": r"hdd(65)?|heatingdegreedays?|htdd", "cooling": r"cdd(65)?|coolingdegreedays?|cldd"}
REGISTER = r"day|night|(off|on|mid)?peak|shoulder|(rate|tariff|register)\d|normal|low"
_READING = rf"({_UNIT})?(meter)?(readings?|read|register|index|dial)(value)?({_UNIT})?"
USAGE = {
    **_WHEN,
    **_DEGREES,
    "usage": rf"(total|billed|electric(ity)?|gas|energy)*(usage|use|used|consumption|import|delivered)({_UNIT})?"
    rf"|(total|billed|electric(ity)?|gas|energy)?{_UNIT}(used|usage|billed|consumed)?",
    "unit": r"(usage)?units?|uom|unitofmeasure",
    "cost": r"(total|bill(ed)?|current)*(cost|amount|charges?|total|bill)(due|usd|eur|gbp)?",
    "fixed": r"(fixed|customer|standing|service|base|basic)(charge|fee)s?",
    "rate": r"(unit|energy)?(rate|price)(per.+)?",
    "days": r"(bill(ing|ed)?|noof|numberof)?days",
    "meter": r"meter(id|no|number|serial(no|number)?)?|serial(no|number)?",
    "previous": rf"(previous|prev|prior|last|start|opening|old)({REGISTER})?{_READING}|previous",
    "reading": rf"(current|present|new|end|closing|electric(ity)?|gas|{REGISTER})*{_READING}|present|meter{_UNIT}"
    rf"|(cumulative|running)(total|usage|use|reading)?({_UNIT})?",
    "quality": r"(read(ing)?)?(type|status|quality|source|code)|(actual(or)?)?estimated?((or)?actual)?|ae",
    "multiplier": r"(meter|billing|ct)?(multiplier|mult|constant|factor|ratio)",
    "remark": r"notes?|comments?|remarks?",
    "extra": r"((previous|prior|unpaid)balance|pastdue|overdue|arrears|balance(brought|carried)?forward|late(payment)?"
    r"|(security)?deposit|credit|rebate|refund|payment|(re)?connection|adjustment|other)s?(fees?|charges?|amount)?",
}
WEATHER = {
    **_WHEN,
    **_DEGREES,
    "mean": r"(mean|avg|average)?temp(erature)?(mean|avg|average)?[fc]?|tavg|tmean",
    "high": r"(max|high)(temp(erature)?)?[fc]?|t(emp)?max",
    "low": r"(min|low)(temp(erature)?)?[fc]?|t(emp)?min",
}
EVENTS = {
    **_WHEN,
    "description": r"(household)?events?|description|whathappened|what",
    "usage": rf"(extra|estimated|added|additional)+(usage|use)?({_UNIT})?|usage({_UNIT})?|{_UNIT}",
    "daily": rf"(extra|estimated|added|additional)*(usage|use)?({_UNIT})?(per|a)day",
}
_MONTH = re.compile(
    r"(?P<year>\d{4})[-/](?P<month>\d\d?)|(?P<m>\d\d?)[-/](?P<y>\d{4})|(?P<name>[^\W\d]{3,9})[-. ,]+(?P<n>\d{4}|\d\d)"
)


def has_dates(fields: set[str]) -> bool:
    return bool(fields & {"start", "end", "day"})


def read_usage(rows: Sequence[HeadedRow], notation: Notation, said_unit: str) -> list[Supply]:
    meters: dict[tuple[str, str], list[tuple[HeadedRow, Unit, Decimal]]] = defaultdict(list)
    rows = dated(rows, "usage")
    for row in rows:
        if (amount := amount_in(row, "usage", notation)) is None:
            notation.doubts.setdefault("blank", f"There is no usage at {row.place}, so that row was left out.")
            continue
        unit = unit_of(row, "usage", said_unit)
        meters[unit.reported, first_text(row.cells, "meter")].append((row, unit, amount))
    supplies = []
    for (fuel, meter), entries in sorted(meters.items()):
        own = [row for row, _, _ in entries]
        spans = zip(entries, _spans(own, notation), strict=True)
        periods = [period_of(row, unit, amount, span, notation) for (row, unit, amount), span in spans]
        doubts = [*entries[0][1].doubts, *_repeats(own, periods)]
        name = f"meter {meter}" if sum(other == fuel for other, _ in meters) > 1 else ""
        supplies.append(Supply(by_day(periods), own[0].row.cells[0].text, own[0].place, name, doubts))
    return supplies


def unit_of(row: HeadedRow, field: str, said_unit: str) -> Unit:
    texts = (
        first_text(row.cells, field),
        first_text(row.cells, "unit"),
        row.heading(field),
        said_unit,
        row.table.above,
    )
    is_electric = "electric" in row.heading(field).casefold()
    unit = next(filter(None, map(unit_in, (*texts, "kWh" if is_electric else ""))), None)
    if unit is None:
        raise Unreadable("It does not say what unit its usage is in.", Remedy(code="unit"))
    return unit


def remark_on(row: HeadedRow) -> str:
    return "; ".join(cell.text for cell in row.cells.get("remark", ()))[:200]


def read_weather(rows: Sequence[HeadedRow], notation: Notation) -> list[Weather]:
    """Temperatures become degree days from 65 °F. Several readings in a day are averaged."""
    rows = dated(rows, "heating", "cooling", "mean", "high")
    days: dict[tuple[date, date], list[Decimal]] = defaultdict(list)
    weather = []
    for row, (start, end) in zip(rows, _spans(rows, notation), strict=True):
        heating, cooling = amount_in(row, "heating", notation), amount_in(row, "cooling", notation)
        if heating is not None or cooling is not None:
            weather.append(Weather(start=start, end=end, heating=heating, cooling=cooling))
        elif (temperature := _fahrenheit(row, notation)) is not None:
            days[start, end].append(temperature)
    for (start, end), temperatures in days.items():
        excess = (sum(temperatures, Decimal(0)) / len(temperatures) - BASE_FAHRENHEIT) * (end - start).days
        weather.append(Weather(start=start, end=end, heating=max(-excess, Decimal(0)), cooling=max(excess, Decimal(0))))
    return weather


def read_events(rows: Sequence[HeadedRow], notation: Notation) -> Iterator[Occasion]:
    for row in dated(rows, "description"):
        start = _day(row, _date_field(row), notation)
        end = (_day(row, "end", notation) if "end" in row.cells else start) + ONE_DAY
        if end <= start:
            raise Unreadable(f"The event at {row.place} ends before it starts.")
        daily, usage = amount_in(row, "daily", notation), amount_in(row, "usage", notation)
        total = daily * (end - start).days if usage is None and daily is not None else usage
        unit = unit_in(" ".join(f"{first_text(row.cells, it)} {row.heading(it)}" for it in ("usage", "daily")))
        yield Occasion(
            start=start,
            end=end,
            description=first_text(row.cells, "description") or "An event",
            usage=total * unit.factor if total and unit else total,
            unit=unit.reported if unit else None,
            place=row.place,
        )


def dated(rows: Sequence[HeadedRow], *fields: str) -> list[HeadedRow]:
    for row in rows:
        if not has_dates(set(row.cells)) and any(field in row.cells for field in fields):
            raise Unreadable(f"The row at {row.place} has no date.")
    return [row for row in rows if has_dates(set(row.cells))]


def period_of(row: HeadedRow, unit: Unit, amount: Decimal, span: tuple[date, date], notation: Notation) -> Period:
    figures: dict[str, Any] = {it: amount_in(row, it, notation) for it in ("cost", "fixed", "heating", "cooling")}
    rate = amount_in(row, "rate", notation) if figures["cost"] is None else None
    if rate is not None:
        in_cents = re.search(r"(?i)¢|\bcents?\b|\bpence\b|\b[cp]/", row.heading("rate"))
        figures["cost"] = amount * rate / (100 if in_cents else 1) + (figures["fixed"] or 0)
    extras = tuple(extras_in(list(_other_charges(row, notation)))) if figures["cost"] is not None else ()
    if extras and rate is None:  # an old balance is in the amount due, and not in the period's own charges
        is_own = kind_of(row.heading("cost")) == "current"
        figures["cost"] -= sum(it.amount for it in extras if it.label or not is_own)
    figures |= {"extras": extras, "remark": remark_on(row), "itemised": rate is not None}
    sign = sign_of(f"{first_text(row.cells, 'cost')} {row.heading('cost')}") if figures["cost"] is not None else None
    currency = None if sign == "$" else sign
    return Period(
        start=span[0], end=span[1], usage=amount * unit.factor, unit=unit.reported, currency=currency, **figures
    )


def _other_charges(row: HeadedRow, notation: Notation) -> Iterator[Line]:
    headings = [cell for cell, field in row.table.columns if field == "extra"]
    for cell in (it for it in row.cells.get("extra", ()) if not is_blank(it.text)):
        heading = min(headings, key=lambda it: abs(it.left - cell.left)).text
        if (figure := notation.figure(cell)) is None:
            raise Unreadable(f'"{cell.text[:40]}" under "{heading}" ({row.place}) is not a number.')
        yield Line(heading, figure.amount)


def _repeats(rows: Sequence[HeadedRow], periods: Sequence[Period]) -> list[str]:
    """A few rows may repeat when the clocks go back."""
    seen: dict[object, HeadedRow] = {}
    timed = len({it.start for it in periods}) * 2 <= len(periods) and periods[0].days == 1
    keys = [row.row.text if timed else period.start for row, period in zip(rows, periods, strict=True)]
    twice = [row for row, key in zip(rows, keys, strict=True) if seen.setdefault(key, row) is not row]
    if len(twice) <= (4 * (1 + len({it.start.year for it in periods})) if timed else 0):
        return []
    repeating = counted(len(twice), "row repeats", "rows repeat")
    return [f"{repeating} an earlier period, from {twice[0].place}. All were counted."]


def _spans(rows: Sequence[HeadedRow], notation: Notation) -> list[tuple[date, date]]:
    """Each row's first day, and the day after its last."""
    stated = [stated_span(row, notation) for row in rows]
    starts = sorted({start for start, _ in stated})
    step = round(median((b - a).days for a, b in pairwise(starts))) if len(starts) > 1 else 1
    # Where one period's end is the next one's start, the end is a meter reading and not a day of its own.
    meets = sum(end in starts for start, end in stated if end and end > start) * 2 >= max(len(stated) - 1, 1)
    before, after = dict(zip(starts[1:], starts, strict=False)), dict(pairwise(starts))
    usual = timedelta(days=step)
    spans = []
    for row, (day, end) in zip(rows, stated, strict=True):
        length = amount_in(row, "days", notation)
        if end:
            span = (
                (day, day + ONE_DAY)
                if step == 1 and day <= end <= day + ONE_DAY
                else (day, end if meets and end > day else end + ONE_DAY)
            )
        elif step == 1 and not length:
            span = day, day + ONE_DAY
        elif _date_field(row) == "start" or step < SHORTEST_BILL or all(it.day == 1 for it in starts):
            span = (
                day,
                day + timedelta(days=min(int(length), 9999))
                if length
                else min(after.get(day) or _after(day, usual), day + usual * 3 / 2),
            )
        else:  # a bill is dated when its period ends
            span = (
                day - timedelta(days=min(int(length), 9999))
                if length
                else max(before.get(day, day - usual), day - usual * 3 / 2),
                day,
            )
        if not 0 < (span[1] - span[0]).days <= LONGEST_PERIOD:
            raise Unreadable(f"The period at {row.place} ends before it starts, or is over {LONGEST_PERIOD} days long.")
        spans.append(span)
    return spans


def _after(day: date, usual: timedelta) -> date:
    is_month = day.day == 1 and 28 <= usual.days <= 31
    return (day + timedelta(days=31)).replace(day=1) if is_month else day + usual


def _date_field(row: HeadedRow) -> str:
    """A column headed "start time" may hold only the hour."""
    fields = [field for field in ("start", "day", "end") if field in row.cells]
    return next((it for it in fields if not _is_hour(row.cells[it][0].text)), fields[0])


def _is_hour(text: str) -> bool:
    return bool(re.fullmatch(r"\d\d?:\d\d.{0,9}", text))


def stated_span(row: HeadedRow, notation: Notation) -> tuple[date, date | None]:
    field = _date_field(row)
    cell = row.cells[field][0]
    written = [match[0] for match in find_dates(cell.text)]
    if not written and (first := _month(cell.text)):
        return first, _after(first, timedelta(days=30)) - ONE_DAY
    if len(written) == 2:
        return _parsed(cell._replace(text=written[0]), row, notation), _parsed(
            cell._replace(text=written[1]), row, notation
        )
    has_end = field != "end" and "end" in row.cells and not _is_hour(first_text(row.cells, "end"))
    return _parsed(cell, row, notation), _day(row, "end", notation) if has_end else None


def _month(text: str) -> date | None:
    found = _MONTH.fullmatch(text)
    if found is None:
        return None
    numeric = f"{found['year'] or found['y']}-{found['month'] or found['m']}-1"
    return next(iter(date_readings(f"1 {found['name']} {found['n']}" if found["name"] else numeric)), None)


def _day(row: HeadedRow, field: str, notation: Notation) -> date:
    return _parsed(row.cells[field][0], row, notation)


def _parsed(cell: Cell, row: HeadedRow, notation: Notation) -> date:
    day = notation.day(cell)
    if day is None:
        raise Unreadable(f'"{cell.text[:40]}" ({row.place}) is not a date.')
    if "dates" in notation.doubts:
        cause = f'"{cell.text[:40]}" ({row.place}) could have its day or its month first.'
        raise Unreadable(cause, Remedy(code="date_order"))
    return day


def amount_in(row: HeadedRow, field: str, notation: Notation) -> Decimal | None:
    text = first_text(row.cells, field)
    if not text or is_blank(text):
        return None
    figure = notation.figure(row.cells[field][0])
    if figure is None:
        raise Unreadable(f'"{text[:40]}" under "{row.heading(field)}" ({row.place}) is not a number.')
    if len(row.cells[field]) > 1:
        notation.doubts.setdefault(field, f'Several columns could be the {field}; "{row.heading(field)}" was taken.')
    return figure.amount


def _fahrenheit(row: HeadedRow, notation: Notation) -> Decimal | None:
    mean, high, low = (amount_in(row, field, notation) for field in ("mean", "high", "low"))
    field = "high" if mean is None else "mean"
    if mean is None and (high is None or low is None):
        return None
    degrees = ((high or Decimal(0)) + (low or 0)) / 2 if mean is None else mean
    scale = re.search(
        r"(?i)(?<![a-z])([cf])(?:elsius|ahrenheit)?(?![a-z])", f"{row.heading(field)} {first_text(row.cells, field)}"
    )
    if scale is None:
        notation.doubts.setdefault(
            "scale", 'Temperatures were taken as Fahrenheit; put "(C)" in the heading if they are not.'
        )
    return degrees * 9 / 5 + 32 if scale and scale[1] in "Cc" else degrees
