"""Random conversations: mostly moves, with every other kind of thing said in between."""

import json
import re
from functools import cache
from random import Random

from tests.room import TEN_NAMES, Room, controls
from tools.paths import MODELS

MODEL = json.loads((MODELS / "en-US.json").read_text())["interactionModel"]["languageModel"]
OPENINGS = [
    [],
    ["Sam and Jo"],
    ["set the target to 1000", "three players"],
    ["use classic rules", "set the target to 1500", "Sam, Jo and Priya"],
    ["turn choosing dice on", "set the target to 1000", "play against the computer"],
    ["set the target to 1000", "the players are " + " and ".join(TEN_NAMES)],
    ["play three dice with two players"],
    ["play five dice against the computer", "add a computer player", "add an easy robot"],
    ["auto roll", "talk faster", "read all the dice", "play against two robots"],
    ["play zilch with Sam and Jo"],
    ["use five dice", "first past the post", "play to 1000", "turn full house on", "two players"],
    ["keep score", "set the target to 2000", "Sam and Jo"],
    ["use real dice", "play farkle against the robot"],
    ["daily challenge"],
    ["Sam and Jo", "roll", "use farkle rules", "daily challenge"],
    ["practice with two dice"],
    ["practice with three dice"],
    ["Sam and Jo", "play five dice with Amy and Bob", "practice with two dice", "end the game"],
]
_MOVES = ["roll", "roll", "pass", "yes", "yes", "no", "continue", "reroll the first die"]
_REPORTS = ["350", "650", "1000", "bust", "no, 700", "undo", "set player one score to 1900"]
_ASIDES = ["open the dice game", ".silence", "exit", "what is the weather", "keep the one", "undo"]
_ASIDES += ["how did I play", "daily challenge"]


@cache
def _slot_values():
    values = {
        kind["name"]: [value["name"]["value"] for value in kind["values"]]
        for kind in MODEL["types"]
    }
    values["AMAZON.NUMBER"] = ["0", "1", "2", "3", "4", "11", "500", "1000", "8000"]
    values["AMAZON.FirstName"] = ["Sam", "Jo", "Priya", "Alexa", "no", TEN_NAMES[0]]
    return values


def fill(intent, sample, choose):
    types = {slot["name"]: slot["type"] for slot in intent.get("slots", ())}
    return re.sub(r"{(\w+)}", lambda slot: choose(_slot_values()[types[slot[1]]]), sample)


def _line(random, table):
    chance = random.random()
    if table.keeps_score and table.live_game and chance < 0.4:
        thrown = " ".join(random.choices("123456", k=table.game.in_hand))
        return random.choice([*_REPORTS, *[f"I rolled {thrown}"] * 5])
    if chance < 0.6:
        return random.choice(_MOVES if chance < 0.5 else _ASIDES)
    intent = random.choice([intent for intent in MODEL["intents"] if intent["samples"]])
    return fill(intent, random.choice(intent["samples"]), random.choice)


def chatter(seed, length, **echo):
    """Yields the room after each exchange. Odd rounds of the openings have a screen."""
    random = Random(seed)
    room = Room(seed=seed, screen=bool(seed // len(OPENINGS) % 2), **echo)
    for line in OPENINGS[seed % len(OPENINGS)]:
        room.say(line)
        yield room
    for _ in range(length):
        if random.random() < 0.02:
            room.wait(13)
        view = room.last and room.last.view
        touchable = [c for c in controls(view) + view["dice"] if c["tap"]] if view else []
        if touchable and random.random() < (0.8 if view["menu"] else 0.3):
            room.tap(random.choice(touchable))
        else:
            room.say(_line(random, room.table))
        yield room
