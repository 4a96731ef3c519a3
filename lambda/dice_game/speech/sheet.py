"""The score sheet, read back; what it shows about a player; and changes to it."""

from collections.abc import Sequence
from itertools import groupby

from dice_game.dialog.commands.adjusting import ConfirmScore
from dice_game.dialog.commands.reading import (
    LinesRead,
    SheetEmpty,
    TurnsRead,
    WhichRound,
)
from dice_game.dialog.last_game import has_earlier_sheet
from dice_game.dialog.rescoring import Effects
from dice_game.dialog.table.sheet import Kind, Line
from dice_game.speech.voice import Renderers, Voice, joined


def worded(line: Line, voice: Voice) -> str:
    if line.kind is Kind.BANK and (own := voice.speech.scored(line, voice)):
        return own
    if line.kind is Kind.HEAD_START and not line.points:
        return voice.say("line.let_in")
    if line.kind is Kind.ADJUSTMENT and line.points < 0:
        return voice.say("line.deduction", points=-line.points)
    return voice.say(f"line.{line.kind.name}", points=abs(line.points))


def totals(seats: Sequence[int], voice: Voice) -> str:
    game = voice.table.require_game()
    each = [voice.about(seat, "total", total=game.seat(seat).total) for seat in seats]
    return voice.say("totals", totals=each) if each else ""


def read(event: LinesRead, voice: Voice) -> str:
    first = event.lines[0]
    if event.is_one_turn:
        lines = [worded(line, voice) for line in event.lines]
        return voice.about(first.seat, "LinesRead.one", round=first.round, lines=lines)
    told = []
    for round, row in groupby(event.lines, lambda line: line.round):
        lines = [
            worded(line, voice)
            if voice.alone
            else voice.about(line.seat, "LinesRead.line", line=worded(line, voice))
            for line in row
        ]
        told.append(
            voice.say("LinesRead" if round else "LinesRead.start", round=round, lines=lines)
        )
    return joined(*told)


def _turns(event: TurnsRead, voice: Voice) -> str:
    first, lines = event.lines[0], [worded(line, voice) for line in event.lines]
    return joined(
        voice.about(first.seat, "TurnsRead", round=max(first.round, 1), lines=lines),
        totals([first.seat], voice) if event.to_the_end else "",
    )


def _empty(event: SheetEmpty, voice: Voice) -> str:
    earlier = has_earlier_sheet(voice.table)
    return joined(voice.say("SheetEmpty"), voice.say("SheetEmpty.last_game") if earlier else "")


def _round(query: WhichRound, voice: Voice) -> str:
    table = voice.table
    if table.game_type.practises:
        return voice.say("WhichRound.none")
    if not table.live_game:
        return voice.say("WhichRound.over", round=table.round)
    game = table.live_game
    rounds, last = game.limit or game.rounds, table.game_type.in_last_round(game)
    return voice.say(
        "WhichRound.of" if rounds else "WhichRound.last" if last else "WhichRound",
        round=table.round,
        rounds=rounds,
    )


def consequences(effects: Effects, voice: Voice) -> str:
    table, result = voice.table, voice.table.result
    replaced = effects.unwon and result and table.live_game and table.game_id == result.game_id
    return joined(
        voice.say("effects.dropped", points=effects.dropped) if effects.dropped else "",
        _for_the_ending(effects, voice),
        voice.say("effects.next_game") if replaced else "",
    )


def _for_the_ending(effects: Effects, voice: Voice) -> str:
    if len(effects.won) > 1:
        return voice.say("effects.shared_win", players=[*map(voice.name, effects.won)])
    if effects.won:
        return voice.about(effects.won[0], "effects.win")
    if effects.unwon:
        return voice.say("effects.no_win")
    if effects.last_round:
        return voice.say(
            "effects.last_round" if effects.last_round > 0 else "effects.no_last_round"
        )
    return ""


def _confirm(question: ConfirmScore, voice: Voice) -> str:
    seat, was, total, *_ = question.effects
    return joined(
        consequences(question.effects, voice),
        voice.about(seat, "ConfirmScore", was=was, total=total),
    )


RENDERERS: Renderers = {
    LinesRead: read,
    TurnsRead: _turns,
    WhichRound: _round,
    SheetEmpty: _empty,
    ConfirmScore: _confirm,
}
