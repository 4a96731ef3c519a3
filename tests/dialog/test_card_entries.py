"""Scorecard with real dice, as people call it out; and putting a card right."""

import csv

import pytest

from dice_game.languages import language_for
from simulator.web.export import as_csv
from tests.tongues import ask_in, in_each_language, say_in, scene, totals

START = "keep score", "play scorecard with Ada and Jim"
TWO_ROUNDS = *START, "20 in chance", "12 in fours", "3 in ones", "22 in chance"


def marks(room, seat=1):
    return room.table.game.card_of(seat).filled


@in_each_language(
    "box points",
    [
        ("18 in sixes | 18 bei Sechser | 18 en seises", "sixes", 18),
        ("three sixes in sixes | drei Sechsen bei Sechser | tres seises en seises", "sixes", 18),
        ("Ada scored 18 in sixes | Ada hat 18 bei Sechser | Ada hizo 18 en seises", "sixes", 18),
        ("three fours | drei Vieren | tres cuatros", "fours", 12),
        ("sixes 18 | Sechser 18 | seises 18", "sixes", 18),
        ("I got a full house | ich habe ein Full House | tengo un full", "full_house", 25),
        ("full house 25 | Full House 25 | full 25", "full_house", 25),
        ("full house is 25 | Full House zählt 25 | full de 25", "full_house", 25),
        ("small straight 30 | kleine Straße 30 | escalera corta 30", "small_straight", 30),
        ("large straight | große Straße | escalera larga", "large_straight", 40),
        ("I got a yahtzee | ich habe einen Kniffel | tengo generala", "five_of_a_kind", 50),
        ("yahtzee | Kniffel | generala", "five_of_a_kind", 50),
        ("yahtzee five sixes | Kniffel fünf Sechsen | generala cinco seises", "five_of_a_kind", 50),
        ("three of a kind 24 | Dreierpasch 24 | trío 24", "three_of_a_kind", 24),
        ("cross out twos | Zweier streichen | tacha los doses", "twos", 0),
        (
            "I'll take a zero in full house | eine Null bei Full House | un cero en full",
            "full_house",
            0,
        ),
        ("40 | 40 | 40", "large_straight", 40),
    ],
)
def test_a_turn_is_its_box_and_its_points(locale, phrase, box, points):
    room = scene(*TWO_ROUNDS)
    rules = room.table.saved_game("ten_thousand")
    assert say_in(locale, phrase, room).endswith(f"Ada has {23 + points}. Jim is next.")
    assert marks(room) == {"chance": 20, "ones": 3, box: points}
    assert room.table.saved_game("ten_thousand") == rules


@in_each_language(
    "told",
    [
        (
            "17 in sixes | 17 bei Sechser | 17 en seises",
            "The sixes box can hold 0, 6, 12, 18, 24 or 30, but not 17. How many points in sixes?",
        ),
        ("20 in full house | 20 bei Full House | 20 en full", "can hold 0 or 25, but not 20."),
        ("31 in three of a kind | 31 bei Dreierpasch | 31 en trío", "can hold 0 or 5 to 30, but"),
        ("cross out chance | Chance streichen | tacha libre", "can hold 5 to 30, but not 0."),
        ("33 | 33 | 33", "No open box can hold 33."),
        ("Ada scored 18 in sixes | Ada hat 18 bei Sechser | Ada hizo 18 en seises", "Jim's turn"),
    ],
)
def test_what_cannot_be_is_refused_with_its_cause(locale, phrase, told):
    assert told in ask_in(locale, phrase, scene(*START, "20 in chance"))


@pytest.mark.parametrize(
    ("lines", "asked", "filled"),
    [
        (["sixes", "18"], "How many points in sixes?", {"sixes": 18}),
        (["sixes", "two sixes"], "How many points in sixes?", {"sixes": 12}),
        (["17 in sixes", "three of a kind"], "How many points in sixes?", {"three_of_a_kind": 17}),
        (["17 in sixes", "no, 18"], "How many points in sixes?", {"sixes": 18}),
        (["20", "fives"], "Which box for 20?", {"fives": 20}),
        (["25", "full house"], "Which box for 25?", {"full_house": 25}),
        (["bust", "twos"], "Which box will you cross out?", {"twos": 0}),
        (["20 in chance", "fours"], "filled, with 20. Which box for 20?", {"fours": 20}),
        (["I got a three of a kind", "22"], "points in three of a kind?", {"three_of_a_kind": 22}),
    ],
)
def test_only_what_is_lacking_is_asked_for(lines, asked, filled):
    room = scene(*TWO_ROUNDS)
    assert ask_in("en-US", lines[0], room).endswith(asked)
    room.say(lines[1])
    assert marks(room) == {"chance": 20, "ones": 3, **filled}


@in_each_language("", [("3 3 3 5 5 in chance | 3 3 3 5 5 als Chance | 3 3 3 5 5 en libre",)])
def test_dice_stand_when_their_box_is_filled_even_into_another_session(locale, phrase):
    room = scene(*TWO_ROUNDS)
    told = say_in(locale, phrase, room)
    assert told.endswith("already filled, with 20. Ada, full house for 25 or threes for 9?")
    room.say(".silence", "tell the dice game score threes")
    assert marks(room)["threes"] == 9


@in_each_language(
    "total",
    [
        ("30 in sixes | 30 bei Sechser | 30 en seises", 184),
        (
            "joker of fours in full house | Joker mit Vieren als Full House"
            " | comodín de cuatros en full",
            179,
        ),
        ("I got a full house | ich habe ein Full House | tengo un full", 79),
    ],
)
def test_a_joker_is_five_times_an_upper_face_or_is_said_with_its_face(locale, phrase, total):
    room = scene("keep score", "play scorecard", "yahtzee", "4 in fours")
    say_in(locale, phrase, room)
    assert totals(room) == [total]


def test_a_joker_with_no_face_is_asked_for_it_and_keeps_to_the_rule():
    room = scene("keep score", "play scorecard", "yahtzee")
    assert ask_in("en-US", "I got a yahtzee", room) == "Five of which number?"
    assert room.say("threes").endswith("Threes for 15?")
    assert "must go in its own box" in room.say("joker of threes in chance")
    assert "100 more" in room.say("yes")


@in_each_language(
    "asked card",
    [
        (
            "change Jim's fours to 16 | ändere Jims Vierer auf 16 | cambia los cuatros de Jim a 16",
            "Jim has 12 in fours. With 16 in fours instead, the total goes from 34 to 38.",
            {"fours": 16, "chance": 22},
        ),
        (
            "Jim's 12 should be in threes | Jims 12 gehören zu Dreier"
            " | los 12 de Jim van en treses",
            "Jim has 12 in fours. With 12 in threes instead, the total stays 34.",
            {"threes": 12, "chance": 22},
        ),
        (
            "Jim scored 16 in fours | Jim hat 16 bei Vierer | Jim hizo 16 en cuatros",
            "Jim has 12 in fours. With 16 in fours instead",
            {"fours": 16, "chance": 22},
        ),
        (
            "move Jim's fours to full house | verschieb Jims Vierer auf Full House"
            " | mueve el cuatros de Jim a full",
            "With 25 in full house instead, the total goes from 34 to 47.",
            {"full_house": 25, "chance": 22},
        ),
    ],
)
def test_an_earlier_turn_is_corrected_once_that_is_agreed(locale, phrase, asked, card):
    room = scene(*TWO_ROUNDS)
    assert asked in ask_in(locale, phrase, room)
    assert room.say("yes").endswith("Ada is next.")
    assert (marks(room, 2), totals(room)) == (card, [23, sum(card.values())])
    room.say("undo")
    assert marks(room, 2) == {"fours": 12, "chance": 22}


@pytest.mark.parametrize(
    ("line", "latest"),
    [
        ("no, 23", {"chance": 23}),
        ("I meant three of a kind", {"three_of_a_kind": 22}),
        ("I meant four of a kind", {"four_of_a_kind": 22}),
        ("no, 18 in sixes", {"sixes": 18}),
        ("no, cross out twos", {"twos": 0}),
        ("no, I rolled 1 2 3 4 6", {"chance": 16}),
    ],
)
def test_the_latest_turn_is_corrected_at_once(line, latest):
    room = scene(*TWO_ROUNDS)
    assert room.say(line).startswith("Corrected.")
    assert marks(room, 2) == {"fours": 12, **latest}


def test_a_bare_correction_is_for_the_box_that_was_just_read():
    room = scene(*TWO_ROUNDS, "what did Jim put in fours")
    assert "With 16 in fours instead" in room.say("no, 16")
    assert "With 8 in fours instead" in room.say("8")


def test_a_turn_cannot_be_moved_to_a_filled_box_and_is_asked_for_points_that_fit():
    room = scene(*TWO_ROUNDS)
    assert "already filled, with 22" in ask_in("en-US", "move Jim's fours to chance", room)
    assert ask_in("en-US", "move Jim's fours to fives", room) == "How many points in fives?"
    room.say("10", "yes")
    assert marks(room, 2) == {"fives": 10, "chance": 22}


def test_a_corrected_card_changes_the_winner_and_the_best():
    room = scene(*START, "one round each", "12 in sixes", "15 in fives")
    assert "Ada would then be the winner" in room.say("change Ada's sixes to 18")
    room.say("yes")
    assert room.table.game.winners == (1,)
    assert {tally.name: tally.wins for tally in room.table.records.tallies} == {"Ada": 1, "Jim": 0}


@in_each_language(
    "", [("I meant large straight | ich meinte lange Straße | quería decir escalera larga",)]
)
@pytest.mark.parametrize("real", [False, True])
def test_a_wrong_box_is_moved_and_robots_turn_stands(locale, phrase, real):
    first = ["keep score"] * real + ["play scorecard against the robot"] + ["roll"] * (not real)
    room = scene(*first, dice="" if real else "1 2 3 4 5")
    room.say("small straight")
    robots_card = marks(room, 2)
    assert say_in(locale, phrase, room).startswith("Corrected. Large straight, 40.")
    assert (marks(room), marks(room, 2)) == ({"large_straight": 40}, robots_card)
    assert room.table.sheet.of(1)[0].points == 40


def test_the_skills_dice_are_moved_until_that_players_next_throw_and_never_changed():
    room = scene("play scorecard with Ada and Jim", "roll", "small straight", dice="1 2 3 4 5")
    assert "that turn stands" in ask_in("en-US", "no, 40", room)
    room.say("roll", "I meant large straight", "yes")
    assert (marks(room), room.table.game.current.id) == ({"large_straight": 40}, 2)
    assert "Perfect" in room.say("how did Ada play") or "it matched" in room.last.speech
    room.say("chance", "roll")
    assert "until their next throw" in ask_in("en-US", "move Ada's large straight to chance", room)


def test_the_sheet_and_its_csv_name_the_boxes():
    room = scene(*START, "30 in sixes", "12 in fours", "25 in fives", "3 in ones", "8 in fours")
    assert "Round 1: Ada, 30 in sixes; Jim, 12 in fours." in room.say("read round 1")
    assert "Ada got 8 in fours, with a bonus of 35." in room.say("what was the last entry")
    rows = [*csv.reader(as_csv(room.table, language_for("en")).decode().splitlines())]
    assert (rows[1], rows[-1]) == (
        ["1", "Ada", "Sixes", "30", "30"],
        ["3", "Ada", "Fours, bonus", "43", "98"],
    )


def test_by_touch_a_box_offers_what_it_can_hold_and_a_whole_card_is_filled():
    room = scene("keep score", "play scorecard", screen=True)
    room.press("Sixes")
    assert [o["label"] for o in room.last.view["menu"]["rows"][0]["options"]] == [
        *("0", "6", "12", "18", "24", "30")
    ]
    room.press("Leave it")
    for label in [box["label"] for box in room.last.view["card"] if box["label"] != "Bonus"]:
        room.press(label)
        room.tap(room.last.view["menu"]["rows"][0]["options"][-1])
    assert (totals(room), room.table.records.bests["scorecard"].points) == ([375], 375)


def test_by_touch_a_filled_box_or_a_line_of_the_sheet_is_corrected():
    room = scene(*TWO_ROUNDS, screen=True)
    assert "With 21 in chance instead" in room.press("Chance", "Points: 21")
    room.press("Yes", "Sheet")
    cell = room.last.view["menu"]["sheet"]["rows"][0]["cells"][1]
    assert (cell["entry"], cell["note"]) == ("12", "Fours")
    room.tap(cell)
    room.press("Move to: Threes", "Yes")
    assert (marks(room), marks(room, 2)) == (
        {"chance": 21, "ones": 3},
        {"threes": 12, "chance": 22},
    )
