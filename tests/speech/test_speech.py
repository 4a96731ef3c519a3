import pytest
from msgspec.structs import replace

from dice_game.dialog.commands.explaining import Topic
from dice_game.games.ten_thousand.rules import HOUSE_RULES, STANDARD, Amount, OneOf
from dice_game.play import BLANK_TABLE
from dice_game.play.ten_thousand.settings import with_settings
from dice_game.play.ten_thousand.speech import house_rules
from dice_game.speech.ssml import Sound, ssml
from tests.room import BUST, ENGLISH, SIX_HUNDRED, SIX_ONES, Room


def test_words_stay_text_in_ssml():
    assert ssml("<break/> & co") == "<speak>&lt;break/&gt; &amp; co</speak>"


def test_marks_and_speed_become_tags():
    assert ssml("~*Ouch!* Bust.", speed=120) == (
        '<speak><prosody rate="120%"><break time="400ms"/>'
        '<say-as interpret-as="interjection">Ouch!</say-as> Bust.</prosody></speak>'
    )


@pytest.mark.parametrize("name", ["A*b*", "A~b", "A | b"])
def test_no_name_can_hold_a_mark(room, name):
    room.say("Sam and Jo")
    assert room.intent("RenameIntent", seat="2", name=name).startswith("I can't say that name.")


@pytest.mark.parametrize("rule", HOUSE_RULES.values(), ids=HOUSE_RULES)
def test_every_rule_shows_in_the_spoken_rules(rule):
    before = replace(STANDARD, short_straights=rule.id in ("low_straight", "high_straight"))
    standard = house_rules.topics(before, ENGLISH)
    assert list(standard) == [topic for topic in Topic if topic not in (Topic.BONUS, Topic.JOKER)]
    other = rule.most if isinstance(rule, Amount) else not getattr(STANDARD, rule.id)
    rules = replace(before, **{rule.id: rule.values[-1] if isinstance(rule, OneOf) else other})
    assert (
        house_rules.topics(rules, ENGLISH._replace(table=with_settings(BLANK_TABLE, rules, None)))
        != standard
    )


def test_the_rules_are_also_a_card(room):
    speech = room.say("rules")
    card = room.last.response["response"]["card"]
    assert card["title"] == "Ten Thousand: the rules"
    assert speech.startswith(card["content"].replace("\n\n", " "))


def sound(room, line, dice=""):
    room.say(line, dice=dice)
    spoken = room.last.response["response"]["outputSpeech"]["ssml"]
    return next((sound.value for sound in Sound if sound.value in spoken), "")


def sounds(room):
    moves = [("roll", SIX_HUNDRED), ("pass", ""), ("roll", BUST), ("roll", "2 2 2 3 3 3")]
    return [sound(room, *move) for move in [*moves, ("roll", SIX_ONES)]]


def test_a_roll_a_bank_a_bust_hot_dice_and_a_win_each_have_their_own_sound(room):
    expected = ["board_games", "bell", "negative", "positive", "applause"]
    for word, heard in zip(expected, sounds(room), strict=True):
        assert word in heard


def test_the_reroll_games_have_sounds_but_checking_in_practice_has_none(room):
    room.say("play three dice")
    assert "board_games" in sound(room, "roll", "1 2 3")
    assert "bell" in sound(room, "check")
    room.say("practice", "roll", dice="1 2")
    assert not sound(room, "check")


def test_nobody_applauds_a_robots_win(room):
    room.say("play against the computer")
    assert "negative" in sound(room, "roll", f"{BUST} {SIX_ONES}")
    assert "Robot wins!" in room.last.speech


def test_expert_mode_has_no_sounds_and_is_remembered(room):
    room.say("expert on", "stop")
    assert not any(sounds(room))


def test_a_player_called_you_is_not_the_second_person():
    room = Room(screen=True)
    room.say("Sam and Jo", "skip Sam", "skip Jo")
    assert room.intent("RenameIntent", seat="2", name="you") == "Jo is now You. Sam, roll?"
    assert room.say("roll", dice=BUST).endswith(" You, roll?")
    assert room.last.view["banner"] == "You's turn"
    assert room.say("roll", "pass", dice=SIX_HUNDRED) == "You is in with 600. Sam, roll?"
