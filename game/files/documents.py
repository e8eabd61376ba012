"""Versioned JSON files, checked into dataclasses. Every fault names the file and the cause."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import msgspec

from game.files.text import BadFile

T = TypeVar("T")
Upgrade = Callable[[dict[str, Any]], dict[str, Any]]


class NewerFile(BadFile):
    """It may well be sound, so it must stay where a later release will find it."""


def parse_document(
    name: object, text: str, kind: str, shape: type[T], upgrades: Sequence[Upgrade] = ()
) -> T:
    """Reads `{"quintet": kind, "format": N, ...}`. `upgrades[n]` turns format n + 1 into n + 2."""
    try:
        data = msgspec.json.decode(text.rstrip())
    except (msgspec.DecodeError, RecursionError) as fault:
        if "truncated" in str(fault):
            raise BadFile(name, "the file is cut short") from None
        raise BadFile(name, f"this is not a Quintet {kind} file: it is not JSON") from None
    if not isinstance(data, dict) or data.get("quintet") != kind:
        raise BadFile(name, f"this is not a Quintet {kind} file")
    version = data.get("format")
    if type(version) is not int or version < 1:
        raise BadFile(name, "it has no format number")
    if version > len(upgrades) + 1:
        raise NewerFile(name, f"it is from a newer version of Quintet (format {version})")
    for upgrade in upgrades[version - 1 :]:
        data = upgrade(data)
    return checked(name, data, shape)


def checked(name: object, data: Any, shape: type[T]) -> T:
    try:
        return msgspec.convert(data, shape)
    except (msgspec.ValidationError, RecursionError) as fault:
        raise BadFile(name, f"it is damaged: {fault}") from None


def encode_document(kind: str, body: object, upgrades: Sequence[Upgrade] = ()) -> bytes:
    head = {"quintet": kind, "format": len(upgrades) + 1}
    return msgspec.json.encode(head | msgspec.to_builtins(body))
