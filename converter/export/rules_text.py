"""A rules text for constraints that have none.

A clue that shows gets its usual sentence. One that does not, or whose look another rule shares, is spelled out
with its cells, so the text is true of any puzzle.
"""

import re
from collections.abc import Iterable
from functools import cache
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
from padcheck.schemas.rules.catalogue import CATALOGUE, RULE_FILES
from padcheck.schemas.rules.relation import describe
from padcheck.schemas.rules.rule_file import Row, items_in

UNEXPLAINED = "Further rules apply, which the source of this puzzle does not explain."

# What a clue looks like, unless its `sentence` has a `look`. The other shapes are their own look.
_LOOKS = {"line": "{colour} line", "cell": "{colour} cell"}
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
        if not (rows := _sentences_of(kind)):
            return None
        if CATALOGUE[kind].shape == "global":
            return (str(constraint), _of_the_grid(constraint)) if "" in rows else self._all_given(constraint)
        mark = self.clue_marks.mark_of(constraint)
        if mark is None or any(map(params.get, _UNWORDED)):
            return None
        if kind == "pair_sum" and mark.text in ("X", "V"):
            return mark.text, rows[mark.text].parts[0]
        shape = CATALOGUE[kind].shape
        look = rows[""].options.get("look", _LOOKS.get(shape, shape))
        (sentence,) = rows[self.variants.get(kind, "")].parts
        digits = self.puzzle.digit_set
        words = {"colour": mark.colour, "least": digits[0], "most": digits[-1], **params}
        return look.format(**words), re.sub(r"\ba (?=orange|olive)", "an ", sentence.format(**words))

    def _all_given(self, constraint: Constraint) -> tuple[str, str] | None:
        (sentence,), options = _sentences_of(constraint.kind).get(str(constraint.params[0][1]), Row([""], {}))
        kinds = items_in(options.get("marked_by", ""))
        drawn = {clue.cells for kind in kinds for clue in self.puzzle.constraints_of(kind)}
        return (sentence, sentence) if drawn and drawn == set(constraint["marked"]) else None


@cache
def _sentences_of(kind: str) -> dict[str, Row]:
    """By their variant. The usual one has none."""
    rows = RULE_FILES[kind].rows("sentence") if kind in RULE_FILES else ()
    return {row.options.get("variant", ""): row for row in rows}


def _of_the_grid(constraint: Constraint) -> str:
    return _sentences_of(constraint.kind)[""].parts[0].format(**dict(constraint.params))


def _spelled_out(constraint: Constraint, puzzle: Puzzle) -> str:
    """'Whisper at r1c1 r1c2: Neighbours on the line differ by at least 4.'"""
    kind = puzzle.registry.kind(constraint.kind)
    if kind is None:
        return f"A rule that is not explained here applies: {constraint}."
    if kind.shape == "global" and "" in _sentences_of(kind.name):
        return _of_the_grid(constraint)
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
