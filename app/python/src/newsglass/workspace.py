"""A workspace, with a method for each command."""

import os
import subprocess
import sys
import tempfile
import threading
import weakref
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

import pandas as pd

from newsglass import window
from newsglass.errors import Error, UsageError
from newsglass.frames import log_options
from newsglass.listener import Listener
from newsglass.options import as_json, as_word
from newsglass.results import Explanation, Result, Trace
from newsglass.server import Server

PathLike = str | os.PathLike[str]
Id = str | int

# The functions that this interpreter serves, by workspace and name. They outlive any one Workspace.
_listeners: dict[tuple[Path, str], Listener] = {}


class Workspace:
    """An open workspace file.

    Every method takes its command's options as keywords, with `_` for `-`: a list where an option may be repeated, and
    a dict for KEY=VALUE. Each thread gets a process of its own.
    """

    def __init__(self, path: PathLike, *, device: str = "auto", progress: bool = True) -> None:
        self.path = Path(path).expanduser().absolute()
        self.device = device
        self.progress = progress
        self._own = threading.local()
        self._servers: weakref.WeakSet[Server] = weakref.WeakSet()

    def __repr__(self) -> str:
        return f"Workspace({str(self.path)!r})"

    def __enter__(self) -> "Workspace":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Ends the program and frees its memory. Another call starts it again."""
        for server in list(self._servers):
            server.close()

    def call(self, command: str, /, **options: Any) -> Result:
        """Runs any command of newsglass-cli."""
        server: Server | None = getattr(self._own, "server", None)
        if server is None or not server.is_running():
            server = self._own.server = Server(self.path, self.device)
            self._servers.add(server)
        hosts = [listener.host for (path, _), listener in _listeners.items() if path == self.path]
        for host in hosts:
            host.failure = None
        try:
            reply = server.call(command, as_json(options), self.progress)
        except Error as failure:
            # With a function's own exception as the cause, a debugger can go into it.
            raise failure from next((host.failure for host in hosts if host.failure), None)
        return Result(reply["result"], reply["text"])

    def info(self) -> Result:
        """The data, its health and the runs."""
        return self.call("info")

    def add(self, log: Any, articles: Any = None, **options: Any) -> Result:
        """Adds a later log, given as for `create`."""
        with log_options(self.path.stem, log, articles) as files:
            return self.call("add", **files, **options)

    def connect(self, name: str, function: Callable[..., Any] | None = None, **options: Any) -> Result:
        """Checks a model of your own, and keeps it under a name.

        A function stays connected as long as this interpreter runs, also for the window and the command line. In its
        place, `python="FILE:FUNCTION"`, `command=` or `url=` make a connection that lasts.
        """
        if function is not None and not callable(function):
            raise UsageError("connect takes a function, or else python=, command= or url=.")
        if "python" in options:
            options.setdefault("interpreter", sys.executable)
        if {"python", "command"} & options.keys():
            options.setdefault("folder", ".")
        listener = Listener(function) if function else None
        try:
            result = self.call("connect", name=name, socket=listener and listener.path, **options)
        except BaseException as failure:
            if listener:
                listener.close()
            raise failure from (listener.host.failure if listener else None)
        if not options.get("dry_run") and (listener or {"python", "command", "url", "remove"} & options.keys()):
            if former := _listeners.pop((self.path, name), None):
                former.close()
            if listener:
                _listeners[self.path, name] = listener
        return result

    def disconnect(self, name: str) -> None:
        """Forgets a connected model, with its stored results."""
        self.connect(name, remove=True)

    def train(self, model: str, **options: Any) -> Result:
        """Trains a model, or "all". Ctrl-C keeps the finished epochs, and `resume=True` goes on from them."""
        return self.call("train", model=model, **options)

    def sweep(self, model: str, grid: Mapping[str, Iterable[object]] | None = None, **options: Any) -> Result:
        """Trains a model under each combination of the grid's values and each of `seeds`."""
        entries = {key: ",".join(map(as_word, values)) for key, values in (grid or {}).items()}
        return self.call("sweep", model=model, grid=entries, **options)

    def runs(self, **options: Any) -> Result:
        """Lists the runs, after any `activate`, `rename` or `delete`."""
        return self.call("runs", **options)

    def evaluate(self, model: str | None = None, **options: Any) -> Result:
        """Measures a model on a split."""
        return self.call("evaluate", model=model, **options)

    def rank(self, model: str | None = None, impression: Id | None = None, **options: Any) -> Result:
        """Ranks an impression's candidates, or with `reader` the catalogue. It takes what-if edits."""
        return self.call("rank", model=model, impression=impression, **options)

    def explain(
        self, model: str | None = None, impression: Id | None = None, article: Id | None = None, **options: Any
    ) -> Explanation:
        """Says why a candidate stands where it does; by default the first choice. It takes what-if edits."""
        if article is None:
            ranking = {
                key: value for key, value in options.items() if key not in ("method", "target", "versus", "words")
            }
            article = self.rank(model, impression, **ranking).json["ranking"][0]["article"]
        result = self.call("explain", model=model, impression=impression, article=article, **options)
        return Explanation(result.json, result.text)

    def explain_many(
        self, model: str | None = None, impressions: int | str | Iterable[Id] = 100, **options: Any
    ) -> pd.DataFrame:
        """Each click's effect on the first choice of some impressions: a number of them, "all", or their ids."""
        with tempfile.TemporaryDirectory(prefix="newsglass-") as scratch:
            wanted: object = impressions
            if isinstance(impressions, Iterable) and not isinstance(impressions, str):
                wanted = ids = Path(scratch) / "impressions.txt"
                ids.write_text("".join(f"{each}\n" for each in impressions), encoding="utf-8")
            out = Path(scratch) / "explained.parquet"
            self.call("explain", model=model, impressions=wanted, out=out, **options)
            return pd.read_parquet(out)

    def trace(self, model: str | None, impression: Id, article: Id, **options: Any) -> Trace:
        """Every tap of one forward pass, as arrays."""
        with tempfile.TemporaryDirectory(prefix="newsglass-") as scratch:
            out = Path(scratch) / "trace.safetensors"
            return Trace(
                self.call("trace", model=model, impression=impression, article=article, out=out, **options), out
            )

    def flow(self, model: str | None, impression: Id, article: Id, **options: Any) -> Result:
        """How the advantage flows from the history's words, through clicks and heads, to the candidate's words."""
        return self.call("flow", model=model, impression=impression, article=article, **options)

    def patch(self, model: str | None, impression: Id, article: Id, **options: Any) -> Result:
        """The share of an edit's effect that each head and tap carries. Give `replace_click` or `edit`."""
        return self.call("patch", model=model, impression=impression, article=article, **options)

    def ablate(self, model: str | None = None, **options: Any) -> Result:
        """What each idea, tap and head of a run is worth."""
        return self.call("ablate", model=model, **options)

    def audit(self, model: str | None = None, **options: Any) -> Result:
        """Tests a model's explanations by removing the clicks that they name."""
        return self.call("audit", model=model, **options)

    def scan(self, model: str | None = None, **options: Any) -> Result:
        """Looks for uniform, collapsed and duplicate heads."""
        return self.call("scan", model=model, **options)

    def metrics(self, model: str | list[str] | None = None, **options: Any) -> Result:
        """The accuracy of runs and baselines, with intervals."""
        if isinstance(options.get("compare"), list | tuple):
            options["compare"] = ",".join(map(str, options["compare"]))
        return self.call("metrics", model=model, **options)

    def agreement(self, model: str | list[str] | None = None, **options: Any) -> Result:
        """How alike each pair's recommendations are."""
        return self.call("agreement", model=model, **options)

    def exposure(self, model: str | list[str] | None = None, **options: Any) -> Result:
        """What is recommended, against what was shown and read."""
        return self.call("exposure", model=model, **options)

    def drivers(self, model: str | None = None, **options: Any) -> Result:
        """The clicks, categories and words that drive a model's first choices."""
        return self.call("drivers", model=model, **options)

    def who_gets(self, model: str | None, article: Id, **options: Any) -> Result:
        """Who is recommended an article, and why."""
        return self.call("who-gets", model=model, article=article, **options)

    def reach(self, model: str | None, article: Id, **options: Any) -> Result:
        """What holds an article back over its whole life. Try another `headline` or `category`."""
        return self.call("reach", model=model, article=article, **options)

    def bubble(self, model: str | None = None, **options: Any) -> Result:
        """How narrow and how different the readers' lists are."""
        return self.call("bubble", model=model, **options)

    def rules(self, model: str | None = None, **options: Any) -> Result:
        """What a `cap`, `floor`, `max_age` or `pin` changes and costs."""
        return self.call("rules", model=model, **options)

    def changes(self, before: Id, after: Id, **options: Any) -> Result:
        """Splits a change between two periods or runs into readers, histories, articles and the model."""
        return self.call("changes", **{"from": before, "to": after}, **options)

    def parameters(self, model: str | None = None, **options: Any) -> Result:
        """The main things that a ranking goes by, with the share of each."""
        return self.call("parameters", model=model, **options)

    def find(self, model: str | None = None, **options: Any) -> Result:
        """The cases that are worth a look."""
        return self.call("find", model=model, **options)

    def alike(self, model: str | None, impression: Id, article: Id, **options: Any) -> Result:
        """The other readers with the same driving clicks."""
        return self.call("alike", model=model, impression=impression, article=article, **options)

    def filters(self, name: str | None = None, **options: Any) -> Result:
        """The facets and the saved filters, after saving or removing the one that is named."""
        return self.call("filters", name=name, **options)

    def picture(self, view: str = "why", *, impression: Id, article: Id, **options: Any) -> window.Picture:
        """One of the window's views, with no display. It takes the options of `newsglass --export`."""
        case = {"view": view, "impression": impression, "article": article, "device": self.device}
        return window.picture(self.path, {**case, **options})

    def show(
        self, model: str | None = None, impression: Id | None = None, article: Id | None = None, **options: Any
    ) -> subprocess.Popen[bytes]:
        """Opens the window, on a case if one is given, and returns its process. It takes what-if edits."""
        case = {"model": model, "impression": impression, "article": article, "device": self.device}
        return window.show(self.path, {**case, **options})


def open(path: PathLike, *, device: str = "auto", progress: bool = True) -> Workspace:
    """Opens a workspace. That starts and calls none of its connected models."""
    workspace = Workspace(path, device=device, progress=progress)
    workspace.runs()
    return workspace


def create(path: PathLike, log: Any, articles: Any = None, **options: Any) -> Workspace:
    """Imports a log into a new workspace, and prints what became of its rows.

    `log` is a path, a table of pandas, Polars or Arrow, or a dict of such tables by their names, such as "train" and
    "dev". `articles` is a path or a table.
    """
    workspace = Workspace(path)
    with log_options(workspace.path.stem, log, articles) as files:
        print(workspace.call("import", **files, **options), file=sys.stderr)
    return workspace


def demo(path: PathLike, **options: Any) -> Workspace:
    """Makes a workspace that holds the synthetic demo newspaper."""
    workspace = Workspace(path)
    workspace.call("demo", **options)
    return workspace
