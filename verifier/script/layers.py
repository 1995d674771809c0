"""What a script can add to the answer, and what it can keep hidden from it."""

from itertools import pairwise
from typing import Literal

from padcheck.schemas.puzzle.answer import OFF, REGION_NAMES, UNDECIDED
from padcheck.schemas.puzzle.geometry import MOVES, Cell
from padcheck.schemas.puzzle.model import REGIONS, SCHRODINGER, Layer
from padcheck.verifier.script.board import move_of
from padcheck.verifier.script.containers import place, text
from padcheck.verifier.script.functions import FUNCTIONS, offered
from padcheck.verifier.script.limits import MAX_CASES, MAX_LAYERS, Mistake
from padcheck.verifier.script.lists import listed
from padcheck.verifier.script.run import Failure, Run
from padcheck.verifier.script.terms import Number
from padcheck.verifier.script.values import Builtin, Drawing, Either, Items, Value, Wording, items_of, tuple_of

LAYERS: dict[str, Builtin] = {}
ROUTE_METHODS: dict[str, Builtin] = {}
AREA_METHODS: dict[str, Builtin] = {}

_LONGEST_NAME = 30
_BESIDE_BOXES = "areas"
"""The name of a division that asks for that of the regions, where the setter has drawn those."""


def declared(
    run: Run,
    name: Value,
    sort: Literal["marks", "regions", "loop", "path", "digits"],
    marks: tuple[str, ...] = (),
    move: str = "",
) -> Layer:
    world = run.world
    name = " ".join(text(run, name).lower().split())
    if not name[:1].isalpha() or len(name) > _LONGEST_NAME or not all(it.isalnum() or it in " _-" for it in name):
        raise Mistake(f"a layer's name starts with a letter, and has at most {_LONGEST_NAME} letters and digits")
    if name == SCHRODINGER and sort != "digits":
        raise Mistake(f"the layer {name} is that of the second digits; declare it with `schrodinger()`")
    if name in REGION_NAMES:
        name = REGIONS if sort == "regions" and not world.setting.boxes else _BESIDE_BOXES
    if name == REGIONS:
        world.require(world.setting._replace(has_drawn_regions=True))
    layer = Layer(name, sort, marks=marks, move=move)
    if world.layers.setdefault(name, (layer, run.block))[0] != layer:
        raise Mistake(f"there is another layer named {name} already")
    if len(world.layers) > MAX_LAYERS:
        raise Mistake(f"this makes more than {MAX_LAYERS} layers, which is the limit")
    return world.layers[name][0]


def _over(run: Run, layer: Layer, source: Value) -> Layer:
    """The layer, which may be confined to some of the cells."""
    if source is not None:
        items = listed(run, source)
        if items.guards is not None or Either in map(type, items.values):
            raise Mistake("the cells that a layer covers cannot depend on the answer")
        covered = frozenset(place(run, item) for item in items.values)
        if run.world.covered.setdefault(layer.name, covered) != covered:
            raise Mistake(f"there is another layer named {layer.name} already")
    return layer


@offered("shading(name, cells=None, swap=False)", among=LAYERS)
def _shading(run: Run, name: Value = "shading", cells: Value = None, swap: Value = False) -> Layer:
    if type(swap) is not bool:
        raise Mistake("`swap` is True or False, whatever the answer")
    layer = _over(run, declared(run, name, "marks"), cells)
    if swap:
        run.world.swappable.add(layer.name)
    return layer


@offered('colouring(name, "RGB", cells=None)', among=LAYERS)
def _colouring(run: Run, name: Value, colours: Value, cells: Value = None) -> Layer:
    marks = tuple(text(run, colour) for colour in listed(run, colours).values)
    is_plain = all(mark.isalnum() and len(mark) <= _LONGEST_NAME and mark not in (OFF, UNDECIDED) for mark in marks)
    if not is_plain or not 1 <= len(marks) == len({mark.lower() for mark in marks}) <= 36:
        raise Mistake("a colouring has 1 to 36 colours, each a different letter, digit or word")
    return _over(run, declared(run, name, "marks", marks), cells)


@offered('loop(name, move="orthogonal", apart=None)', among=LAYERS)
def _loop(run: Run, name: Value = "loop", move: Value = "orthogonal", apart: Value = None) -> Layer:
    return _kept_apart(run, declared(run, name, "loop", move=move_of(run, move)), apart)


@offered('path(name, move="orthogonal", apart=None)', among=LAYERS)
def _path(run: Run, name: Value = "path", move: Value = "orthogonal", apart: Value = None) -> Layer:
    return _kept_apart(run, declared(run, name, "path", move=move_of(run, move)), apart)


@offered("division(name)", among=LAYERS)
def _division(run: Run, name: Value = _BESIDE_BOXES) -> Layer:
    return declared(run, name, "regions")


@offered("unknown(numbers)", among=LAYERS)
def _unknown(run: Run, source: Value, /) -> Value:
    terms, items = run.terms, listed(run, source)
    if not items.values:
        run.error("there is nothing to choose from")
    if len(items.values) > MAX_CASES:
        raise Mistake(f"an unknown may have at most {MAX_CASES:,} values, which is the limit")
    if items.guards is None and all(type(value) in (int, bool) for value in items.values):
        domain = tuple(sorted(set(items.values)))
        return run.world.unknown(() if list(map(repr, domain)) == ["False", "True"] else tuple(map(int, domain)))
    spot = run.world.unknown(range(len(items.values)))
    options = [(terms.both(guard, terms.equal(spot, at)), value) for at, (guard, value) in enumerate(items)]
    run.error_if(terms.negated(terms.any(guard for guard, _ in options)), "there is nothing to choose from")
    return run.merged(options)


# Loops and paths


def _cells(run: Run, given: list[Value], work: Value) -> Value:
    return run.settled(given, lambda *cells: work(*(run.world.on_board(run, place(run, cell)) for cell in cells)))


def _joins(run: Run, layer: Layer, first: Cell, second: Cell) -> Number:
    is_a_move = (second.row - first.row, second.col - first.col) in MOVES[layer.move]
    return is_a_move and run.world.leaf(("joins", layer.name, min(first, second), max(first, second)))


def _near(run: Run, layer: Layer, cell: Cell) -> list[Cell]:
    return run.world.board.neighbours(cell, MOVES[layer.move])


@offered("joins(cell, cell)", among=ROUTE_METHODS)
def _method_joins(run: Run, layer: Layer, first: Value, second: Value, /) -> Value:
    return _cells(run, [first, second], lambda one, other: _joins(run, layer, one, other))


@offered("is_end(cell)", among=ROUTE_METHODS)
def _is_end(run: Run, layer: Layer, cell: Value, /) -> Value:
    return _cells(run, [cell], lambda own: layer.type == "path" and run.world.leaf(("end", layer.name, own)))


def _steps(run: Run, layer: Layer, first: Cell, second: Cell) -> Number:
    """The way in which it is walked is hidden, so a path and its reverse are one answer."""
    if (joins := _joins(run, layer, first, second)) is False:
        return False
    forward = run.world.leaf(("hidden", layer.name, min(first, second), max(first, second)))
    return run.terms.both(joins, forward if first < second else run.terms.negated(forward))


def _always(run: Run, layer: Layer, condition: Number, message: str = "") -> None:
    """It belongs to the layer, and holds under whatever conditions it was asked for."""
    block, words = run.world.layers[layer.name][1], Wording(((message, ""),)) if message else None
    run.failures.append(Failure(run.terms.negated(condition), block, run.node, words, condition))


def _kept_apart(run: Run, layer: Layer, apart: Value) -> Layer:
    """Two of its cells that lie so are joined, or where no move could join them, are either side of a turn."""
    world, terms = run.world, run.terms
    for first, second in () if apart is None else world.board.pairs(MOVES[move_of(run, apart)]):
        ways = [_joins(run, layer, first, second)]
        if ways[0] is False:
            ways = [
                terms.both(_joins(run, layer, first, it), _joins(run, layer, it, second))
                for it in _near(run, layer, first)
            ]
        is_off = terms.negated(terms.both(world.mark(layer, first), world.mark(layer, second)))
        _always(run, layer, terms.any([is_off, *ways]), f"the {layer.type} touches itself at {first} and {second}")
    return layer


def _direct(run: Run, layer: Layer) -> None:
    world, terms = run.world, run.terms
    if ("steps", layer) not in world.stated:
        world.stated.add(("steps", layer))
        for cell in world.board.cells:
            near = _near(run, layer, cell)
            _always(run, layer, terms.less(terms.count(_steps(run, layer, cell, other) for other in near), 2))
            _always(run, layer, terms.less(terms.count(_steps(run, layer, other, cell) for other in near), 2))


@offered("steps(cell, cell)", among=ROUTE_METHODS)
def _method_steps(run: Run, layer: Layer, first: Value, second: Value, /) -> Value:
    _direct(run, layer)
    return _cells(run, [first, second], lambda one, other: _steps(run, layer, one, other))


@offered("pairwise(items)", among=LAYERS)
def _pairwise(run: Run, source: Value, /) -> Value:
    """Of a loop, a path or a line that branches, each cell with the next along it, and not the next in its list."""
    if type(source) is Drawing and source.mark.paths[1:] and source.cells == source.mark.cells:
        run.world.claim(run, source.mark)
        run.terms.spend(5 * sum(map(len, source.mark.paths)))
        start = source.mark.bulb[-1:] if source.mark.shape == "arrow" else ()
        steps = dict.fromkeys(step for path in source.mark.paths for step in pairwise(start + path))
        return Items([tuple_of(*step) for step in steps], None, run.guard)
    if type(source) is not Layer or not source.move:
        return run.call(FUNCTIONS["pairwise"], [source])
    _direct(run, source)
    pairs = [(cell, other) for cell in run.world.board.cells for other in _near(run, source, cell)]
    return items_of(((_steps(run, source, *pair), tuple_of(*pair)) for pair in pairs), run.guard)


@offered("place(cell)", among=ROUTE_METHODS)
def _place(run: Run, layer: Layer, cell: Value, /) -> Value:
    world, terms = run.world, run.terms
    if layer.type == "loop":
        raise Mistake("a loop has no start, so its cells have no places; `.steps(a, b)` gives it a direction")

    def place_of(own: Cell) -> Number:
        return world.leaf(("hidden", layer.name, own), range(len(world.board.cells) + 1))

    _direct(run, layer)
    if ("places", layer) not in world.stated:
        world.stated.add(("places", layer))
        for own in world.board.cells:
            entries = [(_steps(run, layer, other, own), place_of(other)) for other in _near(run, layer, own)]
            for enters, before in entries:
                _always(
                    run, layer, terms.any((terms.negated(enters), terms.equal(place_of(own), terms.plus(before, 1))))
                )
            is_first_or_off = terms.equal(place_of(own), world.mark(layer, own))
            _always(run, layer, terms.any((*(enters for enters, _ in entries), is_first_or_off)))
    return _cells(run, [cell], place_of)


# Divisions


@offered("same(cell, cell)", among=AREA_METHODS)
def _same(run: Run, layer: Layer, first: Value, second: Value, /) -> Value:
    return _cells(run, [first, second], lambda one, other: run.world.same(layer.name, one, other))
