"""Hints that draw, hints for a lost game, fair hints, and the row of seen cards."""

import pytest
from playwright.sync_api import expect

from tests.browser.coaching import (
    ONE_PASS,
    OURS,
    SOLVED,
    answer_with,
    choose,
    expect_advice,
    open_lost_game,
    planted,
)
from tests.support.browser import axe_violations
from tests.support.coaching import lost_deal
from tests.support.sure_thing import CARDS_TEXT


@pytest.fixture(autouse=True)
def _allow_waiting(visitor):
    visitor.expect_error("503")


def fair_hint(revision, move, code="looks"):
    words = {
        "code": code,
        "values": {"card": "AC"},
        "also": [],
        "verdict": "unknown",
        "guess": True,
    }
    return {"revision": revision, "move": move, "moves": [move], **words}


def test_play_it_draws_all_the_way_to_a_seen_card_and_a_position_has_one_hint(table, page):
    moves = ["redeal", "draw", "AC-F"]
    answer_with(page, "hint", **{**fair_hint(24, "redeal", "card_next_pass"), "moves": moves})
    table.deal(*["draw"] * 24, cards=CARDS_TEXT, settings={"fairHints": True})
    for _ in range(2):
        table.press("hint")
        expect_advice(page, "The ace of clubs comes up on the next pass.")
        page.keyboard.press("Escape")
    table.stored()
    table.open(f"/games/{table.id}").press("hint")
    expect_advice(page, "The ace of clubs comes up on the next pass.")
    expect(page.locator('[data-place="foundation-C"] .wanted')).to_be_visible()
    expect(page.locator("#announcer")).to_contain_text("Draw, then ace of clubs to its foundation.")
    table.press("follow")
    view = table.stored()
    assert (view["turns"][24:], view["hints"]) == ([["redeal"], ["draw"], ["AC-F"]], 1)


def test_a_hint_that_stops_at_a_new_card_goes_on_and_free_looking_is_explained_once(table, page):
    hints = [fair_hint(0, "draw"), fair_hint(1, "draw"), fair_hint(2, "AD-F", "starts_foundation")]
    page.route("**/hint", lambda route: route.fulfill(headers=OURS, json=hints.pop(0)))
    table.deal(cards=CARDS_TEXT, settings={"fairHints": True}).press("hint")
    expect_advice(page, "Looking through the stock is free")
    table.press("follow")
    expect(page.locator("#advice-text:visible")).to_have_text("Shows what the stock has next.")
    table.press("follow")
    expect_advice(page, "to its foundation")
    assert table.stored()["hints"] == 1


def test_a_fair_hint_that_lost_and_was_rewound_comes_with_the_full_one(table, page):
    losing = open_lost_game(table, settings={"fairHints": True})
    game = planted()[1]
    answer_with(page, "hint", **fair_hint(game.move_count, "draw"))
    table.press("hint")
    expect_advice(page, "A fair hint")
    choose(table, "rewind")
    expect(page.locator('#advice [data-command="fullHint"]')).to_be_visible(**SOLVED)
    answer_with(page, "hint", **fair_hint(game.move_count + 1, str(game.moves[losing - 1])))
    table.press("hint")
    expect_advice(page, "You have just rewound this move.")
    page.unroute("**/hint")
    table.press("fullHint")
    expect(page.locator("#advice-note")).to_have_text("Hints see the face-down cards.", **SOLVED)


def test_a_deal_that_never_could_be_won_is_offered_the_most_cards_home_and_no_rewind(table, page):
    table.deal("draw", number=lost_deal(ONE_PASS), draw=3, passes=1, scoring="vegas").press("hint")
    expect(page.locator("#advice")).to_contain_text("This deal cannot be won", **SOLVED)
    expect(page.locator("#advice .offers > :visible")).to_have_text(["Most cards home", "New deal"])
    expect(page.locator('#coach [data-command="rewind"]')).to_have_attribute(
        "aria-disabled", "true"
    )
    assert not axe_violations(page)
    table.press("mostHome")
    expect(page.locator("#advice-note")).to_contain_text("Cards home at best", **SOLVED)
    page.keyboard.press("Escape")
    table.press("hint")
    expect_advice(page, "Cards home at best")


def test_the_seen_stock_is_off_until_it_is_turned_on_and_shows_no_other_card(table, page):
    row = page.locator("#seen-stock")
    table.deal("draw", cards=CARDS_TEXT, draw=3)
    expect(row).to_be_hidden()
    table.press("coach")
    page.get_by_role("switch", name="Show the stock cards I have seen").check()
    page.keyboard.press("Escape")
    table.play("draw")
    expect(row.locator("li")).to_have_text(["AAA", "A22", *[""] * 6])
    expect(row.get_by_role("img", name="not seen")).to_have_count(18)
    assert not axe_violations(page)
    page.keyboard.press("p")
    expect(row).to_be_hidden()
