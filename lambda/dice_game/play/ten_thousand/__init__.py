"""Ten Thousand at the table, with Farkle, Zilch, house rules and real dice."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from msgspec.structs import replace

from dice_game.dialog.protocol import Command, Started
from dice_game.dialog.table import Table
from dice_game.dialog.table.sheet import Sheet
from dice_game.games.game import Event, Move, Seat
from dice_game.games.ten_thousand import events
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.rules import QUICK_TARGET, RULE_SETS, STANDARD, STEP
from dice_game.play.ten_thousand import (
    corrections,
    house_rules,
    moves,
    real_dice,
    rescoring,
    settings,
    variants,
)
from dice_game.play.ten_thousand.variants import OtherName
from dice_game.strategy import Level


class TenThousandType(moves.TenThousandTurns):
    id = settings.TEN_THOUSAND

    has_robot = takes_real_dice = has_quick_game = True
    best = "turn"
    dice = STANDARD.dice
    numbers = (STANDARD.target,)

    intents: ClassVar[Mapping[str, Command]] = {
        "ReportIntent": real_dice.Report(),
        "CombinationIntent": real_dice.ReportCombination(),
        "BustIntent": real_dice.ReportBust(),
        "CorrectIntent": corrections.Correct(),
        "CorrectToBustIntent": corrections.Correct(number=0),
        "CorrectBustIntent": corrections.Correct(was=0),
        "HouseRulesIntent": house_rules.HouseRules(),
        "RuleListIntent": house_rules.RuleList(),
        "UseRulesIntent": house_rules.UseRules(),
        "SetRuleIntent": house_rules.SetRule(),
        "SetTargetIntent": house_rules.SetRule(rule="target"),
        "SetSmallestBankIntent": house_rules.SetRule(rule="smallest_bank"),
        "StateRuleIntent": house_rules.SetRule(setting=house_rules.Setting.ON),
        "QuickGameIntent": variants.QuickGame(),
        "PlayVariantIntent": variants.PlayVariant(),
        "PlayRealDiceIntent": variants.PlayWithRealDice(),
        "PlayVariantRobotIntent": variants.VariantVersusRobot(),
        "OtherGameIntent": variants.OtherGame(),
    }
    taps = (
        *(moves.Choose, real_dice.Report, real_dice.ReportBust, real_dice.KeyIn),
        *(corrections.Correct, corrections.PickLine),
    )
    slot_ids: ClassVar[Mapping[str, Iterable[str]]] = house_rules.SLOT_IDS | variants.SLOT_IDS

    def new_game(self, seats: tuple[Seat, ...], table: Table) -> TenThousand:
        """Saying who plays, before the first throw of a quick game, leaves it quick."""
        if table.has_progress(self.id):
            return TenThousand(seats=seats, rules=settings.settings(table).rules)
        return TenThousand(seats=seats, rules=settings.rules_in_force(table))

    def interpret(self, command: Command, table: Table) -> Command:
        return super().interpret(real_dice.as_report(command, table), table)

    def head_starts(self, game: TenThousand) -> range:
        return range(0, game.rules.target // 2 + 1, STEP)

    def as_quick_game(self, table: Table) -> Table:
        return settings.with_rules(
            table, replace(settings.rules_in_force(table), target=QUICK_TARGET)
        )

    def rescored(self, game: TenThousand, sheet: Sheet, seat: int) -> TenThousand:
        return rescoring.rescored(game, sheet, seat)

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
            return [moves.Lesson.CORRECTING] if isinstance(event, events.Banked) else []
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

    def rule_sets(self, table: Table) -> dict[str, bool]:
        in_force = settings.settings(table).rules
        return {id: rules == in_force for id, rules in settings.rule_choices(table).items()}

    def with_rule_set(self, rule_set: str, table: Table) -> Table:
        return settings.with_rule_set(rule_set, table)

    def when_named(self, table: Table) -> Table:
        """The house rules that Farkle or Zilch put aside come back."""
        own = settings.settings(table).put_aside
        return settings.with_settings(table, own, None) if own else table

    def as_called(self, name: str, table: Table) -> Table | None:
        if name in RULE_SETS and settings.settings(table).rules.called != name:
            return settings.with_rule_set(name, table.blank().switched_to(self.id))
        ours = name in (*RULE_SETS, self.id, OtherName.FIVE_THOUSAND, OtherName.ZONK)
        return table.switched_to(self.id) if ours else None
