"""Lines that are stored as several lists of cells. The board is 6x6, so cell 7 is r2c2."""

import json

import pytest
from editor_documents import fpuzzle, labels, maker_document, names

import padcheck
from padcheck.converter.formats.fpuzzles.read import read_fpuzzles
from padcheck.converter.formats.sudokumaker.read import read_sudokumaker

SOLVED = "123456456123231564564231312645645312"


def read(*entries):
    return labels(read_sudokumaker(maker_document(*entries)))


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ([[0, 1, 2], [1, 7]], ["renban r1c1 r1c2 r1c3 r2c2"]),
        ([[0, 1], [3, 2], [1, 2]], ["renban r1c1 r1c2 r1c3 r1c4"]),
        ([[0, 7, 14], [2, 7, 12]], ["renban r1c1 r1c3 r2c2 r3c1 r3c3"]),
        ([[0, 7], [1, 6]], ["renban r1c1 r2c2", "renban r1c2 r2c1"]),
    ],
)
def test_renban_lists_that_share_a_cell_are_one_line(lines, expected):
    assert read({"type": 400, "lines": lines}) == expected


def test_lines_of_two_constraints_stay_apart():
    lines = {"type": 400, "lines": [[0, 1]]}, {"type": 400, "lines": [[1, 2]]}
    assert read(*lines) == ["renban r1c1 r1c2", "renban r1c2 r1c3"]


@pytest.mark.parametrize(
    ("lines", "pooled", "expected"),
    [
        ([[1, 2], [4, 3, 2]], False, ["region_sum r1c2 r1c3 r1c4 r1c5"]),
        ([[2, 3, 9], [2, 8, 9]], False, ["region_sum r1c3 r1c4 r2c4 r2c3 closed=true"]),
        ([[1, 2, 3], [2, 8]], False, ["equal_sums groups=[[r1c2,r1c3,r2c3],[r1c4]]"]),
        ([[2, 3, 4], [3, 8]], False, ["equal_sums groups=[[r1c3],[r1c4,r1c5],[r2c3]]"]),
        ([[2, 3, 4], [3, 8]], True, ["equal_sums groups=[[r1c3,r2c3],[r1c4,r1c5]]"]),
        ([[0, 1, 2], [1, 7]], False, []),
    ],
)
def test_a_region_sum_line_is_cut_into_segments_as_a_whole(lines, pooled, expected):
    assert read({"type": 404, "lines": lines, "singleRegionTotals": pooled}) == expected


@pytest.mark.parametrize("rules", ["", "Normal sudoku rules apply. Blue lines are region sum lines."])
@pytest.mark.parametrize(("branch", "verdict"), [([2, 8], "correct"), ([2, 7], "incorrect")])
def test_a_forked_region_sum_line_is_judged_whole(rules, branch, verdict):
    # 2 + 3 + 6 = 4 + 5 + 2, though neither list holds alone.
    document = maker_document({"type": 404, "lines": [[1, 2, 3, 4, 10], branch]}, comment=rules)
    assert padcheck.verify(padcheck.load(json.dumps(document)), SOLVED).verdict == verdict


def test_a_forked_region_sum_line_without_regions_is_not_understood():
    line = {"type": 404, "lines": [[1, 2, 3], [2, 8]]}
    draft = read_sudokumaker(maker_document(line, type="custom", width=6, height=6, maxDigit=6))
    assert (labels(draft), [item.text for item in draft.unrecognized]) == ([], ["region_sum"])


def test_other_lines_are_judged_as_they_are_stored_and_a_seam_is_pointed_out():
    draft = read_sudokumaker(maker_document({"type": 405, "lines": [[0, 1, 2], [2, 3, 4]]}))
    assert labels(draft) == ["sequence r1c1 r1c2 r1c3", "sequence r1c3 r1c4 r1c5"]
    assert draft.warnings == ["one sequence line ends in r1c3 where another does; they are judged apart, as stored"]


def test_in_fpuzzles_each_list_is_a_line():
    draft = read_fpuzzles(fpuzzle(renban=[{"lines": [names("11 12 13"), names("12 13 14")]}]))
    assert labels(draft) == ["renban r1c1 r1c2 r1c3", "renban r1c2 r1c3 r1c4"]


def test_an_arrow_that_starts_outside_its_circle_is_not_guessed_at():
    draft = read_fpuzzles(fpuzzle(arrow=[{"cells": names("11"), "lines": [names("11 12 13"), names("12 22")]}]))
    assert (labels(draft), [item.text for item in draft.unrecognized]) == ([], ["arrow"])
