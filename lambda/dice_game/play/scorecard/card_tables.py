"""Whole cards, side by side as on paper: a column a player, which adds up to their total."""

from collections.abc import Callable, Sequence

from dice_game.games.scorecard.engine import Scorecard
from dice_game.games.scorecard.rules import LOWER, UPPER, Box, Card
from dice_game.screens.game_screen import Figure, Figures
from dice_game.screens.names import short_names
from dice_game.screens.sheet import in_groups
from dice_game.speech.voice import Voice

_MOST_COLUMNS, _LETTERS_ACROSS = 4, 32


def card_tables(game: Scorecard, seats: Sequence[int], voice: Voice) -> tuple[Figures, ...]:
    """The upper and the lower half, for each few players."""
    groups = in_groups(seats, _MOST_COLUMNS)
    return tuple(half for group in groups for half in _halves(game, group, voice))


def _halves(game: Scorecard, seats: Sequence[int], voice: Voice) -> tuple[Figures, Figures]:
    cards = [*map(game.card_of, seats)]
    names = short_names(game.seat_ids, _LETTERS_ACROSS // len(seats), voice)

    def line(label: str, of: Callable[[Card], object], gold: bool = False) -> tuple[Figure, ...]:
        return Figure(label), *(Figure(str(of(card)), gold) for card in cards)

    def box(box: Box) -> tuple[Figure, ...]:
        return line(voice.say(f"short_box.{box}"), lambda card: card.filled.get(box, ""))

    def total(card: Card) -> int:
        return game.seat(card.seat).total

    heading = line(voice.say("screen.box"), lambda card: names[card.seat], gold=True)
    besides: dict[str, Callable[[Card], int]] = {
        voice.say("short_box.jokers"): lambda card: card.extra,
        voice.say("short_box.other"): lambda card: total(card) - card.total,
    }
    return (
        (heading, *map(box, UPPER), line(voice.say("short_box.bonus"), lambda card: card.bonus)),
        (
            heading,
            *map(box, LOWER),
            *(line(label, of) for label, of in besides.items() if any(map(of, cards))),
            line(voice.say("csv.total"), total, gold=True),
        ),
    )
