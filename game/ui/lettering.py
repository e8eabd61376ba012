"""Letters that our two faces lack are borrowed from the system's fonts, for players' own text."""

import unicodedata
import warnings
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

import pygame
from pygame import Surface, freetype

from game.ui.theme import Face, font, font_path

#: In place of a letter that no font has.
UNKNOWN = "?"
#: Parts of the names of plain, wide-ranging fonts, which are tried before the rest.
_LIKELY = ("notosans", "segoeui", "yahei", "pingfang", "arialunicode", "dejavusans", "sans")
#: Scripts whose letters join or change places, by the first word of their Unicode names.
_SHAPED = {
    "ARABIC": "Arab",
    "BENGALI": "Beng",
    "DEVANAGARI": "Deva",
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "HEBREW": "Hebr",
    "KANNADA": "Knda",
    "KHMER": "Khmr",
    "MALAYALAM": "Mlym",
    "MYANMAR": "Mymr",
    "SINHALA": "Sinh",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "THAI": "Thai",
}
_RIGHT_TO_LEFT = ("Arab", "Hebr")


class _Source(NamedTuple):
    path: str
    script: str = ""


def width(text: str, face: Face, pixels: int) -> int:
    if text.isascii():
        return font(face, pixels).size(text)[0]
    return sum(_font(source, pixels).size(run)[0] for source, run in runs(text, face))


def render(text: str, face: Face, pixels: int, colour: str) -> Surface:
    """On the baseline of the face itself."""
    own, parts = font(face, pixels), () if text.isascii() else runs(text, face)
    if parts in ((), ((_Source(font_path(face)), text),)):
        return own.render(text, True, colour)
    size = max(1, width(text, face, pixels)), own.get_height() + pixels // 4
    surface, left = Surface(size, pygame.SRCALPHA), 0
    for source, run in parts:
        lender = _font(source, pixels)
        if across := lender.size(run)[0]:
            top = own.get_ascent() - lender.get_ascent()
            surface.blit(lender.render(run, True, colour), (left, top))
            left += across
    return surface


@lru_cache(maxsize=2000)
def runs(text: str, face: Face) -> tuple[tuple[_Source, str], ...]:
    """The text in stretches that one font can draw."""
    own = _Source(font_path(face))
    found = [_source_of(letter, face) for letter in text]
    letters = [letter if source else UNKNOWN for letter, source in zip(text, found, strict=True)]
    sources = [source or own for source in found]
    for n in range(1, len(text) - 1):
        # Two words of a right-to-left name are one stretch, or they would change places.
        if text[n] == " " and sources[n - 1] == sources[n + 1] and sources[n - 1].script:
            sources[n] = sources[n - 1]
    stretches = groupby(zip(sources, letters, strict=True), key=lambda pair: pair[0])
    return tuple((source, "".join(letter for _, letter in run)) for source, run in stretches)


@lru_cache(maxsize=5000)
def _source_of(letter: str, face: Face) -> _Source | None:
    for path in font_path(face), font_path("text"):
        if letter.isascii() or _has(path, letter):
            return _Source(path)
    script = _SHAPED.get(unicodedata.name(letter, "").partition(" ")[0], "")
    return next((_Source(path, script) for path in system_fonts() if _has(path, letter)), None)


@cache
def system_fonts() -> tuple[str, ...]:
    def rank(name: str) -> tuple[int, int, str]:
        place = next((n for n, part in enumerate(_LIKELY) if part in name), len(_LIKELY))
        return place, len(name), name

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # pygame warns where the system has no list of fonts.
        paths = map(pygame.font.match_font, sorted(pygame.font.get_fonts(), key=rank))
        return tuple(dict.fromkeys(path for path in paths if path))


def _has(path: str, letter: str) -> bool:
    """`pygame.font` cannot tell: it measures the empty box that stands for a missing letter."""
    freetype.init()
    try:
        candidate = freetype.Font(path, 12)
        return candidate.scalable and candidate.get_metrics(letter)[0] is not None
    except (OSError, pygame.error):
        return False


@lru_cache(maxsize=64)
def _font(source: _Source, pixels: int) -> pygame.font.Font:
    lender = pygame.font.Font(source.path, max(1, pixels))
    if source.script:
        lender.set_script(source.script)
    if source.script in _RIGHT_TO_LEFT:
        lender.set_direction(pygame.DIRECTION_RTL)
    return lender
