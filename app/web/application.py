"""Mounts the game's routes and the page behind the guard."""

import asyncio
import mimetypes
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from ...engine import BoggleError
from .. import game as games
from ..game import Game, Reply
from .changes import Changes
from .guard import Access, Guard
from .invitations import qr_code

_PAGE = Path(__file__).parents[1] / "page"
_WAIT_SECONDS = 25  # under the 30 s after which routers tend to drop a silent connection

# One at a time, so that a table full of cameras can't take every core or all the memory.
_reader = ThreadPoolExecutor(1, "photo-reader")


def create_app(game: Game, changes: Changes, access: Access) -> Starlette:
    async def api(request: Request) -> Response:
        try:
            reply = await _answer(game, changes, request)
        except BoggleError as error:
            reply = games.refusal(error)
        except ClientDisconnect:
            return JSONResponse({"error": "The upload was cut off."}, 400)
        return Response(reply.body, reply.status, reply.headers)

    # Some Windows registries call these text/plain, which browsers then refuse to use.
    for kind, ending in ("text/javascript", ".js"), ("text/css", ".css"), ("image/svg+xml", ".svg"):
        mimetypes.add_type(kind, ending)
    app = Starlette(
        routes=[
            Route("/", lambda _: FileResponse(_PAGE / "index.html")),
            Route("/api/qr.svg", lambda request: qr_code(access, request)),
            Route("/api/{path:path}", api, methods=list({route.method for route in games.ROUTES})),
            Mount("/static", StaticFiles(directory=_PAGE)),
        ],
        middleware=[Middleware(Guard, access=access)],
        exception_handlers={HTTPException: _refusal},
    )
    app.router.redirect_slashes = False
    return app


async def _answer(game: Game, changes: Changes, request: Request) -> Reply:
    path, query = request.scope["path"], dict(request.query_params)
    route, parts = games.find_route(request.method, path)
    route.check_size(int(request.headers.get("content-length", 0)))
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        route.check_size(len(body))
    if route.waits and "after" in query:
        await _wait(game, changes, parts["id"], query["after"])
    asked = games.Request(
        request.method,
        path,
        query,
        bytes(body),
        content_type=request.headers.get("content-type", ""),
        host=request.url.hostname or "",
    )
    if route.takes == "photo":
        return await asyncio.wrap_future(_reader.submit(games.answer, game, asked))
    with changes.making(None if request.method == "GET" else parts.get("id")):
        return await run_in_threadpool(games.answer, game, asked)


async def _wait(game: Game, changes: Changes, match_id: str, after: str) -> None:
    with changes.watching(match_id) as changed, suppress(TimeoutError):
        if str(await run_in_threadpool(game.version, match_id)) == after:
            await asyncio.wait_for(changed.wait(), _WAIT_SECONDS)
    await changes.settled(match_id)


async def _refusal(_: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    return JSONResponse({"error": error.detail}, error.status_code, error.headers)
