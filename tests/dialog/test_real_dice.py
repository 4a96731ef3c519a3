"""Keeping score for real dice. No dice are loaded, so any throw by the skill would fail."""

from pathlib import Path

import pytest

from dice_game.dialog.table.records import Tally
from tests import scripts
from tests.room import BUST, Room

THOUSAND = "I rolled 1 1 1 2 3 4"


@pytest.fixture
def room(regulars):
    regulars.say("use real dice", "Sam and Jo")
    return regulars


def totals(room):
    return [seat.total for seat in room.table.game.seats]


@pytest.mark.parametrize("opening", ["", "tell the dice game "])
@pytest.mark.parametrize(
    "line",
    ["650", "six fifty", "650 points", "I scored 650", "Sam scored 650", "Sam 650", "bank 650"],
)
def test_a_turn_is_read_back_with_who_is_next_and_the_microphone_closes(room, opening, line):
    assert room.say(opening + line) == "Sam is in with 650. Jo is next."
    assert room.last.response["response"]["shouldEndSession"] is True


@pytest.mark.parametrize(
    "line",
    [
        "I rolled 1 2 4 4 4 6",
        "tell the dice game 444126",
        "four four four one two six",
        "three fours, a one, a two and a six",
        "tell the dice game Sam rolled three fours a one a two and a six",
    ],
)
def test_a_throw_is_read_back_and_played(room, line):
    assert "rolled 1, 2, 4, 4, 4, 6. Three fours and a one make 500" in room.say(line)
    assert room.table.game.in_hand == 2


@pytest.mark.parametrize(
    "line", ["bust", "farkle", "zilch", "I farkled", "Sam busted", "zero", "nothing"]
)
def test_a_bust_gives_the_total(room, line):
    assert room.say(line) == "Sam busts, and stays on 0. Jo is next."


def test_points_hold_a_0_and_faces_never_do(room):
    room.say("700", "bust", THOUSAND)
    assert "rolled 1, 1, 5. Two ones and a five add 250." in room.say("115")
    assert "Sam has 1,000 this turn" in room.say("undo")
    assert room.say("pass", "bust", "150").startswith("Sam banks 150, for 1,850.")


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        ("I rolled 1 1 5", "That's three dice, and this throw has six."),
        ("I rolled 1 1 5 2 3 4 4", "That's seven dice"),
        ("375", "375 is neither a score"),
        ("I rolled 1 2 3 4 5 7", "is neither a score"),
        ("I rolled fours and a one", "I didn't catch which dice."),
        ("620", "620 can't be a score"),
        ("-50", "-50 can't be a score"),
        ("90000", "up to 50,000"),
        ("550", "550 is too few to bank: it takes 600."),
        ("Jo scored 650", "It's Sam's turn, not Jo's."),
        ("Priya scored 650", "I don't know that player."),
        (f"{THOUSAND}|650", "less than the 1,000 that this turn already has"),
        ("111555|1500", "You can't pass on hot dice."),
        ("use classic rules|111123|100", "less than the 2,000"),
        ("650|undo|undo|undo|undo", "nothing that I can take back"),
        ("650|no, 620", "620 can't be a score"),
        ("set Sam's score to 10050", "past 10,000, which must be hit exactly"),
        ("set Sam's score to 1234", "1,234 can't be a score"),
        ("set my score to 500", "Which player?"),
        ("roll", "Throw six dice of your own."),
        ("continue with two dice", "There are no left-over dice"),
    ],
)
def test_what_cannot_be_right_gets_a_question_and_changes_nothing(room, lines, told):
    *earlier, line = lines.split("|")
    room.say("players", *earlier)
    before = room.item
    assert told in room.say(line)
    assert room.last.listening
    assert room.item == before


def test_reported_throws_make_an_offer_and_the_number_of_dice_answers_it(room):
    room.say("700", THOUSAND)
    assert room.say("pass").endswith("Sam is next, and may build on 1,000 with three dice.")
    assert "That's 1,050" in room.say("5 2 3")
    assert "A five makes 50" in room.say("no, I rolled 5 2 3 4 4 6")


def test_a_turn_given_as_points_makes_no_offer(room):
    assert room.say("700", THOUSAND, "1200").endswith("Sam is next.")


def test_dice_can_be_chosen_between_reports(room):
    room.say("use classic rules", "I rolled 1 5 2 3 3 6", "keep the one")
    assert "That's 200, with four dice left." in room.say("1 2 3 4 4")


def test_an_exact_finish_wins_and_sets_a_best_and_going_over_loses_the_turn(room):
    assert room.say("9500", "bust", "550") == "550 is too many. Sam stays on 9,500. Jo is next."
    assert "Exactly 10,000! Sam wins!" in room.say("bust", "500")
    assert room.table.records.tallies == (Tally("Sam", 1, 1), Tally("Jo", 0, 1))
    assert room.table.records.bests["ten_thousand"].points == 9500


def test_a_reported_turn_is_a_best_only_at_the_end_and_a_thrown_one_at_once(room):
    room.say("1500", "you roll for us", "roll", "pass", dice="1 1 1 2 3 4")
    assert room.table.records.bests["ten_thousand"].points == 1000
    room.say("finish now", "yes")
    assert room.table.records.bests["ten_thousand"].points == 1500


def test_an_entry_can_be_undone_or_corrected_even_a_win(room):
    assert (
        room.say("650", "tell the dice game no, 700")
        == "Corrected. Sam is in with 700. Jo is next."
    )
    assert room.say("no, bust").startswith("Corrected. Sam busts, and stays on 0.")
    assert room.say("undo").startswith("The correction is undone. Sam has 700.")
    assert room.say("undo", "undo") == (
        "Sam's last entry is undone. Sam has 0. Sam, what did you get?"
    )
    room.say("10000", "no, 1000", "yes")
    assert (totals(room), room.table.records.tallies) == ([1000, 0], ())


def test_a_score_is_set_once_confirmed(room):
    assert room.say("650", "set Sam's score to 1,200") == "Change Sam's score from 650 to 1,200?"
    room.say("no")
    assert totals(room) == [650, 0]
    assert room.say("set player one's score to 1200", "yes") == "Sam now has 1,200. Jo is next."
    assert room.say("no, 1300") == "Change Sam's score from 1,200 to 1,300?"
    assert room.say("no, 1400", "yes").startswith("Sam now has 1,400.")


def test_a_number_in_answer_to_a_new_score_is_not_the_next_turn(room):
    room.say("650", "set Sam's score to 1,200")
    assert room.say("1300") == "Change Sam's score from 650 to 1,300?"
    room.say("yes")
    assert totals(room) == [1300, 0]


def test_help_before_the_first_game_knows_who_throws():
    told = Room().say("keep score", "help")
    assert told.startswith("You throw your own dice")
    assert '"keep score"' not in told


def test_a_turn_that_no_longer_fits_the_mended_score_starts_again(room):
    room.say(THOUSAND, "set Sam's score to 9500", "yes")
    assert (totals(room), room.table.game.turn, room.table.game.turn_points) == ([9500, 0], 0, 0)


def test_robot_sits_in_and_its_turn_stands_after_a_correction(room):
    room.say("me against the robot")
    assert room.say("650", dice=BUST) == "You are in with 650. Robot busts. Your turn."
    assert room.say("undo").endswith("has been seen. Take back your last entry?")
    assert room.say(".silence", "no, 750").endswith("from 650 to 750. Shall I change it?")
    assert room.say("yes") == "Corrected. You have 750. Your turn."


def test_a_misheard_win_over_robot_can_be_corrected(room):
    room.say("just me", "play farkle against the robot")
    assert "You win" in room.say("10000", dice=BUST)
    room.say("no, 1000", "yes")
    assert (totals(room), room.table.records.tallies) == ([1000, 0], ())


@pytest.mark.parametrize(
    ("lines", "after"),
    [
        ("650|150|sorry 1500", [650, 1500]),
        ("650|Sam scored 800|no, Jo scored 800", [650, 800]),
        ("650|625|why|no, 750", [650, 750]),
        ("650|no, 620|700", [700, 0]),
        ("650|no, 620|no, 700", [700, 0]),
    ],
)
def test_a_correction_is_for_what_was_said_last_even_if_that_was_refused(room, lines, after):
    room.say(*lines.split("|"))
    assert totals(room) == after


@pytest.mark.parametrize(
    "between",
    ["score for Bob", "add Sam", "pass", "set the target to 7", "no, 725", "what is the weather"],
)
def test_a_correction_after_an_unrelated_refusal_is_no_new_entry(room, between):
    assert room.say("650", between, "no, 700").startswith("Corrected. Sam is in with 700.")
    assert totals(room) == [700, 0]


def test_a_correction_said_twice_reads_the_line_and_is_no_new_entry(room):
    assert room.say("650", "no, 700", "no, 700").startswith("In round 1, Sam got 700.")
    assert totals(room) == [700, 0]


def test_a_correction_after_a_double_tap_is_no_new_entry():
    room = Room(screen=True)
    room.say("keep score", "Sam and Jo")
    room.press("+500", "+100", "+50")
    bank = room.button("Bank it")
    room.tap(bank)
    assert room.tap(bank).startswith("That tap came too late")
    room.say("no, 700")
    assert totals(room) == [700, 0]


@pytest.mark.parametrize("before", ["undo", "no, 700"])
def test_a_correction_with_nothing_to_correct_is_refused_however_often_it_is_said(room, before):
    assert room.say("skip Sam", "skip Jo", before, "no, 700").startswith("There is no entry")
    assert totals(room) == [0, 0]


def test_a_correction_after_an_undo_that_robot_ruled_out_is_no_new_entry(room):
    room.say("me against the robot", "650", "undo", dice=BUST)
    assert room.say("no, 700").endswith("from 650 to 700. Shall I change it?")
    assert totals(room) == [650, 0]


@pytest.mark.parametrize(
    ("refused", "told"),
    [
        ("set Sam's score to 1234", "Change Sam's score from 650 to 700?"),
        ("Sam scored 750", "In round 1, Sam got 650. With 700 instead"),
    ],
)
def test_a_refused_entry_is_tried_again_for_the_player_that_it_named(room, refused, told):
    assert room.say("650", refused, "no, 700").startswith(told)
    assert totals(room) == [650, 0]


def test_mending_the_total_that_began_a_last_round_ends_that_round(room):
    room.say("use classic rules", "10500", "set Sam's score to 1050", "yes", "500")
    assert (totals(room), room.table.game.winners) == ([1050, 500], ())


def test_an_offer_is_told_again_and_continue_says_what_to_throw(room):
    assert "may build on 1,000" in room.say("700", THOUSAND, "pass", "open the dice game")
    assert room.say("continue").startswith("Throw three dice of your own.")


@pytest.mark.parametrize("line", ["play farkle with real dice", "keep score for farkle"])
def test_a_game_and_real_dice_can_be_asked_for_at_once(room, line):
    room.say("you roll for us", "roll", line, "yes", dice=BUST)
    assert room.last.speech.startswith("Farkle, for Sam and Jo. You throw, and I keep score.")


def test_auto_roll_never_throws_for_real_dice(room):
    assert room.say("auto roll", "I rolled 1 2 3 4 6 6").endswith("What's your next throw?")


def test_the_skill_still_throws_in_the_other_games(room):
    assert "a pair" in room.say("play five dice", "roll", dice="2 2 3 4 6")
    assert room.say("I scored 350").startswith(
        "I keep score for real dice only in Ten Thousand and Scorecard."
    )


def test_a_report_is_refused_while_the_skill_throws(room):
    room.say("you roll for us")
    before = room.item
    assert '"use real dice"' in room.say("I scored 650")
    assert room.item == before


def test_a_screen_keeps_the_scoreboard_and_takes_a_turn_by_touch():
    room = Room(screen=True)
    room.say("keep score", "Sam and Jo")
    for place in 2, 1, 0:
        room.tap(room.last.view["keys"][place])
    assert room.last.view["headline"] == "650 this turn"
    assert room.tap(room.button("Bank it")).startswith("Sam is in with 650.")
    assert room.last.response["response"].keys() == {"outputSpeech", "directives"}
    assert [row["total"] for row in room.last.view["scores"]] == ["650", "0"]
    assert room.tap(room.button("Bust")).startswith("Jo busts")
    assert room.tap(room.button("Undo")).endswith("Jo, what did you get?")


def test_in_the_scripted_game_every_turn_is_a_new_session():
    script = Path(__file__).parents[1] / "conversations" / "real-dice.txt"
    exchanges = [exchange for exchange, _ in scripts.play(script.read_text("utf-8"))]
    told = [exchange for exchange in exchanges if exchange.said.startswith("tell the dice game")]
    assert len(told) > 15
    assert all(exchange.request["session"]["new"] for exchange in told)
    assert "wins" in exchanges[-1].speech
