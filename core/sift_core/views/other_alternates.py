"""What a bid offers on no shared row, which may be an alternate that it seems not to price."""

from collections.abc import Iterator

from sift_core.checks.arithmetic import alternate_name, is_numbered
from sift_core.checks.ports import Ports
from sift_core.checks.prices import keyed
from sift_core.checks.scope_cells import unmatched_as
from sift_core.record.subjects import Subject
from sift_core.values.matching import Matcher

NOT_MATCHED = "Not matched"
_NAMES_AN_ALTERNATE = "alt alternate alternative option optional upgrade"


def in_other_words(ports: Ports, bid: Subject, key: str, label: str) -> str | None:
    """What to show in place of "No price". None if the bid has nothing that could be this alternate."""
    terms = Matcher({}).terms
    general = terms(_NAMES_AN_ALTERNATE)
    wanted = terms(label.partition(": ")[2]) - general
    offers = [(terms(text), text, price, is_alternate) for text, price, is_alternate in _offers(ports, bid, key)]
    alike = [
        (len(shared), text, price)
        for own, text, price, _ in offers
        if 2 * len(shared := own & wanted) > min(len(own - general), len(wanted))
    ]
    if alike:
        _, text, price = max(alike)
        return f'Perhaps "{text}": {price}' if price else f'Perhaps "{text}"'
    return NOT_MATCHED if any(is_alternate or own & general for own, _, _, is_alternate in offers) else None


def _offers(ports: Ports, bid: Subject, key: str) -> Iterator[tuple[str, str, bool]]:
    """Each one's words, its price, and whether it was read as an alternate. Two with numbers are told apart by them."""
    for other, cell in keyed(bid, ports.cell("alternate")).items():
        if other != key and not (is_numbered(other) and is_numbered(key)):
            name = alternate_name(other, cell.reason or "")
            yield name.partition(": ")[2] or name, str(cell.value), True
    for said, text in unmatched_as(keyed(bid, ports.cell("unmatched")), "extra").items():
        yield text, str(bid.cell(ports.cell("unmatched_price", said)).value or ""), False
