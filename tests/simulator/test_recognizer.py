import json
import re
from collections import Counter, defaultdict
from itertools import pairwise

import pytest

from dice_game.languages import LANGUAGES
from simulator.recognition import words
from simulator.recognition.recognizer import recognizer
from tests.chatter import fill
from tools.paths import MODELS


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
        (["Tom and Will"], ["AnswerIntent", "tom", "will"]),
        (["reroll the seven"], ["RerollIntent", "7"]),
        (
            ["um Tom and Jo", "pass the crisps", "turn it down", "keep very calm"],
            ["AMAZON.FallbackIntent"],
        ),
        (["who's winning", "whos winning?"], ["ScoreIntent"]),
        (["three players", "3 players", "start a game with 3 players"], ["StartIntent", "3"]),
        (["Sam, Jo and Priya", "Sam,Jo & Priya"], ["AnswerIntent", "sam, jo and priya"]),
        (["Sam Jo and Priya", "SAM JO AND PRIYA"], ["AnswerIntent", "sam jo", "priya"]),
        (["TJ and McKay"], ["AnswerIntent", "TJ", "McKay"]),
        (["the players are Xanthe and O'Neil-Ray"], ["StartIntent", "xanthe", "O'Neil-Ray"]),
        (["Echo and Sam"], ["AnswerIntent", "echo", "sam"]),
        (["call player 2 Priya"], ["RenameIntent", "priya", "2"]),
        (["twenty-five", "25"], ["AnswerIntent", "25"]),
        (["-1", "minus one"], ["AnswerIntent", "-1"]),
        (["2.5 players"], ["StartIntent", "?"]),
        (["play 10,000", "play ten thousand"], ["PlayIntent", "10000"]),
        (
            ["three pairs are worth seven hundred and fifty", "3 pairs are worth 750"],
            ["SetRuleIntent", "750", "3 pairs"],
        ),
        (["keep three fours", "keep 3 4s"], ["KeepIntent", "3 fours"]),
        (["reroll the first one"], ["RerollIntent", "the first 1"]),
        (["switch to five dice"], ["PlayIntent", "5 dice"]),
        (["re-roll the 2nd die"], ["RerollIntent", "the second die"]),
        (["keep a one and a five"], ["KeepIntent", "a 1", "a 5"]),
        (["order a pizza"], ["TalkIntent"]),
        (["keep going", "continue"], ["AMAZON.ResumeIntent"]),
        (
            [
                "banana",
                "roll banana",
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


@pytest.fixture(params=sorted(LANGUAGES))
def code(request):
    return request.param


@pytest.mark.parametrize("part", range(4))
def test_every_sample_reaches_its_own_intent_alone(code, part):
    model, exact = recognizer(code).model, recognizer(code).exact
    wrong = []
    for intent, sample in model.samples[part::4]:
        line = fill(code, sample, lambda values: values[1 % len(values)])
        said = model.words.heard(line, {"left", "over"})
        readings = exact.readings(said) if "{" in sample else exact.in_order(said)
        best = {reading.intent for reading in readings if reading.doubt == readings[0].doubt}
        if best != {intent}:
            wrong.append((line, intent, best))
    assert wrong == []


def phrases_of(model, kind):
    """Everything that a slot of the type is known to take."""
    if kind == "AMAZON.NUMBER":
        return [" ".join(model.words.heard(str(n), ())) for n in (*range(11), 50, 500, 1000, 10000)]
    values = (value["name"] for value in model.types[kind]["values"])
    own = [phrase for value in values for phrase in (value["value"], *value["synonyms"])]
    return [*own, "sam"] if kind == "AMAZON.FirstName" else own


def collisions(model, samples):
    """Reads all the samples together, word by word, for as long as two intents share the words."""
    choices = {
        f"{{{name}}}": [
            tuple(words.key(phrase).split()) for phrase in phrases_of(model, slot["type"])
        ]
        for name, slot in model.slots.items()
    }
    found, seen = {}, set()
    todo = [((), {(intent, tuple(words.key(text).split())) for intent, text in samples})]
    while todo:
        said, unread = todo.pop()
        by_next_word = defaultdict(set)
        for intent, rest in unread:
            for start in choices.get(rest[0], [rest[:1]]) if rest else [("",)]:
                by_next_word[start[0]].add((intent, start[1:] + rest[1:]))
        for word, later in by_next_word.items():
            intents = sorted({intent for intent, _ in later})
            if intents[1:] and not word:
                found[" ".join(said)] = intents
            elif intents[1:] and frozenset(later) not in seen:
                seen.add(frozenset(later))
                todo.append(((*said, word), later))
    return found


def test_no_phrase_belongs_to_two_intents_once_its_slots_are_filled(code):
    model = recognizer(code).model
    assert collisions(model, model.samples) == {}
    assert collisions(model, [("Number", "{number}"), ("Dice", "{dice}")])


@pytest.mark.parametrize("path", sorted(MODELS.iterdir()), ids=lambda path: path.stem)
def test_each_model_keeps_to_amazons_rules_and_has_no_phrase_twice(path):
    model = json.loads(path.read_bytes())["interactionModel"]["languageModel"]
    assert len(model["intents"]) <= 250
    assert len(model["intents"]) + len(model["types"]) <= 350
    values = [value["name"] for kind in model["types"] for value in kind["values"]]
    phrases = [phrase for name in values for phrase in (name["value"], *name["synonyms"])]
    assert len(phrases) <= 50_000
    assert max(map(len, phrases)) <= 140
    slots = {(s["name"], s["type"]) for intent in model["intents"] for s in intent.get("slots", [])}
    assert len(dict(slots)) == len(slots), "a slot's name has one type"
    assert path.stem.startswith(("en", "de")) == ("fallbackIntentSensitivity" in str(model))
    widest = json.dumps(json.loads(path.read_bytes()), indent=4)  # and with accents escaped
    assert len(widest) < 1_350_000
    assert sum(len(intent["samples"]) for intent in model["intents"]) <= 22_625
    assert path.stem.startswith("en") or "multipleValues" not in str(model)
    assert re.fullmatch(r"[a-zü]+( [a-zü]+)+", model["invocationName"])
    groups = [[sample for intent in model["intents"] for sample in intent["samples"]]]
    assert [s for s in groups[0] if not re.fullmatch(r"([a-zäöüßáéíóúñ' -]|{[a-z_]+})+", s)] == []
    for kind in model["types"]:
        names = [value["name"] for value in kind["values"]]
        groups.append([phrase for name in names for phrase in (name["value"], *name["synonyms"])])
    assert not [phrase for group in groups for phrase, times in Counter(group).items() if times > 1]


@pytest.mark.parametrize("path", sorted(MODELS.iterdir()), ids=lambda path: path.stem)
def test_no_sample_has_two_lists_or_two_numbers_side_by_side(path):
    for intent in json.loads(path.read_bytes())["interactionModel"]["languageModel"]["intents"]:
        slots = intent.get("slots", [])
        lists = {f"{{{slot['name']}}}" for slot in slots if "multipleValues" in slot}
        numbers = {f"{{{slot['name']}}}" for slot in slots if slot["type"] == "AMAZON.NUMBER"}
        for sample in map(str.split, intent["samples"]):
            assert sum(word in lists for word in sample) < 2, sample
            assert not any({*pair} <= numbers for pair in pairwise(sample)), sample
