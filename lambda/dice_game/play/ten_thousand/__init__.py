"""Ten Thousand at the table, with Farkle, Zilch, house rules and real dice."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from msgspec.structs import replace

from dice_game.dialog.commands.following import DoThat
from dice_game.dialog.commands.moves import Continue, Fresh
from dice_game.dialog.protocol import Changed, Command, Started
from dice_game.dialog.setup import OWN_RULES, Setup
from dice_game.dialog.table import Table
from dice_game.dialog.table.sheet import Sheet
from dice_game.games.game import Action, Event, Move, Seat
from dice_game.games.ten_thousand import events
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.rules import STANDARD, STEP, Called
from dice_game.play.ten_thousand import (
    house_rules,
    moves,
    real_dice,
    rescoring,
    settings,
)
from dice_game.strategy import Level


class TenThousandType(moves.TenThousandTurns):
    id = settings.TEN_THOUSAND

    has_robot = takes_real_dice = True
    short_targets = (3000, 5000)
    best = "turn"
    dice = STANDARD.dice
    numbers = (STANDARD.target,)

    slot_ids: ClassVar[Mapping[str, Iterable[str]]] = house_rules.SLOT_IDS

    def new_game(self, seats: tuple[Seat, ...], table: Table) -> TenThousand:
        return TenThousand(seats=seats, rules=settings.rules_as_set_up(table))

    @property
    def presets(self) -> dict[str, Setup]:
        """Farkle's or Zilch's rules stand in for the house rules, until it is asked for by name."""
        return {
            **dict.fromkeys((self.id, "zonk"), Setup(self.id, OWN_RULES)),
            **{name: Setup(self.id, name) for name in ("farkle", "zilch")},
            "five_thousand": Setup(self.id, target=5000),
        }

    def interpret(self, command: Command, table: Table) -> Command:
        game = table.live_game
        if isinstance(command, DoThat) and isinstance(game, TenThousand) and game.offered:
            is_worth_it = self.robot_move(game, Level.HARD).action is Action.CONTINUE
            return Continue() if is_worth_it else Fresh()
        return super().interpret(real_dice.as_report(command, table), table)

    def head_starts(self, game: TenThousand) -> range:
        return super().head_starts(game)[::STEP]

    def rescored(self, game: TenThousand, sheet: Sheet, seat: int) -> TenThousand:
        return rescoring.rescored(game, sheet, seat)

    def decided(self, game: TenThousand, sheet: Sheet) -> TenThousand:
        return rescoring.decided(game, sheet)

    def in_last_round(self, game: TenThousand) -> bool:
        return bool(game.owed)

    def robot_move(self, game: TenThousand, level: Level) -> Move:
        from dice_game.strategy.ten_thousand import choose  # a solver loads only when it is needed

        return choose(game, level)

    def far_behind(self, game: TenThousand) -> list[int]:
        """Only whoever has had their chance to answer."""
        mark = game.top_total - max(game.rules.target // 5, 1000)
        return [seat.id for seat in game.seats if seat.id == game.previous and seat.total <= mark]

    def lessons_in(self, event: Event, game: TenThousand, table: Table) -> list[str]:
        """People with dice of their own know the game, and need only learn to report it."""
        if isinstance(event, Started):
            return [moves.Lesson.REPORTING if table.keeps_score else moves.Lesson.GOAL]
        if table.keeps_score:
            entries = (line.seat for line in table.sheet.latest_first() if line.reported)
            is_latest = isinstance(event, events.Banked) and event.seat == next(entries, None)
            return [moves.Lesson.CORRECTING] if is_latest else []
        return super().lessons_in(event, game, table)

    def at_end(self, game: TenThousand, table: Table) -> Table:
        """A win at the full 10,000 may be someone's fastest."""
        records = table.records
        full = game.rules.target == STANDARD.target and table.sets_bests
        for person in table.people:
            seat = game.seat(person.id)
            if full and seat.id in game.winners and seat.total >= STANDARD.target:
                records = records.with_career(
                    records.career_of(person.name).with_win_in(seat.turns)
                )
        return replace(table, records=records)

    def record_id(self, table: Table) -> str:
        called = settings.called(table)
        return self.id if called is Called.BUST else called.value

    def rule_sets(self, table: Table) -> dict[str, bool]:
        in_force = settings.settings(table).rules
        return {id: rules == in_force for id, rules in settings.rule_choices(table).items()}

    def with_rule_set(self, rule_set: str | None, table: Table) -> Changed:
        return settings.with_rule_set(rule_set, table)

    def is_saved_with(self, rule_set: str | None, table: Table) -> bool:
        game = settings.unfinished(table)
        if rule_set == OWN_RULES:  # from another game, it is the way back, whatever the rules
            elsewhere = table.game_id != self.id and table.has_progress(self.id)
            return elsewhere or not settings.settings(table).put_aside
        return rule_set is None or bool(game and game.started and game.rules.called == rule_set)
