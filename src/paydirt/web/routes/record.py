"""The player's record: statistics, history and daily deals, and taking it elsewhere."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Query, Request, Response
from pydantic import BaseModel

from paydirt.catalogue import FIRST_DAY
from paydirt.store import archive, daily, delete_player, history, statistics, transfer
from paydirt.store.deals import latest_day
from paydirt.web.dealing import table_rules
from paydirt.web.visit import Visit

router = APIRouter(prefix="/api", tags=["Record"])

_A_JSON_FILE = {"content": {"application/json": {"schema": {"type": "object"}}}}

# One import at a time, as a file takes ten times its size in memory while it is read.
_importing = threading.Lock()
_IMPORT_WAIT_SECONDS = 10


@dataclass(frozen=True)
class Link:
    url: str
    token: str
    expires_at: datetime


class Claim(BaseModel):
    token: str


@router.get("/statistics")
def get_statistics(
    visit: Visit, utc_offset: Annotated[int, Query(ge=-1440, le=1440)] = 0
) -> statistics.Statistics:
    """Figures for all games, and by rule set and grade. `utc_offset` is in minutes east."""
    return statistics.statistics(visit.database, visit.player, utc_offset)


@router.get("/history")
def get_history(
    visit: Visit,
    game: str | None = None,
    offset: Annotated[int, Query(ge=0, le=10**9)] = 0,
    limit: Annotated[int, Query(ge=1, le=200)] = 50,
) -> history.History:
    """The games in which the player has moved, the latest first."""
    name = table_rules(game).game if game else None
    return history.history(visit.database, visit.player, name, offset, limit)


@router.get("/daily")
def get_calendar(visit: Visit, today: date | None = None) -> daily.Calendar:
    """The player's daily deals and streaks. `today` is their own date; by default, UTC's."""
    today = max(FIRST_DAY, min(today or datetime.now(UTC).date(), latest_day()))
    return daily.calendar(visit.database, visit.player, today)


@router.get("/games/{game_id}/standing")
def get_standing(visit: Visit, game_id: str) -> daily.Standing:
    """Where a game on a daily deal falls among everyone's first attempts."""
    return daily.standing(visit.database, visit.game(game_id))


@router.get("/record/export", responses={200: _A_JSON_FILE})
def export_record(visit: Visit) -> Response:
    """The player's games, as one file."""
    with visit.limits.record_seconds.timing(visit.player, visit.address):
        file = archive.export_record(visit.database, visit.player)
    save_as = f'attachment; filename="paydirt-record-{datetime.now(UTC).date()}.json"'
    return Response(file, media_type="application/json", headers={"Content-Disposition": save_as})


async def _file(request: Request, visit: Visit) -> bytes:
    visit.limits.record_seconds.check(visit.player, visit.address)
    return await request.body()


@contextmanager
def _turn_to_import() -> Iterator[None]:
    if not _importing.acquire(timeout=_IMPORT_WAIT_SECONDS):
        raise HTTPException(503, "Another import is under way. Try again in a minute.")
    try:
        yield
    finally:
        _importing.release()


@router.post("/record/import", openapi_extra={"requestBody": _A_JSON_FILE})
def import_record(visit: Visit, file: Annotated[bytes, Depends(_file)]) -> archive.ImportReport:
    """Replay the games of an exported file, sent as the body. A second time changes nothing."""
    with visit.limits.record_seconds.timing(visit.player, visit.address), _turn_to_import():
        return archive.import_record(visit.database, visit.player, file)


@router.post("/record/link")
def make_link(request: Request, visit: Visit) -> Link:
    """A private link that brings another device into this record. It works once, for a day."""
    visit.limits.new_games.take(visit.player, visit.address)
    token, expires_at = transfer.make_link(visit.database, visit.player)
    # Browsers keep a fragment to themselves, so the token reaches no log.
    url = f"{request.base_url}statistics#transfer={token}"
    return Link(url, token, datetime.fromtimestamp(int(expires_at), UTC))


@router.post("/record/claim", status_code=204)
def follow_link(visit: Visit, claim: Claim) -> None:
    """Join the record of a private link, with any games that this device has."""
    transfer.follow_link(visit.database, visit.player, claim.token.strip())


@router.delete("/record", status_code=204)
def delete_record(visit: Visit) -> None:
    """Delete all the player's games, on every device that shares them."""
    delete_player(visit.database, visit.player)
