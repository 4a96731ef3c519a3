"""Loose words that come close to a command which the speaker did not mean."""

import pytest

from tests.room import Room

CLUB = ("Pat and Lou and Marge", "play farkle", "keep score")


def after(*lines, locale="en-US"):
    room = Room(seed=1, exact=False, locale=locale)
    room.say_in_english(*lines, dice="1 1 1 2 3 4")
    room.dice.script = None
    return room


def totals(room):
    return [seat.total for seat in room.table.seats]


@pytest.mark.parametrize(
    ("locale", "line", "points"),
    [
        ("en-US", "I got a straight, fifteen hundred", 1500),
        ("en-US", "Pat threw three pairs for 1500", 1500),
        ("en-US", "I made a straight so that's 1500 this time", 1500),
        ("en-US", "a straight and then another 200", 1700),
        ("de-DE", "ich habe eine Straße, 1500", 1500),
        ("es-MX", "saqué una escalera, 1500", 1500),
    ],
)
def test_a_combination_said_with_its_value_counts_once(locale, line, points):
    room = after(*CLUB, locale=locale)
    room.say(line)
    assert totals(room) == [points, 0, 0]


def test_a_combination_said_with_another_value_gets_a_question():
    room = after(*CLUB)
    assert room.say("I got a straight, 1200") == (
        "That's worth 1,500, but I also heard 1,200. Tell me just the turn's points. "
        "Pat, what did you get?"
    )
    room.say("1200")
    assert totals(room) == [1200, 0, 0]


@pytest.mark.parametrize(
    ("locale", "line"),
    [
        ("en-US", "Lou has 2000 right"),
        ("en-US", "Lou is on 2000, correct?"),
        ("en-US", "Lou's got 2000 hasn't he"),
        ("en-US", "does Lou have 2000"),
        ("de-DE", "Lou hat 2000, oder?"),
        ("es-MX", "Lou tiene 2000, ¿verdad?"),
    ],
)
def test_checking_a_total_is_answered_and_enters_nothing(locale, line):
    room = after(*CLUB, "600", "700", "800", "500", locale=locale)
    before = room.item
    assert room.say(line).startswith(("Lou has 700.", "Lou hat 700.", "Lou tiene 700."))
    assert room.item == before


@pytest.mark.parametrize(
    ("locale", "line"),
    [
        ("en-US", "Sam's turn"),
        ("en-US", "it's Sam's go"),
        ("en-US", "okay Sam you're up"),
        ("en-US", "Jo's turn"),
        ("de-DE", "Sam ist dran"),
        ("es-MX", "turno de Sam"),
    ],
)
def test_saying_whose_turn_it_is_skips_nobody(locale, line):
    room = after("Sam and Jo", locale=locale)
    before = room.item
    assert room.say(line) == room.say_in_english("whose turn is it")
    assert room.item == before


@pytest.mark.parametrize(
    ("locale", "line"),
    [
        ("en-US", "stop rolling the dice"),
        ("en-US", "stop throwing"),
        ("en-US", "quit tossing those dice"),
        ("en-US", "please stop shaking the dice again"),
        ("en-US", "enough rolling the dice"),
        ("de-DE", "hör auf zu würfeln"),
        ("de-DE", "genug gewürfelt"),
        ("es-MX", "deja de tirar los dados"),
    ],
)
def test_asking_to_stop_throwing_never_throws(locale, line):
    room = after("Sam and Jo", "roll", locale=locale)
    room.say(line)
    assert room.last.thrown == []


@pytest.mark.parametrize("players", ["Mary Jane and Jo", "Mary Jane, Mary and Jo"])
def test_a_double_name_alone_is_the_old_name(players):
    room = after(players)
    assert room.say("rename Mary Jane").endswith("What name shall I use?")
    assert room.say("Sue").startswith("Mary Jane is now Sue.")


@pytest.mark.parametrize(
    ("line", "after_it"),
    [
        ("five hundred no six hundred", [1300, 550, 1150]),
        ("I almost farkled but got 500", [1200, 550, 1150]),
        ("did Pat get 700", [700, 550, 1150]),
        ("is anyone on two farkles", [700, 550, 1150]),
        ("yesterday Pat made 900 in one go", [700, 550, 1150]),
    ],
)
def test_a_slip_of_the_tongue_a_question_and_a_memory_at_the_club(line, after_it):
    room = after(*CLUB, "700", "550", "1150")
    room.say(line)
    assert totals(room) == after_it


def test_the_new_points_and_the_old_are_not_swapped():
    room = after(*CLUB, "700", "550", "1150")
    room.say("Lou only got 500, not 550", "yes")
    assert totals(room) == [700, 500, 1150]


def test_trying_for_a_box_fills_none():
    room = after("play scorecard", "roll")
    before = room.item
    room.say("try for a yahtzee")
    assert room.item == before
