"""Renders the sheets whose models changed, and removes those that have no model any more."""

import importlib
import time
from collections.abc import Iterator, Mapping, Sequence
from fnmatch import fnmatch
from pathlib import Path

import click
import msgspec

from game.files.sheets import INDEX, StoredSheet, folder_path, sheet_path, sheets_in
from tools.studio.packing import packed
from tools.studio.sheets import Sheet, digest_of, takes_of

_MODELS = Path(__file__).with_name("models")


def model_folders(pattern: str = "*") -> list[str]:
    """Models that a folder's module only imports lie in a package beside it."""
    paths = sorted(_MODELS.glob("[a-z]*/[a-z]*.py"))
    names = (f"{path.parent.name}/{path.stem}" for path in paths)
    return [name for name in names if fnmatch(name, _padded(pattern, 2))]


def sheets_of(folder: str) -> dict[str, Sheet]:
    module = importlib.import_module(f"tools.studio.models.{folder.replace('/', '.')}")
    sheets = {sheet.name: sheet for sheet in module.SHEETS}
    if len(sheets) < len(module.SHEETS):
        raise click.ClickException(f"two sheets of {folder} have one name")
    return sheets


def matches(sheet: str, patterns: Sequence[str]) -> bool:
    return any(fnmatch(sheet, _padded(pattern, 3)) for pattern in patterns)


def _padded(pattern: str, parts: int) -> str:
    return "/".join([*pattern.strip("/").split("/"), "*", "*"][:parts])


def render_folder(folder: str, patterns: Sequence[str], everything: bool) -> Iterator[str]:
    """Yields each sheet once it is written, so that a stopped run loses nothing."""
    sheets, path = sheets_of(folder), folder_path(folder)
    path.mkdir(parents=True, exist_ok=True)
    index = dict(sheets_in(folder)) if (path / INDEX).exists() else {}
    for old in path.glob("*.webp"):
        if old.stem not in sheets:
            old.unlink()
    index = {name: index[name] for name in sheets if name in index}
    _write_index(folder, index)
    for name, sheet in sheets.items():
        if not matches(f"{folder}/{name}", patterns):
            continue
        takes, file = takes_of(sheet), sheet_path(f"{folder}/{name}")
        fresh = name in index and index[name].digest == digest_of(sheet, takes) and file.exists()
        if everything or not fresh:
            image, index[name] = packed(sheet, takes)
            image.save(file, quality=sheet.quality, alpha_quality=80, exact=True)
            _write_index(folder, index)
            yield name


def _write_index(folder: str, index: Mapping[str, StoredSheet]) -> None:
    """A line for each sheet."""
    rows = (msgspec.json.encode({name: index[name]})[1:-1] for name in sorted(index))
    (folder_path(folder) / INDEX).write_bytes(b"{\n" + b",\n".join(rows) + b"\n}\n")
    sheets_in.cache_clear()


@click.command()
@click.argument("patterns", nargs=-1)
@click.option("--all", "everything", is_flag=True, help="Also what seems unchanged.")
def main(patterns: Sequence[str], everything: bool) -> None:
    """Renders each sheet whose model, camera or light changed into assets/<place>/sprites/.

    PATTERNS narrow it, as in armada, edge/contacts or 'cloudspire/units/a*'. After a change to
    the shading itself, use --all.
    """
    patterns = patterns or ["*"]
    folders = dict.fromkeys(each for pattern in patterns for each in model_folders(pattern))
    if not folders:
        raise click.ClickException(f"no folder matches; there are {', '.join(model_folders())}")
    for folder in folders:
        began, names = time.process_time(), list(render_folder(folder, patterns, everything))
        click.echo(f"{folder}: {len(names)} rendered, in {time.process_time() - began:.0f} CPU s")


if __name__ == "__main__":
    main()
