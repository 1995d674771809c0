"""What the givens rule out before anything is encoded."""

from bare_puzzles import bare, clue

from padcheck.verifier.solver.givens import candidates_left, houses_among
from padcheck.verifier.solver.solve import solve


def left(givens, *kinds):
    puzzle = bare(2, 3, (1, 2, 3), givens, constraints=tuple(map(clue, kinds)))
    domains = candidates_left(puzzle, houses_among(puzzle.board, puzzle.constraints))
    return " ".join("".join(map(str, digits)) for digits in domains)


def test_only_the_houses_that_are_required_rule_digits_out():
    assert left("1../...") == "1 123 123 123 123 123"
    assert left("1../...", "rows") == "1 23 23 123 123 123"
    assert left("1../...", "rows", "columns") == "1 23 23 23 123 123"


def test_a_cell_with_one_digit_left_counts_as_given():
    assert left("12./2..", "rows", "columns") == "1 2 3 2 3 1"


def test_a_clash_is_left_for_the_solver():
    assert left("11./...", "rows") == "1 1 23 123 123 123"
    assert solve(bare(2, 3, (1, 2, 3), "12./..3", constraints=(clue("rows"), clue("columns")))).status == "none"
