"""The faces of the cards: actions, advisers, races, resources and prestige buildings."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from pygame import FRect

from game.engine.effects import Ability
from game.engine.grids import Cell
from game.engine.wording import sentence
from game.games.founders.rules.components import Building, Content, Race
from game.games.founders.rules.view import DemandView
from game.games.founders.table.art import pieces
from game.games.founders.table.art.pictures import picture_of
from game.games.founders.table.art.signs import draw_demand
from game.games.founders.table.art.tiles import extent
from game.ui import theme, tokens
from game.ui.atlas import Frame
from game.ui.canvas import CENTRE, Canvas
from game.ui.cards import SHORT_CARD, card_frame
from game.ui.geometry import around, cut_bottom, cut_left, cut_right, cut_top, inset, row_of
from game.ui.sprites import draw_picture
from game.ui.targets import Sprite

_CAPTIONS = {
    "recruit": "Hire an adviser",
    "trade": "Import, or buy access",
    "upgrade": "Refine a resource",
    "construct": "A house or a bridge",
    "income": "Collect your income",
    "call_to_vote": "Vote; take cards back",
}
_WORKER = "#5b4a7a"
#: Words whose number is what you get; for the others it is a discount.
_AMOUNTS = ("coins", "fleeting", "lasting", "points", "income", "roads", "retrieve")


@dataclass(frozen=True, slots=True)
class Face:
    """A card with a picture, over a caption or an effect. Calling it draws it."""

    title: str
    picture: Frame
    colour: str
    caption: str = ""
    effect: Ability | None = None

    def __call__(self, canvas: Canvas, rect: FRect) -> None:
        key = self.title, self.picture, self.colour, self.caption, self.effect and self.effect.text
        canvas.stamp(key, rect, self._draw)

    def _draw(self, canvas: Canvas, rect: FRect) -> None:
        body = card_frame(
            canvas, rect, self.title, self.colour, max(20, min(rect.h, rect.w * 1.3) / 7)
        )
        if rect.h > SHORT_CARD:
            foot, picture = cut_bottom(body, 26 if self.effect else max(35, rect.w / 3), 1)
        else:
            picture, foot = cut_left(body, 0 if self.effect else 0.26 * body.w, 1)
        if picture:
            draw_framed(canvas, self.picture, picture)
        if self.effect:
            draw_effect(canvas, around(foot.center, foot.w, min(foot.h - 2, 26)), self.effect)
        else:
            short = rect.h <= SHORT_CARD
            canvas.text(self.caption, foot, max(13, rect.w / 11), align=CENTRE, elide=short)


def draw_framed(canvas: Canvas, picture: Frame, rect: FRect, zoom: float = 1) -> None:
    draw_picture(canvas, picture, rect, 4, zoom=zoom)
    canvas.box(rect, "", border=theme.INK, radius=4, opacity=0.45)


def framed(picture: Frame) -> Sprite:
    return lambda canvas, rect: draw_framed(canvas, picture, rect)


def action_card(content: Content, card_id: str) -> Face:
    card = content.card[card_id]
    colour, effect = pieces.card_palette(card.category).deep, card.main if card.tier else None
    return Face(card.name, picture_of(card), colour, _CAPTIONS.get(card_id, ""), effect)


def worker_card(spot: Building | Race, effect: Ability) -> Face:
    return Face("Worker", picture_of(spot), _WORKER, effect=effect)


@cache
def race_emblem(race: Race, seat: int) -> Sprite:
    def draw(canvas: Canvas, rect: FRect) -> None:
        face, radius = rect.inflate(3, 3), rect.w / 5
        draw_picture(canvas, picture_of(race), face, radius, zoom=1.15)
        canvas.box(face, "", border=canvas.seat_colours[seat], line=2, radius=radius)

    return draw


def mini_card(content: Content, card_id: str | None, face_up: bool = True) -> Sprite:
    """Too small for words. A face-down card that the viewer knows shows faintly."""

    def draw(canvas: Canvas, rect: FRect) -> None:
        card, opacity = content.card[card_id] if card_id else None, 1 if face_up else 0.5
        fill = pieces.card_palette(card.category).deep if card and face_up else "#3c2a1e"
        canvas.box(rect, fill, border=theme.CREAM if face_up else theme.BRASS, radius=rect.w / 6)
        if card is None:
            canvas.box(inset(rect, rect.w / 4), "", border=theme.BRASS, radius=1)
        elif card.tier:
            draw_picture(canvas, picture_of(card), inset(rect, 2, 3), 2, opacity=opacity)
        else:
            canvas.icon(pieces.action_icon(card.category), inset(rect, 2), theme.CREAM, opacity)

    return draw


def draw_effect(canvas: Canvas, rect: FRect, ability: Ability, align: float = 0.5) -> None:
    """An effect as tokens, each with its amount or discount."""
    parts: list[tuple[Sprite | None, str]] = []
    for option in ability.options:
        parts += [(None, "or")] if parts else []
        for each in option:
            number = each.args[0]
            label = str(number) if each.word.name in _AMOUNTS else f"−{number}" if number else ""
            parts.append((pieces.effect_token(each), label))
    spare = rect.w - sum(4 + 8 * len(label) for _, label in parts)
    side = min(rect.h, 26, spare / max(1, sum(bool(token) for token, _ in parts)))
    widths = [side * bool(token) + (4 + 8 * len(label)) for token, label in parts]
    x = rect.x + (rect.w - sum(widths)) * align
    for (token, label), width in zip(parts, widths, strict=True):
        words = FRect(x, rect.y, width, rect.h)
        if token is not None:
            picture, words = cut_left(words, side)
            token(canvas, picture)
        canvas.text(label, words, 13, face="bold", align=CENTRE)
        x += width


def draw_effect_in_words(canvas: Canvas, rect: FRect, ability: Ability) -> None:
    """As tokens after all, if the words would not fit."""
    words = sentence(ability.text)
    if canvas.text_height(words, rect.w, 13) <= rect.h:
        canvas.text(words, rect, 14)
    else:
        draw_effect(canvas, around(rect.center, rect.w, 26), ability)


def race_card(content: Content, race_id: str, side: str, solo: bool) -> Sprite:
    race = content.races[content.race[race_id].index]
    resource = None if race.resource is None else content.resources[race.resource]
    palette = pieces.resource_palette(resource.id) if resource else pieces.card_palette("vote")

    def draw(canvas: Canvas, rect: FRect) -> None:
        body = card_frame(canvas, rect, race.name, palette.deep, 26)
        picture, body = cut_top(body, body.h - 82 - 18 * solo, 4)
        draw_framed(canvas, picture_of(race), picture)
        controls, body = cut_top(inset(body, 5, 0), 26, 2)
        token = pieces.resource_token(resource.id) if resource else pieces.resource_token("")
        tokens.figure(canvas, controls, token, resource.name if resource else "Your choice")
        if solo:
            rating, body = cut_bottom(body, 18)
            canvas.text(f"Solo: {race.solo_rating}", rating, 13, theme.SOFT_INK, "italic", CENTRE)
        canvas.text(sentence(f"Worker: {race.workers[side].text}"), body, 13)

    return lambda canvas, rect: canvas.stamp((content, race_id, side, solo), rect, draw)


def resource_card(content: Content, resource_id: str, caption: str) -> Sprite:
    """With its token, by which it is known everywhere else."""
    resource, colour = content.resource[resource_id], pieces.resource_palette(resource_id).deep

    def draw(canvas: Canvas, rect: FRect) -> None:
        Face(resource.name, picture_of(resource), colour, caption)(canvas, rect)
        if rect.h > SHORT_CARD:
            pieces.resource_token(resource_id)(canvas, FRect(rect.x + 4, rect.y + 27, 24, 24))

    return draw


def building_card(building: Building, demands: Sequence[DemandView]) -> Sprite:
    """A wide card: its picture, its demands, and its shape on its colour of land."""
    palette = pieces.LAND.get(building.terrain, pieces.PLAIN)

    def draw(canvas: Canvas, rect: FRect) -> None:
        body = card_frame(canvas, rect, building.name, palette.deep, 19, 14)
        picture, body = cut_left(body, min(1.4 * body.h, body.w - 44 - 30 * len(demands)), 3)
        plan, body = cut_right(body, 33, 7)
        draw_framed(canvas, picture_of(building), picture)
        draw_plan(
            canvas, plan, building.shape.cells, pieces.LAND_FILL.get(building.terrain, theme.PAPER)
        )
        for demand, place in zip(demands, row_of(body, len(demands), 1, 34, 0), strict=True):
            draw_demand(
                canvas, around((place.centerx - 1, place.centery - 3), min(30, place.w - 1)), demand
            )

    return lambda canvas, rect: canvas.stamp((building, repr(demands)), rect, draw)


def placing_words(building: Building) -> str:
    """FG-44."""
    if building.site:
        return "It goes on its own reserved site."
    return (
        f"It must cover some {building.terrain} land. "
        f"It is a {building.type}, and a section holds only one."
    )


def draw_plan(canvas: Canvas, rect: FRect, cells: Sequence[Cell], colour: str) -> None:
    across, down = extent(cells)
    side = min(11, rect.w / across, rect.h / down)
    corner = around(rect.center, side * across, side * down)
    for x, y in cells:
        square = FRect(corner.x + x * side, corner.y + y * side, side, side)
        canvas.box(square, colour, border=theme.INK, radius=1.5)
