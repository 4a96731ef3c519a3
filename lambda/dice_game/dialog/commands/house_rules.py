"""Changing the rules of Ten Thousand: the device's own, or those of one quick game."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Any

from dice_game.dialog.commands.answers import FollowUp
from dice_game.dialog.commands.starting import Starting
from dice_game.dialog.families.ten_thousand import rules_in_force, unfinished
from dice_game.dialog.hearing import Count
from dice_game.dialog.protocol import Answer, Changed, Command, Moment, NeedsAnswer, Outcome, Query
from dice_game.dialog.refusals import Problem, Unclear
from dice_game.dialog.table import Kind, Table
from dice_game.games.game import Event, Refusal, Refused
from dice_game.games.ten_thousand.rules import (
    HOUSE_RULES,
    QUICK_TARGET,
    RULE_SETS,
    SIX_ONES,
    STANDARD,
    Amount,
    Rules,
)
from dice_game.games.ten_thousand.scoring import score

SIX_ONES_POINTS = score(SIX_ONES, STANDARD).points


class Setting(StrEnum):
    ON = auto()
    OFF = auto()
    EXACT = auto()
    LAST_ROUND = auto()
    MAY_PASS = auto()
    MUST_ROLL = auto()
    WIN = auto()


# What players call a rule: the rule's id, and its value for each setting or number they may say.
# A row of HOUSE_RULES is here by itself; the rest are other ways of putting one.
WAYS_TO_SET: dict[str, tuple[str, Mapping[Any, int]]] = {
    **{
        rule.id: (rule.id, {} if rule.on is None else {Setting.ON: rule.on, Setting.OFF: rule.off})
        for rule in HOUSE_RULES.values()
    },
    "finish": ("last_round", {Setting.EXACT: False, Setting.LAST_ROUND: True}),
    "exact_finish": ("last_round", {Setting.ON: False, Setting.OFF: True}),
    "hot_dice": ("hot_dice_may_pass", {Setting.MAY_PASS: True, Setting.MUST_ROLL: False}),
    "six_ones_win": (
        "six_ones_win",
        {Setting.ON: True, Setting.WIN: True, Setting.OFF: False, SIX_ONES_POINTS: False},
    ),
}


class HouseRules(Query):
    intents = ("HouseRulesIntent",)


class RuleList(Query):
    intents = ("RuleListIntent",)


@dataclass(frozen=True)
class RuleChanged(Event):
    rule: str  # the id of a rule, or of a whole set
    at_once: bool


@dataclass(frozen=True)
class UseRules(Command):
    intents = ("UseRulesIntent",)
    is_setting = True
    rules: str | None = None  # a key of RULE_SETS

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        if self.rules is None:
            raise Refusal(Unclear.UNKNOWN_RULE)
        rules = in_game = RULE_SETS[self.rules]
        if (target := rules_in_force(table).target) != table.house_rules.target:
            in_game = replace(rules, target=target)  # a quick game stays quick
        return _adopt(table, self.rules, rules, in_game)


@dataclass(frozen=True)
class SetRule(Command):
    intents = ("SetRuleIntent",)
    is_setting = True
    rule: str | None = None  # a key of WAYS_TO_SET
    number: Count = None
    setting: Setting | None = None

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        if self.rule is None:
            raise Refusal(Unclear.UNKNOWN_RULE)
        rule_id, values = WAYS_TO_SET[self.rule]
        rule, number = HOUSE_RULES[rule_id], self.number
        if isinstance(rule, Amount) and isinstance(number, int):
            value = number if rule.allows(number) else None
        else:
            value = values.get(number if isinstance(number, int) else self.setting)
        if value is None and isinstance(rule, Amount):
            bad = Refused(Problem.BAD_SETTING, name=rule.id)
            raise NeedsAnswer(HowManyPoints(self.rule), bad)
        if value is None:
            raise Refusal(Problem.BAD_SETTING, name=rule.id)
        change: dict[str, Any] = {rule.id: value}
        in_game = replace(rules_in_force(table), **change)
        return _adopt(table, rule.id, replace(table.house_rules, **change), in_game)


@dataclass(frozen=True)
class SetTarget(SetRule):
    intents = ("SetTargetIntent",)
    rule: str | None = "target"


@dataclass(frozen=True)
class HowManyPoints(FollowUp):
    id = "value"
    rule: str

    def fill_in(self, answer: Answer) -> Command | None:
        return None if answer.names or answer.who else SetRule(self.rule, answer.number)


@dataclass(frozen=True)
class QuickGame(Starting):
    intents = ("QuickGameIntent",)
    game: Kind | None = Kind.TEN_THOUSAND

    def start(self, table: Table, moment: Moment) -> Changed:
        started = super().start(table, moment)
        quick = replace(table.house_rules, target=QUICK_TARGET)
        return Changed(_with_rules(started.table, quick), *started.events)


def _with_rules(table: Table, rules: Rules) -> Table:
    """A game takes new rules only until its first throw."""
    game = unfinished(table)
    if game is None or game.started:
        return table
    return replace(table, games={**table.games, Kind.TEN_THOUSAND: replace(game, rules=rules)})


def _adopt(table: Table, changed: str, rules: Rules, in_game: Rules) -> Changed:
    at_once = not table.has_progress(Kind.TEN_THOUSAND)
    table = replace(_with_rules(table, in_game), house_rules=rules)
    return Changed(table, RuleChanged(changed, at_once))
