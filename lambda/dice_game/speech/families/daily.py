"""The daily challenge, by ear. Its throws are told as in Ten Thousand."""

from dice_game.dialog.commands.explaining import Topic, Valued
from dice_game.dialog.commands.moves import Ready
from dice_game.dialog.protocol import Question
from dice_game.dialog.refusals import Problem
from dice_game.dialog.table import Kind
from dice_game.games.game import Events, Refused
from dice_game.games.ten_thousand.daily import RULES, TURNS, Challenge
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.events import Banked, Busted, Illegal
from dice_game.speech import house_rules
from dice_game.speech.challenge import result
from dice_game.speech.families.ten_thousand import TenThousandSpeech, reasons
from dice_game.speech.voice import Voice, joined


class DailySpeech(TenThousandSpeech):
    def introduction(self, game: TenThousand, voice: Voice) -> str:
        known = voice.brief or voice.table.daily.day
        return "" if known else voice.say("daily.introduction", turns=TURNS)

    def ask(self, question: Question, game: TenThousand, voice: Voice) -> str:
        asked, number = super().ask(question, game, voice), voice.game(Challenge).turn_number
        if isinstance(question, Ready) and isinstance(voice.previous, Banked | Busted):
            return joined(
                voice.say(
                    "daily.last_turn" if number == TURNS else "daily.next_turn", number=number
                ),
                asked,
            )
        return asked

    def turn(self, game: TenThousand, voice: Voice) -> str:
        number = voice.game(Challenge).turn_number
        standing = voice.say("daily.standing", number=number, turns=TURNS, total=game.top_total)
        return joined(standing, super().turn(game, voice))

    def needed(self, game: TenThousand, voice: Voice) -> str:
        return voice.say("daily.no_target")

    def advice(self, game: TenThousand, voice: Voice) -> str:
        if game.dice:
            return super().advice(game, voice)
        return joined(voice.say("daily.introduction", turns=TURNS), voice.say("help.roll"))

    def rules(self, kind: Kind, voice: Voice) -> dict[Topic, str]:
        usual = house_rules.topics(RULES, voice)
        return {
            Topic.TURNS: voice.say("daily.introduction", turns=TURNS),
            **{topic: usual[topic] for topic in (Topic.SCORING, Topic.BUSTING, Topic.HOT_DICE)},
            Topic.WINNING: voice.say("daily.rules"),
        }

    def in_brief(self, kind: Kind, voice: Voice) -> str:
        return joined(voice.say("daily.introduction", turns=TURNS), voice.say("help.roll"))

    def why(self, last_move: Events, game: TenThousand, voice: Voice) -> str:
        return voice.say("daily.rules") if game.winners else super().why(last_move, game, voice)

    def why_lost(self, last_move: Events, kind: Kind, voice: Voice) -> str:
        return reasons.lost_turn(last_move, RULES, voice) or self.rules(kind, voice)[Topic.BUSTING]

    def worth(self, asked: Valued, kind: Kind, voice: Voice) -> str:
        return reasons.worth(asked, RULES, voice)

    def got_in(self, seat: int, game: TenThousand, voice: Voice) -> str:
        return voice.say("no_getting_in")

    def won(self, game: TenThousand, voice: Voice) -> str:
        return result(voice)

    def refusal(self, refused: Refused, voice: Voice) -> str:
        match refused.reason:
            case Problem.NO_PLAYERS:
                return voice.say("daily.for_one")
            case Illegal.NO_CHOOSING:
                return voice.say("off.choosing")
        return super().refusal(refused, voice)


FAMILY = DailySpeech()
