"""What the current player of Ten Thousand still needs."""

from enum import StrEnum, auto
from typing import NamedTuple

from dice_game.dialog.table.lessons import Lesson
from dice_game.games.game import Action
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.events import Rolled
from dice_game.games.ten_thousand.rules import BUSTS_RUNNING
from dice_game.speech.voice import Voice, joined

NEAR = 1000  # from this close to the target, say what is needed


class Aim(StrEnum):
    EXACT = auto()
    REACH = auto()
    LEAD = auto()


class Goal(NamedTuple):
    aim: Aim
    points: int


def goal(game: TenThousand, turn_points: int, within: int = NEAR) -> Goal | None:
    """What is still needed beyond these turn points, if the end is near."""
    if game.owed:
        short = game.top_total - game.current.total - turn_points
        return Goal(Aim.LEAD, short) if short > 0 else None
    short = game.needed - turn_points
    aim = Aim.EXACT if game.rules.exact else Aim.REACH
    return Goal(aim, short) if 0 < short <= within else None


def before_turn(game: TenThousand, voice: Voice) -> str:
    """What the player should know before they throw. It opens with their name, if need be."""
    need = ""
    if short := goal(game, 0):
        brief = voice.brief and short.aim is Aim.EXACT
        need = voice.to_player("need.brief" if brief else f"need.{short.aim}", points=short.points)
        voice = voice._replace(by_name=False)
    return joined(
        need, voice.to_player("warning", points=game.rules.penalty) if _on_last_bust(game) else ""
    )


def for_next(game: TenThousand, voice: Voice) -> str:
    """The same, once it has been said who is next."""
    return "" if game.dice else before_turn(game, voice._replace(by_name=False))


def _on_last_bust(game: TenThousand) -> bool:
    return game.busts_running == BUSTS_RUNNING - 1


def after_throw(event: Rolled, voice: Voice) -> str:
    """What getting in takes is said at each player's first throw, and when a turn reaches it."""
    game, carried = voice.game(TenThousand), event.turn_points - event.points
    if game.short_of_entry:
        opening = not game.current.turns and not carried
        return in_mid_turn(game, voice) if opening and not voice.teaches(Lesson.GETTING_IN) else ""
    enough = not game.is_in and carried < game.least_bank and game.allows(Action.PASS)
    return joined(
        voice.say("enough_to_get_in") if enough and voice.lively and carried else "",
        in_mid_turn(game, voice),
    )


def in_mid_turn(game: TenThousand, voice: Voice) -> str:
    if game.short_of_entry:
        return "" if voice.brief else voice.say("to_get_in", entry=game.least_bank)
    if short := goal(game, game.turn_points):
        aim, points = short
        return voice.say(f"need_brief.{aim}" if voice.brief else f"need_more.{aim}", points=points)
    if game.owed:
        level = game.current.total + game.turn_points == game.top_total
        return voice.say("ties_lead" if level else "takes_lead")
    return voice.say("reaches_target") if game.turn_points >= game.needed else ""
