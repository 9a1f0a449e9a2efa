"""The command line: options and printing. Each command loads what it needs when it runs."""

import gc

# Loading Numba, and compiling with it, make millions of objects that stay alive.
_OBJECTS_BETWEEN_COLLECTIONS = 100_000


def main() -> None:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    # Imported here because every worker process imports the script that calls this.
    from paydirt.cli.app import run

    run()
