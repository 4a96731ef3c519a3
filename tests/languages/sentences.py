"""Every sentence that the code can ask for, found by reading it."""

import ast
import sys
from typing import NamedTuple

import dice_game.alexa  # noqa: F401  (loads every event and question)
from dice_game.dialog.commands.menu import Page
from dice_game.dialog.commands.queries import Place
from dice_game.dialog.protocol import Aside, Question, Reply
from dice_game.dialog.questions import AnotherGame, Ready
from dice_game.dialog.refusals import Reason
from dice_game.dialog.table.sheet import Kind
from dice_game.games.game import Action, Event, Forbidden, Missed, Played
from dice_game.games.reroll.rules import Hand
from dice_game.games.scorecard.rules import FIXED, LOWER, Box
from dice_game.games.ten_thousand.daily import TWISTS
from dice_game.games.ten_thousand.rules import (
    HOUSE_RULES,
    RULE_SETS,
    Amount,
    Called,
    OneOf,
    Rules,
    Sets,
)
from dice_game.games.ten_thousand.scoring import COMBINATION_RULES
from dice_game.games.values import descendants
from dice_game.languages import language_for
from dice_game.play import BLANK_TABLE, GAME_TYPES, SPEECHES
from dice_game.play.ten_thousand.settings import HOUSE, with_settings
from dice_game.play.ten_thousand.speech.house_rules import _WITHIN_ANOTHER
from dice_game.play.ten_thousand.speech.questions import Aim
from dice_game.screens.set_up import LENGTHS
from dice_game.speech.narration import voice_for
from dice_game.strategy import Level
from simulator.web.export import COLUMNS
from simulator.web.words import WORDS
from tools.paths import ROOT

SOURCE = ROOT / "lambda" / "dice_game"
# For each method of Voice: which argument is the key, and the context that it may ask for.
_METHODS = {
    "say": (0, ""),
    "about": (1, "you"),
    "about_thrower": (1, "you"),
    "about_next": (0, "you"),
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
    modules = [module for name, module in sys.modules.items() if name.startswith("dice_game.games")]
    found = [Reason, Forbidden, *(m.Illegal for m in modules if hasattr(m, "Illegal"))]
    return [reason for kind in dict.fromkeys(found) for reason in kind]


def _trees(*folders):
    roots = [SOURCE / folder for folder in folders]
    paths = [path for root in roots for path in (root.rglob("*.py") if root.is_dir() else [root])]
    return [ast.parse(path.read_text("utf-8")) for path in paths]


def _buttons():
    return {
        label.value
        for tree in _trees("dialog", "play")
        for method in ast.walk(tree)
        if isinstance(method, ast.FunctionDef) and method.name == "buttons"
        for table in ast.walk(method)
        if isinstance(table, ast.Dict)
        for label in table.keys
    }


def _endings():
    """What can follow the start of each key that is made as an f-string."""
    rules = {id: rule for id, rule in HOUSE_RULES.items() if id not in _WITHIN_ANOTHER}
    amounts = {rule.id for rule in rules.values() if isinstance(rule, Amount)}
    games = [game.id for game in GAME_TYPES.values()]
    tiles = {"practice" if game.practises else game.id for game in GAME_TYPES.values()}
    return {
        "game.": [*games, *set(Called) - {Called.BUST}],
        "Help.": {question.help_topic for question in leaves(AnotherGame)},
        **dict.fromkeys(
            ["turned_on.", "turned_off."], ("expert", "all_dice", "sounds", "auto_roll")
        ),
        "level.": Level,
        "undone.": {kind.undone_as for kind in descendants(Event)} - {""}
        | {"move", "entry", "choice", "key", "change"},
        "par.": ("over", "level", "under"),
        **dict.fromkeys(["twist.", "screen.twist."], TWISTS),
        **dict.fromkeys(["weekday.", "short_weekday."], "1234567"),
        "move.": Action,
        "hint.": set(Action) - {Action.REROLL},
        **dict.fromkeys(["did.", "doing."], set(Action) - {Action.REROLL}),
        "hand.": [hand.name for hand in Hand],
        "button.": {*_buttons(), "change", "resume"},
        "web.": WORDS,
        "csv.": COLUMNS,
        **dict.fromkeys(["line.", "kind."], tuple(kind.name for kind in Kind)),
        "page.": Page,
        "box.": Box,
        "short_box.": Box,
        "box_rule.": LOWER,
        "made.": FIXED,
        "RulesDiffer.": [name for game in GAME_TYPES.values() for name in game.played_for],
        "length.": LENGTHS,
        **dict.fromkeys(["tile.", "tile_caption."], set(Page) - {Page.MENU}),
        **dict.fromkeys(["short_game.", "game_caption."], tiles),
        "title_caption.": set(Called) - {Called.BUST},
        "level_option.": Level,
        "rules_option.": [*RULE_SETS, HOUSE],
        "setting.": """chatty expert scoring_dice all_dice no_sounds sounds no_auto_roll auto_roll
            skills_dice real_dice""".split(),
        # These have values of their own, in speech.refusals and the like.
        "refused.": set(reasons())
        - {
            "bad_setting",
            "table_talk",
            "not_their_turn",
            "sitting_out",
            "no_such_player",
            "no_such_target",
            "would_overshoot",
            "not_for_that_box",
            "wrong_dice_count",
        },
        "on.": rules.keys() - {"sets", "called"},
        "way.": {*Sets, *Called} - {Sets.FLAT},
        "rule.": rules,
        "place.": Place,
        "off.": [
            rule.id
            for rule in HOUSE_RULES.values()
            if not isinstance(rule, OneOf) and rule.on is not None
        ],
        "limits.": amounts,
        "ways.": rules.keys() - amounts,
        **dict.fromkeys(["playing.", "adopted."], RULE_SETS),
        **dict.fromkeys(["piece.", "piece_count."], COMBINATION_RULES),
        **dict.fromkeys(
            ["best.", "own.best.", "own.shared.", "BestBeaten.", "BestBeaten.alone.", "to_beat."],
            ("turn", "total"),
        ),
        **dict.fromkeys(["need.", "need_more.", "need_brief.", "need_beyond.", "needs."], Aim),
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
    for tree in _trees(
        "speech", "screens", "play", *(f"../../simulator/web/{f}.py" for f in ("words", "export"))
    ):
        for call in ast.walk(tree):
            match call:
                case ast.Call(ast.Attribute(_, method), arguments, keywords) if method in _METHODS:
                    values = frozenset(keyword.arg for keyword in keywords)
                    at, context = _METHODS[method]
                    if None not in values:  # otherwise it only hands on its caller's sentence
                        yield from (Use(k, context, values) for k in _keys(arguments[at], endings))


def _own_words(game):
    tables = [with_settings(BLANK_TABLE, Rules(called=called), None) for called in Called]
    return {key for table in tables for key in SPEECHES[game.id].own_words(table).values()}


def uses():
    """An event or question with no function of its own needs the sentence of its name."""
    rendered = tuple(
        voice_for(Reply(BLANK_TABLE, (), None), language_for("en"), SPEECHES).renderers
    )
    found = list(_in_calls())
    found += [Use(key, "", frozenset()) for game in GAME_TYPES.values() for key in _own_words(game)]
    spoken = {(use.key, use.context) for use in found}
    for kind in (
        leaves(Event) - leaves(Aside) - {Missed} | leaves(Question) | {Ready}
    ):  # Ready is also built upon
        named = "named" if getattr(kind, "for_player", False) else ""
        context = "you" if issubclass(kind, Played) else named
        if not issubclass(kind, rendered) and (kind.__name__, context) not in spoken:
            values = frozenset(kind.__struct_fields__)
            found.append(Use(kind.__name__, context, values))
    return found
