"""The race, once it is over: a line a player, through their total after each round."""

from typing import Any

from dice_game.dialog.table.sheet import Kind
from dice_game.games.game import Game
from dice_game.speech.voice import Voice

WIDTH, HEIGHT, _MARGIN = 240, 100, 3
_MOST_POINTS = 24  # on a line, which keeps a long game's response small
COLOURS = (
    *("#ffcf4d", "#6cc8ff", "#ff8f7a", "#fbf7ec", "#c9a0ff"),
    *("#8be36b", "#ff8fd0", "#3fe0d0", "#e0873a", "#9aa7b0"),
)


def standings(game: Game) -> list[int]:
    """Each seat has the colour of its place here."""
    best_first = sorted(game.seats, key=lambda s: (s.id in game.winners, s.total), reverse=True)
    return [seat.id for seat in best_first]


def chart(game: Game, voice: Voice) -> dict[str, Any] | None:
    lines, last = voice.table.sheet.lines, voice.table.sheet.last_round
    first = max((line.round for line in lines if line.kind is Kind.BROUGHT_FORWARD), default=0)
    if not (game.winners and game.top_total and voice.table.contest) or last == first:
        return None
    steps = min(last - first, _MOST_POINTS)
    rounds = [first + (last - first) * step // steps for step in range(steps + 1)]
    totals = {
        seat: [sum(line.gain for line in own if line.round <= round) for round in rounds]
        for seat in standings(game)
        for own in [voice.table.sheet.of(seat)]
    }
    top = max(map(max, totals.values()))

    def path(own: list[int]) -> str:
        across = (_MARGIN + (WIDTH - 2 * _MARGIN) * (r - first) // (last - first) for r in rounds)
        down = (HEIGHT - _MARGIN - (HEIGHT - 2 * _MARGIN) * total // top for total in own)
        return "M" + "L".join(f"{x} {y}" for x, y in zip(across, down, strict=True))

    drawn = [{"path": path(own), "colour": COLOURS[at]} for at, own in enumerate(totals.values())]
    return {
        "lines": drawn[::-1],  # the winner's goes on top
        "box": f"0 0 {WIDTH} {HEIGHT}",
        "top": voice.language.grammar.digits(top),
        "end": voice.say("chart.end", round=last),
        "label": voice.say("chart"),
    }
