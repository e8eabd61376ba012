"""The recipe tree under the map, in a window with room for it: a row for each tier."""

from collections.abc import Sequence

from pygame import FRect

from game.games.founders.rules.components import Resource
from game.games.founders.table.art import pieces
from game.games.founders.table.demands import open_demands
from game.games.founders.table.model import FoundersModel
from game.ui import theme, tokens, widgets
from game.ui.canvas import CENTRE, Canvas
from game.ui.draw_cache import DrawCache
from game.ui.geometry import around, column_of, cut_left, cut_right, cut_top, inset, row_of
from game.ui.table.target_names import id_of, kind_of

HEIGHT = 148
_KIND = "recipe"
_KEY = "Green: you can make it. Star: points wanted.\nTick: you own it. Key: you have access."
_KEY_WIDTH = 280


class Recipes:
    def __init__(self, table: FoundersModel) -> None:
        self.table = table
        self._drawn = DrawCache()

    def draw(self, canvas: Canvas, area: FRect) -> None:
        table = self.table
        moment = area, table.seat, table.view["resources"], open_demands(table)
        self._drawn.draw(canvas, moment, lambda: self._draw_rows(canvas, area))
        for resource in self._in_question(canvas.hovered):
            canvas.glow(canvas.places[f"{_KIND}:{resource.id}"], theme.NEWS, 6)

    def _in_question(self, hovered: str) -> set[Resource]:
        """The resource pointed at, or a proposal's demands, with all that goes into them."""
        content, found = self.table.content, []
        if kind_of(hovered) in (_KIND, "build") and id_of(hovered) in content.resource:
            found = [content.resource[id_of(hovered)]]
        elif kind_of(hovered) == "vote" and id_of(hovered) in content.building:
            demands = content.building[id_of(hovered)].demands
            found = [content.resources[each.resource] for each in demands]
        for resource in found:
            found += [content.resources[need] for need in resource.needs]
        return set(found)

    def _draw_rows(self, canvas: Canvas, area: FRect) -> None:
        basic, rest = cut_top(area, 32, 6)
        refined, finest = column_of(rest, 2, 6)
        key, finest = cut_right(finest, _KEY_WIDTH, 8)
        canvas.text(_KEY, key, 13, theme.MUTED, align=CENTRE)
        wanted = open_demands(self.table)
        for tier, row in enumerate((basic, refined, finest), start=1):
            resources = [each for each in self.table.content.resources if each.tier == tier]
            for resource, place in zip(resources, row_of(row, len(resources), 4), strict=True):
                self._draw_node(canvas, place, resource, wanted.get(resource.id, ()))

    def _draw_node(
        self, canvas: Canvas, rect: FRect, resource: Resource, wanted: Sequence[int]
    ) -> None:
        table = self.table
        facts = table.view["resources"][resource.id]
        ready = table.seat in (*facts["can_build"], facts["controller"]) and facts["tiles_left"]
        fill, rim = ("#d9efc3", theme.GOOD) if ready else (theme.PAPER, theme.BRASS)
        canvas.box(rect, fill, border=rim, line=1.5, radius=6)
        token, words = cut_left(inset(rect, 3), 34 if resource.needs else 22, 5)
        self._draw_token(canvas, around(token.center, token.w), resource)
        if resource.needs:
            words, needs = cut_top(words, words.h - 24)
            worth, needs = cut_right(needs, 44)
            places = row_of(needs, len(resource.needs), 5, 22, 0)
            for need, place in zip(resource.needs, places, strict=True):
                self._draw_token(canvas, around(place.center, 22), table.content.resources[need])
            if wanted:
                figure, star = cut_right(worth, 22)
                tokens.star(canvas, around(star.center, 17))
                canvas.text(str(sum(wanted)), figure, 14, face="bold")
        elif wanted:
            with canvas.layer():
                star = around((rect.right - 11, rect.y + 1), 23)
                tokens.numbered(tokens.star, sum(wanted))(canvas, star)
        canvas.text(resource.name, words, 13, face="bold", elide=True)
        table.spot(canvas, f"{_KIND}:{resource.id}", rect, glow=False)

    def _draw_token(self, canvas: Canvas, rect: FRect, resource: Resource) -> None:
        facts, seat = self.table.view["resources"][resource.id], self.table.seat
        pieces.resource_token(resource.id)(canvas, rect)
        mark = around((rect.right - 3, rect.bottom - 4), 13)
        if seat in facts["owners"]:
            canvas.box(mark, theme.GOOD, border=theme.WHITE, radius=7)
            widgets.sign(canvas, "tick", inset(mark, 2), theme.WHITE)
        elif seat in facts["claimants"]:
            pieces.KEY(canvas, inset(mark, -1))
