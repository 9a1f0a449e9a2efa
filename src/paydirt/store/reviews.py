"""Each game's latest review. It can be made again from the game, so no export carries it."""

from typing import Any

from sqlalchemy import Connection, Table, delete, insert, select, update

from paydirt.coach.reviews import EDITION, Review
from paydirt.record import Attempt, Result
from paydirt.store.database import Database, insert_if_new
from paydirt.store.games import change_game, writing_to
from paydirt.store.players import Player, id_of
from paydirt.store.schema import games, reviews, slips

MOST_UNREVIEWED = 10

IS_UP_TO_DATE = (reviews.c.game_serial == games.c.serial) & (reviews.c.revision == games.c.revision)
"""Joins a game to its review, unless it has been played on or undone since."""

IS_OWN_PLAY = games.c.ending.is_distinct_from(Result.SHOWN.value)

Rows = list[tuple[Table, dict[str, Any]]]


def load_review(database: Database, attempt: Attempt) -> Review | None:
    """The review of the game's line as it stands, if this release's is stored."""
    query = select(reviews.c.findings).filter_by(game_serial=attempt.serial, edition=EDITION)
    with database.reading() as connection:
        findings = connection.scalar(query)
    review = Review.model_validate_json(findings) if findings else None
    return review if review and review.moves == list(map(str, attempt.game.moves)) else None


def keep_review(database: Database, attempt: Attempt, review: Review) -> None:
    """It replaces the game's last review, whose slips stay for practice."""
    game = {"game_serial": attempt.serial}
    with writing_to(database, attempt) as connection:
        if connection is None:
            return
        connection.execute(delete(reviews).filter_by(**game))
        figures = {"revision": attempt.revision, "edition": EDITION, "accuracy": review.accuracy}
        connection.execute(insert(reviews), game | figures | {"findings": review.model_dump_json()})
        for slip in review.slips:
            name = {**game, "key": slip.key}
            found = {"finding": slip.model_dump_json(), "cost": slip.cost}
            if not connection.execute(update(slips).filter_by(**name).values(found)).rowcount:
                moves = " ".join(review.moves[: slip.number - 1])
                new = {"moves": moves, "streak": 0, "due_at": 0}
                connection.execute(insert(slips), name | found | new)


def count_as_help(database: Database, player: Player, attempt: Attempt) -> None:
    """However often a review is read, it is no more than a game's first hint."""
    change_game(database, player, attempt, lambda game: game if game.hints else game.after_hint())


def unreviewed(database: Database, player: Player) -> list[str]:
    """The ids of those of the player's latest results that have no review."""
    latest = (
        select(games.c.id, reviews.c.game_serial)
        .select_from(games.outerjoin(reviews, IS_UP_TO_DATE))
        .where(games.c.player_id == id_of(player), games.c.decided_at.is_not(None), IS_OWN_PLAY)
        .order_by(games.c.decided_at.desc())
        .limit(MOST_UNREVIEWED)
    )
    with database.reading() as connection:
        return [row.id for row in connection.execute(latest) if row.game_serial is None]


def reviews_rows(connection: Connection, serial: int) -> Rows:
    """What a game's reviews have left, for `hand_on` once the game is merged into another."""
    return [
        (table, dict(row))
        for table in (reviews, slips)
        for row in connection.execute(select(table).filter_by(game_serial=serial)).mappings()
    ]


def hand_on(connection: Connection, rows: Rows, serial: int) -> None:
    for table, row in rows:
        connection.execute(insert_if_new(connection, table), row | {"game_serial": serial})
