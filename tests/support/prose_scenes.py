"""A rules text and a few marks, read without any picture or link."""

from padcheck.converter.reading.prose import read_prose
from padcheck.converter.reading.sentences import split_sentences
from padcheck.registry import build_registry
from padcheck.schemas.picture.marks import Mark
from padcheck.schemas.puzzle.geometry import DIRECTIONS, board_of, box_shape, parse_cell
from padcheck.schemas.reading.ledger import Keyed, Ledger
from padcheck.schemas.rules.catalogue import CATALOGUE


def cells(names):
    return tuple(map(parse_cell, names.split()))


def mark(shape, names, colour="grey", **more):
    """`colour` lists the nearest name first, then others that would fit."""
    colours = colour.split()
    more.setdefault("shade", colour)
    return Mark(shape, cells(names), colours[0], frozenset(colours), **more)


def line(names, colour="grey", shape="line", **more):
    """Branches are parted by a slash."""
    paths = tuple(map(cells, names.split("/")))
    once = " ".join(dict.fromkeys(names.replace("/", " ").split()))
    return mark(shape, once, colour, paths=paths, **more)


def thermo(names, colour="grey"):
    return line(names, colour, "thermometer")


def arrow(bulb, names):
    return line(names, shape="arrow", bulb=cells(bulb))


def cage(names, text=""):
    return mark("cage", names, "black", text=text)


def dot(names, colour, text=""):
    return mark("dot", names, colour, text=text)


def letter(names, text):
    return mark("edge_text", names, "black", text=text)


def fills(names, colour="grey", **more):
    return [mark("fill", name, colour, **more) for name in names.split()]


def circles(names, colour="grey", **more):
    return [mark("circle", name, colour, **more) for name in names.split()]


def outside(start, direction, text, size=9):
    step, first = DIRECTIONS[direction], parse_cell(start)
    ray = (first, *board_of(size, size).ray(first, step))
    return Mark("outside", ray, "black", frozenset({"black"}), text=text, direction=step)


def key(name, kind, names="", marks=(), **params):
    return Keyed(name, (CATALOGUE[kind].make(cells(names), **params),), tuple(marks))


def read(text, *marks, size=9, boxes=True, keyed=()):
    board = board_of(size, size)
    regions = tuple(CATALOGUE["region"].make(box) for box in board.boxes(*box_shape(size))) if boxes else ()
    keys = [Keyed("regions", regions), *keyed]
    ledger = Ledger(board, build_registry(), sentences=split_sentences(text), marks=marks, keyed=keys)
    read_prose(ledger)
    return ledger


def rules(ledger):
    """The constraints of a text that was understood whole, other than the boxes."""
    ledger.accept_keys()
    assert not ledger.unrecognized(), ledger.unrecognized()
    return sorted(str(constraint) for constraint in ledger.constraints if constraint.kind != "region")


def reasons(ledger, kind="sentence"):
    """Without the advice that follows."""
    return [item.reason.partition("; ")[0] for item in ledger.unrecognized() if item.type == kind]
