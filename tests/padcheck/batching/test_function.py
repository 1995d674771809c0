import doctest
import json
import multiprocessing
import threading
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from itertools import islice, repeat
from pathlib import Path

import pytest
from batches import (
    EXPLOSIVE,
    FATAL,
    FAULTY,
    MIXED_OUTCOMES,
    MOODY,
    PLAIN,
    STUCK,
    WRONG,
    answers,
    jsonl,
    mixed,
    outcomes,
    plugin_in,
    puzzle,
    readings,
)
from loaded import NOVEL, OTHER, SOLVED, small
from proved import encodings, guessing, spied_on, spy_in, total

import padcheck
from padcheck.batching import puzzle_cache, schedule, work
from padcheck.converter.link import transfer

UNIQUE = puzzle(givens="1234/3412/2143/....")


def batch(records, **options):
    return list(padcheck.batch(records, **{"offline": True, "jobs": 2, **options}))


@pytest.fixture
def threads():
    with ThreadPoolExecutor(4) as executor:
        yield executor


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_each_record_gets_its_line_however_workers_start(method, tmp_path, monkeypatch):
    monkeypatch.setattr(multiprocessing, "Process", multiprocessing.get_context(method).Process)
    lines = batch([*mixed(), *answers(SOLVED, SOLVED, source=MOODY), 5], plugins=plugin_in(tmp_path))
    assert outcomes(lines) == [*MIXED_OUTCOMES, "correct", "correct", "puzzle"]
    assert [line["record"] for line in lines] == list(range(1, 9))
    assert lines[1]["result"] == padcheck.verify(padcheck.load(PLAIN), WRONG).to_json()
    assert multiprocessing.active_children() == []


def test_a_file_or_its_text(tmp_path):
    path = tmp_path / "records"
    path.write_text(jsonl(mixed()))
    assert batch(path) == batch(jsonl(mixed())) == batch(mixed())


def test_a_field_is_never_a_path(tmp_path):
    (tmp_path / "link.txt").write_text(PLAIN)
    (tmp_path / "grid.txt").write_text(SOLVED)
    assert outcomes(batch([str(tmp_path / "link.txt"), *answers(str(tmp_path / "grid.txt"))])) == ["puzzle", "answer"]


@pytest.mark.parametrize(
    ("task", "expected"),
    [
        ("convert", ["understood", "understood", "not_understood"]),
        ("solve", ["unique", "multiple", "unknown"]),
        ("lint", ["fit", "unfit", "doubtful"]),
        ("verify", ["answer"] * 3),
    ],
)
def test_tasks(task, expected):
    doubtful = puzzle(rules=f"Normal sudoku rules apply. {NOVEL}", givens="1234/3412/2143/....")
    assert outcomes(batch([UNIQUE, PLAIN, doubtful], task=task)) == expected


def test_a_records_own_solution_and_code():
    novel = {"source": puzzle(rules=NOVEL), "answer": SOLVED}
    code = {"source": PLAIN, "answer": json.loads("[[1,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,1]]"), "instruction": "Row 2"}
    solutions = [novel | {"solution": solution} for solution in (SOLVED, OTHER, None)]
    lines = batch([*solutions, code | {"expect": 3412}, code | {"expect": 1234}])
    assert outcomes(lines) == ["correct", "incorrect", "unverified", "correct", "correct"]
    assert [line["exit_code"] for line in lines] == [0, 1, 4, 0, 1]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, "correct"),
        ({"ignore_solution": True}, "unverified"),
        ({"ignore_solution": True, "ignore_sentences": "wombat"}, "correct"),
        ({"ignore_solution": True, "rules_text": "Normal sudoku rules apply."}, "correct"),
    ],
)
def test_options_reach_the_puzzle(options, expected):
    source = puzzle(rules=f"Normal sudoku rules apply. {NOVEL}", solution=SOLVED)
    assert outcomes(batch(answers(SOLVED, source=source), **options)) == [expected]


@pytest.mark.parametrize(
    "options", [{"task": "sing"}, {"jobs": 0}, {"time_limit": 0}, {"ruleset": "none"}, {"plugins": ["absent.py"]}]
)
def test_bad_options_are_refused_before_any_record(options):
    with pytest.raises(padcheck.PadcheckError):
        padcheck.batch([PLAIN], **options)


class TestTrouble:
    def test_only_the_guilty_record_fails(self, tmp_path):
        lines = batch(answers(FATAL, SOLVED, FAULTY, FATAL, WRONG, source=MOODY), plugins=plugin_in(tmp_path))
        assert outcomes(lines) == ["system", "correct", "system", "system", "incorrect"]
        assert "died" in lines[0]["error"]["message"]
        assert "ZeroDivisionError" in lines[2]["error"]["message"]

    def test_a_stuck_worker_is_replaced(self, tmp_path, monkeypatch):
        monkeypatch.setattr(work.Job, "allowance", property(lambda job: 0.1 if job.record.answer == STUCK else 600))
        lines = batch(answers(SOLVED, STUCK, WRONG, source=MOODY), plugins=plugin_in(tmp_path), jobs=1)
        assert outcomes(lines) == ["correct", "system", "incorrect"]
        assert lines[1]["error"]["message"].startswith("time-out")
        assert multiprocessing.active_children() == []

    def test_a_puzzle_that_kills_its_reader_is_not_tried_for_each_answer(self, tmp_path):
        plugin = plugin_in(tmp_path)
        assert outcomes(batch(answers(*[SOLVED] * 9, source=EXPLOSIVE), plugins=plugin)) == ["system"] * 9
        assert readings(plugin) == 2

    def test_a_worker_that_dies_while_idle_costs_no_record(self):
        def records():
            yield PLAIN
            (worker,) = multiprocessing.active_children()
            worker.kill()
            worker.join()
            yield UNIQUE

        assert outcomes(batch(records(), jobs=1)) == ["understood"] * 2

    @pytest.mark.parametrize("task", ["solve", "lint"])
    def test_a_solver_that_runs_out_of_time(self, task):
        (line,) = batch([PLAIN], task=task, time_limit=1e-9)
        assert (line["error"]["stage"], line["error"]["message"][:8]) == ("system", "time-out")


class TestSharedWork:
    def test_a_puzzle_is_read_once_however_far_apart_its_answers_are(self, tmp_path, monkeypatch):
        monkeypatch.setattr(schedule, "MAX_AHEAD", 4)
        plugin = plugin_in(tmp_path)
        records = [{"source": puzzle(str(number)), "answer": SOLVED} for number in range(6) for _ in range(2)] * 3
        assert outcomes(batch(records, plugins=plugin)) == ["correct"] * 36
        assert readings(plugin) == 6

    @pytest.mark.parametrize("first", [{"answer": SOLVED}, {"answer": "unreadable"}, {}])
    def test_a_puzzle_is_proved_once_whatever_its_first_record(self, tmp_path, first):
        spy, source = spy_in(tmp_path), spied_on()
        lines = batch(
            [*[{"source": source, **first}] * 3, *answers(*[WRONG, SOLVED] * 6, source=source)], jobs=3, plugins=spy
        )
        assert ({line["result"]["proof"] for line in lines[3:]}, encodings(spy)) == ({"unique"}, 1)

    def test_the_proof_can_be_left_out_and_a_part_solved(self, threads):
        assert batch(answers(SOLVED), executor=threads, prove=False)[0]["result"]["proof"] is None
        lines = batch([{"source": guessing([[total("r1c1", 1)]])}], executor=threads, task="solve", partial=True)
        assert outcomes(lines) == ["unique"]

    def test_the_cache_drops_its_oldest_puzzles(self, monkeypatch):
        monkeypatch.setattr(puzzle_cache, "_MAX_PUZZLES", 2)
        kept = puzzle_cache.PuzzleCache()
        for key in (b"a", b"b", b"c"):
            kept.put(key, puzzle_cache.CachedPuzzle(key * 2, key == b"b"))
        assert [kept.get(key) for key in (b"a", b"b", b"c")] == [None, (b"bb", True), (b"cc", False)]
        kept.close()

    def test_an_endless_input_is_streamed_and_its_workers_stopped(self):
        lines = padcheck.batch(repeat(PLAIN), jobs=2, offline=True)
        assert outcomes(islice(lines, 5)) == ["understood"] * 5
        lines.close()
        assert multiprocessing.active_children() == []

    def test_workers_get_only_so_far_ahead_of_a_slow_record(self, threads, monkeypatch):
        monkeypatch.setattr(schedule, "MAX_AHEAD", 10)
        checked, ninth, real = [], threading.Event(), work._perform

        def perform(task, puzzle, record, options):
            if record.id == "slow":
                ninth.wait(60)
                time.sleep(0.1)
            checked.append(record.id)
            if len(checked) == 9:
                ninth.set()
            return real(task, puzzle, record, options)

        monkeypatch.setattr(work, "_perform", perform)
        lines = batch([{"source": UNIQUE, "id": "slow"}, *[PLAIN] * 30], executor=threads)
        assert (checked.index("slow"), lines[0]["id"], len(lines)) == (9, "slow", 31)

    @pytest.mark.parametrize("refresh", [False, True])
    def test_short_links_are_fetched_once_and_one_at_a_time(self, refresh, threads, tmp_path, monkeypatch):
        asked, busy = [], threading.Lock()

        def get(url):
            assert busy.acquire(blocking=False)
            asked.append(url)
            time.sleep(0.02)
            busy.release()
            if "down" in url:
                raise transfer.TransferError("no connection")
            return transfer.Reply(404) if "gone" in url else transfer.Reply(200, json.dumps(small()).encode())

        monkeypatch.setattr(transfer, "get", get)
        monkeypatch.setattr(schedule, "FETCH_PAUSE", 0)
        monkeypatch.setenv("PADCHECK_CACHE", str(tmp_path))
        records = [{"source": name, "answer": SOLVED} for name in ("first", "second", "down", "gone")] * 5
        lines = batch(records, executor=threads, jobs=4, offline=False, refresh=refresh)
        assert outcomes(lines) == ["correct", "correct", "system", "puzzle"] * 5
        assert len(asked) == len(set(asked)) == 8


class TestExecutors:
    def test_it_is_left_open(self, threads):
        assert batch(mixed(), executor=threads) == batch(mixed())
        assert threads.submit(len, "open").result() == 4

    def test_a_pool_that_breaks_still_gives_every_line(self, tmp_path):
        with ProcessPoolExecutor(1) as pool:
            records = answers(SOLVED, FATAL, SOLVED, source=MOODY)
            lines = batch(records, executor=pool, jobs=1, plugins=plugin_in(tmp_path))
        assert outcomes(lines) == ["correct", "system", "system"]

    def test_a_stuck_record_is_given_up(self, threads, monkeypatch):
        over = threading.Event()
        monkeypatch.setattr(work.Job, "allowance", 0.01)
        monkeypatch.setattr(work, "_perform", lambda *args: over.wait(60))
        (line,) = batch([PLAIN], executor=threads)
        over.set()
        assert line["error"]["message"].startswith("time-out")


def test_the_manuals_example(monkeypatch):
    monkeypatch.chdir(Path(__file__).parents[3])
    result = doctest.testfile("docs/batch.md", module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 0) == (0, True)


def test_a_refused_instruction_names_the_verdict():
    (line,) = padcheck.batch([{"source": PLAIN, "answer": SOLVED, "instruction": "The wombat"}], jobs=1)
    assert (line["exit_code"], line["error"]["type"]) == (2, "InstructionError")
    assert line["error"]["message"].startswith("the grid is correct, but there is no code")
    assert (line["outcome"], line["result"], line["report"]["verdict"]) == ("error", None, "correct")
