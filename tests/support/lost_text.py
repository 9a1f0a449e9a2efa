"""Finding text that does not fit."""

from pathlib import Path

_SOURCE = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")


def lost_text(page):
    """The text and controls that are cut off, overlapping or off the screen, one line each.

    It looks at the open dialog, or else the whole page. What scrolling down reaches is not lost.
    """
    return page.evaluate(f"() => {{ {_SOURCE}; return lostText(); }}")


def text_sizer(page):
    """Gives a function that sets the browser's default font size, which is 16 at first.

    A style on <html> would not do, as media queries pay it no heed.
    """
    session = page.context.new_cdp_session(page)
    session.send("Page.enable")
    return lambda size: session.send("Page.setFontSizes", {"fontSizes": {"standard": size}})
