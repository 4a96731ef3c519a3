"""Asking a player of Ten Thousand for their move, with whatever they should know first."""

from dice_game.dialog.commands.moves import Holding, Ready, RollAgain, RollOrPass
from dice_game.dialog.commands.reporting import AwaitReport, UpNext
from dice_game.dialog.families.ten_thousand import (
    LeftOverOrFresh,
    Offer,
    keep_named,
)
from dice_game.dialog.protocol import Question
from dice_game.dialog.table.lessons import Lesson
from dice_game.games.game import Action
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.events import Banked
from dice_game.speech import house_rules
from dice_game.speech.families.ten_thousand import goals
from dice_game.speech.telling import tell
from dice_game.speech.voice import Voice, joined


def ask(question: Question, game: TenThousand, voice: Voice) -> str:
    if isinstance(question, UpNext):
        return joined(tell(question, voice), "" if question.keyed else goals.for_next(game, voice))
    if isinstance(question, Holding) and question.held:
        keep = keep_named(game, question.held)
        held = voice.to_player("holding", dice=keep.dice, points=game.carried + keep.points)
        return joined(
            held, voice.say("RollOrPass" if isinstance(question, RollOrPass) else "Ready")
        )
    starting = isinstance(question, Ready | Offer | AwaitReport) and not game.dice
    first = goals.before_turn(game, voice) if starting else ""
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
        case Offer() if voice.brief or game.previous is None or isinstance(voice.previous, Banked):
            return voice.to_player("Offer", points=game.carried, dice=game.in_hand)
        case Offer() if game.previous is not None:
            passer, left = voice.table.player(game.previous).name, game.in_hand
            return voice.to_player("Offer.from", player=passer, points=game.carried, dice=left)
        case LeftOverOrFresh():
            return voice.to_player("LeftOverOrFresh", dice=game.in_hand)
        case RollAgain() if voice.brief:
            return voice.to_player("Ready")
        case RollAgain() if game.in_hand == game.rules.dice:
            return voice.to_player("RollAgain.all", dice=game.rules.dice)
    return tell(question, voice)
