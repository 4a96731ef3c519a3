"""The local Echo knows what Amazon is sent, and nothing else but its stand-ins for Amazon's own."""

import json
import re
from pathlib import Path

import pytest

from dice_game.languages import LANGUAGES
from simulator.locales import model_file
from simulator.recognition import model as models
from simulator.recognition.examples import Examples
from simulator.recognition.model import SLOT, expand
from simulator.recognition.recognizer import Recognizer, recognizer
from tests.room import Room
from tests.test_manual import SCENES
from tools import package
from tools.bench.phrases import held_out
from tools.paths import ROOT

pytestmark = pytest.mark.parametrize("code", sorted(LANGUAGES))


def language_model(path):
    return json.loads(path.read_bytes())["interactionModel"]["languageModel"]


def is_sample(phrase, recognizer):
    """Word for word, once its slots are filled."""
    return any(map(recognizer._is_sure, recognizer.exact.in_order(recognizer.model.heard(phrase))))


def test_it_reads_only_the_model_and_its_own_stand_ins(code, monkeypatch):
    read, opened = set(), Path.open
    monkeypatch.setattr(Path, "open", lambda at, *a, **k: read.add(at) or opened(at, *a, **k))
    Recognizer(code).hear("zzz yyy", exact=False)
    ours = {path for path in read if ROOT in path.parents and ".venv" not in path.parts}
    skills = ("talk.txt", "surnames.txt")  # with which its parser tells names from words
    lists = {path for path in ours if path.suffix not in (".py", ".mo") and path.name not in skills}
    assert lists == {model_file(code), models.LANGUAGES / f"{code}.yaml"}


def test_every_phrase_that_it_learns_from_is_sent_or_is_amazons_own(code, tmp_path):
    model, locale = recognizer(code).model, model_file(code).stem
    package.stage(tmp_path, "https://example.com", None, [locale])
    sent = language_model(package.staged_model(tmp_path, locale))
    shipped = {(each["name"], text) for each in sent["intents"] for text in each["samples"]}
    amazons = {(name, t) for name, some in model.builtins["intents"].items() for t in expand(some)}
    amazons |= {("AMAZON.StopIntent", text) for text in model.builtins["exits"]}
    assert all(name.startswith("AMAZON.") for name, _ in amazons)
    rows = {(intent, text) for intent, text in model.samples if model.lists & {*SLOT.findall(text)}}
    assert {*model.samples} - rows - amazons <= shipped
    words = {(name, *SLOT.sub("", text).split()) for name, text in shipped}
    assert {(name, *SLOT.sub("", text).split()) for name, text in rows} <= words
    values = [kind["values"] for kind in sent["types"]]
    known = json.dumps([[*shipped, *amazons], values], ensure_ascii=False)
    learnt = {word for _, text in Examples(model).labelled for word in text.split()}
    assert learnt - {*re.findall(r"[\w'-]+", known)} <= {"sam", "500"}, "which stand for any"


def test_every_suggestion_ships_and_the_manual_has_it(code):
    model, shown = (
        recognizer(code).model,
        [p.lower() for s in SCENES.values() for p in s["phrases"]],
    )
    for phrase in model.builtins["suggestions"]:
        assert phrase in model.intent_of
        assert any(re.fullmatch(SLOT.sub(".+", phrase), each) for each in shown), phrase


def test_half_of_the_held_out_phrases_are_short_and_none_is_a_sample(code):
    rows = held_out(code)["phrases"]
    assert {"sheet", "family", "away", "skipped"} <= {row.scene for row in rows}
    assert sum(len(row.phrase.split()) <= 5 for row in rows) >= len(rows) / 2
    assert [row.phrase for row in rows if is_sample(row.phrase, recognizer(code))] == []
    model = recognizer(code).model
    cannot = {" ".join(model.heard(row.phrase)) for row in held_out(code)["cannot"]}
    assert cannot.isdisjoint(model.intent_of)


LACKED = {"en": "play liar's dice", "de": "spiele Mäxchen", "es": "jugar a parchís"}


def test_a_game_that_we_lack_is_declined_by_name(code):
    room = Room(seed=1, exact=False, locale=model_file(code).stem)
    room.say_in_english("Sam and Jo")
    before, game = room.item, LACKED[code].removeprefix("jugar a ").split(maxsplit=1)[-1]
    assert game in room.say(LACKED[code])
    assert room.item == before


THOUSAND_AND_FIFTY = {
    "en": {"one thousand and fifty": "1050", "fifteen hundred and fifty": "1550"},
    "de": {"tausendundfünfzig": "1050", "tausend und fünfzig": "1050", "zwo": "2"},
    "es": {"mil y cincuenta": "1050", "dieciséis": "16", "veintiséis mil": "26000"},
}


def test_every_way_of_saying_a_number_is_read(code):
    words = recognizer(code).model.words
    said = {
        " ".join(words.heard(str(n), ())): str(n) for n in (*range(130), *range(150, 20001, 50))
    }
    said |= THOUSAND_AND_FIFTY[code]
    assert {each: words.number(each.split()) for each in said} == said


def test_a_line_of_ten_of_the_longest_names_seats_them_all(code):
    names = [
        f"Anna Maria Eva Lisa {last}" for last in "Ada Bea Ina Mia Ole Pia Rita Tom Uwe Zoe".split()
    ]
    room = Room(exact=False, locale=model_file(code).stem)
    room.say(f"{', '.join(names[:-1])} {recognizer(code).model.words.conjunctions[0]} {names[-1]}")
    assert [player.name for player in room.table.people] == names
