"""What the commands give."""

import json
from dataclasses import dataclass
from html import escape
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from safetensors import safe_open

from newsglass.server import printable
from newsglass.waterfall import waterfall

# The lists that are no tables, which an empty one does not show.
_PLAIN_LISTS = {"caveats", "connected", "interventions", "notes", "reference", "where"}


def table(rows: list[dict[str, Any]], columns: list[str] | None = None) -> pd.DataFrame:
    """Rows as a table. An estimate gives the columns NAME, NAME_low and NAME_high."""
    if not rows:
        return pd.DataFrame(columns=columns)
    estimates = {key for row in rows for key, value in row.items() if isinstance(value, dict) and "mean" in value}
    whole = [{key: {} if key in estimates and value is None else value for key, value in row.items()} for row in rows]
    return pd.json_normalize(whole, sep="_").rename(columns={f"{key}_mean": key for key in estimates})


class Result:
    """A command's JSON, with each key as an attribute. Its lists of rows are DataFrames."""

    def __init__(self, values: dict[str, Any], text: str) -> None:
        self.json = values
        self.text = text

    def __getattr__(self, key: str) -> Any:
        values = vars(self).get("json", {})
        if key not in values:
            raise AttributeError(f"This result has no {key!r}; it has {', '.join(values)}.")
        value = values[key]
        is_table = isinstance(value, list) and key not in _PLAIN_LISTS and all(isinstance(row, dict) for row in value)
        return table(value) if is_table else value

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self.json]

    def __repr__(self) -> str:
        return printable(self.text.rstrip())


class Explanation(Result):
    """Why a candidate stands where it does. A notebook shows it as a picture."""

    sentence: str
    rank: int
    advantage: float
    baseline: float
    caveats: list[str]

    @property
    def themes(self) -> pd.DataFrame:
        """Each theme's effect, the greatest first."""
        return table(self.json["themes"], ["name", "clicks", "effect", "rank_without", "advantage_without", "shares"])

    @property
    def clicks(self) -> pd.DataFrame:
        """Each click's effect, the greatest first."""
        return table(
            self.json["clicks"], ["article", "title", "category", "effect", "error", "occurrences", "attention"]
        )

    @property
    def words(self) -> pd.DataFrame:
        """Each word's effect, the largest first."""
        return table(self.json["words"], ["article", "role", "field", "position", "word", "effect"])

    def _repr_html_(self) -> str:
        notes = [self.json["run_title"] + (", on synthetic data" if self.json["synthetic"] else ""), *self.caveats]
        # The classes keep a notebook from reading the dollar signs of headlines as mathematics.
        return (
            '<div class="tex2jax_ignore mathjax_ignore" style="max-width:760px;font:14px sans-serif">'
            f"<p><b>{escape(self.json['title'])}</b><br>{escape(self.sentence)}</p>"
            + waterfall(self.baseline, self.json["signals"], self.json["themes"], self.advantage)
            + "".join(f'<p style="opacity:.7;font-size:12px">{escape(note)}</p>' for note in notes)
            + "</div>"
        )


@dataclass(frozen=True)
class Tap:
    """What passed through one tap. Attention is [heads, rows, members], with 0 where a row cannot look."""

    meaning: str
    rows: list[str]
    members: list[str]
    edges: NDArray[np.float32]
    offsets: NDArray[np.int32] | None = None
    sources: NDArray[np.int32] | None = None

    @property
    def values(self) -> NDArray[np.float32]:
        """The whole array: [heads, rows, members] for attention, and otherwise [rows, channels]."""
        if self.offsets is None or self.sources is None:
            return self.edges
        dense = np.zeros((len(self.rows), len(self.members), self.edges.shape[1]), np.float32)
        np.add.at(dense, (np.repeat(np.arange(len(self.rows)), np.diff(self.offsets)), self.sources), self.edges)
        return dense.transpose(2, 0, 1)


class Trace(Result):
    """One forward pass. `trace["NAME"]` is a tap, and `trace.taps` lists them."""

    def __init__(self, result: Result, file: Path) -> None:
        super().__init__(result.json, result.text)
        self._taps: dict[str, Tap] = {}
        with safe_open(str(file), framework="numpy") as tensors:  # type: ignore[no-untyped-call]
            for name, text in tensors.metadata().items():
                about = json.loads(text)
                parts = [name, f"{name}.offsets", f"{name}.sources"] if "members" in about else [name]
                arrays = map(tensors.get_tensor, parts)
                self._taps[name] = Tap(about["meaning"], about["rows"], about.get("members", []), *arrays)

    def __getitem__(self, name: str) -> Tap:
        if name not in self._taps:
            raise KeyError(f"There is no tap {name}; there are {', '.join(self._taps)}.")
        return self._taps[name]
