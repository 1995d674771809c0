"""Shadings, loops and paths as people type them, and as they colour and draw them in SudokuPad."""

import json

import pytest
from loaded import NORMAL, run, small
from native_links import link_of, replay_of
from scripted import GRID, scripted

import padcheck

HIGH = 's = shading("shading")\nfor c in cells:\n    assert s[c] == (c > 2)'
SHADED = "..##/##../..##/##.."
LOOP = 'p = loop("loop")\nfor c in cells:\n    assert p[c] == (c.row < 3 and c.col > r1c1)'
LOOPED = ".123/.654/..../...."
SNAKE = 'p = path("snake")\nassert len(p) == 4 and p.is_end(r1c1) and p.is_end(r2c3) and p[r2c1]'
DOUBLERS = 'd = shading("doublers")\nfor c in cells:\n    assert d[c] == (c.digit == 4)'


def layer(answer, name):
    return "/".join(map("".join, answer.layers[name]))


@pytest.mark.parametrize(
    ("script", "heading", "name", "marks"),
    [
        *((HIGH, it, "shading", SHADED) for it in ("Shaded:", "Shaded cells:", "Yin-Yang", "Colours:", "Färbung:")),
        *((LOOP, it, "loop", LOOPED) for it in ("Path:", "The loop:", "Loop cells:", "Rundweg:")),
        *((DOUBLERS, it, "doublers", "...#/.#../..#./#...") for it in ("Doubler:", "Doubled cells:")),
    ],
)
def test_a_layer_goes_by_the_names_that_people_give_it(script, heading, name, marks):
    puzzle, rows = scripted(script), marks.replace("/", "\n")
    assert layer(padcheck.read_answer(f"{GRID}\n{heading}\n{rows}", puzzle), name) == marks
    document = json.dumps({"digits": GRID, heading.rstrip(":"): marks.split("/")})
    assert layer(padcheck.read_answer(document, puzzle), name) == marks


@pytest.mark.parametrize("text", [f"Yin-Yang\n{GRID}", f"{GRID}\nColours: I used green for the high digits"])
def test_a_title_or_a_remark_with_such_a_name_is_no_layer(text):
    assert padcheck.read_answer(text, scripted(HIGH)).layers == {}


def test_a_misnamed_layer_is_named_beside_the_one_that_is_missing():
    report = padcheck.verify(scripted(HIGH), f"{GRID}\nshadng:\n{SHADED}", prove=False)
    assert report.unchecked_layers == ("shadng",)
    assert report.warnings == (
        'the puzzle asks for no "shadng", so that was not checked; if it is meant as what the puzzle asks for, '
        'head it "shading:"',
    )


@pytest.mark.parametrize("pair", ["10", "BW", "SU", "#_", "#-", "⬛⬜", "XO", "OX", "RG"])
def test_a_shading_may_have_a_mark_for_each_side(pair):
    rows = SHADED.translate(str.maketrans("#./", f"{pair}\n"))
    report = padcheck.verify(scripted(HIGH), f"{GRID}\nshading:\n{rows}", instruction="shaded digits of row 2")
    assert (report.verdict, str(report.code), report.code_confirmed) == ("correct", "34", True)


@pytest.mark.parametrize("rows", ["1100/0011/1100/0011", "RRGG/GGRR/RRGG/GGRG"])
def test_a_wrong_shading_in_two_marks_is_incorrect(rows):
    report = padcheck.verify(scripted(HIGH), f"{GRID}\nshading:\n{rows}", prove=False)
    assert (report.verdict, report.digits_verdict) == ("incorrect", "correct")


def test_where_the_rules_cannot_tell_the_sides_apart_the_choice_is_said():
    either = 's = shading("shading")\nassert s[r1c1] != s[r1c3]'
    report = padcheck.verify(scripted(either), f"{GRID}\nshading:\nRRGG/GGRR/RRGG/GGRR", prove=False)
    assert report.warnings == ('the sign "R" was taken for the shading',)


@pytest.mark.parametrize(
    ("script", "name", "text", "marks"),
    [
        (DOUBLERS, "doublers", "r1c4, r2c2, R3C3 and r4c1", "...#/.#../..#./#..."),
        (LOOP, "loop", "r1c2 -> r1c3 -> r1c4 -> r2c4 -> r2c3 -> r2c2 -> r1c2", LOOPED),
        (LOOP, "loop", "r1c2 r1c3 r1c4 r2c2 r2c3 r2c4", ".###/.###/..../...."),
        (LOOP, "loop", "\n.┌─┐\n.└─┘\n....\n....", LOOPED),
        (LOOP, "loop", "\n.>>v\n.^<<\n....\n....", LOOPED),
        (LOOP, "loop", "\n0123\n0654\n0000\n0000", LOOPED),
        (HIGH, "shading", "\n0,0.0,1.0,1\n1,1E+00,0E+00,0\n0,0,1,1\n1,1,0,0", SHADED.replace("#", "1")),
        (SNAKE, "snake", "\nS...\n└─E.\n....\n....", "1.../234./..../...."),
    ],
)
def test_cells_may_be_listed_and_a_route_drawn(script, name, text, marks):
    puzzle = scripted(script)
    answer = padcheck.read_answer(f"{GRID}\n{name}: {text}", puzzle)
    assert layer(answer, name) == marks
    assert padcheck.verify(puzzle, answer, prove=False).verdict == "correct"


@pytest.mark.parametrize(
    ("script", "text", "words"),
    [
        (HIGH, "shading:\n..##\n##.\n..##\n##..", "has 3 signs, expected 4, so r2c4 has none"),
        (HIGH, "shading:\n..##\n##...\n..##\n##..", "has 5 signs, expected 4, so it runs past r2c4"),
        (HIGH, "shading:\n..#x\n##..\n..##\n##..", 'has "#" at r1c3 and "x" at r1c4'),
        (HIGH, "shading: r1c3 r5c1", "lists r5c1, which is off the board"),
        (HIGH, "shading: r1c1-r1c4", 'lists "r1c1-r1c4"; list each cell'),
        (LOOP, "loop: r1c2 r1c3 r1c2 r2c2", "lists r1c2 twice"),
        (LOOP, "loop:\n.┌─┐\n.└│┘\n....\n....", "the loop leaves r2c2 where nothing joins it"),
        (LOOP, "loop:\n┌┐..\n└┘..\n..┌┐\n..└┘", "the loop has a second piece at r3c3"),
        (SNAKE, "snake:\n┌┐..\n└┘..\n....\n....", "the snake closes on itself at r1c1"),
    ],
)
def test_a_layer_that_cannot_be_read_gets_one_line_with_the_cell(script, text, words):
    with pytest.raises(padcheck.PadcheckError) as refusal:
        padcheck.verify(scripted(script), f"{GRID}\n{text}")
    assert words in str(refusal.value)


@pytest.mark.parametrize(
    ("script", "marks", "words"),
    [
        ('loop("p")', "##../###./..../....", 'the loop "p" has a dead end at r2c3'),
        ('path("p")', "###./.#../..../....", 'the path "p" has more than two ends, at r1c1, r1c3 and r2c2'),
    ],
)
def test_marked_cells_that_can_be_no_route_name_the_cell(script, marks, words):
    (violation,) = padcheck.verify(scripted(script), f"{GRID}\np:\n{marks}", prove=False).violations
    assert (violation.code, violation.message) == ("wrong_shape", f"{words} (line 1 of the script)")


HIGHS, LOWS = "2345abcd", "016789ef"
RING = "J I1256 K1 J I13 K2"


def played(script, actions, digits=GRID, **options):
    typed = [f"J I{place:x} B{digit}" for place, digit in enumerate(digits.replace("/", "")) if digit != "."]
    return padcheck.verify(scripted(script), replay_of(" ".join([*typed, actions])), prove=False, **options)


@pytest.mark.parametrize(
    "actions",
    [
        f"J I{HIGHS} E4",
        f"J I{LOWS} E4",
        f"J I{HIGHS} E5 J I{LOWS} E4",
        f"J I{HIGHS} E1 J I{LOWS} E2",
        f"J I{HIGHS} Ed J I{LOWS} E0 J I025 E7",
        "J I2345 E7 J Iabcd E9",
    ],
)
def test_any_colours_give_the_shading(actions):
    report = played(HIGH, actions)
    assert (report.verdict, report.warnings) == ("correct", ())
    assert "in the one way" not in report.reason
    assert layer(report.answer, "shading") == SHADED


def test_colours_decide_a_shading_that_the_digits_leave_open():
    script = 's = shading("shading")\nassert len(s) == 2'
    assert played(script, "").verdict == "incomplete"
    report = played(script, "J I45 E6", instruction="The shaded digits")
    assert (report.verdict, str(report.code), report.code_confirmed) == ("correct", "34", True)


def test_scratch_colours_do_no_harm_but_a_finished_wrong_shading_does():
    report = played(HIGH, "J I01 E4 J If E7")
    assert (report.verdict, layer(report.answer, "shading")) == ("correct", SHADED)
    assert "scratch work" in report.warnings[0]
    report = played(HIGH, f"J I{HIGHS}0 E5 J I{LOWS[1:]} E4")
    assert (report.verdict, report.digits_verdict) == ("incorrect", "correct")
    assert [str(cell) for violation in report.violations for cell in violation.cells] == ["r1c1"]


def test_the_colours_of_an_unfinished_grid_are_scratch_work():
    report = played(HIGH, "J I0 E4", digits="12../..../..../....")
    assert (report.verdict, report.answer.layers, report.warnings) == ("incomplete", {}, ())


@pytest.mark.parametrize("actions", [RING, f"{RING} J Icd K1", f"{RING} J I123567 E4 J I0 K5"])
def test_the_pen_gives_the_loop(actions):
    report = played(LOOP, actions)
    assert (report.verdict, layer(report.answer, "loop"), report.warnings) == ("correct", LOOPED, ())
    assert "in the one way" not in report.reason


def test_a_wrong_loop_is_incorrect_and_an_unfinished_one_scratch_work():
    assert played(LOOP, "J I15 K1 J I12 K2").verdict == "incorrect"
    report = played(LOOP, "J I12 K1")
    assert (report.verdict, "scratch work" in report.warnings[0]) == ("correct", True)


@pytest.mark.parametrize(
    ("script", "actions", "name", "marks"),
    [
        (SNAKE, "J I0 K2 J I45 K1", "snake", "1.../234./..../...."),
        (SNAKE, "J I0456 E4", "snake", "1.../234./..../...."),
        ('p = path("p", "king")\nassert len(p) == 3', "J I0 Ke J I5 Kd", "p", "1.3./.2../..../...."),
        ('d = shading("doublers")\nassert len(d) == 2', "J I05 K5", "doublers", "#.../.#../..../...."),
        ('d = division("d")\nassert len(d[r1c1]) == 2', "J I1 K7 J I01 K8", "d", "AABB/BBBB/BBBB/BBBB"),
        ('d = division("d")\nassert len(d[r1c1]) == 2', "J I04f E4", "d", "ABBB/ABBB/BBBB/BBBC"),
        (
            'k = colouring("k", "GR")\nassert k[r1c1] != k[r1c2]',
            f"J I{HIGHS}1 E4 J I06789ef E7",
            "k",
            "RGGG/GGRR/RRGG/GGRR",
        ),
    ],
)
def test_other_layers_come_from_pen_and_colours(script, actions, name, marks):
    report = played(script, actions)
    assert (report.verdict, layer(report.answer, name)) == ("correct", marks)


@pytest.mark.parametrize(
    ("instruction", "code"),
    [
        ("The doublers, from top to bottom", "4444"),
        ("the digits in the doubler cells, row by row", "4444"),
        ("The doubled digits of rows 1 and 2", "44"),
        ("Row 2 without the doubler", "312"),
        ("Zeile 2 ohne die Verdoppler", "312"),
    ],
)
def test_a_code_may_speak_of_doublers(instruction, code):
    assert str(padcheck.solution_code(scripted(DOUBLERS), GRID, instruction)) == code


@pytest.mark.parametrize(
    ("instruction", "code", "wrong", "note"),
    [
        ("The number of doublers in each row", "1111", "1112", "Digit 4 of the submitted code is wrong."),
        ("Row 1, with D for a doubler and N for the others", "NNND", "DDDN", "D and N are the other way round."),
        ("r1 signs=doublers:10", "0001", "0101", "The first difference is at place 2."),
    ],
)
def test_a_code_may_count_a_layers_cells_or_write_a_sign_for_each(instruction, code, wrong, note):
    report = padcheck.verify(scripted(DOUBLERS), GRID, instruction=instruction, expect=wrong, prove=False)
    assert (str(report.code), report.code_confirmed, report.code_note) == (code, True, note)


def test_solve_draws_its_layers(capsys, tmp_path):
    link, picture = link_of(small(NORMAL, GRID)), tmp_path / "solved.svg"
    assert run(capsys, "solve", link, "--script", LOOP, "--svg", picture)[0] == 0
    assert picture.read_text("utf-8").count('class="route"') == 1
