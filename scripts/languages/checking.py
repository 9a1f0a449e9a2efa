"""What is missing from a catalogue, or wrong in it."""

from collections.abc import Iterator

from babel.messages import Catalog, Message

from paydirt.web.languages.markup import TAG
from paydirt.words import GAP, forms_of

_CARDS = [f"{rank} of {{suit}}" for rank in ("ace", "{rank}", "jack", "queen", "king")]


def faults(catalogue: Catalog, source: Catalog) -> list[str]:
    found = [
        f"{fault}: {message.id!r}"
        for message in source
        if message.id
        for fault in _faults(catalogue.get(message.id, message.context), message, catalogue)
    ]
    found += [
        f"No longer in the source: {message.id!r}"
        for message in catalogue
        if message.id and source.get(message.id, message.context) is None
    ]
    cards = [catalogue.get(card) for card in _CARDS]
    if len({frozenset(forms_of(card.string)) for card in cards if card}) > 1:
        found.append("The five names of cards do not all have the same forms.")
    return found


def texts_of(texts: str | tuple[str, ...] | list[str]) -> list[str]:
    return [texts] if isinstance(texts, str) else list(texts)


def _faults(given: Message | None, english: Message, catalogue: Catalog) -> Iterator[str]:
    if given is None or given.fuzzy or not all(texts_of(given.string or "")):
        yield "Not translated"
        return
    if given.id != english.id or _files(given) != _files(english):
        yield "Out of step with the source"
    wanted = texts_of(english.id)[-1]
    for number, text in enumerate(texts_of(given.string)):
        # "One move" needs no figure.
        optional = {"count"} if english.pluralizable and number == 0 else set()
        if missing := _gaps(wanted) - _gaps(text) - optional:
            yield f"Lacks the placeholder {', '.join(sorted(missing))}"
        if unknown := _gaps(text) - _gaps(wanted):
            yield f"Has the unknown placeholder {', '.join(sorted(unknown))}"
        if set("{}") & set(GAP.sub("", text)) > set("{}") & set(GAP.sub("", wanted)):
            yield "Has a stray brace"
        if sorted(TAG.findall(text)) != sorted(TAG.findall(wanted)):
            yield "Has other tags than the English"
        for _, form in GAP.findall(text):
            if form not in ("", ",") and not _is_defined(form.lower(), catalogue):
                yield f"Asks for the form {form}, which no name has"


def _gaps(text: str) -> set[str]:
    return {name for name, _ in GAP.findall(text)}


def _files(message: Message) -> set[str]:
    return {file for file, _ in message.locations}


def _is_defined(form: str, catalogue: Catalog) -> bool:
    return any(f"|{form}=" in each.string for each in catalogue)
