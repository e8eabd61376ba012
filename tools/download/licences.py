"""Finds whose work each file and module of a built app is, and writes out their licences."""

import re
import sys
import sysconfig
from collections.abc import Iterable
from functools import cache
from importlib import import_module, metadata
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from tools.download.libraries import library_of, stem_of

ROOT = Path(__file__).resolve().parents[2]
NOTICES = Path(__file__).parent / "notices"

_NATIVE = re.compile(r"\.(so(\.\d+)*|dll|dylib|pyd|exe)$", re.IGNORECASE)
_EXTENSION = re.compile(r"\.(pyd|(cpython-[\w-]+|abi3)\.so)$")
_FONT = re.compile(r"\.(ttf|otf|ttc)$", re.IGNORECASE)
_LICENCE_FILE = re.compile(r"(licen[cs]e|copying|notice)", re.IGNORECASE)
_OUR_FOLDERS = re.compile(r"game|assets|maps|icon\.icns|quintet-.*\.dist-info")
#: Texts that a package's own licence files leave out or only refer to.
_FURTHER_NOTICES = {
    "pygame-ce": ("LGPL-2.1", "sdl-gfx", "sse2neon"),
    "pytmx": ("GPL-3",),
    "tqdm": ("MPL-2.0",),
    "pyinstaller": ("Apache-2.0", "zlib"),
}
_PREFACE = """\
What this download holds, and under which licence. The texts are in the folders named.

The LGPL libraries are separate files, which you may replace. Their source, and that of the
MPL package, is at the addresses given; PyTMX's is in the app itself.
Portions of this software are copyright (c) The FreeType Project (www.freetype.org).
This software is based in part on the work of the Independent JPEG Group.
"""


class Unlicensed(Exception):
    """The app holds something whose licence we do not know."""


class Work(NamedTuple):
    name: str
    licence: str
    source: str
    texts: tuple[Path, ...]


QUINTET = Work("Quintet", "MIT", "", (ROOT / "LICENSE",))
ICONS = Work(
    "game-icons.net",
    "CC BY 3.0",
    "https://game-icons.net",
    (NOTICES / "CC-BY-3.0.txt", ROOT / "THIRD-PARTY.md"),
)
SOUNDFONT = Work(
    "MuseScore General", "MIT", "https://musescore.org", (NOTICES / "musescore-general.txt",)
)


def works_in(contents: Path, modules: Iterable[str]) -> set[Work]:
    """`contents` is the folder of the app's libraries and data. Raises `Unlicensed`."""
    files = [path.relative_to(contents) for path in contents.rglob("*") if path.is_file()]
    found = {path.as_posix(): _work_of_file(PurePosixPath(path.as_posix())) for path in files}
    found |= {f"the module {name}": _work_of_module(name.partition(".")[0]) for name in modules}
    if unknown := sorted(name for name, work in found.items() if work is None):
        raise Unlicensed(
            f"no licence is known for {', '.join(unknown)}. "
            "Leave it out in build.spec, or add it to tools/download/libraries.py"
        )
    # PyInstaller's bootloader is the program itself.
    return {_package("pyinstaller"), *filter(None, found.values())}


def modules_in(program: Path) -> list[str]:
    """The Python modules that are packed inside the program."""
    archive = import_module("PyInstaller.archive.readers").CArchiveReader(str(program))
    (packed,) = (name for name in archive.toc if name.endswith(".pyz"))
    return list(archive.open_embedded_archive(packed).toc)


def write_licences(works: Iterable[Work], folder: Path) -> None:
    lines = [_PREFACE]
    for work in sorted(works, key=lambda work: work.name.lower()):
        place = folder / re.sub(r"[^\w.]+", "-", work.name)
        place.mkdir(parents=True)
        for text in work.texts:
            # A package may hold many texts of one name, each in the folder of what it covers.
            name = f"{text.parent.name}-{text.name}" if (place / text.name).exists() else text.name
            (place / name).write_bytes(text.read_bytes())
        lines.append(f"{place.name:<28} {work.licence:<24} {work.source}".rstrip())
    (folder / "INDEX.txt").write_text("\n".join(lines) + "\n", "utf-8")


def _work_of_file(path: PurePosixPath) -> Work | None:
    top = path.parts[0]
    if _NATIVE.search(path.name) and not _EXTENSION.search(path.name):
        if re.fullmatch(r"python3\d*", stem_of(path.name)):
            return _python()
        library = library_of(path.name)
        return library and Work(
            library.name, library.licence, library.source, _notices(library.notices)
        )
    if _FONT.search(path.name) and not top.startswith("fontpkg_"):
        return None
    if path.parts[:2] == ("assets", "icons"):
        return ICONS
    if path.parts[:2] == ("assets", "sounds"):
        return SOUNDFONT
    if top in ("base_library.zip", "Python", "Python.framework") or "lib-dynload" in path.parts:
        return _python()
    return QUINTET if _OUR_FOLDERS.fullmatch(top) else _work_of_module(top.partition(".")[0])


@cache
def _work_of_module(name: str) -> Work | None:
    if name == "game":
        return QUINTET
    if name in sys.stdlib_module_names or name.startswith("_sysconfigdata"):
        return _python()
    if name == "_pyi_rth_utils":
        return _package("pyinstaller")
    owners = _owners().get(name)
    return _package(owners[0]) if owners else None


@cache
def _owners() -> dict[str, list[str]]:
    return dict(metadata.packages_distributions())


@cache
def _package(name: str) -> Work:
    package = metadata.distribution(name)
    about = package.metadata
    texts = [
        Path(str(file.locate()))
        for file in package.files or ()
        if file.parts[0].endswith(".dist-info") and _LICENCE_FILE.search(file.name)
    ]
    texts += _notices(_FURTHER_NOTICES.get(name.lower(), ()))
    if not texts:
        raise Unlicensed(f"the package {name} has no licence text")
    stated = about.get_all("License-Expression") or about.get_all("License") or [""]
    return Work(
        f"{about['Name']} {package.version}",
        stated[0] if 0 < len(stated[0]) <= 24 else "see its folder",
        _home_page(about),
        tuple(texts),
    )


def _home_page(about: metadata.PackageMetadata) -> str:
    links = [link.partition(", ") for link in about.get_all("Project-URL") or ()]
    links += [("home", "", link) for link in about.get_all("Home-page") or () if "/" in link]
    wanted = "source", "repository", "home"
    return next((url for word in wanted for label, _, url in links if word in label.lower()), "")


@cache
def _python() -> Work:
    folders = sysconfig.get_path("stdlib"), sys.base_prefix
    texts = [text for folder in folders for text in sorted(Path(folder).glob("LICENSE*.txt"))]
    if not texts:
        raise Unlicensed("this Python has no LICENSE.txt")
    name, notices = f"Python {sys.version.split()[0]}", _notices(["python-incorporated"])
    return Work(name, "PSF", "https://www.python.org", (texts[0], *notices))


def _notices(names: Iterable[str]) -> tuple[Path, ...]:
    return tuple(NOTICES / f"{name}.txt" for name in names)
