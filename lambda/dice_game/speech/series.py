"""How the series between these players stands, and what there is to play for."""

from dice_game.dialog.table.series import best_level
from dice_game.speech.voice import Voice, joined
from dice_game.strategy import Level

_RUN = 3  # after each so many wins or losses in a row, another level is suggested


def series(voice: Voice) -> str:
    seated = voice.table.seated
    wins = voice.table.honours.series_of(seated).wins_by_seat(seated)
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
    played = voice.table.honours.series_of(seated)
    if played.level is None or played.level is not best_level(seated) or played.run % _RUN:
        return ""
    if played.run > 0:
        return "" if played.level is levels[-1] else voice.say("try_harder", count=played.run)
    return "" if played.level is levels[0] else voice.say("try_easier", count=-played.run)


def to_play_for(voice: Voice) -> str:
    """Between games."""
    kind = voice.table.kind
    if not voice.alone:
        return joined(series(voice), another_level(voice))
    best = voice.table.honours.bests.get(kind)
    return voice.say(f"to_beat.{kind.family}", points=best.points) if best else ""
