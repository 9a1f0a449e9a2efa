"""The review at the table."""

import re

from playwright.sync_api import expect

from paydirt.rules import RULE_SETS
from tests.support.browser import axe_violations
from tests.support.coaching import thrown_away
from tests.support.table import Table

# The first answer may have to wait for the compiler.
SOLVED = {"timeout": 240_000}
OURS = {"X-Paydirt": "1"}


def test_the_review_shows_the_losing_move_on_a_timeline(visit):
    visitor = visit(screen="phone", color_scheme="dark")
    visitor.expect_error("503")
    page = visitor.page
    number, game, losing = thrown_away(RULE_SETS["klondike-3-1"], then=3)
    table = Table(page).deal(*map(str, game.moves), number=number, draw=3, passes=1)
    before = table.face_up()
    table.open(f"/games/{table.id}?review")
    headline = page.locator("#review-headline")
    expect(headline).to_have_text(f"Move {losing} threw the game away", **SOLVED)
    expect(page.locator("#review-detail")).to_contain_text("without peeking")
    expect(page.locator("#review-yours")).to_have_text(str(losing + 3))
    expect(page.locator("#review-solvers")).to_have_text(re.compile(r"\d+"))
    expect(page.locator("#caption-remark")).to_have_text("Winnable")
    expect(page.locator("#board .blamed")).to_have_count(1)
    expect(page.locator("#board .hinted")).to_have_count(1)
    assert not axe_violations(page)

    page.get_by_role("slider", name="Timeline").press("ArrowRight")
    expect(page.locator("#caption-remark")).to_have_text("Lost")
    expect(page.locator("#board .blamed")).to_have_count(0)
    page.get_by_role("slider", name="Timeline").press("End")
    assert table.face_up() == before
    page.locator("#review-rewind").click()
    expect(page.locator("#moves")).to_have_text(str(losing - 1))
    expect(page.locator("#playback")).to_be_hidden()


def test_an_undecided_review_blames_no_move(table, page):
    undecided = {"last_winnable": 1, "first_lost": 4, "mistake": None, "solver_move_count": None}
    page.route(
        "**/review",
        lambda route: route.fulfill(headers=OURS, json={**undecided, "moves": ["draw"] * 4}),
    )
    table.deal(*["draw"] * 4).press("coach")
    page.locator('#coach [data-command="review"]').click()
    expect(page.locator("#review-detail")).to_contain_text("no move is blamed")
    page.get_by_role("button", name="Step back").click()
    expect(page.locator("#caption-remark")).to_have_text("Undecided")
    expect(page.locator("#mistake")).to_be_hidden()
