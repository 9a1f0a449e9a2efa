"""The expert's opinions, remembered: a review asks again what its first look and its slips did."""

from functools import lru_cache

from paydirt import players

chances = lru_cache(maxsize=512)(players.chances)
chance_after = lru_cache(maxsize=256)(players.chance_after)
