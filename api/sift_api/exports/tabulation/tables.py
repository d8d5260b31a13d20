"""What the tabulation says. Figures stay figures here, so that the workbook can hold them as numbers."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal

from sift_api.exports.dossier import Dossier
from sift_api.exports.paper import letter_date, sentence_case
from sift_api.exports.steps import amount_of
from sift_core.values.types import Date, Money
from sift_core.views.abstract import ESTIMATE, PublicBid
from sift_core.views.aligned_lines import LinePrice, LineRow
from sift_core.views.disclosure import public_findings
from sift_core.views.preference_view import COMPARED, PREFERENCE
from sift_core.views.sheet_rows import SheetRow

TITLE, ESTIMATOR, NONE = "Bid tabulation", "Engineer's estimate", "–"
CERTIFICATE = "I certify that this, with the tables that follow, is a true tabulation of the bids received."
CERTIFIERS = ("Certifying officer", "Witness")
_UNTAKEN = "Alternates not taken"
_LONGEST_NUMBER = 14


@dataclass(frozen=True)
class Corrected:
    money: Money

    def __str__(self) -> str:
        return f"*{self.money}"


@dataclass(frozen=True)
class Share:
    value: Decimal

    def __str__(self) -> str:
        return f"{self.value:+.1%}"


Entry = str | Decimal | Money | Corrected | Share


@dataclass(frozen=True)
class Row:
    labels: Sequence[Entry]
    entries: dict[str, Sequence[Entry]] = field(default_factory=dict)  # by party. A heading has none
    strong: bool = False


@dataclass(frozen=True)
class SideBySide:
    """The same columns for each party, after those that say what a row is. `>` starts a heading of figures."""

    title: str
    labels: Sequence[str]
    parties: dict[str, str]  # their names, by key
    each: Sequence[str]
    rows: Sequence[Row]
    footnotes: Sequence[str] = ()

    def cells(self, row: Row, parties: Sequence[str]) -> list[Entry]:
        blank = [""] * len(self.each)
        return [*row.labels, *(it for party in parties for it in row.entries.get(party, blank))]


def facts(dossier: Dossier) -> list[tuple[str, str]]:
    case, abstract = dossier.case, dossier.abstract
    opened = case.itself.cell("bid_date").value
    dated = ("Bids opened", opened.value) if isinstance(opened, Date) else ("As of", case.as_of)
    pairs = [(dated[0], letter_date(dated[1], case.currency)), ("Bids received", len(abstract.bids))]
    if case.basis.locked:
        pairs += [("Basis of award", case.basis.label), (ESTIMATOR, abstract.estimate)]
        pairs += [("Funds available", case.itself.cell("funds").value)]
    pairs.append(("Addenda issued", case.itself.cell("addenda_issued").value))
    return [(name, str(value)) for name, value in pairs if value]


def summary(dossier: Dossier) -> tuple[list[str], list[list[Entry]]]:
    """A row for each bid. A column that would say nothing is left out."""
    bids, case = dossier.abstract.bids, dossier.case
    columns: dict[str, Callable[[PublicBid], Entry | None]] = {
        "Rank" if case.is_approved else "Apparent rank": lambda it: Decimal(it.rank) if it.rank else None,
        "Bidder": lambda it: it.name,
        ">Base bid as read": lambda it: it.as_read,
        ">As corrected": lambda it: it.corrected,
        ">Against the estimate": lambda it: None if it.over_estimate is None else Share(it.over_estimate),
        ">Evaluated price": lambda it: it.evaluated,
        "Bid bond": lambda it: ", limited to ".join(
            filter(None, (_stated(it, "bond_percent", "bond_amount"), _stated(it, "bond_limit")))
        ),
        "Addenda acknowledged": lambda it: _stated(it, "addenda"),
        "Preference": lambda it: sentence_case(", ".join(it.classes).replace("-", " ").replace("_", " ")),
        "Remarks": lambda it: _remarks(dossier, it),
    }
    if all(it.evaluated == it.corrected for it in bids):
        del columns[">Evaluated price"]
    if not _is_any_corrected(dossier):
        del columns[">As corrected"]
    filled = {name: entries for name, of in columns.items() if any(entries := [of(it) for it in bids])}
    rows = [[own[at] or ("" if name == "Remarks" else NONE) for name, own in filled.items()] for at in range(len(bids))]
    return list(filled), rows


def _is_any_corrected(dossier: Dossier) -> bool:
    return any(it.corrected != it.as_read for it in dossier.abstract.bids)


def _stated(bid: PublicBid, *attributes: str) -> str:
    cells = (bid.option.cell(it) for it in attributes)
    return ", ".join(str(it.value) if it.is_firm else f"{it.value} (to be confirmed)" for it in cells if it.value)


def _remarks(dossier: Dossier, bid: PublicBid) -> str:
    change = dossier.levelling.change_of_price(bid.id)
    out = "Rejected." if bid.option.rejected else "Not eligible."
    standing = {"in": "", "out": out, "undecided": "Awaits a ruling." if bid.reasons else ""}[bid.standing]
    return " ".join(filter(None, [change and f"{change.capitalize()}.", standing, *bid.reasons, *bid.waivers]))


def notes(dossier: Dossier) -> list[str]:
    return [
        f"{it.name}: {note}"
        for it in dossier.abstract.bids
        for note in (*public_findings(it.option), *([it.preference.text] if it.preference else ()))
        if note not in it.reasons
    ]


def steps(dossier: Dossier) -> SideBySide | None:
    """Only where more than a correction, which the summary shows already, lies between a bid and its rank."""
    bids = dossier.abstract.bids
    base, *between, total = dossier.levelling.own_price_rows
    spare = [it for it in between if it.kind == "alternate" and not it.counts]
    is_preferred = any(it.preference and it.preference.adds for it in bids)
    names, untaken = {it.id: it.name for it in bids}, [_step(dossier, it) for it in spare]
    if not (is_preferred or any(it.counts and it.kind != "correction" for it in between)):
        return SideBySide(_UNTAKEN, [""], names, [">"], untaken) if spare else None
    rows = [_step(dossier, it) for it in (base, *(it for it in between if it.counts))]
    rows.append(replace(_step(dossier, total), strong=True))
    if is_preferred:
        given = {it.id: it.preference for it in bids if it.preference and it.preference.adds}
        compared = {key: [it.price_compared] for key, it in given.items()}
        rows.append(Row([PREFERENCE], {it.id: [given[it.id].amount_added if it.id in given else NONE] for it in bids}))
        rows.append(Row([COMPARED], {**rows[-2].entries, **compared}, strong=True))
    if spare:
        rows += [Row([_UNTAKEN], strong=True), *untaken]
    return SideBySide("From base bid to evaluated price", [""], names, [">"], rows)


def _step(dossier: Dossier, row: SheetRow) -> Row:
    def entry(option: str) -> Entry:
        cell = row.cells[option]
        amount = cell.shown if row.kind == "alternate" and cell.adds is None else cell.adds
        if amount is None or cell.is_missing:
            return (cell.state or "No price") if cell.is_unpriced else amount_of(cell)
        money = Money(amount=amount, currency=cell.currency)
        return f"{money} (to be confirmed)" if cell.counts and dossier.levelling.is_in_doubt(option, cell) else money

    return Row([row.label], {option: [entry(option)] for option in row.cells})


def items(dossier: Dossier) -> SideBySide | None:
    """The base bid's items down to its totals, and then the alternates'. Failing those, the scope list."""
    abstract = dossier.abstract
    if not abstract.items:
        return _scope(dossier)
    parties = {ESTIMATE: ESTIMATOR} if any(ESTIMATE in it.prices for it in abstract.items) else {}
    parties |= {it.id: it.name for it in abstract.bids}
    base = [it for it in abstract.items if it.line.kind != "alternate"]
    alternates = [it for it in abstract.items if it.line.kind == "alternate"]
    rows = [*_by_section(base, parties), *_totals(dossier)] if base else []
    rows += [_heading("Alternates"), *_by_section(alternates, parties)] if alternates else []
    labels = ["No.", "Item", ">Quantity", "Unit"]
    if not (dossier.levelling.shares_one_schedule and any(row.labels[0] for row in rows)):
        labels, rows = labels[1:], [replace(it, labels=it.labels[1:]) for it in rows]
    return SideBySide(
        "Prices by item", labels, parties, [">Unit price", ">Extension"], rows, [*_footnotes(abstract.items)]
    )


def _footnotes(rows: Sequence[LineRow]) -> Iterator[str]:
    prices = [it for row in rows for it in row.prices.values()]
    if any(it.is_corrected for it in prices):
        yield "An asterisk marks an extension that was corrected from the unit price."
    if any(
        it.line.slack and it.line.unit_price and it.line.quantity and not it.is_quantity_times_rate for it in prices
    ):
        yield "Some unit prices or quantities were rounded where they were printed. Their extensions stand as bid."


def _heading(text: str) -> Row:
    return Row(["", text, "", ""], strong=True)


def _by_section(rows: Sequence[LineRow], parties: dict[str, str]) -> Iterator[Row]:
    section, has_sections = None, len({it.section for it in rows}) > 1
    for row in rows:
        line = row.line
        if has_sections and row.section and row.section not in (section, line.description):
            yield _heading(f"Section {row.section}" if row.section.isdigit() else row.section)
        section = row.section
        number = line.key if len(line.key) <= _LONGEST_NUMBER and not line.key.startswith(line.description) else ""
        labels = [number, line.description, "" if row.quantity is None else row.quantity, row.unit or ""]
        yield Row(labels, {it: _priced(row.prices.get(it)) for it in parties})


def _priced(price: LinePrice | None) -> list[Entry]:
    if price is None:
        return ["", NONE]
    line = price.line
    unit = "" if line.unit_price is None else Money(amount=line.unit_price, currency=price.currency)
    if line.included or price.amount is None:
        return [unit, "Included" if line.included else f"{line.percent}%" if line.percent else "No price"]
    amount = Money(amount=price.amount, currency=price.currency)
    return [unit, Corrected(amount) if price.is_corrected else amount]


def _totals(dossier: Dossier) -> Iterator[Row]:
    abstract = dossier.abstract
    corrected = {ESTIMATE: abstract.estimate} | {it.id: it.corrected for it in abstract.bids}
    itemised = {party for row in abstract.items for party in row.prices} | {it.id for it in abstract.bids}
    rest = {party: abstract.not_itemised(party, total) for party, total in corrected.items() if party in itemised}
    totals = {"Not in the items above": rest} if any(rest.values()) else {}
    if _is_any_corrected(dossier):
        totals |= {"Base bid as corrected": corrected, "Base bid as read": {it.id: it.as_read for it in abstract.bids}}
    else:
        totals["Base bid"] = corrected
    for label, amounts in totals.items():
        entries: dict[str, Sequence[Entry]] = {party: ["", amount or NONE] for party, amount in amounts.items()}
        yield Row(["", label, "", ""], entries, strong=amounts is corrected)


def _scope(dossier: Dossier) -> SideBySide | None:
    sheet = dossier.levelling

    def stated(option: str, row: SheetRow) -> Entry:
        cell = row.cells[option]
        said = Money(amount=cell.shown, currency=cell.currency) if cell.shown and not cell.is_gap else cell.state
        return said if sheet.evidence(option, cell).is_firm else f"{said} (to be confirmed)"

    rows = [Row([row.label], {it: [stated(it, row)] for it in row.cells}) for row in sheet.rows if row.kind == "scope"]
    parties = {it.id: it.name for it in dossier.abstract.bids}
    return SideBySide("Prices by item", ["Scope item"], parties, [">"], rows) if rows else None


def stamp(dossier: Dossier) -> str:
    """An approver sees prices before the panel does."""
    is_sealed = dossier.case.basis.panel and not dossier.case.panel.opened
    return "SEALED: the prices have not been opened. Not to be published." if is_sealed else ""


def in_text(entry: Entry) -> str:
    return f"{entry.normalize():,f}" if isinstance(entry, Decimal) else str(entry)
