"""Messages, numbers and dates in a page. Every template has these functions."""

import re
from collections.abc import Callable, Mapping
from datetime import date
from typing import Any

from babel.dates import format_date, match_skeleton
from babel.numbers import format_percent
from markupsafe import Markup, escape

from paydirt.web.languages.catalogues import Language
from paydirt.words import GAP, Message, forms_of

TAG = re.compile(r"<(/?)(\w+)>")
_PLAIN_TAGS = ("code", "em", "kbd", "small", "span", "strong")
_PIECE = re.compile(f"{TAG.pattern}|{GAP.pattern}|[^<{{]+|.")


class PageWords:
    def __init__(self, language: Language) -> None:
        self._language = language

    @property
    def functions(self) -> dict[str, Callable[..., str]]:
        return {each.__name__: each for each in (self.t, self.tn, self.tc, self.on, self.percent)}

    def t(self, text: str, /, **values: Any) -> Markup:
        """`<link>words</link>` links to the value `link`, and so does any other name."""
        return self._markup(self._language.text(text, None, values), values)

    def tn(self, text: str, plural: str, /, **values: Any) -> Markup:
        """The value `count` chooses the text."""
        return self._markup(self._language.text(text, plural, values), values)

    def tc(self, context: str, text: str, /, **values: Any) -> Markup:
        """For a word with several meanings, which the context tells apart."""
        return self._markup(self._language.text(text, None, values, context), values)

    def on(self, day: date, skeleton: str) -> str:
        """A date with the parts that a Unicode skeleton names, such as `MMMMd`."""
        locale = self._language.locale
        nearest = match_skeleton(skeleton, locale.datetime_skeletons) or skeleton
        pattern = str(locale.datetime_skeletons.get(nearest, skeleton))
        # The nearest pattern may abbreviate the weekday, and Babel leaves that as it is.
        return format_date(
            day, re.sub("E+", "EEEE", pattern) if "EEEE" in skeleton else pattern, locale
        )

    def percent(self, share: float, decimals: int = 0) -> str:
        locale = self._language.locale
        pattern = locale.percent_formats[None].pattern
        pattern = pattern.replace("0", "0." + "0" * decimals) if decimals else pattern
        return format_percent(share, pattern, locale)

    def printed(self, value: object) -> object:
        """A message that Python made is translated as a template prints it."""
        return self._language.say(value) if isinstance(value, Message) else value

    def _markup(self, text: str, values: Mapping[str, Any]) -> Markup:
        def piece(found: re.Match[str]) -> Markup:
            closing, tag, name, form = found.groups()
            if name:
                value = values[name]
                is_markup = isinstance(value, Markup)
                return escape(value if is_markup else self._language.word(value, form or ""))
            if tag in _PLAIN_TAGS:
                return Markup(found[0])
            if tag in values:
                return Markup("</a>") if closing else Markup('<a href="{}">').format(values[tag])
            return escape(found[0])

        return Markup().join(map(piece, _PIECE.finditer(forms_of(text)[""])))
