"""Finishes and packs the app that PyInstaller has just built: `python -m tools.download DIST`."""

import platform
import sys
from pathlib import Path

from tools.download.archive import Refused, make_download
from tools.download.licences import Unlicensed

try:
    download = make_download(Path(sys.argv[1]), sys.platform, platform.machine())
except (Refused, Unlicensed) as fault:
    sys.exit(f"No download was made: {fault}.")
print(f"Made {download} ({download.stat().st_size / 1e6:.1f} MB)")
