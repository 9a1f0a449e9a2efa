"""Finding every message in the Python, the templates and the browser's scripts."""

import ast
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog

import paydirt
from paydirt.coach import REASONS

PACKAGE = Path(paydirt.__file__).parent

_TEXT = r'"(?:[^"\\\n]|\\.)*"'
_CALL = re.compile(rf"(?<![\w$])(t|tn|tc|phrase|marked)\(\s*({_TEXT})(?:,\s*({_TEXT}))?")
_TEXTS_AFTER = {"Message": 1, "because": 1, "term": 0, "marked": 0}  # so many other arguments


class Found(NamedTuple):
    texts: tuple[str, ...]  # with a plural, there are two
    context: str | None = None
    code: str | None = None  # of a refusal


def every_message() -> Catalog:
    """In the order of the source, each with the files that say it."""
    catalogue = Catalog()

    def add(found: Found, file: str) -> None:
        text = found.texts[0] if len(found.texts) == 1 else found.texts
        catalogue.add(text, context=found.context, locations=[(file, None)])

    for pattern, find in ("*.py", in_python), ("*.html", in_script), ("*.js", in_script):
        for file in sorted(PACKAGE.rglob(pattern)):
            for found in find(file.read_text(encoding="utf-8")):
                add(found, file.relative_to(PACKAGE).as_posix())
    for text in REASONS.values():
        add(Found((text,) if isinstance(text, str) else text), "coach/sentences.py")
    return catalogue


def in_python(source: str) -> Iterator[Found]:
    if "paydirt.words" not in source and ".because(" not in source:
        return
    nodes = list(ast.walk(ast.parse(source)))
    codes = dict(_tabled_codes(nodes))
    calls = (node for node in nodes if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: call.lineno):
        name = getattr(call.func, "id", "") or getattr(call.func, "attr", "")
        if (start := _TEXTS_AFTER.get(name)) is not None:
            texts = tuple(
                each.value for each in call.args[start:] if isinstance(each, ast.Constant)
            )
            if texts:
                code = call.args[0] if start else codes.get(call)
                yield Found(texts, code=getattr(code, "value", None))


def _tabled_codes(nodes: list[ast.AST]) -> Iterator[tuple[ast.expr, ast.expr | None]]:
    """A table named `_REFUSALS` holds marked texts by their codes."""
    for node in nodes:
        match node:
            case ast.Assign([ast.Name("_REFUSALS")], ast.Dict(keys, values)):
                yield from zip(values, keys, strict=True)


def in_script(source: str) -> Iterator[Found]:
    """A template's calls are written like a script's."""
    for function, *literals in _CALL.findall(source):
        first, *rest = (json.loads(literal) for literal in literals if literal)
        if function == "tc":
            yield Found(tuple(rest), first)
        else:
            yield Found((first, *rest) if function == "tn" else (first,))
