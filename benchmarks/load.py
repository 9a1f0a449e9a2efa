"""A crowd on one server: `python benchmarks/load.py`.

It starts a server on loopback. Each player makes a legal move a second over their own connection,
while others ask for a hint a second. A move's wait runs from when it was due, not from when it
was sent, so a server that falls behind cannot hide it.
"""

import argparse
import gzip
import json
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection, HTTPException
from typing import Any

from paydirt.rules import TABLE_RULE_SETS

TARGET_MS = 50
WARM_UP_SECONDS = 300


class Player:
    def __init__(self, port: int, seed: int) -> None:
        self.connection = HTTPConnection("127.0.0.1", port, timeout=30)
        self.headers = {"Content-Type": "application/json", "Accept-Encoding": "gzip"}
        self.chance = random.Random(seed)
        self.rules = TABLE_RULE_SETS[seed % len(TABLE_RULE_SETS)]
        self.waits: list[float] = []
        self.statuses: Counter[int] = Counter()
        self.deal()

    def post(self, path: str, body: dict[str, Any]) -> tuple[int, Any]:
        try:
            self.connection.request("POST", path, json.dumps(body).encode(), self.headers)
            answer = self.connection.getresponse()
            data = answer.read()
        except (OSError, HTTPException):
            self.connection.close()
            return 0, None
        self.headers["Cookie"] = answer.headers["Set-Cookie"].partition(";")[0]
        is_packed = answer.headers["Content-Encoding"] == "gzip"
        return answer.status, json.loads(gzip.decompress(data) if is_packed else data)

    def deal(self) -> int:
        rules = self.rules
        wish = {"game": rules.game, "draw": rules.draw, "passes": rules.passes}
        return self._see(*self.post("/api/games", wish))

    def move(self) -> int:
        view = self.view
        if view["status"] != "playing" or not view["legal_moves"]:
            return self.deal()
        regrets = view["turns"] and self.chance.random() < 0.05
        action = "undo" if regrets else self.chance.choice(view["legal_moves"])
        body = {"actions": [action], "revision": view["revision"], "clock": [view["elapsed"] + 1]}
        return self._see(*self.post(f"/api/games/{view['id']}/actions", body))

    def ask(self) -> int:
        """A random move first, so that the hint is seldom on a line that the server has kept."""
        self.move()
        return self.post(f"/api/games/{self.view['id']}/hint", {})[0]

    def keep_at(self, task: str, start: float, seconds: int) -> None:
        first = start + self.chance.random()
        with closing(self.connection):
            for due in (first + second for second in range(seconds)):
                time.sleep(max(due - time.monotonic(), 0))
                if time.monotonic() > start + seconds + 5:
                    return
                self.statuses[getattr(self, task)()] += 1
                self.waits.append(time.monotonic() - due)

    def _see(self, status: int, view: Any) -> int:
        if status == 200:
            self.view = view
        return status


@contextmanager
def server(database: str | None, workers: int) -> Iterator[int]:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "paydirt", "play", "--no-browser", "--host", "127.0.0.1"]
        command += ["--port", "0", "--workers", str(workers)]
        command += ["--database", database or f"{folder}/load.sqlite3"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            try:
                yield int(re.findall(r":(\d+)/", process.stdout.readline())[0])
            finally:
                process.terminate()


def warm_up(port: int, workers: int) -> None:
    """Wait until the solver is compiled, and give each worker's pool the chance to load it."""
    deadline = time.monotonic() + WARM_UP_SECONDS
    for seed in range(len(TABLE_RULE_SETS) * workers):
        player = Player(port, seed)
        while player.ask() != 200:
            if time.monotonic() > deadline:
                raise SystemExit("The server gives no hints.")
            time.sleep(1)
        player.connection.close()


def holds(port: int, movers: int, askers: int, seconds: int) -> bool:
    crowd = [Player(port, seed) for seed in range(movers + askers)]
    tasks = ["move"] * movers + ["ask"] * askers
    start = time.monotonic() + 1
    with ThreadPoolExecutor(len(crowd)) as threads:
        list(threads.map(lambda player, task: player.keep_at(task, start, seconds), crowd, tasks))
    waits = [1000 * wait for player in crowd[:movers] for wait in player.waits]
    cuts = statistics.quantiles(waits, n=100)
    failed = movers * seconds - sum(player.statuses[200] for player in crowd[:movers])
    hints = sum((player.statuses for player in crowd[movers:]), Counter())
    print(
        f"{movers} players: median {cuts[49]:.1f} ms, p99 {cuts[98]:.1f} ms,"
        f" worst {max(waits):.0f} ms, {failed} failed; hints by status: {dict(hints)}",
        flush=True,
    )
    return cuts[98] < TARGET_MS and not failed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=200)
    parser.add_argument("--askers", type=int, default=10, help="players who ask for hints")
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--database", help="a scratch database; by default a temporary file")
    parser.add_argument("--most", action="store_true", help="add 50 players until it fails")
    options = parser.parse_args()
    with server(options.database, options.workers) as port:
        if options.askers:
            warm_up(port, options.workers)
        held = 0
        for players in range(options.players, 1001, 50) if options.most else [options.players]:
            if not holds(port, players, options.askers, options.seconds):
                break
            held = players
    print(f"Held {held} players with p99 under {TARGET_MS} ms." if held else "It did not hold.")
    sys.exit(not held)


if __name__ == "__main__":
    main()
