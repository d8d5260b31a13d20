"""A document as passages: rows mended for reading, which still cite the text as it stands."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise, takewhile
from typing import TypeVar

from sift_core.values.citations import Place
from sift_core.values.currencies import CURRENCY, CURRENCY_MARK
from sift_core.values.legal_forms import LEGAL_FORM
from sift_workers.documents.document import Document, Row, Sheet
from sift_workers.reading.letters.labels import BULLET, closes_with, has_money
from sift_workers.reading.letters.phrases import Origin, Phrase, join
from sift_workers.reading.offers import Stated
from sift_workers.text.amounts_in_words import continues
from sift_workers.text.columns import Role, role_of
from sift_workers.text.goods_columns import role_among_goods
from sift_workers.text.instructions import addresses_a_model
from sift_workers.text.lexicon import means
from sift_workers.text.patterns import pattern

T = TypeVar("T")

_OPEN_SUM = pattern(rf"(?:{CURRENCY} ?|: )\d{{1,3}}(?:,\d{{3}})*$")
_THOUSANDS = re.compile(r"\d{3}(?!\d)")
_CLOSES_PHRASE = pattern(rf"{LEGAL_FORM}\.?(?:$| [-–])")
_OPEN_DATE = re.compile(r"[A-Za-z]{3}\.? \d\d?(?:st|nd|rd|th)?$")
_EARLIER_MAIL = pattern(
    r"[-_ ]*(?:original|(?:begin )?forwarded) message[-: ]*"
    r"|(?:on|le|el|il) .{5,200} (?:wrote|a écrit ?|escribió|ha scritto):|am .{5,200} schrieb .{1,100}:"
)
_ABBREVIATION = pattern(
    rf"\b(?:{LEGAL_FORM}|no|nos|lic|alt|approx|incl|excl|rev|mr|mrs|ms|st|sq|ft|jan|feb|mar|apr"
    r"|aug|sept?|oct|nov|dec|reg|est|[a-z])\.$|^\(?\d{1,2}\.$"
)
_STOP = re.compile(r"[.!?] +(?=[A-Z(\"“])")
_PHONE = re.compile(r"(?:\+|\(?0)\d(?:\)? ?\d){7,12}")
_SPACE = 4  # points, at most
_MARKDOWN = re.compile(r"^#{1,6} |\*\*")


@dataclass(frozen=True, eq=False)
class Passage:
    """A row, or a sentence that may run over several."""

    sheet: Sheet
    cells: tuple[Phrase, ...]
    index: int  # of its first row among all the rows that are read

    @cached_property
    def whole(self) -> Phrase:
        return join(self.cells, "  ")

    @property
    def text(self) -> str:
        return self.whole.text

    @property
    def left(self) -> float:
        return self.cells[0].cell.left

    @cached_property
    def rows(self) -> list[Row]:
        by_place = {(it.sheet, it.row.number): it.row for it in self.whole.origins}
        return [by_place[place] for place in sorted(by_place)]

    @property
    def confidence(self) -> float:
        return min(it.cell.confidence for it in self.whole.origins)

    def place(self) -> Place:
        return self.sheet.place(self.rows[0])

    def state(self, value: T) -> Stated[T]:
        verbatim = "\n".join(row.text for row in self.rows)
        wrapped = re.search(r"\s+".join(map(re.escape, self.text.split())), verbatim) if self.rows[1:] else None
        quote = self.text if self.text in verbatim else wrapped[0] if wrapped else verbatim
        return Stated(value, quote, self.place())

    def follows(self, other: "Passage") -> bool:
        """Whether it starts directly below the other, with no empty line between."""
        above, row = other.rows[-1], self.rows[0]
        if self.sheet is not other.sheet:
            return False
        if self.sheet.size:
            return 0 < row.top - above.top < 1.9 * max(row.bottom - row.top, above.bottom - above.top)
        return row.number == above.number + 1


def passages_of(document: Document) -> list[Passage]:
    """What the sender means a person to read: no hidden sheet, struck row, earlier email or note to a machine."""
    passages: list[Passage] = []
    for number, sheet in enumerate(document.sheets):
        width = None
        for row in () if sheet.hidden else sheet.rows:
            if not (cells := _cells(number, row)):
                continue
            if document.format == "csv":
                width = cells[-1].cell.right if is_header(cells) else width
                cells = cells if cells[-1].cell.right == width and len(cells) > 2 else _rejoined(cells)
            passage = Passage(sheet, tuple(_with_whole_phones(cells)) if sheet.size else cells, len(passages))
            above = passages[-1] if passages and len(passages[-1].rows) < 4 else None
            if above and above.sheet is sheet and continues(above.text, passage.text):
                passage = joined([passages.pop(), passage])
            passages.append(passage)
    return _priced_message(list(_for_people(passages)))


def _cells(sheet: int, row: Row) -> tuple[Phrase, ...]:
    """A row whose every price is struck through is withdrawn whole."""
    kept = [cell for cell in row.cells if cell.concealment != "struck through"]
    if len(kept) < len(row.cells) and not any(cell.typed or has_money(cell.text) for cell in kept[1:]):
        return ()
    cells = (Phrase(cell.text, (Origin(0, sheet, row, cell),)) for cell in kept)
    return tuple(filter(None, (join(it.split(_MARKDOWN)) if _MARKDOWN.search(it.text) else it for it in cells)))


def _with_whole_phones(cells: tuple[Phrase, ...]) -> Iterator[Phrase]:
    """On a page, each group of a telephone number comes as a figure of its own."""
    runs = [[cells[0]]]
    for before, cell in pairwise(cells):
        if cell.text.isdecimal() and cell.cell.left - before.cell.right < _SPACE:
            runs[-1].append(cell)
        else:
            runs.append([cell])
    for run in runs:
        yield from [join(run)] if run[1:] and _PHONE.fullmatch(" ".join(it.text for it in run)) else run


def column_role(header: str) -> Role | None:
    """Whatever currency it names."""
    return role_of(header) or role_of(CURRENCY_MARK.sub("", header[:80])) or role_among_goods(header)


def is_header(cells: Sequence[Phrase]) -> bool:
    """Whether the cells head a table of prices."""
    if len(cells) < 2 or any(it.text[0].isdigit() for it in cells) or any(has_money(it.text) for it in cells):
        return False
    roles = [role for cell in cells if (role := column_role(cell.text))]
    return bool({"unit_price", "amount", "total"} & set(roles)) and len(roles) >= min(len(cells) / 2, 3)


def _rejoined(cells: tuple[Phrase, ...]) -> tuple[Phrase, ...]:
    """Undoes the splitting of "$26,500" and of prose at commas that nobody quoted."""
    mended = [cells[0]]
    for cell in cells[1:]:
        if cell.cell.left == mended[-1].cell.right and (joint := _joint(mended[-1].text, cell.text)):
            cell = join([mended.pop(), cell], joint)
        mended.append(cell)
    return tuple(mended)


def _joint(left: str, right: str) -> str | None:
    if len(left) > 2_000:
        return None
    if _THOUSANDS.match(right) and _OPEN_SUM.search(left[-30:]):
        return ","
    if _CLOSES_PHRASE.match(right) or (_OPEN_DATE.search(left[-12:]) and re.match(r"\d{4}\b", right)):
        return ", "
    in_prose = BULLET.match(left) or ": " in left or (right[0].islower() and left.count(" ") > 2)
    is_label = right.endswith(":") or means(right.partition(":")[0], "field")
    return ", " if in_prose and right[0].isalpha() and not is_label else None


def _for_people(passages: list[Passage]) -> Iterator[Passage]:
    """Without what is addressed to a machine, from the start of that sentence to the end of its paragraph."""
    dropped: Passage | None = None
    for passage in passages:
        if dropped and (runs_on(dropped, passage) or (dropped.text.endswith(":") and passage.follows(dropped))):
            dropped = passage
        elif addresses_a_model(passage.text):
            dropped = passage
            yield from takewhile(lambda sentence: not addresses_a_model(sentence.text), sentences(passage))
        else:
            dropped = None
            yield passage


def _priced_message(passages: list[Passage]) -> list[Passage]:
    """In a thread of emails, the newest message that names a sum: the older ones hold superseded prices."""
    starts = [0]
    for at, (passage, following) in enumerate(pairwise(passages)):
        if starts_earlier_mail(passage.text, following.text):
            starts.append(at)
    messages = (passages[start:end] for start, end in pairwise([*starts, len(passages)]))
    return next((message for message in messages if any(has_money(p.text) for p in message)), passages)


def starts_earlier_mail(line: str, following: str) -> bool:
    is_headed = (
        ":" in line and means(line.partition(":")[0], "mail_from") and means(following.partition(":")[0], "mail_sent")
    )
    return bool(_EARLIER_MAIL.fullmatch(line)) or is_headed


def joined(parts: Sequence[Passage]) -> Passage:
    """Consecutive passages as one."""
    return parts[0] if len(parts) == 1 else replace(parts[0], cells=(join(part.whole for part in parts),))


def is_unfinished(text: str) -> bool:
    return text.endswith((",", "&", "(", "-")) or (text[-1:].isalpha() and closes_with(text, "dangling"))


def runs_on(above: Passage, below: Passage) -> bool:
    """Whether the lower row is the wrapped end of the upper one."""
    if not below.follows(above) or BULLET.match(below.text) or re.match(r"[\w #.()]{2,30}:(?: |$)", below.text):
        return False
    if above.sheet.grid or len(below.cells) > 2 or above.text.endswith((":", ";")):
        return False
    hanging = BULLET.match(above.text) and below.left > above.left + (4 if above.sheet.size else 0)
    full = len(above.text) > 60 and len(above.cells) == 1 and not BULLET.match(above.text)
    return bool(is_unfinished(above.text) or below.text[0].islower() or hanging or (full and above.text[-1] != "."))


def sentences(paragraph: Passage) -> Iterator[Passage]:
    text = paragraph.text
    ends = [stop.start() + 1 for stop in _STOP.finditer(text)]
    ends = [end for end in ends if not _ABBREVIATION.search(text[max(0, end - 16) : end])]
    for start, end in pairwise([0, *ends, len(text)]):
        yield replace(paragraph, cells=(paragraph.whole.cut(start, end),)) if ends else paragraph
