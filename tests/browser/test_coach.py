"""Each of the coach's controls, and the game against the computer."""

import re
from functools import cache
from itertools import count

import pytest
from playwright.sync_api import expect

from paydirt.rules import RULE_SETS, lay_out, shuffle
from tests.browser.deals import NO_MOVES
from tests.support.browser import axe_violations
from tests.support.coaching import thrown_away, verdict_of
from tests.support.sure_thing import CARDS_TEXT, WIN
from tests.support.table import card

# The first answer may have to wait for the compiler.
SOLVED = {"timeout": 240_000}
OURS = {"X-Paydirt": "1"}
ONE_PASS = RULE_SETS["klondike-3-1"]


@cache
def planted():
    return thrown_away(ONE_PASS, then=3)


def open_lost_game(table, **options):
    number, game, losing = planted()
    table.deal(*map(str, game.moves), number=number, draw=3, passes=1, **options)
    return losing


def choose(table, command):
    table.press("coach")
    table.page.locator(f'#coach [data-command="{command}"]').click()


def expect_advice(page, text):
    page.wait_for_selector('#advice:not([data-tone="waiting"])', **SOLVED)
    expect(page.locator("#advice:visible")).to_contain_text(text)


@pytest.fixture(autouse=True)
def _allow_waiting(visitor):
    visitor.expect_error("503")


def test_a_hint_is_shown_on_the_table_with_its_reason_and_can_be_played(table, page):
    table.deal("draw", cards=CARDS_TEXT).press("hint")
    expect_advice(page, "Starts a foundation.")
    expect_advice(page, "Hints see the face-down cards.")
    expect(page.locator(card("AC"))).to_have_class(re.compile("hinted"))
    expect(page.locator('[data-place="foundation-C"] .wanted')).to_be_visible()
    expect(page.locator("#announcer")).to_contain_text("Ace of clubs to its foundation. Starts")
    assert not axe_violations(page)

    page.set_viewport_size({"width": 844, "height": 390})
    table.press("follow")
    expect(page.locator("#advice")).to_be_hidden()
    page.keyboard.press("h")
    expect_advice(page, "Turns up a card")
    page.keyboard.press("g")
    view = table.stored()
    assert (view["turns"][1], view["move_count"], view["hints"]) == (["AC-F"], 3, 2)


def test_fair_hints_come_from_the_computer_player(table, page):
    table.deal(cards=CARDS_TEXT).press("coach")
    page.get_by_role("switch", name="Fair hints").check()
    assert not axe_violations(page)
    with page.expect_request("**/hint") as asked:
        page.locator('#coach [data-command="hint"]').click()
    assert asked.value.post_data_json["fair"] is True
    expect_advice(page, "A fair hint")


def test_a_lost_game_says_so_and_rewind_returns_to_the_last_win(table, page):
    losing = open_lost_game(table)
    table.press("hint")
    expect_advice(page, "can no longer be won")
    table.press("rewind")
    expect_advice(page, "Rewound 4 moves")
    expect(page.locator("#moves")).to_have_text(str(losing - 1))
    choose(table, "outlook")
    expect_advice(page, "You can still win")
    table.press("redo")
    page.keyboard.press("o")
    expect_advice(page, "can no longer be won")
    assert table.stored()["rewinds"] == 1


def test_the_outlook_is_off_until_it_is_turned_on_and_then_follows_the_game(table, page):
    open_lost_game(table)
    sign = page.locator("#outlook dd")
    expect(sign).to_be_hidden()
    table.press("coach")
    page.get_by_role("switch", name="Always show if I can still win").check()
    page.keyboard.press("Escape")
    expect(sign).to_have_text("No", **SOLVED)
    for _ in range(4):
        table.press("undo")
    expect(sign).to_have_text("Yes")
    table.press("redo")
    expect(sign).to_have_text("No")
    expect_advice(page, "can no longer be won")


def test_the_page_says_whether_a_named_deal_can_be_won(table, page):
    lost = next(n for n in count(1) if verdict_of(lay_out(ONE_PASS, shuffle(n))) == "unwinnable")
    table.open(f"/play/klondike?cards={CARDS_TEXT}")
    expect_advice(page, "This deal can be won")
    expect(page.locator("#deal-name")).to_have_text("Draw 1 · Winnable")
    table.press("new")
    page.locator('#new-game [name="draw"][value="3"]').check()
    page.locator('#new-game [name="passes"][value="1"]').check()
    page.get_by_text("Play a particular deal").click()
    page.get_by_label("Deal number or cards").fill(str(lost))
    page.keyboard.press("Enter")
    expect_advice(page, "This deal cannot be won")


def test_a_stuck_game_offers_rewind(table, page):
    table.deal(*["draw"] * 24, cards=NO_MOVES, passes=1)
    page.locator('#stuck [data-command="rewind"]').click()
    expect_advice(page, "You can still win from here")
    expect(page.locator("#stuck")).to_be_hidden()
    assert table.stored()["status"] == "playing"


def test_show_me_pauses_steps_and_is_not_the_players_win(table, page):
    table.deal(*WIN[:-8], cards=CARDS_TEXT)
    page.clock.install()
    choose(table, "show")
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 60)
    page.locator("#confirm-show").get_by_role("button", name="Show me").click()
    made = page.locator("#caption-count")
    expect(made).to_have_text("0 / 8", **SOLVED)
    page.clock.run_for(900)
    page.locator("#playback").get_by_role("button", name="Pause").click()
    page.clock.run_for(5000)
    expect(made).to_have_text("1 / 8")
    page.get_by_role("button", name="Step forward").click()
    page.keyboard.press("ArrowRight")
    page.get_by_role("button", name="Step back").click()
    expect(made).to_have_text("2 / 8")
    page.get_by_role("button", name="Play on from here").click()
    assert len(table.stored_moves()) == len(WIN) - 6

    page.clock.resume()
    choose(table, "show")
    expect(page.locator("#won-title")).to_have_text("Played out")
    assert table.stored()["result"] == "shown"


def test_while_the_solver_compiles_the_page_says_so_and_a_move_withdraws_the_question(table, page):
    held = []
    page.route("**/hint", lambda route: held.append(route))
    page.route(
        "**/api/solver", lambda route: route.fulfill(headers=OURS, json={"state": "compiling"})
    )
    table.deal().press("hint")
    expect(page.locator("#advice")).to_contain_text("still compiling")
    with page.expect_event("requestfailed") as withdrawn:
        table.play("draw")
    assert withdrawn.value == held[0].request
    expect(page.locator("#advice")).to_be_hidden()
    assert table.stored_moves() == ["draw"]


def test_a_busy_solver_and_a_guess_are_told_as_they_are(table, page):
    guess = {
        "revision": 0,
        "verdict": "unknown",
        "move": "draw",
        "reason": "Unsure.",
        "guess": True,
    }
    answers = [{"json": guess}, {"status": 503, "json": {"detail": "The solver is busy."}}]
    page.route("**/hint", lambda route: route.fulfill(headers=OURS, **answers.pop()))
    page.route("**/api/solver", lambda route: route.fulfill(headers=OURS, json={"state": "ready"}))
    table.deal().press("hint")
    expect_advice(page, "busy")
    table.press("hint")
    expect_advice(page, "A guess: Draw")


def test_the_computer_races_by_the_games_clock_and_can_be_watched_afterwards(table, page):
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    table.deal(*WIN[:-1], cards=CARDS_TEXT)
    expect(page.locator("#race")).to_be_hidden()
    table.press("coach")
    with page.expect_response("**/opponent", **SOLVED):
        page.get_by_role("radio", name="Practised").check()
    page.keyboard.press("Escape")
    address = f"/api/games/{table.id}/opponent"
    theirs = page.request.post(address, data={"strength": "practised"}, **SOLVED).json()
    expect(page.locator("#your-lane b")).to_have_text("51")
    expect(page.locator("#their-lane b")).to_have_text("0")
    page.clock.fast_forward(int(1000 * theirs["clock"][-1]) + 1000)
    page.clock.resume()
    expect(page.locator("#their-lane b")).to_have_text(str(theirs["cards_home"][-1]))
    expect(page.locator("#their-state")).to_have_text("Won" if theirs["won"] else "Gave up")

    table.play(WIN[-1])
    results = page.locator("#won .results")
    expect(results).to_contain_text("YouPractised")
    expect(results).to_contain_text(f"Moves{len(WIN)}{len(theirs['moves'])}")
    table.press("watch")
    expect(page.locator("#caption-count")).to_have_text(re.compile(r"[1-9]\d* / \d+"))
    assert not axe_violations(page)
    page.get_by_role("button", name="Back to the game").click()
    expect(results).to_be_visible()
