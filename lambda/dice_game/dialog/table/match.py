"""The best of several games, for one line-up."""

from dice_game.games.game import Game
from dice_game.games.values import Value

MATCH_LENGTHS = (3, 5, 7)


class Match(Value):
    best_of: int
    won: tuple[int, ...] = ()  # a seat for each of its wins
    games: int = 0  # finished, including any whose win was shared
    starter: int | None = None  # of the next game

    @property
    def wins_needed(self) -> int:
        return self.best_of // 2 + 1

    @property
    def winner(self) -> int | None:
        return next((seat for seat in self.won if self.won.count(seat) >= self.wins_needed), None)

    def after_game(self, game: Game) -> "Match":
        won = self.won + game.winners if len(game.winners) == 1 else self.won
        return Match(self.best_of, won, self.games + 1, game.seat_ids[1 % len(game.seats)])
