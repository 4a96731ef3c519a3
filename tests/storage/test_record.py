import json
import re
from contextlib import suppress
from random import Random
from string import ascii_lowercase

import pytest
from msgspec.structs import replace

from dice_game.dialog.commands.preferences import Toggled
from dice_game.dialog.protocol import Reply
from dice_game.dialog.table.careers import FORM_GAMES, Career, Versus
from dice_game.dialog.table.journal import Journal
from dice_game.dialog.table.parts import Erasure, Preferences
from dice_game.dialog.table.players import ROBOT
from dice_game.dialog.table.records import Tally
from dice_game.dialog.table.sheet import MOST_LINES, Kind, Line, Sheet
from dice_game.games.game import FACES, Seat
from dice_game.games.ten_thousand.rules import FARKLE, STANDARD
from dice_game.play import SPEECHES
from dice_game.play.ten_thousand.daily.results import Results, results
from dice_game.play.ten_thousand.settings import Settings, settings
from dice_game.speech.narration import narrate
from dice_game.storage import migrations, record
from dice_game.strategy import Level
from tests.room import ENGLISH, TEN_NAMES, Room
from tests.storage.samples import FROZEN, RECORDS, as_record


def from_version_1(saved):
    return record.loads(as_record(saved, 1))


def unpacked(table):
    return record._checked(record.dumps(table))[1].decode()


def test_every_released_format_has_a_frozen_record():
    versions = {json.loads(text)["version"] for text in RECORDS}
    assert versions == {1, 2, 3, 6, 7}, "those of the releases"


@pytest.mark.parametrize("name", [f"version-{version}" for version in (1, 2, 3, 6)])
def test_a_frozen_record_opens_whole(room, name):
    room.store((FROZEN / f"{name}.json").read_text("utf-8"))
    table = record.loads(room.item["record"])
    assert [(p.name, p.level) for p in table.seated] == [
        ("Sam", None),
        ("Zoë", None),
        (ROBOT, "easy"),
    ]
    assert table.preferences.expert
    assert settings(table).rules == replace(STANDARD, target=5000, straight=1500)
    assert table.records.tallies == (Tally("Sam", 1, 1), Tally("Zoë", 0, 1))
    assert table.games["five_dice"].dice == (1, 2, 6, 4, 6)
    assert table.games["five_dice"].rerolls_left == 4
    assert table.games["practice_two"].dice == (3, 4)
    assert (table.game.got_in, table.history.moves, len(table.history.requests)) == ((1,), 14, 14)
    assert (
        room.say("score")
        == "Sam has 600, Zoë has 0 and Robot has 0. Nothing yet this turn. Zoë, roll?"
    )
    assert "Last move: Sam is in with 600." in room.say("open the dice game")
    assert "600 this turn" in room.say("undo")


def test_a_record_of_format_7_opens_whole(room):
    room.store((FROZEN / "version-7.json").read_text("utf-8"))
    table = room.table
    assert (table.preferences.expert, table.games["pig"].points) == (True, 4)
    assert settings(table).rules == replace(STANDARD, target=5000, straight=1500)
    assert table.records.tallies == (Tally("Sam", 1, 1), Tally("Zoë", 0, 1))
    assert room.say("score").startswith("Sam has 600, Zoë has 0 and Robot has 0.")
    room.say("undo")
    assert room.table.game.turn_points == 600


@pytest.mark.parametrize("name", ["version-1-nameless", "version-2-nameless"])
def test_nameless_players_and_their_records_open_in_no_language(room, name):
    room.store((FROZEN / f"{name}.json").read_text("utf-8"))
    assert not re.search("Player|Robot| dice", unpacked(room.table))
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
        ([["TotalSet", 1, 600]], "Sam now has 600."),
        ([["RecordBroken", 1, 600]], "That's a record turn for Sam!"),
        (
            [["Retold", [["Renamed", 1, "Player 3"]]], ["Reported", "standing"]],
            "Last move: Player 3 is now Sam. Sam has 600",
        ),
    ],
)
def test_the_latest_events_of_version_1_can_still_be_told(last, told):
    saved = json.loads((FROZEN / "version-1.json").read_bytes())["table"]
    saved[11] = last
    table = from_version_1(saved)
    speech = narrate(
        Reply(table, table.history.last, None), ENGLISH.language, SPEECHES, new_session=False
    )
    assert speech.text.startswith(told)
    assert not re.search("Player|Robot", unpacked(table))


@pytest.mark.parametrize("lines", [["sounds off"], ["Sam and Jo", *["roll", "pass"] * 9]], ids=len)
def test_changing_any_one_character_is_noticed_unless_it_changes_nothing(lines):
    room = Room(seed=1)
    room.say(*lines)
    text = room.item["record"]
    for at in range(len(text)):
        changed = text[:at] + ("8" if text[at] == "7" else "7") + text[at + 1 :]
        with suppress(record.DamagedRecord, record.NewerRecord):
            assert record.loads(changed) == record.loads(text), "only another way to pack the same"


def with_the_fullest_notes(table, random):
    """Every journal at its limit with random choices, and every career and best filled."""
    pick = random.randrange
    for kind in "ten_thousand", "three_dice", "five_dice", "pig":
        game_type, journals = table.game_types[kind], []
        reviewer = game_type.reviewer
        for seat in table.games[kind].seat_ids[:4]:
            journal, game = Journal(seat), game_type.new_game((Seat(seat),), table)
            while not game.winners and len(journal.unjudged) < reviewer.most_unjudged(game):
                move = random.choice(game.legal_moves())
                after, events = game.apply(move, lambda count: random.choices(FACES, k=count))
                journal, game = reviewer.noted(journal, game, events), after
            journals.append(journal)
        story = replace(table.saved[kind].story, journals=tuple(journals))
        table = table.with_saved(kind, story=story)
    records = table.records
    for name in (tally.name for tally in records.tallies):
        versus = tuple(Versus(level, pick(100), pick(100, 300)) for level in Level)
        best_turns = {game: 50 * pick(200) for game in ("ten_thousand", "farkle", "zilch")}
        form = tuple(pick(50, 100) for _ in range(FORM_GAMES))
        records = records.with_career(Career(name, best_turns, versus, pick(40), form))
    for kind, best in records.bests.items():
        records = records.with_best(kind, best.reached_by(*(t.name for t in records.tallies)))
    return replace(table, records=records)


def test_the_fullest_table_is_within_the_limit():
    """Fifty different names of the greatest length, full records, and robots on long turns."""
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
    room.say(f"play pig with {names('B')}", *["roll", "pass"] * 60, "roll")
    room.say("practice with two dice", "roll", "practice with three dice", "roll")
    room.say("daily challenge", *["roll", "pass"] * 4, "roll")
    room.say("use classic rules", "set the target to 20000", "hot dice must roll")
    room.say(f"play ten thousand with {names('Y', 7)}", *["add an easy robot"] * 3)
    room.say("auto roll", "talk faster", "sounds off", "read all the dice")
    room.say(*["roll", "pass"] * 6, dice="1 1 1 1 1 2 " * 6)
    long_turn = " 2 2 3 3 4 4" * 9 + " 1 1 1 5 5 2"
    room.say("roll", "pass", dice=long_turn * 4)
    table = with_the_fullest_notes(room.table, random)
    seats = table.game.seat_ids
    sheet = Sheet().with_more(
        Line(1 + at // 10, seats[at % 10], random.choice([Kind.BANK, Kind.BUST]), points)
        for at, points in enumerate(random.choices(range(50, 3000, 50), k=MOST_LINES))
    )
    table = replace(table.with_sheet(sheet), history=replace(table.history, moves=10**9))
    last = table.finished.saved
    lines = (
        replace(line, seat=last.game.seat_ids[at % 10], points=50 * random.randint(1, 60))
        for at, line in enumerate(sheet.lines)
    )
    last = replace(last, sheet=sheet.rewritten(lines))
    table = replace(table, finished=replace(table.finished, saved=last))
    assert len(table.players) == 50
    more = "add 50 to player one|yes"
    for changes in (  # each keeps a copy of whatever it changes
        f"{more}|" * 4 + more,
        f"{more}|resume three dice|{more}|resume five dice|{more}",
        f"call player one Al|{more}|finish now|yes|{more}|{more}",
    ):
        room.store(record.dumps(table))
        room.say(".silence", *changes.split("|"))
        assert not {*map(repr, table.undoable)} & {*map(repr, room.table.undoable)}
        assert len(room.item["record"].encode()) < record.MOST_BYTES == 16_000
        assert record.loads(record.dumps(room.table)) == room.table


def test_a_usual_two_player_record_stays_under_3_kb():
    room, sizes = Room(seed=1), []
    room.say("Sam and Jo")
    while sum(tally.wins for tally in room.table.records.tallies) < 3:
        room.say("pass" if room.last.speech.endswith("pass?") else "yes")
        sizes.append(len(room.item["record"].encode()))
    assert max(sizes) < 3000


def test_a_packed_record_opens_whole_and_its_damage_is_noticed(room):
    text = (FROZEN / "version-3-packed.json").read_text("utf-8").strip()
    room.store(text)
    table = room.table
    assert [player.name for player in table.people] == TEN_NAMES[:7]
    pace = Preferences(speed=120, all_dice=True, sounds=False, auto_roll=True)
    assert replace(table.preferences, taught=()) == pace
    assert [(line.seat, line.points) for line in table.sheet.greatest(Kind.BANK)] == [(7, 14_600)]
    assert table.records.series[0].wins == (0, 0, 0, 0, 1, 0, 0, 0, 0, 0)
    assert room.say("what did Robot three roll").count("2, 2, 3, 3, 4, 4") == 9
    for at in range(50, len(text) - 10, 7):
        with pytest.raises(record.DamagedRecord):
            record.loads(text[:at] + ("8" if text[at] == "7" else "7") + text[at + 1 :])


def test_settings_lessons_and_the_daily_result_open_whole(room):
    room.store((FROZEN / "version-3-real-dice.json").read_text("utf-8"))
    table, lessons = (
        room.table,
        ("way_back", "singles", "sets", "banking", "reporting", "correcting"),
    )
    assert table.preferences == Preferences(
        lessons, reviewed=True, real_dice=True, speed=120, sounds=False
    )
    assert settings(table) == Settings(FARKLE, replace(STANDARD, entry=500))
    assert results(table) == Results(739_981, 1950, 1800, 1)
    assert table.saved["daily"].story.journals[0].worst.cost == 290
    assert (table.history.last, table.history.erased) == (
        (Toggled("sounds"),),
        Erasure(1_798_761_600, 1),
    )
    assert "Pat has 250 this turn" in room.say("open the dice game")
    assert room.say("undo") == "Pat's last entry is undone. Pat has 650. Pat, what did you get?"


def test_lessons_that_were_skipped_in_version_3_stay_skipped():
    saved = json.loads((FROZEN / "version-3.json").read_bytes())["table"]
    preferences = record.loads(as_record([*saved, [], 2**18 - 1], 3)).preferences
    assert (preferences.lessons_off, preferences.taught) == (True, ())


def test_a_version_1_pass_that_changed_no_records_can_still_be_undone():
    saved = json.loads((FROZEN / "version-1.json").read_bytes())["table"]
    saved[7][2] = None
    assert from_version_1(saved).undoable[0].before.records is None


def test_a_family_table_opens_whole(room):
    room.store((FROZEN / "version-6-family.json").read_text("utf-8"))
    assert "Team Mum is Mum and Poppy. Poppy is sitting out. It's Mum's turn." in room.say(
        "players"
    )
    assert room.say("match score").startswith("Team Mum leads the match, one game to nothing.")
    assert ([seat.total for seat in room.table.seats], room.table.game.limit) == ([0, 1000], 5)


def test_a_teams_rotation_and_a_joker_of_version_6_carry_on(room):
    room.store((FROZEN / "version-6-turns.json").read_text("utf-8"))
    following = [room.say("500").split()[-3] for _ in range(5)]
    assert following == ["Ann", "Dee", "Bob", "Dee", "Cy"]
    room.say("resume scorecard")
    assert room.table.seats[0].total == 170
    room.say("Sam's first turn was 0", "yes")
    assert room.table.seats[0].total == 20


def test_the_games_of_version_6_get_the_dice_and_the_length_that_they_were_played_with(room):
    room.store((FROZEN / "version-6-set-ups.json").read_text("utf-8"))
    room.say("roll", dice="1 1 1 1 1 1")
    room.say("play again")
    assert (room.table.game.target, room.table.game.limit) == (3000, 3)
    room.say("resume scorecard")
    assert (room.table.keeps_score, room.table.seats[0].total) == (True, 16)


@pytest.mark.parametrize("text", RECORDS, ids=range(len(RECORDS)))
def test_every_frozen_record_keeps_its_latest_events_and_can_be_played(room, text):
    version, body = record._checked(text)
    events = migrations.upgraded(json.loads(body), version)["history"].get("last", [])
    room.store(text)
    assert [event.tag() for event in room.table.history.last] == [e["type"] for e in events]
    assert record.loads(record.dumps(room.table)) == room.table
    assert "Welcome" in room.say("open the dice game")


@pytest.mark.parametrize("name", sorted(path.name for path in FROZEN.glob("*.json")))
def test_every_saved_game_opens_in_the_round_that_its_turns_show(name):
    for game in record.loads((FROZEN / name).read_text("utf-8")).games.values():
        assert game.winners or game.round == game.current.turns + 1
