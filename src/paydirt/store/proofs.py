"""A winning plan for each catalogue deal that a device has asked about, kept for all players."""

from collections.abc import Collection

from sqlalchemy import select

from paydirt.rules import RuleSet
from paydirt.store.database import Database, insert_if_new
from paydirt.store.schema import proofs


def load_proofs(database: Database, rules: RuleSet, numbers: Collection[int]) -> dict[int, str]:
    wanted = proofs.c.rules == rules.name, proofs.c.number.in_(numbers)
    with database.reading() as connection:
        found = connection.execute(select(proofs).where(*wanted))
        return {row.number: row.plan for row in found}


def keep_proof(database: Database, rules: RuleSet, number: int, plan: str) -> None:
    row = {"rules": rules.name, "number": number, "plan": plan}
    with database.writing() as connection:
        connection.execute(insert_if_new(connection, proofs), row)
