"""How the game stands, and who is where, in any game."""

from itertools import groupby

from dice_game.dialog.commands.practice import ThrownForFun
from dice_game.dialog.commands.queries import (
    MOST_TOTALS,
    AllRecords,
    AllScores,
    GotIn,
    LastThrow,
    Leaderboard,
    Needed,
    NoMore,
    OtherScores,
    Placing,
    Score,
    untold,
)
from dice_game.dialog.commands.reading import LastScores, LinesRead
from dice_game.dialog.commands.switching import Switched
from dice_game.dialog.playing import MOST_AUTO_THROWS, MOST_ROBOT_THROWS
from dice_game.dialog.protocol import Standing
from dice_game.dialog.table import Table
from dice_game.games.game import Game, Seat, Thrown
from dice_game.speech.figures import gap
from dice_game.speech.records import to_play_for
from dice_game.speech.sheet import read, totals
from dice_game.speech.voice import Renderers, Voice, joined


def _score(asked: Score | AllScores, voice: Voice) -> str:
    if isinstance(asked, Score) and asked.seat is not None:
        playing = voice.table.require_game().current.id == asked.seat
        return joined(totals([asked.seat], voice), turn(voice) if playing else "")
    game = voice.table.live_game
    return joined(
        scores(voice, everyone=isinstance(asked, AllScores)),
        voice.say("nothing_this_turn")
        if game and not (game.dice or voice.table.keeps_score)
        else "",
    )


def _needed(query: Needed, voice: Voice) -> str:
    game = voice.table.live_game
    if not (game and game.target):
        return scores(voice) if voice.alone or not game else gap(query.seat, voice)
    if game.last_turns:
        return joined(gap(query.seat, voice), turn(voice))
    seat = game.current if query.seat is None else game.seat(query.seat)
    short = game.target - seat.total
    if seat is game.current and game.turn_points:
        more = max(short - game.turn_points, 0)
        return voice.say("need_beyond.reach", turn=game.turn_points, points=more)
    return voice.about(seat.id, "needs.reach", points=short)


def standing(query: Standing, voice: Voice) -> str:
    table, game = voice.table, voice.table.game
    if game is None:
        return ""
    if game.winners:
        return joined(last_winner(game, voice), to_play_for(voice))
    named = voice.say("Standing.game", game=voice.title)
    return joined("" if table.game_id == table.main_game_id else named, scores(voice))


def _switched(event: Switched, voice: Voice) -> str:
    return joined(voice.say("Switched", game=voice.title), scores(voice))


def _last_throw(query: LastThrow, voice: Voice) -> str:
    table, recent, latest = voice.table, voice.table.recent, _latest(voice.table)
    seat = latest.seat if latest and query.seat is None else query.seat
    last = table.sheet.last_played
    if seat is None and last and last.is_turn and table.keeps_score:
        return read(LinesRead((last,)), voice)
    if seat is None:
        return voice.say("LastThrow.none")
    throws = [thrown.dice for thrown in recent.robots_threw if thrown.seat == seat]
    cut = len(recent.robots_threw) >= MOST_ROBOT_THROWS and recent.robots_threw[0].seat == seat
    if latest and latest.seat == seat:
        throws = [
            *(recent.thrown_before if latest == recent.thrown else ()),
            latest.dice,
        ]
        cut = len(throws) >= MOST_AUTO_THROWS
    at = None if throws else table.sheet.place_of_turn(seat, -1)
    if at is not None and table.sheet.lines[at].reported:
        return read(LinesRead(table.sheet.entry_at(at)), voice)
    if not throws:
        played = table.require_game().seat(seat).turns
        return voice.about(seat, "ThrowsOf.unknown" if played else "ThrowsOf.not_yet")
    return joined(
        voice.say("ThrowsOf.latest") if cut else "",
        voice.about(seat, "rolled", dice=throws[0]),
        *(voice.say("then", dice=dice) for dice in throws[1:]),
    )


def _latest(table: Table) -> Thrown | None:
    """A person's."""
    game = table.game
    return Thrown(game.current.id, game.dice) if game and game.dice else table.recent.thrown


def _for_fun(event: ThrownForFun, voice: Voice) -> str:
    dice = event.dice
    return voice.say("ThrownForFun", dice=dice, total=sum(dice), count=len(dice))


def _got_in(asked: GotIn, voice: Voice) -> str:
    return voice.say("no_getting_in")


def last_winner(game: Game, voice: Voice) -> str:
    if len(game.winners) > 1:
        return voice.say("Standing.shared", players=[*map(voice.name, game.winners)])
    return voice.about(game.winners[0], "Standing.won")


def turn(voice: Voice) -> str:
    game = voice.table.live_game
    return voice.speech.turn(game, voice) if game else ""


def scores(voice: Voice, *, everyone: bool = False) -> str:
    game = voice.table.contest
    if game is None:
        return turn(voice) if voice.table.live_game else voice.render(Standing())
    if everyone or len(game.seats) <= MOST_TOTALS:
        return joined(totals(_ranking(game), voice), turn(voice))
    recent = [*dict.fromkeys(seat for seat in (game.current.id, game.previous) if seat is not None)]
    if not game.top_total:
        return joined(totals(recent, voice), voice.say("nobody_has_scored"), turn(voice))
    leader, shared = voice.table.player(game.leaders[0]), len(game.leaders) > 1
    return joined(
        totals([seat for seat in recent if seat != leader.id], voice),
        voice.say("leads.shared" if shared else "leads", player=leader.name, total=game.top_total),
        turn(voice),
    )


def _leaderboard(query: Leaderboard, voice: Voice) -> str:
    """The game on the table, once it is under way; until then, the records."""
    game = voice.table.contest
    if not (game and game.started):
        return voice.render(AllRecords())
    return totals(_ranking(game), voice)


def _placing(query: Placing, voice: Voice) -> str:
    game = voice.table.contest
    if game is None:
        return voice.say("Players.practice")
    ranks = _ranks(game)
    if query.place is None:
        result = last_winner(game, voice) if game.winners else voice.say("Placing.undecided")
        return joined(result, totals(_ranking(game), voice))
    if query.place.index_in_order >= len(ranks):
        return joined(voice.say("Placing.nobody"), totals(game.seat_ids, voice))
    seats, place = ranks[query.place.index_in_order], voice.say(f"place.{query.place}")
    total = game.seat(seats[0]).total
    if len(seats) > 1:
        return voice.say(
            "Placing.shared", players=[*map(voice.name, seats)], place=place, total=total
        )
    return voice.about(
        seats[0], "Placing.came" if game.winners else "Placing", place=place, total=total
    )


def _last_scores(query: LastScores, voice: Voice) -> str:
    game = voice.table.require_game()
    each = [
        voice.about(seat, "LinesRead.line", line=game.seat(seat).total) for seat in _ranking(game)
    ]
    return joined(last_winner(game, voice), voice.say("LastScores", totals=each))


def _ranking(game: Game) -> list[int]:
    return [seat for rank in _ranks(game) for seat in rank]


def _ranks(game: Game) -> list[list[int]]:
    """Best first. Six ones can make a winner of the lowest total."""

    def merit(seat: Seat) -> tuple[bool, int]:
        return seat.id in game.winners, seat.total

    ordered = sorted(game.seats, key=merit, reverse=True)
    return [[seat.id for seat in rank] for _, rank in groupby(ordered, merit)]


RENDERERS: Renderers = {
    Score: _score,
    AllScores: _score,
    OtherScores: lambda query, voice: totals(untold(voice.table.require_game()), voice),
    NoMore: lambda query, voice: "",
    Needed: _needed,
    Standing: standing,
    Switched: _switched,
    LastThrow: _last_throw,
    ThrownForFun: _for_fun,
    GotIn: _got_in,
    Leaderboard: _leaderboard,
    Placing: _placing,
    LastScores: _last_scores,
}
