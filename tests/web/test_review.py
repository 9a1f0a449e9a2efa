from paydirt.rules import RULE_SETS
from tests.support.coaching import thrown_away
from tests.support.site import deal, open_site, play


def test_the_review_finds_the_losing_move(tmp_path):
    number, game, losing = thrown_away(RULE_SETS["klondike-3-1"])
    with open_site(tmp_path / "games.sqlite3", solvers=1, solver_seconds=300) as client:
        view = play(client, deal(client, number=number, draw=3, passes=1), *map(str, game.moves))
        review = client.post(f"/api/games/{view['id']}/review").json()
    assert review["moves"] == list(map(str, game.moves))
    assert review["mistake"]["number"] == losing
