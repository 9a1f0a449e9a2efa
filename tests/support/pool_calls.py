"""Calls for a solving process to make, which need no compiler."""

import os
import time
from pathlib import Path


def identify(stop):
    print("A stray line, which must not garble the reply.")
    return os.getpid(), os.nice(0) if hasattr(os, "nice") else None


def hold(folder, stop):
    """Work until stopped, or until the folder holds `go`. Files there tell what happened."""
    with Path(folder, "started").open("a") as started:
        print(os.getpid(), file=started)
    while not Path(folder, "go").exists():
        if stop.wait(0.005):
            Path(folder, "stopped").touch()
            return "stopped"
    return "done"


def hang(stop):
    time.sleep(600)


def die(stop):
    os._exit(1)


def fail(stop):
    raise ZeroDivisionError("on purpose")
