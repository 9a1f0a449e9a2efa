"""Choosing catalogue deals, so that a player meets none twice until its grade is used up."""

import random
from collections.abc import Collection

from sqlalchemy import Connection, delete, select

from paydirt import catalogue
from paydirt.catalogue import Grade
from paydirt.record import Deal, numbered_deal
from paydirt.record.supply import choose_supply, deals_wanted
from paydirt.rules import RuleSet
from paydirt.store.database import Database, insert_if_new
from paydirt.store.players import Player, enrol, id_of
from paydirt.store.schema import met_deals, proofs


def fresh_deal(database: Database, player: Player, rules: RuleSet, grade: Grade | None) -> Deal:
    """A proven deal of this grade, or of any, that the player has not met, and now has."""
    numbers = catalogue.deal_numbers(rules, grade)
    with database.writing() as connection:
        player_id = enrol(connection, player)
        theirs = (met_deals.c.player_id == player_id) & (met_deals.c.rules == rules.name)
        met = set(connection.scalars(select(met_deals.c.number).where(theirs)))
        unmet = [number for number in numbers if number not in met] if met else numbers
        if not unmet:
            connection.execute(delete(met_deals).where(theirs, met_deals.c.number.in_(numbers)))
        deal = numbered_deal(rules, random.choice(unmet or numbers))
        mark_as_met(connection, player_id, deal)
    return deal


def mark_as_met(connection: Connection, player_id: int, deal: Deal) -> None:
    if deal.grade is not None:
        row = {"player_id": player_id, "rules": deal.rules.name, "number": deal.number}
        connection.execute(insert_if_new(connection, met_deals), row)


def supply_of(
    database: Database, player: Player, rules: RuleSet, used: Collection[str], held: Collection[int]
) -> dict[int, Grade]:
    """The deals of a rule set for a device to hold. None counts as met until it is dealt."""
    theirs = select(met_deals.c.number).filter_by(player_id=id_of(player), rules=rules.name)
    with database.reading() as connection:
        met = set(connection.scalars(theirs))
        proved = set(connection.scalars(select(proofs.c.number).filter_by(rules=rules.name)))
    return {
        number: grade
        for grade in Grade
        for number in choose_supply(
            catalogue.deal_numbers(rules, grade), deals_wanted(grade, used), held, met, proved
        )
    }
