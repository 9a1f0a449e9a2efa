"""Choosing among the options, by successive halving over playouts."""

import math
from statistics import fmean
from typing import NamedTuple

import numpy as np

from paydirt.compiled.bits import Words
from paydirt.players.expert.options import PARENT, STEP
from paydirt.players.expert.packing import load_weights, new_workspace, pack
from paydirt.players.expert.playouts import find_options, play_out
from paydirt.players.expert.table import TABLE_WORDS
from paydirt.rules import Sight

_BREADTH = 2000
_SHORTLIST = 8
_NEAR_THE_BEST = 0.15  # in the network's view, to be shortlisted
_TURNS = 4  # in a playout, before the network's view is taken
_FIRST_VIEW = 1.5  # how many shuffles' playouts the network's first view counts for
_SEED_BITS = 40


class Option(NamedTuple):
    steps: tuple[int, ...]
    words: Words  # the table before the last step
    chance: float = 0.0  # in the network's view


class Thinker:
    """The compiled player at one sight, which must have an unseen card."""

    def __init__(self, sight: Sight, seed: int) -> None:
        self._unseen = sight.unseen
        self._look = 0 if sight.rules.passes else math.ceil(sight.unturned / sight.rules.draw)
        self._first_shuffle = seed % 2**_SEED_BITS << 62 - _SEED_BITS
        self._weights = load_weights(sight.rules)
        self._workspace = new_workspace(sight.rules)
        self._search = self._workspace["search"]
        self.words = pack(sight, self._workspace["known"])

    def choose(self, nodes: int) -> Option | None:
        """The best option after about so many nodes of playouts, or None if there is none."""
        options = self.shortlist()
        totals = {index: _FIRST_VIEW * option.chance for index, option in enumerate(options)}
        share = nodes // max(2, math.ceil(math.log2(len(options) or 1)))
        shuffles = iter(range(self._useful_shuffles()))
        while len(totals) > 1:
            deadline = self._search["work"] + share
            for shuffle in shuffles:  # the same guesses for every option, so that luck cancels
                for index in totals:
                    totals[index] += self.play_out(options[index], shuffle, _TURNS)
                if self._search["work"] >= deadline:
                    break
            ranked = sorted(totals.items(), key=lambda entry: -entry[1])
            totals = dict(ranked[: (len(ranked) + 1) // 2])
        return options[min(totals)] if options else None

    def rate(self, option: Option, guesses: int) -> float:
        """An option's chance of a win, over about so many guesses."""
        shuffles = max(math.ceil(guesses / self._unseen), 1)
        turns = (self._look + 1 if self._look else 0) + (_TURNS if guesses else 0)
        return fmean(self.play_out(option, shuffle, turns) for shuffle in range(shuffles))

    def first_view(self) -> float:
        """The chance of a win by the best option, in the network's view."""
        found = find_options(self._workspace, self._weights, self.words, _BREADTH)
        return float(self._workspace["chances"][:found].max(initial=0.0))

    def play_out(self, option: Option, shuffle: int, turns: int) -> float:
        seed = self._first_shuffle + shuffle
        return play_out(self._workspace, self._weights, option.words, option.steps[-1], seed, turns)

    def _useful_shuffles(self) -> int:
        """With few cards unseen, more than these would only repeat the same guesses."""
        return 8 * math.factorial(min(max(self._unseen - 2, 0), 8))

    def shortlist(self) -> list[Option]:
        found = find_options(self._workspace, self._weights, self.words, _BREADTH)
        chances = self._workspace["chances"][:found]
        ranked = np.argsort(-chances, kind="stable")[:_SHORTLIST]
        return [self._trace(at) for at in ranked if chances[at] >= chances.max() - _NEAR_THE_BEST]

    def _trace(self, option: int) -> Option:
        nodes, node = self._search["nodes"], self._search["origins"][option]
        words, steps = nodes[node, :TABLE_WORDS].copy(), [int(self._search["last_steps"][option])]
        while node:
            steps.append(int(nodes[node, STEP]))
            node = nodes[node, PARENT]
        return Option(tuple(reversed(steps)), words, float(self._workspace["chances"][option]))
