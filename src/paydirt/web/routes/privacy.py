"""The page that says what is stored."""

from fastapi import APIRouter, Request, Response

from paydirt.web.host_notice import blocks_of
from paydirt.web.languages import language_of
from paydirt.web.templating import render

router = APIRouter(include_in_schema=False)


@router.api_route("/privacy", methods=["GET", "HEAD"])
def privacy_page(request: Request) -> Response:
    notices = request.app.state.site.settings.notices
    notice = notices.get(language_of(request).code) or notices.get("", "")
    return render(request, "privacy.html", host_notice=blocks_of(notice))
