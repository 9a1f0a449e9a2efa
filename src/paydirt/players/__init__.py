"""Players that see only what a person sees. Numba loads with the first game, not on import."""

from paydirt.players.expert.advice import suggest, would_play
from paydirt.players.playthrough import Playthrough, Strength, autoplay, warm_up

__all__ = ["Playthrough", "Strength", "autoplay", "suggest", "warm_up", "would_play"]
