"""Routes for one round. Every change is answered with the whole match."""

from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Request, Response
from starlette.concurrency import run_in_threadpool

from ..photos import read_upload
from ..play import Play, TimerAction
from ..views import Answer, match_answer, round_json
from . import Body, TheTable

router = APIRouter(prefix="/api/matches/{match_id}/rounds/{number}")

Number = Annotated[int, Path(ge=1, le=10**9)]
_Stepper = Callable[[Callable[[Play], None]], Answer]


async def _stepper(table: TheTable, match_id: str, number: Number) -> _Stepper:
    return lambda step: match_answer(table.play(match_id, number, step))


Step = Annotated[_Stepper, Depends(_stepper)]


class Timer(Body):
    action: TimerAction


class TypedBoard(Body):
    board: str


class Fix(Body):
    fix: str


class Words(Body):
    player: str
    text: str
    late: bool = False


class Typo(Body):
    player: str
    typed: str
    meant: str


class Reveal(Body):
    force: bool = False


@router.get("")
def get_round(table: TheTable, match_id: str, number: Number, offensive: bool = False) -> Answer:
    with table.store.transaction() as db:
        overview, round_ = db.overview(match_id), db.round(match_id, number)
    return Answer(round_json(overview, round_, offensive))


@router.put("")
def begin_round(table: TheTable, match_id: str, number: Number) -> Answer:
    return match_answer(table.begin_round(match_id, number))


@router.delete("")
def cancel_round(table: TheTable, match_id: str, number: Number) -> Answer:
    return match_answer(table.cancel_round(match_id, number))


@router.post("/timer")
def set_timer(step: Step, body: Timer) -> Answer:
    return step(lambda play: play.set_timer(body.action))


@router.put("/photo")
async def set_photo(step: Step, request: Request) -> Answer:
    reading, tray = await read_upload(request)
    return await run_in_threadpool(step, lambda play: play.set_photo(reading, tray))


@router.get("/tray.jpg")
def get_tray(table: TheTable, match_id: str, number: Number) -> Response:
    with table.store.transaction() as db:
        jpeg = db.tray(match_id, number)
    return Response(
        jpeg, headers={"Cache-Control": "private, max-age=3600"}, media_type="image/jpeg"
    )


@router.put("/board")
def type_board(step: Step, body: TypedBoard) -> Answer:
    return step(lambda play: play.type_board(body.board))


@router.patch("/board")
def fix_die(step: Step, body: Fix) -> Answer:
    return step(lambda play: play.fix_die(body.fix))


@router.post("/lists")
def hand_in(step: Step, body: Words) -> Answer:
    return step(lambda play: play.hand_in(body.player, body.text, body.late))


@router.delete("/lists")
def take_back(step: Step, player: str) -> Answer:
    return step(lambda play: play.take_back(player))


@router.post("/reveal")
def reveal(step: Step, body: Reveal | None = None) -> Answer:
    return step(lambda play: play.reveal(body is not None and body.force))


@router.post("/typos")
def fix_typo(step: Step, body: Typo) -> Answer:
    return step(lambda play: play.fix_typo(body.player, body.typed, body.meant))
