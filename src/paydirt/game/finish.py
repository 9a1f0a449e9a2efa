"""Finishing a game that needs no more thought."""

from paydirt.rules import REDEAL, Move, Position, foundation_moves, play, stock_move


def finishing_moves(position: Position) -> tuple[Move, ...]:
    """The moves that win by sending cards home and turning the stock; none if that stalls."""
    if any(position.face_down):
        return ()
    moves: list[Move] = []
    home_at_redeal = None
    while not position.is_won:
        homeward = foundation_moves(position)
        move = min(homeward) if homeward else stock_move(position)
        if move is REDEAL:
            if home_at_redeal == position.cards_home:
                return ()
            home_at_redeal = position.cards_home
        if move is None:
            return ()
        moves.append(move)
        position = play(position, move)
    return tuple(moves)
