"""Lets pip install FMSC from its source, where Go is present. The Go program build/dist makes the wheel."""

from __future__ import annotations

import shutil
import subprocess
import tempfile
from pathlib import Path


class UnsupportedOperation(Exception):
    """Tells an installer, as PEP 517 has it, to build the wheel directly."""


def build_wheel(wheel_directory: str, config_settings: object = None, metadata_directory: str | None = None) -> str:
    go = shutil.which("go")
    if go is None:
        raise SystemExit("Building fmsc needs Go 1.26. Install Go, or install one of a release's wheels.")
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([go, "run", "./build/dist", "-here", "-out", folder, "python"], check=True)
        (wheel,) = Path(folder).glob("*.whl")
        shutil.move(wheel, Path(wheel_directory, wheel.name))
    return wheel.name


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    raise UnsupportedOperation("fmsc has no source package: install a wheel, or install from its repository")
