# PyInstaller's recipe for the standalone app. `python3 run.py build` runs it.
# One folder, not one file: it starts sooner, and the LGPL libraries stay replaceable.
import re
import subprocess
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

sys.path.insert(0, SPECPATH)
from game.ui.theme import FONT_FILES
from tools.download.archive import project_version

VERSION = project_version()
COPYRIGHT = re.search("Copyright.*", Path(SPECPATH, "LICENSE").read_text("utf-8"))[0]
UNUSED_MODULES = [
    # Libraries reach for these only if they are there.
    *("tkinter", "setuptools", "pkg_resources", "pytest", "rich", "mypy", "yaml"),
    *("PIL", "scipy"),
    # The bots only multiply and add.
    *(f"numpy.{part}" for part in ("f2py", "fft", "ma", "polynomial", "random", "testing")),
    # No network, database or archives. hashlib has its own SHA-256 without OpenSSL.
    *("ssl", "_ssl", "_hashlib", "sqlite3", "_sqlite3", "bz2", "_bz2", "lzma", "_lzma", "_uuid"),
    *("compression.zstd", "_zstd", "readline", "curses", "xmlrpc", "ftplib"),
]
UNUSED_FILES = re.compile(
    # pygame's default font, MIDI, and the lists from which our icons were fetched.
    r"pygame/freesansbold\.ttf|(.*/)?portmidi\.dll|assets/icons/.*\.txt"
    # Windows 10 has these.
    r"|api-ms-win-.*|ucrtbase\.dll"
    # Every Linux desktop has these, and older copies would stop its graphics drivers loading.
    r"|lib(stdc\+\+|gcc_s|z)\.so\.\d+",
    re.IGNORECASE,
)

# The app reads its version from its metadata.
about = Path(workpath, "METADATA")
about.write_text(f"Metadata-Version: 2.1\nName: quintet\nVersion: {VERSION}\n")
datas = [("assets", "assets"), ("maps", "maps"), (str(about), f"quintet-{VERSION}.dist-info")]
for package, file in FONT_FILES.values():
    datas += collect_data_files(package, includes=[f"files/{file}"])

analysis = Analysis(
    ["run.py"],
    datas=datas,
    # Games, tables and fonts are imported by name.
    hiddenimports=[*collect_submodules("game"), *(package for package, _ in FONT_FILES.values())],
    excludes=UNUSED_MODULES,
    # These are LGPL: as plain files, they can be replaced.
    module_collection_mode={"pytmx": "py", "pygame": "pyc"},
)
archive = PYZ(analysis.pure)
icon = {"win32": "assets/app/icon.ico", "darwin": "assets/app/icon.icns"}.get(sys.platform)


def is_used(entry):
    name = Path(entry[0]).as_posix()
    others_metadata = ".dist-info/" in name and not name.startswith("quintet-")
    return not (UNUSED_FILES.fullmatch(name) or others_metadata)


def version_resource(name):
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall(r"\d+", VERSION)), 0, 0, 0)[:4]
    words = {
        "ProductName": "Quintet",
        "FileDescription": "Quintet",
        "ProductVersion": VERSION,
        "FileVersion": VERSION,
        "LegalCopyright": COPYRIGHT,
        "InternalName": name,
        "OriginalFilename": f"{name}.exe",
    }
    # Both codes say English, in Unicode.
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in words.items()])
    language = info.VarStruct("Translation", [0x0409, 1200])
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [info.StringFileInfo([table]), info.VarFileInfo([language])],
    )


def program(name, console):
    return EXE(
        archive,
        analysis.scripts,
        name=name,
        console=console,
        icon=icon,
        version=version_resource(name) if sys.platform == "win32" else None,
        exclude_binaries=True,
    )


programs = [program("Quintet", console=False)]
if sys.platform == "win32":
    # There a program without a console cannot print.
    programs.append(program("quintet-cli", console=True))

folder = COLLECT(
    *programs, list(filter(is_used, analysis.binaries + analysis.datas)), name="Quintet"
)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Quintet.app",
        icon=icon,
        version=VERSION,
        bundle_identifier="games.quintet.Quintet",
        info_plist={
            "NSHighResolutionCapable": True,
            "NSHumanReadableCopyright": COPYRIGHT,
            "LSApplicationCategoryType": "public.app-category.board-games",
            # For Open With. As an alternate, it never becomes the usual app for JSON.
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Quintet save",
                    "CFBundleTypeRole": "Viewer",
                    "LSHandlerRank": "Alternate",
                    "LSItemContentTypes": ["public.json"],
                }
            ],
        },
    )
elif sys.platform == "linux":
    # Python's debugging symbols can be a third of the app. The wheels' libraries are left
    # alone: they were patched after linking, and strip can break such files.
    contents = Path(DISTPATH, "Quintet", "_internal")
    own = [*contents.glob("libpython*"), *contents.glob("python3*/lib-dynload/*.so")]
    subprocess.check_call(["strip", "--strip-debug", *own])
