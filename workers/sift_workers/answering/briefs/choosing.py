"""Which brief a question asks for: a linear classifier over its meaning and its words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from sift_workers.answering.english import plain_words
from sift_workers.models.sentences import SentenceModel, sentence_model

NONE = "none"  # the class of questions that no brief answers
BIDDER = "Acme"  # every bidder goes by one name, so that none is learned
WEIGHTS = "weights.npz"
PROBE = "Who is the cheapest?"
SURE = 0.8
_SAME_MODEL = 0.98  # a quantised model differs a little between processors
_LEAST_SHARE = 0.2  # of the second of two briefs that are told together

Grid = NDArray[np.float32]


def terms_of(question: str) -> set[str]:
    """Its words and pairs of words, with every figure alike."""
    words = [re.sub(r"\d[\d,.]*", "0", it) for it in plain_words(question)]
    return {*words, *map(" ".join, pairwise(["^", *words, "$"]))}


def chances_of(scores: Grid) -> Grid:
    raised = np.exp(scores - scores.max(axis=-1, keepdims=True))
    chances: Grid = raised / raised.sum(axis=-1, keepdims=True)
    return chances


@dataclass(frozen=True)
class Chooser:
    briefs: Sequence[str]
    terms: Sequence[str]
    by_meaning: Grid
    """A row for each of the sentence model's dimensions, and a column for each brief."""
    by_term: Grid
    base: Grid
    probe: Grid
    """What the sentence model made of `PROBE`."""

    def is_fitted_to(self, model: SentenceModel) -> bool:
        vector = model.vector(PROBE)
        return vector.shape == self.probe.shape and float(vector @ self.probe) > _SAME_MODEL

    @cached_property
    def _rows(self) -> dict[str, int]:
        return {term: at for at, term in enumerate(self.terms)}

    def chances(self, question: str, model: SentenceModel) -> dict[str, float]:
        rows = sorted(self._rows[it] for it in terms_of(question) if it in self._rows)
        scores = self.base + model.vector(question.lower()) @ self.by_meaning + self.by_term[rows].sum(axis=0)
        return dict(zip(self.briefs, map(float, chances_of(scores)), strict=True))


def chosen(chances: dict[str, float]) -> list[str]:
    """One brief if it is sure, or two that are sure together, or none."""
    first, second, *_ = sorted(chances, key=chances.__getitem__, reverse=True)
    likely = [first, second] if chances[second] >= _LEAST_SHARE else [first]
    return likely if NONE not in likely and sum(chances[it] for it in likely) >= SURE else []


def chances_for(question: str, model_name: str) -> dict[str, float]:
    """Empty with no sentence model, or with another than the one that the weights were fitted to."""
    model, chooser = sentence_model(model_name), _fitted()
    return chooser.chances(question, model) if model and chooser.is_fitted_to(model) else {}


@cache
def _fitted() -> Chooser:
    with files(__package__).joinpath(WEIGHTS).open("rb") as file, np.load(file) as saved:
        grids = (saved[it].astype(np.float32) for it in ("by_meaning", "by_term", "base", "probe"))
        return Chooser(saved["briefs"].tolist(), saved["terms"].tolist(), *grids)
