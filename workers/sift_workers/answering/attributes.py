"""Topics made from a case's attributes and flags, in the pack's words where it has them."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from sift_core.common.words import in_passing
from sift_core.pack import topics as declared
from sift_core.values.attributes import Attribute
from sift_core.views.case_view import CaseView, CellView, OptionView
from sift_workers.answering.facts import Fact, Measure, Topic, Unknown
from sift_workers.answering.prose import figure, is_plural, listed, sentence

SEALED = "That is sealed from you until the prices are opened."
_MEASURES: dict[str, Measure] = {"money": "money", "duration": "time", "date": "date"}


def cell_of(values: Mapping[str, CellView], cell: str) -> CellView:
    found = values.get(cell, CellView())
    if found.hidden:
        raise Unknown(SEALED)
    return found


def amount_of(cell: CellView) -> Decimal | None:
    return None if cell.value is None else Decimal(str(cell.value))


def doubt_about(cell: CellView, what: str) -> str | None:
    if cell.status == "disputed":
        readings = dict.fromkeys(it.text for it in cell.claims if it.text and it.disposition != "excluded")
        return sentence(f"{what} is disputed" + (f": it reads {listed(readings)}" if len(readings) > 1 else ""))
    return f"{what} is only proposed, and nobody has confirmed it." if cell.status == "proposed" else None


def topic_of(view: CaseView, wording: declared.Topic) -> Topic | None:
    """None where the case lacks an attribute, as one that pins an older pack may."""
    if wording.flags:
        return None if view.sealed else _flagged(wording)
    by_id = {it.id: it for it in view.attributes if not it.keyed and it.type != "table" and it.of != "requirement"}
    if not by_id.keys() >= set(wording.about):
        return None
    first = by_id[wording.about[0]]
    noun = wording.noun or in_passing(first.label.partition(" (")[0])
    if first.type == "boolean" and first.of == "option":
        return _all_hold(wording, noun)
    value = _Value(view, first, noun, wording.says)
    scored = (part.better for it in view.criteria for part in it.parts if part.attribute == first.id)
    return Topic(
        noun,
        of_option=value.of_option if first.of == "option" else None,
        of_case=value.of_case if first.of == "case" else None,
        measure=_MEASURES.get(first.type, "number") if first.is_ordered and first.type != "boolean" else None,
        unit="%" if first.is_share else first.unit,
        better=wording.better or next(scored, "lower" if first.type == "money" and first.headline else None),
        holds=f"states its {noun}",
        fails=f"states no {noun}",
        is_dated=wording.tells_when,
        is_graded=bool(first.order),
        counts_working_days="working days" in first.label,
        is_price=first.type == "money" and first.of == "option" and (first.headline or first.id == view.price),
    )


@dataclass(frozen=True)
class _Value:
    view: CaseView
    attribute: Attribute
    noun: str
    says: str | None

    def of_case(self) -> Fact:
        cell = cell_of(self.view.values, self.attribute.id)
        if cell.value is None:
            raise Unknown(SEALED if self.view.sealed else f"The case has no {self.noun}.")
        return self._known(cell, "", f"The {self.noun}")

    def of_option(self, option: OptionView) -> Fact:
        cell, what = cell_of(option.values, self.attribute.id), f"The {self.noun} of {option.name}"
        if cell.value is not None:
            return self._known(cell, option.name, what)
        cells = (self.attribute.id,)
        if cell.status == "disputed":
            return Fact(doubt_about(cell, what) or "", "disputed", cells=cells)
        if any(it.attribute == self.attribute.id and it.level == "note" for it in option.flags):
            return Fact(f"{option.name} states no {self.noun}.", "not stated", holds=False, cells=cells)
        if self.attribute.type == "list":  # its noun is a plural, or ends in a participle
            said = sentence(f"Sift found no {self.noun} for {option.name}", cell.reason)
            return Fact(said, "not known", is_known=False)
        return Fact(sentence(f"{what} is not known", cell.reason), "not known", is_known=False)

    def _known(self, cell: CellView, name: str, what: str) -> Fact:
        size = self._size(cell)
        text = figure(size or Decimal(0), "%", False) if self.attribute.is_share else cell.text or ""
        quote = next((" ".join(cited.quote.split()) for it in cell.claims for cited in it.citations), "")
        verb = "are" if is_plural(self.noun) else "is"
        blanks = {"name": name, "value": text, "quote": quote}
        says = self.says if self.says and (quote or "{quote}" not in self.says) else None
        return Fact(
            sentence(declared.BLANK.sub(lambda it: blanks[it[1]], says) if says else f"{what} {verb} {text}"),
            text,
            holds=size != 0 and cell.value is not False,
            size=size,
            unit="%" if self.attribute.is_share else cell.unit,
            cells=(self.attribute.id,),
            reason=cell.reason,
            caveat=doubt_about(cell, what),
        )

    def _size(self, cell: CellView) -> Decimal | None:
        if self.attribute.type == "date":
            return Decimal(date.fromisoformat(str(cell.value)).toordinal())
        if cell.value in self.attribute.order:
            return Decimal(self.attribute.order.index(str(cell.value)))
        if self.attribute.type in ("money", "number", "duration"):
            return Decimal(str(cell.value)) * (100 if self.attribute.is_share else 1)
        return None


def _all_hold(wording: declared.Topic, noun: str) -> Topic:
    holds, fails = wording.holds or f"has a yes for “{noun}”", wording.fails or f"has a no for “{noun}”"

    def fact(option: OptionView) -> Fact:
        cells = [cell_of(option.values, it) for it in wording.about]
        failed, passed = ([it for it in cells if it.value is value] for value in (False, True))
        # After the first, a check with no value and no reason is one that the case never asked for.
        unsettled = [it for it in cells if it.value is None and (it.reason or it.claims or it is cells[0])]
        if unsettled and not failed:
            said = sentence(f"It is not known whether {option.name} {holds}", unsettled[0].reason)
            return Fact(said, "not known", cells=wording.about, is_known=False)
        reasons = [it.reason for it in (*failed, *passed[: 1 if failed else None])]
        doubts = (doubt_about(it, f"That {option.name} {fails if failed else holds}") for it in failed or passed)
        return Fact(
            sentence(f"{option.name} {fails if failed else holds}", *reasons),
            holds=not failed,
            is_mixed=bool(failed and passed),
            cells=wording.about,
            reason=sentence(*(it.reason for it in failed)) or None,
            caveat=next(filter(None, doubts), None),
        )

    return Topic(noun, fact, holds=holds, fails=fails, is_test=True, is_dated=wording.tells_when)


def _flagged(wording: declared.Topic) -> Topic:
    def fact(option: OptionView) -> Fact:
        messages = [it.message for it in option.flags if it.code in wording.flags]
        said = sentence(f"{option.name} {wording.holds if messages else wording.fails}", *messages[:3])
        return Fact(said, holds=bool(messages), reason=sentence(*messages[:2]) or None)

    return Topic(wording.noun or "flag", fact, holds=wording.holds, fails=wording.fails, is_test=True, better="lower")
