"""Following a game's story, and noticing when it takes a turn."""

from dice_game.dialog.families import family_of
from dice_game.dialog.protocol import Aside, Changed
from dice_game.dialog.table import Table
from dice_game.games.frozen import frozen
from dice_game.games.game import Events

_BUST_RUNS = (3, 5, 7, 10)  # the lengths worth a word


@frozen
class TookLead(Aside):
    seat: int
    comeback: bool = False


@frozen
class BustRun(Aside):
    count: int


def with_reactions(table: Table, events: Events) -> Changed:
    """For a table whose game has just had these events."""
    game, family = table.require_game(), family_of(table.kind)
    if table.story is None:
        return Changed(table, *events)
    before = table.story.among(game.seat_ids)
    end = family.turn_end(events)
    if end is None:
        return Changed(table.with_story(before), *events)
    story, asides = before.after_turn(end), list[Aside]()
    if len(game.seats) > 1 and family.totals_compare(game):
        story = story.with_totals(game, family.far_behind(game))
    if before.leader is not None and story.leader is not None and story.leader != before.leader:
        asides.append(TookLead(story.leader, story.leader in before.trailed))
    if (busts := story.busts_of(end.event.seat)) in _BUST_RUNS:
        asides.append(BustRun(busts))
    at = events.index(end.event) + 1
    return Changed(table.with_story(story), *events[:at], *asides, *events[at:])
