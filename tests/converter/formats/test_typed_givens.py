"""Classic puzzles that are typed, drawn, or held in another site's address."""

import json
import socket

import pytest
from native_links import native, payload_of

import padcheck
from padcheck.schemas.errors import PuzzleError

ROWS = [
    ".23456789",
    "456789.23",
    ".........",
    "23.564897",
    "56489723.",
    "8......64",
    "3.2645978",
    "6459783.2",
    "9783.264.",
]
LINE = "".join(ROWS)
CLASSIC = padcheck.load(LINE)


def ruled(top, middle, bottom, upright="|", blank="."):
    rows = [f" {upright} ".join(" ".join(row[at : at + 3]).replace(".", blank) for at in (0, 3, 6)) for row in ROWS]
    rows = [f"{upright} {row} {upright}" for row in rows] if top else rows
    return "\n".join([top, *rows[:3], middle, *rows[3:6], middle, *rows[6:], bottom])


RULE = "+-------+-------+-------+"
TYPED = [
    "\n".join(ROWS),
    "\r\n".join(ROWS).replace(".", "0"),
    "\n".join(ROWS).replace(".", "-"),
    "/".join(ROWS),
    " ".join(ROWS),
    "\n".join(map(" ".join, ROWS)).replace(".", "_"),
    "\n".join(map(",".join, ROWS)),
    "\n".join(map(",".join, ROWS)).replace(".", ""),
    "\n".join(map("\t".join, ROWS)).replace(".", ""),
    json.dumps([[int(cell) for cell in row.replace(".", "0")] for row in ROWS]),
    "  1 2 3 4 5 6 7 8 9\n" + "\n".join(f"{name} {' '.join(row)}" for name, row in zip("ABCDEFGHJ", ROWS, strict=True)),
    ruled(RULE, RULE, RULE),
    ruled(RULE, RULE, RULE, blank=" "),
    ruled("", "------+-------+------", "", blank="x"),
    ruled(".-------.-------.-------.", ":-------+-------+-------:", "'-------'-------'-------'"),
    "[code]\n"
    + ruled("*-----------------------*", "|-------+-------+-------|", "*-----------------------*")
    + "\n[/code]",
    "\n".join("| " + " | ".join(row.replace(".", " ")) + " |" for row in ROWS),
    padcheck.export(CLASSIC, "text"),
    "Spring report,,,,,,,,\n" + "\n".join(map(",".join, ROWS)).replace(".", ""),
    "# Exported: 2024-03-01\n# Source: Club\n" + "\n".join(map(",".join, ROWS)).replace(".", ""),
    "Puzzle #123 (hard)\n\n" + "\n".join(ROWS),
    "Evil\nDifficulty: 4\n" + ruled(RULE, RULE, RULE),
    "\n".join(f";{';'.join(row)};" for row in ROWS).replace(".", ""),
    "\n".join(",".join("" if cell == "." else f"{cell}.0" for cell in row) for row in ROWS),
    "\n".join(ROWS).translate({code: code + 0xFEE0 for code in range(ord("."), ord(":"))}),
]


@pytest.fixture(autouse=True)
def no_network(monkeypatch):
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("a request was made"))


@pytest.mark.parametrize("text", TYPED, ids=range(len(TYPED)))
def test_a_typed_classic(text):
    puzzle = padcheck.load(text, offline=True)
    assert (puzzle.givens, puzzle.constraints, puzzle.understood) == (CLASSIC.givens, CLASSIC.constraints, True)


def test_the_text_export_keeps_its_regions():
    regions = [[[0, 0], [0, 1], [0, 2], [1, 0]], [[0, 3], [1, 2], [1, 3], [2, 3]]]
    regions += [[[1, 1], [2, 0], [2, 1], [3, 0]], [[2, 2], [3, 1], [3, 2], [3, 3]]]
    cells = [[{"value": 2}, {}, {}, {}], *[[{}] * 4] * 3]
    jigsaw = padcheck.load(json.dumps({"cells": cells, "regions": regions}))
    again = padcheck.load(padcheck.export(jigsaw, "text"))
    assert (again.givens, set(again.constraints)) == (jigsaw.givens, set(jigsaw.constraints))


def test_words_around_a_typed_grid_are_its_rules():
    knights = padcheck.load("Cells a knight's move apart cannot contain the same digit.\n" + "\n".join(ROWS))
    assert len(knights.constraints) == len(CLASSIC.constraints) + 1
    assert not padcheck.load("\n".join(ROWS) + "\nEvery 7 must be next to a wombat.").understood


def test_notes_give_the_title_and_author():
    puzzle = padcheck.load("Title: Moon\nAuthor: Ada\n" + "\n".join(ROWS))
    assert (puzzle.title, puzzle.author, puzzle.understood) == ("Moon", "Ada", True)


@pytest.mark.parametrize("title", ["Jigsaw", "Title: Killer", "Sudoku X", "Asterisk sudoku", "No wombats beside 7"])
def test_a_title_that_may_be_a_rule_is_not_passed_over(title):
    assert not padcheck.load("\n".join([title, *ROWS])).understood


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2,,,\n,n/a,1,\n,2,,\n,,,1", "row 2 of the typed grid"),
        (",2,,,\n,,,1,\n,,2,,\n,1,,,", "row 1 of the typed grid"),
        ("\n".join(ROWS[:8]), "has 8 rows"),
        ("\n".join(ROWS[:6]), "row 1 of the typed grid"),
        ("\n".join([*ROWS[:8], "9783.264"]), "row 9 of the typed grid"),
        ("1 2 34 .\n. . . .\n. . . .\n. . . .", "row 1 of the typed grid"),
        (f"https://example.org/SudokuX.htm?bd={LINE}", "may be a rule"),
        (f"https://example.org/play?bd={LINE}&map={'1' * 40}", "may be a rule"),
        (f"https://example.org/?a={LINE} https://example.org/?a={LINE[::-1]}", "links to 2 puzzles"),
        (f"https://example.org/?a={LINE[1:]}", "no site that padcheck reads"),
    ],
    ids=range(10),
)
def test_refusals_name_the_cause(text, cause):
    with pytest.raises(PuzzleError, match=cause):
        padcheck.load(text, offline=True)


@pytest.mark.parametrize(
    "link",
    [
        f"https://example.org/sudoku.htm?bd={LINE.replace('.', '0')}",
        f"example.org/en/play/{LINE}",
        f"Try [this](https://example.org/play/?d=2&s={LINE}&lang=en), please",
        f"https://example.org/#{LINE}",
        f"https://thinking.example/?g={LINE}&utm_source=newsletter_of_the_spring&fbclid={'a1' * 20}",
        "https://example.org/p?sudoku/9/9/g23456789456789g23o23g56489756489723g8l643g26459786459783g29783g264g",
    ],
    ids=range(6),
)
@pytest.mark.parametrize("offline", [True, False])
def test_givens_in_another_site_s_address(link, offline):
    puzzle = padcheck.load(link, offline=offline)
    assert (puzzle.givens, puzzle.constraints) == (CLASSIC.givens, CLASSIC.constraints)
    assert "read as a classic" in puzzle.warnings[0]


@pytest.mark.parametrize(
    "shape",
    [
        "https://pad.example.org/sudoku/scl{}",
        "http://localhost:8080/?puzzleId=ctc{}&theme=dark",
        "example.org/app/#scl{}",
        "Look: <https://example.org/?load={}>.",
    ],
)
def test_a_payload_in_another_site_s_address(shape):
    assert padcheck.load(shape.format(payload_of(native())), offline=True).title == "Pebble"
