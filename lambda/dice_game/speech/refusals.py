"""Why something was refused. The question that follows gives the way on."""

from dice_game.dialog.refusals import Problem, Unclear
from dice_game.games.game import Forbidden, Refused
from dice_game.speech import guidance, house_rules
from dice_game.speech.families import family_of
from dice_game.speech.telling import tell
from dice_game.speech.voice import Voice, joined


@tell.register
def _explain(refused: Refused, voice: Voice) -> str:
    table, game = voice.table, voice.table.live_game
    plain = family_of(table.kind).refusal
    showing = voice.say("dice_showing", dice=game.dice) if game and game.dice else ""
    match refused.reason, refused.numbers:
        case Forbidden.NOT_SHOWING, (face, count) if count:
            return joined(voice.say("too_few_showing", face=face, count=count), showing)
        case Forbidden.NOT_SHOWING | Problem.NO_SUCH_FACE, _:
            return joined(plain(refused, voice), showing)
        case Problem.NOT_THEIR_TURN, (seat,):
            current = table.require_game().current.id
            return voice.about(current, "refused.not_their_turn", player=table.player(seat).name)
        case Problem.BAD_SETTING, _:
            return house_rules.allowed(refused.name, voice)
        case Unclear.NO_SUCH_PLAYER, _:
            players = [voice.name(player.id) for player in table.seated]
            return voice.say("refused.no_such_player", players=players)
        case Unclear.NOT_ASKED, _ if table.contest and not table.contest.started:
            return joined(plain(refused, voice), voice.say("setting_players"))
        case Unclear.NOT_UNDERSTOOD | Unclear.NOT_ASKED, _:
            return joined(plain(refused, voice), guidance.suggestion(voice))
    return plain(refused, voice)
