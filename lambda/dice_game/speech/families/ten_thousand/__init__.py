"""Ten Thousand, by ear: its help, its rules, and how a turn stands."""

from dice_game.dialog.commands.explaining import Topic, Valued
from dice_game.dialog.commands.mending import WhatInstead
from dice_game.dialog.commands.reporting import AwaitReport
from dice_game.dialog.families.ten_thousand import rules_in_force
from dice_game.dialog.protocol import Question
from dice_game.dialog.refusals import Problem
from dice_game.dialog.table import Kind
from dice_game.dialog.table.journal import Verdict
from dice_game.dialog.table.lessons import Lesson
from dice_game.games.game import Action, Event, Events, Forbidden, Refused
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.events import Banked, Busted, Illegal, Overshot, Rolled
from dice_game.games.ten_thousand.rules import RULE_SETS, STANDARD, Called
from dice_game.speech import house_rules
from dice_game.speech.families import Family
from dice_game.speech.families.ten_thousand import (
    advice,
    goals,
    questions,
    reasons,
    throws,
    turn_ends,
)
from dice_game.speech.ssml import Sound
from dice_game.speech.voice import Voice, joined

_TOPICS: dict[str, Topic] = {
    Forbidden.ROLL_FIRST: Topic.TURNS,
    Forbidden.NO_OFFER: Topic.CONTINUING,
    Illegal.HOT_DICE: Topic.HOT_DICE,
    Illegal.NOT_IN: Topic.GETTING_IN,
    Illegal.BANK_TOO_SMALL: Topic.GETTING_IN,
    Illegal.DOES_NOT_SCORE: Topic.SCORING,
    Illegal.WOULD_OVERSHOOT: Topic.WINNING,
}


class TenThousandSpeech(Family[TenThousand]):
    def introduction(self, game: TenThousand, voice: Voice) -> str:
        rules = game.rules
        if voice.teaches(Lesson.GOAL):
            told = voice.say(
                "lesson.goal.exact" if rules.exact else "lesson.goal", target=rules.target
            )
        elif rules.target != STANDARD.target:
            told = voice.say("introduction.target", target=rules.target)
        else:
            usual = STANDARD if rules.called is Called.BUST else RULE_SETS[rules.called]
            told = "" if rules == usual else voice.say("introduction.house_rules")
        return joined(
            told,
            voice.say("introduction.real_dice") if voice.table.keeps_score else "",
            voice.say("lesson.telling") if voice.teaches(Lesson.TELLING) else "",
        )

    def ask(self, question: Question, game: TenThousand, voice: Voice) -> str:
        return questions.ask(question, game, voice)

    def turn(self, game: TenThousand, voice: Voice) -> str:
        if not game.dice:
            return voice.say("turn.last_round") if game.owed else ""
        seat, points, left = game.current.id, game.turn_points, game.in_hand
        return joined(
            voice.about(
                seat, "turn.hot" if left == game.rules.dice else "turn", points=points, left=left
            ),
            voice.say("turn.dice", dice=game.dice) if game.rules.choosing else "",
            goals.in_mid_turn(game, voice),
        )

    def needed(self, game: TenThousand, voice: Voice) -> str:
        points = game.turn_points if game.dice else 0
        if not game.is_in and points < game.rules.entry:
            return voice.say("Needed.to_get_in", entry=game.rules.entry)
        if not (goal := goals.goal(game, points, within=game.needed)):
            return ""
        if points:
            return voice.say(f"need_beyond.{goal.aim}", turn=points, points=goal.points)
        return voice.say(f"need_more.{goal.aim}", points=goal.points)

    def options(self, game: TenThousand, voice: Voice) -> list[str]:
        phrases = super().options(game, voice)
        if voice.table.keeps_score:
            reports = [voice.say("phrase.report"), voice.say("phrase.bust")]
            phrases = [*reports, *(phrases if game.allows(Action.PASS) else ())]
        if game.rules.choosing and game.dice:
            phrases.append(voice.say("phrase.keep", dice=game.choices[-1].dice))
        return phrases

    def advice(self, game: TenThousand, voice: Voice) -> str:
        rules = game.rules
        if voice.table.keeps_score and not game.allows(Action.PASS):
            return voice.say("help.real_dice")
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

    def rules(self, kind: Kind, voice: Voice) -> dict[Topic, str]:
        return house_rules.topics(rules_in_force(voice.table), voice)

    def in_brief(self, kind: Kind, voice: Voice) -> str:
        rules = rules_in_force(voice.table)
        return voice.say(
            "About.exact" if rules.exact else "About", target=rules.target, dice=rules.dice
        )

    def why(self, last_move: Events, game: TenThousand, voice: Voice) -> str:
        topics = house_rules.topics(game.rules, voice)
        if game.winners:
            six_ones = any(
                isinstance(e, Rolled) and e.dice == game.rules.all_ones for e in voice.table.last
            )
            return (
                house_rules.as_set("six_ones_win", game.rules, voice)
                if six_ones
                else topics[Topic.WINNING]
            )
        if game.dice:
            return reasons.turn_so_far(game, voice)
        if lost := reasons.lost_turn(last_move, game.rules, voice):
            return lost
        if game.owed:
            return topics[Topic.WINNING]
        match last_move:
            case (*_, Banked(seat, points, total)) if not game.offered:
                got_in = points == total and game.rules.entry
                banked = voice.about(seat, "why.banked", points=points)
                return joined(banked, topics[Topic.GETTING_IN] if got_in else "")
        return self.advice(game, voice)

    def why_lost(self, last_move: Events, kind: Kind, voice: Voice) -> str:
        rules = rules_in_force(voice.table)
        safe = "" if rules.penalty else voice.say("why.safe")
        lost = reasons.lost_turn(last_move, rules, voice)
        return lost or joined(super().why_lost(last_move, kind, voice), safe)

    def topic_of(self, refused: Refused) -> Topic | None:
        return _TOPICS.get(refused.reason)

    def worth(self, asked: Valued, kind: Kind, voice: Voice) -> str:
        return reasons.worth(asked, rules_in_force(voice.table), voice)

    def got_in(self, seat: int, game: TenThousand, voice: Voice) -> str:
        entry = game.rules.entry
        if seat in game.got_in or not entry:
            return voice.about(seat, "Banked.in", total=game.seat(seat).total)
        enough = seat == game.current.id and game.turn_points >= entry
        return voice.about(seat, "GotIn.on_passing" if enough else "GotIn.not_yet", entry=entry)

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

    def refusal(self, refused: Refused, voice: Voice) -> str:
        match refused.reason, refused.numbers:
            case Illegal.NO_CHOOSING, _ if voice.table.house_rules.choosing:
                return voice.say("choosing_starts_later")
            case Illegal.WOULD_OVERSHOOT, (points, room, *dice):
                return voice.say("refused.would_overshoot", dice=dice, points=points, room=room)
            case Problem.WRONG_DICE_COUNT, (left, fresh, *dice):
                return voice.say(
                    "refused.wrong_dice_count.offer" if fresh else "refused.wrong_dice_count",
                    dice=dice,
                    heard=len(dice),
                    left=left,
                    fresh=fresh,
                )
            case Illegal.NOT_IN | Illegal.BANK_TOO_SMALL, (points, least) if isinstance(
                voice.asking, AwaitReport | WhatInstead
            ):
                return voice.say("too_few_to_report", points=points, least=least)
        return super().refusal(refused, voice)


FAMILY = TenThousandSpeech()
