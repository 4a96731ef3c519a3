"""The language model and the cache: when they are missing or damaged."""

from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler
from threading import Event
from zlib import crc32

import numpy as np
import pytest

from simulator import echo
from simulator.recognition import cache, meanings
from simulator.recognition.examples import Examples
from simulator.recognition.recognizer import Recognizer, recognizer
from simulator.web import server
from tests.aws import running
from tests.room import Room
from tests.simulator.test_cli import play
from tests.simulator.test_server import SIMULATIONS


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "user_cache_path", lambda name: tmp_path)
    return tmp_path


class SharedWords:
    """Stands in for the language model: lines are alike by the words that they share."""

    def of(self, sentences):
        vectors = np.zeros((len(sentences), 512), np.float32)
        for vector, sentence in zip(vectors, sentences, strict=True):
            vector[[crc32(word.encode()) % 512 for word in sentence.split()]] = 1
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def test_the_language_model_scores_each_label_by_its_likest_example(folder):
    examples = Examples(recognizer().model)
    scores = meanings.Index(SharedWords(), examples).scores("keep it going")
    labels = sorted({label for label, _ in examples.labelled})
    assert (labels[scores.argmax()], scores.max()) == ("RollIntent", pytest.approx(1))


def test_the_language_model_and_the_classifier_decide_together(folder, monkeypatch):
    monkeypatch.setattr(meanings, "load", SharedWords)
    heard = Recognizer().hear("bank those good points", exact=False, asked="roll_or_pass")
    assert heard.intent["name"] == "PassIntent"


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:99], lambda data: b"text"])
def test_a_damaged_cache_is_made_again(folder, damage):
    cache.cached("sums", "a", lambda: {"sum": np.array(1)})
    assert cache.cached("sums", "a", lambda: {"sum": np.array(2)})["sum"] == 1
    [path] = folder.iterdir()
    path.write_bytes(damage(path.read_bytes()))
    assert cache.cached("sums", "a", lambda: {"sum": np.array(3)})["sum"] == 3
    assert cache.cached("sums", "b", lambda: {"sum": np.array(4)})["sum"] == 4


def test_if_the_download_fails_the_game_plays_and_says_so_once(tmp_path):
    class Missing(BaseHTTPRequestHandler):
        def do_HEAD(self):
            self.send_error(404)

        do_GET = do_HEAD

    with running(Missing) as address:
        hub = {"DICE_GAME_MODEL": "", "HF_ENDPOINT": address, "HF_HOME": str(tmp_path)}
        typed = "what is the weather\nsing us a song\ntwo players\n"
        code, output, errors = play(typed, settings={**hub, "HF_HUB_CACHE": str(tmp_path)})
    assert (code, "for two players" in output) == (0, True)
    assert errors.count("is not available") == 1


def test_a_damaged_model_is_named_and_the_game_goes_without(monkeypatch, tmp_path, capsys):
    (tmp_path / "tokenizer.json").write_text("{")
    monkeypatch.setenv(meanings.FOLDER_SETTING, str(tmp_path))
    assert meanings.load() is None
    assert f"the language model, {tmp_path}, is not available" in capsys.readouterr().err


def test_the_page_hears_exact_phrases_until_it_is_ready_and_makes_no_move_later(monkeypatch):
    over, own, room = Event(), Recognizer(), Room(exact=False, seed=1)
    for module in echo, server:
        monkeypatch.setattr(module, "recognizer", lambda locale: own)
    monkeypatch.setattr(meanings, "load", lambda: over.wait() and None)
    client = server.create_app(room.echo).test_client()

    def say(words):
        reply = client.post("/exchange", json={"say": words}).json
        return reply["intent"], reply["ready"]

    try:
        assert say("two players") == ("StartIntent", False)
        assert say("rolll the dice") == ("AMAZON.FallbackIntent", False)
        assert client.post("/ready").json is False
    finally:
        over.set()
    assert own.near
    assert (client.post("/ready").json, room.table.game.started) == (True, False)
    assert say("rolll the dice") == ("RollIntent", True)


def test_a_download_for_ask_cli_keeps_no_tab_waiting(monkeypatch):
    begun, over, own = Event(), Event(), Recognizer()
    for module in echo, server:
        monkeypatch.setattr(module, "recognizer", lambda locale: own)
    monkeypatch.setattr(meanings, "load", lambda: begun.set() or (over.wait() and None))
    app = server.create_app(Room(exact=False).echo)
    loose = {"input": {"content": "sing us a song"}, "device": {"locale": "en-US"}}
    with ThreadPoolExecutor() as clients:
        try:
            clients.submit(app.test_client().post, SIMULATIONS, json=loose)
            assert begun.wait(120)
            tab = clients.submit(app.test_client().post, "/exchange", json={"say": "two players"})
            assert "two players" in tab.result(120).json["speech"]
        finally:
            over.set()
