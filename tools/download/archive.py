"""What lies beside the program in each system's download, and the archive around it."""

import re
import shutil
import subprocess
import tarfile
import tomllib
from pathlib import Path

from tools.download.licences import ROOT, modules_in, works_in, write_licences

LARGEST_LINUX_BYTES = 90_000_000
LINUX_FILES = Path(__file__).parent / "linux"

_SYSTEMS = {"linux": "linux", "win32": "windows", "darwin": "macos"}
_HOW_TO_START = {
    "linux": """\
Double-click Quintet, or run ./Quintet in a terminal. It needs glibc {glibc} or later.
Run add-to-menu.sh to put it in your applications menu; with --remove it takes it out.
./Quintet --help lists the commands.""",
    "win32": """\
Extract the whole folder first, then double-click Quintet.exe. It needs Windows 10 or later.
The program is not signed. If Windows warns of that, choose More info, then Run anyway.
quintet-cli.exe --help lists the commands.""",
    "darwin": """\
Drag Quintet to Applications, and open it. It is not notarised, so macOS refuses at first:
choose Open Anyway under Privacy & Security in System Settings.""",
}
_READ_ME = """\
Quintet {version}: five board games to play offline against bots. An unofficial fan work.

{start}

Your saves are kept outside this folder, so a newer download can replace it.
The licences of all that it holds are in the folder "licences".
"""


class Refused(Exception):
    """The download is not fit to be published."""


def project_version() -> str:
    return str(tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"])


def make_download(dist: Path, system: str, machine: str) -> Path:
    """`system` is a value of `sys.platform`."""
    folder = dist / "Quintet"
    program, contents = folder / "Quintet", folder / "_internal"
    if system == "win32":
        program = folder / "Quintet.exe"
    elif system == "darwin":
        # The bundle is signed, so the licences go beside it. Frameworks links to all its data.
        shutil.rmtree(folder)
        folder.mkdir()
        bundle = (dist / "Quintet.app").rename(folder / "Quintet.app") / "Contents"
        program, contents = bundle / "MacOS" / "Quintet", bundle / "Frameworks"
    works = works_in(contents, modules_in(program))
    if system == "darwin":
        works |= works_in(contents.with_name("Resources"), ())
    write_licences(works, folder / "licences")
    start = _HOW_TO_START[system]
    if system == "linux":
        add_launchers(folder)
        start = start.format(glibc=oldest_glibc(folder))
    read_me = _READ_ME.format(version=project_version(), start=start)
    (folder / "README.txt").write_text(read_me, "utf-8")
    processor = machine.lower().replace("amd64", "x86_64")
    return pack(folder, f"Quintet-{project_version()}-{_SYSTEMS[system]}-{processor}", system)


def add_launchers(folder: Path) -> None:
    for launcher in LINUX_FILES.iterdir():
        # Desktops start only an entry that is executable.
        Path(shutil.copyfile(launcher, folder / launcher.name)).chmod(0o755)
    shutil.copyfile(ROOT / "assets" / "app" / "icon.png", folder / "Quintet.png")


def oldest_glibc(folder: Path) -> str:
    """The newest symbol version that any of its binaries asks for."""
    files = [path for path in folder.rglob("*") if path.is_file() and not path.is_symlink()]
    binaries = (data for data in map(Path.read_bytes, files) if data.startswith(b"\x7fELF"))
    asked = (minor for data in binaries for minor in re.findall(rb"\0GLIBC_2\.(\d+)", data))
    return f"2.{max(map(int, asked))}"


def pack(folder: Path, name: str, system: str) -> Path:
    download = folder.with_name(name + (".tar.gz" if system == "linux" else ".zip"))
    if system == "darwin":
        # Python's zipfile would lose the bundle's links.
        subprocess.check_call(["ditto", "-c", "-k", "--keepParent", folder, download])
    elif system == "win32":
        shutil.make_archive(str(folder.with_name(name)), "zip", folder.parent, folder.name)
    else:
        with tarfile.open(download, "w:gz", compresslevel=6) as archive:
            archive.add(folder, folder.name, filter=_without_owner)
        if (size := download.stat().st_size) > LARGEST_LINUX_BYTES:
            download.unlink()
            limit = LARGEST_LINUX_BYTES / 1e6
            raise Refused(f"it is {size / 1e6:.1f} MB, and the limit is {limit:g} MB")
    return download


def _without_owner(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
    return entry
