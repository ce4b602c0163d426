"""Turns keyword arguments into the options of a command."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

_PATHS = {"articles", "bodies", "csv", "file", "folder", "out", "path", "predictions", "recipe", "table", "vectors"}


def _plain(value: Any) -> Any:
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, os.PathLike):
        return str(Path(value).absolute())
    return [_plain(item) for item in value] if isinstance(value, list | tuple | set | range) else value


def as_word(value: object) -> str:
    """A setting's value as a command takes it."""
    return ("on" if value else "off") if isinstance(value, bool) else str(value)


def _option(name: str, value: Any) -> Any:
    if isinstance(value, Mapping):
        if name == "edit":
            return [
                [article, field, text]
                for article, change in value.items()
                for field, text in (change.items() if isinstance(change, Mapping) else [("title", change)])
            ]
        if name in ("write", "move_click", "replace_click"):
            return list(value.items())
        return [f"{key}={as_word(each)}" for key, each in value.items()]
    return Path(value).expanduser() if name in _PATHS and isinstance(value, str) else value


def as_json(options: Mapping[str, Any]) -> dict[str, Any]:
    """Options as `newsglass-cli serve` takes them."""
    return {name: _plain(_option(name, value)) for name, value in options.items() if value is not None}


def as_arguments(options: Mapping[str, Any]) -> list[str]:
    """Options as the window's program takes them."""
    arguments = []
    for name, value in as_json(options).items():
        for use in value if isinstance(value, list) else [value]:
            if use is not False:
                words = [] if use is True else use if isinstance(use, list) else [use]
                arguments += ["--" + name.replace("_", "-"), *map(str, words)]
    return arguments
