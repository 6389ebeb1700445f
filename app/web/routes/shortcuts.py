"""Routes that need no match, and store nothing."""

from base64 import b64encode
from typing import Annotated

from fastapi import APIRouter, Query, Request

from ....engine import MAX_WORD_LENGTH, Board, check, define, look_up, parse_list, solve
from ..photos import read_upload
from ..secrecy import refuse_spoilers
from ..views import Answer, grid_json
from . import Body, TheTable

router = APIRouter(prefix="/api")


class FixedBoard(Body):
    board: str
    fix: str | None = None


class Solve(Body):
    board: str


class Check(Body):
    text: str
    board: str | None = None


@router.post("/read")
async def read(request: Request) -> Answer:
    reading, tray = await read_upload(request)
    address = f"data:image/jpeg;base64,{b64encode(tray).decode()}"
    return Answer(grid_json(Board.parse(reading["board"]), reading, address))


@router.post("/grid")
def grid(body: FixedBoard) -> Answer:
    board = Board.parse(body.board)
    return Answer(grid_json(board if body.fix is None else board.with_fix(body.fix)))


@router.post("/solve")
def solve_board(table: TheTable, body: Solve) -> Answer:
    board = Board.parse(body.board)
    refuse_spoilers(table.store, board)
    return Answer(solve(board, dictionary=table.dictionary).to_json())


@router.post("/check")
def check_words(table: TheTable, body: Check) -> Answer:
    board = None if body.board is None else Board.parse(body.board)
    refuse_spoilers(table.store, board)
    written = parse_list(body.text)
    if board is None:
        judgements = [look_up(word, table.dictionary) for word in written.words]
    else:
        judgements = check(board, written.words, dictionary=table.dictionary)
    words = [judgement.to_json() for judgement in judgements]
    return Answer({"board": board and str(board), "words": words, "notes": written.notes})


@router.get("/definition")
def definition(word: Annotated[str, Query(max_length=MAX_WORD_LENGTH)]) -> Answer:
    return Answer(define(word).to_json())
