"""Yes, no and "continue", which mean what the question says; and the questions made for them."""

from collections.abc import Mapping

from dice_game.dialog.commands.opening import Open
from dice_game.dialog.protocol import Command, Moment, NeedsAnswer, Outcome, Question, Standing
from dice_game.dialog.table import Table
from dice_game.games.frozen import frozen


class Yes(Command):
    intents = ("AMAZON.YesIntent",)
    tap = "yes"

    def meaning(self, asked: Question | None) -> Command:
        return asked.yes() if asked else Open()


class No(Command):
    intents = ("AMAZON.NoIntent",)
    tap = "no"

    def meaning(self, asked: Question | None) -> Command:
        return asked.no() if asked else Open()


class Resume(Command):
    intents = ("AMAZON.ResumeIntent",)

    def meaning(self, asked: Question | None) -> Command:
        return asked.carry_on() if asked else Open()


class YesOrNo(Question):
    yes_or_no = on_screen = True

    def buttons(self, table: Table) -> Mapping[str, Command]:
        return {"yes": Yes(), "no": No()}


class FollowUp(Question):
    """Asks for what a command lacked. A no lets the command go."""

    def no(self) -> Command:
        return Standing()


@frozen
class Agreed(Command):
    pending: Command

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        return self.pending.carry_out(table, moment._replace(agreed=True))


@frozen
class Confirm(YesOrNo):
    """Each thing that can be lost has a subclass, and so a sentence, of its own."""

    id = "confirm"
    pending: Command

    def require(self, moment: Moment) -> None:
        """Let the command go on only once the players have agreed."""
        if not moment.agreed:
            raise NeedsAnswer(self)

    def yes(self) -> Command:
        return Agreed(self.pending)

    def no(self) -> Command:
        return Standing()
