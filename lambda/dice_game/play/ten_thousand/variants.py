"""Ten Thousand under another name, or to another target."""

from collections.abc import Iterable
from enum import StrEnum, auto

from msgspec.structs import replace

from dice_game.dialog.commands.answers import Confirm
from dice_game.dialog.commands.setting_up import Begin, Length
from dice_game.dialog.commands.starting import Starting, VersusRobot
from dice_game.dialog.commands.switching import Play, PlayAlike, PlayInstead
from dice_game.dialog.protocol import Changed, Command, Context, NeedsAnswer, Outcome, Said
from dice_game.dialog.refusals import Reason
from dice_game.dialog.table import Table
from dice_game.games.game import Event, Refusal
from dice_game.games.ten_thousand.rules import QUICK_TARGET, RULE_SETS
from dice_game.play.ten_thousand.settings import (
    TEN_THOUSAND,
    rule_choices,
    settings,
    unfinished,
    with_rules,
    with_settings,
)


class OtherName(StrEnum):
    """What players may call a game."""

    FARKLE = auto()
    ZILCH = auto()
    FIVE_THOUSAND = auto()
    TEN_THOUSAND = auto()  # just as it is
    ZONK = auto()  # likewise, and it is also a word for a bust
    FIVE_DICE = auto()  # only the nearest that we have


SLOT_IDS: dict[str, Iterable[str]] = {
    "variant": OtherName,
    "nearest": [name for name in OtherName if name is not OtherName.FIVE_THOUSAND],
}


class QuickGame(Starting):
    target = QUICK_TARGET
    game: str | None = TEN_THOUSAND

    def on_set_up(self, chosen: Begin, table: Table) -> Command:
        if not table.game_types[chosen.game].has_quick_game:
            raise Refusal(Reason.NO_QUICK_GAME)
        return replace(chosen.for_players(self.number, self.names), length=Length.QUICK)

    def start(self, table: Table, context: Context) -> Changed:
        started = super().start(table, context)
        quick = replace(settings(table).rules, target=self.target)
        return Changed(with_rules(started.table, quick), *started.events)


class FiveThousand(QuickGame):
    target = 5000


class PlayVariant(Starting):
    """Farkle's or Zilch's rules stand in for the house rules, until Ten Thousand is asked for."""

    game: str | None = TEN_THOUSAND
    variant: str | None = None

    def on_set_up(self, chosen: Begin, table: Table) -> Command:
        if self.variant not in RULE_SETS:
            return self
        chosen = chosen.for_players(self.number, self.names)
        return replace(chosen, game=TEN_THOUSAND, rules=str(self.variant))

    def carry_out(self, table: Table, context: Context) -> Outcome:
        if self.variant and (like := table.game_like(self.variant)):
            ours = Play(like, self.number, self.names)
            return PlayAlike(self.variant, ours).carry_out(table, context)
        game = unfinished(table)
        match self.variant:
            case None:
                raise Refusal(Reason.UNKNOWN_GAME)
            case OtherName.FIVE_DICE:
                return Said(question=PlayInstead(self.variant))
            case OtherName.TEN_THOUSAND | OtherName.ZONK:
                return Play(self.game, self.number, self.names).carry_out(table, context)
            case OtherName.FIVE_THOUSAND:
                return FiveThousand(self.game, self.number, self.names).start(table, context)
        playing = game and game.started and game.rules.called == str(self.variant)
        if playing and not (self.number or self.names):
            return Play(self.game).resume_or_start(table, context)
        return self.start(table, context)

    def start(self, table: Table, context: Context) -> Changed:
        return _as(self.variant, super().start(table, context))


class PlayWithRealDice(PlayVariant):
    variant: str | None = OtherName.TEN_THOUSAND

    def on_set_up(self, chosen: Begin, table: Table) -> Command:
        chosen = replace(chosen, real_dice=True)
        if (self.game, self.variant) == (chosen.game, OtherName.TEN_THOUSAND):
            return chosen.by_its_own_name(table)
        return super().on_set_up(chosen, table)

    def carry_out(self, table: Table, context: Context) -> Outcome:
        table = table.with_preferences(real_dice=True).with_undo(None)
        try:
            return super().carry_out(table, context)
        except NeedsAnswer as needed:
            if isinstance(needed.question, Confirm):  # a yes must bring the real dice too
                raise NeedsAnswer(replace(needed.question, pending=self)) from None
            raise


class VariantVersusRobot(VersusRobot):
    game: str | None = TEN_THOUSAND
    variant: str | None = None

    def carry_out(self, table: Table, context: Context) -> Outcome:
        if self.variant and (like := table.game_like(self.variant)):
            return PlayAlike(self.variant, VersusRobot(like, self.level)).carry_out(table, context)
        if self.variant in (None, OtherName.FIVE_DICE):
            return PlayVariant(variant=self.variant).carry_out(table, context)
        return _as(self.variant, self.start(table, context))


class OtherGame(Command):
    """A game's name on its own."""

    lone_slots = ("nearest",)
    nearest: str | None = None

    def meant(self, table: Table) -> Command:
        like = table.game_like(self.nearest)
        return PlayAlike(self.nearest, Play(like), bare=True) if self.nearest and like else self

    def on_set_up(self, chosen: Begin, table: Table) -> Command:
        return PlayVariant(variant=self.nearest).on_set_up(chosen, table)

    def carry_out(self, table: Table, context: Context) -> Outcome:
        return PlayVariant(variant=self.nearest).carry_out(table, context)


class RulesStandIn(Event, tag="rules_stand_in"):
    pass


def _as(variant: str | None, started: Changed) -> Changed:
    """House rules that already go by that name are kept, with any changes to them."""
    table, was, events = started.table, settings(started.table), started.events
    rules = was.rules
    if variant in RULE_SETS and rules.called != str(variant):
        rules = rule_choices(table)[str(variant)]
        table = with_settings(table, rules, was.put_aside or was.rules)
        ready_made = RULE_SETS.values()
        if rules in ready_made and not was.put_aside and was.rules not in ready_made:
            events += (RulesStandIn(),)
    if variant == OtherName.FIVE_THOUSAND:
        rules = replace(rules, target=FiveThousand.target)
    return Changed(with_rules(table, rules), *events)
