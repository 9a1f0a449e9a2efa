"""The workers of an existing Dask cluster."""

import logging
from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager

from paydirt.batch.errors import BatchError

_CONNECT_SECONDS = 10


@contextmanager
def cluster_workers(address: str) -> Iterator[tuple[Executor, int]]:
    """An executor and its number of threads. Dask runs a lost worker's tasks again elsewhere."""
    try:
        from distributed import Client, KilledWorker
    except ImportError as error:
        raise BatchError(
            "A scheduler needs Dask. Install it with: pip install 'paydirt-solitaire[cluster]'"
        ) from error
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise BatchError(f"No Dask scheduler answers at {address}: {error}") from error
    with client:
        if not (threads := sum(client.nthreads().values())):
            logging.getLogger(__name__).warning("Waiting for a worker to join %s.", address)
        try:
            yield client.get_executor(pure=False), max(1, threads)
        except (CancelledError, KilledWorker) as error:
            raise BatchError(f"The cluster at {address} stopped working.") from error
