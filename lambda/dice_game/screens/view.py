"""A reply as data to draw. Its text is plain, and each face must keep it so."""

from typing import Any, Protocol, TypeVar

from dice_game.dialog.commands import Verb
from dice_game.dialog.conversation import tap_token
from dice_game.dialog.replies import YES_OR_NO, Ask, Question, Reply
from dice_game.dialog.reroll import VARIANTS
from dice_game.dialog.table import Kind
from dice_game.games.game import Game
from dice_game.screens import reroll, ten_thousand
from dice_game.screens.parts import Board, Die, Tap
from dice_game.speech import questions
from dice_game.speech.families import title
from dice_game.speech.voice import Voice
from dice_game.speech.words import listed

G = TypeVar("G", bound=Game, contravariant=True)


class Family(Protocol[G]):
    def subtitle(self, game: G) -> str: ...
    def board(self, game: G, reply: Reply) -> Board: ...


_FAMILIES: dict[Kind, Family[Any]] = {
    Kind.TEN_THOUSAND: ten_thousand,
    **dict.fromkeys(VARIANTS, reroll),
}

# Questions that take the place of the game's own moves.
_ANSWERS = {
    Ask.WHO_PLAYS: {"Play solo": Tap(Verb.ROLL), "Play Robot": Tap(Verb.VERSUS_ROBOT)},
    Ask.SAME_PLAYERS: {"Same players": Tap(Verb.YES), "Play Robot": Tap(Verb.VERSUS_ROBOT)},
    **{ask: {"Yes": Tap(Verb.YES), "No": Tap(Verb.NO)} for ask in YES_OR_NO},
}
_LOGO = [Die(face, scoring=face in (1, 5)) for face in range(1, 7)]
_MOST_WINNERS_NAMED = 2


def view(reply: Reply, question: Question) -> dict[str, Any]:
    table, game, token = reply.table, reply.table.game, tap_token(reply)
    family, voice = _FAMILIES[table.kind], Voice(table)
    board = family.board(game, reply) if game else Board("", "", _LOGO, {}, 0)
    banner = _banner(game, voice) if game else "Let's play dice"
    if question.ask in _ANSWERS:
        still = [die._replace(tap=None) for die in board.dice]
        asked = questions.ask(question, voice, by_name=False)
        buttons = {} if game and question.ask is Ask.WHO_PLAYS else _ANSWERS[question.ask]
        board = board._replace(headline="", detail=asked, dice=still, buttons=buttons)
    elif game and game.winners:
        total = game.seat(game.winners[0]).total
        how = f"{total:,} points" if total >= board.goal else board.headline
        dice = [die for die in board.dice if die.face] or _LOGO
        board = Board(how, "", dice, {"Play again": Tap(Verb.START)}, board.goal)

    def arguments(tap: Tap | None) -> list[str]:
        return [tap.verb, token, " ".join(str(place + 1) for place in tap.places)] if tap else []

    seats = game.seats if game and table.kind.has_players else ()
    marked = (game.winners or (game.current.id,)) if game else ()
    return {
        "title": title(table.kind) if game else "The Dice Game",
        "subtitle": family.subtitle(game) if game and not game.winners else "",
        "banner": banner,
        "won": bool(game and game.winners),
        "headline": board.headline,
        "detail": board.detail,
        "dice": [
            {"face": d.face, "scoring": d.scoring, "tap": arguments(d.tap)} for d in board.dice
        ],
        "aside": list(board.aside),
        "buttons": [
            {"label": label, "tap": arguments(tap)} for label, tap in board.buttons.items()
        ],
        "scores": [
            {
                "name": table.player(seat.id).name,
                "total": f"{seat.total:,}",
                "percent": min(100 * seat.total // max(board.goal, 1), 100),
                "current": seat.id in marked,
            }
            for seat in seats
        ],
    }


def _banner(game: Game, voice: Voice) -> str:
    if len(game.winners) > _MOST_WINNERS_NAMED:
        return "A shared win!"
    if len(game.winners) > 1:
        return f"{listed(map(voice.name, game.winners))} win!"
    if game.winners:
        return f"{voice.does(game.winners[0], 'win')}!"
    name = voice.name(game.current.id)
    return "Your turn" if name == "You" else f"{name}'s turn"
