"""What a record must hold, in a few lines that share nothing with the real one's merging."""

from collections import defaultdict
from functools import cache

from paydirt.game import Game
from paydirt.notation import parse_cards
from paydirt.rules import lay_out, rule_set


class Model:
    """The longest lines of each game of Klondike, and those of them that were given up."""

    def __init__(self):
        self.lines, self.given_up = defaultdict(set), set()

    def add(self, origin, cards, line, given_up=False):
        lines = self.lines[origin, cards] | {tuple(line)}
        self.lines[origin, cards] = {
            a for a in lines if not any(a == b[: len(a)] != b for b in lines)
        }
        if given_up:
            self.given_up.add((origin, tuple(line)))

    def games(self):
        return [
            (origin, cards, line, (origin, line) in self.given_up)
            for (origin, cards), lines in self.lines.items()
            for line in lines
            if line
        ]

    def take_in(self, games):
        for game in games:
            self.add(*game)

    def check(self, exported, results, wins_counted):
        """Against a record's export, its results by id, and the wins in its statistics."""
        expected, wins = [], set()
        for origin, cards, line, given_up in self.games():
            if win := _winning_part(cards, line):
                wins.add((origin, win))
            expected.append((origin, line, "won" if win else "lost" if given_up else "playing"))
        stored = [
            (game["origin"], tuple(game["actions"]), results[game["id"]]) for game in exported
        ]
        assert sorted(stored) == sorted(expected)
        assert wins_counted == len(wins)


@cache
def game_after(cards, line):
    if line:
        return game_after(cards, line[:-1]).play(line[-1])
    return Game(lay_out(rule_set(), parse_cards(cards)))


def _winning_part(cards, line):
    ends = (end for end in range(len(line) + 1) if game_after(cards, line[:end]).position.is_won)
    return line[: next(ends, 0)]
