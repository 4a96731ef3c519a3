"""One try a day, its streak, and the games that it leaves alone."""

from datetime import UTC, date, datetime
from pathlib import Path

import pytest

from dice_game.games.ten_thousand.daily import RULES
from dice_game.play.ten_thousand.daily import calendar
from dice_game.play.ten_thousand.daily.results import results
from dice_game.storage import record
from dice_game.strategy.ten_thousand import par
from tests.room import SIX_HUNDRED, SIX_ONES, Room

FROZEN = Path(__file__).parents[1] / "storage" / "records"
OLD_PAR = 2450  # as 1.2.0 works it out, for the try in that folder
SATURDAY = (
    "Today, each extra die adds to three of a kind instead of doubling it, so five twos are 600."
)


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
    assert "two days" in take_try(room)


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
    days = [calendar.day_at(at, calendar.turnover(locale)) for at in (now - 1, now)]
    assert [date.fromordinal(day).day for day in days] == [1, 2]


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
    assert room.say("yes") == "The Daily Challenge. " + SATURDAY + " Roll?"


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
    assert (room.last.view["subtitle"], room.last.view["detail"]) == (
        "Turn 1 of 5 · Short straights",
        "0 banked",
    )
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


def test_the_twist_is_told_at_the_start_on_coming_back_and_when_asked(room):
    room.wait(24)
    for lines in [
        ["daily challenge"],
        ["roll", "stop", "open the dice game"],
        ["play five dice", "what's today's twist"],
        ["daily challenge"],
        ["rules"],
    ]:
        assert SATURDAY in room.say(*lines)


def test_a_try_that_waited_overnight_tells_the_new_twist_with_its_first_throw(room):
    room.say("daily challenge")
    room.wait(24)
    assert room.say("roll").startswith(SATURDAY)


@pytest.mark.parametrize("setting", ["expert on", "we know the rules", "teach us"])
def test_choosing_is_taught_once_whatever_the_lessons(room, setting):
    room.say(setting)

    def taught():
        heard = [room.say("daily challenge")]
        while room.table.live_game:
            heard.append(room.say("pass" if room.table.game.allows("pass") else "roll"))
        room.wait(24)
        return sum("choose" in speech and '"keep a' in speech for speech in heard)

    assert [taught(), taught()] == [1, 0]


def test_playing_as_par_does_is_level_and_reviewed_as_perfect(room):
    for _ in range(7):
        room.say("daily challenge")
        while game := room.table.live_game:
            move = par.best_move(game)
            keep = "keep a " + " and a ".join(map(str, move.keep))
            room.say(f"{keep} and pass" if move.action == "pass" else keep if move.keep else "roll")
            assert room.table.game != game, room.last.speech
        assert results(room.table).score == results(room.table).par
        assert room.say("how did I play").startswith("Perfect!")
        room.wait(24)


def test_a_try_saved_by_1_2_0_finishes_under_its_own_rules_and_the_streak_goes_on(room):
    room.store((FROZEN / "version-3-daily.json").read_text("utf-8"))
    room.now = datetime(2027, 1, 3, 18, tzinfo=UTC)  # a Sunday, which now has five dice
    assert "Scoring dice are set aside for you" in room.say("keep a one")
    assert "three days" in finish(room)
    assert (results(room.table).par, room.table.game.rules) == (OLD_PAR, RULES)
    room.wait(24)
    assert "four days" in take_try(room)
    assert room.table.game.rules.choosing


def test_another_language_gives_no_second_try_and_no_second_day(room):
    room.now = datetime(2027, 1, 2, 3, tzinfo=UTC)  # still the first in the US, but not in Germany
    take_try(room)
    room.echo.locale, before = "de-DE", results(room.table)
    for lines in ["Tagesaufgabe"], ["stopp", "öffne Meister Würfel", "würfeln"]:
        room.say(*lines)
        assert room.table.game.winners
    assert "etwa sechs Stunden" in room.say("wann kommt die nächste Aufgabe")
    assert results(room.table) == before
    room.wait(6)  # when it would have come in English too
    assert room.say("Tagesaufgabe").startswith("Tagesaufgabe.")


def test_going_back_to_a_country_where_it_is_still_yesterday_gives_no_try(room):
    room.now, room.echo.locale = datetime(2027, 1, 1, 18, tzinfo=UTC), "en-AU"
    take_try(room)
    room.echo.locale = "en-US"
    assert room.say("daily challenge").startswith("You've had today's try")


@pytest.mark.parametrize("days", [1, 3, 365])
def test_a_try_under_a_clock_that_was_ahead_locks_nothing_and_breaks_no_streak(room, days):
    take_try(room)
    room.wait(24 * (days + 1))
    take_try(room)
    room.wait(-24 * days)
    assert room.say("open the dice game").endswith("Shall we play it?")
    assert "two days" in take_try(room)


def test_a_try_opened_under_a_clock_that_was_ahead_becomes_todays(room):
    room.wait(24 * 365)
    room.say("daily challenge")
    room.wait(-24 * 365)
    finish(room)
    assert results(room.table).day == date(2027, 1, 1).toordinal()


def test_an_ordinary_game_is_offered_once(room):
    assert take_try(room).endswith("Play Ten Thousand?")
    for line in "how did I play", "what's my streak", "my stats", "daily challenge", "yes":
        assert room.say(line).endswith("Anything else?")
    room.say("no")
    assert not room.last.listening
