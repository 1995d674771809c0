"""Jobs on a Dask cluster."""

from padcheck.batching.workers import OnExecutor
from padcheck.schemas.errors import SystemFault
from padcheck.schemas.messages.text import quoted

PATIENCE = 20
"""Seconds to wait for the scheduler, and then for its first worker."""
_JOBS_PER_THREAD = 4


class OnCluster(OnExecutor):
    """The connection is ours, and is closed with the run. The cluster is left running."""

    def __init__(self, address: str, jobs: int | None) -> None:
        try:
            import distributed
        except ModuleNotFoundError:
            raise SystemFault(
                'a cluster needs the dask extra; in padcheck\'s folder, run: pip install ".[dask]"'
            ) from None
        where = f"the Dask scheduler at {quoted(address)}"
        if not address.strip():
            raise SystemFault("the scheduler's address is empty; give one such as tcp://host:8786")
        try:
            self._client = distributed.Client(address, timeout=PATIENCE, set_as_default=False)
        except (OSError, ValueError):
            raise SystemFault(
                f"cannot reach {where}; check that it runs, and has an address like tcp://host:8786"
            ) from None
        try:
            self._client.wait_for_workers(1, timeout=PATIENCE)
        except TimeoutError:
            self._client.close()
            raise SystemFault(f"{where} has no worker; start one with `dask worker`") from None
        threads = sum(self._client.nthreads().values())
        super().__init__(self._client.get_executor(pure=False), jobs or _JOBS_PER_THREAD * max(threads, 1))

    def close(self) -> None:
        super().close()
        self._client.close()
