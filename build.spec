# PyInstaller's recipe for the standalone app. `python3 run.py build` runs it.
# One folder, not one file: it starts sooner, and the LGPL libraries stay replaceable.
import sys
from pathlib import Path

import pygame
from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

sys.path.insert(0, SPECPATH)
from game.app.crash import version
from game.ui.theme import FONT_FILES

font_packages = sorted({package for package, _ in FONT_FILES.values()})
datas = [
    ("assets", "assets"),
    ("maps", "maps"),
    ("LICENSE", "licences"),
    ("THIRD-PARTY.md", "licences"),
    (str(Path(pygame.__file__).parent / "docs" / "generated" / "LGPL.txt"), "licences"),
    *copy_metadata("quintet", recursive=True),
]
for package, file in FONT_FILES.values():
    datas += collect_data_files(package, includes=[f"files/{file}", "LICENSE"])

analysis = Analysis(
    ["run.py"],
    datas=datas,
    # Games, tables and fonts are imported by name.
    hiddenimports=[*collect_submodules("game"), *font_packages],
    excludes=["numpy", "tkinter", "setuptools", "pkg_resources", "pytest", "rich", "mypy"],
    # pytmx is LGPL and pure Python: as plain files, it too can be replaced.
    module_collection_mode={"pytmx": "py"},
)
archive = PYZ(analysis.pure)
icon = {"win32": "assets/app/icon.ico", "darwin": "assets/app/icon.icns"}.get(sys.platform)


def program(name, console):
    return EXE(
        archive, analysis.scripts, name=name, console=console, icon=icon, exclude_binaries=True
    )


programs = [program("Quintet", console=False)]
if sys.platform == "win32":
    # There a program without a console cannot print.
    programs.append(program("quintet-cli", console=True))

folder = COLLECT(*programs, analysis.binaries, analysis.datas, name="Quintet")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Quintet.app",
        icon=icon,
        version=version(),
        info_plist={"NSHighResolutionCapable": True},
    )
elif sys.platform == "linux":
    # A Linux program holds no icon, so a launcher needs one beside it.
    picture = Path(SPECPATH, "assets", "app", "icon.png")
    Path(DISTPATH, "Quintet", "Quintet.png").write_bytes(picture.read_bytes())
