"""A reply as data to draw. Its text is plain, and each face must keep it so."""

from typing import Any

from dice_game.dialog.commands.moves import Moving
from dice_game.dialog.commands.reporting import Report
from dice_game.dialog.conversation import game_question, tap_token
from dice_game.dialog.hearing import Unheard
from dice_game.dialog.protocol import Command, Question, Reply
from dice_game.games.game import Game
from dice_game.screens.families import Board, Die, family_of
from dice_game.speech.telling import tell
from dice_game.speech.voice import Voice

_LOGO = [Die(face, scoring=face in (1, 5)) for face in range(1, 7)]
_MOST_WINNERS_NAMED = 2


def view(reply: Reply, question: Question, voice: Voice) -> dict[str, Any]:
    table, game, token = reply.table, reply.table.game, tap_token(reply)
    board = _board(game, question, voice)
    buttons = question.buttons(table)
    if buttons is None and game:
        buttons = game_question(table).buttons(table)
    marked = (game.winners or (game.current.id,)) if game else ()
    live = table.live_game
    return {
        "title": voice.title if game else voice.say("screen.title"),
        "subtitle": family_of(table.kind).subtitle(live, voice) if live else "",
        "banner": _banner(game, voice),
        "won": bool(game and game.winners),
        "headline": board.headline,
        "detail": board.detail,
        "dice": [
            {"face": die.face, "scoring": die.scoring, "tap": _arguments(die.tap, token)}
            for die in board.dice
        ],
        "aside": list(board.aside),
        "keys": [
            {"label": voice.say("key", points=points), "tap": _arguments(command, token)}
            for points, command in question.keys().items()
        ],
        "buttons": [
            {"label": voice.say(f"button.{label}"), "tap": _arguments(command, token)}
            for label, command in (buttons or {}).items()
        ],
        "scores": [
            {
                "name": voice.written(table.player(seat.id).name),
                "total": voice.language.grammar.digits(seat.total),
                "percent": min(100 * seat.total // max(board.goal, 1), 100),
                "current": seat.id in marked,
            }
            for seat in (table.contest.seats if table.contest else ())
        ],
    }


def _board(game: Game | None, question: Question, voice: Voice) -> Board:
    board = family_of(voice.table.kind).board(game, voice) if game else Board("", "", _LOGO, 0)
    if question.on_screen:
        still = [die._replace(tap=None) for die in board.dice]
        return board._replace(headline="", detail=tell(question, voice), dice=still)
    if game and game.winners and voice.table.contest:
        total = game.seat(game.winners[0]).total
        how = voice.say("screen.points", points=total) if total >= board.goal else board.headline
        return Board(how, "", [die for die in board.dice if die.face] or _LOGO, board.goal)
    return board


def _arguments(command: Command | None, token: str) -> list[str]:
    """What a tap sends back."""
    if command is None:
        return []
    if isinstance(command, Report):
        return [command.tap, token, str(command.number)]
    dice = command.dice if isinstance(command, Moving) else ()
    places = () if isinstance(dice, Unheard) else (str(pick.place) for pick in dice)
    return [command.tap, token, " ".join(places)]


def _banner(game: Game | None, voice: Voice) -> str:
    if game is None:
        return voice.say("screen.welcome")
    if game.winners and not voice.table.contest:
        return voice.say("screen.daily.done")
    if len(game.winners) > _MOST_WINNERS_NAMED:
        return voice.say("screen.shared_win")
    if len(game.winners) > 1:
        return voice.say("screen.winners", players=[*map(voice.name, game.winners)])
    if game.winners:
        return voice.about(game.winners[0], "Won")
    return voice.about(game.current.id, "screen.turn")
