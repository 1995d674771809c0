"""A mistake is one line that says where it is. An error that depends on the answer is a break."""

import pytest
from outcomes import require_one_line
from plain_python import GRIDS
from script_comparison import answer_of, mistake_in, scripted

import padcheck
from padcheck.schemas.messages.text import UNPRINTABLE


@pytest.mark.parametrize(
    ("script", "line", "column", "words"),
    [
        ("assert neighbors(r1c1)", 1, 8, "did you mean `neighbours`?"),
        ("total = 1\nassert totl", 2, 8, "did you mean `total`?"),
        ("assert r1c1.digt", 1, 8, "did you mean `digit`?"),
        ("x = 'é' + r1c1.__class__", 1, 11, "nothing has a `.__class__`"),
        ("assert (1 +", 1, 8, "never closed"),
        ("while True: pass", 1, 1, "no `while`"),
        ("import os", 1, 1, "no `import`"),
        ("x = 1 / r1c1", 1, 5, "write `//`"),
        ("x = 1 / 0", 1, 5, "divides by zero"),
        ("x = cells[1 / 2]", 1, 5, "a whole number is needed"),
        ("x = 1.5", 1, 5, "no decimals"),
        ("break", 1, 1, "only stand in a loop"),
        ("for c in cells:\n  def f(): continue", 2, 12, "only stand in a loop"),
        ("def f(a, a): pass", 1, 1, "the same name"),
        ("max(1, 2, key=abs, key=abs)", 1, 1, "named twice"),
        ("*a, *b = cells", 1, 1, "only one of the names"),
        ("assert r1c1 == r1c2", 1, 8, "a.digit == b.digit"),
        ("assert r5c1", 1, 8, "off the board"),
        ("x = rows[4]", 1, 5, "out of range"),
        ("x = 1 // 0", 1, 5, "divides by zero"),
        ("x = y\ny = 1", 1, 5, "no value here yet"),
        ("t = 0\ndef f(): t += 1\nf()", 2, 10, "has its own"),
        ("def f(a, /): pass\nf(a=1)", 2, 1, "do not fit `f(a)`"),
        ("def f(): f()\nf()", 1, 10, "no recursion"),
        ("g = (c for c in cells)\nsum(g) + sum(g)", 2, 10, "used up"),
        ("if r1c1 > 2: [][0]\nelse: 1 // 0", 1, 1, "no answer gets past"),
        ("s = shading(3)\ndef value(c): return s[c]", 1, 5, "a string is needed"),
    ],
)
def test_a_mistake_has_its_place(script, line, column, words):
    message = mistake_in(script)
    assert f"line {line}, column {column}: " in message
    assert words in message
    require_one_line(message)


@pytest.mark.parametrize(
    "wrong",
    [
        *("cells + 1", "cells.digit", "r1c1.label", "len(r1c1)", "abs(1, 2)", "'a' < 1", "[1] < (1,)", "{[1]}", "3()"),
        *("(1,).append(2)", "cells['a']", "sum('ab')", "len(c for c in cells)", "max()", "3 & 1", "neighbours(1)"),
    ],
)
def test_a_wrong_type_is_a_mistake_even_under_a_condition(wrong):
    assert "line 2, column 3: " in mistake_in(f"if r1c1 == 1:\n  {wrong}")


@pytest.mark.parametrize(
    "error",
    [
        *("None.row", "None + 1", "len(None)", "[][0]", "{}[1]", "min([])", "1 // 0", "1 % 0", "2 ** -1", "cell(0, 1)"),
        *("[].index(1)", "a, b = [1]", "int('x')", "cells[::0]", "range(1, 2, 0)", "next(c for c in [])", "x = x"),
    ],
)
def test_an_error_under_a_condition_is_a_break(error):
    puzzle = scripted(f"if r1c1 == 1:\n  {error}")
    assert padcheck.count(puzzle).solutions == 216
    assert [it.code for it in padcheck.verify(puzzle, answer_of(GRIDS[0]), prove=False).violations] == ["error"]


@pytest.mark.parametrize("odd", ["\0", "\x1b[2J", "\ud83d", "\u202e", "\u2028", "\x0c", "\x85"])
def test_odd_characters_never_reach_a_terminal(odd):
    escaped = odd.encode("unicode_escape").decode()
    for script in (
        f"x{odd} = = 1",
        f"int('{odd}')",
        f"int('{escaped}')",
        f"{{}}['{escaped}']",
        f"flavour('{escaped}')",
    ):
        require_one_line(mistake_in(script))
    report = padcheck.verify(scripted(f"assert r1c1 == 2, '{escaped}'"), answer_of(GRIDS[0]), prove=False)
    assert not UNPRINTABLE.search(report.violations[0].message)
