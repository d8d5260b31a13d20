"""An answer as it is put together: its sentences, its caveats, and the values that it rests on."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce

from sift_core.views.case_view import OptionView
from sift_workers.answering.facts import Fact
from sift_workers.answering.prose import agreeing, listed, said_of, sentence
from sift_workers.answering.standing import why_out

_MOST_CAVEATS = 3
_MOST_EXPLAINED = 2


@dataclass
class Telling:
    said: list[str] = field(default_factory=list)
    is_so: bool | None = None
    """For a question of yes or no."""
    facts: list[tuple[OptionView | None, Fact]] = field(default_factory=list)
    found: list[OptionView] = field(default_factory=list)
    """Those that it picked out, which a following "they" means."""
    notes: list[str] = field(default_factory=list)
    matters: set[str] = field(default_factory=set)
    """Those of its query."""
    afterthought: str | None = None
    """It follows the caveats, and is told of the price that ranks only."""

    def say(self, *parts: str | None) -> None:
        for part in map(sentence, filter(None, parts)):
            fresh = reduce(lambda text, said: text.removeprefix(f"{said} "), self.said, part)
            self.said += [] if fresh in self.said else [fresh]

    def after(self, text: str) -> "Telling":
        """Less what `text` has said."""
        return replace(self, said=[it for it in self.said if it.removesuffix(".") not in text])

    def cite(self, facts: Iterable[tuple[OptionView | None, Fact]]) -> None:
        self.facts += facts

    def leave_out(self, facts: Sequence[tuple[OptionView, Fact]]) -> None:
        """Those that could not be counted either way."""
        if len(facts) == 1:
            self.notes.append(facts[0][1].sentence)
        elif facts and len({fact.brief for _, fact in facts}) == 1 and len(facts) > _MOST_CAVEATS:
            self.notes.append(f"For the other {len(facts)}, Sift found nothing either way.")
        elif facts:
            self.notes.append(sentence(f"This leaves out {named(facts)}"))

    @property
    def text(self) -> str:
        return " ".join([*([] if self.is_so is None else ["Yes." if self.is_so else "No."]), *self.said])


def named(facts: Iterable[tuple[OptionView, Fact]]) -> str:
    return listed(f"{option.name} ({fact.brief})" if fact.brief else option.name for option, fact in facts)


def _is_explained(option: OptionView, text: str) -> bool:
    return why_out(option) in text or said_of(option.name, why_out(option)) in text


def caveats(tellings: Sequence[Telling], text: str) -> list[str]:
    """What a reader of `text` must also know: who is out, and which values are in doubt or missing."""
    facts = [it for telling in tellings for it in telling.facts]
    options = {option.id: option for option, _ in facts if option}.values()
    out = [it for it in options if it.eligible is False and it.name in text and not _is_explained(it, text)]
    said = [note for telling in tellings for note in telling.notes]
    if len(options) <= _MOST_EXPLAINED or len(out) == 1:
        said += [sentence(f"{it.name} is not eligible", why_out(it)) for it in out]
    elif out:
        said.append(f"{listed(it.name for it in out)} {agreeing('is not eligible', len(out))}.")
    doubts = list(dict.fromkeys(fact.caveat for _, fact in facts if fact.caveat))
    said += doubts[:_MOST_CAVEATS] + (["Other values here have caveats too."] if doubts[_MOST_CAVEATS:] else [])
    if any(it.unconfirmed for it in options):
        said.append("These figures come from a reading that nobody has confirmed yet.")
    return [it for it in dict.fromkeys(said) if it not in text]
