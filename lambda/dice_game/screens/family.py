"""The family table's page: a row for each person, and three for the game."""

from collections.abc import Callable

from dice_game.dialog.beginning import may_get_head_start
from dice_game.dialog.commands.head_starts import GiveHeadStart, TakeHeadStart, head_start_of
from dice_game.dialog.commands.limits import NoLimit, SetLimit, ran_out
from dice_game.dialog.commands.matches import EndMatch, PlayMatch
from dice_game.dialog.commands.menu import Page, Show, ShowTeams
from dice_game.dialog.commands.sitting_out import Rejoin, SitOut
from dice_game.dialog.commands.teams import JoinTeam, MakeTeams, NoTeams
from dice_game.dialog.protocol import Command
from dice_game.dialog.table import Table
from dice_game.dialog.table.match import MATCH_LENGTHS
from dice_game.dialog.table.players import Player
from dice_game.games.game import Game
from dice_game.screens.controls import Control, Row
from dice_game.screens.names import short_names
from dice_game.speech.voice import Voice

_SHORT_GAME, _TEAMS = 5, (2, 3, 4, 5)
_STEPS = 10  # from no head start to the largest
_LONGEST_NAME, _LONGEST_TEAM = 14, 18


def people(game: Game, voice: Voice) -> tuple[Row, ...]:
    """Each has five controls: their state, their team, and the three of their head start."""
    table = voice.table
    everyone = {table.own_id(person): person for person in table.people}
    names = short_names(everyone, _LONGEST_NAME, voice._replace(individually=True))
    return tuple(
        Row(names[id], [_state(person, voice), _team(person, voice), *_start(person, game, voice)])
        for id, person in everyone.items()
    )


def rows(game: Game, voice: Voice) -> tuple[Row, ...]:
    """None of these is offered for a finished game, as it would start another."""
    if game.winners:
        play_on = Row("", [Control(voice.say("button.play_on"), NoLimit())])
        return (play_on,) if ran_out(voice.table) else ()
    return (
        Row(voice.say("row.rounds"), _rounds(game, voice)),
        Row(voice.say("row.match"), _match(voice)),
        Row(voice.say("row.teams"), _teams(voice)),
    )


def teams_for(person: Player, voice: Voice) -> Row:
    table, names = voice.table, short_names(voice.table.lineup, _LONGEST_TEAM, voice)

    def joining(seat: int) -> JoinTeam:
        return JoinTeam(person.name, mate=table.person(table.seat(seat).members[0]).name)

    return Row("", [Control(names[seat], joining(seat)) for seat in _open_to(person, table)])


def _open_to(person: Player, table: Table) -> list[int]:
    """The seats that they could move to, and still leave two sides."""
    is_needed = len(table.lineup) == 2 and not table.seat(person.id).members[1:]
    others = [other.id for other in table.seated if not other.level and other.id != person.id]
    return others if table.live_game and not is_needed else []


def _state(person: Player, voice: Voice) -> Control:
    if person.name in voice.table.away:
        return Control(voice.say("option.sitting_out"), Rejoin(person.name))
    return Control(voice.say("option.playing"), SitOut(person.name))


def _team(person: Player, voice: Voice) -> Control:
    table, label = voice.table, voice.say("option.no_team")
    if table.seat(person.id).members[1:]:
        label = short_names(table.lineup, _LONGEST_TEAM, voice)[person.id]
    return Control(label, ShowTeams(table.own_id(person)) if _open_to(person, table) else None)


def _start(person: Player, game: Game, voice: Voice) -> list[Control]:
    table, who = voice.table, person.name
    allowed, now = table.game_type.head_starts(game), head_start_of(person.id, table)
    in_time = game.winners or may_get_head_start(table, table.game_id, person.id)
    steps = allowed[:: len(allowed) // _STEPS][1:] if in_time else ()
    lower = [GiveHeadStart(who, number=step) for step in steps if step < (now or 0)]
    higher = [GiveHeadStart(who, number=step) for step in steps if step > (now or 0)]
    less = None if now is None else lower[-1] if lower else TakeHeadStart(who)
    label = voice.say("option.no_head_start" if now is None else "option.head_start", points=now)
    return _stepper(less, label, higher[0] if higher else None)


def _stepper(less: Command | None, figure: str, more: Command | None) -> list[Control]:
    return [Control("\N{MINUS SIGN}", less), Control(figure, None, figure=True), Control("+", more)]


def _rounds(game: Game, voice: Voice) -> list[Control]:
    """The first press gives a short game or, in mid-game, ends it with this round."""
    limit, whole = game.limit, _choice(voice.say("option.no_limit"), NoLimit(), not game.limit)
    if not limit:
        first = SetLimit(game.round if game.started else _SHORT_GAME)
        more = None if game.rounds else first  # it has all the rounds that it can have
        return [whole, *_stepper(first, voice.say("option.all_rounds"), more)]
    fewer = SetLimit(limit - 1) if limit > game.round else None
    return [whole, *_stepper(fewer, str(limit), SetLimit(limit + 1))]


def _match(voice: Voice) -> list[Control]:
    match, rivals = voice.table.records.live_match, len(voice.table.lineup) > 1
    allowed, now = dict.fromkeys(MATCH_LENGTHS, rivals), match.best_of if match else 0
    return _counts(EndMatch(), PlayMatch, allowed, now, voice)


def _teams(voice: Voice) -> list[Control]:
    everyone = voice.table.people
    now = len({person.id for person in everyone}) if voice.table.has_teams else 0
    return _counts(NoTeams(), MakeTeams, {n: n < len(everyone) for n in _TEAMS}, now, voice)


def _counts(
    none: Command, of: Callable[[int], Command], allowed: dict[int, bool], now: int, voice: Voice
) -> list[Control]:
    counts = (_choice(str(n), of(n) if allowed[n] else None, n == now) for n in allowed)
    return [_choice(voice.say("option.off"), none, not now), *counts]


def _choice(label: str, command: Command | None, chosen: bool) -> Control:
    """One that is already chosen only stays chosen."""
    return Control(label, Show(Page.FAMILY) if chosen else command, chosen)
