"""A survey on a real Dask scheduler and two worker processes, all on loopback."""

import socket
import subprocess
import sys

import pytest

from paydirt.batch import BatchError, cluster, run_in_order
from paydirt.rules import rule_set
from paydirt.survey import Plan, run_survey

distributed = pytest.importorskip("distributed")

LOOPBACK = "127.0.0.1"
WORKER = """
import asyncio, sys
from distributed import Worker

async def work():
    options = dict(host=sys.argv[2], dashboard=False, dashboard_address=f"{sys.argv[2]}:0")
    async with Worker(sys.argv[1], nthreads=1, local_directory=sys.argv[3], **options) as worker:
        await worker.finished()

asyncio.run(work())
"""


@pytest.fixture
def scheduler():
    with distributed.LocalCluster(
        n_workers=0,
        host=LOOPBACK,
        protocol="tcp://",
        scheduler_port=0,
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": f"{LOOPBACK}:0"},
    ) as local:
        yield local


@pytest.fixture
def workers(scheduler, tmp_path):
    command = [sys.executable, "-c", WORKER, scheduler.scheduler_address, LOOPBACK, tmp_path]
    processes = [subprocess.Popen(command) for _ in range(2)]
    try:
        scheduler.wait_for_workers(2, timeout=120)
        yield processes
    finally:
        for process in processes:
            process.kill()
            process.wait()


def without_times(folder):
    return [row.rpartition(",")[0] for row in (folder / "deals.csv").read_text().splitlines()]


def test_losing_a_worker_in_mid_run_changes_no_result(scheduler, workers, tmp_path):
    plan = Plan(rule_set("northwest-territory"), count=1500, nodes=2000)
    alone = run_survey(plan, jobs=1, out=tmp_path / "alone")

    def kill_a_worker(tally):
        if 100 <= tally.count < plan.count and workers[0].poll() is None:
            workers[0].kill()
            workers[0].wait()

    shared = run_survey(
        plan,
        scheduler=scheduler.scheduler_address,
        out=tmp_path / "shared",
        on_progress=kill_a_worker,
    )
    assert [worker.poll() is None for worker in workers] == [False, True]
    assert shared.estimate == alone.estimate
    assert without_times(tmp_path / "shared") == without_times(tmp_path / "alone")


def test_a_scheduler_that_does_not_answer_is_reported(monkeypatch):
    monkeypatch.setattr(cluster, "_CONNECT_SECONDS", 0.2)
    with socket.socket() as silent:
        silent.bind((LOOPBACK, 0))
        address = f"tcp://{LOOPBACK}:{silent.getsockname()[1]}"
        with pytest.raises(BatchError, match="No Dask scheduler answers"):
            list(run_in_order(abs, [1], scheduler=address))


def test_without_dask_the_error_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(BatchError, match=r"paydirt-solitaire\[cluster\]"):
        list(run_in_order(abs, [1], scheduler="unused"))
