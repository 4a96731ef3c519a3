"""Rules of the conversation that a script cannot show: what is, and is not, changed."""

import pytest

from dice_game.dialog.table.records import MAX_TALLIES, Tally
from dice_game.games.ten_thousand.rules import CLASSIC, STANDARD
from dice_game.play.ten_thousand.settings import settings
from tests.room import BUST, SIX_HUNDRED, SIX_ONES, TEN_NAMES, TITLES, Room

QUESTIONS = ["score", "options", "players", "rules", "help", "repeat", "what did I roll", "hint"]
QUESTIONS += ["odds", "records", "house rules", "what games are there", "banana", "seven", "Priya"]


@pytest.mark.parametrize("kind", TITLES)
def test_questions_change_nothing_in_any_game(kind):
    room = Room(seed=2)
    room.say("Sam and Jo", f"play {TITLES[kind]}", "roll")
    before = room.item
    for question in QUESTIONS:
        room.say(question)
        assert (room.item, room.last.thrown, room.last.listening) == (before, [], True)


@pytest.mark.parametrize(
    "line",
    [
        "new game",
        "end the game",
        "three players",
        "quick game",
        "forget us",
        "add 100 to Sam",
        "play against the computer",
    ],
)
def test_a_confirmation_dies_with_its_session(room, line):
    room.say("Sam and Jo", "roll", "pass", dice=SIX_HUNDRED)
    before = room.item
    room.say(line, ".silence", "yes")
    assert room.item == before
    room.say(line, "no")
    assert room.item == before
    room.say(line, "yes")
    assert room.item != before


def test_a_confirmation_dies_when_the_game_moves_on_elsewhere(room):
    room.say("Sam and Jo", "roll", "new game", dice=SIX_HUNDRED)
    Room(room.tables).say("expert on")
    room.say("yes")
    assert room.table.game.turn_points == 600


@pytest.mark.parametrize(("hours", "asks"), [(11.9, False), (12, True)])
def test_after_twelve_idle_hours_a_move_waits_for_an_answer(room, hours, asks):
    room.say("Sam and Jo", "roll", dice=SIX_HUNDRED)
    room.wait(hours)
    room.say("expert on", ".silence")
    assert room.say("pass").endswith("Carry on with this game?") is asks
    assert room.table.game.turn == (0 if asks else 1)


def test_switching_games_loses_nothing():
    room = Room(seed=1)
    room.say("Sam, Jo and Priya", "roll", "play five dice with two players", "roll")
    room.say("play three dice", "roll", "practice with two dice", "roll")
    games = room.table.games
    for kind, game in games.items():
        room.say(f"play {TITLES[kind]}")
        assert (room.table.game, room.table.games) == (game, games)
    room.say("play ten thousand")
    assert [player.name for player in room.table.seated] == ["Sam", "Jo", "Priya"]


def test_no_rule_leaks_into_a_game_in_progress_or_another_device(room):
    room.say("two players", "roll", "use classic rules", dice="1 2 3 4 5 6")
    assert (room.table.game.rules, settings(room.table).rules) == (STANDARD, CLASSIC)
    room.say("stop")
    room.echo.device = "kitchen"
    assert "make 150" in room.say("roll", dice="1 2 3 4 5 6")
    room.echo.device, room.echo.session = "echo", None
    assert "straight: 1,500" in room.say("two players", "yes", "roll", dice="1 2 3 4 5 6")
    room.echo.device, room.echo.session = "hall", None
    assert "make 150" in room.say("roll", dice="1 2 3 4 5 6")


def test_a_quick_game_changes_no_setting(room):
    room.say("quick game", "Sam and Jo are playing", "use classic rules", "six ones win")
    assert (room.table.game.rules.target, settings(room.table).rules.target) == (3000, 10_000)
    room.say("roll", "new game", "yes", dice=SIX_ONES)
    assert room.table.game.rules.target == 10_000


def test_undo_takes_back_a_win_and_its_records(room):
    room.say("turn the last round on", "set the target to 1000", "roll", dice="1 1 1 2 3 4")
    before = room.table
    room.say("pass")
    assert room.table.game.winners
    assert room.table.records.tallies
    room.say("undo")
    assert (room.table.game, room.table.records) == (before.game, before.records)


def test_records_keep_only_the_latest_names(room):
    for names in TEN_NAMES, ["Sam", "Jo", "Priya", "Ann"]:
        room.say(f"the players are {' and '.join(names)}", "roll", dice=SIX_ONES)
    tallies = room.table.records.tallies
    assert (len(tallies), tallies[0], tallies[4]) == (
        MAX_TALLIES,
        Tally("Sam", 1, 1),
        Tally(TEN_NAMES[0], 1, 1),
    )


def test_three_robots_on_long_turns_are_told_briefly(room):
    room.say("set the target to 20000", "set getting in to 0", "play against the easy robot")
    room.say("add an easy robot", "add an easy robot")
    long_turn = " 2 2 2 3 3 3" * 30 + f" {BUST}"
    speech = room.say("roll", dice=BUST + long_turn * 3)
    assert speech.count("15,000 on six dice") == 3
    assert len(speech.split()) < 70
    speech = room.say("read all the dice", "roll", dice=BUST + long_turn * 3)
    assert speech.count("After 27 throws") == 3


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("<break/>", "can't say"),
        ("A&B", "can't say"),
        ("${payload}", "can't say"),
        ('Sam"', "can't say"),
        ("Sam\x00", "can't say"),
        ("Sam\ud800", "can't say"),
        ("x" * 25, "too long"),
        ("語" * 9, "too long"),
        ("Big Ziggy", "wake up"),
        ("echo", "wake up"),
        ("Robot", "a command"),
        ("player 1", "a command"),
        ("SAM", "both be"),
        ("?", "didn't catch"),
    ],
)
def test_a_bad_name_gets_its_reason_and_changes_nothing(room, name, reason):
    room.say("Sam and Jo")
    before = room.item
    for intent, slots in (
        ("RenameIntent", {"seat": "2", "name": name}),
        ("AddPlayerIntent", {"names": name}),
        ("StartIntent", {"names": {"slotValue": {"values": [{"value": "Sam"}, {"value": name}]}}}),
    ):
        assert reason in room.intent(intent, **slots)
        assert room.item == before


def test_real_names_are_kept_as_they_are(room):
    room.intent("StartIntent", names="o'brien, Mary-Jane, Zoë, McKay and प्रिया")
    names = ["O'Brien", "Mary-Jane", "Zoë", "McKay", "प्रिया"]
    assert [player.name for player in room.table.seated] == names


def test_declining_an_old_game_keeps_it_until_another_starts(room):
    room.say("Sam and Jo", "roll", "pass", "roll", "pass", dice=f"{SIX_HUNDRED} {SIX_HUNDRED}")
    game = room.table.game
    room.wait(13)
    assert "will replace this one" in room.say("open the dice game", "no")
    assert room.say("carry on").endswith("with two dice?")
    assert room.table.game == game


def test_the_idle_question_is_asked_once(room):
    room.say("Sam and Jo", "roll", "pass", "roll", "pass", dice=f"{SIX_HUNDRED} {SIX_HUNDRED}")
    room.wait(13)
    assert "That's 700" in room.say("roll", "roll two dice", dice="1 2")


@pytest.mark.parametrize(
    ("words", "dice", "points"),
    [("roll all six", "1 2 3 4 6 6", 100), ("roll two dice", "1 2", 700)],
)
def test_at_an_offer_a_roll_that_counts_its_dice_is_no_guess(room, words, dice, points):
    room.say(
        "Sam and Jo",
        "roll",
        "pass",
        "roll",
        "pass",
        words,
        dice=f"{SIX_HUNDRED} {SIX_HUNDRED} {dice}",
    )
    assert room.table.game.turn_points == points


@pytest.mark.parametrize("line", ["skip Jo", "remove Jo"])
def test_whatever_would_end_the_game_asks_first(room, line):
    room.say(
        "use classic rules",
        "set the target to 1000",
        "Sam and Jo",
        "roll",
        "pass",
        line,
        dice="1 1 1 2 3 4",
    )
    assert room.table.live_game
    assert "Sam wins" in room.say("yes")


def test_a_record_takes_a_corrected_name_only_while_its_game_lasts(room):
    room.say("Sam and Jo", "roll", "pass", "roll", "pass", dice=f"{SIX_HUNDRED} 1 1 1 2 3 4")
    assert "600, by Max" in room.say("undo", "call Sam Max", "records")
    speech = room.say("pass", "fresh dice", "call Jo Ann", "records", dice=SIX_ONES)
    assert "Jo has won 0 of 1" in speech
    assert "1,000, by Jo" in speech


def test_a_new_game_by_name_replaces_the_saved_one(room):
    room.say(
        "play five dice", "roll", "check", "start a new game of five dice", "yes", dice="1 2 3 4 5"
    )
    assert not room.table.game.started


def test_which_player_takes_the_names_that_the_skill_uses(room):
    room.say(
        "three players",
        "add a robot",
        "remove a player",
        "player two",
        "remove a player",
        "the robot",
    )
    assert room.say("players").startswith("Two players: Player 1 and Player 3.")


def test_a_quick_game_stays_quick_against_the_robot(room):
    assert "This game is to 3,000." in room.say("quick game", "play against the computer")


def test_giving_your_name_asks_which_player_only_if_there_is_a_choice(room):
    assert room.say("play against the computer", "my name is Ravi").startswith(
        "Player 1 is now Ravi"
    )
    assert room.say("two players", "my name is Ravi") == "Which player?"
    assert room.say("player two").startswith("Player 2 is now Ravi")


def test_ending_practice_returns_to_a_saved_game_with_its_own_players(room):
    room.say("Sam and Jo", "roll", "play five dice with Amy and Bob", dice=SIX_HUNDRED)
    room.say("practice with two dice", "end the game")
    assert room.say("players").startswith("Two players: Sam and Jo. It's Sam's turn.")
    assert room.say("score for Amy").startswith(
        "I don't know that player. At the table: Sam and Jo."
    )


def test_a_new_name_follows_a_player_into_their_other_saved_games(room):
    room.say("Sam and Jo", "roll", "pass", "play five dice with Sam and Bob", dice=SIX_HUNDRED)
    assert room.say("call Sam Jo").startswith("Two players can't both be Jo.")
    assert room.say("Max", "play ten thousand").startswith("Back to Ten Thousand. Max has 600")
    assert "600, by Max" in room.say("records")
