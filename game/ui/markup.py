"""Reads Markdown into blocks: headings, paragraphs, list items, table rows and rows of pictures."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

from game.ui.theme import Face

BODY, CHAPTER = 16, 23
_HEADINGS = {"h1": 28, "h2": CHAPTER}
_RULE_ID = re.compile(r"([A-Z]{2}-\d+)")


class Run(NamedTuple):
    text: str
    face: Face = "text"
    #: The rule that it links to.
    link: str = ""
    #: The name of a picture. Its text is then the caption, and an icon in a line has none.
    picture: str = ""


@dataclass(slots=True, eq=False)
class Block:
    """It has one cell, unless it is a table's row or a row of pictures."""

    cells: list[list[Run]]
    size: float = BODY
    depth: int = 0
    bullet: str = ""
    #: A chapter's title or a rule's id.
    anchor: str = ""
    #: The rows of its table.
    table: list["Block"] | None = None
    is_header: bool = False
    #: Each cell is a picture with its caption.
    is_figure: bool = False

    @property
    def text(self) -> str:
        return "\n".join("".join(run.text for run in cell) for cell in self.cells)


def read_blocks(markdown: str) -> list[Block]:
    tokens = MarkdownIt("commonmark", {"html": False}).enable("table").parse(markdown)
    return list(_blocks(tokens))


def _blocks(tokens: Sequence[Token]) -> Iterator[Block]:
    depth, bullet = 0, ""
    table: list[Block] | None = None
    for before, token in zip([*tokens[-1:], *tokens], tokens, strict=False):
        if token.type == "list_item_open":
            depth, bullet = depth + 1, f"{token.info}." if token.info else "•"
        elif token.type == "list_item_close":
            depth -= 1
        elif token.type in ("table_open", "table_close"):
            table = [] if token.type == "table_open" else None
        elif token.type == "tr_open" and table is not None:
            table.append(Block([], 15, depth, table=table, is_header=not table))
        elif token.type == "tr_close" and table is not None:
            # A key to icons is a table whose header is empty.
            yield from table[-1:] * any(table[-1].cells)
        elif token.type == "inline" and table is not None:
            table[-1].cells.append(_runs(token, "bold" if before.tag == "th" else "text"))
        elif token.type == "inline" and before.type == "heading_open":
            size = _HEADINGS.get(before.tag, 18)
            yield Block([_runs(token, "title")], size, anchor=token.content)
        elif token.type == "inline":
            yield _paragraph(token, depth, bullet)
            bullet = ""


def _paragraph(inline: Token, depth: int, bullet: str) -> Block:
    runs = _runs(inline, "text")
    if not bullet and all(run.picture or not run.text.strip() for run in runs):
        return Block([[run] for run in runs if run.picture], 14, depth, is_figure=True)
    rule = _RULE_ID.match(inline.content.removeprefix("**")) if bullet else None
    return Block([runs], BODY, depth, bullet, rule[0] if rule else "")


def _runs(inline: Token, plain: Face) -> list[Run]:
    runs = []
    face = plain
    for token in inline.children or ():
        if token.type in ("strong_open", "em_open"):
            face = "bold" if token.type == "strong_open" else "italic"
        elif token.type in ("strong_close", "em_close"):
            face = plain
        elif token.type == "image":
            runs.append(Run(token.content, "italic", picture=str(token.attrs["src"])))
        else:
            text = " " if token.type.endswith("break") else token.content
            parts = _RULE_ID.split(text) if face == "text" else [text]
            runs += [Run(part, face, part if n % 2 else "") for n, part in enumerate(parts) if part]
    return runs
