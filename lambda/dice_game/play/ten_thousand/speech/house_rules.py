"""The rules of Ten Thousand in words, derived from the rule data."""

from typing import assert_never

from dice_game.dialog.commands.explaining import Topic
from dice_game.games.game import MAX_PLAYERS
from dice_game.games.ten_thousand.rules import (
    DICE,
    HOUSE_RULES,
    RULE_SETS,
    SINGLES,
    STANDARD,
    STEP,
    TRIPLES,
    Amount,
    OneOf,
    Rules,
    Sets,
    Switch,
)
from dice_game.games.ten_thousand.scoring import COMBINATION_RULES, score
from dice_game.play.ten_thousand.house_rules import (
    SET_SIZES,
    SIX_ONES_POINTS,
    BadSetting,
    HouseRules,
    RuleChanged,
    RuleList,
)
from dice_game.play.ten_thousand.settings import (
    TEN_THOUSAND,
    RulesStandIn,
    rules_in_force,
    settings,
)
from dice_game.speech.voice import Renderers, Voice, joined

_WITHIN_ANOTHER = (*SET_SIZES, "low_straight", "high_straight")  # and told of with that one


def topics(rules: Rules, voice: Voice) -> dict[Topic, str]:
    def rule(rule_id: str) -> str:
        return as_set(rule_id, rules, voice)

    def if_on(rule_id: str) -> str:
        return rule(rule_id) if getattr(rules, rule_id) != getattr(STANDARD, rule_id) else ""

    once_in = rules.entry and not rules.smallest_bank
    return {
        Topic.TURNS: joined(
            voice.say("rules.turns", most=MAX_PLAYERS, dice=rules.dice),
            rule("choosing"),
            voice.say("rules.roll_or_pass"),
            if_on("keep_asks"),
        ),
        Topic.SCORING: joined(
            voice.say(
                "rules.scoring",
                one=SINGLES[1],
                five=SINGLES[5],
                times=TRIPLES[2] // 2,
                ones=rules.three_ones,
            ),
            _larger_sets(rules, voice),
            rule("six_ones_win"),
            _combinations(rules, voice),
        ),
        Topic.BUSTING: joined(voice.say("rules.busting"), if_on("penalty")),
        Topic.HOT_DICE: joined(
            voice.say("rules.hot_dice", dice=rules.dice), rule("hot_dice_may_pass")
        ),
        Topic.GETTING_IN: joined(
            rule("entry"), voice.say("rules.once_in") if once_in else if_on("smallest_bank")
        ),
        Topic.CONTINUING: voice.say("rules.continuing") if rules.continuing else rule("continuing"),
        Topic.WINNING: voice.say(
            "rules.first_past"
            if rules.first_past
            else "rules.last_round"
            if rules.last_round
            else "rules.exact",
            target=rules.target,
        ),
    }


def _larger_sets(rules: Rules, voice: Voice) -> str:
    usual = rules.sets is Sets.DOUBLE and not rules.set_values
    return voice.say("rules.doubling") if usual else _sets(rules, voice)


def _sets(rules: Rules, voice: Voice) -> str:
    values, sizes = rules.set_values, range(4, DICE + 1)
    if all(size in values for size in sizes):
        return voice.say("sets.flat", flat=[values[size] for size in sizes])
    own = [voice.say("set_of", size=size, points=points) for size, points in values.items()]
    way = voice.say(f"way.{rules.sets}")
    return joined(way, voice.say("sets.except", worths=own) if own else "")


def _combinations(rules: Rules, voice: Voice) -> str:
    worths = [
        voice.say(
            "rules.combination", piece=voice.say(f"piece.{rule}"), points=getattr(rules, rule)
        )
        for rule in COMBINATION_RULES
        if getattr(rules, rule) and rule != "short_straights" and _exists(rule, rules)
    ]
    return joined(
        voice.say("rules.combinations", worths=worths) if worths else "",
        as_set("short_straights", rules, voice) if rules.short_straights else "",
    ) or voice.say("rules.no_combinations")


def _exists(rule_id: str, rules: Rules) -> bool:
    """Most combinations take six dice."""
    takes_six = rule_id in COMBINATION_RULES and rule_id not in ("full_house", "short_straights")
    return rules.dice == DICE or not takes_six


def _allowed(refused: BadSetting, voice: Voice) -> str:
    rule_id = refused.name
    match rule := HOUSE_RULES[rule_id]:
        case Amount(_, least, most) if rule_id in _WITHIN_ANOTHER:
            return voice.say("limits", least=least, most=most, step=STEP)
        case Amount(_, least, most):
            return voice.say(f"limits.{rule_id}", least=least, most=most, step=STEP)
        case Switch() | OneOf():
            return voice.say(f"ways.{rule_id}", six_ones=SIX_ONES_POINTS)
        case _:
            assert_never(rule)


def _summary(query: HouseRules, voice: Voice) -> str:
    table, rules = voice.table, settings(voice.table).rules
    changes = {
        name: [rule for rule in HOUSE_RULES if getattr(rules, rule) != getattr(usual, rule)]
        for name, usual in RULE_SETS.items()
    }
    nearest = min(changes, key=lambda n: (RULE_SETS[n].called != rules.called, len(changes[n])))
    differs = table.has_progress(TEN_THOUSAND) and rules_in_force(table) != rules
    return joined(
        voice.say(f"playing.{nearest}"),
        voice.say("HouseRules.own") if changes[nearest] else "",
        voice.say("HouseRules.to_change") if rules == STANDARD else "",
        *dict.fromkeys(as_set(rule, rules, voice) for rule in changes[nearest]),
        voice.say("HouseRules.kept_by_game") if differs else "",
    )


def _list(query: RuleList, voice: Voice) -> str:
    listed = [rule for rule in HOUSE_RULES if rule not in _WITHIN_ANOTHER]
    return voice.say("RuleList", rules=[voice.say(f"rule.{rule}") for rule in listed])


def _changed(event: RuleChanged, voice: Voice) -> str:
    table, rule = voice.table, event.rule
    return joined(
        "" if table.game_id == TEN_THOUSAND else voice.say("RuleChanged.elsewhere"),
        voice.say(f"adopted.{rule}")
        if rule in RULE_SETS
        else as_set(rule, settings(table).rules, voice),
        "" if event.at_once else voice.say("RuleChanged.later"),
    )


def _stand_in(event: RulesStandIn, voice: Voice) -> str:
    return voice.say("RulesStandIn", game=voice.title)


def as_set(rule_id: str, rules: Rules, voice: Voice) -> str:
    value = getattr(rules, rule_id)
    if rule_id in ("last_round", "first_past") and not value and not rules.exact:
        return as_set("first_past" if rules.first_past else "last_round", rules, voice)
    if rule_id == "six_ones_win" and rules.all_alike_win:
        return as_set("all_alike_win", rules, voice)
    if rule_id in ("low_straight", "high_straight"):
        return as_set("short_straights", rules, voice)
    if (size := SET_SIZES.get(rule_id, 0)) in rules.set_values:
        return voice.say("set_of.alone", size=size, points=rules.set_values[size])
    if rule_id == "sets" or size:
        return _sets(rules, voice)
    if isinstance(value, str):
        return voice.say(f"way.{value}")
    if not value:
        return voice.say(
            f"off.{rule_id}", dice=rules.dice, ones=score(rules.all_ones, rules).points
        )
    return joined(
        voice.say(
            f"on.{rule_id}",
            points=value,
            dice=rules.dice,
            short=[*rules.short_straight_values.values()],
        ),
        "" if _exists(rule_id, rules) else voice.say("needs_six_dice"),
    )


RENDERERS: Renderers = {
    BadSetting: _allowed,
    HouseRules: _summary,
    RuleList: _list,
    RuleChanged: _changed,
    RulesStandIn: _stand_in,
}
