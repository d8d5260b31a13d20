"""The standing rows: what each offer's tax, bond, freight, addenda and escalation add, and what must be asked."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal

from sift_core.checks.arithmetic import alternate_key, alternate_name
from sift_core.checks.base import check
from sift_core.checks.findings import Findings
from sift_core.checks.responsiveness import addenda_meant, addenda_missed
from sift_core.checks.scope import listed_items
from sift_core.checks.slices import Slice
from sift_core.common.model import Model
from sift_core.common.people import by_whom
from sift_core.common.words import listed, plural
from sift_core.domains.offers.charges import (
    ADDENDA,
    ALL_ADDENDA,
    BOTH_ADDENDA,
    ESCALATION,
    FREIGHT,
    PRICED,
    charges_in,
    is_a_charge,
    is_levelled,
)
from sift_core.domains.offers.cover import is_priced_in_place
from sift_core.domains.offers.lines import to_cents
from sift_core.domains.offers.scope import Clause
from sift_core.record.claims import FlagLevel
from sift_core.values.currencies import possible_currencies
from sift_core.values.types import Money, Number, Text

ON_SCOPE_LIST, AS_ALTERNATE = "On the scope list", "Taken as an alternate"
_HIGHEST_RATE = 30
_HOW_TO_ANSWER = "Give an amount or a rate to add, or turn the row off."


class Charging(Model):
    sealed: bool = False
    """Nothing is added to a price unless a person says so."""
    ceilings: dict[str, Decimal]
    """For each charge, the highest percentage that it is taken to reach where an offer gives no figure."""
    installed_is_delivered: bool = False
    """Work that is priced in place has been brought there, so its silence on freight is no doubt."""


def charge_on(price: Money, figure: Number) -> Money | None:
    """A figure is a percentage, or else an amount whose unit is its currency. None if it is neither."""
    if figure.unit == "%":
        return Money(amount=to_cents(price.amount * figure.amount / 100), currency=price.currency)
    if figure.unit in ("k", "K"):
        return Money(amount=to_cents(figure.amount * 1000), currency=price.currency)
    currencies = (price.currency,) if figure.unit in (None, "$") else possible_currencies(figure.unit or "")
    return Money(amount=to_cents(figure.amount), currency=currencies[0]) if len(currencies) == 1 else None


def rate_or_amount(bare: Decimal) -> str | None:
    """What to ask of a figure with no sign of a rate or a currency, if it is small enough to be either."""
    if not 0 < abs(bare) <= _HIGHEST_RATE:
        return None
    return f"Is {bare:f} a rate or an amount? Write {bare:f}%, or give its currency."


@check(Charging, version=2)
def standing_charges(view: Slice, params: Charging, found: Findings) -> None:
    named = (name for member in view.members for name in member.items("addenda") or ())
    addenda = sorted(set(named) - {BOTH_ADDENDA, ALL_ADDENDA}, key=_in_order)
    for key in (*PRICED, ADDENDA, ESCALATION):
        stances = [member.text("charge", key) for member in view.members]
        is_on = is_levelled(key, view.truth("level_charge", key), stances)
        row = _Row(Counter(_said(it, key) for it in view.members) if key in PRICED else Counter(), addenda)
        for member in view.members:
            cell = _Cell(key, member, row, is_on, params, found.about(member))
            {ADDENDA: cell.addenda, ESCALATION: cell.escalation}.get(key, cell.priced)()


_Said = tuple[str, Number | None]  # a stance on a charge, with its figure if it is extra


def _said(view: Slice, key: str) -> _Said:
    stance, figure = view.text("charge", key) or "", view.get("charge_figure", key)
    return stance, figure if stance == "extra" and isinstance(figure, Number) and _written(view, figure) else None


def _written(view: Slice, figure: Number) -> str | None:
    money = charge_on(Money(amount=Decimal(0), currency=view.currency), figure)
    return str(figure) if figure.unit == "%" else str(money) if money else None


@dataclass(frozen=True)
class _Row:
    """How many offers say each thing, so that none has to go through all the others."""

    said: Counter[_Said]
    addenda: list[str]  # those that any offer names


@dataclass(frozen=True)
class _Cell:
    """One offer, on one row."""

    key: str
    view: Slice
    row: _Row
    is_on: bool
    params: Charging
    found: Findings

    def priced(self) -> None:
        stance, figure = _said(self.view, self.key)
        if elsewhere := self._counted_elsewhere():
            self._state(elsewhere)
            self._refuse_plug(f"it is {elsewhere.lower()}")
            return
        extra = f"Extra at {_written(self.view, figure)}" if figure else "Extra, with no figure"
        if self.view.get("charge_plug", self.key):  # the person's figure is the one that counts
            extra = "Extra"
        self._state({"included": "Included", "exempt": "None due", "unclear": "Unclear", "extra": extra}.get(stance))
        if stance in ("extra", "unclear") and self.view.truth("level_charge", self.key) is False:
            self.found.flag("charge_off", f"{self._says(stance, figure)}. That row is off, so nothing is added for it.")
        if self._plugged() or not self.is_on or stance in ("included", "exempt"):
            return
        if not stance:
            self._silent()
        elif self.params.sealed:
            self._sealed(stance, figure)
        elif figure:
            self._due(figure, f"It is extra at {_written(self.view, figure)}.", "charge", "charge_figure")
        else:
            self.found.unknown("charge_due", f"{self._says(stance, None)}.", key=self.key)
            self._flag(f"{self._says(stance, None)}. {_HOW_TO_ANSWER}", "blocker")

    def addenda(self) -> None:
        issued, said = self.view.items("addenda_issued"), self.view.items("addenda")
        known = self.row.addenda if issued is None else issued
        own = addenda_meant(said, known)
        missed = _numbered(addenda_missed(known, own or ()))
        if self.view.text("charge", self.key) in ("included", "exempt"):  # a person has said that the price covers them
            self._state("Included")
            self._plugged()
            return
        if missed and own is None:
            self._state("Not known")
        elif said and own is None:
            self._state(f"Saw {listed(said)} addenda")
        elif missed or own is not None:
            self._state(f"Missed {missed}" if missed else f"Saw {_numbered(own)}" if own else "None")
        # Where a sealed bid misses one that was issued, that is a matter of responsiveness.
        if not self._plugged() and self.is_on and missed and not (self.params.sealed and issued):
            whose = "which was issued" if issued else "which another bidder saw"
            name = self.view.name
            says = f"It is not known whether {name} has seen" if own is None else f"{name} does not acknowledge"
            self._flag(f"{says} {missed}, {whose}.", "warning")

    def escalation(self) -> None:
        stance, period = self.view.text("charge", self.key), self.view.get("charge_figure", self.key)
        firm, may_rise = f"Firm for {period}" if period else "Firm", stance in ("extra", "unclear")
        if stance:
            self._state(firm if not may_rise else f"{firm}, then may rise" if period else "May rise")
        if not self._plugged() and self.is_on and may_rise:
            after = f" after {period}" if period else ""
            self._flag(f"The price from {self.view.name} may rise{after}, under its escalation clause.", "warning")

    def _silent(self) -> None:
        if any(it in ("included", "extra") for it, _ in self._said_by_rivals()) and not self._is_delivered():
            self._in_doubt(f"It does not mention {self.key}, though another bid does.", None)

    def _is_delivered(self) -> bool:
        applies = self.key == FREIGHT and self.params.installed_is_delivered
        return applies and is_priced_in_place(self.view.rows("clauses", Clause))

    def _sealed(self, stance: str, figure: Number | None) -> None:
        says, others = self._says(stance, figure), self._said_by_rivals()
        if any(other == "included" for other, _ in others):
            self._flag(f"{says}, while another bid includes it. {_HOW_TO_ANSWER}", "blocker")
        elif any(it != (stance, figure) for it in others):  # the same extra on every bid changes no rank
            self._flag(f"{says}. It is not in the price that is compared.", "warning")
            self._in_doubt(f"{says}.", figure)

    def _in_doubt(self, reason: str, figure: Number | None) -> None:
        """Nothing is added, and that is questioned only if as much as the ceiling could change the winner."""
        rates = [it.amount for _, it in self._said_by_rivals() if it and it.unit == "%"]
        ceiling = figure or Number(amount=max([self.params.ceilings[self.key], *rates]), unit="%")
        nothing = Number(amount=Decimal(0), unit="%")
        self.found.set("charge_due", nothing, reason, key=self.key, proposed=True, using=())
        self.found.set("charge_ceiling", ceiling, reason, key=self.key, using=())

    def _plugged(self) -> bool:
        """A sealed bid takes an answer about a charge that the bids leave open, and no other plug."""
        typed = self.view.get("charge_plug", self.key)
        if not isinstance(typed, Number):
            return False
        is_open = self.key in PRICED and any(stance for stance, _ in self.row.said)
        if not self.is_on:
            self._refuse_plug("that row is off")
        elif self.params.sealed and (not is_open or _said(self.view, self.key)[0] in ("included", "exempt")):
            self._refuse_plug("a sealed bid takes no plug")
            return False
        elif typed.unit is None and (question := rate_or_amount(typed.amount)):
            self._not_understood(f"{self.key.capitalize()} for {self.view.name}: {question}")
        elif _written(self.view, typed):
            entry = self.view.cell("charge_plug", self.key).claims[0]
            reason = f"Entered by {by_whom(entry.author, entry.reason)}"
            self._due(typed, reason, "charge_plug")
        else:
            whose = f"{self.key} for {self.view.name}"
            self._not_understood(f'"{typed}" is no amount or rate of {whose}. Give one such as 4,100 or 1.5%.')
        return True

    def _not_understood(self, question: str) -> None:
        """Something is to be added, so the total is not known until it is put right."""
        self.found.unknown("charge_due", question, key=self.key)
        self._flag(question, "blocker")

    def _refuse_plug(self, why: str) -> None:
        if self.view.get("charge_plug", self.key):
            message = f"What was entered for {self.key} is not added to {self.view.name}, as {why}."
            self.found.flag("plug_retired", message, "warning" if self.is_on else "note")

    def _counted_elsewhere(self) -> str | None:
        """An item that lists it with other work holds it only where that item is a gap, and so has its own plug."""
        for key, item in listed_items(self.view).items():
            if self.key in charges_in(item) and (is_a_charge(item) or self.view.get("gap", key)):
                return ON_SCOPE_LIST
        for key in map(alternate_key, self.view.items("alternates") or ()):
            described = alternate_name(key, self.view.cell("alternate", key).reason or "").partition(": ")[2]
            if self.key in charges_in(described):
                return AS_ALTERNATE
        return None

    def _said_by_rivals(self) -> list[_Said]:
        own = _said(self.view, self.key)
        return [it for it, offers in self.row.said.items() if offers > (it == own)]

    def _says(self, stance: str, figure: Number | None) -> str:
        if stance == "extra":
            return f"{self.view.name} leaves out {self.key}" + (
                f", which is extra at {_written(self.view, figure)}" if figure else ", and gives no figure for it"
            )
        cited = [it.quote for claim in self.view.cell("charge", self.key).claims for it in claim.citations]
        words = f' ("{" ".join(cited[0].split())[:160]}")' if cited else ""
        return f"It is not clear whether the price from {self.view.name} includes {self.key}{words}"

    def _state(self, words: str | None) -> None:
        if words:
            self.found.set("charge_state", Text(value=words), key=self.key, using=[f"charge:{self.key}"])

    def _due(self, figure: Number, reason: str, *ports: str) -> None:
        self.found.set("charge_due", figure, reason, key=self.key, using=[f"{port}:{self.key}" for port in ports])

    def _flag(self, message: str, level: FlagLevel) -> None:
        claims = self.view.cell(ADDENDA).claims if self.key == ADDENDA else self.view.cell("charge", self.key).claims
        cite = next((it for claim in claims for it in claim.citations), None)
        self.found.flag("charge", message, level, answer="charge_plug", key=self.key, cite=cite)


def _numbered(addenda: Iterable[str]) -> str:
    """With the noun, since a bare "2" reads as a count. Empty where there are none."""
    numbers = list(addenda)
    return f"{plural(len(numbers), 'addendum', 'addenda')} {listed(numbers)}" if numbers else ""


def _in_order(name: str) -> tuple[int, str]:
    return len(name), name
