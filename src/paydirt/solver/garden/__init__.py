"""Flower Garden's search: best first, over whole positions."""

from paydirt.rules import RuleSet, Spare

PILES = 6


def supports(rules: RuleSet) -> bool:
    """Single cards build in any suit, from a bouquet and open piles, and any card fills a space."""
    return len(rules.piles) <= PILES and rules.is_within(
        spare=(Spare.BOUQUET,), alternate_colours=(False,), moves_runs=(False,)
    )
