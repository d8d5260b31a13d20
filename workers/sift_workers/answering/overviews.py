"""Topics about the evaluation itself: how it levelled and scored, what it saves, and what it rests on."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal

from sift_core.common.words import counted, in_passing
from sift_core.views.case_view import CaseView, OptionView
from sift_workers.answering.facts import Fact, Topic, Unknown
from sift_workers.answering.prose import figure, listed, sentence
from sift_workers.answering.standing import Standing

_IN_DOUBT = {"unknown": "Not stated or not found", "proposed": "Not confirmed", "disputed": "Disputed"}


@dataclass(frozen=True)
class Overviews:
    view: CaseView
    standing: Standing
    general: Mapping[str, Topic]
    stated: Topic | None
    """The total as it was given."""
    ranking: Topic | None
    """The total that ranks."""

    def topics(self) -> Iterator[tuple[str, Topic]]:
        """Under their names in `english.yaml`."""
        yield "scoring", Topic("scoring", of_case=self._scoring)
        if self.view.sealed:
            return
        yield "points", Topic("points by criterion", self._points)
        yield "savings", Topic("savings", of_case=self._savings)
        yield "unstated", Topic("missing values", self._unstated_of, self._unstated)
        yield "files", Topic("files", self._files_of, self._files)
        if "plugs" in self.general:
            yield "levelling", Topic("levelling", self._levelling_of, self._levelling)

    def _scoring(self) -> Fact:
        option = self.view.words.option
        out = f"A {option} that is not eligible is ranked after all that are"
        if self.view.price_alone:
            return Fact(sentence("Only the price counts, and the lowest wins", out))
        return Fact(
            sentence(
                f"Each {option} is marked on every criterion, and its score is the weighted mean, out of 100",
                "Higher is better",
                "A missing value is not counted as zero: the score is taken over what is known, "
                "and Sift asks if the missing value could change the winner",
                out,
            )
        )

    def _points(self, option: OptionView) -> Fact:
        if option.rank is None or self.view.reading == "unconfirmed":
            raise Unknown(f"{option.name} has no score yet.")
        labels = {it.id: in_passing(it.label) for it in self.view.criteria}
        parts = (
            f"{labels[it.criterion]} {'not known' if it.score is None else f'{it.score * 100:.0f}'}"
            for it in sorted(option.explanation, key=lambda it: -(it.score or 0))
        )
        said = f"From its strongest criterion, and out of 100 on each, {option.name} has {listed(parts)}"
        return Fact(sentence(said), cells=self.standing.overview(option).cells)

    def _savings(self) -> Fact:
        winner = self.standing.winner
        said = [text for price in (self.stated, self.ranking) if price and (text := self._beside_rivals(winner, price))]
        if not said:
            raise Unknown(f"There is no other price to set beside that of {winner.name}.")
        is_levelled = any(self._change(it) for it in self.view.options)
        return Fact(sentence(f"{winner.name} is recommended", *said[: 2 if is_levelled else 1]))

    def _beside_rivals(self, winner: OptionView, price: Topic) -> str | None:
        own = price.fact(winner)
        facts = ((it, price.fact(it)) for it in self.view.options)
        sizes = {it.name: fact.size for it, fact in facts if fact.size is not None and fact.unit == own.unit}
        if own.size is None or len(sizes) < 2:
            return None
        rivals = sorted((it for it in sizes if it != winner.name), key=sizes.__getitem__)
        second = next((it.name for it in self.view.options if it.name in rivals and it.eligible is not False), None)
        roles = {rivals[-1]: "the highest other", rivals[0]: "the lowest other", second: "the runner-up"}
        marks = {f"{role}, {name}": sizes[name] for name, role in roles.items() if name}
        marks["the average"] = sum(sizes.values(), Decimal(0)) / len(sizes)
        gaps = (f"{_apart(own.size - size, own.unit)} {mark}" for mark, size in marks.items())
        return f"Its {price.noun} of {own.brief} is {listed(gaps)}"

    def _change(self, option: OptionView) -> str | None:
        if not (self.stated and self.ranking):
            return None
        before, after = self.stated.fact(option), self.ranking.fact(option)
        return None if before.brief == after.brief else f"from {before.brief} to {after.brief}"

    def _levelling_of(self, option: OptionView) -> Fact:
        plugs, change = self.general["plugs"].fact(option), self._change(option)
        if not (change and self.ranking):
            total = f", at {self.stated.fact(option).brief}" if self.stated else ""
            return Fact(sentence(f"Levelling leaves the total of {option.name} as it is{total}"), cells=plugs.cells)
        steps = plugs.sentence if plugs.holds else self.ranking.fact(option).reason
        said = sentence(f"Levelling takes {option.name} {change}", steps)
        return Fact(said, cells=plugs.cells, caveat=plugs.caveat)

    def _levelling(self) -> Fact:
        words, changed = self.view.words, [it for it in self.view.options if self._change(it)]
        facts = [self._levelling_of(it) for it in changed]
        plugs = [self.general["plugs"].fact(it) for it in self.view.options]
        sizes = [it.size for it in plugs if it.size is not None and it.unit == self.view.currency]
        total = sum(sizes, Decimal(0)) if len(sizes) == len(plugs) else None
        rest = len(self.view.options) - len(changed)
        return Fact(
            sentence(
                f"Each {words.option} is given a plug for what it leaves out, so that all are for the same work",
                *(it.sentence for it in facts),
                f"The plugs come to {figure(total, self.view.currency, True)} in all" if total else None,
                f"{counted(rest, f'{words.option} needs', f'{words.options} need')} no change" if rest else None,
            ),
            caveat=sentence(*(it.caveat for it in facts)) or None,
        )

    def _unstated_of(self, option: OptionView) -> Fact:
        return Fact(self._in_doubt([option]))

    def _unstated(self) -> Fact:
        return Fact(self._in_doubt(self.view.options))

    def _in_doubt(self, options: list[OptionView]) -> str:
        scored = {part.attribute for it in self.view.criteria for part in it.parts}
        found: dict[str, list[str]] = {}
        for attribute in (it for it in self.view.attributes if it.id in scored):
            for option in options:
                cell = option.values.get(attribute.id)
                if doubt := _IN_DOUBT.get(cell.status if cell else "unknown"):
                    found.setdefault(doubt, []).append(f"the {in_passing(attribute.label)} of {option.name}")
        rest = f"Every {'other ' if found else ''}value that is scored is known"
        return sentence(*(f"{doubt}: {listed(values)}" for doubt, values in found.items()), rest)

    def _files_of(self, option: OptionView) -> Fact:
        names = [it.name for it in self.view.sources if option.id in it.subjects and it.disposition != "excluded"]
        read = f"For {option.name}, Sift read {listed(names)}" if names else f"{option.name} has no file of its own"
        return Fact(sentence(read, "The files are under Documents", self._by_people([option])))

    def _files(self) -> Fact:
        names = [it.name for it in self.view.sources if it.disposition != "excluded"]
        unread = [it.name for it in self.view.unread]
        return Fact(
            sentence(
                f"Sift read {counted(len(names), 'file')}: {listed(names)}",
                f"It could not read {listed(unread)}" if unread else "There was none that it could not read",
                self._by_people(self.view.options),
            )
        )

    def _by_people(self, options: list[OptionView]) -> str:
        cells = ((it.name, cell) for it in options for cell in it.values.values())
        names = dict.fromkeys(name for name, cell in cells if any(it.origin == "person" for it in cell.claims))
        if names:
            return f"A person has entered a value for {listed(names)}"
        return f"No person has entered a value for {f'any {self.view.words.option}' if options[1:] else 'it'}"


def _apart(gap: Decimal, unit: str | None) -> str:
    return f"{figure(abs(gap), unit, True)} {'above' if gap > 0 else 'below'}" if gap else "the same as"
