"""Each thing is taught once, when it first happens."""

import pytest

from dice_game.dialog.hosting import SharedLesson
from dice_game.play.pig import Lesson as PigLesson
from dice_game.play.reroll.moves import Lesson as RerollLesson
from dice_game.play.ten_thousand.moves import Lesson
from tests.room import BUST, SIX_HUNDRED, SIX_ONES

ONE = "1 2 3 4 6 6"
# What is said, the dice that it throws, and the lesson in the last reply.
LESSONS = {
    SharedLesson.WAY_BACK: ("Sam and Jo", "", "If I go quiet"),
    SharedLesson.PACE: ("Sam and Jo|roll|play again", SIX_ONES, "To set the pace"),
    SharedLesson.UNDO: ("Sam and Jo|skip Sam", "", 'something wrong, say "undo"'),
    Lesson.GOAL: ("Sam and Jo", "", "The first to exactly 10,000 wins."),
    Lesson.SINGLES: ("Sam and Jo|roll", ONE, "1, 2, 3, 4, 6, 6. Ones and fives score."),
    Lesson.SETS: ("Sam and Jo|roll", SIX_HUNDRED, "Three or more of a kind score."),
    Lesson.BANKING: ("Sam and Jo|roll", SIX_HUNDRED, "Pass to keep those points"),
    Lesson.BUST: ("Sam and Jo|roll|roll", f"{SIX_HUNDRED} 2 3", "this turn's 600 is gone"),
    Lesson.GETTING_IN: ("Sam and Jo|roll", ONE, "you need 600 in one turn"),
    Lesson.HOT_DICE: ("Sam and Jo|roll", "2 2 2 3 3 3", "Every die has scored"),
    Lesson.OFFER: ("set getting in to 0|Sam and Jo|roll|pass", ONE, "start from Sam's points"),
    Lesson.OVERSHOOT: ("play to 1000|Sam and Jo|roll", "1 1 1 1 2 3", "land on exactly 1,000"),
    Lesson.KEEPING: ("use classic rules|Sam and Jo|roll", "1 5 2 2 3 3", "throws all the rest"),
    RerollLesson.ROUNDS: ("play five dice", "", "matching dice multiply"),
    RerollLesson.REROLLING: ("play five dice|roll", "2 2 3 4 6", "Say which to throw again"),
    RerollLesson.BUST_SCORES: ("play three dice|roll", "1 2 4", "It still scores."),
    PigLesson.PIG_GOAL: ("play pig", "", "The first to 100 wins."),
    PigLesson.PIG_PASSING: ("play pig|roll", "4", "a one takes it away"),
    Lesson.SMALLEST_BANK: ("play zilch|roll", ONE, "You must bank at least 300"),
    Lesson.REPORTING: ("keep score|Sam and Jo", "", 'say "tell the dice game 650"'),
    Lesson.CORRECTING: ("keep score|Sam and Jo|650", "", "If I ever mishear"),
}


@pytest.mark.parametrize(
    "lesson", [*SharedLesson, *Lesson, *RerollLesson, *PigLesson], ids=lambda lesson: lesson.name
)
def test_a_lesson_is_taught_once_and_again_after_teach_us(room, lesson):
    lines, dice, words = LESSONS[lesson]

    def play():
        speech = room.say(*lines.split("|"), dice=dice)
        room.say("end the game")
        if room.last.listening:
            room.say("yes")
        return speech

    assert words in play()
    assert words not in play()
    room.say("teach us")
    assert words in play()


def test_a_robots_bust_teaches_nobody(room):
    room.say("play the robot", "roll", "pass", dice=f"{SIX_HUNDRED} {BUST}")
    assert "Nothing scores" in room.say("roll", dice=f"{BUST} {BUST}")


def test_an_offer_waits_to_be_taught_when_the_reply_is_already_full(room):
    room.say("set getting in to 0", "play the easy robot")
    speech = room.say("roll", dice=f"{BUST} {ONE}")
    assert "Nothing scores" in speech
    assert speech.endswith("for 100. Will you build on that turn with five dice?")
    assert "start from Robot's points" in room.say("no", dice=f"{BUST} {ONE}")


def test_expert_mode_teaches_nothing_until_teach_us_ends_it(room):
    assert room.say("expert on", "Sam and Jo", "roll", dice=BUST) == "Bust. Jo, roll?"
    assert room.say("teach us").startswith("Expert mode off. Roll six dice")
    assert "Nothing scores" in room.say("roll", dice=BUST)


def test_repeat_gives_the_lesson_again_but_a_reprompt_does_not(room):
    speech = room.say("Sam and Jo", "roll", dice=SIX_HUNDRED)
    assert room.last.reprompt == "Sam, roll or pass?"
    assert room.say("repeat") == speech


def test_the_way_back_is_taught_twice_in_all(room):
    heard = []
    for line in ["Sam and Jo", *["roll"] * 3, "new game", "yes", "yes", *["roll"] * 3]:
        if line == "roll":
            room.load_dice(ONE if not room.table.game.dice else "2 2 3 3 4")
        heard += [room.say(line), room.last.reprompt]
    assert sum("If I go quiet" in words for words in heard) == 2


def test_getting_in_is_said_at_a_players_first_throw_and_on_reaching_it(room):
    room.say("Sam and Jo", "roll", "new game", "yes", "yes", dice="1 2 2 2 3 4")
    assert "You need 600 to get in." in room.say("roll", dice=ONE)
    speech = room.say("roll", dice="5 2 3 4 6")
    assert speech == "A five makes it 150 with four dice left. Roll again?"
    assert "That gets you in" in room.say("roll", dice="6 6 6 2")
    assert "You need 600" in room.say("pass", "roll", dice=ONE)
    assert "get in" not in room.say("roll", "roll", "roll", dice=f"2 2 3 3 4 {BUST} {ONE}")


@pytest.mark.parametrize(
    ("asked", "words"),
    [("how do you play", "exactly 10,000"), ("how do you play five dice", "five rerolls")],
)
def test_how_to_play_takes_three_sentences_and_gets_on(room, asked, words):
    *sentences, question = room.say("Sam and Jo", asked).split(". ")
    assert (len(sentences), question) == (3, "Sam, roll?")
    assert words in " ".join(sentences)


def test_a_reply_has_three_lessons_at_most_and_the_rest_wait(room):
    speech = room.say("use classic rules", "Sam and Jo", "roll", dice="1 5 5 6 6 6")
    assert "Ones, fives and three of a kind score." in speech
    assert speech.endswith("you get all six back! Roll or pass?")
    assert "Pass to keep those points" in room.say("roll", dice=ONE)


def test_players_who_know_the_game_can_skip_the_lessons(room):
    speech = room.say("we know the rules", "Sam and Jo", "roll", dice=SIX_HUNDRED)
    assert speech == "Four threes: 600 with two dice left. Roll or pass?"
