"""What a good host adds to the bare events of a move: notes, reactions and lessons."""

from enum import StrEnum, auto

from msgspec.structs import replace

from dice_game.dialog.protocol import Aside, Changed, Started, Upsetting
from dice_game.dialog.table import Table
from dice_game.dialog.table.sheet import Kind
from dice_game.games.game import Event, Events, Game, Played, Skipped, Thrown

_BUST_RUNS = (3, 5, 7, 10)  # the lengths worth a word
_MOST_LESSONS_AT_ONCE = 3


class SharedLesson(StrEnum):
    """Each game has its own besides."""

    WAY_BACK = auto()
    PACE = auto()
    UNDO = auto()


class TookLead(Aside, tag="took_lead"):
    seat: int
    comeback: bool = False


class BustRun(Aside, tag="bust_run"):
    count: int


class Taught(Aside, tag="taught"):
    lesson: str


def with_move_noted(table: Table, before: Game, events: Events) -> Table:
    """For a review. The table's game has just had these events."""
    story, seat, reviewer = table.story, before.current.id, table.game_type.reviewer
    if story is None or reviewer is None:
        return table
    moved = any(isinstance(event, Played) for event in events)
    if moved and table.player(seat).level:
        noted = reviewer.noted(story.robots_journal(seat), before, events)
        judged = reviewer.judged(noted, before) if reviewer.LUCK_NEEDS_JUDGING else noted
        story = story.with_robots_journal(judged)
    elif moved and (journal := story.journal_of(seat)):
        story = story.with_journal(reviewer.noted(journal, before, events))
    game, most = table.require_game(), reviewer.most_unjudged(before)
    if game.winners or any(len(journal.unjudged) > most for journal in story.journals):
        story = replace(story, journals=tuple(reviewer.judged(j, game) for j in story.journals))
    return table.with_story(story)


def with_reactions(table: Table, events: Events) -> Changed:
    """Follows the game's story, and notices when it takes a turn."""
    game, end = table.require_game(), table.game_type.turn_end(events)
    if table.story is None:
        return Changed(table, *events)
    before = table.story.among(game.seat_ids)
    if end is None:
        return Changed(table.with_story(before), *events)
    story, asides = before, list[Aside]()
    if len(game.seats) > 1 and (far_behind := table.game_type.far_behind(game)) is not None:
        story = story.with_totals(game, far_behind)
    if before.leader is not None and story.leader is not None and story.leader != before.leader:
        asides.append(TookLead(story.leader, story.leader in before.trailed))
    if end.kind is Kind.BUST and (busts := table.sheet.busts_running(end.event.seat)) in _BUST_RUNS:
        asides.append(BustRun(busts))
    at = events.index(end.event) + 1
    return Changed(table.with_story(story), *events[:at], *asides, *events[at:])


def with_lessons(changed: Changed) -> Changed:
    """Each is taught once. One that must wait, to keep a reply short, comes the next time."""
    table, game = changed.table, changed.table.live_game
    if table.preferences.expert or table.preferences.lessons_off or game is None:
        return changed
    throws = sum(isinstance(event, Thrown) for event in changed.events)
    room = _MOST_LESSONS_AT_ONCE if throws < 2 else 1
    known, new, events = table.preferences.taught, list[str](), list[Event]()

    def teach(lessons: list[str]) -> None:
        for lesson in lessons:
            if len(new) < room and lesson not in (*known, *new):
                new.append(lesson)
                events.append(Taught(lesson))

    for event in changed.events:
        events.append(event)
        if isinstance(event, Started) and not throws:
            teach(_lessons_at_start(table) + table.game_type.lessons_in(event, game, table))
        elif isinstance(event, Played) and not table.player(event.seat).level:
            teach(table.game_type.lessons_in(event, game, table))
    if any(isinstance(event, Played) for event in events):
        teach(table.game_type.lessons_before_moving(game, table))
    if any(isinstance(event, Upsetting | Skipped) for event in events):
        teach([SharedLesson.UNDO])
    return Changed(table.with_preferences(taught=(*known, *new)), *events) if new else changed


def _lessons_at_start(table: Table) -> list[str]:
    if table.keeps_score:
        return []
    if SharedLesson.WAY_BACK not in table.preferences.taught:
        return [SharedLesson.WAY_BACK]
    return [SharedLesson.PACE] if table.records.tallies else []
