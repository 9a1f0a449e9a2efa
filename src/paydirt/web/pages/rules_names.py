"""What the record's pages call each rule set."""

from paydirt.rules import RULE_SETS, RuleSet
from paydirt.words import Message, term


def _short_name(rules: RuleSet) -> Message:
    """Unlimited passes are the usual thing, and go without saying."""
    if rules.has_stock and not rules.passes:
        return term("{game}, draw {draw}", game=rules.title_words, draw=rules.draw)
    return rules.words


_BY_DESCRIPTION = {rules.description: _short_name(rules) for rules in RULE_SETS.values()}


def rules_name(description: str) -> Message:
    """From the English `description` that a game, a calendar and statistics all have."""
    return _BY_DESCRIPTION[description]
