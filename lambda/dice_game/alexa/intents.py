"""From an intent and its slots, or from a touch, to a command."""

from collections.abc import Sequence
from dataclasses import fields, is_dataclass
from typing import Any

from ask_sdk_model import Intent

from dice_game.alexa.slots import FIELDS, Slots
from dice_game.dialog import commands
from dice_game.dialog.commands.answers import No, Yes
from dice_game.dialog.commands.leaving import Stop
from dice_game.dialog.commands.queries import Misheard, Unknown
from dice_game.dialog.commands.starting import Starting
from dice_game.dialog.hearing import ShortAnswer
from dice_game.dialog.protocol import Answer, Command
from dice_game.dialog.refusals import Unclear
from dice_game.games.game import Refusal
from dice_game.languages import Language

BY_INTENT = {name: kind for kind in commands.declared() for name in vars(kind).get("intents", ())}
_BY_TAP = {kind.tap: kind for kind in commands.declared() if "tap" in vars(kind)}
_SHORT_ANSWERS = {ShortAnswer.YES: Yes, ShortAnswer.NO: No, ShortAnswer.STOP: Stop}
_COUNTED = ("number", "names", "dice")


def from_intent(intent: Intent, language: Language) -> Command:
    kind: Any = BY_INTENT.get(intent.name or "", Unknown)
    slots = Slots(intent.slots or {}, language)
    carried = [field.name for field in fields(kind)] if is_dataclass(kind) else []
    try:
        values = {name: FIELDS[name](slots) for name in carried if name in FIELDS}
    except Refusal as refusal:
        return Misheard(Unclear(refusal.event.reason))
    if issubclass(kind, Answer | Starting) and (count := slots.count()) is not None:
        values |= {name: count if name == "number" else None for name in _COUNTED if name in values}
    elif slots.heard("count"):
        return Unknown()
    command: Command = kind(**{name: value for name, value in values.items() if value is not None})
    # A name slot swallows short answers; alone, they mean what they usually do.
    if isinstance(command, Answer) and (
        short := language.hearing.short_answer(" ".join(command.names))
    ):
        return _SHORT_ANSWERS[short]()
    return command


def from_touch(arguments: Sequence[str]) -> Command:
    tap, _, detail = (*arguments, "", "", "")[:3]
    try:
        return _BY_TAP[tap].tapped(detail, arguments[3:])
    except (KeyError, ValueError):
        return Unknown()


def token_of(arguments: Sequence[str]) -> str:
    """Of the screen that was touched."""
    return (*arguments, "", "")[1]
