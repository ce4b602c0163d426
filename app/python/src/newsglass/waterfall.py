"""An explanation's picture for a notebook."""

from html import escape
from itertools import accumulate
from typing import Any, NamedTuple

_MOST_CLICKS = 10
_ROW, _LABELS, _BARS, _WIDTH = 24, 400, 280, 760
_UP, _DOWN, _LEVEL, _ATTENTION = "#d9731a", "#2f74c0", "#8a8f98", "#7a55c7"


class _Bar(NamedTuple):
    label: str
    start: float
    end: float
    colour: str


def _steps(clicks: list[dict[str, Any]]) -> list[tuple[str, float]]:
    """The clicks with the largest effects, and the rest in two groups, so that they cannot cancel out unseen."""
    moving = sorted((click for click in clicks if abs(click["effect"]) > 1e-9), key=lambda click: -abs(click["effect"]))
    steps = [(click["title"] or click["article"], click["effect"]) for click in moving[:_MOST_CLICKS]]
    steps.sort(key=lambda step: -step[1])
    for sign, side in ((1, "for"), (-1, "against")):
        if rest := [click["effect"] for click in moving[_MOST_CLICKS:] if click["effect"] * sign > 0]:
            steps.append((f"{len(rest)} more {'click' if len(rest) == 1 else 'clicks'} {side} it", sum(rest)))
    return steps


def _bars(baseline: float, clicks: list[dict[str, Any]], advantage: float, method: str) -> list[_Bar]:
    steps = _steps(clicks)
    # Only Shapley values add up.
    starts = list(accumulate((effect for _, effect in steps), initial=baseline)) if method == "shapley" else None
    bars = []
    for place, (label, effect) in enumerate(steps):
        start = starts[place] if starts else 0
        bars.append(
            _Bar(label, start, start + effect, _ATTENTION if method == "attention" else _UP if effect > 0 else _DOWN)
        )
    if method == "attention":
        return bars
    return [
        _Bar("No history", 0, baseline, _LEVEL),
        *bars,
        _Bar("Its advantage over other candidates", 0, advantage, _LEVEL),
    ]


def waterfall(baseline: float, clicks: list[dict[str, Any]], advantage: float, method: str) -> str:
    """An SVG drawing that leads from the advantage with no history, through the clicks, to the advantage."""
    bars = _bars(baseline, clicks, advantage, method)
    ends = [0.0, *(end for bar in bars for end in (bar.start, bar.end))]
    scale = _BARS / (max(ends) - min(ends) or 1)
    zero = _LABELS + 10 - min(ends) * scale
    height = _ROW * len(bars)
    shapes = [f'<line x1="{zero:.1f}" x2="{zero:.1f}" y2="{height}" stroke="{_LEVEL}"/>']
    for row, (label, start, end, colour) in enumerate(bars):
        top = row * _ROW
        short = label if len(label) <= 56 else label[:55] + "…"
        shapes.append(
            f"<g><title>{escape(label)}</title>"
            f'<text x="{_LABELS}" y="{top + 16}" text-anchor="end">{escape(short)}</text>'
            f'<rect x="{zero + min(start, end) * scale:.1f}" y="{top + 5}" height="14" '
            f'width="{max(abs(end - start) * scale, 1):.1f}" fill="{colour}"/>'
            f'<text x="{_WIDTH}" y="{top + 16}" text-anchor="end">{end - start:+.3f}</text></g>'
        )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {height}" role="img" fill="currentColor" '
        f'font-size="13" font-family="sans-serif">{"".join(shapes)}</svg>'
    )
