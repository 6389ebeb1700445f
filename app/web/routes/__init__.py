"""The JSON API, described in docs/http.md. Plain `def` routes run on worker threads."""

from typing import Annotated

from fastapi import Depends, Request
from pydantic import BaseModel

from ..table import Table


class Body(BaseModel, extra="forbid", strict=True):
    """A request's JSON. A misspelt field is an error rather than a setting lost in silence."""


async def _table(request: Request) -> Table:
    table: Table = request.app.state.table
    return table


TheTable = Annotated[Table, Depends(_table)]
