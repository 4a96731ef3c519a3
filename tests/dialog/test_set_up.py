"""However a game is asked for, it has one set-up, which it keeps."""

import pytest

from dice_game.games.ten_thousand.rules import RULE_SETS
from tests.room import BUST, OTHER_LOCALES, SIX_HUNDRED, SIX_ONES, Room
from tests.test_manual import facts

TABLES = {  # what has been said, its dice, and the tile of the game that is then on the table
    "blank": (["open the dice game"], "", "Ten Thousand"),
    "not begun": (["Sam and Jo"], "", "Ten Thousand"),
    "with an easy robot": (["Sam and Jo", "add an easy robot"], "", "Ten Thousand"),
    "in mid-game": (["Sam and Jo", "roll"], SIX_HUNDRED, "Ten Thousand"),
    "won": (["Sam and Jo", "300 to get in", "roll"], SIX_ONES, "Ten Thousand"),
    "farkle": (["Sam and Jo", "play farkle", "keep score", "600"], "", "Farkle"),
    "teams": (["Sam and Jo against Ann and Ben", "play zilch"], "", "Zilch"),
    "five dice": (["play five dice with Sam and Jo", "three rounds each"], "", "Five Dice"),
    "scorecard": (["keep score", "play scorecard with Sam and Jo"], "", "Scorecard"),
}
REQUESTS = [
    "play ten thousand",
    "play farkle",
    "play zilch with Ana and Tom",
    "play five thousand",
    "play scorecard",
    "play yahtzee",
    "play three dice with two players",
    "play five dice with three players",
    "a new game of five dice",
    "three players",
    "just me",
    "the players are Ana and Tom",
    "Ana against Tom",
    "play the robot",
    "play the easy robot",
    "play against two robots",
    "me against the robot",
    "Ana and Tom against the robot",
    "play farkle against the robot",
    "play the robot at scorecard",
    "a quick game of farkle",
    "play a quick game of zilch against the easy robot",
    "play farkle with real dice",
    "can you keep score for our yahtzee game",
    "five dice for just one round",
]


def asked_for(words, lines, dice, tile=None):
    room = Room(screen=True, seed=1)
    room.say(*lines, dice=dice)
    if tile:
        room.press(*(("Menu", "New game") if room.table.game else ()), tile)
    room.say(words)
    if room.echo.asked == "confirm":
        room.say("yes")
    assert room.table.live_game
    assert room.last.view["menu"] is None
    return facts(room.table)


@pytest.mark.parametrize("words", REQUESTS)
@pytest.mark.parametrize("table", TABLES)
def test_the_same_words_give_the_same_game_with_and_without_the_set_up_screen(table, words):
    lines, dice, tile = TABLES[table]
    assert asked_for(words, lines, dice, tile) == asked_for(words, lines, dice)


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("can you keep score for our yahtzee game", {"game": "scorecard", "real_dice": True}),
        (
            "play the robot at scorecard",
            {"game": "scorecard", "players": ["Sam", "Jo", "Robot hard"]},
        ),
        ("five dice for just one round", {"game": "five_dice", "limit": 1}),
        (
            "play a quick game against the easy robot",
            {"rules": {"target": 3000}, "players": ["Sam", "Jo", "Robot easy"]},
        ),
        (
            "play scorecard against the robot with real dice",
            {"game": "scorecard", "real_dice": True, "totals": [0, 0, 0]},
        ),
        ("play five dice with two players", {"players": ["Sam", "Jo"]}),
    ],
)
def test_no_part_of_a_request_is_dropped(words, expected):
    found = asked_for(words, ["Sam and Jo"], "")
    assert {name: found[name] for name in expected} == expected


@pytest.mark.parametrize(
    ("locale", "words", "expected"),
    [
        ("de-DE", "Punkte mitschreiben für Kniffel", ("scorecard", True, 0, 1)),
        ("de-DE", "spiele Fünf Würfel über drei Runden", ("five_dice", False, 3, 1)),
        ("de-DE", "spiele gegen Robo Dreizehn Felder", ("scorecard", False, 0, 2)),
        ("es-MX", "lleva la cuenta de la generala", ("scorecard", True, 0, 1)),
        ("es-MX", "jugar tres rondas de cinco dados", ("five_dice", False, 3, 1)),
        ("es-MX", "jugar contra Robot a Trece Casillas", ("scorecard", False, 0, 2)),
    ],
)
def test_nor_in_another_language(locale, words, expected):
    room = Room(locale=locale)
    room.say(words)
    table = room.table
    assert (table.game_id, table.keeps_score, table.game.limit, len(table.seats)) == expected


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("keep score for five dice", "In this game, I throw the dice."),
        ("a quick game of scorecard", "This game has no quick form."),
        ("five dice for eleven rounds", "10 rounds"),
    ],
)
def test_a_part_that_the_game_lacks_is_refused(room, words, reason):
    assert reason in room.say(words)
    assert room.item == {}


def test_people_who_are_not_the_same_players_are_not_taken_for_them(room):
    room.say("Sam and Jo", "new game", "no", "two")
    assert facts(room.table)["players"] == ["Player 1", "Player 2"]


def test_a_saved_game_keeps_its_dice_whatever_is_played_in_between(room):
    room.say("keep score", "play scorecard with Sam and Jo", "1 2 3 4 6 in chance")
    room.say("play farkle", "you roll for us", "roll", dice=SIX_HUNDRED)
    room.say("resume scorecard", "roll")
    assert (room.last.thrown, room.table.keeps_score) == ([], True)
    room.say("resume farkle", "roll", dice="1 5")
    assert (room.last.thrown, room.table.game.rules) == ([[1, 5]], RULE_SETS["farkle"])


def test_the_next_game_has_the_dice_of_the_one_before(room):
    room.say(
        "keep score", "play scorecard", "1 2 3 4 6 in chance", "play farkle", "you roll for us"
    )
    room.say("resume scorecard", "play five dice", "play zilch")
    assert room.table.keeps_score


@pytest.mark.parametrize("lines", [["play again"], ["roll"], ["add Kim"], ["best of three"]])
def test_a_quick_game_is_quick_again(regulars, lines):
    regulars.say("quick game with Sam and Jo", "roll", dice=SIX_ONES)
    assert "This game is to 3,000." in regulars.say(*lines, dice=BUST)
    assert regulars.table.game.target == 3000


def test_each_game_of_a_match_has_the_limit_that_was_given_before_the_first_throw(regulars):
    regulars.say("Sam and Jo", "best of three", "one round each")
    regulars.say("roll", "pass", "roll", dice=f"{SIX_HUNDRED} {BUST}")
    assert "This is the last round" in regulars.say("yes")
    assert (regulars.table.game.limit, regulars.table.records.match.won) == (1, (1,))


@pytest.mark.parametrize("lines", [["new game", "yes"], ["play ten thousand"], ["play farkle"]])
@pytest.mark.parametrize("short", ["quick game", "play five thousand", "three rounds each"])
def test_going_back_to_the_full_length_is_announced(regulars, short, lines):
    regulars.say("Sam and Jo", short, "roll", dice=SIX_ONES)
    assert "This game is to 10,000." in regulars.say(*lines)
    assert (regulars.table.game.target, regulars.table.game.limit) == (10_000, 0)
    assert "This game is to" not in regulars.say("roll", "yes", dice=SIX_ONES)


@pytest.mark.parametrize("locale", ["en-US", *OTHER_LOCALES])
def test_so_is_going_back_to_all_of_a_games_rounds(locale):
    room = Room(locale=locale).with_every_lesson()
    room.say_in_english("five dice for just one round", "roll", "check", dice="1 2 3 4 6")
    assert "10" in room.say_in_english("new game", "yes")
    assert room.table.game.limit == 0


def test_a_target_that_players_set_takes_the_place_of_a_quick_games(regulars):
    regulars.say("quick game", "roll", "we play to 8000", "play again", dice=SIX_ONES)
    assert regulars.table.game.target == 8000
