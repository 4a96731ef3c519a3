"""Where to find the classes that are stored by name, in a record or in a session."""

from functools import cache
from inspect import getmodule

from dice_game.dialog import conversation, errors, hosting, playing, protocol, questions
from dice_game.dialog.commands import (
    adjusting,
    answers,
    entries,
    explaining,
    family_menu,
    head_starts,
    hearing_on,
    leaving,
    limits,
    matches,
    menu,
    moves,
    opening,
    practice,
    preferences,
    queries,
    reading,
    remarks,
    reseating,
    returning,
    reviewing,
    robots,
    seating,
    setting_up,
    sitting_out,
    starting,
    switching,
    teams,
    undoing,
)
from dice_game.dialog.table.parts import GameData
from dice_game.games import game
from dice_game.play import GAMES

BY_NAME = (game.Event, game.Game, GameData, protocol.Command, protocol.Question)
_MODULES = [
    *(game, protocol, conversation, errors, hosting, playing, questions),
    *(adjusting, answers, explaining, leaving, menu, moves, opening, preferences, queries),
    *(reading, remarks, reseating, reviewing, robots, seating, setting_up, starting, switching),
    *(entries, undoing, practice, hearing_on),
    *(family_menu, head_starts, limits, matches, returning, sitting_out, teams),
    *(module for game_type in GAMES for module in (getmodule(game_type), *game_type.modules)),
]


@cache
def subclasses(base: type) -> dict[str, type]:
    found = [base, *(value for module in _MODULES for value in vars(module).values())]
    return {
        each.__name__: each for each in found if isinstance(each, type) and issubclass(each, base)
    }
