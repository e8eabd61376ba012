"""The running app, without its window: settings, the open match, and the way between screens.

What the title does not need is imported where it is used, so that the title shows at once.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pygame import Surface

from game.app.learning import Learning
from game.app.screens.title import Title
from game.app.setup_memory import SetupMemory
from game.engine.errors import BadContent
from game.engine.wording import sentence
from game.files.recovery import StoredFile
from game.files.text import BadFile
from game.files.writing import BackgroundWriter, sweep_abandoned
from game.games import find_spec
from game.match.save_list import fresh_path, saves_folder, summaries, summarise
from game.match.seats import Seat, random_seed
from game.match.settings import Settings, encode_settings, read_settings, settings_path, with_change
from game.ui.dialog import Dialog
from game.ui.sound import SHELL
from game.ui.stage import Stage

if TYPE_CHECKING:
    from game.engine.spec import GameSpec, Setup
    from game.match.match import Match
    from game.match.statistics import Ledger
    from game.match.thinking import Thinker
    from game.ui.table.scene import TableScene


class Session:
    def __init__(
        self, surface: Surface, thinker: Thinker | None = None, audited: bool = False
    ) -> None:
        """Bots think in worker processes, unless a `thinker` is given."""
        self._thinker = thinker
        self.writer = BackgroundWriter()
        self.stage = Stage(surface, Settings(), audited)
        self.table: TableScene[Any, Any] | None = None
        self.save_path: Path | None = None
        self.quitting = False
        #: The save holds a finished game, which an undo must not write over.
        self._save_is_finished = False
        # Players edit it by hand, so a damaged one stays where they can mend it.
        self._settings_file = StoredFile(
            settings_path(), read_settings, encode_settings, Settings(), sets_aside=False
        )
        #: The file could not be read at the start, and takes effect once it can.
        self._settings_awaited = False
        self.learning = Learning(self)
        self.setups = SetupMemory()
        self.show_title()

    def load_settings(self) -> None:
        self._settings_file.sync()
        self._settings_awaited = not self._settings_file.is_read
        self.stage.configure(self._settings_file.value)
        if news := self._settings_file.take_news():
            self.tell("Settings not read", f"{news} Meanwhile the usual settings apply.")

    @property
    def settings(self) -> Settings:
        return self.stage.settings

    def change_settings(self, settings: Settings) -> None:
        before = self.stage.settings
        self.stage.configure(settings)
        self._settings_file.change(partial(with_change, before, settings))

    def update(self, seconds: float) -> None:
        self.stage.update(seconds)
        if complaint := self.writer.take_complaint():
            self.stage.notify(f"{complaint} The game goes on in memory.")
        for file in self._stored_files():
            if file.update(seconds):
                # What was read late may change the picture.
                self.stage.configure(self.settings)
            if news := file.take_news():
                self.stage.notify(" ".join(news.split()))
        if self._settings_awaited and self._settings_file.is_read:
            self._settings_awaited = False
            self.stage.configure(self._settings_file.value)

    def _stored_files(self) -> list[StoredFile[Any]]:
        files: list[StoredFile[Any]] = [self._settings_file, self.learning.file, self.setups.file]
        return [*files, self.ledger.file] if "ledger" in vars(self) else files

    def close(self) -> None:
        self.writer.flush()
        for file in self._stored_files():
            file.close()
        self._end_workers()
        sweep_abandoned(saves_folder())

    def _end_workers(self) -> None:
        """Between matches too: that stops their thinking, and frees all that they remember."""
        if "thinker" in vars(self):
            self.thinker.close()

    @cached_property
    def thinker(self) -> Thinker:
        from game.match.thinking import WorkerThinker

        return self._thinker or WorkerThinker(find_spec)

    @cached_property
    def ledger(self) -> Ledger:
        from game.match.statistics import Ledger

        return Ledger()

    def tell(self, title: str, text: str) -> None:
        self.stage.push(Dialog(title, text))

    # ---- Matches ----

    def start_match(
        self, setup: Setup, seats: Sequence[Seat], seed: int, practice: bool = False
    ) -> None:
        from game.match.match import Match

        match = Match.start(setup, seats, seed)
        match.id, match.practice = os.urandom(16).hex(), practice
        self.show_match(match, fresh_path(setup.spec.id))
        self.save(match)

    def open_save(self, path: Path) -> None:
        if (match := self._load(path)) is not None:
            self.resume(match, path)

    def _load(self, path: Path) -> Match | None:
        from game.match.saves import load_match

        try:
            return load_match(path, find_spec)
        except BadFile as fault:
            self.tell("This save cannot be opened", f"{fault}.\n\nThe file is left as it is.")
            return None

    def open_dropped(self, path: Path) -> None:
        self._unless_unsaved(partial(self.open_save, path))

    def resume(self, match: Match, path: Path) -> None:
        """A save from elsewhere is left alone, and goes on as a copy among the player's own."""
        own = path.parent.resolve() == saves_folder().resolve()
        self.writer.adopt(path)
        if own:
            self.recover_from(path)
        if match.conceded:
            self._show_resigned(match)
            return
        whole = match.recover_history()
        self.show_match(match, path if own else fresh_path(match.state.spec.id))
        if not whole:
            self.stage.notify(
                "This game goes on from its saved position. Its earlier moves no longer "
                "replay, so undo cannot go back before this point."
            )

    def recover_from(self, path: Path) -> None:
        """Before a finished save is played on or deleted: it may be the only record of its end."""
        if (summary := summarise(path)) is not None and summary.finished:
            self.ledger.sync()
            self.ledger.recover([(path, summary)], find_spec)
            self.learning.recover([(path, summary)])

    def show_match(self, match: Match, path: Path | None, seat: int | None = None) -> None:
        from game.ui.table.scene import open_table

        self._end_workers()
        table = open_table(match, self, seat)
        self.table, self.save_path = table, path
        self._save_is_finished = match.is_over
        self.stage.sounds.place = match.state.spec.id
        self.stage.show(table)
        self.learning.coach(table)

    def save(self, match: Match) -> None:
        from game.match.saves import snapshot
        from game.match.statistics import id_of

        if self.save_path is None:
            return
        finished = match.is_over
        if self._save_is_finished and not finished:
            self.save_path = fresh_path(match.state.spec.id)
        elif self.writer.changed_elsewhere(self.save_path):
            self.save_path = fresh_path(match.state.spec.id)
            self.stage.notify(
                "Another copy of Quintet is playing this match too. "
                "From here on, this one keeps it in a save of its own."
            )
        just_ended, self._save_is_finished = finished and not self._save_is_finished, finished
        if just_ended:
            # By its id, the result can be recovered from the save.
            match.id = id_of(match)
        self.writer.write(self.save_path, snapshot(match))
        if just_ended and (message := self.ledger.record(match)):
            self.stage.notify(" ".join(message.split()))
        self.learning.record(match, self.save_path)

    def is_unsaved(self) -> bool:
        """Tries once more, and says whether the open match exists only in memory."""
        self.writer.flush()
        if self.table is None or self.save_path is None:
            return False
        if self.writer.is_failing(self.save_path):
            self.save(self.table.match)
            self.writer.flush()
        return self.writer.is_failing(self.save_path)

    # ---- Screens ----

    def show_title(self) -> None:
        self.writer.flush()
        self._end_workers()
        self.table = self.save_path = None
        self.stage.sounds.place = SHELL
        self.stage.show(Title(self))
        self.learning.refresh()

    def leave(self, to_title: bool) -> None:
        """Leaves the match or the app, after a warning if that would lose the match."""
        self._unless_unsaved(self.show_title if to_title else self._quit)

    def _unless_unsaved(self, go: Callable[[], None]) -> None:
        if self.is_unsaved():
            text = f"This match could not be written to {self.save_path}. Leaving will lose it."
            self.stage.push(Dialog("The match is not saved", text, "Leave anyway", go))
        else:
            go()

    def open_menu(self) -> None:
        from game.app.screens.pause import PauseMenu

        self.stage.push(PauseMenu(self))

    def open_rules(self, spec: GameSpec, rule: str = "") -> None:
        """At a table it shows the match's own content."""
        from game.app.screens.rulebook import Rulebook

        played = self.table.match.state.setup if self.table is not None else None
        setup = played if played and played.spec is spec else spec.prepare(spec.default_players, {})
        self.stage.push(Rulebook(setup, rule))

    def open_statistics(self) -> None:
        from game.app.screens.statistics import Statistics

        self.ledger.sync()
        if self.ledger.file.is_read:
            self.ledger.recover(summaries(), find_spec)
        self.stage.push(Statistics(self))
        if message := self.ledger.file.take_news() or self.ledger.file.message:
            self.tell("About your statistics", message)

    def open_final_count(self) -> None:
        from game.app.screens.final_count import FinalCount

        if self.table is not None:
            self.stage.push(FinalCount(self, self.table))

    def open_review(self, match: Match, seat: int | None = None) -> None:
        from game.app.screens.review import ReviewScreen
        from game.match.replay import NoReplay, Replay

        try:
            replay = Replay(match)
        except NoReplay as fault:
            self.tell("This game cannot be reviewed", sentence(str(fault)))
            return
        viewer = seat if seat is not None and seat in match.people else replay.first_viewer
        ReviewScreen(self, replay, viewer).open()

    def review_save(self, path: Path) -> None:
        if (match := self._load(path)) is not None:
            self.open_review(match)

    def play_on(self, match: Match) -> None:
        """From a review, in a save of its own."""

        def go() -> None:
            self.show_match(match, fresh_path(match.state.spec.id))
            self.save(match)

        self._unless_unsaved(go)

    def rematch(self, match: Match) -> None:
        from game.files.released import renewed
        from game.match.resigning import first_seats

        setup, seed = match.state.setup, random_seed()
        try:
            setup = renewed(setup)
        except BadContent as fault:
            cause = f"Your edits do not go with today's tables ({fault})"
            self.stage.notify(f"{cause}, so the rematch keeps those of the last match.")
        seats = [Seat(seat.name, seat.level, seed + n) for n, seat in enumerate(first_seats(match))]
        self._unless_unsaved(partial(self.start_match, setup, seats, seed))

    def resign(self, seat: int) -> None:
        from game.match.resigning import STAND_IN, ends_match, resign

        if self.table is None:
            return
        match = self.table.match

        def concede() -> None:
            resign(match, seat)
            self.save(match)
            self.show_title()
            self._show_resigned(match)

        if ends_match(match, seat):
            self._unless_unsaved(concede)
            return
        resign(match, seat)
        self.save(match)
        self.show_match(match, self.save_path)
        self.stage.notify(
            f"{match.names[seat]} resigned. A {STAND_IN.title()} bot plays that seat."
        )

    def _show_resigned(self, match: Match) -> None:
        from game.app.screens.resigned import Resigned
        from game.ui.table.scene import open_table

        self.stage.push(Resigned(self, open_table(match, self, None)))

    def restart(self, same_deal: bool) -> None:
        """The open match keeps its save."""
        from game.match.resigning import first_seats

        if self.table is None:
            return
        match = self.table.match

        def deal_again() -> None:
            if not match.is_over:
                # Or the new match could scout the deal for this one.
                match.practice = True
                self.save(match)
            self.start_match(match.state.setup, first_seats(match), match.seed, practice=True)

        if match.guidance is not None:
            self._unless_unsaved(partial(self.learning.start, match.state.spec.id))
        elif same_deal:
            self._unless_unsaved(deal_again)
        else:
            self.rematch(match)

    def _quit(self) -> None:
        self.quitting = True
