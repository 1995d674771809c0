"""Small native drawings, and their marks in a form that is easy to compare."""

import math

from padcheck.converter.picture import read_marks
from padcheck.schemas.picture.marks import Picture
from padcheck.schemas.puzzle.geometry import DIRECTION_NAMES, board_of, cell_names, parse_cell

GREY, BLACK, WHITE, GREEN = "#cfcfcf", "#000000", "#ffffff", "#67f067"


def centre(name):
    row, col = parse_cell(name)
    return [row - 0.5, col - 0.5]


def line(points, color=GREEN, thickness=8, **more):
    """Through the centres of named cells, or through points."""
    points = [centre(name) for name in points.split()] if isinstance(points, str) else points
    return {"wayPoints": [list(point) for point in points], "color": color, "thickness": thickness, **more}


def shape(at, size, fill=None, **more):
    at = centre(at) if isinstance(at, str) else list(at)
    return {"center": at, "width": size, "height": size, **({"backgroundColor": fill} if fill else {}), **more}


def disc(at, size=0.8, fill=GREY, **more):
    return shape(at, size, fill, rounded=True, **more)


def ring(at, size=0.8, outline="#aaaaaa", **more):
    return disc(at, size, WHITE, borderColor=outline, **more)


def text(at, words, **more):
    return shape(at, 0, text=words, **more)


def cage(names, **more):
    return {"cells": [[row - 1, col - 1] for row, col in map(parse_cell, names.split())], **more}


def boxes():
    return [[[row - 1, col - 1] for row, col in box] for box in board_of(9, 9).boxes(3, 3)]


def turned(offsets, degrees, about):
    """Offsets given as (ahead, aside), turned clockwise from rightward."""
    sin, cos = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    return [[about[0] + ahead * sin + aside * cos, about[1] + ahead * cos - aside * sin] for ahead, aside in offsets]


def marks_of(top=0, left=0, **drawing):
    return read_marks(Picture(drawing, top, left), board_of(9, 9))


def names(cells):
    return " ".join(cell_names(cells))


def seen(**drawing):
    """Each mark as 'shape cells [direction] [text]', sorted."""
    return sorted(
        " ".join(filter(None, (mark.shape, names(mark.cells), DIRECTION_NAMES.get(mark.direction), mark.text)))
        for mark in marks_of(**drawing)
    )


def paths(mark):
    return sorted(map(names, mark.paths))
