"""Pieces become clauses, less those that are no scope or that the priced lines already say."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from sift_core.domains.offers.scope import Clause
from sift_workers.reading.clauses.headings import section_in
from sift_workers.reading.clauses.presuming import presume_included
from sift_workers.reading.clauses.progress import Found, Prices
from sift_workers.reading.clauses.prose import is_numbered_alternate, runs_of
from sift_workers.reading.clauses.sifting import DIVISION, is_no_scope, names_work, parted_from_terms
from sift_workers.reading.clauses.words import has, naming, phrase, stems
from sift_workers.reading.letters.passages import is_unfinished


def clauses_of(found: Sequence[Found], prices: Prices) -> list[Clause]:
    found = [part for it in found if it.piece.words for part in parted_from_terms(it)]
    left_out = [stems(it.piece.words) for it in found if it.piece.is_out and not it.is_alternate]
    kept = {id(it): it for it in found if not it.is_alternate and _is_scope(it, prices)}
    if prices.total is not None:  # or else it may be a reply, whose bare words answer some question
        presume_included(list(kept.values()))
    clauses: list[Clause] = []
    for it in found:
        if it.is_alternate:
            clauses += _as_an_extra(it, left_out)
            continue
        clauses += _blankets(it)
        if id(it) in kept and not _is_made_good(it, kept.values()):
            clauses += _clauses(it)
    return list(dict.fromkeys(clauses))


def _is_scope(found: Found, prices: Prices) -> bool:
    return names_work(found) and not (_is_a_line(found, prices) or is_no_scope(found))


def _is_made_good(found: Found, others: Iterable[Found]) -> bool:
    """After "I missed the ridge vent", a quote that includes the ridge vent does not leave it out."""
    own = stems(found.piece.words)
    if not (own and found.piece.stance == "excluded" and has(found.sentence, "slip")):
        return False
    return any(it.piece.stance == "included" and it.piece.sure and own <= stems(it.piece.words) for it in others)


def _clauses(found: Found) -> Iterator[Clause]:
    """One, unless other columns break its words: a citation must stand in the document as it is."""
    piece = found.piece
    runs = list(runs_of(found.within.cut(piece.start, piece.end)))
    for at, run in enumerate(runs):
        if at == 0 or len(naming(run.text, "measure")) > (0 if is_unfinished(runs[at - 1].text) else 1):
            yield Clause(
                kind=piece.stance,
                text=run.text,
                place=replace(found.passage, cells=(run,)).place(),
                amount=piece.amount if piece.stance in ("extra", "allowance") and at == 0 else None,
                sentence=found.sentence if found.sentence != run.text else "",
                section=section_in(piece.words) or found.section,
                sure=piece.sure,
            )


def _blankets(found: Found) -> Iterator[Clause]:
    """While "ductwork per plans" is about ductwork alone, "all work per plans" may cover anything."""
    piece = found.piece
    words = phrase(rf"{{blanket}}|{DIVISION}").search(piece.words)
    if words and not piece.is_out and (has(piece.words, "whole") or not names_work(found)):
        start, end = (piece.start + at for at in words.span())
        yield from _clauses(replace(found, piece=replace(piece, start=start, end=end, stance="blanket", sure=True)))


def _as_an_extra(found: Found, left_out: Sequence[set[str]]) -> Iterator[Clause]:
    """An alternate changes the job. It speaks of scope only as the price of work that the quote leaves out."""
    piece, own = found.piece, stems(found.piece.words)
    if piece.stance == "extra" and own and names_work(found) and not has(found.sentence, "substitution"):
        is_left_out = any(it and len(own & it) * 2 > min(len(own), len(it)) for it in left_out)
        if is_left_out or not is_numbered_alternate(found.sentence):
            yield from _clauses(replace(found, piece=replace(piece, sure=piece.sure and is_left_out)))


def _is_a_line(found: Found, prices: Prices) -> bool:
    piece = found.piece
    line = prices.line_on(found.within.cut(piece.start, piece.end))
    if not line or piece.stance not in ("included", "unclear", "allowance"):
        return False
    return _letters(piece.words) in _letters(line) or _letters(line) in _letters(piece.words)


def _letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.casefold())
