"""Ten Thousand, on a screen."""

from dice_game.dialog.commands import Verb
from dice_game.dialog.picks import places_of
from dice_game.dialog.replies import Reply
from dice_game.games.game import Action, Dice, Move
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.events import Busted, Overshot, Rolled
from dice_game.games.ten_thousand.rules import DICE, SIX_ONES
from dice_game.screens.parts import Board, Die, Tap
from dice_game.speech.voice import Voice
from dice_game.speech.words import capital, counted

_LABELS = {
    Action.ROLL: "Roll",
    Action.PASS: "Pass",
    Action.CONTINUE: "Continue",
    Action.FRESH: "Fresh dice",
}


def subtitle(game: TenThousand) -> str:
    if game.owed:
        return "Last round"
    return f"To {'' if game.rules.last_round else 'exactly '}{game.rules.target:,}"


def board(game: TenThousand, reply: Reply) -> Board:
    command = reply.question and reply.question.command
    chosen = (
        places_of(command, game.dice)
        if command and command.verb is Verb.CHOOSE and command.picks
        else ()
    )
    keep = game.choose(_faces(game, chosen))
    legal = game.legal_moves()
    buttons = {
        label: Tap(Verb(action), chosen)
        for action, label in _LABELS.items()
        if Move(action, _faces(game, chosen)) in legal
    }
    points, left = game.carried + keep.points, game.left_after(keep)
    if game.dice:
        scoring = chosen or _places(game.dice, keep.dice)
        dice = [
            Die(face, at in scoring, _tap(game, chosen, at)) for at, face in enumerate(game.dice)
        ]
        hand = f"{capital(counted(left, 'die'))} left" if left else "Hot dice!"
        headline, detail = f"{points:,} this turn", f"{hand} · {_need(game, points)}"
        if len(game.choices) > 1 and not chosen:
            detail = f"{hand} · tap dice to choose"
    elif game.offered:
        dice, headline = [Die(0)] * left, f"{points:,} on offer"
        detail = f"Continue with {counted(left, 'die')}, or take six"
    else:
        dice, headline, detail = _between_turns(game, reply)
    return Board(headline, detail, dice, buttons, game.rules.target, game.aside)


def _need(game: TenThousand, points: int) -> str:
    if not game.is_in and points < game.rules.entry:
        return f"{game.rules.entry:,} to get in"
    if game.owed:
        return f"{game.top_total:,} to beat"
    return f"{game.needed - points:,} to go" if points < game.needed else "target reached"


def _between_turns(game: TenThousand, reply: Reply) -> tuple[list[Die], str, str]:
    """The throw that lost a turn, or won the game, stays in view until the next."""
    detail = capital(_need(game, 0))
    events = [e for e in reply.table.last if isinstance(e, Rolled | Busted | Overshot)]
    match events[-2:]:
        case [Rolled(seat, dice), Busted() | Overshot() as ending]:
            what = "busted" if isinstance(ending, Busted) else "went over"
            return [Die(face) for face in dice], f"{Voice(reply.table).name(seat)} {what}", detail
        case [*_, Rolled(seat, dice, scoring)] if seat in game.winners:
            scored = _places(dice, scoring)
            return (
                [Die(face, at in scored) for at, face in enumerate(dice)],
                "Six ones!" if dice == SIX_ONES else "",
                "",
            )
    return [Die(0)] * DICE, "" if game.winners else "Ready to roll", detail


def _tap(game: TenThousand, chosen: tuple[int, ...], place: int) -> Tap | None:
    """Each tap leads to a legal choice: one four of three takes the other two with it."""
    if len(game.choices) < 2:
        return None
    dropping = place in chosen
    wanted = set(chosen) ^ {place}
    order = sorted(range(len(game.dice)), key=lambda at: (at not in wanted, at == place))
    for keep in sorted(game.choices, key=lambda k: len(k.dice), reverse=dropping):
        places = _places(game.dice, keep.dice, order)
        if wanted.issuperset(places) if dropping else wanted.issubset(places):
            return Tap(Verb.CHOOSE, places)
    return Tap(Verb.CHOOSE) if dropping else None


def _faces(game: TenThousand, places: tuple[int, ...]) -> Dice:
    return tuple(game.dice[place] for place in places)


def _places(dice: Dice, faces: Dice, order: list[int] | None = None) -> tuple[int, ...]:
    """Where these faces lie, taking equal dice in the given order."""
    free = order or range(len(dice))
    return tuple(
        sorted(
            place
            for face in set(faces)
            for place in [at for at in free if dice[at] == face][: faces.count(face)]
        )
    )
