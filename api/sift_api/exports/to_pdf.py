"""Setting a paper as a PDF."""

import io
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from math import inf
from typing import Any

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import (
    CondPageBreak,
    Flowable,
    HRFlowable,
    Image,
    KeepTogether,
    PageBreak,
    Paragraph,
    SimpleDocTemplate,
    Spacer,
    Table,
)

from sift_api.exports import paper as blocks
from sift_api.exports.charts import colour, draw
from sift_api.exports.fonts import DRAWING, Unprintable
from sift_api.exports.paper import (
    ACCENT,
    INK,
    LOGO_BOX,
    MUTED,
    RULE,
    WARNING,
    Block,
    Letterhead,
    Paper,
    clean,
)
from sift_api.exports.pdf_grids import set_grid
from sift_api.exports.pdf_text import set_text
from sift_core.common.errors import Invalid

MARGIN, FRAME_PADDING = 56, 6
_SCALES = (0.87, 0.8, 0.72, 0.65)
_COVER_SCALES = (1, 0.94, 0.87)

rl_config.useA85 = 0  # it would spell out every stream in letters, slowly


class _TooLong(Exception):
    pass


def to_pdf(paper: Paper) -> bytes:
    try:
        with DRAWING:
            return _built(paper)
    except Unprintable as error:
        raise Invalid(
            f'The PDF writer cannot set "{error}" (U+{ord(str(error)):04X}) with the fonts installed here. '
            "Export the Word file, and save that as a PDF."
        ) from error


def _built(paper: Paper) -> bytes:
    for scale in _SCALES if paper.one_page else ():
        with suppress(_TooLong):
            return _set(paper, scale, most_pages=1)
    return _set(paper, _scale_for_cover(paper))


def _scale_for_cover(paper: Paper) -> float:
    """The largest at which its cover fits one page. One that is far too long runs on at full size."""
    for scale in _COVER_SCALES if paper.cover else ():
        with suppress(_TooLong):
            _set(replace(paper, blocks=paper.blocks[: paper.cover]), scale, most_pages=1)
            return scale
    return 1


def _set(paper: Paper, scale: float = 1, most_pages: float = inf) -> bytes:
    """A smaller scale lays it out on a larger page, which is then shrunk to the paper's own."""
    page = (paper.page[0] / scale, paper.page[1] / scale)
    buffer, width, side = io.BytesIO(), page[0] - 2 * paper.margin, paper.margin - FRAME_PADDING

    def write(canvas: Canvas, line: Paragraph, room: float, height: float) -> None:
        line.wrapOn(canvas, room, MARGIN)
        line.drawOn(canvas, paper.margin, height)

    def footer(canvas: Canvas, document: Any) -> None:
        if document.page > most_pages:
            raise _TooLong
        canvas.setPageSize(paper.page)
        canvas.scale(scale, scale)
        write(canvas, set_text(paper.footer, 7, MUTED), width - 70, 30)
        canvas.doForm(f"page{document.page}")
        write(canvas, set_text(paper.stamp, 9, WARNING, bold=True), width, page[1] - 38)

    class Numbered(Canvas):
        def save(self) -> None:
            """Each page has left a place for its number, which says how many there are."""
            pages = self.getPageNumber() - 1
            for number in range(1, pages + 1):
                self.beginForm(f"page{number}", 0, 0, *page)
                write(self, set_text(f"Page {number} of {pages}", 7, MUTED, right=True), width, 30)
                self.endForm()
            super().save()

    story = [
        *_letterhead(paper.letterhead, width),
        *_opening(paper, width),
        *(flowable for block in paper.blocks[: paper.ending] for flowable in _flowables(block, width)),
        _together(paper.blocks[paper.ending :], width),
    ]
    margins: dict[str, Any] = dict.fromkeys(("topMargin", "bottomMargin"), MARGIN - FRAME_PADDING)
    margins |= dict.fromkeys(("leftMargin", "rightMargin"), side)
    title, author = clean(f"{paper.title}: {paper.subtitle}"), clean(paper.letterhead.name)
    document = SimpleDocTemplate(buffer, pagesize=page, title=title, author=author, creator="Sift", **margins)
    document.build(story, onFirstPage=footer, onLaterPages=footer, canvasmaker=Numbered)
    return buffer.getvalue()


def _letterhead(ours: Letterhead, width: float) -> Iterator[Flowable]:
    """The logo at the left and the name at the right, or the name at the left where there is no logo."""
    if not ours:
        return
    right = ours.logo is not None
    words = [
        set_text(ours.name, 14, ACCENT, bold=True, right=right),
        set_text(" · ".join(ours.lines), 8.5, MUTED, right=right),
    ]
    style: list[Any] = [
        ("LINEBELOW", (0, 0), (-1, 0), 1.2, colour(ACCENT)),
        ("VALIGN", (0, 0), (-1, 0), "BOTTOM"),
        *((f"{side}PADDING", (0, 0), (-1, 0), 6 * (side == "BOTTOM")) for side in ("LEFT", "RIGHT", "TOP", "BOTTOM")),
    ]
    if ours.logo:
        logo = Image(io.BytesIO(ours.logo), *LOGO_BOX, kind="proportional", hAlign="LEFT")
        yield Table([[logo, words]], [LOGO_BOX[0], width - LOGO_BOX[0]], style=style)
    else:
        yield Table([[words]], [width], style=style)
    yield Spacer(1, 14)


def _opening(paper: Paper, width: float) -> Iterator[Flowable]:
    if not (letter := paper.addressed):
        yield set_text(paper.title, 16 if paper.letterhead else 20, ACCENT, bold=True, after=2)
        yield set_text(paper.subtitle, 12, MUTED, after=6)
        weight, ink = (0.4, RULE) if paper.letterhead else (1.2, ACCENT)
        yield HRFlowable(width="100%", thickness=weight, color=colour(ink), spaceAfter=10)
        return
    flush = [("LEFTPADDING", (0, 0), (-1, -1), 0), ("RIGHTPADDING", (0, 0), (-1, -1), 0)]
    dated = [set_text(letter.date, 10), set_text(letter.reference, 10, MUTED, right=True)]
    yield from (_table([dated], [140, width - 140], flush, 0), Spacer(1, 12))
    yield from (set_text(line, 10, bold=not number) for number, line in enumerate(letter.to))
    subject = [
        [set_text("Re:", 10, bold=True), set_text(paper.title, 10, bold=True)],
        [set_text("", 10), set_text(paper.subtitle, 10)],
    ]
    yield from (Spacer(1, 12), _table(subject, [24, width - 24], flush, 0), Spacer(1, 12))


def _together(parts: Sequence[Block], width: float) -> Flowable:
    flowables = (flowable for block in parts for flowable in _flowables(block, width))
    return KeepTogether([it for it in flowables if not isinstance(it, CondPageBreak)])


def _flowables(block: Block, width: float) -> Iterator[Flowable]:
    match block:
        case blocks.NewPage():
            yield PageBreak()
        case blocks.Together(parts):
            yield _together(parts, width)
        case blocks.Heading(text):
            yield from (CondPageBreak(100), Spacer(1, 9), set_text(text, 12, ACCENT, bold=True, after=5))
        case blocks.Text(text, small, strong):
            yield set_text(text, 8 if small else 10, MUTED if small else INK, bold=strong, after=6)
        case blocks.Points(items, numbered):
            for number, item in enumerate(items, 1):
                yield set_text(item, 10, after=4, bullet=f"{number}." if numbered else "•")
        case blocks.Numbered(questions):
            yield from (set_text(item, 10, after=4, bullet=f"{number}.") for number, item in questions)
        case blocks.SignOff(lines, words):
            yield from (Spacer(1, 6), set_text(words, 10), Spacer(1, 30), *(set_text(line, 10) for line in lines))
        case blocks.Facts(pairs):
            rows = [[set_text(name, 10, MUTED), set_text(value, 10)] for name, value in pairs]
            yield from (_table(rows, [110, width - 110], [("LEFTPADDING", (0, 0), (0, -1), 0)], 1.5), Spacer(1, 8))
        case blocks.Grid():
            yield from (set_grid(block, width), Spacer(1, 9))
        case blocks.Chart():
            yield from (Spacer(1, 4), draw(block, width), Spacer(1, 10))
        case blocks.Signature():
            pairs, widths = block.lines(width)
            rules = [("LINEABOVE", (column, 0), (column, 0), 0.5, colour(MUTED)) for column in (0, 2)]
            for left, right in pairs:
                row = [set_text(left, 8, MUTED), set_text("", 8), set_text(right, 8, MUTED)]
                yield from (Spacer(1, 34), _table([row], widths, [*rules, ("LEFTPADDING", (0, 0), (-1, 0), 0)], 2))


def _table(rows: Sequence[list[Any]], widths: list[float], style: list[Any], padding: float) -> Table:
    everywhere = (("VALIGN", "TOP"), ("TOPPADDING", padding), ("BOTTOMPADDING", padding))
    style = [*((name, (0, 0), (-1, -1), value) for name, value in everywhere), *style]
    return Table(rows, widths, style=style, hAlign="LEFT", splitInRow=200)
