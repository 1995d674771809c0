import pytest
from drawn import BLACK, GREY, WHITE, centre, line, marks_of, ring, seen, shape, text, turned

WAYS = dict(enumerate(["right", "down-right", "down", "down-left", "left", "up-left", "up", "up-right"]))
HOME = centre("r4c5")


def thin(offsets, degrees, about=HOME, color=BLACK, **more):
    return line(turned(offsets, degrees, about), color, 2, **more)


def pixels(offsets, degrees):
    return "M" + " L".join(f"{col * 64:.2f} {row * 64:.2f}" for row, col in turned(offsets, degrees, HOME)) + " Z"


def bar(start, end, degrees, slant):
    (middle,) = turned([((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)], degrees, HOME)
    length = ((start[0] - end[0]) ** 2 + (start[1] - end[1]) ** 2) ** 0.5
    return shape(middle, length, BLACK, height=0.04, angle=degrees + slant)


TAIL, TIP, LEFT, RIGHT = (-0.3, 0), (0.3, 0), (0.15, -0.15), (0.15, 0.15)
BLOCK = [(-0.3, -0.08), (0.05, -0.08), (0.05, -0.22), (0.35, 0), (0.05, 0.22), (0.05, 0.08), (-0.3, 0.08)]
EVEN_TRIANGLE = [(0.2, 0), (-0.1, 0.173), (-0.1, -0.173)]
STYLES = {
    "entry": lambda d: {"arrows": [thin([TAIL, TIP], d)]},
    "entry across the cell": lambda d: {"arrows": [thin([(-0.48, 0), (0.48, 0)], d)]},
    "entry out to the rim": lambda d: {"arrows": [thin([(0, 0), (0.5, 0)], d)]},
    "entry at the rim": lambda d: {"arrows": [thin([(0.25, 0), (0.46, 0)], d)]},
    "entry with a halo": lambda d: {"arrows": [thin([TAIL, (0.32, 0)], d, color=WHITE), thin([TAIL, TIP], d)]},
    "turned glyph": lambda d: {"overlays": [text(HOME, "➜", angle=d)]},
    "turned glyph at the rim": lambda d: {"overlays": [text(turned([(0.36, 0)], d, HOME)[0], "→", angle=d)]},
    "turned triangle glyph": lambda d: {"overlays": [text(HOME, "▲", angle=d + 90)]},
    "heavy glyph": lambda d: {"overlays": [text(HOME, "🠞", angle=d)]},
    "emoji": lambda d: {"underlays": [text(HOME, "➡↘⬇↙⬅↖⬆↗"[d // 45] + "\ufe0f")]},
    "glyph with a halo": lambda d: {"overlays": [text(HOME, "→", angle=d, color=c) for c in (WHITE, GREY)]},
    "white glyph with an outline": lambda d: {"overlays": [text(HOME, "→", angle=d, color=WHITE, textStroke=BLACK)]},
    "block": lambda d: {"lines": [thin([*BLOCK, BLOCK[0]], d, fill=GREY)]},
    "block left open": lambda d: {"lines": [thin(BLOCK, d, fill=GREY)]},
    "hollow block": lambda d: {"lines": [thin([*BLOCK, BLOCK[0]], d, fill=WHITE)]},
    "notched block": lambda d: {"lines": [thin([*BLOCK, (-0.2, 0)], d, fill=GREY)]},
    "block as a path": lambda d: {"lines": [{"d": pixels(BLOCK, d), "fill": BLACK, "color": "none"}]},
    "even triangle": lambda d: {"lines": [thin(EVEN_TRIANGLE, d, fill=BLACK)]},
    "blunt triangle at the rim": lambda d: {"lines": [thin([(0.46, 0), (0.34, 0.12), (0.34, -0.12)], d, fill=BLACK)]},
    "dart": lambda d: {"lines": [thin([TIP, (-0.2, 0.2), (-0.05, 0), (-0.2, -0.2)], d, fill=BLACK)]},
    "shaft and barb": lambda d: {"lines": [thin([TAIL, TIP], d), thin([LEFT, TIP, RIGHT], d)]},
    "shaft short of its barb": lambda d: {"lines": [thin([TAIL, (0.27, 0)], d), thin([LEFT, TIP, RIGHT], d)]},
    "shaft and two barbs": lambda d: {"lines": [thin([TAIL, TIP], d), thin([LEFT, TIP], d), thin([TIP, RIGHT], d)]},
    "shaft and triangle": lambda d: {"lines": [thin([TAIL, (0.15, 0)], d), thin([LEFT, TIP, RIGHT], d, fill=BLACK)]},
    "shaft with one barb attached": lambda d: {"lines": [thin([TAIL, TIP, LEFT], d), thin([TIP, RIGHT], d)]},
    "retraced": lambda d: {"lines": [thin([TAIL, TIP, LEFT, TIP, RIGHT], d)]},
    "retraced round the head": lambda d: {"lines": [thin([TAIL, TIP, LEFT, RIGHT, TIP], d)]},
    "shaft, then round a dart": lambda d: {"lines": [thin([TAIL, (0.2, 0), LEFT, TIP, RIGHT, (0.2, 0)], d)]},
    "three bars": lambda d: {"overlays": [bar(TAIL, TIP, d, 0), bar(LEFT, TIP, d, 45), bar(RIGHT, TIP, d, -45)]},
    "barbs with a halo": lambda d: {
        "lines": [thin(part, d, color=color) for color in (WHITE, BLACK) for part in ([TAIL, TIP], [LEFT, TIP, RIGHT])]
    },
}


@pytest.mark.parametrize("style", STYLES)
def test_every_way_of_drawing_a_small_arrow_is_one_pointer(style):
    for eighth, way in WAYS.items():
        assert seen(**STYLES[style](eighth * 45)) == [f"pointer r4c5 {way}"]


@pytest.mark.parametrize("eighths", [(0, 1, 2), (0, 4), (1, 3, 5, 7), (0, 2), (5, 7), tuple(range(8))])
@pytest.mark.parametrize("retraced", [False, True])
def test_arrows_that_share_a_tail_are_a_pointer_each(eighths, retraced):
    shaft, barb = [(0, 0), (0.4, 0)], [(0.32, -0.07), (0.4, 0), (0.32, 0.07)]
    parts = [shaft + barb] if retraced else [shaft, barb]
    lines = [thin(part, eighth * 45) for eighth in eighths for part in parts]
    assert seen(lines=lines) == sorted(f"pointer r4c5 {WAYS[eighth]}" for eighth in eighths)


def test_double_heads_point_both_ways():
    both = ["pointer r4c5 left", "pointer r4c5 right"]
    assert seen(lines=[thin([TAIL, TIP], 0), thin([LEFT, TIP, RIGHT], 0), thin([LEFT, TIP, RIGHT], 180)]) == both
    half = [(0.15, -0.05), (0.15, -0.18), (0.4, 0), (0.15, 0.18), (0.15, 0.05)]
    assert seen(lines=[thin(half + [(-a, -b) for a, b in half], 0, fill=BLACK)]) == both
    assert seen(overlays=[text(HOME, "↔")]) == both


def test_several_glyphs_in_one_text_are_a_pointer_each():
    assert seen(overlays=[text(HOME, "↖\ufe0e ↑\n→")]) == [f"pointer r4c5 {way}" for way in ("right", "up", "up-left")]


def test_arrows_that_face_each_other_across_an_edge_stay_in_their_cells():
    parts = [(0, 0), (0.45, 0)], [(0.35, -0.08), (0.45, 0), (0.35, 0.08)]
    lines = [{**thin(part, *way), "thickness": 4} for way in ((0, HOME), (180, centre("r4c6"))) for part in parts]
    assert seen(lines=lines) == ["pointer r4c5 right", "pointer r4c6 left"]


def test_a_pointer_in_a_coloured_cell_stays_a_pointer():
    drawing = {"arrows": [thin([(0.2, 0), (0.45, 0)], d) for d in (0, 90)], "underlays": [shape(HOME, 1, GREY)]}
    assert seen(**drawing) == ["fill r4c5", "pointer r4c5 down", "pointer r4c5 right"]


def test_a_pointer_beside_a_circle_is_not_its_arrow():
    drawing = {"arrows": [thin([(-0.5, 0), (-0.3, 0)], 0)], "overlays": [ring("r4c4", 0.7)]}
    assert seen(**drawing) == ["circle r4c4", "pointer r4c5 right"]


def test_a_pointer_at_the_end_of_a_thick_line_is_not_its_head():
    drawing = {"lines": [line("r4c3 r4c5", BLACK, 14)], "arrows": [thin([(0.1, 0), (0.4, 0)], 0)]}
    assert seen(**drawing) == ["line r4c3 r4c4 r4c5", "pointer r4c5 right"]


@pytest.mark.parametrize(
    "drawing",
    [
        {"arrows": [thin([TAIL, TIP], 22)]},
        {"lines": [thin([TAIL, TIP], 0)]},
        {"lines": [thin([TAIL, TIP, LEFT], 0)]},
        {"lines": [thin([(0.3, 0), (-0.2, 0.3), (-0.1, -0.1)], 0, fill=BLACK)]},
        {"overlays": [text(HOME, "→", angle=22)]},
        {"overlays": [text(HOME, "→ go")]},
    ],
)
def test_what_is_nearly_a_pointer_is_kept_as_something_else(drawing):
    marks = marks_of(**drawing)
    assert marks
    assert {mark.shape for mark in marks} <= {"other", "text"}


def test_a_wide_inequality_sign_may_stand_beside_its_edge():
    assert seen(overlays=[text([3.5, 4.28], "〉")]) == ["chevron r4c5 r4c4 right 〉"]
    assert seen(overlays=[text([3.5, 4.5], "〉")]) == ["text r4c5 〉"]


def test_a_multiplication_sign_on_an_edge_is_an_x():
    assert seen(overlays=[text([3.5, 4], "×")]) == ["edge_text r4c4 r4c5 X"]
