"""Asking a player of Ten Thousand for their move, with what they need and should know first."""

from enum import StrEnum, auto
from typing import NamedTuple

from dice_game.dialog.protocol import Question
from dice_game.dialog.questions import Ready
from dice_game.games.game import Action
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.events import Banked, Rolled
from dice_game.games.ten_thousand.rules import BUSTS_RUNNING
from dice_game.play.ten_thousand.moves import Lesson
from dice_game.play.ten_thousand.questions import (
    Offer,
    RollAgain,
)
from dice_game.play.ten_thousand.real_dice import AwaitReport, UpNext
from dice_game.play.ten_thousand.speech import house_rules
from dice_game.speech.voice import Voice, joined

NEAR = 1000  # from this close to the target, say what is needed


class Aim(StrEnum):
    EXACT = auto()
    REACH = auto()
    LEAD = auto()


class Goal(NamedTuple):
    aim: Aim
    points: int


def ask(question: Question, game: TenThousand, voice: Voice) -> str:
    if isinstance(question, UpNext):
        keyed = voice.table.recent.keyed
        return joined(voice.render(question), "" if keyed else for_next(game, voice))
    starting = isinstance(question, Ready | Offer | AwaitReport) and not game.dice
    first = before_turn(game, voice) if starting else ""
    if voice.teaches(Lesson.OFFER) and game.previous is not None:
        passer, named = voice.table.player(game.previous).name, voice.by_name and not first
        first = joined(
            first,
            voice._replace(by_name=named).to_player(
                "lesson.offer", player=passer, dice=game.rules.dice
            ),
            "" if voice.plain else voice.say("lesson.offer.safe", player=passer),
        )
    voice = voice._replace(by_name=voice.by_name and not first)
    return joined(first, _lessons(game, voice), _plain_question(question, game, voice))


def _lessons(game: TenThousand, voice: Voice) -> str:
    told = []
    if voice.teaches(Lesson.GETTING_IN):
        told.append(voice.say("lesson.getting_in", entry=game.least_bank))
    if voice.teaches(Lesson.SMALLEST_BANK):
        told.append(house_rules.as_set("smallest_bank", game.rules, voice))
    if voice.teaches(Lesson.BANKING):
        told.append(voice.say("lesson.banking"))
    if voice.teaches(Lesson.KEEPING):
        asks, dice = game.rules.keep_asks and game.allows(Action.PASS), game.choices[-1].dice
        told.append(voice.say("help.keep_asks" if asks else "lesson.keeping", dice=dice))
    return joined(*told)


def _plain_question(question: Question, game: TenThousand, voice: Voice) -> str:
    match question:
        case Offer() if voice.brief and isinstance(voice.previous, Banked):
            return voice.to_player("Offer.brief", points=game.carried, dice=game.in_hand)
        case Offer() if _robots_bank_was_told(voice):
            by_name = voice.by_name and not voice.is_you(game.current.up)  # it says "you" anyway
            return voice._replace(by_name=by_name).to_player("Offer.that", dice=game.in_hand)
        case Offer() if voice.brief or game.previous is None or isinstance(voice.previous, Banked):
            return voice.to_player("Offer", points=game.carried, dice=game.in_hand)
        case Offer() if game.previous is not None:
            passer, left = voice.table.player(game.previous).name, game.in_hand
            return voice.to_player("Offer.from", player=passer, points=game.carried, dice=left)
        case RollAgain() if voice.brief:
            return voice.to_player("Ready")
        case RollAgain() if game.in_hand == game.rules.dice:
            return voice.to_player("RollAgain.all", dice=game.rules.dice)
    return voice.render(question)


def _robots_bank_was_told(voice: Voice) -> bool:
    """With nothing said since, so that "that" can stand for it."""
    bank = voice.previous
    return isinstance(bank, Banked) and voice.sums_up(bank.seat) and voice.by_name


def goal(game: TenThousand, turn_points: int, within: int = NEAR) -> Goal | None:
    """What is still needed beyond these turn points, if the end is near."""
    if game.last_turns and (behind := game.top_total - game.current.total - turn_points) > 0:
        return Goal(Aim.LEAD, behind)
    if game.owed:
        return None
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
    if game.last_turns and game.leaders != (game.current.id,):
        level = game.current.total + game.turn_points == game.top_total
        return voice.say("ties_lead" if level else "takes_lead")
    return voice.say("reaches_target") if game.turn_points >= game.needed else ""
