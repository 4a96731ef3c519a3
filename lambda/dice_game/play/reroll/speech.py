"""Three Dice, Five Dice and practice, by ear: their questions, help and rules."""

from dice_game.dialog.commands.explaining import Combination, Topic, Valued, Why, WhyLost
from dice_game.dialog.commands.figures import BustCount, MostBusts
from dice_game.dialog.commands.queries import Advice, Chances, Hint
from dice_game.dialog.protocol import Question
from dice_game.dialog.table.journal import Verdict
from dice_game.games.game import Action, Event, Thrown
from dice_game.games.reroll.engine import Reroll
from dice_game.games.reroll.events import Checked, Dealt
from dice_game.games.reroll.rules import MULTIPLIERS, Hand, Variant, hand, points
from dice_game.play.reroll import throws
from dice_game.play.reroll.moves import Lesson
from dice_game.speech import explaining
from dice_game.speech.game_speech import GameSpeech
from dice_game.speech.ssml import Sound
from dice_game.speech.voice import Renderers, Voice, joined
from dice_game.strategy import Level

_HANDS: dict[Combination | None, Hand] = {
    Combination.PAIR: Hand.PAIR,
    Combination.TWO_PAIRS: Hand.TWO_PAIRS,
    Combination.THREE_OF_A_KIND: Hand.THREE_OF_A_KIND,
    Combination.FULL_HOUSE: Hand.FULL_HOUSE,
    Combination.STRAIGHT: Hand.STRAIGHT,
    Combination.FOUR_OF_A_KIND: Hand.FOUR_OF_A_KIND,
    Combination.FIVE_OF_A_KIND: Hand.FIVE_OF_A_KIND,
}


class RerollSpeech(GameSpeech[Reroll]):
    def __init__(self, variant: Variant) -> None:
        self.variant = variant

    def renderers(self) -> Renderers:
        return {
            **throws.RENDERERS,
            Hint: _advice,
            Chances: _advice,
            Valued: self._worth,
            Why: self._why,
            **dict.fromkeys((WhyLost, BustCount, MostBusts), _nothing_is_lost),
        }

    def introduction(self, game: Reroll, voice: Voice) -> str:
        if voice.brief or game.practice:
            return ""
        return joined(
            voice.say("reroll.rounds", count=game.limit or game.rounds),
            voice.say("lesson.rounds") if voice.teaches(Lesson.ROUNDS) else "",
        )

    def ask(self, question: Question, game: Reroll, voice: Voice) -> str:
        asked = super().ask(question, game, voice)
        if voice.teaches(Lesson.REROLLING):
            return joined(voice.say("lesson.rerolling", face=min(game.dice)), asked)
        if isinstance(voice.previous, Checked) and game.opens_round and not game.practice:
            last = game.round == game.variant.rounds
            return joined(
                voice.say("reroll.last_round" if last else "reroll.next_round", round=game.round),
                asked,
            )
        return asked

    def in_brief(self, voice: Voice) -> str:
        variant = self.variant
        if not variant.rounds:
            return super().in_brief(voice)
        return voice.say(
            "About.reroll", dice=variant.dice, rerolls=variant.rerolls, rounds=variant.rounds
        )

    def turn(self, game: Reroll, voice: Voice) -> str:
        number = voice.say("reroll.round", round=game.round, rounds=game.limit or game.rounds)
        sentences = [] if game.practice else [number]
        if game.dice:
            holding = voice.about(
                game.current.id, "reroll.holding", showing=throws.showing(game.dice, voice)
            )
            sentences += [holding, throws.rerolls_left(game, voice)]
        return joined(*sentences)

    def help(self, game: Reroll, voice: Voice) -> str:
        if not game.dice:
            return joined(
                voice.say("reroll.help.roll", dice=game.variant.dice),
                voice.say("reroll.help.no_aim" if game.practice else "reroll.help.aim"),
            )
        return joined(
            voice.say("reroll.help.naming", face=min(game.dice)),
            voice.say("reroll.help.total" if game.practice else "reroll.help.check"),
        )

    def rules(self, voice: Voice) -> dict[Topic, str]:
        variant = self.variant
        if not variant.rounds:
            return {Topic.TURNS: voice.say("reroll.rules.practice", dice=variant.dice)}
        hands = [
            voice.say("reroll.rules.hand", hand=throws.named(one, variant.dice, voice), times=times)
            for one, times in MULTIPLIERS[variant.dice].items()
        ]
        return {
            Topic.TURNS: voice.say(
                "reroll.rules.turns", dice=variant.dice, rerolls=variant.rerolls
            ),
            Topic.SCORING: voice.say("reroll.rules.scoring", hands=hands),
            Topic.WINNING: voice.say("reroll.rules.winning", rounds=variant.rounds),
        }

    def _why(self, query: Why, voice: Voice) -> str:
        game, last_move = voice.game(Reroll), explaining.last_move_by_people(voice)
        checked = [event.dice for event in last_move if isinstance(event, Checked)]
        dice = game.dice or (checked[-1] if checked else ())
        if game.practice or not dice:
            return self.help(game, voice)
        times, name = MULTIPLIERS[len(dice)][hand(dice)], throws.hand_name(dice, voice)
        return voice.say(
            "reroll.why", dice=dice, total=sum(dice), hand=name, times=times, points=points(dice)
        )

    def _worth(self, asked: Valued, voice: Voice) -> str:
        variant = self.variant
        fits = 1 < len(asked.dice) <= variant.dice
        named = hand(asked.dice) if fits else _HANDS.get(asked.hand)
        if not variant.rounds or named not in MULTIPLIERS[variant.dice] or named is Hand.NOTHING:
            return explaining.worth(asked, voice)
        times = MULTIPLIERS[variant.dice][named]
        return voice.say("reroll.worth", hand=throws.named(named, variant.dice, voice), times=times)

    def slip(self, seat: int, verdict: Verdict, voice: Voice) -> str:
        dice, made, better = verdict.dice, verdict.made.places, verdict.better.places
        did = voice.say("did.reroll" if made else "did.check", dice=tuple(dice[at] for at in made))
        instead = voice.say(
            "doing.reroll" if better else "doing.check", dice=tuple(dice[at] for at in better)
        )
        return voice.about(
            seat, "slip.reroll", dice=dice, count=verdict.in_hand, did=did, instead=instead
        )

    def sound(self, event: Event, game: Reroll) -> Sound | None:
        if isinstance(event, Checked) and not game.practice:
            return Sound.BANK
        if isinstance(event, Thrown) and throws.makes_hands(game) and throws.is_great(event.dice):
            return Sound.GREAT_THROW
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
        best = voice.table.records.bests.get(voice.table.game_id)
        beside = (
            voice.say("reroll.best_here", points=best.points)
            if best and best.points > game.top_total
            else ""
        )
        return joined(voice.say("reroll.game_over", total=game.top_total), beside)


def _nothing_is_lost(query: Event, voice: Voice) -> str:
    return voice.say("nothing_is_lost")


def _advice(query: Advice, voice: Voice) -> str:
    from dice_game.strategy import reroll as strategy  # a solver loads only when it is needed

    if (game := voice.game(Reroll)).practice:
        return voice.say("Outlook.practice")
    if not game.rerolls_left:
        return voice.say("Outlook.roll_first")
    place, expected = strategy.best_reroll(game.dice, game.rerolls_left)
    face, now = game.dice[place], points(game.dice)
    if isinstance(query, Chances):
        percent = round(100 * strategy.chance_of_improving(game.dice, place))
        return voice.say("Outlook.odds" if percent else "Outlook.poor", face=face, percent=percent)
    if (gap := game.gap_on_last_turn) is not None:
        if now > gap:
            return voice.say("Outlook.wins")
        if places := strategy.choose(game, Level.HARD).places:
            return voice.say("Outlook.behind", face=game.dice[places[0]], points=gap)
        return voice.say("Outlook.settle", points=now)
    return voice.say(
        "Outlook.reroll" if expected > now else "Outlook.check",
        face=face,
        expected=round(expected),
        points=now,
    )
