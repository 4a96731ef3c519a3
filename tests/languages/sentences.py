"""Every sentence that the code can ask for, found by reading it."""

import ast
from dataclasses import fields, is_dataclass
from importlib import import_module
from typing import NamedTuple

import dice_game.alexa  # noqa: F401  (loads every event and question, and how it is told)
from dice_game.dialog import commands
from dice_game.dialog.commands.menu import SETTINGS, Page
from dice_game.dialog.commands.moves import Ready
from dice_game.dialog.commands.queries import Place
from dice_game.dialog.commands.setting_up import HOUSE
from dice_game.dialog.protocol import Aside, Question
from dice_game.dialog.refusals import Problem, Unclear
from dice_game.dialog.table import Kind
from dice_game.games.game import Action, Event, Forbidden, Played
from dice_game.games.reroll.rules import Hand
from dice_game.games.ten_thousand.rules import HOUSE_RULES, RULE_SETS, Amount, Called, OneOf, Sets
from dice_game.games.ten_thousand.scoring import COMBINATION_RULES
from dice_game.screens.page import WORDS
from dice_game.speech.families import family_of
from dice_game.speech.families.ten_thousand.goals import Aim
from dice_game.speech.telling import tell
from dice_game.strategy import Level
from tools.paths import ROOT

SOURCE = ROOT / "lambda" / "dice_game"
# For each method of Voice: which argument is the key, and the context that it may ask for.
_METHODS = {
    "say": (0, ""),
    "about": (1, "you"),
    "about_thrower": (1, "you"),
    "to_you": (0, "you"),
    "to_player": (0, "named"),
}


class Use(NamedTuple):
    key: str
    context: str
    values: frozenset[str]


def leaves(base):
    """The classes that are used, rather than built upon."""
    children = [child for child in base.__subclasses__() if child.__module__.startswith("dice_")]
    return {leaf for child in children for leaf in leaves(child)} if children else {base}


def reasons():
    found = [Unclear, Problem, Forbidden]
    for family in {kind.family for kind in Kind}:
        for path in (SOURCE / "games" / family).glob("[a-z]*.py"):
            module = import_module(f"dice_game.games.{family}.{path.stem}")
            found += [module.Illegal] if hasattr(module, "Illegal") else []
    return [reason for kind in dict.fromkeys(found) for reason in kind]


def _trees(folder):
    return [ast.parse(path.read_text("utf-8")) for path in (SOURCE / folder).rglob("*.py")]


def _buttons():
    return {
        label.value
        for tree in _trees("dialog")
        for method in ast.walk(tree)
        if isinstance(method, ast.FunctionDef) and method.name == "buttons"
        for table in ast.walk(method)
        if isinstance(table, ast.Dict)
        for label in table.keys
    }


def _endings():
    """What can follow the start of each key that is made as an f-string."""
    amounts = {rule.id for rule in HOUSE_RULES.values() if isinstance(rule, Amount)}
    families = {kind.family for kind in Kind if kind.has_players}
    return {
        "game.": Kind,
        "level.": Level,
        "move.": Action,
        "hint.": set(Action) - {Action.REROLL},
        **dict.fromkeys(["did.", "doing."], set(Action) - {Action.REROLL}),
        "hand.": [hand.name for hand in Hand],
        "button.": {*_buttons(), "change"},
        "web.": WORDS,
        "page.": Page,
        **dict.fromkeys(["tile.", "tile_caption."], set(Page) - {Page.MENU}),
        **dict.fromkeys(["short_game.", "game_caption."], Kind),
        "title_caption.": set(Called) - {Called.BUST},
        "level_option.": Level,
        "rules_option.": [*RULE_SETS, HOUSE],
        "setting.": SETTINGS.keys() - {"usual_speed", *Level},
        # These have values of their own, in speech.refusals and the like.
        "refused.": set(reasons())
        - {
            "bad_setting",
            "not_their_turn",
            "no_such_player",
            "would_overshoot",
            "wrong_dice_count",
        },
        "on.": HOUSE_RULES.keys() - {"sets", "called"},
        "way.": [*Sets, *Called],
        "title.": set(Called) - {Called.BUST},
        **dict.fromkeys(["word.bust.", "word.busts.", "word.busted."], Called),
        "rule.": HOUSE_RULES,
        "place.": Place,
        "off.": [
            rule.id
            for rule in HOUSE_RULES.values()
            if not isinstance(rule, OneOf) and rule.on is not None
        ],
        "limits.": amounts,
        "ways.": HOUSE_RULES.keys() - amounts,
        **dict.fromkeys(["playing.", "adopted."], RULE_SETS),
        **dict.fromkeys(["piece.", "piece_count."], COMBINATION_RULES),
        **dict.fromkeys(
            ["best.", "own.best.", "own.shared.", "BestBeaten.", "BestBeaten.alone.", "to_beat."],
            families,
        ),
        **dict.fromkeys(["need.", "need_more.", "need_brief.", "need_beyond."], Aim),
    }


def _keys(node, endings):
    match node:
        case ast.Constant(key):
            return [key]
        case ast.IfExp(_, one, other):
            return _keys(one, endings) + _keys(other, endings)
        case ast.JoinedStr([ast.Constant(start), ast.FormattedValue()]) if start in endings:
            return [start + ending for ending in endings[start]]
    raise AssertionError(f"Write out the key {ast.unparse(node)}, or list its endings here.")


def _in_calls():
    endings = _endings()
    for tree in [*_trees("speech"), *_trees("screens")]:
        for call in ast.walk(tree):
            match call:
                case ast.Call(ast.Attribute(_, method), arguments, keywords) if method in _METHODS:
                    values = frozenset(keyword.arg for keyword in keywords)
                    at, context = _METHODS[method]
                    if None not in values:  # otherwise it only hands on its caller's sentence
                        yield from (Use(k, context, values) for k in _keys(arguments[at], endings))


def uses():
    """An event or question with no function of its own needs the sentence of its name."""
    commands.declared()
    for kind in Kind:
        family_of(kind)
    found = list(_in_calls())
    spoken = {(use.key, use.context) for use in found}
    for kind in (
        leaves(Event) - leaves(Aside) | leaves(Question) | {Ready}
    ):  # Ready is also built upon
        named = "named" if getattr(kind, "for_player", False) else ""
        context = "you" if issubclass(kind, Played) else named
        if tell.dispatch(kind) is tell.dispatch(object) and (kind.__name__, context) not in spoken:
            values = frozenset(field.name for field in fields(kind)) if is_dataclass(kind) else ()
            found.append(Use(kind.__name__, context, values))
    return found
