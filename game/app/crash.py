"""The report of an unexpected error."""

import platform
import tempfile
import time
import traceback
from importlib import metadata
from pathlib import Path

from game.files.folders import home
from game.files.writing import write_safely


def version() -> str:
    try:
        return metadata.version("quintet")
    except metadata.PackageNotFoundError:
        return "from source"


def write_report(fault: BaseException) -> str:
    """Writes it where it can, and returns a sentence that says where."""
    heading = f"Quintet {version()}, Python {platform.python_version()}, {platform.platform()}\n\n"
    report = heading + "".join(traceback.format_exception(fault))
    name = f"quintet-error-{time.strftime('%Y%m%d-%H%M%S')}.txt"
    for folder in (_reports_folder, _temporary_folder):
        try:
            path = folder() / name
            write_safely(path, report.encode(errors="replace"))
        except OSError:
            continue
        return f"A report is in {path}."
    return "No report could be written."


def _reports_folder() -> Path:
    return home() / "reports"


def _temporary_folder() -> Path:
    return Path(tempfile.gettempdir())
