"""Whether an offer conforms as it was handed in: in time, with every addendum, and open for long enough."""

import re
from collections.abc import Iterable, Sequence
from datetime import date, datetime, time

from sift_core.checks.base import NoParams, check
from sift_core.checks.findings import Findings
from sift_core.checks.slices import Slice
from sift_core.common.words import plural
from sift_core.domains.offers.charges import ALL_ADDENDA, BOTH_ADDENDA
from sift_core.values.types import Boolean

_NUMBERED = re.compile(r"\W*(?:(?:addend\w*|amendments?)\W*)?(?:no\b\W*)?0*(\w+)\W*", re.IGNORECASE)
_FORM = "a date and time such as 2026-03-16 14:00"


@check(NoParams, version=2)
def addenda_acknowledged(view: Slice, params: NoParams, found: Findings) -> None:
    issued, said = view.items("addenda_issued") or (), view.items("addenda")
    acknowledged = addenda_meant(said, issued)
    if issued and acknowledged is None:
        reason = view.cell("addenda").reason or "No acknowledgement of addenda was found in it."
        found.unknown("addenda_acknowledged", "It does not say which addenda it has." if said else reason)
        return
    missing = addenda_missed(issued, acknowledged or ())
    reason = f"It does not acknowledge addendum {', '.join(missing)}." if missing else "It acknowledges every addendum."
    found.set(
        "addenda_acknowledged", Boolean(value=not missing), reason, proposed=bool(issued) and said != acknowledged
    )


def addenda_meant(said: tuple[str, ...] | None, known: Sequence[str]) -> tuple[str, ...] | None:
    """With "both" or "all" spelt out. None where that cannot be done, which is no denial."""
    if said is None or not {BOTH_ADDENDA, ALL_ADDENDA} & set(said):
        return said
    named = [it for it in said if it not in (BOTH_ADDENDA, ALL_ADDENDA)]
    fits = ALL_ADDENDA in said or 2 in (len(known), len(addenda_missed(known, named)))
    return tuple(dict.fromkeys([*known, *named])) if known and fits else None


def addenda_missed(issued: Iterable[str], acknowledged: Iterable[str]) -> list[str]:
    seen = {_addendum(name) for name in acknowledged}
    return [name for key, name in {_addendum(it): it for it in issued}.items() if key not in seen]


def _addendum(name: str) -> str:
    numbered = _NUMBERED.fullmatch(name)
    return (numbered[1] if numbered else name).casefold()


@check(NoParams)
def on_time(view: Slice, params: NoParams, found: Findings) -> None:
    due_text, received_text = view.text("due") or "", view.text("received")
    due, received = _moment(due_text), _moment(received_text or "")
    if due is None:
        found.unknown("on_time", f'The deadline "{due_text}" is not {_FORM}.')
    elif received is None:
        found.unknown("on_time", f"Set `received` to {_FORM}.")
    elif (due[0].tzinfo is None) != (received[0].tzinfo is None):
        found.unknown("on_time", "Give a time zone for both the deadline and the receipt, or for neither.")
    elif received[0] <= due[1] < received[1]:
        found.unknown("on_time", f"It was received on the day of the deadline, {due_text}. At what time?")
    else:
        reason = f"It was received at {received_text}, and was due by {due_text}."
        found.set("on_time", Boolean(value=received[1] <= due[1]), reason)


def _moment(text: str) -> tuple[datetime, datetime] | None:
    """The earliest and latest that it could mean. A bare date is the whole of that day."""
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        return None
    return moment, moment if ":" in text else datetime.combine(moment, time.max)


@check(NoParams)
def validity_sufficient(view: Slice, params: NoParams, found: Findings) -> None:
    needed, days, until = view.number("min_validity_days") or 0, view.number("validity_days"), view.day("valid_until")
    opening: date = view.day("bid_date") or view.as_of
    offered = (until - opening).days if until else days
    if offered is None:
        found.unknown("validity_sufficient", "It does not say how long it stays open.")
    else:
        reason = f"It stays open for {offered} {plural(offered, 'day')}, against the {needed} required."
        found.set("validity_sufficient", Boolean(value=offered >= needed), reason)
