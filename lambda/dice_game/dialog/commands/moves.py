"""The moves, which each game reads in its own way."""

from dice_game.dialog.beginning import begin, first_roll
from dice_game.dialog.commands.answers import Answer, FollowUp
from dice_game.dialog.commands.starting import Start
from dice_game.dialog.parsing import Count, Pick, Picks, Unheard
from dice_game.dialog.protocol import Command, Context, Outcome, Said, Standing
from dice_game.dialog.refusals import Reason
from dice_game.dialog.routes import intent, tap
from dice_game.dialog.setup import Setup
from dice_game.dialog.table import Table, names
from dice_game.dialog.table.players import Name, Player
from dice_game.games.game import Action, Forbidden, Move, Refusal


class Moving(Command):
    changes_game = is_move = True
    dice: Picks = ()
    mover: Name = ""  # whose move the speaker takes it to be

    def carry_out(self, table: Table, context: Context) -> Outcome:
        game = table.require_unfinished()
        require_turn(self.mover, table, context)
        return table.game_type.play(self, game, table, context)


def require_turn(who: Name, table: Table, context: Context) -> None:
    if who and table.contest:
        mover = names.find(table, who, context.parser)
        if mover.id != table.contest.current.id:
            raise not_their_turn(mover, table)


def not_their_turn(player: Player, table: Table) -> Refusal:
    if player.name in table.away:
        return Refusal(Reason.SITTING_OUT, table.own_id(player))
    return Refusal(Reason.NOT_THEIR_TURN, player.id, table.own_id(player))


@intent("RollIntent")
@tap
class Roll(Moving):
    """With no game in play, it starts one."""

    number: Count = None  # of dice

    def carry_out(self, table: Table, context: Context) -> Outcome:
        if not self.dice and (practice := self._practice(table)):
            return first_roll(begin(table, Setup(practice)), context)
        if table.live_game or self.dice:
            return super().carry_out(table, context)
        if table.game and not table.contest:
            raise Refusal(Forbidden.GAME_OVER)  # a game without players has no rematch
        return Start(roll=not self.mover)  # whoever is named may not be first

    def _practice(self, table: Table) -> str | None:
        """Outside a game, "roll two dice" asks for just that."""
        if self.number is None or (table.live_game and not table.game_type.practises):
            return None
        if not table.live_game and self.number == table.game_types[table.next_game_id].dice:
            return None
        return practice_with(self.number, table)


def practice_with(dice: Count, table: Table) -> str:
    """The game's id."""
    for game_id, game_type in table.game_types.items():
        if game_type.practises == dice:
            return game_id
    raise Refusal(Reason.PRACTICE_DICE)


@intent("PassIntent")
@intent("AMAZON.NextIntent")
@tap
class Pass(Moving):
    pass


@intent("KeepIntent")
class Keep(Moving):
    pass


@intent("RerollIntent")
@tap
class Reroll(Moving):
    pass


@intent("TakeOfferIntent")
@tap
class Continue(Moving):
    pass


@intent("TakeItIntent")
class TakeIt(Moving):
    """Takes the offer, if there is one, and otherwise the turn's points."""

    # As in "keep the thousand". The slot lets any word through, so `points` must have resolved.
    points: str = ""
    spoken_points: Count = None

    def carry_out(self, table: Table, context: Context) -> Outcome:
        move = Pass if table.require_unfinished().dice else Continue
        return move(self.dice, self.mover).carry_out(table, context)


@intent("FreshDiceIntent")
@tap
class Fresh(Moving):
    pass


@intent("MyTurnIntent")
class MyTurn(Command):
    """Throws only at the start of a turn. It also works as the first words of a session."""

    changes_game = is_move = True

    def carry_out(self, table: Table, context: Context) -> Outcome:
        game = table.live_game
        if game and game.legal_moves() != (Move(Action.ROLL),):
            return Said(Standing())
        return Roll().carry_out(table, context)


class WhichDice(FollowUp):
    id = "which_die"
    for_player = reminds = True

    def move_with(self, dice: Picks) -> Command:
        raise NotImplementedError

    def interpret(self, command: Command, table: Table) -> Command:
        if not isinstance(command, Answer) or command.names or command.who:
            return super().interpret(command, table)
        named = command.dice or _faces(command.number)
        return self.move_with(Unheard.WORDS if command.unheard else named)


class WhichToKeep(WhichDice):
    def move_with(self, dice: Picks) -> Command:
        return Keep(dice)


class WhichToReroll(WhichDice):
    def move_with(self, dice: Picks) -> Command:
        return Reroll(dice)


def _faces(number: Count) -> Picks:
    """A spoken "two six" may arrive as 26."""
    if not isinstance(number, int):
        return ()
    return tuple(Pick(int(digit)) for digit in str(number)) if number > 10 else (Pick(number),)
