"""A limit on rounds, for one game."""

from msgspec.structs import replace

from dice_game.dialog.beginning import limit_for
from dice_game.dialog.commands.answers import Resume
from dice_game.dialog.commands.starting import Arranged, Arranging, Start
from dice_game.dialog.parsing import Count
from dice_game.dialog.playing import advance
from dice_game.dialog.protocol import Changed, Command, Context, Outcome
from dice_game.dialog.refusals import Reason
from dice_game.dialog.rescoring import uncounted
from dice_game.dialog.routes import intent, tap
from dice_game.dialog.table import Table
from dice_game.games.game import Event, FinalRound, Game, Refusal


class LimitSet(Arranged, tag="limit_set"):
    undone_as = "length"


class Reopened(Event, tag="reopened"):
    pass


@intent("LimitIntent")
@tap
class SetLimit(Arranging):
    """As in "five rounds each"."""

    number: Count = None

    def arranged(self, table: Table, context: Context) -> Changed:
        if not isinstance(self.number, int):
            raise Refusal(Reason.COUNT_UNHEARD)
        game = table.require_game()
        if table.game_type.in_last_round(game):
            raise Refusal(Reason.ALREADY_LAST_ROUND)
        return with_limit(table, limit_for(game, self.counted_from(game, table) + self.number))

    def counted_from(self, game: Game, table: Table) -> int:
        return 0


@intent("FinishRoundIntent")
class FinishRound(SetLimit):
    number: Count = 0

    def carry_out(self, table: Table, context: Context) -> Outcome:
        table.require_unfinished()
        return self.arranged(table, context)

    def counted_from(self, game: Game, table: Table) -> int:
        return game.round


@intent("MoreRoundsIntent")
class MoreRounds(FinishRound):
    """As in "one more go each". A round in which nobody has had or missed a turn is one of them."""

    number: Count = 1

    def carry_out(self, table: Table, context: Context) -> Outcome:
        if ran_out(table):
            return self.arranged(_reopened(table), context).after(Reopened())
        return super().carry_out(table, context) if table.live_game or self.number != 1 else Start()

    def counted_from(self, game: Game, table: Table) -> int:
        last = table.sheet.last_turn
        return game.round if game.dice or (last and last.round == game.round) else game.round - 1


@intent("NoLimitIntent")
@tap
class NoLimit(Command):
    needs_game = needs_players = changes_game = True

    def carry_out(self, table: Table, context: Context) -> Outcome:
        if ran_out(table):
            return with_limit(_reopened(table), 0).after(Reopened())
        table.require_unfinished()
        return with_limit(table, 0)


@intent("PlayOnIntent")
class PlayOn(Command):
    def carry_out(self, table: Table, context: Context) -> Outcome:
        limited = table.live_game.limit if table.live_game else ran_out(table)
        return NoLimit() if limited else Resume()


def with_limit(table: Table, limit: int) -> Changed:
    game = table.require_game()
    if not game.started:
        table = table.with_saved(table.game_id, rounds=limit)
    table = table.with_game(game := replace(game, limit=limit))
    # A game that goes on after all may do so from the seat of someone who is sitting out.
    changed = Changed(table) if game.current.present else advance(table, *game.settled())
    return Changed(changed.table, LimitSet(), *(e for e in changed.events if e != FinalRound()))


def ran_out(table: Table) -> bool:
    """Whether its limit has just ended the game, which can then still go on."""
    game, result = table.game, table.result
    just_ended = result and result.game_id == table.game_id
    return bool(game and game.winners and just_ended and game.round > game.limit > 0)


def _reopened(table: Table) -> Table:
    game = replace(table.require_game(), winners=())
    return uncounted(table).with_game(game)
