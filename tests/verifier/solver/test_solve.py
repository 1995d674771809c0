import _thread
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from importlib.resources import files

import jsonschema
import pytest
from bare_puzzles import bare, chaos, clue, digits_of, sudoku

from padcheck.schemas.puzzle.geometry import Cell, cell_names
from padcheck.schemas.puzzle.model import Layer, Unrecognized
from padcheck.schemas.record import replace
from padcheck.schemas.rules.kind import Kind
from padcheck.schemas.rules.ruleset import Registry, Rule, Ruleset
from padcheck.verifier.solver.model import CannotEncode
from padcheck.verifier.solver.solve import solve

GRID = "1234/3412/2143/4321"
UNIQUE = "1.3./.4.2/2..3/.32."
TWO = "1234/3412/2.4./4.2."
OWN = Kind("mine:own", "global", "A rule of a plug-in.")


def with_rule(givens, check=lambda grid, clue: (), encode=None, **fields):
    return sudoku(givens, OWN.make(), registry=Registry([Ruleset("mine", (Rule(OWN, check, encode),))]), **fields)


def endless(model, clue):
    """Twenty pigeons for nineteen holes, in plain clauses, keep a solver busy for years."""
    pigeons = [model.variable(range(19)) for _ in range(20)]
    for place, first in enumerate(pigeons):
        for second in pigeons[:place]:
            model.relation([first, second], lambda a, b: a != b)


def test_unique():
    result = solve(sudoku(UNIQUE))
    assert (result.status, result.exit_code, result.differing) == ("unique", 0, ())
    assert [answer.digits for answer in result.answers] == [digits_of(GRID)]


def test_multiple_shows_where_they_differ():
    result = solve(sudoku(TWO))
    assert (result.status, result.exit_code) == ("multiple", 1)
    assert {answer.digits for answer in result.answers} == {digits_of(GRID), digits_of("1234/3412/2341/4123")}
    assert cell_names(result.differing) == ["r3c2", "r3c4", "r4c2", "r4c4"]


@pytest.mark.parametrize(
    "puzzle",
    [sudoku("11../..../..../...."), sudoku("7.../..../..../...."), sudoku(UNIQUE, clue("odd", "r1c2"))],
)
def test_none(puzzle):
    result = solve(puzzle)
    assert (result.status, result.answers, result.exit_code) == ("none", (), 1)


def test_the_stored_solution_is_not_used():
    assert solve(sudoku(TWO, solution=digits_of(GRID), empty_cells=(Cell(3, 2),))).status == "multiple"


def test_helpers_make_no_second_solution():
    assert solve(with_rule(UNIQUE, encode=lambda model, clue: model.variable(range(5)))).status == "unique"


def test_regions_count_but_not_their_names():
    assert solve(chaos("1")).status == "unique"
    result = solve(chaos("12/21"))
    assert result.status == "multiple"
    assert {"/".join(map("".join, answer.layers["regions"])) for answer in result.answers} == {"AA/BB", "AB/AB"}


def test_a_drawn_layer_counts():
    def shade_evens(model, clue):
        for cell in model.board.cells[1:]:
            model.equal(model.bit(model.marked("shading", cell)), model.apply(lambda d: 1 - d % 2, model.digit(cell)))

    result = solve(with_rule(UNIQUE, encode=shade_evens, layers=(Layer("shading"),)))
    assert (result.status, cell_names(result.differing)) == ("multiple", ["r1c1"])
    assert result.answers[0].layers["shading"][2] == ("#", ".", "#", ".")


def refuse(model, clue):
    raise CannotEncode("it needs a larger board")


@pytest.mark.parametrize(
    ("puzzle", "words"),
    [
        (sudoku(UNIQUE, unrecognized=(Unrecognized("sentence", "Mind the gap.", "no rule"),)), "Mind the gap."),
        (with_rule(UNIQUE), "the mine own can be checked, but the solver cannot use it"),
        (with_rule(UNIQUE, encode=refuse), "cannot use the mine own: it needs a larger board"),
        (with_rule(UNIQUE, encode=lambda model, clue: model.variable(range(10**15))), "too large"),
        (sudoku(UNIQUE, layers=(Layer("shading"),)), "how to draw the shading"),
        (replace(chaos("12/21"), constraints=()), "how to draw the regions"),
        (
            with_rule(UNIQUE, lambda grid, clue: [clue.violation("never", (), "Never")], lambda model, clue: None),
            "allows an answer that its check refuses",
        ),
    ],
)
def test_unknown_says_why(puzzle, words):
    result = solve(puzzle)
    assert (result.status, result.answers, result.exit_code) == ("unknown", (), 4)
    assert words in result.reason


def test_huge_numbers_are_decided_or_declined():
    cells = " ".join(f"r1c{col}" for col in range(1, 16))
    assert solve(bare(1, 15, range(10), constraints=(clue("sum_cage", cells, sum=10**15),))).status == "none"
    sparse = clue(
        "weighted_sum", cells, weights=[10**14 + 7**power for power in range(15)], total=10**15, comparison="!="
    )
    assert "too large" in solve(bare(1, 15, range(10), constraints=(sparse,)), time_limit=600).reason


@pytest.mark.parametrize("time_limit", [0, 0.2])
def test_a_time_out_is_unknown(time_limit):
    result = solve(with_rule(UNIQUE, encode=endless), time_limit=time_limit)
    assert (result.status, result.reason) == ("unknown", "the time limit ran out")


def test_ctrl_c_stops_the_search():
    def interrupt_soon(model, clue):
        endless(model, clue)
        threading.Timer(0.3, _thread.interrupt_main).start()

    with pytest.raises(KeyboardInterrupt):
        solve(with_rule(UNIQUE, encode=interrupt_soon), time_limit=float("inf"))


def test_the_time_limit_holds_where_no_thread_can_start(monkeypatch):
    monkeypatch.delattr(threading.Thread, "start")
    assert solve(with_rule(UNIQUE, encode=endless), time_limit=0.2).reason == "the time limit ran out"


def test_the_time_limit_holds_where_minicard_ignores_its_budgets(monkeypatch):
    monkeypatch.setattr("padcheck.verifier.solver.search._MAY_IGNORE_BUDGETS", True)
    for name in ("conf_budget", "prop_budget"):
        monkeypatch.setattr(f"pysat.solvers.Minicard.{name}", lambda solver, budget: None)
    assert solve(with_rule(UNIQUE, encode=endless), time_limit=0.2).reason == "the time limit ran out"
    assert solve(sudoku(UNIQUE)).status == "unique"


def test_threads_solve_side_by_side():
    with ThreadPoolExecutor(4) as pool:
        results = pool.map(solve, [sudoku(UNIQUE), sudoku(TWO)] * 10)
    assert [result.status for result in results] == ["unique", "multiple"] * 10


@pytest.mark.parametrize("puzzle", [sudoku(UNIQUE), chaos("12/21"), with_rule(UNIQUE)])
def test_the_document_fits_its_schema(puzzle):
    schema = json.loads(files("padcheck.schemas").joinpath("solve.schema.json").read_text())
    jsonschema.validate(json.loads(json.dumps(solve(puzzle).to_json())), schema)
