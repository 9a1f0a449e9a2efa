"""Lists of deal numbers on disk: a folder for each rule set, and in it a text file for each."""

from collections.abc import Sequence
from pathlib import Path

from paydirt.rules import RuleSet

SHIPPED = Path(__file__).with_name("deals")
_NUMBERS_IN_A_LINE = 10


def read_list(rules: RuleSet, name: str, folder: Path = SHIPPED) -> tuple[int, ...]:
    return tuple(map(int, list_path(rules, name, folder).read_bytes().split()))


def write_list(rules: RuleSet, name: str, numbers: Sequence[int], folder: Path) -> None:
    """Replace a list in one step, so that an interruption leaves the old one whole."""
    starts = range(0, len(numbers), _NUMBERS_IN_A_LINE)
    lines = (" ".join(map(str, numbers[start : start + _NUMBERS_IN_A_LINE])) for start in starts)
    path = list_path(rules, name, folder)
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".draft")
    draft.write_text("".join(f"{line}\n" for line in lines), "ascii", newline="\n")
    draft.replace(path)


def list_path(rules: RuleSet, name: str, folder: Path = SHIPPED) -> Path:
    return folder / rules.name / f"{name}.txt"
