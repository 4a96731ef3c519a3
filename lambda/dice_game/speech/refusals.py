"""Why something was refused. The question that follows gives the way on."""

from dice_game.dialog.events import Problem
from dice_game.games.game import Forbidden, Refused
from dice_game.speech import guidance, house_rules
from dice_game.speech.families import FAMILIES
from dice_game.speech.voice import Voice
from dice_game.speech.words import counted, faces, listed, plural, small

# A name that was refused is never said back: it could be a wake word.
_REASONS: dict[str, str] = {
    Forbidden.GAME_OVER: "This game is over.",
    Forbidden.TABLE_FULL: "The table seats {0} at most.",
    Forbidden.ROLL_FIRST: "You need to roll first.",
    Forbidden.NO_OFFER: "There are no left-over dice on offer.",
    Problem.NOT_YES_OR_NO: "I need more than a yes or no.",
    Problem.NO_GAME: "There's no game going yet.",
    Problem.NO_PLAYERS: 'Practice has no players. For a game, say "play ten thousand".',
    Problem.UNKNOWN_GAME: 'I don\'t know that game. To hear them, say "what games are there".',
    Problem.UNKNOWN_TOPIC: 'I have no rule on that. Try "explain scoring", or just "rules".',
    Problem.UNKNOWN_LEVEL: 'Robot plays easy, normal or hard. Try "play against the easy robot".',
    Problem.PRACTICE_DICE: 'Say "practice with two dice" or "practice with three dice".',
    Problem.COUNT_UNHEARD: "I didn't catch the number.",
    Problem.COUNT_OUT_OF_RANGE: "The game is for one to {0} players.",
    Problem.NAME_UNHEARD: "I didn't catch the name.",
    Problem.NAME_TAKEN: "Two players can't both be {name}.",
    Problem.NAME_IS_PRONOUN: "I need your name, so that I can say whose turn it is.",
    Problem.NAME_IS_COMMAND: "That sounds like a command, so it can't be a name.",
    Problem.NAME_IS_WAKE_WORD: "That name would wake up nearby devices, so please pick another.",
    Problem.NAME_TOO_LONG: "That name is too long for me.",
    Problem.NAME_UNSPEAKABLE: "I can't say that name.",
    Problem.NOT_THEIR_TURN: "It isn't {name}'s turn.",
    Problem.LAST_PERSON: 'The game needs at least one person. To finish, say "end the game".',
    Problem.TOO_MANY_ROBOTS: "There can be {0} robots at most.",
    Problem.ROBOT_KEEPS_NAME: "Robots keep their names.",
    Problem.DICE_UNHEARD: "I didn't catch which dice.",
    Problem.NO_SUCH_PLACE: "There are only {0} dice.",
    Problem.NOTHING_TO_UNDO: (
        "I can only undo a pass, and only until the next throw or change of players."
    ),
    Problem.UNKNOWN_RULE: (
        'I don\'t know that house rule. Try "use classic rules", or "turn straights on".'
    ),
    Problem.STALE_TAP: "That tap came too late, so it made no move.",
}


def explain(refused: Refused, voice: Voice) -> str:
    table, game = voice.table, voice.table.live_game
    showing = f"The dice are {faces(game.dice)}." if game and game.dice else ""
    match refused.reason, refused.numbers:
        case Forbidden.NOT_SHOWING, (face, count):
            if count:
                return f"You have only {counted(count, small(face))}. {showing}"
            return f"No {plural(small(face))} are showing. {showing}"
        case Problem.NO_SUCH_FACE, (face,):
            return f"Dice go from one to six, so there's no {face}. {showing}"
        case Problem.NO_SUCH_PLAYER, _:
            return f"I don't know that player. I have {listed(p.name for p in table.seated)}."
        case Problem.BAD_SETTING, _:
            return house_rules.allowed(refused.name)
        case Problem.NOT_UNDERSTOOD, _:
            return f"Sorry, I didn't get that. {guidance.suggestion(voice)}"
        case Problem.NOT_ASKED, _:
            unstarted = game and not game.started and table.kind.has_players
            way_on = guidance.SETTING_PLAYERS if unstarted else guidance.suggestion(voice)
            return f"I'm not sure what to do with that. {way_on}"
    if reason := _REASONS.get(refused.reason):
        return reason.format(*map(small, refused.numbers), name=refused.name)
    return FAMILIES[table.kind].refusal(refused, table)
