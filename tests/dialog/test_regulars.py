"""Each of a regular's questions gets its own short answer, and the daily results are kept."""

from datetime import UTC, date, datetime

import pytest
from msgspec.structs import replace

from dice_game.play.ten_thousand.daily.results import AllTime, Results, results
from dice_game.storage import record
from tests.dialog.test_daily import take_try
from tests.room import BUST, SIX_HUNDRED, SIX_ONES, Room

FRIDAY = date(2027, 1, 1).toordinal()


@pytest.fixture
def room():
    room = Room(screen=True)
    room.now = datetime(2027, 1, 1, 18, tzinfo=UTC)
    room.say("we know the rules")
    return room


def with_tries(room, *tries):
    """Each is how many days ago, the score, and par."""
    kept = Results()
    for ago, score, par in tries:
        kept = kept.after_try(FRIDAY - ago, score, (par, 0, 0, 0, 0))
    room.store(record.dumps(room.table.with_saved("daily", data=kept)))
    return room


@pytest.mark.parametrize(
    ("asked", "told"),
    [
        ("what's my streak", "Your daily challenge streak is two days."),
        ("what's my longest streak", "Your longest streak is three days."),
        ("what's my best daily score", "Your best daily challenge is 4,000."),
        (
            "what's my best score",
            "Your best turn in Ten Thousand is 600. Your best daily challenge is 4,000.",
        ),
        ("what did I get yesterday", "Yesterday you scored 1,500, and par was 1,500."),
        ("what did I get today", "You haven't finished today's \"daily challenge\" yet."),
        (
            "what's my record against par",
            "Against par, you have one win, one tie and three losses.",
        ),
        ("how was my week", "Wednesday: 900, par 2,000. Thursday: 1,500, par 1,500."),
        ("when is the next challenge", 'Today\'s "daily challenge" is still open.'),
        ("what turn am I on", "It's round 2."),
    ],
)
def test_a_question_gets_just_its_answer_and_changes_nothing(room, asked, told):
    with_tries(room, (11, 4000, 100), (10, 0, 50), (9, 0, 50), (2, 900, 2000), (1, 1500, 1500))
    room.say("roll", "pass", dice=SIX_HUNDRED)
    before = room.item
    assert room.say(asked) == f"{told} Roll?"
    assert room.item == before


def test_in_the_challenge_the_answers_are_about_the_challenge(room):
    with_tries(room, (1, 1500, 1500)).say("daily challenge")
    assert room.say("what turn am I on") == "It's turn one of five. Roll?"
    assert room.say("what's my best score") == "Your best daily challenge is 1,500. Roll?"
    take_try(room)
    assert room.say("when is the next challenge").startswith(
        "The next challenge comes in about 15 h"
    )


def test_the_record_against_robot_is_by_level(room):
    room.say("play the easy robot", "I'm Sam", "roll", dice=SIX_ONES)
    assert room.say("what's my record against Robot") == (
        "Against Robot, Sam has won 1 of 1 on easy. Play again?"
    )


@pytest.mark.parametrize(
    ("tries", "told", "untold"),
    [
        ([(3, 50, 50), (2, 50, 50)], "Your run of two days has ended", "longest"),
        ([(1, 50, 50)], "a new best: your old one was 50.", "ended"),
        ([(1, 9000, 50)], "two days", "best:"),
        ([(6, 0, 0), (5, 0, 0), (2, 0, 0), (1, 0, 0)], "three days: your longest yet", "ended"),
        ([(2, 0, 0), (1, 0, 0)], "three days", "longest"),
        ([(ago, 0, 0) for ago in range(6, 0, -1)], "a whole week", "longest"),
        ([], "day one", "best:"),
    ],
)
def test_the_result_says_what_is_news(room, tries, told, untold):
    speech = take_try(with_tries(room, *tries))
    assert told in speech
    assert untold not in speech


def test_a_result_from_1_2_0_counts_towards_the_records():
    old = Results(FRIDAY, 1950, 1800, 40)
    assert old.all_time == AllTime(1950, 40, 1, 0, 0)
    assert old.after_try(FRIDAY + 1, 100, (200,)).all_time == AllTime(1950, 41, 1, 0, 1)


def test_the_board_and_the_records_agree_about_a_lapsed_streak(room):
    take_try(with_tries(room, (1, 50, 50)))
    assert room.last.view["detail"] == "A streak of 2 days"
    room.wait(48)
    assert "streak of two days has ended" in room.say("open the dice game")
    room.say("score")
    assert room.last.view["detail"] == "No streak just now"
    assert "streak of two days has ended" in room.press("Menu", "Records")


def test_the_result_shows_each_turn_beside_pars_and_the_week(room):
    take_try(with_tries(room, (7, 50, 50), (2, 2500, 2000), (1, 50, 100)))
    last, shown = results(room.table), room.last.view["tables"]
    turns, week = ([line["texts"] for line in rows] for rows in shown)
    assert turns[0] == ["Turn", *"12345"]
    totals = [sum(int(points.replace(",", "")) for points in row[1:]) for row in turns[1:]]
    assert totals == [last.score, last.par]
    assert week[0] == "Week Sat Sun Mon Tue Wed Thu Fri".split()
    assert week[1][4:] == ["\N{EN DASH}", "2,500", "50", f"{last.score:,}"]
    assert shown[1][1]["gold"][4:7] == [0, 1, 0]


def test_what_is_shared_has_no_names_and_no_turns(room):
    room.say("I'm Sam")
    take_try(room)
    last = results(room.table)
    assert room.last.view["share"].split("\n") == [
        "The Dice Game · The Daily Challenge",
        f"2027-01-01: {last.score:,} · par {last.par:,}",
        "Day one of your streak",
    ]


def test_the_days_review_stays_within_reach(room):
    take_try(room)
    review = room.say("how did I play").removesuffix(" Anything else?")
    other = room.say("what was my other mistake").removesuffix(" Anything else?")
    assert "was better" in other
    assert other not in review
    assert review in room.say("play ten thousand", "how did I play")
    room.say("roll", "pass", dice=SIX_HUNDRED)
    assert review not in room.say("how did I play")
    assert review in room.say("review the daily challenge")
    assert other in room.say("what was my other mistake")
    assert review in room.press("Menu", "Review", "Daily Challenge")
    assert room.table.game_id == "ten_thousand"


def test_the_other_mistake_is_the_second_costliest_of_whoever_was_reviewed(room):
    room.say("use zilch rules", "Sam and Jo")
    assert room.say("what was Sam's other mistake").startswith("I've seen no slip")
    room.say("roll", "pass", "roll", dice=f"1 1 1 5 5 5 {BUST.replace('4 6', '4 5')}")
    assert room.say("how did Sam play", "what was my other mistake").startswith("That was the only")


@pytest.mark.parametrize("asked", ["are the dice fair", "Robot is cheating"])
def test_suspicion_gets_the_method_and_each_sides_luck(room, asked):
    room.say("play the easy robot", "roll", dice=f"{BUST} 1 1 1 1 2 3")
    speech = room.say(asked)
    assert "secure random generator" in speech
    # Six dice average about 340 points. Robot's four ones scored 2,000.
    assert "You've had about 340 points less than average" in speech
    assert "Robot has had about 1,700 points more than average" in speech


@pytest.mark.parametrize("game", ["ten thousand", "three dice", "five dice", "scorecard"])
def test_an_easy_robots_poor_choices_are_not_bad_luck(game):
    """Over many turns, luck stays within three of its spreads."""
    room = Room(seed=3)
    room.say(f"play {game} against the easy robot")
    table = room.table
    while room.table.live_game:
        room.say("skip me")
    journal, played = room.table.story.robots_journal(table.lineup[1]), room.table.game
    luck, spread = table.game_type.reviewer.luck(journal, played)
    assert 0 < abs(luck) < 3 * spread
    assert (journal.cost > 0) == (game != "ten thousand")
    assert journal.worst is None


def test_the_truth_about_real_dice_and_the_challenges(room):
    assert "can't vouch for your own dice" in room.say("keep score", "Sam and Jo", "is it rigged")
    assert "from the date alone" in room.say("daily challenge", "are the dice fair")


def test_a_reply_makes_one_remark_at_most(room):
    room.say("play the easy robot")
    seats = tuple(replace(seat, total=8500) for seat in room.table.game.seats)
    room.store(record.dumps(room.table.with_game(replace(room.table.game, seats=seats))))
    room.echo.session = None
    speech = room.say("roll", "pass", dice="6 6 6 2 3 4  2 3 1  1 1 1 2 3 4")
    assert "Robot" in speech
    assert sum(word in speech for word in ("Nearly", "in sight", "within reach", "It's")) == 1
