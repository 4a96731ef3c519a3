"""Reviewing Scorecard. The solver is imported only by what needs it."""

from math import sqrt

from msgspec.structs import replace

from dice_game.dialog.table.journal import Journal, Verdict, every_throw
from dice_game.games.game import Action, Events, Move, Seat, Skipped
from dice_game.games.scorecard.engine import Scorecard
from dice_game.games.scorecard.events import Filled, Tossed
from dice_game.games.scorecard.rules import (
    BONUS_AT,
    BOXES,
    FIXED,
    LOWER,
    THROWS,
    UPPER,
    Box,
    Card,
    Mark,
)

LUCK_NEEDS_JUDGING = True
_WIDTH = 7
_SPREAD_OF_A_GAME = 60  # points
_NEGLIGIBLE = 0.01  # which is about as fine as the table


def noted(journal: Journal, before: Scorecard, events: Events) -> Journal:
    move = next((event for event in events if isinstance(event, Tossed | Filled | Skipped)), None)
    by_points = isinstance(move, Filled) and not before.dice
    if by_points or isinstance(move, Skipped) or (isinstance(move, Tossed) and move.reported):
        return replace(journal, skipped=journal.skipped + 1)  # throws that went unseen
    if move is None or len(before.legal_moves()) < 2:
        return journal
    if not before.fills_its_card:
        return replace(journal, unrated=journal.unrated + 1)
    card, throws = before.card, every_throw()
    made = (
        BOXES.index(move.mark.box)
        if isinstance(move, Filled)
        else len(BOXES) + throws.index(tuple(sorted(move.kept)))
    )
    return journal.noting(
        *(
            sum(1 << at for at, box in enumerate(part) if box in card.filled)
            for part in (UPPER, LOWER)
        ),
        min(card.upper, BONUS_AT),
        bool(card.filled.get(Box.FIVE_OF_A_KIND)),
        before.throws_left,
        throws.index(tuple(sorted(before.dice))),
        made,
    )


def with_box_moved(journal: Journal, card: Card) -> Journal:
    """The card's latest box takes the place of the one noted for that turn, if one was."""
    *_, last = None, *journal.rows(_WIDTH)
    if not last or len(_position(last).cards[0].marks) != len(card.marks) - 1:
        return journal
    return replace(journal, unjudged=journal.unjudged[:-1]).noting(BOXES.index(card.marks[-1].box))


def most_unjudged(game: Scorecard) -> int:
    return _WIDTH * THROWS * len(BOXES)


def judged(journal: Journal, game: Scorecard) -> Journal:
    return journal.with_verdicts([_verdict(row) for row in journal.rows(_WIDTH)])


def _position(row: list[int]) -> Scorecard:
    """As much of the game as the solver looks at. One box stands for the whole upper total."""
    upper_boxes, lower_boxes, upper, fifty, throws_left, throw, _ = row
    boxes = [
        box for at, box in enumerate(BOXES) if (upper_boxes | lower_boxes << len(UPPER)) >> at & 1
    ]
    points = {Box.FIVE_OF_A_KIND: fifty * FIXED[Box.FIVE_OF_A_KIND]}
    marks = tuple(
        Mark(box, upper if box.face and box is boxes[0] else points.get(box, 0)) for box in boxes
    )
    return Scorecard(
        seats=(Seat(0),),
        round=len(boxes) + 1,
        cards=(Card(0, marks),),
        dice=every_throw()[throw],
        throws_left=throws_left,
    )


def _verdict(row: list[int]) -> Verdict | None:
    from dice_game.strategy import scorecard as strategy

    game, number = _position(row), row[-1]
    if number < len(BOXES):
        made = Move(Action.PASS, box=BOXES[number])
    else:
        made = strategy.keeping(every_throw()[number - len(BOXES)], game.dice)
    worth = strategy.values(game)
    better = max(worth, key=worth.__getitem__)
    cost = worth[better] - worth[made]
    return (
        Verdict(round(cost), game.dice, 0, game.throws_left, made, better)
        if cost > _NEGLIGIBLE
        else None
    )


def luck(journal: Journal, game: Scorecard) -> tuple[float, float]:
    """What the card is heading for, with the cost of slips put back, against a blank card."""
    from dice_game.strategy import scorecard as strategy

    if journal.skipped or journal.unrated:
        return 0, 0
    card = game.card_of(journal.seat)
    gain = strategy.expected_total(game, journal.seat) - strategy.average()
    return gain + journal.cost, _SPREAD_OF_A_GAME * sqrt(len(card.marks) / len(BOXES))
