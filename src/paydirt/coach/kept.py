"""What the coach keeps with a game, as one text: its plan, then `|` and any more as JSON."""

import json
from typing import Any, NamedTuple

from paydirt.coach.most_home import HomePlan
from paydirt.coach.plan import END_OF_PLAN, Plan, format_plan, parse_plan


class Kept(NamedTuple):
    plan: Plan = ()
    home: HomePlan | None = None
    hinted_at: int | None = None  # the revision at which a hint was last counted

    @classmethod
    def parse(cls, text: str) -> "Kept":
        more = json.loads(text.partition(END_OF_PLAN)[2] or "{}")
        if home := more.get("home"):
            home = HomePlan(**{**home, "plan": parse_plan(home["plan"])})
        return cls(parse_plan(text), home, more.get("hinted_at"))

    def __str__(self) -> str:
        more: dict[str, Any] = {}
        if self.home:
            more["home"] = {**self.home._asdict(), "plan": format_plan(self.home.plan)}
        if self.hinted_at is not None:
            more["hinted_at"] = self.hinted_at
        return format_plan(self.plan) + (END_OF_PLAN + json.dumps(more) if more else "")
