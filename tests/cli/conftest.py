import json
import sys
from typing import NamedTuple

import pytest

from paydirt.cli import main


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def objects(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def paydirt(monkeypatch, capsys, tmp_path):
    """Runs a command line in this process, in an empty folder; `deals` becomes the file `deals`."""
    monkeypatch.chdir(tmp_path)

    def run(arguments, deals=None):
        if deals is not None:
            (tmp_path / "deals").write_text(deals, encoding="utf-8")
        monkeypatch.setattr(sys, "argv", ["paydirt", *arguments.split()])
        with pytest.raises(SystemExit) as ending:
            main()
        return Run(ending.value.code, *capsys.readouterr())

    return run
