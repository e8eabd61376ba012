"""Games, wins and best scores: by game, by bot level and by faction, with a chart over time."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.app.screens.page import draw_cover, draw_page, game_name
from game.app.screens.shelf import Shelf, choose_game
from game.app.screens.statistics_chart import day_of, draw_history
from game.engine.wording import count_of
from game.games import GAME_IDS
from game.match.seats import clean_name
from game.match.statistics import Result
from game.match.tallies import (
    BOTS,
    Play,
    Tally,
    by_faction,
    by_opposition,
    players_of,
    plays_of,
    tally,
)
from game.ui import theme, tokens, widgets
from game.ui.canvas import CENTRE, RIGHT, TOP, Canvas
from game.ui.geometry import (
    Point,
    around,
    column_of,
    cut_left,
    cut_right,
    cut_top,
    inset,
    row_of,
)
from game.ui.scene import ScrollingScene
from game.ui.targets import Target, Tip, TipLine

if TYPE_CHECKING:
    from game.app.session import Session

ALL = ""
_FACTIONS = {"founders": "race", "armada": "wonder", "edge": "guild"}
_ROW = 25
_MOST_ROWS = 10
_MOST_SEATS = 8
_LONGEST_NAME = 18
_NONE = "\u2013"


class Statistics(ScrollingScene):
    def __init__(self, session: "Session", results: Sequence[Result]) -> None:
        self.session = session
        # A later release may know more games.
        self.results = [result for result in results if result.game in GAME_IDS]
        self.players = players_of(self.results)
        self.player = next(iter(self.players), BOTS)
        self.game = ALL
        self.practice = not plays_of(self.results, self.player, practice=False)
        self.scroller = widgets.Scroller("right")
        self._left = widgets.Scroller("left")
        self._count()

    def _count(self) -> None:
        plays = plays_of(self.results, self.player, self.practice)
        self.by_game = {
            game: tally([p for p in plays if p.result.game == game]) for game in GAME_IDS
        }
        self.total = tally(plays)._replace(best=None)
        self.plays = [play for play in plays if self.game in (ALL, play.result.game)]
        self.by_level, self.by_faction = by_opposition(self.plays), by_faction(self.plays)
        self.scroller.offset = self._left.offset = 0

    def _show(self, game: str) -> None:
        self.game = game
        self._count()

    def _choose_kind(self, index: int) -> None:
        self.practice = bool(index)
        self._count()

    def _next_player(self, way: int) -> None:
        place = self.players.index(self.player) + way
        self.player = self.players[place % len(self.players)]
        self._count()

    def on_wheel(self, notches: float, point: Point) -> None:
        (self._left if self._left.rect.collidepoint(point) else self.scroller).wheel(notches)

    def on_drag(self, origin: Target | None, step: Point) -> bool:
        return self._left.drag(origin, step[1]) or super().on_drag(origin, step)

    def draw(self, canvas: Canvas) -> None:
        body = draw_page(canvas, self, "Statistics")
        if not self.results:
            self._draw_invitation(canvas, around(body.center, 760, 480).move(0, -30))
            return
        games, page = cut_left(body, 300, 14)
        for game, place in zip(
            (ALL, *GAME_IDS), column_of(games, len(GAME_IDS) + 1, 8), strict=True
        ):
            self._draw_game(canvas, place, game)
        widgets.panel(canvas, page, 10)
        head, page = cut_top(inset(page, 16, 14), 34, 12)
        self._draw_choices(canvas, head)
        if not self.plays:
            self._draw_nothing_here(canvas, page)
            return
        named = {game_name(game): each for game, each in self.by_game.items() if each.games}
        rows = max(len(self.by_level), len(self.by_faction if self.game else named))
        tables, chart = cut_top(page, (min(max(rows, 5), _MOST_ROWS) + 1) * _ROW + 6, 10)
        left, right = row_of(tables, 2, 24)
        level = "Level" if self.player == BOTS else "Strongest rival"
        if self.game == ALL:
            _draw_table(canvas, left, "Game", named, self._left)
            # Scores of different games do not compare.
            _draw_table(canvas, right, level, self.by_level, self.scroller, best=False)
        else:
            _draw_table(canvas, left, level, self.by_level, self._left)
            faction = _FACTIONS.get(self.game, "faction").capitalize()
            _draw_table(canvas, right, faction, self.by_faction, self.scroller)
        draw_history(canvas, chart, self.plays, self.game != ALL, _tip_of)

    def _draw_choices(self, canvas: Canvas, rect: FRect) -> None:
        kinds, rect = cut_right(rect, 230, 14)
        player, title = cut_right(rect, 270, 10)
        name = game_name(self.game) if self.game else "All games"
        canvas.text(name, title, 24, face="title")
        who = "Bots among themselves" if self.player == BOTS else self.player
        if len(self.players) > 1:
            while canvas.text_width(who, 13, "bold") / canvas.text_scale > player.w - 84:
                who = f"{who[:-2]}…"
            widgets.stepper(canvas, "player", player, who, self._next_player)
        else:
            canvas.text(who, player, 16, theme.SOFT_INK, "bold", RIGHT, elide=True)
        widgets.segments(
            canvas, "kind", kinds, ("Counted", "Practice"), self.practice, self._choose_kind
        )

    def _draw_game(self, canvas: Canvas, rect: FRect, game: str) -> None:
        name, counted = f"game:{game or 'all'}", self.by_game.get(game, self.total)
        widgets.dark_panel(canvas, rect)
        if game == self.game or canvas.hovered == name:
            rim = theme.ACCENT if game == self.game else theme.BRASS
            canvas.box(rect, theme.WOOD_LIGHT, border=rim, line=2, radius=9)
        lid, words = cut_left(inset(rect, 10), 0.75 * (rect.h - 20), 12)
        if game:
            draw_cover(canvas, lid, game)
        else:
            tokens.star(canvas, lid)
        title, figures = cut_top(words, 0.55 * words.h, 2)
        canvas.text(game_name(game) if game else "All games", title, 18, theme.CREAM, "title")
        summary = "None finished yet"
        if counted.games:
            best = "" if counted.best is None else f", best {counted.best:g}"
            played = count_of(counted.games, "seat" if self.player == BOTS else "game")
            summary = f"{played}, {counted.wins} won{best}"
        canvas.text(summary, figures, 14, theme.MUTED, valign=TOP)
        canvas.add(Target(name, rect, partial(self._show, game)))

    def _draw_nothing_here(self, canvas: Canvas, rect: FRect) -> None:
        words = "No finished game here yet."
        if self.practice:
            words = (
                "No practice game here. A game is practice if it was guided, took a hint, went on "
                "from a review, or was undone past something hidden or random."
            )
        x, y = rect.center
        canvas.text(words, around((x, y - 50), 560, 100), 18, theme.SOFT_INK, align=CENTRE)
        if not self.practice:
            self._draw_play_button(canvas, around((x, y + 30), 240, 48))

    def _draw_play_button(self, canvas: Canvas, rect: FRect) -> None:
        def play() -> None:
            if self.game:
                choose_game(self.session, self.game)
            else:
                self.stage.push(Shelf(self.session))

        widgets.button(canvas, "new game", rect, "Play a game", play, primary=True, size=19)

    def _draw_invitation(self, canvas: Canvas, rect: FRect) -> None:
        widgets.panel(canvas, rect, 12)
        lids, rest = cut_top(inset(rect, 40, 36), 164, 24)
        for game, place in zip(GAME_IDS, row_of(lids, len(GAME_IDS), 16, 123), strict=True):
            draw_cover(canvas, place, game)
            play = partial(choose_game, self.session, game)
            canvas.add(Target(f"game:{game}", place, play, live=False))
        title, rest = cut_top(rest, 44, 8)
        words, rest = cut_top(rest, 96, 18)
        canvas.text("Your first win goes here", title, 32, face="title", align=CENTRE)
        text = (
            "Finish a game, and this page begins to keep your wins and best scores: for each "
            "game, against each level of bot, and with each faction. Then watch the line climb."
        )
        canvas.text(text, inset(words, 40, 0), 17, theme.SOFT_INK, align=CENTRE)
        self._draw_play_button(canvas, around(rest.center, 240, 50))


def _draw_table(
    canvas: Canvas,
    rect: FRect,
    title: str,
    rows: Mapping[str, Tally],
    scroller: widgets.Scroller,
    best: bool = True,
) -> None:
    head, body = cut_top(rect, _ROW + 2, 2)
    width = rect.w - 26 * (len(rows) * _ROW > body.h)

    def line(y: float, cells: Sequence[str], face: theme.Face) -> FRect:
        """Returns the room for the bar."""
        name, rest = cut_left(inset(FRect(rect.x, y, width, _ROW), 8, 0), width - 254)
        canvas.text(cells[0], name, 14, face=face, elide=True)
        games, rest = cut_left(rest, 50)
        wins, rest = cut_left(rest, 44, 10)
        share, top = cut_left(rest, 80)
        for text, place in zip(cells[1:], (games, wins, share, top), strict=True):
            canvas.text(text, place, 14, face=face, align=RIGHT, elide=True)
        return inset(cut_left(share, 34)[0], 0, 8)

    canvas.box(head.move_to(w=width), theme.BRASS, radius=5, opacity=0.3)
    line(head.y + 1, (title, "Games", "Won", "Share", "Best" * best), "bold")
    with scroller.showing(canvas, body, len(rows) * _ROW) as top:
        for n, (name, (games, wins, score)) in enumerate(rows.items()):
            y = top + n * _ROW
            canvas.box(FRect(rect.x, y, width, _ROW), theme.BRASS, radius=4, opacity=0.1 * (n % 2))
            figure = _NONE if score is None else f"{score:g}"
            bar = line(
                y, (name, str(games), str(wins), f"{wins / games:.0%}", figure * best), "text"
            )
            canvas.box(bar, theme.BRASS, radius=3, opacity=0.25)
            if wins:
                canvas.box(bar.move_to(w=max(4, bar.w * wins / games)), theme.GOOD, radius=3)


def _tip_of(play: Play) -> Tip:
    result, seat = play
    outcome = f"{'Won' if seat.won else 'Lost'} with {seat.score:g}, as {seat.faction[:48]}."
    others = [
        TipLine(f"{clean_name(each.name)[:_LONGEST_NAME]}: {each.score:g}", colour=theme.SOFT_INK)
        for each in result.seats[:_MOST_SEATS]
        if each is not seat
    ]
    return Tip(game_name(result.game), [day_of(play), outcome, *others])
