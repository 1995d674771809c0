from xml.etree import ElementTree

from bare_puzzles import answer_of, sudoku
from pictured import GIVENS, SOLVED, code_of, report_on, violations

from padcheck.registry import build_registry
from padcheck.schemas.puzzle.model import Unrecognized

MARKUP = "<script>alert(1)</script>"


def words_beside_the_picture(subject):
    picture, words = ElementTree.fromstring(subject._repr_html_())
    assert picture[0].tag.endswith("svg")
    return list(words.itertext())


def test_a_puzzle_shows_its_rules_as_text():
    unread = (Unrecognized("sentence", MARKUP, "not read"),)
    puzzle = sudoku(
        GIVENS, title=MARKUP, author=MARKUP, rules_text=MARKUP, unrecognized=unread, registry=build_registry()
    )
    assert words_beside_the_picture(puzzle) == [
        MARKUP,
        f" by {MARKUP}",
        MARKUP,
        "1 thing not understood:",
        f"{MARKUP} (not read)",
    ]


def test_a_report_shows_its_verdict_the_first_violations_and_the_code():
    puzzle = sudoku(GIVENS, registry=build_registry())
    report = report_on(puzzle, answer_of(SOLVED), violations=violations("r1c1", MARKUP) * 15, code=code_of("1", "r1c1"))
    assert words_beside_the_picture(report) == [
        *("incorrect", ": for a test"),
        *[MARKUP] * 12,
        *("and 3 more", "Code: ", "1", " (unconfirmed)"),
    ]
