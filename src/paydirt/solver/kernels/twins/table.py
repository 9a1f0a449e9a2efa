"""The positions already met: a hash table of whole keys, so that none is mistaken for another."""

from paydirt.solver.kernels.bits import Words
from paydirt.solver.kernels.compiler import inline
from paydirt.solver.kernels.twins.layout import CURSOR_BITS, Layout
from paydirt.solver.kernels.twins.stock import covers

_MULTIPLIER = 0x2545F4914F6CDD1D


@inline
def slot_of(table: Words, key: int) -> int:
    """Where the search for a key starts. Keys that differ only in their cursor start together."""
    mixed = (key >> CURSOR_BITS) * _MULTIPLIER
    return ((mixed ^ mixed >> 29) * _MULTIPLIER) >> 32 & len(table) - 1


@inline
def add_if_new(layout: Layout, table: Words, key: int) -> bool:
    slot = slot_of(table, key)
    while table[slot]:
        stored = table[slot]
        if (stored ^ key) >> CURSOR_BITS == 0:
            if covers(layout, stored, key):
                return False
            if covers(layout, key, stored):
                break
        slot = slot + 1 & len(table) - 1
    table[slot] = key
    return True
