"""A screenful of the score sheet: a column a player and a row a round, with running totals."""

from collections import defaultdict
from collections.abc import Sequence
from math import ceil
from typing import Any, NamedTuple

from dice_game.dialog.commands.menu import AtSheet, Browsing, ScrollSheet
from dice_game.dialog.last_game import has_earlier_sheet, with_finished_game, with_last_game
from dice_game.dialog.protocol import Command
from dice_game.dialog.table.sheet import Kind, Line
from dice_game.screens.controls import Control
from dice_game.screens.game_screen import GameScreen, Screens
from dice_game.screens.names import short_names
from dice_game.speech.voice import Voice

_MOST_ROWS, _MOST_COLUMNS = 5, 5
_LETTERS_ACROSS, _LONGEST_NAME, _LONGEST_BUST = 50, 16, 6
_FORWARD = -1  # in place of a round


class Cell(NamedTuple):
    entry: str = ""
    total: str = ""
    command: Command | None = None
    note: str = ""


class Grid(NamedTuple):
    names: list[str]
    rows: dict[str, list[Cell]]  # by their labels
    paging: list[Control]
    is_earlier: bool  # it is that of the game that finished last


def grid(question: Browsing, voice: Voice, screens: Screens) -> Grid:
    """Until a new game has a line, it is the last game's."""
    table = voice.table
    wanted = not table.sheet.rows or (isinstance(question, AtSheet) and question.earlier)
    earlier = wanted and has_earlier_sheet(table)
    may_correct = not earlier or with_last_game(table) is not table
    voice = voice._replace(table=with_finished_game(table)) if earlier else voice
    sheet, seats = voice.table.sheet, voice.table.require_game().seat_ids
    groups = in_groups(seats, _MOST_COLUMNS)
    width = len(groups[0])
    names = short_names(seats, min(_LETTERS_ACROSS // width, _LONGEST_NAME), voice)
    rounds = [*dict.fromkeys(map(_row, sheet.lines))]
    pages = ceil(len(rounds) / _MOST_ROWS)
    back, group = 0, seats.index(sheet.lines[-1].seat) // width
    if isinstance(question, AtSheet):
        back, group = question.rows % pages, question.columns % len(groups)
    start = max(len(rounds) - (back + 1) * _MOST_ROWS, 0)
    shown = rounds[start : start + _MOST_ROWS]
    cells = _cells(shown, voice, screens[voice.table.game_id], may_correct=may_correct)
    paging = [
        Control(
            voice.say("sheet.earlier"), ScrollSheet(back + 1, group, earlier) if start else None
        ),
        Control(voice.say("sheet.later"), ScrollSheet(back - 1, group, earlier) if back else None),
    ][: 2 if pages > 1 else 0]
    if len(groups) > 1:
        paging.append(Control(voice.say("sheet.others"), ScrollSheet(back, group + 1, earlier)))
    if table.sheet.rows and has_earlier_sheet(table):
        other = voice.say("sheet.this_game" if earlier else "sheet.last_game")
        paging.append(Control(other, ScrollSheet(0, 0, not earlier)))
    return Grid(
        [names[seat] for seat in groups[group]],
        {_label(row, voice): [cells[row, seat] for seat in groups[group]] for row in shown},
        paging,
        earlier,
    )


def in_groups(seats: Sequence[int], most: int) -> list[Sequence[int]]:
    """As few as will do, and about as large as each other."""
    width = ceil(len(seats) / ceil(len(seats) / most))
    return [seats[at : at + width] for at in range(0, len(seats), width)]


def kind_of(line: Line, voice: Voice) -> str:
    return voice.say(f"kind.{line.kind.name}")


def _row(line: Line) -> int:
    return _FORWARD if line.kind is Kind.BROUGHT_FORWARD else line.round


def _label(row: int, voice: Voice) -> str:
    return str(row) if row > 0 else "\N{HORIZONTAL ELLIPSIS}" if row == _FORWARD else "0"


def _cells(
    rows: list[int], voice: Voice, screen: GameScreen[Any], *, may_correct: bool
) -> dict[tuple[int, int], Cell]:
    """By row and seat."""
    cells, totals = defaultdict[tuple[int, int], Cell](Cell), defaultdict[int, int](int)
    entries = defaultdict[tuple[int, int], list[Line]](list)
    table, digits = voice.table, voice.language.grammar.digits
    for at, line in enumerate(table.sheet.lines):
        totals[line.seat] += line.gain
        if (place := (_row(line), line.seat))[0] not in rows:
            continue
        entries[place].append(line)
        open_to_change = may_correct and table.keeps_score and line.reported and line.is_turn
        command = screen.correction(at) if open_to_change else None
        note = screen.scored(line, voice) if line.kind is Kind.BANK else cells[place].note
        entry, total = _entry(entries[place], voice), digits(totals[line.seat])
        cells[place] = Cell(entry, total, command or cells[place].command, note)
    return cells


def _word_for(line: Line, voice: Voice) -> str:
    """A bust whose word would not fit beside a total gets a dash, as on paper."""
    word = kind_of(line, voice)
    return "\N{EN DASH}" if line.kind is Kind.BUST and len(word) > _LONGEST_BUST else word


def _entry(lines: list[Line], voice: Voice) -> str:
    """The turn, and then what was added to it or taken off."""
    digits = voice.language.grammar.digits
    words = [
        digits(line.points)
        if line.kind in (Kind.BANK, Kind.BROUGHT_FORWARD, Kind.HEAD_START)
        else _word_for(line, voice)
        for line in lines
        if line.ends_turn or line.kind is Kind.HEAD_START
    ]
    if besides := sum(line.gain for line in lines if line.kind in (Kind.PENALTY, Kind.ADJUSTMENT)):
        words.append(("+" if besides > 0 else "") + digits(besides))
    return " ".join(words)
