"""Commercial terms, from labelled fields and from prose."""

import re
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from decimal import Decimal
from typing import TypeVar

from sift_core.domains.offers.charges import ALL_ADDENDA, BOTH_ADDENDA
from sift_core.domains.offers.lines import to_cents
from sift_workers.documents.figures import Figures
from sift_workers.reading.letters.labels import PERCENT
from sift_workers.reading.letters.passages import Passage
from sift_workers.reading.offers import Stated, Terms
from sift_workers.reading.quotes.periods import DOCUMENT, TOPICS, UNIT, periods, topic_of, with_counts
from sift_workers.text.amounts_in_words import with_digits
from sift_workers.text.ceilings import ceiling_in
from sift_workers.text.dates import DateOrder, find_dates, parse_date, with_years
from sift_workers.text.figures import find_figures
from sift_workers.text.patterns import pattern

T = TypeVar("T")

_UNIT_FIRST = pattern(rf"[ _(]+(?:in )?({UNIT}|%|percent)\)?[:,\s]+(\d+(?:\.\d+)?)$")
_NAMES = {
    "deposit": pattern(r"deposit|down ?payment"),
    "warranty": pattern(r"^(?:\w+ )?(?:warranty|guarantee)(?: period)?\W|\b(?:our|its) work|workmanship"),
    "start": pattern(r"^(?!lead)(?:\w+ )?(?:start|mobili[sz]ation)(?: \w+)?:|\b(?:can|will|could|to) (?:start|begin)"),
    "duration": pattern(r"duration|contract time|substantial|\b(?:total|overall|entire|whole)\b"),
    "validity": pattern(rf"^valid|\b{DOCUMENT} (?:\w+ ){{0,2}}(?:valid|good|expires)"),
}
_WHOLE = pattern(r"\b(?:total|overall|entire|whole|altogether)\b")
_NOT_A_DEPOSIT = pattern(
    r"discount|bid (?:deposit|bond)|balance|interest|cancel|forfeit|of the deposit|change order|extra work|cost plus"
    r"|\bfinal\b|remain(?:der|ing)|retain(?:age|ed)|retention"
)
_LEGAL_LIMIT = pattern(r"(?:may|can|shall|must) ?not (?:exceed|be more)|whichever is")
_DEPOSIT = pattern(
    r"deposit|down ?payment|\bdown\b|up[- ]?front|in advance|advance payment|retainer"
    r"|(?:initial|first|mobili[sz]ation) (?:payment|draw|instal+ment)|pre-?pa(?:yment|id)"
    r"|(?:before|prior to) (?:work (?:start|begin|commenc)|start|commenc)"
    r"|\b(?:on|upon|at|with) (?:(?:the|your|time of|contract|signed|purchase) )*"
    r"(?:signing|signature|execution|acceptance|approval|award|order|booking|(?<=signed )\w+)|\bwhen you (?:sign|order)"
    r"|\bto (?:schedule|book|secure|reserve|(?:get|be placed|be put) on \w+ (?:schedule|calendar)|hold your|get started"
    r"|(?:start|begin) (?:the )?work|order materials)"
)
_NO_DEPOSIT = pattern(
    r"\b(?:no|(?:not|n't|never) (?:require|need|ask for|take|collect) an?y?|without an?y?) (?:advance |up[- ]?front )?"
    r"(?:deposit|down ?payment|(?:money|payment) (?:is )?(?:due |required )?(?:down|up[- ]?front|in advance|until))"
    r"|\b(?:nothing|zero) (?:is )?(?:due )?(?:down|up[- ]?front|until)|\bno (?:advance|up[- ]?front) (?:payment|money)"
    r"|deposit\W+(?:is )?(?:none|nil|not req|no\b|n/a|waived|0$)"
)
_CHARGE = r"(?:surcharge|discount|retainage|retention|interest|(?<!mobilization )(?<!mobilisation )(?:fee|charge))"
_OTHER_RATE = pattern(rf"[\d.]+ ?% (?:(?!deposit|down)\w+ ){{0,2}}{_CHARGE}|{_CHARGE}(?: of|:)? [\d.]+ ?%")
_CLAUSE = re.compile(r";|,\s| (?:and|/|&|\+|plus) (?=(?:an? )?\d)|\bwith (?=the balance)|\b(?:with|and|plus) (?=our\b)")
_ASIDE = re.compile(r", [a-z ]{3,40}, of ")
_SHARES = {"half": "50", "third": "33.33", "1/3": "33.33", "1/2": "50", "quarter": "25", "1/4": "25"}
_SHARE = pattern(
    r"(?:\b1[- ]|\ba |\b)(half|third|quarter|1/[234])"
    r"(?= (?:down|deposit|up|upon|is|due|of the|on|at|with|in advance)\b)"
)
_MAKER = pattern(r"manufacturer|mfr|factory|shingle|membrane|compressor|\bmaker")
_OWN = pattern(r"workmanship|craftsmanship|labou?r|installation|\b(?:our|its) (?:work|own|\d)|contractor|installer")
_UPGRADE = pattern(r"(?:^|[;(])[^;(]*(?:extend|optional|available|upgrade).*")
_LICENCE = pattern(
    r"\b(?:licen[cs]e|lic|cslb|ccb|roc|registration)\b\.?(?: (?:no|number|num)\b\.?)?[\s:#,]{0,5}(?:is )?"
    r"(?:(?:class )?[A-D](?:-?\d\d?)?[\s,]+(?:#|no\.?) ?)?"  # a class before the number
    r"((?:[A-Z]{1,12}[-*.]?){0,3}\d[A-Z\d*-]{2,20}|(?-i:[A-Z]{2,4}) \d{4,10})"
)
_ADDENDA = pattern(
    r"(?:addend(?:a|um|ums)\b|(?<=saw )add\b)[a-z .:#()]{0,40}?"
    r"((?:#?\d{1,2}(?![\d/])(?:[,&\s–-]|and|through|thru|to|no\.)*)+)"
)
_LETTERED = re.compile(r"(?i:addend(?:a|um|ums)):? ((?:[A-H]\b(?:, | and | & |, and )?)+)")
_EVERY_ADDENDUM = pattern(
    r"\b(?:both|all|every)(?: (?:of|the|your|issued))* addend(?:a|um|ums)\b"
    r"|\baddend(?:a|ums)\W+(?:(?:received|seen|noted|acknowledged)\W+)?(?:both|all)(?: \w+)?\W*$"
)
_NOT_YET_SEEN = pattern(
    r"__|\?|\b(?:must|shall|should|will|if|unless|please|send|need|failure|missed|without|before)\b"
)
_BUT = pattern(r";|\b(?:but|however)\b")
_DENIED = pattern(r"\b(?:not|never|exclud\w+|except|awaiting|pending)\b|n['’]t\b")
_SIGNED = pattern(r"/s/ ?\w|^(?:signed(?: by)?|(?:authori[sz]ed )?signature)[:\s]+(?!date|title|no\b|of\b)[a-z]")


class TermsReader:
    def __init__(self, sentences: list[tuple[Passage, str]], figures: Figures, order: DateOrder | None) -> None:
        """Each sentence comes with its heading, which gives the topic where the sentence does not."""
        self.figures, self.order = figures, order
        self.sentences = [(sentence, _plain(sentence.text, heading)) for sentence, heading in sentences]
        self.used: list[Passage] = []

    def read(self, total: Decimal | None, dated: date | None = None) -> Terms:
        """`dated` is the date of the quote, which gives the year to a day that has none."""
        own = self._best("warranty", lambda text: _warranty(text, own=True))
        return Terms(
            deposit_percent=self._best("deposit", lambda text: self._deposit(text, total)),
            warranty_months=own or self._best("warranty", _warranty),
            start_weeks=self._best("start", lambda text: _measure(text, "start", _weeks)),
            start_date=self._first(lambda text: self._date(with_years(text, dated), "start")),
            duration_days=self._best("duration", lambda text: _measure(text, "duration", _working_days)),
            validity_days=self._best("validity", lambda text: _measure(text, "validity", _days)),
            valid_until=self._first(lambda text: self._date(with_years(text, dated), "validity")),
            addenda=self._addenda(),
            licence_number=self._first(lambda text: ((found := _LICENCE.search(text)) and found[1]) or None),
            bond_percent=self._first(_bid_bond),
            bond_limit=self._first(lambda text: ceiling_in(text) if _bid_bond(text) else None),
            signed=self._first(lambda text: True if _SIGNED.search(text) else None),
        )

    def _first(self, read: Callable[[str], T | None]) -> Stated[T] | None:
        for sentence, text in self.sentences:
            if (value := read(text)) is not None:
                self.used.append(sentence)
                return sentence.state(value)
        return None

    def _best(self, term: str, read: Callable[[str], Decimal | None]) -> Stated[Decimal] | None:
        """A sentence that names the term outranks one that implies it. If equals disagree, it is proposed."""
        found = [(sentence, text, value) for sentence, text in self.sentences if (value := read(text)) is not None]
        found = [it for it in found if _NAMES[term].search(it[1])] or found
        if not found:
            return None
        sentence, _, value = found[0]
        rival = next((other for other, _, its in found if abs(its - value) > value / 50), None)
        unsure = f'It gives the {term} two ways, and also says "{rival.text[:120]}"' if rival else None
        self.used.append(sentence)
        return replace(sentence.state(value), unsure=unsure)

    def _addenda(self) -> Stated[tuple[str, ...]] | None:
        """A form may give each a row of its own. One with a blank to fill in acknowledges nothing more."""
        first = self._first(_addenda)
        if not (first and first.value):
            return first or self._first(_addenda_unnumbered)
        later = (name for _, text in self.sentences if "__" not in text for name in _addenda(text) or ())
        return replace(first, value=tuple(dict.fromkeys([*first.value, *later])))

    def _deposit(self, text: str, total: Decimal | None) -> Decimal | None:
        if _NO_DEPOSIT.search(text):
            return Decimal(0)
        if _LEGAL_LIMIT.search(text):
            return None
        completed = False  # a payment listed after one for finished work comes later still
        for clause in _CLAUSE.split(_ASIDE.sub(" of ", _OTHER_RATE.sub("", text))):
            cue = _DEPOSIT.search(clause)
            completed |= bool(re.search(r"(?i)on (?:\w+ )?completion", clause[: cue.start()] if cue else clause))
            if not cue or _NOT_A_DEPOSIT.search(clause[: cue.end()]) or (completed and "accept" in cue[0].lower()):
                continue
            if rates := list(PERCENT.finditer(clause)):
                return Decimal(min(rates, key=lambda rate: abs(rate.start() - cue.start()))[1].replace(",", "."))
            for money in sorted(
                find_figures(clause, self.figures.style), key=lambda money: abs(money.start - cue.start())
            ):
                if total and money.value is not None and abs(money.value) < total:
                    return to_cents(100 * abs(money.value) / total)
        return None

    def _date(self, text: str, topic: str) -> date | None:
        if re.search(r"licen[cs]e|insur|policy", text, re.IGNORECASE):
            return None
        dates = (found[0] for found in find_dates(text) if topic_of(text, found) == topic)
        return parse_date(next(dates, ""), self.order)


def _plain(text: str, heading: str) -> str:
    text = _UNIT_FIRST.sub(r": \2 \1", with_digits(text[:1_000]))
    text = _SHARE.sub(lambda share: f"{_SHARES[share[1].lower()]}%", text)
    text = with_counts(text)
    cued = any(cue.search(heading) for cue in (*TOPICS.values(), _DEPOSIT))
    return f"{heading} {text}" if cued and len(heading) <= 24 and not _SIGNED.match(text) else text


def _measure(text: str, topic: str, convert: Callable[[Decimal, str], Decimal]) -> Decimal | None:
    spans = list(periods(text, topic))
    whole = _WHOLE.search(text)
    span = next((it for it in spans if whole and it.start() > whole.start()), spans[0] if spans else None)
    return convert(Decimal(span[1]), span[2].lower()) if span else None


def _days(count: Decimal, unit: str) -> Decimal:
    if "day" in unit:
        return count * 7 / 5 if re.search("work|business", unit) else count
    return count * (30 if "mo" in unit else 365 if re.search("year|yr", unit) else 7)


def _weeks(count: Decimal, unit: str) -> Decimal:
    return round(_days(count, unit) / 7, 2)


def _working_days(count: Decimal, unit: str) -> Decimal:
    return count if unit in ("day", "days") else round(_days(count, unit) * 5 / 7, 0)


def _warranty(text: str, own: bool = False) -> Decimal | None:
    if not TOPICS["warranty"].search(text):
        return None
    for clause in _CLAUSE.split(_UPGRADE.sub("", text)):
        cued = clause if TOPICS["warranty"].search(clause) else f"warranty {clause}"
        fits = _OWN.search(clause) if own else not _MAKER.search(clause)
        if fits and (span := next(periods(cued, "warranty"), None)):
            count, unit = Decimal(span[1]), span[2].lower()
            return count * 12 if re.search("year|yr", unit) else round(_days(count, unit) / 30, 0)
    return Decimal(0) if re.search(r"^no warranty\b(?! on| for)|^warranty\W+none", text, re.IGNORECASE) else None


def _addenda(text: str) -> tuple[str, ...] | None:
    if re.search(r"addend\w+[a-z ]*\W+none|\bno addend", text, re.IGNORECASE):
        return ()
    seen = (clause for clause in _BUT.split(text) if not _DENIED.search(clause))
    listed = " ".join(numbers for clause in seen for numbers in _ADDENDA.findall(clause))
    runs = re.findall(r"(\d+)(?: ?(?:[-–]|through|thru|to) ?#?(\d+))?", listed)
    if lettered := not listed and not _DENIED.search(text) and _LETTERED.search(text):
        return tuple(re.findall(r"\b[A-H]\b", lettered[1]))
    return tuple(str(n) for first, last in runs for n in range(int(first), int(last or first) + 1)) or None


def _addenda_unnumbered(text: str) -> tuple[str, ...] | None:
    """A form's "bidders must acknowledge all addenda" is not the bidder's own word."""
    own = (it for it in _BUT.split(text) if not (_DENIED.search(it) or _NOT_YET_SEEN.search(it)))
    found = next(filter(None, map(_EVERY_ADDENDUM.search, own)), None)
    return None if found is None else (BOTH_ADDENDA if "both" in found[0].casefold() else ALL_ADDENDA,)


def _bid_bond(text: str) -> Decimal | None:
    rate = re.search(r"\bbid (?:bond|security|guarant)", text, re.IGNORECASE) and PERCENT.search(text)
    return Decimal(rate[1].replace(",", ".")) if rate else None
