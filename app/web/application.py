"""Puts the routes, the page and the guards together."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.responses import FileResponse
from starlette.staticfiles import StaticFiles

from ...engine import BoggleError
from ...engine.internal import printable
from .body_limit import BodyLimit
from .errors import ConflictError, NotFoundError, StorageError
from .guard import Access, Guard
from .routes import joining, matches, rounds, shortcuts
from .table import Table
from .views import Answer

_STATIC = Path(__file__).parents[1] / "page"
_STATUS: dict[type, int] = {NotFoundError: 404, ConflictError: 409, StorageError: 503}


def create_app(table: Table, access: Access) -> FastAPI:
    # Without the schema FastAPI serves no /docs, a page that would load scripts from the internet.
    app = FastAPI(openapi_url=None, redirect_slashes=False, telemetry={"auto_configure": False})
    app.state.table, app.state.access = table, access
    for routes in (joining, matches, rounds, shortcuts):
        app.include_router(routes.router)

    # Some Windows registries call these text/plain, which browsers then refuse to use.
    for kind, ending in ("text/javascript", ".js"), ("text/css", ".css"), ("image/svg+xml", ".svg"):
        mimetypes.add_type(kind, ending)
    app.mount("/static", StaticFiles(directory=_STATIC))
    app.add_route("/", lambda _: FileResponse(_STATIC / "index.html"))

    for error in BoggleError, RequestValidationError, HTTPException, ClientDisconnect, Exception:
        app.add_exception_handler(error, _refusal)
    app.add_middleware(BodyLimit)
    app.add_middleware(Guard, access=access)
    return app


async def _refusal(_: Request, error: Exception) -> Answer:
    """Every failure has one shape: {"error": "a message fit to show"}."""
    match error:
        case BoggleError():
            return Answer({"error": str(error)}, _STATUS.get(type(error), 422))
        case RequestValidationError():
            return Answer({"error": _what_is_wrong(error)}, 422)
        case HTTPException():
            return Answer({"error": error.detail}, error.status_code, error.headers)
        case ClientDisconnect():
            return Answer({"error": "The upload was cut off."}, 400)
    return Answer({"error": "Something went wrong on the computer that runs the game."}, 500)


def _what_is_wrong(error: RequestValidationError) -> str:
    first = error.errors()[0]
    if first["type"] == "json_invalid" or tuple(first["loc"]) == ("body",):
        return "The body must be a JSON object, sent as Content-Type: application/json."
    field = ".".join(map(str, first["loc"][1:]))
    return f"{printable(field[:60])}: {first['msg']}."
