import re
from textwrap import dedent

from bare_puzzles import answer_of, bare, chaos, digits_of, sudoku
from pictured import GIVENS, SOLVED, code_of, drawn, report_on, violations

from padcheck.converter.render.text import render_text
from padcheck.schemas.puzzle.answer import Answer
from padcheck.schemas.puzzle.geometry import Cell


def picture(text):
    return dedent(text).strip("\n")


def test_a_puzzle_shows_its_givens_and_boxes_but_not_its_solution():
    assert render_text(sudoku(GIVENS, solution=digits_of(SOLVED))) == picture("""
        ┌──────┬──────┐
        │ 1  · │ ·  · │
        │ ·  · │ ·  · │
        ├──────┼──────┤
        │ ·  · │ ·  · │
        │ ·  · │ ·  1 │
        └──────┴──────┘
        """)


def test_drawn_regions_get_their_borders():
    answer = answer_of(SOLVED, regions="AAAB/CABB/CCDB/CDDD")
    assert render_text(chaos(GIVENS), answer=answer) == picture("""
        ┌───────────┬───┐
        │ 1   2   3 │ 4 │
        ├───┐   ┌───┘   │
        │ 3 │ 4 │ 1   2 │
        │   └───┼───┐   │
        │ 2   1 │ 4 │ 3 │
        │   ┌───┘   └───┤
        │ 4 │ 3   2   1 │
        └───┴───────────┘
        """)


def marked_report():
    control = (("Blue", ".", ".", "."), ("Red", ".", ".", "?"), (".",) * 4, (".",) * 4)
    return report_on(
        sudoku(GIVENS),
        Answer(digits_of(SOLVED), {"control": control}),
        violations=violations("r1c2 r1c3"),
        suspected=violations("r1c3 r3c1"),
        code=code_of("34", "r4c2 r4c1"),
    )


def test_every_mark_can_be_told_in_plain_ascii():
    report = marked_report()
    assert render_text(report.puzzle, report, ascii_only=True) == picture("""
        +--------+--------+
        | 1B [2 ]|[3 ] 4  |
        | 3R  4  | 1   2  |
        +--------+--------+
        |{2 } 1  | 4   3  |
        |(4 )(3 )| 2   1  |
        +--------+--------+
        [ ] breaks a rule
        { } may break a rule
        ( ) the code, in order: r4c2 r4c1
        control: B = Blue, R = Red
        """)


def test_colour_only_adds_to_the_plain_text():
    report = marked_report()
    coloured = render_text(report.puzzle, report, colour=True)
    assert "\x1b[31m 3R \x1b[0m" in coloured
    assert re.sub("\x1b\\[[0-9;]*m", "", coloured) == render_text(report.puzzle, report)


def test_wide_digits_line_up_and_cells_meant_to_stay_empty_are_not_given_away():
    puzzle = bare(2, 2, range(1, 13), empty_cells=(Cell(2, 2),))
    assert render_text(puzzle, answer=Answer(((12, 3), (None, None)))) == picture("""
        ┌────────┐
        │ 12   3 │
        │  ·   · │
        └────────┘
        """)


def test_a_mark_cannot_drive_the_terminal_or_pass_for_a_digit():
    answer = Answer(((1, 2),), {"sh\x1b[2Jé": (("\x1b[0m", "7"),)})
    lines = render_text(bare(1, 2, (1, 2)), answer=answer, ascii_only=True).splitlines()
    assert lines[1] == "| 1#  2* |"
    assert lines[3] == r"sh\x1b[2J\xe9: # = \x1b[0m, * = 7"


def test_fog_hides_givens_until_it_is_lifted():
    puzzle = drawn(foglight=[[0, 0]])
    lines = render_text(puzzle).splitlines()
    assert (lines[1], lines[5], lines[7]) == ("│ 1  ░ │ ░  ░ │", "│ ░  ░ │ ░  ░ │", " ░  under fog")
    assert render_text(puzzle, lift_fog=True) == render_text(sudoku(GIVENS))
