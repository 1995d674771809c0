"""Each kind's definition in the script language: as a rule, as a script's truth value, and where cells have values."""

import random

import pytest
from bare_puzzles import DRAWN, bare, clue
from rule_comparison import blanked, model_of, scattered, solved, telling_trials, trials, violations
from rule_examples import codes_of

import padcheck
from padcheck.schemas.puzzle.geometry import Cell, board_of
from padcheck.schemas.puzzle.script import SCRIPT, Script
from padcheck.schemas.record import replace
from padcheck.schemas.rules.catalogue import CATALOGUE
from padcheck.schemas.rules.ruleset import Registry
from padcheck.scripting import with_script
from padcheck.verifier.rules import by_definition, by_hand, rule_for
from padcheck.verifier.solver.search import Search
from padcheck.verifier.solver.solve import solve

KINDS = [kind for kind in CATALOGUE if kind != "drawn_regions"]
WITH_DRAWN_REGIONS = ["region_sum", "rising_segments", "disjoint_groups", "box_indexer"]
CASES = [(kind, False) for kind in KINDS] + [(kind, True) for kind in WITH_DRAWN_REGIONS]
BLOCK = rule_for(SCRIPT.name, Registry())
GRIDS = 27

# These tell the same faults as the check by hand, but in one violation, in another order or with one more.
WORDED_APART = {
    *(
        "rows",
        "columns",
        "subgrid",
        "region",
        "extra_region",
        "diagonal",
        "killer_cage",
        "no_repeats",
        "renban",
        "nabner",
    ),
    *("disjoint_groups", "counting_circles", "quadruple", "different_sums", "same_difference", "region_sum"),
    *("sandwich", "thermometer"),
}


def tried(kind, enough, **options):
    found = list(trials(by_definition(kind), enough, most_grids=GRIDS, **options))
    assert sum(trial.is_telling for trial in found) == enough
    return found


def in_name(case):
    return case[0] + "-drawn" * case[1]


def described(trial):
    return str(trial.puzzle.constraints[-1]), trial.puzzle.digit_set


@pytest.fixture(scope="module", params=CASES, ids=in_name)
def case(request):
    kind, drawn = request.param
    return by_definition(kind), tried(kind, 2 if drawn else 2 + telling_trials(CATALOGUE[kind], 1), drawn=drawn)


def test_check_and_encode_accept_the_same_grids(case):
    for trial in case[1]:
        assert trial.disagreements == set(), described(trial)


def test_the_usual_check_finds_the_same(case):
    def told(found):
        return {(each.code, frozenset(each.cells), each.message) for each in found}

    rule, made = case
    usual = rule_for(rule.kind.name, Registry())
    for trial in made if by_hand(rule.kind.name)[0] else ():
        for answer, found in trial.checked:
            wanted = violations(trial.puzzle, usual, answer)
            assert bool(found) == bool(wanted), (*described(trial), str(answer))
            assert {each.code for each in wanted} <= {each.code for each in found}
            assert rule.kind.name in WORDED_APART or told(found) == told(wanted)


def test_blanking_a_right_grid_breaks_nothing(case):
    rule, made = case
    dice = random.Random(0)
    for trial in made:
        for answer in dice.choices(trial.accepted, k=4) if trial.accepted else ():
            partial = blanked(answer, dice)
            assert violations(trial.puzzle, rule, partial) == [], str(partial)


def test_any_numbers_give_violations_with_cells_words_and_a_known_code(case):
    rule, made = case
    dice = random.Random(0)
    for trial in made:
        for answer, usual in dice.choices(trial.checked, k=3):
            wild = replace(answer, digits=scattered(answer.digits, dice, [None, -1, 0, 7, 99, 10**12]))
            for found in usual + violations(trial.puzzle, rule, wild):
                assert found.code in codes_of(found.rule)
                assert found.cells and trial.puzzle.board.holds(found.cells)
                assert found.message and "None" not in found.message and "?" not in found.message


def written(value):
    if type(value) is tuple:
        return f"[{', '.join(map(written, value))}]"
    return str(value) if type(value) is Cell else repr(value)


def call_of(constraint):
    cells = [written(constraint.cells)] if constraint.cells else []
    return f"{constraint.kind}({', '.join([*cells, *(written(value) for _, value in constraint.params)])})"


def accepted_by(script, trial):
    """The trial's grids that a script in place of its clue accepts, by the check and by the solver alike."""
    constraints = (*trial.puzzle.constraints[:-1], SCRIPT.make(line=1))
    puzzle = replace(trial.puzzle, script=Script(script), constraints=constraints)
    checked = sorted(str(answer) for answer, _ in trial.checked if not violations(puzzle, BLOCK, answer))
    assert sorted(map(str, solved(puzzle, BLOCK, trial.fixed))) == checked, script
    return set(checked)


def test_a_kind_and_its_negation_split_the_grids(case):
    rule, made = case
    for trial in [trial for trial in made if trial.is_telling][: 1 if made[0].puzzle.layers else 2]:
        call, right = call_of(trial.puzzle.constraints[-1]), set(map(str, trial.accepted))
        rest = {str(answer) for answer, found in trial.checked if all(it.rule == rule.kind.name for it in found)}
        assert accepted_by(f"assert {call}", trial) == right, call
        assert accepted_by(f"assert not {call}", trial) == rest - right, call


def count_of(script, rows=1, cols=4, digits=(1, 2, 3), **fields):
    puzzle = bare(rows, cols, digits, script=Script(script), constraints=(SCRIPT.make(line=1),), **fields)
    return len(list(Search(model_of(puzzle, BLOCK)).answers()))


@pytest.mark.parametrize(
    "kind",
    [
        name
        for name, kind in CATALOGUE.items()
        if kind.shape in ("cell", "cage", "line") and name != "magic_square"
        if not any(param.required for param in kind.params)
    ],
)
def test_the_cells_may_depend_on_the_answer(kind):
    regions = (clue("region", "r1c1 r1c2"), clue("region", "r1c3 r1c4"))

    def answers(script):
        puzzle = bare(1, 4, (1, 2, 3), script=Script(script), constraints=(*regions, SCRIPT.make(line=1)))
        return set(map(str, Search(model_of(puzzle, BLOCK)).answers()))

    by_cases = answers(f"assert {kind}(cells) if r1c4 > 1 else {kind}(cells[:3])")
    assert answers(f"assert {kind}([c for c in cells if c is not r1c4 or c > 1])") == by_cases
    assert answers(f"assert not {kind}([c for c in cells if c is not r1c4 or c > 1])") == answers("pass") - by_cases


@pytest.mark.parametrize(
    "call",
    [
        *("difference(r1c1, r1c2, X)", "ratio(r1c1, r1c2, X)", "negative_sum(X + 1)", "killer_cage(cells[:2], X + 2)"),
        *("whisper(cells[:3], X)", "modular(cells[:3], X + 1)", "sum_segments(cells[:3], X)", "x_sum(cells[:3], X)"),
        *("quadruple(cells[:3], [X, 2])", "skyscraper(cells[:3], X)", "anti_queen([X])", "product_cage(cells[:2], X)"),
        *("weighted_sum(cells[:2], [X, -1], '>', 1)", "sandwich(cells[:3], X)", "entropic(cells[:3], [[X], [4]])"),
    ],
)
def test_a_parameter_may_depend_on_the_answer(call):
    by_cases = " or ".join(f"r1c4 == {digit} and {call.replace('X', str(digit))}" for digit in (1, 2, 3))
    assert count_of(f"assert {call.replace('X', 'r1c4.digit')} != ({by_cases})") == 0


def test_a_product_too_wide_to_list_can_be_tested():
    assert count_of("assert group_measure(cells, 'product', ['=', 'a', 9 * 9 * 9 * 8])", digits=range(1, 10)) == 4


def test_a_clue_beyond_the_limits_of_scripts_leaves_the_solver_undecided():
    cells = board_of(16, 16).cells
    products = CATALOGUE["equal_products"].make(groups=[cells[:128], cells[128:]])
    result = solve(bare(16, 16, range(1, 17), constraints=(products,)))
    assert result.status == "unknown" and "cannot use the equal-products rule" in result.reason
    assert result.reason.count("products") == 1


def test_drawn_regions_and_its_negation_split_the_divisions():
    # A square of four cells has 12 divisions into connected areas. Two are into dominoes, which 4 grids each fit.
    assert count_of("assert True and drawn_regions()", 2, 2, (1, 2), layers=DRAWN) == 2 * 4
    assert padcheck.count(with_script(bare(2, 2, (1, 2)), "assert drawn_regions()")).solutions == 2 * 4
    assert count_of("assert not drawn_regions()", 2, 2, (1, 2), layers=DRAWN) == 12 * 16 - 2 * 4
