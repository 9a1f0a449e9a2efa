"""The browser's sync against a model, as tabs open and close, answers get lost, and a second
device plays too. Each line that a table played must be in the record at the end, and no other.

SYNC_SEEDS asks for a longer run.
"""

import os
import random
import re
from contextlib import suppress

import pytest
from playwright.sync_api import expect

from paydirt.rules import IllegalMoveError
from tests.support.record_model import Model, game_after
from tests.support.sure_thing import CARDS_TEXT, WIN
from tests.support.table import Table

STEPS = 50
MOST_TABS = 2  # on a device; each of them draws every move
SENDING = re.compile(r"/(progress|copy)$")

# In one go, so that no news from elsewhere comes between the game as it was and the deed.
ACT = """async (selector) => {
    const script = document.querySelector("script[src$='js/theme.js']").src;
    const {games} = await import(new URL("device/games.js", script));
    const copy = games.entry(history.state.game)?.copy;
    if (copy) document.querySelector(selector).click();
    const moves = document.querySelector("#moves").textContent;
    return copy && [copy.origin, copy.cards, copy.actions, moves];
}"""


class Device:
    def __init__(self, visitor):
        self.visitor, self.network, self.tabs = visitor, "up", []
        visitor.expect_error("ERR_FAILED|status of (404|502)")
        visitor.context.route(SENDING, self.carry)

    def carry(self, route):
        if self.network == "up":
            return route.continue_()
        if self.network == "proxy":
            return route.fulfill(status=502, body="Bad gateway")
        if self.network == "answers lost":
            self.visitor.context.request.fetch(route.request)
        return route.abort()


class World:
    def __init__(self, visit, seed):
        self.chance, self.model = random.Random(seed), Model()
        self.devices = [Device(visit(screen="small phone")) for _ in range(2)]
        self.api = self.devices[0].visitor.page.request
        for opening in WIN[:-3], WIN[:-3], WIN[:3]:
            view = self.api.post("/api/games", data={"cards": CARDS_TEXT, "keep": True}).json()
            self.api.post(
                f"/api/games/{view['id']}/actions", data={"actions": opening, "revision": 0}
            )
            self.model.add(view["id"], CARDS_TEXT, opening)
        self.addresses = ["/", *(f"/games/{id}" for id, _ in self.model.lines)]
        self.devices[1].visitor.context.add_cookies(self.devices[0].visitor.context.cookies())

    def step(self):
        device = self.chance.choice(self.devices)
        weights = {"act": 12, "send": 4, "weather": 3, "open": 2, "close": 1.5, "give_up": 1}
        [deed] = self.chance.choices(list(weights), list(weights.values()))
        if deed == "open" and len(device.tabs) == MOST_TABS:
            deed = "close"
        getattr(self, deed if device.tabs else "open")(device)

    def open(self, device):
        tab = Table(device.visitor.context.new_page())
        device.tabs.append(tab.open(self.chance.choice(self.addresses[:3])))

    def close(self, device):
        self.act(device, tab := device.tabs.pop(self.chance.randrange(len(device.tabs))))
        tab.page.close()

    def weather(self, device):
        device.network = self.chance.choice(["up", "up", "down", "proxy", "answers lost"])

    def send(self, device):
        self.chance.choice(device.tabs).send_now()

    def act(self, device, tab=None):
        tab = tab or self.chance.choice(device.tabs)
        action = self.chance.choice(["undo", "undo", "redo", "finish", "restart"])
        if seen := tab.page.evaluate(ACT, f'[data-command="{action}"]'):
            origin, cards, line, moves_shown = seen
            game = game_after(cards, tuple(line))
            if game.turns or action != "restart":
                with suppress(IllegalMoveError):
                    game, line = game.play(action), [*line, action]
            assert int(moves_shown) == game.move_count
            self.model.add(origin, cards, line)

    def give_up(self, device):
        tab = self.chance.choice(device.tabs)
        tab.page.keyboard.press("n")
        tab.page.get_by_role("button", name="Deal", exact=True).press("Enter")
        asked, dealt = tab.page.locator("#leaving[open]"), tab.page.locator("#new-game:not([open])")
        expect(asked.or_(dealt)).to_be_attached()
        if asked.count() and (seen := tab.page.evaluate(ACT, "[value=give-up]")):
            self.model.add(*seen[:3], given_up=True)
        tab.page.keyboard.press("Escape")
        expect(asked).not_to_be_attached()
        tab.open(self.chance.choice(self.addresses))

    def settle(self):
        for device in self.devices:
            device.network = "up"
            self.open(device)
            for tab in device.tabs:
                tab.send_now()
            expect(device.tabs[-1].page.locator("body")).to_have_attribute("data-unsent", "0")


@pytest.mark.parametrize("seed", range(1, 1 + int(os.environ.get("SYNC_SEEDS", 1))))
def test_every_action_reaches_the_record_once_and_no_result_is_unasked(visit, seed):
    world = World(visit, seed)
    for _ in range(STEPS):
        world.step()
    world.settle()
    answers = (
        world.api.get(f"/api/{path}").json() for path in ("record/export", "history", "statistics")
    )
    export, history, statistics = answers
    results = {game["id"]: game["result"] for game in history["games"]}
    world.model.check(export["games"], results, statistics["overall"]["won"])
    assert len(results) > 3, "No copies parted ways, so this seed shows little."
