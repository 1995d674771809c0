"""What is too much is refused, and what real puzzles need is not. `make growth` has the times."""

import sys
import tracemalloc
from functools import cache
from itertools import count

import pytest
from costly_scripts import ACCEPTED, AT_ONCE, REPEATED, repeated, setup_for, with_count
from outcomes import require_one_line
from plain_python import GRIDS
from script_comparison import answer_of, mistake_in, scripted

import padcheck
from padcheck.verifier.script import trace
from padcheck.verifier.script.limits import MAX_STEPS
from padcheck.verifier.script.terms import Terms

FEW_STEPS = 150_000
BYTES_OF_STEP = 40
CALLS_OF_STEP = 20


@pytest.fixture
def few_steps(monkeypatch):
    monkeypatch.setattr(trace, "terms_for", lambda texts: Terms(FEW_STEPS))


@pytest.mark.parametrize("side", [4, 9, 25])
@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("a tower of powers", "beyond 10**100"),
        ("a huge list", "more than 100,000 items"),
        ("all permutations", "more than 100,000 items"),
        ("a list that doubles", "more than 100,000 items"),
        ("brackets", "nested more than 40 deep"),
        ("a string that doubles", "more than 2,000 characters"),
    ],
)
def test_the_limit_is_named(name, words, side):
    assert words in mistake_in(AT_ONCE[name], side)


@pytest.mark.parametrize("name", AT_ONCE)
def test_too_much_at_once_is_refused_in_one_line(name, few_steps):
    require_one_line(mistake_in(AT_ONCE[name]))


def test_a_plain_loop_meets_the_limit_on_steps():
    assert "4,000,000 steps" in mistake_in("x = [0] * 99_999\nfor i in range(999): x * 1")


def test_everything_that_is_repeated_is_paid_for(monkeypatch):
    """Work is counted in function calls, which no busy machine can change."""

    @cache
    def cost_of(script, steps):
        calls, terms = count(), Terms(steps)
        monkeypatch.setattr(trace, "terms_for", lambda texts: terms)
        trace.remembered.cache_clear()
        sys.setprofile(lambda *_: next(calls))
        try:
            mistake = mistake_in(script)
        finally:
            sys.setprofile(None)
        return next(calls), steps - terms.steps_left, mistake

    for statement in REPEATED:
        calls_before, steps_before, _ = cost_of(f"{setup_for(statement)}x = lambda: 0", MAX_STEPS)
        calls, _, mistake = cost_of(repeated(statement, 10**5), steps_before + 5000)
        assert "steps" in mistake, statement
        assert calls - calls_before < CALLS_OF_STEP * 5000, statement


@pytest.mark.parametrize("statement", [it for it in REPEATED if it.startswith("kept")])
def test_what_is_kept_is_paid_for(statement, few_steps):
    script = repeated(statement, 10**7).replace("50_000", "2_000")
    mistake_in("pass")
    tracemalloc.start()
    try:
        assert "steps" in mistake_in(script)
        assert tracemalloc.get_traced_memory()[1] < BYTES_OF_STEP * FEW_STEPS
    finally:
        tracemalloc.stop()


def test_a_message_of_messages_stays_short():
    script, most = ACCEPTED["a message of messages"]
    report = padcheck.verify(scripted(with_count(script, most)), answer_of(GRIDS[0]), prove=False)
    assert 0 < len(report.violations[0].message) < 1000


def test_a_long_chain_of_terms_needs_no_recursion():
    puzzle = scripted("x = r1c1\nfor i in range(1500): x = (x + r1c2) % 3\nassert x == 1")
    assert padcheck.verify(puzzle, answer_of(GRIDS[0]), prove=False).violations == ()
    assert padcheck.verify(puzzle, answer_of(GRIDS[100]), prove=False).violations


@pytest.mark.parametrize(
    "script",
    [
        "for c in cells:\n  g = group(c, [x for x in cells if x % 2 == c % 2])\n  assert distinct(g) and sum(g) <= 20",
        "d = division('areas')\nfor c in cells:\n  assert distinct(d[c]) and sum(d[c]) == 15",
        "for a, b in product(cells, cells):\n  if abs(a.row - b.row) + abs(a.col - b.col) == a: assert a - b",
        "assert r9c9 in reachable([r1c1], lambda a, b: abs(a.row - b.row) + abs(a.col - b.col) == a and a < b)",
    ],
)
def test_heavy_rules_fit_on_a_9x9(script):
    assert mistake_in(script, 9) is None
