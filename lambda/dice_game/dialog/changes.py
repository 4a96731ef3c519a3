"""The latest changes, each kept with what it replaced. No game need know of this."""

from typing import TypeVar

from msgspec import UNSET
from msgspec.structs import replace

from dice_game.dialog.last_game import unwrapped
from dice_game.dialog.protocol import AboutPlayer, Corrected, Several, Started, Undone
from dice_game.dialog.rescoring import uncounted
from dice_game.dialog.table import Table
from dice_game.dialog.table.parts import Before, Change
from dice_game.games.game import Events, Played, Skipped, Thrown

MOST_CHANGES = 5
T = TypeVar("T")


def with_change_kept(was: Table, table: Table, events: Events) -> Table:
    """`table` is what these events made of `was`."""
    before = _replaced(was, table)
    if before == _replaced(table, table) or any(isinstance(event, Undone) for event in events):
        return table
    if not table.game_type.can_be_undone and any(isinstance(event, Played) for event in events):
        return replace(table, undoable=())
    change = _described(before, was, table, events)
    return replace(table, undoable=(change, *was.undoable)[:MOST_CHANGES])


def _replaced(was: Table, table: Table) -> Before:
    def if_changed(old: T, new: T) -> T | None:
        return None if old == new else old

    games = (id for id in table.game_types if was.saved.get(id) != table.saved.get(id))
    return Before(
        was.game_id,
        {id: was.saved_game(id) for id in games},
        if_changed(was.roster, table.roster),
        if_changed(was.records, table.records),
        if_changed(replace(was.recent, keys=()), replace(table.recent, keys=())),
        UNSET if was.finished == table.finished else was.finished,
        was.preferences.real_dice,
    )


def _described(before: Before, was: Table, table: Table, events: Events) -> Change:
    """By what the people did, and not by what the robots then did."""
    events = unwrapped(events)
    robots = [e for e in events if isinstance(e, Thrown) and table.person(e.seat).level]
    own = events[: events.index(robots[0])] if robots else events
    thrown = any(isinstance(event, Thrown) for event in own)
    threw = bool(robots) or (thrown and not table.keeps_score)
    named = next((event for event in own if event.undone_as), None)
    played = next((event for event in own if isinstance(event, Played)), None)
    what = named.undone_as if named else "move" if played else "change"
    if isinstance(named, AboutPlayer):
        return Change(before, what, named.player, threw=threw)
    if played is None or isinstance(named, Started | Corrected | Several) or not was.game:
        return Change(before, what, threw=threw)
    is_move = thrown or table.game_type.turn_end(own) is not None
    if is_move or named is None or isinstance(named, Skipped):
        who = was.person(was.game.current.up).name
        return Change(
            before, "entry" if is_move and table.keeps_score else what, who, is_move, threw
        )
    person = played.seat in (player.id for player in was.players)
    return Change(before, what, (was if person else table).person(played.seat).name, threw=threw)


def taken_back(table: Table) -> Table:
    """As it was before its latest change. The voice settings and the lessons stay."""
    before = table.undoable[0].before
    back = table.with_saves(before.saved).with_preferences(real_dice=before.real_dice)
    return replace(
        back.with_saved(table.game_id, rethrown=True) if spoils_bests(table) else back,
        game_id=before.game_id,
        roster=before.roster or table.roster,
        records=before.records or table.records,
        recent=replace(before.recent or table.recent, keys=()),
        finished=table.finished if before.finished is UNSET else before.finished,
        undoable=table.undoable[1:],
    )


def spoils_bests(table: Table) -> bool:
    """Whether its game would have had a throw taken back, now or by an earlier undo."""
    change, now = table.undoable[0], table.saved_game(table.game_id)
    then = change.before.saved.get(table.game_id)
    same_game = then and then.game and change.what != Started.undone_as
    return bool(same_game and (change.threw or now.rethrown))


def before_move(table: Table) -> Table | None:
    """With its game as it was before a person's latest move, so that they can give that again.

    None if the skill has thrown since, or if anything else has happened in the game.
    """
    later = table.saved_game(table.game_id)
    for change in table.undoable:
        saved = change.before.saved.get(table.game_id, later)
        if change.threw or not (saved.game and later.game) or saved.real_dice != later.real_dice:
            return None
        if change.is_move and change.before.game_id == table.game_id:
            game = replace(saved.game, limit=table.require_game().limit)
            table = uncounted(table).with_game(game).with_recent(thrown=None, keys=())
            return table.with_story(saved.story).with_sheet(saved.sheet)
        untouched = (saved.sheet, saved.game.seats) == (later.sheet, later.game.seats)
        if not (untouched or change.what == Corrected.undone_as):
            return None
        later = saved
    return None
