"""Hands DataFrames to the importer, as Parquet files that last as long as the import."""

import os
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from newsglass.errors import UsageError


def _is_path(source: Any) -> bool:
    return isinstance(source, str | os.PathLike)


def _write(frame: Any, name: str, folder: Path) -> Path:
    try:
        table = pa.table(frame)
    except (pa.ArrowException, TypeError, ValueError) as failure:
        raise UsageError(f"The {name} must be a path, or a table of pandas, Polars or Arrow. {failure}") from failure
    file = folder / f"{name}.parquet"
    # What pandas makes of an index without a name.
    pq.write_table(table.drop_columns([each for each in table.column_names if each.startswith("__index_level_")]), file)
    return file


@contextmanager
def log_options(name: str, log: Any, articles: Any) -> Iterator[dict[str, Any]]:
    """The options that name a log. It is a path, a table, or a dict of tables by their names."""
    with tempfile.TemporaryDirectory(prefix="newsglass-") as scratch:
        if _is_path(log):
            own = articles is not None and not _is_path(articles)
            yield {"path": log, "articles": _write(articles, "articles", Path(scratch)) if own else articles}
            return
        folder = Path(scratch) / name
        folder.mkdir()
        for table, frame in (log if isinstance(log, Mapping) else {"log": log}).items():
            _write(frame, Path(table).name, folder)
        if articles is not None and not _is_path(articles):
            articles = _write(articles, "articles", folder)
        yield {"path": folder, "articles": articles}
