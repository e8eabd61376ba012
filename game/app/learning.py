"""The app's side of the guided games: starting one, resuming it, and keeping the progress."""

from __future__ import annotations

from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.files.keeping import read_or_set_aside
from game.files.text import BadFile
from game.games import find_spec
from game.match.progress import Progress, encode_progress, progress_path, read_progress
from game.match.shelf import fresh_path, saves_folder

if TYPE_CHECKING:
    from game.app.session import Session
    from game.match.match import Match
    from game.ui.table.scene import TableScene


class Learning:
    def __init__(self, session: Session) -> None:
        self.session = session
        self._writable = True

    @cached_property
    def games(self) -> dict[str, Progress]:
        """Read when first needed."""
        kept = read_or_set_aside(progress_path(), read_progress, dict[str, Progress]())
        self._writable = kept.writable
        if kept.message:
            self.session.tell("Lesson progress not read", kept.message)
        return kept.value

    def progress(self, game_id: str) -> Progress:
        return self.games.get(game_id, Progress())

    def under_way(self, game_id: str) -> Path | None:
        """The save of a guided match that is not yet over, unless it has been deleted."""
        path = saves_folder() / Path(self.progress(game_id).save).name
        with suppress(OSError):
            return path if path.is_file() else None
        return None

    def start(self, game_id: str) -> None:
        from game.match.lesson import find_lesson

        try:
            match = find_lesson(game_id).start(find_spec(game_id))
        except BadFile as fault:
            self.session.tell("This lesson cannot be opened", f"{fault}.")
            return
        self.session.show_match(match, fresh_path(game_id))
        self.session.save(match)

    def carry_on(self, game_id: str) -> None:
        """Resumes the guided match that is under way, or else starts one."""
        if (path := self.under_way(game_id)) is None:
            self.start(game_id)
        else:
            self.session.open_save(path)

    def coach(self, table: TableScene[Any, Any]) -> None:
        """Gives a guided match its coach."""
        from game.match.guide import Guide
        from game.match.lesson import find_lesson
        from game.ui.table.coach import Coach

        if table.match.guidance is None:
            return
        try:
            guide = Guide(find_lesson(table.spec.id), table.match)
        except BadFile as fault:
            self.session.stage.notify(f"This game goes on without its lesson. {fault}.")
            return
        table.guide, table.coach = guide, Coach(table, guide)
        guide.observe()
        table.view_changed()
        if guide.outdated:
            self.session.stage.notify("The lesson has changed, so this game goes on unguided.")

    def record(self, match: Match, path: Path) -> None:
        """Whenever the open match is saved."""
        guide = self.session.table.guide if self.session.table else None
        if guide is None or guide.match is not match:
            return
        game_id = match.state.spec.id
        before, now = self.progress(game_id), Progress(finished=True)
        if match.state.to_act() is not None:
            now = Progress(before.finished, path.name, guide.number + 1 if guide.scripted else 0)
        if now != before:
            self.games[game_id] = now
            if self._writable:
                self.session.writer.write(progress_path(), partial(encode_progress, {**self.games}))
