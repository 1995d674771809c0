"""The benchmarks run, on tiny sizes, and measure what they say. No time is asserted."""

import json
import os
import re

import baseline
import bench
import first_verdict
import pytest
import scaling
from hosted import can_build
from puzzles import mixed_variants
from samples import samples_in, samples_of
from timing import forget

import padcheck
from padcheck.converter.link import lz
from padcheck.converter.picture.colours import colour_of

TINY = bench.Sizes(links=3, solved=1, scaled=2, starts=1, records=1)
CLASSIC = "12343412214343.."


@pytest.fixture(scope="module")
def samples():
    return samples_of(mixed_variants(TINY.links, unique=False))


@pytest.fixture
def links(samples, tmp_path):
    path = tmp_path / "links.txt"
    path.write_text(f"{samples[0].link}\n" * scaling.TIMES)
    return path


def test_own_links_are_read_from_picture_and_prose(samples):
    puzzles = [padcheck.load(sample.link, offline=True) for sample in samples]
    assert ["f-puzzles" in sample.link for sample in samples] == [False, False, True]
    for sample, puzzle in zip(samples, puzzles, strict=True):
        assert puzzle.supplied == ()
        assert any(reading.sentence and reading.marks and reading.constraints for reading in puzzle.readings)
        assert padcheck.verify(puzzle, sample.grid).verdict == "correct"
        assert puzzle.title in lz.decompress(sample.payload)


def test_a_file_holds_links_and_records(samples, tmp_path):
    path = tmp_path / "links.jsonl"
    record = {"input": CLASSIC, "source": "an archive", "solution": "1234341221434321"}
    path.write_text("\n".join([samples[0].link, "", "no link at all", json.dumps(record), CLASSIC]))
    own, solved, unsolved = samples_in(path)
    assert own == samples[0]
    assert solved == (CLASSIC, record["solution"], "")
    assert unsolved.grid == "1234\n2341\n3412\n4123"


def test_tenfold_links_hold_ten_times_as_much(samples):
    def loaded(case):
        return padcheck.load(case.usual[0], offline=True), padcheck.load(case.tenfold, offline=True)

    usual, tenfold = loaded(*scaling.more_drawings(samples[:1] * 10))
    assert len(tenfold.picture.drawing["cages"]) == 10 * len(usual.picture.drawing["cages"]) > 0
    usual, tenfold = loaded(*scaling.more_rules(samples[:1]))
    assert tenfold.rules_text.splitlines() == 10 * usual.rules_text.splitlines()


def test_what_an_earlier_puzzle_left_is_forgotten(samples):
    padcheck.load(samples[0].link, offline=True)
    assert colour_of.cache_info().currsize > 0
    forget()
    assert colour_of.cache_info().currsize == 0


@pytest.mark.parametrize("row", bench.ROWS)
def test_each_row_prints_its_figures(row, links, capsys):
    if row in ("solve", "layers"):
        pytest.importorskip("ortools")
    if row == "page" and not (first_verdict.CHROMIUM and can_build()) and not os.environ.get("CI"):
        pytest.skip("needs Chromium and `make site-downloads`")
    if row == "cores" and os.cpu_count() == 1:
        pytest.skip("needs two cores")
    if row in ("divisions", "ordinary") and not baseline.is_there():
        pytest.skip("needs the project's history")
    sizes = TINY._replace(scaled=scaling.TIMES) if row == "drawings" else TINY
    all_met = bench.print_table(bench.Bench(None if row in ("solve", "ordinary") else links, sizes), [row])
    lines = capsys.readouterr().out.splitlines()[1:]
    outcomes = [re.search(r" \d+\.\d\dx  at (?:least|most) [\d.]+x: (met|MISSED|BUSY) ", line)[1] for line in lines]
    assert len(outcomes) == {"page": 3, "records": 2, "layers": 3, "divisions": 2, "ordinary": 2}.get(row, 1)
    assert all_met == (set(outcomes) == {"met"})


def test_a_row_that_cannot_be_measured_is_not_met(tmp_path, capsys):
    path = tmp_path / "links.txt"
    path.write_text(CLASSIC)
    assert not bench.print_table(bench.Bench(path, TINY), ["verdict"])
    assert "verdict: not measured, because the links include no compressed link" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("ratio", "bound", "outcome"),
    [(3, "at least", "met"), (1, "at least", "MISSED"), (1, "at most", "met"), (3, "at most", "MISSED")],
)
def test_a_figure_is_held_against_its_target(ratio, bound, outcome):
    assert bench.Figure("work", ratio, bound, 2, "").outcome == outcome
    assert bench.Figure("work", ratio, bound, 2, "", is_disturbed=True).outcome == "BUSY"
