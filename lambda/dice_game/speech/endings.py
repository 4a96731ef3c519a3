"""The end of a game."""

from dice_game.dialog.commands.switching import FinishedEarly
from dice_game.dialog.playing import BestBeaten
from dice_game.games.game import Game, Won
from dice_game.speech.records import another_level, series
from dice_game.speech.scores import MOST_TOTALS, totals
from dice_game.speech.voice import Renderers, Voice, joined

_RUNNERS_UP = 2  # at a table too large for every total
_WORTH_RUEING = 1000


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
    if isinstance(voice.previous, FinishedEarly):
        return voice.about(game.winners[0], "Won.with", total=game.top_total)
    return voice.speech.won(game, voice)


def _highlight(voice: Voice) -> str:
    """A loser's worst bust, if it was nearly as big as the best turn; or else that turn."""
    story = voice.table.story
    if story is None or story.best is None:
        return ""
    best, worst = story.best, story.worst
    by_loser = worst and worst.seat not in voice.table.require_game().winners
    if worst and by_loser and worst.points >= max(_WORTH_RUEING, 0.75 * best.points):
        return voice.about(worst.seat, "worst_bust", points=worst.points)
    if voice.alone:
        return voice.say("best_turn.alone", points=best.points)
    return voice.about(best.seat, "best_turn", points=best.points)


RENDERERS: Renderers = {Won: _won}
