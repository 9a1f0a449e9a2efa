"""The rules that cut the search. Tests turn them off, one by one and together."""

from typing import NamedTuple


class GardenPruning(NamedTuple):
    """With every rule off, a step is one move of the plain rules."""

    pile_order: bool = True  # board.sort_piles
    safe_cards: bool = True  # steps.play_step
    lazy_bouquet: bool = True  # steps.list_steps, as are the next three
    lazy_home: bool = True
    lazy_take_backs: bool = True
    bare_spaces: bool = True
    open_suits: bool = True  # board
    merged_suits: bool = True  # search


ALL_PRUNING = GardenPruning()
