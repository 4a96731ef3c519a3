"""What players ask and ask for, where a script would be long."""

import pytest

from tests.room import BUST, SIX_HUNDRED, SIX_ONES, Room

CHOICE = "Sam and Jo|roll"
OFFER = "Sam and Jo|roll|pass|roll|pass"
FIVE = "play five dice|roll"
ONES, TWO_TURNS = "1 1 1 2 3 4", f"{SIX_HUNDRED} {SIX_HUNDRED}"


@pytest.mark.parametrize(
    ("lines", "dice", "reply"),
    [
        (f"{CHOICE}|banana|say that again", ONES, "You rolled 1, 1, 1, 2, 3, 4."),
        (f"{CHOICE}|banana|banana|say that again", ONES, "You rolled 1, 1, 1, 2, 3, 4."),
        (f"{CHOICE}|.silence|banana|say that again", ONES, "Last move: Sam rolled"),
        (f"{CHOICE}|banana|score|banana", ONES, "Sorry, I didn't get that."),
        (f"{CHOICE}|.silence|my turn", ONES, "Sam has 1,000 this turn"),
        (f"{CHOICE}|start the game", ONES, "Sam has 1,000 this turn"),
        (f"{CHOICE}|Sam passes", ONES, "Sam is in with 1,000."),
        (f"{CHOICE}|pass for Jo", ONES, "It's Sam's turn, not Jo's."),
        (f"{CHOICE}|keep them all", ONES, "Sam is in with 1,000."),
        (f"{CHOICE}|keep the ones and roll", f"{ONES} 5 2 3", "That's 1,050"),
        (f"{CHOICE}|keep the ones and pass", "1 1 1 5 3 4", "Scoring dice are kept for you."),
        (f"{CHOICE}|keep the straight", "1 2 3 4 5 6", "Scoring dice are kept for you."),
        (f"use classic rules|{CHOICE}|keep them all", ONES, "Sam is in with 1,000."),
        (f"use classic rules|{CHOICE}|keep them all", f"1 1 1 5 5 5 {BUST}", "that's a bust"),
        (f"{FIVE}|keep them all", "5 3 6 3 2", "You score 38"),
        (f"{FIVE}|keep the straight", "5 3 6 3 2", "That keeps every die."),
        (f"{FIVE}|keep the threes and roll", "5 3 6 3 2  3 3 3", "Now 3, 3, 3, 3, 3"),
        (f"{FIVE}|reroll the highest", "6 3 6 3 2  1", "Now 1, 3, 6, 3, 2"),
        (f"{FIVE}|keep the highest", "6 3 6 3 2  1 1 1", "Now 6, 1, 6, 1, 1"),
        (f"{FIVE}|the low one", "6 3 6 3 2  1", "Now 6, 3, 6, 3, 1"),
        (f"{FIVE}|the sixes", "6 3 6 3 2", "not sure what to do"),
        (f"{FIVE}|reroll|the low one", "6 3 6 3 2  1", "Now 6, 3, 6, 3, 1"),
        (f"{FIVE}|keep the three of a kind", "6 3 3 3 2  1 1", "Now 1, 3, 3, 3, 1"),
        (f"{FIVE}|what are three fours worth", "5 3 6 3 2", "With three of a kind"),
        (f"{FIVE}|check|why", "5 3 6 3 2", "add up to 19"),
        (f"{FIVE}|am I in", "5 3 6 3 2", "There's no getting in here"),
        ("play three dice|why did I bust", "", "every hand scores, even a bust"),
        (f"{OFFER}|two dice", f"{TWO_TURNS} 1 2", "That's 700"),
        (f"{OFFER}|I'll take it", f"{TWO_TURNS} 1 2", "That's 700"),
        (f"{OFFER}|I'm ready", TWO_TURNS, "Sam has 600 and Jo has 600. Sam, build on"),
        (f"{OFFER}|what does that mean", TWO_TURNS, 'Say "continue" to throw the two dice'),
        (f"{OFFER}|who came first", TWO_TURNS, "Sam and Jo share first place, with 600."),
        (f"{OFFER}|finish now|yes", TWO_TURNS, "Sam and Jo share the win, with 600!"),
        (f"{OFFER}|finish now|no", TWO_TURNS, "build on Jo's 600"),
        (f"{OFFER}|finish now|yes|undo", TWO_TURNS, "Ending the game is undone."),
        ("roll|pass|finish now", SIX_HUNDRED, "The scores will be lost."),
        ("set the target to 1000|roll|why", "1 1 1 1 2 3", "but the turn came to 2,000"),
        ("use classic rules|set the target to 1000|roll|what if I pass", ONES, "wins the game"),
        ("roll|why can't I pass", "1 1 1 5 5 5", "You can't pass on hot dice."),
        (f"{CHOICE}|why", SIX_ONES, "Six ones win the game."),
        (
            f"{CHOICE}|pass|roll|who came last",
            f"{SIX_HUNDRED} {SIX_ONES}",
            "Sam came last, with 600",
        ),
        (f"{CHOICE}|roll|what did Sam roll", f"{BUST} {BUST}", "I keep only the latest"),
        ("play the robot|roll|why", f"{BUST} 2 3 4 4 6 6", "The dice were 2, 2, 3, 3, 4, 6"),
        (
            "play the robot|roll|roll|what did Robot roll",
            f"{BUST} 2 3 4 4 6 6 {ONES}",
            "2, 3, 4, 4",
        ),
        ("play the robot|set the robot to easy|make it harder", "", "Robot plays on normal."),
        ("Sam and Jo|add a robot|make Jo easier", "", "Only robots have a level."),
        (f"{CHOICE}|start with Al", ONES, "That ends your game in progress, and starts one"),
        ("Sam and Jo|I'm out|me|Jo", "", "Jo has left the game."),
        (f"{CHOICE}|four", SIX_ONES, "not sure what to do"),
        (f"{CHOICE}|where were we", SIX_ONES, "Sam won the last game."),
        (f"{CHOICE}|let's play", SIX_ONES, "Ten Thousand, for Sam and Jo."),
        (f"{CHOICE}|Jo rolls", SIX_ONES, 'or "voice settings". Sam, roll?'),
        ("Sam and Jo|new game|my turn", ONES, "Ten Thousand, for Sam and Jo."),
        (f"{CHOICE}|pass|finish now|yes|why", ONES, "finished early, so the highest total won"),
        (f"{CHOICE}|pass|why did Sam get 1000", ONES, "Sam stopped, and so kept the turn's 1,000"),
        (f"{CHOICE}|what are my ones worth", ONES, "Three ones are worth 1,000."),
        (f"{CHOICE}|good roll", ONES, "Sorry, I didn't get that."),
        ("open the dice game|Sam and Robot", "", "Ten Thousand, for Sam and Robot on hard."),
        ("open the dice game|Grandma, Sam and me", "", "Let's have all the names again."),
        ("Sam and Jo|Alexa", "", "not sure what to do"),
        ("use classic rules|roll|keep the six ones and pass", SIX_ONES, "in with 8,000"),
        (f"{FIVE}|change the two", "5 3 6 3 2  3", "A three. Now 5, 3, 6, 3, 3:"),
        (f"{FIVE}|change the straight", "5 3 6 3 2", "How many points?"),
        ("Sam and Jo|add a robot|Jo goes first|Sam goes last|players", "", "on hard and Sam."),
        ("play the robot|what did Robot roll", "", "Robot hasn't rolled yet."),
        ("play against four computers", "", "three robots at most"),
        ("what are four ones and three fives worth", "", "No throw has more than six dice."),
        ("what are six ones worth", "", "Six ones win the game."),
        ("use classic rules|what are three pairs worth", "", "Three pairs score 1,500."),
        ("open the dice game|ten thousand", "", "Ten Thousand, for one player."),
    ],
)
def test_the_reply(room, lines, dice, reply):
    assert reply in room.say(*lines.split("|"), dice=dice)
    assert not room.dice.script


def test_taking_up_an_idle_game_asks_no_more_and_throws_nothing(room):
    room.say("Sam and Jo", "roll", dice=ONES)
    room.wait(13)
    assert room.say("open the dice game", "continue my game").endswith("Sam, roll or pass?")


def test_a_word_that_is_no_number_of_points_banks_nothing(room):
    room.say("Sam and Jo", "roll", dice=ONES)
    assert room.intent("TakeItIntent", points="biscuit").startswith("Sorry")


@pytest.mark.parametrize("line", ["open the dice game", "help", "options"])
def test_the_other_ways_to_play_can_be_found(line):
    speech = Room().say(line)
    assert all(f'"{way}"' in speech for way in ("play the robot", "quick game", "other games"))


@pytest.mark.parametrize(
    ("intent", "slots", "reply"),
    [
        ("PlayIntent", {"game": "5 dice"}, "Five Dice, for"),
        ("PlayIntent", {"game": "10000"}, "Ten Thousand, for"),
        ("PlayIntent", {"game": "10,000"}, "Ten Thousand, for"),
        ("SetRuleIntent", {"rule": "3 pairs", "setting": "on"}, "Three pairs score 1,500."),
        ("SetRuleIntent", {"rule": "6 1s", "number": "8000"}, "Six ones score 8,000."),
        ("RulesIntent", {"topic": "3 of a kind"}, "Each throw is scored alone."),
        ("WorthIntent", {"hand": "3 pairs"}, "Three pairs score nothing extra."),
    ],
)
def test_a_custom_slot_may_arrive_in_digits_and_unresolved(room, intent, slots, reply):
    assert room.intent(intent, **slots).startswith(reply)
