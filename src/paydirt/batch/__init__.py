"""Runs a function over many deals, in order: on local cores or on a Dask cluster."""

from paydirt.batch.local import local_workers, usable_cores
from paydirt.batch.read_ahead import ReadAhead
from paydirt.batch.run import run_in_order
from paydirt.batch.workers import BatchError

__all__ = ["BatchError", "ReadAhead", "local_workers", "run_in_order", "usable_cores"]
