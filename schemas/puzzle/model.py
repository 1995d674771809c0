"""The normalized puzzle."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

from padcheck.schemas.messages.text import quoted
from padcheck.schemas.picture.mark_names import drawing_in_words, key_in_words
from padcheck.schemas.picture.marks import Mark, Picture
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import Board, Cell, board_of
from padcheck.schemas.record import Record, json_fields, replace

if TYPE_CHECKING:
    from padcheck.schemas.puzzle.script import Script
    from padcheck.schemas.results.solving import Proof, SolveResult
    from padcheck.schemas.rules.ruleset import Registry

SCHEMA_VERSION = 1
REGIONS = "regions"
"""The name of the layer in which the solver draws regions."""
SCHRODINGER = "schrodinger"
"""The name of the layer that has the higher digit of each cell with two."""
DECONSTRUCTION = "deconstruction"
"""The kind under which the solver finds which cells stay empty."""
EMPTY = 0
"""What the rules see in such a cell. An answer leaves it blank."""

Digits = tuple[tuple[int | None, ...], ...]
Role = Literal["rule", "definition", "permission", "example", "flavour", "decoration", "convention", "assumed"]


class Layer(Record):
    """What an answer holds beside digits. A derived layer follows from the digits, and lists the marks it uses.

    A loop or path has the `move` that takes it from cell to cell.
    """

    name: str
    type: Literal["regions", "marks", "loop", "path", "digits"] = "marks"
    derived: bool = False
    marks: tuple[str, ...] = ()
    move: str = ""

    @property
    def is_drawn(self) -> bool:
        """Whether it is something that the solver draws, over and above the digits."""
        return not self.derived and self.type != "digits"

    def to_json(self) -> dict[str, Any]:
        return json_fields(self, "name", "type", "derived", "marks") | (json_fields(self, "move") if self.move else {})


class Reading(Record):
    """What was made of a sentence, of marks or of an editor's key.

    Marks and constraints are named by their labels and not by position, so that editing the JSON cannot shift them.
    The role `assumed` means that the user vouched for it.
    """

    role: Role
    sentence: str = ""
    key: str = ""
    marks: tuple[str, ...] = ()
    constraints: tuple[str, ...] = ()
    note: str = ""

    def to_json(self) -> dict[str, Any]:
        return json_fields(self)


class Unrecognized(Record):
    """Something that could be a rule or a clue, and was not understood.

    The `text` of a drawing or a key is its label, by which readings and scripts know it. `named` words it for a solver.
    """

    type: Literal["sentence", "drawing", "key", "constraint"]
    text: str
    reason: str
    cells: tuple[Cell, ...] = ()

    def named(self, limit: int = 60) -> str:
        """For a one-line message: 'the sentence "Mind the gap."', or 'the grey line at r1c1 r1c2'."""
        if self.type == "sentence":
            return self.labelled(limit)
        words = {"drawing": drawing_in_words, "key": key_in_words}.get(self.type, str)(self.text)
        words = quoted(words, 160)[1:-1]
        return words if words.startswith(("the ", "a ")) else f"the {words}"

    def labelled(self, limit: int = 60) -> str:
        """For the author of a script, who needs the label: 'the grey fill at r1c1'."""
        if self.type == "sentence":
            return f"the sentence {quoted(self.text, limit)}"
        label = quoted(self.text, 160)[1:-1]
        return f"the {label}" if self.type == "drawing" else f"the {self.type} {label}"

    def to_json(self) -> dict[str, Any]:
        return json_fields(self)


class PassedOver(Record):
    """Words that were taken for no part of a rule, such as a title, an example or a greeting."""

    words: str
    sentence: str

    def named(self, limit: int = 60) -> str:
        """For a one-line message: '"Zigzags" in "Zigzags: no digit repeats on a line."'."""
        words = quoted(self.words, limit)
        return words if self.words == self.sentence else f"{words} in {quoted(self.sentence, limit)}"

    def to_json(self) -> dict[str, Any]:
        return json_fields(self)


class Guess(Record):
    """What an unrecognized sentence may mean, the likeliest first. It counts only if the solver bears it out."""

    sentence: str
    readings: tuple[tuple[Constraint, ...], ...]

    def to_json(self) -> dict[str, Any]:
        return json_fields(self)


def gathered(items: Iterable[Unrecognized]) -> list[Unrecognized]:
    """For people to read: drawings that look alike and have the same reason become one entry."""
    groups: dict[object, list[Unrecognized]] = {}
    for place, item in enumerate(items):
        look = item.text.split(' "')[0].split(" at r")[0].split(" off the board")[0]
        groups.setdefault((look, item.reason) if item.type == "drawing" else place, []).append(item)
    return [_as_one(group) if group[1:] else group[0] for group in groups.values()]


def _as_one(group: list[Unrecognized]) -> Unrecognized:
    cells = dict.fromkeys(cell for item in group for cell in item.cells)
    return replace(group[0], text=f"{group[0].text} (and {len(group) - 1} more like it)", cells=tuple(cells))


class Puzzle(Record, kw_only=True, uncompared=("marks", "is_from_link", "inferred", "registry")):
    """A puzzle from any editor. `docs/puzzle-format.md` describes the fields.

    `inferred` are the constraints that were taken from prose or picture, and so may be misread. A puzzle file has none.
    `marks` are those that were read from a link's picture, or that a script was stored with; else None.
    """

    title: str = ""
    author: str = ""
    rules_text: str = ""
    code_instruction: str = ""
    completion_message: str = ""
    rows: int
    cols: int
    holes: tuple[Cell, ...] = ()
    digit_set: tuple[int, ...]
    givens: Digits
    solution: Digits | None = None
    empty_cells: tuple[Cell, ...] = ()
    constraints: tuple[Constraint, ...] = ()
    layers: tuple[Layer, ...] = ()
    readings: tuple[Reading, ...] = ()
    unrecognized: tuple[Unrecognized, ...] = ()
    passed_over: tuple[PassedOver, ...] = ()
    guesses: Sequence[Guess] = ()
    by_convention: bool = False
    supplied: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    picture: Picture | None = None
    script: Script | None = None
    marks: tuple[Mark, ...] | None = None
    is_from_link: bool = False
    inferred: frozenset[Constraint] = frozenset()
    registry: Registry

    def __repr__(self) -> str:
        return f"<Puzzle {self.title!r}, {self.rows}x{self.cols}, {len(self.unrecognized)} unrecognized>"

    def _repr_html_(self) -> str | None:
        return self.registry.show(self) if self.registry.show else None

    @property
    def board(self) -> Board:
        return board_of(self.rows, self.cols, self.holes)

    @cached_property
    def fills_only(self) -> int | None:
        """How many cells get a digit, where the solver finds which stay empty."""
        clues = [] if EMPTY in self.digit_set else self.constraints_of(DECONSTRUCTION)
        return next((clue["count"] * clue["side"] ** 2 for clue in clues), None)

    @property
    def cell_digits(self) -> tuple[int, ...]:
        """All that the rules may see in a cell."""
        return self.digit_set if self.fills_only is None else (EMPTY, *self.digit_set)

    def seen_in(self, digits: Digits) -> list[int | None]:
        """For each cell of the board. Once all digits are placed, the blanks that remain are empty on purpose."""
        seen = self.board.flat(digits)
        if self.fills_only is None or len(seen) - seen.count(None) - seen.count(EMPTY) < self.fills_only:
            return seen
        return [EMPTY if digit is None else digit for digit in seen]

    @property
    def understood(self) -> bool:
        return not self.unrecognized

    @cached_property
    def formulas(self) -> tuple[Constraint, ...]:
        """The constraints that are lines of script."""
        return tuple(self.constraints_of("formula"))

    @cached_property
    def sentences_by_label(self) -> dict[str, str]:
        """The first sentence that each constraint was read from."""
        return {label: it.sentence for it in reversed(self.readings) if it.sentence for label in it.constraints}

    @cached_property
    def looks_by_place(self) -> dict[str, list[str]]:
        """The marks that were read as clues: "white dot" under "r1c1 r1c2"."""
        looks: dict[str, list[str]] = {}
        for label in (label for reading in self.readings if reading.constraints for label in reading.marks):
            look, _, place = label.rpartition(" at ")
            looks.setdefault(place, []).append(look)
        return looks

    @property
    def is_scripted(self) -> bool:
        return bool(self.script or self.formulas)

    @cached_property
    def has_second_digits(self) -> bool:
        return any(layer.type == "digits" for layer in self.layers)

    @cached_property
    def proofs(self) -> dict[float, Proof]:
        """What the solver said within each time limit. It is pickled too, so that many workers need one proof."""
        return {}

    @cached_property
    def searches(self) -> dict[float, SolveResult]:
        """Likewise for full searches, which only the time limit bounds."""
        return {}

    @property
    def statuses(self) -> dict[float, str]:
        return {seconds: proof.read.status for seconds, proof in self.proofs.items()}

    def constraints_of(self, kind: str) -> list[Constraint]:
        return [constraint for constraint in self.constraints if constraint.kind == kind]

    def to_json(self) -> dict[str, Any]:
        """The normalized document, described by `puzzle.schema.json`."""
        return {
            "schema_version": SCHEMA_VERSION,
            **json_fields(self, "title", "author", "rules_text", "code_instruction", "completion_message"),
            **json_fields(self, "rows", "cols", *["holes"] * bool(self.holes)),
            **json_fields(self, "digit_set", "givens", "solution", "empty_cells", "constraints", "layers"),
            **json_fields(self, "unrecognized", "passed_over", "guesses", "by_convention"),
            **json_fields(self, "supplied", "warnings", "readings"),
            **(self.script.to_json() if self.script else {}),
            **json_fields(self, "picture"),
        }
