"""Division with `/`: the check and the solver against Python's exact fractions, and what the messages show."""

from fractions import Fraction

import pytest
from plain_python import GRIDS
from script_comparison import compare
from script_generator import generated
from scripted import GRID, scripted

import padcheck
from padcheck.verifier.script.fractional import written

HALVED = "def value(c): return c.digit / 2 if (c.row + c.col + c.digit) % 3 else c.digit\n"


@pytest.mark.parametrize(
    "claim",
    [
        *("r1c1 / 2 + r1c2 / 3 == 11 / 6", "r1c1 / -2 < r2c3 / (3 / 2) - 3", "r1c1 / 2 * (r2c3 / 2) == 3 / 2"),
        *(
            "r1c1 / 2 % 2 == 1",
            "(r1c1 / 2 - 1) // (r2c3 / 3) == 0",
            "int(1 - r1c1 * 3 / 2) == -3",
            "(r1c1 / 2) ** r1c2 > 1",
        ),
        *(
            "2 ** (r1c1 / 2) == 2",
            "[1, 2, 3][r1c1 / 2] == 2",
            "len(range(r1c1 / 2)) == 1",
            "rows[0][: r2c1 / 2][-1] > 2",
        ),
        *("r1c1 / 2 in {1 / 2, 2}", "{-1 / 2: 1, -1: 0}[r1c1 / -2]", "len({r1c1 / 2, r2c3 / 1, r3c2 / 4}) == 2"),
        *("distinct(r1c1 / 2, r2c3 / 4)", "sorted([r1c1 / 2, r2c3 / 3, 1])[1] == 1", "abs(r1c1 / 2 - r2c3) == 1 / 2"),
        *("max(r1c1 / 2, r1c2 / 3) == 3 / 2", "sum(c / 2 for c in rows[0][:2] if c > 1) == 7 / 2", "r1c1 / 2 - 1"),
    ],
)
def test_fractions_are_exact(claim):
    comparison = compare(f"assert {claim}", 12)
    assert (comparison.faults, comparison.gave_up) == ([], False)
    assert 0 < comparison.outcomes.count("accepted") < len(GRIDS)


@pytest.mark.parametrize("seed", [seed for seed in range(100, 130) if "def value" not in generated(seed)])
def test_random_scripts_agree_with_python_where_values_are_halves(seed):
    assert compare(HALVED + generated(seed), 4).faults == [], generated(seed)


@pytest.mark.parametrize(("number", "shown"), [("7/2", "3.5"), ("-1/2", "-0.5"), ("1/20", "0.05"), ("7/3", "7/3")])
def test_a_fraction_is_written_in_decimals_if_they_are_exact(number, shown):
    assert written(Fraction(number)) == shown


def test_messages_show_halves():
    puzzle = scripted("def value(c): return c.digit / 2\nassert sum_cage([r1c3, r1c4], 4)\nassert r1c1 == 1")
    first, second = (it.message for it in padcheck.verify(puzzle, GRID, prove=False).violations)
    assert "the sum of r1c3 and r1c4 is 3.5, not 4" in first
    assert "r1c1 counts as 0.5, not 1" in second
