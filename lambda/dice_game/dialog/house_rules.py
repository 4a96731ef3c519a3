"""Changing the device's rules for Ten Thousand."""

from dataclasses import replace
from typing import Any

from dice_game.dialog.commands import Command
from dice_game.dialog.events import Problem, RuleChanged
from dice_game.dialog.replies import Ask, Clarify, Moment, Reply
from dice_game.dialog.table import Kind, Table
from dice_game.games.game import Refusal, Refused
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.rules import (
    CLASSIC,
    COMBINATION_POINTS,
    LIMITS,
    SIX_ONES,
    STANDARD,
    STEP,
    Rules,
)
from dice_game.games.ten_thousand.scoring import score

RULE_SETS = {"standard": STANDARD, "classic": CLASSIC}

_SWITCH = {"on": True, "off": False}
_REVERSED = {"on": False, "off": True}
_COMBINATION = {"on": COMBINATION_POINTS, "off": 0}

# What players call a rule: the field that holds it, and the value of each word they may set it to.
SETTINGS: dict[str, tuple[str, dict[str, Any]]] = {
    "target": ("target", {}),
    "getting in": ("entry", {"on": STANDARD.entry, "off": 0}),
    "finish": ("last_round", {"exact": False, "last round": True}),
    "last round": ("last_round", _SWITCH),
    "exact finish": ("last_round", _REVERSED),
    "choosing dice": ("choosing", _SWITCH),
    "hot dice": ("hot_dice_may_pass", {"may pass": True, "must roll": False}),
    "passing on hot dice": ("hot_dice_may_pass", _SWITCH),
    "continuing": ("continuing", _SWITCH),
    "six ones": (
        "six_ones_win",
        {**_SWITCH, "win": True, str(score(SIX_ONES, STANDARD)[0]): False},
    ),
    "straights": ("straight", _COMBINATION),
    "three pairs": ("three_pairs", _COMBINATION),
    "four and a pair": ("four_and_pair", _COMBINATION),
}


def rules_in_force(table: Table) -> Rules:
    game = _unfinished(table)
    return game.rules if game else table.house_rules


def use_rules(table: Table, command: Command, moment: Moment) -> Reply:
    if command.subject not in RULE_SETS:
        raise Refusal(Problem.UNKNOWN_RULE)
    rules = in_game = RULE_SETS[command.subject]
    if (target := rules_in_force(table).target) != table.house_rules.target:
        in_game = replace(rules, target=target)  # a quick game stays quick
    return _adopt(table, command.subject, rules, in_game)


def set_rule(table: Table, command: Command, moment: Moment) -> Reply:
    if command.subject not in SETTINGS:
        raise Refusal(Problem.UNKNOWN_RULE)
    field, words = SETTINGS[command.subject]
    number = command.number
    value = words.get(command.choice if number is None else str(number))
    if field in LIMITS and number is not None:
        least, most = LIMITS[field]
        value = number if least <= number <= most and number % STEP == 0 else None
    if value is None:
        if field not in LIMITS:
            raise Refusal(Problem.BAD_SETTING, name=field)
        again = Command(command.verb, subject=command.subject)
        raise Clarify(Ask.VALUE, again, Refused(Problem.BAD_SETTING, name=field))
    change = {field: value}
    rules, in_game = replace(table.house_rules, **change), replace(rules_in_force(table), **change)
    return _adopt(table, field, rules, in_game)


def _unfinished(table: Table) -> TenThousand | None:
    game = table.games.get(Kind.TEN_THOUSAND)
    return game if isinstance(game, TenThousand) and not game.winners else None


def _adopt(table: Table, changed: str, rules: Rules, in_game: Rules) -> Reply:
    game, games = _unfinished(table), table.games
    if game and not game.started:
        games = {**games, Kind.TEN_THOUSAND: replace(game, rules=in_game)}
    at_once = not table.has_progress(Kind.TEN_THOUSAND)
    return Reply(replace(table, house_rules=rules, games=games), (RuleChanged(changed, at_once),))
