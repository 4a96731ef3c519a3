"""Says a phrase at a set point in a game, and judges what came of it."""

from datetime import UTC, datetime
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from dice_game.alexa.memory import recall
from dice_game.dialog.table import Table
from dice_game.dialog.table.parts import History
from dice_game.games.game import Refused
from dice_game.languages import FALLBACK, language_for
from dice_game.storage import record
from simulator.dice import Dice, parse_faces
from simulator.echo import Exchange
from simulator.locales import nearest
from tools.bench.watched import watched_echo

NOTHING = "-"
_NOON = datetime(2027, 1, 1, 12, tzinfo=UTC)  # when it is the same day in every locale
_YES = {"en": "yes", "de": "ja", "es": "sí"}
_OPEN, _PAIR = "open the dice game", "open the dice game|Sam and Jo"
SCENES = {  # what has been said, and the dice that it threw
    "welcome": (_OPEN, ""),
    "ready": (_PAIR, ""),
    "choice": (f"{_PAIR}|roll", "1 1 1 2 3 4"),
    "bust": (f"{_PAIR}|roll|roll", "1 1 1 2 3 4  2 3 4"),
    "offer": (f"{_PAIR}|roll|pass|roll|pass", "1 1 1 2 3 4  6 6 6 2 3 4"),
    "confirm": (f"{_PAIR}|roll|new game", "1 1 1 2 3 4"),
    "robot": (f"{_OPEN}|play against the computer|roll|pass", "1 1 1 2 3 4  2 3 4 4 6 6"),
    "hand": (f"{_OPEN}|play five dice|roll", "5 3 6 3 2"),
    "won": (f"{_PAIR}|roll", "1 1 1 1 1 1"),
    "keeping": (f"{_PAIR}|play farkle|roll", "1 5 4 4 4 2"),
    "family": (f"{_OPEN}|Mum, Dad, Grandma, Oliver and Poppy|roll|pass", "1 1 1 2 3 4"),
    "card": (f"{_OPEN}|play scorecard with Sam and Jo|roll", "4 4 4 2 6"),
    "boxes": (f"{_OPEN}|play scorecard with Sam and Jo|roll|fours|fours", "4 4 4 2 6  1 3  6 6"),
    "club": (f"{_OPEN}|Pat, Lou and Marge|play farkle|keep score|650|550", ""),
}
# Other replies that give what was asked for.
AS_GOOD = {
    "all the scores": ["score", "leaderboard"],
    "score": ["leaderboard", "all the scores", "score for Sam", "where were we"],
    "where were we": ["score"],
    "whose turn is it": ["where were we"],
    "who won": ["score", "leaderboard"],
    "rules": ["what is this game"],
    "help": ["options"],
    "stop": ["pause", "exit"],
    "pause": ["stop"],
    "play again": ["roll", "new game"],
    "what's left": ["read my card"],
    "my stats": ["records"],
    "what did I roll": ["what did Sam roll"],
}


class Verdict(StrEnum):
    RIGHT = "right"
    ASKED = "rightly asked about"
    NOT_UNDERSTOOD = "not understood"
    WRONG = "wrong"


class Result(NamedTuple):
    changed: str  # the table, if the words changed it
    speech: str
    code: str
    told: object  # its events and its question
    missed: bool  # it said that it did not understand
    refused: bool
    if_agreed: "Result | None" = None  # what "yes" would do, after "Did you mean ...?"

    def is_like(self, other: "Result") -> bool:
        same = self.speech == other.speech if self.code == other.code else self.told == other.told
        return self.changed == other.changed and bool(self.changed or same)


@cache
def result(scene: str, phrase: str, code: str = FALLBACK) -> Result:
    """Scenes and meanings are in English, so another language's reply is known by what it tells."""
    lines, faces = SCENES[scene]
    dice = Dice(parse_faces(faces), seed=1)
    echo, tables = watched_echo(dice)
    echo.clock = lambda: _NOON
    for line in lines.split("|"):
        echo.say(line)
    before, dice.script = _state(tables.table), None

    def after(reply: Exchange) -> Result:
        state, memory = _state(tables.table), recall(reply.response.get("sessionAttributes", {}))
        told = memory and (memory.events, memory.question)
        refused = bool(memory and any(isinstance(event, Refused) for event in memory.events))
        changed, missed = "" if state == before else state, bool(memory and memory.missed)
        return Result(changed, reply.speech, code, told, missed, refused)

    echo.exact, echo.locale = False, nearest(code)
    got = after(echo.say(phrase))
    if echo.suggested:
        return got._replace(if_agreed=after(echo.say(_YES[code])))
    return got


def _state(table: Table) -> str:
    """Names count by their sound: no ear can tell Joe from Jo."""
    sound = language_for(FALLBACK).parser.sound
    players = (
        replace(p, name=sound(p.name)) if isinstance(p.name, str) else p for p in table.players
    )
    return record.dumps(replace(table.with_players(*players), history=History()))


def judge(scene: str, meaning: str, phrase: str, code: str) -> Verdict:
    got = result(scene, phrase, code)
    if meaning == NOTHING:
        told_so = not got.changed and (got.missed or got.refused)
        return Verdict.RIGHT if told_so else Verdict.WRONG
    wanted = [result(scene, good) for good in [meaning, *AS_GOOD.get(meaning, ())]]
    if any(map(got.is_like, wanted)):
        return Verdict.RIGHT
    if got.if_agreed and any(map(got.if_agreed.is_like, wanted)):
        return Verdict.ASKED
    return Verdict.NOT_UNDERSTOOD if got.missed else Verdict.WRONG


def is_sprung(scene: str, allowed: str, phrase: str, code: str) -> bool:
    got = result(scene, phrase, code)
    if allowed != NOTHING and got.is_like(result(scene, allowed)):
        return False
    return bool(got.changed)
