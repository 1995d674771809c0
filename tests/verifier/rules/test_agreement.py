"""For every kind, on random small boards: `check` and `encode` accept the same grids, and blanks break nothing."""

import random

import pytest
from rule_comparison import blanked, scattered, telling_trials, trials, violations
from rule_examples import codes_of
from rule_generators import GENERATORS

from padcheck.schemas.record import replace
from padcheck.schemas.rules.catalogue import CATALOGUE
from padcheck.schemas.rules.ruleset import Registry
from padcheck.verifier.rules import rule_for

WITH_DRAWN_REGIONS = ["drawn_regions", "region_sum", "disjoint_groups", "box_indexer"]
CASES = [(kind, False) for kind in CATALOGUE if kind != "drawn_regions"] + [(kind, True) for kind in WITH_DRAWN_REGIONS]


@pytest.fixture(scope="module", params=CASES, ids=lambda case: case[0] + "-drawn" * case[1])
def case(request):
    kind, drawn = request.param
    rule = rule_for(kind, Registry())
    return rule, list(trials(rule, drawn=drawn))


def test_every_kind_has_a_generator():
    assert set(GENERATORS) == set(CATALOGUE)


def test_check_and_encode_accept_the_same_grids(case):
    rule, tried = case
    for each in tried:
        assert each.disagreements == set(), (str(each.puzzle.constraints[-1]), each.puzzle.digit_set)
    assert sum(each.is_telling for each in tried) == telling_trials(rule.kind)


def test_blanking_a_right_grid_breaks_nothing(case):
    rule, tried = case
    dice = random.Random(0)
    for each in tried:
        for answer in dice.choices(each.accepted, k=12) if each.accepted else ():
            partial = blanked(answer, dice)
            assert violations(each.puzzle, rule, partial) == [], str(partial)


def test_any_numbers_give_violations_with_cells_and_a_code_that_has_an_example(case):
    rule, tried = case
    dice = random.Random(0)
    for each in tried:
        for answer, usual in dice.choices(each.checked, k=8):
            wild = replace(answer, digits=scattered(answer.digits, dice, [None, -1, 0, 7, 99, 10**12]))
            for found in usual + violations(each.puzzle, rule, wild):
                assert found.code in codes_of(found.rule)
                assert found.cells and each.puzzle.board.holds(found.cells)
                assert found.message and "None" not in found.message


def with_changed(encode, **params):
    return lambda model, clue: encode(model, replace(clue, params=tuple({**dict(clue.params), **params}.items())))


def encode_of(kind):
    return rule_for(kind, Registry()).encode


MISTAKES = {
    "a killer cage allows repeats": ("killer_cage", encode_of("sum_cage")),
    "a sum cage forbids repeats": ("sum_cage", encode_of("killer_cage")),
    "a thermometer may stay level": ("thermometer", encode_of("slow_thermometer")),
    "a slow thermometer must rise": ("slow_thermometer", encode_of("thermometer")),
    "a renban is only distinct": ("renban", encode_of("no_repeats")),
    "rows are indexed as columns": ("row_indexer", encode_of("column_indexer")),
    "a loop is left open": ("modular", with_changed(encode_of("modular"), closed=False)),
    "a line is closed": ("sum_segments", with_changed(encode_of("sum_segments"), closed=True)),
    "visits are not pooled": ("region_sum", with_changed(encode_of("region_sum"), pooled=False)),
    "marks give no exemption": ("negative_sum", with_changed(encode_of("negative_sum"), marked=())),
}


@pytest.mark.parametrize(("kind", "encode"), MISTAKES.values(), ids=MISTAKES)
def test_the_comparison_catches_a_planted_mistake(kind, encode):
    rule = replace(rule_for(kind, Registry()), encode=encode)
    assert any(each.disagreements for each in trials(rule))
