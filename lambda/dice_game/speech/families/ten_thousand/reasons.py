"""Why a throw of Ten Thousand came to what it did."""

from dice_game.dialog.commands.explaining import Combination, Topic, Valued
from dice_game.games.game import Events
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.events import Busted, Overshot, Penalised, Rolled
from dice_game.games.ten_thousand.rules import Rules
from dice_game.games.ten_thousand.scoring import Piece, pieces
from dice_game.speech import house_rules
from dice_game.speech.voice import Voice, joined

_HOUSE_RULES = {
    Combination.STRAIGHT: "straight",
    Combination.THREE_PAIRS: "three_pairs",
    Combination.FOUR_AND_PAIR: "four_and_pair",
    Combination.TWO_TRIPLETS: "two_triplets",
    Combination.FULL_HOUSE: "full_house",
}


def named(piece: Piece, voice: Voice) -> tuple[str, int]:
    """The words for dice that score, and the count that a verb must agree with."""
    if rule := piece.combination:
        return voice.say(f"piece.{rule}"), int(voice.say(f"piece_count.{rule}"))
    return voice.say("dice", dice=piece.dice), len(piece.dice)


def lost_turn(events: Events, rules: Rules, voice: Voice) -> str:
    """Nothing, unless these events end by losing a turn."""
    match events:
        case (*before, Penalised()):
            return lost_turn(tuple(before), rules, voice)
        case (*before, Busted(_, lost)):
            thrown = [voice.say("why.bust", dice=e.dice) for e in before if isinstance(e, Rolled)]
            cost = voice.say("why.bust.lost" if lost else "why.bust.ends", points=lost)
            return joined(*thrown[-1:], cost, safety(rules, voice))
        case (*_, Overshot(_, points, needed)):
            over = voice.say("why.over", points=points, needed=needed, target=rules.target)
            return joined(over, "" if rules.penalty else voice.say("why.safe"))
    return ""


def safety(rules: Rules, voice: Voice) -> str:
    """Whether banked points can be lost."""
    return house_rules.as_set("penalty", rules, voice) if rules.penalty else voice.say("why.safe")


def turn_so_far(game: TenThousand, voice: Voice) -> str:
    topics = house_rules.topics(game.rules, voice)
    return joined(
        *(_worth(piece, voice) for piece in pieces(game.best.dice, game.rules)),
        voice.say("why.carried", points=game.carried, total=game.turn_points)
        if game.carried
        else "",
        topics[Topic.HOT_DICE] if game.in_hand == game.rules.dice else voice.say("why.idle"),
        topics[Topic.GETTING_IN] if game.turn_points < game.least_bank else "",
    )


def worth(asked: Valued, rules: Rules, voice: Voice) -> str:
    if asked.hand in _HOUSE_RULES:
        return house_rules.as_set(_HOUSE_RULES[asked.hand], rules, voice)
    if asked.dice == rules.all_ones:
        return house_rules.as_set("six_ones_win", rules, voice)
    if not asked.dice:
        return house_rules.topics(rules, voice)[Topic.SCORING]
    found = pieces(asked.dice, rules)
    if not found:
        nothing = voice.say("worth.nothing", dice=asked.dice, count=len(asked.dice))
        return joined(nothing, voice.say("why.idle"))
    return joined(*(_worth(piece, voice) for piece in found))


def _worth(piece: Piece, voice: Voice) -> str:
    words, count = named(piece, voice)
    return voice.say("worth", scoring=words, count=count, points=piece.points)
