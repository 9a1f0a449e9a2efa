"""Rendering the pages."""

from typing import Any

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from paydirt.web.assets import TEMPLATES, static_url
from paydirt.web.pages.listing import listing_of

templates = Environment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
templates.globals["static"] = static_url
templates.globals["listing_of"] = listing_of


def render(request: Request, template: str, **context: Any) -> HTMLResponse:
    """Every template may also use `request`, `report_url` and `static(path)`."""
    report_url = request.app.state.site.settings.report_url
    page = templates.get_template(template)
    return HTMLResponse(page.render(request=request, report_url=report_url, **context))
