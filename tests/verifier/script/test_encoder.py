"""Forms that the encoder states in a way of their own, against counts made in Python on a row of open cells."""

import math
from itertools import accumulate, groupby, product

import pytest
from loaded import load_document
from script_comparison import compare

import padcheck
from padcheck.verifier.script import digit_counts


def number(digits):
    return int("".join(map(str, digits)))


CASES = {
    "distinct(cells) and max(cells) - min(cells) == 3": lambda *d: len(set(d)) == 4 and max(d) - min(d) == 3,
    "distinct(cells) and max(cells) - min(cells) <= 4": lambda *d: len(set(d)) == 4 and max(d) - min(d) <= 4,
    "distinct(cells) and max(*cells, 5) - min(*cells, 2) == 4": lambda *d: (
        len(set(d)) == 4 and max(*d, 5) - min(*d, 2) == 4
    ),
    "number(cells[:3]) + number(cells[1:]) == 777": lambda *d: number(d[:3]) + number(d[1:]) == 777,
    "not 2000 < number(cells) <= 2345": lambda *d: not 2000 < number(d) <= 2345,
    "number(cells) % 7 == 3": lambda *d: number(d) % 7 == 3,
    "number(cells) % r1c1 == 1": lambda *d: number(d) % d[0] == 1,
    "prod(cells) == 72": lambda *d: math.prod(d) == 72,
    "prod(cells[:3]) != prod(cells[1:])": lambda *d: math.prod(d[:3]) != math.prod(d[1:]),
    "prod(cells) % 40 == 0": lambda *d: math.prod(d) % 40 == 0,
    "sum(cells[:r1c1]) == r1c4 + 6": lambda *d: sum(d[: d[0]]) == d[3] + 6,
    "[sum(run) for run in runs(cells, lambda c: c > 2)] == [3, 9]": lambda *d: (
        [sum(run) for is_high, run in groupby(d, lambda x: x > 2) if is_high] == [3, 9]
    ),
    "len(segments(cells, lambda c: c % 2)) == 3": lambda *d: len(list(groupby(d, lambda x: x % 2))) == 3,
    "all(sum(part) == 6 for part in segments(cells))": lambda *d: (
        sum(d) % 6 == 0 and set(range(6, sum(d), 6)) <= set(accumulate(d))
    ),
    "(r1c1 > 3) == distinct(cells)": lambda *d: (d[0] > 3) == (len(set(d)) == 4),
    "sum(c > 2 for c in cells[:3]) - sum(c < 3 for c in cells[2:]) == 1": lambda *d: (
        sum(x > 2 for x in d[:3]) - sum(x < 3 for x in d[2:]) == 1
    ),
}


@pytest.mark.parametrize("given", [None, 2], ids=["open", "with a given"])
@pytest.mark.parametrize("condition", CASES)
def test_the_solver_counts_what_python_counts(condition, given):
    document = {"schema_version": 1, "rows": 1, "cols": 4, "digit_set": [1, 2, 3, 4, 5, 6], "constraints": []}
    puzzle = load_document(document | {"givens": [[None, given, None, None]]}, script=f"assert {condition}")
    rows = [row for row in product(range(1, 7), repeat=4) if given in (None, row[1])]
    right = sum(CASES[condition](*row) for row in rows)
    assert 0 < right < len(rows)
    assert padcheck.count(puzzle).solutions == right


@pytest.mark.parametrize("given", [None, 2], ids=["open", "with a given"])
def test_an_area_without_repeats_is_summed_and_counted_digit_by_digit(given):
    document = {"schema_version": 1, "rows": 2, "cols": 5, "digit_set": [1, 2, 3], "constraints": []}
    script = """
area = [c for c in cells if c.digit != 1 + (c.row + c.col) % 3]
assert sum(area) * len(area) in (6, 18) or sum(area) - len(area) == r1c1
assert distinct(area)
"""

    def fits(digits):
        area = [digit for place, digit in enumerate(digits) if digit != 1 + (place // 5 + place % 5 + 2) % 3]
        is_distinct = len(set(area)) == len(area)
        return is_distinct and (sum(area) * len(area) in (6, 18) or sum(area) - len(area) == digits[0])

    puzzle = load_document(document | {"givens": [[None, given, None, None, None], [None] * 5]}, script=script)
    grids = (digits for digits in product((1, 2, 3), repeat=10) if given in (None, digits[1]))
    assert padcheck.count(puzzle).solutions == sum(map(fits, grids)) > 0


@pytest.mark.parametrize(
    "claim",
    [
        "all(c == len([n for n in cells if n.row + n.col > 3 and n.digit == c.digit]) for c in [r4c4, r1c1])",
        "all(c <= sum(n.digit == c.digit and n < cell(n.col, n.row) + 2 for n in cells) for c in rows[1])",
        "not r1c2 + r2c1 == 2 * sum(n.digit == r1c2.digit and cell(5 - n.row, n.col) > 2 for n in cells)",
        "sum(n.digit == r1c1.digit and cell(n.col, n.row) > 1 for n in cells + rows[2]) + (r1c1 == 2) == 4",
    ],
)
def test_a_count_of_the_cells_with_the_same_digit(claim, monkeypatch):
    monkeypatch.setattr(digit_counts, "_FEWEST_PARTS", 8)
    used, count = [], digit_counts.DigitCounts._count
    monkeypatch.setattr(digit_counts.DigitCounts, "_count", lambda *args: used.append(True) or count(*args))
    comparison = compare(f"assert {claim}", 2)
    assert (comparison.faults, comparison.gave_up) == ([], False)
    assert used and 0 < comparison.outcomes.count("accepted") < 288


@pytest.mark.parametrize("worth", ["2 * c.digit", "-c.digit", "c.digit / 2", "0"])
def test_a_sum_with_cells_that_may_count_otherwise(worth):
    script = f"def value(c): return {worth} if cell(c.col, c.row).digit > 2 else c.digit\n"
    comparison = compare(script + "assert 3 <= sum(rows[0][2:]) + r2c1 <= 7", 2)
    assert (comparison.faults, comparison.gave_up) == ([], False)
    assert 0 < comparison.outcomes.count("accepted") < 288
