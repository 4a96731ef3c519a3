"""Telling players what they can say, as it stands now."""

from dice_game.dialog.replies import SETTING_UP, YES_OR_NO, Ask
from dice_game.speech.families import FAMILIES
from dice_game.speech.voice import Voice
from dice_game.speech.words import quoted

SETTING_PLAYERS = 'To change who plays, say "three players", or "the players are Sam and Jo".'


def suggestion(voice: Voice) -> str:
    """The short way on, after something that was not understood."""
    game, phrases = voice.table.live_game, []
    if voice.asking in YES_OR_NO or voice.asking is Ask.REMATCH:
        phrases = ["yes", "no"]
    elif game and voice.asking not in (*SETTING_UP, Ask.WHO, Ask.NAME, Ask.VALUE):
        phrases = FAMILIES[voice.table.kind].options(game)
    return f"You can say {quoted([*phrases, 'help'])}."


def options(voice: Voice) -> str:
    table, game = voice.table, voice.table.live_game
    if game:
        legal = FAMILIES[table.kind].options(game)
    else:
        legal = ["play again" if table.game else "two players", "play against the robot"]
    legal += ["undo"] if table.undo and table.undo.kind is table.kind else []
    others = ["score", "players", "hint", "new game"] if game else ["records"]
    others += ["rules", "expert", "help", "stop"]
    return f"You can say {quoted(legal)}. At any time, there's {quoted(others)}."


def help_now(voice: Voice) -> str:
    table, game = voice.table, voice.table.live_game
    if voice.asking in YES_OR_NO:
        now = 'I\'m waiting for a "yes" or a "no".'
    elif game and voice.asking not in SETTING_UP:
        now = FAMILIES[table.kind].advice(game, voice)
    elif voice.asking is Ask.REMATCH:
        now = 'This game is over. Say "play again" for a rematch, or "new game" to change players.'
    else:
        now = (
            "I throw the dice and keep the score, for up to ten people. Tell me how many, as in "
            '"three players", or who, as in "the players are Sam and Jo". On your own, say "roll", '
            'or "play against the robot".'
        )
    return f'{now} For more, say "rules" or "options".'
