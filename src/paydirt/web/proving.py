"""Working out the proofs that devices ask for, one at a time, while nobody waits for the solver."""

import asyncio
from collections import OrderedDict
from collections.abc import Iterable
from contextlib import suppress

from paydirt.coach import Finding, Tasks, format_plan
from paydirt.pool import BusyError, Pool, SupersededError, WorkerLostError
from paydirt.rules import RuleSet, lay_out, shuffle
from paydirt.store import Database, UnavailableError
from paydirt.store.proofs import keep_proof, load_proofs

MAX_WAITING = 5_000

_PAUSE_SECONDS = 0.1


class Prover:
    """A proof that is dropped or fails is no loss: the device asks again."""

    def __init__(self, database: Database, pool: Pool, tasks: Tasks) -> None:
        self._database, self._pool, self._tasks = database, pool, tasks
        self._waiting: OrderedDict[tuple[RuleSet, int], None] = OrderedDict()
        self._has_work = asyncio.Event()

    def ask_for(self, deals: Iterable[tuple[RuleSet, int]]) -> None:
        """These go before those asked for earlier, whose players may have left."""
        for deal in reversed(list(deals)):
            self._waiting[deal] = None
            self._waiting.move_to_end(deal)
            self._has_work.set()
        while len(self._waiting) > MAX_WAITING:
            self._waiting.popitem(last=False)

    async def keep_proving(self) -> None:
        while await self._has_work.wait():
            if not self._waiting:
                self._has_work.clear()
            elif self._pool.is_idle:
                with suppress(BusyError, SupersededError, UnavailableError, WorkerLostError):
                    await self._prove(*self._waiting.popitem()[0])
            else:
                await asyncio.sleep(_PAUSE_SECONDS)

    async def _prove(self, rules: RuleSet, number: int) -> None:
        # Another worker or server may have got there first.
        if await asyncio.to_thread(load_proofs, self._database, rules, [number]):
            return
        task = self._tasks.solution(lay_out(rules, shuffle(number)))
        found: Finding = await self._pool.run("proofs", task)
        if found.plan:
            plan = format_plan(found.plan)
            await asyncio.to_thread(keep_proof, self._database, rules, number, plan)
