"""The rules that the table plays Ten Thousand by, whichever game is on it just now."""

from collections.abc import Mapping

from msgspec import field
from msgspec.structs import replace

from dice_game.dialog.beginning import with_head_starts
from dice_game.dialog.table import Table
from dice_game.dialog.table.parts import GameData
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


def with_settings(
    table: Table, rules: Rules, put_aside: Rules | None, in_game: Rules | None = None
) -> Table:
    """A game that has not had its first throw takes the new rules too, or else `in_game`."""
    was = settings(table)
    named = {**was.changed, was.rules.called: was.rules, rules.called: rules}
    changed = {name: own for name, own in named.items() if RULE_SETS.get(name, own) != own}
    new = Settings(rules, put_aside, changed)
    return with_rules(table.with_saved(TEN_THOUSAND, data=new), in_game or rules)


def with_rules(table: Table, rules: Rules) -> Table:
    """For the one game, if it has not had its first throw."""
    game = unfinished(table)
    if game is None or game.started:
        return table
    table = table.with_saved(TEN_THOUSAND, game=replace(game, rules=rules))
    return with_head_starts(table, TEN_THOUSAND)


def unfinished(table: Table) -> TenThousand | None:
    game = table.saved_game(TEN_THOUSAND).game
    return game if isinstance(game, TenThousand) and not game.winners else None


def rules_in_force(table: Table) -> Rules:
    game = unfinished(table)
    return game.rules if game else settings(table).rules


def rule_choices(table: Table) -> dict[str, Rules]:
    now = settings(table)
    named = {**RULE_SETS, **now.changed}
    own = next((r for r in (now.rules, now.put_aside) if r and r not in named.values()), None)
    return {**named, HOUSE: own} if own else named


def with_rule_set(rule_set: str, table: Table) -> Table:
    """Rules that the players made are only put aside, as are any that give way to another game."""
    choices, was = rule_choices(table), settings(table)
    rules, own = choices.get(rule_set, was.rules), choices.get(HOUSE)
    if rules.called is not Called.BUST:
        own = own or was.put_aside or was.rules
    return with_settings(table, rules, None if own == rules else own)
