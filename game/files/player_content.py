"""Playing with the player's own tables and map, and telling afterwards that a game does."""

import hashlib
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from game.engine.spec import GameSpec, Options, Setup, Sources
from game.engine.wording import listing
from game.files.folders import entries_of, own_folder, shipped_map, shipped_tables
from game.files.player_content_maps import PlayerMap, maps_in
from game.files.player_content_tables import PlayerTables, read_player_tables
from game.files.released import edited, is_table, is_verbatim, record_line, released_names
from game.files.table_copies import guarded_csv
from game.files.text import BadFile

MARK_BITS = 20


class Marks(NamedTuple):
    """Fingerprints of what is not as shipped; `None` for what is."""

    tables: int | None = None
    map: int | None = None


def prepare_own(
    spec: GameSpec,
    players: int,
    options: Options,
    tables: Sources | None = None,
    own_map: PlayerMap | None = None,
) -> Setup:
    """Raises `BadFile` for a fault in the files, and `ValueError` for one in the options."""
    shipped = spec.prepare(players, options)
    sources = {**shipped.sources, **(tables or {})}
    if own_map is not None:
        name, bundle, seats = own_map.read()
        if players not in seats:
            counts = listing(map(str, seats), "or")
            raise BadFile(own_map.path, f"this map is for {counts} players, not {players}")
        assert spec.maps is not None
        del sources[spec.maps.file(players, shipped.options)]
        if not any(map(_is_map, sources)):
            sources = {file: text for file, text in sources.items() if is_table(file)}
        sources |= {file: text for file, text in bundle.items() if file != name}
        taken = {*sources, *(path.name for path in entries_of(shipped_map(spec.id, "")))}
        sources[f"own {name}" if name in taken else name] = bundle[name]
    return spec.prepare(players, shipped.options, sources)


def marks_of(setup: Setup) -> Marks:
    spec, own = setup.spec, edited(setup.spec.id, setup.sources)
    usual = list(filter(_is_map, spec.read_sources(setup.players, setup.options)))
    # An untouched copy of the usual map needs no mark, whichever release exported it.
    maps = (
        text
        for file, text in own.items()
        if _is_map(file) and all(edited(spec.id, {name: text}) for name in usual)
    )
    return Marks(_cells_mark(own), mark_of(maps))


def has_map_mark(own_map: PlayerMap, mark: int) -> bool:
    """Whether a set-up code with this mark was made with this map."""
    try:
        name, bundle, _ = own_map.read()
    except BadFile:
        return False
    texts, ours = [bundle[name]], released_names(own_map.spec.id)
    # A picture is renamed if it has the name of one of ours, and those differ between releases.
    for picture in bundle:
        if picture != name and picture.removeprefix("_") in ours:
            other = picture[1:] if picture.startswith("_") else f"_{picture}"
            texts += [text.replace(f'source="{picture}"', f'source="{other}"') for text in texts]
    return any(mark_of([text]) == mark for text in texts)


def has_mark(spec: GameSpec, tables: PlayerTables, mark: int) -> bool:
    """Whether a set-up code with this mark was made with these tables."""
    # The first codes marked the very text of each file that differed in any way from ours.
    exported = {name: guarded_csv(text) for name, text in shipped_tables(spec.id).items()}
    differing = {
        name: table.text
        for name, table in tables.found.items()
        if not table.sheet
        and table.text != exported.get(name)
        and not is_verbatim(spec.id, name, table.text)
    }
    own = edited(spec.id, tables.sources)
    return mark in (_cells_mark(own), _text_mark(differing), _text_mark(own))


def _cells_mark(own: Sources) -> int | None:
    return mark_of(sorted(record_line(file, text) for file, text in own.items() if is_table(file)))


def _text_mark(tables: Sources) -> int | None:
    return mark_of(f"{file}\n{text}" for file, text in sorted(tables.items()))


def mark_of(texts: Iterable[str]) -> int | None:
    joined = "\0".join(texts).encode(errors="replace")
    return int.from_bytes(hashlib.sha256(joined).digest()) % (1 << MARK_BITS) if joined else None


def _is_map(file: str) -> bool:
    return file.lower().endswith(".tmx")


class PlayerContent:
    """What the player's folder holds for one game, as of the last `refresh`."""

    def __init__(self, spec: GameSpec) -> None:
        self.spec = spec
        self.tables_folder = own_folder(spec.id, "tables")
        self.maps_folder = own_folder(spec.id, "maps")
        self.refresh()

    def refresh(self) -> None:
        self._seen = self._listing()
        self._tables: PlayerTables | None = None
        self._maps: dict[tuple[Path, bool], PlayerMap] = {}
        #: Why the folder of maps could not be listed.
        self.maps_fault: BadFile | None = None
        try:
            self.map_paths = maps_in(self.maps_folder) if self.spec.maps else []
        except BadFile as fault:
            self.map_paths, self.maps_fault = [], fault

    def refresh_if_changed(self) -> bool:
        changed = self._listing() != self._seen
        if changed:
            self.refresh()
        return changed

    @property
    def tables(self) -> PlayerTables:
        if self._tables is None:
            self._tables = read_player_tables(self.spec, self.tables_folder)
        return self._tables

    def map(self, path: Path, with_tables: bool) -> PlayerMap:
        if (path, with_tables) not in self._maps:
            tables = self.tables.sources if with_tables and not self.tables.fault else None
            self._maps[path, with_tables] = PlayerMap(self.spec, path, tables)
        return self._maps[path, with_tables]

    def _listing(self) -> list[object]:
        seen: list[object] = []
        for folder in (self.tables_folder, self.maps_folder):
            try:
                entries = entries_of(folder)
                seen += entries
                seen += [(each.st_mtime_ns, each.st_size) for each in map(Path.stat, entries)]
            except (BadFile, OSError):
                seen.append(folder)
        return seen
