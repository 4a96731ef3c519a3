"""The daily challenge, by ear. Its throws are told as in Ten Thousand."""

from dice_game.dialog.commands.explaining import Topic, Valued, Why, WhyLost
from dice_game.dialog.commands.opening import Welcome
from dice_game.dialog.commands.queries import GotIn, MoreOptions, Needed, Placing, Players
from dice_game.dialog.commands.reading import WhichRound
from dice_game.dialog.commands.reviewing import HowDrawn
from dice_game.dialog.commands.switching import Switched
from dice_game.dialog.protocol import Query, Question, Standing
from dice_game.dialog.questions import Ready
from dice_game.dialog.refusals import Reason
from dice_game.games.game import Refused
from dice_game.games.ten_thousand.daily import TURNS, Challenge, rules_on, twist_of
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.events import Banked, Busted, Illegal
from dice_game.games.ten_thousand.rules import Rules
from dice_game.play.ten_thousand.daily import answers
from dice_game.play.ten_thousand.daily.commands import (
    AfterChallenge,
    AlreadyPlayed,
    ChallengeWaits,
    TodaysChallenge,
    TodaysTwist,
)
from dice_game.play.ten_thousand.daily.queries import DaysScore, NextChallenge, Streak
from dice_game.play.ten_thousand.daily.results import DAILY, results
from dice_game.play.ten_thousand.moves import Lesson
from dice_game.play.ten_thousand.speech import TenThousandSpeech, house_rules, reasons
from dice_game.speech import guidance, scores
from dice_game.speech.explaining import last_move_by_people
from dice_game.speech.voice import Renderers, Voice, joined


def _another_game(question: AfterChallenge, voice: Voice) -> str:
    title = voice._replace(table=voice.table.switched_to(question.game)).title
    saved = voice.table.has_progress(question.game)
    return voice.say("AfterChallenge.saved" if saved else "AfterChallenge", game=title)


def _waits(event: ChallengeWaits, voice: Voice) -> str:
    return "" if isinstance(voice.asking, TodaysChallenge) else voice.say("ChallengeWaits")


def _rules(voice: Voice) -> Rules:
    """Of a try that is under way, or else today's."""
    game = voice.table.saved_game(DAILY).game
    if isinstance(game, Challenge) and game.started and not game.winners:
        return game.rules
    return rules_on(answers.today(voice))


def _twist(rules: Rules, voice: Voice) -> str:
    return voice.say(f"twist.{twist_of(rules)}", points=rules.straight or rules.three_pairs)


def _already_played(event: AlreadyPlayed, voice: Voice) -> str:
    last = results(voice.table)
    return joined(
        voice.say("AlreadyPlayed", score=last.score, par=last.par),
        answers.next_challenge(NextChallenge(), voice),
    )


def _todays(question: TodaysChallenge, voice: Voice) -> str:
    return voice.say("TodaysChallenge.again" if question.again else "TodaysChallenge")


def _which_turn(query: WhichRound, voice: Voice) -> str:
    game = voice.table.live_game
    return voice.say(
        "daily.which_turn" if game else "daily.turns_over", number=voice.table.round, turns=TURNS
    )


def _back(event: Switched, voice: Voice) -> str:
    return joined(voice.say("Switched", game=voice.title), _reminder(voice), scores.scores(voice))


def _reminder(voice: Voice) -> str:
    rules = voice.game(Challenge).rules
    return "" if twist_of(rules) == "plain" else _twist(rules, voice)


def _standing(query: Query, voice: Voice) -> str:
    if voice.table.live_game:
        opening = any(isinstance(event, Welcome) for event in voice.before)
        return joined(scores.standing(Standing(), voice), _reminder(voice) if opening else "")
    last, day = results(voice.table), answers.today(voice)
    if day - last.day in (0, 1):
        return answers.days_score(DaysScore(day - last.day), voice)
    if last.ended_streak(day):
        return voice.render(Streak())
    return voice.say("daily.last_time", score=last.score, par=last.par)


def _needed(query: Needed, voice: Voice) -> str:
    return voice.say("daily.no_target") if voice.table.live_game else _standing(query, voice)


def _options(query: MoreOptions, voice: Voice) -> str:
    besides = voice.say("Options.in_daily") if voice.table.live_game else ""
    return guidance.more_options(query, voice, besides)


def _why(query: Why, voice: Voice) -> str:
    return reasons.why(query, voice) if voice.table.live_game else voice.say("daily.rules")


def _why_lost(query: WhyLost, voice: Voice) -> str:
    lost = reasons.lost_turn(last_move_by_people(voice), voice.game(Challenge).rules, voice)
    return lost or voice.speech.rules(voice)[Topic.BUSTING]


def _refusal(refused: Refused, voice: Voice) -> str:
    match refused.reason:
        case Reason.NO_PLAYERS:
            return voice.say("daily.for_one")
        case Illegal.NO_CHOOSING:
            return voice.say("off.choosing")
    return reasons.refusal(refused, voice)


class DailySpeech(TenThousandSpeech):
    def renderers(self) -> Renderers:
        return {
            **super().renderers(),
            **answers.RENDERERS,
            AfterChallenge: _another_game,
            AlreadyPlayed: _already_played,
            TodaysChallenge: _todays,
            TodaysTwist: lambda query, voice: _twist(_rules(voice), voice),
            WhichRound: _which_turn,
            Switched: _back,
            HowDrawn: lambda event, voice: voice.say("HowDrawn.daily"),
            ChallengeWaits: _waits,
            GotIn: lambda asked, voice: voice.say("no_getting_in"),
            Needed: _needed,
            MoreOptions: _options,
            Placing: _standing,
            Players: lambda query, voice: voice.say("daily.for_one"),
            Refused: _refusal,
            Standing: _standing,
            Valued: lambda asked, voice: reasons.worth(asked, _rules(voice), voice),
            Why: _why,
            WhyLost: _why_lost,
        }

    def rules(self, voice: Voice) -> dict[Topic, str]:
        rules = _rules(voice)
        usual = house_rules.topics(rules, voice)
        return {
            Topic.TURNS: joined(
                voice.say("daily.introduction", turns=TURNS),
                house_rules.as_set("choosing", rules, voice),
                _twist(rules, voice),
            ),
            **{topic: usual[topic] for topic in (Topic.SCORING, Topic.BUSTING, Topic.HOT_DICE)},
            Topic.WINNING: voice.say("daily.rules"),
        }

    def in_brief(self, voice: Voice) -> str:
        twist = _twist(_rules(voice), voice)
        return joined(voice.say("daily.introduction", turns=TURNS), twist, voice.say("help.roll"))

    def title(self, voice: Voice) -> str:
        return voice.game_name(DAILY)

    def introduction(self, game: TenThousand, voice: Voice) -> str:
        known = voice.brief or results(voice.table).day
        preferences = voice.table.preferences
        no_lessons = preferences.expert or preferences.lessons_off
        has_chosen = results(voice.table).began or Lesson.KEEPING in preferences.taught
        return joined(
            "" if known else voice.say("daily.introduction", turns=TURNS),
            _twist(game.rules, voice),
            voice.say("daily.choosing") if no_lessons and not has_chosen else "",
        )

    def turn(self, game: TenThousand, voice: Voice) -> str:
        number = voice.game(Challenge).round
        standing = voice.say("daily.standing", number=number, turns=TURNS, total=game.top_total)
        return joined(standing, super().turn(game, voice))

    def ask(self, question: Question, game: TenThousand, voice: Voice) -> str:
        asked, number = super().ask(question, game, voice), voice.game(Challenge).round
        if not (isinstance(question, Ready) and isinstance(voice.previous, Banked | Busted)):
            return asked
        turn = voice.say("daily.last_turn" if number == TURNS else "daily.next_turn", number=number)
        return joined(turn, asked)

    def help(self, game: TenThousand, voice: Voice) -> str:
        return super().help(game, voice) if game.dice else self.in_brief(voice)

    def won(self, game: TenThousand, voice: Voice) -> str:
        return answers.result(voice)
