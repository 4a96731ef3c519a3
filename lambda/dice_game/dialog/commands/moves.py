"""The moves, which each game reads in its own way; and taking back a pass."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from dice_game.dialog.beginning import begin, begin_again
from dice_game.dialog.commands.answers import Answer, FollowUp
from dice_game.dialog.commands.returning import ask_who_is_back
from dice_game.dialog.parsing import Count, Pick, Picks, Unheard
from dice_game.dialog.playing import make_move
from dice_game.dialog.protocol import Changed, Command, Context, Outcome, Said, Standing
from dice_game.dialog.refusals import Reason
from dice_game.dialog.table import Table, names
from dice_game.dialog.table.players import ANYONE, Name, Player
from dice_game.games.game import Action, Forbidden, Move, Played, Refusal


class Moving(Command):
    changes_game = is_move = True
    dice: Picks = ()
    mover: Name = ""  # whose move the speaker takes it to be

    @classmethod
    def tapped(cls, detail: str, typed: Sequence[str]) -> Command:
        if not re.fullmatch(r"[1-6 ]{0,12}", detail):
            raise ValueError
        return cls(tuple(Pick(place=int(at)) for at in detail.split()))

    def detail(self) -> str:
        picks = () if isinstance(self.dice, Unheard) else self.dice
        return " ".join(str(pick.place) for pick in picks)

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


class Roll(Moving):
    """With no game in play, it starts one."""

    tap = "roll"
    number: Count = None  # of dice

    def carry_out(self, table: Table, context: Context) -> Outcome:
        if not self.dice and (practice := self._practice(table)):
            return first_roll(begin(table, practice, (ANYONE.id,)), context)
        if table.live_game or self.dice:
            return super().carry_out(table, context)
        if table.game and not table.contest:
            raise Refusal(Forbidden.GAME_OVER)  # a game without players has no rematch
        if table.game is None:
            table, player = names.lone_player(table)
            started = begin(table, table.next_game_id, (player,))
        else:
            ask_who_is_back(self, table, context)
            started = begin_again(table, table.next_game_id)
        return started if self.mover else first_roll(started, context)  # they may not be first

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


def first_roll(started: Changed, context: Context) -> Changed:
    """Not with real dice; nor in a match, where it is someone else's turn to start."""
    table, match = started.table, started.table.records.live_match
    if table.keeps_score or (table.contest and match and match.games):
        return started
    return make_move(table, Move(Action.ROLL), context.throw).after(*started.events)


class Pass(Moving):
    tap = "pass"


class Keep(Moving):
    pass


class Reroll(Moving):
    tap = "reroll"


class Continue(Moving):
    tap = "continue"


class TakeIt(Moving):
    """Takes the offer, if there is one, and otherwise the turn's points."""

    def carry_out(self, table: Table, context: Context) -> Outcome:
        move = Pass if table.require_unfinished().dice else Continue
        return move(self.dice, self.mover).carry_out(table, context)


class TakePoints(TakeIt):
    """Such as "keep the thousand". The slot lets any word through, so it must have resolved."""

    points: str = ""
    spoken_points: Count = None


class Fresh(Moving):
    tap = "fresh"


class MyTurn(Command):
    """Throws only at the start of a turn. It also works as the first words of a session."""

    changes_game = is_move = True

    def carry_out(self, table: Table, context: Context) -> Outcome:
        game = table.live_game
        if game and game.legal_moves() != (Move(Action.ROLL),):
            return Said(Standing())
        return Roll().carry_out(table, context)


class Undone(Played, tag="undone"):
    pass


class AmendmentUndone(Played, tag="amendment_undone"):
    pass


class Undo(Command):
    tap = "undo"
    changes_game = is_move = True

    def carry_out(self, table: Table, context: Context) -> Outcome:
        after, undo = taken_back(table), table.recent.undo
        if undo and undo.amended is not None:
            return Changed(after, AmendmentUndone(undo.amended))
        return Changed(after, Undone(after.require_game().current.id))


def taken_back(table: Table) -> Table:
    before = table.recent.undo
    if before is None or before.game_id != table.game_id:
        raise Refusal(Reason.NOTHING_TO_UNDO)
    if table.keeps_score:
        table = table.with_recent(thrown=None)  # it may be the very thing that was misheard
    table = table.with_recent(undo=None, result=before.result, keyed=0)
    table = replace(table, records=before.records or table.records)
    return table.with_game(before.game).with_story(before.story).with_sheet(before.sheet)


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
