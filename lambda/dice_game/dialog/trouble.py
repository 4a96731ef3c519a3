"""Replies for when the table cannot be read or saved."""

from dice_game.dialog.commands.answers import No, Yes, YesOrNo
from dice_game.dialog.commands.leaving import ConfirmForget, Forget, Forgotten, Goodbye, Pause, Stop
from dice_game.dialog.commands.opening import Open
from dice_game.dialog.commands.starting import WhoPlays
from dice_game.dialog.conversation import erased, stamped
from dice_game.dialog.protocol import Changed, Command, Effect, Farewell, Moment, Question, Reply
from dice_game.dialog.table import Table
from dice_game.games.game import Event


class Failed(Event):
    pass


class Damaged(Event):
    pass


class Wiped(Event):
    pass


class TooNew(Farewell):
    pass


class Recover(YesOrNo):
    id = "recover"

    def yes(self) -> Command:
        return Open()

    def no(self) -> Command:
        return Stop()

    carry_on = yes


class FreshStart(YesOrNo):
    """These answers apply only if the record has become readable since the offer."""

    id = "fresh_start"

    def yes(self) -> Command:
        return Open()

    no = carry_on = yes


def failed(command: Command | None) -> Reply:
    return _blind(Goodbye()) if isinstance(command, Stop) else _blind(Failed(), question=Recover())


def damaged(command: Command, moment: Moment) -> Reply:
    """The record stays as it is until someone says yes to the offer of a fresh start."""
    if moment.memory and isinstance(moment.memory.question, FreshStart):
        if isinstance(command, Yes):
            table = stamped(Changed(Table(), Wiped()), moment)
            return Reply(table, table.last, WhoPlays(), Effect.SAVE)
        if isinstance(command, No):
            return _blind(Goodbye())
    return _without_table(command, moment) or _blind(Damaged(), question=FreshStart())


def too_new(command: Command, moment: Moment) -> Reply:
    """A later release's record is never offered up: it opens again once that release is back."""
    return _without_table(command, moment) or _blind(TooNew())


def _without_table(command: Command, moment: Moment) -> Reply | None:
    """Players can always leave, and always have their data erased."""
    asked = moment.memory.question if moment.memory and moment.memory.moves is None else None
    if isinstance(command, Stop | Pause):
        return _blind(Goodbye())
    if isinstance(command, Forget):
        return _blind(question=ConfirmForget(command))
    if isinstance(command, Yes) and isinstance(asked, ConfirmForget):
        return erased(Table(), (Forgotten(),), moment)
    return None


def _blind(*events: Event, question: Question | None = None) -> Reply:
    return Reply(Table(), events, question, table_known=False)
