"""Which language a request is answered in."""

import re

from starlette.requests import HTTPConnection

from paydirt.web.languages.catalogues import SOURCE, Language, language, offered

_ACCEPTED = re.compile(r"\s*([\w-]+)\s*(?:;\s*q\s*=\s*([01](?:\.\d*)?))?\s*", re.ASCII)
_MOST_ACCEPTED = 30


def language_of(request: HTTPConnection) -> Language:
    """The one in the address, else the one that the player chose, else the browser's."""
    chosen = request.query_params.get("lang", ""), request.cookies.get("lang", "")
    codes = {code.lower(): code for code in offered()}
    for tag in (*chosen, *_accepted(request.headers.get("accept-language", ""))):
        if code := codes.get(tag.lower()) or codes.get(tag.lower().partition("-")[0]):
            return language(code)
    return language(SOURCE)


def _accepted(header: str) -> list[str]:
    """The most wanted first."""
    entries = filter(None, map(_ACCEPTED.fullmatch, header.split(",")[:_MOST_ACCEPTED]))
    weights = {entry[1]: float(entry[2] or 1) for entry in entries}
    return sorted(filter(weights.get, weights), key=weights.__getitem__, reverse=True)
