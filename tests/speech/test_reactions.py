"""The host reacts to what matters, and leaves the rest plain."""

import re

import polib
import pytest

from dice_game.dialog.hosting import BustRun, TookLead
from dice_game.speech.ssml import Sound
from tests.room import BUST, SIX_HUNDRED
from tools.paths import LANGUAGES

THOUSAND, FOUR_THOUSAND = "1 1 1 2 3 4", "1 1 1 1 1 2"
# Speechcons that Amazon lists for every locale of the language.
INTERJECTIONS = {
    "en": "bam|bingo|darn|good grief|heads up|kaboom|no way|oh dear|oh my|oof|ouch|watch out"
    "|well well|woo hoo|wow|wowza",
    "de": "aber hallo|ach du meine güte|achtung|au weia|autsch|bingo|donnerwetter|juhu|oh mann"
    "|oh nein|oje|prima|sieh an|uff|verflixt|vorsicht|wow",
    "es": "auch|ay|ay ay ay|bien|bravo|cuidado|diablos|hurra",
}


@pytest.fixture
def room(regulars):
    regulars.say("turn continuing off", "Sam and Jo")
    return regulars


def bank(room, dice):
    return room.say("roll", "pass", dice=dice)


def test_an_ordinary_throw_and_bank_are_plain(room):
    bank(room, THOUSAND)
    room.say("roll", dice=BUST)
    assert (
        room.say("roll", dice="5 6 6 6 2 3")
        == "Three sixes and a five: 650 with two dice left. Roll or pass?"
    )
    assert room.say("pass") == "Sam has 1,650. Jo, roll?"


def test_a_new_leader_is_announced_but_not_the_first_to_score_nor_a_tie(room):
    assert bank(room, SIX_HUNDRED) == "Sam is in with 600. Jo, roll?"
    assert bank(room, SIX_HUNDRED) == "Jo is in with 600. Sam, roll?"
    assert bank(room, SIX_HUNDRED) == "Sam has 1,200. Jo, roll?"
    assert re.search(r"Jo.* (lead|leader|front|ahead),? on 1,600", bank(room, THOUSAND))
    assert Sound.LEAD.value in room.ssml


def test_a_comeback_is_cheered_again_after_an_undo(room):
    bank(room, FOUR_THOUSAND)
    bank(room, SIX_HUNDRED)
    room.say("roll", dice=BUST)
    room.say("roll", "pass", "undo", "pass", dice=FOUR_THOUSAND)
    assert TookLead(2, comeback=True) in room.table.history.last
    assert re.search("comeback|long way back", room.last.speech)
    assert Sound.COMEBACK.value in room.ssml


def test_answering_a_big_turn_at_once_is_no_comeback(room):
    bank(room, FOUR_THOUSAND)
    bank(room, "1 1 1 1 1 2")
    bank(room, SIX_HUNDRED)
    bank(room, THOUSAND)
    assert TookLead(2, comeback=False) in room.table.history.last


@pytest.mark.parametrize(
    ("first", "second", "named", "lost", "sound", "exclaims"),
    [
        ("1 1 2 3 4 6", "2 3 4 6", "2, 3, 4, 6. ", "200", Sound.BUST, False),
        (THOUSAND, "2 3 4", "2, 3, 4. ", "1,000", Sound.PAINFUL_BUST, True),
        (FOUR_THOUSAND, "2", "A two. ", "4,000", Sound.PAINFUL_BUST, True),
    ],
)
def test_a_bust_names_its_dice_and_sounds_like_its_stakes(
    room, first, second, named, lost, sound, exclaims
):
    speech = room.say("roll", "roll", dice=f"{first} {second}")
    assert speech.startswith(named)
    assert lost in speech
    assert sound.value in room.ssml
    assert ("<break" in room.ssml) is exclaims


def test_a_great_throw_is_cheered_in_many_ways(room):
    cheers = set()
    for _ in range(7):
        cheers.add(room.say("roll", dice=THOUSAND).partition("Three ones")[0])
        assert Sound.GREAT_THROW.value in room.ssml
        room.say("roll", dice="2 3 4")
    assert len(cheers - {""}) == 7


def test_a_run_of_busts_is_one_players_own_and_a_bank_ends_it(room):
    room.say(*["roll"] * 4, dice=f"{BUST} " * 4)
    assert re.search("three busts (in a row|running)", room.say("roll", dice=BUST), re.IGNORECASE)
    bank(room, SIX_HUNDRED)
    room.say("roll", "roll", dice=f"{BUST} {BUST}")
    assert not any(isinstance(event, BustRun) for event in room.table.history.last)


def test_coming_within_reach_is_said_once(room):
    room.say("set the target to 5000")
    assert len(bank(room, FOUR_THOUSAND)) > len("Sam is in with 4,000. Jo, roll?")
    room.say("roll", dice=BUST)
    assert bank(room, SIX_HUNDRED) == "Sam has 4,600. Jo, roll?"


@pytest.mark.parametrize(
    ("dice", "told"),
    [
        (BUST, "Robot busts."),
        (THOUSAND, "Robot banks 1,000, for 1,600."),
        ("2 2 2 3 3 3  5 2 3 4 6 6", "Robot gambles and banks 550, for 1,150."),
        ("2 2 2 3 3 3 " + BUST, "500 on six dice"),
    ],
)
def test_a_robots_turn_is_what_it_risked_and_how_that_ended(room, dice, told):
    room.say("me against the easy robot", "roll", "pass", dice=f"{FOUR_THOUSAND} {SIX_HUNDRED}")
    assert told in room.say("roll", dice=f"{BUST} {dice}")


@pytest.mark.parametrize(("throws", "kept"), [(19, 19), (25, 20)])
def test_every_die_of_a_robots_turn_can_be_asked_for(room, throws, kept):
    room.say("set the target to 20000", "me against the easy robot")
    room.say("roll", "stop", dice=BUST + " 2 2 2 3 3 3" * (throws - 1) + f" {BUST}")
    speech = room.say("what did Robot roll")
    assert speech.count("2, 2, ") == kept
    assert speech.startswith("I have only the latest") is (kept < throws)


def test_in_a_reroll_game_the_lead_counts_at_the_end_of_a_round(room):
    room.say("play three dice", "roll", "check", "roll", "check", dice="1 2 3  1 2 4")
    assert room.say("roll", "check", dice="6 6 5") == "Sam scores 34, and has 40. Jo, roll?"
    speech = room.say("roll", "check", dice="1 2 3")
    assert re.fullmatch(r"Jo scores 6, and has 13. Sam .*\. Round three. Sam, roll\?", speech)


def test_a_reroll_that_changes_nothing_is_told_so(room):
    room.say("me against the easy robot", "play three dice", "roll", dice="1 2 3")
    assert room.say("reroll the one", dice="1").startswith("A one again. Still 6.")
    assert "Robot rolled 1, 2, 6. Then a one again." in room.say(
        "read all the dice", "check", dice="1 2 6 1"
    )


@pytest.mark.parametrize(
    "catalogue", sorted(LANGUAGES.glob("*/messages.po")), ids=lambda p: p.parent.name
)
def test_every_interjection_exists_in_each_locale_and_is_followed_by_a_stop(catalogue):
    wordings = " ".join(entry.msgstr for entry in polib.pofile(catalogue))
    marked = re.findall(r"\*(.*?)\*", wordings)
    assert marked
    for words in marked:
        assert re.fullmatch(rf"¡?({INTERJECTIONS[catalogue.parent.name]})[.!]", words.lower())
