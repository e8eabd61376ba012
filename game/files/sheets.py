"""The index of each folder of sprite sheets. A sheet's name is `<place>/<folder>/<name>`."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import msgspec

from game.files.folders import asset
from game.files.text import BadFile

INDEX = "index.json"
#: The one clip of a sheet that does not move.
STILL = "still"


class BadSprites(BadFile):
    def __init__(self, path: Path) -> None:
        super().__init__(path, "this part of Quintet is missing or damaged; install Quintet again")


class StoredClip(msgspec.Struct, omit_defaults=True):
    #: Each frame's box in the sheet, and then its anchor in that box.
    frames: list[tuple[int, int, int, int, float, float]]
    fps: float = 10
    loops: bool = True
    #: Named points of the first frame, in pixels from its anchor.
    marks: dict[str, tuple[float, float]] = {}


class StoredSheet(msgspec.Struct, omit_defaults=True):
    #: Of the models, camera and light that it was rendered from.
    digest: str
    #: Pixels to a unit of the model.
    pixels: float
    clips: dict[str, StoredClip]
    #: How far below each frame lie its parts that take a seat's colour, if it has any.
    tinted: int = 0


def folder_path(folder: str) -> Path:
    place, name = folder.split("/")
    return asset(place, "sprites", name)


def sheet_path(sheet: str) -> Path:
    folder, _, name = sheet.rpartition("/")
    return folder_path(folder) / f"{name}.webp"


@cache
def sheets_in(folder: str) -> Mapping[str, StoredSheet]:
    path = folder_path(folder) / INDEX
    try:
        return msgspec.json.decode(path.read_bytes(), type=dict[str, StoredSheet])
    except (OSError, msgspec.DecodeError, UnicodeError) as fault:
        raise BadSprites(path) from fault


def picture_name(text: str) -> str:
    """`Hunter's Lodge` and `hunters-lodge` both give `hunters_lodge`."""
    return "_".join(re.findall(r"[a-z0-9]+", re.sub("['’]", "", text.lower())))


def own_sheet(folder: str, *names: str) -> str | None:
    """The first that the folder has. For a row: its `picture`, then its name or id."""
    found = (name for name in map(picture_name, names) if name in sheets_in(folder))
    return next((f"{folder}/{name}" for name in found), None)


def sheet_for(folder: str, *names: str) -> str:
    """As `own_sheet`, but the last name is a default, which the folder must have."""
    return own_sheet(folder, *names) or f"{folder}/{names[-1]}"
