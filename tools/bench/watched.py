"""An Echo whose saved table a benchmark can see."""

from ask_sdk_model import RequestEnvelope

from dice_game.alexa import create_handler
from dice_game.play import BLANK_TABLE
from dice_game.storage import record
from dice_game.storage.persistence import RECORD
from simulator.dice import Dice
from simulator.echo import Echo
from simulator.sqlite import SqliteTables


class WatchedTables(SqliteTables):
    table = BLANK_TABLE

    def save_attributes(
        self, request_envelope: RequestEnvelope, attributes: dict[str, object]
    ) -> None:
        super().save_attributes(request_envelope, attributes)
        self.table = record.loads(attributes[RECORD])

    def delete_attributes(self, request_envelope: RequestEnvelope) -> None:
        super().delete_attributes(request_envelope)
        self.table = BLANK_TABLE


def watched_echo(dice: Dice) -> tuple[Echo, WatchedTables]:
    tables = WatchedTables()
    return Echo(create_handler(tables, throw=dice.throw), dice, exact=True, storage=tables), tables
