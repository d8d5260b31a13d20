"""Topics about the work that offers cover: scope items, gaps, plugs, charges, clauses and the lines of a schedule."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property, partial

from sift_core.common.words import counted, in_passing
from sift_core.domains.offers.charges import LABELS, PRICED
from sift_core.domains.offers.lines import Line
from sift_core.domains.offers.scope import Clause
from sift_core.record.case import Case
from sift_core.values.blobs import Blobs
from sift_core.values.citations import Place
from sift_core.values.types import Money, Table
from sift_core.views.aligned_lines import LineRow
from sift_core.views.case_view import CaseView, CellView, CitationView, OptionView
from sift_core.views.levelling import LevellingSheet
from sift_workers.answering.attributes import amount_of, cell_of, doubt_about
from sift_workers.answering.facts import Fact, Topic, Unknown
from sift_workers.answering.itemised import Itemised
from sift_workers.answering.prose import figure, listed, sentence, with_article

_COVERS = {"priced": "includes {}", "included": "includes {}", "allowance": "has only an allowance for {}"}
_LEAVES = {"excluded": "excludes {}", "by_others": "leaves {} to others", "silent": "does not mention {}"}
_BRIEFLY = {"allowance": "as an allowance", "excluded": "excluded", "by_others": "by others", "silent": "not mentioned"}
_CHARGES = {
    "included": "includes {}",
    "extra": "does not include {}, which is extra",
    "exempt": "is priced as exempt from {}",
}


@dataclass(frozen=True)
class Work:
    case: Case
    view: CaseView
    blobs: Blobs

    @cached_property
    def sheet(self) -> LevellingSheet:
        return LevellingSheet(self.case)

    @cached_property
    def items(self) -> dict[str, Topic]:
        """By their wording in the scope list."""
        return {label: self._item(key, label) for key, label in self.scope.items()}

    @cached_property
    def scope(self) -> dict[str, str]:
        return self.sheet.scope if "scope" in self.sheet.ports and not self.view.sealed else {}

    def topics(self) -> Iterator[tuple[str, Topic]]:
        """Under their names in `english.yaml`."""
        if "charge" in self.sheet.ports and not self.view.sealed:
            yield from ((key, _included(LABELS[key].lower(), partial(self._charge, key))) for key in PRICED)
        if "lines" in self.sheet.ports and not self.view.sealed:
            yield "breakdown", self.itemised.breakdown()
            yield "alternates", self.itemised.alternates()
        if not self.scope:
            return
        yield "scope", Topic("number of scope items", self._covered, self._scope_list, "number", better="higher")
        yield "complete", _test("scope", self._complete, "covers every scope item", "does not cover every scope item")
        gaps = _test("number of gaps", partial(self._gaps, False), "has gaps in its scope", "has no gap in its scope")
        exclusions = _test("number of exclusions", partial(self._gaps, True), "leaves work out", "leaves nothing out")
        for name, topic in (("gaps", gaps), ("exclusions", exclusions)):
            yield name, replace(topic, measure="number", better="lower", narrowed=self._left_out)
        yield "plugs", self._sum_of("plug", self._plugs)
        yield "allowances", self._sum_of("allowance", self._allowances)

    def among_the_items(self, piece: Topic) -> Topic:
        def fact() -> Fact:
            listing = self._scope_list()
            said = f"{piece.noun} is {'' if piece.key else 'not '}on the scope list"
            return replace(listing, sentence=sentence(said, listing.sentence))

        return Topic("scope", of_case=fact)

    def _cell(self, option: OptionView, port: str, key: str) -> CellView:
        return cell_of(option.values, self.sheet.cell(port, key))

    def _state(self, option: OptionView, key: str) -> str:
        return str(self._cell(option, "scope", key).value)

    def _item(self, key: str, label: str) -> Topic:
        def covered(option: OptionView) -> Fact:
            cell, state = self._cell(option, "scope", key), self._state(option, key)
            doubt = doubt_about(cell, f"What {option.name} says of “{label}”")
            if state not in _COVERS | _LEAVES:
                return Fact(doubt or f"It is not known whether {option.name} includes “{label}”.", is_known=bool(doubt))
            price, plug = (self._cell(option, port, key).text for port in ("scope_price", "carried"))
            said = f"{option.name} {(_COVERS | _LEAVES)[state].format(f'“{label}”')}"
            if state in _COVERS:
                said = sentence(f"{said}, at {price}" if price else f"{said}, with no separate price")
            else:
                said = sentence(said, plug and f"A plug of {plug} is carried for it")
            cells = (self.sheet.cell("scope", key), *([self.sheet.cell("carried", key)] if plug else []))
            return Fact(said, _BRIEFLY.get(state, ""), state in _COVERS, cells=cells, caveat=doubt)

        def priced(option: OptionView) -> Fact:
            """An allowance is no price to compare: other lines may hold the rest of the work."""
            fact, price = covered(option), self._cell(option, "scope_price", key)
            if self._state(option, key) == "allowance":
                rest = self.itemised.beside(option, label)
                said = sentence(
                    fact.sentence, "Its other lines may price the rest of that work", rest.sentence if rest else None
                )
                return replace(fact, sentence=said, brief=f"an allowance of {price.text}" if price.text else fact.brief)
            if not fact.holds or price.text is None:
                return replace(fact, brief=fact.brief or "no separate price")
            return replace(fact, brief=price.text, size=amount_of(price), unit=price.unit)

        noun = f"“{label}”"
        return replace(
            _included(noun, covered),
            priced=_price_of(noun, priced),
            rate=self.itemised.rate(noun, key),
            quantity=self.itemised.quantity(noun, key),
            described=self.itemised.described(noun, [key]),
            key=key,
        )

    def several(self, noun: str, labels: Sequence[str]) -> Topic:
        return self.itemised.described(noun, [key for key, label in self.scope.items() if label in labels])

    def item_left_out_as(self, wordings: Sequence[str]) -> Topic | None:
        """The scope item that these exclusions were all matched to."""
        for key, label in self.scope.items():
            if set(wordings) <= {quote for it in self.view.options for quote in self._quotes_for(it, key)}:
                return self.items[label]
        return None

    def added_back(self, stated: Topic, keys: Sequence[str] | None) -> Topic:
        """The stated total with the plugs for these items, or for all that it leaves out."""

        def fact(option: OptionView) -> Fact:
            total, plugs = stated.fact(option), self._plugs(option)
            cells = {key: cell_of(option.values, name) for key, name in plugs.items() if keys is None or key in keys}
            states = [self.items[self.scope[key]].fact(option) for key in keys or () if key not in cells]
            if total.size is None or not all(it.holds for it in states):
                raise Unknown(sentence(total.sentence, *(it.sentence for it in states)))
            if any(it.text is None or it.unit != total.unit for it in cells.values()):
                raise Unknown(f"What {option.name} leaves out has no plug yet that can be added to its total.")
            size = sum((amount_of(it) or Decimal(0) for it in cells.values()), total.size)
            brief = figure(size, total.unit, True)
            added = listed(f"{it.text} for {self.scope[key]}" for key, it in cells.items())
            how = f"its {stated.noun} of {total.brief}, plus {added}" if cells else "there is nothing to add"
            said = sentence(f"{option.name} comes to {brief}: {how}", *(it.sentence for it in states))
            doubts = (doubt_about(it, f"The plug for {self.scope[key]}") for key, it in cells.items())
            caveat = sentence(*doubts, None if brief in (total.caveat or "") else total.caveat) or None
            used = (*total.cells, *(plugs[key] for key in cells))
            return Fact(said, brief, size=size, unit=total.unit, cells=used, caveat=caveat)

        return Topic("total with that added back", fact, measure="money", better="lower")

    @cached_property
    def itemised(self) -> Itemised:
        return Itemised(
            lambda option: self._own_lines[option.id],
            self._placed,
            lambda option, line: self._cited(option, "lines", line.description, line.place),
            lambda option: self.sheet.columns[option.id].currency,
        )

    @cached_property
    def _own_lines(self) -> dict[str, list[Line]]:
        tables = {it.id: None if self.view.sealed else self._table(it, "lines") for it in self.view.options}
        return {option: self.blobs.rows(table, Line) if table else [] for option, table in tables.items()}

    def _placed(self, option: OptionView) -> dict[str, list[Line]]:
        quotes = {key: self._quotes_for(option, key) for key in self._in_state(option, list(_COVERS))}
        return {key: [it for it in self._own_lines[option.id] if it.description in own] for key, own in quotes.items()}

    def _quotes_for(self, option: OptionView, key: str) -> set[str]:
        return {cited.quote for claim in self._cell(option, "scope", key).claims for cited in claim.citations}

    def _left_out(self, item: Topic) -> Topic | None:
        def fact(option: OptionView) -> Fact:
            found = item.fact(option)
            return replace(found, holds=None if found.holds is None else not found.holds)

        return _test(item.noun, fact, item.fails or "", item.holds or "") if item.is_work else None

    def _scope_list(self) -> Fact:
        said = f"The scope has {counted(len(self.scope), 'item')}: {listed(self.scope.values())}."
        return Fact(said, size=Decimal(len(self.scope)), cells=(self.sheet.cell("scope_list"),))

    def _in_state(self, option: OptionView, states: Sequence[str]) -> list[str]:
        return [key for key in self.scope if self._state(option, key) in states]

    def _covered(self, option: OptionView) -> Fact:
        keys = self._in_state(option, list(_COVERS))
        said = f"{option.name} covers {len(keys)} of {len(self.scope)} scope items: {self._with_states(option, keys)}"
        said, brief = sentence(said, self._left_out_by(option)), f"{len(keys)} of {len(self.scope)}"
        return replace(self._complete(option), sentence=said, brief=brief, size=Decimal(len(keys)))

    def _with_states(self, option: OptionView, keys: Sequence[str]) -> str:
        states = {self.scope[key]: _BRIEFLY.get(self._state(option, key)) for key in keys}
        return listed(f"{label} ({state})" if state else label for label, state in states.items())

    def _left_out_by(self, option: OptionView) -> str | None:
        keys = self._in_state(option, list(_LEAVES))
        return f"{option.name} leaves out {self._with_states(option, keys)}" if keys else None

    def _complete(self, option: OptionView) -> Fact:
        gaps, covered = self._in_state(option, list(_LEAVES)), self._in_state(option, list(_COVERS))
        if not gaps and len(covered) < len(self.scope):
            return Fact(f"It is not yet known whether {option.name} covers every scope item.", is_known=False)
        unsure = [it for key, it in self.scope.items() if doubt_about(self._cell(option, "scope", key), it)]
        return Fact(
            sentence(self._left_out_by(option) or f"{option.name} covers all {len(covered)} scope items"),
            ", ".join(self.scope[key] for key in gaps),
            holds=not gaps,
            size=Decimal(len(gaps)),
            cells=tuple(self.sheet.cell("scope", key) for key in gaps or covered),
            caveat=f"What {option.name} says of {listed(unsure)} is not confirmed." if unsure else None,
        )

    def _gaps(self, counts_others: bool, option: OptionView) -> Fact:
        """What it excludes beyond the scope list is always told, and counted only among exclusions."""
        fact, cited = self._complete(option), self._quotes_in_scope(option)
        others = [it for it in self._clauses[option.id] if it.kind in _LEAVES and it.text not in cited]
        if not fact.is_known:
            return fact
        size = (fact.size or Decimal(0)) + len(others) * counts_others
        beyond = f"outside the scope list: {listed(it.text for it in others)}" if others else ""
        return replace(
            fact,
            sentence=sentence(fact.sentence, beyond and f"It excludes work {beyond}"),
            brief=", ".join(filter(None, [fact.brief, *(it.text for it in others if counts_others)])),
            holds=size > 0,
            size=size,
            cells=fact.cells if fact.size else (),
            citations=tuple(cited for it in others for cited in self._cited(option, "clauses", it.text, it.place)),
        )

    def _quotes_in_scope(self, option: OptionView) -> set[str]:
        return {quote for key in self.scope for quote in self._quotes_for(option, key)}

    def _plugs(self, option: OptionView) -> dict[str, str]:
        return {key: self.sheet.cell("carried", key) for key in self._in_state(option, list(_LEAVES))}

    def _allowances(self, option: OptionView) -> dict[str, str]:
        return {key: self.sheet.cell("scope_price", key) for key in self._in_state(option, ["allowance"])}

    def _sum_of(self, noun: str, cells_of: Callable[[OptionView], dict[str, str]], only: Topic | None = None) -> Topic:
        where = f" for {only.noun}" if only else " for a scope item"
        holds, fails = f"has {with_article(noun)}{where}", f"has no {noun}{where}"

        def fact(option: OptionView) -> Fact:
            names = {key: name for key, name in cells_of(option).items() if only is None or key == only.key}
            cells = {self.scope[key]: cell_of(option.values, name) for key, name in names.items()}
            if not cells:
                return Fact(f"{option.name} {fails}.", "none", False, Decimal(0), self.view.currency)
            parts = listed(f"{it.text or 'no amount yet'} for {label}" for label, it in cells.items())
            unit, total = next(iter(cells.values())).unit, None
            if all(it.text and it.unit == unit for it in cells.values()):
                total = sum((amount_of(it) or Decimal(0) for it in cells.values()), Decimal(0))
            in_all = f"That is {figure(total, unit, True)} in all" if total and len(cells) > 1 else None
            doubts = (doubt_about(it, f"The {noun} of {option.name} for {label}") for label, it in cells.items())
            origins = [in_passing(it.reason).rstrip(".") for it in cells.values() if it.reason and noun == "plug"]
            source = f"Taken from: {listed(dict.fromkeys(origins))}" if origins else None
            said = sentence(f"{option.name} has {counted(len(cells), noun)}: {parts}", in_all, source)
            brief = figure(total, unit, True) if total and in_all else parts
            return Fact(said, brief, True, total, unit, tuple(names.values()), caveat=next(filter(None, doubts), None))

        def narrowed(item: Topic) -> Topic | None:
            return self._sum_of(noun, cells_of, item) if item.key in self.scope else None

        return replace(_test(noun, fact, holds, fails), measure="money", narrowed=narrowed)

    def _charge(self, key: str, option: OptionView) -> Fact:
        cell, added = self._cell(option, "charge", key), self._cell(option, "charged", key)
        if (state := str(cell.value)) not in _CHARGES:
            return Fact(f"Sift found no plain word on {key} from {option.name}.", "does not say", is_known=False)
        said = sentence(f"{option.name} {_CHARGES[state].format(key)}", added.text and f"{added.text} is added for it")
        doubt = doubt_about(cell, f"What {option.name} says of {key}")
        brief = "" if state == "included" else state
        return Fact(said, brief, state == "included", cells=(self.sheet.cell("charge", key),), caveat=doubt)

    def _table(self, option: OptionView, port: str) -> Table | None:
        value = self.case.subjects[option.id].cell(self.sheet.cell(port)).value
        return value if isinstance(value, Table) and port in self.sheet.ports else None

    def _cited(self, option: OptionView, port: str, quote: str, place: Place) -> tuple[CitationView, ...]:
        table = self._table(option, port)
        sources = (it for it in self.view.sources if table and it.digest == table.source)
        return tuple(CitationView(source=it.digest, name=it.name, place=place, quote=quote) for it in sources)

    @cached_property
    def _clauses(self) -> dict[str, list[Clause]]:
        tables = {it.id: self._table(it, "clauses") for it in self.view.options}
        return {option: self.blobs.rows(table, Clause) if table else [] for option, table in tables.items()}

    @cached_property
    def exclusions(self) -> set[str]:
        """The wording of whatever some offer plainly leaves out."""
        return {it.text for own in self._clauses.values() for it in own if it.kind in _LEAVES and it.sure}

    def exclusion(self, words: str, wordings: set[str]) -> Topic:
        def fact(option: OptionView) -> Fact:
            for it in self._clauses[option.id]:
                if it.text in wordings and it.kind in _LEAVES and it.sure:
                    said = f"{option.name} {_LEAVES[it.kind].format(f'“{it.text}”')}."
                    return Fact(said, holds=False, citations=self._cited(option, "clauses", it.text, it.place))
            return Fact(f"Sift found no exclusion of {words} from {option.name}.", "does not say", is_known=False)

        return _included(words, fact)

    @cached_property
    def lines(self) -> list[LineRow]:
        """Only of a schedule that every offer prices: otherwise a missing line may be there in other words."""
        tables = {it.id: table for it in self.view.options if (table := self._table(it, "lines"))}
        if not tables or not self.sheet.shares_one_schedule:
            return []
        return self.sheet.line_rows({option: self.blobs.rows(table, Line) for option, table in tables.items()})

    def line(self, row: LineRow) -> Topic:
        label = f"“{row.line.description}”"

        def fact(by_unit: bool, option: OptionView) -> Fact:
            price = row.prices.get(option.id)
            if price is None or price.amount is None:
                return Fact(f"Sift found no price for {label} from {option.name}.", "no price", is_known=False)
            line, said = price.line, f"{option.name} prices {label} at {figure(price.amount, price.currency, True)}"
            each = None if line.unit_price is None else str(Money(amount=line.unit_price, currency=price.currency))
            if each and line.quantity not in (None, 1):
                said += f": {figure(line.quantity or Decimal(0), line.unit, False)} at {each}"
            size = line.unit_price if by_unit else price.amount
            brief = (each or "no unit price") if by_unit else figure(price.amount, price.currency, True)
            cited = self._cited(option, "lines", line.description, line.place)
            return Fact(sentence(said), brief, True, size, price.currency, citations=cited)

        rate = replace(_price_of(label, partial(fact, True)), noun=f"unit price for {label}")
        return replace(_included(label, partial(fact, False)), priced=_price_of(label, partial(fact, False)), rate=rate)


def _test(noun: str, fact: Callable[[OptionView], Fact], holds: str, fails: str) -> Topic:
    return Topic(noun, fact, holds=holds, fails=fails, is_test=True)


def _included(noun: str, fact: Callable[[OptionView], Fact]) -> Topic:
    return replace(_test(noun, fact, f"includes {noun}", f"does not include {noun}"), is_work=True)


def _price_of(noun: str, fact: Callable[[OptionView], Fact]) -> Topic:
    return Topic(f"price for {noun}", fact, measure="money", better="lower", is_work=True)
