import logging
import re
from itertools import product

import pytest

from dice_game.dialog.table.names import WAKE_WORDS
from dice_game.dialog.table.players import folded
from dice_game.storage import record
from simulator.recognition.intents import HARMLESS
from simulator.recognition.recognizer import recognizer
from tests import scripts
from tests.chatter import OPENINGS, chatter
from tests.languages.leaks import english_in
from tests.room import OTHER_LOCALES, assert_valid, controls
from tools.paths import ROOT


@pytest.mark.parametrize("script", scripts.SCRIPTS, ids=lambda path: path.stem)
def test_script(script):
    scripts.check(script.read_text(encoding="utf-8"))


def test_regenerating_a_script_rewrites_only_the_replies_that_differ():
    right = "# Hello\n> stop\nGoodbye.\n\n> score\nThere's no game going yet.\nHow many players,"
    right += " or what are their names?\n> goodbye\nGoodbye.\n"
    assert scripts.regenerated(right.replace("Goodbye.\n", "Bye.\n", 1)[:-9]) == right


def test_the_readme_opens_with_a_real_game():
    game = re.search(r"```text\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.DOTALL)[1]
    scripts.check(f"dice: 1 2 2 4 5 6  2 3 4 6  3 3 3 3 2 6  2 4 5 6 6 6\n{game}")


@pytest.mark.parametrize(
    ("locale", "seed"),
    [
        *product(["en-US"], range(4 * len(OPENINGS))),
        *product(OTHER_LOCALES, range(2 * len(OPENINGS))),
    ],
)
def test_a_random_conversation_keeps_every_promise(locale, seed, caplog):
    """The room itself checks each reply's question, reprompt, limits and wake words."""
    caplog.set_level(logging.INFO, "dice_game")
    suggested, before = set(), {}
    for room in chatter(seed, 150, locale=locale):
        assert '"error"' not in caplog.messages[-1], room.last.said
        suggested.update(re.findall(r'"(.+?)"', f"{room.last.speech} {room.last.reprompt}"))
        assert locale == "en-US" or not english_in(room.last, locale)
        item, table = room.item, room.table
        assert len(item.get("record", "").encode()) < record.MOST_BYTES
        assert all(event.tag().islower() for event in table.history.last), "it needs its own tag"
        if re.search("refused|misunderstood", caplog.messages[-1]):
            assert item == before, "a refusal changes nothing"
        asked = room.last.request["request"].get("intent", {}).get("name")
        if asked in HARMLESS and before:
            was = record.loads(before["record"])
            assert (table.games, table.roster) == (was.games, was.roster), "it only asks"
        if table.live_game:
            assert not table.player(table.game.current.id).level, "a robot never waits for words"
        if table.game and table.game_type.has_players:
            assert table.lineup == table.game.seat_ids
        if view := room.last.view:
            assert controls(view), "no screen is a dead end"
            suggested.update(view["phrases"])
        names = [folded(player.name) for player in table.seated]
        assert len(set(names) - WAKE_WORDS) == len(names)
        stopped = room.handler(room.echo.envelope_for("stop"), None)
        assert_valid(stopped)
        assert stopped["response"]["shouldEndSession"]
        assert room.item == item
        before = item
    for phrase in suggested:
        intent = recognizer(locale).hear(phrase).intent
        assert intent is None or intent["name"] != "AMAZON.FallbackIntent", phrase
        assert "NO_MATCH" not in str(intent), phrase
