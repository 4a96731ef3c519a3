"""Ten Thousand, by ear."""

from dice_game.dialog.house_rules import rules_in_force
from dice_game.dialog.replies import Ask, Question
from dice_game.dialog.table import Kind, Table
from dice_game.dialog.ten_thousand import Hinted, Odds, keep_named
from dice_game.games.game import Action, Dice, Event, Refused, Won
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.events import (
    Banked,
    Busted,
    Continued,
    Declined,
    Illegal,
    Kept,
    LastRoundBegan,
    Overshot,
    Rolled,
)
from dice_game.games.ten_thousand.rules import DICE, SIX_ONES, STANDARD
from dice_game.games.ten_thousand.scoring import combination_points
from dice_game.speech import house_rules
from dice_game.speech.ssml import Sound
from dice_game.speech.voice import Voice
from dice_game.speech.words import capital, counted, faces, grouped, joined, listed, small

RECORD = "turn"
_NEAR = 1000  # from this close to the target, say what is needed
_COMBINATIONS = {6: "a straight", 3: "three pairs", 2: "four and a pair"}  # by different faces


def tell(event: Event, game: TenThousand, voice: Voice) -> str:
    match event:
        case Rolled():
            return _recap(event, voice) if voice.recap else _rolled(event, game, voice)
        case Kept(seat, dice):
            if isinstance(voice.previous, Rolled) and voice.previous.scoring == dice:
                return ""
            return f"{voice.does(seat, 'keep') if voice.recap else 'Keeping'} {grouped(dice)}."
        case Continued(seat, points) if voice.recap:
            return f"{voice.does(seat, 'continue')} from {points:,}."
        case Declined(seat) if voice.recap:
            return f"{voice.does(seat, 'take')} fresh dice."
        case Busted(_, lost):
            if voice.brief or voice.recap:
                return "Bust."
            return f"Bust, losing {lost:,}." if lost else voice.vary("Bust.", "That's a bust.")
        case Overshot(seat, points, needed):
            who = voice.does(seat, "need").replace("You ", "you ") if voice.recap else "you need"
            return f"{points:,} is too many; {who} {needed:,}."
        case Banked(seat, points, total):
            if voice.brief and not voice.recap:
                return f"{voice.does(seat, 'have')} {total:,}."
            if points == total and game.rules.entry:
                return f"{voice.does(seat, 'are')} in with {total:,}."
            return f"{voice.does(seat, 'bank')} {points:,}, for {total:,}."
        case LastRoundBegan():
            return "Last round!"
        case Won():
            return _won(game, voice)
        case Hinted():
            return _hint(event, game)
        case Odds(bust, overshoot, win):
            return joined(
                f"With {counted(game.in_hand, 'die')}, the chance of a bust is {bust} percent"
                + (f", and of going over, {overshoot}." if overshoot else "."),
                f"Your chance of winning is about {win} percent." if win else "",
            )
    return ""


def sound(event: Event, game: TenThousand) -> Sound | None:
    match event:
        case Busted() | Overshot():
            return Sound.BUST
        case Banked():
            return Sound.BANK
        case Rolled(_, dice, scoring) if dice == scoring:
            return Sound.HOT_DICE
        case Rolled(_, dice) if len(dice) == DICE:
            return Sound.ROLL
    return None


def introduction(game: TenThousand, voice: Voice) -> str:
    rules = game.rules
    if rules.target != STANDARD.target:
        return f"This game is to {rules.target:,}."
    return "" if rules == STANDARD else "House rules apply."


def question(asked: Question, game: TenThousand, voice: Voice) -> str:
    """In lower case, so that a name can go in front."""
    ask, chosen = asked
    left = counted(game.in_hand, "die")
    if ask is Ask.WHICH_DIE:
        return "which dice will you keep?"
    if ask is Ask.WHICH_DICE_TO_THROW:
        return f'"continue" with the {left} left over, or "fresh dice"?'
    if chosen:
        keep = keep_named(game, chosen)
        moves = "Roll or pass?" if ask is Ask.ROLL_OR_PASS else "Roll?"
        return f"keeping {grouped(keep.dice)} makes {game.carried + keep.points:,}. {moves}"
    if ask is Ask.ROLL_OR_PASS:
        return "roll or pass?"
    if ask is Ask.ROLL_AGAIN:
        return (
            f"roll all {small(DICE)}?"
            if game.in_hand == DICE and not voice.brief
            else "roll again?"
        )
    prompt = "roll?"
    if ask is Ask.OFFER:
        whose = "" if voice.brief or game.previous is None else f"{voice.name(game.previous)}'s "
        prompt = f"continue {whose}{game.carried:,} with {left}?"
    goal = _goal(game, 0)
    return f"you need {goal}. {capital(prompt)}" if goal else prompt


def turn(game: TenThousand, voice: Voice) -> str:
    """How the current turn stands."""
    if not game.dice:
        return "It's the last round." if game.owed else ""
    return joined(
        f"{voice.does(game.current.id, 'have')} {game.turn_points:,} this turn,",
        "and hot dice." if game.in_hand == DICE else f"with {counted(game.in_hand, 'die')} left.",
        f"The dice show {faces(game.dice)}." if game.rules.choosing else "",
        _needs(game, voice),
    )


def needed(game: TenThousand) -> str:
    points = game.turn_points if game.dice else 0
    if not game.is_in and points < game.rules.entry:
        return f"You need {game.rules.entry:,} in one turn to get in."
    goal = _goal(game, points, " more", within=game.needed)
    return f"{f'With {points:,} this turn, you' if points else 'You'} need {goal}." if goal else ""


def options(game: TenThousand) -> list[str]:
    phrases = {Action.FRESH: "fresh dice"}
    legal = [phrases.get(action, action) for action in Action if game.allows(action)]
    if game.rules.choosing and game.dice:
        legal.append(f"keep {grouped(game.choices[-1].dice)}")
    return legal


def advice(game: TenThousand, voice: Voice) -> str:
    """Help for this moment."""
    if game.offered:
        return (
            f'Say "continue" to throw the {counted(game.in_hand, "die")} left over, starting from '
            f"{game.carried:,}, which a bust would lose. "
            'Or say "fresh dice" to throw six from nothing.'
        )
    if not game.dice:
        return (
            f"You're racing to {'' if game.rules.last_round else 'exactly '}{game.rules.target:,}. "
            'Say "roll" to throw the dice. Ones, fives and three of a kind score, '
            "and after each throw you can bank your points or risk them."
        )
    if game.allows(Action.PASS):
        ways = (
            f'Say "pass" to bank {game.turn_points:,}, or "roll" to try for more: a bust loses it.'
        )
    elif game.in_hand == DICE and not game.rules.hot_dice_may_pass:
        ways = 'Every die scored, and that means throwing all six again. Say "roll".'
    else:
        ways = f'You can\'t bank until this turn reaches {game.rules.entry:,}, so say "roll".'
    if not game.rules.choosing:
        return ways
    keep = options(game)[-1]
    banks = [move.keep for move in game.legal_moves() if move.keep and move.action is Action.PASS]
    banking = f', and "keep {grouped(banks[-1])} and pass" banks that much' if banks else ""
    return f'{ways} Or choose: "{keep}" throws all the rest{banking}.'


def rules(kind: Kind, table: Table) -> dict[str, str]:
    return house_rules.topics(rules_in_force(table))


def refusal(refused: Refused, table: Table) -> str:
    match refused.reason, refused.numbers:
        case Illegal.NO_CHOOSING, _ if table.house_rules.choosing:
            return "Scoring dice are kept for you in this game. Choosing starts with the next."
        case Illegal.NOT_IN, (points, entry):
            return f"You can't pass yet: you have {points:,}, and need {entry:,} to get in."
        case Illegal.DOES_NOT_SCORE, (face,):
            return f"The {small(face)} wouldn't score that way, so you can't keep it."
        case Illegal.WOULD_OVERSHOOT, (points, room, *dice):
            return f"Keeping {grouped(tuple(dice))} is {points:,}: too many, as you need {room:,}."
    return {
        Illegal.OFFER_STANDING: "There are left-over dice on offer.",
        Illegal.HOT_DICE: "You can't pass on hot dice.",
        Illegal.NO_CHOOSING: (
            'Scoring dice are kept for you. To choose your own, say "turn choosing dice on".'
        ),
        Illegal.NO_REROLLS: (
            'Single dice aren\'t rerolled in this game. For that, say "play five dice".'
        ),
        Illegal.LAST_ROUND: "Nobody can join during the last round.",
    }[Illegal(refused.reason)]


def _rolled(event: Rolled, game: TenThousand, voice: Voice) -> str:
    live = bool(game.dice) and game.current.id == event.seat
    hot, left = game.in_hand == DICE, counted(game.in_hand, "die")
    if voice.brief:
        return joined(
            voice.label(event.seat),
            f"{faces(event.dice)}." if live and game.rules.choosing else "",
            f"{event.turn_points:,}, {'hot dice' if hot else left}." if live else "",
            _needs(game, voice) if live else "",
            "Six ones!" if event.dice == SIX_ONES else "",
        )
    thrown = f"{voice.thrower(event.seat)} rolled {faces(event.dice)}."
    if not event.points:
        return joined(thrown, "Six ones!" if event.scoring else "")
    first, name = event.points == event.turn_points, _scoring(event.scoring, event.points, game)
    verb = ("make" if first else "add") + "s" * (len(event.scoring) == 1 or name == "a straight")
    scored = f"{thrown} {capital(name)} {verb} {event.points:,}"
    if not live:
        # The overshoot that follows will give the number.
        return thrown if first and not game.winners else f"{scored}."
    stakes = scored if first else f"{scored}. That's {event.turn_points:,}"
    return joined(
        f"{stakes}. Hot dice!" if hot else f"{stakes}, with {left} left.", _needs(game, voice)
    )


def _recap(event: Rolled, voice: Voice) -> str:
    again = isinstance(voice.previous, Rolled | Kept) and voice.previous.seat == event.seat
    lead = "Then" if again else f"{voice.name(event.seat)} rolled"
    return f"{lead} {faces(event.dice)}{f', for {event.turn_points:,}' if event.points else ''}."


def _scoring(dice: Dice, points: int, game: TenThousand) -> str:
    combination = combination_points(dice, game.rules) == points
    return _COMBINATIONS[len(set(dice))] if combination else grouped(dice)


def _goal(game: TenThousand, points: int, more: str = "", within: int = _NEAR) -> str:
    """What is still needed beyond these turn points, if the end is near."""
    if game.owed:
        short = game.top_total - game.current.total - points
        return f"over {short:,}{more} to lead" if short > 0 else ""
    short = game.needed - points
    if not 0 < short <= within:
        return ""
    return f"{short:,}{more}" if game.rules.last_round else f"exactly {short:,}{more}"


def _needs(game: TenThousand, voice: Voice) -> str:
    if not game.is_in and game.turn_points < game.rules.entry:
        return "" if voice.brief else f"You need {game.rules.entry:,} to get in."
    if goal := _goal(game, game.turn_points, " more"):
        return f"Need {goal.removeprefix('exactly ')}." if voice.brief else f"You need {goal}."
    if game.owed:
        level = game.current.total + game.turn_points == game.top_total
        return "That ties the lead." if level else "That takes the lead."
    return "That reaches the target." if game.turn_points >= game.needed else ""


def _won(game: TenThousand, voice: Voice) -> str:
    first = game.seat(game.winners[0])
    if len(game.winners) > 1:
        return f"{listed(map(voice.name, game.winners))} share the win, with {first.total:,}!"
    exact = first.total == game.rules.target and not game.rules.last_round
    return joined(
        f"Exactly {first.total:,}!" if exact else "",
        voice.does(first.id, "win")
        + (f" with {first.total:,}" if first.total >= game.rules.target and not exact else "")
        + (f" in {first.turns} turn{'s' * (first.turns > 1)}!" if voice.alone else "!"),
    )


def _hint(hint: Hinted, game: TenThousand) -> str:
    action, points, short = hint.move.action, hint.points, game.needed - hint.points
    chosen = hint.move.keep not in ((), game.best.dice)
    move = capital(f"keep {grouped(hint.move.keep)} and {action}" if chosen else action)
    risk = f"{counted(hint.dice, 'die')} would lose it {hint.risk} percent of the time"
    if action is Action.PASS:
        return f"{move}: {points:,} is worth banking, and {risk}."
    if action is Action.FRESH:
        return f"Take fresh dice: {points:,} isn't enough of a start, when {risk}."
    if action is Action.CONTINUE:
        return f"Continue: {points:,} is a good enough start, though {risk}."
    if not any(legal.action is Action.PASS for legal in game.legal_moves()):
        return f"{move}: you can't pass yet."
    if not game.rules.last_round and short <= _NEAR // 4:
        return f"{move}: passing leaves {short:,}, which is hard to hit exactly."
    if game.owed and _goal(game, points):
        return f"{move}: passing now would not take the lead."
    return f"{move}: {points:,} is worth risking, when {risk}."
