"""How a command is asked for. Each declares its own intents, and whether a tap may carry it."""

from collections.abc import Callable
from typing import TypeVar

import msgspec

from dice_game.dialog.protocol import Command, Shown

C = TypeVar("C", bound=Command)

INTENTS: dict[str, Command] = {}  # an intent's slots are filled into a copy of its command
TAPS: dict[str, type[Command]] = {}  # by tag


def intent(name: str, **fixed: object) -> Callable[[type[C]], type[C]]:
    """`fixed` has the fields that every phrase of the intent implies."""

    def declare(command: type[C]) -> type[C]:
        assert name not in INTENTS, f"Two commands claim {name}."
        INTENTS[name] = command(**fixed)
        return command

    return declare


def tap(command: type[C]) -> type[C]:
    TAPS[command.tag()] = command
    return command


def as_tap(command: Command) -> tuple[str, str]:
    """Its tag, and its fields. Both are text, which every device hands back as it is."""
    fields = msgspec.to_builtins(command)
    return fields.pop("type"), msgspec.json.encode(fields).decode()


def tapped(tag: str, fields: str) -> Command:
    """Raises KeyError or ValueError for anything that no screen would send."""
    return msgspec.json.decode(fields, type=TAPS[tag])


def as_token(shown: Shown) -> str:
    return msgspec.json.encode(shown).decode()


def shown_by(token: str) -> Shown:
    try:
        return msgspec.json.decode(token, type=Shown)
    except (ValueError, RecursionError):
        return Shown()
