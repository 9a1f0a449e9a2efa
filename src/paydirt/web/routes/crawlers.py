"""What a search engine asks for first."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse

from paydirt.web.addresses import PUBLIC_PAGES, in_each_language, origin_of
from paydirt.web.languages import language_of
from paydirt.web.templating import templates_in

router = APIRouter(include_in_schema=False)


@router.api_route("/robots.txt", methods=["GET", "HEAD"])
def robots(request: Request) -> Response:
    """A crawler that runs the table's scripts must not deal.

    Private pages are left open, or it could not read their `noindex`.
    """
    sitemap = f"{origin_of(request)}/sitemap.xml"
    return PlainTextResponse(f"User-agent: *\nDisallow: /api/\n\nSitemap: {sitemap}\n")


@router.api_route("/sitemap.xml", methods=["GET", "HEAD"])
def sitemap(request: Request) -> Response:
    pages = [in_each_language(origin_of(request) + path) for path in PUBLIC_PAGES]
    text = templates_in(language_of(request)).get_template("sitemap.xml").render(pages=pages)
    return Response(text, media_type="application/xml")
