"""The API's description as a page, drawn from the OpenAPI document with no script."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from paydirt.web.templating import render

router = APIRouter(include_in_schema=False)

Schema = dict[str, Any]


class Operation(NamedTuple):
    method: str
    path: str
    description: str
    parameters: dict[str, Schema]
    body: Schema | None
    answer: Schema | None


@router.get("/api")
def reference(request: Request) -> Response:
    document = request.app.openapi()
    return render(
        request,
        "reference.html",
        operations=list(_operations(document["paths"])),
        schemas=document["components"]["schemas"],
    )


@router.get("/docs")
def where_fastapi_users_look() -> Response:
    return RedirectResponse("/api")


def _operations(paths: dict[str, dict[str, Schema]]) -> Iterator[Operation]:
    for path, methods in paths.items():
        for method, operation in methods.items():
            query = [each for each in operation.get("parameters", ()) if each["in"] == "query"]
            yield Operation(
                method.upper(),
                path,
                operation.get("description", "").replace("`", ""),
                {each["name"]: each["schema"] for each in query},
                _json_schema(operation.get("requestBody", {})),
                _json_schema(operation["responses"].get("200", {})),
            )


def _json_schema(message: Schema) -> Schema | None:
    schema: Schema | None = message.get("content", {}).get("application/json", {}).get("schema")
    return schema
