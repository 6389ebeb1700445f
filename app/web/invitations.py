"""The QR code that brings the next phone to the table."""

import io

import segno
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from ..game import is_id
from .guard import Access


def qr_code(access: Access, request: Request) -> Response:
    match_id = request.query_params.get("match")
    if match_id is not None and not is_id(match_id):
        raise HTTPException(422, "match must be the id of a match.")
    link = access.invitation(request.url.hostname or "", match_id)
    if link is None:
        raise HTTPException(404, "Phones can join only if the server was started with --lan.")
    picture = io.BytesIO()
    segno.make_qr(link).save(picture, kind="svg", light="white", omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")
