"""The scripts of Time War and Shields accept the same answers as their rulesets."""

import random
from collections import Counter
from functools import cache
from itertools import islice, product
from pathlib import Path

import founding
import pytest
from bare_puzzles import answer_of, sudoku
from loaded import load

import padcheck
from padcheck.schemas.puzzle.answer import Answer
from padcheck.schemas.puzzle.geometry import DIRECTIONS, board_of, components
from padcheck.schemas.record import replace
from padcheck.verifier.solver.search import Search
from padcheck.verifier.solver.solve import model_of, violations_of

FIXTURES = Path(founding.__file__).parent
WORDS_OF_CODES = {
    "jump_too_far": "From one age",
    "wrong_winning_sum": "winning sum",
    "war_is_won": "wins the war",
    "no_target": "An arrow targets",
    "target_equal": "must differ",
    "wrong_reach": "target is greater",
    "too_few_marks": "target is less",
    "mixed_parity": "cells of a cage",
    "split_by_regions": "cells of a cage",
}


def both(name, drawing):
    """The puzzle as its ruleset reads it, and as its script does."""
    by_ruleset, by_script = load(drawing), load(drawing, script=FIXTURES / f"{name}.rules")
    assert by_ruleset.understood and by_script.understood
    assert any(clue.kind.startswith(f"{name}:") for clue in by_ruleset.constraints)
    assert not any(":" in clue.kind for clue in by_script.constraints)
    return by_ruleset, by_script


def search(puzzle):
    return Search(model_of(puzzle, puzzle.constraints))


def broken_alike(by_ruleset, by_script, answer):
    """The ruleset's codes. The script must find the same rules broken, and no other."""
    codes = {it.code for it in violations_of(by_ruleset, by_ruleset.constraints, answer) if ":" in it.rule}
    found = [it for it in violations_of(by_script, by_script.constraints, answer) if it.rule == "script"]
    cited = {words for words in WORDS_OF_CODES.values() for it in found if words in it.sentence}
    assert (cited, bool(found)) == ({WORDS_OF_CODES[code] for code in codes}, bool(codes)), answer
    return codes


@pytest.mark.parametrize("name", ["time-war", "shields"])
def test_the_script_proves_its_fixture(name):
    puzzle = padcheck.load(FIXTURES / f"{name}.link", script=FIXTURES / f"{name}.rules", ignore_solution=True)
    assert not any(":" in clue.kind for clue in puzzle.constraints)
    answer = (FIXTURES / f"{name}-answer.txt").read_text(encoding="utf-8")
    assert padcheck.verify(puzzle, answer, prove=False).verdict == "correct"
    result = padcheck.solve(puzzle)
    assert (result.status, result.answers[0].digits) == ("unique", padcheck.read_answer(answer, puzzle).digits)


# Time War


@cache
def small_grids():
    return list(search(sudoku("..../..../..../....")).answers())


@pytest.mark.parametrize(("blue", "red", "clues"), [(2, 3, {2: 7}), (1, 4, {1: 10}), (4, 2, {3: 6})])
def test_time_war_on_every_small_grid(blue, red, clues):
    by_ruleset, by_script = both("time-war", founding.time_war(4, blue, red, clues, answer=None))
    broken = {answer.digits: broken_alike(by_ruleset, by_script, answer) for answer in small_grids()}
    right = {digits for digits, codes in broken.items() if not codes}
    assert len(broken) == 288 and right
    assert set().union(*broken.values()) == {"jump_too_far", "wrong_winning_sum", "war_is_won"}
    for puzzle in by_ruleset, by_script:
        assert {answer.digits for answer in search(puzzle).answers()} == right


def test_time_war_at_full_size():
    by_ruleset, by_script = both("time-war", founding.time_war(clues={2: 19, 3: 8, 5: 13}, answer=None))
    right = {answer.digits for answer in search(by_ruleset).answers()}
    assert {answer.digits for answer in search(by_script).answers()} == right
    assert len(right) > 1
    rng, seen = random.Random(1), Counter()
    for digits in rng.sample(sorted(right), min(len(right), 10)):
        for rows, cols in product(["012345", "102345", "012354", "013245", "543210"], ["012345", "021345"]):
            answer = Answer(tuple(tuple(digits[int(row)][int(col)] for col in cols) for row in rows))
            codes = broken_alike(by_ruleset, by_script, answer)
            assert (answer.digits in right) == (not codes)
            seen.update(codes or ["right"])
    assert set(seen) == {"right", "jump_too_far", "wrong_winning_sum", "war_is_won"}


def test_time_war_tells_the_numbers():
    _, by_script = both("time-war", founding.time_war())
    report = padcheck.verify(by_script, "123654/654132/546321/312465/231546/465213")
    assert "in column 4 Blue controls 0 and Red 7, but the clue is 5" in report.violations[0].message


# Shields

SHIELDS = answer_of(founding.SHIELDS_DIGITS, regions=founding.SHIELDS_REGIONS)
BOARD = board_of(9, 9)


def redrawn(rng):
    """The fixture's digits, with equal ones exchanged between regions that stay connected."""
    names = dict(zip(BOARD.cells, founding.SHIELDS_REGIONS.replace("/", ""), strict=True))
    digits = dict(zip(BOARD.cells, sum(SHIELDS.digits, ()), strict=True))
    for _ in range(rng.choice([30, 100, 300])):
        first = rng.choice(BOARD.cells)
        second = rng.choice([cell for cell in BOARD.cells if digits[cell] == digits[first]])
        changed = names | {first: names[second], second: names[first]}
        moved = ([cell for cell in changed if changed[cell] == names[own]] for own in (first, second))
        names = changed if all(len(components(region)) == 1 for region in moved) else names
    return Answer(SHIELDS.digits, {"regions": tuple(tuple(map(names.get, BOARD.row(row))) for row in range(1, 10))})


def renumbered(rng):
    """The fixture's regions, with two digits exchanged throughout."""
    first, second = rng.sample("123456789", 2)
    digits = founding.SHIELDS_DIGITS.translate(str.maketrans(first + second, second + first))
    return answer_of(digits, regions=founding.SHIELDS_REGIONS)


def test_shields_on_answers_near_the_fixtures():
    by_ruleset, by_script = both("shields", founding.shields())
    rng, seen = random.Random(2), Counter()
    for answer in (SHIELDS, *(change(rng) for change in (redrawn, renumbered) for _ in range(12))):
        seen.update(broken_alike(by_ruleset, by_script, answer) or ["right"])
    assert set(seen) == {"right", "no_target", "wrong_reach", "too_few_marks", "mixed_parity", "split_by_regions"}


def small_shields(arrows, cage):
    """A 5x5 without givens, dots or Vs."""
    rules = founding.SHIELDS_RULES.replace("nine", "five").replace("1 to 9", "1 to 5").rpartition("\n")[0]
    return {
        "metadata": {"rules": rules},
        "cells": [[{}] * 5] * 5,
        "cages": [{"cells": founding._cells(cage)}],
        "arrows": [founding._arrow(name, DIRECTIONS[way]) for name, way in arrows.items()],
    }


@pytest.mark.parametrize(
    ("arrows", "cage", "code"),
    [
        ({"r1c1": "down-right"}, "r5c1-r5c2", "target_equal"),
        ({"r2c5": "left", "r4c2": "up"}, "r4c4-r5c4", "wrong_reach"),
    ],
)
def test_shields_in_the_solver(arrows, cage, code):
    """The wrong answers come from the ruleset's solver, with one clue left out."""
    by_ruleset, by_script = both("shields", small_shields(arrows, cage))
    searches, seen = (search(by_ruleset), search(by_script)), Counter()
    own = [clue for clue in by_ruleset.constraints if ":" in clue.kind]
    looser = [replace(by_ruleset, constraints=tuple(it for it in by_ruleset.constraints if it != clue)) for clue in own]
    equal_ends = replace(looser[0], givens=answer_of("1..../..3../.513./..5../.....").digits)
    for puzzle in by_ruleset, by_script, *looser, equal_ends:
        for answer in islice(search(puzzle).answers(), 15):
            codes = broken_alike(by_ruleset, by_script, answer)
            assert [each.accepts(answer) for each in searches] == [not codes, not codes], answer
            seen.update(codes or ["right"])
    assert seen["right"] and seen[code]

    givens = (*searches[0].find().digits[:4], (None,) * 5)
    first, second = (set(map(str, search(replace(it, givens=givens)).answers())) for it in (by_ruleset, by_script))
    assert first == second != set()
