"""The rules that the table plays Ten Thousand by, whichever game is on it just now."""

from dataclasses import replace

from dice_game.dialog.table import Table
from dice_game.dialog.table.parts import GameData
from dice_game.games.frozen import frozen
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.rules import RULE_SETS, STANDARD, Called, Rules

TEN_THOUSAND = "ten_thousand"  # the game's id
HOUSE = "house"  # the table's own rules, where they are none of the named sets


@frozen
class Settings(GameData):
    rules: Rules = STANDARD  # for the next game
    put_aside: Rules | None = None  # the table's own, while Farkle's or Zilch's stand in


def settings(table: Table) -> Settings:
    saved = table.saved_game(TEN_THOUSAND).data
    return saved if isinstance(saved, Settings) else Settings()


def with_settings(table: Table, new: Settings, in_game: Rules | None = None) -> Table:
    """A game that has not had its first throw takes the new rules too, or else `in_game`."""
    return with_rules(table.with_saved(TEN_THOUSAND, data=new), in_game or new.rules)


def with_rules(table: Table, rules: Rules) -> Table:
    """For the one game, if it has not had its first throw."""
    game = unfinished(table)
    if game is None or game.started:
        return table
    return table.with_saved(TEN_THOUSAND, game=replace(game, rules=rules))


def unfinished(table: Table) -> TenThousand | None:
    game = table.saved_game(TEN_THOUSAND).game
    return game if isinstance(game, TenThousand) and not game.winners else None


def rules_in_force(table: Table) -> Rules:
    game = unfinished(table)
    return game.rules if game else settings(table).rules


def rule_choices(table: Table) -> dict[str, Rules]:
    kept = filter(None, (settings(table).rules, settings(table).put_aside))
    own = next((rules for rules in kept if rules not in RULE_SETS.values()), None)
    return {**RULE_SETS, HOUSE: own} if own else RULE_SETS


def with_rule_set(rule_set: str, table: Table) -> Table:
    """Rules that the players made are only put aside, as are any that give way to another game."""
    choices, was = rule_choices(table), settings(table)
    rules, own = choices.get(rule_set, was.rules), choices.get(HOUSE)
    if rules.called is not Called.BUST:
        own = own or was.put_aside or was.rules
    return with_settings(table, Settings(rules, None if own == rules else own))
