"""Positions in mid-game, and others that look the same to a person."""

from paydirt.rules import lay_out, legal_moves, play, shuffle


def deal(rules, number):
    return lay_out(rules, shuffle(number))


def random_moves(position, count, dice):
    moves = []
    while len(moves) < count and (legal := legal_moves(position)):
        moves.append(dice.choice(legal))
        position = play(position, moves[-1])
    return moves


def unseen_cards(position):
    piles = zip(position.piles, position.face_down, strict=True)
    hidden = [card for pile, count in piles for card in pile[:count]]
    return [*hidden, *(position.stock if position.pass_number == 1 else ())]


def reorder_unseen(position, dice):
    unseen = unseen_cards(position)
    swaps = dict(zip(unseen, dice.sample(unseen, len(unseen)), strict=True))

    def swapped(cards):
        return tuple(swaps.get(card, card) for card in cards)

    piles = tuple(map(swapped, position.piles))
    return position._replace(piles=piles, stock=swapped(position.stock))
