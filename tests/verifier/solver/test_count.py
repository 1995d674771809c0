import json

import pytest
from bare_puzzles import bare, chaos, clue, sudoku
from founding import link
from loaded import NORMAL, NOVEL, load, run, small
from proved import OPEN, TWOFOLD, spied_on, spy_in

import padcheck
from padcheck.extend import Kind, Rule, Ruleset
from padcheck.schemas.puzzle.constraint import Violation
from padcheck.schemas.rules.ruleset import Registry

EMPTY = "..../..../..../...."
CLASHING = "11../..../..../...."
ODD = Kind("test:odd", "global", "A rule for a test.")


def outcome(result):
    return result.solutions, result.exact, result.exit_code


def with_rule(check, encode=None):
    return sudoku(TWOFOLD, ODD.make(()), registry=Registry((Ruleset("test", (Rule(ODD, check, encode),)),)))


@pytest.mark.parametrize(
    ("givens", "limit", "expected"),
    [
        (EMPTY, 10_000, (288, True, 1)),
        (EMPTY, 288, (288, True, 1)),
        (EMPTY, 287, (287, False, 1)),
        (EMPTY, 10**30, (288, True, 1)),
        (TWOFOLD, 1, (1, False, 1)),
        (OPEN, 1, (1, True, 0)),
        (CLASHING, 5, (0, True, 1)),
    ],
)
def test_a_count_is_exact_only_if_there_are_no_more(givens, limit, expected):
    assert outcome(padcheck.count(sudoku(givens), limit)) == expected


def test_answers_differ_in_their_regions_but_not_in_their_names():
    # Either the rows or the columns are the regions.
    assert outcome(padcheck.count(chaos("12/21"))) == (2, True, 1)


@pytest.mark.parametrize(("givens", "solutions"), [(OPEN, 1), (TWOFOLD, 2), (CLASHING, 0)])
def test_a_puzzle_that_is_not_understood_is_counted_by_what_was_read(givens, solutions):
    result = padcheck.count(load(small(f"{NORMAL} {NOVEL}", givens=givens)))
    assert (*outcome(result), result.partial) == (solutions, False, 4, True)
    assert result.reason.startswith("by the rules that were read")
    assert "wombat" in result.reason


def test_a_rule_without_an_encoding_is_left_out_and_named():
    result = padcheck.count(with_rule(lambda *_: ()))
    assert (*outcome(result), "the test odd" in result.reason) == (2, False, 4, True)


def test_an_encoding_that_its_check_refuses_gives_no_count():
    result = padcheck.count(with_rule(lambda *_: [Violation("test:odd", "no", (), "never")], lambda *_: None))
    assert (*outcome(result), "its check refuses" in result.reason) == (0, False, 4, True)


def test_a_time_out_keeps_the_number_so_far():
    result = padcheck.count(bare(6, 6, range(1, 7), constraints=(clue("rows"),)), limit=10**12, time_limit=1)
    assert (result.solutions > 1, result.exact, result.exit_code) == (True, False, 1)
    assert "the time limit ran out" in result.reason


def test_a_time_out_before_any_solution_cannot_tell(tmp_path):
    puzzle = padcheck.load(spied_on("endless"), plugins=[spy_in(tmp_path)])
    assert outcome(padcheck.count(puzzle, time_limit=0.2)) == (0, False, 4)


@pytest.mark.parametrize("limit", [0, -1, 2.5, "3", None, True])
def test_a_bad_limit_is_refused(limit):
    with pytest.raises(padcheck.PadcheckError, match="the limit must be a whole number"):
        padcheck.count(sudoku(OPEN), limit)
    with pytest.raises(padcheck.PadcheckError, match="the limit must be a whole number"):
        padcheck.batch([], limit=limit)


def test_the_command(capsys):
    assert run(capsys, "count", link(small())) == (1, "multiple: there are exactly 288 solutions\n", "")
    exit_code, out, err = run(capsys, "count", link(small()), "--limit", 0)
    assert (exit_code, out, err.count("\n")) == (2, "", 1)


def test_the_batch_task(capsys, tmp_path):
    links = tmp_path / "links.txt"
    links.write_text("\n".join(link(small(givens=givens)) for givens in (OPEN, EMPTY)))
    command = "batch", links, "--task", "count", "--jobs", 1
    lines = [json.loads(line) for line in run(capsys, *command, "--limit", 7)[1].splitlines()]
    assert [(line["outcome"], line["result"]["solutions"]) for line in lines] == [("unique", 1), ("multiple", 7)]
    output = tmp_path / "counts.csv"
    run(capsys, *command, "-o", output)
    assert "exactly 288 solutions" in output.read_text(encoding="utf-8")
    assert "other options" in run(capsys, *command, "-o", output, "--resume", "--limit", 7)[2]
