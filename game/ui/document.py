"""Markdown on paper: headings, paragraphs, lists and tables, with rule ids as links."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token
from pygame import FRect

from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.targets import Target
from game.ui.theme import Face

_RULE_ID = re.compile(r"([A-Z]{2}-\d+)")
_LINK = "#1d4f9c"
_BODY = 16
_HEADINGS = {"h1": 28, "h2": 23}
_INDENT = 22
_LEADING = 1.4


class _Run(NamedTuple):
    text: str
    face: Face
    #: The rule that it links to.
    link: str = ""


@dataclass(slots=True)
class _Block:
    """A heading, a paragraph or a table's row. It has one cell unless it is a row."""

    cells: list[list[_Run]]
    size: float = _BODY
    depth: int = 0
    bullet: str = ""
    #: A chapter's title or a rule's id.
    anchor: str = ""
    #: The rows of its table.
    table: list["_Block"] | None = None
    area: FRect = field(default_factory=FRect)
    pieces: list[tuple[_Run, FRect]] = field(default_factory=list)


class Document:
    def __init__(self, markdown: str) -> None:
        tokens = MarkdownIt("commonmark", {"html": False}).enable("table").parse(markdown)
        self._blocks = list(_blocks(tokens))
        self.chapters = [each.anchor for each in self._blocks if each.size == _HEADINGS["h2"]]
        self.scroller = widgets.Scroller("text")
        self._laid_out_for: object = None
        self._wanted = ""
        self._lit = ""

    def go_to(self, anchor: str) -> None:
        self._wanted = self._lit = anchor

    def chapter_in_view(self) -> str:
        passed = (each for each in self._blocks if each.area.y <= self.scroller.offset + 60)
        return next((b.anchor for b in reversed(list(passed)) if b.anchor in self.chapters), "")

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        width = rect.w - 44
        if self._laid_out_for != (width, canvas.scale, canvas.text_scale):
            self._laid_out_for = width, canvas.scale, canvas.text_scale
            self._lay_out(canvas, width)
        for block in self._blocks if self._wanted else ():
            if block.anchor == self._wanted:
                self.scroller.offset = block.area.y - 12
        self._wanted = ""
        with self.scroller.showing(canvas, rect, self._blocks[-1].area.bottom + 10) as top:
            for number, block in enumerate(self._blocks):
                if block.area.move(rect.x, top).colliderect(rect):
                    self._draw_block(canvas, block, rect.x + 8, top, number)

    def _draw_block(self, canvas: Canvas, block: _Block, x: float, y: float, number: int) -> None:
        area = block.area.move(x, y)
        if block.table is not None:
            shade = 0.3 if block is block.table[0] else 0.06 + 0.08 * (number % 2)
            canvas.box(area, theme.BRASS, radius=0, opacity=shade)
        elif block.anchor and block.anchor == self._lit and block.size == _BODY:
            canvas.box(area.inflate(14, 8), theme.ACCENT, opacity=0.55)
        for index, (run, place) in enumerate(block.pieces):
            size, place = block.size, place.move(x, y)
            canvas.text(run.text, place, size, _LINK if run.link else theme.INK, run.face)
            if run.link:
                go = partial(self.go_to, run.link)
                canvas.add(Target(f"link:{number}:{index}", place, go, live=False))

    def _lay_out(self, canvas: Canvas, width: float) -> None:
        y = 4.0
        for block in self._blocks:
            left, pad = block.depth * _INDENT, 0 if block.table is None else 5
            y += 12 if block.size > _BODY and y > 4 else 0
            block.pieces = []
            if block.bullet:
                _flow(canvas, block, [_Run(block.bullet, "bold")], FRect(left - 20, y, 40, 0))
            bottom, x = y, float(left)
            for runs, share in zip(block.cells, _column_shares(block), strict=True):
                cell = FRect(x + pad, y + pad, (width - left) * share - 2 * pad, 0)
                bottom = max(bottom, _flow(canvas, block, runs, cell) + pad)
                x += (width - left) * share
            block.area = FRect(left, y, width - left, bottom - y)
            y = bottom + (0 if block.table and block is not block.table[-1] else 10)


def _column_shares(block: _Block) -> list[float]:
    if block.table is None:
        return [1.0]
    longest = [
        max(sum(len(run.text) for run in row.cells[column]) for row in block.table)
        for column in range(len(block.cells))
    ]
    weights = [(length + 4) ** 0.7 for length in longest]
    return [weight / sum(weights) for weight in weights]


def _flow(canvas: Canvas, block: _Block, runs: Sequence[_Run], cell: FRect) -> float:
    """Breaks runs into pieces of lines. Returns the bottom of the last line."""
    pitch = canvas.font_pixels(block.size) / canvas.scale * _LEADING
    x, y = cell.x, cell.y

    def width(text: str, face: Face) -> float:
        return canvas.text_width(text, block.size, face) - 1 / canvas.scale

    def put(run: _Run, text: str) -> float:
        lead = width(" ", run.face) if text.startswith(" ") and x > cell.x else 0
        if words := text.strip():
            place = FRect(x + lead, y, width(words, run.face) + 1, pitch)
            block.pieces.append((run._replace(text=words), place))
        return x + lead + width(text.lstrip(), run.face)

    for run in runs:
        line = ""
        for word in re.findall(r" ?[^ ]+| ", run.text):
            breaks = (line or x > cell.x) and word[0] not in ".,;:)"
            if breaks and x + width(line + word, run.face) > cell.right:
                put(run, line)
                x, y, line = cell.x, y + pitch, ""
            line += word
        x = put(run, line)
    return y + pitch


def _blocks(tokens: Sequence[Token]) -> Iterator[_Block]:
    depth, bullet = 0, ""
    table: list[_Block] | None = None
    for before, token in zip([tokens[-1], *tokens], tokens, strict=False):
        if token.type == "list_item_open":
            depth, bullet = depth + 1, f"{token.info}." if token.info else "•"
        elif token.type == "list_item_close":
            depth -= 1
        elif token.type in ("table_open", "table_close"):
            table = [] if token.type == "table_open" else None
        elif token.type == "tr_open" and table is not None:
            table.append(_Block([], 15, depth, table=table))
        elif token.type == "tr_close" and table is not None:
            yield table[-1]
        elif token.type == "inline" and table is not None:
            table[-1].cells.append(_runs(token, "bold" if before.tag == "th" else "text"))
        elif token.type == "inline" and before.type == "heading_open":
            size = _HEADINGS.get(before.tag, 18)
            yield _Block([_runs(token, "title")], size, anchor=token.content)
        elif token.type == "inline":
            rule = _RULE_ID.match(token.content.removeprefix("**")) if bullet else None
            yield _Block([_runs(token, "text")], _BODY, depth, bullet, rule[0] if rule else "")
            bullet = ""


def _runs(inline: Token, plain: Face) -> list[_Run]:
    runs = []
    face = plain
    for token in inline.children or ():
        if token.type in ("strong_open", "em_open"):
            face = "bold" if token.type == "strong_open" else "italic"
        elif token.type in ("strong_close", "em_close"):
            face = plain
        else:
            text = " " if token.type.endswith("break") else token.content
            parts = _RULE_ID.split(text) if face == "text" else [text]
            runs += [
                _Run(part, face, part if n % 2 else "") for n, part in enumerate(parts) if part
            ]
    return runs
