import shlex
import sys

from benchmarks import solver

PEER = """
import json, sys
if "klondike-territory" in sys.argv:
    sys.exit(2)
for number, _ in enumerate(sys.stdin, 1):
    print(json.dumps({"verdict": "winnable", "moves": ["draw"], "nodes": 10, "seconds": number}))
"""


def test_the_table_sets_a_peer_beside_the_solver_and_checks_its_lines(monkeypatch, capsys):
    peer = shlex.join([sys.executable, "-c", PEER])
    options = ["--limit", "5", "--no-shorten", "--peer", peer]
    rules = ["--rules", "northwest-territory", "klondike-territory"]
    monkeypatch.setattr(sys, "argv", ["solver.py", *rules, *options])
    assert solver.main() == 0
    _, _, ours, theirs, alone = (row.split(" | ") for row in capsys.readouterr().out.splitlines())
    assert ours[1:4] == alone[1:4] == ["Paydirt", "100.0%", "0"]
    assert theirs[2:10] == ["100.0%", "5", "15 s", "3.00 s", "5.00 s", "5.00 s", "10", "1"]


def test_whole_commands_are_timed_and_checked(monkeypatch, capsys):
    monkeypatch.setattr(solver, "PAYDIRT", [sys.executable, "-c", PEER])
    options = ["--whole-command", "--limit", "5", "--rules", "northwest-territory"]
    monkeypatch.setattr(sys, "argv", ["solver.py", *options])
    assert solver.main() == 1
    _, _, *rows = (row.split(" | ") for row in capsys.readouterr().out.splitlines())
    names = "Paydirt", "Paydirt, `--no-shorten`"
    assert [row[1:4] for row in rows] == [[name, "100.0%", "5"] for name in names]
