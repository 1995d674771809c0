"""What real Python makes of a script on one 4x4 grid. It shares no code with the interpreter."""

import ast
import itertools
import math
import operator
from fractions import Fraction
from functools import partial

SIDE = 4
PLACES = list(itertools.product(range(1, SIDE + 1), repeat=2))
ERRORS = (ArithmeticError, LookupError, ValueError, TypeError, AttributeError, NameError, StopIteration, RuntimeError)

_IS_MOVE = {
    "orthogonal": lambda gaps: gaps == [0, 1],
    "diagonal": lambda gaps: gaps == [1, 1],
    "king": lambda gaps: gaps[1] == 1,
    "knight": lambda gaps: gaps == [1, 2],
}
_OWN = (abs, all, any, bool, dict, int, len, list, next, set, str, sum, tuple, math.prod)
_AS_LISTS = (enumerate, map, range, reversed, zip)
_ITERTOOLS = (itertools.pairwise, itertools.combinations, itertools.permutations, itertools.product)


def _box(row, col):
    return (row - 1) // 2 * 2 + (col + 1) // 2


def _all_grids():
    grids = [()]
    for row, col in PLACES:
        seen = [at for at, (r, c) in enumerate(PLACES) if r == row or c == col or _box(r, c) == _box(row, col)]
        grids = [
            (*grid, digit)
            for grid in grids
            for digit in range(1, SIDE + 1)
            if all(grid[at] != digit for at in seen if at < len(grid))
        ]
    return grids


GRIDS = _all_grids()
"""Each is its digits in reading order."""


class Exact(Fraction):
    """What `/` gives. Whenever a result is whole, it is a whole number again."""


def _exact(number):
    if isinstance(number, Fraction):
        return int(number) if number.denominator == 1 else Exact(number)
    return number


for _name in ("add", "radd", "sub", "rsub", "mul", "rmul", "mod", "rmod", "pow", "neg", "pos", "abs"):
    _own = getattr(Fraction, f"__{_name}__")
    setattr(Exact, f"__{_name}__", lambda *args, own=_own: _exact(own(*args)))


class Cell:
    """A number in arithmetic and beside a number, and otherwise a place."""

    def __init__(self, row, col, digit):
        self.row, self.col, self.box, self.digit, self.value = row, col, _box(row, col), digit, digit
        self.digits = [digit]

    def __eq__(self, other):
        return self is other if isinstance(other, Cell) else self.value == other

    __hash__ = object.__hash__

    def __index__(self):
        return self.value

    def __int__(self):
        return int(self.value)

    def __neg__(self):
        return -self.value

    def __pos__(self):
        return self.value

    def __abs__(self):
        return abs(self.value)


def _plain(item):
    return item.value if isinstance(item, Cell) else item


for _name in ("add", "sub", "mul", "floordiv", "mod", "pow", "divmod", "lt", "le", "gt", "ge"):
    _sign = getattr(operator, _name, divmod)
    setattr(Cell, f"__{_name}__", lambda cell, other, sign=_sign: sign(cell.value, _plain(other)))
    setattr(Cell, f"__r{_name}__", lambda cell, other, sign=_sign: sign(other, cell.value))


def _as_list(function, *args, **keywords):
    return list(function(*args, **keywords))


def _by_value(function, *args, key=None, **keywords):
    items = args[0] if len(args) == 1 else args
    return function(items if key else map(_plain, items), key=key, **keywords)


def _digits(given):
    items = given[0] if len(given) == 1 and not isinstance(given[0], int | Cell) else given
    return [item.digit if isinstance(item, Cell) else item for item in items]


def _distinct(*given):
    digits = _digits(given)
    return len(set(digits)) == len(digits)


_FUNCTIONS = {
    **{function.__name__: function for function in _OWN},
    "divmod": lambda number, divisor: (number // divisor, number % divisor),
    **{function.__name__: partial(_as_list, function) for function in _AS_LISTS + _ITERTOOLS},
    **{function.__name__: partial(_by_value, function) for function in (min, max, sorted)},
    "distinct": _distinct,
    "number": lambda *given: int("0" + "".join(map(str, _digits(given)))),
}


class _Rule:
    def __enter__(self):
        pass

    def __exit__(self, *_):
        pass


def _board(grid):
    at = {place: Cell(*place, digit) for place, digit in zip(PLACES, grid, strict=True)}
    cells = list(at.values())

    def neighbours(cell, move="orthogonal"):
        return [it for it in cells if _IS_MOVE[move](sorted((abs(it.row - cell.row), abs(it.col - cell.col))))]

    def ray(cell, down, right=None):
        down, right = down if right is None else (down, right)
        places = [(cell.row + times * down, cell.col + times * right) for times in range(1, SIDE)]
        return [at[place] for place in places if place in at]

    def blocks(height, width):
        corners = itertools.product(range(1, SIDE - height + 2), range(1, SIDE - width + 2))
        return [[it for it in cells if 0 <= it.row - r < height and 0 <= it.col - c < width] for r, c in corners]

    def reachable(seeds, step, move=None):
        found = list(dict.fromkeys(seeds))
        for cell in found:
            others = neighbours(cell, move) if move else [it for it in cells if it is not cell]
            found += [it for it in others if step(cell, it) and it not in found]
        return [it for it in cells if it in found]

    def group(cell, members, move="orthogonal"):
        members = set(members)
        return reachable([cell] if cell in members else [], lambda _, it: it in members, move)

    def connected(members, move="orthogonal"):
        members = list(members)
        return not members or set(group(members[0], members, move)) == set(members)

    rows, columns, boxes = (
        [[it for it in cells if getattr(it, part) == number] for number in range(1, SIDE + 1)]
        for part in ("row", "col", "box")
    )
    return {
        **{f"r{row}c{col}": cell for (row, col), cell in at.items()},
        **{function.__name__: function for function in (neighbours, ray, blocks, reachable, group, connected)},
        **{"cells": list(cells), "rows": rows, "columns": columns, "boxes": boxes, "digits": [1, 2, 3, 4]},
        "houses": [list(house) for house in rows + columns + boxes],
        "cell": lambda row, col: at[_plain(row), _plain(col)],
        "region": lambda cell: [it for it in cells if it.box == cell.box],
        "same_region": lambda one, other: one.box == other.box,
        "rule": _Rule,
    }


class _OwnSigns(ast.NodeTransformer):
    """In scripts a negative or fractional power is an error, and division is exact."""

    def visit_BinOp(self, node):
        node = self.generic_visit(node)
        name = {ast.Pow: "power", ast.Div: "divide"}.get(type(node.op))
        return ast.Call(ast.Name(name, ast.Load()), [node.left, node.right], []) if name else node


def _divide(number, divisor):
    return _exact(Fraction(_plain(number)) / divisor)


def _power(base, exponent):
    if exponent < 0 or exponent % 1:
        raise ValueError(exponent)
    return base**exponent


class Script:
    """A `def value` must stand at the top level, and use no name of the script's own."""

    def __init__(self, text):
        body = ast.fix_missing_locations(_OwnSigns().visit(ast.parse(text))).body
        valuing = [node for node in body if isinstance(node, ast.FunctionDef) and node.name == "value"]
        rest = [node for node in body if node not in valuing]
        self._valuing, self._rest = (compile(ast.Module(part, []), "script", "exec") for part in (valuing, rest))

    def outcome(self, grid):
        """One of "accepted", "assert" and "error". Each choice of the unknowns is tried."""
        waiting = [[]]
        while True:
            outcome = self._run(grid, waiting.pop(), waiting)
            if outcome == "accepted" or not waiting:
                return outcome

    def _run(self, grid, choices, waiting):
        turns = itertools.count()

        def unknown(options):
            options, turn = list(options), next(turns)
            if turn == len(choices):
                waiting.extend([*choices, other] for other in range(1, len(options)))
                choices.append(0)
            return options[choices[turn]]

        board = _board(grid)
        names = {"__builtins__": _FUNCTIONS | board | {"unknown": unknown, "power": _power, "divide": _divide}}
        try:
            exec(self._valuing, names)
            if "value" in names:
                for cell, value in [(cell, _plain(names["value"](cell))) for cell in board["cells"]]:
                    cell.value = value
                names["value"] = _plain
            exec(self._rest, names)
        except AssertionError:
            return "assert"
        except ERRORS:
            return "error"
        return "accepted"
