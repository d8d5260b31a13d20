"""Topics about where options stand, and the reasons for the recommendation."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from decimal import Decimal

from sift_core.common.words import counted, in_passing
from sift_core.views.case_view import CaseView, OptionView
from sift_core.views.firmness import firmness
from sift_workers.answering.facts import Fact, Topic, Unknown
from sift_workers.answering.prose import figure, listed, ordinal, sentence

_MOST_QUESTIONS = 3
_IN_WORKING_DAYS = " in working days"
_SHORTCOMINGS = ("ranks lower", "is not eligible")


def why_out(option: OptionView) -> str:
    failed = [it.reason for it in option.constraints if it.result == "failed"]
    return sentence(*failed, *(it.message for it in option.flags if it.code == "rejected"))


@dataclass(frozen=True)
class Standing:
    view: CaseView
    constraints: Mapping[str, str]
    """The attribute that each tests."""

    def topics(self) -> Iterator[tuple[str, Topic]]:
        """Under their names in `english.yaml`."""
        yield "weights", Topic("weights", of_case=self._weights, narrowed=self._weight_of)
        yield "title", Topic("title", of_case=lambda: Fact(sentence(f"The case is “{self.view.title}”")))
        if self.view.sealed:
            return
        yield "rank", Topic("rank", self._rank, measure="number", better="higher", depends_on_rivals=True)
        yield "score", Topic("score", self._score, measure="number", better="higher", depends_on_rivals=True)
        yield (
            "eligible",
            Topic("eligibility", self._eligible, holds="is eligible", fails="is not eligible", is_test=True),
        )
        yield "approval", Topic("approval", of_case=lambda: Fact(self.recommendation()))
        yield "confidence", Topic("confidence", of_case=self._confidence)

    @property
    def _is_draft(self) -> bool:
        return self.view.reading == "unconfirmed"

    @property
    def recommended(self) -> list[OptionView]:
        """The one option, or none while the recommendation is withheld."""
        advice = self.view.recommendation
        return [it for it in self.view.options if it.name == advice.option and advice.state != "withheld"]

    @property
    def winner(self) -> OptionView:
        if not self.recommended:
            raise Unknown(self.recommendation())
        return self.recommended[0]

    def recommendation(self) -> str:
        found = self.view.recommendation
        if self.view.sealed:
            raise Unknown("Nothing is recommended until the prices are opened.")
        if found.state == "not_needed":
            return "There is nothing to decide."
        if found.state == "withheld" or not found.award:
            leaders = [it.name for it in self.view.options if it.rank == 1 and not self._is_draft]
            lead = f"On what is known, first place goes to {listed(leaders)}" if leaders else None
            return sentence("Nothing is recommended yet", lead, self.open_questions().sentence)
        prices = (self._price(it) for it in self.view.options if it.name == found.option)
        state = {"approved": "The recommendation has been approved", "rejected": "The recommendation was turned down"}
        return sentence(
            f"{found.award} is recommended{next(prices, '')}",
            *(it.removeprefix(f"{found.option}: ") for it in found.caveats[:2]),
            state.get(found.state, "Nobody has approved the recommendation yet"),
        )

    def reasons(self, option: OptionView, rival: OptionView | None = None) -> str:
        """Why it is first, or why it is not."""
        if self._is_draft or option.rank is None:
            return sentence(why_out(option) or self._rank(option).sentence, self.recommendation())
        if option.rank != 1 or option.eligible is False:
            first = rival or next((it for it in self.view.options if it.rank == 1 and it is not option), None)
            beside = self._scores if why_out(option) else self.contrast
            return sentence(self._rank(option).sentence, why_out(option), beside(option, first) if first else None)
        rivals = [it for it in self.view.options if it is not option]
        runner_up = next((it for it in rivals if it.rank and it.eligible is not False), None)
        cheaper = [it for it in rivals if self._is_cheaper(it, option)]
        passed_over = (
            f"{it.name} costs less{self._price(it)}, but {_SHORTCOMINGS[it.eligible is False]}" for it in cheaper[:3]
        )
        is_lowest = self._price(option) and not any(it.eligible is not False for it in cheaper)
        return sentence(
            self._rank(option).sentence,
            f"No eligible {self.view.words.option} has a lower {self._label(self.view.price)}" if is_lowest else None,
            f"{runner_up.name} is next{self._price(runner_up)}" if runner_up else None,
            self.contrast(option, runner_up) if runner_up and not self.view.price_alone else None,
            *passed_over,
        )

    def _scores(self, ours: OptionView, first: OptionView) -> str | None:
        own, best = self._score(ours), self._score(first)
        is_told = own.is_known and best.is_known and not self.view.price_alone
        return f"It scores {own.brief}, against {best.brief} for {first.name}" if is_told else None

    def contrast(self, ours: OptionView, theirs: OptionView) -> str:
        """The criteria on which each does better, the weightiest difference first."""
        scores = {it.criterion: it.score for it in theirs.explanation}
        points = {
            it.criterion: it.share * (it.score - other)
            for it in ours.explanation
            if it.score is not None and (other := scores.get(it.criterion)) is not None
        }
        criteria = sorted((it for it in self.view.criteria if points.get(it.id)), key=lambda it: -abs(points[it.id]))
        sides: dict[bool, list[str]] = {}
        for criterion in criteria:
            ids = [part.attribute for part in criterion.parts]
            texts = {it: (self._text(ours, it), self._text(theirs, it)) for it in ids}
            pairs = ", ".join(
                f"{self._label(it) + ' ' if ids[1:] else ''}{own} against {other}"
                for it, (own, other) in texts.items()
                if own != other
            )
            sides.setdefault(points[criterion.id] > 0, []).append(f"{in_passing(criterion.label)} ({pairs})")
        said = (f"{'better' if is_ahead else 'worse'} on {listed(parts)}" for is_ahead, parts in sides.items())
        return sentence(f"Beside {theirs.name}, {ours.name} is {', but '.join(said)}") if sides else ""

    def overview(self, option: OptionView) -> Fact:
        ids = [it.id for it in self.view.attributes if it.headline and it.id in option.values][:1]
        ids = list(dict.fromkeys([*ids, *(part.attribute for it in self.view.criteria for part in it.parts)]))
        terms = "; ".join(f"{self._label(it)} {self._text(option, it)}" for it in ids)
        said = sentence(self._rank(option).sentence, terms and f"Its figures: {terms}")
        return Fact(said, self._price(option).removeprefix(", at "), cells=tuple(ids))

    def _label(self, attribute: str | None) -> str:
        label = next((in_passing(it.label) for it in self.view.attributes if it.id == attribute), "price")
        return label.removesuffix(_IN_WORKING_DAYS)

    def _text(self, option: OptionView, attribute: str) -> str:
        cell, declared = option.values[attribute], next(it for it in self.view.attributes if it.id == attribute)
        if cell.text and declared.is_share:
            return figure(Decimal(str(cell.value)) * 100, "%", False)
        if cell.text and declared.label.endswith(_IN_WORKING_DAYS):
            return cell.text.replace("day", "working day")
        return cell.text or "not known"

    def _price(self, option: OptionView) -> str:
        cell = option.values.get(self.view.price or "")
        return f", at {cell.text}" if cell and cell.text else ""

    def _is_cheaper(self, one: OptionView, other: OptionView) -> bool:
        ours, theirs = (it.values.get(self.view.price or "") for it in (one, other))
        if not (ours and theirs and ours.text and theirs.text and ours.unit == theirs.unit):
            return False
        return Decimal(str(ours.value)) < Decimal(str(theirs.value))

    def _rank(self, option: OptionView) -> Fact:
        if option.rank is None or self._is_draft:
            return Fact(f"{option.name} has no rank yet.", "no rank", is_known=False)
        score = "" if self.view.price_alone or option.score is None else f", with {self._score(option).brief}"
        out = ", as it is not eligible" if option.eligible is False else ""
        place = f"{ordinal(option.rank)} of {len(self.view.options)}"
        said = f"{option.name} ranks {place}{out or self._price(option) + score}."
        brief = ordinal(option.rank) + (", not eligible" if out else self._price(option))
        return Fact(said, brief, size=Decimal(-option.rank), cells=(self.view.price,) if self.view.price else ())

    def _score(self, option: OptionView) -> Fact:
        if option.score is None or option.rank is None or self._is_draft:
            return Fact(f"{option.name} has no score yet.", "no score", is_known=False)
        points = round(Decimal(str(option.score)) * 100, 1)
        caveat = f"The score of {option.name} leaves out what is not known of it." if option.coverage < 1 else None
        return Fact(
            f"{option.name} scores {points} out of 100.", f"{points} points", size=points, unit="points", caveat=caveat
        )

    def _eligible(self, option: OptionView) -> Fact:
        tested = [it for it in option.constraints if it.result == "failed"] or option.constraints
        return replace(
            _eligible(option), cells=tuple(self.constraints[it.id] for it in tested if it.id in self.constraints)
        )

    def _shares(self) -> dict[str, str]:
        total = sum(it.weight for it in self.view.criteria)
        return {it.id: f"{it.weight / total:.0%}" for it in self.view.criteria if total}

    def _weights(self) -> Fact:
        shares = self._shares()
        weights = listed(f"{in_passing(it.label)} {shares[it.id]}" for it in self.view.criteria if it.id in shares)
        return Fact(
            sentence(f"The basis is “{self.view.basis_label}”", f"The weights are {weights}" if shares else None)
        )

    def _weight_of(self, other: Topic) -> Topic:
        return Topic("weights", of_case=self._weights)

    def open_questions(self) -> Fact:
        questions = [it.text for it in self.view.recommendation.groups]
        if not questions:
            return Fact(f"No question is open, and nothing holds up the {self.view.words.decision}.")
        count = counted(len(questions), "question is", "questions are")
        first = f", and the first {_MOST_QUESTIONS} follow" if questions[_MOST_QUESTIONS:] else ""
        return Fact(sentence(f"{count} open{first}", *questions[:_MOST_QUESTIONS]))

    def _confidence(self) -> Fact:
        if not (said := firmness(self.view)):
            raise Unknown(self.recommendation())
        return Fact(sentence(f"{self.winner.name} is recommended", said))


def _eligible(option: OptionView) -> Fact:
    if option.eligible is None:
        reasons = (it.reason for it in option.constraints if it.result == "unchecked")
        return Fact(sentence(f"It is not yet known whether {option.name} is eligible", *reasons), "not checked")
    if option.eligible:
        waived = (f"“{it.label}” was waived" for it in option.constraints if it.result == "waived")
        return Fact(sentence(f"{option.name} is eligible", *waived), holds=True)
    return Fact(sentence(f"{option.name} is not eligible", why_out(option)), holds=False, reason=why_out(option))
