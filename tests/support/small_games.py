"""Games with few cards left, and a search of them that knows only the plain rules."""

import random
from dataclasses import replace

from paydirt.rules import PACK, Position, builds_on, legal_moves, play


def small_position(rules, seed, size, most_piles):
    """A game in progress with `size` cards left. Uneven foundations make take-backs matter."""
    chance = random.Random(seed)
    foundations = [13] * 4
    pull = [chance.random() ** 2 + 0.01 for _ in foundations]
    for _ in range(size):
        (suit,) = chance.choices(
            range(4), [p * bool(f) for p, f in zip(pull, foundations, strict=True)]
        )
        foundations[suit] -= 1
    cards = [card for card in PACK if card.rank > foundations[card.suit]]
    chance.shuffle(cards)
    spare = [cards.pop() for _ in range(chance.randint(size // 4, size // 2))]
    piles = [[] for _ in range(chance.randint(2, most_piles))]
    for card in cards:
        min(chance.sample(piles, 2), key=len).append(card)
    face_down = [max(len(pile) - 1, 0) * rules.face_down for pile in piles]
    for pile in filter(None, piles):
        fitting = [card for card in spare if builds_on(rules, card, pile[-1])]
        if fitting and chance.random() < 0.5:
            spare.remove(fitting[0])
            pile.append(fitting[0])
    position = Position(
        replace(rules, piles=tuple(map(len, piles))),
        tuple(map(tuple, piles)),
        tuple(face_down),
        tuple(foundations),
    )
    if not rules.has_stock:
        return position._replace(reserve=tuple(spare))
    drawn = chance.choice([0, chance.randint(0, len(spare))])
    return position._replace(
        waste=tuple(spare[:drawn]),
        stock=tuple(spare[drawn:]),
        pass_number=chance.randint(1, rules.passes or 1),
    )


def plain_most_home(start, budget):
    """The most cards home after any legal moves, or None if the positions are too many."""
    seen, stack = {start}, [start]
    while stack and len(seen) < budget:
        position = stack.pop()
        if position.is_won:
            return len(PACK)
        for after in reversed(successors(position)):
            if after not in seen:
                seen.add(after)
                stack.append(after)
    return None if stack else max(position.cards_home for position in seen)


def successors(position):
    afters = [play(position, move) for move in legal_moves(position)]
    if position.redeals_left is None:
        return [after._replace(pass_number=1) for after in afters]
    return afters


def plain_fewest_moves(start, most, budget):
    """The length of the shortest win, breadth first. None if that is over `most`, or out of budget.

    All that it knows beyond the rules is that each card takes a move to go home.
    """

    def alike(position):
        piles = sorted(zip(position.piles, position.face_down, strict=True))
        return *piles, *position[3:]

    seen, level, moves = {alike(start)}, [start], 0
    while level and len(seen) < budget:
        if any(position.is_won for position in level):
            return moves
        fresh = {alike(after): after for position in level for after in successors(position)}
        moves += 1
        enough = len(PACK) - (most - moves)
        fresh = {
            key: at for key, at in fresh.items() if key not in seen and at.cards_home >= enough
        }
        level = [*fresh.values()]
        seen.update(fresh)
    return None
