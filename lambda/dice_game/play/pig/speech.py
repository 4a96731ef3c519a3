"""Pig, by ear. Its players may be six years old, so it uses few words, and short ones."""

from dice_game.dialog.beginning import OtherLength
from dice_game.dialog.commands.explaining import Topic, Why
from dice_game.dialog.commands.queries import Chances, Hint
from dice_game.dialog.protocol import Question
from dice_game.dialog.table.journal import Verdict
from dice_game.games.game import Action, Event
from dice_game.games.pig import TARGET, Pig, PigBanked, PigBusted, PigThrew
from dice_game.play.pig import Lesson
from dice_game.speech.explaining import last_move_by_people, percent
from dice_game.speech.game_speech import GameSpeech
from dice_game.speech.ssml import Sound
from dice_game.speech.voice import Renderers, Voice, joined
from dice_game.strategy import Level

_NEAR = 20  # from this close to the target, say what is needed


class PigSpeech(GameSpeech[Pig]):
    def renderers(self) -> Renderers:
        return {
            PigThrew: _threw,
            PigBusted: _busted,
            PigBanked: _banked,
            Hint: _hint,
            Chances: _odds,
            Why: self._why,
        }

    def rules(self, voice: Voice) -> dict[Topic, str]:
        target = voice.table.game.target if voice.table.game else TARGET
        return {
            Topic.TURNS: voice.say("pig.rules.turns"),
            Topic.BUSTING: voice.say("pig.rules.busting"),
            Topic.WINNING: voice.say("pig.rules.winning", target=target),
        }

    def in_brief(self, voice: Voice) -> str:
        return joined(*self.rules(voice).values())

    def introduction(self, game: Pig, voice: Voice) -> str:
        is_news = game.target != TARGET or voice.aside(OtherLength)
        told = is_news or voice.teaches(Lesson.PIG_GOAL)
        return voice.say("pig.rules.winning", target=game.target) if told else ""

    def ask(self, question: Question, game: Pig, voice: Voice) -> str:
        if voice.teaches(Lesson.PIG_PASSING):
            return joined(voice.say("pig.lesson"), voice.render(question))
        if game.dice or not (goal := _goal(game, voice)):
            return voice.render(question)
        return joined(goal, voice._replace(by_name=False).render(question))

    def slip(self, seat: int, verdict: Verdict, voice: Voice) -> str:
        did, instead = (
            voice.say(f"did.{verdict.made.action}"),
            voice.say(f"doing.{verdict.better.action}"),
        )
        return voice.about(seat, "pig.slip", points=verdict.points, did=did, instead=instead)

    def sound(self, event: Event, game: Pig) -> Sound | None:
        return {PigBusted: Sound.BUST, PigBanked: Sound.BANK}.get(type(event))

    def _why(self, query: Why, voice: Voice) -> str:
        busted = any(isinstance(event, PigBusted) for event in last_move_by_people(voice))
        return voice.say("pig.rules.busting") if busted else self.in_brief(voice)


def _goal(game: Pig, voice: Voice) -> str:
    """What the turn that is beginning must score, if that could settle the game."""
    seat, needed = game.current, game.target - game.current.total
    behind = game.top_total - seat.total if game.last_turns else 0
    if 0 < behind < needed:
        return voice.about_next("needs.lead", points=behind)
    return voice.about_next("needs.reach", points=needed) if needed <= _NEAR else ""


def _threw(event: PigThrew, voice: Voice) -> str:
    if voice.sums_up(event.seat) or not event.points:
        return ""
    goes_on = isinstance(voice.previous, PigThrew) and voice.previous.seat == event.seat
    label = "" if goes_on else voice.label(event.seat)
    if event.points == sum(event.dice):
        return joined(label, voice.say("face", dice=event.dice))
    return joined(label, voice.say("PigThrew", dice=event.dice, points=event.points))


def _busted(event: PigBusted, voice: Voice) -> str:
    if voice.names_thrower(event.seat):
        return voice.about(event.seat, "PigBusted.named")
    return voice.say("PigBusted")


def _banked(event: PigBanked, voice: Voice) -> str:
    if voice.game(Pig).winners == (event.seat,):  # the win gives the total
        return ""
    if voice.sums_up(event.seat) and event.points != event.total:
        return voice.about(event.seat, "PigBanked.unheard", points=event.points, total=event.total)
    return voice.about(event.seat, "Banked.short", total=event.total)


def _hint(query: Hint, voice: Voice) -> str:
    from dice_game.strategy.pig import choose  # a solver loads only when it is needed

    game = voice.game(Pig)
    if not game.dice:
        return voice.say("pig.hint.first")
    is_pass = choose(game, Level.HARD).action is Action.PASS
    return voice.say("pig.hint.pass" if is_pass else "pig.hint.roll", points=game.points)


def _odds(query: Chances, voice: Voice) -> str:
    from dice_game.strategy.pig import chance_to_win

    game = voice.game(Pig)
    if len(game.seats) != 2 or game.limit or not all(seat.present for seat in game.seats):
        return voice.say("pig.odds")
    return joined(voice.say("pig.odds"), voice.say("Odds.win", win=percent(chance_to_win(game))))
