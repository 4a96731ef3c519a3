"""How the game stands, in any game."""

from collections.abc import Sequence

from dice_game.dialog.commands.moves import Undone
from dice_game.dialog.commands.queries import (
    AllScores,
    GotIn,
    LastThrow,
    Needed,
    ScoreAsked,
    Scores,
    ThrowsOf,
)
from dice_game.dialog.commands.switching import Switched
from dice_game.dialog.families.playing import MOST_AUTO_THROWS, MOST_ROBOT_THROWS
from dice_game.dialog.protocol import Standing
from dice_game.dialog.table import Kind, Table
from dice_game.dialog.table.kinds import MAIN_GAME
from dice_game.games.game import Game, Thrown
from dice_game.speech.families import family_of
from dice_game.speech.series import to_play_for
from dice_game.speech.telling import tell
from dice_game.speech.voice import Voice, joined

MOST_TOTALS = 4  # at a larger table, only the totals that matter are read out


@tell.register
def _score(asked: Scores | AllScores, voice: Voice) -> str:
    game = voice.table.live_game
    return joined(
        _scores(voice, everyone=isinstance(asked, AllScores)),
        voice.say("nothing_this_turn") if game and not game.dice else "",
    )


@tell.register
def _score_for(asked: ScoreAsked, voice: Voice) -> str:
    playing = voice.table.require_game().current.id == asked.seat
    return joined(totals([asked.seat], voice), _turn(voice) if playing else "")


@tell.register
def _needed(query: Needed, voice: Voice) -> str:
    game = voice.table.live_game
    return (family_of(voice.table.kind).needed(game, voice) if game else "") or _scores(voice)


@tell.register
def _standing(query: Standing, voice: Voice) -> str:
    game, kind = voice.table.game, voice.table.kind
    if game is None:
        return ""
    if game.winners and kind is Kind.DAILY:
        return voice.say(
            "daily.last_time", score=voice.table.daily.score, par=voice.table.daily.par
        )
    if game.winners:
        return joined(last_winner(game, voice), to_play_for(voice))
    return joined(
        "" if kind is MAIN_GAME else voice.say("Standing.game", game=kind), _scores(voice)
    )


@tell.register
def _switched(event: Switched, voice: Voice) -> str:
    return joined(voice.say("Switched", game=voice.title), _scores(voice))


@tell.register
def _undone(event: Undone, voice: Voice) -> str:
    if voice.table.keeps_score:
        return joined(voice.say("Undone.entry"), totals([event.seat], voice), _turn(voice))
    return joined(
        voice.say("Undone"),
        "" if voice.recap else _turn(voice),
    )


@tell.register
def _last_throw(query: LastThrow, voice: Voice) -> str:
    thrown = _latest(voice.table)
    return _throws_of(ThrowsOf(thrown.seat), voice) if thrown else voice.say("LastThrow.none")


@tell.register
def _throws_of(asked: ThrowsOf, voice: Voice) -> str:
    table, latest = voice.table, _latest(voice.table)
    throws = [thrown.dice for thrown in table.robots_threw if thrown.seat == asked.seat]
    cut = len(table.robots_threw) >= MOST_ROBOT_THROWS and table.robots_threw[0].seat == asked.seat
    if latest and latest.seat == asked.seat:
        throws = [*(table.thrown_before if latest == table.thrown else ()), latest.dice]
        cut = len(throws) >= MOST_AUTO_THROWS
    if not throws:
        played = table.require_game().seat(asked.seat).turns
        return voice.about(asked.seat, "ThrowsOf.unknown" if played else "ThrowsOf.not_yet")
    return joined(
        voice.say("ThrowsOf.latest") if cut else "",
        voice.about(asked.seat, "rolled", dice=throws[0]),
        *(voice.say("then", dice=dice) for dice in throws[1:]),
    )


def _latest(table: Table) -> Thrown | None:
    """A person's."""
    game = table.game
    return Thrown(game.current.id, game.dice) if game and game.dice else table.thrown


@tell.register
def _got_in(asked: GotIn, voice: Voice) -> str:
    return family_of(voice.table.kind).got_in(asked.seat, voice.table.game, voice)


def last_winner(game: Game, voice: Voice) -> str:
    if len(game.winners) > 1:
        return voice.say("Standing.shared", players=[*map(voice.name, game.winners)])
    return voice.about(game.winners[0], "Standing.won")


def totals(seats: Sequence[int], voice: Voice) -> str:
    game = voice.table.require_game()
    each = [voice.about(seat, "total", total=game.seat(seat).total) for seat in seats]
    return voice.say("totals", totals=each) if each else ""


def _turn(voice: Voice) -> str:
    game = voice.table.live_game
    return family_of(voice.table.kind).turn(game, voice) if game else ""


def _scores(voice: Voice, *, everyone: bool = False) -> str:
    game = voice.table.contest
    if game is None:
        return _turn(voice) if voice.table.live_game else _standing(Standing(), voice)
    if everyone or len(game.seats) <= MOST_TOTALS:
        return joined(totals(game.seat_ids, voice), _turn(voice))
    recent = [*dict.fromkeys(seat for seat in (game.current.id, game.previous) if seat is not None)]
    if not game.top_total:
        return joined(totals(recent, voice), voice.say("nobody_has_scored"), _turn(voice))
    leader, shared = voice.table.player(game.leaders[0]), len(game.leaders) > 1
    return joined(
        totals([seat for seat in recent if seat != leader.id], voice),
        voice.say("leads.shared" if shared else "leads", player=leader.name, total=game.top_total),
        _turn(voice),
    )
