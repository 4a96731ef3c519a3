"""Short answers, which mean what the question makes of them; and the questions made for them.

Each `carry_out` here is what happens when the question made nothing of it.
"""

from collections.abc import Mapping

from dice_game.dialog.parsing import Count, Picks, Unheard
from dice_game.dialog.protocol import (
    Command,
    Context,
    NeedsAnswer,
    Outcome,
    Question,
    Said,
    Standing,
)
from dice_game.dialog.refusals import Reason
from dice_game.dialog.routes import intent, tap
from dice_game.dialog.table import Table
from dice_game.dialog.table.players import Name
from dice_game.games.game import Refused
from dice_game.games.values import AnyOf


@intent("AMAZON.YesIntent")
@tap
class Yes(Command):
    def carry_out(self, table: Table, context: Context) -> Outcome:
        return Said(Refused(Reason.NOT_YES_OR_NO), question=context.asked)


@intent("AMAZON.NoIntent")
@tap
class No(Command):
    def carry_out(self, table: Table, context: Context) -> Outcome:
        return Said(Refused(Reason.NOT_YES_OR_NO), question=context.asked)


class GoOn(Command):
    """Any of the three ways of asking to go on."""

    def carry_out(self, table: Table, context: Context) -> Outcome:
        return Said(Standing())


@intent("AMAZON.ResumeIntent")
class Resume(GoOn):
    """As in "continue" or "keep going"."""


@intent("ReadyIntent")
class GoAhead(GoOn):
    """As in "I'm ready". It throws only when there is nothing to lose or to choose."""


@intent("WhereIntent")
class Where(GoOn):
    """As in "where were we". It never throws."""


@intent("AnswerIntent")
class Answer(Command):
    """A bare number, name or die."""

    lone_slots = ("number", "count", "some_dice", "robot")
    number: Count = None
    names: tuple[str, ...] = ()
    dice: Picks = ()
    who: Name = ""
    doubtful: bool = False  # about where one name ends and the next begins
    stray: bool = False  # from a slot of another kind, so names only if those were asked for

    @property
    def unheard(self) -> bool:
        return Unheard.WORDS in (self.number, self.dice)

    def carry_out(self, table: Table, context: Context) -> Outcome:
        reason = Reason.NOT_UNDERSTOOD if self.unheard or self.stray else Reason.NOT_ASKED
        return Said(Refused(reason), question=context.asked)


class YesOrNo(Question):
    yes_or_no = on_screen = True

    def buttons(self, table: Table) -> Mapping[str, Command]:
        return {"yes": Yes(), "no": No()}


class FollowUp(Question):
    """Asks for what a command lacked. A no lets the command go."""

    def interpret(self, command: Command, table: Table) -> Command:
        return Standing() if isinstance(command, No) else command


class Agreed(Command):
    pending: AnyOf[Command]

    def carry_out(self, table: Table, context: Context) -> Outcome:
        return self.pending.carry_out(table, context._replace(agreed=True))


class Confirm(YesOrNo):
    """Each thing that can be lost has a subclass, and so a sentence, of its own."""

    id = "confirm"
    pending: AnyOf[Command]

    def require(self, context: Context) -> None:
        """Let the command go on only once the players have agreed."""
        if not context.agreed:
            raise NeedsAnswer(self)

    def interpret(self, command: Command, table: Table) -> Command:
        if isinstance(command, Yes):
            return Agreed(self.pending)
        return Standing() if isinstance(command, No) else command
