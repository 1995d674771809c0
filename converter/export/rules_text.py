"""A rules text for constraints that have none.

A clue that shows gets its usual sentence. One that does not, or whose look another rule shares, is spelled out
with its cells, so the text is true of any puzzle.
"""

import re
from collections.abc import Iterable
from typing import Any

from padcheck.converter.picture.clue_marks import ClueMarks
from padcheck.converter.picture.clue_styles import dot_label
from padcheck.converter.picture.missing_drawings import written_by_hand
from padcheck.schemas.messages.text import listed
from padcheck.schemas.picture.marks import Picture
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import box_shape, cell_names
from padcheck.schemas.puzzle.model import Puzzle
from padcheck.schemas.puzzle.script import FORMULA, SCRIPT, UNWORDED, has_unworded
from padcheck.schemas.record import replace
from padcheck.schemas.rules.relation import describe

UNEXPLAINED = "Further rules apply, which the source of this puzzle does not explain."

_GLOBAL = {
    "drawn_regions": "Divide the grid into orthogonally connected regions, each containing every digit once.",
    "anti_knight": "Cells a knight's move apart never hold the same digit.",
    "anti_king": "Cells a king's move apart cannot contain the same digit.",
    "disjoint_groups": "Cells in the same position in different regions cannot contain the same digit.",
    "nonconsecutive": "Orthogonally adjacent cells cannot contain consecutive digits.",
}
_KILLER = "Digits in a cage do not repeat, and sum to the clue in its corner, if given."
_LINE = "{colour} line"
_FILL = "{colour} cell"
# For each kind, what it looks like and what is said of that. Parameters that the drawing states are left out.
_DRAWN: dict[str, tuple[str, str]] = {
    "diagonal": (_LINE, "Digits do not repeat along a {colour} diagonal."),
    "anti_diagonal": (_LINE, "Each {colour} diagonal contains exactly {count} different digits."),
    "extra_region": ("extra region", "Digits do not repeat within a shaded region."),
    "odd": ("{colour} circle", "A digit in a {colour} circle is odd."),
    "even": ("{colour} square", "A digit in a {colour} square is even."),
    "counting_circles": ("{colour} circle", "A digit in a {colour} circle says how many of them contain that digit."),
    "minimum": ("inward", "A cell with arrows pointing in is less than its unmarked orthogonal neighbours."),
    "maximum": ("outward", "A cell with arrows pointing out is greater than its unmarked orthogonal neighbours."),
    "row_indexer": (_FILL, "A digit in a {colour} cell names the row in which its column holds its own row number."),
    "column_indexer": (
        _FILL,
        "A digit in a {colour} cell names the column in which its row holds its own column number.",
    ),
    "quadruple": ("corner", "Digits in a circle on a corner must appear in the four surrounding cells."),
    "difference": ("white dot", "Digits separated by a white dot are consecutive."),
    "ratio": ("black dot", "Digits separated by a black dot have the ratio 1:2."),
    "pair_sum": ("edge number", "Digits separated by a number sum to that number."),
    "inequality": ("chevron", "An inequality sign points to the smaller digit."),
    "killer_cage": ("cage", _KILLER),
    "no_repeats": ("cage", _KILLER),
    "sum_cage": ("cage", "Digits in a cage sum to the clue in its corner, and may repeat."),
    "product_cage": ("cage", "The product of the digits in a cage is the clue in its corner."),
    "look_and_say": ("cage", "A cage's clue says what it holds, in pairs of a count and a digit: 23 means two 3s."),
    "magic_square": (_FILL, "In a {colour} square, all rows, columns and both diagonals have the same sum."),
    "thermometer": ("{colour} thermometer", "Digits on a {colour} thermometer increase from the bulb."),
    "slow_thermometer": ("{colour} thermometer", "Digits on a {colour} thermometer never decrease from the bulb."),
    "arrow": ("arrow", "Digits on an arrow add up to the digit in its circle."),
    "between": ("{colour} ringed line", "Digits on a {colour} line lie between the digits in the circles at its ends."),
    "double_arrow": (
        "{colour} ringed line",
        "The sum of the digits on a {colour} line equals the sum of the digits in the circles at its ends.",
    ),
    "lockout": (
        _LINE,
        "The diamonds at the ends of a {colour} line differ by at least {difference}, "
        "and the digits on the line lie strictly outside their range.",
    ),
    "renban": (_LINE, "Digits on a {colour} line form a set of consecutive digits, in any order."),
    "nabner": (_LINE, "No two digits anywhere on a {colour} line are consecutive or equal."),
    "whisper": (_LINE, "Adjacent digits on a {colour} line differ by at least {difference}."),
    "palindrome": (_LINE, "Digits on a {colour} line read the same in both directions."),
    "region_sum": (_LINE, "Region borders divide a {colour} line into segments with the same sum."),
    "entropic": (
        _LINE,
        "Any three adjacent cells on a {colour} line contain one low, one middle and one high digit.",
    ),
    "modular": (
        _LINE,
        "Any {modulus} adjacent cells on a {colour} line have different remainders when divided by {modulus}.",
    ),
    "parity": (_LINE, "Digits on a {colour} line alternate between odd and even."),
    "zipper": (
        _LINE,
        "Digits an equal distance from the centre of a {colour} line have the same sum, "
        "which is the central digit if there is one.",
    ),
    "sequence": (_LINE, "Digits on a {colour} line form an arithmetic sequence."),
    "same_difference": (_LINE, "Adjacent digits on a {colour} line have the same difference."),
    "sum_segments": (_LINE, "Each {colour} line can be divided into segments that sum to {sum}."),
    "little_killer": ("diagonal clue", "A clue with an arrow outside the grid gives the sum of that diagonal."),
    "sandwich": ("outside", "A clue outside the grid gives the sum of the digits between {least} and {most}."),
    "x_sum": ("outside", "A clue outside the grid gives the sum of the first X digits, where X is the first digit."),
    "skyscraper": (
        "outside",
        "A clue outside the grid says how many skyscrapers are seen from there, where digits are heights.",
    ),
    "numbered_room": ("outside", "A clue outside the grid gives the Nth digit, where N is the first digit."),
}
_SPECIAL = {
    ("difference", "numbered"): "Digits separated by a white dot differ by the number shown.",
    ("difference", "mixed"): "Digits separated by a white dot differ by the number shown, or by 1 if none is given.",
    ("ratio", "numbered"): "Digits separated by a black dot have the ratio shown.",
    ("ratio", "mixed"): "Digits separated by a black dot have the ratio shown, or 1:2 if none is given.",
    ("pair_sum", "X"): "Digits separated by an X sum to 10.",
    ("pair_sum", "V"): "Digits separated by a V sum to 5.",
    ("zipper", "odd"): "Digits an equal distance from the centre of a {colour} line sum to the digit in the centre.",
    ("arrow", "pill"): "Digits on an arrow sum to the number in its circle or pill, read left to right or downward.",
}
_ALL_GIVEN = {
    ("negative_difference", 1): (("difference", "ratio"), "All possible white dots are given."),
    ("negative_ratio", 2): (("difference", "ratio"), "All possible black dots are given."),
    ("negative_sum", 10): (("pair_sum",), "All possible Xs are given."),
    ("negative_sum", 5): (("pair_sum",), "All possible Vs are given."),
}
_UNWORDED = ("groups", "crusts", "pooled")


def rules_text_of(puzzle: Puzzle, picture: Picture) -> str:
    """The puzzle's own text, and our words for what that lacks. A reading by convention is never put as a rule."""
    scripted = [UNWORDED] if has_unworded(puzzle.readings) and UNWORDED not in puzzle.rules_text else []
    puzzle = replace(puzzle, constraints=tuple(clue for clue in puzzle.constraints if clue.kind != SCRIPT.name))
    if puzzle.rules_text or puzzle.by_convention:
        added = written_by_hand(puzzle) if puzzle.readings else []
        return "\n".join(filter(None, [puzzle.rules_text, *(_spelled_out(clue, puzzle) for clue in added), *scripted]))
    opening, rest = _opening(puzzle)
    opening += ["Black cells stay empty."] if puzzle.holes and puzzle.picture is None else []
    sentences = [*opening, *_Wording(puzzle, picture).sentences(rest), *([UNEXPLAINED] if puzzle.unrecognized else [])]
    return "\n".join(dict.fromkeys([*sentences, *scripted]))


def _opening(puzzle: Puzzle) -> tuple[list[str], list[Constraint]]:
    """The sentence on digits, rows, columns and regions, and the constraints that it leaves."""
    digits, side = puzzle.digit_set, puzzle.rows
    names = {"rows": "row", "columns": "column", "region": "region"}
    houses = [name for kind, name in names.items() if puzzle.constraints_of(kind)]
    rest = [constraint for constraint in puzzle.constraints if constraint.kind not in names]
    regions = {region.cells for region in puzzle.constraints_of("region")}
    is_usual = len(houses) == 3 and puzzle.cols == side and digits == tuple(range(1, side + 1))
    if is_usual and regions == set(puzzle.board.boxes(*box_shape(side))):
        return ["Normal sudoku rules apply."], rest
    is_range = len(digits) > 2 and digits[-1] - digits[0] + 1 == len(digits)
    fill = f"Fill the grid with the digits {f'{digits[0]} to {digits[-1]}' if is_range else listed(digits)}."
    return [fill, f"Digits do not repeat in a {listed(houses, 'or')}."] if houses else [fill], rest


class _Wording:
    def __init__(self, puzzle: Puzzle, picture: Picture) -> None:
        self.puzzle = puzzle
        self.clue_marks = ClueMarks(picture, puzzle.board)
        self.variants: dict[str, str] = {}
        for kind in ("difference", "ratio"):
            is_numbered = {bool(dot_label(kind, dot[kind])) for dot in puzzle.constraints_of(kind)}
            if True in is_numbered:
                self.variants[kind] = "mixed" if False in is_numbered else "numbered"
        if any(len(arrow["bulb"]) > 1 for arrow in puzzle.constraints_of("arrow")):
            self.variants["arrow"] = "pill"
        if all(len(line.cells) % 2 for line in puzzle.constraints_of("zipper")):
            self.variants["zipper"] = "odd"

    def sentences(self, constraints: Iterable[Constraint]) -> list[str]:
        usual = {constraint: self._usual(constraint) for constraint in constraints}
        said: dict[str, set[str]] = {}
        for look, sentence in filter(None, usual.values()):
            said.setdefault(look, set()).add(sentence)
        return [
            words[1] if words and len(said[words[0]]) == 1 else _spelled_out(constraint, self.puzzle)
            for constraint, words in usual.items()
        ]

    def _usual(self, constraint: Constraint) -> tuple[str, str] | None:
        """What the clue looks like, and its usual sentence."""
        kind, params = constraint.kind, dict(constraint.params)
        if kind in _GLOBAL:
            return kind, _GLOBAL[kind]
        if kind in ("negative_difference", "negative_ratio", "negative_sum"):
            return self._all_given(constraint)
        mark = self.clue_marks.mark_of(constraint)
        if mark is None or kind not in _DRAWN or any(map(params.get, _UNWORDED)):
            return None
        look, sentence = _DRAWN[kind]
        if kind == "pair_sum" and (kind, mark.text) in _SPECIAL:
            return mark.text, _SPECIAL[kind, mark.text]
        if kind in self.variants:
            sentence = _SPECIAL[kind, self.variants[kind]]
        digits = self.puzzle.digit_set
        words = {"colour": mark.colour, "least": digits[0], "most": digits[-1], **params}
        return look.format(**words), re.sub(r"\ba (?=orange|olive)", "an ", sentence.format(**words))

    def _all_given(self, constraint: Constraint) -> tuple[str, str] | None:
        kinds, sentence = _ALL_GIVEN.get((constraint.kind, constraint.params[0][1]), ((), ""))
        drawn = {clue.cells for kind in kinds for clue in self.puzzle.constraints_of(kind)}
        return (sentence, sentence) if drawn and drawn == set(constraint["marked"]) else None


def _spelled_out(constraint: Constraint, puzzle: Puzzle) -> str:
    """'Whisper at r1c1 r1c2: Neighbours on the line differ by at least 4.'"""
    kind = puzzle.registry.kind(constraint.kind)
    if kind is None:
        return f"A rule that is not explained here applies: {constraint}."
    if kind.name in _GLOBAL:
        return _GLOBAL[kind.name]
    if kind is FORMULA:
        return f"A rule in padcheck's script language applies: {constraint}."
    meaning, details = kind.meaning, []
    for param in kind.params:
        value = constraint[param.name]
        if value is True:
            details.append(param.meaning)
        elif value is not None and value is not False and value != ():
            words = describe(value) if param.type in ("relation", "test") else _value_text(value)
            if f"`{param.name}`" in meaning:
                meaning = meaning.replace(f"`{param.name}`", words)
            else:
                details.append(f"{param.name} {words}")
    place = f" at {' '.join(cell_names(constraint.cells))}" if constraint.cells else ""
    aside = f" ({'; '.join(details)})" if details else ""
    return f"{kind.name.replace('_', ' ').capitalize()}{place}{aside}: {meaning.replace('`', '')}"


def _value_text(value: Any) -> str:
    """A list of lists reads 'r1c1 r1c2, r2c1 r2c2'. A cell is a tuple of another type."""
    if type(value) is not tuple:
        return str(value)
    return (", " if type(value[0]) is tuple else " ").join(map(_value_text, value)) if value else "none"
