"""What happened on the way to the board, step by step, and the scoreboard that keeps up with it."""

from typing import Any

from msgspec.structs import replace

from dice_game.games.game import Events, Game, Seat
from dice_game.screens.chart import COLOURS, standings
from dice_game.screens.game_screen import Board, GameScreen, Step
from dice_game.screens.names import short_names
from dice_game.speech.voice import Voice

Json = dict[str, Any]

# Long enough to take in, and about as long in all as a robot's turn takes to tell.
_THROW_MS, _TURN_END_MS = 1100, 1900
_FEW_NAMES, _AMONG_FEW, _AMONG_MANY = 4, 24, 14  # and the letters that each may then have
_WIN = "\N{BULLET}"


def steps_and_scores(
    board: Board, events: Events, game: Game, voice: Voice, screen: GameScreen[Any]
) -> Json:
    steps = [step for step in screen.steps(events, game, voice) if step.dice]
    steps = [step for step in steps if step.seat in game.seat_ids]
    on_board = steps and [die.face for die in steps[-1].dice] == [die.face for die in board.dice]
    shown = steps[:-1] if on_board else steps
    rounds = _rounds(steps, game, voice) if shown else []
    return {
        "steps": [_step(step, game, rounds[at], voice, screen) for at, step in enumerate(shown)],
        "scores": _scores(steps if shown else [], game, voice, screen)
        if voice.table.contest
        else [],
    }


def subtitle(own: str, voice: Voice) -> str:
    """The game's own, and then the match that it is a part of."""
    match = voice.table.records.match if voice.table.contest else None
    part_of = voice.say("screen.match", games=match.best_of) if match else ""
    return " · ".join(filter(None, [own, part_of]))


def _rounds(steps: list[Step], game: Game, voice: Voice) -> list[int]:
    """For each step. The turns that end in them are the last on the sheet."""
    turns, rounds = [line for line in voice.table.sheet.lines if line.is_turn], [game.round]
    for step in reversed(steps):
        rounds.insert(0, turns.pop().round if step.gain is not None and turns else rounds[0])
    return rounds


def _step(step: Step, game: Game, round: int, voice: Voice, screen: GameScreen[Any]) -> Json:
    """It has a subtitle only if that is not the board's, as a response has little room."""
    turn = game.seat_ids.index(step.seat)
    then = screen.subtitle_at(step, replace(game, round=round, turn=turn, winners=()), voice)
    differs = game.winners or then != screen.subtitle(game, voice)
    return {
        **({"subtitle": subtitle(then, voice)} if differs else {}),
        "banner": voice.about(step.seat, "screen.turn"),
        "headline": step.headline,
        "faces": [die.face for die in step.dice],
        "gold": [int(die.scoring) for die in step.dice],
        "seat": step.seat,
        "ms": _THROW_MS if step.gain is None else _TURN_END_MS,
    }


def _names(seat: Seat, names: dict[int, str], voice: Voice) -> Json:
    """A line for each member. Whoever is sitting out is in brackets, and a match's wins follow."""
    match = voice.table.records.match
    first, *mates = (f"({names[m]})" if m in seat.away else names[m] for m in seat.members)
    if wins := match and match.won.count(seat.id):
        first = f"{first} {_WIN * wins}"
    return {"name": first, **({"mates": [f"& {mate}" for mate in mates]} if mates else {})}


def _scores(steps: list[Step], game: Game, voice: Voice, screen: GameScreen[Any]) -> list[Json]:
    """In the order of play and, once the game is won, of the standings."""
    goal = max(screen.goal(game), 1)

    def shown(total: int) -> Json:
        percent = min(100 * total // goal, 100)
        return {"total": voice.language.grammar.digits(total), "percent": percent}

    merit = {seat.id: (seat.id in game.winners, seat.total) for seat in game.seats}
    seats = [*map(game.seat, standings(game))]
    everyone, rows = [member for seat in seats for member in seat.members], []
    longest = _AMONG_MANY if len(everyone) > _FEW_NAMES else _AMONG_FEW
    names = short_names(everyone, longest, voice._replace(individually=True))
    for seat in seats if game.winners else game.seats:
        current = seat.id in (game.winners or (game.current.id,))
        row = {
            **_names(seat, names, voice),
            **shown(seat.total),
            "current": current,
            "seat": seat.id,
        }
        if game.winners:
            row["colour"] = COLOURS[seats.index(seat)]
        if game.winners and len(seats) > 1:
            row["place"] = 1 + sum(other > merit[seat.id] for other in merit.values())
        for at, step in enumerate(steps):
            if step.seat == seat.id and step.gain:
                row["earlier"] = {**shown(seat.total - step.gain), "until": at}
        rows.append(row)
    return rows
