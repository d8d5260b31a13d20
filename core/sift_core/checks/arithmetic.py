"""Recomputing an offer's total under the case's rules of precedence."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal

from sift_core.checks.base import NoParams, check
from sift_core.checks.findings import Findings
from sift_core.checks.slices import Slice
from sift_core.common.words import counted
from sift_core.domains.offers.lines import Line, to_cents
from sift_core.domains.offers.mistakes import HELD, ruling_on
from sift_core.domains.offers.totals import Recomputed, Slip, recompute, stated_price
from sift_core.record.claims import FlagLevel
from sift_core.values.citations import Citation
from sift_core.values.matching import slug
from sift_core.values.matching import words as words_in
from sift_core.values.types import Money, Text

MOST_LISTED = 8
_IN_WORDS = "in words"
_TRUE_SUM = "The true sum of its lines."
_ALTERNATE = re.compile(
    r"\W*(?:(?:add|deduct|bid)\w*\W+)*(?:alt(?:ernat\w+)?|option|additive)\W*(?:no\b\W*)?([a-z]?\d+[a-z]?|[a-z])\b"
)
_ITS_PRICE = re.compile(
    r"(?:[:,–—-]? ?\b(?:add|deduct|credit)\b:?)? ?\(?[$£€] ?\d[\d,.]*\)?|[:,–—-] ?(?:add|deduct|credit)\W*$",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"[a-z]?\d+[a-z]?|[a-z]")


def alternate_key(name: str) -> str:
    """The names "ALT-1", "Add Alternate No. 1: skylights" and "1" are the same alternate."""
    numbered = _ALTERNATE.match(name.casefold())
    return (numbered[1].lstrip("0") or "0") if numbered else slug(name, most_words=8)


def is_numbered(key: str) -> bool:
    return _NUMBER.fullmatch(key) is not None


def alternate_keys(names: Iterable[str]) -> dict[str, str]:
    """Of one offer's alternates. Those with no number that only begin alike are told apart by all their words."""
    keys = {name: alternate_key(name) for name in names}
    uses = Counter(key for name, key in keys.items() if not _ALTERNATE.match(name.casefold()))
    return {name: key if uses[key] < 2 else alternate_key(" ".join(words_in(name))) for name, key in keys.items()}


def alternate_name(key: str, wording: str) -> str:
    """Such as "Alternate 1: skylights", however the offer numbers it."""
    numbered = _ALTERNATE.match(wording.lower())
    described = "" if wording.casefold() == key else wording[numbered.end() if numbered else 0 :].lstrip(" :.-–—)")
    described = _ITS_PRICE.sub("", described).strip(" :.,-–—")  # the name heads a row that every offer shares
    if described.startswith("(") and described.find(")") == len(described) - 1:
        described = described[1:-1]
    elif aside := re.fullmatch(r"(\([^()]*\)) ?[:–—-] ?(.+)", described):  # "Alternate 1 (if wanted): skylights"
        described = f"{aside[2]} {aside[1]}"
    if is_numbered(key):
        return f"Alternate {key.upper()}" + (f": {described}" if described else "")
    return f"Alternate: {described or key.replace('_', ' ').replace('-', ' ')}"


@dataclass(frozen=True)
class _Alternate:
    key: str
    label: str | None
    stated: Money
    corrected: Money
    cite: Citation | None


def rule(view: Slice, port: str) -> bool:
    return view.truth(port) is not False


@check(NoParams, version=4)
def arithmetic(view: Slice, params: NoParams, found: Findings) -> None:
    by_rules = Findings(view)
    correction = _work_out(by_rules, is_held=False)
    if correction and ruling_on(correction, view.text("correction_ruling")) == "hold":
        _work_out(found, is_held=True, to_words=correction.startswith(_from(view.money("total_in_words"), _IN_WORDS)))
        found.flag(HELD, f"A ruling holds it to its figures as stated. Correcting them would take {correction}.")
    else:
        found.claims += by_rules.claims
        found.flags += by_rules.flags
    if correction:
        found.set("correction", Text(value=correction), "By the case's rules of precedence.", using=())


def _from(total: Money | None, where: str) -> str:
    return f"the base bid from {total} {where}"


def _work_out(found: Findings, *, is_held: bool, to_words: bool = False) -> str:
    """Gives what the rules change, in words. None of them applies to an offer that is held as stated.

    One is held `to_words` where they alone are out of step, since its figures are what the correction would give.
    """
    view = found.view
    quoted = view.money("quoted_total") or view.money("total_in_words")
    sums = recompute(view.rows("lines", Line), not is_held and rule(view, "unit_price_governs"))
    if quoted is None or not (quoted.amount or sums.is_itemised):
        found.unknown("corrected_total", "It states no price.")
        found.flag("incomplete", f"{view.name} states no price.", answer="quoted_total")
        return ""
    report = _Report(found, quoted.currency, is_held)
    # An amendment leaves the lines as they were. A change goes on top of their sum, and a new price takes its place.
    restated = view.money("restated_total")
    stated = restated or view.money("original_total") or quoted
    if restated is None:
        report.lines(sums)
    is_typed = _is_typed(view, "quoted_total", sums) or (restated is None and _is_typed(view, "original_total", sums))
    is_its_own = not (is_typed or _is_hearsay(view))  # otherwise, a gap is no fault of the offer's
    rules = report if is_its_own else _Report(Findings(view), quoted.currency, is_held)
    total, reason = rules.governing_total(stated, sums if sums.is_itemised and restated is None else None, to_words)
    if amended := quoted.amount - stated.amount:
        reason = f"{reason.removesuffix('.')}, with later changes of {report.money(amended)}."
    corrected = report.money(total + amended)
    if is_typed and corrected != quoted:
        found.set("total_by_rules", corrected, reason)
        found.flag("total_corrected", f"Its total was corrected to {quoted}, though its own figures give {corrected}.")
        corrected, reason = quoted, "As a person corrected it."
    alternates = report.alternates(sums)
    for it in alternates:
        found.set("alternate", it.corrected, it.label, key=it.key, cite=it.cite, using=["lines"])
    if sums.is_itemised and sums.missing:
        blank = _some([_label(line) for line in sums.missing])
        found.flag("incomplete", f"{view.name} gives no price for {blank}.", cite=report.cite(sums.missing[0]))
        found.unknown("corrected_total", f"No price is given for {blank}.")
        found.set("priced_total", corrected, "The lines that have a price.")
        return ""
    found.set("corrected_total", corrected, reason)
    other_totals = {} if is_held or is_typed else rules.other_totals
    others = {where: report.money(it + amended) for where, it in other_totals.items()}
    return _changes(found, quoted, corrected, others, alternates)


def _changes(
    found: Findings, stated: Money, corrected: Money, others: dict[str, Money], alternates: Sequence[_Alternate]
) -> str:
    changes, figures = [], to_cents(stated.amount)
    others = {where: it for where, it in others.items() if it.amount not in (corrected.amount, figures)}
    totals = ({"in figures": stated} if corrected.amount != figures else {}) | others
    if totals:
        (where, first), *rest = totals.items()
        found.set("stated_total", first, "Before any correction.", using=["quoted_total"])
        for named, total in rest:
            found.set("other_total", total, f"The total {named}.", key=slug(named), using=["quoted_total"])
        also = "".join(f", or {total} {named}," for named, total in rest).replace(",,", ",")
        origin = _from(first, where) if others else f"the base bid from {first}"
        changes.append(f"{origin}{also} to {corrected}")
    for it in (it for it in alternates if it.corrected != it.stated):
        found.set("stated_alternate", it.stated, "Before any correction.", key=it.key, using=["lines"])
        name = alternate_name(it.key, "")
        changes.append(f"{name[0].lower()}{name[1:]} from {it.stated} to {it.corrected}")
    return " and ".join(changes)


def _is_typed(view: Slice, port: str, sums: Recomputed) -> bool:
    """Whether a person gave the total, and neither the document nor its lines do. It then outranks lines and words."""
    total = view.money(port)
    origins = {it.origin for it in view.cell(port).claims if it.value == total}
    is_borne_out = total is not None and sums.is_itemised and total.amount == sums.stated
    return "total_by_rules" in view.outputs and origins == {"person"} and not is_borne_out


def _is_hearsay(view: Slice) -> bool:
    """Whether the total that is being tried is the side of a dispute that no document states."""
    total, cell = view.money("quoted_total"), view.cell("quoted_total")
    origins = {it.origin for it in cell.claims if it.value == total}
    return len(cell.readings) > 1 and origins <= {"person", "agent_proposed"}


class _Report:
    def __init__(self, found: Findings, currency: str, is_held: bool) -> None:
        self.view, self.found, self.currency, self.is_held = found.view, found, currency, is_held
        self.other_totals: dict[str, Decimal] = {}  # that disagree with the total in figures, by where they stand

    def applies(self, port: str) -> bool:
        return not self.is_held and rule(self.view, port)

    def money(self, amount: Decimal) -> Money:
        return Money(amount=to_cents(amount), currency=self.currency)

    def cite(self, line: Line) -> Citation | None:
        return self.view.cite("lines", line.place, line.description)

    def governing_total(self, figures: Money, sums: Recomputed | None, to_words: bool) -> tuple[Decimal, str]:
        """Words are set against figures, and the lines against whichever governs. Only one is said to govern."""
        words, words_govern = self.view.money("total_in_words"), to_words or self.applies("words_govern")
        if words is None and self.view.truth("words_legible") is False:
            question = f"The total in words from {self.view.name} cannot be read. Does it agree with {figures}?"
            self.found.flag("arithmetic", question, "blocker" if words_govern else "warning", answer="total_in_words")
        if not words or words.amount == figures.amount:
            return self.against_lines(figures.amount, "As quoted.", sums) if sums else (figures.amount, "As quoted.")
        self.other_totals[_IN_WORDS] = words.amount
        winner, total = ("words", words.amount) if words_govern else ("figures", figures.amount)
        both, reason = f"The total is {words} in words and {figures} in figures", f"The total in {winner}."
        if sums and sums.corrected != total and self._gap(total, sums) > sums.leeway:
            is_the_sum = self.applies("sum_governs")
            self.other_totals["by its lines"] = sums.corrected
            governs = "the sum governs" if is_the_sum else f"{winner} govern"
            self.found.flag("arithmetic", f"{both}, and the lines add up to {self.money(sums.corrected)}; {governs}.")
            return (sums.corrected, _TRUE_SUM) if is_the_sum else (total, reason)
        governing, why = self.against_lines(total, reason, sums) if sums else (total, reason)
        governs = f"{winner} govern" if governing == total else "the true sum of the lines governs"
        self.found.flag("arithmetic", f"{both}; {governs}.")
        return governing, why

    def against_lines(self, total: Decimal, reason: str, sums: Recomputed) -> tuple[Decimal, str]:
        gap = self._gap(total, sums)
        versus = f"The lines add up to {self.money(sums.corrected)}, against a stated total of {self.money(total)}"
        sum_governs = self.applies("sum_governs")
        if gap > sums.leeway:
            self.other_totals["by its lines"] = sums.corrected
            self.found.flag("arithmetic", f"{versus}; the {'sum' if sum_governs else 'stated total'} governs.")
        elif gap and not sums.extensions:
            self.found.flag("rounding", f"{versus}, which rounding explains.", "note")
            return total, reason
        if sum_governs and total != sums.corrected:
            return sums.corrected, _TRUE_SUM
        return total, reason

    def _gap(self, total: Decimal, sums: Recomputed) -> Decimal:
        return min(abs(to_cents(total) - to_cents(it)) for it in (sums.stated, sums.corrected))

    def lines(self, sums: Recomputed) -> None:
        winner = "unit price" if self.applies("unit_price_governs") else "extension"
        self._slips(sums.extensions, lambda slip: f"{self._product(slip)}; the {winner} governs.")
        self._slips(sums.subtotals, lambda slip: f"{_label(slip.line)}: its lines add up to {self._versus(slip)}.")
        for slip in sums.rates:
            # Tax is often due on materials alone, which an offer seldom shows apart.
            code, level = _PARTIAL_TAX if slip.line.kind == "tax" else _SLIP
            message = f"{_label(slip.line)}: {slip.line.percent:f}% of the lines above is {self._versus(slip)}"
            self.found.flag(code, f"{message}; the amount stands.", level, cite=self.cite(slip.line))
        if sums.roundings:
            count, first = len(sums.roundings), sums.roundings[0]
            message = f"Rounded printing explains {count} of its extensions, which stand. {self._product(first)}."
            self.found.flag("rounding", message, "note", cite=self.cite(first.line))

    def alternates(self, sums: Recomputed) -> list[_Alternate]:
        """Those that are priced in full."""
        complete = []
        grouped: dict[str, list[tuple[Line, Decimal | None]]] = {}
        for name, key in alternate_keys(sums.alternates).items():
            grouped.setdefault(key, []).extend(sums.alternates[name])
        for key, priced in grouped.items():
            first, prices = priced[0][0], [price for _, price in priced if price is not None]
            if len(prices) == len(priced):
                total = self.money(sum(prices, Decimal(0)))
                label = first.description if len(priced) == 1 else first.section
                stated = self.money(sum((stated_price(line) or Decimal(0) for line, _ in priced), Decimal(0)))
                complete.append(_Alternate(key, label, stated, total, self.cite(first)))
        return complete

    def _slips(self, slips: Sequence[Slip], describe: Callable[[Slip], str]) -> None:
        largest = sorted(slips, key=lambda slip: -abs(slip.stated - slip.computed))
        for slip in largest[:MOST_LISTED]:
            self.found.flag("arithmetic", describe(slip), cite=self.cite(slip.line))
        if len(slips) > MOST_LISTED:
            more = counted(len(slips) - MOST_LISTED, "more line disagrees", "more lines disagree")
            self.found.flag("arithmetic", f"{more}, by less.")

    def _product(self, slip: Slip) -> str:
        line = slip.line
        price = Money(amount=line.unit_price or Decimal(0), currency=self.currency)
        return f"{_label(line)}: {line.quantity:,f} × {price} is {self._versus(slip)}"

    def _versus(self, slip: Slip) -> str:
        return f"{self.money(slip.computed)}, not {self.money(slip.stated)}"


_SLIP: tuple[str, FlagLevel] = ("arithmetic", "warning")
_PARTIAL_TAX: tuple[str, FlagLevel] = ("tax", "note")


def _label(line: Line) -> str:
    return line.description[:80] or f"Item {line.key}"


def _some(names: Sequence[str]) -> str:
    rest = f" and {len(names) - MOST_LISTED} more" if len(names) > MOST_LISTED else ""
    return "; ".join(names[:MOST_LISTED]) + rest
