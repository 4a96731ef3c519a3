"""A command, question or game with a part missing fails here."""

import json
from collections import Counter
from contextlib import suppress
from operator import attrgetter
from typing import get_args, get_origin

import pytest
from msgspec.structs import fields

from dice_game.alexa.slots import FIELDS, IDS, numbered
from dice_game.dialog.commands.answers import No, Yes
from dice_game.dialog.commands.hearing_on import ShallIGoOn, TheRest
from dice_game.dialog.commands.seating import Add
from dice_game.dialog.protocol import Command, NeedsAnswer, Question
from dice_game.dialog.routes import INTENTS, intent
from dice_game.dialog.table import Table
from dice_game.dialog.table.parts import GameData
from dice_game.games.game import Event, Game, Thrown
from dice_game.games.values import AnyOf, Tagged, Value, descendants
from dice_game.play import BLANK_TABLE, GAME_TYPES, SPEECHES
from dice_game.speech.narration import SHARED_RENDERERS
from tests.languages.sentences import leaves
from tests.room import TITLES
from tools.paths import MODELS

NAME = attrgetter("__name__")
LOCALES = {
    path.stem: json.loads(path.read_bytes())["interactionModel"]["languageModel"]
    for path in sorted(MODELS.iterdir())
}
SIDES = ("rivals", "third_team", "fourth_team", "fifth_team")
FIRST = {later: slot for slot in ("names", "dice", "some_dice", *SIDES) for later in numbered(slot)}
# The field that each slot fills, where their names differ.
FILLS = {"name": "names", "player": "who", "seat": "who", "robot": "who", "stated": "rule"}
FILLS |= {"plain_rule": "rule", "lone_box": "box"}
FILLS |= {"count": "number", "face": "dice", "some_dice": "dice", "hand": "dice"}
FILLS |= {
    "set": "dice",
    "faces": "dice",
    "and_plus": "plus",
    "team": "mate",
    **dict.fromkeys(SIDES, "sides"),
}
FILLS |= dict.fromkeys(("game", "variant", "nearest"), "called")
FILLS |= {"lone_preference": "preference"}
TURNS = [
    f"{n}_{part}"
    for n in "first second third fourth".split()
    for part in ("player", "points", "bust")
]
FILLS |= dict.fromkeys(TURNS, "turns")
SET_UP = ("number", "count", "names", "name", "level", "robots", "rounds", "own_dice", "quick")
# These slots only let a phrase match: "pass it to Jo" is a pass.
IGNORED = {("PassIntent", "player"), ("TakeOfferIntent", "player"), ("NotThatIntent", "dice")}
IGNORED |= {("TakeOfferIntent", "points"), ("WhyBustIntent", "points"), ("OddsIntent", "number")}
IGNORED |= {
    (name, "number") for name in ("AboutIntent", "NeededIntent", "ScoreIntent", "WhyIntent")
}
IGNORED |= {("TakeOfferIntent", "number"), ("TalkIntent", "number")}
IGNORED |= {("ReportIntent", "was"), ("ReadEntryIntent", "number")}
IGNORED |= {("RobotLevelIntent", "level"), ("UndoIntent", "player")}
IGNORED |= {
    (name, slot)
    for name in ("PlayersIntent", "RobotLevelIntent", "WhyBustIntent", "WhyIntent", "WinnerIntent")
    for slot in ("player", "seat", "robot")
}


def by_name(base):
    return sorted(leaves(base), key=NAME)


@pytest.mark.parametrize("model", LOCALES.values(), ids=LOCALES)
def test_every_intent_has_a_command_and_samples_and_every_slot_is_read(model):
    odd = {intent["name"] for intent in model["intents"]} ^ set(INTENTS)
    assert not odd, f"Each needs a command, and samples in tools/models/: {odd}"
    for each in model["intents"]:
        name, names = each["name"], set(INTENTS[each["name"]].__struct_fields__)
        assert each["samples"] or name.startswith("AMAZON."), name
        names |= {"switch"} if "setting" in names else set()
        fills = FILLS | ({"names": "sides"} if "sides" in names else {})
        fills |= dict.fromkeys(SET_UP, "setup") if "setup" in names else {}
        for slot in (FIRST.get(slot["name"], slot["name"]) for slot in each.get("slots", ())):
            is_idle = slot == "anyone" or (name, slot) in IGNORED
            assert fills.get(slot, slot) in names & set(FIELDS) or is_idle, (name, slot)


@pytest.mark.parametrize("model", LOCALES.values(), ids=LOCALES)
def test_the_ids_of_slot_values_are_those_that_the_code_knows(model):
    ids = {kind["name"]: {value.get("id") for value in kind["values"]} for kind in model["types"]}
    types = {s["name"]: s["type"] for intent in model["intents"] for s in intent.get("slots", ())}
    for slot, known in IDS.items():
        alike = [other for other in IDS if IDS[other] is known]  # which may share the ids out
        odd = {id for other in alike for id in ids[types[other]]} ^ set(map(str, known))
        assert not odd, f"The code and the type {types[slot]} in tools/models/ differ on {odd}"


@pytest.mark.parametrize("command", by_name(Command), ids=NAME)
def test_a_command_has_a_step(command):
    assert command.carry_out is not Command.carry_out


def test_no_command_can_claim_anothers_intent():
    with pytest.raises(AssertionError, match="RollIntent"):
        intent("RollIntent")(Add)


@pytest.mark.parametrize("question", by_name(Question), ids=NAME)
def test_a_question_has_an_id_and_a_yes_or_no_one_takes_both(question):
    assert question.id
    if question.yes_or_no:
        part = TheRest("", None) if question is ShallIGoOn else Add()
        asked = question(*(part for _ in question.__struct_fields__))
        for answer in Yes(), No():
            with suppress(NeedsAnswer):
                assert asked.interpret(answer, BLANK_TABLE) is not answer


def ours(base):
    return [kind for kind in descendants(base) if kind.__module__.startswith("dice_game")]


@pytest.mark.parametrize("base", [Command, Question, Event, Game, GameData])
def test_no_two_classes_share_a_tag(base):
    shared = [tag for tag, count in Counter(kind.tag() for kind in ours(base)).items() if count > 1]
    assert not shared, "A class that gives no tag of its own inherits its parent's."


def test_a_field_that_may_hold_a_subclass_says_so():
    """Or it would be written, and could not be read back."""

    def named(kind):
        return set() if get_origin(kind) is AnyOf else {kind}.union(*map(named, get_args(kind)))

    built_upon = {kind for kind in ours(Tagged) if kind.__subclasses__()} - {Thrown}
    for kind in ours(Value):
        for field in fields(kind) if kind is not Table else ():
            assert not named(field.type) & built_upon, f"{kind.__name__}.{field.name}: use AnyOf"


@pytest.mark.parametrize("game", GAME_TYPES.values(), ids=attrgetter("id"))
def test_a_game_can_be_found(game, room):
    title = TITLES[game.id]
    if game.has_players:
        assert f'"play {title.lower()}"' in room.say("what games are there")
    assert room.say(f"play {title}").startswith(title)


def test_a_shared_event_that_one_game_rewords_has_a_shared_renderer_for_the_others():
    reworded = {told for game in GAME_TYPES.values() for told in SPEECHES[game.id].renderers()}
    shared = {told for told in reworded if told.__module__.startswith("dice_game.dialog")}
    assert shared <= SHARED_RENDERERS.keys()
