"""Keeping each person's journal, and their career."""

from dataclasses import replace

from dice_game.dialog.families import family_of
from dice_game.dialog.table import Kind, Table
from dice_game.dialog.table.series import best_level
from dice_game.dialog.table.story import Story
from dice_game.games.game import Events, Game, Played
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.rules import STANDARD

_ENOUGH_TO_RATE = 10  # choices in a game


def with_move_noted(table: Table, before: Game, events: Events) -> Table:
    """For a table whose game has just had these events."""
    story, seat, family = table.story, before.current.id, family_of(table.kind)
    if story is None:
        return table
    moved = any(isinstance(event, Played) for event in events) and not table.player(seat).level
    if moved and (journal := story.journal_of(seat)):
        story = story.with_journal(family.noted(journal, before, events))
    most = family.most_unjudged(before)
    if table.require_game().winners or any(len(j.unjudged) > most for j in story.journals):
        story = _judged(story, table.kind, table.require_game())
    return table.with_story(story)


def _judged(story: Story, kind: Kind, game: Game) -> Story:
    journals = (family_of(kind).judged(journal, game) for journal in story.journals)
    return replace(story, journals=tuple(journals))


def with_careers(table: Table, game: Game) -> Table:
    """For a game that has just finished."""
    honours, level = table.honours, best_level(table.seated)
    for person in table.people:
        career, seat = honours.career_of(person.name), game.seat(person.id)
        won = person.id in game.winners
        if level:
            career = career.against(level, int(won))
        full = isinstance(game, TenThousand) and game.rules.target == STANDARD.target
        if won and full and seat.total >= STANDARD.target:
            career = career.with_win_in(seat.turns)
        journal = table.story and table.story.journal_of(person.id)
        if journal and journal.judged >= _ENOUGH_TO_RATE:
            career = career.with_form(round(100 * journal.matched / journal.judged))
        honours = honours.with_career(career)
    return replace(table, honours=honours)
