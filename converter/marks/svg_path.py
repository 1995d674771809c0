"""SVG path data as polylines."""

import math
import re

from padcheck.converter.marks.places import Point

PIXELS_PER_CELL = 64

_LARGEST = 1e6
_ARGUMENTS = {"m": 2, "l": 2, "t": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "a": 7}
_COMMAND = r"([mlthvcsqazMLTHVCSQAZ])([^mlthvcsqazMLTHVCSQAZ]*)"
_NUMBER = r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]{1,2})?"


def polylines(data: str) -> list[list[Point]]:
    """Each subpath, in cells. A curve is stood in for by its middle and its end, which is enough to tell its cells."""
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
        return [_arc_middle(here, end, abs(numbers[0]), large=bool(numbers[3]), clockwise=bool(numbers[4])), end]
    controls = [origin + complex(x, y) for x, y in zip(numbers[:-2:2], numbers[1:-2:2], strict=True)]
    if not controls:
        return [end]
    share = 0.5 if command == "q" else 0.75
    return [(here + end) / 2 * (1 - share) + (controls[0] + controls[-1]) / 2 * share, end]


def _arc_middle(start: complex, end: complex, radius: float, *, large: bool, clockwise: bool) -> complex:
    half = (end - start) / 2
    reach = math.hypot(half.real, half.imag)
    if not reach:
        return end
    radius = max(radius, reach)
    depth = math.sqrt((radius - reach) * (radius + reach))
    bulge = radius + depth if large else radius - depth
    return start + half + half / reach * (-1j if clockwise else 1j) * bulge
