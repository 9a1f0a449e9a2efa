"""Runs the twin search, for every game that builds in alternating colours."""

from paydirt.solver.twins.decide import search, warm_up

__all__ = ["search", "warm_up"]
