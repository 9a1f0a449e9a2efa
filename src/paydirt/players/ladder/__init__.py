"""A ladder of simple, noisy players, who stand in for people.

None sees a face-down card or the undrawn stock, remembers an earlier pass, or undoes a move.
"""

from paydirt.rules import EITHER, PACK, RuleSet

MAX_PILES = 8


def supports(rules: RuleSet) -> bool:
    return len(rules.piles) <= MAX_PILES and rules.is_within(
        face_down=EITHER,
        alternate_colours=EITHER,
        moves_runs=EITHER,
        kings_only=EITHER,
        draw=range(1, len(PACK)),
        passes=(None, *range(1, len(PACK))),
    )
