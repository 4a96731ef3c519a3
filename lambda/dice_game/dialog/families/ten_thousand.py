"""What commands mean in Ten Thousand. A solver is imported only by what needs one."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from dice_game.dialog.commands import moves
from dice_game.dialog.commands.reporting import AwaitReport, YourThrow
from dice_game.dialog.commands.switching import DiceCount
from dice_game.dialog.families import Family
from dice_game.dialog.families.picks import picks_at, places_of
from dice_game.dialog.families.playing import Started
from dice_game.dialog.hearing import EVERYTHING, Count, Picks
from dice_game.dialog.protocol import (
    Changed,
    Command,
    Moment,
    NeedsAnswer,
    Noted,
    Outcome,
    Question,
    Said,
)
from dice_game.dialog.refusals import Problem
from dice_game.dialog.reviews import ten_thousand as review
from dice_game.dialog.table import Kind, Table
from dice_game.dialog.table.journal import Journal
from dice_game.dialog.table.lessons import NO_LESSON, Lesson
from dice_game.dialog.table.story import TurnEnd
from dice_game.games.frozen import frozen
from dice_game.games.game import Action, Dice, Event, Events, Forbidden, Move, Refusal, Seat, Won
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.events import Banked, Busted, Illegal, Overshot, Penalised, Rolled
from dice_game.games.ten_thousand.rules import Rules
from dice_game.games.ten_thousand.scoring import Keep, pieces
from dice_game.strategy import Level


@frozen
class Hinted(Event):
    move: Move
    points: int  # at stake
    dice: int  # in hand, once the move's dice are set aside
    risk: int  # the percentage of those dice's throws that lose the points


@frozen
class Odds(Event):
    """Percentages. The first two are for the next throw."""

    bust: int
    overshoot: int
    win: int | None


class AtOffer(Question):
    for_player = True

    def carry_on(self) -> Command:
        return moves.Continue()

    def interpret(self, command: Command) -> Command:
        return moves.Roll(number=command.number) if isinstance(command, DiceCount) else command


class Offer(AtOffer):
    id = "offer"

    def yes(self) -> Command:
        return moves.Continue()

    def no(self) -> Command:
        return moves.Fresh()

    def buttons(self, table: Table) -> Mapping[str, Command]:
        return {"continue": moves.Continue(), "fresh": moves.Fresh()}


class LeftOverOrFresh(AtOffer):
    """After a plain "roll" at an offer."""

    id = "which_dice_to_throw"
    reminds = True


class Choose(moves.Moving):
    """Marks dice to keep, without yet moving. Naming none goes back to the best choice."""

    tap = "choose"

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        game = table.require_unfinished()
        if not isinstance(game, TenThousand):
            raise Refusal(Problem.NO_SUCH_MOVE)
        if not self.dice:
            return Noted(table.with_game(replace(game, held=())), Said())
        game, events = game.hold(keep_named(game, self.dice).dice)
        table = table.with_game(game)
        question = FAMILY.question(game, table)
        if not isinstance(question, moves.Holding):
            return Noted(table, Said(*events))
        held = picks_at(places_of(self.dice, game.dice))
        return Noted(table, Said(question=replace(question, held=held)))


class TenThousandFamily(Family[TenThousand]):
    def new_game(self, kind: Kind, seats: tuple[Seat, ...], table: Table) -> TenThousand:
        """Saying who plays, before the first throw of a quick game, leaves it quick."""
        rules = table.house_rules if table.has_progress(kind) else rules_in_force(table)
        return TenThousand(seats=seats, rules=rules)

    def question(self, game: TenThousand, table: Table) -> Question:
        if table.keeps_score and not game.allows(Action.PASS):
            return AwaitReport(game.offered)
        if game.offered:
            return Offer()
        if not game.dice:
            return moves.Ready()
        return moves.RollOrPass() if game.allows(Action.PASS) else moves.RollAgain()

    def roll(self, game: TenThousand, dice: Picks, number: Count) -> Move:
        if dice:
            return Move(Action.ROLL, _chosen(game, dice))
        if not game.offered:
            return Move(Action.ROLL)
        if number not in (game.rules.dice, game.in_hand):
            raise NeedsAnswer(LeftOverOrFresh())
        return Move(Action.FRESH if number == game.rules.dice else Action.CONTINUE)

    def bank(self, game: TenThousand, dice: Picks) -> Move:
        return Move(Action.PASS, _chosen(game, dice) if dice else ())

    def keep(self, game: TenThousand, dice: Picks) -> Move:
        """Keeping everything is banking, unless players choose dice and all of them score."""
        if dice == EVERYTHING and not (game.rules.choosing and game.best.dice == game.dice):
            return self.bank(game, dice)
        if not game.rules.choosing:
            raise Refusal(Illegal.NO_CHOOSING)
        if game.held and not dice:
            return Move(Action.ROLL, game.held)
        if game.dice and not dice:
            raise NeedsAnswer(moves.WhichToKeep())
        return Move(Action.ROLL, keep_named(game, dice).dice)

    def instead_of(self, move: Move, table: Table, *, only_keeping: bool) -> Outcome | None:
        game = table.game
        if not isinstance(game, TenThousand) or move.action is Action.PASS:
            return None
        asks = only_keeping and game.rules.keep_asks
        if move.keep and (
            table.keeps_score or (asks and Move(Action.PASS, move.keep) in game.legal_moves())
        ):
            return _hold(table, game, move.keep)
        if not table.keeps_score:
            return None
        if move not in game.legal_moves():
            raise Refusal(Forbidden.NO_OFFER)
        dice = game.rules.dice if move.action is Action.FRESH else game.in_hand
        return Said(YourThrow(dice), question=AwaitReport())

    def in_hand(self, game: TenThousand) -> int:
        return game.in_hand

    def reroll(self, game: TenThousand, dice: Picks) -> Move:
        if dice:
            raise Refusal(Illegal.NO_REROLLS)
        return self.roll(game, (), None)

    def robot_move(self, game: TenThousand, level: Level) -> Move:
        from dice_game.strategy.ten_thousand import choose

        return choose(game, level)

    def hint(self, game: TenThousand) -> Event:
        from dice_game.strategy.ten_thousand.throws import risks

        move = self.robot_move(game, Level.HARD)
        keep = game.choose(move.keep)
        points, dice = game.carried + keep.points, game.in_hand_after(keep)
        return Hinted(move, points, dice, _percent(sum(risks(game, points, dice))))

    def odds(self, game: TenThousand) -> Event:
        from dice_game.strategy.ten_thousand import duel
        from dice_game.strategy.ten_thousand.throws import risks

        bust, overshoot = risks(game, game.turn_points, game.in_hand)
        win = _percent(duel.chance_to_win(game)) if duel.covers(game) else None
        return Odds(_percent(bust), _percent(overshoot), win)

    def tries_for_best(self, game: TenThousand, events: Events) -> Iterator[tuple[int, int]]:
        """The best is one turn: a bank, or the turn that hits the target."""
        for event in events:
            if isinstance(event, Banked):
                yield event.seat, event.points
            elif isinstance(event, Rolled) and game.winners and event.points:
                yield event.seat, event.turn_points

    def turn_end(self, events: Events) -> TurnEnd | None:
        for event in reversed(events):
            match event:
                case Penalised():
                    lost = next(bust.lost for bust in events if isinstance(bust, Busted))
                    return TurnEnd(event, lost=lost, bust=True)
                case Banked():
                    return TurnEnd(event, banked=event.points)
                case Busted():
                    return TurnEnd(event, lost=event.lost, bust=True)
                case Overshot():
                    return TurnEnd(event)
        match events:
            case (*_, Rolled() as winning, Won()) if winning.points:
                return TurnEnd(winning, banked=winning.turn_points)
        return None

    def noted(self, journal: Journal, before: TenThousand, events: Events) -> Journal:
        return review.noted(journal, before, events)

    def judged(self, journal: Journal, game: TenThousand) -> Journal:
        return review.judged(journal, game.rules)

    def luck(self, journal: Journal, game: TenThousand) -> tuple[float, float]:
        return review.luck(journal, game.rules)

    def most_unjudged(self, game: TenThousand) -> int:
        slow = game.rules.choosing and game.rules.exact  # each total needs a large plan of its own
        return super().most_unjudged(game) // (6 if slow else 1)

    def far_behind(self, game: TenThousand) -> list[int]:
        """Only whoever has had their chance to answer."""
        mark = game.top_total - max(game.rules.target // 5, 1000)
        return [seat.id for seat in game.seats if seat.id == game.previous and seat.total <= mark]

    def lessons_in(self, event: Event, game: TenThousand) -> Lesson:
        match event:
            case Rolled(_, dice, scoring):
                lessons = Lesson.HOT_DICE if dice == scoring else NO_LESSON
                for piece in pieces(scoring, game.rules):
                    if not piece.combination:
                        lessons |= Lesson.SINGLES if len(piece.dice) < 3 else Lesson.SETS
                return lessons
            case Started():
                return Lesson.GOAL
            case Busted():
                return Lesson.BUST
            case Overshot():
                return Lesson.OVERSHOOT
            case Banked():
                return Lesson.MENDING
        return NO_LESSON

    def lessons_before_moving(self, game: TenThousand) -> Lesson:
        if not game.dice:
            return Lesson.OFFER if game.offered else NO_LESSON
        lessons = Lesson.KEEPING if len(game.choices) > 1 else NO_LESSON
        if game.allows(Action.PASS):
            return lessons | Lesson.BANKING
        if game.short_of_entry:
            return lessons | Lesson.GETTING_IN
        return lessons | Lesson.SMALLEST_BANK if game.turn_points < game.least_bank else lessons

    def forced_move(self, game: TenThousand) -> Move | None:
        forced = len(game.choices) == 1 and not game.allows(Action.PASS)
        return Move(Action.ROLL) if forced else None


def unfinished(table: Table) -> TenThousand | None:
    game = table.games.get(Kind.TEN_THOUSAND)
    return game if isinstance(game, TenThousand) and not game.winners else None


def rules_in_force(table: Table) -> Rules:
    """Of Ten Thousand, whichever game is on the table."""
    game = unfinished(table)
    return game.rules if game else table.house_rules


def _hold(table: Table, game: TenThousand, faces: Dice) -> Changed:
    """The choice is saved, so that it outlasts the microphone."""
    game, events = game.hold(faces)
    return Changed(table.with_game(game), *events)


def _chosen(game: TenThousand, dice: Picks) -> Dice:
    """Naming just the dice that would be kept anyway is no choice, so any rules allow it."""
    if game.rules.choosing and dice != EVERYTHING:
        return keep_named(game, dice).dice
    named = tuple(game.dice[place] for place in places_of(dice, game.dice, keeping=True))
    if dice != EVERYTHING and named != game.best.dice:
        raise Refusal(Illegal.NO_CHOOSING)
    return game.choices[0].dice if game.held else ()


def keep_named(game: TenThousand, dice: Picks) -> Keep:
    return game.choose(
        tuple(game.dice[place] for place in places_of(dice, game.dice, keeping=True))
    )


def _percent(chance: float) -> int:
    """Never 0 or 100 for something that is merely unlikely or likely."""
    return min(max(round(100 * chance), 1), 99) if chance else 0


FAMILY = TenThousandFamily()
