"""Scorecard, by ear: its questions, help and rules."""

from dice_game.dialog.commands.explaining import Topic
from dice_game.dialog.protocol import Question
from dice_game.dialog.table.journal import Verdict
from dice_game.dialog.table.sheet import Line
from dice_game.games.game import Event
from dice_game.games.scorecard.engine import Scorecard
from dice_game.games.scorecard.events import Filled, Tossed
from dice_game.games.scorecard.rules import LOWER
from dice_game.play.scorecard import offers
from dice_game.play.scorecard.moves import Lesson, WhichBox, lesson_on
from dice_game.play.scorecard.speech import advice, cards, entries, throws
from dice_game.speech.game_speech import GameSpeech
from dice_game.speech.ssml import Sound
from dice_game.speech.voice import Renderers, Voice, joined


class ScorecardSpeech(GameSpeech[Scorecard]):
    def renderers(self) -> Renderers:
        return {**advice.RENDERERS, **cards.RENDERERS, **entries.RENDERERS, **throws.RENDERERS}

    def introduction(self, game: Scorecard, voice: Voice) -> str:
        return joined(
            voice.say("card.lesson.goal") if voice.teaches(Lesson.GOAL) else "",
            voice.say("introduction.real_dice") if voice.table.keeps_score else "",
            self.how_to_report(voice) if voice.teaches(Lesson.REPORTING) else "",
        )

    def how_to_report(self, voice: Voice) -> str:
        return voice.say("card.lesson.reporting")

    def ask(self, question: Question, game: Scorecard, voice: Voice) -> str:
        lessons = [
            cards.rule_of(box, voice) for box in game.choices if voice.teaches(lesson_on(box))
        ]
        if voice.teaches(Lesson.KEEPING):
            lessons.append(voice.say("card.lesson.keeping", face=_commonest(game)))
        last = isinstance(voice.previous, Filled) and game.opens_round and game.round == game.rounds
        if not isinstance(question, WhichBox):
            return joined(voice.say("FinalRound") if last else "", *lessons, voice.render(question))
        offered = [
            cards.offer(box, points, voice) for box, points in offers.best_boxes(game).items()
        ]
        return joined(*lessons, voice.to_player("WhichBox", boxes=offered))

    def turn(self, game: Scorecard, voice: Voice) -> str:
        number = voice.say("reroll.round", round=game.round, rounds=game.limit or game.rounds)
        if not game.dice:
            return number
        showing = voice.say("card.showing", dice=tuple(sorted(game.dice)))
        return joined(number, showing, throws.throws_left(game, voice))

    def examples(self, voice: Voice) -> list[str]:
        return [voice.say("phrase.points_in_box"), voice.say("phrase.cross_out")]

    def options(self, game: Scorecard, voice: Voice) -> list[str]:
        if not game.dice:
            first = self.examples(voice) if voice.table.keeps_score else [voice.say("move.roll")]
            return [*first, voice.say("phrase.whats_left"), voice.say("phrase.read_card")]
        box = voice.say(f"box.{next(iter(offers.best_boxes(game)))}")
        keep = [voice.say("phrase.keep_face", face=_commonest(game))] if game.throws_left else []
        asks = voice.say("phrase.best_boxes" if game.throws_left else "phrase.whats_left")
        return [*keep, voice.say("phrase.fill", box=box), asks]

    def help(self, game: Scorecard, voice: Voice) -> str:
        if not game.dice:
            now = voice.say("card.help.real_dice" if voice.table.keeps_score else "card.help.roll")
        else:
            box, face = voice.say(f"box.{next(iter(offers.best_boxes(game)))}"), _commonest(game)
            keep = voice.say("card.help.keep", face=face, other=min(game.dice))
            now = joined(keep if game.throws_left else "", voice.say("card.help.box", box=box))
        return joined(now, voice.say("card.help.card"))

    def rules(self, voice: Voice) -> dict[Topic, str]:
        boxes = (cards.rule_of(box, voice) for box in LOWER)
        return {
            Topic.TURNS: voice.say("card.rules.turns"),
            Topic.SCORING: joined(voice.say("card.rules.upper"), *boxes),
            Topic.BONUS: voice.say("card.rules.bonus"),
            Topic.JOKER: voice.say("card.rules.joker"),
            Topic.WINNING: voice.say("card.rules.winning"),
        }

    def in_brief(self, voice: Voice) -> str:
        return joined(voice.say("card.rules.turns"), voice.say("card.rules.winning"))

    def scored(self, line: Line, voice: Voice) -> str:
        return entries.scored(line, voice)

    def won(self, game: Scorecard, voice: Voice) -> str:
        if voice.alone:
            return voice.say("reroll.game_over", total=game.top_total)
        return super().won(game, voice)

    def sound(self, event: Event, game: Scorecard) -> Sound | None:
        if isinstance(event, Filled):
            return Sound.BANK if event.gain else Sound.BUST
        if isinstance(event, Tossed) and len(set(event.dice)) == 1:
            return Sound.GREAT_THROW
        return Sound.ROLL if isinstance(event, Tossed) and not event.reported else None

    def unrated(self, count: int, voice: Voice) -> str:
        return voice.say("card.unrated", count=count)

    def slip(self, seat: int, verdict: Verdict, voice: Voice) -> str:
        return advice.slip(seat, verdict, voice)


def _commonest(game: Scorecard) -> int:
    return max(game.dice, key=lambda face: (game.dice.count(face), face))
