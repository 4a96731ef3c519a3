"""What one person has done over many games. It does not grow with their number."""

from collections.abc import Mapping

from msgspec import field
from msgspec.structs import replace

from dice_game.dialog.table.players import Name
from dice_game.games.values import Value
from dice_game.strategy import Level

FORM_GAMES = 8


class Versus(Value):
    level: Level
    wins: int
    games: int


class Career(Value):
    name: Name
    best_turns: Mapping[str, int] = field(default_factory=dict)  # by each game's record id
    versus: tuple[Versus, ...] = ()
    fastest_win: int = 0  # in turns, at the full 10,000
    form: tuple[int, ...] = ()  # the percentage of choices that matched best play; latest game last

    def against(self, level: Level, wins: int, games: int = 1) -> "Career":
        by_level = {versus.level: versus for versus in self.versus}
        was = by_level.get(level, Versus(level, 0, 0))
        by_level[level] = Versus(level, was.wins + wins, was.games + games)
        return replace(self, versus=tuple(by_level[each] for each in Level if each in by_level))

    def with_turn(self, record_id: str, points: int) -> "Career":
        best = max(self.best_turns.get(record_id, 0), points)
        return replace(self, best_turns={**self.best_turns, record_id: best})

    def with_win_in(self, turns: int) -> "Career":
        return replace(self, fastest_win=min(filter(None, (self.fastest_win, turns)), default=0))

    def with_form(self, *percentages: int) -> "Career":
        return replace(self, form=(*self.form, *percentages)[-FORM_GAMES:])

    def joined_with(self, later: "Career") -> "Career":
        career = self.with_win_in(later.fastest_win)
        for record_id, points in later.best_turns.items():
            career = career.with_turn(record_id, points)
        for versus in later.versus:
            career = career.against(versus.level, versus.wins, versus.games)
        return career.with_form(*later.form)
