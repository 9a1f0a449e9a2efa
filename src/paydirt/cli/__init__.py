"""The command line: options and printing. Each command loads what it needs when it runs."""

import atexit
import gc
import os

# Loading Numba, and compiling with it, make millions of objects that stay alive.
_OBJECTS_BETWEEN_COLLECTIONS = 100_000


def main() -> None:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)  # or Python would search them all for cycles as it ends
    # No command multiplies large matrices, and OpenBLAS's idle threads would spin on every core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Imported here because every worker process imports the script that calls this.
    from paydirt.cli.app import run

    run()
