"""Reads a file as people really save it, or says why not."""

import codecs
import stat
from pathlib import Path

from game.engine.errors import BadContent

LARGEST_FILE = 20 * 1024 * 1024
_LONGEST_CAUSE = 500
#: How .xlsx and .ods files begin, and .xls ones.
_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


class BadFile(BadContent):
    """Names the file and the cause."""

    def __init__(self, name: object, cause: str) -> None:
        # A cause may quote a value from the file, which can be of any length.
        if len(cause) > _LONGEST_CAUSE:
            cause = f"{cause[: _LONGEST_CAUSE // 2]}…{cause[-_LONGEST_CAUSE // 2 :]}"
        super().__init__(name, cause)
        self.name = str(name)
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.name}: {self.cause}"


def os_cause(fault: OSError) -> str:
    said = fault.strerror or str(fault)
    return said[:1].lower() + said[1:]


def size_text(size: int) -> str:
    return f"{size >> 20} MB"


def read_bytes(path: Path, largest: int = LARGEST_FILE) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            kind = "a folder" if stat.S_ISDIR(status.st_mode) else "a device or pipe"
            raise BadFile(path, f"this is {kind}, not a file")
        if status.st_size > largest:
            raise BadFile(path, f"the file is larger than the limit of {size_text(largest)}")
        return path.read_bytes()
    except OSError as fault:
        raise BadFile(path, os_cause(fault)) from None


def decode(name: object, raw: bytes) -> str:
    """UTF-8 with or without a BOM, UTF-16 with one, or Windows-1252; any line ending."""
    if raw.startswith(_WORKBOOK_MARKS):
        raise BadFile(name, "this is not a text file; save a spreadsheet's workbook as CSV")
    utf16 = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = raw.decode("utf-16" if utf16 else "utf-8-sig")
    except UnicodeDecodeError:
        text = raw.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
    if "\0" in text:
        raise BadFile(name, "this is not a text file")
    if not text.strip():
        raise BadFile(name, "the file is empty")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path, largest: int = LARGEST_FILE) -> str:
    return decode(path, read_bytes(path, largest))
