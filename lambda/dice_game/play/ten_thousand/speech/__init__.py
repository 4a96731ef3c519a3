"""Ten Thousand, by ear: its help, its rules, and how a turn stands."""

from collections.abc import Mapping

from dice_game.dialog.beginning import OtherLength
from dice_game.dialog.commands.explaining import Topic
from dice_game.dialog.protocol import Question
from dice_game.dialog.table import Table
from dice_game.dialog.table.journal import Verdict
from dice_game.games.game import Action, Event
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.events import Banked, Busted, Overshot, Rolled
from dice_game.games.ten_thousand.rules import RULE_SETS, STANDARD, Called
from dice_game.play.ten_thousand.moves import Lesson
from dice_game.play.ten_thousand.settings import called, rules_in_force
from dice_game.play.ten_thousand.speech import (
    advice,
    house_rules,
    questions,
    reasons,
    reports,
    throws,
    turn_ends,
)
from dice_game.speech.game_speech import GameSpeech
from dice_game.speech.guidance import example
from dice_game.speech.ssml import Sound
from dice_game.speech.voice import Renderers, Voice, joined


class TenThousandSpeech(GameSpeech[TenThousand]):
    some_points = 100

    def renderers(self) -> Renderers:
        return {
            **advice.RENDERERS,
            **reasons.RENDERERS,
            **reports.RENDERERS,
            **house_rules.RENDERERS,
            **throws.RENDERERS,
            **turn_ends.RENDERERS,
        }

    def own_words(self, table: Table) -> Mapping[str, str]:
        return {word: f"word.{word}.{called(table)}" for word in super().own_words(table)}

    def introduction(self, game: TenThousand, voice: Voice) -> str:
        rules = game.rules
        if voice.teaches(Lesson.GOAL):
            told = voice.say(
                "lesson.goal.exact" if rules.exact else "lesson.goal", target=rules.target
            )
        elif rules.target != STANDARD.target or voice.aside(OtherLength):
            told = voice.say("introduction.target", target=rules.target)
        else:
            usual = STANDARD if rules.called is Called.BUST else RULE_SETS[rules.called]
            told = "" if rules == usual else voice.say("introduction.house_rules")
        return joined(
            told,
            voice.say("introduction.real_dice") if voice.table.keeps_score else "",
            self.how_to_report(voice) if voice.teaches(Lesson.REPORTING) else "",
        )

    def how_to_report(self, voice: Voice) -> str:
        return voice.say("lesson.reporting")

    def ask(self, question: Question, game: TenThousand, voice: Voice) -> str:
        return questions.ask(question, game, voice)

    def turn(self, game: TenThousand, voice: Voice) -> str:
        if not game.dice:
            return voice.say("turn.last_round") if game.last_turns else ""
        seat, points, left = game.current.id, game.turn_points, game.in_hand
        return joined(
            voice.about(
                seat, "turn.hot" if left == game.rules.dice else "turn", points=points, left=left
            ),
            voice.say("turn.dice", dice=game.dice) if game.rules.choosing else "",
            questions.in_mid_turn(game, voice),
        )

    def examples(self, voice: Voice) -> list[str]:
        return [voice.say("phrase.report")]

    def options(self, game: TenThousand, voice: Voice) -> list[str]:
        phrases = super().options(game, voice)
        if voice.table.keeps_score:
            reports = [*self.examples(voice), voice.say("phrase.bust")]
            phrases = [*reports, *(phrases if game.allows(Action.PASS) else ())]
        if game.rules.choosing and game.dice:
            phrases.append(voice.say("phrase.keep", dice=game.choices[-1].dice))
        return phrases

    def help(self, game: TenThousand, voice: Voice) -> str:
        rules = game.rules
        if voice.table.keeps_score and not game.allows(Action.PASS):
            return voice.say("help.real_dice", player=example(voice))
        if game.offered:
            return voice.say(
                "help.offer", left=game.in_hand, points=game.carried, dice=game.rules.dice
            )
        if not game.dice:
            race = voice.say("help.exact" if rules.exact else "help.race", target=rules.target)
            return joined(race, voice.say("help.roll"))
        if game.allows(Action.PASS):
            ways = voice.say("help.roll_or_pass", points=game.turn_points)
        elif game.in_hand == game.rules.dice and not rules.hot_dice_may_pass:
            ways = voice.say("help.hot_dice", dice=game.rules.dice)
        else:
            ways = voice.say("help.not_in", entry=game.least_bank)
        if not rules.choosing:
            return ways
        least = game.choices[-1].dice
        banks = [m.keep for m in game.legal_moves() if m.keep and m.action is Action.PASS]
        if rules.keep_asks and game.allows(Action.PASS):
            return joined(ways, voice.say("help.keep_asks", dice=least))
        if banks:
            return joined(ways, voice.say("help.keep_or_bank", dice=least, banked=banks[-1]))
        return joined(ways, voice.say("help.keep", dice=least))

    def rules(self, voice: Voice) -> dict[Topic, str]:
        return house_rules.topics(rules_in_force(voice.table), voice)

    def in_brief(self, voice: Voice) -> str:
        rules = rules_in_force(voice.table)
        return voice.say(
            "About.exact" if rules.exact else "About", target=rules.target, dice=rules.dice
        )

    def slip(self, seat: int, verdict: Verdict, voice: Voice) -> str:
        return advice.slip(seat, verdict, voice)

    def sound(self, event: Event, game: TenThousand) -> Sound | None:
        match event:
            case Busted(_, lost) if lost >= turn_ends.PAINFUL:
                return Sound.PAINFUL_BUST
            case Busted() | Overshot():
                return Sound.BUST
            case Banked():
                return Sound.BANK
            case Rolled(_, dice, scoring) if dice == scoring:
                return Sound.HOT_DICE
            case Rolled() if event.points >= throws.GREAT:
                return Sound.GREAT_THROW
            case Rolled(_, dice) if len(dice) == game.rules.dice:
                return Sound.ROLL
        return None

    def won(self, game: TenThousand, voice: Voice) -> str:
        winner = game.seat(game.winners[0])
        seat, total, turns = winner.id, winner.total, winner.turns
        exact = total == game.rules.target and game.rules.exact
        if total >= game.rules.target and not exact:
            return voice.about(
                seat, "Won.with_in" if voice.alone else "Won.with", total=total, count=turns
            )
        return joined(
            voice.say("Won.exactly", total=total) if exact else "",
            voice.about(seat, "Won.in" if voice.alone else "Won", count=turns),
        )
