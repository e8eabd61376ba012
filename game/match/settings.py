"""The player's settings, and their file."""

from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta

from game.files.documents import Upgrade, encode_document, parse_document
from game.files.folders import home
from game.files.text import BadFile, os_cause, read_text

KIND = "settings"
UPGRADES: tuple[Upgrade, ...] = ()


@dataclass(frozen=True, slots=True)
class Settings:
    speed: Literal["slow", "normal", "fast", "instant"] = "normal"
    volume: Annotated[int, Meta(ge=0, le=100)] = 50
    full_screen: bool = False
    text_size: Literal["normal", "large", "largest"] = "normal"
    reduced_motion: bool = False
    # The switches on the tables.
    auto_minions: bool = False
    cheapest_payment: bool = True
    quick_end_of_turn: bool = False


def settings_path() -> Path:
    return home() / "settings.json"


def read_settings(path: Path) -> Settings:
    """The defaults if there is no file. Raises `BadFile`."""
    try:
        if not path.exists():
            return Settings()
    except OSError as fault:
        raise BadFile(path, os_cause(fault)) from None
    # Every key and value is a lower-case word, so one typed with capitals can be read too.
    return parse_document(path, read_text(path).lower(), KIND, Settings, UPGRADES)


def changed_settings(before: Settings, after: Settings) -> bytes:
    """The file with only this change made, as another copy of the app may have made others."""
    try:
        stored = read_settings(settings_path()) if settings_path().exists() else before
    except BadFile as fault:
        raise OSError(f"it was left alone, as {fault.cause}") from None
    changes = {key: new for key, new in asdict(after).items() if new != getattr(before, key)}
    return encode_settings(replace(stored, **changes))


def encode_settings(settings: Settings) -> bytes:
    return encode_document(KIND, settings, UPGRADES)
