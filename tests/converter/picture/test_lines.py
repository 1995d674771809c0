import pytest
from drawn import BLACK, GREEN, GREY, WHITE, centre, disc, line, marks_of, names, paths, ring, seen, shape, text


def either_way(mark):
    return min(names(mark.cells), names(mark.cells[::-1]))


def lines_of(*lines, **drawing):
    return sorted(either_way(mark) for mark in marks_of(lines=lines, **drawing) if mark.shape == "line")


def test_omitted_points_are_stepped_through():
    assert lines_of(line("r1c1 r1c3 r3c5")) == ["r1c1 r1c2 r1c3 r2c4 r3c5"]


def test_a_freehand_line_takes_the_cell_that_it_strays_through():
    points = [[1.5, 0.5], [0.4, 0.6], [0.18, 0.8], [0.18, 2.3], [0.5, 2.6], [1.5, 2.5]]
    assert lines_of(line(points)) == ["r2c1 r1c1 r1c2 r1c3 r2c3"]


def test_the_canvas_margin_is_taken_off():
    assert lines_of(line("r2c3 r3c3"), top=1, left=2) == ["r1c1 r2c1"]


def test_pieces_are_joined_whichever_way_they_run():
    assert lines_of(line("r1c3 r1c2"), line("r2c4 r1c3"), line("r1c1 r1c2")) == ["r1c1 r1c2 r1c3 r2c4"]


@pytest.mark.parametrize(
    "second",
    [
        line("r1c2 r1c3", "#f067f0"),
        line("r1c2 r1c3", thickness=20),
        line([[0.5, 1.8], [0.5, 2.5]]),
    ],
)
def test_lines_of_another_look_or_with_a_gap_are_not_joined(second):
    assert lines_of(line("r1c1 r1c2"), second) == ["r1c1 r1c2", "r1c2 r1c3"]


def test_lines_that_cross_stay_apart():
    assert lines_of(line("r1c2 r3c2"), line("r2c1 r2c3")) == ["r1c2 r2c2 r3c2", "r2c1 r2c2 r2c3"]
    assert lines_of(line("r1c1 r2c2"), line("r1c2 r2c1")) == ["r1c1 r2c2", "r1c2 r2c1"]


@pytest.mark.parametrize(
    "ways", [["r1c2 r2c2 r2c1", "r2c3 r2c2 r3c2"], ["r2c2 r1c2", "r2c2 r2c1", "r2c2 r2c3", "r2c2 r3c2"]]
)
def test_lines_go_straight_on_at_a_crossing_however_it_was_drawn(ways):
    assert lines_of(*map(line, ways)) == ["r1c2 r2c2 r3c2", "r2c1 r2c2 r2c3"]


def test_a_line_that_ends_on_itself_branches():
    (mark,) = marks_of(lines=[line("r1c1 r1c3 r2c3 r1c2")])
    assert (len(mark.cells), paths(mark)) == (4, ["r1c1 r1c2", "r1c2 r1c3 r2c3 r1c2"])


def test_a_loop_may_start_between_two_cells():
    (mark,) = marks_of(lines=[line([[0.5, 1], [0.5, 1.5], [1.5, 1.5], [1.5, 0.5], [0.5, 0.5], [0.5, 1]])])
    assert (mark.closed, len(mark.cells)) == (True, 4)


def test_a_line_that_stops_between_two_cells_is_not_guessed_at():
    assert [mark.note for mark in marks_of(lines=[line([[0.5, 0.5], [0.5, 3]])])] == ["freehand line"]
    assert lines_of(line([[0.5, 0], [0.5, 2.5]])) == ["r1c1 r1c2 r1c3"]


def test_a_line_that_passes_under_another_is_one_line():
    halves = line([[0.5, 0.5], [1.85, 1.85]]), line([[2.15, 2.15], [3.5, 3.5]])
    assert lines_of(*halves) == ["r1c1 r2c2 r3c3 r4c4"]
    assert lines_of(line([[0.5, 0.5], [0.5, 2]]), line([[0.5, 2], [0.5, 2.5]])) == ["r1c1 r1c2 r1c3"]


@pytest.mark.parametrize("lines", [[line("r1c1 r1c3"), line("r2c2 r1c2")], [line("r1c1 r1c3 r1c2 r2c2")]])
def test_a_branch_is_one_mark_with_two_paths(lines):
    (mark,) = marks_of(lines=lines)
    assert set(names(mark.cells).split()) == {"r1c1", "r1c2", "r1c3", "r2c2"}
    assert sorted(map(len, mark.paths)) == [2, 3]


@pytest.mark.parametrize(
    "lines", [[line("r1c1 r1c2 r2c2 r2c1 r1c1")], [line("r1c1 r1c2 r2c2"), line("r1c1 r2c1 r2c2")]]
)
def test_a_loop_holds_each_cell_once(lines):
    (mark,) = marks_of(lines=lines)
    assert (mark.closed, len(mark.cells), len(mark.paths[0])) == (True, 4, 5)


def test_twins_and_halos_count_once_but_another_colour_is_another_line():
    twins = line("r1c1 r1c3", WHITE, 14), line("r1c1 r1c3"), line("r1c3 r1c2")
    assert lines_of(*twins) == ["r1c1 r1c2 r1c3"]
    assert len(lines_of(line("r1c1 r1c3"), line("r1c1 r1c3", "#f067f0", 3))) == 2


def test_an_offset_line_keeps_its_cells():
    assert lines_of(line([[0.25, 0.5], [0.25, 2.75], [1.5, 2.75]])) == ["r1c1 r1c2 r1c3 r2c3"]


@pytest.mark.parametrize(
    "data",
    ["M32 32H160V96", "m32,32 l128,0 l0,64", "M32 32L128 32Q160 32 160 64L160 96", "M32 32H144a16 16 0 0 1 16 16v48"],
)
def test_a_path_gives_the_cells_that_it_runs_through(data):
    assert lines_of({"d": data, "color": GREEN, "thickness": 8}) == ["r1c1 r1c2 r1c3 r2c3"]


def test_a_line_that_skips_cells_says_so():
    (mark,) = marks_of(lines=[line("r1c1 r2c3")])
    assert (names(mark.cells), mark.note) == ("r1c1 r2c3", "line that skips cells")


def test_a_line_between_rings_includes_them_and_stops_there():
    lines = [line([[0.5, 0.9], [0.5, 2.1]], GREY), line("r1c3 r3c3", GREY)]
    assert seen(lines=lines, overlays=[ring("r1c1"), ring("r1c3"), ring("r3c3")]) == [
        "circle r1c1",
        "circle r1c3",
        "circle r3c3",
        "line r1c1 r1c2 r1c3",
        "line r1c3 r2c3 r3c3",
    ]


def test_only_a_line_from_corner_to_corner_is_a_diagonal():
    (mark,) = marks_of(lines=[line([[8.99, 0.01], [0.01, 8.99]], "#34bbe6", 2)])
    assert (mark.shape, names(mark.cells[:2])) == ("diagonal", "r1c9 r2c8")
    assert [mark.shape for mark in marks_of(lines=[line("r1c1 r9c9")])] == ["line"]


@pytest.mark.parametrize("way", ["r1c1 r1c3", "r1c3 r1c1"])
def test_a_thermometer_runs_from_its_bulb(way):
    (mark,) = marks_of(lines=[line(way, GREY, 20)], underlays=[disc("r1c1")])
    assert (mark.shape, paths(mark)) == ("thermometer", ["r1c1 r1c2 r1c3"])


@pytest.mark.parametrize(
    ("ways", "expected"),
    [
        (["r1c1 r1c3", "r2c2 r1c2"], ["r1c1 r1c2 r1c3", "r1c1 r1c2 r2c2"]),
        (["r1c1 r1c2", "r1c3 r1c2"], ["r1c1 r1c2 r1c3"]),
        (["r1c1 r1c3 r1c2 r2c2"], ["r1c1 r1c2 r1c3", "r1c1 r1c2 r2c2"]),
        (["r2c1 r1c1 r1c2"], ["r1c1 r1c2", "r1c1 r2c1"]),
        (["r1c1 r2c2", "r1c3 r3c1"], ["r1c1 r2c2 r1c3", "r1c1 r2c2 r3c1"]),
    ],
)
def test_a_thermometer_has_a_path_to_each_tip(ways, expected):
    (mark,) = marks_of(lines=[line(way, GREY, 20) for way in ways], underlays=[disc("r1c1")])
    assert paths(mark) == expected


@pytest.mark.parametrize(
    "circles", [[disc("r1c1", fill="#f067f0")], [ring("r1c1")], [disc("r1c1"), disc("r1c3")], [disc("r2c1")]]
)
def test_other_circles_make_no_thermometer(circles):
    shapes = sorted(mark.shape for mark in marks_of(lines=[line("r1c1 r1c3", GREY, 20)], underlays=circles))
    assert shapes == ["circle"] * len(circles) + ["line"]


def test_a_thinner_line_that_starts_on_a_thermometer_is_no_branch():
    lines = [line("r1c1 r1c3", GREY, 21), line("r1c2 r3c2", GREY, 12)]
    assert seen(lines=lines, underlays=[disc("r1c1")]) == ["line r1c2 r2c2 r3c2", "thermometer r1c1 r1c2 r1c3"]


def test_lines_and_circles_that_mostly_lie_apart_make_no_thermometer_where_they_meet():
    marks = marks_of(lines=[line(f"r{r}c1 r{r}c3", GREY) for r in (1, 2)], underlays=[disc("r1c1"), disc("r9c9")])
    assert sorted(mark.shape for mark in marks) == ["circle", "circle", "line", "line"]


def test_a_line_across_a_thermometer_is_a_branch_only_if_no_such_line_stands_alone():
    lines, bulb = [line("r1c2 r3c2", GREY, 12), line("r2c1 r2c3", GREY, 12)], [disc("r1c2")]
    (mark,) = marks_of(lines=lines, underlays=bulb)
    assert len(mark.paths) == 3
    assert lines_of(*lines, line("r9c1 r9c2", GREY, 12), underlays=bulb) == ["r2c1 r2c2 r2c3", "r9c1 r9c2"]


def test_a_smaller_circle_at_the_tip_stays_a_circle():
    circles = [disc("r1c1", 0.7), disc("r1c3", 0.85)]
    assert seen(lines=[line("r1c1 r1c3", GREY, 21)], underlays=circles) == ["circle r1c1", "thermometer r1c3 r1c2 r1c1"]


def test_pieces_that_overlap_are_one_line():
    assert lines_of(line("r1c1 r1c3"), line("r1c4 r1c2")) == ["r1c1 r1c2 r1c3 r1c4"]
    (loop,) = marks_of(lines=[line("r1c1 r1c2 r2c2 r2c1"), line("r2c2 r2c1 r1c1 r1c2")])
    assert (loop.closed, len(loop.cells)) == (True, 4)


def test_a_thinner_white_line_makes_a_line_hollow_and_a_wider_one_does_not():
    for thickness, hollow in ((6, True), (14, False)):
        (mark,) = marks_of(lines=[line("r1c1 r1c3", GREY, 10), line("r1c1 r1c3", WHITE, thickness)])
        assert (mark.hollow, "white" in mark.colours) == (hollow, hollow)


def test_a_bulb_may_be_stated_darker_than_its_line():
    assert seen(lines=[line("r1c1 r1c2", "#a9a5f9")], underlays=[disc("r1c1", fill="#534bf3")]) == [
        "thermometer r1c1 r1c2"
    ]


def test_a_dark_outline_is_part_of_its_line():
    (mark,) = marks_of(lines=[line("r1c1 r1c3", BLACK, 12), line("r1c1 r1c3", GREEN, 10)])
    assert mark.colour == "green"


def shaft(points):
    return line(points, "#a1a1a1", 3)


def test_arrows_from_one_circle_are_one_mark():
    arrows = [shaft([[0.5, 0.9], [0.5, 2.5]]), shaft([[0.78, 0.78], [1.4, 1.4]]), shaft("r1c2 r2c3")]
    (mark,) = marks_of(arrows=arrows, overlays=[ring("r1c1"), ring("r1c1")])
    assert (mark.shape, names(mark.bulb), paths(mark)) == ("arrow", "r1c1", ["r1c2 r1c3", "r1c2 r2c3", "r2c2"])


def test_an_arrow_may_fork_from_a_plain_line():
    (mark,) = marks_of(
        lines=[shaft("r2c1 r2c2")], arrows=[shaft("r2c2 r1c3"), shaft("r2c2 r3c3")], overlays=[ring("r2c1")]
    )
    assert paths(mark) == ["r2c2 r1c3", "r2c2 r3c3"]


@pytest.mark.parametrize(
    "lines",
    [
        [shaft("r1c1 r1c3"), shaft([[0.3, 2.3], [0.5, 2.5], [0.7, 2.3]])],
        [shaft([[0.5, 0.5], [0.5, 2.5], [0.3, 2.3], [0.5, 2.5], [0.7, 2.3]])],
        [shaft([[0.3, 2.3], [0.5, 2.5], [0.5, 0.5]]), shaft([[0.5, 2.5], [0.7, 2.3]])],
    ],
)
def test_a_line_with_barbs_is_an_arrow(lines):
    (mark,) = marks_of(lines=lines, overlays=[ring("r1c1")])
    assert (mark.shape, names(mark.bulb), paths(mark)) == ("arrow", "r1c1", ["r1c2 r1c3"])


@pytest.mark.parametrize(
    ("pill", "bulb"),
    [
        ({"overlays": [ring([1.5, 1], width=1.8)]}, "r2c1 r2c2"),
        ({"overlays": [ring([1, 1.5], width=1.8, angle=90)]}, "r1c2 r2c2"),
        ({"overlays": [ring([1, 1], width=2.21, angle=45)]}, "r1c1 r2c2"),
        ({"lines": [line("r2c2 r1c2 r1c1", GREY, 45), line("r2c2 r1c2 r1c1", WHITE, 35)]}, "r1c1 r1c2 r2c2"),
    ],
)
def test_a_pill_is_read_from_the_top_left(pill, bulb):
    (mark,) = marks_of(arrows=[shaft([[1.9, 1.5], [3.5, 1.5]])], **pill)
    assert (names(mark.bulb), paths(mark)) == (bulb, ["r3c2 r4c2"])


def test_an_arrow_without_a_circle_keeps_its_first_cell():
    (mark,) = marks_of(arrows=[shaft("r1c1 r1c3")])
    assert (mark.bulb, paths(mark)) == ((), ["r1c1 r1c2 r1c3"])


def test_a_text_in_a_bulb_is_not_lost():
    drawing = {"arrows": [shaft("r1c1 r1c2")], "overlays": [ring("r1c1"), text("r1c1", "x2")]}
    assert seen(**drawing) == ["arrow r1c1 r1c2", "text r1c1 x2"]


def test_a_white_line_shows_only_on_colour():
    white = line("r1c1 r1c2", WHITE)
    assert lines_of(white) == []
    assert lines_of(white, underlays=[shape(centre(name), 1, BLACK) for name in ("r1c1", "r1c2")]) == ["r1c1 r1c2"]
