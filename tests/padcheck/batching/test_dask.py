import json
import socket

import distributed
import pytest
from batches import MIXED_OUTCOMES, MOODY, answers, jsonl, mixed, outcomes, plugin_in, readings
from loaded import SOLVED, run

import padcheck
from padcheck.batching import cluster as connecting


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with distributed.LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
        local_directory=str(tmp_path_factory.mktemp("dask")),
    ) as started:
        yield started


def test_an_executor_of_a_cluster(cluster, tmp_path):
    plugin = plugin_in(tmp_path)
    records = [*mixed(), *answers(*[SOLVED] * 20, source=MOODY)]
    with distributed.Client(cluster) as client:
        lines = list(padcheck.batch(records, executor=client.get_executor(pure=False), offline=True, plugins=[plugin]))
    assert outcomes(lines) == [*MIXED_OUTCOMES, *["correct"] * 20]
    assert readings(plugin) == 3


def test_the_flag_runs_the_records_on_the_cluster(cluster, tmp_path, capsys):
    (path := tmp_path / "records.jsonl").write_text(jsonl(mixed()))
    before = cluster.scheduler.n_tasks
    exit_code, out, _ = run(capsys, "batch", path, "--scheduler", cluster.scheduler_address)
    lines = list(map(json.loads, out.splitlines()))
    assert (exit_code, outcomes(lines)) == (1, MIXED_OUTCOMES)
    assert cluster.scheduler.n_tasks - before == len(lines)
    assert list(padcheck.batch(path, scheduler=cluster.scheduler_address, offline=True)) == lines


def test_a_scheduler_that_is_not_there_leaves_no_output(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(connecting, "PATIENCE", 0.3)
    (path := tmp_path / "records.jsonl").write_text(jsonl(mixed()))
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        exit_code, _, err = run(capsys, "batch", path, "--scheduler", address, "-o", tmp_path / "out.jsonl")
    assert (exit_code, err.count("\n"), (tmp_path / "out.jsonl").exists()) == (2, 1, False)
    assert "cannot reach the Dask scheduler" in err
