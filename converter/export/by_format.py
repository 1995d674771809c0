"""Writes a puzzle in the format that is asked for. Each writer is imported late, for a quick start."""

from padcheck.converter.export import Written
from padcheck.schemas.errors import PuzzleError
from padcheck.schemas.messages.text import listed, quoted
from padcheck.schemas.puzzle.model import Puzzle

FORMATS = ("json", "sudokupad", "fpuzzles", "svg", "text")


def export_with_losses(puzzle: Puzzle, to: str, *, strict: bool = False, lift_fog: bool = False) -> Written:
    match to:
        case "json":
            from padcheck.converter.export.json_layout import readable_json

            return Written(readable_json(puzzle.to_json()))
        case "svg":
            from padcheck.converter.render.svg import render_svg

            return Written(render_svg(puzzle, lift_fog=lift_fog))
        case "text":
            from padcheck.converter.render.text import render_text

            return Written(render_text(puzzle, lift_fog=lift_fog))
        case "sudokupad":
            from padcheck.converter.export.sudokupad import write_sudokupad as write
        case "fpuzzles":
            from padcheck.converter.export.fpuzzles.write import write_fpuzzles as write
        case _:
            raise PuzzleError(f"there is no format {quoted(str(to))}; choose {listed(FORMATS, 'or')}")
    written = write(puzzle)
    if strict and written.losses:
        more = f" (and {len(written.losses) - 1} more)" if written.losses[1:] else ""
        raise PuzzleError(f"the export to {to} would lose something: {written.losses[0]}{more}")
    return written
