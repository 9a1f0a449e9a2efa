"""What the coach and the computer keep with a game."""

from dataclasses import replace
from typing import Any, NamedTuple

from sqlalchemy import select

from paydirt.rules import Move, score
from paydirt.store.attempts import Attempt
from paydirt.store.database import Database, insert_if_new
from paydirt.store.games import change
from paydirt.store.rows import format_line, parse_line
from paydirt.store.schema import computer_games, games


class ComputerGame(NamedTuple):
    won: bool
    moves: tuple[Move, ...]


def count_hint(database: Database, attempt: Attempt) -> Attempt:
    """A hint after the game's ending is not counted against it."""
    if attempt.tally.ending:
        return attempt
    _change(database, attempt, hints=games.c.hints + 1, unaided=False)
    return replace(attempt, hints=attempt.hints + 1)


def mark_as_shown(database: Database, attempt: Attempt) -> Attempt:
    """From now on a win, and its score, are not the player's own. One that they have stands."""
    if attempt.tally.ending:
        return attempt
    forfeit = score(attempt.game.start, attempt.scoring)
    _change(database, attempt, shown=True, unaided=False, score=forfeit)
    return replace(attempt, shown=True)


def keep_winning_line(database: Database, attempt: Attempt, line: str) -> Attempt:
    """Keep a line with the game, as `Attempt.winning_line`. Actions do not change it."""
    _change(database, attempt, winning_line=line)
    return replace(attempt, winning_line=line)


def load_computer_game(database: Database, attempt: Attempt, strength: str) -> ComputerGame | None:
    query = select(computer_games).filter_by(game_serial=attempt.serial, strength=strength)
    with database.reading() as connection:
        row = connection.execute(query).first()
    return None if row is None else ComputerGame(row.won, parse_line(row.moves))


def keep_computer_game(
    database: Database, attempt: Attempt, strength: str, game: ComputerGame
) -> None:
    """The computer plays a deal once at each strength: the first game stored stands."""
    row = {
        "game_serial": attempt.serial,
        "strength": strength,
        "won": game.won,
        "moves": format_line(game.moves),
    }
    with database.writing() as connection:
        # The player may have deleted their record while the computer was thinking.
        if connection.scalar(select(games.c.serial).filter_by(serial=attempt.serial)):
            connection.execute(insert_if_new(connection, computer_games), row)


def _change(database: Database, attempt: Attempt, **values: Any) -> None:
    with database.writing() as connection:
        change(connection, attempt, **values)
