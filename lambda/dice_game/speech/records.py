"""The records: wins, bests, and how the series between these players stands."""

from msgspec.structs import astuple

from dice_game.dialog.bests import BestBeaten
from dice_game.dialog.commands.figures import HighestTurn
from dice_game.dialog.commands.queries import AllRecords, OwnBest, OwnRecords, OwnVersus
from dice_game.dialog.table.careers import Career
from dice_game.dialog.table.series import best_level
from dice_game.speech.family import match_score
from dice_game.speech.voice import Renderers, Voice, joined
from dice_game.strategy import Level

_ENOUGH_FOR_A_TREND = 4  # games
_STEADY = 3  # percent either way


def _board(query: AllRecords, voice: Voice) -> str:
    records = voice.table.records
    you = {person.name: person.id for person in voice.table.people if voice.is_you(person.id)}
    tallies = [
        voice.about(you[name], "own.tally", wins=wins, count=games)
        if name in you
        else voice.say("tally", player=name, wins=wins, games=games)
        for name, wins, games in map(astuple, sorted(records.tallies, key=lambda t: -t.wins))
    ]
    bests = [
        voice.say(
            f"best.{voice.table.game_called(id).best}",
            game=voice.game_name(id),
            points=best.points,
            players=[voice.say("you") if n in you else voice.written(n) for n in best.holders],
        )
        for id, best in records.bests.items()
    ]
    told = joined(series(voice) if voice.table.lineup else "", *tallies, *bests)
    return told or voice.say("no_records")


def _own(asked: OwnRecords, voice: Voice) -> str:
    voice = voice._replace(individually=True)
    seat, name = asked.seat, voice.table.person(asked.seat).name
    own, career = voice.table.records.of(name), voice.table.records.career_of(name)
    tally = (
        voice.about(seat, "own.tally", wins=each.wins, count=each.games) for each in own.tallies
    )
    best_of = {id: voice.table.game_called(id).best for id in own.bests}
    bests = [
        voice.about(
            seat,
            f"own.shared.{best_of[id]}" if best.shared_with else f"own.best.{best_of[id]}",
            game=voice.game_name(id),
            points=best.points,
        )
        for id, best in own.bests.items()
    ]
    lesser_turns = [
        voice.about(seat, "OwnBest.turn", game=voice.game_name(id), points=points)
        for id, points in career.best_turns.items()
        if id not in own.bests
    ]
    return joined(
        joined(*tally) or voice.about(seat, "own.nothing"),
        _versus(asked, voice) if career.versus else "",
        *lesser_turns,
        *bests,
        voice.about(seat, "own.fastest", count=career.fastest_win) if career.fastest_win else "",
        _trend(seat, career.form, voice)
        if own.tallies and not voice.table.player(seat).level
        else "",
    )


def _versus(asked: OwnVersus | OwnRecords, voice: Voice) -> str:
    voice = voice._replace(individually=True)
    levels = [
        voice.say("own.versus.level", level=voice.say(f"level.{level}"), wins=wins, games=games)
        for level, wins, games in map(astuple, _career(asked.seat, voice).versus)
    ]
    return voice.about(asked.seat, "own.versus" if levels else "own.versus.none", levels=levels)


def _best(asked: OwnBest, voice: Voice) -> str:
    """A grand total is kept only for whoever has the device's best."""
    voice, table = voice._replace(individually=True), voice.table
    id, career = table.switched_to(table.next_game_id).record_id, _career(asked.seat, voice)
    game, best = voice.game_name(id), table.records.bests.get(id)
    own = table.records.of(career.name).bests.get(id)
    if table.game_called(id).best == "turn":
        points = max(career.best_turns.get(id, 0), own.points if own else 0)
        if not points and table.keeps_score and table.sheet.last_played:  # it is set at the end
            seat = next(seat.id for seat in table.seats if asked.seat in seat.members)
            return voice._replace(individually=False).render(HighestTurn(seat=seat))
        return voice.about(
            asked.seat, "OwnBest.turn" if points else "OwnBest.none", game=game, points=points
        )
    if best is None:
        return voice.about(asked.seat, "OwnBest.none", game=game)
    if own:
        return voice.about(asked.seat, "own.best.total", game=game, points=own.points)
    return voice.say("OwnBest.another", game=game, points=best.points, player=best.name)


def _career(own_id: int, voice: Voice) -> Career:
    return voice.table.records.career_of(voice.table.person(own_id).name)


def _trend(seat: int, form: tuple[int, ...], voice: Voice) -> str:
    """The later half of the latest games, beside the earlier half."""
    if len(form) < _ENOUGH_FOR_A_TREND:
        return voice.about(seat, "trend.unknown", count=_ENOUGH_FOR_A_TREND - len(form))
    half = len(form) // 2
    was, now = (round(sum(games) / len(games)) for games in (form[:half], form[half:]))
    if abs(now - was) <= _STEADY:
        return voice.about(seat, "trend.steady", now=now)
    return voice.about(seat, "trend.up" if now > was else "trend.down", was=was, now=now)


def _beaten(event: BestBeaten, voice: Voice) -> str:
    best = voice.table.game_type.best
    if voice.alone:
        return voice.say(f"BestBeaten.alone.{best}")
    return voice.about(event.seat, f"BestBeaten.{best}")


_RUN = 3  # after each so many wins or losses in a row, another level is suggested


def series(voice: Voice) -> str:
    """Or the match, while there is one."""
    if voice.table.records.match:
        return match_score(voice)
    seated = voice.table.seated
    wins = voice.table.records.series_of(seated).wins_by_seat(seated)
    most, least = max(wins.values()), min(wins.values())
    leaders = [seat for seat in wins if wins[seat] == most]
    if not most:
        return ""
    if most == least:
        return voice.say("series.level", count=most)
    if len(leaders) > 1:
        return voice.say("series.shared", players=[*map(voice.name, leaders)], count=most)
    if len(wins) > 2:
        return voice.about(leaders[0], "series.of_many", count=most)
    return voice.about(
        leaders[0], "series" if least else "series.to_nothing", count=most, other=least
    )


def another_level(voice: Voice) -> str:
    """Only a suggestion: a yes to the rematch changes nothing about it."""
    seated, levels = voice.table.seated, list(Level)
    played = voice.table.records.series_of(seated)
    if played.level is None or played.level is not best_level(seated) or played.run % _RUN:
        return ""
    if played.run > 0:
        return "" if played.level is levels[-1] else voice.say("try_harder", count=played.run)
    return "" if played.level is levels[0] else voice.say("try_easier", count=-played.run)


def to_play_for(voice: Voice) -> str:
    """Between games."""
    if not voice.alone:
        return joined(series(voice), another_level(voice))
    best = voice.table.records.bests.get(voice.table.record_id)
    return voice.say(f"to_beat.{voice.table.game_type.best}", points=best.points) if best else ""


RENDERERS: Renderers = {
    AllRecords: _board,
    OwnRecords: _own,
    OwnBest: _best,
    OwnVersus: _versus,
    BestBeaten: _beaten,
}
