"""Everything that a player can ask for. A class needs only to be declared to be found."""

from collections.abc import Iterator
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from dice_game.dialog.families import family_of
from dice_game.dialog.protocol import Command
from dice_game.dialog.table import Kind


@cache
def declared() -> tuple[type[Command], ...]:
    """Every command: those in this folder, and those that a family of games brings."""
    for module in iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")
    for kind in Kind:
        family_of(kind)
    return tuple(_descendants(Command))


def _descendants(base: type[Command]) -> Iterator[type[Command]]:
    for child in base.__subclasses__():
        yield child
        yield from _descendants(child)
