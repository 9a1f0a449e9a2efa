"""Players that see only what a person sees. Numba loads with the first game, not on import."""

from paydirt.players.advising import Advice, advise
from paydirt.players.expert.advice import suggest, would_play
from paydirt.players.playthrough import Playthrough, Strength, autoplay, warm_up

__all__ = [
    "Advice",
    "Playthrough",
    "Strength",
    "advise",
    "autoplay",
    "suggest",
    "warm_up",
    "would_play",
]
