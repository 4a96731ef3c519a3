"""The question that ends a reply."""

from dice_game.dialog.commands import Command, Verb
from dice_game.dialog.replies import SETTING_UP, Ask, Question
from dice_game.speech.families import FAMILIES, title
from dice_game.speech.voice import Voice
from dice_game.speech.words import capital

_FIXED = {
    Ask.WHO_PLAYS: "How many players, or what are their names?",
    Ask.SAME_PLAYERS: "The same players, or who's playing?",
    Ask.CARRY_ON: "It's been a while. Carry on with this game?",
    Ask.REMATCH: "Play again?",
    Ask.WHO: "Which player?",
    Ask.NAME: "What name shall I use?",
    Ask.VALUE: "How many points?",
    Ask.RECOVER: "Shall I check where things stand?",
    Ask.FRESH_START: "Shall I erase it and start afresh?",
}


def ask(question: Question, voice: Voice, *, by_name: bool) -> str:
    table, game = voice.table, voice.table.game
    if question.ask is Ask.CONFIRM and question.command:
        return _confirmation(question.command, voice)
    if question.ask in SETTING_UP and question.command and question.command.confirmed:
        return f"A new game will replace this one. {_FIXED[question.ask]}"
    if question.ask in _FIXED or game is None:
        return _FIXED.get(question.ask, _FIXED[Ask.WHO_PLAYS])
    words = FAMILIES[table.kind].question(question, game, voice)
    name = voice.name(game.current.id)
    if not by_name:
        return capital(words)
    return f"Your turn. {capital(words)}" if name == "You" else f"{name}, {words}"


def _confirmation(command: Command, voice: Voice) -> str:
    match command.verb:
        case Verb.FORGET:
            return (
                "That erases this device's games, names, rules and records for good. Are you sure?"
            )
        case Verb.SKIP:
            mid_turn = voice.table.game and voice.table.game.dice
            return (
                f"That {'drops the turn so far' if mid_turn else 'ends the game'}. "
                f"Skip {command.who}?"
            )
        case Verb.REMOVE:
            return f"That can't be undone. Remove {command.who}?"
        case Verb.END_GAME:
            return "The scores will be lost. End the game?"
    kind = command.game or voice.table.kind
    lost = (
        "the game in progress" if kind is voice.table.kind else f"your saved game of {title(kind)}"
    )
    return f"That ends {lost}. Start a new one?"
