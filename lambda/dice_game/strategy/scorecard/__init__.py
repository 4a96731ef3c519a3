"""How each level plays Scorecard."""

from functools import lru_cache

from dice_game.games.game import Action, Dice, Move
from dice_game.games.scorecard.engine import EVERY_PLACE, Scorecard
from dice_game.games.scorecard.rules import BONUS, BONUS_AT, EXTRA, FIXED, USUAL, Box, Card
from dice_game.strategy import Level
from dice_game.strategy.scorecard.table import BITS, Position, still_to_score
from dice_game.strategy.scorecard.turn import Turn, kept_from

_TIE = 1e-9  # so that rounding never prefers a throw to a box
_A_WIN = 10_000  # points, on the turn that decides a game


def choose(game: Scorecard, level: Level) -> Move:
    if not game.dice:
        return Move(Action.ROLL)
    if level is Level.EASY:
        return _by_habit(game)
    worth = values(game, level)
    most = max(worth.values())
    return next(move for move in worth if worth[move] > most - _TIE)


def values(game: Scorecard, level: Level = Level.HARD) -> dict[Move, float]:
    """Of each distinct move, the boxes first. For hard, that is the points still to come."""
    after, gap = game.turns_after_this, game.gap_on_last_turn if game.limit else None
    turn = _turn(game.card, after, gap, solved=level is Level.HARD)
    worth = {Move(Action.PASS, box=box): value for box, value in turn.boxes(game.dice).items()}
    for kept in kept_from(tuple(sorted(game.dice))) if game.throws_left else ():
        worth[keeping(kept, game.dice)] = turn.keeping(kept, game.throws_left)
    return worth


def expected_total(game: Scorecard, seat: int) -> float:
    """Of that seat's card, with best play and a turn for every open box."""
    card = game.card_of(seat)
    if game.dice and seat == game.current.id:
        return card.total + max(values(game).values())
    return card.total + still_to_score(Position.of(card))


def average() -> float:
    return still_to_score(Position.of(Card(0)))


def keeping(kept: Dice, dice: Dice) -> Move:
    rest = (at for at in EVERY_PLACE if dice[: at + 1].count(dice[at]) > kept.count(dice[at]))
    return Move(Action.REROLL, places=tuple(rest))


@lru_cache(maxsize=16)
def _turn(card: Card, turns_after: int, gap: int | None, *, solved: bool) -> Turn:
    """With fewer turns left than boxes, what is saved for later counts for that much less."""
    filled, upper, fifty = Position.of(card)
    later = min(turns_after / max(len(card.open) - 1, 1), 1)

    def worth(box: Box, points: int, extra: bool) -> float:
        reached = min(upper + points, BONUS_AT) if box.face else upper
        gain = points + EXTRA * extra + (BONUS if upper < BONUS_AT <= reached else 0)
        if gap is not None:
            return gain + _A_WIN * (0.5 if gain == gap else gain > gap)
        if not solved:  # by what the box usually gets, with no thought for the bonus
            return gain - later * USUAL[box]
        holds_fifty = fifty or (box is Box.FIVE_OF_A_KIND and points > 0)
        return gain + later * still_to_score(Position(filled | BITS[box], reached, holds_fifty))

    return Turn(card, worth)


def _by_habit(game: Scorecard) -> Move:
    """Collects one face, unless a fixed score falls, and then takes the most points."""
    choices = game.choices
    best = max(choices, key=choices.__getitem__)
    face = max(game.dice, key=lambda face: (game.dice.count(face), face))
    reroll = keeping((face,) * game.dice.count(face), game.dice)
    content = best in FIXED and choices[best]
    return (
        Move(Action.PASS, box=best)
        if content or not (game.throws_left and reroll.places)
        else reroll
    )
