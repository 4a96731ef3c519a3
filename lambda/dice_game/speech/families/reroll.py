"""Three Dice, Five Dice and practice, by ear."""

from dice_game.dialog.commands.explaining import Combination, Topic, Valued
from dice_game.dialog.families.reroll import Outlook
from dice_game.dialog.table import Kind
from dice_game.games.game import Action, Dice, Event, Events
from dice_game.games.reroll.engine import Reroll
from dice_game.games.reroll.events import Checked, Dealt, Rerolled
from dice_game.games.reroll.rules import MULTIPLIERS, Hand, Variant, hand, points
from dice_game.speech.families import Family
from dice_game.speech.ssml import Sound
from dice_game.speech.telling import tell
from dice_game.speech.voice import Voice, joined

_HANDS: dict[Combination | None, Hand] = {
    Combination.PAIR: Hand.PAIR,
    Combination.TWO_PAIRS: Hand.TWO_PAIRS,
    Combination.THREE_OF_A_KIND: Hand.THREE_OF_A_KIND,
    Combination.FULL_HOUSE: Hand.FULL_HOUSE,
    Combination.STRAIGHT: Hand.STRAIGHT,
    Combination.FOUR_OF_A_KIND: Hand.FOUR_OF_A_KIND,
    Combination.FIVE_OF_A_KIND: Hand.FIVE_OF_A_KIND,
}


class RerollSpeech(Family[Reroll]):
    def introduction(self, game: Reroll, voice: Voice) -> str:
        if voice.brief or game.practice:
            return ""
        return voice.say("reroll.introduction", rounds=game.variant.rounds)

    def turn(self, game: Reroll, voice: Voice) -> str:
        number = voice.say("reroll.round", round=game.round, rounds=game.variant.rounds or 0)
        sentences = [] if game.practice else [number]
        if game.dice:
            holding = voice.about(game.current.id, "reroll.holding", showing=_showing(game, voice))
            sentences += [holding, _left(game, voice)]
        return joined(*sentences)

    def advice(self, game: Reroll, voice: Voice) -> str:
        if not game.dice:
            return joined(
                voice.say("reroll.help.roll", dice=game.variant.dice),
                voice.say("reroll.help.no_aim" if game.practice else "reroll.help.aim"),
            )
        return joined(
            voice.say("reroll.help.naming", face=min(game.dice)),
            voice.say("reroll.help.total" if game.practice else "reroll.help.check"),
        )

    def rules(self, kind: Kind, voice: Voice) -> dict[Topic, str]:
        variant: Variant = kind.settings
        if not variant.rounds:
            return {Topic.TURNS: voice.say("reroll.rules.practice", dice=variant.dice)}
        hands = [
            voice.say("reroll.rules.hand", hand=_name(one, variant.dice, voice), times=times)
            for one, times in MULTIPLIERS[variant.dice].items()
        ]
        return {
            Topic.TURNS: voice.say(
                "reroll.rules.turns", dice=variant.dice, rerolls=variant.rerolls
            ),
            Topic.SCORING: voice.say("reroll.rules.scoring", hands=hands),
            Topic.WINNING: voice.say("reroll.rules.winning", rounds=variant.rounds),
        }

    def why(self, last_move: Events, game: Reroll, voice: Voice) -> str:
        checked = [event.dice for event in last_move if isinstance(event, Checked)]
        dice = game.dice or (checked[-1] if checked else ())
        if game.practice or not dice:
            return self.advice(game, voice)
        times, name = MULTIPLIERS[len(dice)][hand(dice)], hand_name(dice, voice)
        return voice.say(
            "reroll.why", dice=dice, total=sum(dice), hand=name, times=times, points=points(dice)
        )

    def worth(self, asked: Valued, kind: Kind, voice: Voice) -> str:
        variant: Variant = kind.settings
        fits = 1 < len(asked.dice) <= variant.dice
        named = hand(asked.dice) if fits else _HANDS.get(asked.hand)
        if not variant.rounds or named not in MULTIPLIERS[variant.dice] or named is Hand.NOTHING:
            return super().worth(asked, kind, voice)
        times = MULTIPLIERS[variant.dice][named]
        return voice.say("reroll.worth", hand=_name(named, variant.dice, voice), times=times)

    def sound(self, event: Event, game: Reroll) -> Sound | None:
        if isinstance(event, Checked) and not game.practice:
            return Sound.BANK
        return Sound.ROLL if isinstance(event, Dealt) else None

    def options(self, game: Reroll, voice: Voice) -> list[str]:
        phrases = [voice.say("move.roll")] if game.allows(Action.ROLL) else []
        if game.dice:
            by_face = voice.say("phrase.reroll_face", face=min(game.dice))
            phrases += [by_face, voice.say("phrase.reroll_place"), voice.say("phrase.check")]
        return phrases

    def won(self, game: Reroll, voice: Voice) -> str:
        if not voice.alone:
            return super().won(game, voice)
        best = voice.table.honours.bests.get(voice.table.kind)
        beside = voice.say("reroll.best_here", points=best.points) if best else ""
        return joined(voice.say("reroll.game_over", total=game.top_total), beside)


def hand_name(dice: Dice, voice: Voice) -> str:
    if dice == (6, 6, 6):
        return voice.say("three_sixes")
    return _name(hand(dice), len(dice), voice) if MULTIPLIERS[len(dice)] else ""


@tell.register
def _dealt(event: Dealt, voice: Voice) -> str:
    if voice.recap:
        return voice.about(event.seat, "rolled", dice=event.dice)
    game = _game(voice)
    if voice.brief:
        return joined(voice.label(event.seat), _state(game, voice))
    dealt = voice.about_thrower(event.seat, "Dealt", showing=_showing(game, voice))
    return joined(dealt, _left(game, voice))


@tell.register
def _rerolled(event: Rerolled, voice: Voice) -> str:
    was, now = event.was, tuple(event.dice[place] for place in event.places)
    if voice.recap:
        if isinstance(voice.previous, Rerolled) and voice.previous.seat == event.seat:
            return voice.say("Rerolled.then", was=was, now=now)
        return voice.about(event.seat, "Rerolled.recap", was=was, now=now)
    game, label, same = _game(voice), voice.label(event.seat), was == now
    live = bool(game.dice) and game.current.id == event.seat
    if voice.brief:
        return joined(label, _state(game, voice) if live else voice.say("faces", dice=event.dice))
    showing = _showing(game, voice) if live else voice.say("showing.spent", dice=event.dice)
    return joined(
        label,
        voice.say("Rerolled.same" if same else "Rerolled", was=was, now=now, showing=showing),
        _left(game, voice) if live else "",
    )


@tell.register
def _checked(event: Checked, voice: Voice) -> str:
    if (game := _game(voice)).practice:
        return _state(game, voice)
    brief = voice.brief and not voice.recap
    return voice.about(
        event.seat,
        "Checked.brief" if brief else "Checked.recap" if voice.recap else "Checked",
        dice=event.dice,
        hand=hand_name(event.dice, voice),
        points=event.points,
        total=event.total,
        round=event.round,
    )


@tell.register
def _outlook(outlook: Outlook, voice: Voice) -> str:
    if (game := _game(voice)).practice:
        return voice.say("Outlook.practice")
    if outlook.place is None:
        return voice.say("Outlook.roll_first")
    face, now = game.dice[outlook.place], points(game.dice)
    if not outlook.as_hint:
        percent = outlook.improves
        return voice.say("Outlook.odds" if percent else "Outlook.poor", face=face, percent=percent)
    return voice.say(
        "Outlook.reroll" if outlook.worthwhile else "Outlook.check",
        face=face,
        expected=outlook.expected,
        points=now,
    )


def _game(voice: Voice) -> Reroll:
    assert isinstance(voice.table.game, Reroll)
    return voice.table.game


def _name(kind: Hand, dice: int, voice: Voice) -> str:
    if kind is Hand.NOTHING and dice == 3:
        return voice.say("bust_hand")
    return voice.say(f"hand.{kind.name}")


def _showing(game: Reroll, voice: Voice) -> str:
    """The dice and their worth, to go inside a sentence."""
    dice, name = game.dice, hand_name(game.dice, voice)
    if game.practice:
        total = sum(dice)
        return voice.say(
            "showing.total" if name else "showing.two", dice=dice, hand=name, total=total
        )
    worth = points(dice)
    return voice.say(
        "showing.brief" if voice.brief else "showing", dice=dice, hand=name, points=worth
    )


def _left(game: Reroll, voice: Voice) -> str:
    if game.rerolls_left is None:
        return ""
    return voice.say("rerolls.brief" if voice.brief else "rerolls", count=game.rerolls_left)


def _state(game: Reroll, voice: Voice) -> str:
    return joined(voice.say("reroll.state", showing=_showing(game, voice)), _left(game, voice))


FAMILY = RerollSpeech()
