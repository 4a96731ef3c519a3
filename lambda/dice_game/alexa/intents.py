"""From an intent and its slots, or from a touch, to a command."""

import re
from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Any, TypeVar

from ask_sdk_model import Intent

from dice_game.alexa import dice_phrases
from dice_game.dialog import names
from dice_game.dialog.commands import TOPICS, Command, Pick, Verb
from dice_game.dialog.table import Kind
from dice_game.strategy import Level

E = TypeVar("E", bound=StrEnum)

VERBS = {
    "RollIntent": Verb.ROLL,
    "PassIntent": Verb.PASS,
    "AMAZON.NextIntent": Verb.PASS,
    "TakeOfferIntent": Verb.CONTINUE,
    "FreshDiceIntent": Verb.FRESH,
    "KeepIntent": Verb.KEEP,
    "RerollIntent": Verb.REROLL,
    "UndoIntent": Verb.UNDO,
    "AMAZON.YesIntent": Verb.YES,
    "AMAZON.NoIntent": Verb.NO,
    "AMAZON.ResumeIntent": Verb.RESUME,
    "NumberIntent": Verb.ANSWER,
    "DiceIntent": Verb.ANSWER,
    "NamesIntent": Verb.ANSWER,
    "WhoIntent": Verb.ANSWER,
    "StartIntent": Verb.START,
    "SoloIntent": Verb.START,
    "PlayIntent": Verb.PLAY,
    "PracticeIntent": Verb.PRACTICE,
    "QuickGameIntent": Verb.QUICK_GAME,
    "PlayRobotIntent": Verb.VERSUS_ROBOT,
    "AMAZON.StartOverIntent": Verb.NEW_GAME,
    "NewGameIntent": Verb.NEW_GAME,
    "EndGameIntent": Verb.END_GAME,
    "ForgetIntent": Verb.FORGET,
    "AddPlayerIntent": Verb.ADD,
    "AddRobotIntent": Verb.ADD_ROBOT,
    "RemovePlayerIntent": Verb.REMOVE,
    "SkipPlayerIntent": Verb.SKIP,
    "RenameIntent": Verb.RENAME,
    "ExpertIntent": Verb.EXPERT,
    "UseRulesIntent": Verb.USE_RULES,
    "SetRuleIntent": Verb.SET_RULE,
    "SetTargetIntent": Verb.SET_RULE,
    "ScoreIntent": Verb.SCORE,
    "AllScoresIntent": Verb.ALL_SCORES,
    "NeededIntent": Verb.NEEDED,
    "OptionsIntent": Verb.OPTIONS,
    "PlayersIntent": Verb.PLAYERS,
    "RulesIntent": Verb.RULES,
    "HouseRulesIntent": Verb.HOUSE_RULES,
    "GamesIntent": Verb.GAMES,
    "RecordsIntent": Verb.RECORDS,
    "LastThrowIntent": Verb.LAST_THROW,
    "HintIntent": Verb.HINT,
    "OddsIntent": Verb.ODDS,
    "AMAZON.HelpIntent": Verb.HELP,
    "AMAZON.RepeatIntent": Verb.REPEAT,
    "AMAZON.FallbackIntent": Verb.UNKNOWN,
    "AMAZON.PauseIntent": Verb.PAUSE,
    "AMAZON.StopIntent": Verb.STOP,
    "AMAZON.CancelIntent": Verb.STOP,
    "AMAZON.NavigateHomeIntent": Verb.STOP,
}

_IMPLIED = {"SoloIntent": {"number": "1"}, "SetTargetIntent": {"rule": "target"}}  # slots
# A name slot swallows these short answers; alone, they mean what they usually do.
_SWALLOWED = {"yes": Verb.YES, "no": Verb.NO, "stop": Verb.STOP, "cancel": Verb.STOP}
_TAPS = frozenset(
    {Verb.ROLL, Verb.PASS, Verb.CONTINUE, Verb.FRESH, Verb.CHOOSE, Verb.REROLL}
    | {Verb.YES, Verb.NO, Verb.START, Verb.VERSUS_ROBOT}
)


def from_intent(intent: Intent) -> Command:
    """A slot's name means the same in every intent."""
    verb = VERBS.get(intent.name or "", Verb.UNKNOWN)
    slots: Mapping[str, Any] = intent.slots or {}
    meant = {name: slot.value.strip().lower() for name, slot in slots.items()}
    meant |= _IMPLIED.get(intent.name or "", {})
    heard = {name: [part.value for part in slot.slot_value.values] for name, slot in slots.items()}
    new_names = tuple(name for value in heard.get("names", ()) for name in _separate(value))
    if verb is Verb.ANSWER and (swallowed := _SWALLOWED.get(" ".join(new_names).lower())):
        return Command(swallowed)
    if verb is Verb.ROLL:
        return Command(verb, number=_number(meant.get("number")))  # a roll, however many dice
    read: dict[str, Any] = {
        "number": _number(meant.get("number")),
        "dice": dice_phrases.picks(heard.get("dice", ())),
        "game": _member(Kind, meant.get("game")),
        "level": _member(Level, meant.get("level")),
        "topic": meant["topic"] if meant.get("topic") in TOPICS else None,
        "switch": meant["switch"] if meant.get("switch") in ("on", "off") else None,
    }
    return Command(
        verb,
        number=read["number"],
        names=new_names or tuple(heard.get("name", ())),
        who=_who(meant),
        picks=read["dice"] or (),
        game=read["game"],
        level=read["level"],
        subject=read["topic"] or meant.get("rule") or meant.get("rules", ""),
        choice=read["switch"] or meant.get("setting", ""),
        unheard=any(name in slots and value is None for name, value in read.items()),
    )


def from_touch(arguments: Sequence[object]) -> tuple[Command, str]:
    """The command, and the token of the screen that was touched."""
    verb, token, places = (*map(str, arguments), "", "", "")[:3]
    if verb not in _TAPS or not re.fullmatch(r"[1-6 ]{0,12}", places):
        return Command(Verb.UNKNOWN), token
    return Command(Verb(verb), picks=tuple(Pick(place=int(at)) for at in places.split())), token


def _who(meant: Mapping[str, str]) -> str:
    if "seat" in meant:
        return names.numbered(_number(meant["seat"]) or 0)
    return meant.get("robot") or meant.get("player", "").removesuffix("'s")


def _separate(value: str) -> list[str]:
    """Several names may arrive as one value."""
    return [name for name in re.split(r",|\band\b", value) if name.strip()] or [value]


def _number(words: str | None) -> int | None:
    digits = (words or "").replace(",", "")
    return int(digits) if re.fullmatch(r"-?[0-9]{1,9}", digits) else None


def _member(kind: type[E], words: str | None) -> E | None:
    return next((member for member in kind if member == words), None)
