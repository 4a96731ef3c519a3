import re
from collections import Counter

import pytest

from simulator import words
from simulator.recognizer import recognizer
from tests.chatter import MODEL, fill


def hear(line):
    intent = recognizer().hear(line).intent
    slots = [slot["slotValue"] for slot in intent.get("slots", {}).values() if "slotValue" in slot]
    return intent["name"], *(part["value"] for slot in slots for part in slot.get("values", [slot]))


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (
            ["roll", "ROLL!", "\ufeffroll\r", "Alexa, roll, please.", "roll, Echo", "throw them"],
            ["RollIntent"],
        ),
        (
            ["Alexa, ask the dice game to roll", "open dice game and roll"],
            ["RollIntent"],
        ),
        (["bank it", "I\u2019ll stop there", "stick", "nah, bank it", "check"], ["PassIntent"]),
        (["roll 5 dice"], ["RollIntent", "5"]),
        (["Tom and Will"], ["NamesIntent", "tom", "will"]),
        (["reroll the seven"], ["RerollIntent", "the 7"]),
        (
            ["um Tom and Jo", "pass the crisps", "turn it down", "keep calm"],
            ["AMAZON.FallbackIntent"],
        ),
        (["who's winning", "whos winning?"], ["ScoreIntent"]),
        (["three players", "3 players", "start a game with 3 players"], ["StartIntent", "3"]),
        (
            ["Sam, Jo and Priya", "sam jo priya", "Sam,Jo & Priya"],
            ["NamesIntent", "sam", "jo", "priya"],
        ),
        (["the players are Xanthe and O'Neil-Ray"], ["StartIntent", "xanthe", "o'neil-ray"]),
        (["Echo and Sam"], ["NamesIntent", "echo", "sam"]),
        (["call player 2 Priya"], ["RenameIntent", "priya", "2"]),
        (["twenty-five", "25"], ["NumberIntent", "25"]),
        (["-1", "minus one"], ["NumberIntent", "-1"]),
        (["2.5 players"], ["StartIntent", "?"]),
        (["play 10,000", "play ten thousand"], ["PlayIntent", "ten thousand"]),
        (
            ["three pairs are worth seven hundred and fifty", "3 pairs are worth 750"],
            ["SetRuleIntent", "750", "three pairs"],
        ),
        (["keep three fours", "keep 3 4s"], ["KeepIntent", "three fours"]),
        (["re-roll the 2nd die"], ["RerollIntent", "the second die"]),
        (["keep a one and a five"], ["KeepIntent", "a one", "a five"]),
        (["keep going", "continue"], ["AMAZON.ResumeIntent"]),
        (
            [
                "banana",
                "roll banana",
                "order a pizza",
                "purple monkey dishwasher",
                "!!",
                "roll " * 99,
            ],
            ["AMAZON.FallbackIntent"],
        ),
    ],
)
def test_utterances(lines, expected):
    for line in lines:
        assert list(hear(line)) == expected, line


@pytest.mark.parametrize("intent", MODEL["intents"], ids=lambda intent: intent["name"])
def test_every_sample_is_well_formed_and_reaches_its_own_intent_alone(intent):
    for sample in intent["samples"]:
        assert re.fullmatch(r"[a-z' {}-]+", sample)
        line = fill(
            intent,
            sample,
            lambda values: values[1] if intent["name"] != "DiceIntent" else "the two",
        )
        best, *others = recognizer().readings(words.heard(line, {"left", "over"}))
        assert best.intent == intent["name"], line
        assert all(other.intent == best.intent or other.doubt > best.doubt for other in others), (
            line
        )


def test_no_phrase_is_in_a_type_or_the_model_twice():
    groups = [[sample for intent in MODEL["intents"] for sample in intent["samples"]]]
    for kind in MODEL["types"]:
        names = [value["name"] for value in kind["values"]]
        groups.append(
            [phrase for name in names for phrase in (name["value"], *name.get("synonyms", ()))]
        )
    assert not [phrase for group in groups for phrase, times in Counter(group).items() if times > 1]
