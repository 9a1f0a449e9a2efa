"""The site in other languages."""

from playwright.sync_api import expect

from tests.browser.app import reopen, settle_in
from tests.browser.deals import OPENING
from tests.browser.tour import tour
from tests.support.lost_text import lost_text
from tests.support.pseudo import PSEUDO, english_in, pseudo_language
from tests.support.table import card


def test_a_long_language_leaves_no_english_and_fits_the_smallest_phone(visit, tmp_path):
    with pseudo_language(tmp_path):
        page = visit(screen="small phone", locale=PSEUDO).page
        page.set_viewport_size({"width": 320, "height": 568})
        faults = {f: sight for sight in tour(page) for f in english_in(page) + lost_text(page)}
    assert not faults, "\n".join(f"{sight}: {fault}" for fault, sight in faults.items())


def test_the_browsers_language_is_the_default_and_a_choice_holds_with_no_connection(visit):
    visitor = visit(app=True, locale="de-AT")
    table = settle_in(visitor).deal("AH-F", cards=OPENING)
    visitor.context.set_offline(True)
    page = reopen(table).page
    expect(page.locator("html")).to_have_attribute("lang", "de")
    table.play("4C-1")
    table.expect_toast("König")

    page.keyboard.press("s")
    page.get_by_role("link", name="Français").press("Enter")
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    expect(page.locator("#moves")).to_have_text("1")
    expect(page.locator(card("7H"))).to_have_accessible_name("7 de cœur, colonne 5")
    page.goto("/rules/klondike")
    expect(page.locator("html")).to_have_attribute("lang", "fr")

    visitor.context.set_offline(False)
    assert page.request.get("/api/games/none").json()["message"].startswith("Cette partie")
