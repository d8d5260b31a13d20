"""Topics from each offer's own lines: what it calls a piece of work, how many it counts, and at what rate."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from sift_core.domains.offers.lines import Line
from sift_core.views.case_view import CitationView, OptionView
from sift_workers.answering.english import plain_words
from sift_workers.answering.facts import Fact, Topic
from sift_workers.answering.prose import figure, listed, sentence
from sift_workers.matching.spelling import plain_stems


@dataclass(frozen=True)
class Itemised:
    lines: Callable[[OptionView], Sequence[Line]]
    placed: Callable[[OptionView], Mapping[str, Sequence[Line]]]
    """Its lines, under the keys of the scope items that they price."""
    cited: Callable[[OptionView, Line], tuple[CitationView, ...]]
    currency: Callable[[OptionView], str | None]

    def _money(self, option: OptionView, line: Line) -> str:
        return "no price" if line.amount is None else figure(line.amount, self.currency(option), True)

    def _told(self, option: OptionView, lines: Sequence[Line]) -> Fact:
        said = listed(f"“{it.description}” at {self._money(option, it)}" for it in lines)
        brief = listed(f"“{it.description}”" for it in lines)
        cited = tuple(citation for it in lines for citation in self.cited(option, it))
        return Fact(sentence(f"{option.name} lists {said}"), brief, True, citations=cited)

    def _lines_for(self, option: OptionView, keys: Sequence[str]) -> list[Line]:
        return list(dict.fromkeys(line for key in keys for line in self.placed(option).get(key, ())))

    def beside(self, option: OptionView, label: str) -> Fact | None:
        """Its lines that price no scope item, and share a word with this one's wording."""
        placed = {line for lines in self.placed(option).values() for line in lines}
        lines = [it for it in self.lines(option) if it not in placed and _stems(it) & set(plain_stems(label))]
        return self._told(option, lines) if lines else None

    def breakdown(self) -> Topic:
        def fact(option: OptionView) -> Fact:
            lines = [it for it in self.lines(option) if it.kind not in ("subtotal", "alternate")]
            nothing = Fact(f"Sift found no line items from {option.name}.", "no lines", is_known=False)
            return self._told(option, lines) if lines else nothing

        return Topic("line items", fact, is_work=True)

    def alternates(self) -> Topic:
        def fact(option: OptionView) -> Fact:
            if not (lines := [it for it in self.lines(option) if it.kind == "alternate"]):
                return Fact(f"Sift found no alternate from {option.name}.", "none found", holds=False)
            priced = listed(f"“{it.description}” at {self._money(option, it)}" for it in lines)
            return replace(self._told(option, lines), sentence=sentence(f"{option.name} offers {priced}"), brief=priced)

        return Topic("alternates", fact, holds="offers an alternate", fails="offers no alternate", is_test=True)

    def extreme(self, is_least: bool) -> Topic:
        noun = f"{'smallest' if is_least else 'largest'} line"

        def fact(option: OptionView) -> Fact:
            lines = {it: it.amount for it in self.lines(option) if it.amount and it.kind in ("item", "allowance")}
            if not lines:
                return _no_line(option, "any work")
            amount = (min if is_least else max)(lines.values())
            told = self._told(option, [it for it in lines if it.amount == amount])
            return replace(told, sentence=sentence(told.sentence, f"That is its {noun}"))

        return Topic(noun, fact, is_work=True)

    def described(self, noun: str, keys: Sequence[str]) -> Topic:
        def fact(option: OptionView) -> Fact:
            lines = self._lines_for(option, keys)
            return self._told(option, lines) if lines else _no_line(option, noun)

        topic = Topic(f"wording for {noun}", fact, is_work=True)
        return replace(topic, described=topic)

    def rate(self, noun: str, key: str) -> Topic:
        fact = partial(self._by_the_unit, noun, key, False)
        return Topic(f"unit price for {noun}", fact, measure="money", better="lower", is_work=True)

    def quantity(self, noun: str, key: str) -> Topic:
        return Topic(f"quantity of {noun}", partial(self._by_the_unit, noun, key, True), measure="number", is_work=True)

    def _by_the_unit(self, noun: str, key: str, counts: bool, option: OptionView) -> Fact:
        """A lump sum has neither: one lot at its whole price is no rate to compare."""
        if not (lines := self._lines_for(option, [key])):
            return _no_line(option, noun)
        told, line, currency = self._told(option, lines), lines[0], self.currency(option)
        if lines[1:] or line.quantity is None or line.quantity == 1 or line.unit_price is None:
            said = sentence(f"{option.name} gives no one {'quantity' if counts else 'unit price'}", told.sentence)
            return replace(told, sentence=said, brief="not by the unit", holds=None, is_known=not counts)
        count, each = figure(line.quantity, line.unit, False), figure(line.unit_price, currency, True)
        said = f"{option.name} prices “{line.description}” at {each} each: {count}, for {self._money(option, line)}."
        if counts:
            return replace(told, sentence=said, brief=count, size=line.quantity, unit=line.unit)
        return replace(told, sentence=said, brief=each, size=line.unit_price, unit=currency)

    def naming(self, words: str, options: Sequence[OptionView]) -> Topic | None:
        """A material or a make. An offer that does not name it may still use it, so silence is never a no."""
        wanted = set(plain_words(words))  # and not their stems: to be allowed is no allowance
        found = {
            it.id: [line for line in self.lines(it) if wanted <= set(plain_words(line.description))] for it in options
        }
        if not any(found.values()):
            return None
        placed = (pair for it in options for pair in self.placed(it).items() if set(pair[1]) & set(found[it.id]))
        keys = list(dict.fromkeys(key for key, _ in placed))

        def fact(option: OptionView) -> Fact:
            if found[option.id]:
                return self._told(option, found[option.id])
            silent = f"No line from {option.name} names “{words}”."
            if not (instead := self._lines_for(option, keys)):
                return Fact(silent, "does not say", is_known=False)
            told = self._told(option, instead)
            return replace(told, sentence=sentence(silent, told.sentence), brief="does not say", holds=None)

        holds, fails = f"names “{words}”", f"rules out “{words}”"
        return Topic(f"“{words}”", fact, holds=holds, fails=fails, is_test=True, is_work=True, is_wording=True)


def _stems(line: Line) -> set[str]:
    return set(plain_stems(line.description))


def _no_line(option: OptionView, noun: str) -> Fact:
    return Fact(sentence(f"Sift found no line for {noun} from {option.name}"), "no line", is_known=False)
