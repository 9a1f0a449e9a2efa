"""Worker processes on this machine."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing.connection import Connection
from typing import Any

from paydirt.batch.workers import WAIT_SECONDS, BatchError, Workers

_MOST_ON_WINDOWS = 61  # it waits on at most 63 things at once, and a pool needs two itself


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def local_workers(jobs: int) -> Iterator[Workers]:
    """Processes that end with the block, even in the middle of a search."""
    if sys.platform == "win32":
        jobs = min(jobs, _MOST_ON_WINDOWS)
    context = multiprocessing.get_context("spawn")
    workers_end, our_end = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(jobs, context, _start_worker, (workers_end,))
    try:
        yield Workers(lambda task: partial(_fetch, pool.submit(task)), jobs)
    except BrokenProcessPool as error:
        raise BatchError(
            "A worker process was killed, perhaps for want of memory. Try fewer jobs."
        ) from error
    finally:
        our_end.close()
        pool.shutdown()
        workers_end.close()


def _fetch(future: Future[Any]) -> Any:
    while not future.done():
        wait([future], timeout=WAIT_SECONDS)
    return future.result()


def _start_worker(lifeline: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_when_cut, args=(lifeline,), daemon=True).start()


def _exit_when_cut(lifeline: Connection) -> None:
    """The pipe closes when the parent is done or dead, so no worker is ever left behind."""
    with suppress(EOFError, OSError):
        lifeline.recv()
    os._exit(0)
