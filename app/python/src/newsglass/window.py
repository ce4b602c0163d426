"""The window's program: its pictures, and the window itself."""

import shutil
import subprocess
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from newsglass.errors import Error, UsageError
from newsglass.options import as_arguments
from newsglass.server import find_cli

_OPEN = "newsglass: The window is open."


@dataclass(frozen=True)
class Picture:
    """A view as the window draws it. A notebook shows it."""

    png: bytes = field(repr=False)

    def _repr_png_(self) -> bytes:
        return self.png


def _command(workspace: Path, options: Mapping[str, Any]) -> list[str]:
    program = shutil.which("newsglass", path=Path(find_cli()).parent) or shutil.which("newsglass")
    if program is None:
        raise Error("Cannot find the window's program, newsglass, beside newsglass-cli or on PATH.")
    return [program, str(workspace), *as_arguments(options)]


def _failure(status: int, text: str) -> Error:
    message = text.rpartition("newsglass: ")[2].strip()
    return UsageError(message) if status == 2 else Error(message or f"newsglass ended with status {status}.")


def picture(workspace: Path, options: Mapping[str, Any]) -> Picture:
    with tempfile.TemporaryDirectory(prefix="newsglass-") as scratch:
        file = Path(scratch) / "picture.png"
        ended = subprocess.run(_command(workspace, {**options, "export": file}), capture_output=True, check=False)
        if ended.returncode != 0:
            raise _failure(ended.returncode, ended.stderr.decode(errors="replace"))
        return Picture(file.read_bytes())


def show(workspace: Path, options: Mapping[str, Any]) -> subprocess.Popen[bytes]:
    """Starts the window, and returns once it is open."""
    # Its messages go to a file, which unlike a pipe never fills up, and may outlive this interpreter.
    with tempfile.NamedTemporaryFile(prefix="newsglass-") as messages:
        window = subprocess.Popen(
            _command(workspace, {**options, "say_when_open": True}),
            stdin=subprocess.DEVNULL,
            stdout=messages,
            stderr=messages,
            start_new_session=True,
        )
        while _OPEN not in Path(messages.name).read_text(errors="replace"):
            try:
                status = window.wait(0.05)
            except subprocess.TimeoutExpired:
                continue
            raise _failure(status, Path(messages.name).read_text(errors="replace"))
        return window
