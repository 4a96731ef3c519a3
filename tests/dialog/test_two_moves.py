"""A table that knows only "roll" and "pass" can play a whole game."""

from random import Random

import pytest

from tests.room import SIX_HUNDRED, Room


@pytest.fixture
def at_an_offer(room):
    room.say("Sam and Jo", "roll", "pass", "roll", dice=f"{SIX_HUNDRED} {SIX_HUNDRED}")
    room.say("pass")
    return room


def test_the_lesson_teaches_both_answers(at_an_offer):
    assert '"continue" to start from Jo\'s points' in at_an_offer.last.speech
    assert '"roll" for six new dice' in at_an_offer.last.speech


@pytest.mark.parametrize("words", ["roll", "roll six dice", "roll again"])
def test_a_plain_roll_throws_six_fresh_dice_and_says_so(at_an_offer, words):
    assert at_an_offer.say(words, dice="1 2 3 4 6 6").startswith("Fresh dice. ")
    assert at_an_offer.table.game.turn_points == 100


@pytest.mark.parametrize("words", ["pass", "roll three dice"])
def test_a_move_that_is_neither_gets_the_two_that_can_be_made(at_an_offer, words):
    saved = at_an_offer.item
    told = 'Say "continue" to build on 600, or "roll" for fresh dice.'
    assert (at_an_offer.say(words)[: len(told)], at_an_offer.item) == (told, saved)


@pytest.mark.parametrize("players", ["with three players", "against the robot"])
@pytest.mark.parametrize("game", ["ten thousand", "farkle", "zilch", "three dice", "five dice"])
def test_a_whole_game_is_played_on_roll_and_pass_alone(game, players):
    room, random = Room(seed=1), Random(1)
    room.say("play to 3000", f"play {game} {players}")
    for _ in range(1000):
        if room.table.game.winners:
            break
        room.say(random.choice(["roll", "pass"]))
    assert room.table.game.winners
