"""Near matches in English, by the real classifier. `make bench-phrases` adds the language model."""

import json

import pytest

from dice_game.dialog.protocol import Question
from dice_game.dialog.routes import INTENTS
from simulator.recognition import guessing
from simulator.recognition.examples import Examples
from simulator.recognition.intents import ANSWERS, HARMLESS, SAME
from simulator.recognition.model import FALLBACK, TALK
from simulator.recognition.recognizer import recognizer
from simulator.recognition.spotting import Spotter
from simulator.recognition.suggestions import suggestion
from tests.dialog.test_declarations import by_name
from tests.room import Room
from tests.simulator.test_cli import play
from tools.bench.scenes import Verdict, judge, result

ROLL = "1 1 1 2 3 4"
LOOSE_ROLL, LOOSE_PASS = "right then roll those dice again", "right then bank those good points"
FAMILY = "Mum, Dad, Grandma, Oliver and Poppy"


def after(*lines, dice=ROLL):
    room = Room(seed=1, exact=False)
    room.say(*lines, dice=dice)
    room.dice.script = None
    return room


@pytest.fixture
def unsure(monkeypatch):
    """No guess is then more than likely, whatever the classifier has learnt."""
    monkeypatch.setattr(guessing, "_TO_THROW", 2)


@pytest.fixture
def choosing():
    """Sam has 1,000, and may roll or pass."""
    return after("Sam and Jo", "roll")


@pytest.mark.parametrize(
    ("line", "intent"),
    [
        ("rol", "RollIntent"),
        ("rolllll", "RollIntent"),
        ("roll roll roll", "RollIntent"),
        ("um okay I think I'll just bnak it thanks", "PassIntent"),
        ("could you bank it for me?", "PassIntent"),
        ("whats the scroe mate", "ScoreIntent"),
        ("the dog was barking say that again", "AMAZON.RepeatIntent"),
        ("I'd better not risk it", "PassIntent"),
        ("keep it going", "RollIntent"),
        ("say that again slower", "SlowerIntent"),
        ("poll", FALLBACK),
        ("well done", TALK),
        ("oh no", TALK),
        ("so, bank it?", FALLBACK),
    ],
)
def test_slips_fillers_and_other_wordings_are_forgiven(choosing, line, intent):
    choosing.say(line)
    assert choosing.last.intent == intent


def test_slots_are_filled_from_the_line(choosing):
    assert choosing.say("tell me how many points Jo has").startswith("Jo has 0.")
    assert choosing.say("bank those good points").startswith("Sam is in with 1,000.")


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("three pair counts", "Three pairs score"),
        ("everyone gets one last turn", "one last turn"),
        ("get rid of the 600 rule", "in from the start"),
        ("get rid of two triplets", "nothing extra"),
    ],
)
def test_a_rule_can_be_set_without_its_name(line, said):
    room = after("Pat and Lou")
    before = room.item
    assert said in room.say(line)
    assert room.item != before


@pytest.mark.parametrize(
    "line",
    [
        "never roll the dice again",
        "don't bank those points",
        "did you roll the dice again",
        "roll the dice again if you dare",
        "she will roll the dice again",
        "pass the dice tray",
        "roll no wait pass",
        "read me that throw again",
        "Jo is not leaving",
        "add some sugar for Tom",
        "stop it Oliver",
    ],
)
def test_a_negation_a_question_or_table_talk_changes_nothing(choosing, line):
    before = choosing.item
    choosing.say(line)
    assert (choosing.item, choosing.last.listening) == (before, True)


@pytest.mark.parametrize("line", ["she's six", "we have two dogs", "so that'll be four of us then"])
def test_only_a_plain_count_takes_the_place_of_names(line):
    room = after(FAMILY)
    before = room.item
    room.say(line)
    assert room.item == before


@pytest.mark.parametrize("line", ["never ever bank that lot", "350 so far"])
def test_no_suggestion_drops_a_name_or_turns_the_meaning_round(line):
    room = after("Pat and Lou", "keep score", "650", dice="")
    before = room.item
    assert "Did you mean" not in room.say(line)
    assert (room.item, room.echo.asked) == (before, "report")


def test_a_suggestion_keeps_the_name():
    room = after("Pat and Lou", "keep score", "650", dice="")
    before, reply = room.item, room.say("swap Pat for 100")
    assert reply.startswith("Sorry") or (reply.startswith("Did you mean") and "Pat" in reply)
    assert room.item == before


def test_the_question_decides_between_two_readings():
    line = "I'll bank 800 there thanks"
    assert "800" in after("Pat and Lou", "keep score", dice="").say(line)
    assert "1,000" in after("Pat and Lou", "roll").say(line)


def test_when_unsure_of_a_throw_it_asks_and_yes_does_it(choosing, unsure):
    before = choosing.item
    assert (choosing.say(LOOSE_ROLL), choosing.item) == ('Did you mean "roll"?', before)
    choosing.say("yes")
    assert choosing.last.thrown


def test_no_asks_the_games_question_again(choosing, unsure):
    before = choosing.item
    assert choosing.say(LOOSE_ROLL, "no").endswith("oll or pass?")
    assert choosing.item == before


@pytest.mark.parametrize("between", ["score", ".silence", "the dog wants to go out"])
def test_a_yes_that_comes_later_does_not_agree(choosing, unsure, between):
    before = choosing.item
    choosing.say(LOOSE_ROLL, between, "yes")
    assert choosing.item == before


def test_a_tap_ends_the_question_too(unsure):
    room = Room(seed=1, exact=False, screen=True)
    assert room.say("Sam and Jo", "roll", LOOSE_ROLL, dice=ROLL).startswith("Did you mean")
    before = room.item
    room.press("Menu", "Back")
    room.say("yes")
    assert room.item == before


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        (LOOSE_PASS, "Sam is in with 1,000."),
        ("could you end this game altogether", "The scores will be lost."),
        ("okay goodbye for tonight everybody", "Your game is saved."),
        ("and what are the scores like now", "Sam has 0"),
    ],
)
def test_a_likely_guess_is_not_asked_about_if_that_costs_an_undo_at_most(
    choosing, unsure, line, reply
):
    assert choosing.say(line).startswith(reply)


@pytest.mark.parametrize("opening", ["Sam against the robot", "daily challenge"])
def test_the_same_guess_is_asked_about_if_robot_would_throw_or_undo_is_off(unsure, opening):
    room = Room(seed=1, exact=False)
    room.say(opening, "roll", dice=ROLL)
    before, room.dice.script = room.item, None
    assert (room.say(LOOSE_PASS), room.item) == ('Did you mean "pass"?', before)


@pytest.mark.parametrize(
    ("line", "phrase"),
    [("could you talk rather faster now", "talk faster"), ("go on and undo that one", "undo")],
)
def test_what_undo_cannot_take_back_is_asked_about(choosing, unsure, line, phrase):
    choosing.say("pass")
    before = choosing.item
    assert (choosing.say(line), choosing.item) == (f'Did you mean "{phrase}"?', before)


def test_an_unsure_guess_leaves_a_damaged_record_alone(choosing, unsure):
    choosing.store("damaged")
    before = choosing.item
    choosing.say(LOOSE_PASS, "yes")
    assert choosing.item == before


def test_an_unsure_yes_is_neither_asked_about_nor_taken_for_leave_to_erase(choosing, unsure):
    before = choosing.item
    reply = choosing.say("forget us", "yes yes absolutely go right ahead")
    assert (reply.startswith("Sorry"), choosing.item) == (True, before)
    assert choosing.echo.asked == "confirm"


@pytest.mark.parametrize(
    "line",
    ["so, bank it?", "shall I roll them again?", "did you roll the dice again", "nice roll Sam"],
)
def test_a_question_or_a_remark_draws_no_change_and_no_suggestion(choosing, line):
    before = choosing.item
    assert "Did you mean" not in choosing.say(line)
    assert choosing.item == before


@pytest.mark.parametrize(
    ("intent", "line", "phrase"),
    [
        ("ComeBackIntent", "Daddy's back", "Daddy is back"),
        ("PlayIntent", "play farkel", "play farkle"),
        ("FillIntent", "put it in big straight", "score large straight"),
        ("PlayRobotIntent", "yahtzee versus the cpu", ""),
        ("PassIntent", "keep the ones and pass", ""),
    ],
)
def test_a_suggestion_is_clean_and_whole_or_there_is_none(intent, line, phrase):
    model = recognizer().model
    reading, _ = Spotter(model, recognizer().exact, Examples(model)).read(intent, model.heard(line))
    assert suggestion(reading, "", model) == phrase


@pytest.mark.parametrize(
    ("scene", "meaning", "heard"),
    [
        ("offer", "fresh dice", "fresh dyes"),
        ("keeping", "keep three fours", "keep 3 falls"),
        ("hand", "reroll the two", "we're all the two"),
        ("welcome", "play farkle", "play farcle"),
        ("offer", "undo", "Unto."),
    ],
)
def test_words_that_sound_alike_are_forgiven(scene, meaning, heard):
    assert judge(scene, meaning, result(scene, heard)) in (Verdict.RIGHT, Verdict.ASKED)


def test_a_bank_that_is_known_only_by_its_sound_is_asked_about(choosing):
    assert choosing.say("Bang!") == 'Did you mean "pass"?'


def test_the_microphones_other_guesses_are_used_but_never_for_a_move(choosing):
    assert choosing.echo.say("Chappie", ["chap", "score"]).intent == "ScoreIntent"
    assert choosing.echo.say("Chappie", ["pass"]).speech == 'Did you mean "pass"?'


def test_the_names_at_the_table_are_known_without_their_capitals():
    assert after("Pat, Xiomar and Lou").say("so how many has xiomar got now").startswith("Xiomar")


def test_a_list_of_names_loses_none_of_them():
    assert "for Sun, Joe and Priya" in after("open the dice game").say("Sun, Joe, and Priya.")


def test_a_name_that_was_asked_for_is_not_taken_for_a_slip(choosing):
    assert choosing.say("add Jo", "Roli").startswith("Roli joins")


def test_the_lists_name_real_intents_and_questions():
    answers = {intent for fitting in ANSWERS.values() for intent in fitting}
    assert {*HARMLESS, *SAME, *answers} <= set(INTENTS)
    assert set(ANSWERS) <= {question.id for question in by_name(Question)}


@pytest.mark.parametrize("intent", sorted(HARMLESS))
def test_what_is_listed_as_harmless_changes_nothing(room, intent):
    room.say("Sam and Jo", "roll", dice=ROLL)
    before = room.item
    room.intent(intent)
    assert room.item == before


def test_exact_hears_only_the_models_own_phrases():
    def intents(*flags):
        _, output, _ = play("roll\nscroe\n", "--json", *flags)
        return [json.loads(line)["intent"] for line in output.splitlines()]

    assert intents("--exact") == ["RollIntent", FALLBACK]
    assert intents() == ["RollIntent", "ScoreIntent"]
