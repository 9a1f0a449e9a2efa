"""Everything that a review can say of a move."""

SLIP_REASONS = {
    "place_used": "The {card} takes the place on the {parent}. That was needed for the {needed}.",
    "place_used_leads": (
        "The {card} takes the place on the {parent}. "
        "That was needed for the {needed}, which leads to the {next}."
    ),
    "place_used_turns": (
        "The {card} takes the place on the {parent}. "
        "That was needed for the {needed}, which turns up a card."
    ),
    "place_used_stock": (
        "The {card} takes the place on the {parent}. That was needed for the {needed} in the stock."
    ),
    "place_used_stock_leads": (
        "The {card} takes the place on the {parent}. "
        "That was needed for the {needed} in the stock, which leads to the {next}."
    ),
    "wrong_king": "The {card} is the wrong king: the space was needed for the {needed}.",
    "wrong_king_leads": (
        "The {card} is the wrong king: "
        "the space was needed for the {needed}, which leads to the {next}."
    ),
    "wrong_king_turns": (
        "The {card} is the wrong king: "
        "the space was needed for the {needed}, which turns up a card."
    ),
    "space_used": "The {card} fills the last space, which was needed for the {needed}.",
    "space_used_leads": (
        "The {card} fills the last space. "
        "That was needed for the {needed}, which leads to the {next}."
    ),
    "home_too_soon": "The {card} goes home too soon: it was needed to hold the {needed}.",
    "home_too_soon_leads": (
        "The {card} goes home too soon: "
        "it was needed to hold the {needed}, which leads to the {next}."
    ),
    "home_too_soon_turns": (
        "The {card} goes home too soon: it was needed to hold the {needed}, which turns up a card."
    ),
    "space_without_king": "The {card} leaves a space, and no king is ready to fill it.",
    "space_without_king_place": (
        "The {card} leaves a space that no king is ready to fill, "
        "and takes the place on the {parent} that was needed for the {needed}."
    ),
    "stock_shifted": (
        "Taking the {card} shifts the cards of the stock, so the {needed} no longer comes up."
    ),
    "shift_missed": (
        "Playing the {card} first shifts the cards of the stock, so that the {needed} comes up."
    ),
    "passed_over": "This passes over the {needed}, which could be played and will not come back.",
    "pass_needed": "This passes over the {needed}, and it takes another pass to reach it again.",
    "pass_spent": "This spends a pass while the {needed} could still be played.",
    "card_buried": "The {card} covers the {parent}, which the better line plays.",
    "stock_unseen": "The {card} could wait: it costs nothing to see the rest of the stock first.",
    "better_chance": "The expert rates the better line at {chance}%, and this move at {left}%.",
    "only_loses": "No line wins after this move. The better line keeps the win.",
    "missed": "The {card} can be played, and the game won from there.",
    "missed_in_stock": "The {card} in the stock can be played, and the game won from there.",
}
