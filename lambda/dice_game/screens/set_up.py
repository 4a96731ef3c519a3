"""The set-up screen: a row for each part of a set-up, and a field for each name."""

from typing import NamedTuple

from dice_game.dialog.commands.setting_up import ChangeSetup, changed
from dice_game.dialog.setup import QUICK, Setup
from dice_game.dialog.table import Table, names
from dice_game.dialog.table.players import Name, StandIn
from dice_game.games.game import Refusal
from dice_game.screens.controls import Control, Row
from dice_game.speech.guidance import chosen
from dice_game.speech.voice import Voice
from dice_game.strategy import Level

LENGTHS = {
    "full": Setup(target=0, rounds=0, best_of=0),
    "quick": Setup(target=QUICK, rounds=0, best_of=0),
    "five_rounds": Setup(target=0, rounds=5, best_of=0),
    "best_of_three": Setup(target=0, rounds=0, best_of=3),
}


class Field(NamedTuple):
    """For a name, where there is a keyboard."""

    label: str
    value: str
    problem: str = ""


def rows(voice: Voice) -> tuple[Row, ...]:
    table, now = voice.table, chosen(voice)
    game_type = table.game_types[now.game_id(table)]
    count, levels = len(now.people(table)), now.levels(table)

    def option(label: str, part: Setup, is_chosen: bool | None = None) -> Control:
        possible = is_chosen or _is_possible(now, part, table)
        return Control(label, ChangeSetup(part) if possible else None, is_chosen)

    people = [
        option(voice.say("option.fewer"), Setup(number=count - 1)),
        option(str(count), Setup(), True)._replace(figure=True),
        option(voice.say("option.more"), Setup(number=count + 1)),
    ]
    robots = [option(voice.say("option.no_robot"), Setup(robots=()), not levels)]
    for level in Level:
        at_level = Setup(robots=(level,) * (len(levels) or 1))
        robots.append(option(voice.say(f"level_option.{level}"), at_level, {*levels} == {level}))
    rule_sets = game_type.rule_sets(game_type.with_rule_set(now.rules, table).table)
    rules = [
        option(voice.say(f"rules_option.{id}"), Setup(rules=id), rule_sets.get(id, False))
        for id in game_type.rule_sets(table)
    ]
    real = now.has_real_dice(table)
    dice = [
        option(voice.say("setting.skills_dice"), Setup(real_dice=False), not real),
        option(voice.say("setting.real_dice"), Setup(real_dice=True), real),
    ]
    lengths = [
        option(voice.say(f"length.{name}"), LENGTHS[name], is_chosen)
        for name, is_chosen in _lengths(now, table).items()
    ]
    shown = (
        Row(voice.say("row.players"), people),
        Row(voice.say("robot"), robots if game_type.has_robot else []),
        Row(voice.say("page.rules"), rules),
        Row(voice.say("row.dice"), dice if game_type.takes_real_dice else []),
        Row(voice.say("row.length"), lengths),
    )
    return tuple(row for row in shown if row.options)


def _is_possible(now: Setup, part: Setup, table: Table) -> bool:
    try:
        then = changed(now, part, table)
    except Refusal:
        return False
    return not then.best_of or len(then.people(table) + then.levels(table)) > 1


def _lengths(now: Setup, table: Table) -> dict[str, bool]:
    """Those that the game has, and whether each is chosen."""
    (target, rounds), short = now.length(table), table.game_types[now.game_id(table)].short_targets
    match = bool(table.records.live_match if now.best_of is None else now.best_of)
    return {
        "full": not (target or rounds or match),
        **({"quick": target == short[0]} if short else {}),
        "five_rounds": rounds == LENGTHS["five_rounds"].rounds,
        "best_of_three": match,
    }


def fields(voice: Voice) -> tuple[Field, ...]:
    """Only the first name that cannot be used is marked."""
    found, taken = list[Field](), list[Name]()
    for at, name in enumerate(chosen(voice).people(voice.table), start=1):
        problem = ""
        try:
            if name and not any(field.problem for field in found):
                taken.append(names.checked(name, taken, voice.language.parser))
        except Refusal as refusal:
            problem = voice.render(refusal.event)
        found.append(Field(voice.written(StandIn(at)), name, problem))
    return tuple(found)
