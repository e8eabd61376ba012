"""What Leaders and Cities put beside a wonder: leaders in hand, a copied one, and tokens."""

from pygame import FRect

from game.games.armada.rules.components import NO_AGE
from game.games.armada.rules.position import RECRUITMENT
from game.games.armada.rules.view import CityView
from game.games.armada.table import targets
from game.games.armada.table.art import faces, pieces
from game.games.armada.table.model import ArmadaModel
from game.ui.canvas import CENTRE, Canvas
from game.ui.geometry import column_of, cut_top, inset, row_of
from game.ui.targets import Sprite

_WIDTH, _CHIP, _PORTRAIT, _TOKEN = 64, 25, 48, 30


def tokens_of(city: CityView) -> list[tuple[str, Sprite]]:
    peace = city["diplomacy"]
    held = (
        ("debt", city["debt"], pieces.counted(pieces.DEBT, -city["debt"])),
        (
            "diplomacy",
            peace,
            pieces.counted(pieces.DIPLOMACY, peace) if peace > 1 else pieces.DIPLOMACY,
        ),
    )
    return [(kind, sprite) for kind, count, sprite in held if count]


def draw_court(table: ArmadaModel, canvas: Canvas, rect: FRect, seat: int) -> None:
    city = table.view["cities"][seat]
    if city["leader_count"] and table.view["phase"] != RECRUITMENT:
        _draw_leaders(table, canvas, rect, seat)
    place = FRect(rect.right - _TOKEN, rect.y + 2, _TOKEN, _TOKEN)
    ready = [("free_black", pieces.FREE_BUILD)] * city["free_black_ready"]
    for kind, sprite in (*tokens_of(city), *ready):
        sprite(canvas, place)
        table.spot(canvas, f"{kind}:{seat}", place, glow=False)
        place = place.move(0, _TOKEN + 2)
    for leader in city["copied_leaders"]:
        chip = place.move_to(w=_WIDTH - 8, h=_CHIP, right=rect.right)
        faces.small_face(table.content.cards[leader])(canvas, chip)
        table.spot(canvas, targets.built_name(seat, leader), chip, radius=5)
        place = place.move(0, _CHIP + 2)


def _draw_leaders(table: ArmadaModel, canvas: Canvas, rect: FRect, seat: int) -> None:
    city = table.view["cities"][seat]
    leaders, count = city["leaders"], city["leader_count"]
    height = 24 + ((_PORTRAIT + 2) * count if leaders else _CHIP + 2)
    panel = FRect(rect.x, rect.y + 2, _WIDTH, min(rect.h - 4, height))
    pieces.panel(canvas, panel)
    label, rest = cut_top(inset(panel, 3), 18)
    canvas.text("In hand", label, 13, pieces.PALE, align=CENTRE)
    table.spot(canvas, f"court:{seat}", panel, glow=False)
    if leaders is None:
        for place in row_of(rest, count, 1, 18):
            pieces.card_back(NO_AGE)(canvas, place)
        return
    for leader, place in zip(leaders, column_of(rest, len(leaders), 2), strict=True):
        faces.small_face(table.content.cards[leader])(canvas, place)
        table.spot(canvas, f"waiting:{leader}", place, glow=False)
