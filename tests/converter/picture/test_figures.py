import pytest
from drawn import BLACK, GREY, WHITE, cage, centre, disc, line, marks_of, ring, seen, shape, text, turned

EDGE, CORNER = [0.5, 1], [1, 1]
DOT = ring(EDGE, 0.32, BLACK)


@pytest.mark.parametrize(
    ("figure", "expected"),
    [
        (disc("r1c1"), "circle r1c1"),
        (shape("r1c1", 0.7, GREY), "square r1c1"),
        (shape("r1c1", 0.6, GREY, angle=45), "diamond r1c1"),
        (shape("r1c1", 1, GREY, angle=90), "fill r1c1"),
        (DOT, "dot r1c1 r1c2"),
        (ring([1, 0.5], 0.3, text="2"), "dot r1c1 r2c1 2"),
        (shape(EDGE, 0.3, BLACK), "edge_square r1c1 r1c2"),
        (shape(EDGE, 0.3, BLACK, angle=-45), "edge_diamond r1c1 r1c2"),
        (shape(EDGE, 0.25, WHITE, text="X"), "edge_text r1c1 r1c2 X"),
        (disc(EDGE, 0.35, WHITE, text="V"), "edge_text r1c1 r1c2 V"),
        (ring(CORNER, 0.7, text="1 2\n3"), "corner r1c1 r1c2 r2c1 r2c2 1 2 3"),
        (text("r1c1", "A"), "text r1c1 A"),
        (disc([0.2, 0.2], 0.15), "other r1c1"),
        (disc("r2c2", 2.5), "other r2c2"),
    ],
)
def test_a_figure_is_told_by_its_form_and_place(figure, expected):
    assert seen(overlays=[figure]) == [expected]


def test_a_large_rectangle_fills_each_cell():
    assert seen(underlays=[shape([0.5, 1], 1, GREY, width=2)]) == ["fill r1c1", "fill r1c2"]


def test_tiles_with_strips_between_them_are_fills():
    squares = [shape(name, 0.8, "#0003") for name in ("r1c1", "r1c2", "r5c5")]
    strips = [shape([0.5, col], 0.8, "#0003", width=0.1) for col in (0.95, 1.05)]
    assert seen(underlays=squares + strips) == ["fill r1c1", "fill r1c2", "square r5c5"]


def test_a_closed_line_within_a_cell_is_a_figure():
    diamond = line([[0.1, 0.5], [0.5, 0.9], [0.9, 0.5], [0.5, 0.1], [0.1, 0.5]], BLACK, 2)
    circle = {"d": "M72 32a24 24 0 1 0 48 0a24 24 0 1 0 -48 0", "color": BLACK, "thickness": 2}
    assert seen(lines=[diamond, circle]) == ["circle r1c2", "diamond r1c1"]


def test_the_digits_of_a_quadruple_may_be_separate_texts():
    digits = [text([1.12, 1], "7"), text([0.88, 1.08], "4"), text([0.88, 0.92], "4")]
    assert seen(overlays=[ring(CORNER, 0.62), *digits]) == ["corner r1c1 r1c2 r2c1 r2c2 4 4 7"]


def test_a_white_dot_is_not_called_by_its_black_outline():
    white, black = marks_of(overlays=[DOT, disc([0.5, 2], 0.3, BLACK)])
    assert (white.colours, white.hollow) == ({"white"}, True)
    assert (black.colour, black.hollow) == ("black", False)


def test_a_ring_is_also_called_by_a_coloured_outline():
    for overlays in ([ring("r1c1", outline="#ff0000")], [disc("r1c1", 0.8, "#e6261f"), disc("r1c1", 0.7, WHITE)]):
        (mark,) = marks_of(overlays=overlays)
        assert mark.hollow
        assert {"white", "red"} <= mark.colours


def bars(*angles):
    return [shape(EDGE, 0.3, BLACK, height=0.03, angle=angle) for angle in angles]


@pytest.mark.parametrize(
    "drawing",
    [
        {"overlays": [DOT, *bars(45, -45)]},
        {"underlays": [DOT, *bars(315)], "overlays": bars(45)},
        {"overlays": [DOT, *(shape(EDGE, 0.3, BLACK, width=0.02, angle=a, rounded=True) for a in (45, 135))]},
        {"overlays": [DOT], "lines": [line(turned([(-0.15, 0), (0.15, 0)], a, EDGE), BLACK, 2) for a in (45, 135)]},
        {"overlays": [DOT, text(EDGE, "×")]},
        {"overlays": [{**DOT, "text": "x"}]},
    ],
)
def test_a_dot_under_a_slanting_cross_is_crossed(drawing):
    assert seen(**drawing) == ["crossed_dot r1c1 r1c2"]


@pytest.mark.parametrize("angles", [(0, 90), (45,), (45, 90)])
def test_other_bars_do_not_cross_a_dot(angles):
    assert seen(overlays=[DOT, *bars(*angles)]) == ["dot r1c1 r1c2", "other r1c1 r1c2"]


def test_bars_without_a_dot_are_an_x_only_if_they_slant():
    assert seen(overlays=bars(45, -45)) == ["edge_text r1c1 r1c2 X"]
    assert seen(overlays=bars(0, 90)) == ["other r1c1 r1c2"]


@pytest.mark.parametrize(
    ("drawing", "expected"),
    [
        ({"overlays": [text(EDGE, "<")]}, "chevron r1c1 r1c2 left"),
        ({"overlays": [text(EDGE, ">")]}, "chevron r1c2 r1c1 right"),
        ({"overlays": [text([1, 0.5], ">", angle=90)]}, "chevron r2c1 r1c1 down"),
        ({"overlays": [text([1, 0.5], "^")]}, "chevron r1c1 r2c1 up"),
        ({"lines": [line([[0.35, 0.92], [0.5, 1.08], [0.65, 0.92]], BLACK, 2)]}, "chevron r1c2 r1c1 right"),
        ({"arrows": [line([[0.5, 1.25], [0.5, 0.75]], BLACK, 2)]}, "chevron r1c1 r1c2 left"),
        ({"arrows": [line([[1.16, 0.5], [1.17, 0.5]], BLACK, 2)]}, "chevron r2c1 r1c1 down"),
        ({"overlays": [text([1, 0.5], "V")]}, "edge_text r1c1 r2c1 V"),
        ({"overlays": [text([1, 0.5], "v")]}, "edge_text r1c1 r2c1 v"),
        ({"overlays": [text([1, 0.5], "<")]}, "edge_text r1c1 r2c1 <"),
    ],
)
def test_an_inequality_sign_points_at_its_first_cell(drawing, expected):
    (found,) = seen(**drawing)
    assert found.startswith(expected)


@pytest.mark.parametrize(("tip", "wings", "expected"), [(0.45, 0.35, "outward"), (0.35, 0.45, "inward")])
def test_chevrons_round_a_coloured_cell_belong_to_it(tip, wings, expected):
    home, fill = centre("r5c5"), [shape("r5c5", 1, GREY)]
    for key, sign in (("lines", [(wings, -0.1), (tip, 0), (wings, 0.1)]), ("arrows", [(wings, 0), (tip, 0)])):
        signs = [line(turned(sign, degrees, home), BLACK, 1) for degrees in (0, 90, 180, 270)]
        (mark,) = marks_of(underlays=fill, **{key: signs})
        assert (mark.shape, mark.chevrons) == ("fill", expected)


@pytest.mark.parametrize(
    "drawing",
    [
        {"lines": [line("r1c1 r1c2", "#67f06700"), line("r2c1 r2c2", thickness=0), line("r3c1 r3c2", opacity=0)]},
        {"overlays": [shape("r1c1", 1, WHITE), disc("r2c2", 0.8, "transparent"), text("r3c3", " ")]},
        {"overlays": [text("r1c1", "secret", color="#0000")]},
        {"overlays": [text("r1c1", "💡")], "foglight": []},
        {"cages": [cage("r1c1 r1c2", hidden=True)]},
    ],
)
def test_what_cannot_be_a_clue_is_dropped(drawing):
    assert marks_of(**drawing) == []


def test_a_lamp_without_fog_and_white_on_colour_are_kept():
    assert seen(overlays=[text("r1c1", "💡")]) == ["text r1c1 💡"]
    assert seen(underlays=[shape("r1c1", 1, BLACK)], overlays=[disc("r1c1", 0.5, WHITE)]) == [
        "circle r1c1",
        "fill r1c1",
    ]


def test_a_white_patch_behind_a_letter_is_a_mask_even_on_colour():
    drawing = {"underlays": [shape(EDGE, 1, GREY, width=2)], "overlays": [disc(EDGE, 0.35, WHITE, text="X")]}
    assert seen(**drawing) == ["edge_text r1c1 r1c2 X", "fill r1c1", "fill r1c2"]


def test_white_text_is_kept_unless_it_is_a_halo_or_a_spacer():
    assert seen(overlays=[text("r1c1", "7", color=WHITE)]) == ["text r1c1 7"]
    assert seen(overlays=[text("r1c1", "7", color=WHITE), text([0.55, 0.55], "7")]) == ["text r1c1 7"]
    assert seen(overlays=[text([-1, -1], ".", color=WHITE)]) == []


def test_an_x_in_a_dot_is_a_letter_beside_a_v_in_a_dot():
    assert seen(overlays=[{**DOT, "text": "X"}, ring([0.5, 2], 0.32, text="V")]) == [
        "dot r1c1 r1c2 X",
        "dot r1c2 r1c3 V",
    ]


def test_a_white_pointer_shows_on_a_dark_square():
    overlays = [shape("r1c1", 0.8, BLACK), text("r1c1", "↑", color=WHITE)]
    assert seen(overlays=overlays) == ["pointer r1c1 up", "square r1c1"]


def test_starting_pencil_marks_are_marks():
    cells = [[{"centremarks": ["1", "2"]}, {"value": "5"}, {"pencilMarks": ["9"]}]]
    assert seen(cells=cells) == ["pencil_marks r1c1 1 2", "pencil_marks r1c3 9"]


def test_a_v_is_a_sign_only_among_signs():
    texts = [text(EDGE, "<"), text([3, 0.5], "V")]
    assert seen(overlays=texts) == ["chevron r1c1 r1c2 left <", "chevron r4c1 r3c1 down V"]
    assert "edge_text r3c1 r4c1 V" in seen(overlays=[*texts, text([5, 0.5], "X")])


def test_a_text_on_its_baseline_is_placed_by_its_middle():
    letter = text([1.14, 0.5], "X", fontSize=22, **{"dominant-baseline": "alphabetic"})
    assert seen(overlays=[letter]) == ["edge_text r1c1 r2c1 X"]
