"""The drawing in words, for the author of a script. No list of cells is shortened or sorted."""

import json
from collections.abc import Iterable, Iterator

from padcheck.converter.picture.colours import colour_of
from padcheck.converter.picture.places import centre_of, middle_of
from padcheck.converter.render.mark_groups import Entry, Inventory, outline_name
from padcheck.schemas.messages.text import counted
from padcheck.schemas.picture.marks import Mark
from padcheck.schemas.picture.selectors import size_of
from padcheck.schemas.puzzle.geometry import DIRECTION_NAMES, Cell, cell_names

_HEADING = "The drawing, by selector (sizes are in hundredths of a cell, and angles run clockwise):"
_WIDTH = 116
_OFF_CENTRE = 0.15
_LARGE = 2
"""The cells of a figure that is wider than this say little of what it covers."""


def listing(inventory: Inventory) -> list[str]:
    lines = [line for group in inventory.groups for line in _group(group)]
    if hidden := len(inventory.hidden):
        lines.append(
            f"  {counted(hidden, 'mark is', 'marks are')} hidden by fog; --lift-fog shows all, as a script counts them."
        )
    return [_HEADING, *lines] if lines else []


def _group(entries: list[Entry]) -> Iterator[str]:
    """What holds for all of the marks is said once, in the heading."""
    details = [list(_details(entry)) for entry in entries]
    shared = [word for word in details[0] if entries[1:] and all(word in own for own in details)]
    heading = ", ".join([counted(len(entries), "mark"), *_look(entries[0].mark), *shared])
    yield f"  {entries[0].selector}: {heading}"
    texts = [
        f"[{entry.position}] " + ", ".join([*_course(entry.mark), *(word for word in own if word not in shared)])
        for entry, own in zip(entries, details, strict=True)
    ]
    yield from (f"    {line}" for line in (_packed(texts) if max(map(len, texts)) < _WIDTH // 3 else texts))


def _packed(texts: list[str]) -> Iterator[str]:
    line = texts[0]
    for text in texts[1:]:
        if len(line) + len(text) + 2 > _WIDTH:
            yield line
            line = text
        else:
            line += f"  {text}"
    yield line


def _look(mark: Mark) -> Iterator[str]:
    if outline := outline_name(mark):
        yield f"hollow, white with {outline} outline"
    elif mark.colour:
        yield f"{'hollow, ' if mark.hollow else ''}{mark.colour}"
    if mark.dashed:
        yield "dashed"
    if size_of(mark):
        yield f"size {size_of(mark)}"


def _course(mark: Mark) -> Iterator[str]:
    yield _names(mark.cells) or "in no cell"
    if mark.bulb:
        yield f"bulb {_names(mark.bulb)}"
    if mark.paths[1:]:
        yield "paths " + " | ".join(map(_names, mark.paths))
    elif mark.paths and len(set(mark.paths[0])) < len(mark.paths[0]) - mark.closed:
        yield f"path {_names(mark.paths[0])}"


def _details(entry: Entry) -> Iterator[str]:
    mark = entry.mark
    if mark.note:
        yield mark.note
    if mark.text:
        yield f"text {json.dumps(mark.text, ensure_ascii=False)}"
    if mark.closed:
        yield "closed"
    if mark.direction:
        yield f"pointing {DIRECTION_NAMES[mark.direction]}"
    if mark.angle or mark.note.endswith(("oval", "rectangle")):
        yield f"angle {round(mark.angle, 1):g}"
    if mark.chevrons:
        yield f"chevrons {mark.chevrons}"
    if rim := _rim(mark):
        yield f"rim {rim}"
    if side := _side(mark):
        yield f"in the cell's {side}"
    if mark.shape == "other" and mark.size > _LARGE:
        top, left, bottom, right = (f"{round(side, 1):g}" for side in mark.bounds)
        yield f"from {top} to {bottom} cells down and {left} to {right} across"
    if entry.margin:
        yield entry.margin.removeprefix("off the board, ")
    if not entry.claimed:
        yield "unexplained"


def _rim(mark: Mark) -> str:
    """The names that a filled figure has from its outline."""
    own = None if mark.hollow else colour_of(mark.shade)
    return "/".join(sorted(mark.colours - own.names - {"clipper", "dark"})) if own else ""


def _side(mark: Mark) -> str:
    """Where a mark lies within its cell, if not in the middle."""
    if len(mark.cells) != 1 or mark.shape not in ("text", "pointer", "other"):
        return ""
    (row, col), (mid_row, mid_col) = middle_of(mark.bounds), centre_of(mark.cells[0])
    level = "top" if row < mid_row - _OFF_CENTRE else "bottom" if row > mid_row + _OFF_CENTRE else ""
    side = "left" if col < mid_col - _OFF_CENTRE else "right" if col > mid_col + _OFF_CENTRE else ""
    return f"{level} {side}".strip()


def _names(cells: Iterable[Cell]) -> str:
    return " ".join(cell_names(cells))
