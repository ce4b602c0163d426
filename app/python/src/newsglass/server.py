"""One `newsglass-cli serve`, and the exchange of lines with it."""

import json
import os
import shutil
import subprocess
import sys
import weakref
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO, Any

from tqdm.auto import tqdm

from newsglass.errors import Error, UsageError

Reply = dict[str, Any]


def find_cli() -> str:
    """The path of the command-line program."""
    named = os.environ.get("NEWSGLASS_CLI")
    found = shutil.which(named or "newsglass-cli")
    if found is None:
        raise Error(
            f"NEWSGLASS_CLI is {named}, which is no program."
            if named
            else "Cannot find newsglass-cli. Install Newsglass, or set NEWSGLASS_CLI to the program's path."
        )
    return str(Path(found).absolute())


def _end(process: subprocess.Popen[bytes]) -> None:
    with suppress(OSError):
        if process.stdin:
            process.stdin.close()
    process.terminate()
    try:
        process.wait(10)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()


def _read(stream: IO[bytes], replies: SimpleQueue[Reply | None]) -> None:
    try:
        with stream:
            for line in stream:
                replies.put(json.loads(line))
    finally:
        replies.put(None)


class Server:
    """The program, serving one workspace. It ends when this is closed or dropped."""

    def __init__(self, workspace: Path, device: str) -> None:
        # In a session of its own, so that Ctrl-C reaches only Python, which then cancels the request.
        self._process = subprocess.Popen(
            [find_cli(), "serve", str(workspace), "--device", device],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
        )
        self._replies: SimpleQueue[Reply | None] = SimpleQueue()
        self._asked = 0
        self.close = weakref.finalize(self, _end, self._process)
        Thread(target=_read, args=(self._process.stdout, self._replies), daemon=True).start()

    def is_running(self) -> bool:
        return self.close.alive and self._process.poll() is None

    def call(self, command: str, options: dict[str, Any], progress: bool) -> Reply:
        """Runs a command, and returns its last reply. Raises its error."""
        self._asked += 1
        try:
            self._send({"id": self._asked, "command": command, "options": options})
            reply = self._await(command, progress)
        except KeyboardInterrupt:
            # What the request still sends is passed over by the next.
            self._send({"cancel": self._asked})
            raise
        if "error" in reply:
            raise (UsageError if reply["kind"] == "usage" else Error)(reply["error"])
        return reply

    def _send(self, message: dict[str, Any]) -> None:
        line = json.dumps(message, allow_nan=False).encode() + b"\n"
        with suppress(BrokenPipeError):
            if self._process.stdin:
                self._process.stdin.write(line)
                self._process.stdin.flush()

    def _await(self, command: str, progress: bool) -> Reply:
        shape = "{desc} {bar} {elapsed}"
        with tqdm(
            total=1, desc=command, delay=0.5, leave=False, disable=not progress, bar_format=shape, miniters=0
        ) as bar:
            while True:
                try:
                    reply = self._replies.get(timeout=0.25)
                except Empty:
                    bar.update(0)
                    continue
                if reply is None:
                    self.close()
                    raise Error(f"newsglass-cli ended with status {self._process.returncode} before it answered.")
                if reply["id"] not in (self._asked, None):
                    continue
                if "result" in reply or "error" in reply:
                    return reply
                if "note" in reply:
                    tqdm.write(printable(reply["note"]), file=sys.stderr)
                elif "progress" in reply:
                    bar.set_description_str(printable(reply["progress"]["stage"]), refresh=False)
                    bar.update(reply["progress"]["fraction"] - bar.n)
                else:
                    bar.set_description_str(printable(reply["status"]), refresh=False)
                    bar.update(0)


def printable(text: str) -> str:
    """The text without the characters that would steer a terminal."""
    return "".join(
        each if each.isprintable() or each == "\n" or each.isspace() and each > "\x85" else "\ufffd" for each in text
    )
