"""A card in the hand, and the signs of the same card standing in an empire."""

from functools import partial

from pygame import FRect

from game.games.settlers.rules.components import ATTACK, Card
from game.games.settlers.table.art import glyphs, pictures, pieces, village
from game.ui import theme, tokens
from game.ui.atlas import Frame
from game.ui.canvas import CENTRE, Canvas
from game.ui.cards import card_frame
from game.ui.geometry import around, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.sprites import draw_picture
from game.ui.targets import Sprite

CARD_SIZE = (108, 146)
LARGE = (173, 234)
#: In the hand, where the window has room.
ROOMY = (136, 184)
#: Narrower than this, a hand is laid out as slips.
NARROWEST = 88
TAG_HEIGHT = 16
_TALL_SLIP = 76
_SLIP_WORDS = 100
_SHORT_TYPES = {"production": "Prod.", "feature": "Feat.", "action": "Act."}
ROW_INKS = {"production": "#285c21", "feature": "#1f5a94", "action": "#96341c"}


def card_face(card: Card) -> Sprite:
    draw = partial(_attack_card if card.deck == ATTACK else _card, card)
    return lambda canvas, rect: canvas.stamp(("face", card), rect, draw)


def draw_copies(canvas: Canvas, card: FRect, count: int) -> None:
    if count > 1:
        with canvas.layer():
            tokens.badge(canvas, (card.x + 15, card.y - 4), f"×{count}")


def _chip(canvas: Canvas, rect: FRect, row: list[glyphs.Glyph], fill: str, rim: str) -> None:
    canvas.box(rect, fill, border=rim, radius=rect.h / 3)
    glyphs.draw(canvas, inset(rect, 2, 1), row)


def _card(card: Card, canvas: Canvas, rect: FRect) -> None:
    k = min(rect.h / CARD_SIZE[1], max(1, rect.w / CARD_SIZE[0]))
    title = FRect(rect.x + 4, rect.y + 3, rect.w - 8, 19 * k)
    name = _shortened(canvas, card.name, title.w, "bold") if rect.w < CARD_SIZE[0] else card.name
    if canvas.text_width(name, 13, "bold") / canvas.text_scale > title.w - 1:
        title.h = 30
    body = card_frame(canvas, rect, "", pieces.culture(card.deck).colour, title.h)
    canvas.text(name, title, 13 * k, theme.WHITE, "bold", CENTRE, elide=True)
    foot, body = cut_bottom(body, 20 * k)
    effect, picture = cut_bottom(body, 25 * k)
    draw_picture(canvas, pictures.card_picture(card), picture, 3, keep=(0.5, 0.4))
    # Chips grow less than the card, and the cost lies low, to leave faces and tools in sight.
    c, terms = k**0.5, card.cost.amount
    pitch = min(19 * c, picture.h / max(1, len(terms)))
    for n, term in enumerate(reversed(terms)):
        row = glyphs.of_amount([term])
        chip = FRect(0, 0, glyphs.width_of(row, 16 * c) + 4, 18 * c)
        chip.bottomleft = picture.x - 1, picture.bottom - n * pitch
        _chip(canvas, chip, row, theme.PAPER, theme.BRASS)
    if card.raze:
        row = glyphs.of_amount(card.raze)
        chip = FRect(0, picture.y, min(50 * c, glyphs.width_of(row, 15 * c) + 5), 18 * c)
        chip.right = picture.right
        _chip(canvas, chip, row, "#f3b3a2", pieces.RAZE_RED)
    if card.bonus.options and card.effect.options:
        # Without an effect, the bonus has the line below to itself.
        row = [glyph._replace(word="") for glyph in glyphs.of_bonus(card)]
        chip = FRect(0, 0, min(picture.w, glyphs.width_of(row, 16 * c) + 6), 18 * c)
        chip.bottomright = picture.bottomright
        _chip(canvas, chip, row, "#d9efc2", "#3f7a2e")
    wraps = len(glyphs.effect_lines(card, effect.w - 4)) > 1
    glyphs.draw_effect(canvas, inset(effect, 2, 0 if wraps else 2 * k), card)
    canvas.box(FRect(foot.x + 2, foot.y, foot.w - 4, 1), theme.BRASS, radius=0, opacity=0.5)
    x = foot.x + 9 * k
    for colour in card.colours:
        pieces.gem(colour)(canvas, around((x, foot.centery + 1), 14 * k))
        x += (14 if len(card.colours) == 1 else 5) * k
    words = FRect(foot.x + 18 * k, foot.y + 1, foot.w - (37 if card.deal else 18) * k, foot.h)
    if len(card.colours) > 1:
        words = cut_right(words, words.w - 10 * k)[0]
    kind = card.type.capitalize() + (f" ×{card.uses}" if _repeats(card) else "")
    if canvas.text_width(kind, 13) / canvas.text_scale > words.w + 2:
        kind = _SHORT_TYPES[card.type] if words.w > 32 else card.type[0].upper()
    if words.w > 10:
        canvas.text(kind, words, 10 * k, ROW_INKS[card.type], elide=True)
    if card.deal:
        seal = around((foot.right - 9 * k, foot.centery + 1), 20 * k)
        canvas.box(seal, "#bcdcf7", border=pieces.DEAL_BLUE, line=1.5, radius=5 * k)
        pieces.good(card.deal[0][0])(canvas, inset(seal, 2 * k))


def slip(card: Card, copies: int = 1) -> Sprite:
    """A card of a full hand, with its picture only if it is wide. `tag_of_slip` is left free."""

    def draw(canvas: Canvas, rect: FRect) -> None:
        tall = rect.h >= _TALL_SLIP
        colour = pieces.culture(card.deck).colour
        canvas.box(rect, theme.PAPER, theme.PAPER_SHADE, border=theme.darker(colour, 0.3), radius=6)
        picture, rect = _parts_of_slip(rect)
        if picture.w:
            draw_picture(canvas, pictures.card_picture(card), inset(picture, 1), 5)
        title, body = cut_top(inset(rect, 1), 30 if tall else 17)
        canvas.box(title, colour, theme.darker(colour, 0.25), radius=5)
        words = inset(title, 2, 0)
        if copies > 1:
            count, words = cut_right(words, 18)
            canvas.text(f"×{copies}", count, 13, theme.WHITE, "bold", CENTRE)
        name = (_shortened if tall else _in_one_line)(canvas, card.name, words.w, "bold")
        canvas.text(name, words, 13, theme.WHITE, "bold", CENTRE, elide=True)
        cost, effect = cut_top(inset(body, 2, 0), TAG_HEIGHT)
        if tall:
            effect = cut_bottom(effect, TAG_HEIGHT - 1)[1]
        uses, cost = cut_right(cost, 42)
        if card.cost.amount:
            row = glyphs.of_amount(card.cost.amount)
            glyphs.draw(canvas, inset(cost, 0, 1), row, 0)
        else:
            canvas.text("Free", cost, 13)
        if tall:
            _draw_other_use(canvas, inset(uses, 0, 0.5), card)
        glyphs.draw_effect(canvas, effect, card)

    return lambda canvas, rect: canvas.stamp(("slip", card, copies), rect, draw)


def _parts_of_slip(rect: FRect) -> tuple[FRect, FRect]:
    """Its picture, which may have no width, and its words."""
    spare = rect.w - _SLIP_WORDS
    return cut_left(rect, spare if spare >= rect.h / 2 else 0)


def tag_of_slip(rect: FRect) -> FRect:
    if rect.h >= _TALL_SLIP:
        return cut_bottom(_parts_of_slip(rect)[1], TAG_HEIGHT)[0]
    return FRect(rect.right - 43, rect.y + 18, 42, TAG_HEIGHT)


def _draw_other_use(canvas: Canvas, rect: FRect, card: Card) -> None:
    """Its colour, and the good of its Deal or else its raze field."""
    goods = card.deal or card.raze
    paints = ("#bcdcf7", pieces.DEAL_BLUE) if card.deal else ("#f3b3a2", pieces.RAZE_RED)
    chip, rest = cut_right(rect, 18 if card.deal else 31)
    if goods:
        _chip(canvas, chip, glyphs.of_amount(goods), *paints)
    for n, colour in enumerate(card.colours):
        pieces.gem(colour)(canvas, around((rest.right - 6 - 6 * n, rest.centery), 11))


def _paper(spent: bool) -> tuple[str, str]:
    return ("#cfc8b8", "#b9b19f") if spent else ("#fff8e4", theme.PAPER_SHADE)


def small_sign_place(canvas: Canvas, card: Card, plot: FRect) -> FRect:
    width = plot.w - 4
    two = plot.h > 78 and _in_one_line(canvas, card.name, width) != card.name
    return cut_bottom(plot, glyphs.effect_height(card, width, 15) + (32 if two else 17))[0]


def small_sign(card: Card, spent: bool) -> Sprite:
    """Under a rival's Location in a roomy window: its colours, name and effect."""

    def draw(canvas: Canvas, rect: FRect) -> None:
        width = rect.w - 4
        canvas.box(rect, *_paper(spent), border=pieces.culture(card.deck).colour, radius=5)
        line, words = cut_bottom(inset(rect, 2, 1), glyphs.effect_height(card, width, 15))
        name = (_shortened if words.h > 20 else _in_one_line)(canvas, card.name, width)
        canvas.text(name, words.inflate(2, 1), 13, align=CENTRE, elide=True)
        glyphs.draw_effect(canvas, line, card)
        for n, colour in enumerate(card.colours):
            pieces.gem(colour)(canvas, around((rect.x + 7 + 8 * n, rect.y - 2), 12))

    return lambda canvas, rect: canvas.stamp(("small sign", card, spent), rect, draw, solid=False)


def _in_one_line(canvas: Canvas, name: str, width: float, style: theme.Face = "text") -> str:
    """Takes letters off the longest word until the name fits; the tip has the whole name."""
    whole, words = name.split(), name.split()
    while canvas.text_width(name, 13, style) / canvas.text_scale > width:
        longest = max(range(len(words)), key=lambda n: len(words[n]))
        if len(words[longest]) < 2:
            break
        words[longest] = words[longest][:-1].rstrip("'-") or words[longest][0]
        name = " ".join(a if a == b else f"{a}." for a, b in zip(words, whole, strict=True))
    return name


def _repeats(card: Card) -> bool:
    return card.type == "action" and card.uses > 1


def _attack_card(card: Card, canvas: Canvas, rect: FRect) -> None:
    radius = rect.w / 7
    canvas.shadow(rect, radius, 3)
    canvas.box(rect, "#7a2f2a", "#3d1f26", border=theme.CREAM, radius=radius)
    canvas.box(around(rect.center, 0.84 * rect.w), theme.PAPER, radius=rect.w / 2)
    pieces.good(card.deal[0][0])(canvas, around(rect.center, 0.66 * rect.w))


def _shortened(canvas: Canvas, name: str, width: float, style: theme.Face = "text") -> str:
    """Cuts each word that is too long for a narrow sign; the tip has the whole name."""

    def fits(text: str) -> bool:
        return canvas.text_width(text, 13, style) / canvas.text_scale <= width + 1

    # Lines break only at spaces.
    spaced = name if all(map(fits, name.split())) else name.replace("-", "- ")
    words = []
    for word in spaced.split():
        cuts = (word, *(f"{word[:n]}." for n in range(len(word) - 2, 1, -1)))
        words.append(next(filter(fits, cuts), word[:1]))
    return " ".join(words)


def sign_place(canvas: Canvas, card: Card, plot: FRect) -> FRect:
    name = _shortened(canvas, card.name, plot.w - 5)
    lines = 1 if canvas.text_width(name, 13) / canvas.text_scale <= plot.w - 5 else 2
    return cut_bottom(plot, 5 + glyphs.effect_height(card, plot.w - 4, 19) + 15 * lines)[0]


def sign(card: Card, spent: bool = False) -> Sprite:
    """Under a building: its colours, name and effect. A `spent` one is grey."""

    def draw(canvas: Canvas, rect: FRect) -> None:
        rim = theme.darker(pieces.culture(card.deck).colour, 0.1)
        canvas.shadow(rect, 5, 3, 0.4)
        canvas.box(rect, *_paper(spent), border=rim, radius=5)
        line, words = cut_bottom(inset(rect, 2, 2), glyphs.effect_height(card, rect.w - 4, 19))
        name = _shortened(canvas, card.name, rect.w - 5)
        canvas.text(name, words.inflate(2, 0), 13, align=CENTRE, elide=True)
        glyphs.draw_effect(canvas, line, card)

    def with_gems(canvas: Canvas, rect: FRect) -> None:
        canvas.stamp(("sign", card, spent), rect, draw, solid=False)
        for n, colour in enumerate(card.colours):
            pieces.gem(colour)(canvas, around((rect.x + 9 + 11 * n, rect.y - 6), 15))

    return with_gems


def tile(card: Card) -> Sprite:
    """A building over its sign."""

    def draw(canvas: Canvas, rect: FRect) -> None:
        place = sign_place(canvas, card, rect)
        miniature(card)(canvas, rect.move_to(h=rect.h - place.h))
        sign(card)(canvas, place)

    return draw


def miniature(card: Card) -> Sprite:
    """The building alone."""
    return lambda canvas, rect: village.stand(canvas, pictures.location(card), rect)


def portrait(picture: Frame, colour: str) -> Sprite:
    def draw(canvas: Canvas, rect: FRect) -> None:
        rect = around(rect.center, min(rect.size))
        draw_picture(canvas, picture, rect, rect.w / 2, zoom=1.1)
        canvas.box(rect, "", border=colour, line=2, radius=rect.w / 2)

    return draw
