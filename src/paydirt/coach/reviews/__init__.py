"""Looking back over a game: its chances, its slips and their reasons. See docs/review.md."""

from paydirt.coach.reviews.findings import EDITION, Review, Slip, Trial
from paydirt.coach.reviews.reviewing import first_look, review
from paydirt.coach.reviews.trying import judge_try

__all__ = ["EDITION", "Review", "Slip", "Trial", "first_look", "judge_try", "review"]
