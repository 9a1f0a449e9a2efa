"""Just enough of a chart in SVG: a titled frame, two axes and a few marks."""

import math
from collections.abc import Iterable, Mapping
from html import escape
from typing import NamedTuple

Point = tuple[float, float]

_WIDTH, _HEIGHT = 720, 420
_LEFT, _RIGHT, _TOP, _BOTTOM = 76, 680, 84, 360
_INK, _GRID = "#22302a", "#dde3df"


class Axis(NamedTuple):
    title: str
    start: float
    end: float
    ticks: Mapping[float, str]

    def share(self, value: float) -> float:
        """How far along the axis a value lies, from 0 to 1. Values beyond it lie at its ends."""
        return min(max((value - self.start) / (self.end - self.start), 0), 1)


class Chart:
    def __init__(self, title: str, subtitle: str, x: Axis, y: Axis) -> None:
        self._title, self._x, self._y = title, x, y
        self._key_x = _LEFT
        self._parts = [
            f'<rect width="{_WIDTH}" height="{_HEIGHT}" fill="white"/>',
            _text(_LEFT, 26, title, 'font-size="17" font-weight="bold"'),
            _text(_LEFT, 46, subtitle),
        ]
        self._draw_axes()

    def area(self, outline: Iterable[Point], colour: str) -> None:
        self._parts.append(f'<polygon points="{self._points(outline)}" fill="{colour}"/>')

    def line(self, points: Iterable[Point], colour: str, width: int = 2) -> None:
        style = f'fill="none" stroke="{colour}" stroke-width="{width}"'
        self._parts.append(f'<polyline points="{self._points(points)}" {style}/>')

    def key(self, label: str, colour: str) -> None:
        square = f'<rect x="{self._key_x}" y="59" width="12" height="12" fill="{colour}"/>'
        self._parts += [square, _text(self._key_x + 17, 70, label)]
        self._key_x += 40 + 7 * len(label)

    def __str__(self) -> str:
        head = (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {_HEIGHT}" role="img" '
            f'font-family="sans-serif" font-size="13" fill="{_INK}">'
        )
        return "\n".join([head, f"<title>{escape(self._title)}</title>", *self._parts, "</svg>\n"])

    def _draw_axes(self) -> None:
        x, y, middle = self._x, self._y, 'text-anchor="middle"'
        for value, label in y.ticks.items():
            self.line([(x.start, value), (x.end, value)], _GRID, 1)
            height = self._place((x.start, value))[1]
            self._parts.append(_text(_LEFT - 8, height + 4, label, 'text-anchor="end"'))
        for value, label in x.ticks.items():
            self.line([(value, y.start), (value, y.end)], _GRID, 1)
            self._parts.append(_text(self._place((value, y.start))[0], _BOTTOM + 20, label, middle))
        self._parts += [
            _text((_LEFT + _RIGHT) / 2, _BOTTOM + 44, x.title, middle),
            _text(-(_TOP + _BOTTOM) / 2, 18, y.title, f'{middle} transform="rotate(-90)"'),
        ]

    def _place(self, point: Point) -> Point:
        across, up = self._x.share(point[0]), self._y.share(point[1])
        return _LEFT + across * (_RIGHT - _LEFT), _BOTTOM - up * (_BOTTOM - _TOP)

    def _points(self, points: Iterable[Point]) -> str:
        return " ".join(f"{x:.1f},{y:.1f}" for x, y in map(self._place, points))


def round_ticks(low: float, high: float) -> list[float]:
    """Evenly spaced round values that span `low` to `high`."""
    rough = (high - low) / 6
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    return [index * step for index in range(math.floor(low / step), math.ceil(high / step) + 1)]


def _text(x: float, y: float, text: str, attributes: str = "") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" {attributes}>{escape(text)}</text>'
