"""Three Dice, Five Dice and practice at the table."""

from dice_game.dialog.commands.moves import Moving
from dice_game.dialog.game_type import GameType
from dice_game.dialog.playing import make_move
from dice_game.dialog.protocol import Context, Outcome, Question, Said, Started
from dice_game.dialog.questions import Ready
from dice_game.dialog.table import Table
from dice_game.dialog.table.story import TurnEnd
from dice_game.games.game import Action, Event, Events, Move, Seat, Thrown
from dice_game.games.reroll.engine import Reroll
from dice_game.games.reroll.events import Checked
from dice_game.games.reroll.rules import FIVE_DICE, Hand, Variant, hand
from dice_game.play.reroll import moves, review
from dice_game.strategy import Level

_FAR_BEHIND = {3: 40, 5: 300}  # about a round and a half, by the number of dice


class RerollType(GameType[Reroll]):
    has_robot = True
    reviewer = review
    first_lesson = moves.Lesson.REROLLING

    def __init__(self, id: str, variant: Variant) -> None:
        self.id, self.variant = id, variant
        self.offered_for = ("poker_dice",) if variant == FIVE_DICE else ()
        self.has_players = variant.rounds is not None
        self.dice, self.practises = (
            (variant.dice, None) if self.has_players else (None, variant.dice)
        )

    def new_game(self, seats: tuple[Seat, ...], table: Table) -> Reroll:
        return Reroll(seats=seats, variant=self.variant)

    def question(self, game: Reroll, table: Table) -> Question:
        if not game.dice:
            return Ready()
        return moves.PracticeOn() if game.practice else moves.RerollOrCheck()

    def play(self, command: Moving, game: Reroll, table: Table, context: Context) -> Outcome:
        move = moves.move_for(command, game)
        if game.practice and move.action is Action.PASS:  # which only tells the total
            return Said(*game.apply(move, context.throw)[1])
        return make_move(table, move, context.throw)

    def robot_move(self, game: Reroll, level: Level) -> Move:
        from dice_game.strategy.reroll import choose  # a solver loads only when it is needed

        return choose(game, level)

    def turn_end(self, events: Events) -> TurnEnd | None:
        return next((TurnEnd(e, e.points) for e in events if isinstance(e, Checked)), None)

    def far_behind(self, game: Reroll) -> list[int] | None:
        if not (game.winners or game.opens_round):
            return None
        mark = game.top_total - _FAR_BEHIND[game.variant.dice]
        return [seat.id for seat in game.seats if seat.total <= mark]

    def lessons_in(self, event: Event, game: Reroll, table: Table) -> list[str]:
        match event:
            case _ if game.practice:
                return []
            case Started():
                return [moves.Lesson.ROUNDS]
            case Thrown(_, dice) if len(dice) == 3 and hand(dice) is Hand.NOTHING:
                return [moves.Lesson.BUST_SCORES]
        return []

    def lessons_before_moving(self, game: Reroll, table: Table) -> list[str]:
        return [moves.Lesson.REROLLING] if game.rerolls_left else []
