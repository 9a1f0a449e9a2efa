"""Dealing, loading and playing a player's games."""

import re
import time
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from paydirt.catalogue import Grade
from paydirt.game import Action
from paydirt.rules import Move, RuleSet, Scoring
from paydirt.store import rows
from paydirt.store.attempts import GAME_ID, MAX_ACTIONS, Attempt, Deal
from paydirt.store.database import Database
from paydirt.store.deals import fresh_deal, mark_as_met
from paydirt.store.errors import NotFoundError, StaleRevisionError
from paydirt.store.players import Player, enrol, id_of, mark_as_played
from paydirt.store.schema import games, log

MAX_UNPLAYED = 100
"""How many of a player's deals without a move are kept, for tabs that may still show them."""

_MOVED_ON = "This game has moved on, perhaps in another tab. Load it again."

# A move's statements are built once: building one costs more than running it.
_LOAD = select(games).where(
    games.c.player_id == id_of(bindparam("player")), games.c.id == bindparam("id")
)
_ADVANCE = update(games).where(
    games.c.serial == bindparam("of_serial"), games.c.revision == bindparam("at_revision")
)
_ADD = insert(games).returning(games.c.serial)
_LOG = insert(log)


def deal_game(
    database: Database, player: Player, deal: Deal, scoring: Scoring, moves: Sequence[Move] = ()
) -> Attempt:
    """Begin a game on this deal. Any `moves` are played for the player, so it counts as shown."""
    now = time.time()
    attempt = Attempt.begin(deal, scoring, now)
    if moves:
        attempt = replace(attempt, shown=True).after(moves, [0.0] * len(moves), now)
    with database.writing() as connection:
        return _seat(connection, enrol(connection, player), attempt, moves)


def deal_proven_game(
    database: Database, player: Player, rules: RuleSet, grade: Grade | None, scoring: Scoring
) -> Attempt:
    """Begin a game on a catalogue deal that is new to the player."""
    with database.writing() as connection:
        player_id = enrol(connection, player)
        deal = fresh_deal(connection, player_id, rules, grade)
        return _seat(connection, player_id, Attempt.begin(deal, scoring, time.time()))


def load_game(database: Database, player: Player, game_id: str) -> Attempt:
    """Raises `NotFoundError` alike for no such game and for another player's."""
    row = None
    if re.fullmatch(GAME_ID, game_id):
        with database.reading() as connection:
            row = connection.execute(_LOAD, {"player": player, "id": game_id}).first()
    if row is None:
        raise NotFoundError("You have no such game.")
    return rows.attempt_from(row)


def game_in_progress(database: Database, player: Player, game: str | None = None) -> Attempt | None:
    """The player's unfinished game of this name or, given none, the one that they played last."""
    query = select(games).where(games.c.player_id == id_of(player), games.c.is_current.is_(True))
    if game is not None:
        query = query.where(games.c.game == game)
    with database.reading() as connection:
        row = connection.execute(query.order_by(games.c.played_at.desc()).limit(1)).first()
    attempt = None if row is None else rows.attempt_from(row)
    return None if attempt is None or attempt.game.position.is_won else attempt


def append_actions(
    database: Database,
    attempt: Attempt,
    actions: Sequence[Action],
    *,
    revision: int | None = None,
    clock: Sequence[float] | None = None,
) -> Attempt:
    """Play and store a list of actions, whole or not at all.

    `revision` is the one that the sender saw, by default the attempt's. A list that is already
    stored at that revision is not played again; any other stale one raises `StaleRevisionError`.
    Without `clock`, no time passes.
    """
    revision = attempt.revision if revision is None else revision
    if revision == attempt.revision:
        if not actions:
            return attempt
        clock = [attempt.elapsed] * len(actions) if clock is None else clock
        played = attempt.after(actions, clock, time.time())
        with database.writing() as connection:
            if _advance(connection, attempt, played):
                connection.execute(_LOG, rows.log_row(attempt.serial, revision, actions, clock))
                return _take_up(connection, attempt, played)
    return _already_played(database, attempt, revision, actions)


def add_game(
    connection: Connection,
    player_id: int,
    attempt: Attempt,
    actions: Sequence[Action],
    clock: Sequence[float],
) -> Attempt:
    """Store a new attempt, with any actions that it has been through."""
    row = {"player_id": player_id, **rows.new_row(attempt)}
    serial = connection.execute(_ADD, row).scalar_one()
    mark_as_met(connection, player_id, attempt.deal)
    if actions:
        connection.execute(_LOG, rows.log_row(serial, 0, actions, clock))
        mark_as_played(connection, player_id)
    return replace(attempt, serial=serial, player_id=player_id)


def change(connection: Connection, attempt: Attempt, **values: Any) -> None:
    connection.execute(update(games).where(games.c.serial == attempt.serial).values(values))


def settle_current_games(connection: Connection, player_id: int) -> None:
    """Where two records met, keep one game in progress of each name: the latest with moves."""
    under_way = games.c.started_at.is_not(None) & games.c.ending.is_(None)
    theirs = games.c.player_id == player_id, games.c.is_current.is_(True)
    best_last = (
        select(*games.c["game", "serial"]).where(*theirs).order_by(under_way, games.c.played_at)
    )
    kept = {row.game: row.serial for row in connection.execute(best_last)}
    others = games.c.serial.not_in(kept.values())
    connection.execute(update(games).where(*theirs, others).values(is_current=False))


def _seat(
    connection: Connection, player_id: int, attempt: Attempt, moves: Sequence[Move] = ()
) -> Attempt:
    """Store a new attempt as the player's game in progress."""
    _leave_others(connection, player_id, attempt.deal.rules.game)
    attempt = add_game(connection, player_id, attempt, moves, [0.0] * len(moves))
    _drop_old_unplayed(connection, player_id)
    return attempt


def _leave_others(connection: Connection, player_id: int, game: str) -> None:
    theirs = games.c.player_id == player_id, games.c.is_current.is_(True), games.c.game == game
    connection.execute(update(games).where(*theirs).values(is_current=False))


def _drop_old_unplayed(connection: Connection, player_id: int) -> None:
    unplayed = games.c.player_id == player_id, games.c.started_at.is_(None)
    old = select(games.c.serial).where(*unplayed).order_by(games.c.serial.desc())
    cut = connection.scalar(old.offset(MAX_UNPLAYED).limit(1))
    if cut is not None:
        left = games.c.serial <= cut, games.c.is_current.is_(False)
        connection.execute(delete(games).where(*unplayed, *left))


def _advance(connection: Connection, before: Attempt, after: Attempt) -> bool:
    """False if another request got there first."""
    values = {"of_serial": before.serial, "at_revision": before.revision, **rows.progress(after)}
    return connection.execute(_ADVANCE, values).rowcount == 1


def _take_up(connection: Connection, before: Attempt, after: Attempt) -> Attempt:
    """A first move makes a visitor a player, and a move in a game that was left resumes it."""
    if before.started_at != after.started_at:
        change(connection, after, started_at=after.started_at)
        mark_as_played(connection, after.player_id)
    if before.is_current or before.tally.ending:
        return after
    _leave_others(connection, after.player_id, after.deal.rules.game)
    change(connection, after, is_current=True)
    return replace(after, is_current=True)


def _already_played(
    database: Database, attempt: Attempt, revision: int, actions: Sequence[Action]
) -> Attempt:
    if not 0 <= revision <= MAX_ACTIONS:
        raise StaleRevisionError(_MOVED_ON)
    sent_before = (
        select(games)
        .join(log)
        .where(
            games.c.serial == attempt.serial,
            log.c.revision == revision,
            log.c.actions == rows.format_line(actions),
        )
    )
    with database.reading() as connection:
        row = connection.execute(sent_before).first()
    if row is None:
        raise StaleRevisionError(_MOVED_ON)
    return rows.attempt_from(row)
