"""Asking about a card that nobody can see; and what is asked of each hand."""

import pytest

from tests.tongues import ask_in, in_each_language, say_in, scene


def mid_turn(dice="3 3 3 5 6"):
    lines = "play scorecard with Sam", "roll", "chance", "roll", "score sixes", "roll"
    return scene(*lines, dice=f"1 2 4 6 6  6 6 6 1 2  {dice}")


def kept(room):
    game = room.table.game
    return sorted(game.dice[place] for place in game.held)


@in_each_language(
    "answer",
    [
        (
            "what can I score | was kann ich eintragen | qué puedo anotar",
            "You could take three of a kind for 20 or threes for 9.",
        ),
        ("what about fives | was ist mit Fünfer | qué tal cincos", "Fives would get 5."),
        (
            "have I used chance | habe ich Chance schon | ya usé libre",
            "Yes. Sam has 19 in chance.",
        ),
        ("have I used ones | habe ich Einser schon | ya usé unos", "No. Sam's ones box is open."),
        (
            "is my full house open | ist Full House noch frei | está libre mi full",
            "Yes. Sam's full house box is open.",
        ),
        ("is my chance open | ist Chance noch frei | está libre mi libre", "No. Sam has 19"),
        (
            "what did I put in sixes | was steht bei Sechser | qué puse en seises",
            "Sam has 18 in sixes.",
        ),
        (
            "what's my upper total | wie viel habe ich oben | cuánto llevo arriba",
            "Sam has 18 in the upper boxes. Sam needs 45 more",
        ),
        (
            "how many throws have I got left | wie viele Würfe habe ich noch"
            " | cuántas tiradas me quedan",
            "Two throws left.",
        ),
    ],
)
def test_a_question_is_answered_first_and_changes_nothing(locale, phrase, answer):
    reply = ask_in(locale, phrase, mid_turn())
    assert reply.startswith(answer)
    assert reply.endswith("Keep the threes?")


def test_the_best_boxes_are_given_after_any_throw_and_a_face_still_keeps():
    room = mid_turn()
    room.say("what can I score", "threes", dice="1 2")
    assert ask_in("en-US", "what can I score", room).startswith("You could take three of a")
    room.say("threes", dice="5 5")
    assert ask_in("en-US", "what can I score", room) == "Full house for 25 or threes for 9?"
    assert ask_in("en-US", "how many rolls left", room).startswith("No throws left.")


@in_each_language("", [("why | warum | por qué",)])
def test_why_after_a_hint_weighs_it_against_the_next_best(locale, phrase):
    room = mid_turn()
    assert room.say("hint") == "Keep three threes. Shall I do that?"
    assert "more than the next best choice, which is to keep" in ask_in(locale, phrase, room)
    room.say("do that")
    assert kept(room) == [3, 3, 3]


@in_each_language("", [("do that | mach das | haz eso",), ("yes | ja | sí",)])
@pytest.mark.parametrize(
    ("lines", "dice", "told"),
    [
        (["play scorecard", "roll"], "1 2 3 4 5", "Large straight, 40."),
        (["play scorecard", "roll", "fours", "fours"], "4 4 4 1 2  1 2  6 6", "Full house, 25."),
        (["Sam and Jo", "roll"], "1 1 1 1 2 3", "Sam is in with 2,000."),
        (["play five dice", "roll"], "6 6 6 6 6", "You score 600"),
        (["keep score", "Sam and Jo", "I rolled 1 1 1 1 2 3"], "", "Sam is in with 2,000."),
    ],
)
def test_a_hint_is_followed_in_any_game(locale, phrase, lines, dice, told):
    assert told in say_in(locale, phrase, scene(*lines, "hint", dice=dice))


def test_do_that_never_throws_for_real_dice_and_is_otherwise_a_yes():
    room = scene("keep score", "Sam and Jo", "I rolled 1 2 3 3 4 6", "hint")
    assert ask_in("en-US", "do that", room).startswith("Throw five dice of your own.")
    assert "New game" in room.say("new game", "do that")


@in_each_language(
    "faces",
    [
        ("I'm going for sixes | ich gehe auf Sechsen | voy por seises", [6, 6]),
        ("keep the aces | behalte die Asse | guardo los ases", [1, 1]),
        ("keep one six | behalte eine Sechs | guardo un seis", [6]),
        (
            "keep a one and a six | behalte eine Eins und eine Sechs | guardo un uno y un seis",
            [1, 6],
        ),
    ],
)
def test_dice_are_kept_as_they_are_named(locale, phrase, faces):
    room = mid_turn("1 1 2 6 6")
    say_in(locale, phrase, room)
    assert kept(room) == faces


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("keep one five", "Keeping a five."),
        ("keep one and five", "Keeping a one and a five."),
        ("keep two ones and one five", "Keeping two ones and a five."),
        ("keep one one five", "Keeping two ones and a five."),
    ],
)
def test_one_five_is_one_die_in_farkle_too(line, told):
    assert scene("play farkle", "roll", dice="1 1 5 5 2 3").say(line).startswith(told)


def test_one_six_is_one_die_in_five_dice_and_two_where_a_real_throw_has_two():
    room = scene("play five dice", "roll", dice="1 6 6 2 3")
    room.say("keep one six", dice="4 4 4 4")
    assert sorted(room.table.game.dice) == [4, 4, 4, 4, 6]
    room = scene("keep score", "Sam and Jo", "I rolled 1 1 1 5 2 3")
    assert room.say("I rolled one six").startswith("Sam rolled 1, 6.")


@pytest.mark.parametrize(
    ("dice", "asked", "on_yes", "on_no"),
    [
        ("4 4 4 4 4", "five of a kind, for 50. Take it?", "Five of a kind, 50.", "you keep?"),
        ("2 2 5 5 5", "a full house, for 25. Take it?", "Full house, 25.", "you keep?"),
        ("1 2 3 4 6", "for 30. Try for a large straight?", [1, 2, 3, 4], "Small straight for 30"),
        ("5 5 5 5 1", "Keep the fives?", [5, 5, 5, 5], "Which dice will you keep?"),
        ("1 1 2 5 6", "What will you keep?", "more than a yes", "more than a yes"),
    ],
)
def test_the_question_fits_the_hand(dice, asked, on_yes, on_no):
    room = mid_turn(dice)
    assert room.last.speech.endswith(asked)
    assert on_no in ask_in("en-US", "no", room)
    room = mid_turn(dice)
    told = room.say("yes")
    assert on_yes == kept(room) if isinstance(on_yes, list) else on_yes in told
