"""A player's own records: one that cannot be read is set aside, and never written over."""

import os
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from game.files.documents import NewerFile
from game.files.text import BadFile, os_cause

T = TypeVar("T")


class Kept(NamedTuple, Generic[T]):
    value: T
    #: What to tell the player; empty if the file was sound or absent.
    message: str = ""
    #: False if a bad file is still in the way.
    writable: bool = True


def read_or_set_aside(path: Path, read: Callable[[Path], T], fresh: T) -> Kept[T]:
    """`read(path)`; or `fresh` if there is no file, or if `read` raises `BadFile`."""
    if not os.path.lexists(path):
        return Kept(fresh)
    try:
        return Kept(read(path))
    except NewerFile as fault:
        return Kept(fresh, f"{fault}.\n\nIt is left as it is, and nothing new is kept.", False)
    except BadFile as fault:
        names = (path.with_name(f"{path.stem}.damaged-{n}{path.suffix}") for n in count(1))
        aside = next(name for name in names if not os.path.lexists(name))
        try:
            path.rename(aside)
        except OSError as refusal:
            stuck = f"It could not be set aside ({os_cause(refusal)}), so it is left as it is"
            return Kept(fresh, f"{fault}.\n\n{stuck}, and nothing new is kept.", writable=False)
        return Kept(fresh, f"{fault}.\n\nIt was set aside as {aside.name}, and a new one begins.")
