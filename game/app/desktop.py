"""The clipboard and the file manager. Either may be missing, which is never an error."""

import os
import subprocess
import sys
from pathlib import Path

import pygame


def copy(text: str) -> bool:
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True


def paste() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""


def open_folder(folder: Path) -> bool:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if sys.platform == "win32":
            os.startfile(folder)
        else:
            opener = "open" if sys.platform == "darwin" else "xdg-open"
            quiet = subprocess.DEVNULL
            command = [opener, str(folder.absolute())]
            subprocess.Popen(command, stdout=quiet, stderr=quiet, env=_system_environment())
    except OSError:
        return False
    return True


def _system_environment() -> dict[str, str]:
    """A frozen app points the loader at its own libraries, which would break other programs."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    return environment
