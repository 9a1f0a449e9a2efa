"""Every refusal is a status and one sentence: JSON for scripts, and a page for a browser."""

import logging
from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from paydirt.notation.text import quoted
from paydirt.record.faults import what_is_wrong
from paydirt.rules import PaydirtError
from paydirt.store import NotFoundError, StaleRevisionError, UnavailableError
from paydirt.web.templating import render

_logger = logging.getLogger("paydirt")
_STATUSES = {NotFoundError: 404, StaleRevisionError: 409}
_IN_OUR_WORDS = {
    "Not Found": "There is nothing at this address.",
    "Method Not Allowed": "This address does not take that method. The routes are listed at /api.",
    "There was an error parsing the body": "The body cannot be read as JSON.",
}


class Problem(BaseModel):
    detail: str


RESPONSES: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Problem, "description": "Refused, with the reason. Nothing has changed."},
    503: {"model": Problem, "description": "Busy or unavailable. It is safe to try again."},
}


def problem(status: int, detail: str, headers: Mapping[str, str] | None = None) -> Response:
    # A reason may quote the sender's text, which may hold half of a surrogate pair.
    printable = detail.encode(errors="replace").decode()
    return JSONResponse({"detail": printable}, status, headers)


def explain_refusals(app: FastAPI) -> None:
    @app.exception_handler(HTTPException)
    async def refused(request: Request, error: HTTPException) -> Response:
        detail = _IN_OUR_WORDS.get(error.detail, error.detail)
        return _answer(request, error.status_code, detail, error.headers)

    @app.exception_handler(PaydirtError)
    async def bad_input(request: Request, error: PaydirtError) -> Response:
        return _answer(request, _STATUSES.get(type(error), 422), str(error))

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> Response:
        return _answer(request, 422, _describe(error))

    @app.exception_handler(UnavailableError)
    async def unavailable(request: Request, error: UnavailableError) -> Response:
        _logger.warning("The database is unavailable: %s", error)
        detail = "The server's database is full or out of reach. Play goes on when it is back."
        return _answer(request, 503, detail, {"Retry-After": "2"})


def _answer(
    request: Request, status: int, detail: str, headers: Mapping[str, str] | None = None
) -> Response:
    if request.scope["path"].startswith("/api/") or "text/html" not in request.headers.get(
        "accept", ""
    ):
        return problem(status, detail, headers)
    page = render(request, "problem.html", status=status, detail=detail)
    page.status_code = status
    page.headers.update(headers or {})
    return page


def _describe(error: RequestValidationError) -> str:
    fault = error.errors()[0]
    if fault["type"] == "json_invalid":
        return "The body is not valid JSON."
    _where, *path = fault["loc"]
    if not path:
        return "Send a JSON object as the body, with Content-Type: application/json."
    return f"{quoted(str(path[0]))} {what_is_wrong(fault)}."
