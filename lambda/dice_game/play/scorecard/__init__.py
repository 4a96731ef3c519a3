"""Scorecard at the table."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from msgspec.structs import replace

from dice_game.dialog.commands.moves import Moving
from dice_game.dialog.game_type import GameType
from dice_game.dialog.protocol import Command, Context, Outcome, Question, Started
from dice_game.dialog.questions import Ready
from dice_game.dialog.table import Table
from dice_game.dialog.table.sheet import Kind, Sheet
from dice_game.dialog.table.story import TurnEnd
from dice_game.games.game import Event, Events, Move, Seat
from dice_game.games.scorecard.engine import Scorecard
from dice_game.games.scorecard.events import Filled, Tossed
from dice_game.games.scorecard.rules import Box
from dice_game.play.scorecard import meanings, moves, offers, queries, real_dice, review
from dice_game.play.scorecard.moves import Lesson
from dice_game.strategy import Level

_FAR_BEHIND = 50


class ScorecardType(GameType[Scorecard]):
    id = queries.SCORECARD

    has_robot = takes_real_dice = True
    played_for = ("yahtzee", "kniffel", "yatzy", "generala")
    reviewer = review
    first_lesson = Lesson.KEEPING

    slot_ids: ClassVar[Mapping[str, Iterable[str]]] = {
        "box": Box,
        "old_box": Box,
        "lone_box": (Box.THREE_OF_A_KIND, Box.SMALL_STRAIGHT, Box.LARGE_STRAIGHT, Box.CHANCE),
    }

    def new_game(self, seats: tuple[Seat, ...], table: Table) -> Scorecard:
        return Scorecard(seats=seats)

    def question(self, game: Scorecard, table: Table) -> Question:
        if not game.dice:
            return real_dice.AwaitDice() if table.keeps_score else Ready()
        return moves.KeepOrBox() if game.throws_left else moves.WhichBox()

    def interpret(self, command: Command, table: Table) -> Command:
        return super().interpret(meanings.meaning(command, table), table)

    def play(self, command: Moving, game: Scorecard, table: Table, context: Context) -> Outcome:
        return moves.play(command, game, table, context)

    def robot_move(self, game: Scorecard, level: Level) -> Move:
        from dice_game.strategy.scorecard import choose  # a solver loads only when it is needed

        return choose(game, level)

    def turn_end(self, events: Events) -> TurnEnd | None:
        return next((TurnEnd(e, e.gain) for e in events if isinstance(e, Filled)), None)

    def rescored(self, game: Scorecard, sheet: Sheet, seat: int) -> Scorecard:
        """A turn that has left the sheet leaves the card."""
        card, lines = game.card_of(seat), sheet.of(seat)
        if all(line.kind is not Kind.BROUGHT_FORWARD for line in lines):
            turns = sum(line.kind is Kind.BANK for line in lines)
            game = game.with_card(replace(card, marks=card.marks[:turns]))
        return game

    def far_behind(self, game: Scorecard) -> list[int] | None:
        if not (game.winners or game.opens_round):
            return None
        return [seat.id for seat in game.seats if seat.total <= game.top_total - _FAR_BEHIND]

    def lessons_in(self, event: Event, game: Scorecard, table: Table) -> list[str]:
        if isinstance(event, Started):
            return [Lesson.REPORTING if table.keeps_score else Lesson.GOAL]
        joker = isinstance(event, Tossed) and game.card_of(event.seat).is_joker(event.dice)
        return [Lesson.JOKER] if joker else []

    def lessons_before_moving(self, game: Scorecard, table: Table) -> list[str]:
        if table.keeps_score or not game.dice:
            return []
        if game.throws_left:
            return [] if offers.made_hand(game) or len(set(game.dice)) == 1 else [Lesson.KEEPING]
        return [moves.lesson_on(box) for box in offers.best_boxes(game)]
