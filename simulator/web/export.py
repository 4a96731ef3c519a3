"""The score sheet as a file for a spreadsheet."""

import csv
import io
from collections import Counter

from dice_game.dialog.protocol import Reply
from dice_game.dialog.table import Table
from dice_game.dialog.table.sheet import Kind
from dice_game.languages import Language
from dice_game.play import SCREENS, SPEECHES
from dice_game.screens.names import name
from dice_game.screens.sheet import kind_of
from dice_game.speech.narration import voice_for

COLUMNS = ("round", "player", "entry", "points", "total")


def as_csv(table: Table, language: Language) -> bytes:
    """A name is quoted, and starts with a letter, so no spreadsheet takes it for a formula."""
    voice, text, totals = (
        voice_for(Reply(table, (), None), language, SPEECHES),
        io.StringIO(),
        Counter[int](),
    )
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(voice.say(f"csv.{column}") for column in COLUMNS)
    for line in table.sheet.lines:
        totals[line.seat] += line.gain
        own = SCREENS[table.game_id].scored(line, voice) if line.kind is Kind.BANK else ""
        player, kind = name(line.seat, voice), own or kind_of(line, voice)
        writer.writerow((line.round, player, kind, line.gain, totals[line.seat]))
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel misreads accents
