"""Serves a Python function as a connected model.

The program carries this file, and runs it in the user's own interpreter. So it imports only the standard library, and
nothing from this package.
"""

from __future__ import annotations

import hashlib
import importlib.machinery
import importlib.util
import json
import math
import os
import sys
import traceback
from collections.abc import Callable, Mapping
from datetime import datetime
from functools import lru_cache, reduce
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple, TypeVar

Function = TypeVar("Function", bound=Callable[..., Any])
DETAILS = ("attention", "self_attention", "vectors")


class Article(NamedTuple):
    """A click or a candidate. An edited article keeps its id, so read its text from here."""

    id: str = ""
    category: str = ""
    subcategory: str = ""
    title: str = ""
    abstract: str = ""
    body: str = ""
    entities: tuple[str, ...] = ()
    url: str = ""
    published: datetime | None = None


class Request(NamedTuple):
    """One reader's candidates to score. `history` is oldest first, and a made-up reader has no id."""

    reader: str | None
    time: datetime | None
    history: list[Article]
    candidates: list[Article]
    interests: tuple[str, ...] = ()


def batched(function: Function) -> Function:
    """Marks a function that takes a list of requests, and returns a list with each one's scores."""

    def marked(requests: list[Request]) -> Any:
        return function(requests)

    vars(marked).update(newsglass_batched=True, __wrapped__=function)
    return marked  # type: ignore[return-value]


@lru_cache(maxsize=4096)
def _time(text: str | None) -> datetime | None:
    return datetime.fromisoformat(text) if text else None


def _article(fields: dict[str, Any]) -> Article:
    fields["entities"] = tuple(fields.get("entities", ()))
    fields["published"] = _time(fields.get("published"))
    return Article(**fields)


def _requests(message: dict[str, Any]) -> list[Request]:
    article = [_article(fields) for fields in message["articles"]].__getitem__
    return [
        Request(
            each.get("reader"),
            _time(each.get("time")),
            list(map(article, each["history"])),
            list(map(article, each["candidates"])),
            tuple(each.get("interests", ())),
        )
        for each in message["requests"]
    ]


def _plain(value: Any) -> Any:
    """Numbers, arrays and tensors as nested lists, with None for what JSON has no number for."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, (list, tuple)):
        return [_plain(item) for item in value]
    return float(value) if value is not None and math.isfinite(value) else None


def _scores(result: Any) -> list[float | None]:
    given: Any = result.get("scores") if isinstance(result, Mapping) else result
    if hasattr(given, "tolist"):
        given = given.tolist()
    if isinstance(given, (str, set)) or not hasattr(given, "__iter__"):
        raise TypeError(
            "It must return a list with a number for each candidate, or a dict with that list as 'scores', "
            f"and returned {result!r:.200}."
        )
    given = list(given)
    try:
        scores: list[Any] = list(map(float, given))
    except TypeError:
        return [item[0] if isinstance(item, list) and len(item) == 1 else item for item in _plain(given)]
    return scores if math.isfinite(sum(scores)) else _plain(scores)


def _described(failure: BaseException) -> str:
    frames = [
        frame
        for frame in traceback.extract_tb(failure.__traceback__)
        if frame.filename != _article.__code__.co_filename
    ]
    places = [frame for frame in frames if not frame.filename.startswith("<frozen")][-4:]
    text = traceback.format_exception_only(type(failure), failure) + traceback.format_list(places)
    return "".join(text).rstrip()


class Host:
    """Answers the messages of Newsglass's protocol with one function."""

    def __init__(self, function: Callable[..., Any], version: str = "") -> None:
        self.function = function
        self.version = version
        self.failure: BaseException | None = None

    def answer(self, line: bytes) -> bytes:
        """The reply to one message. The function's exception is an answer too."""
        try:
            return json.dumps(self._reply(json.loads(line)), separators=(",", ":")).encode()
        except (Exception, SystemExit) as failure:
            self.failure = failure
            return json.dumps({"error": _described(failure).encode(errors="replace").decode()}).encode()

    def _reply(self, message: dict[str, Any]) -> dict[str, Any]:
        requests = _requests(message)
        is_batched = getattr(self.function, "newsglass_batched", False)
        results = list(self.function(requests) if is_batched else map(self.function, requests))
        reply: dict[str, Any] = {"scores": [_scores(result) for result in results], "version": self.version}
        if message.get("details") and results and isinstance(results[0], Mapping):
            reply.update({name: _plain(results[0][name]) for name in DETAILS if name in results[0]})
        return reply


def _load(file: Path, name: str) -> Host:
    version = hashlib.sha256(file.read_bytes()).hexdigest()
    sys.path[0] = str(file.parent)
    module = importlib.util.module_from_spec(importlib.machinery.ModuleSpec(file.stem, None))
    module.__file__ = str(file)
    sys.modules.setdefault(file.stem, module)
    # From the source, as cached bytecode can miss an edit made within the same second.
    exec(compile(file.read_bytes(), str(file), "exec"), vars(module))
    function: Any = reduce(getattr, name.split("."), module)
    return Host(function, version)


def _own_streams() -> tuple[BinaryIO, BinaryIO]:
    """Takes standard input and output for the protocol, so that whatever the model prints goes to standard error."""
    streams = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return streams


def main() -> None:
    """Serves the FILE:FUNCTION of the first argument on standard input and output."""
    messages, replies = _own_streams()
    file, _, name = sys.argv.pop().rpartition(":")
    try:
        host = _load(Path(file), name)
    except Exception as failure:
        sys.exit(f"Cannot load {name} from {file}. {_described(failure)}")
    for line in messages:
        replies.write(host.answer(line) + b"\n")
        replies.flush()


if __name__ == "__main__":
    main()
