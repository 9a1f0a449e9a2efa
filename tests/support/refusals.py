"""Whether a refusal can be said in any language."""

from contextlib import contextmanager

import pytest

from paydirt.words import Message


def is_translatable(reason):
    """It has a code, and so has any reason within it."""
    if not (isinstance(reason, Message) and reason.code):
        return False
    return "reason" not in reason.values or is_translatable(reason.values["reason"])


@contextmanager
def refused(kind, reason):
    """Like `pytest.raises`, for an error that the site can meet."""
    with pytest.raises(kind, match=reason) as caught:
        yield
    assert is_translatable(caught.value.message)
