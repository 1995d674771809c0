"""Links that an earlier release wrote must open whole in every later one."""

from pathlib import Path

import pytest
from editor_documents import BASICS

import padcheck

FORMATS = Path(__file__).parents[3] / "fixtures" / "formats"
SOLUTION = "123456456123231564564231312645645312"
CLUES = {
    "thermometer r1c1 r1c2 r1c3",
    "killer_cage r4c1 r4c2 sum=11",
    "renban r3c4 r3c5 r3c6",
    "ratio r2c4 r2c5 ratio=2",
    "sandwich r3c1 r3c2 r3c3 r3c4 r3c5 r3c6 sum=5",
    "arrow r5c2 r5c3 bulb=[r5c1]",
}


@pytest.mark.parametrize(
    ("name", "carried"), [("sudokupad-1.link", {"pair r6c1 r6c2 relation=[>,a,b]"}), ("fpuzzles-1.link", set())]
)
def test_a_frozen_link_opens_whole(name, carried):
    puzzle = padcheck.load(FORMATS / name, offline=True)
    assert (puzzle.title, puzzle.author, puzzle.understood) == ("Export sample", "padcheck", True)
    assert {str(clue) for clue in puzzle.constraints if clue.kind not in BASICS} == CLUES | carried
    assert sum(clue.kind in BASICS for clue in puzzle.constraints) == 8
    assert (puzzle.givens[0][5], puzzle.givens[4][0]) == (6, 3)
    assert "".join(str(digit) for row in puzzle.solution for digit in row) == SOLUTION
    assert padcheck.verify(puzzle, SOLUTION).verdict == "correct"


@pytest.mark.parametrize("name", ["sudokupad-2.link", "fpuzzles-2.link"])
def test_a_frozen_link_with_a_forked_line_opens_whole(name):
    puzzle = padcheck.load(FORMATS / name, offline=True)
    assert [str(clue) for clue in puzzle.constraints if clue.kind not in BASICS] == ["renban r1c1 r1c2 r1c3 r2c1 r2c2"]
    assert padcheck.verify(puzzle, SOLUTION).verdict == "correct"
