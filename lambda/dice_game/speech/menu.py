"""A tap on the menu gets a word or two, as the screen says the rest."""

from dice_game.dialog.commands.menu import Browsing
from dice_game.dialog.commands.setting_up import Choices
from dice_game.dialog.table.kinds import MAIN_GAME
from dice_game.games.ten_thousand.rules import RULE_SETS, Called
from dice_game.speech.telling import tell
from dice_game.speech.voice import Voice


@tell.register
def _browsing(question: Browsing, voice: Voice) -> str:
    return "" if voice.before else voice.say("Browsing", page=voice.say(f"page.{question.page}"))


@tell.register
def _choices(question: Choices, voice: Voice) -> str:
    choices = question.pending
    if voice.before:
        return ""
    level = voice.say(f"level.{choices.level}") if choices.level else ""
    return voice.say(
        "Choices.with_robot" if level else "Choices",
        game=title_of(question, voice),
        count=choices.number,
        level=level,
    )


def title_of(question: Choices, voice: Voice) -> str:
    game, rules = question.pending.game, RULE_SETS.get(question.pending.rules)
    if game is MAIN_GAME and rules and rules.called is not Called.BUST:
        return voice.say(f"title.{rules.called}")
    return voice.say(f"game.{game}")
