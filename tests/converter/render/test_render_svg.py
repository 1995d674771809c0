from xml.etree import ElementTree

import pytest
from bare_puzzles import answer_of, clue, digits_of, sudoku
from hypothesis import given, settings
from hypothesis import strategies as st
from pictured import GIVENS, SOLVED, code_of, drawn, report_on, violations

from padcheck.converter.render.outline import outline
from padcheck.converter.render.svg import render_svg
from padcheck.schemas.puzzle.answer import Answer
from padcheck.schemas.record import replace

TAGS = {"svg", "title", "g", "path", "rect", "text"}
DOT = {"center": [0.5, 1], "width": 0.5, "height": 0.5, "rounded": True}


def parsed(puzzle, *args, **options):
    root = ElementTree.fromstring(render_svg(puzzle, *args, **options).encode())
    for node in root.iter():
        node.tag = node.tag.rpartition("}")[2]
    return root


def texts(root):
    return [node.text for node in root.iter("text")]


def having(root, name, value):
    return root.findall(f".//*[@{name}='{value}']")


def test_an_outline_goes_round_an_inner_corner_at_its_inset():
    assert outline([(0, 0), (1, 0), (1, 1)], 4) == "M60 4L60 68L124 68L124 124L4 124L4 4Z"


def test_an_outline_goes_round_holes_and_keeps_cells_apart_that_touch_at_a_corner():
    ring = [(row, col) for row in range(3) for col in range(3) if (row, col) != (1, 1)]
    assert outline(ring, 4) == "M188 4L188 188L4 188L4 4ZM60 132L132 132L132 60L60 60Z"
    assert outline([(0, 0), (1, 1)]) == "M64 0L64 64L0 64L0 0ZM128 64L128 128L64 128L64 64Z"


def test_the_givens_show_and_the_stored_solution_does_not():
    assert texts(parsed(sudoku(GIVENS, solution=digits_of(SOLVED), completion_message="Well done"))) == ["1", "1"]


def test_the_board_starts_at_the_origin_and_the_view_takes_in_outside_clues():
    root = parsed(drawn(top=1, overlays=[{"center": [1.5, -0.5], "width": 1, "height": 1, "text": "7"}]))
    assert root.get("viewBox") == "-76 -76 344 344"
    assert having(root, "transform", "translate(0 -64)")[0].tag == "g"


def test_the_view_takes_in_a_path_beyond_the_canvas():
    root = parsed(drawn(lines=[{"d": "M0 0h-30v300", "color": "#000", "thickness": 4}]))
    assert root.get("viewBox") == "-44 -14 312 328"


def test_points_are_row_first_and_a_border_lies_inside_its_shape():
    line = {"wayPoints": [[0.5, 1.5], [2.5, 1.5]], "color": "#f0f8", "thickness": 9}
    root = parsed(drawn(lines=[line], overlays=[{**DOT, "borderColor": "#123", "thickness": 4, "stroke": "none"}]))
    (path,) = having(root, "stroke", "#ff00ff")
    assert (path.get("d"), path.get("stroke-width"), path.get("stroke-opacity")) == ("M96 32L96 160", "9", "0.53")
    (dot,) = having(root, "stroke", "#112233")
    assert [dot.get(name) for name in ("x", "y", "width", "rx")] == ["50", "18", "28", "14"]


def test_an_arrow_has_its_head_at_the_last_point():
    arrow = {"wayPoints": [[0.5, 0.5], [0.5, 2.5], [0.5, 2.5]], "color": "#123", "thickness": 0, "headLength": 0.5}
    (group,) = having(parsed(drawn(arrows=[arrow])), "stroke", "#112233")
    assert group[0].get("d").endswith("M144.16 16.16L160 32L144.16 47.84")


def test_parts_lie_on_their_layers():
    def line(colour, **more):
        return {"wayPoints": [[0, 0], [1, 1]], "color": colour, **more}

    svg = render_svg(
        drawn(
            lines=[line("#000004", target="overlay"), line("#000002")],
            underlays=[{**DOT, "backgroundColor": "#000001"}],
            cages=[{"cells": [[0, 0]], "outlineC": "#000003"}],
        )
    )
    places = [svg.index(f"#00000{layer}") for layer in "1234"]
    assert places == sorted(places)


def test_a_cage_has_its_label_in_its_first_cell_and_a_hidden_one_is_not_drawn():
    cages = [{"cells": [[2, 0], [1, 1], [2, 1]], "value": "<9"}, {"cells": [[0, 0]], "value": "5", "hidden": True}]
    root = parsed(drawn(cages=cages))
    (label,) = having(root, "font-size", "15")
    assert (label.text, label.get("x"), label.get("y")) == ("<9", "67.5", "79.5")
    assert len(having(root, "stroke-dasharray", "5 3")) == 1


def test_letters_margin_givens_and_pencil_marks_come_from_the_drawing():
    cells = [[{"value": 9}, {}, {}, {}], [{"value": 1}, {"value": "x"}, {"centremarks": [2, 3]}, {}], *[[{}] * 4] * 3]
    assert texts(parsed(drawn(top=1, cells=cells))) == ["9", "x", "23", "1", "1"]


def test_a_puzzle_without_a_picture_gets_its_clues_drawn():
    assert "7" in texts(parsed(sudoku(GIVENS, clue("killer_cage", "r1c3 r1c4", sum=7))))


def test_a_report_adds_the_answer_and_every_finding():
    puzzle = sudoku(GIVENS)
    answer = answer_of(SOLVED, regions="AABB/AABB/????/????")
    control = (("Blue", "Red", ".", "."), *[(".",) * 4] * 3)
    report = report_on(
        puzzle,
        Answer(answer.digits, {**answer.layers, "control": control}),
        violations=violations("r1c2"),
        suspected=violations("r1c2 r2c1"),
        code=code_of("414", "r4c1 r4c4 r4c1"),
    )
    root = parsed(puzzle, report)
    assert "".join(texts(root)[:18]) == SOLVED.replace("/", "") + "BR"
    assert [node.get("d") for node in having(root, "class", "region")] == [
        "M128 0L128 128L0 128L0 0Z",
        "M256 0L256 128L128 128L128 0Z",
    ]
    (broken,), (suspected,) = having(root, "class", "broken"), having(root, "class", "suspected")
    assert (broken.get("d"), broken.get("stroke-dasharray")) == (outline([(0, 1)], 3.5), None)
    assert (suspected.get("d"), suspected.get("stroke-dasharray")) == (outline([(1, 0)], 3.5), "6 4")
    assert [texts(badge) for badge in having(root, "class", "code")[:2]] == [["1,3"], ["2"]]
    assert {"control: Blue", "control: Red", "breaks a rule", "may break a rule", "code 414 (unconfirmed)"} < set(
        texts(root)
    )
    assert "code 414" in texts(parsed(puzzle, replace(report, code_confirmed=True)))


def test_fog_covers_clues_and_leaves_givens_out():
    puzzle = drawn(foglight=[[0, 0]], overlays=[{**DOT, "backgroundColor": "#000001"}])
    svg = render_svg(puzzle)
    assert svg.index("#000001") < svg.index('class="fog"')
    assert texts(parsed(puzzle)) == ["1"]
    assert 'class="fog"' not in render_svg(puzzle, lift_fog=True)


def test_an_outside_image_is_left_out_with_a_note():
    puzzle = drawn(metadata={"bgimage": "https://example.org/clues.png"})
    assert "example.org" not in render_svg(puzzle)
    assert "background image not shown" in texts(parsed(puzzle))


FIELDS = (
    *("color", "backgroundColor", "borderColor", "textColor", "textStroke", "outlineC", "fontC", "fill", "stroke"),
    *("d", "transform", "opacity", "stroke-dasharray", "stroke-width", "font-family", "text-anchor", "target", "rx"),
    *("thickness", "fontSize", "angle", "width", "headLength", "headStyle", "headAngle", "roundedRadius"),
    *("style", "class", "id", "href", "onload", "mask", "filter", "type", "hidden"),
)


def every_part_with(fields):
    points = {"wayPoints": [[0, 0], [1, 1]]}
    return drawn(
        lines=[points | fields],
        arrows=[points | fields],
        overlays=[{**DOT, "text": "x", **fields}],
        cages=[{"cells": [[0, 0]], "value": "x", **fields}],
    )


@pytest.mark.parametrize(
    "attack", ["url(#evil)", 'red" onload="evil()', "javascript:evil()", "scale(1) url(evil)", "M0 0</svg><evil>"]
)
def test_no_field_can_carry_a_link_or_a_script(attack):
    for name in FIELDS:
        assert "evil" not in render_svg(every_part_with({name: attack})), name


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(
    st.dictionaries(
        st.sampled_from(FIELDS),
        st.none()
        | st.booleans()
        | st.floats()
        | st.integers()
        | st.text(max_size=4)
        | st.lists(st.integers(), max_size=1),
    ),
    st.text(st.characters() | st.sampled_from("<>&\"'\x00\ud800\uffff\n")),
)
def test_any_text_and_values_give_valid_xml_of_known_tags(fields, text):
    puzzle = replace(every_part_with(fields | {"text": text, "value": text}), title=text, author=text)
    root = parsed(puzzle, answer=Answer(digits_of(SOLVED), {text: ((text,) * 4,) * 4}), code=code_of(text, "r1c1"))
    assert {node.tag for node in root.iter()} <= TAGS
    assert all(abs(float(number)) < 10_000 for number in root.get("viewBox").split())


def test_markup_in_a_text_stays_text():
    markup = '<a href="x">&amp;</a>'
    root = parsed(replace(drawn(overlays=[{**DOT, "text": markup}]), title=markup))
    assert root.find("title").text == texts(root)[0] == markup
