"""What is at stake in each intent, and which ones fit each of the skill's questions."""

from enum import IntEnum, auto

import dice_game.play  # noqa: F401  (which declares every command)
from dice_game.dialog.routes import INTENTS


class Cost(IntEnum):
    """Of acting on a guess, if it is wrong."""

    NOTHING = auto()  # the skill only answers, asks or leaves
    AN_UNDO = auto()
    FOR_GOOD = auto()  # dice have been seen, or undo cannot reach it


def _named(names: str) -> list[str]:
    return [f"{name}Intent" for name in names.split()]


def _alike(*groups: str) -> dict[str, str]:
    """Each intent of a group counts for its first."""
    return {intent: _named(group)[0] for group in groups for intent in _named(group)}


HARMLESS = {name for name, command in INTENTS.items() if command.only_asks}
SAME = _alike(
    "Pass TakeIt AMAZON.Next",
    "Roll TakeTheChance RollADie",
    "AMAZON.Stop AMAZON.Cancel",
    "Undo Misheard",
    "SetRule RuleOn RuleOff NoEntry LastRound NoExactFinish Choosing NoContinuing",
    "Preference ExpertOn TalkLess SoundsOn NoSounds AutoRoll NoAutoRoll",
    "Play NewGame",
    "PlayRobot SoloRobot",
)

_ROLL = "Roll AMAZON.Yes Ready MyTurn FreshDice"
# What answers each question, by its id.
ANSWERS = {
    "who_plays": _alike("Start", "Solo", "Ready"),
    "roll": _alike(_ROLL),
    "roll_again": _alike(_ROLL),
    "roll_or_pass": _alike("Roll", "Pass"),
    "offer": _alike("TakeOffer", "FreshDice"),
    "report": _alike("Report Pass", "SeveralTurns", "Bust", "Correct", "CorrectToBust"),
    "correction": _alike("Report Pass", "Bust", "Correct", "CorrectToBust"),
    "reroll_or_check": _alike("Reroll Roll", "Keep", "Pass"),
    "keep_or_box": _alike("Keep", "Reroll", "Roll", "Fill Pass", "CrossOut"),
    "which_box": _alike("Fill Keep Pass", "CrossOut"),
    **dict.fromkeys(
        ["five_faces", "box_entry"],
        _alike("BoxEntry Report Fill", "FiveAlike", "CrossOut", "OtherBox Correct"),
    ),
    "confirm": _alike("AMAZON.Yes DoThat", "AMAZON.No AMAZON.Resume NotThat Undo"),
    "rematch": _alike("Start", "AMAZON.Yes Ready Roll", "AMAZON.No Pass"),
}
_ONLY_AS_ANSWERS = {
    *_named("TakeOffer FreshDice Report Bust Correct CorrectToBust Combination Reroll"),
    *_named("Fill CrossOut OtherBox OtherCrossOut BoxEntry FiveAlike SeveralTurns"),
}


def counted_as(intent: str, asked: str) -> str:
    """Intents that come to much the same share their chances."""
    same = SAME.get(intent, intent)
    return ANSWERS.get(asked, {}).get(same, same)


def fit(intent: str, asked: str) -> int:
    """1 if it answers the question, -1 if it could only answer another, and otherwise 0."""
    if SAME.get(intent, intent) in ANSWERS.get(asked, ()):
        return 1
    return -1 if asked and intent in _ONLY_AS_ANSWERS else 0
