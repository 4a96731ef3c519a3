"""What a request would cost if it was misheard, found by making it on a copy of the table."""

import sqlite3
from typing import Any

from ask_sdk_core.attributes_manager import AbstractPersistenceAdapter
from ask_sdk_model import RequestEnvelope

from dice_game.alexa import create_handler
from dice_game.alexa.envelope import parsed
from dice_game.dialog.changes import MOST_CHANGES
from dice_game.dialog.table.parts import Change
from dice_game.storage.record import DamagedRecord, NewerRecord
from dice_game.storage.saved import SavedTable
from simulator.dice import Dice
from simulator.recognition.intents import Cost
from simulator.sqlite import SqliteTables


def cost_of(request: dict[str, Any], storage: AbstractPersistenceAdapter) -> Cost:
    envelope, copy, dice = parsed(request), SqliteTables(), Dice()
    try:
        copy.copy_from(storage, envelope)
        before, was = copy.get_attributes(envelope), _undoable(copy, envelope)
    except (DamagedRecord, NewerRecord, sqlite3.Error):  # which the skill will explain
        return Cost.FOR_GOOD
    create_handler(copy, throw=dice.throw)(request, None)
    if copy.get_attributes(envelope) == before:
        return Cost.NOTHING
    now = _undoable(copy, envelope)
    is_kept = now not in ((), was) and now[1:] == was[: MOST_CHANGES - 1]
    return Cost.AN_UNDO if is_kept and not dice.collect() else Cost.FOR_GOOD


def _undoable(tables: SqliteTables, envelope: RequestEnvelope) -> tuple[Change, ...]:
    return SavedTable(tables, envelope).load().undoable
