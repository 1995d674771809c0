"""Random clues of every catalogue kind, on small boards."""

import random
from functools import partial

from bare_puzzles import DRAWN, bare

from padcheck.schemas.puzzle.geometry import MOVES, board_of
from padcheck.schemas.record import replace
from padcheck.schemas.rules.catalogue import CATALOGUE

BOARDS = [(1, 4), (2, 2), (2, 3), (3, 2), (3, 3), (3, 4), (4, 3), (4, 4)]
DIGIT_SETS = [
    (1, 2, 3),
    (0, 1, 2),
    (1, 2, 3, 4),
    (0, 1, 2, 3),
    (1, 2, 3, 4, 5),
    (0, 2, 3, 6),
    (1, 2, 10, 11),
    (1, 2),
    (1,),
]
# Rows, columns and the size of a region, small enough to try every division.
DRAWN_BOARDS = [(2, 2, 2), (3, 2, 2), (2, 3, 3), (3, 2, 3), (2, 4, 4), (1, 6, 3)]
RELATIONS = [
    ["<", "a", "b"],
    ["!=", "a", "b"],
    ["<=", ["difference", "a", "b"], 1],
    ["divides", "a", "b"],
    ["=", ["mod", ["+", "a", "b"], 2], 0],
    ["or", ["prime", "a"], [">", "b", 2]],
]
TESTS = [["=", "a", 2], ["<", "a", 3], [">=", "a", 2], ["prime", "a"], ["divides", 2, "a"], ["in", "a", 0, 1, 4]]


class Dice(random.Random):
    """A small board, and the makings of clues for it."""

    def choose_board(self, drawn):
        self.board, self.digits = board_of(*self.choice(BOARDS)), self.choice(DIGIT_SETS)
        if drawn:
            rows, cols, size = self.choice(DRAWN_BOARDS)
            lowest = self.choice([0, 1, 1])
            self.board, self.digits = board_of(rows, cols), tuple(range(lowest, lowest + size))

    def flag(self):
        return self.random() < 0.5

    def digit(self):
        """Now and then one that is not in the digit set."""
        return self.choice(self.digits) if self.random() < 0.9 else self.randint(0, 7)

    def cells(self, least=1, most=4):
        return self.sample(self.board.cells, min(self.randint(least, most), len(self.board.cells)))

    def path(self, least=1, most=5):
        """Now and then one that comes back to a cell."""
        cells = self.cells(least, most)
        return [*cells, self.choice(cells)] if self.random() < 0.2 else cells

    def groups(self):
        """Often of one size."""
        size = self.randint(1, 3)
        return [self.cells(size, size + (self.random() < 0.2)) for _ in range(self.choice([1, 2, 2, 2, 3, 3]))]

    def total(self, most=4):
        return sum(self.choices(self.digits, k=self.randint(0, most)))

    def modulus(self):
        """Mostly one for which the digits have all the remainders."""
        complete = [modulus for modulus in (2, 3, 4) if len({digit % modulus for digit in self.digits}) == modulus]
        return self.choice(complete) if complete and self.random() < 0.8 else self.randint(2, 5)

    def marked(self):
        return [pair for pair in self.board.pairs() if self.flag()]

    def digit_groups(self):
        digits = self.sample(self.digits, len(self.digits))
        groups = self.choice([None, [digits[::2], digits[1::2]], [digits[:1], digits[1:2], digits[2:3]]])
        return groups and [group for group in groups if group]

    def square(self):
        side = self.randint(2, max(2, min(3, self.board.rows, self.board.cols)))
        return [cell for cell in self.board.cells if max(cell) <= side]

    def regions(self):
        """Uneven ones, with some cells in none."""
        owners = {cell: self.choice("AAABBBCC-") for cell in self.board.cells}
        regions = [[cell for cell, owner in owners.items() if owner == name] for name in "ABC"]
        return tuple(CATALOGUE["region"].make(cells) for cells in regions if cells)


def plain(kind, dice):
    """For a kind with no parameters but flags, unless it has a generator of its own."""
    if kind.shape in ("global", "edge"):
        return dice.cells(2, 2) if kind.shape == "edge" else (), {}
    cells = dice.cells() if kind.cell_order == "set" else dice.path()
    return cells, {param.name: dice.flag() for param in kind.params if param.type == "flag"}


def a_path_with_ends(dice):
    return dice.path(3), {}


def some_groups(dice):
    return (), {"groups": dice.groups()}


def cells_with_a_sum(dice):
    cells = dice.cells()
    return cells, {"sum": sum(dice.digit() for _ in cells)}


def a_clone(dice):
    cells = dice.cells()
    return cells, {"copy": dice.choices(dice.board.cells, k=len(cells))}


def a_weighted_sum(dice):
    cells = dice.path()
    weights = [dice.randint(-2, 3) for _ in cells]
    total = sum(weight * dice.digit() for weight in weights)
    return cells, {"weights": weights, "comparison": dice.choice(["=", "!=", "<", "<=", ">", ">="]), "total": total}


def a_deconstruction(dice):
    """With 0 among the digits, the solver writes it for an empty cell, so that grids can be compared."""
    side = dice.choice([1, 2, 2])
    dice.digits = tuple(range(side * side + 1 + (side == 1)))
    return (), {"count": dice.randint(1, 3 - side + 1), "side": side}


def a_measure(dice):
    measure = dice.choice(CATALOGUE["group_measure"].params[0].choices)
    return dice.cells(), {"measure": measure, "test": dice.choice(TESTS), "only": dice.choice([None, None, *TESTS])}


GENERATORS = {
    **{name: partial(plain, kind) for name, kind in CATALOGUE.items() if all(it.type == "flag" for it in kind.params)},
    **dict.fromkeys(["killer_cage", "sum_cage", "little_killer"], cells_with_a_sum),
    **dict.fromkeys(["equal_sums", "different_sums", "equal_products", "same_digits"], some_groups),
    **dict.fromkeys(["double_arrow", "split_pea", "product_sum"], a_path_with_ends),
    "anti_diagonal": lambda d: (d.cells(2), {"count": d.randint(1, 3)}),
    "global_entropy": lambda d: ((), {"groups": d.digit_groups()}),
    "global_modularity": lambda d: ((), {"modulus": d.modulus()}),
    "anti_queen": lambda d: ((), {"digits": [d.digit(), d.digit()]}),
    "deconstruction": a_deconstruction,
    "flatmates": lambda d: ((), {"digit": d.digit(), "above": d.digit(), "below": d.digit()}),
    "allowed_digits": lambda d: (d.cells(), {"digits": [d.digit() for _ in range(d.randint(0, 3))]}),
    "quadruple": lambda d: (d.cells(2), {"digits": [d.digit() for _ in range(d.randint(0, 3))]}),
    "clone": a_clone,
    "difference": lambda d: (d.cells(2, 2), {"difference": d.randint(0, 3)}),
    "ratio": lambda d: (d.cells(2, 2), {"ratio": d.randint(1, 3)}),
    "pair_sum": lambda d: (d.cells(2, 2), {"sum": d.digit() + d.digit()}),
    "negative_difference": lambda d: ((), {"difference": d.randint(0, 2), "marked": d.marked()}),
    "negative_ratio": lambda d: ((), {"ratio": d.randint(1, 3), "marked": d.marked()}),
    "negative_sum": lambda d: ((), {"sum": d.digit() + d.digit(), "marked": d.marked()}),
    "product_cage": lambda d: (d.cells(), {"product": d.digit() * d.digit()}),
    "look_and_say": lambda d: (d.cells(2), {"counts": d.choices([0, 1, 2], k=2), "digits": [d.digit(), d.digit()]}),
    "magic_square": lambda d: (d.square(), {}),
    "sum_of_others": lambda d: (d.cells(2), {}),
    "between": lambda d: (d.path(2, 4), {}),
    "lockout": lambda d: (d.path(2, 4), {"difference": d.randint(0, 2)}),
    "whisper": lambda d: (d.path(), {"difference": d.randint(0, 3), "closed": d.flag()}),
    "entropic": lambda d: (d.path(2, 6), {"groups": d.digit_groups(), "closed": d.flag()}),
    "modular": lambda d: (d.path(2, 5), {"modulus": d.modulus(), "closed": d.flag()}),
    "arrow": lambda d: (d.path(), {"bulb": d.cells(1, d.randint(1, 3))}),
    "region_sum": lambda d: (d.path(3, 6), {"pooled": d.flag(), "closed": d.flag()}),
    "sum_segments": lambda d: (d.path(), {"sum": d.total(3) or 1, "closed": d.flag()}),
    "rising_segments": lambda d: (d.path(2), {"step": d.choice([None, None, 1, 2]), "either_end": d.flag()}),
    "sandwich": lambda d: (d.path(2), {"sum": d.total(2), "crusts": d.choice([None, None, d.sample(range(4), 2)])}),
    "x_sum": lambda d: (d.path(), {"sum": d.total(3)}),
    "skyscraper": lambda d: (d.cells(2, 5), {"count": d.randint(0, 3)}),
    "numbered_room": lambda d: (d.path(), {"digit": d.digit()}),
    "pair": lambda d: (d.cells(2, 2), {"relation": d.choice(RELATIONS)}),
    "line_pairs": lambda d: (d.path(), {"relation": d.choice(RELATIONS), "closed": d.flag()}),
    "group_pairs": lambda d: (d.cells(), {"relation": d.choice(RELATIONS)}),
    "grid_pairs": lambda d: ((), {"move": d.choice([*MOVES]), "relation": d.choice(RELATIONS), "marked": d.marked()}),
    "group_measure": a_measure,
    "weighted_sum": a_weighted_sum,
    "sweeper": lambda d: (d.cells(), {"counter": d.cells(1, 1), "relation": d.choice(RELATIONS)}),
}


def random_puzzle(kind, dice, *, drawn=False):
    """A puzzle whose last constraint is of this kind. Those before it are its regions."""
    while True:
        dice.choose_board(drawn)
        cells, params = GENERATORS[kind](dice)
        if CATALOGUE[kind].shape == "global" or len(cells) >= CATALOGUE[kind].least_cells:
            break
    clue = CATALOGUE[kind].make(cells, **params)
    puzzle = bare(dice.board.rows, dice.board.cols, dice.digits)
    if drawn:
        return replace(puzzle, constraints=(CATALOGUE["drawn_regions"].make(), clue), layers=DRAWN)
    return replace(puzzle, constraints=(*dice.regions(), clue))
