"""Solving what was read, and choosing among guesses."""

import json

import pytest
from loaded import NORMAL, NOVEL, SOLVED, load, load_document, run, small
from proved import OPEN, TWIN, TWOFOLD, encodings, guessing, spy_in, total

import padcheck
from padcheck.verifier.script.trace import remembered
from padcheck.verifier.solver import partial
from padcheck.verifier.solver.budget import Budget

ONE, THREE = total("r1c1 r1c2", 3), total("r1c1 r1c2", 5)
"""Each leaves one solution: SOLVED and TWIN."""
IMPOSSIBLE, IDLE = total("r1c1 r1c2", 4), total("r4c1 r4c2", 7)


def solved(document, **options):
    result = padcheck.solve(load_document(document, **options), partial=True)
    chosen = [[constraint.to_json() for constraint in guess.constraints] for guess in result.guessed]
    grid = "/".join(str(result.answers[0]).split()) if result.status == "unique" else result.status
    return grid, chosen


@pytest.mark.parametrize(
    ("givens", "status"), [(OPEN, "unique"), (TWOFOLD, "multiple"), ("11../..../..../....", "none")]
)
def test_what_was_read_is_solved_and_the_rest_is_named(givens, status):
    puzzle = load(small(f"{NORMAL} {NOVEL}", givens=givens))
    result = padcheck.solve(puzzle, partial=True)
    assert (result.status, result.partial, padcheck.solve(puzzle).status) == (status, True, "unknown")
    assert result.reason.startswith("by the rules that were read, there is")
    assert result.reason.endswith(f'not understood: the sentence "{NOVEL}"')


def test_an_understood_puzzle_is_solved_as_ever():
    puzzle = load(small(givens=OPEN))
    assert padcheck.solve(puzzle, partial=True) == padcheck.solve(puzzle)


def test_an_unknown_kind_and_its_layer_are_left_out():
    document = load(small(givens=OPEN)).to_json() | {"layers": [{"name": "shading"}]}
    document["constraints"].append({"kind": "someone:shading"})
    assert solved(document) == (SOLVED, [])


@pytest.mark.parametrize(
    ("guesses", "grid", "chosen"),
    [
        ([[[ONE]]], SOLVED, [[ONE]]),
        ([[[THREE], [ONE]]], TWIN, [[THREE]]),
        ([[[IMPOSSIBLE], [ONE]]], SOLVED, [[ONE]]),
        ([[[], [IDLE], [ONE]]], SOLVED, [[ONE]]),
        ([[[ONE]], [[]]], SOLVED, [[ONE], []]),
        ([[[IMPOSSIBLE]], [[ONE]], [[IDLE]]], SOLVED, [[ONE], [IDLE]]),
        ([[[ONE]], [[THREE], [IDLE]]], SOLVED, [[ONE], [IDLE]]),
        ([[[{"kind": "someone:unknown"}], [ONE]], []], SOLVED, [[ONE]]),
        ([[[IMPOSSIBLE]]], "multiple", []),
        ([[[IDLE], [IMPOSSIBLE], []]], "multiple", []),
    ],
)
def test_the_likeliest_choice_that_leaves_one_solution_is_adopted(guesses, grid, chosen):
    assert solved(guessing(*guesses)) == (grid, chosen)


def test_two_wrong_guesses_are_found_among_many():
    idle = [[[total(f"r4c{col}", 5 - col)]] for col in (1, 2, 3, 4)]
    document = guessing(*idle[:2], [[IMPOSSIBLE], [ONE]], *idle[2:], [[total("r3c1", 1)]])
    grid, chosen = solved(document)
    assert (grid, len(chosen), chosen[2]) == (SOLVED, 5, [ONE])


def test_guesses_are_left_alone_where_they_are_not_needed_or_not_asked_for():
    assert solved(guessing([[IDLE]], givens=OPEN)) == (SOLVED, [])
    assert padcheck.solve(load_document(guessing([[ONE]]))).status == "unknown"


def test_an_ignored_sentence_loses_its_guess():
    document = guessing([[ONE]], [[IDLE]])
    assert solved(document, ignore_sentences=[document["guesses"][0]["sentence"]]) == ("multiple", [])


def test_the_tries_are_bounded(tmp_path):
    spy = spy_in(tmp_path)
    document = guessing(*[[[total(f"r4c{col}", 5 - col)], [IDLE], []] for col in (1, 2, 3, 4)] * 3)
    document["constraints"].append({"kind": "spy:easy"})
    assert (solved(document, plugins=[spy]), encodings(spy)) == (("multiple", []), 1 + partial.MOST_TRIES)


def test_a_guess_is_tried_where_the_search_gives_up(monkeypatch):
    puzzle, real = load_document(guessing([[ONE]])), partial.solutions

    def without_the_guess_no_work_is_enough(tried, constraints, budget):
        return real(tried, constraints, budget.part(0) if tried is puzzle else budget)

    monkeypatch.setattr(partial, "solutions", without_the_guess_no_work_is_enough)
    read, guessed = partial.read_and_guessed(puzzle, Budget(work=1e6))
    assert (read.status, guessed.status) == ("unknown", "unique")


@pytest.mark.parametrize(("work", "is_proved"), [(1e6, True), (3e4, False)])
def test_running_a_guessed_formula_is_paid_for_even_if_it_is_remembered(work, is_proved):
    # The solver sees only the last line.
    text = "for n in range(50000):\n    x = n + n\nassert r1c1 == 1"
    puzzle = load_document(guessing([[{"kind": "formula", "text": text}]]))
    remembered.cache_clear()
    first, second = Budget(work=work), Budget(work=work)
    assert [bool(partial.read_and_guessed(puzzle, budget)[1]) for budget in (first, second)] == [is_proved] * 2
    assert first.work == second.work


def test_the_command_says_what_was_guessed(capsys):
    document = guessing([[IMPOSSIBLE], [ONE]], [[IMPOSSIBLE]])
    first, second = (guess["sentence"] for guess in document["guesses"])
    exit_code, out, _ = run(capsys, "solve", json.dumps(document), "--partial")
    assert (exit_code, out.splitlines()[0]) == (
        0,
        f'unique: with the guessed reading of "{first}" (as the sum cage of 3 at r1c1 r1c2), '
        f'there is exactly one solution; not understood: the sentence "{second}"',
    )
    result = json.loads(run(capsys, "solve", json.dumps(document), "--partial", "--json")[1])
    assert (result["partial"], result["guessed"]) == (True, [{"sentence": first, "constraints": [ONE]}])
    exit_code, _, err = run(capsys, "solve", json.dumps(document))
    assert (exit_code, "--partial" in err) == (4, True)
