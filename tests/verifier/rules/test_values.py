"""Every kind where cells count as something other than their digits."""

import random
from fractions import Fraction

import pytest
from bare_puzzles import answer_of, bare, clue
from loaded import NORMAL, load, small
from rule_comparison import blanked, model_of, trials, violations
from rule_generators import Dice, random_puzzle

import padcheck
from padcheck.schemas.puzzle.grid import Grid
from padcheck.schemas.puzzle.script import Script
from padcheck.schemas.record import replace
from padcheck.schemas.rules.catalogue import CATALOGUE
from padcheck.schemas.rules.ruleset import Registry
from padcheck.verifier.rules import rule_for, rule_in
from padcheck.verifier.script.terms import beneath
from padcheck.verifier.script.trace import Filled
from padcheck.verifier.solver.model import CannotEncode, Model
from padcheck.verifier.solver.search import Search

KINDS = [kind for kind in CATALOGUE if kind != "drawn_regions"]
WITH_DRAWN_REGIONS = ["region_sum", "rising_segments", "disjoint_groups", "box_indexer"]
CASES = [(kind, False) for kind in KINDS] + [(kind, True) for kind in WITH_DRAWN_REGIONS]
HALF = Fraction(1, 2)
FACTORS = {"doubled": "2", "negated": "-1", "zero": "0", "halved": "1 / 2"}


def tried(kind, script, enough, drawn=False):
    found = list(trials(rule_for(kind, Registry()), enough, most_grids=16, script=script, drawn=drawn))
    assert sum(trial.is_telling for trial in found) == enough
    return found


@pytest.mark.parametrize("factor", FACTORS.values(), ids=FACTORS)
@pytest.mark.parametrize(("kind", "drawn"), CASES)
def test_check_and_encode_accept_the_same_grids(kind, drawn, factor):
    script = f"def value(c): return c.digit * {factor} if (c.row + c.col + c.digit) % 3 == 0 else c.digit"
    rule, dice = rule_for(kind, Registry()), random.Random(0)
    for trial in tried(kind, script, 1 if drawn else 2, drawn):
        assert trial.disagreements == set(), (str(trial.puzzle.constraints[-1]), trial.puzzle.digit_set)
        for answer in trial.accepted[:2]:
            assert violations(trial.puzzle, rule, blanked(answer, dice)) == []


def times(cell):
    return (1, 2, 1, -1, 1, 0, 2)[(3 * cell.row + cell.col) % 7]


class OwnGrid(Grid):
    def value(self, cell):
        return None if self.digit(cell) is None else times(cell) * self.digit(cell)


class OwnModel(Model):
    def value(self, cell):
        return self.apply(lambda digit: times(cell) * digit, self.digit(cell))


@pytest.mark.parametrize("kind", KINDS)
def test_a_grid_and_a_model_that_override_value_mean_what_the_script_does(kind):
    script = "def value(c): return c.digit * [1, 2, 1, -1, 1, 0, 2][(3 * c.row + c.col) % 7]"
    rule, dice = rule_for(kind, Registry()), random.Random(0)
    for trial in tried(kind, script, 2):
        puzzle, constraint = replace(trial.puzzle, script=None), trial.puzzle.constraints[-1]
        rule.encode(model := OwnModel(puzzle), constraint)
        search = Search(model)
        for answer, found in trial.checked:
            assert search.accepts(answer) == (not list(rule.check(OwnGrid(puzzle, answer), constraint))) == (not found)
        for answer in trial.accepted[:2]:
            assert not list(rule.check(OwnGrid(puzzle, blanked(answer, dice)), constraint))


def looked_at(puzzle):
    filled = Filled(puzzle, lambda leaf: None, lambda cell: filled.terms.leaf(("value", cell), range(-2, 12)))
    terms = beneath((it.when for it in filled.failures_of(puzzle.constraints[-1])), lambda term: False)
    return {term.data[0] for term in terms if term.op == "leaf"}


@pytest.mark.parametrize("kind", CATALOGUE.values(), ids=CATALOGUE)
def test_a_kind_goes_by_what_it_says(kind):
    puzzles = (random_puzzle(kind.name, Dice(seed), drawn=kind.name == "drawn_regions") for seed in range(6))
    found = set().union(*map(looked_at, puzzles)) - {"same"}
    assert found == ({"digit", "value"} if kind.goes_by == "both" else {kind.goes_by})


@pytest.mark.parametrize(
    ("constraint", "factors", "right", "wrong"),
    [
        (clue("renban", "r1c1 r1c2 r1c3"), [2, 1, 1], ["223", "256"], ["123", "246", "234"]),
        (clue("renban", "r1c1 r1c2 r1c3"), [-1, 0, 1], ["151"], ["123", "252"]),
        (clue("nabner", "r1c1 r1c2"), [2, 1], ["22", "21"], ["24", "25"]),
        (clue("ratio", "r1c1 r1c2"), [-1, -1], ["24", "42"], ["23"]),
        (clue("negative_ratio"), [-1, -1], ["23"], ["24"]),
        (clue("arrow", "r1c2 r1c3", bulb=["r1c1"]), [-1, 1, -1], ["235"], ["253"]),
        (clue("arrow", "r1c2 r1c3", bulb=["r1c1"]), [2, 1, 1], ["759"], ["734"]),
        (clue("sum_segments", "r1c1 r1c2 r1c3"), [1, 1, -1], ["976"], ["553"]),
        (clue("killer_cage", "r1c1 r1c2", sum=8), [2, 1], ["24"], ["26"]),
        (clue("killer_cage", "r1c1 r1c2", sum=9), [2, 1], ["41"], ["33"]),
        (clue("clone", "r1c1", copy=["r1c2"]), [2, 1], ["22"], ["24"]),
        (clue("column_indexer", "r1c1"), [2, 0, 1], ["219"], ["291"]),
        (clue("numbered_room", "r1c1 r1c2 r1c3", digit=4), [2, 2, 1], ["249"], ["229"]),
        (clue("allowed_digits", "r1c1", digits=[4]), [2], ["4"], ["2"]),
        (clue("inequality", "r1c1 r1c2"), [1, 2], ["32"], ["42"]),
        (clue("sum_cage", "r1c1 r1c2", sum=3), [1, -1], ["52"], ["12"]),
        (clue("renban", "r1c1 r1c2 r1c3"), [HALF, HALF, 1], ["243", "865"], ["232", "342"]),
        (clue("renban", "r1c1 r1c2"), [HALF, HALF], ["35"], ["34"]),
        (clue("parity", "r1c1 r1c2"), [HALF, 1], ["22", "41"], ["12", "31"]),
        (clue("modular", "r1c1 r1c2"), [HALF, 1], ["22"], ["32"]),
        (clue("odd", "r1c1"), [HALF], ["2", "6"], ["3", "4"]),
        (clue("pair", "r1c1 r1c2", relation=["prime", "a"]), [HALF, 1], ["61"], ["71", "51"]),
        (clue("thermometer", "r1c1 r1c2 r1c3"), [1, HALF, 1], ["132"], ["122"]),
        (clue("arrow", "r1c2 r1c3", bulb=["r1c1"]), [HALF, HALF, 1], ["732"], ["632"]),
        (clue("skyscraper", "r1c1 r1c2 r1c3", count=2), [-1, -1, 0], ["123"], ["213"]),
    ],
    ids=lambda value: getattr(value, "kind", ""),
)
def test_what_goes_by_value_and_what_by_digit(constraint, factors, right, wrong):
    script = Script(f"def value(c): return c.digit * [{', '.join(map(str, factors))}][c.col - 1]")
    puzzle = bare(1, len(factors), range(1, 10), script=script, constraints=(constraint,))
    rule = rule_in(puzzle, constraint.kind)
    for grid in right + wrong:
        assert (not violations(puzzle, rule, answer_of(grid))) == (grid in right), grid
        assert Search(model_of(puzzle, rule)).accepts(answer_of(grid)) == (grid in right), grid


def test_an_encoding_by_hand_is_refused_a_value_that_may_be_a_half():
    puzzle = bare(1, 2, (1, 2), script=Script("def value(c): return c.digit / 2"), constraints=(clue("rows"),))
    with pytest.raises(CannotEncode, match="that of r1c1 may be a fraction"):
        model_of(puzzle, rule_for("rows", Registry())).value(puzzle.board.cells[0])


def test_a_plug_in_can_say_what_cells_count_as(tmp_path):
    plugin = tmp_path / "twice.py"
    plugin.write_text(
        "from padcheck.extend import Ruleset\n"
        "def recognize(ledger):\n"
        "    worth = ledger.constraint('formula', text='def value(c): return 2 * c.digit if c.col == 1 else c.digit')\n"
        "    for sentence in [it for it in ledger.open_sentences() if 'twice' in it.text]:\n"
        "        ledger.claim(sentence, constraints=[worth, ledger.constraint('renban', ['r1c1', 'r1c2'])])\n"
        "RULESET = Ruleset('twice', (), recognize)\n"
    )
    puzzle = load(small(f"{NORMAL} The left side weighs twice."), plugins=[plugin])
    # The first two digits are 1 and 3, or 2 and 3, and each pair starts 24 grids.
    assert padcheck.count(puzzle).solutions == 48
    assert padcheck.verify(puzzle, "1324/2413/3142/4231").verdict == "correct"
    assert padcheck.verify(puzzle, "1234/3412/2143/4321", prove=False).verdict == "incorrect"
