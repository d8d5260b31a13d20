"""Prices that are choices and do not add up. One is taken for the draft, and the verifier asks."""

from collections import defaultdict

from sift_workers.reading.letters.passages import Passage
from sift_workers.reading.letters.phrases import Phrase, overlap
from sift_workers.reading.quotes.sums import Term
from sift_workers.text.lexicon import mentions

_LONGEST_MARK = 40


def first_quantity_break(lines: list[Term]) -> Term | None:
    """Where one thing is priced at several quantities."""
    counts = {it.row.quantity.value for it in lines if it.row.quantity and it.row.amount}
    return lines[0] if len(counts) == len(lines) > 1 and len({it.row.label.text for it in lines}) == 1 else None


def likeliest_tier(terms: list[Term], passages: list[Passage]) -> Term | None:
    """Of the last prices that stand side by side under one label: the recommended one, or else the middle one."""
    rows: defaultdict[tuple[int, str], list[tuple[Term, Phrase]]] = defaultdict(list)
    for term in (it for top in terms for it in top.walk() if it.row.meaning in ("item", "total") and it.value > 0):
        if (amount := term.row.amount) and amount.is_money and not term.row.in_prose:
            rows[term.row.passage.index, term.row.label.text].append((term, amount.phrase))
    tiers = next((rows[key] for key in sorted(rows, reverse=True) if len({it.value for it, _ in rows[key]}) > 1), None)
    if tiers is None:
        return None
    above = (it for it in passages[: tiers[0][0].row.passage.index] if it.sheet is tiers[0][0].row.passage.sheet)
    cells = (cell for it in above for cell in it.cells if len(cell.text) < _LONGEST_MARK)
    if mark := next((it for it in cells if mentions(it.text, "favoured")), None):
        return max(tiers, key=lambda it: overlap(it[1].cell, mark.cell))[0]
    return sorted(tiers, key=lambda it: it[0].value)[(len(tiers) - 1) // 2][0]
