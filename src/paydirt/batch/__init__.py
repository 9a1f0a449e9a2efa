"""Runs a function over many deals, in order: on local cores or on a Dask cluster."""

from paydirt.batch.local import usable_cores
from paydirt.batch.read_ahead import ReadAhead
from paydirt.batch.run import run_in_order
from paydirt.batch.workers import BatchError

__all__ = ["BatchError", "ReadAhead", "run_in_order", "usable_cores"]
