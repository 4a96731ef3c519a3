"""A command, question or game with a part missing fails here."""

import json
from collections import Counter
from dataclasses import MISSING, fields, is_dataclass
from operator import attrgetter

import pytest

from dice_game import screens, speech
from dice_game.alexa.intents import BY_INTENT
from dice_game.alexa.slots import FIELDS, IDS, numbered
from dice_game.dialog import commands
from dice_game.dialog.protocol import Command, Question
from dice_game.dialog.table import Kind
from dice_game.games.game import Event, Game
from dice_game.storage import codec
from tests.languages.sentences import leaves
from tests.room import TITLES
from tools.paths import MODELS

NAME = attrgetter("__name__")
LOCALES = {
    path.stem: json.loads(path.read_bytes())["interactionModel"]["languageModel"]
    for path in sorted(MODELS.iterdir())
}
FIRST = {later: slot for slot in ("names", "dice", "some_dice") for later in numbered(slot)}
# The field that each slot fills, where their names differ.
FILLS = {"name": "names", "player": "who", "seat": "who", "robot": "who", "stated": "rule"}
FILLS |= {"plain_rule": "rule"}
FILLS |= {"count": "number", "face": "dice", "some_dice": "dice", "hand": "dice"}
# These slots only let a phrase match: "pass it to Jo" is a pass.
IGNORED = {("PassIntent", "player"), ("TakeOfferIntent", "player"), ("NotThatIntent", "dice")}
IGNORED |= {("TakeOfferIntent", "points"), ("WhyBustIntent", "points"), ("OddsIntent", "number")}
IGNORED |= {(name, "number") for name in ("AboutIntent", "NeededIntent", "WhyIntent")}
IGNORED |= {("TakeOfferIntent", "number")}
IGNORED |= {("RobotLevelIntent", "level"), ("UndoIntent", "player")}
IGNORED |= {
    (name, slot)
    for name in ("PlayersIntent", "RobotLevelIntent", "WhyBustIntent", "WhyIntent", "WinnerIntent")
    for slot in ("player", "seat", "robot")
}


def by_name(base):
    return sorted(leaves(base), key=NAME)


def carried(command):
    return fields(command) if is_dataclass(command) else ()


@pytest.mark.parametrize("model", LOCALES.values(), ids=LOCALES)
def test_every_intent_has_a_command_and_samples_and_every_slot_is_read(model):
    odd = {intent["name"] for intent in model["intents"]} ^ set(BY_INTENT)
    assert not odd, f"Each needs a command, and samples in tools/models/: {odd}"
    for intent in model["intents"]:
        name, names = intent["name"], {field.name for field in carried(BY_INTENT[intent["name"]])}
        assert intent["samples"] or name.startswith("AMAZON."), name
        names |= {"switch"} if "setting" in names else set()
        names |= {"nearest"} if "variant" in names else set()
        for slot in (FIRST.get(slot["name"], slot["name"]) for slot in intent.get("slots", ())):
            assert FILLS.get(slot, slot) in names & set(FIELDS) or (name, slot) in IGNORED, name


@pytest.mark.parametrize("model", LOCALES.values(), ids=LOCALES)
def test_the_ids_of_slot_values_are_those_that_the_code_knows(model):
    ids = {kind["name"]: {value.get("id") for value in kind["values"]} for kind in model["types"]}
    types = {s["name"]: s["type"] for intent in model["intents"] for s in intent.get("slots", ())}
    for slot, known in IDS.items():
        odd = ids[types[slot]] ^ set(map(str, known))
        assert not odd, f"The code and the type {types[slot]} in tools/models/ differ on {odd}"


@pytest.mark.parametrize("command", by_name(Command), ids=NAME)
def test_a_command_has_a_step_or_a_meaning(command):
    assert command.carry_out is not Command.carry_out or command.meaning is not Command.meaning
    if vars(command).get("intents"):
        assert all(field.default is not MISSING for field in carried(command)), "slots may be empty"


def test_no_intent_or_tap_is_claimed_twice():
    declared = [vars(command) for command in commands.declared()]
    claims = [name for own in declared for name in (*own.get("intents", ()), own.get("tap"))]
    assert Counter(filter(None, claims)).most_common(1)[0][1] == 1


@pytest.mark.parametrize("question", by_name(Question), ids=NAME)
def test_a_question_has_an_id_and_a_yes_or_no_one_takes_both(question):
    assert question.id
    if question.yes_or_no:
        assert Question.yes is not question.yes
        assert Question.no is not question.no


@pytest.mark.parametrize("base", [Event, Game, Command, Question])
def test_whatever_is_saved_by_name_has_a_name_of_its_own_and_declares_its_fields(base):
    kinds = {kind for kind in codec._family(base) if kind.__module__.startswith("dice_game")}
    names = Counter(kind.__name__ for kind in kinds)
    assert [kind for kind in kinds if names[kind.__name__] > 1] == [], "Rename the new one."
    for kind in kinds - {base}:
        assert set(vars(kind).get("__annotations__", ())) <= set(codec._fields(kind)), kind
        codec._builder(kind)


@pytest.mark.parametrize("kind", Kind)
def test_a_game_has_its_parts_and_can_be_found(kind, room):
    assert kind.part(f"{speech.__name__}.families")
    assert kind.part(f"{screens.__name__}.families")
    if kind.has_players:
        assert f'"play {TITLES[kind].lower()}"' in room.say("what games are there")
    assert room.say(f"play {TITLES[kind]}").startswith(TITLES[kind])
