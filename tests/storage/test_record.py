import json
import re
from dataclasses import replace
from enum import Enum
from pathlib import Path
from random import Random
from string import ascii_lowercase
from typing import get_args

import pytest

from dice_game.dialog.families import family_of
from dice_game.dialog.protocol import Command, Reply
from dice_game.dialog.table import Kind, Table
from dice_game.dialog.table.careers import FORM_GAMES, Career, Versus
from dice_game.dialog.table.journal import Journal
from dice_game.dialog.table.pace import Pace
from dice_game.dialog.table.players import ROBOT
from dice_game.games.game import FACES, Move, Seat
from dice_game.speech.narration import narrate
from dice_game.storage import codec, migrations, record
from dice_game.strategy import Level
from tests.room import ENGLISH, TEN_NAMES, Room
from tests.storage.test_rollback import LAST

FROZEN = Path(__file__).with_name("records")


def test_every_format_version_has_a_frozen_record():
    versions = {json.loads(path.read_bytes())["version"] for path in FROZEN.iterdir()}
    assert versions == set(range(1, record.VERSION + 1))


@pytest.mark.parametrize("name", ["version-1", "version-2", "version-3"])
def test_a_frozen_record_opens_whole(room, name):
    room.store((FROZEN / f"{name}.json").read_text("utf-8"))
    table = room.table
    assert [(p.name, p.level) for p in table.seated] == [
        ("Sam", None),
        ("Zoë", None),
        (ROBOT, "easy"),
    ]
    assert (table.expert, table.house_rules.target, table.house_rules.straight) == (
        True,
        5000,
        1500,
    )
    assert table.records.tallies == (("Sam", 1, 1), ("Zoë", 0, 1))
    assert table.games[Kind.FIVE_DICE].dice == (1, 2, 6, 4, 6)
    assert table.games[Kind.FIVE_DICE].rerolls_left == 4
    assert table.games[Kind.PRACTICE_TWO].dice == (3, 4)
    assert (table.game.got_in, table.moves, len(table.requests)) == ((1,), 14, 14)
    assert (
        room.say("score")
        == "Sam has 600, Zoë has 0 and Robot has 0. Nothing yet this turn. Zoë, roll?"
    )
    assert "Last move: Sam is in with 600." in room.say("open the dice game")
    assert "600 this turn" in room.say("undo")


@pytest.mark.parametrize("name", ["version-1-nameless", "version-2-nameless"])
def test_nameless_players_and_their_honours_open_in_no_language(room, name):
    room.store((FROZEN / f"{name}.json").read_text("utf-8"))
    assert not re.search("Player|Robot| dice", record.dumps(room.table))
    assert room.say("players").startswith(
        "Four players: Ann, Player 2, Robot on hard and Robot 2 on easy. It's Player 2's turn."
    )
    assert "Last move: Player 1 is now Ann." in room.say("open the dice game")
    assert room.say("records").startswith(
        "Player 2 has won 1 of 1. Player 1 has won 0 of 1. Robot has won 0 of 1. "
        "Robot 2 has won 0 of 1. The best turn in Ten Thousand is 1,000, by Ann."
    )
    assert "is 600, by Player 1." in room.say("undo", "records")
    assert room.say("practice with three dice").startswith("Back to Practice with three dice.")
    assert room.say("play three dice").startswith("Back to Three Dice. Player 1 has 0, Player 2")


@pytest.mark.parametrize(
    ("last", "told"),
    [
        ([["Reported", "started"]], "Ten Thousand, for Sam, Zoë and Robot on easy."),
        ([["Reported", "expert"]], "Expert mode on."),
        ([["Reported", "switched"]], "Back to Ten Thousand."),
        ([["Reported", "discarded"]], "New game."),
        ([["Reported", "ended"]], "The game is ended."),
        ([["Reported", "wiped"]], "All right, a fresh start."),
        ([["Left", "Robot 2"]], "Robot 2 has left the game."),
        ([["RecordBroken", 1, 600]], "That's a record turn for Sam!"),
        (
            [["Retold", [["Renamed", 1, "Player 3"]]], ["Reported", "standing"]],
            "Last move: Player 3 is now Sam. Sam has 600",
        ),
    ],
)
def test_the_latest_events_of_version_1_can_still_be_told(last, told):
    saved = json.loads((FROZEN / "version-1.json").read_bytes())["table"]
    saved[LAST] = last
    table = codec.decode(Table, migrations.upgraded(saved, 1))
    speech = narrate(Reply(table, table.last, None), ENGLISH.language, new_session=False)
    assert speech.text.startswith(told)
    assert not re.search("Player|Robot", record.dumps(table))


def shapes_in(kind, seen):
    """The fields of each class that a value of this type may hold, with any default."""
    for argument in get_args(kind):
        yield from shapes_in(argument, seen)
    if isinstance(kind, type) and kind.__module__.startswith("dice_game") and kind not in seen:
        if issubclass(kind, Command):
            return  # a query is an event, but is never saved
        seen.add(kind)
        fields, defaults = codec._fields(kind), codec._defaults(kind)
        written = {at: f" = {json.dumps(default)}" for at, default in defaults.items()}
        yield kind.__name__, [name + written.get(at, "") for at, name in enumerate(fields)]
        yield from ((f"{kind.__name__}: {m}", []) for m in (kind if issubclass(kind, Enum) else ()))
        for part in (*fields.values(), *kind.__subclasses__()):
            yield from shapes_in(part, seen)


def frozen_shapes(version):
    return json.loads(Path(__file__).with_name(f"shapes-{version}.json").read_bytes())


def test_no_saved_class_changes_its_name_its_defaults_or_the_order_of_its_fields():
    """A release may add classes, and fields at the end. Anything else needs a new version."""
    shapes, now = frozen_shapes(record.VERSION), dict(shapes_in(Table, set()))
    assert {name: now[name][: len(fields)] for name, fields in shapes.items()} == shapes


@pytest.mark.parametrize("version", range(1, record.VERSION + 1))
def test_a_field_added_since_any_version_has_a_default(version):
    now = dict(shapes_in(Table, set()))
    for name, old in frozen_shapes(version).items():
        assert all(" = " in field for field in now.get(name, [])[len(old) :]), name


@pytest.mark.parametrize("data", [None, {}, [], ["1"], [True], [1.0], [1, 2, 3, 4]])
def test_the_codec_takes_only_the_exact_shape(data):
    with pytest.raises(ValueError, match="not a Seat"):
        codec.decode(Seat, data)


def test_a_field_added_at_the_end_takes_its_default():
    assert codec.decode(Move, ["pass"]) == Move("pass")


def test_changing_any_one_character_is_noticed():
    text = (FROZEN / f"version-{record.VERSION}.json").read_text("utf-8").strip()
    for at in range(len(text)):
        with pytest.raises((record.DamagedRecord, record.NewerRecord)):
            record.loads(text[:at] + ("8" if text[at] == "7" else "7") + text[at + 1 :])


def with_the_fullest_notes(table, random):
    """Every journal at its limit with random choices, and every career and best filled."""
    pick, stories = random.randrange, dict(table.stories)
    for kind in Kind.TEN_THOUSAND, Kind.THREE_DICE, Kind.FIVE_DICE:
        family, journals = family_of(kind), []
        for seat in table.games[kind].seat_ids[:4]:
            journal, game = Journal(seat), family.new_game(kind, (Seat(seat),), table)
            while not game.winners and len(journal.unjudged) < family.most_unjudged(game):
                move = random.choice(game.legal_moves())
                after, events = game.apply(move, lambda count: random.choices(FACES, k=count))
                journal, game = family.noted(journal, game, events), after
            journals.append(journal)
        stories[kind] = replace(stories[kind], journals=tuple(journals))
    honours = table.honours
    for name, *_ in honours.tallies:
        versus = tuple(Versus(level, pick(100), pick(100, 300)) for level in Level)
        form = tuple(pick(50, 100) for _ in range(FORM_GAMES))
        honours = honours.with_career(Career(name, 50 * pick(200), versus, pick(40), form))
    for kind, best in honours.bests.items():
        honours = honours.with_best(kind, best.reached_by(*(t.name for t in honours.tallies)))
    return replace(table, stories=stories, honours=honours)


def test_the_fullest_table_is_within_the_limit():
    """Thirty different names of the greatest length, full records, and robots on long turns."""
    room, random = Room(seed=1), Random(1)

    def names(mark, count=10):
        """They are random, so that packing gains as little as it can."""
        letters = ("".join(random.choices(ascii_lowercase, k=23)) for _ in range(count))
        return " and ".join(mark + rest for rest in letters)

    for game, mark in ("three dice", "A"), ("five dice", "E"), ("ten thousand", "I"):
        room.say(f"play {game} with {names(mark)}")
        while room.table.live_game and game != "ten thousand":
            room.say("roll", "check")
    room.say("roll", dice="1 1 1 1 1 1")
    room.dice.script = None
    for game, mark in ("three dice", "O"), ("five dice", "U"):
        room.say(f"play {game} with {names(mark)}", *["roll", "check"] * 60, "roll")
    room.say("practice with two dice", "roll", "practice with three dice", "roll")
    room.say("daily challenge", *["roll", "pass"] * 4, "roll")
    room.say("use classic rules", "set the target to 20000", "hot dice must roll")
    room.say(f"play ten thousand with {names('Y', 7)}", *["add an easy robot"] * 3)
    room.say("auto roll", "talk faster", "sounds off", "read all the dice")
    room.say(*["roll", "pass"] * 6, dice="1 1 1 1 1 2 " * 6)
    long_turn = " 2 2 3 3 4 4" * 9 + " 1 1 1 5 5 2"
    room.say("roll", "pass", dice=long_turn * 4)
    table = replace(with_the_fullest_notes(room.table, random), moves=10**9)
    assert len(table.players) == 30
    assert len(record.dumps(table).encode()) < record.MOST_BYTES == 16_000
    assert record.loads(record.dumps(table)) == table


def test_a_usual_two_player_record_stays_under_2_kb():
    room, sizes = Room(seed=1), []
    room.say("Sam and Jo")
    while sum(tally.wins for tally in room.table.records.tallies) < 3:
        room.say("pass" if room.last.speech.endswith("pass?") else "yes")
        sizes.append(len(room.item["record"].encode()))
    assert max(sizes) < 2000


def test_a_packed_record_opens_whole_and_its_damage_is_noticed(room):
    text = (FROZEN / "version-3-packed.json").read_text("utf-8").strip()
    room.store(text)
    table = room.table
    assert [player.name for player in table.people] == TEN_NAMES[:7]
    assert (table.pace, table.story.best) == (Pace(120, True, False, True), (7, 14_600))
    assert table.honours.series[0].wins == (0, 0, 0, 0, 1, 0, 0, 0, 0, 0)
    assert room.say("what did Robot three roll").count("2, 2, 3, 3, 4, 4") == 9
    for at in range(50, len(text) - 10, 7):
        with pytest.raises(record.DamagedRecord):
            record.loads(text[:at] + ("8" if text[at] == "7" else "7") + text[at + 1 :])


def test_a_version_1_pass_that_changed_no_honours_can_still_be_undone():
    saved = json.loads((FROZEN / "version-1.json").read_bytes())["table"]
    saved[7][2] = None
    assert codec.decode(Table, migrations.upgraded(saved, 1)).undo.honours is None
