from dataclasses import replace

from dice_game.dialog.commands import TOPICS
from dice_game.games.ten_thousand.rules import CLASSIC, STANDARD
from dice_game.speech import house_rules
from dice_game.speech.ssml import ssml
from tests.room import BUST, SIX_HUNDRED, SIX_ONES


def test_words_stay_text_in_ssml():
    assert ssml("<break/> & co") == "<speak>&lt;break/&gt; &amp; co</speak>"


def test_every_rule_shows_in_the_spoken_rules():
    assert tuple(house_rules.topics(STANDARD)) == TOPICS
    for field, value in vars(replace(CLASSIC, target=5000)).items():
        assert house_rules.topics(replace(STANDARD, **{field: value})) != house_rules.topics(
            STANDARD
        )


def test_the_rules_are_also_a_card(room):
    speech = room.say("rules")
    card = room.last.response["response"]["card"]
    assert card["title"] == "Ten Thousand: the rules"
    assert speech.startswith(card["content"].replace("\n\n", " "))


def sounds(room):
    heard = []
    for line, dice in (
        ("roll", SIX_HUNDRED),
        ("pass", ""),
        ("roll", BUST),
        ("roll", "2 2 2 3 3 3"),
        ("roll", SIX_ONES),
    ):
        room.say(line, dice=dice)
        heard.append(room.last.response["response"]["outputSpeech"]["ssml"].partition("/>")[0])
    return {start for start in heard if "<audio" in start}


def test_a_roll_a_bank_a_bust_hot_dice_and_a_win_each_have_a_sound(room):
    assert len(sounds(room)) == 5


def test_expert_mode_has_no_sounds_and_is_remembered(room):
    room.say("expert on", "stop")
    assert not sounds(room)
