"""SVG path data as polylines."""

import math
import re
from itertools import pairwise
from typing import Any

from padcheck.converter.picture.places import Point

PIXELS_PER_CELL = 64

_SHARES = (0.25, 0.5, 0.75)
_LARGEST = 1e6
_ARGUMENTS = {"m": 2, "l": 2, "t": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "a": 7}
_COMMAND = r"([mlthvcsqazMLTHVCSQAZ])([^mlthvcsqazMLTHVCSQAZ]*)"
_NUMBER = r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]{1,2})?"


def paths_of(line: dict[str, Any]) -> list[list[Point]]:
    """The way points of a cleaned line or arrow, or else the subpaths of its SVG path."""
    return [line["wayPoints"]] if line.get("wayPoints") else polylines(line.get("d", ""))


def polylines(data: str) -> list[list[Point]]:
    """Each subpath, in cells. A curve is stood in for by four straight pieces, which is enough to tell its cells."""
    paths: list[list[complex]] = [[0j]]
    for letter, arguments in re.findall(_COMMAND, data):
        command = letter.lower()
        if command == "z":
            paths[-1].append(paths[-1][0])
            paths.append([paths[-1][0]])
            continue
        numbers = [max(-_LARGEST, min(float(number), _LARGEST)) for number in re.findall(_NUMBER, arguments)]
        count = _ARGUMENTS[command]
        for start in range(0, len(numbers) - count + 1, count):
            here = paths[-1][-1]
            points = _segment(command, numbers[start : start + count], here, here if letter.islower() else 0j)
            if command == "m" and start == 0:
                paths.append(points)
            else:
                paths[-1].extend(points)
    return [[(z.imag / PIXELS_PER_CELL, z.real / PIXELS_PER_CELL) for z in path] for path in paths if len(path) > 1]


def _segment(command: str, numbers: list[float], here: complex, origin: complex) -> list[complex]:
    if command == "h":
        return [complex(origin.real + numbers[0], here.imag)]
    if command == "v":
        return [complex(here.real, origin.imag + numbers[0])]
    end = origin + complex(*numbers[-2:])
    if command == "a":
        return [*_arc(here, end, abs(numbers[0]), large=bool(numbers[3]), clockwise=bool(numbers[4])), end]
    controls = [origin + complex(x, y) for x, y in zip(numbers[:-2:2], numbers[1:-2:2], strict=True)]
    return [*(_bezier([here, *controls, end], share) for share in _SHARES if controls), end]


def _bezier(points: list[complex], share: float) -> complex:
    while len(points) > 1:
        points = [a + (b - a) * share for a, b in pairwise(points)]
    return points[0]


def _arc(start: complex, end: complex, radius: float, *, large: bool, clockwise: bool) -> list[complex]:
    half = (end - start) / 2
    if abs(half) < 1e-6:
        return []
    radius = max(radius, abs(half))
    sense = 1 if clockwise else -1
    depth = math.sqrt((radius - abs(half)) * (radius + abs(half))) * (-1 if large else 1)
    centre = start + half + half / abs(half) * 1j * sense * depth
    sweep = 2 * math.atan2(abs(half), depth) * sense
    return [centre + (start - centre) * complex(math.cos(sweep * share), math.sin(sweep * share)) for share in _SHARES]
