"""The strongest player. With no card unseen, it asks the solver (`driver`).

Until then it lists the ways to see one more card (`options`), rates them with a small network
(`features`, `network`), and races the best over guesses at the unseen cards (`choosing`). The same
playouts give its chances (`judging`). The network learns by playing against the pack (`learning`).
docs/computer-player.md tells the whole story.
"""

from paydirt import solver
from paydirt.rules import RuleSet, Spare


def supports(rules: RuleSet) -> bool:
    """Any game with open cards that the solver plays, and those that a network was trained for."""
    has_a_network = rules.is_within(
        spare=(Spare.STOCK, Spare.BOUQUET),
        face_down=(True,),
        kings_only=(True,),
        draw=(1, 3),
        passes=(None, 1, 3),
    )
    return solver.supports(rules) and (has_a_network or not (rules.face_down or rules.has_stock))
