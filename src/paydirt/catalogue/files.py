"""Lists of deal numbers on disk: a folder for each rule set, with a text file a list."""

from collections.abc import Sequence
from pathlib import Path

from paydirt.rules import BadDealError, RuleSet

SHIPPED = Path(__file__).with_name("deals")
_NUMBERS_IN_A_LINE = 10


def read_list(rules: RuleSet, name: str, folder: Path = SHIPPED) -> tuple[int, ...]:
    path = list_path(rules, name, folder)
    try:
        return tuple(map(int, path.read_text("utf-8-sig").split()))
    except ValueError as error:
        raise BadDealError(f"{path} must hold only deal numbers: {error}") from None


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
