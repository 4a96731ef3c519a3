"""Whatever the manual shows must keep working. manual.yaml has the outcome of each phrase."""

import re
from pathlib import Path

import pytest
from msgspec.structs import asdict

from dice_game.games.ten_thousand.rules import STANDARD
from dice_game.play.ten_thousand.settings import rules_in_force
from simulator.recognition.model import read_yaml
from tests.room import ENGLISH, Room
from tools.paths import ROOT

SCENES = read_yaml(Path(__file__).with_name("manual.yaml"))


def facts(table):
    """What a player would say of the table."""
    game, written = table.game, ENGLISH.written
    preferences = asdict(table.preferences)
    return {
        "game": table.game_id if game else None,
        "players": [" ".join(filter(None, [written(p.name), p.level])) for p in table.everyone],
        "sides": [len(seat.members) for seat in table.seats] if table.has_teams else [],
        "away": [*table.away],
        "totals": [seat.total for seat in game.seats] if game else [],
        "up": written(table.person(game.current.up).name) if table.contest else None,
        "dice": " ".join(map(str, game.dice)) if game else "",
        "won": [written(table.player(seat).name) for seat in game.winners] if game else [],
        "limit": game.limit if game else 0,
        "match": table.records.match.best_of if table.records.match else 0,
        "real_dice": table.keeps_score,
        "rules": {
            rule: value
            for rule, value in asdict(rules_in_force(table)).items()
            if value != getattr(STANDARD, rule)
        },
        **{name: preferences[name] for name in ("speed", "expert", "all_dice", "sounds")},
        **{name: preferences[name] for name in ("auto_roll", "lessons_off")},
    }


def outcome(scene, phrase, dice="", then=None):
    """The reply, and the facts that are different after it and any answer to it."""
    room = Room(seed=1, locale=scene.get("locale", "en-US"), screen="taps" in scene)
    if scene["said"]:
        room.with_every_lesson().say_in_english(*scene["said"], dice=scene.get("dice", ""))
        room.press(*scene.get("taps", ()))
    before, room.dice.script = facts(room.table), None
    reply = room.say(phrase, dice=dice)
    if then:
        room.say_in_english(then)
    return reply, {name: fact for name, fact in facts(room.table).items() if fact != before[name]}


@pytest.mark.parametrize(
    ("scene", "phrase"), [(name, phrase) for name in SCENES for phrase in SCENES[name]["phrases"]]
)
def test_a_phrase_does_what_the_manual_says(scene, phrase):
    expected = dict(SCENES[scene]["phrases"][phrase])
    says, dice, then = expected.pop("says"), expected.pop("throws", ""), expected.pop("then", None)
    reply, changes = outcome(SCENES[scene], phrase, dice, then)
    assert says in reply
    assert changes == expected


def shown():
    pages = [ROOT / "README.md", ROOT / "docs" / "playing.md", ROOT / "docs" / "rules.md"]
    prose = " ".join(re.sub(r"(?s)```.*?```", "", page.read_text("utf-8")) for page in pages)
    languages = (ROOT / "docs" / "languages.md").read_text("utf-8")
    in_its_table = re.findall(r"\*([^*]+)\*", "".join(re.findall(r"(?m)^\|.*", languages)))
    phrases = [*re.findall(r'"([^"]+)"', prose), *in_its_table]
    return {" ".join(phrase.lower().split()) for phrase in phrases}


def test_every_phrase_that_the_manual_shows_has_an_outcome():
    pinned = {phrase.lower() for scene in SCENES.values() for phrase in scene["phrases"]}
    assert shown() - pinned == set()
