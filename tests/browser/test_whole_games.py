"""Whole games, by each way of playing."""

from playwright.sync_api import expect

from paydirt.game import Game
from paydirt.notation import parse_card
from paydirt.rules import lay_out, shuffle
from tests.browser.deals import WINS
from tests.support.table import Table, card, landing


def expect_win(table, moves):
    expect(table.page.get_by_role("heading", name="Paydirt!")).to_be_visible()
    expect(table.page.locator("#won-moves")).to_have_text(str(moves))
    assert table.stored()["result"] == "won"


def finish_and_expect_win(table, win):
    game = Game(lay_out(win.rules, shuffle(win.number))).play(*win.moves_to_finish(), "finish")
    expect_win(table, game.move_count)


def test_klondike_by_mouse_with_a_reload_on_the_way(table, page):
    win = WINS["klondike-1-unlimited"]
    moves = win.moves_to_finish()
    table.deal(**win.wish)
    table.play(*moves[:30])
    before = table.face_up()
    table.open(page.url)
    assert table.face_up() == before
    table.play(*moves[30:-1])
    expect(page.locator("#finish")).to_be_hidden()
    table.play(moves[-1])
    table.press("finish")
    finish_and_expect_win(table, win)

    table.press("undo")
    expect(page.locator("#won")).to_be_hidden()
    assert table.stored_moves() == moves


def test_northwest_territory_by_mouse_to_the_last_card(table):
    win = WINS["northwest-territory"]
    table.deal(**win.wish).play(*win.moves)
    expect_win(table, len(win.moves))

    table.press("again")
    table.expect_status("playing")
    assert len(table.face_up()["reserve"]) == 16


def test_flower_garden_by_taps_alone(visit):
    win = WINS["flower-garden"]
    table = Table(visit(screen="phone").page).deal(**win.wish, settings={"tapPlays": False})
    for move in win.moves_to_finish():
        table.tap(card(move[:2]))
        table.tap(landing(move))
    table.page.locator("#finish").tap()
    finish_and_expect_win(table, win)


def test_draw_3_by_keyboard_alone(table, page):
    win = WINS["klondike-3-3"]
    table.deal(**win.wish)
    game = Game(lay_out(win.rules, shuffle(win.number)))
    for move in win.moves_to_finish():
        for key in keys_for(game.position, move):
            page.keyboard.press(key)
        game = game.play(move)
    expect(page.locator("#board :focus-visible")).to_have_count(1)
    page.keyboard.press("a")
    finish_and_expect_win(table, win)
    expect(page.locator("#won")).to_be_focused()


def keys_for(position, move):
    if "-" not in move:
        return ["d"]
    moved = parse_card(move[:2])
    put_down = ["f"] if move.endswith("F") else [" ", move[-1]]
    if moved in position.waste:
        return ["w", *put_down]
    for number, pile in enumerate(position.piles, 1):
        if moved in pile:
            above = len(pile) - 1 - pile.index(moved)
            return [str(number), "End", *["ArrowUp"] * above, *put_down]
    return ["w", *["ArrowRight"] * (moved.suit + 1), *put_down]


def test_klondike_territory_by_screen_reader(table, page):
    """Only names are used to find things, and only a bare click to work them."""
    win = WINS["klondike-territory"]
    table.deal(**win.wish, settings={"tapPlays": False})
    for move in win.moves_to_finish():
        moved, pile = parse_card(move[:2]), move[-1]
        place = f"{moved.suit.name.capitalize()} foundation" if pile == "F" else f"Pile {pile},"
        page.locator(f'[role=button][aria-label^="{moved.name},"]').dispatch_event("click")
        group = page.locator(f'[role=group][aria-label^="{place}"]')
        group.locator("[role=button]").last.dispatch_event("click")
        said = page.locator("#announcer > :last-child").text_content()
        assert said.lower().startswith(moved.name)
        assert (" to its foundation." if pile == "F" else f" to pile {pile}.") in said
    assert said.endswith("You can finish now.")
    page.get_by_role("button", name="Finish").dispatch_event("click")
    finish_and_expect_win(table, win)
