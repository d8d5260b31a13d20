"""python -m benchmarks.briefs [--fit]

Prints how often the right brief is chosen for each writer's questions, by weights that were fitted without them.
With --fit, it writes the weights that Sift ships instead.
"""

import sys
from collections import Counter
from pathlib import Path

import numpy as np

from benchmarks.briefs.fitting import Example, examples, fit
from sift_infra.settings import Settings
from sift_workers.answering.briefs import choosing
from sift_workers.models.sentences import SentenceModel, sentence_model


def verdict(example: Example, briefs: list[str]) -> str:
    if not briefs:
        return "rightly declined" if example.brief == choosing.NONE else "declined"
    if example.brief == choosing.NONE:
        return "chosen, where none answers"
    return "right" if example.brief in briefs else "another brief"


def measure(corpus: list[Example], model: SentenceModel) -> None:
    for writer in sorted({it.writer for it in corpus}):
        chooser = fit([it for it in corpus if it.writer != writer], model)
        own = [it for it in corpus if it.writer == writer]
        counts = Counter(verdict(it, choosing.chosen(chooser.chances(it.question, model))) for it in own)
        print(
            f"{writer}, {len(own)} questions:", ", ".join(f"{n / len(own):.1%} {it}" for it, n in counts.most_common())
        )


def save(chooser: choosing.Chooser) -> None:
    np.savez_compressed(
        Path(choosing.__file__).with_name(choosing.WEIGHTS),
        briefs=chooser.briefs,
        terms=chooser.terms,
        by_meaning=chooser.by_meaning.astype(np.float16),
        by_term=chooser.by_term.round(1).astype(np.float16),  # rounded, they take a fifth of the space
        base=chooser.base,
        probe=chooser.probe,
    )


if __name__ == "__main__":
    if (model := sentence_model(Settings().sentence_model)) is None:
        sys.exit("This needs the sentence model.")
    if "--fit" in sys.argv:
        save(fit(examples(), model))
    else:
        measure(examples(), model)
