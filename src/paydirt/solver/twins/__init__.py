"""The search for the games that build in alternating colours and move runs.

Two cards of one rank and colour are twins. Whatever lies on one can slide to the other, so it
matters only which cards are uncovered, not how they are arranged. A position is then a few sets of
cards, and fits in one word. docs/solver.md tells the whole story.
"""

from paydirt.rules import EITHER, PACK, RuleSet

MAX_STOCK = 24
MAX_DEPTH = 15
FREE_KEY_BITS = 41  # for the stock's cards and the piles' depths; `layout` has the rest


def supports(rules: RuleSet) -> bool:
    """Runs move and build in alternating colours, and a position fits in one word."""
    stock = len(PACK) - sum(rules.piles)
    # Where any card fills a space, a pile's deepest card is no obstacle.
    depths = [max(size - (not rules.kings_only), 0) for size in rules.piles]
    return (
        rules.is_within(
            face_down=EITHER,
            kings_only=EITHER,
            draw=(1, 3) if rules.has_stock else (1,),
            passes=(None, 1, 2, 3, 4) if rules.has_stock else (None,),
        )
        and stock <= MAX_STOCK
        and max(depths) <= MAX_DEPTH
        and stock + sum(depth.bit_length() for depth in depths) <= FREE_KEY_BITS
    )
