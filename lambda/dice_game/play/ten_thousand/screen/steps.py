"""The throws and turn ends of one reply, to be shown in order."""

from itertools import pairwise

from dice_game.dialog.picks import places_with
from dice_game.games.game import Dice, Events
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.events import (
    Banked,
    Busted,
    Continued,
    Kept,
    LastRoundBegan,
    Overshot,
    Penalised,
    Rolled,
)
from dice_game.games.ten_thousand.scoring import score
from dice_game.screens.game_screen import Die, Step
from dice_game.speech.voice import Voice


def winning_throw(events: Events, game: TenThousand) -> Rolled | None:
    match [event for event in events if isinstance(event, Rolled | Banked | Busted)]:
        case [*_, Rolled() as throw] if throw.seat in game.winners:
            return throw
    return None


def steps_of(events: Events, game: TenThousand, voice: Voice) -> list[Step]:
    """What follows a throw changes its step, or adds another with the same dice."""
    steps: list[Step] = []
    faces: Dice = ()
    carried, last_round_from = 0, 0 if _is_in_last_round(events, game) else None
    robots = [player.id for player in voice.table.seated if player.level]
    for event, following in pairwise((*events, None)):
        match event:
            case LastRoundBegan():
                last_round_from = len(steps)
            case Continued(seat, points) if seat in robots and isinstance(following, Rolled):
                headline = voice.say("screen.builds_on", player=voice.name(seat), points=points)
                steps.append(Step(seat, headline, [Die(0)] * len(following.dice)))
            case Rolled(seat, faces, scoring, points, turn_points):
                carried = turn_points - points
                headline = voice.say("screen.this_turn", points=turn_points)
                gain = turn_points if points and event is winning_throw(events, game) else None
                steps.append(Step(seat, headline, lit(faces, scoring), gain))
            case Kept(seat, kept) if faces:
                points = carried + score(kept, game.rules).points
                steps[-1] = Step(
                    seat, voice.say("screen.this_turn", points=points), lit(faces, kept)
                )
            case Busted(seat) | Overshot(seat):
                lost = voice.about(
                    seat, "screen.bust" if isinstance(event, Busted) else "screen.over"
                )
                steps[len(steps) - bool(faces) :] = [Step(seat, lost, lit(faces, ()), 0)]
                faces = ()
            case Penalised(_, points):
                steps[-1] = steps[-1]._replace(gain=-points)
            case Banked(seat, points):
                banked = voice.about(seat, "screen.banked", points=points)
                steps.append(Step(seat, banked, steps[-1].dice if faces else [], points))
                faces = ()
    if last_round_from is not None:
        steps[last_round_from:] = [s._replace(last_round=True) for s in steps[last_round_from:]]
    return steps


def _is_in_last_round(events: Events, game: TenThousand) -> bool:
    """By the end of these events."""
    reached = game.rules.last_round and game.top_total >= game.rules.target
    return bool(game.owed) or (reached and len(game.seats) > 1 and not winning_throw(events, game))


def lit(dice: Dice, scoring: Dice) -> list[Die]:
    places = places_with(dice, scoring)
    return [Die(face, at in places) for at, face in enumerate(dice)]
