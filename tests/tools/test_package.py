import json
import re
import struct

import pytest

from dice_game.languages import LANGUAGES
from simulator.recognition.recognizer import recognizer
from tests.aws import RESOURCES
from tests.chatter import OPENINGS, chatter
from tests.room import OTHER_LOCALES, Room
from tools import build_model, build_words
from tools.paths import MANIFEST, MODEL_SOURCES, MODELS, PACKAGE, REPLAYS

LISTINGS = json.loads(MANIFEST.read_bytes())["manifest"]["publishingInformation"]["locales"]


def test_the_models_and_manifest_are_what_make_model_writes():
    for path, text in build_model.files().items():
        assert path.read_text(encoding="utf-8") == text, path


def test_the_compiled_catalogues_are_what_make_words_writes():
    for path, compiled in build_words.files().items():
        assert path.read_bytes() == compiled, "run make words"


def test_every_language_has_a_model_and_every_locale_a_listing():
    assert {path.stem for path in MODEL_SOURCES.iterdir()} == LANGUAGES.keys()
    assert {path.stem for path in MODELS.iterdir()} == set(LISTINGS)


@pytest.mark.parametrize("listing", LISTINGS.values(), ids=LISTINGS)
def test_the_listing_keeps_to_the_stores_rules(listing):
    assert len(listing["summary"]) <= 160
    assert len(listing["description"]) <= 4000
    assert len(listing["keywords"]) <= 30
    assert not re.search(r"\b(app|farkle|bet|wager|gambl\w*|kids|child\w*)\b", str(listing).lower())
    for key, size in ("smallIconUri", 108), ("largeIconUri", 512):
        png = (PACKAGE / listing[key].removeprefix("file://")).read_bytes()
        assert struct.unpack(">II", png[16:24]) == (size, size)


@pytest.mark.parametrize("locale", LISTINGS)
def test_the_example_phrases_work(locale):
    opened, started, rolled = rooms = [Room(seed=1, locale=locale) for _ in range(3)]
    for room, phrase in zip(rooms, LISTINGS[locale]["examplePhrases"], strict=True):
        room.say(phrase)
    assert opened.last.intent == "LaunchRequest"
    assert len(started.table.seated) == 3
    assert rolled.last.thrown


@pytest.mark.parametrize("locale", OTHER_LOCALES)
def test_every_phrase_that_a_listing_quotes_is_understood(locale):
    phrases = re.findall('"(.+?)"', LISTINGS[locale]["description"])
    heard = {recognizer(locale).hear(phrase).intent["name"] for phrase in phrases}
    assert heard >= {"RollIntent", "PassIntent", "ForgetIntent"}
    assert "AMAZON.FallbackIntent" not in heard


@pytest.mark.parametrize("code", sorted(LANGUAGES))
def test_every_model_has_every_intent_and_value_of_the_english_one(code):
    def offered(model):
        ids = {(kind, v.get("id")) for kind, of in model.types.items() for v in of["values"]}
        return {intent for intent, _ in model.samples}, {pair for pair in ids if pair[1]}

    assert offered(recognizer(code).model) == offered(recognizer().model)


@pytest.mark.parametrize("replay", sorted(REPLAYS.iterdir()), ids=lambda path: path.stem)
@pytest.mark.parametrize("seed", range(len(OPENINGS)))
def test_a_replay_works_whatever_the_dice_and_the_saved_game(replay, seed):
    *lines, stop, _ = json.loads(replay.read_bytes())["userInput"]
    *_, room = chatter(seed, 25)
    room.wait(13 * (seed % 2))
    for line in lines:
        room.say(line)
        assert room.last.listening
        assert not room.last.speech.startswith("Sorry")
    room.say(stop)
    assert not room.last.listening


def test_the_function_may_do_only_what_the_adapter_does():
    table_access = RESOURCES["SkillRole"]["Properties"]["Policies"][0]["PolicyDocument"][
        "Statement"
    ][0]
    source = (PACKAGE.parent / "lambda/dice_game/storage/dynamodb.py").read_text()
    calls = {call.title().replace("_", "") for call in re.findall(r'_call\(\s*"(\w+)"', source)}
    assert {action.removeprefix("dynamodb:") for action in table_access["Action"]} == calls


def test_the_listing_names_no_other_brand():
    listing = MANIFEST.read_text("utf-8").lower()
    assert not [name for name in ("farkle", "zilch", "yahtzee", "greed") if name in listing]
