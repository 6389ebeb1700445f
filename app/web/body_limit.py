"""Refuses a body that is too large as it streams in, before it is ever held whole."""

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ...engine import MAX_LIST_BYTES
from ...vision import MAX_PHOTO_BYTES

MAX_JSON_BYTES = 2 * MAX_LIST_BYTES


class BodyLimit:
    """Middleware. Starlette has one too, but its refusal doesn't say what the limit is."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_photo = scope["path"].endswith(("/photo", "/read"))
        limit = MAX_PHOTO_BYTES if is_photo else MAX_JSON_BYTES
        received = 0

        def check(size: int) -> None:
            if size > limit:
                what = "photo" if is_photo else "request"
                raise HTTPException(
                    413, f"That {what} is too big: the limit is {limit // 1_000_000} MB."
                )

        async def counting() -> Message:
            nonlocal received
            check(int(Headers(scope=scope).get("content-length", 0)))
            message = await receive()
            received += len(message.get("body", b""))
            check(received)
            return message

        await self._app(scope, counting, send)
