"""From bytes, however they were saved, to plain numbered lines."""

import codecs
import io
import re
from collections.abc import Iterator
from typing import NamedTuple

from paydirt.notation.deal import Refusal
from paydirt.words import Message

MAX_DEAL_CHARACTERS = 1_000_000
TOO_LONG = Message(
    "deal_too_long",
    "This is too long for a deal: the limit is {limit:,} characters.",
    limit=MAX_DEAL_CHARACTERS,
)
_NOT_TEXT = Message("not_text", "This is not a text file. Save the deals as plain text.")

Source = str | bytes | io.BufferedReader

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",  # ahead of UTF-16's, with which it begins
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# Invisible characters go. The surrogates stand for Windows-1252's quotes and hard space.
_TYPOGRAPHY = str.maketrans(
    "\u201c\u201d\u201e\udc93\udc94\u2018\u2019\udc91\udc92\udca0",
    '"""""\'\'\'\' ',
    "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\u00ad\ufe0e\ufe0f",
)
_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]*+m")
_BEFORE_COMMENT = re.compile(r'(?:[^"#/]++|"(?:[^"\\]++|\\.)*+"?|(?<=[ps]:)//|/(?!/))*+')
# Solvitaire prints a face-down card as ##, in a row that holds nothing but cards.
_ROW_OF_CARDS = re.compile(r"(?:\s*+(?:##|\[\]|\w\w?[CDHS])(?!\S))++\s*+", re.IGNORECASE)
_HEADING = re.compile(r"##(?: [^#\t]*+)?")
# Rules, code fences, the end-of-file mark of DOS, and what spreadsheets add.
_FILLER = re.compile(r"""[\s,;|"'=*_\x1a-]*+|\|[\s|:-]*+|```\w*|sep=.?|"#.*""")


class Line(NamedTuple):
    number: int
    text: str  # with its indentation, which places the cards of a column


def read_lines(source: Source) -> Iterator[Line | Refusal]:
    """The lines that say something, without their comments."""
    stream = io.StringIO(source, newline=None) if isinstance(source, str) else _decoded(source)
    number = 0
    while raw := stream.readline(MAX_DEAL_CHARACTERS + 1):
        number += 1
        if "\0" in raw:
            yield Refusal(number, _NOT_TEXT)
            return
        if len(raw) > MAX_DEAL_CHARACTERS:
            yield Refusal(number, TOO_LONG)
            while raw and not raw.endswith("\n"):
                raw = stream.readline(MAX_DEAL_CHARACTERS)
        elif not _FILLER.fullmatch((text := _plain(raw)).lstrip()):
            yield Line(number, text)


def _plain(text: str) -> str:
    if not text.isascii():
        text = text.translate(_TYPOGRAPHY).translate(_FULL_WIDTH)
    text = _TERMINAL_COLOUR.sub("", text).rstrip()
    if "##" in text and _ROW_OF_CARDS.fullmatch(text) and not _HEADING.fullmatch(text):
        return text.replace("##", "??")
    code = _BEFORE_COMMENT.match(text)
    assert code is not None  # the pattern matches the empty string too
    return code[0].rstrip()


def _decoded(source: bytes | io.BufferedReader) -> io.TextIOWrapper:
    stream = io.BufferedReader(io.BytesIO(source)) if isinstance(source, bytes) else source
    encoding = _encoding(stream.peek(4)[:4])
    errors = "surrogateescape" if encoding == "utf-8" else "replace"
    return io.TextIOWrapper(stream, encoding, errors)


def _encoding(head: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if head.startswith(mark):
            return encoding
    if re.match(rb"[^\0]\0", head):
        return "utf-16-le"
    return "utf-16-be" if re.match(rb"\0[^\0]", head) else "utf-8"
