"""Nothing is lost when text is doubled, by the browser's font size or by its zoom."""

from tests.browser.tour import tour
from tests.support.lost_text import lost_text, text_sizer

# Width, height and font size. Zoom halves the screen, and leaves the font as it is.
DOUBLED = {"phone": (360, 640, 32), "zoomed phone": (180, 320, 16), "desktop": (1280, 720, 32)}

_FAULTY = """
<p style="width: 20px; overflow: hidden">Clipped</p>
<p style="margin-left: 99vw; white-space: nowrap">Far out</p>
<p>Under<span style="margin-left: -2em">Over</span></p>
<button style="width: 20px; padding: 0">Spilt</button>
<p style="width: 30px; overflow-wrap: anywhere">Broken</p>
<p style="height: 20px; overflow-y: auto">Scrolled<br>to<br>safely</p>"""


def test_every_page_dialog_and_panel_keeps_its_text_and_controls(visit):
    page = visit(screen="small phone").page
    size_text = text_sizer(page)
    lost = {}
    for sight in tour(page):
        for screen, (width, height, font_size) in DOUBLED.items():
            size_text(font_size)
            page.set_viewport_size({"width": width, "height": height})
            lost[sight, screen] = lost_text(page)
    assert page.evaluate("getComputedStyle(document.documentElement).fontSize") == "32px"
    assert {where: faults for where, faults in lost.items() if faults} == {}


def test_each_kind_of_loss_is_noticed(page):
    page.set_content(f"<!doctype html>{_FAULTY}")
    assert set(lost_text(page)) == {
        'cut off: "Clipped"',
        'off the screen: "Far out"',
        'overlapping: "Under" and "Over"',
        'spills out: "Spilt"',
        'broken word: "Broken"',
    }
