"""One try a day, its streak, and the games that it leaves alone."""

from datetime import UTC, date, datetime

import pytest

from dice_game.play.ten_thousand.daily.results import day_at, results
from dice_game.storage import record
from tests.room import SIX_HUNDRED, SIX_ONES, Room


@pytest.fixture
def room(regulars):
    regulars.now = datetime(2027, 1, 1, 18, tzinfo=UTC)
    return regulars


def finish(room):
    while room.table.live_game:
        room.say("pass" if room.table.game.allows("pass") else "roll")
    return room.last.speech


def take_try(room):
    room.say("daily challenge")
    return finish(room)


def test_it_ends_with_the_score_par_and_the_streak(room):
    speech = take_try(room)
    score, par = results(room.table).score, results(room.table).par
    assert room.table.game.current.turns == 5
    assert all(
        part in speech for part in (f"scored {score:,}", f"{par:,}", "day one of your streak")
    )
    assert not room.table.records.tallies


def test_two_devices_get_the_same_dice_whatever_their_rules(room):
    other = Room()
    other.now = room.now
    other.say("use farkle rules", "keep score", "use five dice")
    take_try(room)
    take_try(other)
    assert results(other.table) == results(room.table)


@pytest.mark.parametrize(
    "line", ["daily challenge", "roll", "play again", "new game", "end the game", "undo"]
)
def test_there_is_one_scored_try_a_day(room, line):
    take_try(room)
    result = results(room.table)
    assert room.say(line, "daily challenge").startswith("You've had today's try")
    assert f"scored {result.score:,}" in room.last.speech
    assert results(room.table) == result


def test_asking_again_offers_an_ordinary_game(room):
    take_try(room)
    assert room.say("stop", "daily challenge").endswith("Play Ten Thousand?")
    assert room.say("yes").startswith("Ten Thousand, for one player.")


@pytest.mark.parametrize(
    "line", ["new game", "end the game", "finish now", "play five dice", "stop"]
)
def test_a_try_cannot_be_thrown_away_and_started_again(room, line):
    room.say("daily challenge", "roll")
    game = room.table.game
    assert room.say(line, "daily challenge").startswith("Back to The Daily Challenge.")
    assert room.table.game == game


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("hint", "no hints"),
        ("undo", "no undo"),
        ("add Jo", "is for one"),
        ("skip Sam", "is for one"),
    ],
)
def test_the_try_is_unaided_and_alone(room, line, told):
    room.say("daily challenge", "roll", "pass")
    before = room.item
    assert told in room.say(line)
    assert room.item == before


def test_other_games_and_the_line_up_are_left_alone(room):
    room.say("Sam and Jo", "roll", dice=SIX_HUNDRED)
    before = room.table
    assert take_try(room).endswith("Go back to your game of Ten Thousand?")
    room.say("roll", "yes")
    assert (room.table.game, room.table.seated) == (before.game, before.seated)


def test_a_streak_holds_across_midnight_and_breaks_on_a_missed_day(room):
    streaks = []
    for hours in 0, 14, 2, 24, 48:  # the second is 8:00 UTC: past midnight, but the same day
        room.wait(hours)
        take_try(room)
        streaks.append(results(room.table).streak)
    assert streaks == [1, 1, 2, 3, 1]
    assert "streak is one day" in room.say("my stats")
    room.wait(48)
    assert "no daily challenge streak" in room.say("my stats")


def test_a_try_belongs_to_the_day_on_which_it_began(room):
    room.say("daily challenge", "roll")
    room.wait(24)
    assert "from an earlier day" in room.say("daily challenge")
    finish(room)
    assert results(room.table).day == date(2027, 1, 1).toordinal()
    assert "Your streak is two days." in take_try(room)


@pytest.mark.parametrize(
    ("locale", "turnover"),
    [
        ("en-US", datetime(2027, 1, 2, 9)),
        ("en-CA", datetime(2027, 1, 2, 8)),
        ("en-GB", datetime(2027, 1, 2, 3)),
        ("en-AU", datetime(2027, 1, 1, 17)),
        ("", datetime(2027, 1, 2, 3)),
    ],
)
def test_the_day_turns_over_in_the_countrys_small_hours(locale, turnover):
    now = int(turnover.replace(tzinfo=UTC).timestamp())
    assert [date.fromordinal(day_at(at, locale)).day for at in (now - 1, now)] == [1, 2]


def test_a_returning_lone_player_is_offered_it_once_a_day(room):
    def offered():
        return "daily challenge" in room.say("stop", "open the dice game")

    assert not offered(), "a newcomer"
    room.say("roll", dice=SIX_HUNDRED)
    assert not offered(), "in the middle of a game"
    room.say("roll", dice="1 5")
    room.say("roll", dice=SIX_ONES)
    moves = room.table.history.moves
    assert [offered(), offered()] == [True, False]
    assert room.table.history.moves == moves
    room.wait(24)
    assert offered()
    room.say("the players are Sam and Jo")
    room.wait(24)
    assert not offered(), "two people"


def test_after_a_try_the_next_days_is_one_yes_away(room):
    take_try(room)
    room.wait(24)
    assert room.say("open the dice game").endswith(
        "There's a new challenge today. Shall we play it?"
    )
    assert room.say("yes") == "The Daily Challenge. Roll?"


def test_the_record_does_not_grow_with_the_days(room):
    sizes = []
    for _ in range(40):
        take_try(room)
        sizes.append(len(record.dumps(room.table)))
        room.wait(24)
    assert results(room.table).streak == 40
    assert max(sizes[20:]) <= max(sizes[:20]) + 40


def test_the_screen_shows_the_turn_and_the_result():
    room = Room(screen=True)
    room.say("daily challenge")
    assert (room.last.view["subtitle"], room.last.view["detail"]) == ("Turn 1 of 5", "0 banked")
    finish(room)
    assert f"par {results(room.table).par:,}" in room.last.view["headline"]
    room.tap(room.button("Play a game"))
    assert room.table.game_id == "ten_thousand"


def test_a_try_with_no_throw_yet_becomes_todays_and_fills_no_missed_day(room):
    take_try(room)
    room.wait(24)
    room.say("daily challenge")
    room.wait(24)
    assert "earlier day" not in room.say("open the dice game")
    assert "day one of your streak" in finish(room)
    assert results(room.table).day == date(2027, 1, 3).toordinal()


def test_an_earlier_try_says_so_on_opening_and_leads_on_to_todays(room):
    room.say("daily challenge", "roll")
    room.wait(72)
    assert "from an earlier day" in room.say("open the dice game")
    assert finish(room).endswith("There's a new challenge today. Shall we play it?")


@pytest.mark.parametrize(
    "lines",
    [("open the dice game", "roll"), ("open the dice game", "score", "yes"), ("roll", "yes")],
)
def test_the_offer_of_todays_challenge_holds(room, lines):
    take_try(room)
    room.wait(24)
    room.say(*lines)
    assert room.table.live_game.day == date(2027, 1, 2).toordinal()


def test_a_try_under_way_is_not_called_new(room):
    room.say("daily challenge", "roll", "play ten thousand")
    room.wait(1)
    assert "challenge" not in room.say("open the dice game")


def test_afterwards_a_saved_game_of_any_kind_is_offered_back(room):
    room.say("play five dice", "roll", dice="1 2 3 4 6")
    assert take_try(room).endswith("Go back to your game of Five Dice?")


def test_it_suggests_no_hint_and_reviews_nobody_by_name(room):
    assert "hint" not in room.say("Sam and Jo", "daily challenge", "options")
    assert room.say("how did Sam play").startswith("The daily challenge is for one.")
