"""Teaching each thing once, when it first happens to a person."""

from dataclasses import replace

from dice_game.dialog.families import family_of
from dice_game.dialog.families.playing import Started
from dice_game.dialog.protocol import Aside, Changed
from dice_game.dialog.table import Table
from dice_game.dialog.table.lessons import NO_LESSON, Lesson
from dice_game.games.frozen import frozen
from dice_game.games.game import Event, Played, Thrown

_MOST_AT_ONCE = 3
_REPORTING = Lesson.TELLING | Lesson.MENDING


@frozen
class Taught(Aside):
    lessons: Lesson


def with_lessons(changed: Changed) -> Changed:
    """A lesson that must wait, to keep a reply short, is taught the next time that it happens."""
    table, game = changed.table, changed.table.live_game
    if table.expert or game is None:
        return changed
    throws = sum(isinstance(event, Thrown) for event in changed.events)
    room = _MOST_AT_ONCE if throws < 2 else 1
    # People with dice of their own know the game, and need only learn to report it.
    syllabus = _REPORTING if table.keeps_score else ~_REPORTING
    taught, events = table.taught, list[Event]()

    def teach(lessons: Lesson) -> None:
        nonlocal taught, room
        for lesson in lessons and lessons & syllabus & ~taught:
            if room:
                taught, room = taught | lesson, room - 1
                events.append(Taught(lesson))

    family = family_of(table.kind)
    for event in changed.events:
        events.append(event)
        if isinstance(event, Started) and not throws:
            teach(_at_start(table) | family.lessons_in(event, game))
        elif isinstance(event, Played) and not table.player(event.seat).level:
            teach(family.lessons_in(event, game))
    if any(isinstance(event, Played) for event in events):
        teach(family.lessons_before_moving(game))
    return changed if taught == table.taught else Changed(replace(table, taught=taught), *events)


def _at_start(table: Table) -> Lesson:
    if table.keeps_score:
        return Lesson.TELLING
    if Lesson.WAY_BACK not in table.taught:
        return Lesson.WAY_BACK
    return Lesson.PACE if table.honours.tallies else NO_LESSON
