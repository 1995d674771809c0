import pytest
from native_links import opened

from padcheck.converter.formats.sudokupad.compact import compact_puzzle

# 5 and a blank; 7 and five blanks; twelve times six blanks; 3.
NINE = "Fv" + "o" * 12 + "3"


def kinds(draft):
    return [constraint.kind for clue in draft.named for constraint in clue.constraints]


def test_scf_is_a_classic_nine_by_nine():
    draft = opened("https://sudokupad.app/scf" + NINE)
    assert draft.givens == {(1, 1): 5, (1, 3): 7, (9, 9): 3}
    assert kinds(draft) == ["rows", "columns", *["region"] * 9]
    assert draft.title == "Classic Sudoku"


@pytest.mark.parametrize("flags", ["*x", "x", "*qx"])
def test_the_diagonal_flag(flags):
    draft = opened("scf" + NINE + flags)
    assert draft.title == "X-Sudoku"
    assert [clue.constraints[0].cells[0] for clue in draft.named[-2:]] == [(1, 1), (1, 9)]


def test_the_windoku_flag():
    windows = [clue.constraints[0].cells for clue in opened("scfF*w").named if clue.key == "windoku"]
    assert [cells[0] for cells in windows] == [(2, 2), (2, 6), (6, 2), (6, 6)]
    assert windows[-1][-1] == (8, 8)


@pytest.mark.parametrize("space", [" ", "%20"])
def test_title_and_author_are_not_read_as_flags(space):
    draft = opened(f"scfF*tSix{space}**{space}two*apadcheck")
    assert (draft.title, draft.author, len(draft.named)) == ("Six * two", "padcheck", 11)


@pytest.mark.parametrize("text", ["classicqKq4", "classic2I2F4", "2........2.....4"])
def test_pair_code_run_code_and_plain_givens(text):
    draft = opened(text)
    assert draft.givens == {(1, 1): 2, (3, 2): 2, (4, 4): 4}


def test_a_prime_side_has_no_boxes():
    assert kinds(opened("classic1Y")) == ["rows", "columns"]


@pytest.mark.parametrize("text", ["scfF", "classic", "classic9P", "classic1B", "classic€", "1234"])
def test_what_spells_no_grid(text):
    assert compact_puzzle(text) is None
