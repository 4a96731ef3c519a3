"""Random conversations: mostly moves, with every other kind of thing said in between."""

import re
from functools import cache
from random import Random

from dice_game.games.scorecard.rules import Box
from dice_game.languages import language_for
from dice_game.play import SPEECHES
from dice_game.speech.guidance import answers
from dice_game.speech.voice import Voice
from simulator.recognition.recognizer import recognizer
from tests.room import TEN_NAMES, Room, controls

OPENINGS = [
    [],
    ["Sam and Jo"],
    ["set the target to 1000", "three players"],
    ["use classic rules", "set the target to 1500", "Sam and Jo and Priya"],
    ["turn choosing dice on", "set the target to 1000", "play against the computer"],
    ["set the target to 1000", "the players are " + " and ".join(TEN_NAMES)],
    ["play three dice with two players"],
    ["play five dice against the computer", "add a computer player", "add an easy robot"],
    ["auto roll", "talk faster", "read all the dice", "play against two robots"],
    ["play zilch with Sam and Jo"],
    ["use five dice", "first past the post", "play to 1000", "turn full house on", "two players"],
    ["keep score", "set the target to 2000", "Sam and Jo"],
    ["use real dice", "play farkle against the robot"],
    ["play to 2000", "Sam and Jo against Priya and Amy", "best of three", "two rounds each"],
    ["keep score", "Sam and Jo and Priya", "Jo starts on 500", "Sam is sitting out"],
    ["play scorecard with Sam and Jo"],
    ["play scorecard against the robot", "two rounds each"],
    ["keep score", "play scorecard with Sam and Jo", "1 2 3 4 6 in chance", "2 2 2 5 5"],
    ["play pig with Sam and Jo", "add a robot", "Jo starts on 20"],
    ["daily challenge"],
    ["Sam and Jo", "roll", "use farkle rules", "daily challenge"],
    ["practice with two dice"],
    ["practice with three dice"],
    ["practice with six dice"],
    ["roll a die"],
    ["Sam and Jo", "play five dice with Amy and Bob", "practice with two dice", "end the game"],
]
_MOVES = ["roll", "roll", "pass", "yes", "yes", "no", "continue", "reroll the first die"]
_BOXES = [f"score {box.replace('_', ' ')}" for box in Box]
_REPORTS = ["350", "650", "1000", "bust", "no, 700", "undo", "set player one score to 1900"]
_REPORTS += ["no, player two scored 800", "add 100 to player one", "three pairs", "yes", "undo"]
_ASIDES = ["open the dice game", ".silence", "exit", "what is the weather", "keep the one", "undo"]
_ASIDES += ["how did I play", "daily challenge"]


@cache
def _slot_values(locale):
    model = recognizer(locale).model
    values = {
        name: [value["name"]["value"] for value in kind["values"]]
        for name, kind in model.types.items()
    }
    values["AMAZON.NUMBER"] = ["0", "1", "2", "3", "4", "11", "500", "1000", "8000"]
    values["AMAZON.FirstName"] = ["Sam", "Jo", "Priya", "Alexa", "no", TEN_NAMES[0]]
    return {name: values[slot["type"]] for name, slot in model.slots.items()}


@cache
def _samples(locale):
    by_intent = {}
    for intent, sample in recognizer(locale).model.samples:
        by_intent.setdefault(intent, []).append(sample)
    return [*by_intent.values()]


def fill(locale, sample, choose):
    return re.sub(r"{(\w+)}", lambda slot: choose(_slot_values(locale)[slot[1]]), sample)


def _line(random, table, locale):
    chance, english = random.random(), recognizer(locale) is recognizer()
    if english and table.game_id == "scorecard" and chance > 0.8:
        return random.choice(_BOXES)
    if table.keeps_score and table.live_game and chance < 0.4:
        thrown = " ".join(random.choices("123456", k=table.game.in_hand or 5))
        reports = [line for line in _REPORTS if english or line.isdigit()]
        return random.choice([*reports, *[f"I rolled {thrown}" if english else thrown] * 5])
    if chance < 0.6 and english:
        return random.choice(_MOVES if chance < 0.5 else _ASIDES)
    if chance < 0.55:  # whatever the game itself suggests
        voice = Voice(table, language_for(locale), SPEECHES)
        return random.choice([*answers(voice), voice.say("phrase.yes")])
    return fill(locale, random.choice(random.choice(_samples(locale))), random.choice)


def chatter(seed, length, **echo):
    """Yields the room after each exchange. Odd rounds of the openings have a screen."""
    random = Random(seed)
    room = Room(seed=seed, screen=bool(seed // len(OPENINGS) % 2), **echo)
    for line in OPENINGS[seed % len(OPENINGS)]:
        room.say_in_english(line)
        yield room
    for _ in range(length):
        if random.random() < 0.02:
            room.wait(13)
        view = room.last and room.last.view
        touchable = [c for c in controls(view) + view["dice"] if c["tap"]] if view else []
        if touchable and random.random() < (0.8 if view["menu"] else 0.3):
            room.tap(random.choice(touchable))
        else:
            room.say(_line(random, room.table, room.echo.locale))
        yield room
