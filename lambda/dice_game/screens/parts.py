"""The pieces that a game family gives the view."""

from typing import NamedTuple

from dice_game.dialog.commands import Verb


class Tap(NamedTuple):
    verb: Verb
    places: tuple[int, ...] = ()  # dice, counted from 0


class Die(NamedTuple):
    face: int  # 0 for a die that is yet to be thrown
    scoring: bool = False
    tap: Tap | None = None


class Board(NamedTuple):
    headline: str
    detail: str
    dice: list[Die]
    buttons: dict[str, Tap]
    goal: int  # the total that fills a bar of the scoreboard
    aside: tuple[int, ...] = ()  # faces that scored earlier in the turn
