"""One player at the store, for short tests."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from sqlalchemy import func, select

from paydirt import store
from paydirt.game import parse_action
from paydirt.rules import Scoring, rule_set
from paydirt.store import archive, history, statistics
from tests.support.sure_thing import CARDS, WIN

KLONDIKE = rule_set()


class Seat:
    def __init__(self, database, secret):
        self.database, self.player = database, store.Player(store.digest(secret))

    def deal(self, rules=KLONDIKE, scoring="none", **deal):
        """A game on the sure thing, which `deal` may pass off as a graded or a daily one."""
        deal = store.Deal(rules, CARDS, **deal)
        return store.deal_game(self.database, self.player, deal, Scoring(scoring))

    def deal_proven(self, rules=KLONDIKE, grade=None):
        return store.deal_proven_game(self.database, self.player, rules, grade, Scoring.NONE)

    def play(self, attempt, *texts, seconds=0.0, revision=None):
        actions, clock = list(map(parse_action, texts)), [seconds] * len(texts)
        return store.append_actions(self.database, attempt, actions, revision=revision, clock=clock)

    def win(self, *first, seconds=0.0, **deal):
        return self.play(self.deal(**deal), *first, *WIN, seconds=seconds)

    def begin(self, **deal):
        return self.play(self.deal(**deal), *WIN[:2])

    def load(self, attempt):
        return store.load_game(self.database, self.player, attempt.id)

    def in_progress(self, game=None):
        attempt = store.game_in_progress(self.database, self.player, game)
        return attempt and attempt.id

    def statistics(self, utc_offset=0):
        return statistics.statistics(self.database, self.player, utc_offset)

    def history(self, *page):
        return history.history(self.database, self.player, *page)

    def export(self):
        return archive.export_record(self.database, self.player)

    def import_(self, file):
        return archive.import_record(self.database, self.player, file)


def count_rows(database, table):
    with database.reading() as connection:
        return connection.scalar(select(func.count()).select_from(table))


def at_once(*tasks):
    """Each task's result, or the error that it raised."""
    barrier = Barrier(len(tasks))

    def run(task):
        barrier.wait()
        return task()

    with ThreadPoolExecutor(len(tasks)) as threads:
        futures = [threads.submit(run, task) for task in tasks]
    return [future.exception() or future.result() for future in futures]
