"""The rules of Ten Thousand in words, derived from the rule data."""

from dataclasses import fields

from dice_game.dialog.events import RuleChanged
from dice_game.dialog.house_rules import RULE_SETS, rules_in_force
from dice_game.dialog.table import Kind, Table
from dice_game.games.game import MAX_PLAYERS
from dice_game.games.ten_thousand.rules import (
    DICE,
    LIMITS,
    SINGLES,
    SIX_ONES,
    STANDARD,
    STEP,
    TRIPLES,
    Rules,
)
from dice_game.games.ten_thousand.scoring import score
from dice_game.speech.words import capital, counted, joined, quoted, small

_SIX_ONES_POINTS = score(SIX_ONES, STANDARD).points
_COMBINATIONS = {
    "straight": "a straight, one to six, scores",
    "three_pairs": "three pairs score",
    "four_and_pair": "four of a kind with a pair scores",
}
_SWITCHES = {  # off, on
    "last_round": (
        "you must hit the target exactly",
        "once someone banks the target, everyone else gets one last turn",
    ),
    "choosing": ("scoring dice are set aside for you", "you choose which scoring dice to keep"),
    "hot_dice_may_pass": ("you must roll hot dice", "you may pass on hot dice"),
    "continuing": (
        "every turn starts with fresh dice",
        "the next player may continue with left-over dice",
    ),
    "six_ones_win": (f"six ones score {_SIX_ONES_POINTS:,}", "six ones win the game"),
}
_WAYS_TO_SET = {
    "last_round": ("turn the last round on", "turn the last round off"),
    "choosing": ("turn choosing dice on", "turn choosing dice off"),
    "hot_dice_may_pass": ("hot dice may pass", "hot dice must roll"),
    "continuing": ("turn continuing on", "turn continuing off"),
    "six_ones_win": ("six ones win", f"six ones are worth {_SIX_ONES_POINTS:,}"),
}


def rule(field: str, rules: Rules) -> str:
    value = getattr(rules, field)
    if field in _SWITCHES:
        clause = _SWITCHES[field][bool(value)]
    elif field in _COMBINATIONS:
        clause = f"{_COMBINATIONS[field]} {f'{value:,}' if value else 'nothing extra'}"
    elif field == "entry":
        clause = (
            f"getting in takes {value:,} in one turn" if value else "everyone is in from the start"
        )
    else:
        clause = f"the target is {value:,}"
    return f"{capital(clause)}."


def topics(rules: Rules) -> dict[str, str]:
    combinations = [rule(field, rules) for field in _COMBINATIONS if getattr(rules, field)]
    finish = (
        f"Once someone banks {rules.target:,} or more, everyone else gets one last turn, "
        "and the highest total wins."
        if rules.last_round
        else (
            f"The first to reach exactly {rules.target:,} wins. "
            "Go over, and you lose the turn's points."
        )
    )
    return {
        "turns": f"Up to {small(MAX_PLAYERS)} players take turns. "
        f"Roll {counted(DICE, 'die')}. {rule('choosing', rules)} "
        "Then roll the rest, or pass to bank the turn's points.",
        "scoring": f"Each throw is scored alone. A one is {SINGLES[1]} and a five is {SINGLES[5]}. "
        f"Three of a kind is {TRIPLES[2] // 2} times the face, but three ones are {TRIPLES[1]:,}. "
        f"Each further matching die doubles that. {rule('six_ones_win', rules)} "
        + (joined(*combinations) or "Straights and three pairs score nothing extra."),
        "busting": "If no die scores, you bust, and lose the turn's points.",
        "hot dice": f"If every die scores, that's hot dice, and you get all {small(DICE)} back. "
        + rule("hot_dice_may_pass", rules),
        "getting in": joined(
            rule("entry", rules), "After that, you can bank any amount." if rules.entry else ""
        ),
        "continuing": "After a pass, the next player, once in, may continue: throw the left-over "
        "dice, starting from the points just banked. The passer keeps theirs."
        if rules.continuing
        else rule("continuing", rules),
        "winning": finish,
    }


def summary(table: Table) -> str:
    rules = table.house_rules
    changed = [f.name for f in fields(rules) if getattr(rules, f.name) != getattr(STANDARD, f.name)]
    named = next((name for name in RULE_SETS if RULE_SETS[name] == rules), None)
    return joined(
        f"You play {named} rules." if named else "Your house rules:",
        *(rule(field, rules) for field in changed),
        "" if changed else 'To change them, say "use classic rules", or "turn straights on".',
        "The game in progress keeps the rules it began with."
        if table.has_progress(Kind.TEN_THOUSAND) and rules_in_force(table) != rules
        else "",
    )


def change(event: RuleChanged, table: Table) -> str:
    named = event.rule in RULE_SETS
    return joined(
        "" if table.kind is Kind.TEN_THOUSAND else "For Ten Thousand:",
        f"{capital(event.rule)} rules it is." if named else rule(event.rule, table.house_rules),
        "" if event.at_once else "That starts with the next game.",
    )


def allowed(field: str) -> str:
    if field not in LIMITS:
        return f"That rule has two settings. Say {quoted(_WAYS_TO_SET[field])}."
    least, most = LIMITS[field]
    what = {"target": "The target", "entry": "Getting in"}.get(field, "A combination")
    return f"{what} can be from {least:,} to {most:,}, in steps of {STEP}."
