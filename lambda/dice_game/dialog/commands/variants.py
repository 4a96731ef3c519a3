"""Ten Thousand under another name, or to another target."""

from dataclasses import replace

from dice_game.dialog.commands.answers import Confirm
from dice_game.dialog.commands.house_rules import with_rules
from dice_game.dialog.commands.reporting import ReportBust
from dice_game.dialog.commands.starting import Starting, VersusRobot
from dice_game.dialog.commands.switching import Play, PlayInstead
from dice_game.dialog.families.ten_thousand import unfinished
from dice_game.dialog.protocol import Changed, Command, Moment, NeedsAnswer, Outcome, Said
from dice_game.dialog.refusals import Unclear
from dice_game.dialog.table import Kind, Table
from dice_game.dialog.table.kinds import Variant
from dice_game.games.frozen import frozen
from dice_game.games.game import Refusal
from dice_game.games.ten_thousand.rules import QUICK_TARGET, RULE_SETS


@frozen
class QuickGame(Starting):
    intents = ("QuickGameIntent",)
    target = QUICK_TARGET
    game: Kind | None = Kind.TEN_THOUSAND

    def start(self, table: Table, moment: Moment) -> Changed:
        started = super().start(table, moment)
        quick = replace(table.house_rules, target=self.target)
        return Changed(with_rules(started.table, quick), *started.events)


class FiveThousand(QuickGame):
    target = 5000


@frozen
class PlayVariant(Starting):
    """Farkle's or Zilch's rules stand in for the house rules, until Ten Thousand is asked for."""

    intents = ("PlayVariantIntent",)
    game: Kind | None = Kind.TEN_THOUSAND
    variant: Variant | None = None

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        game = unfinished(table)
        match self.variant:
            case None:
                raise Refusal(Unclear.UNKNOWN_GAME)
            case Variant.FIVE_DICE:
                return Said(question=PlayInstead(Kind.FIVE_DICE))
            case Variant.TEN_THOUSAND:
                return Play(self.game, self.number, self.names).carry_out(table, moment)
            case Variant.FIVE_THOUSAND:
                return FiveThousand(self.game, self.number, self.names).start(table, moment)
        playing = game and game.started and game.rules.called == str(self.variant)
        if playing and not (self.number or self.names):
            return Play(self.game).resume_or_start(table, moment)
        return self.start(table, moment)

    def start(self, table: Table, moment: Moment) -> Changed:
        return _as(self.variant, super().start(table, moment))


@frozen
class PlayWithRealDice(PlayVariant):
    intents = ("PlayRealDiceIntent",)
    variant: Variant | None = Variant.TEN_THOUSAND

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        table = replace(table, real_dice=True, undo=None)
        try:
            return super().carry_out(table, moment)
        except NeedsAnswer as needed:
            if isinstance(needed.question, Confirm):  # a yes must bring the real dice too
                raise NeedsAnswer(replace(needed.question, pending=self)) from None
            raise


@frozen
class VariantVersusRobot(VersusRobot):
    intents = ("PlayVariantRobotIntent",)
    game: Kind | None = Kind.TEN_THOUSAND
    variant: Variant | None = None

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        if self.variant in (None, Variant.FIVE_DICE):
            return PlayVariant(variant=self.variant).carry_out(table, moment)
        return _as(self.variant, self.start(table, moment))


@frozen
class OtherGame(Command):
    """A game's name on its own. In mid-game, "farkle" is more likely to mean a bust."""

    intents = ("OtherGameIntent",)
    is_move = True  # it may be a bust
    nearest: Variant | None = None

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        playing = table.has_progress(table.kind) or (table.keeps_score and table.game)
        if self.nearest in RULE_SETS and playing and table.kind is Kind.TEN_THOUSAND:
            return ReportBust().carry_out(table, moment)
        return PlayVariant(variant=self.nearest).carry_out(table, moment)


def _as(variant: Variant | None, started: Changed) -> Changed:
    """House rules that already go by that name are kept, with any changes to them."""
    table, rules = started.table, started.table.house_rules
    if variant in RULE_SETS and rules.called != str(variant):
        rules = RULE_SETS[str(variant)]
        table = replace(table, house_rules=rules, own_rules=table.own_rules or table.house_rules)
    if variant is Variant.FIVE_THOUSAND:
        rules = replace(rules, target=FiveThousand.target)
    return Changed(with_rules(table, rules), *started.events)
