"""`python -m scripts.languages [CODE ...]`: begins or updates catalogues, and checks them."""

import io
import sys

from babel import UnknownLocaleError
from babel.messages import Catalog
from babel.messages.pofile import PoFileError, read_po, write_po

from paydirt.web.languages import catalogues
from scripts.languages.checking import faults
from scripts.languages.extracting import every_message


def updated(code: str, source: Catalog) -> Catalog:
    """The source's messages, with the translations that the language has for them."""
    file = catalogues.FOLDER / f"{code}.po"
    new = Catalog(code.replace("-", "_"), header_comment="", project="Paydirt", fuzzy=False)
    old = read_po(io.BytesIO(file.read_bytes()), abort_invalid=True) if file.exists() else new
    new.header_comment = old.header_comment
    for message in filter(lambda message: message.id, source):
        known = old.get(message.id, message.context)
        if known is None or known.id != message.id:
            known = message
        added = new.add(
            message.id,
            known.string or (("",) * new.num_plurals if message.pluralizable else ""),
            message.locations,
            user_comments=known.user_comments,
            context=message.context,
        )
        added.flags = known.flags & {"fuzzy"}
    return new


def text_of(catalogue: Catalog) -> bytes:
    """Babel's own header would have a date and a made-up translator."""
    body = io.BytesIO()
    write_po(body, catalogue, width=0, omit_header=True, include_lineno=False)
    fields = {
        "Language": catalogue.locale,
        "Plural-Forms": catalogue.plural_forms,
        "Content-Type": "text/plain; charset=utf-8",
    }
    lines = [f'"{name}: {value}\\n"' for name, value in fields.items()]
    header = "\n".join(filter(None, [catalogue.header_comment, 'msgid ""', 'msgstr ""', *lines]))
    return f"{header}\n\n".encode() + body.getvalue().rstrip() + b"\n"


def main(codes: list[str]) -> int:
    source, status = every_message(), 0
    for code in (code for code in codes or catalogues.offered() if code != catalogues.SOURCE):
        try:
            catalogue = updated(code, source)
        except (PoFileError, ValueError, UnknownLocaleError) as error:
            sys.exit(f"{code}: {error}")
        if catalogue.locale is None:
            sys.exit(f"{code} is not the code of a language, such as it or pt-BR.")
        (catalogues.FOLDER / f"{code}.po").write_bytes(text_of(catalogue))
        for fault in faults(catalogue, source):
            print(f"{code}.po: {fault}")
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
