"""Routes that tell a phone about this server, and invite the next one."""

import io
from typing import Annotated

import segno
from fastapi import APIRouter, Query, Request, Response

from ....engine import FACES, MAX_LIST_WORDS, MAX_NAME_LENGTH, MAX_PLAYERS, MAX_WORD_LENGTH
from ....vision import MAX_PHOTO_BYTES
from ..errors import NotFoundError
from ..guard import Access
from ..views import Answer
from .matches import ID_PATTERN

router = APIRouter(prefix="/api")

_LIMITS = {
    "players": MAX_PLAYERS,
    "name_length": MAX_NAME_LENGTH,
    "list_words": MAX_LIST_WORDS,
    "word_length": MAX_WORD_LENGTH,
    "photo_bytes": MAX_PHOTO_BYTES,
}


def _link_for_phones(request: Request) -> str | None:
    access: Access = request.app.state.access
    if not access.addresses:
        return None
    # An address by which one phone got here is sure to work for the next.
    used = request.url.hostname
    return access.link(used if used in access.addresses else access.addresses[0])


@router.get("/table")
async def about(request: Request) -> Answer:
    return Answer({"link": _link_for_phones(request), "faces": FACES, "limits": _LIMITS})


@router.get("/qr.svg")
def qr_code(
    request: Request, match: Annotated[str | None, Query(pattern=ID_PATTERN)] = None
) -> Response:
    link = _link_for_phones(request)
    if link is None:
        raise NotFoundError("Phones can join only if the server was started with --lan.")
    picture = io.BytesIO()
    code = segno.make_qr(link + (f"#/match/{match}" if match else ""))
    code.save(picture, kind="svg", light="white", omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")
