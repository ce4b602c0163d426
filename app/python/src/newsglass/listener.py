"""Lets both programs call a function of this interpreter, through a socket that only this user can reach."""

import shutil
import socket
import tempfile
import threading
import weakref
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from newsglass.host import Host

# The functions run in threads of their own, one call at a time.
_turn = threading.RLock()


class Listener:
    """Serves one function until it is closed or the interpreter ends."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.host = Host(function)
        # Not below TMPDIR, as a socket's path has at most 107 bytes.
        folder = Path(tempfile.mkdtemp(prefix="newsglass-", dir="/tmp"))
        self.path = folder / "model"
        self._socket = socket.socket(socket.AF_UNIX)
        self._socket.bind(str(self.path))
        self._socket.listen()
        self._remove = weakref.finalize(self, shutil.rmtree, folder, ignore_errors=True)
        threading.Thread(target=self._accept, daemon=True).start()

    def close(self) -> None:
        self._socket.shutdown(socket.SHUT_RDWR)
        self._socket.close()
        self._remove()

    def _accept(self) -> None:
        with suppress(OSError):
            while True:
                threading.Thread(target=self._serve, args=(self._socket.accept()[0],), daemon=True).start()

    def _serve(self, peer: socket.socket) -> None:
        with suppress(OSError), peer, peer.makefile("rb") as messages:
            for line in messages:
                with _turn:
                    reply = self.host.answer(line)
                peer.sendall(reply + b"\n")
