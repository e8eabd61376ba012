"""The program's entry. A double click goes straight to the window, with few imports."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from game.app.launch import NoDisplay, open_window
from game.files.text import BadFile

#: For timing the start.
CLOSE_AT_TITLE = "--close-at-title"


def main(arguments: Sequence[str] | None = None) -> int:
    """Returns the exit code: 1 for a bad file or a failure, 2 for wrong flags."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    _prepare_streams()
    try:
        return _run(list(sys.argv[1:] if arguments is None else arguments))
    except KeyboardInterrupt:
        return _complain("stopped", 130)
    except (BadFile, NoDisplay) as fault:
        return _complain(str(fault), 1)
    except Exception as fault:
        from game.app.crash import write_report

        return _complain(f"unexpected error: {fault!r}. {write_report(fault)}", 1)


def _run(arguments: list[str]) -> int:
    if not arguments:
        open_window()
    elif arguments == [CLOSE_AT_TITLE]:
        open_window(lambda session: session.leave(to_title=False))
    else:
        from game.app import commands

        if complaint := commands.run(arguments):
            return _complain(*complaint)
    return 0


def _complain(text: str, code: int) -> int:
    print(f"quintet: {text}", file=sys.stderr)
    return code


def _prepare_streams() -> None:
    """A double-clicked Windows app has no streams, and piped ones there are not UTF-8."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
        elif hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding="utf-8", errors="replace")
