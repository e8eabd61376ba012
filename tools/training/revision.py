"""The bots of another git revision, in a second process, on the checkout's tables."""

import io
import json
import os
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click

from game.bots import LEVELS
from game.engine.moves import Move
from game.engine.spec import Options, Setup
from game.engine.state import State

ROOT = Path(__file__).resolve().parents[2]
#: `thumb` is Hard's first guess, with no search.
REVISION_LEVELS = (*LEVELS, "thumb")
_PLAYED_WITH = ("game", "assets", "maps", ":!assets/sounds")


class Revision:
    def __init__(self, commit: str, process: "subprocess.Popen[str]") -> None:
        self.commit = commit
        self._process = process

    def start(self, setup: Setup, options: Options, seed: int) -> None:
        self.ask("start", setup.spec.id, setup.players, options, dict(setup.sources), seed)

    def ask(self, method: str, *args: object) -> Any:
        """Calls a method of `served.Server`."""
        assert self._process.stdin and self._process.stdout
        print(json.dumps([method, *args]), file=self._process.stdin, flush=True)
        answer = json.loads(self._process.stdout.readline() or '{"fault": "its process ended"}')
        if "fault" in answer:
            raise click.ClickException(f"revision {self.commit}: {answer['fault']}")
        return answer["result"]

    def move_named(self, state: State[Any], text: str) -> Move:
        for move in state.legal_moves():
            if str(move) == text:
                return move
        raise click.ClickException(f"revision {self.commit} plays {text!r}, which is not legal")


def commit_of(name: str) -> str:
    return _git("rev-parse", "--short", "--verify", f"{name}^{{commit}}").decode().strip()


@contextmanager
def revision(name: str) -> Iterator[Revision]:
    commit = commit_of(name)
    with TemporaryDirectory() as folder:
        with tarfile.open(fileobj=io.BytesIO(_git("archive", commit, *_PLAYED_WITH))) as files:
            files.extractall(folder, filter="data")
        with subprocess.Popen(
            [sys.executable, "-P", Path(__file__).with_name("served.py")],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env=os.environ | {"PYTHONPATH": folder},
        ) as process:
            yield Revision(commit, process)


def _git(*args: str) -> bytes:
    done = subprocess.run(["git", *args], cwd=ROOT, capture_output=True, check=False)
    if done.returncode:
        raise click.ClickException(f"git {' '.join(args)}: {done.stderr.decode().strip()}")
    return done.stdout
