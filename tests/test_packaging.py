"""Each way to install gives a working `quintet`, outside the checkout."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from game.files.folders import data_root
from tests.support.games import GAMES

pytestmark = pytest.mark.soak
PIP = [sys.executable, "-m", "pip", "--quiet"]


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


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_install_runs_from_outside_the_checkout(source, tmp_path):
    wanted = f"git+{data_root().as_uri()}"
    if source == "wheel":
        subprocess.check_call([*PIP, "wheel", "--no-deps", "-w", tmp_path, data_root()])
        (wanted,) = tmp_path.glob("quintet-*.whl")
    subprocess.check_call([sys.executable, "-m", "venv", "--without-pip", tmp_path / "env"])
    subprocess.check_call([*PIP, "--python", tmp_path / "env", "install", wanted])

    plays_and_draws(next((tmp_path / "env").glob("*/quintet*")), tmp_path)


def test_the_standalone_app_runs_elsewhere_with_no_python(tmp_path):
    subprocess.check_call([sys.executable, data_root() / "run.py", "build"])
    copy = shutil.copytree(data_root() / "dist" / "Quintet", tmp_path / "élan vital", symlinks=True)

    plays_and_draws(copy / ("quintet-cli.exe" if os.name == "nt" else "Quintet"), tmp_path)
