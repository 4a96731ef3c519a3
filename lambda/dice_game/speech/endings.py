"""The end of a game."""

from dice_game.dialog.bests import BestBeaten
from dice_game.dialog.commands.queries import MOST_TOTALS
from dice_game.dialog.commands.switching import FinishedEarly
from dice_game.dialog.table.sheet import Kind
from dice_game.games.game import Game, RoundsUp, Won
from dice_game.speech.figures import best_turn
from dice_game.speech.records import another_level, series
from dice_game.speech.sheet import totals
from dice_game.speech.voice import Renderers, Voice, joined

_RUNNERS_UP = 2  # at a table too large for every total
_WORTH_RUEING = 0.1  # of the target


def _won(event: Won, voice: Voice) -> str:
    game = voice.table.require_game()
    if not voice.table.contest:
        return joined(voice.speech.won(game, voice), _review(voice))
    others = sorted(game.seats, key=lambda seat: -seat.total)
    beaten = [seat.id for seat in others if seat.id not in game.winners]
    suggestion = another_level(voice)
    record = isinstance(voice.following, BestBeaten)
    return joined(
        _winner(game, voice),
        totals(beaten if len(game.seats) <= MOST_TOTALS else beaten[:_RUNNERS_UP], voice),
        _highlight(voice) if voice.lively and not (suggestion or record) else "",
        series(voice),
        suggestion or _review(voice),
    )


def _review(voice: Voice) -> str:
    story = voice.table.story
    judged = story and any(journal.judged for journal in story.journals)
    return voice.say("try_review") if judged and not voice.table.preferences.reviewed else ""


def _winner(game: Game, voice: Voice) -> str:
    if len(game.winners) > 1:
        winners = [*map(voice.name, game.winners)]
        return voice.say("Won.shared", players=winners, total=game.top_total)
    if voice.alone and isinstance(voice.previous, RoundsUp):
        return voice.say("Won.alone", total=game.top_total)
    if isinstance(voice.previous, FinishedEarly | RoundsUp):
        return voice.about(game.winners[0], "Won.with", total=game.top_total)
    return voice.speech.won(game, voice)


def _highlight(voice: Voice) -> str:
    """A loser's worst bust, if it was nearly as big as the best turn; or else that turn."""
    sheet, game = voice.table.sheet, voice.table.require_game()
    best = sheet.greatest(Kind.BANK)
    if not best or voice.table.story is None:  # without one, some turns are unknown
        return ""
    least = max(_WORTH_RUEING * game.target, 0.75 * best[0].points)
    for worst in sheet.greatest(Kind.BUST):
        if worst.seat not in game.winners and worst.points >= least:
            return voice.about(worst.seat, "worst_bust", points=worst.points)
    return best_turn(best, voice)


RENDERERS: Renderers = {Won: _won}
