"""The games, as records that one engine plays."""

from collections.abc import Container
from dataclasses import MISSING, dataclass, fields, replace
from enum import StrEnum

from paydirt.rules.errors import UnknownRulesError

EITHER = (False, True)


class Spare(StrEnum):
    """Where the cards left over from the tableau lie."""

    STOCK = "stock"  # face down, drawn to a waste
    FAN = "fan"  # face up, only the end card plays
    BOUQUET = "bouquet"  # face up, every card plays


@dataclass(frozen=True, slots=True)
class RuleSet:
    game: str
    title: str
    piles: tuple[int, ...]
    spare: Spare
    face_down: bool = False  # all but the top card of each pile, as dealt
    alternate_colours: bool = True
    moves_runs: bool = True
    kings_only: bool = False  # in a space
    draw: int = 1
    passes: int | None = None  # None is unlimited

    @property
    def has_stock(self) -> bool:
        return self.spare is Spare.STOCK

    @property
    def name(self) -> str:
        """The key of this rule set in `RULE_SETS`, such as `klondike-3-unlimited`."""
        if self.has_stock:
            return f"{self.game}-{self.draw}-{self.passes or 'unlimited'}"
        return self.game

    @property
    def description(self) -> str:
        """The rule set as a player says it, such as `Klondike, draw 3, one pass`."""
        if self.has_stock:
            passes = _PASSES.get(self.passes, f"{self.passes} passes")
            return f"{self.title}, draw {self.draw}, {passes}"
        return self.title

    def is_within(self, **choices: Container[object]) -> bool:
        """Whether each rule named is one of its choices, and every other is at its default.

        Engines say with this what they support, so a new rule is refused until they name it.
        """
        return all(
            getattr(self, rule.name) in choices.get(rule.name, (rule.default,))
            for rule in fields(self)
            if rule.name in choices or rule.default is not MISSING
        )

    def require(self, is_supported: bool, engine: str) -> None:
        if not is_supported:
            raise UnknownRulesError(f"{engine} does not play by these rules: {self!r}.")


_DRAWS = (1, 3)
_PASSES = {None: "unlimited passes", 3: "three passes", 1: "one pass"}
_SEVEN_STEPS = (1, 2, 3, 4, 5, 6, 7)
_EIGHT_STEPS = (*_SEVEN_STEPS, 8)

KLONDIKE = RuleSet(
    "klondike", "Klondike", _SEVEN_STEPS, Spare.STOCK, face_down=True, kings_only=True
)
NORTHWEST_TERRITORY = RuleSet("northwest-territory", "Northwest Territory", _EIGHT_STEPS, Spare.FAN)
KLONDIKE_TERRITORY = RuleSet("klondike-territory", "Klondike Territory", _SEVEN_STEPS, Spare.FAN)
FLOWER_GARDEN = RuleSet(
    "flower-garden",
    "Flower Garden",
    (6,) * 6,
    Spare.BOUQUET,
    alternate_colours=False,
    moves_runs=False,
)
NORTHWEST_TERRITORY_CLASSIC = RuleSet(
    "northwest-territory-classic",
    "Northwest Territory (classic)",
    _EIGHT_STEPS,
    Spare.BOUQUET,
    face_down=True,
    kings_only=True,
)

TABLE_RULE_SETS = (
    *(replace(KLONDIKE, draw=draw, passes=passes) for draw in _DRAWS for passes in _PASSES),
    NORTHWEST_TERRITORY,
    KLONDIKE_TERRITORY,
    FLOWER_GARDEN,
)
"""The rule sets that the site deals. The others are only solved and surveyed."""

RULE_SETS = {rules.name: rules for rules in (*TABLE_RULE_SETS, NORTHWEST_TERRITORY_CLASSIC)}
GAMES = tuple(dict.fromkeys(rules.game for rules in RULE_SETS.values()))


def rule_set(game: str = "klondike", draw: int = 1, passes: int | str | None = None) -> RuleSet:
    """Look up a rule set. `passes` is 1, 3, "unlimited" or None, which also means unlimited.

    A game without a stock ignores `draw` and `passes`.
    """
    if game not in GAMES:
        raise UnknownRulesError(f"There is no game {game!r}. Choose {', '.join(GAMES)}.")
    if game in RULE_SETS:
        return RULE_SETS[game]
    if draw not in _DRAWS:
        raise UnknownRulesError(f"Draw 1 or 3 cards, not {draw!r}.")
    name = f"{game}-{int(draw)}-{'unlimited' if passes is None else passes}"
    if name not in RULE_SETS:
        raise UnknownRulesError(f"Passes are 1, 3 or unlimited, not {passes!r}.")
    return RULE_SETS[name]
