import pytest
from batches import MIXED_OUTCOMES, MOODY, answers, mixed, outcomes, plugin_in, readings
from loaded import SOLVED

import padcheck

distributed = pytest.importorskip("distributed", reason='the Dask test needs: pip install ".[dask]"')


def test_a_local_cluster(tmp_path):
    plugin = plugin_in(tmp_path)
    records = [*mixed(), *answers(*[SOLVED] * 20, source=MOODY)]
    cluster = distributed.LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
        local_directory=str(tmp_path),
    )
    with cluster, distributed.Client(cluster) as client:
        lines = list(padcheck.batch(records, executor=client.get_executor(pure=False), offline=True, plugins=[plugin]))
    assert outcomes(lines) == [*MIXED_OUTCOMES, *["correct"] * 20]
    assert readings(plugin) == 3
