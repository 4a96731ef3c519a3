"""Says a phrase at a set point in a game, and judges what came of it."""

import dataclasses
from collections.abc import Callable
from datetime import UTC, datetime
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from dice_game.alexa.envelope import parsed
from dice_game.alexa.memory import recall
from dice_game.dialog.commands.answers import Confirm
from dice_game.dialog.table import Table
from dice_game.dialog.table.parts import History
from dice_game.games.game import Refused
from dice_game.languages import FALLBACK, language_for
from dice_game.storage import record
from simulator.dice import Dice, parse_faces
from simulator.echo import Echo, Exchange
from simulator.locales import DEFAULT, nearest
from tools.bench.watched import watched_echo

Listener = Callable[[Echo, str], Exchange]  # turns a phrase into a request, and sends it

NOTHING = "-"
_NOON = datetime(2027, 1, 1, 12, tzinfo=UTC)  # when it is the same day in every locale
_YES = {"en": "yes", "de": "ja", "es": "sí"}
_OPEN, _PAIR = "open the dice game", "open the dice game|Sam and Jo"
_FAMILY = f"{_OPEN}|Mum, Dad, Grandma, Oliver and Poppy|roll|pass"
_CARD = f"{_OPEN}|play scorecard with Sam|roll|chance|roll|score sixes|roll"
_CARD_DICE = "1 2 4 6 6  6 6 6 1 2  3 3 3 5 6"
_CLUB = f"{_OPEN}|Pat, Lou and Marge|play farkle|keep score"
SCENES = {  # what has been said, and the dice that it threw
    "welcome": (_OPEN, ""),
    "ready": (_PAIR, ""),
    "choice": (f"{_PAIR}|roll", "1 1 1 2 3 4"),
    "bust": (f"{_PAIR}|roll|roll", "1 1 1 2 3 4  2 3 4"),
    "offer": (f"{_PAIR}|roll|pass|roll|pass", "1 1 1 2 3 4  6 6 6 2 3 4"),
    "confirm": (f"{_PAIR}|roll|new game", "1 1 1 2 3 4"),
    "robot": (f"{_OPEN}|play against the computer|roll|pass", "1 1 1 2 3 4  2 3 4 4 6 6"),
    "hand": (f"{_OPEN}|play five dice|roll", "5 3 6 3 2"),
    "pig": (f"{_OPEN}|play pig with Sam and Jo|roll|roll", "4 5"),
    "won": (f"{_PAIR}|roll", "1 1 1 1 1 1"),
    "keeping": (f"{_PAIR}|play farkle|roll", "1 5 4 4 4 2"),
    "family": (_FAMILY, "1 1 1 2 3 4"),
    "card": (f"{_OPEN}|play scorecard with Sam and Jo|roll", "4 4 4 2 6"),
    "boxes": (f"{_OPEN}|play scorecard with Sam and Jo|roll|fours|fours", "4 4 4 2 6  1 3  6 6"),
    "midcard": (_CARD, _CARD_DICE),
    "hinted": (f"{_CARD}|hint", _CARD_DICE),
    "pad": (
        f"{_OPEN}|keep score|play scorecard with Carol and Jim"
        "|18 in sixes|12 in fours|full house|22 in chance",
        "",
    ),
    "club": (f"{_CLUB}|650|550", ""),
    "sheet": (f"{_CLUB}|650|550|700|300", ""),
    "night": (f"{_CLUB}|700|550|1150|bust|6100|bust|bust|300|400", ""),
    "again": (f"{_CLUB}|10000|550|700|play again|650", ""),
    "away": (f"{_FAMILY}|Grandma is sitting out|five rounds each|best of three", "1 1 1 2 3 4"),
    "skipped": (f"{_FAMILY}|skip Dad", "1 1 1 2 3 4"),
}
# Other replies that give what was asked for.
AS_GOOD = {
    "all the scores": ["score", "leaderboard"],
    "score": ["leaderboard", "all the scores", "score for Sam", "where were we"],
    "where were we": ["score"],
    "whose turn is it": ["where were we"],
    "who won": ["score", "leaderboard", "who came first"],
    "rules": ["what is this game"],
    "help": ["options"],
    "stop": ["pause", "exit"],
    "pause": ["stop"],
    "play again": ["roll", "new game"],
    "what's left": ["read my card"],
    "my stats": ["records"],
    "what did I roll": ["what did Sam roll"],
    "show the score sheet": ["read the score sheet"],
    "I got a large straight": ["1 2 3 4 5 in large straight", "2 3 4 5 6 in large straight"],
    "what did I put in sixes": ["what about sixes", "have I used sixes"],
    "how much does Pat need to catch Marge": ["how far behind Pat is Marge"],
}


class Verdict(StrEnum):
    RIGHT = "right"
    ASKED = "rightly asked about"
    NOT_UNDERSTOOD = "not understood"
    WRONG = "wrong"


class Result(NamedTuple):
    changed: str  # the table, if the words changed it
    speech: str
    missed: bool  # it said that it did not understand
    refused: bool
    outcome: str = ""  # the table once any change is confirmed; or else the reply, in English
    if_agreed: "Result | None" = None  # what "yes" would do, after "Did you mean ...?"


@cache
def _set(scene: str) -> Echo:
    lines, faces = SCENES[scene]
    echo, _ = watched_echo(Dice(parse_faces(faces)))
    echo.clock = lambda: _NOON
    for line in lines.split("|"):
        echo.say(line)
    return echo


@cache
def result(scene: str, phrase: str, code: str = FALLBACK, listener: Listener = Echo.say) -> Result:
    """Scenes and meanings are in English, so the skill is asked to repeat its reply in that."""
    (echo, tables), was = watched_echo(Dice(seed=1)), _set(scene)
    echo = dataclasses.replace(was, handler=echo.handler, dice=echo.dice, storage=tables)
    tables.copy_from(was.storage, parsed(echo.envelope("LaunchRequest")))
    before = _state(tables.table)

    def changed() -> str:
        return "" if (state := _state(tables.table)) == before else state

    def after(reply: Exchange) -> Result:
        memory = recall(reply.response.get("sessionAttributes", {}))
        refused = bool(memory and any(isinstance(event, Refused) for event in memory.events))
        got = Result(changed(), reply.speech, bool(memory and memory.missed), refused)
        if got.changed or got.missed or not memory:
            return got._replace(outcome=got.changed or ("missed" if got.missed else "left"))
        if isinstance(memory.question, Confirm):
            echo.say(_YES[code])
        echo.locale = DEFAULT
        return got._replace(outcome=changed() or echo.say("repeat").speech)

    echo.exact, echo.locale = False, nearest(code)
    got = after(listener(echo, phrase))
    if echo.suggested:
        return got._replace(if_agreed=after(echo.say(_YES[code])))
    return got


def _state(table: Table) -> str:
    """Names count by their sound: no ear can tell Joe from Jo."""
    sound = language_for(FALLBACK).parser.sound
    players = (
        replace(p, name=sound(p.name)) if isinstance(p.name, str) else p for p in table.players
    )
    return record.dumps(replace(table.with_players(*players), history=History(), undoable=()))


def judge(scene: str, meaning: str, got: Result) -> Verdict:
    if meaning == NOTHING:
        told_so = not got.changed and (got.missed or got.refused)
        return Verdict.RIGHT if told_so else Verdict.WRONG
    wanted = [result(scene, good).outcome for good in [meaning, *AS_GOOD.get(meaning, ())]]
    assert not result(scene, meaning).missed, f"The meaning itself is not understood: {meaning}"
    if got.outcome in wanted:
        return Verdict.RIGHT
    if got.if_agreed and got.if_agreed.outcome in wanted:
        return Verdict.ASKED
    return Verdict.NOT_UNDERSTOOD if got.missed else Verdict.WRONG


def is_sprung(scene: str, allowed: str, got: Result) -> bool:
    if allowed != NOTHING and got.outcome == result(scene, allowed).outcome:
        return False
    return bool(got.changed)
