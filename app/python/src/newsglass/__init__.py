"""Drives Newsglass from Python, and explains recommenders of your own."""

from newsglass.errors import Error, UsageError
from newsglass.host import Article, Request, batched
from newsglass.results import Explanation, Result, Tap, Trace
from newsglass.window import Picture
from newsglass.workspace import Workspace, create, demo, open

__all__ = [
    "Article",
    "Error",
    "Explanation",
    "Picture",
    "Request",
    "Result",
    "Tap",
    "Trace",
    "UsageError",
    "Workspace",
    "batched",
    "create",
    "demo",
    "open",
]
