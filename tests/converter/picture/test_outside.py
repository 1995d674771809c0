import pytest
from drawn import BLACK, WHITE, disc, line, marks_of, names, text

from padcheck.schemas.puzzle.geometry import DIRECTION_NAMES


def clues(**drawing):
    return sorted(
        (mark.text, names(mark.cells[:1]), len(mark.cells), DIRECTION_NAMES[mark.direction])
        for mark in marks_of(**drawing)
        if mark.shape == "outside"
    )


@pytest.mark.parametrize(
    ("at", "first", "way"),
    [
        ([-0.5, 2.5], "r1c3", "down"),
        ([9.5, 0.5], "r9c1", "up"),
        ([3.5, -1.5], "r4c1", "right"),
        ([3.5, 9.3], "r4c9", "left"),
    ],
)
def test_a_number_beside_the_board_looks_inward(at, first, way):
    assert clues(overlays=[text(at, "15")]) == [("15", first, 9, way)]


def test_a_value_in_the_margin_is_an_outside_clue():
    cells = [[{}, {}, {"value": "8"}], [{}, {"value": "3"}, {}]]
    assert clues(cells=cells, top=1, left=1) == [("8", "r1c2", 9, "down")]


@pytest.mark.parametrize(
    "drawing",
    [
        {"overlays": [text([-0.5, 5.5], "20")], "arrows": [line([[-0.2, 5.8], [-0.02, 5.98]], BLACK, 2)]},
        {"overlays": [text([-0.7, 5.2], "20")], "arrows": [line([[-0.5, 5.5], [0, 6]], BLACK, 2)]},
        {"overlays": [text([-0.5, 5.5], "20"), text([-0.2, 5.8], "↘")]},
        {"overlays": [text([-0.5, 5.5], "20↘")]},
    ],
)
def test_a_number_with_an_arrow_looks_along_it(drawing):
    assert clues(**drawing) == [("20", "r1c7", 3, "down-right")]
    assert len(marks_of(**drawing)) == 1


def test_neighbouring_clues_keep_their_own_arrows():
    overlays = [text([9.5, 1.5], "5"), text([9.5, 2.5], "30"), text([9.5, 3.5], "11"), text([9.5, 9.5], "45")]
    arrows = [line(points, BLACK, 2) for points in ([[9.2, 1.2], [9, 1]], [[9.2, 2.8], [9, 3]], [[9.2, 9.2], [9, 9]])]
    assert clues(overlays=overlays, arrows=arrows) == [
        ("11", "r9c4", 9, "up"),
        ("30", "r9c4", 6, "up-right"),
        ("45", "r9c9", 9, "up-left"),
        ("5", "r9c1", 1, "up-left"),
    ]


def test_an_arrow_alone_is_a_clue_without_text():
    assert clues(arrows=[line([[1.8, -0.2], [2, 0]], BLACK, 2)]) == [("", "r3c1", 7, "down-right")]


def test_captions_and_axes_in_the_margin_are_kept_with_their_bounds():
    marks = marks_of(
        overlays=[text([-0.35, 4], "West"), text([-0.5, -0.5], "7")],
        arrows=[line([[0, 9.2], [9, 9.2]], BLACK, 1)],
        lines=[
            line([[10, 0], [10, 9]], WHITE, 3),
            line([[10.1, 1], [10.9, 1]], "#f00", 1, **{"stroke-dasharray": "5 3"}),
        ],
    )
    assert sorted((mark.shape, mark.text) for mark in marks) == [("other", "")] * 2 + [("text", "7"), ("text", "West")]
    assert {(0, 9.2, 9, 9.2), (10.1, 1, 10.9, 1)} <= {mark.bounds for mark in marks}


def test_the_frame_round_a_number_is_no_clue_of_its_own():
    assert clues(overlays=[text([-0.5, 0.5], "◯"), text([-0.5, 0.5], "21")]) == [("21", "r1c1", 9, "down")]


@pytest.mark.parametrize(
    ("at", "place"),
    [
        ([-1.5, 2.5], "off the board, above column 3"),
        ([1.5, -0.5], "off the board, left of row 2"),
        ([-1.5, -0.5], "off the board, above and to the left"),
    ],
)
def test_a_mark_in_the_margin_is_placed_in_words(at, place):
    [mark] = marks_of(overlays=[disc(at)])
    assert str(mark) == f"grey circle {place}"
