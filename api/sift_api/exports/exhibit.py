"""The scope exhibit of a contract or subcontract. It goes to the bidder, so it holds only that bidder's own facts."""

from collections.abc import Iterator
from datetime import date

from sift_api.exports.awarding import DRAFT_STAMP, TO_CONFIRM, is_awarded, label_of, own_price, shown
from sift_api.exports.dossier import Dossier
from sift_api.exports.paper import (
    Block,
    Facts,
    Grid,
    Paper,
    Signature,
    Text,
    letter_date,
    section,
    sentence_case,
    uses_letter,
)
from sift_core.common.words import listed
from sift_core.decision.since import require_no_bar
from sift_core.domains.offers.charges import ADDENDA, ESCALATION, LABELS
from sift_core.record.subjects import source_producer
from sift_core.values.types import Items, Money
from sift_core.views.own_price import Step
from sift_core.views.own_scope import OwnScope, Part

_TERMS = ("warranty_months", "start_weeks", "start_date", "duration_days", "deposit_percent")
_NOT_AGREED = "These are not agreed. Each is to be settled in writing before the {agreement} is signed."
_PUBLIC = ("contract", "contractor", "owner")
_PRIVATE = ("subcontract", "subcontractor", "contractor")
_WITHIN = "In another's price"
_HALVES = (42, 58)


def scope_exhibit(dossier: Dossier) -> Paper:
    require_no_bar(dossier.bar if dossier.option == dossier.winner else None)
    exhibit, name = _Exhibit(dossier), dossier.disclosure.name
    return Paper(
        "Exhibit: Scope of work",
        dossier.about,
        list(exhibit.blocks()),
        f"Scope exhibit · {name} · {dossier.about}",
        letter_size=uses_letter(dossier.case.currency),
        stamp="" if is_awarded(dossier) else DRAFT_STAMP,
    )


def _opened(text: str) -> str:
    """With a capital, unless its first word is a name with capitals of its own."""
    return sentence_case(text) if text.partition(" ")[0].islower() else text


class _Exhibit:
    def __init__(self, dossier: Dossier) -> None:
        self._dossier, self._option = dossier, dossier.case.find_subject(dossier.option)
        self._price = own_price(dossier)
        self._agreement, self._firm, self._buyer = _PUBLIC if dossier.case.basis.locked else _PRIVATE
        self._scope = OwnScope(dossier.levelling, dossier.disclosure, self._option.id, dossier.blobs)
        self._provisions = self._scope.provisions()
        self._messages = [it for it in self._option.succession.amendments if self._option.editions[it].amendment]

    def blocks(self) -> Iterator[Block]:
        dossier, ours = self._dossier, self._dossier.letterhead.name
        facts = [
            (self._firm.capitalize(), self._option.name),
            (self._buyer.capitalize(), ours),
            ("Date", self._day(dossier.sender.today)),
        ]
        yield Facts([it for it in (*facts, ("Based on", self._documents())) if it[1]])
        doubts, general = list(self._doubts()), [it.item for it in self._provisions if it.part == "general"]
        not_agreed = _NOT_AGREED.format(agreement=self._agreement)
        parts: dict[str, list[Block]] = {
            "Price": list(self._price_blocks()),
            "Included": [*(Text(f'The bid says: "{it}".') for it in general), self._listed("included", "Work")],
            "Excluded": [self._listed("excluded", "Work")],
            "Not included, but offered at an extra price": [self._priced("extra", "Work", ">Add")],
            "Allowances within the price": [self._priced("allowance", "Allowance for", ">Amount")],
            "Alternates": [self._alternates()],
            "Addenda and terms": [Grid(["Term", "As bid"], list(self._terms()), shares=_HALVES)],
            "Clarifications": list(self._clarifications()),
            "Schedule of prices": [self._lines()],
            TO_CONFIRM: [Text(not_agreed), Grid(["Item", "Why"], doubts, shares=_HALVES)] if doubts else [],
        }
        filled = {title: blocks for title, blocks in parts.items() if any(section(title, blocks))}
        for number, (title, blocks) in enumerate(filled.items(), 1):
            yield from section(f"{number}. {title}", blocks)
        yield Signature([f"For {self._option.name}", f"For {ours or f'the {self._buyer}'}"], abreast=True)

    def _day(self, day: date) -> str:
        return letter_date(day, self._dossier.case.currency)

    def _named(self, digest: str, kind: str) -> str:
        dated = self._option.editions[digest].dated
        kind = f"{kind} by telephone" if self._dossier.case.sources[digest].format == "call" else kind
        return f"{kind} of {self._day(dated)}" if dated else kind

    def _documents(self) -> str:
        """It says which amends which, since a bid and its cut often bear one date."""
        bids = list(dict.fromkeys(self._named(it, "bid") for it in self._option.standing_offers))
        amendments = self._option.succession.amendments
        named = (self._named(it, "message" if it in self._messages else "bid") for it in amendments)
        later = [it for it in dict.fromkeys(named) if it not in bids]
        documents = ", as amended by its ".join(listed(it) for it in (bids, later) if it)
        governs = " Where they differ, the later governs." if bids[1:] or later[1:] else ""
        return f"The {self._firm}'s {documents}.{governs}" if documents else ""

    def _price_blocks(self) -> Iterator[Block]:
        price, board, row = self._price, self._dossier.board, self._dossier.package
        rows = [[self._label(it), shown(it.amount)] for it in price.steps]
        total = f"{self._agreement.capitalize()} price{'' if price.is_confirmed else ' (to be confirmed)'}"
        yield Grid(["Item", ">Amount"], [*rows, [total, shown(price.total)]], [len(rows)], (78, 22))
        if board and row and row.option == self._option.id and row.combination:
            terms = next(it.terms for it in board.combinations if it.id == row.combination)
            yield Text(f"The combined offer is {terms}. This price holds only with those packages.", small=True)

    def _label(self, step: Step) -> str:
        return label_of(step, self._dossier.case.currency)

    def _listed(self, part: Part, heading: str) -> Grid:
        rows = [[_opened(it.item), _opened(it.note)] for it in self._provisions if it.part == part]
        if not any(note for _, note in rows):
            return Grid([heading], [[item] for item, _ in rows])
        return Grid([heading, "In the bid's words"], rows, shares=_HALVES)

    def _priced(self, part: Part, heading: str, figure: str) -> Grid:
        own = (it for it in self._provisions if it.part == part)
        rows = [[_opened(it.item), _WITHIN if it.amount and not it.amount.amount else shown(it.amount)] for it in own]
        return Grid([heading, figure], rows, shares=(78, 22))

    def _alternates(self) -> Grid:
        rows = [
            [self._label(it), "Taken" if is_taken else "Not taken", shown(it.amount)]
            for it, is_taken in self._price.alternates
        ]
        return Grid(["Alternate", "Status", ">Amount"], rows, shares=(64, 14, 22))

    def _terms(self) -> Iterator[list[str]]:
        option, case = self._option, self._dossier.case
        if (addenda := option.cell("addenda")).is_firm and isinstance(addenda.value, Items):
            yield ["Addenda acknowledged", _opened(listed(list(addenda.value.value))) or "None"]
        yield from ([it.label, it.words.removesuffix(".")] for it in self._price.charges if it.is_confirmed)
        escalation = option.cell(self._dossier.levelling.cell("charge", ESCALATION))
        yield from (
            [LABELS[ESCALATION], f'"{it.quote}"'] for claim in escalation.claims[:1] for it in claim.citations[:1]
        )
        for name in (it for it in _TERMS if option.cell(it).is_firm):
            yield [case.attributes[name].label, self._dossier.shown(option, name) or ""]

    def _clarifications(self) -> Iterator[Block]:
        """The questions on the log, and then the later documents that answer none of them."""
        dossier = self._dossier
        log = [it for it in dossier.correspondence.log if it.state != "settled"]
        rows = [
            [
                str(it.number),
                it.text,
                (dossier.disclosure.shareable(it.answer) if it.by else it.answer) or TO_CONFIRM,
                self._day(it.answered) if it.answered else "",
            ]
            for it in log
        ]
        yield Grid([">No.", "Question", "Answer", "Answered"], rows, shares=(6, 48, 27, 19))
        logged = {it.source for it in log if it.state == "answered"}
        later = (it for it in self._messages if dossier.case.sources[it].name not in logged)
        said = [[sentence_case(self._named(it, "message")), " ".join(self._sentences(it))] for it in later]
        yield Grid([f"From the {self._firm}", "In its words"], said, shares=(32, 68))

    def _sentences(self, digest: str) -> list[str]:
        amendment, claims = self._option.editions[digest].amendment, self._option.claims.values()
        cited = [it for claim in claims if claim.producer == source_producer(digest) for it in claim.citations]
        said = [(it.place, it.sentence or it.text) for it in self._scope.statements if it.source == digest]
        said += [(it.place, it.quote) for it in cited]
        said += [(amendment.place, amendment.quote)] if amendment and amendment.quote else []
        texts = list(dict.fromkeys(text for _, text in sorted(said, key=lambda it: (it[0].page or 0, it[0].line or 0))))
        return [it for it in texts if not any(it != other and it in other for other in texts)]

    def _doubts(self) -> Iterator[list[str]]:
        option, sheet = self._option, self._dossier.levelling
        yield from ([_opened(it.item), it.note] for it in self._provisions if it.part == "doubt")
        if not self._provisions and not self._lines().rows:
            yield ["The work", "The bid gives a price, and does not describe the work."]
        yield from ([it.label, it.words] for it in self._price.charges if not it.is_confirmed)
        for digest in option.amended.doubts:
            yield ["Price", f"It is not settled how the {self._named(digest, 'message')} changes it."]
        if any(row.cells[option.id].is_gap for row in sheet.rows if (row.kind, row.key) == ("standing", ADDENDA)):
            yield ["Addenda", "It is not confirmed that the price takes in every addendum."]
        for name in (it for it in _TERMS if option.cell(it).value and not option.cell(it).is_firm):
            yield [self._dossier.case.attributes[name].label, "The bid does not state it plainly."]

    def _lines(self) -> Grid:
        """Where the bid has quantities, and no later price has taken the place of their sum."""
        lines = self._dossier.levelling.counted(self._option.id, self._dossier.lines(self._option)).prices
        if self._option.cell("restated_total").value or not any(it.line.quantity for it in lines):
            lines = []
        rows = [
            [
                it.line.description,
                f"{it.line.quantity:,f} {it.line.unit or ''}".strip() if it.line.quantity is not None else "",
                *(
                    "" if amount is None else str(Money(amount=amount, currency=it.currency))
                    for amount in (it.line.unit_price, it.amount)
                ),
            ]
            for it in lines
        ]
        return Grid(["Item", ">Quantity", ">Unit price", ">Amount"], rows)
