"""The routes by which a device keeps its games in step with the record."""

import json
import time

import pytest

from paydirt.catalogue import FIRST_DAY
from paydirt.notation import game_record
from paydirt.rules import rule_set
from tests.support.site import another_player, deal, play
from tests.support.sure_thing import CARDS, CARDS_TEXT, WIN

ID = "0123456789abcdef"


def new_copy(client, **request):
    chosen = client.post("/api/deals", json=request).json()
    times = {"dealt_at": time.time(), "played_at": time.time()}
    named = {"id": ID, "origin": ID, "scoring": chosen["scoring"]}
    return chosen["deal"] | named | times | {"actions": [], "clock": []}


def send_copy(client, copy, **changes):
    return client.post(f"/api/games/{ID}/copy", json=copy | changes)


def send_progress(client, receipt, *actions):
    body = {"actions": actions, "clock": [1] * len(actions), "played_at": time.time()}
    return client.post(f"/api/games/{ID}/progress", json=body | {"receipt": receipt}).json()


def test_a_device_deals_plays_and_wins_with_short_acknowledgements(client):
    copy = new_copy(client, cards=CARDS_TEXT, scoring="vegas")
    assert client.get("/api/open-games").json() == []
    receipt = send_copy(client, copy).json()["receipt"]
    answer = send_progress(client, receipt, *WIN[:5])
    assert answer == {"id": ID, "receipt": answer["receipt"], "news": False}
    [listed] = client.get("/api/open-games").json()
    assert (listed["game"]["actions"], listed["receipt"]) == (list(WIN[:5]), answer["receipt"])

    assert send_progress(client, receipt, *WIN[:5])["receipt"] is None
    send_progress(client, answer["receipt"], *WIN[5:])
    view = client.get(f"/api/games/{ID}").json()
    assert (view["result"], view["revision"], view["score"]) == ("won", len(WIN), 208)
    assert client.get("/api/open-games").json() == []


def test_a_game_that_the_record_lacks_or_has_further_is_said_to_be_so(client):
    copy = new_copy(client)
    receipt = send_copy(client, copy).json()["receipt"]
    assert send_progress(another_player(client), receipt, "draw")["id"] is None
    play(client, client.get(f"/api/games/{ID}").json(), "draw")
    assert send_copy(client, copy).json()["news"]
    assert client.get(f"/api/games/{ID}/copy").json()["game"]["actions"] == ["draw"]


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"actions": ["redeal"], "clock": [0]}, "Draw the rest"),
        ({"actions": ["draw"]}, "one clock reading"),
        ({"daily": str(FIRST_DAY)}, "not those of its deal number or day"),
        ({"daily": "2999-01-01"}, "not out yet"),
        ({"id": "f" * 16}, "different games"),
        ({"hints": -1}, "'hints' is not right: give at least 0."),
    ],
)
def test_every_action_and_claim_is_checked(client, changes, reason):
    answer = send_copy(client, new_copy(client), **changes)
    assert (answer.status_code, answer.headers["x-paydirt"]) == (422, "1")
    assert reason in answer.json()["detail"]
    assert client.get(f"/api/games/{ID}").status_code == 404


def test_a_grade_comes_from_the_catalogue_and_not_from_the_device(client):
    send_copy(client, new_copy(client, difficulty="easy"), grade="hard")
    assert client.get(f"/api/games/{ID}").json()["grade"] == "easy"


def test_choosing_a_deal_gives_up_nothing_and_brings_a_pasted_records_moves(client):
    playing = play(client, deal(client), "draw")
    pasted = json.dumps(game_record(rule_set(passes=1), CARDS, WIN[:3]))
    chosen = client.post("/api/deals", json={"cards": pasted}).json()
    assert (chosen["deal"]["passes"], chosen["moves"]) == (1, list(WIN[:3]))
    assert client.get("/api/current/klondike").json() == playing


def test_a_slow_clock_does_not_put_a_loss_inside_a_streak(client):
    copy, behind = new_copy(client), time.time() - 600
    for _ in range(2):
        play(client, deal(client, cards=CARDS_TEXT), *WIN)
    lost = {"actions": ["draw"], "clock": [0], "given_up": True, "decided_at": behind + 1}
    send_copy(client, copy, sent_at=behind, **lost)
    overall = client.get("/api/statistics").json()["overall"]
    assert (overall["played"], overall["streak"], overall["best_streak"]) == (3, 0, 2)


def test_a_win_that_the_device_did_not_notice_is_news(client):
    copy = new_copy(client, cards=CARDS_TEXT)
    assert send_copy(client, copy, actions=WIN, clock=[0] * len(WIN)).json()["news"]
