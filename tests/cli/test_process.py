"""What only a real process shows: pipes, signals and imports."""

import json
import os
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

from paydirt.notation import format_cards
from paydirt.rules import shuffle

SOLVE = "solve - --game northwest-territory --json --no-shorten --jobs 2"
DEAL = f"{format_cards(shuffle(1))}\n"

pytestmark = pytest.mark.skipif(os.name != "posix", reason="sends signals to process groups")


@contextmanager
def running(arguments):
    """Reading its output to the end shows that no worker outlived it, as they share the pipes."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        [sys.executable, "-m", "paydirt", *arguments.split()],
        text=True,
        start_new_session=True,
        # A test run in the background of a shell would pass on that it ignores Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **pipes,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def send_deal(process):
    process.stdin.write(DEAL)
    process.stdin.flush()


def test_a_pipe_is_answered_as_it_goes_and_ctrl_c_is_quiet():
    with running(SOLVE) as process:
        send_deal(process)
        assert "verdict" in json.loads(process.stdout.readline())
        os.killpg(process.pid, signal.SIGINT)
        assert process.wait(60) == 130
        assert process.stderr.read().strip() == ""


def test_a_reader_that_leaves_ends_the_run_quietly():
    with running(SOLVE) as process:
        process.stdout.close()
        send_deal(process)
        process.wait(300)
        assert process.stderr.read() == ""


def test_workers_end_with_a_parent_that_is_killed():
    with running(SOLVE) as process:
        send_deal(process)
        process.stdout.readline()
        process.kill()
        assert process.communicate(timeout=60)[0] == ""


def test_dealing_loads_no_compiler_server_or_cluster():
    command = [sys.executable, "-X", "importtime", "-m", "paydirt", "deal"]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {line.rpartition("|")[2].strip() for line in report.splitlines()}
    assert "typer" in loaded
    assert not loaded & {"numba", "fastapi", "sqlalchemy", "distributed", "rich"}
