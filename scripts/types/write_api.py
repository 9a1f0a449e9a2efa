"""Writes the browser's types for the API from the OpenAPI document: run it after changing a model.

Our schemas use so little of the standard that a generator from npm would be more to keep than this.
"""

import json
import tempfile
from contextlib import closing
from pathlib import Path
from typing import Any

from paydirt.web import Settings, create_app

TARGET = Path(__file__).with_name("api.d.ts")

_PLAIN = {"integer": "number", "object": "Record<string, unknown>"}


def declarations() -> str:
    with tempfile.TemporaryDirectory() as folder:
        app = create_app(Settings(database=f"{folder}/scratch.sqlite3"))
        with closing(app.state.site.database):
            schemas = app.openapi()["components"]["schemas"]
    types = (f"  type {name} = {_type_of(schema)};\n" for name, schema in schemas.items())
    return f"// Written by {Path(__file__).name}.\ndeclare namespace Api {{\n{''.join(types)}}}\n"


def _type_of(schema: dict[str, Any]) -> str:
    """An answer has all of its fields, so none is optional."""
    match schema:
        case {"$ref": str(reference)}:
            return reference.rpartition("/")[2]
        case {"anyOf": options}:
            return " | ".join(map(_type_of, options))
        case {"enum": values}:
            return " | ".join(map(json.dumps, values))
        case {"const": value}:
            return json.dumps(value)
        case {"items": items}:
            return f"Array<{_type_of(items)}>"
        case {"properties": fields}:
            lines = (f"    {name}: {_type_of(field)};\n" for name, field in fields.items())
            return f"{{\n{''.join(lines)}  }}"
        case {"additionalProperties": dict(values)}:
            return f"Record<string, {_type_of(values)}>"
    return _PLAIN.get(schema["type"], schema["type"])


if __name__ == "__main__":
    TARGET.write_text(declarations(), encoding="utf-8", newline="\n")
