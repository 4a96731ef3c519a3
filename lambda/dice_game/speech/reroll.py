"""Three Dice, Five Dice and practice, by ear."""

from dice_game.dialog.commands import Verb
from dice_game.dialog.replies import Ask, Question, game_of
from dice_game.dialog.reroll import VARIANTS, Outlook
from dice_game.dialog.table import Kind, Table
from dice_game.games.game import Action, Dice, Event, Refused, Won
from dice_game.games.reroll.engine import Reroll
from dice_game.games.reroll.events import Checked, Dealt, Illegal, Rerolled
from dice_game.games.reroll.rules import MULTIPLIERS, Hand, hand, points
from dice_game.speech.ssml import Sound
from dice_game.speech.voice import Voice
from dice_game.speech.words import capital, counted, faces, grouped, joined, listed, small

RECORD = "grand total"
_HANDS = {
    Hand.NOTHING: "nothing",
    Hand.PAIR: "a pair",
    Hand.TWO_PAIRS: "two pairs",
    Hand.THREE_OF_A_KIND: "three of a kind",
    Hand.FULL_HOUSE: "a full house",
    Hand.STRAIGHT: "a straight",
    Hand.FOUR_OF_A_KIND: "four of a kind",
    Hand.FIVE_OF_A_KIND: "five of a kind",
}


def hand_name(dice: Dice) -> str:
    if dice == (6, 6, 6):
        return "three sixes"
    return _name(hand(dice), len(dice)) if MULTIPLIERS[len(dice)] else ""


def tell(event: Event, game: Reroll, voice: Voice) -> str:
    match event:
        case Dealt(seat, dice):
            brief = voice.brief and not voice.recap
            lead = voice.label(seat) if brief else f"{voice.thrower(seat)} rolled"
            return joined(lead, f"{faces(dice)}." if voice.recap else _showing(game, voice))
        case Rerolled():
            return _rerolled(event, game, voice)
        case Checked(_, dice) if game.practice:
            return _showing(game, voice)
        case Checked(seat, dice, worth, total, number):
            shown = f" with {faces(dice)}," if voice.recap else ", with"
            if voice.brief and not voice.recap:
                total_now = f"{voice.does(seat, 'have')} {total:,}, round {number}."
                return f"{capital(hand_name(dice))}, {worth}. {total_now}"
            scored = f"{voice.does(seat, 'score')} {worth}{shown} {hand_name(dice)}"
            return f"{scored}. That's {total:,} after round {number}."
        case Won():
            return _won(game, voice)
        case Outlook():
            return _outlook(event, game)
    return ""


def sound(event: Event, game: Reroll) -> Sound | None:
    if isinstance(event, Checked) and not game.practice:
        return Sound.BANK
    return Sound.ROLL if isinstance(event, Dealt) else None


def introduction(game: Reroll, voice: Voice) -> str:
    if voice.brief or not game.variant.rounds:
        return ""
    rounds = capital(counted(game.variant.rounds, "round"))
    return f"{rounds}. Roll, reroll single dice for a better hand, and check to score it."


def question(asked: Question, game: Reroll, voice: Voice) -> str:
    """In lower case, so that a name can go in front."""
    if asked.ask is Ask.WHICH_DIE:
        keeping = asked.command and asked.command.verb is Verb.KEEP
        return "which dice will you keep?" if keeping else "which die will you reroll?"
    if not game.allows(Action.ROLL):
        return "reroll or check?"
    return "roll again?" if game.dice else "roll?"


def turn(game: Reroll, voice: Voice) -> str:
    """How the current turn stands."""
    number = "" if game.practice else f"It's round {game.round} of {game.variant.rounds}."
    holding = f"{voice.does(game.current.id, 'have')} {_showing(game, voice)}" if game.dice else ""
    return joined(number, holding)


def needed(game: Reroll) -> str:
    """There is no target: the scores are the answer."""
    return ""


def options(game: Reroll) -> list[str]:
    legal = ["roll"] if game.allows(Action.ROLL) else []
    if game.allows(Action.PASS):
        legal += [f"reroll the {small(min(game.dice))}", "reroll the first die", "check"]
    return legal


def advice(game: Reroll, voice: Voice) -> str:
    """Help for this moment."""
    if not game.dice:
        aim = "Nothing is scored." if game.practice else "Matching dice multiply your score."
        return (
            f'Say "roll" to throw {counted(game.variant.dice, "die")}. '
            f"Then you can reroll them one by one. {aim}"
        )
    return (
        f'Name a die by its face, as in "reroll the {small(min(game.dice))}", '
        "or by its place, as in "
        '"reroll the first die". Say "check" to '
        f"{'hear the total' if game.practice else 'score the hand'}."
    )


def rules(kind: Kind, table: Table) -> dict[str, str]:
    variant = VARIANTS[kind]
    dice = counted(variant.dice, "die")
    if not variant.rounds or not variant.rerolls:
        return {
            "turns": (
                f"Roll {dice}, and reroll any die as often as you like. Check gives the total. "
                "Nothing is scored."
            )
        }
    multipliers = (f"{_name(h, variant.dice)}, {n}" for h, n in MULTIPLIERS[variant.dice].items())
    return {
        "turns": f"In each round, roll {dice}. You then have {counted(variant.rerolls, 'reroll')}, "
        "of one die each. Check to score the hand; it is checked for you when the rerolls run out.",
        "scoring": (
            f"A hand scores the sum of its dice times a multiplier: {'; '.join(multipliers)}."
        ),
        "winning": f"The highest grand total after {counted(variant.rounds, 'round')} wins.",
    }


def refusal(refused: Refused, table: Table) -> str:
    if refused.reason == Illegal.TOO_FEW_REROLLS:
        wanted, left = refused.numbers
        return f"That takes {counted(wanted, 'reroll')}, and you have {small(left)} left."
    return {
        Illegal.ALREADY_THROWN: f"You've had this round's roll: {faces(game_of(table).dice)}.",
        Illegal.NOTHING_TO_REROLL: 'That keeps every die. To score the hand, say "check".',
    }[Illegal(refused.reason)]


def _name(kind: Hand, dice: int) -> str:
    return "a bust" if kind is Hand.NOTHING and dice == 3 else _HANDS[kind]


def _showing(game: Reroll, voice: Voice) -> str:
    dice, name = game.dice, hand_name(game.dice)
    if game.rerolls_left is None:
        return f"{faces(dice)}: {f'{name}, ' if name else ''}total {sum(dice)}."
    if voice.brief:
        return f"{faces(dice)}: {name}, {points(dice)}. {capital(small(game.rerolls_left))} left."
    left = capital(counted(game.rerolls_left, "reroll"))
    return f"{faces(dice)}: {name}, worth {points(dice)}. {left} left."


def _rerolled(event: Rerolled, game: Reroll, voice: Voice) -> str:
    was = listed(f"the {small(face)}" for face in event.was)
    now = listed(f"a {small(event.dice[place])}" for place in event.places)
    if len(event.places) > 2:
        was, now = grouped(event.was), grouped(tuple(event.dice[place] for place in event.places))
    if voice.recap:
        again = isinstance(voice.previous, Rerolled) and voice.previous.seat == event.seat
        return f"{'Then' if again else f'{voice.name(event.seat)} rerolled'} {was} to {now}."
    live = bool(game.dice) and game.current.id == event.seat
    spent = "." if voice.brief else ", with no rerolls left."
    showing = _showing(game, voice) if live else faces(event.dice) + spent
    if voice.brief:
        return joined(voice.label(event.seat), showing)
    same = event.was == tuple(event.dice[place] for place in event.places)
    changed = f"{capital(was)} {'stayed' if same else 'became'} {now}."
    return joined(voice.label(event.seat), changed, "Still" if same else "Now", showing)


def _won(game: Reroll, voice: Voice) -> str:
    total = game.seat(game.winners[0]).total
    if voice.alone:
        best = voice.table.records.bests.get(voice.table.kind)
        beside = f"The best here is {best.points:,}." if best else ""
        return joined(f"Game over, with a grand total of {total:,}.", beside)
    if len(game.winners) > 1:
        return f"{listed(map(voice.name, game.winners))} share the win, with {total:,}!"
    return f"{voice.does(game.winners[0], 'win')} with {total:,}!"


def _outlook(outlook: Outlook, game: Reroll) -> str:
    if game.practice:
        return "Nothing is at stake in practice, and each face comes up one time in six."
    if outlook.place is None:
        return "Roll first: there's no choice to make yet, and no way to lose points."
    die, now = f"the {small(game.dice[outlook.place])}", points(game.dice)
    if not outlook.as_hint and not outlook.improves:
        return "You can't lose the round, and one reroll is unlikely to help."
    if not outlook.as_hint:
        return (
            f"You can't lose the round. Rerolling {die} improves your hand {outlook.improves} "
            "percent of the time."
        )
    if outlook.worthwhile:
        return f"Reroll {die}: playing on averages {outlook.expected}, against {now} now."
    return f"Check: you have {now}, and playing on averages {outlook.expected}."
