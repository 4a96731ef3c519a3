"""What the score sheet shows about the players."""

from collections import Counter
from statistics import fmean

from dice_game.dialog.commands.figures import Average, BustCount, Gap, HighestTurn, MostBusts
from dice_game.dialog.commands.reading import speaker
from dice_game.dialog.table.sheet import Kind, Line
from dice_game.speech.sheet import totals
from dice_game.speech.voice import Renderers, Voice, joined


def _since(voice: Voice) -> str:
    forward = [line.round for line in voice.table.sheet.lines if line.kind is Kind.BROUGHT_FORWARD]
    return voice.say("since_round", round=forward[0]) if forward else ""


def _busts(query: BustCount | MostBusts, voice: Voice) -> str:
    counts = Counter(line.seat for line in voice.table.sheet.lines if line.kind is Kind.BUST)
    if isinstance(query, MostBusts) and not voice.alone:
        return joined(_most_busts(counts, voice), _since(voice))
    named = query.seat if isinstance(query, BustCount) else None
    seat = speaker(voice.table) if named is None else named
    told = voice.about(seat, "BustCount" if counts[seat] else "BustCount.none", count=counts[seat])
    return joined(told, _since(voice))


def _most_busts(counts: Counter[int], voice: Voice) -> str:
    if not counts:
        return voice.say("MostBusts.none")
    most = max(counts.values())
    seats = [seat for seat in voice.table.lineup if counts[seat] == most]
    if len(seats) > 1:
        return voice.say("MostBusts.shared", players=[*map(voice.name, seats)], most=most)
    return voice.about(seats[0], "MostBusts", most=most)


def best_turn(lines: list[Line], voice: Voice) -> str:
    """Of those who share it."""
    points = lines[0].points
    if voice.alone:
        return voice.say("best_turn.alone", points=points)
    if len(lines) > 1:
        players = [voice.name(line.seat) for line in lines]
        return voice.say("best_turn.shared", players=players, points=points)
    return voice.about(lines[0].seat, "best_turn", points=points)


def _highest(query: HighestTurn, voice: Voice) -> str:
    sheet, seat = voice.table.sheet, query.seat
    best = (sheet if seat is None else sheet.among([seat])).greatest(Kind.BANK)
    if seat is None:
        told = best_turn(best, voice) if best else voice.say("nobody_has_scored")
    elif best:
        told = voice.about(seat, "HighestTurn", points=best[0].points, round=best[0].round)
    else:
        told = voice.about(seat, "HighestTurn.none")
    return joined(told, _since(voice))


def _average(query: Average, voice: Voice) -> str:
    """With nobody named, anyone may be asking. A bust counts as 0, and a skip not at all."""
    table, each = voice.table, []
    seats = [speaker(table), *table.require_game().seat_ids] if query.seat is None else [query.seat]
    for seat in dict.fromkeys(seats):
        turns = [ln.gain for ln in table.sheet.of(seat) if ln.is_turn and ln.kind is not Kind.SKIP]
        if turns:
            each.append(voice.about(seat, "Average.one", points=round(fmean(turns))))
    told = voice.say("Average", averages=each) if each else voice.about(seats[0], "Average.none")
    return joined(told, _since(voice))


def gap(seat: int | None, voice: Voice, rival_seat: int | None = None) -> str:
    game = voice.table.require_game()
    own = game.seat(speaker(voice.table) if seat is None else seat)
    others = [other for other in game.seats if other is not own]
    if not others:
        return totals([own.id], voice)
    rival = max(others, key=lambda other: (other.id == rival_seat, other.total))
    lead = own.total - rival.total
    return voice.about(
        own.id,
        "Gap.ahead" if lead > 0 else "Gap.behind" if lead else "Gap.level",
        points=abs(lead),
        rival=voice.say("you.as_rival") if voice.is_you(rival.id) else voice.name(rival.id),
    )


RENDERERS: Renderers = {
    BustCount: _busts,
    MostBusts: _busts,
    HighestTurn: _highest,
    Average: _average,
    Gap: lambda query, voice: gap(query.seat, voice, query.rival_seat),
}
