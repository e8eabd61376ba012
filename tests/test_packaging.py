"""Each way to install gives a working `quintet`, and a download is fit to be published."""

import json
import os
import random
import shutil
import subprocess
import sys

import pygame
import pytest

from game.app.window import MainLoop
from game.files.folders import data_root
from tests.support.driver import Driver
from tests.support.games import GAMES
from tests.support.matches import played, write
from tools.download import archive
from tools.download.libraries import LIBRARIES, library_of
from tools.download.licences import NOTICES, Unlicensed, works_in, write_licences

PIP = [sys.executable, "-m", "pip", "--quiet"]
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="about Linux desktops")


def plays_and_draws(program, folder):
    environment = {"PATH": "", "QUINTET_HOME": str(folder / "home")}
    if os.name == "nt":
        environment["SYSTEMROOT"] = os.environ["SYSTEMROOT"]

    def run(line):
        return subprocess.check_output([program, *line.split()], cwd=folder, env=environment)

    for game in GAMES:
        flags = f"--bots easy,random,random --games 2 --jobs 2 --stop-after 40 --save-dir {game}"
        assert json.loads(run(f"sim {game} {flags} --json"))["games"] == 2
        run(f"shot {game}/{game}-seed0-0001.json --out {game}.png --size 1280x720")
        assert (folder / f"{game}.png").stat().st_size > 100_000
    assert archive.project_version() in run("--version").decode()
    if sys.platform == "linux":
        environment["SDL_VIDEODRIVER"] = "dummy"
    run("--close-at-title")
    assert not (folder / "home" / "reports").exists()


@pytest.mark.soak
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_install_runs_from_outside_the_checkout(source, tmp_path):
    wanted = f"git+{data_root().as_uri()}"
    if source == "wheel":
        subprocess.check_call([*PIP, "wheel", "--no-deps", "-w", tmp_path, data_root()])
        (wanted,) = tmp_path.glob("quintet-*.whl")
    subprocess.check_call([sys.executable, "-m", "venv", "--without-pip", tmp_path / "env"])
    subprocess.check_call([*PIP, "--python", tmp_path / "env", "install", wanted])

    plays_and_draws(next((tmp_path / "env").glob("*/quintet*")), tmp_path)


@pytest.mark.soak
def test_the_download_runs_elsewhere_with_no_python(tmp_path):
    subprocess.check_call([sys.executable, data_root() / "run.py", "build"])
    download = max((data_root() / "dist").glob("Quintet-*"), key=lambda path: path.stat().st_mtime)
    place = tmp_path / "élan vital"
    if sys.platform == "darwin":
        subprocess.check_call(["ditto", "-x", "-k", download, place])
    else:
        shutil.unpack_archive(download, place)
    programs = {"win32": "quintet-cli.exe", "darwin": "Quintet.app/Contents/MacOS/Quintet"}

    plays_and_draws(place / "Quintet" / programs.get(sys.platform, "Quintet"), tmp_path)
    assert "SDL_mixer" in (place / "Quintet" / "licences" / "INDEX.txt").read_text("utf-8")
    if sys.platform == "win32":
        windowed = [place / "Quintet" / "Quintet.exe", "--close-at-title"]
        subprocess.check_call(windowed, timeout=120)


def folder_with(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()
    return folder


def test_the_licences_are_those_of_what_the_folder_holds(tmp_path):
    contents = folder_with(
        tmp_path / "app",
        "libpython3.11.so.1.0",
        "pygame_ce.libs/libmpg123-8b3c3c9e.so.0.49.4",
        "psutil/_psutil_linux.abi3.so",
        "fontpkg_lato/files/Lato-Regular.ttf",
        "assets/icons/anchor.svg",
        "assets/sounds/shell/effects/click-1.ogg",
    )

    write_licences(works_in(contents, ["filelock._core", "json", "game.app"]), tmp_path / "out")

    texts = {
        folder.name.split("-")[0]: "".join(text.read_text("utf-8") for text in folder.iterdir())
        for folder in (tmp_path / "out").iterdir()
        if folder.is_dir()
    }
    expected = {
        "Python": "PYTHON SOFTWARE FOUNDATION",
        "mpg123": "LESSER GENERAL PUBLIC",
        "psutil": "Giampaolo Rodola",
        "fontpkg": "OPEN FONT LICENSE",
        "game": "Attribution 3.0",
        "MuseScore": "Frank Wen",
        "filelock": "Permission is hereby granted",
        "pyinstaller": "Bootloader Exception",
        "Quintet": "The Quintet developers",
    }
    assert texts.keys() == expected.keys()
    assert [name for name, words in expected.items() if words not in texts[name]] == []


def test_texts_of_one_name_are_all_kept(tmp_path):
    (numpy,) = (work for work in works_in(tmp_path, ["numpy"]) if work.name.startswith("numpy"))

    write_licences([numpy], tmp_path)

    assert len(list(tmp_path.glob("numpy*/*"))) == len(numpy.texts) > 10


@pytest.mark.parametrize(
    "stranger",
    [
        "libreadline.so.8",
        "pygame/libavif-16.dll",
        "pygame/__dot__dylibs/libglib-2.0.0.dylib",
        "pygame/freesansbold.ttf",
        "nobodys/table.dat",
    ],
)
def test_a_file_with_no_known_licence_fails_the_build(stranger, tmp_path):
    with pytest.raises(Unlicensed, match=f"known for {stranger}. Leave"):
        works_in(folder_with(tmp_path, stranger, "SDL2.dll"), [])


def test_a_module_with_no_known_licence_fails_the_build(tmp_path):
    with pytest.raises(Unlicensed, match="the module nobodys"):
        works_in(tmp_path, ["nobodys"])


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("libSDL2-2-50d19f93.0.so.0.3200.10", "SDL"),
        ("libSDL2_ttf-2.0.0.2400.0.dylib", "SDL_ttf"),
        ("libz.1.3.1.zlib-ng.dylib", "zlib or zlib-ng"),
        ("libopusfile-0.dll", "opusfile"),
        ("VCRUNTIME140_1.dll", "Visual C++ runtime"),
        ("libmpdec.so.4", "mpdecimal"),
        ("libscipy_openblas64_-32a4b2a6.so", "OpenBLAS"),
        ("libgfortran-040039e1-0352e75f.so.5.0.0", "GCC runtime"),
    ],
)
def test_a_library_is_known_by_its_name_on_each_system(file, name):
    assert library_of(file).name == name


def test_every_library_has_its_texts_and_is_credited():
    credits = (data_root() / "THIRD-PARTY.md").read_text("utf-8")
    texts = {text.stem for text in NOTICES.iterdir() if text.stat().st_size}

    assert {notice for each in LIBRARIES for notice in each.notices} <= texts
    assert [each.name for each in LIBRARIES if each.name not in credits] == []


def test_a_linux_download_over_the_limit_is_refused_and_removed(tmp_path, monkeypatch):
    monkeypatch.setattr(archive, "LARGEST_LINUX_BYTES", 100_000)
    folder = folder_with(tmp_path / "Quintet", "Quintet")
    download = archive.pack(folder, "download", "linux")
    assert download.exists()
    (folder / "Quintet").write_bytes(random.Random(0).randbytes(200_000))

    with pytest.raises(archive.Refused, match=r"0\.2 MB, and the limit is 0\.1 MB"):
        archive.pack(folder, "download", "linux")
    assert not download.exists()


def test_the_oldest_glibc_is_the_newest_that_a_binary_asks_for(tmp_path):
    (tmp_path / "one").write_bytes(b"\x7fELF\0GLIBC_2.2.5\0GLIBC_2.34\0")
    (tmp_path / "two").write_bytes(b"\x7fELF\0GLIBC_2.9\0")
    (tmp_path / "text").write_bytes(b"\0GLIBC_2.99")

    assert archive.oldest_glibc(tmp_path) == "2.34"


@linux_only
def test_the_menu_entry_names_the_folder_and_can_be_removed(tmp_path):
    folder = folder_with(tmp_path / 'Jeux "de" société $5 & 100%', "Quintet")
    archive.add_launchers(folder)
    environment = {"PATH": os.defpath, "HOME": str(tmp_path)}
    entry = tmp_path / ".local" / "share" / "applications" / "Quintet.desktop"

    subprocess.check_call([folder / "add-to-menu.sh"], env=environment)

    lines = entry.read_text("utf-8").splitlines()
    assert [line for line in lines if line.startswith(("Path", "Icon", "Exec"))] == [
        f"Path={folder}",
        f"Icon={folder / 'Quintet.png'}",
        "Exec=env ./Quintet %f",
    ]
    if shutil.which("desktop-file-validate"):
        assert not subprocess.check_output(["desktop-file-validate", entry, folder / entry.name])
    subprocess.check_call([folder / "add-to-menu.sh", "--remove"], env=environment)
    assert not entry.exists()


def test_a_save_dropped_on_the_window_opens_and_another_file_is_named(tmp_path):
    driver, match = Driver(), played()
    window = pygame.Window(size=(1280, 720))
    driver.stage.resize(window.get_surface())
    loop = MainLoop(window, driver.session)

    def drop(path):
        pygame.event.post(pygame.event.Event(pygame.DROPFILE, file=str(path)))
        loop.guarded_frame(0)

    drop(write(match, tmp_path / "partie d'été.json"))
    assert driver.match.moves[:40] == match.moves

    drop(folder_with(tmp_path, "photo.png") / "photo.png")
    assert driver.stage.top.title == "This save cannot be opened"
    assert "photo.png" in driver.stage.top.text
