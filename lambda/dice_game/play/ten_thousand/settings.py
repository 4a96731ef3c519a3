"""The rules that the table plays Ten Thousand by, whichever game is on it just now."""

from collections.abc import Mapping

from msgspec import field
from msgspec.structs import replace

from dice_game.dialog.beginning import with_head_starts
from dice_game.dialog.protocol import Changed
from dice_game.dialog.setup import OWN_RULES
from dice_game.dialog.table import Table
from dice_game.dialog.table.parts import GameData
from dice_game.games.game import Event
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.rules import RULE_SETS, STANDARD, Called, Rules

TEN_THOUSAND = "ten_thousand"  # the game's id
HOUSE = "house"  # the table's own rules, where they are none of the named sets


class Settings(GameData, tag="settings"):
    rules: Rules = STANDARD  # for the next game
    put_aside: Rules | None = None  # the table's own, while Farkle's or Zilch's stand in
    changed: Mapping[str, Rules] = field(default_factory=dict)  # Farkle and Zilch, as played here


def settings(table: Table) -> Settings:
    saved = table.saved_game(TEN_THOUSAND).data
    return saved if isinstance(saved, Settings) else Settings()


def with_settings(table: Table, rules: Rules, put_aside: Rules | None) -> Table:
    """A game that has not had its first throw takes the new rules too."""
    was, game = settings(table), unfinished(table)
    named = {**was.changed, was.rules.called: was.rules, rules.called: rules}
    changed = {name: own for name, own in named.items() if RULE_SETS.get(name, own) != own}
    table = table.with_saved(TEN_THOUSAND, data=Settings(rules, put_aside, changed))
    if game is None or game.started:
        return table
    table = table.with_saved(TEN_THOUSAND, game=replace(game, rules=rules_as_set_up(table)))
    return with_head_starts(table, TEN_THOUSAND)


def rules_as_set_up(table: Table) -> Rules:
    """A quick game has a target of its own."""
    rules = settings(table).rules
    return replace(rules, target=table.saved_game(TEN_THOUSAND).target or rules.target)


def unfinished(table: Table) -> TenThousand | None:
    game = table.saved_game(TEN_THOUSAND).game
    return game if isinstance(game, TenThousand) and not game.winners else None


def rules_in_force(table: Table) -> Rules:
    """After a game, those of a rematch."""
    if game := unfinished(table):
        return game.rules
    return rules_as_set_up(table) if table.saved_game(TEN_THOUSAND).game else settings(table).rules


def called(table: Table) -> Called:
    game = table.saved_game(TEN_THOUSAND).game
    return (game.rules if isinstance(game, TenThousand) else settings(table).rules).called


def rule_choices(table: Table) -> dict[str, Rules]:
    now = settings(table)
    named = {**RULE_SETS, **now.changed}
    own = next((r for r in (now.rules, now.put_aside) if r and r not in named.values()), None)
    return {**named, HOUSE: own} if own else named


class RulesStandIn(Event, tag="rules_stand_in"):
    pass


def with_rule_set(rule_set: str | None, table: Table) -> Changed:
    """Rules that the players made are only put aside, as are any that give way to another game."""
    choices, was = rule_choices(table), settings(table)
    if rule_set == OWN_RULES and was.put_aside:
        return Changed(with_settings(table, was.put_aside, None))
    rules, own = choices.get(rule_set or "", was.rules), choices.get(HOUSE)
    if rules == was.rules:
        return Changed(table)
    if rules.called is Called.BUST:
        return Changed(with_settings(table, rules, None if own == rules else own))
    table, ready_made = (
        with_settings(table, rules, own or was.put_aside or was.rules),
        RULE_SETS.values(),
    )
    first_time = rules in ready_made and not was.put_aside and was.rules not in ready_made
    return Changed(table, RulesStandIn()) if first_time else Changed(table)
