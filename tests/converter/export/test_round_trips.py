"""Seeded puzzles of every kind, on odd boards and with clues that no editor could draw."""

import pytest
from rule_generators import GENERATORS, Dice, random_puzzle
from written_puzzles import loaded

import padcheck
from padcheck.converter.export.losses import parts_of
from padcheck.schemas.record import replace
from padcheck.schemas.rules.catalogue import CATALOGUE


@pytest.mark.parametrize("kind", sorted(GENERATORS))
def test_no_export_comes_back_with_another_meaning(kind):
    for seed in range(2):
        puzzle = random_puzzle(kind, Dice(f"{kind} {seed}"))
        lanes = CATALOGUE["rows"].make(), CATALOGUE["columns"].make()
        puzzle = loaded(replace(puzzle, constraints=(*lanes, *puzzle.constraints)).to_json())
        back = loaded(padcheck.export(puzzle, "sudokupad"))
        assert (set(back.constraints), back.digit_set, back.understood) == (
            set(puzzle.constraints),
            puzzle.digit_set,
            True,
        )
        back = loaded(padcheck.export(puzzle, "fpuzzles"))
        if back.understood:
            assert (parts_of(back.constraints), back.digit_set) == (parts_of(puzzle.constraints), puzzle.digit_set)
