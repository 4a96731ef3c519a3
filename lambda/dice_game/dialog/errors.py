"""Replies for when the table cannot be read or saved. A blank one stands in for it."""

from dice_game.dialog.commands.answers import GoOn, No, Yes, YesOrNo
from dice_game.dialog.commands.leaving import ConfirmForget, Forget, Forgotten, Goodbye, Pause, Stop
from dice_game.dialog.commands.opening import Open
from dice_game.dialog.commands.starting import WhoPlays
from dice_game.dialog.conversation import erased, stamped
from dice_game.dialog.protocol import Changed, Command, Context, Effect, Farewell, Question, Reply
from dice_game.dialog.table import Table
from dice_game.games.game import Event


class Failed(Event, tag="failed"):
    pass


class Damaged(Event, tag="damaged"):
    pass


class Wiped(Event, tag="wiped"):
    pass


class TooNew(Farewell, tag="too_new"):
    pass


class Recover(YesOrNo):
    id = "recover"

    def interpret(self, command: Command, table: Table) -> Command:
        if isinstance(command, No):
            return Stop()
        return Open() if isinstance(command, Yes | GoOn) else command


class FreshStart(YesOrNo):
    """These answers apply only if the record has become readable since the offer."""

    id = "fresh_start"

    def interpret(self, command: Command, table: Table) -> Command:
        return Open() if isinstance(command, Yes | No | GoOn) else command


def failed(blank: Table, command: Command | None) -> Reply:
    return (
        _blind(blank, Goodbye())
        if isinstance(command, Stop)
        else _blind(blank, Failed(), question=Recover())
    )


def damaged(blank: Table, command: Command, context: Context) -> Reply:
    """The record stays as it is until someone says yes to the offer of a fresh start."""
    if context.memory and isinstance(context.memory.question, FreshStart):
        if isinstance(command, Yes):
            table = stamped(Changed(blank, Wiped()), context)
            return Reply(table, table.history.last, WhoPlays(), Effect.SAVE)
        if isinstance(command, No):
            return _blind(blank, Goodbye())
    offer = _blind(blank, Damaged(), question=FreshStart())
    return _without_table(blank, command, context) or offer


def too_new(blank: Table, command: Command, context: Context) -> Reply:
    """A later release's record is never offered up: it opens again once that release is back."""
    return _without_table(blank, command, context) or _blind(blank, TooNew())


def _without_table(blank: Table, command: Command, context: Context) -> Reply | None:
    """Players can always leave, and always have their data erased."""
    asked = context.memory.question if context.memory and context.memory.moves is None else None
    if isinstance(command, Stop | Pause):
        return _blind(blank, Goodbye())
    if isinstance(command, Forget):
        return _blind(blank, question=ConfirmForget(command))
    if isinstance(command, Yes) and isinstance(asked, ConfirmForget):
        return erased(blank, (Forgotten(),), context)
    return None


def _blind(blank: Table, *events: Event, question: Question | None = None) -> Reply:
    return Reply(blank, events, question, table_known=False)
