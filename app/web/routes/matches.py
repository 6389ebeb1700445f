"""Routes for a match as a whole."""

import asyncio
import time
from contextlib import suppress
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Response
from pydantic import Field
from starlette.concurrency import run_in_threadpool

from ....engine import Rules
from ....engine.internal import Ruling
from .. import export
from ..views import Answer, match_answer, overview_json
from . import Body, TheTable

ID_PATTERN = r"^[A-Za-z0-9_-]{1,64}$"
_WAIT_SECONDS = 25  # under the 30 s after which routers tend to drop a silent connection

router = APIRouter(prefix="/api/matches")


class NewMatch(Body):
    players: list[str] = Field(min_length=1)
    rules: dict[str, Any] = Field(default_factory=dict)
    id: str | None = Field(None, pattern=ID_PATTERN)


class NewPlayer(Body):
    name: str


class NewRuling(Body):
    word: str
    ruling: Ruling | None


@router.post("")
def start_match(table: TheTable, body: NewMatch) -> Answer:
    return match_answer(table.start(body.players, Rules.from_dict(body.rules), body.id), 201)


@router.get("")
def list_matches(
    table: TheTable,
    limit: Annotated[int, Query(ge=1, le=100)] = 20,
    offset: Annotated[int, Query(ge=0, le=10**9)] = 0,
) -> Answer:
    with table.store.transaction() as db:
        found = db.recent(limit + 1, offset)
    matches = [overview_json(overview) for overview in found[:limit]]
    return Answer({"matches": matches, "more": len(found) > limit, "now": time.time()})


@router.get("/{match_id}")
async def get_match(table: TheTable, match_id: str, after: int | None = None) -> Answer:
    if after is not None:
        with table.changes.watching(match_id) as changed, suppress(TimeoutError):
            if await run_in_threadpool(table.version, match_id) == after:
                await asyncio.wait_for(changed.wait(), _WAIT_SECONDS)
    return await run_in_threadpool(lambda: match_answer(table.state(match_id)))


@router.delete("/{match_id}")
def delete_match(table: TheTable, match_id: str) -> Response:
    table.delete(match_id)
    return Response(status_code=204)


@router.post("/{match_id}/players")
def add_player(table: TheTable, match_id: str, body: NewPlayer) -> Answer:
    return match_answer(table.play(match_id, None, lambda play: play.add_player(body.name)))


@router.post("/{match_id}/rulings")
def rule(table: TheTable, match_id: str, body: NewRuling) -> Answer:
    return match_answer(table.play(match_id, None, lambda play: play.rule(body.word, body.ruling)))


@router.get("/{match_id}/export.{kind}")
def export_match(table: TheTable, match_id: str, kind: Literal["json", "csv"]) -> Response:
    with table.store.transaction() as db:
        overview = db.overview(match_id)
        rounds = [db.round(match_id, number + 1) for number in range(len(overview.scores))]
    started = time.strftime("%Y-%m-%d-%H%M", time.localtime(overview.match.created))
    headers = {"Content-Disposition": f'attachment; filename="boggle-{started}.{kind}"'}
    if kind == "csv":
        return Response(export.to_csv(rounds), headers=headers, media_type="text/csv")
    return Answer(export.to_json(overview, rounds), headers=headers)
