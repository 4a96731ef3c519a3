"""Reading or putting right the game that finished last, once the table has gone on to another."""

from collections.abc import Callable

from msgspec.structs import replace

from dice_game.dialog.beginning import is_same_lineup
from dice_game.dialog.protocol import Changed, NeedsAnswer, Outcome, Said
from dice_game.dialog.refusals import UNCLEAR, Reason
from dice_game.dialog.table import Table
from dice_game.dialog.table.match import Match
from dice_game.games.game import Event, Events, Refusal
from dice_game.games.values import AnyOf


class OfLastGame(Event, tag="of_last_game"):
    """These are told as that game would tell them."""

    events: tuple[AnyOf[Event], ...]


def unwrapped(events: Events) -> Events:
    return events[0].events if events and isinstance(events[0], OfLastGame) else events


def with_last_game(table: Table) -> Table:
    """With a finished game back on it, if the next has not begun."""
    game = table.game
    if table.result is None or (game and (game.started or game.winners)):
        return table
    return with_finished_game(table)


def has_earlier_sheet(table: Table) -> bool:
    """Whether the game that finished last has one, and is no longer on the table."""
    finished = table.finished
    return bool(finished and finished.saved.sheet.rows and finished.saved.game != table.game)


def with_finished_game(table: Table) -> Table:
    if (result := table.finished) is None:
        if table.contest and table.contest.winners:
            return table
        raise Refusal(Reason.NO_LAST_GAME)
    saved = replace(result.saved, data=table.saved_game(result.game_id).data)
    last = table.with_saves({result.game_id: saved}).switched_to(result.game_id)
    still_away = {member for seat in table.seats for member in seat.away}
    for seat in last.seats:
        last = last.with_seat(seat.with_members(seat.members, still_away.intersection(seat.away)))
    return last


def of_last_game(correct: Callable[[Table], Outcome], table: Table) -> Outcome:
    """Makes a correction there. The next game stays as it is, unless that one must go on."""
    if (last := with_last_game(table)) is table:
        return correct(table)
    try:
        outcome = correct(last)
    except Refusal as refusal:
        if refusal.event.reason in UNCLEAR:
            raise
        return Said(OfLastGame((refusal.event,)))
    except NeedsAnswer as needed:
        told = [OfLastGame(needed.events)] if needed.events else []
        raise NeedsAnswer(needed.question, *told) from None
    if isinstance(outcome, Said):
        return Said(OfLastGame(outcome.events), question=outcome.question)
    if not isinstance(outcome, Changed):
        return outcome
    after = outcome.table
    records = replace(after.records, match=_match(after, table))
    if (result := after.result) is None:
        return Changed(replace(after, records=records), *outcome.events)
    if (kept := table.saved_game(result.game_id).game) and kept.winners:
        table = table.with_saves({result.game_id: result.saved})
    records = records.at_new_game(table.game_type.presets) if table.game else records
    table = replace(table, records=records, finished=result)
    return Changed(table, OfLastGame(outcome.events))


def _match(corrected: Table, table: Table) -> Match | None:
    """With its score as corrected, and its length as given since. A new one stands as it is."""
    match, now = corrected.records.match, table.records.match
    if not (match and is_same_lineup(corrected.seats, table.seats)) or (now and not now.games):
        return now
    return replace(match, best_of=now.best_of) if now else match
