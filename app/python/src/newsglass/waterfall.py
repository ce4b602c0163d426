"""An explanation's picture for a notebook."""

from html import escape
from itertools import accumulate
from typing import Any, NamedTuple

_ROW, _LABELS, _BARS, _WIDTH = 24, 400, 280, 760
_UP, _DOWN, _LEVEL = "#d9731a", "#2f74c0", "#8a8f98"


class _Bar(NamedTuple):
    label: str
    start: float
    end: float
    colour: str


def _bars(baseline: float, signals: list[dict[str, Any]], themes: list[dict[str, Any]], advantage: float) -> list[_Bar]:
    steps = [(f"{signal['name'].capitalize()}: {signal['facts']}", signal["effect"]) for signal in signals]
    start = baseline - sum(effect for _, effect in steps)
    steps += [(f"{theme['name']} ({len(theme['clicks'])})", theme["effect"]) for theme in themes]
    starts = accumulate((effect for _, effect in steps), initial=start)
    return [
        _Bar("No history or signals" if signals else "No history", 0, start, _LEVEL),
        *(
            _Bar(label, at, at + effect, _UP if effect > 0 else _DOWN)
            for (label, effect), at in zip(steps, starts, strict=False)
        ),
        _Bar("Its advantage over other candidates", 0, advantage, _LEVEL),
    ]


def waterfall(baseline: float, signals: list[dict[str, Any]], themes: list[dict[str, Any]], advantage: float) -> str:
    """An SVG drawing that leads from no history, through the signals and the themes, to the advantage."""
    bars = _bars(baseline, signals, themes, advantage)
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
