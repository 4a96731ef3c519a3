"""The family table: head starts, sitting out, a limit on rounds, the match, and teams."""

from dice_game.dialog.beginning import OtherLength
from dice_game.dialog.commands.head_starts import HeadStartGiven
from dice_game.dialog.commands.limits import LimitSet
from dice_game.dialog.commands.matches import MatchOff, MatchScore, MatchSet
from dice_game.dialog.commands.returning import AreTheyBack
from dice_game.dialog.commands.seating import Left, TeamChanged
from dice_game.dialog.commands.sitting_out import SatOut
from dice_game.dialog.commands.teams import TeamsMade
from dice_game.dialog.questions import Rematch
from dice_game.dialog.table.players import individuals
from dice_game.dialog.table.sheet import Kind
from dice_game.games.game import FinalRound, Skipped
from dice_game.speech.voice import Renderers, Voice, joined


def arrangements(voice: Voice) -> str:
    """As a game starts."""
    table, match = voice.table, voice.table.records.live_match
    given = [line for line in table.sheet.lines if line.kind is Kind.HEAD_START]
    game = table.require_game()
    return joined(
        *(_head_start(HeadStartGiven(line.seat, line.points), voice) for line in given),
        _limit(LimitSet(), voice)
        if game.limit or (game.rounds and voice.aside(OtherLength))
        else "",
        (match_score(voice) if match.games else _match_set(MatchSet(), voice)) if match else "",
        sitting_out(voice),
    )


def _head_start(event: HeadStartGiven, voice: Voice) -> str:
    return voice.about(
        event.seat, "HeadStartGiven" if event.points else "HeadStartGiven.in", points=event.points
    )


def sitting_out(voice: Voice) -> str:
    away = [*map(voice.written, voice.table.away)]
    return voice.say("sitting_out", players=away, count=len(away)) if away else ""


def _are_they_back(question: AreTheyBack, voice: Voice) -> str:
    away = [*map(voice.written, voice.table.away)]
    return voice.say("AreTheyBack", players=away, count=len(away))


def _skipped(event: Skipped, voice: Voice) -> str:
    return "" if isinstance(voice.previous, SatOut | Left) else voice.about(event.seat, "Skipped")


def _limit(event: LimitSet, voice: Voice) -> str:
    game = voice.table.require_game()
    rounds = game.limit or game.rounds
    if not rounds:
        return voice.say("LimitSet.none")
    return voice.say("LimitSet.now" if rounds == game.round else "LimitSet", round=rounds)


def _final_round(event: FinalRound, voice: Voice) -> str:
    """Unless the game has a last round of its own, or robots have finished it since."""
    game = voice.table.live_game
    return voice.say("FinalRound") if game and not voice.table.game_type.in_last_round(game) else ""


def _match_set(event: MatchSet, voice: Voice) -> str:
    match = voice.table.records.match
    assert match
    return joined(
        voice.say("MatchSet", games=match.best_of, wins=match.wins_needed),
        match_score(voice) if match.won else "",
    )


def match_score(voice: Voice) -> str:
    match = voice.table.records.match
    if match is None:
        return voice.say("MatchScore.none")
    wins = {seat: match.won.count(seat) for seat in voice.table.lineup}
    most, other, *_ = sorted(wins.values(), reverse=True)
    leaders = [seat for seat in wins if wins[seat] == most]
    if not most:
        return voice.say("match.no_wins", wins=match.wins_needed)
    if len(leaders) > 1:
        players = [*map(voice.name, leaders)]
        return voice.say("match.level", players=players, count=most, wins=match.wins_needed)
    by = voice.say("match.by" if other else "match.by.to_nothing", count=most, other=other)
    by = by if len(wins) == 2 else voice.say("match.by.of_many", count=most)
    return voice.about(leaders[0], "match.leads" if match.winner is None else "match.won", by=by)


def _rematch(question: Rematch, voice: Voice) -> str:
    return voice.say("Rematch.match" if voice.table.records.live_match else "Rematch")


def teams(voice: Voice) -> str:
    """Who is in each seat, if any is a team's."""
    return joined(*(_team(seat, voice) for seat in voice.table.lineup if voice.table.has_teams))


def _team(seat: int, voice: Voice) -> str:
    name = voice.table.player(seat).name
    members = [*map(voice.written, individuals(name))]
    return voice.say("team.of" if members[1:] else "team.of_one", team=name, players=members)


RENDERERS: Renderers = {
    HeadStartGiven: _head_start,
    AreTheyBack: _are_they_back,
    Skipped: _skipped,
    LimitSet: _limit,
    FinalRound: _final_round,
    MatchSet: _match_set,
    MatchOff: lambda event, voice: voice.say("MatchOff"),
    MatchScore: lambda query, voice: match_score(voice),
    Rematch: _rematch,
    TeamsMade: lambda event, voice: teams(voice),
    TeamChanged: lambda event, voice: _team(event.seat, voice),
}
