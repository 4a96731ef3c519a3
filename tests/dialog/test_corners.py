"""The less travelled ways through the dialog. A case is lines split by bars, dice and a reply."""

import pytest

from tests.room import BUST, SIX_HUNDRED, SIX_ONES, Room

WON = "Sam and Jo|roll"  # with six ones
FIVE = "play five dice|roll"
LAST_ROUND = "use classic rules|set the target to 1000|Sam, Jo and Priya|roll|pass"

ANSWERS = [
    ("no", "", "Welcome to the Dice Game!"),
    ("Sam and Jo|roll|.silence|repeat", SIX_HUNDRED, "Last move: Sam rolled"),
    ("Sam and Jo|remove a player|repeat", "", "Which player?"),
    ("Sam and Jo|remove a player|what is the weather", "", "Which player?"),
    ("Sam and Jo|remove a player|the sixes", "", "Which player?"),
    ("Sam and Jo|remove a player|two", "", "Jo has left"),
    ("Sam and Jo|add Jo|seven", "", "What name shall I use?"),
    ("set the target to 5|Sam", "", "How many points?"),
    ("open the dice game|the sixes", "", "not sure what to do"),
    ("open the dice game|player two", "", "not sure what to do"),
    ("Sam and Jo|new game|continue", "", "Ten Thousand, for Sam and Jo."),
    ("Sam and Jo|new game|roll", SIX_HUNDRED, "Ten Thousand, for Sam and Jo."),
    (f"{FIVE}|reroll|two six", "1 2 3 4 6  5 5", "Two fives. Now 1, 5, 3, 4, 5:"),
    (f"{FIVE}|reroll|ten", "1 2 3 4 6", "there's no 10"),
    (f"{FIVE}|reroll|two point five", "1 2 3 4 6", "I didn't catch which dice."),
    (f"{FIVE}|reroll|Sam", "1 2 3 4 6", "not sure what to do"),
    (f"{FIVE}|reroll", "1 2 3 4 6", "Which die will you reroll?"),
    (f"{FIVE}|keep", "1 2 3 4 6", "Which dice will you keep?"),
    ("use classic rules|roll|keep", SIX_HUNDRED, "Which dice will you keep?"),
]
SEATING = [
    ("remove Sam", "", "There's no game going yet."),
    ("add an easy robot|players", "", "you and Robot on easy"),
    ("nine players|add a player", "", "Player 10 joins"),
    ("nine players|add a robot", "", "Robot joins"),
    ("nine players|add Sam and Jo", "", "The table seats ten at most."),
    (f"{WON}|remove Jo", SIX_ONES, "Jo has left the game. Ten Thousand, for Sam."),
    (f"{WON}|add Ann", SIX_ONES, "Ten Thousand, for Sam, Jo and Ann."),
    ("Sam and Jo|roll|remove Sam", "1 2 3 4 6 6", "The turn so far is dropped."),
    ("Sam and Jo|roll|remove Sam|what did I roll", BUST, "Nothing has been rolled"),
    ("Sam, Jo and Ann|roll|remove Ann|what did I roll", BUST, "Sam rolled"),
    ("Sam and Jo|remove me", "", "Sam has left"),
    ("Sam and Jo|score for player one", "", "Sam has 0."),
    ("Sam and Jo|score for player three", "", "I don't know that player."),
    ("Sam and Jo|score for robot two", "", "I don't know that player."),
    ("three players|remove player one|score for player one", "", "I don't know that player."),
    ("just Sam|add a robot|add a robot|remove the robot|score for the robot", "", "Robot 2 has"),
    ("just Sam|play against the computer", "", "for Sam and Robot"),
    ("Sam and Jo|me against the computer", "", "for you and Robot"),
    ("play against the computer|call player two Max", "", "Robots keep their names."),
    (f"{LAST_ROUND}|skip Jo|undo", "1 1 1 2 3 4", "Skipping Jo is undone."),
    (f"{LAST_ROUND}|skip Jo|skip Priya", "1 1 1 2 3 4", "That ends the game. Skip Priya?"),
    (f"{LAST_ROUND}|skip Jo|skip Priya|yes|undo", "1 1 1 2 3 4", "The game goes on"),
    (f"{LAST_ROUND}|remove Priya|roll", f"1 1 1 2 3 4 {BUST}", "Sam wins"),
    (f"{WON}|yes|roll|records", SIX_ONES + " " + SIX_ONES, "Sam has won 2 of 2."),
]
GAMES = [
    ("Sam and Jo|roll|pass|undo|undo", SIX_HUNDRED, "Take back Sam's throw?"),
    ("Sam and Jo|roll|pass|new game|yes|undo", SIX_HUNDRED, "Back to Ten Thousand. Sam has 600"),
    ("Sam and Jo|roll|new game|yes|what did I roll", BUST, "Nothing has been rolled"),
    ("play five dice|play ten thousand|roll|play five dice|what did I roll", BUST, "Nothing has"),
    ("Sam and Jo|roll|play ten thousand|what did I roll", BUST, "Sam rolled"),
    ("play five dice|play five dice with Sam and Jo", "", "Five Dice, for Sam and Jo."),
    ("Sam and Jo|new game of three dice", "", "Three Dice, for Sam and Jo."),
    ("practice|roll|new game|what did I roll", "1 2", "Nothing has been rolled"),
    (f"{WON}|roll", f"{SIX_ONES} {SIX_HUNDRED}", "Ten Thousand, for Sam and Jo."),
    (f"{WON}|pass", SIX_ONES, "This game is over."),
    (f"{FIVE}|play three dice|new game of five dice", "1 2 3 4 6", "your saved game of Five Dice"),
    ("play five dice with eleven players|two", "", "Five Dice, for two players."),
    ("play five dice|take the offer", "", "There are no left-over dice on offer."),
    ("play five dice|players", "", "One player: you."),
    ("set the target to 1000|Sam and Jo|roll|.silence|yes", "1 1 1 1 2 3", "Sam needs 1,000"),
    ("use silly rules", "", "I don't know that house rule."),
    ("quick game|use classic rules|explain winning", "", "Once someone banks 3,000 or more"),
    ("expert on|expert on", "", "Expert mode on."),
    ("Sam and Jo|take the offer", "", "There are no left-over dice on offer."),
    ("use classic rules|Sam and Jo|keep the ones", "", "You need to roll first."),
    ("play five dice|reroll the one", "", "You need to roll first."),
    (f"{FIVE}|keep the sixes and check", "1 2 3 4 4", "No sixes are showing."),
    (f"{FIVE}|keep the fours and check", "1 2 3 4 4", "You score 28"),
    (f"{FIVE}|keep the pair", "1 1 3 4 4", "I didn't catch which dice."),
    (f"{FIVE}|reroll the four and the fourth die", "1 2 3 4 4  6 6", "Now 1, 2, 3, 6, 6"),
    ("play five dice|hint", "", "Roll first"),
    (f"{FIVE}|hint", "6 6 6 6 1", "Reroll the one: playing on averages"),
    (f"{FIVE}|odds", "6 6 6 6 1", "Rerolling the one improves your hand 83 percent"),
    ("three players|odds", "", "a bust is 3 percent. Player 1"),
    ("set the target to 1000|roll|odds", "4 4 4 4 1 2", "67 percent. Roll"),
    ("set the target to 1000|roll|odds", "4 4 4 4 2 3", "44 percent. Roll"),
    ("set the target to 1000|roll|roll|odds", "4 4 4 4 1 2  5", "and of going over, 89."),
]


@pytest.mark.parametrize(("lines", "dice", "reply"), ANSWERS + SEATING + GAMES)
def test_the_reply(room, lines, dice, reply):
    assert reply in room.say(*lines.split("|"), dice=dice)
    assert not room.dice.script


def test_a_pass_banks_only_the_dice_that_were_tapped():
    room = Room(screen=True)
    room.say("use classic rules", "Sam and Jo", "roll", dice="1 1 1 2 3 5")
    room.tap(room.last.view["dice"][5])
    assert "Sam is in with 1,000." in room.say("pass")


def test_a_name_slot_may_swallow_player_two_or_robot(room):
    room.say("Sam and Jo", "add a robot")
    assert room.intent("ScoreIntent", player="player 2").startswith("Jo has 0.")
    assert room.intent("ScoreIntent", player="Robot's").startswith("Robot has 0.")


def test_rolling_after_turning_an_old_game_down_starts_a_new_one(room):
    room.say("Sam and Jo", "roll", "pass", dice=SIX_HUNDRED)
    room.wait(13)
    room.say("open the dice game", "no", "roll", dice="1 2 3 4 6 6")
    assert (room.table.game.top_total, room.table.game.turn_points) == (0, 100)


def test_the_name_of_someone_with_no_seat_is_kept_only_while_undo_could_bring_them_back(room):
    room.say("Sam and Priya", "remove Priya", *["five rounds each", "play on"] * 2)
    assert "Priya" in str(room.table)
    room.say("add Al")
    assert "Priya" not in str(room.table)


def test_a_wish_for_someone_who_never_got_a_seat_is_refused_once_the_game_has_begun(room):
    reply = room.say("Bob and Al are on the same team", "quick game")
    assert reply.endswith("I don't know that player. At the table: you. Roll?")


def test_a_stale_tap_tells_the_move_that_it_cut_off():
    room = Room(screen=True)
    room.say("Sam and Jo")
    roll = room.button("Roll")
    room.say("roll", dice=SIX_HUNDRED)
    assert "Last move: Sam rolled" in room.tap(roll)
