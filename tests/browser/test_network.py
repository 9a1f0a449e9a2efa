"""Nothing is lost: slow, dropped and refusing connections, reloads and second tabs."""

from playwright.sync_api import expect

from tests.browser.deals import OPENING
from tests.support.table import Table

ACTIONS = "**/actions"
MOVES = ["AH-F", "7H-2", "KD-1", "8S-3", "draw", "2H-F"]


def test_a_burst_of_20_moves_lands_in_order_despite_latency(table, page):
    table.deal(cards=OPENING)
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    slow = {"offline": False, "latency": 300, "downloadThroughput": -1, "uploadThroughput": -1}
    network.send("Network.emulateNetworkConditions", slow)
    burst = [*MOVES, "draw", "AC-F", "draw", "2C-F", "3C-F", "4C-F", "draw", "5C-F", *["draw"] * 6]
    table.play(*burst)
    assert table.stored_moves() == burst
    assert len(burst) == 20


def test_moves_made_offline_are_kept_and_sent_later(table, visitor, page):
    visitor.expect_error("ERR_INTERNET_DISCONNECTED")
    table.deal(cards=OPENING)
    visitor.context.set_offline(True)
    table.play(*MOVES)
    assert table.face_up()["foundation-H"] == ["AH", "2H"]
    expect(page.locator("#connection")).to_contain_text("Offline")
    table.press("new")
    page.get_by_role("button", name="Deal", exact=True).click()
    expect(page.locator("#deal-problem")).to_have_text("The server cannot be reached.")
    visitor.context.set_offline(False)
    assert table.stored_moves() == MOVES
    expect(page.locator("#connection")).to_be_empty()


def test_a_lost_reply_and_a_reload_play_nothing_twice_and_lose_nothing(table, visitor, page):
    visitor.expect_error("ERR_FAILED")
    batches = []

    def lose_the_reply(route):
        route.fetch()
        batches.append(route.request.post_data_json)
        route.abort()

    table.deal(cards=OPENING)
    page.route(ACTIONS, lose_the_reply)
    table.play("draw")
    expect(page.locator("#connection")).to_contain_text("Offline")
    table.play("draw", "AC-F")
    before = table.face_up()
    with page.expect_event("requestfailed"):
        table.open(page.url)
    assert table.face_up() == before
    page.unroute_all(behavior="wait")
    assert table.stored_moves() == ["draw", "draw", "AC-F"]
    assert len(batches) > 1
    assert all(batch == batches[0] for batch in batches)


def test_a_503_keeps_the_moves_and_another_games_page_delivers_them(table, visitor, page):
    visitor.expect_error("503")
    table.deal(cards=OPENING)
    page.route(ACTIONS, lambda route: route.fulfill(status=503, json={"detail": "Disk full."}))
    table.play("AH-F")
    expect(page.locator("#connection")).to_contain_text("Not saved yet")
    page.goto("about:blank")
    page.unroute_all()
    with page.expect_response(ACTIONS):
        table.open("/play/flower-garden")
    assert table.stored_moves() == ["AH-F"]


def test_a_page_that_is_behind_catches_up_by_itself(table, visitor, page):
    visitor.expect_error("409")
    table.deal(cards=OPENING)
    table.act_elsewhere("7H-2", "AH-F")
    table.play("draw")
    table.expect_toast("This game has moved on elsewhere.")
    expect(page.locator("#moves")).to_have_text("2")
    table.play("KD-1")
    assert table.stored_moves() == ["7H-2", "AH-F", "KD-1"]


def test_two_tabs_take_turns_at_one_game(table, visitor):
    table.deal(cards=OPENING)
    second = Table(visitor.context.new_page()).open("/")
    for count, move in enumerate(MOVES[:4], 1):
        mover, watcher = (table, second) if count % 2 else (second, table)
        mover.play(move)
        expect(watcher.page.locator("#moves")).to_have_text(str(count))
    assert second.face_up() == table.face_up()
    assert table.stored_moves() == MOVES[:4]


def test_damaged_or_denied_storage_does_not_stop_play(table, page):
    table.deal(cards=OPENING)
    for junk in (
        "{",
        '{"revision": 0, "posted": 9, "entries": [null, 7], "theme": 3, "game": "x"}',
    ):
        keys = ["settings", "choices", "clock", f"outbox.1.{table.id}"]
        page.evaluate(
            "([keys, junk]) => keys.forEach((key) => localStorage.setItem('paydirt.' + key, junk))",
            [keys, junk],
        )
        table.open(page.url).play("draw")
        table.stored()
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw Error(); }})"
    )
    table.open(page.url).play("draw")
    assert table.stored_moves() == ["draw"] * 3
