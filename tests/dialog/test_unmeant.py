"""Words that must not change what nobody meant to change, whichever slot they arrive in."""

import json
import re

import pytest
from msgspec.structs import replace

from dice_game.games.ten_thousand.rules import FARKLE
from dice_game.play.ten_thousand.settings import settings
from simulator.locales import model_file
from tests.room import SIX_HUNDRED, Room

FAMILY = "Mum, Dad, Grandma, Oliver and Poppy"
THOUSAND = "1 1 1 2 3 4"
LOCALES = ["en-US", "de-DE", "es-ES"]


def seated(room):
    return [player.name for player in room.table.seated]


def resolved(words, id):
    found = {"status": {"code": "ER_SUCCESS_MATCH"}, "values": [{"value": {"name": id, "id": id}}]}
    return {"value": words, "resolutions": {"resolutionsPerAuthority": [found]}}


def lone_slots(locale):
    """Each intent and slot where a sample is that slot alone, and it is not meant for names."""
    model = json.loads(model_file(locale[:2]).read_bytes())["interactionModel"]["languageModel"]
    return [
        (locale, intent["name"], sample.strip("{}"))
        for intent in model["intents"]
        for sample in intent["samples"]
        if re.fullmatch(r"{\w+}", sample) and sample not in ("{names}", "{name}")
    ]


@pytest.mark.parametrize(
    ("locale", "intent", "slot"), [each for locale in LOCALES for each in lone_slots(locale)]
)
def test_a_stray_word_in_a_one_slot_sample_is_a_name_only_if_names_were_asked_for(
    locale, intent, slot
):
    room = Room(locale=locale)
    room.say_in_english("open the dice game")
    room.intent(intent, **{slot: "priya"})
    assert seated(room) == ["Priya"]
    room.say_in_english("Sam and Jo")
    before, speech = room.item, room.intent(intent, **{slot: "priya"})
    room.say_in_english("score")
    assert (room.item, speech) == (before, room.intent("AMAZON.FallbackIntent"))


@pytest.mark.parametrize(
    ("locale", "talk"),
    [
        ("en-US", "what time is dinner"),
        ("en-US", "pizza please"),
        ("de-DE", "wann gibt es abendessen"),
        ("es-ES", "qué hay de cena"),
    ],
)
@pytest.mark.parametrize("intent", ["AnswerIntent", "StartIntent", "AddPlayerIntent"])
def test_talk_is_nobodys_name(locale, talk, intent):
    room = Room(locale=locale)
    room.say_in_english("Sam and Jo")
    before = room.item
    room.intent(intent, names=talk)
    assert room.item == before


def test_the_very_words_of_a_value_beat_alexas_first_candidate(room):
    assert room.intent("PlayIntent", game=resolved("three dice", "five_dice")).startswith("Three")


def test_where_the_words_are_no_value_alexas_candidate_stands(room):
    assert room.intent("PlayIntent", game=resolved("5 dices", "five_dice")).startswith("Five")


@pytest.mark.parametrize(
    ("locale", "typed", "names"),
    [
        ("es-ES", "la abuela y Pepe", ["Abuela", "Pepe"]),
        ("de-DE", "die Oma und Ben", ["Oma", "Ben"]),
        ("en-US", "my mum and Sam", ["Mum", "Sam"]),
    ],
)
def test_an_article_is_no_part_of_a_name(locale, typed, names):
    room = Room(locale=locale)
    room.say(typed)
    assert seated(room) == names


@pytest.mark.parametrize(
    ("locale", "names"),
    [
        (
            "en-US",
            "Ann Best, Bo Long, Will Turner, Mary Jane Smith, Priya Raghunathan, Tom Small, "
            "Joe King, Li Wei, Sam Banks, Jo March",
        ),
        (
            "de-DE",
            "Anna Klein, Ben Lang, Clara Weiß, Dirk Müller, Eva Schmidt, Finn Neu, Gerd Groß, "
            "Hans Peter Meier, Ida Koch, Jan Bauer",
        ),
        (
            "es-ES",
            "Ana López, Pepe García, María José Ruiz, Luis Fuentes, Eva Blanco, Juan Rico, "
            "Marta Cruz, Pablo Sanz, Rosa Gil, Tomás Vega",
        ),
    ],
)
def test_ten_full_names_with_commas_start_a_game(locale, names):
    room = Room(locale=locale)
    room.say(names)
    assert seated(room) == names.split(", ")


@pytest.mark.parametrize(
    ("answer", "added"), [("yes", ["Priya Raghunathan"]), ("no", ["Priya", "Raghunathan"])]
)
def test_two_words_that_may_be_one_name_are_asked_about(room, answer, added):
    assert room.say("Sam and Jo", "add Priya Raghunathan") == "Is Priya Raghunathan one person?"
    room.say(answer)
    assert seated(room) == ["Sam", "Jo", *added]


def test_the_table_shows_where_an_old_name_ends(room):
    room.say("Mary Jane, Mary and Tom", "call Mary Jane Janey")
    assert seated(room) == ["Janey", "Mary", "Tom"]


def test_two_seats_become_one_person_in_mid_game_and_keep_their_points(room):
    room.say("Priya, Raghunathan and Tom", "roll", "pass", dice=THOUSAND)
    room.say("Priya Raghunathan is one person")
    assert room.say("score").startswith("Priya Raghunathan has 1,000 and Tom has 0.")


def test_a_reason_may_come_before_a_skip(room):
    room.say(FAMILY, "roll", "pass", dice=THOUSAND)
    assert room.say("Dad's gone, skip him") == (
        'Dad is skipped. If I ever get something wrong, say "undo". Grandma, roll?'
    )


@pytest.mark.parametrize("words", ["no wait, I didn't say pass", "scratch that"])
def test_a_pass_can_be_taken_back_in_passing(room, words):
    assert room.say(FAMILY, "roll", "pass", words, dice=THOUSAND).startswith(
        "Mum's pass is undone."
    )


def test_a_count_of_players_that_makes_no_sense_leaves_the_scorekeeping_as_it_was(room):
    room.say("Pat and Lou", "keep score", "650")
    assert "How many" not in room.intent("StartIntent", number="350")
    room.say("700")
    assert [seat.total for seat in room.table.game.seats] == [650, 700]


def test_outside_a_game_a_number_of_dice_is_practice(room):
    assert room.say("roll two dice", dice="2 5").startswith(
        "Practice with two dice. You rolled 2, 5"
    )


def test_in_a_game_the_wrong_number_of_dice_throws_nothing(room):
    room.say("Sam and Jo", "roll", dice=THOUSAND)
    assert room.say("roll two dice").startswith("This throw is with three dice.")
    assert "That's 1,100" in room.say("roll three dice", dice="1 2 3")


def test_farkle_says_that_its_rules_stand_in_and_remembers_changes_to_them(room):
    assert "stand in for your house rules" in room.say("three pairs is 750", "play farkle")
    assert room.table.game.rules == FARKLE
    room.say("three pairs is 750", "play ten thousand")
    assert "stand in" not in room.say("play farkle")
    assert room.table.game.rules == replace(FARKLE, three_pairs=750)


def test_playing_with_five_dice_is_a_rule_in_spanish_too():
    room = Room(locale="es-ES")
    room.say("Ana y Pepe", "jugamos con cinco dados")
    assert (room.table.game_id, settings(room.table).rules.dice) == ("ten_thousand", 5)


@pytest.mark.parametrize("words", ["ich hör auf", "ich höre auf"])
def test_stopping_in_german_banks(words):
    room = Room(locale="de-DE")
    room.say("Ben und Ida", "würfeln", words, dice=SIX_HUNDRED)
    assert room.table.game.seats[0].total == 600


def test_table_talk_gets_the_long_help_once_and_then_only_a_short_word(room):
    room.say("Sam and Jo", "roll", dice=THOUSAND)
    short, long, bare = (room.say(talk) for talk in ("nice dog", "more tea", "it's raining"))
    assert short.startswith('Sorry, I didn\'t get that. You can say "roll", "pass"')
    assert "a bust loses it" in long
    assert bare == "I missed that. Sam, roll or pass?"
    assert (room.say("score", "nice dog"), room.say("more tea")) == (short, bare)


def test_a_child_may_say_mummy_for_mum(room):
    assert room.say(FAMILY, "score for Mummy").startswith("Mum has 0.")


def test_two_people_added_in_spanish_are_not_taken_for_one():
    room = Room(locale="es-ES")
    room.say("Ana y Pepe", "añade a Sam y a Jo")
    assert seated(room) == ["Ana", "Pepe", "Sam", "Jo"]


@pytest.mark.parametrize("waiting", ["new game", "remove a player"])
def test_never_mind_lets_a_question_go_and_stays_in_the_game(room, waiting):
    room.say("Sam and Jo", "roll", dice="1 1 1 2 3 4")
    before = room.item
    assert room.say(waiting, "never mind").endswith("roll or pass?")
    assert room.item == before
    assert room.say("never mind").startswith("Your game is saved.")


@pytest.mark.parametrize(
    ("line", "points"), [("six and a half hundred", 650), ("two and a half thousand", 2500)]
)
def test_halves_are_counted(room, line, points):
    room.say("keep score", "Sam and Jo", line)
    assert room.table.game.top_total == points


@pytest.mark.parametrize(
    ("locale", "roll", "bank"),
    [("en-US", "roll", "pass"), ("de-DE", "würfeln", "schreiben"), ("es-ES", "tirar", "me planto")],
)
@pytest.mark.parametrize(
    ("intent", "slot"),
    [("AnswerIntent", "names"), ("ReportIntent", "player"), ("SetRuleIntent", "stated")],
)
def test_roll_and_pass_do_what_they_would_in_whichever_slot(locale, roll, bank, intent, slot):
    room = Room(locale=locale)
    room.say_in_english("Sam and Jo")
    room.load_dice("1 1 1 2 3 4")
    room.intent(intent, **{slot: roll})
    room.intent(intent, **{slot: bank})
    assert ([seat.total for seat in room.table.seats], seated(room)) == ([1000, 0], ["Sam", "Jo"])


@pytest.mark.parametrize(
    ("intent", "slots"),
    [
        ("SetRuleIntent", {"stated": "sam and jo"}),
        ("RuleOrEntryIntent", {"plain_rule": "sam and jo", "number": "?"}),
        ("RuleOrEntryIntent", {"plain_rule": "sam", "number": "jo"}),
        ("SetRuleIntent", {"rule": "sam", "setting": "jo"}),
        ("SetRuleIntent", {"switch": "sam", "rule": "jo"}),
        ("PreferenceIntent", {"preference": "sam", "switch": "jo"}),
        ("ReportIntent", {"player": "sam", "number": "jo"}),
        ("ReportIntent", {"player": "sam and jo", "number": "?"}),
    ],
)
def test_names_that_arrive_as_a_rule_or_as_an_entry_are_seated(room, intent, slots):
    room.say("open the dice game")
    room.intent(intent, **slots)
    assert seated(room) == ["Sam", "Jo"]


def test_a_name_and_a_muddle_seats_nobody_and_enters_nothing(room):
    room.say("open the dice game")
    assert room.intent("ReportIntent", player="sam", number="?").endswith("their names?")
    assert seated(room) == []
    room.say("keep score", "Sam and Jo")
    before = room.item
    assert "didn't catch" in room.intent("ReportIntent", player="sam", number="?")
    assert room.item == before


def test_a_games_name_is_known_in_the_slot_for_the_other_names(room):
    assert room.intent("PlayIntent", game="farkle").startswith("Farkle, for one player.")


@pytest.mark.parametrize(
    ("name", "reply"),
    [
        ("quidditch", "I have no game called quidditch."),
        ("echo chamber", "I don't know that game."),
        ("<b>chess", "I don't know that game."),
    ],
)
def test_an_unknown_game_is_said_back_only_if_that_is_safe(room, name, reply):
    assert room.intent("PlayIntent", game=name).startswith(reply)


@pytest.mark.parametrize("intent", ["AMAZON.FallbackIntent", "TalkIntent"])
def test_each_miss_in_a_row_shows_that_it_was_one_and_a_scorekeeper_gets_no_lecture(room, intent):
    room.say("keep score", "Sam and Jo", "650")
    before, (_, second, third) = room.item, [room.intent(intent) for _ in range(3)]
    assert second == (
        'Sorry, I still didn\'t get that. You can say "I scored 650", "bust" or "help". '
        "Jo, what did you get?"
    )
    assert (third, room.item) == ("I missed that. Jo, what did you get?", before)
