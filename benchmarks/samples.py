"""The links that are measured: those that the project makes, or those of a file."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

import padcheck
from padcheck.converter.export.links import payload
from padcheck.converter.link import lz
from padcheck.schemas.puzzle.model import Puzzle

_PAYLOAD = re.compile(r"N4[A-Za-z0-9+/=-]{20,}")
_FPUZZLES_EVERY = 3


class Sample(NamedTuple):
    """`grid` is a full grid as text. `payload` is the link's lz-string, or "" if it has none that is whole."""

    link: str
    grid: str
    payload: str


def samples_of(puzzles: Iterable[Puzzle]) -> list[Sample]:
    """Ordinary links, each with a picture, a rules text and a solution. Every third is f-puzzles, the rest native."""
    samples = []
    for number, puzzle in enumerate(puzzles, 1):
        link = native_link(native_document(puzzle))
        if number % _FPUZZLES_EVERY == 0:
            link = padcheck.export(padcheck.load(link, offline=True), "fpuzzles")
        samples.append(Sample(link, _full_grid(puzzle), _payload_of(link)))
    return samples


def samples_in(path: Path) -> list[Sample]:
    """A line is a link, or a JSON record with `input` (or `source`) and perhaps `solution`. What fails is dropped."""
    samples = []
    for link, solution in records_in(path):
        try:
            puzzle = padcheck.load(link, offline=True)
            grid = solution or _full_grid(puzzle)
            padcheck.read_answer(grid, puzzle)
            # The proof is timed without the stored solution, which may be what shows that 0 is a digit.
            if "0" in grid:
                padcheck.read_answer(grid, padcheck.load(link, offline=True, ignore_solution=True))
        except padcheck.PadcheckError:
            continue
        samples.append(Sample(link, grid, _payload_of(link)))
    return samples


def native_document(puzzle: Puzzle) -> dict[str, Any]:
    """As a setter would publish it: without the meaning that an export may carry, which would spare the reading."""
    document: dict[str, Any] = json.loads(lz.decompress(_payload_of(padcheck.export(puzzle, "sudokupad"))))
    document["metadata"].pop("padcheck", None)
    return document


def native_link(document: dict[str, Any]) -> str:
    return f"https://sudokupad.app/scl{payload(document)}"


def records_in(path: Path) -> Iterator[tuple[str, str | None]]:
    with path.open(encoding="utf-8-sig") as file:
        for line in filter(None, map(str.strip, file)):
            try:
                record = json.loads(line) if line.startswith("{") else {}
            except ValueError:
                record = {}
            yield record.get("input") or record.get("source") or line, record.get("solution")


def _full_grid(puzzle: Puzzle) -> str:
    """The stored solution, or else the digits in turn. That grid is wrong, and its violations take longer to word."""
    digits = puzzle.digit_set
    if puzzle.solution and not any(None in row for row in puzzle.solution):
        return str(padcheck.Answer(puzzle.solution))
    rows = (tuple(digits[(row + col) % len(digits)] for col in range(puzzle.cols)) for row in range(puzzle.rows))
    return str(padcheck.Answer(tuple(rows)))


def _payload_of(link: str) -> str:
    found = _PAYLOAD.search(unquote(link))
    # Sudoku Maker writes - for /, and `lzstring` needs the padding that links drop.
    text = found[0].replace("-", "/") + "=" * (-len(found[0]) % 4) if found else ""
    return text if text and lz.decode(text).ending == "whole" else ""
