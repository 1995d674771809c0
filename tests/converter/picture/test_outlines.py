import pytest
from drawn import BLACK, WHITE, boxes, cage, line, marks_of, names, seen, text

FRAME = [[0, 0], [0, 9], [9, 9], [9, 0], [0, 0]]
DASHED = {"stroke-dasharray": "4 4"}


def grid(step, color=BLACK, thickness=4):
    across = [line([[at, 0], [at, 9]], color, thickness) for at in range(0, 10, step)]
    return across + [line([[0, at], [9, at]], color, thickness) for at in range(0, 10, step)]


def test_a_cage_keeps_its_label_and_flag():
    (mark,) = marks_of(cages=[cage("r1c2 r1c1", value="12"), cage("r1c1 r1c2", value="12", unique=True)])
    assert (names(mark.cells), mark.text, mark.unique, mark.dashed) == ("r1c1 r1c2", "12", True, True)


def test_a_small_text_in_the_corner_labels_a_cage():
    label = text([0.2, 0.2], "12", fontSize=14)
    assert seen(cages=[cage("r1c1 r1c2")], overlays=[label]) == ["cage r1c1 r1c2 12"]
    assert seen(cages=[cage("r1c1 r1c2", value="12")], overlays=[label]) == ["cage r1c1 r1c2 12"]
    assert seen(cages=[cage("r1c1 r1c2", value="7")], overlays=[label]) == ["cage r1c1 r1c2 7", "text r1c1 12"]


def test_a_cage_without_outline_is_only_its_label():
    assert seen(cages=[cage("r1c1", value="A", outlineC="#fff0")]) == ["text r1c1 A"]


def test_outlines_just_inside_cells_are_cages():
    bent = [[0.1, 0.1], [0.1, 1.9], [0.9, 1.9], [0.9, 0.9], [1.9, 0.9], [1.9, 0.1], [0.1, 0.1]]
    beside = [[1.1, 1.1], [1.1, 2.9], [1.9, 2.9]], [[1.1, 1.1], [1.9, 1.1], [1.9, 2.9]]
    lines = [line(points, BLACK, 1, **DASHED) for points in (bent, *beside)]
    assert seen(lines=lines, overlays=[text([0.2, 0.22], "9", fontSize=14)]) == [
        "cage r1c1 r1c2 r2c1 9",
        "cage r2c2 r2c3",
    ]


def test_an_open_outline_is_walls():
    assert seen(lines=[line([[1, 1], [1, 2], [2, 2]], "#e6261f", 4)]) == ["border r1c2 r2c2", "border r2c2 r2c3"]


@pytest.mark.parametrize(
    "lines",
    [
        grid(3),
        grid(1, "#999", 1),
        grid(3, "#88ccee") + grid(1, "#bbddff", 2),
        grid(1, WHITE),
        [line(FRAME, "#aa00ff", 6)],
        [line([[-0.3, -0.3], [-0.3, 9.3], [9.3, 9.3], [9.3, -0.3], [-0.3, -0.3]], "#67f067", 16)],
    ],
)
def test_a_redrawn_grid_is_dropped(lines):
    assert marks_of(lines=lines, regions=boxes()) == []


def test_a_wall_inside_a_box_is_kept_among_redrawn_borders():
    assert seen(lines=[*grid(3), line([[1, 0], [1, 1]], BLACK, 4)], regions=boxes()) == ["border r1c1 r2c1"]


def test_bold_lines_are_the_regions_of_a_board_that_lists_none():
    marks = marks_of(lines=grid(3))
    assert {mark.shape for mark in marks} == {"region"}
    assert [[[row - 1, col - 1] for row, col in mark.cells] for mark in marks] == boxes()


def test_unequal_parts_are_no_regions():
    assert "region" not in {mark.shape for mark in marks_of(lines=[line([[3, 0], [3, 9]], BLACK, 4)])}
