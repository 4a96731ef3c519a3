"""The daily challenge, by ear. Its throws are told as in Ten Thousand."""

from dice_game.dialog.commands.explaining import Topic, Valued, Why, WhyLost
from dice_game.dialog.commands.queries import GotIn, Needed, Options, Placing, Players
from dice_game.dialog.protocol import Query, Question, Standing
from dice_game.dialog.questions import Ready
from dice_game.dialog.refusals import Reason
from dice_game.games.game import Refused
from dice_game.games.ten_thousand.daily import RULES, TURNS, Challenge
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.events import Banked, Busted, Illegal
from dice_game.play.ten_thousand.daily.commands import (
    AfterChallenge,
    AlreadyPlayed,
    ChallengeWaits,
    Streak,
    TodaysChallenge,
)
from dice_game.play.ten_thousand.daily.results import DAILY, results
from dice_game.play.ten_thousand.speech import TenThousandSpeech, house_rules, reasons
from dice_game.speech import guidance, scores
from dice_game.speech.explaining import last_move_by_people
from dice_game.speech.voice import Renderers, Voice, joined


def _result(voice: Voice) -> str:
    """Of the latest try that was finished."""
    last = results(voice.table)
    over, under = last.score > last.par, last.score < last.par
    return joined(
        voice.say(
            "daily.over_par" if over else "daily.under_par" if under else "daily.on_par",
            score=last.score,
            par=last.par,
        ),
        voice.say("daily.streak", count=last.streak),
    )


def _another_game(question: AfterChallenge, voice: Voice) -> str:
    title = voice._replace(table=voice.table.switched_to(question.game)).title
    saved = voice.table.has_progress(question.game)
    return voice.say("AfterChallenge.saved" if saved else "AfterChallenge", game=title)


def _waits(event: ChallengeWaits, voice: Voice) -> str:
    return "" if isinstance(voice.asking, TodaysChallenge) else voice.say("ChallengeWaits")


def _streak(streak: Streak, voice: Voice) -> str:
    return voice.say("Streak" if streak.count else "Streak.over", count=streak.count)


def _standing(query: Query, voice: Voice) -> str:
    if voice.table.live_game:
        return scores.standing(Standing(), voice)
    last = results(voice.table)
    return voice.say("daily.last_time", score=last.score, par=last.par)


def _needed(query: Needed, voice: Voice) -> str:
    return voice.say("daily.no_target") if voice.table.live_game else _standing(query, voice)


def _options(query: Options, voice: Voice) -> str:
    besides = voice.say("Options.in_daily") if voice.table.live_game else ""
    return guidance.options(query, voice, besides)


def _why(query: Why, voice: Voice) -> str:
    return reasons.why(query, voice) if voice.table.live_game else voice.say("daily.rules")


def _why_lost(query: WhyLost, voice: Voice) -> str:
    lost = reasons.lost_turn(last_move_by_people(voice), RULES, voice)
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
            AfterChallenge: _another_game,
            AlreadyPlayed: lambda event, voice: joined(voice.say("AlreadyPlayed"), _result(voice)),
            ChallengeWaits: _waits,
            Streak: _streak,
            GotIn: lambda asked, voice: voice.say("no_getting_in"),
            Needed: _needed,
            Options: _options,
            Placing: _standing,
            Players: lambda query, voice: voice.say("daily.for_one"),
            Refused: _refusal,
            Standing: _standing,
            Valued: lambda asked, voice: reasons.worth(asked, RULES, voice),
            Why: _why,
            WhyLost: _why_lost,
        }

    def rules(self, voice: Voice) -> dict[Topic, str]:
        usual = house_rules.topics(RULES, voice)
        return {
            Topic.TURNS: voice.say("daily.introduction", turns=TURNS),
            **{topic: usual[topic] for topic in (Topic.SCORING, Topic.BUSTING, Topic.HOT_DICE)},
            Topic.WINNING: voice.say("daily.rules"),
        }

    def in_brief(self, voice: Voice) -> str:
        return joined(voice.say("daily.introduction", turns=TURNS), voice.say("help.roll"))

    def title(self, voice: Voice) -> str:
        return voice.game_name(DAILY)

    def introduction(self, game: TenThousand, voice: Voice) -> str:
        known = voice.brief or results(voice.table).day
        return "" if known else voice.say("daily.introduction", turns=TURNS)

    def turn(self, game: TenThousand, voice: Voice) -> str:
        number = voice.game(Challenge).turn_number
        standing = voice.say("daily.standing", number=number, turns=TURNS, total=game.top_total)
        return joined(standing, super().turn(game, voice))

    def ask(self, question: Question, game: TenThousand, voice: Voice) -> str:
        asked, number = super().ask(question, game, voice), voice.game(Challenge).turn_number
        if not (isinstance(question, Ready) and isinstance(voice.previous, Banked | Busted)):
            return asked
        turn = voice.say("daily.last_turn" if number == TURNS else "daily.next_turn", number=number)
        return joined(turn, asked)

    def help(self, game: TenThousand, voice: Voice) -> str:
        return super().help(game, voice) if game.dice else self.in_brief(voice)

    def won(self, game: TenThousand, voice: Voice) -> str:
        return _result(voice)
