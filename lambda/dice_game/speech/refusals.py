"""Why something was refused. The question that follows gives the way on."""

from dice_game.dialog.refusals import Reason
from dice_game.games.game import Forbidden, Refused
from dice_game.speech import guidance
from dice_game.speech.voice import Renderers, Voice, joined


def explain(refused: Refused, voice: Voice) -> str:
    table, game = voice.table, voice.table.live_game
    showing = voice.say("dice_showing", dice=game.dice) if game and game.dice else ""
    match refused.reason, refused.numbers:
        case Forbidden.NOT_SHOWING, (face, count) if count:
            return joined(voice.say("too_few_showing", face=face, count=count), showing)
        case Forbidden.NOT_SHOWING | Reason.NO_SUCH_FACE, _:
            return joined(_plain(refused, voice), showing)
        case Reason.NOT_THEIR_TURN, (_, person):
            return voice.about_next("refused.not_their_turn", player=table.person(person).name)
        case Reason.SITTING_OUT, (person,):
            return voice.say("SatOut", player=table.person(person).name)
        case Reason.HEAD_START_TOO_LATE, (seat,):
            player, points = table.person(seat).name, voice.speech.some_points
            return voice.say("refused.head_start_too_late", player=player, points=points)
        case Reason.NO_SUCH_TARGET, targets:
            digits = voice.language.grammar.digits
            return voice.say("refused.no_such_target", targets=[*map(digits, targets)])
        case Reason.UNKNOWN_GAME, _ if refused.name:
            return voice.say("refused.lacked_game", game=refused.name)
        case Reason.STILL_NOT_UNDERSTOOD, _ if table.keeps_score:
            return joined(_plain(refused, voice), guidance.suggestion(voice))
        case Reason.NO_SUCH_PLAYER, _:
            players = [
                voice.say("you") if voice.is_you(p.id) else voice.written(p.name)
                for p in table.everyone
            ]
            return voice.say("refused.no_such_player", players=players)
        case Reason.NOT_ASKED, _ if table.contest and not table.contest.started:
            return joined(_plain(refused, voice), voice.say("setting_players"))
        case Reason.NOT_UNDERSTOOD | Reason.NOT_ASKED, _:
            return joined(_plain(refused, voice), guidance.suggestion(voice))
    return _plain(refused, voice)


def _plain(refused: Refused, voice: Voice) -> str:
    """A name that was refused is never said back, unless taken: it could be a wake word."""
    dice = voice.table.game.dice if voice.table.game else ()
    numbers, player = refused.numbers, refused.name
    return voice.say(
        f"refused.{refused.reason}",
        numbers=numbers,
        player=player or guidance.example(voice),
        dice=dice,
        points=voice.speech.some_points,
    )


RENDERERS: Renderers = {Refused: explain}
