"""What a bidder has said that it will and will not do. What it has not plainly said is kept apart, as a doubt."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from sift_core.checks.prices import money_of
from sift_core.checks.scope_cells import SAYS, placing_of
from sift_core.domains.offers.contradictions import priced_elsewhere
from sift_core.domains.offers.cover import Cover
from sift_core.domains.offers.placing import Silence
from sift_core.domains.offers.scope import COVERED, Clause
from sift_core.domains.offers.statements import Statement, of_clauses
from sift_core.engine.commands.clauses import scope_slice
from sift_core.record.subjects import Subject
from sift_core.values.blobs import Blobs
from sift_core.values.matching import words
from sift_core.values.types import Money, Table
from sift_core.views.disclosure import Disclosure
from sift_core.views.levelling import LevellingSheet

Part = Literal["general", "included", "allowance", "excluded", "extra", "doubt"]
_PARTS: dict[str, Part] = {
    **dict.fromkeys(("priced", "included", "furnished", "installed"), "included"),
    **dict.fromkeys(("excluded", "by_others"), "excluded"),
    "blanket": "general",
    "allowance": "allowance",
    "extra": "extra",
}
_CUE_WORDS, _LIST_COMMAS = 2, 2
_VERBS: dict[Part | None, str] = {"included": "includes", "excluded": "leaves out", "extra": "leaves out"}
_CAVEATS: dict[str | None, str] = {
    "match": ", which may not be the same work, or all of it",
    "stance": ", in words that could be read otherwise",
}
_QUALIFIED = {"furnished": "furnish only", "installed": "install only", "by_others": "by others"}


@dataclass(frozen=True)
class Provision:
    part: Part
    item: str
    note: str = ""  # the bid's own words, where they differ from the item's. For a doubt, what is in doubt
    amount: Money | None = None  # of an allowance or an extra. Nothing, where one price is for several extras


class OwnScope:
    def __init__(self, sheet: LevellingSheet, bidder: Disclosure, option: str, blobs: Blobs) -> None:
        self._sheet, self._bidder, self._option = sheet, bidder, sheet.case.subjects[option]
        view = scope_slice(sheet.case, self._option, blobs)
        self._placing = placing_of(view) if view else None
        self.statements = list(self._placing.statements if view and self._placing else self._clauses(blobs))

    def provisions(self) -> list[Provision]:
        """The scope list's items in order, and then whatever else the bid says about work."""
        placing = self._placing
        listed = [self._item(key, item, placing.of(key)) for key, item in placing.items.items()] if placing else []
        apart = (it for it in self.statements if it.stance == "blanket" or not (placing and placing.items_under(it)))
        latest = {it.id: it for it in apart if it.alternate is None}.values()
        others = [self._other(it) for it in latest if not self._is_said_elsewhere(it)]
        return [*listed, *others]

    def _clauses(self, blobs: Blobs) -> Iterator[Statement]:
        """Where there is no scope list to lay them on."""
        later = sorted(self._option.cells_by_attribute.get(self._sheet.cell("later_clauses"), {}).items())
        for edition, cell in enumerate([self._option.cell(self._sheet.cell("clauses")), *(it for _, it in later)]):
            if isinstance(cell.value, Table):
                yield from of_clauses(blobs.rows(cell.value, Clause), cell.value.source, edition)

    def _item(self, key: str, wording: str, found: Cover | Silence) -> Provision:
        option, item, port = self._option, self._bidder.redacted(wording), self._sheet.cell
        cell, cover = option.cell(port("scope", key)), found if isinstance(found, Cover) else None
        state = str(cell.value)
        if not cell.is_firm or state == "silent":
            return Provision("doubt", item, _doubt(cover))
        if cover and cell.status != "verified" and state not in COVERED and (doubt := self._both_ways(cover.lead)):
            return Provision("doubt", item, doubt)
        agrees = cover is not None and (cover.state in COVERED) == (state in COVERED)
        note = _own_words(cover, wording) if cover and agrees else ""
        if state == "allowance":
            return Provision("allowance", item, note, _firm_money(option, port("scope_price", key)))
        if state in COVERED:
            return Provision("included", item, note)
        if extra := _firm_money(option, port("scope_extra", key)):
            return Provision("extra", item, note, extra)
        return Provision("excluded", item, note or ("By others" if state == "by_others" else ""))

    def _other(self, it: Statement) -> Provision:
        part, currency = _PARTS.get(it.stance), self._sheet.columns[self._option.id].currency
        if part is None or not it.sure:
            return Provision("doubt", it.text, f'The bid says "{_whole(it)}", which is not plain.')
        if doubt := self._both_ways(it):
            return Provision("doubt", it.text, doubt)
        amount = Money(amount=it.amount, currency=currency) if it.amount and part in ("allowance", "extra") else None
        if part == "extra" and amount is None:
            return Provision("excluded", it.text, _whole(it))
        if it.stance == "blanket":
            return Provision(part, _whole(it))
        # A few words cut from prose mean little alone. An entry of a list needs none of the others.
        is_prose = len(_whole(it).split()) > len(it.text.split()) + _CUE_WORDS and it.sentence.count(",") < _LIST_COMMAS
        return Provision(part, it.text, _whole(it) if is_prose else _QUALIFIED.get(it.stance, ""), amount)

    def _both_ways(self, it: Statement) -> str | None:
        priced = priced_elsewhere(it, self.statements)
        return f'The bid says "{_whole(it)}", but includes "{priced.text}".' if priced else None

    def _is_said_elsewhere(self, it: Statement) -> bool:
        """As the price, a sentence that covers all the work, an allowance, or the warranty among the terms."""
        quoted = self._sheet.columns[self._option.id].quoted
        if it.stance == "unclear" and quoted and f"{quoted:,.0f}" in it.sentence:
            return True
        if it.stance != "included":
            return False
        warranty = (cited.quote for claim in self._option.cell("warranty_months").claims for cited in claim.citations)
        if any(one.stance == "blanket" and _whole(one) == _whole(it) for one in self.statements):
            return True
        text = it.text.casefold()
        amounts = (one.amount for one in self.statements if one.stance == "allowance" and one.amount)
        if "allowance" in text and any(f"{amount:,.0f}" in text for amount in amounts):
            return True
        return "warrant" in text and any(it.text in quote for quote in warranty)


def _firm_money(option: Subject, cell: str) -> Money | None:
    return money_of(option, cell) if option.cell(cell).is_firm else None


def _whole(it: Statement) -> str:
    return (it.sentence or it.text).rstrip(".")


def _own_words(cover: Cover, wording: str) -> str:
    said = (it.statement for it in cover.evidence)
    differing = (it for it in said if words(it.text) != words(wording) or it.stance in ("furnished", "installed"))
    return _listed([*differing, *filter(None, [cover.against])], cover.against)


def _listed(statements: Iterable[Statement], against: Statement | None) -> str:
    def qualified(it: Statement) -> str:
        qualifier = _QUALIFIED.get(it.stance) or (SAYS[it.stance].lower() if it is against else None)
        return f"{it.text} ({qualifier})" if qualifier else it.text

    return "; ".join(dict.fromkeys(map(qualified, statements)))


def _doubt(cover: Cover | None) -> str:
    if cover is None:
        return "The bid does not name it."
    lead = f'The bid {_VERBS.get(_PARTS.get(cover.lead.stance), "mentions")} "{cover.lead.text}"'
    if against := cover.against:
        return f'{lead}, but {_VERBS.get(_PARTS.get(against.stance), "mentions")} "{against.text}".'
    if cover.lead.stance in ("furnished", "installed"):
        return f"{lead}, to {_QUALIFIED[cover.lead.stance]}."
    return f"{lead}{_CAVEATS.get(cover.doubt, '')}."
