"""Reads uploaded photos on a thread of their own. The upload itself is never written anywhere."""

import asyncio
import hashlib
import io
from concurrent.futures import ThreadPoolExecutor

from starlette.requests import Request

from ...vision import read_photo
from .records import Json

# One at a time, so that a table full of cameras can't take every core or all the memory.
_reader = ThreadPoolExecutor(1, "photo-reader")


async def read_upload(request: Request) -> tuple[Json, bytes]:
    """The reading of the photo in the request's body, and the straightened tray as a JPEG."""
    return await asyncio.wrap_future(_reader.submit(_read, await request.body()))


def _read(photo: bytes) -> tuple[Json, bytes]:
    reading = read_photo(photo)
    file = io.BytesIO()
    reading.tray.save(file, "JPEG", quality=82)
    jpeg = file.getvalue()
    digest = hashlib.sha256(jpeg).hexdigest()[:12]
    return reading.to_json() | {"digest": digest, "checked": []}, jpeg
