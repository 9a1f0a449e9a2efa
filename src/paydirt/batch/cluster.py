"""The workers of an existing Dask cluster."""

import logging
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager

from paydirt.batch.workers import BatchError, Fetch, Task, Workers

_CONNECT_SECONDS = 10


@contextmanager
def cluster_workers(address: str) -> Iterator[Workers]:
    """Dask runs the tasks of a lost worker again on another."""
    try:
        from distributed import Client, KilledWorker
        from distributed.comm.core import CommClosedError
    except ImportError as error:
        raise BatchError(
            "A scheduler needs Dask. Install it with: pip install 'paydirt-solitaire[cluster]'"
        ) from error
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise BatchError(f"No Dask scheduler answers at {address}: {error}") from error

    def start(task: Task) -> Fetch:
        fetch: Fetch = client.submit(task, pure=False).result
        return fetch

    with client:
        if not (threads := sum(client.nthreads().values())):
            logging.getLogger(__name__).warning("Waiting for a worker to join %s.", address)
        try:
            yield Workers(start, max(1, threads))
        except Exception as error:
            # Dask has many errors for a lost scheduler, depending on what it was doing.
            is_lost = isinstance(error, CancelledError | CommClosedError | KilledWorker)
            if is_lost or client.status != "running":
                # Its attempts to reconnect would bury this message in tracebacks.
                logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
                raise BatchError(f"The cluster at {address} stopped working.") from error
            raise
