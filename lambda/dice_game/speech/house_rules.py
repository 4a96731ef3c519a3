"""The rules of Ten Thousand in words, derived from the rule data."""

from typing import assert_never

from dice_game.dialog.commands.explaining import Topic
from dice_game.dialog.commands.house_rules import SIX_ONES_POINTS, HouseRules, RuleChanged, RuleList
from dice_game.dialog.families.ten_thousand import rules_in_force
from dice_game.dialog.table import Kind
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
    Rules,
    Switch,
)
from dice_game.games.ten_thousand.scoring import COMBINATIONS
from dice_game.speech.telling import tell
from dice_game.speech.voice import Voice, joined


def topics(rules: Rules, voice: Voice) -> dict[Topic, str]:
    def rule(rule_id: str) -> str:
        return as_set(rule_id, rules, voice)

    combinations = [rule(rule_id) for rule_id in COMBINATIONS.values() if getattr(rules, rule_id)]
    return {
        Topic.TURNS: joined(
            voice.say("rules.turns", most=MAX_PLAYERS, dice=DICE),
            rule("choosing"),
            voice.say("rules.roll_or_pass"),
        ),
        Topic.SCORING: joined(
            voice.say(
                "rules.scoring",
                one=SINGLES[1],
                five=SINGLES[5],
                times=TRIPLES[2] // 2,
                ones=TRIPLES[1],
            ),
            rule("six_ones_win"),
            joined(*combinations) or voice.say("rules.no_combinations"),
        ),
        Topic.BUSTING: voice.say("rules.busting"),
        Topic.HOT_DICE: joined(voice.say("rules.hot_dice", dice=DICE), rule("hot_dice_may_pass")),
        Topic.GETTING_IN: joined(rule("entry"), voice.say("rules.once_in") if rules.entry else ""),
        Topic.CONTINUING: voice.say("rules.continuing") if rules.continuing else rule("continuing"),
        Topic.WINNING: voice.say(
            "rules.last_round" if rules.last_round else "rules.exact", target=rules.target
        ),
    }


def allowed(rule_id: str, voice: Voice) -> str:
    match rule := HOUSE_RULES[rule_id]:
        case Amount(_, least, most):
            return voice.say(f"limits.{rule_id}", least=least, most=most, step=STEP)
        case Switch():
            return voice.say(f"ways.{rule_id}", six_ones=SIX_ONES_POINTS)
        case _:
            assert_never(rule)


@tell.register
def _summary(query: HouseRules, voice: Voice) -> str:
    table, rules = voice.table, voice.table.house_rules
    changed = [rule for rule in HOUSE_RULES if getattr(rules, rule) != getattr(STANDARD, rule)]
    named = next((name for name in RULE_SETS if RULE_SETS[name] == rules), None)
    differs = table.has_progress(Kind.TEN_THOUSAND) and rules_in_force(table) != rules
    return joined(
        voice.say(f"playing.{named}") if named else voice.say("HouseRules.own"),
        *(as_set(rule, rules, voice) for rule in changed),
        "" if changed else voice.say("HouseRules.to_change"),
        voice.say("HouseRules.kept_by_game") if differs else "",
    )


@tell.register
def _list(query: RuleList, voice: Voice) -> str:
    return voice.say("RuleList", rules=[voice.say(f"rule.{rule}") for rule in HOUSE_RULES])


@tell.register
def _changed(event: RuleChanged, voice: Voice) -> str:
    table, rule = voice.table, event.rule
    return joined(
        "" if table.kind is Kind.TEN_THOUSAND else voice.say("RuleChanged.elsewhere"),
        voice.say(f"adopted.{rule}")
        if rule in RULE_SETS
        else as_set(rule, table.house_rules, voice),
        "" if event.at_once else voice.say("RuleChanged.later"),
    )


def as_set(rule_id: str, rules: Rules, voice: Voice) -> str:
    if value := getattr(rules, rule_id):
        return voice.say(f"on.{rule_id}", points=value)
    return voice.say(f"off.{rule_id}", six_ones=SIX_ONES_POINTS)
