"""Tables as an office sets them: cells that wrap, aligned any way, with a checklist. Every firm is fictional."""

import io
import random
from dataclasses import dataclass, field
from decimal import Decimal

from reportlab import platypus
from reportlab.lib.styles import ParagraphStyle

FIRMS = [
    *("Alder Paving Inc", "Birch Hollow Roadworks, LLC", "Cedar Civil Co.", "Dogwood & Sons Construction Company"),
    *("Elm Ridge Contractors", "Fir Creek Excavating of Oregon, Inc.", "Gorse Utilities", "J. T. Hazel Builders, Inc."),
    *(
        "Ivy-Larch Construction Group, LLC",
        "Maple Brothers General Contracting",
        "Nettle Corp.",
        "Oak Point Site Works",
    ),
]
TOWNS = ["Salem, OR", "Klamath Falls, OR", "Bend, OR", "Walla Walla, WA", "Boise, ID"]
CHECKS = [
    ("Addenda (2) Acknowledged", "Yes"),
    ("Bid Security", "5% Bond"),
    ("Bid Bond", "Yes"),
    ("Non-Collusion Affidavit", "X"),
]
ITEMS = ["Mobilization", "Asphalt concrete surface course, two inches thick", "Striping", "Remove and replace curb"]


@dataclass
class Known:
    totals: dict[str, Decimal]
    out: str | None
    checks: list[tuple[str, str]]
    rows: list[list[str]] = field(default_factory=list)
    widths: list[int] = field(default_factory=list)
    heads: int = 1
    spans: list[tuple[tuple[int, int], tuple[int, int]]] = field(default_factory=list)


def _money(value):
    return f"${value:,.2f}"


def _named(names, rng):
    has_towns = rng.random() < 0.4
    return [f"{it}<br/>{rng.choice(TOWNS)}" if has_towns else it for it in names]


def _remarks(known):
    return ["Non-responsive, form unsigned" if it == known.out else "" for it in known.totals]


def across(known, rng):
    checks = [[label, *[answer] * len(known.totals)] for label, answer in known.checks]
    prices = [["Base Bid", *map(_money, known.totals.values())]]
    prices += [["Alternate 1: Fence at the north lot", *(_money(rng.randrange(9000, 30000)) for _ in known.totals)]]
    known.rows = [[rng.choice(["", "Contractor", "Description"]), *_named(known.totals, rng)]]
    known.rows += checks + prices if rng.random() < 0.6 else prices + checks
    known.rows += [["Remarks", *_remarks(known)]] if known.out else []
    known.widths = [150, *[rng.randrange(85, 135)] * len(known.totals)]


def down(known, rng):
    columns = [["Base Bid", *map(_money, known.totals.values())]]
    checks = [[label, *[answer] * len(known.totals)] for label, answer in known.checks]
    columns = checks + columns if rng.random() < 0.6 else columns + checks
    columns += [["Remarks", *_remarks(known)]] if known.out else []
    known.rows = [list(it) for it in zip(["Bidder", *_named(known.totals, rng)], *columns, strict=True)]
    known.widths = [rng.randrange(100, 190), *[rng.randrange(80, 110)] * len(columns)]


def itemised(known, rng):
    def spread(label, cells):
        row = len(known.rows)
        known.spans += [((0, row), (3, row)), *(((at, row), (at + 1, row)) for at in range(4, 4 + 2 * len(cells), 2))]
        known.rows.append([label, "", "", "", *(it for cell in cells for it in (cell, ""))])

    is_above = rng.random() < 0.5
    spread("", _named(known.totals, rng))
    for label, answer in known.checks * is_above:
        spread(label, [answer] * len(known.totals))
    known.rows.append(
        ["Item No.", "Description", "Unit", "Est. Quantity", *["Unit Price", "Amount"] * len(known.totals)]
    )
    known.heads, known.totals = len(known.rows), dict.fromkeys(known.totals, Decimal(0))
    for number, item in enumerate(ITEMS, 1):
        quantity, cells = rng.randrange(2, 3000), []
        for name in known.totals:
            price = Decimal(rng.randrange(6000, 9000)) / 100
            known.totals[name] += price * quantity
            cells += [_money(price), _money(price * quantity)]
        known.rows.append([str(number), item, "LF", f"{quantity:,}", *cells])
    known.rows.append(["", "Total Bid", "", "", *(it for each in known.totals.values() for it in ("", _money(each)))])
    for label, answer in known.checks * (not is_above):
        spread(label, [answer] * len(known.totals))
    if known.out:
        spread("Remarks", _remarks(known))
    known.widths = [34, rng.randrange(100, 170), 32, 50, *[rng.randrange(48, 60), 66] * len(known.totals)]


def _table(shape, seed):
    rng = random.Random(f"{shape.__name__} {seed}")
    names = rng.sample(FIRMS, rng.randrange(2, 5))
    totals = {it: Decimal(rng.randrange(400_000, 600_000)) for it in names}
    known = Known(totals, rng.choice([None, None, rng.choice(names)]), rng.sample(CHECKS, rng.randrange(3)))
    shape(known, rng)
    heads, words, figures = rng.choice([0, 1, 1]), rng.choice([0, 0, 1]), rng.choice([0, 1, 2, 2, 2])

    def cell(text, row):
        alignment = heads if row < known.heads else figures if text[:1] == "$" else words
        return platypus.Paragraph(
            text.replace("&", "&amp;"), ParagraphStyle("", fontSize=8, leading=10, alignment=alignment)
        )

    rows = [[cell(it, at) for it in row] for at, row in enumerate(known.rows)]
    style = [
        ("VALIGN", (0, 0), (-1, -1), rng.choice(["TOP", "MIDDLE", "BOTTOM"])),
        *(("SPAN", *it) for it in known.spans),
    ]
    return known, platypus.Table(rows, known.widths, style=style)


def _printed(*parts):
    out = io.BytesIO()
    platypus.SimpleDocTemplate(out, pagesize=(1000, 900)).build(list(parts))
    return out.getvalue()


def typeset(shape, seed):
    """What it holds, and the PDF."""
    known, table = _table(shape, seed)
    return known, _printed(platypus.Paragraph("Bid Tabulation: Mill Street Paving"), platypus.Spacer(1, 20), table)


def typeset_two(shape, seed):
    """Two contracts, one under the other."""
    title = ["Contract No. 26-0{}: {}", "Bid Package {} - {}", "Bid 26-0{}: {}", "PROJECT 4410{} {}"][seed % 4]
    knowns, parts = [], [platypus.Paragraph("Bid Tabulation")]
    for number, work in enumerate(["Paving", "Roofing"], 1):
        known, table = _table(shape, f"{seed} {number}")
        knowns.append(known)
        parts += [platypus.Spacer(1, 14), platypus.Paragraph(title.format(number, work)), platypus.Spacer(1, 6), table]
    return knowns, _printed(*parts)
