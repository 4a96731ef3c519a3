"""Changing the rules of Ten Thousand: the device's own, and those of a game not yet begun."""

from collections.abc import Iterable, Mapping
from enum import StrEnum, auto
from typing import Any

from msgspec.structs import replace

from dice_game.dialog.commands.answers import Answer, FollowUp
from dice_game.dialog.commands.entries import Entry
from dice_game.dialog.commands.explaining import Combination
from dice_game.dialog.commands.starting import with_chosen
from dice_game.dialog.commands.switching import play_to
from dice_game.dialog.parsing import Count
from dice_game.dialog.protocol import Changed, Command, Context, Outcome, Query, Said
from dice_game.dialog.refusals import Reason
from dice_game.dialog.routes import intent
from dice_game.dialog.setup import Setup
from dice_game.dialog.table import Table
from dice_game.games.game import Event, Refusal, Refused
from dice_game.games.ten_thousand.events import Illegal
from dice_game.games.ten_thousand.rules import (
    FLAT_SETS,
    HOUSE_RULES,
    RULE_SETS,
    SIX_ONES,
    STANDARD,
    STEP,
    Amount,
    Called,
    OneOf,
    Rules,
    Sets,
    Switch,
)
from dice_game.games.ten_thousand.scoring import score
from dice_game.play.ten_thousand.settings import (
    TEN_THOUSAND,
    settings,
    with_settings,
)

SIX_ONES_POINTS = score(SIX_ONES, STANDARD).points
SET_SIZES = {f"set_of_{size}": size for size in FLAT_SETS}  # by the id of each one's rule
RULE_OF = {
    Combination.STRAIGHT: "straight",
    Combination.SHORT_STRAIGHT: "short_straights",
    Combination.THREE_PAIRS: "three_pairs",
    Combination.FOUR_AND_PAIR: "four_and_pair",
    Combination.TWO_TRIPLETS: "two_triplets",
    Combination.FULL_HOUSE: "full_house",
    Combination.FOUR_OF_A_KIND: "set_of_4",
    Combination.FIVE_OF_A_KIND: "set_of_5",
    Combination.SIX_OF_A_KIND: "set_of_6",
}
COMBINATION_OF = {rule: combination for combination, rule in RULE_OF.items()}


class Setting(StrEnum):
    ON = auto()
    OFF = auto()
    EXACT = auto()
    LAST_ROUND = auto()
    MAY_PASS = auto()
    MUST_ROLL = auto()
    WIN = auto()
    FIRST_PAST = auto()
    DOUBLE = auto()
    ADD = auto()
    FLAT = auto()
    ASKS = auto()
    THROWS = auto()
    NOTHING = auto()


_SETS = {Setting.DOUBLE: Sets.DOUBLE, Setting.ADD: Sets.ADD, Setting.FLAT: Sets.FLAT}


def _plain_ways(rule: Switch | Amount | OneOf) -> Mapping[Any, int | str]:
    if isinstance(rule, OneOf):
        return {value: value for value in rule.values}
    if rule.on is None:
        return {}
    return {Setting.ON: rule.on, Setting.OFF: rule.off, Setting.NOTHING: rule.off}


def _on_or_off(on: int | str, off: int | str) -> Mapping[Any, int | str]:
    return {Setting.ON: on, Setting.OFF: off}


# What players call a rule: the rule's id, and its value for each setting or number they may say.
# A row of HOUSE_RULES is here by itself; the rest are other ways of putting one.
WAYS_TO_SET: dict[str, tuple[str, Mapping[Any, int | str]]] = {
    **{rule.id: (rule.id, _plain_ways(rule)) for rule in HOUSE_RULES.values()},
    "finish": ("last_round", {Setting.EXACT: False, Setting.LAST_ROUND: True}),
    "exact_finish": ("last_round", _on_or_off(False, True)),
    "hot_dice": ("hot_dice_may_pass", {Setting.MAY_PASS: True, Setting.MUST_ROLL: False}),
    "six_ones_win": (
        "six_ones_win",
        {**_on_or_off(True, False), Setting.WIN: True, SIX_ONES_POINTS: False},
    ),
    "first_past": ("first_past", {**_on_or_off(True, False), Setting.WIN: True}),
    "keep_asks": (
        "keep_asks",
        {**_on_or_off(True, False), Setting.ASKS: True, Setting.THROWS: False},
    ),
    "sets": ("sets", _SETS),
    **{way: ("sets", {**_SETS, FLAT_SETS[size]: Sets.FLAT}) for way, size in SET_SIZES.items()},
    "all_alike_win": ("all_alike_win", {**_on_or_off(True, False), Setting.WIN: True}),
    **{f"sets_{way}": ("sets", _on_or_off(way, Sets.DOUBLE)) for way in (Sets.ADD, Sets.FLAT)},
    "sets_double": ("sets", _on_or_off(Sets.DOUBLE, Sets.ADD)),
    "five_dice": ("dice", _on_or_off(5, 6)),
    "six_dice": ("dice", _on_or_off(6, 5)),
    **{f"called_{word}": ("called", _on_or_off(word, Called.BUST)) for word in Called},
}
# Those whose words alone turn them on, as in "first past the post".
_STATED = [
    *(way for way in WAYS_TO_SET if way.startswith(("sets_", "called_"))),
    *("short_straights", "first_past", "keep_asks", "five_dice", "six_dice"),
]
SLOT_IDS: dict[str, Iterable[str]] = {
    "setting": Setting,
    "rule": WAYS_TO_SET,
    "plain_rule": [way for way in WAYS_TO_SET if way != "three_ones"],
    "stated": _STATED,
    "rules": RULE_SETS,
    "combination": [each for each in RULE_OF if each is not Combination.SHORT_STRAIGHT],
}


@intent("HouseRulesIntent")
class HouseRules(Query):
    pass


@intent("RuleListIntent")
class RuleList(Query):
    pass


class RuleChanged(Event, tag="rule_changed"):
    undone_as = "rules"
    rule: str  # the id of a rule, or of a whole set
    at_once: bool


class BadSetting(Refused, tag="bad_setting"):
    """Its `name` is the id of the rule."""


class ChangingRules(Command):
    is_setting = changes_rules = True


@intent("UseRulesIntent")
class UseRules(ChangingRules):
    rules: str | None = None  # a key of RULE_SETS

    def carry_out(self, table: Table, context: Context) -> Outcome:
        if self.rules is None:
            raise Refusal(Reason.UNKNOWN_RULE)
        return _adopt(table, self.rules, RULE_SETS[self.rules], None)


@intent("SetRuleIntent")
@intent("RuleOnIntent", setting=Setting.ON)
@intent("RuleOffIntent", setting=Setting.OFF)
@intent("NoEntryIntent", rule="entry", setting=Setting.OFF)
@intent("LastRoundIntent", rule="last_round", setting=Setting.ON)
@intent("NoExactFinishIntent", rule="exact_finish", setting=Setting.OFF)
@intent("ChoosingIntent", rule="choosing", setting=Setting.ON)
@intent("NoContinuingIntent", rule="continuing", setting=Setting.OFF)
@intent("SetTargetIntent", rule="target")
@intent("SetSmallestBankIntent", rule="smallest_bank")
class SetRule(ChangingRules):
    lone_slots = ("stated", "rule setting", "switch rule")
    rule: str | None = None  # a key of WAYS_TO_SET
    number: Count = None
    setting: Setting | None = None

    def carry_out(self, table: Table, context: Context) -> Outcome:
        if self.rule is None:
            raise Refusal(Reason.UNKNOWN_RULE)
        next_game = with_chosen(Setup(), context).game_id(table)
        if self.rule == "target" and table.game_types[next_game].full_target:  # it has its own
            return play_to(self.number, next_game, table)
        if self._is_another_games_entry(table):
            return Entry(self.number, combination=COMBINATION_OF[self.rule])
        if (self.rule, self.setting) == ("finish", Setting.FIRST_PAST):
            return SetRule("first_past", setting=Setting.ON).carry_out(table, context)
        if SET_SIZES.get(self.rule) == settings(table).rules.dice and self.setting == Setting.WIN:
            return SetRule("all_alike_win", setting=Setting.ON).carry_out(table, context)
        (rule_id, values), number = WAYS_TO_SET[self.rule], self.number
        if self.rule in SET_SIZES and self.setting is None and number not in values:
            rule_id = self.rule  # a value of its own, where the usual one stands for flat sets
        rule = HOUSE_RULES[rule_id]
        if isinstance(rule, Amount) and isinstance(number, int):
            value: int | str | None = number if rule.allows(number) else None
        else:
            value = values.get(number if isinstance(number, int) else self.setting)
        if value is None:
            again = HowManyPoints(self.rule) if isinstance(rule, Amount) else None
            return Said(BadSetting(Illegal.BAD_SETTING, name=rule.id), question=again)
        change = {**_going_with(rule.id, value, self.rule), rule.id: value}
        if rule.id == "target" and table.saved_game(TEN_THOUSAND).game:
            table = table.with_saved(TEN_THOUSAND, target=0)  # so a quick game's gives way
        was = settings(table)
        return _adopt(table, rule.id, replace(was.rules, **change), was.put_aside)

    def _is_another_games_entry(self, table: Table) -> bool:
        """As in "full house, 25". Here, no combination is worth so little."""
        elsewhere = table.keeps_score and table.live_game and table.game_id != TEN_THOUSAND
        return bool(elsewhere and self.rule in COMBINATION_OF and self.number in range(1, STEP + 1))


def _going_with(rule_id: str, value: int | str, way: str) -> dict[str, Any]:
    """What else must change, or the new setting would have no effect."""
    if rule_id == "last_round" or (rule_id == "first_past" and value):  # there is one finish
        return {"last_round": False, "first_past": False}
    if rule_id == "sets":
        return dict.fromkeys([way] if way in SET_SIZES else SET_SIZES, 0)
    if rule_id in ("low_straight", "high_straight"):
        return {"short_straights": True}
    if rule_id == "set_of_6" or (rule_id == "six_ones_win" and not value):
        return {"all_alike_win": False}
    return {}


class HowManyPoints(FollowUp):
    id = "value"
    rule: str

    def interpret(self, command: Command, table: Table) -> Command:
        if isinstance(command, Answer) and not (command.names or command.who):
            return SetRule(self.rule, command.number)
        return super().interpret(command, table)


def _adopt(table: Table, changed: str, rules: Rules, put_aside: Rules | None) -> Changed:
    at_once = not table.has_progress(TEN_THOUSAND)
    return Changed(with_settings(table, rules, put_aside), RuleChanged(changed, at_once))
