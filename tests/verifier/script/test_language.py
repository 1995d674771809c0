"""Corners of the language: first those where Python decides, then those where a script differs from it."""

import pytest
from plain_python import GRIDS
from script_comparison import answer_of, compare, scripted

import padcheck
from padcheck.verifier.verdict.breaks import breaks_of

AS_IN_PYTHON = {
    "a generator is searched": "assert 3 in (c + 1 for c in rows[0][:2])",
    "a search stops early": "assert 2 in (4 // (c - 1) for c in rows[0])",
    "next stops early": "assert next((c for c in rows[0] if 4 // (c - 1)), r1c1 if r2c2 > 2 else None)",
    "an inner generator stops early": "assert any(n > 1 for row in rows[:1] for n in (4 // (c - 1) for c in row))",
    "a loop over a generator of a slice stops early": """
for n in (6 // (c - 1) for c in rows[0][: r2c2]):
    if n > 2:
        break""",
    "lists are ordered by their first difference": "assert (r1c1.digit, None) < (r2c3.digit, None)",
    "lists of different lengths are ordered": "assert [c.digit for c in rows[0] if c > r2c2] < [4, 3]",
    "a function's own name hides the outer one": """
total = 0
def add():
    total += 1
if r1c1 == 1:
    add()""",
    "a closure outlives a way that failed": """
def make():
    n = 1
    if r1c1 > 1:
        return lambda: n
    n = 2
    n // 0
assert make()() == 1""",
    "a closure sees the last item": "assert [lambda: c for c in [c for c in rows[0] if c > 2]][0]().col == 4",
    "the number of arguments depends on the answer": "assert abs(*[c for c in rows[0][:2] if c > 2]) == 3",
    "either of two tuples is spread": "assert divmod(*max((3, 2), (r1c1.digit, r1c2.digit)))[0] == 1",
    "a dict is made of either of two pairs": "assert dict([(1, 2) if r1c1 > 2 else (2, 1)])[1] == 2",
    "map takes several lists": "assert 5 in map(lambda a, b: a + b, rows[0], rows[1])",
    "a range does not end at None": "assert len(range(1, 3 if r1c1 > 2 else None))",
    "the board's lists can be changed": "digits.append(r1c1.digit)\nassert sum(digits) == 12 and digits is digits",
    "a list that is changed is the same list": "a = b = [1]\nif r1c1 > 2:\n    a *= 2\nassert len(b) == 2",
    "cells beside None are distinct by digit": "assert distinct([r1c1, r2c3 if r4c4 > 1 else None])",
    "the largest of a cell or None is a value": "assert max([r1c1 if r4c4 > 1 else None]) in {3, 4}",
    "int reads a sign": "assert r1c1 == int(' +3')",
    "a value is an index before it is defined": "x = [0, 1][r1c1 - 11]\ndef value(c): return c + 10",
    "a number with few values but wide bounds": "assert (5000 if r1c1 > 2 else r1c2.digit) ** 2 % 3 == 1",
    "a multiple of a digit is a key": "assert 2000 in {1000 * r1c1, 1000 * r1c2}",
    "negative and large keys": "assert {-1: 0, -2: 1, 2**61 - 1: 1, 0: 0}[[-1, -2, 2**61 - 1, 0][r1c1 - 1]]",
    "else follows a loop that was not left": "for c in rows[0][:2]:\n    if c == 1: break\nelse:\n    assert False",
    "a chain stops early": "assert 1 < r1c1 <= 6 // (r1c1 - 1)",
}


@pytest.mark.parametrize("name", AS_IN_PYTHON)
def test_as_in_python(name):
    comparison = compare(AS_IN_PYTHON[name], 12)
    assert (comparison.faults, comparison.gave_up) == ([], False)
    assert 0 < comparison.outcomes.count("accepted") < len(GRIDS)


@pytest.mark.parametrize(
    ("script", "solutions"),
    [
        ("assert r1c1 in {1, 2}", 144),
        ("assert {1: True, 2: False}[r1c1]", 72),
        ("assert 1 in {r1c1, r1c2}", 144),
        ("assert r1c1 in {r1c2, r2c3}", 0),
        ("assert zip(rows[0], digits)[0] == (1, 1)", 72),
        ("assert range(r1c1) + [9] == [0, 9]", 72),
        ("assert 2 ** (r1c1 - 2)", 216),
        ("def value(c): return 2 * c\nassert value(r1c1) == value(2) == 4", 72),
        ("cells.append(cells[0])\ndigits.append(9)\nassert anti_knight()", 24),
        ("x = []\nx.append(x)\nassert r1c1 == 1 or x == 1, x", 72),
    ],
)
def test_beyond_python(script, solutions):
    assert padcheck.count(scripted(script)).solutions == solutions


def test_a_partial_answer_breaks_only_what_no_filling_could_mend():
    puzzle = scripted("assert r1c1 * r1c2 != 6 or r1c3 % r1c4 == 9")
    assert not breaks_of(puzzle, answer_of([2, *[None] * 15]))
    assert breaks_of(puzzle, answer_of([2, 3, *[None] * 14]))


def test_a_message_shows_a_list_as_it_was():
    puzzle = scripted("x = [7, 8]\nassert r1c1 == 2, f'x is {x}'\nx.append(9)")
    assert breaks_of(puzzle, answer_of(GRIDS[0]))[0].violation.message.startswith("x is 7 and 8 (line 2")
