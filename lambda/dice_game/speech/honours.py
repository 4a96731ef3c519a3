"""Wins and bests, which players call the records."""

from dice_game.dialog.commands.queries import HonoursBoard, OwnHonours, Streak
from dice_game.dialog.families.playing import BestBeaten
from dice_game.dialog.table.kinds import MAIN_GAME
from dice_game.speech.series import series
from dice_game.speech.telling import tell
from dice_game.speech.voice import Voice, joined

_ENOUGH_FOR_A_TREND = 4  # games
_STEADY = 3  # percent either way


@tell.register
def _board(query: HonoursBoard, voice: Voice) -> str:
    honours = voice.table.honours
    you = {person.name: person.id for person in voice.table.people if voice.is_you(person.id)}
    tallies = [
        voice.about(you[name], "own.tally", wins=wins, count=games)
        if name in you
        else voice.say("tally", player=name, wins=wins, games=games)
        for name, wins, games in sorted(honours.tallies, key=lambda tally: -tally.wins)
    ]
    bests = [
        voice.say(
            f"best.{kind.family}",
            game=kind,
            points=best.points,
            players=[voice.say("you") if n in you else voice.written(n) for n in best.holders],
        )
        for kind, best in honours.bests.items()
    ]
    told = joined(series(voice) if voice.table.lineup else "", *tallies, *bests)
    return told or ("" if voice.table.daily.day else voice.say("no_honours"))


@tell.register
def _own(asked: OwnHonours, voice: Voice) -> str:
    seat, name = asked.seat, voice.table.player(asked.seat).name
    own, career = voice.table.honours.of(name), voice.table.honours.career_of(name)
    tally = (
        voice.about(seat, "own.tally", wins=wins, count=games) for _, wins, games in own.tallies
    )
    versus = [
        voice.say("own.versus.level", level=voice.say(f"level.{level}"), wins=wins, games=games)
        for level, wins, games in career.versus
    ]
    bests = [
        voice.about(
            seat,
            f"own.shared.{kind.family}" if best.shared_with else f"own.best.{kind.family}",
            game=kind,
            points=best.points,
        )
        for kind, best in own.bests.items()
    ]
    lesser_turn = career.best_turn and MAIN_GAME not in own.bests
    return joined(
        joined(*tally) or voice.about(seat, "own.nothing"),
        voice.say("own.versus", levels=versus) if versus else "",
        voice.about(seat, "own.best_turn", points=career.best_turn) if lesser_turn else "",
        *bests,
        voice.about(seat, "own.fastest", count=career.fastest_win) if career.fastest_win else "",
        _trend(seat, career.form, voice)
        if own.tallies and not voice.table.player(seat).level
        else "",
    )


def _trend(seat: int, form: tuple[int, ...], voice: Voice) -> str:
    """The later half of the latest games, beside the earlier half."""
    if len(form) < _ENOUGH_FOR_A_TREND:
        return voice.about(seat, "trend.unknown", count=_ENOUGH_FOR_A_TREND - len(form))
    half = len(form) // 2
    was, now = (round(sum(games) / len(games)) for games in (form[:half], form[half:]))
    if abs(now - was) <= _STEADY:
        return voice.about(seat, "trend.steady", now=now)
    return voice.about(seat, "trend.up" if now > was else "trend.down", was=was, now=now)


@tell.register
def _beaten(event: BestBeaten, voice: Voice) -> str:
    family = voice.table.kind.family
    if voice.alone:
        return voice.say(f"BestBeaten.alone.{family}")
    return voice.about(event.seat, f"BestBeaten.{family}")


@tell.register
def _streak(streak: Streak, voice: Voice) -> str:
    return voice.say("Streak" if streak.count else "Streak.over", count=streak.count)
