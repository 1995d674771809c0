"""The fuzzers' harness, without atheris."""

from random import Random

import pytest
from growth import stage_times
from large_inputs import CASES
from outcomes import attempt
from targets import TARGETS

from padcheck import PadcheckError

MOST_SEEDS = 20
MUTATIONS = 6


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("PADCHECK_CACHE", str(tmp_path))


@pytest.mark.parametrize("name", TARGETS)
def test_most_seeds_are_read_and_their_mutations_do_no_harm(name):
    target, random = TARGETS[name], Random(name)
    seeds = target.texts()
    sample = seeds[:: 1 + len(seeds) // MOST_SEEDS]
    assert sum(target.run(seed) is not None for seed in sample) > len(sample) / 2
    mutations = {target.mutate(random.choice(seeds), random, seeds=seeds) for _ in range(MUTATIONS)}
    assert mutations - set(seeds)
    for text in sorted(mutations):
        target.run(text)


@pytest.mark.parametrize("message", ["", "two\nlines", "two\u2028lines", "\x1b[2J", "long " * 500])
def test_a_bad_refusal_is_a_finding(message):
    def refuse():
        raise PadcheckError(message)

    with pytest.raises(AssertionError):
        attempt(refuse)


def test_every_large_input_grows_with_its_count():
    assert [
        name
        for name, (build, count) in CASES.items()
        if len(str(build(count // 5000))) >= len(str(build(count // 400 + 12)))
    ] == []


def test_every_stage_is_timed():
    build, _ = CASES["cages, spread"]
    assert list(stage_times(build(3))) == ["load", "verify", "lint", "json", "sudokupad", "fpuzzles", "svg", "text"]
    assert "refusal" in stage_times(build(3)._replace(source="{"))
