"""Laying a case's cells out as the rows of the levelling sheet."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import partial

from sift_core.checks.arithmetic import alternate_key
from sift_core.checks.ports import Ports
from sift_core.checks.prices import alternate_names, alternates_taken, alternates_term, exchanged, money_of
from sift_core.domains.offers.totals import ZERO
from sift_core.record.amended import CHANGE, ORIGINAL
from sift_core.record.case import Case
from sift_core.record.subjects import Subject, source_producer
from sift_core.values.attributes import cell_id
from sift_core.values.types import Money, Text
from sift_core.views.bid_columns import BidColumn
from sift_core.views.other_alternates import in_other_words
from sift_core.views.sheet_rows import CHECKING, RowKind, SheetCell, SheetRow, Switch
from sift_core.views.standing_rows import standing_rows

NO_PRICE, REVISED = "No price", "Revised"
OWN_ADJUSTMENT = "other"  # the key of the row that is always there to type in
_SCOPE_STATES = {
    "priced": "Included",
    "included": "Included",
    "allowance": "Allowance",
    "excluded": "Excluded",
    "by_others": "By others",
    "silent": "Not mentioned",
}


@dataclass(frozen=True)
class RowBuilder:
    case: Case
    ports: Ports
    scope: Mapping[str, str]
    columns: Mapping[str, BidColumn]

    def rows(self) -> list[SheetRow]:
        steps = [
            self._row("base", "", "Base bid", self._base),
            *_if_it_counts(self._row("correction", "", "Arithmetic correction", self._correction)),
            *self._amendments(),
            *self._alternates(),
            *self._exchange(),
            *self._scope(),
            *standing_rows(self.case, self.ports, self.columns),
            *self._allowances(),
            *self._adjustments(),
        ]
        return [*steps, *self._overruling(steps), self._total()]

    def _row(
        self,
        kind: RowKind,
        key: str,
        label: str,
        cell: Callable[[BidColumn], SheetCell],
        *,
        budget: Decimal | None = None,
        switch: Switch | None = None,
    ) -> SheetRow:
        return SheetRow(kind, key, label, {option: cell(bid) for option, bid in self.columns.items()}, budget, switch)

    def _base(self, bid: BidColumn) -> SheetCell:
        name = self.ports.cell("quoted_total")
        evidence = name if bid.original is None else ORIGINAL
        cell = bid.option.cell(evidence)
        amount = next((it for it in (bid.original, bid.quoted, bid.corrected) if it is not None), None)
        return SheetCell(
            bid.currency,
            NO_PRICE if amount is None else REVISED if _is_repriced(bid.option, name) else "",
            is_settled=cell.is_firm and bid.option.id not in self.case.unconfirmed_subjects,
            adds=amount,
            is_missing=amount is None,
            reason=cell.reason,
            evidence=evidence,
            entry=name,
        )

    def _correction(self, bid: BidColumn) -> SheetCell:
        name = self.ports.cell("corrected_total")
        cell, is_missing = bid.option.cell(name), bid.corrected is None and bid.quoted is not None
        if not (bid.correction or is_missing):
            return SheetCell(bid.currency, evidence=name)
        unknown = "Incomplete" if cell.claims or self.case.is_settled else CHECKING
        return SheetCell(
            bid.currency,
            unknown if is_missing else "",
            is_settled=not is_missing and cell.status not in ("proposed", "disputed"),
            adds=bid.correction,
            is_missing=is_missing,
            reason=cell.reason,
            evidence=name,
        )

    def _amendments(self) -> Iterator[SheetRow]:
        keys = sorted({key for bid in self.columns.values() for key in bid.changes})
        for key in keys:
            label = f"Amendment {int(key)}" if keys[1:] else "Amendment"
            yield self._row("amendment", key, label, partial(self._change, key))
        yield from _if_it_counts(
            self._row("amendment", "entered", "Correction of the amended price", self._recorrected)
        )

    def _change(self, key: str, bid: BidColumn) -> SheetCell:
        if key not in bid.changes:
            return SheetCell(bid.currency)
        name = cell_id(CHANGE, key)
        cell = bid.option.cell(name)
        return SheetCell(bid.currency, cell.reason or "", is_settled=cell.is_firm, adds=bid.changes[key], evidence=name)

    def _recorrected(self, bid: BidColumn) -> SheetCell:
        if not bid.recorrected_by:
            return SheetCell(bid.currency)
        name = self.ports.cell("quoted_total")
        cell = bid.option.cell(name)
        return SheetCell(
            bid.currency, is_settled=cell.is_firm, adds=bid.recorrected_by, reason=cell.reason, evidence=name
        )

    def _alternates(self) -> Iterator[SheetRow]:
        taken = alternates_taken(self.case)
        for key, label in alternate_names(self.case).items():
            others = [name for other, name in taken.items() if other != key]
            described = label.partition(": ")[2]
            names = others if key in taken else [*others, described if alternate_key(described) == key else key]
            switch = Switch(alternates_term(self.case), key in taken, [*names])
            yield self._row("alternate", key, label, partial(self._alternate, key, label), switch=switch)

    def _alternate(self, key: str, label: str, bid: BidColumn) -> SheetCell:
        name = self.ports.cell("alternate", key)
        cell, price, is_taken = bid.option.cell(name), money_of(bid.option, name), key in bid.alternates
        amount = price.amount if price and price.currency == bid.currency else None
        unpriced = (in_other_words(self.ports, bid.option, key, label) if price is None else None) or NO_PRICE
        return SheetCell(
            bid.currency,
            unpriced if amount is None else "Taken" if is_taken else "Not taken",
            is_settled=not is_taken if amount is None else cell.is_firm,
            adds=amount if is_taken else None,
            is_missing=is_taken and amount is None,
            shown=None if is_taken else amount,
            is_unpriced=amount is None,
            reason=cell.reason,
            evidence=name,
            entry=name,
        )

    def _exchange(self) -> Iterator[SheetRow]:
        if any(bid.currency != self.case.currency for bid in self.columns.values()):
            yield self._row("exchange", "", f"Exchange to {self.case.currency}", self._exchanged)

    def _exchanged(self, bid: BidColumn) -> SheetCell:
        """It adds the difference between the two figures, so that the column still sums."""
        if bid.currency == self.case.currency:
            return SheetCell(self.case.currency)
        adds = None if bid.evaluated is None or bid.offered is None else bid.evaluated - bid.offered
        return SheetCell(
            self.case.currency,
            "Needs a rate" if bid.rate is None else f"{bid.currency} at {bid.rate:f}",
            is_settled=adds is not None,
            adds=adds,
            is_missing=adds is None,
            rate=bid.rate,
            entry=self.ports.cell("exchange_rate", bid.currency),
        )

    def _scope(self) -> Iterator[SheetRow]:
        for key, item in self.scope.items() if self.case.basis.plug else ():
            yield self._row("scope", key, item, partial(self._item, key), budget=self._budget("budget", key))

    def _item(self, key: str, bid: BidColumn) -> SheetCell:
        name, gap = self.ports.cell("scope", key), bid.added.get(("gap", key))
        cell, carried = bid.option.cell(name), bid.option.cell(self.ports.cell("carried", key))
        own_price = money_of(bid.option, self.ports.cell("scope_extra" if gap else "scope_price", key))
        unread = "Not read" if self.case.is_settled else CHECKING
        return SheetCell(
            self.case.currency,
            _SCOPE_STATES.get(cell.value.value, "") if isinstance(cell.value, Text) else unread,
            is_settled=cell.is_firm and (gap is None or (carried.is_firm and gap.amount is not None)),
            adds=gap.amount if gap else None,
            is_missing=gap is not None and gap.amount is None,
            shown=exchanged(self.case, own_price),
            is_gap=gap is not None,
            reason=" ".join(filter(None, [cell.reason, gap.addition.reason if gap else None])) or None,
            evidence=name,
            entry=self.ports.cell("plug", key),
        )

    def _allowances(self) -> Iterator[SheetRow]:
        for key in self._keys("allowance"):
            label = f"Common allowance: {self._name(key)}"
            yield self._row("allowance", key, label, partial(self._added, "allowance", "allowance_swap", key))

    def _adjustments(self) -> Iterator[SheetRow]:
        if self.case.basis.plug and "adjustment" in self.ports:
            for key in dict.fromkeys([*self._keys("adjustment"), OWN_ADJUSTMENT]):
                label = "Your adjustment" if key == OWN_ADJUSTMENT else f"Adjustment: {self._name(key)}"
                yield self._row("adjustment", key, label, partial(self._added, "adjustment", "adjustment", key))

    def _added(self, kind: str, port: str, key: str, bid: BidColumn) -> SheetCell:
        name, added = self.ports.cell(port, key), bid.added.get((kind, key))
        entry = name if self.case.attribute(name).term else None
        if added is None:
            return SheetCell(self.case.currency, entry=entry)
        return SheetCell(
            self.case.currency,
            "Needs a rate" if added.amount is None else "",
            is_settled=bid.option.cell(name).is_firm and added.amount is not None,
            adds=added.amount,
            is_missing=added.amount is None,
            reason=added.addition.reason,
            evidence=name,
            entry=entry,
        )

    def _overruling(self, steps: list[SheetRow]) -> list[SheetRow]:
        """A total parts from its steps where a person gave it, or where it took the other side of a dispute."""
        price = self.case.basis.price or ""

        def difference(bid: BidColumn) -> SheetCell:
            cell, summed = bid.option.cell(price), sum(row.cells[bid.option.id].adds or ZERO for row in steps)
            if bid.compared is None or bid.compared == summed:
                return SheetCell(self.case.currency)
            adds = bid.compared - summed
            return SheetCell(self.case.currency, is_settled=cell.is_firm, adds=adds, reason=cell.reason, evidence=price)

        row = self._row("overruling", "", "To reach the total that a person gave", difference)
        is_disputed = any(not it.is_settled for it in row.cells.values())
        return _if_it_counts(replace(row, label="To reach a total that is in dispute") if is_disputed else row)

    def _total(self) -> SheetRow:
        price = self.case.basis.price or self.ports.cell("corrected_total")

        def total(bid: BidColumn) -> SheetCell:
            cell, is_missing = bid.option.cell(price), bid.compared is None
            return SheetCell(
                self.case.currency,
                "Not yet known" if is_missing else "",
                is_settled=cell.is_firm and not is_missing and bid.option.id not in self.case.unconfirmed_subjects,
                adds=bid.compared,
                is_missing=is_missing,
                reason=cell.reason,
                evidence=price,
            )

        label = "Levelled total" if self.case.basis.plug else "Total compared"
        return self._row("total", "", label, total, budget=self._whole_budget())

    def _whole_budget(self) -> Decimal | None:
        """The estimate's own total, moved by each item's budget that a person has changed."""
        stated, budgets = self._budget("estimate_total"), [self._budget("budget", key) for key in self.scope]
        if stated is None:
            return sum(filter(None, budgets), Decimal(0)) if budgets and None not in budgets else None
        for key, budget in zip(self.scope, budgets, strict=True):
            cell = self.case.itself.cell(self.ports.cell("budget", key))
            if budget is not None and cell.claims[0].origin == "person":
                read = (it.value for it in (*cell.overruled, *cell.claims) if it.origin != "person")
                stated += budget - (exchanged(self.case, next((it for it in read if isinstance(it, Money)), None)) or 0)
        return stated

    def _keys(self, kind: str) -> list[str]:
        return sorted({key for bid in self.columns.values() for own_kind, key in bid.added if own_kind == kind})

    def _name(self, key: str) -> str:
        return self.scope.get(key) or key.replace("_", " ").replace("-", " ")

    def _budget(self, port: str, key: str | None = None) -> Decimal | None:
        return exchanged(self.case, money_of(self.case.itself, self.ports.cell(port, key)))


def _if_it_counts(row: SheetRow) -> list[SheetRow]:
    return [row] if row.counts else []


def _is_repriced(option: Subject, total: str) -> bool:
    """A bid may be sent again for the sake of its scope or its terms, at the price that it had."""
    if not option.succession.replaced:
        return False
    own = {source_producer(digest) for digest in (*option.standing_offers, *option.succession.replaced)}
    stated = {it.producer: it.value for it in option.claims.values() if it.attribute == total and it.producer in own}
    return len({stated.get(producer) for producer in own}) > 1
