"""How the puzzle that a link is read back as differs from the one that was written."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from padcheck.schemas.messages.plain_words import clue_name
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import components
from padcheck.schemas.puzzle.model import Puzzle, Unrecognized

_NO_REPEATS = ("extra_region", "no_repeats", "diagonal")
_EACH_CELL = ("odd", "even", "allowed_digits", "row_indexer", "column_indexer", "box_indexer")


class Changes(NamedTuple):
    """The constraints that do not come back, those that come back unasked, and what is no longer understood."""

    missing: list[Constraint]
    added: list[Constraint]
    unread: list[Unrecognized]

    @property
    def number(self) -> int:
        return len(self.missing) + len(self.added) + len(self.unread)


def changes_of(puzzle: Puzzle, back: Puzzle) -> Changes:
    known = {item.text for item in puzzle.unrecognized}
    # Where something is not understood already, its drawings may come back in pieces or under other names.
    unread = [
        item for item in back.unrecognized if item.text not in known and (puzzle.understood or item.type != "drawing")
    ]
    return Changes(
        not_implied(puzzle.constraints, back.constraints), not_implied(back.constraints, puzzle.constraints), unread
    )


def not_implied(constraints: Iterable[Constraint], others: Iterable[Constraint]) -> list[Constraint]:
    """The constraints that say something which the others do not."""
    stated = parts_of(others)
    return [constraint for constraint in constraints if not parts_of([constraint]) <= stated]


def parts_of(constraints: Iterable[Constraint]) -> set[Constraint]:
    """The constraints cut up and renamed as f-puzzles does it, so that equal meanings compare equal."""
    parts: set[Constraint] = set()
    for constraint in constraints:
        kind, cells, params = constraint.kind, constraint.cells, constraint.params
        if kind in ("allowed_digits", "quadruple"):
            params = (("digits", tuple(sorted(constraint["digits"]))),)
        if kind in _EACH_CELL:
            parts.update(Constraint(kind, (cell,), params) for cell in cells)
        elif kind in ("minimum", "maximum"):
            parts.update(Constraint(kind, group) for group in components(cells))
        elif kind == "clone":
            pairs = zip(cells, constraint["copy"], strict=True)
            parts.update(Constraint(kind, tuple(sorted(pair))) for pair in pairs)
        elif kind == "nonconsecutive":
            parts.add(Constraint("negative_difference", (), (("difference", 1), ("marked", ()))))
        else:
            parts.add(Constraint("no_repeats" if kind in _NO_REPEATS else kind, cells, params))
    return parts


def by_kind(puzzle: Puzzle, constraints: Sequence[Constraint], fate: str) -> Iterator[str]:
    """A line for each kind: 'the renban line at r1c1 (and 1 more like it): <fate>'. It tells no clue's numbers."""
    first = {constraint.kind: constraint for constraint in reversed(constraints)}
    for kind, count in Counter(constraint.kind for constraint in constraints).items():
        place = f" at {first[kind].cells[0]}" if first[kind].cells else ""
        more = f" (and {count - 1} more like it)" if count > 1 else ""
        yield f"the {clue_name(puzzle, first[kind])}{place}{more}: {fate}"
