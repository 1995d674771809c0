"""What the source of a picture keeps of a part that fog covers. Only the first two cells of the first row are lit."""

import pytest
from drawn import cage, disc, line, shape, text
from pictured import drawn

from padcheck.converter.render.svg import render_svg


def svg_of(**parts):
    return render_svg(drawn(foglight=[[0, 0], [0, 1]], **{key: [part] for key, part in parts.items()}))


@pytest.mark.parametrize(
    ("key", "one", "other"),
    [
        ("lines", line("r1c1 r1c3 r3c3"), line("r1c1 r1c4")),
        ("arrows", line("r1c1 r1c3 r2c3", headLength=0.3), line("r1c1 r1c4", headLength=0.4)),
        ("arrows", line("r2c3 r1c3 r1c2"), line("r1c4 r1c2")),
        ("lines", {"d": "M32 32H160V200", "color": "red"}, {"d": "M32 32H230", "color": "red"}),
        ("lines", *({"d": f"M10 10H50V{end}H10Z", "fill": "red"} for end in (100, 200))),
        ("lines", *({"d": f"M0 0H{end}", "color": "red", "transform": "scale(2) translate(9 9)"} for end in (80, 99))),
        ("cages", cage("r1c2 r1c3 r1c4", value="7", sum=7), cage("r1c2 r1c3 r2c3", value="7", sum=7)),
        ("overlays", disc((0.5, 2), width=2.8), disc((0.5, 2.25), width=3.3)),
        ("overlays", disc((1, 2), 0.7, text="12\n34"), disc((1, 2), 0.7, text="15\n67")),
        ("overlays", text("r1c2", "The answer is 42"), text("r1c2", "The answer is 17")),
    ],
)
def test_a_part_shows_up_to_the_fog_and_no_further(key, one, other):
    assert svg_of(**{key: one}) == svg_of(**{key: other}) != svg_of()


@pytest.mark.parametrize(
    "parts",
    [
        {"lines": line("r2c1 r2c4")},
        {"lines": {"d": "M0 0H9", "color": "red", "transform": "rotate(40 200 200)"}},
        {"arrows": line("r3c1 r4c4")},
        {"cages": cage("r2c1 r2c2", value="7")},
        {"underlays": shape("r2c1", 1, "#ff0000")},
        {"overlays": text("r1c3", "5")},
        {"overlays": text("r1c2", "The answer is 42", angle=90)},
    ],
)
def test_what_cannot_be_seen_is_not_there(parts):
    assert svg_of(**parts) == svg_of()


def test_a_cage_keeps_its_total_only_if_that_corner_is_lit():
    drawing = {"cages": [cage("r1c1 r1c2", value="77")]}
    assert [">77<" in render_svg(drawn(foglight=[[0, col]], **drawing)) for col in (0, 1)] == [True, False]


def test_half_a_sign_shows():
    assert ">X<" in svg_of(overlays=text((0.5, 2), "X"))
    assert ">1\u2007<" in svg_of(overlays=disc((1, 2), 0.7, text="12\n34"))


def test_a_diagonal_line_shows_where_it_grazes_a_lit_corner():
    assert svg_of(lines=line("r1c3 r2c2")) != svg_of()
