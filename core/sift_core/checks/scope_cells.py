"""A bid's cell for each scope item, from its statements and the items that they were matched to.

The matching is recorded, so this needs no model: what-ifs and the verifier of an award file run it as it is.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from decimal import Decimal

from sift_core.checks.arithmetic import alternate_key, rule
from sift_core.checks.base import NoParams, check
from sift_core.checks.findings import Findings
from sift_core.checks.scope import listed_items
from sift_core.checks.slices import Slice
from sift_core.domains.offers.contradictions import priced_elsewhere
from sift_core.domains.offers.cover import Cover, Evidence, names_within_the_whole
from sift_core.domains.offers.lines import Line, to_cents
from sift_core.domains.offers.placing import Placing, Silence
from sift_core.domains.offers.scope import COVERED, Clause
from sift_core.domains.offers.statements import Pairing, Statement, of_alternates, of_clauses, of_lines
from sift_core.record.claims import Cell
from sift_core.values.citations import Citation
from sift_core.values.types import Items, Money, Table, Text

SAYS = {
    "priced": "Priced",
    "included": "Included",
    "allowance": "An allowance",
    "excluded": "Excluded",
    "by_others": "Left to others",
    "extra": "Offered for an extra price",
    "furnished": "Furnished only",
    "installed": "Installed only",
    "unclear": "Mentioned",
    "blank": "Listed with no price",
    "blanket": "In general terms",
}
_DOUBTS = {
    None: "",
    "match": ", if that is the same work, and all of it",
    "stance": ", though its wording is not plain",
    "half": ", so part of the item seems to be left out",
}
_SILENCES = {
    None: "Not mentioned.",
    "near": 'Not mentioned, unless that is what "{}" means.',
    "blanket": 'Not mentioned, though it may fall under "{}".',
    "nothing_said": "Not mentioned, but the bid does not describe its work at all.",
    "unplaced": "Not mentioned, unless in a clause that Sift could not match to an item.",
}
_LEFT_OUT = ("excluded", "by_others", "extra")
_OFFER = ("lines", "clauses")
_MOST_QUOTED = 3


def statements_of(view: Slice) -> list[Statement]:
    """The quote's, each amendment's in turn, and last the alternates', which lift an exclusion when they are taken."""
    lines, source = view.rows("lines", Line), _source(view.get("lines"))
    found = [
        *of_lines(lines, source, rule(view, "unit_price_governs")),
        *of_clauses(view.rows("clauses", Clause), _source(view.get("clauses"))),
    ]
    later = [table for _, table in sorted(view.keyed("later_clauses").items()) if isinstance(table, Table)]
    for edition, table in enumerate(later, 1):
        found += of_clauses(view.blobs.rows(table, Clause), table.source, edition)
    return [*found, *of_alternates(lines, source, len(later) + 1)]


def placing_of(view: Slice) -> Placing:
    items, taken = listed_items(view), {alternate_key(name) for name in view.items("alternates") or ()}
    statements = [it for it in statements_of(view) if it.alternate is None or alternate_key(it.alternate) in taken]
    assigned = {said: keys.value for said, keys in view.keyed("assigned").items() if isinstance(keys, Items)}
    return Placing(items, statements, view.rows("matches", Pairing), assigned)


@check(NoParams, version=2)
def scope_cells(view: Slice, params: NoParams, found: Findings) -> None:
    """Says of each scope item whether the bid covers it, and lists the clauses that are about none."""
    placing = placing_of(view)
    items, statements = placing.items, placing.statements
    # Nobody asked a lump sum to address a list that was drawn from its rivals' lines.
    is_lump_sum = view.items("scope_list") is None and not any(it.stance == "priced" for it in statements)
    for key in items:
        said = placing.of(key)
        if isinstance(said, Cover):
            _record(key, replace(said, doubt=None) if is_lump_sum and names_within_the_whole(said) else said, found)
        elif is_lump_sum:
            reason = "Not mentioned, but taken to be part of its lump sum."
            found.set("scope", Text(value="included"), reason, key=key, proposed=True, using=_OFFER)
        else:
            _record_silence(key, said, found)
    for it in {it.id: it for it in placing.unmatched}.values():
        found.set("unmatched", Text(value=it.text), f"{SAYS[it.stance]}.", key=it.id, cite=_cite(it), using=())
        if it.stance == "extra" and it.amount and "unmatched_price" in view.outputs:
            price = Money(amount=to_cents(it.amount), currency=_currency(view))
            found.set("unmatched_price", price, f"{SAYS[it.stance]}.", key=it.id, cite=_cite(it), using=())
    left_out = {it: priced_elsewhere(it, statements) for it in placing.unmatched if it.stance in _LEFT_OUT}
    if both_ways := [f'"{it.text}", though it includes "{priced.text}"' for it, priced in left_out.items() if priced]:
        found.flag("said_both_ways", f"To be confirmed: it seems to leave out {'; '.join(both_ways)}.", "note")
    if others := [it.text for it, priced in left_out.items() if not priced]:
        found.flag("exclusions", f"Other exclusions: {'; '.join(dict.fromkeys(others))}", "note")


def unmatched_as(cells: Mapping[str, Cell], *stances: str) -> dict[str, str]:
    """Of a bid's `unmatched` cells, the words of those with one of these stances."""
    reasons = {f"{SAYS[it]}." for it in stances}
    return {key: str(cell.value) for key, cell in cells.items() if cell.reason in reasons}


def _currency(view: Slice) -> str:
    quoted = view.money("quoted_total")
    return quoted.currency if quoted else view.currency


def _source(table: object) -> str | None:
    return table.source if isinstance(table, Table) else None


def _record_silence(key: str, silence: Silence, found: Findings) -> None:
    near = silence.statement
    reason, cite = _SILENCES[silence.doubt].format(near and near.text), _cite(near) if near else None
    found.set("scope", Text(value="silent"), reason, key=key, cite=cite, proposed=bool(silence.doubt), using=_OFFER)


def _record(key: str, cover: Cover, found: Findings) -> None:
    currency = _currency(found.view)
    reason, cite, doubtful = _explain(cover), _cite(cover.lead), cover.doubt is not None
    found.set("scope", Text(value=cover.state), reason, key=key, cite=cite, proposed=doubtful, using=_OFFER)
    if cover.price is not None:
        price = Money(amount=to_cents(cover.price), currency=currency)
        found.set("scope_price", price, reason, key=key, cite=cite, proposed=doubtful, using=["lines"])
    if cover.state not in COVERED and (extras := cover.extras):
        # One price for several items is carried once, on the item that it is most about.
        amount = sum((it.statement.amount or Decimal(0) for it in extras if it.is_first), Decimal(0))
        doubtful = any(it.strength != "sure" or it.is_shared or not it.statement.sure for it in extras)
        whose = "The bidder's price" if extras[0].is_first else "Carried on another row, in the bidder's one price"
        reason, cite = f"{whose} for {_quoted(extras)}.", _cite(extras[0].statement)
        price = Money(amount=to_cents(amount), currency=currency)
        found.set("scope_extra", price, reason, key=key, cite=cite, proposed=doubtful, using=_OFFER)


def _cite(statement: Statement) -> Citation | None:
    return Citation(statement.source, statement.text, statement.place) if statement.source else None


def _explain(cover: Cover) -> str:
    alike = [it for it in cover.evidence if it.statement.stance == cover.lead.stance]
    says = f"{SAYS[cover.lead.stance]}: {_quoted(alike)}"
    if cover.against:
        return f'{says}, yet also {SAYS[cover.against.stance].lower()}: "{cover.against.text}".'
    return f"{says}{_DOUBTS[cover.doubt]}."


def _quoted(evidence: Sequence[Evidence]) -> str:
    texts = list(dict.fromkeys(f'"{it.statement.text}"' for it in evidence))
    more = f" and {len(texts) - _MOST_QUOTED} more" if len(texts) > _MOST_QUOTED else ""
    return ", ".join(texts[:_MOST_QUOTED]) + more
