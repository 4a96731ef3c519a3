"""Who won, and who stands where."""

from itertools import groupby

from dice_game.dialog.commands.queries import HonoursBoard, Leaderboard, Placing
from dice_game.dialog.protocol import Standing
from dice_game.dialog.table import Kind
from dice_game.games.game import Game, Seat
from dice_game.speech.scores import last_winner, totals
from dice_game.speech.telling import tell
from dice_game.speech.voice import Voice, joined


@tell.register
def _leaderboard(query: Leaderboard, voice: Voice) -> str:
    """The game on the table, once it is under way; until then, the honours."""
    game = voice.table.contest
    if not (game and game.started):
        return tell(HonoursBoard(), voice)
    return totals([seat for rank in _ranks(game) for seat in rank], voice)


@tell.register
def _placing(query: Placing, voice: Voice) -> str:
    game = voice.table.contest
    if game is None:
        return (
            tell(Standing(), voice)
            if voice.table.kind is Kind.DAILY
            else voice.say("Players.practice")
        )
    ranks = _ranks(game)
    if query.place is None:
        result = last_winner(game, voice) if game.winners else voice.say("Placing.undecided")
        return joined(result, totals([seat for rank in ranks for seat in rank], voice))
    if query.place.index_in_order >= len(ranks):
        return joined(voice.say("Placing.nobody"), totals(game.seat_ids, voice))
    seats, place = ranks[query.place.index_in_order], voice.say(f"place.{query.place}")
    total = game.seat(seats[0]).total
    if len(seats) > 1:
        return voice.say(
            "Placing.shared", players=[*map(voice.name, seats)], place=place, total=total
        )
    return voice.about(
        seats[0], "Placing.came" if game.winners else "Placing", place=place, total=total
    )


def _ranks(game: Game) -> list[list[int]]:
    """Best first. Six ones can make a winner of the lowest total."""

    def merit(seat: Seat) -> tuple[bool, int]:
        return seat.id in game.winners, seat.total

    ordered = sorted(game.seats, key=merit, reverse=True)
    return [[seat.id for seat in rank] for _, rank in groupby(ordered, merit)]
