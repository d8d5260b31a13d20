"""What each offer covers of the scope, and where its gaps are."""

from dataclasses import replace
from decimal import Decimal

from sift_core.checks.arithmetic import alternate_key, rule
from sift_core.checks.base import NoParams, check
from sift_core.checks.findings import Findings
from sift_core.checks.slices import Slice
from sift_core.common.model import Model
from sift_core.domains.offers.charges import is_a_charge
from sift_core.domains.offers.lines import Line, to_cents
from sift_core.domains.offers.numbering import unnumbered
from sift_core.domains.offers.scope import (
    COVERED,
    LEFT_OUT,
    Clause,
    Coverage,
    Mention,
    match_scope,
    mentions,
    propose_scope,
    scope_items,
)
from sift_core.values.types import Items, Money, Number, Text

_SAYS = {
    "priced": "Priced as",
    "included": "Included in",
    "allowance": "An allowance, as",
    "excluded": "Excluded as",
    "by_others": "Left to others, as",
    "silent": "Listed with no price, as",
}


class Wording(Model):
    synonyms: tuple[tuple[str, ...], ...] = ()
    """Groups of words and phrases that mean the same."""


def listed_items(view: Slice) -> dict[str, str]:
    return scope_items(view.items("scope_list") or view.items("proposed_scope") or ())


class Proposing(Wording):
    without_charges: bool = False
    """Tax, bond and freight have standing rows of their own."""


@check(Proposing, version=2)
def scope_proposal(view: Slice, params: Proposing, found: Findings) -> None:
    offers = [mentions(unnumbered(it.rows("lines", Line)), it.rows("clauses", Clause)) for it in view.members]
    if params.without_charges:
        offers = [[it for it in offer if not is_a_charge(it.text)] for offer in offers]
    if proposal := propose_scope(offers, params.synonyms):
        entries = tuple(f"{key}: {description}" for key, description in scope_items(proposal).items())
        reason = "No scope list was given, so this one is drawn from the bids themselves."
        found.set("proposed_scope", Items(value=entries), reason, proposed=True)


@check(Wording)
def scope_coverage(view: Slice, params: Wording, found: Findings) -> None:
    items, said = listed_items(view), _mentions(view)
    quoted = view.money("quoted_total")
    # Nobody asked a lump sum to address a list that was drawn from its rivals' lines.
    is_lump_sum = view.items("scope_list") is None and not any(it.state == "priced" for it in said)
    matched = match_scope(items, said, params.synonyms)
    for key, coverage in matched.items():
        if is_lump_sum and coverage == Coverage("silent"):
            reason = "Not mentioned, but taken to be part of its lump sum."
            found.set("scope", Text(value="included"), reason, key=key, proposed=True, using=_OFFER)
        else:
            _record(key, coverage, quoted.currency if quoted else view.currency, found)
    used = {it.text for coverage in matched.values() for it in (*coverage.evidence, coverage.against) if it}
    if others := [it.text for it in said if it.state in LEFT_OUT and it.text not in used]:
        found.flag("exclusions", f"Other exclusions: {'; '.join(dict.fromkeys(others))}", "note")


@check(NoParams)
def scope_completeness(view: Slice, params: NoParams, found: Findings) -> None:
    items = listed_items(view)
    gaps = [key for key in items if view.text("scope", key) not in COVERED]
    for key in gaps:
        using = ["scope_list", "proposed_scope", f"scope:{key}"]
        found.set("gap", Text(value=items[key]), view.cell("scope", key).reason, key=key, using=using)
    for key in (key for key in items if view.cell("scope", key).status in ("proposed", "disputed")):
        one_item = Number(amount=Decimal(1) / len(items))
        found.set("could_rise" if key in gaps else "could_fall", one_item, key=key, using=[f"scope:{key}"])
    if not items:
        found.unknown("scope_completeness", "There is no scope list, and the bids itemise nothing.")
        return
    covered = len(items) - len(gaps)
    share = Number(amount=Decimal(covered) / len(items))
    reason = f"It covers {covered} of {len(items)} scope items."
    found.set("scope_completeness", share, reason, using=None if gaps else ["scope_list", "scope"])


_OFFER = ("lines", "clauses")


def _mentions(view: Slice) -> list[Mention]:
    """An alternate that the case takes counts as one of the offer's lines, and lifts the exclusion of its work."""
    taken = {alternate_key(name) for name in view.items("alternates") or ()}
    lines, clauses = view.rows("lines", Line), view.rows("clauses", Clause)
    added = [
        replace(line, kind="item")
        for line in lines
        if line.kind == "alternate" and alternate_key(line.section or line.description) in taken
    ]
    lifted = match_scope({str(n): it.text for n, it in enumerate(clauses)}, mentions(added)) if added else {}
    bought = {int(n) for n, coverage in lifted.items() if coverage.state == "priced" and coverage.sure}
    standing = [clause for n, clause in enumerate(clauses) if n not in bought]
    return mentions([*lines, *added], standing, rule(view, "unit_price_governs"))


def _record(key: str, coverage: Coverage, currency: str, found: Findings) -> None:
    first = coverage.evidence[0] if coverage.evidence else None
    cite = found.view.cite("lines" if first.is_line else "clauses", first.place, first.text) if first else None
    reason, doubtful = _explain(coverage), not coverage.sure
    found.set("scope", Text(value=coverage.state), reason, key=key, cite=cite, proposed=doubtful, using=_OFFER)
    if coverage.amount is not None:
        price = Money(amount=to_cents(coverage.amount), currency=currency)
        found.set("scope_price", price, reason, key=key, cite=cite, proposed=doubtful, using=["lines"])


def _explain(coverage: Coverage) -> str:
    if not coverage.evidence:
        return "Not mentioned."
    quotes = ", ".join(f'"{it.text}"' for it in coverage.evidence[:3])
    more = f" and {len(coverage.evidence) - 3} more" if len(coverage.evidence) > 3 else ""
    says = f"{_SAYS[coverage.state]} {quotes}{more}"
    if coverage.against:
        return f'{says}, yet also {_SAYS[coverage.against.state].lower()} "{coverage.against.text}".'
    return f"{says}." if coverage.sure else f"{says}, if that is the same work."
