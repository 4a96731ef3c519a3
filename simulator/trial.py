"""What a request would cost if it was misheard, found by making it on a copy of the table."""

from typing import Any

from ask_sdk_core.attributes_manager import AbstractPersistenceAdapter

from dice_game.alexa import create_handler
from dice_game.alexa.envelope import parsed
from dice_game.storage.persistence import RECORD
from dice_game.storage.saved import SavedTable
from simulator.dice import Dice
from simulator.recognition.intents import Cost
from simulator.sqlite import SqliteTables


def cost_of(request: dict[str, Any], storage: AbstractPersistenceAdapter) -> Cost:
    envelope, copy, dice = parsed(request), SqliteTables(), Dice()
    if item := storage.get_attributes(envelope):
        copy.save_attributes(envelope, {RECORD: item[RECORD]})
    before = copy.get_attributes(envelope)
    create_handler(copy, throw=dice.throw)(request, None)
    if copy.get_attributes(envelope) == before:
        return Cost.NOTHING
    table = SavedTable(copy, envelope).load()
    for_good = dice.collect() or not (table.game_type.can_be_undone or table.undoable)
    return Cost.FOR_GOOD if for_good else Cost.AN_UNDO
