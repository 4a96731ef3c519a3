"""The rest of a reply that was too long to tell at once."""

from dice_game.dialog.commands.answers import GoOn, No, Yes, YesOrNo
from dice_game.dialog.protocol import Command, Context, Outcome, Question, Said
from dice_game.dialog.table import Table
from dice_game.games.game import Event
from dice_game.games.values import AnyOf


class TheRest(Command, Event):
    words: str
    question: AnyOf[Question]

    def carry_out(self, table: Table, context: Context) -> Outcome:
        return Said(self, question=self.question)


class ShallIGoOn(YesOrNo):
    """Anything but a yes or a no answers the question that the whole reply leads up to."""

    id = "go_on"
    rest: TheRest

    def interpret(self, command: Command, table: Table) -> Command:
        if isinstance(command, Yes | GoOn):
            return self.rest
        if isinstance(command, No):
            return TheRest("", self.rest.question)
        return self.rest.question.interpret(command, table)
