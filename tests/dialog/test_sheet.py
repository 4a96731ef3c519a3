"""The score sheet: reading it, correcting it, adjusting it and undoing it."""

import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from dice_game.dialog.rescoring import rescored
from dice_game.dialog.table.records import Tally
from dice_game.dialog.table.sheet import MOST_LINES, Kind, Line, Sheet
from dice_game.storage import record
from tests.room import BUST, ENGLISH, SIX_HUNDRED, TEN_NAMES, Room

EVENING = ("Pat, Lou and Marge", "play farkle", "keep score", "650", "550", "1150", "300", "farkle")
RECORDS = Path(__file__).parents[1] / "storage" / "records"


@pytest.fixture
def club(regulars):
    regulars.say(*EVENING)
    return regulars


def totals(room):
    return [seat.total for seat in room.table.game.seats]


def up(room):
    return room.table.player(room.table.game.current.id).name


@pytest.mark.parametrize(
    ("line", "asked", "after"),
    [
        (
            "no, Pat scored 400",
            "Pat got 300. With 400 instead, the total goes from 950 to 1,050",
            [1050, 550, 1150],
        ),
        ("Pat's first turn was 750", "In round 1, Pat got 650.", [1050, 550, 1150]),
        ("Pat had 700, not 650", "In round 1, Pat got 650.", [1000, 550, 1150]),
        ("Marge had 1200 in round 1", "from 1,150 to 1,200", [950, 550, 1200]),
        ("no, Marge scored 1200", "from 1,150 to 1,200", [950, 550, 1200]),
        ("no, Pat farkled", "With a farkle instead", [650, 550, 1150]),
        ("no, Pat had three pairs", "With 1,500 instead", [2150, 550, 1150]),
        ("Pat's first turn was a farkle", "from 950 to 300", [300, 550, 1150]),
        ("add 100 to Pat", "from 950 to 1,050?", [1050, 550, 1150]),
        ("take 100 off Pat", "from 950 to 850?", [850, 550, 1150]),
        ("give Lou another 50", "from 550 to 600?", [950, 600, 1150]),
        ("set Pat's score to 1,200", "from 950 to 1,200?", [1200, 550, 1150]),
    ],
)
def test_a_change_asks_first_never_moves_the_turn_on_and_can_be_undone(club, line, asked, after):
    before = club.item
    assert asked in club.say(line)
    assert club.say("no").startswith("Nothing is changed.")
    assert club.item == before
    assert club.say(line, "yes").endswith("Marge is next.")
    assert (totals(club), up(club)) == (after, "Marge")
    assert re.match("The (correction|change to the score) is undone", club.say("undo"))
    assert (totals(club), up(club)) == ([950, 550, 1150], "Marge")


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("what was the last entry", "In round 2, Lou got a farkle."),
        ("what did Pat get", "In round 2, Pat got 300."),
        ("what did Pat get in round 1", "In round 1, Pat got 650."),
        ("what was Lou's first turn", "In round 1, Lou got 550."),
        ("what did Pat roll", "In round 2, Pat got 300."),
        ("read back Pat's turns", "Pat, from round 1: 650; 300. Pat has 950."),
        ("read round 1", "Round 1: Pat, 650; Lou, 550; Marge, 1,150."),
        ("read this round", "Round 2: Pat, 300; Lou, a farkle."),
        (
            "read back the last round",
            "Round 1: Pat, 650; Lou, 550; Marge, 1,150. Round 2: Pat, 300; Lou, a farkle.",
        ),
        ("what round is it", "It's round 2."),
        ("how many farkles has Lou had", "Lou has had one farkle."),
        ("how many farkles has Pat had", "Pat has had no farkles."),
        ("how far behind is Lou", "Lou is 600 behind Marge."),
        ("how far ahead is Marge", "Marge is 200 ahead of Pat."),
        ("what does Marge need", "Marge needs 8,850 more."),
        ("who's losing", "Lou is last, with 550."),
    ],
)
def test_a_question_gets_its_answer_and_no_more(club, line, answer):
    before = club.item
    assert club.say(line) == f"{answer} Marge, what did you get?"
    assert club.item == before


@pytest.mark.parametrize(
    ("line", "points"),
    [
        ("350 plus 100", 450),
        ("300 plus 100 plus 50", 450),
        ("three pairs", 1500),
        ("Marge rolled a straight", 1500),
        ("a straight plus 150", 1650),
        ("four of a kind", 1000),
        ("put Marge down for 800", 800),
        ("I rolled 1 1 1 5 5 5|three pairs", 4000),
    ],
)
def test_other_ways_to_give_an_entry_are_read_back(club, line, points):
    assert club.say(*line.split("|")).startswith(f"Marge banks {points:,}, for {1150 + points:,}.")


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        ("3, 4, 1, 2 and 6", "That's five dice, and this throw has six."),
        ("full house", "that has no value of its own"),
        ("100 plus 15", "115 can't be a score"),
        ("Pat's first turn was 300", "300 is too few to bank: it takes 500."),
        ("no, Pat scored 420", "420 can't be a score"),
        ("Pat's third turn was 400", "no such turn"),
        ("Marge didn't farkle, she had 400", "no such turn"),
        ("my first turn was 750", "Say whose turn"),
        ("no, Bob scored 400", "I don't know that player."),
        ("take 600 off Lou", "under 0"),
        ("add 30 to Lou", "580 can't be a score"),
        ("add 90000 to Lou", "at most 50,000"),
        ("take 900 off Pat|yes|no, Pat farkled", "under 0"),
        ("read round 7", "no such turn"),
        (
            "Pat scored 400",
            "It's Marge's turn, not Pat's. To correct an entry, say, for example, \"no, Pat",
        ),
    ],
)
def test_what_cannot_be_right_changes_nothing(club, lines, told):
    *earlier, line = lines.split("|")
    club.say("players", *earlier)
    before = club.item
    assert told in club.say(line)
    assert club.item == before


@pytest.mark.parametrize(
    "lines",
    [
        "no, Pat scored 420|400|yes",
        "no, Pat scored 500|400|yes",
        "no, Pat scored 500|no, 400|yes",
        "no, Pat scored 500|Pat scored 400|yes",
        "no, Pat scored 500|yes|no, 400|yes",
        "Pat scored 400|no, Pat scored 400|yes",
        "add 500 to Pat|100|yes",
        "add 500 to Pat|yes|no, 100|yes",
        "add 120 to Pat|no, 100|yes",
    ],
)
def test_a_second_try_is_for_the_same_line(club, lines):
    club.say(*lines.split("|"))
    assert (totals(club), up(club)) == ([1050, 550, 1150], "Marge")


def test_a_long_sheet_comes_a_few_lines_at_a_time(club):
    club.say("400", "450", "500")
    assert club.say("read the score sheet").endswith("Marge, 400. Shall I read on?")
    assert club.say("continue") == "Round 3: Pat, 450; Lou, 500. Marge, what did you get?"
    assert club.say("read the score sheet", "no") == "Marge, what did you get?"


def test_who_is_in_follows(club):
    club.say("Lou's first turn was a farkle", "yes", "farkle", "farkle")
    assert "too few to bank" in club.say("300")


def test_undo_goes_back_one_entry_after_another(club):
    club.say("skip Marge", "add 100 to Lou", "yes", "1 1 1 2 3 4", "1 5 2")
    seen = [(club.say("undo") and totals(club), up(club)) for _ in range(9)]
    assert seen == [
        ([950, 650, 1150], "Pat"),
        ([950, 650, 1150], "Pat"),
        ([950, 550, 1150], "Pat"),
        ([950, 550, 1150], "Marge"),
        ([950, 550, 1150], "Lou"),
        ([650, 550, 1150], "Pat"),
        ([650, 550, 0], "Marge"),
        ([650, 0, 0], "Lou"),
        ([0, 0, 0], "Pat"),
    ]
    assert club.say("undo").startswith("There's nothing that I can take back.")


def test_undo_stops_at_robots_turn_and_its_lines_cannot_be_corrected(regulars):
    regulars.say("keep score", "Sam and Jo against the robot", "650", "700", dice=BUST)
    regulars.say("800", *["add 50 to Jo", "yes"] * 5)
    assert regulars.say(*["undo"] * 7).startswith("Robot has thrown since.")
    assert "so that turn stands" in regulars.say("no, player three scored 600")
    assert "need its points" in regulars.say("no, I rolled 1 1 1 2 3 4")
    assert totals(regulars) == [650, 700, 0]


@pytest.mark.parametrize(
    "between", [[], ["play again"], ["new game", "Ann and Bob"], ["play five dice"]]
)
def test_a_correction_after_the_win_puts_the_result_and_the_records_right(club, between):
    assert "Marge wins" in club.say("10000", "500", "500")
    assert "take back the win" in club.say(*between, "no, Marge scored 1000")
    club.say("yes")
    assert (totals(club), up(club)) == ([1450, 1050, 2150], "Marge")
    assert club.say("records").startswith("There are no records yet.")
    club.say("undo")
    assert club.table.records.tallies == (
        Tally("Pat", 0, 1),
        Tally("Lou", 0, 1),
        Tally("Marge", 1, 1),
    )


def test_a_bust_that_was_none_asks_and_is_undone_before_its_entry(club):
    assert "Lou got a farkle. With 400" in club.say("Lou didn't farkle, he had 400")
    assert totals(club) == [950, 550, 1150]
    club.say("yes")
    assert (totals(club), up(club)) == ([950, 950, 1150], "Marge")
    club.say("undo")
    assert (totals(club), up(club)) == ([950, 550, 1150], "Marge")
    club.say("undo")
    assert (totals(club), up(club)) == ([950, 550, 1150], "Lou")


def test_a_correction_that_names_someone_in_practice_is_refused(room):
    room.say("practice with two dice")
    assert room.say("no, Pat scored 400").startswith(ENGLISH.say("refused.no_players"))


def test_a_correction_can_give_the_win_to_someone_else(club):
    club.say("9000", "9000", "500")
    assert "Pat would then be the winner." in club.say("no, Pat scored 9500")
    ending = club.say("yes")
    assert "Pat wins with 10,450!" in ending
    assert "Pat leads the series, with one win." in ending
    assert club.table.records.tallies == (
        Tally("Pat", 1, 1),
        Tally("Lou", 0, 1),
        Tally("Marge", 0, 1),
    )


def test_a_game_that_was_finished_early_stays_finished(club):
    club.say("finish now", "yes", "no, Pat scored 800", "yes")
    assert club.table.records.tallies[0] == Tally("Pat", 1, 1)
    club.say(*["add 50 to Pat", "yes"] * 5)
    assert club.say(*["undo"] * 6).startswith("There's nothing that I can take back.")
    assert (totals(club), club.table.game.winners) == ([1450, 550, 1150], (1,))


def test_the_next_games_first_entry_closes_the_last(club):
    club.say("10000", "500", "500", "play again", "600")
    assert "no such turn" in club.say("no, Marge scored 1000")


def test_a_change_says_that_it_starts_or_cancels_the_last_round(club):
    assert "start the last round" in club.say("no, Pat scored 9500")
    assert "Pat wins" in club.say("yes", "farkle")
    club.say("undo")
    assert "cancel the last round" in club.say("no, Pat scored 950")
    club.say("yes", "farkle")
    assert not club.table.game.winners


def test_after_an_adjustment_starts_the_last_round_everyone_else_has_one_turn(club):
    club.say("add 9500 to Pat", "yes", "farkle")
    assert up(club) == "Lou"
    assert "Pat wins" in club.say("farkle")


def test_an_exact_target_may_be_reached_but_not_passed(regulars):
    regulars.say("keep score", "Sam and Jo", "5000", "600", "4000", "bust")
    assert "past 10,000" in regulars.say("Sam's first turn was 6500")
    assert "past 10,000" in regulars.say("never mind", "no, Sam scored 5500")
    assert "Exactly 10,000! Sam wins!" in regulars.say("5000", "yes")


def test_a_penalty_is_a_line_and_goes_with_its_bust(regulars):
    regulars.say("keep score", "play zilch with Sam and Jo", "1000", *["zilch"] * 6, "400")
    assert "a zilch and a penalty of 500" in regulars.say("what did Sam get")
    regulars.say("no, Sam scored 300", "yes")
    assert totals(regulars)[0] == 1300


def test_the_best_turn_is_as_corrected_and_may_be_shared(club):
    club.say("5000", "no, 500", "Pat's first turn was 1150", "yes")
    assert "Pat and Marge shared the best turn: 1,150." in club.say("finish now", "yes")


def test_whoever_leaves_takes_their_lines_along(club):
    club.say("remove Lou", "yes", "add Hank", "400", "700")
    assert "Marge, 1,150. Round 2: Pat, 300; Marge, 400; Hank, 700." in club.say("read the sheet")


def test_the_skills_own_dice_are_on_the_sheet_but_only_a_total_can_change(regulars):
    regulars.say("Sam and Jo", "roll", "pass", "roll", dice=f"{SIX_HUNDRED} {BUST}")
    assert regulars.say("read the last round").startswith("Round 1: Sam, 600; Jo, a bust.")
    assert "so that turn stands" in regulars.say("no, Sam scored 700")
    regulars.say("add 100 to Jo", "yes", "roll", "pass", dice="1 1 1 2 3 4")
    assert totals(regulars) == [1600, 100]
    assert regulars.table.records.bests["ten_thousand"].points == 600
    regulars.say("undo")
    assert len(regulars.table.sheet.lines) == 3


def test_five_dice_has_a_sheet_and_an_adjusted_game_sets_no_best(regulars):
    regulars.say("play five dice with Sam and Jo", "roll", "check", dice="2 2 3 4 6")
    assert regulars.say("what round is it").startswith("It's round 1 of 10.")
    assert regulars.say("what does Jo need").startswith("Jo is 34 behind Sam.")
    luck = regulars.say("how did Sam play")
    assert regulars.say("add 500 to Sam", "yes", "how did Sam play") == luck
    regulars.say("finish now", "yes")
    assert (regulars.table.records.tallies[0], regulars.table.records.bests) == (
        Tally("Sam", 1, 1),
        {},
    )


def test_the_daily_challenge_can_be_read_but_not_adjusted(regulars):
    regulars.say("daily challenge", *["roll", "pass"] * 2)
    assert regulars.say("what was the first entry").startswith("In round 1, you got")
    before = regulars.item
    assert regulars.say("add 100 to my score").startswith("The daily challenge is for one.")
    assert regulars.item == before


def test_help_and_options_teach_with_the_tables_own_names(club):
    assert '"no, Lou scored 400"' in club.say("help")
    assert '"add 100 to Lou"' in club.say("options", "yes")


def test_a_game_saved_before_there_were_sheets_has_its_totals_brought_forward(room):
    room.store((RECORDS / "version-3-real-dice.json").read_text("utf-8"))
    game = room.table.game
    assert {(line.seat, line.kind, line.points) for line in room.table.sheet.lines} == {
        (seat.id, Kind.BROUGHT_FORWARD, seat.total) for seat in game.seats
    }
    assert "650 brought forward" in room.say("read back Pat's turns")
    room.say("400", "farkle", "Pat's second turn was 500", "yes")
    assert totals(room)[0] == 1150


def test_the_frozen_sheet_opens_whole(room):
    room.store((RECORDS / "version-6-sheet.json").read_text("utf-8"))
    assert "take back the win" in room.say("no, Marge scored 1000")
    assert "650; 300; 100 added; 500. Pat has 1,550." in room.say("yes", "read back Pat's turns")


def test_a_hundred_rounds_of_ten_fit_the_record_and_every_response():
    room = Room(screen=True)
    room.say(
        f"the players are {' and '.join(TEN_NAMES)}", "keep score", "0 to get in", "play to 20000"
    )
    lines = [
        Line(
            round,
            seat,
            Kind.BUST if (round + seat) % 3 else Kind.BANK,
            50 * (round * seat % 11 + 1),
            True,
        )
        for round in range(1, 101)
        for seat in room.table.lineup
    ]
    table = room.table.with_game(replace(room.table.game, round=101))
    for seat in table.lineup:
        table = rescored(table, Sheet().with_more(lines), seat)
    room.store(record.dumps(table))
    room.say("open the dice game", "350", "show the score sheet")
    assert [row["label"] for row in room.last.view["menu"]["sheet"]["rows"]][-1] == "101"
    room.say("player one's first turn was 400", "yes", "finish now", "yes")
    assert len(room.last.view["chart"]["lines"]) == 10
    assert len(room.table.sheet.lines) == 1001
    assert len(room.item["record"].encode()) < record.MOST_BYTES / 2


def test_past_its_limit_a_sheet_brings_its_earlier_half_forward():
    lines = [
        Line(1 + at // 2, 1 + at % 2, Kind.BANK, 5000 if at == 4 else 50)
        for at in range(MOST_LINES + 1)
    ]
    sheet = Sheet().with_more(lines)
    assert len(sheet.lines) == MOST_LINES // 2 + 3
    assert [sheet.running_totals(seat)[-1] for seat in (1, 2)] == [35_000, 30_000]
    assert sheet.greatest(Kind.BANK) == [lines[4]]
    assert sheet.last_round == 601


def test_a_turn_corrected_to_a_third_bust_brings_its_penalty(regulars):
    regulars.say("keep score", "play zilch with Sam and Jo", "1000", *["zilch"] * 5, "400", "300")
    assert "With a zilch and a penalty of 500 instead" in regulars.say("no, Sam zilched")
    regulars.say("yes")
    assert totals(regulars)[0] == 500


@pytest.mark.parametrize(
    ("before", "asked"),
    [
        ("what did Pat get in round 1", "In round 1, Pat got 650. With 750 instead"),
        ("Pat scored 700", "In round 2, Pat got 300. With 750 instead"),
        ("read the score sheet", "In round 2, Lou got a farkle. With 750 instead"),
        ("Pat got 800 in round 5", "In round 2, Lou got a farkle. With 750 instead"),
    ],
)
def test_a_bare_correction_asks_first_after_talk_of_another_line(club, before, asked):
    assert club.say(before, "no, 750").startswith(asked)
    assert totals(club) == [950, 550, 1150]
