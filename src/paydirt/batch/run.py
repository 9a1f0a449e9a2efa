"""One ordered, lazy map over either kind of workers."""

from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Executor, Future, wait
from contextlib import closing
from itertools import islice
from typing import TypeVar

from paydirt.batch.cluster import cluster_workers
from paydirt.batch.local import local_workers, usable_cores
from paydirt.batch.read_ahead import ReadAhead

Item = TypeVar("Item")
Result = TypeVar("Result")

# A few deals take most of the time, so the other workers need much to get on with meanwhile.
_CHUNKS_AHEAD_PER_WORKER = 128


def run_in_order(
    function: Callable[[Item], Result],
    items: Iterable[Item],
    *,
    jobs: int | None = None,
    scheduler: str | None = None,
    chunk: int = 1,
    prepare: Callable[[], object] | None = None,
) -> Generator[Result, None, None]:
    """Yield `function(item)` for each item, in order, as soon as each is ready.

    The work runs in `jobs` processes (one a core by default; 1 means this process), or on the
    Dask cluster at `scheduler`, `chunk` items to a task. The function, items and results must
    pickle. Items are read on another thread, a bounded way ahead, so they may be endless; closing
    the generator stops the workers. One worker finishes `prepare` before the others start, so that
    what it compiles is compiled once.
    """
    jobs = jobs or usable_cores()
    if scheduler is None and jobs == 1:
        yield from map(function, items)
        return
    workers = local_workers(jobs) if scheduler is None else cluster_workers(scheduler)
    with workers as (executor, size):
        tasks = _submit(executor, function, _chunks(items, chunk), prepare)
        with closing(ReadAhead(tasks, size * _CHUNKS_AHEAD_PER_WORKER)) as futures:
            for future in futures:
                # On Windows, Ctrl-C cannot break into a wait, so none is long.
                while not future.done():
                    wait([future], timeout=0.2)
                yield from future.result()


def _submit(
    executor: Executor,
    function: Callable[[Item], Result],
    chunks: Iterable[list[Item]],
    prepare: Callable[[], object] | None,
) -> Iterator[Future[list[Result]]]:
    if prepare:
        executor.submit(prepare).result()
    for part in chunks:
        yield executor.submit(_apply, function, part)


def _chunks(items: Iterable[Item], size: int) -> Iterator[list[Item]]:
    iterator = iter(items)
    while part := list(islice(iterator, size)):
        yield part


def _apply(function: Callable[[Item], Result], items: list[Item]) -> list[Result]:
    return [function(item) for item in items]
