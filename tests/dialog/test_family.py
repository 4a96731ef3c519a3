"""The family table: each of its rules, by voice."""

import pytest

from dice_game.dialog.table.records import Tally
from tests.room import BUST, SIX_HUNDRED, SIX_ONES, Room

FAMILY = "Mum and Dad and Poppy and Grandma"
TEAMS = "Mum and Poppy against Dad and Oliver"
HUNDRED = "1 2 3 4 6 6"


@pytest.fixture
def room(regulars):
    regulars.say("turn continuing off", FAMILY)
    return regulars


def totals(room):
    return [seat.total for seat in room.table.game.seats]


def up(room):
    return room.table.person(room.table.game.current.up).name


def order(room, turns):
    """Who plays each of the next turns, all of which bust."""
    played = []
    for _ in range(turns):
        played.append(up(room))
        room.say("roll", dice=BUST)
    return played


def refused(room, line):
    before, reply = room.item, room.say(line)
    assert room.item == before
    return reply


# Head starts


@pytest.mark.parametrize(
    ("line", "points"),
    [
        ("give Poppy a head start of 1,000", 1000),
        ("Poppy starts on 2,000", 2000),
        ("Poppy starts on 5000", 5000),
        ("Poppy doesn't need to get in", 0),
    ],
)
def test_whoever_has_a_head_start_is_in(room, line, points):
    assert room.say(line).startswith(f"Poppy starts on {points:,}")
    order(room, 2)
    room.say("roll", "pass", dice=HUNDRED)
    assert totals(room) == [0, 0, points + 100, 0]
    assert "need 600 to get in" in room.say("roll", "pass", dice=HUNDRED)


@pytest.mark.parametrize(
    ("game", "points", "told"),
    [
        ("ten thousand", 5050, "from 0 to 5,000, in steps of 50"),
        ("ten thousand", 125, "from 0 to 5,000, in steps of 50"),
        ("five dice", 1001, "from 0 to 1,000."),
    ],
)
def test_a_head_start_has_limits(room, game, points, told):
    room.say(f"play {game}")
    assert told in refused(room, f"Poppy starts on {points}")


def test_a_head_start_with_no_amount_asks_for_one(room):
    assert room.say("give Poppy a head start") == "A head start of how many points?"
    room.say("500", "Poppy doesn't need to get in")
    assert totals(room) == [0, 0, 500, 0]


def test_a_head_start_is_for_someone_with_no_points_yet(room):
    room.say("roll", "pass", "roll", dice=f"{SIX_HUNDRED} {BUST}")
    assert "no points yet" in refused(room, "Mum starts on 1000")
    room.say("Dad starts on 500", "Poppy starts on 1000", "Poppy starts on 2000")
    assert (totals(room), up(room)) == ([600, 500, 2000, 0], "Poppy")
    room.say("roll", "pass", "no head start for Dad", dice="1 2 3 4 6 6")
    assert totals(room) == [600, 0, 2100, 0]
    assert not room.table.sets_bests


def test_a_head_start_is_too_late_in_a_last_round(room):
    room.say("play farkle", "keep score", "10000")
    assert "before any last round" in refused(room, "Poppy starts on 1000")


def test_a_head_start_that_the_turn_under_way_would_overshoot_says_so(room):
    room.say("play to 2000", "roll", dice="1 1 1 2 3 4")
    assert "Mum starts on 1,000. The turn so far is dropped." in room.say("Mum starts on 1000")


def test_a_head_start_lasts_until_it_is_taken_away(room):
    room.say("Poppy starts on 1000", "Dad starts on 500", "add Oliver", "roll", dice=SIX_ONES)
    assert "Poppy starts on 1,000." in room.say("play again")
    room.say("no head start for Dad", "Poppy goes first")
    assert totals(room) == [1000, 0, 0, 0, 0]
    assert "next game" in room.say("roll", "pass", "no head starts", dice=SIX_HUNDRED)
    assert totals(room)[0] == 1600
    room.say("new game", "yes", "yes")
    assert not any(totals(room))


def test_a_new_lineup_has_no_head_starts(room):
    room.say("Poppy starts on 1000", "Poppy and Oliver")
    assert totals(room) == [0, 0]


def test_a_head_start_belongs_to_one_game_and_fits_its_target(room):
    room.say("Poppy starts on 4000", "play five dice", "Dad starts on 33")
    assert totals(room) == [0, 33, 0, 0]
    room.say("play ten thousand", "play to 2000")
    assert totals(room) == [0, 0, 1000, 0]


def test_a_head_start_is_a_line_that_undo_leaves_and_no_luck(room):
    room.say("Mum starts on 1000", "keep score", "100", "undo", "undo")
    assert totals(room)[0] == 1000
    assert "At the start: Mum, a head start of 1,000." in room.say("read the score sheet")
    room.say("play five dice with Sam", "I start on 1000", "roll", "check", dice="1 1 2 2 4")
    assert "kind, by" not in room.say("how did I play").replace("unkind", "")


@pytest.mark.parametrize(
    "line", ["Poppy starts on 50", "nine rounds each", TEAMS.split(" and O")[0] + " and Grandma"]
)
@pytest.mark.parametrize("game", ["ten thousand", "three dice"])
def test_an_uneven_game_sets_no_bests(room, game, line):
    room.say(f"play {game}", line, "roll", "pass", dice="6 6 6" if "dice" in game else SIX_HUNDRED)
    room.say("finish now", "yes")
    assert room.table.records.tallies
    assert room.table.records.bests == {}


# Sitting out


@pytest.mark.parametrize("line", ["Dad is sitting out", "leave Dad out for now"])
def test_sitting_out_keeps_the_points_and_missed_turns_are_not_made_up(room, line):
    room.say("roll", "roll", "pass", line, dice=f"{BUST} {SIX_HUNDRED}")
    assert order(room, 3) == ["Poppy", "Grandma", "Mum"]
    assert room.say("Dad is back") == "Dad is back in the game. Poppy, roll?"
    assert order(room, 4) == ["Poppy", "Grandma", "Mum", "Dad"]
    assert totals(room) == [0, 600, 0, 0]


def test_sitting_out_in_mid_turn_says_that_the_turn_is_dropped(room):
    room.say("roll", dice=SIX_HUNDRED)
    assert '"Mum is back". The turn so far is dropped.' in room.say("Mum is sitting out")
    assert up(room) == "Dad"


def test_whoever_is_back_before_the_first_throw_misses_nothing(room):
    assert room.say("Mum is sitting out").endswith("Dad, roll?")
    assert room.say("I'm back").endswith("Mum, roll?")


@pytest.mark.parametrize("line", ["Sam is sitting out", "remove Sam"])
def test_the_last_person_playing_stays(room, line):
    room.say("Sam and Jo", "add a robot", "Jo is sitting out")
    assert "at least one person playing" in refused(room, line)


@pytest.mark.parametrize("again", ["play again", "yes", "roll", "play five dice"])
@pytest.mark.parametrize(("answer", "away"), [("yes", ()), ("no", ("Grandma",))])
def test_a_rematch_asks_whether_they_are_back(room, again, answer, away):
    room.say("Grandma is sitting out", "roll", dice=SIX_ONES)
    assert refused(room, again) == "Is Grandma back?"
    room.dice.script = None
    room.say(answer)
    assert room.table.live_game
    assert room.table.away == away


def test_nobody_is_offered_their_own_dice(regulars):
    regulars.say("Sam and Jo", "Jo is sitting out", "roll", dice=SIX_HUNDRED)
    assert regulars.say("pass") == "Sam is in with 600. Sam, roll?"


@pytest.mark.parametrize(("back", "turns"), [(True, ["Poppy", "Grandma"]), (False, ["Poppy"])])
def test_a_last_round_waits_only_for_whoever_is_back_in_time(room, back, turns):
    room.say("use classic rules", "keep score", "Dad is sitting out", "Grandma is sitting out")
    room.say("10000", "you roll for us", "Dad is back", *["Grandma is back"] * back)
    assert order(room, len(turns)) == turns
    assert room.table.game.winners


# A limit on rounds


@pytest.mark.parametrize(
    ("turns", "line", "limit"),
    [
        (0, "five rounds each", 5),
        (5, "two rounds each", 2),
        (0, "finish this round", 1),
        (5, "finish this round", 2),
        (5, "one more go each", 3),
        (4, "one more go each", 2),
        (5, "three more rounds", 5),
    ],
)
def test_a_limit_ends_the_game_when_its_round_is_complete(room, turns, line, limit):
    order(room, turns)
    room.say(line)
    order(room, 4 * limit - turns - 1)
    assert "That was the last round. Grandma wins with 600!" in room.say(
        "roll", "pass", dice=SIX_HUNDRED
    )


def test_the_last_round_is_announced_and_ties_share(room):
    room.say("Sam and Jo", "two rounds each", "roll", "pass", "roll", dice=f"{SIX_HUNDRED} " * 2)
    assert room.say("pass") == "Jo is in with 600. Last round! Sam, roll?"
    order(room, 2)
    assert "Sam and Jo share the win, with 600!" in room.last.speech


def test_reaching_the_target_still_wins_sooner(room):
    assert "Mum wins!" in room.say("five rounds each", "keep score", "10000")


def test_a_limit_is_within_the_game(room):
    order(room, 8)
    assert "It's round 3, so" in refused(room, "two rounds each")
    room.say("play three dice")
    assert "at most 10 rounds" in refused(room, "eleven rounds each")


def test_a_limit_that_is_given_in_play_lasts_for_one_game(room):
    order(room, 1)
    room.say("finish this round")
    order(room, 3)
    assert room.table.game.winners
    room.say("play again")
    assert (room.table.game.limit, room.table.game.winners) == (0, ())


def test_play_on_lifts_the_limit_even_once_it_has_ended_the_game(room):
    room.say("best of three", "finish this round", "roll", "pass", dice=SIX_HUNDRED)
    order(room, 3)
    assert room.say("play on").endswith("No limit on rounds: we play to the finish. Mum, roll?")
    assert (room.table.records.tallies, room.table.records.match.won) == ((), ())
    assert "600" in room.say("play on", dice=SIX_HUNDRED), "with no limit, it only goes on"


def test_undo_keeps_the_limit_and_takes_back_the_end(room):
    room.say("Sam and Jo", "roll", "pass", "finish this round", dice=SIX_HUNDRED)
    room.say("roll", "pass", "undo", dice=SIX_HUNDRED)
    assert (room.table.game.limit, room.table.round, room.table.records.tallies) == (1, 1, ())


def test_a_correction_after_the_limit_changes_the_winner_and_not_the_end(room):
    room.say("Sam and Jo", "keep score", "one round each", "650", "700")
    assert "Sam wins" in room.say("no, Sam scored 800", "yes")


def test_a_reroll_game_counts_rounds_past_whoever_is_away(room):
    room.dice.script = None
    room.say("play three dice", "Mum is sitting out", "three rounds each", *["roll", "check"] * 3)
    assert room.last.speech.endswith("Round two. Dad, roll?")
    assert "It's round 2 of 3." in room.say("what round is it")


# Advice


@pytest.mark.parametrize(
    "line", ["five rounds each", "Jo doesn't need to get in", "Jo is sitting out"]
)
def test_no_exact_chance_is_claimed_outside_the_solved_game(room, line):
    assert "chance of winning" in room.say("use standard rules", "Sam and Jo", "odds")
    assert "chance of winning" not in room.say(line, "odds")


@pytest.mark.parametrize(
    ("rival", "hint"), [("2000", "Roll: passing now would not take the lead"), ("600", "Pass:")]
)
def test_in_the_last_round_a_hint_is_for_the_lead(room, rival, hint):
    room.say("Sam and Jo", "Jo starts on 550", "keep score", "one round each", rival)
    assert room.say("you roll for us", "roll", "hint", dice=HUNDRED).startswith(hint)
    assert "can't judge the last round" in room.say("pass", "how did Jo play")


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_in_the_last_round_robot_plays_for_the_lead(room, level):
    room.say(f"me against the {level} robot", "one round each", "roll", dice="1 1 1 1 2 3")
    assert "Robot wins with 2,100" in room.say("pass", dice="1 1 1 1 2 3  1 4")


@pytest.mark.parametrize(
    ("rival", "hint"), [("1 2 4", "Check: that hand wins"), ("6 6 5", "Reroll")]
)
def test_the_deciding_hand_of_a_reroll_game_is_played_for_the_lead(room, rival, hint):
    room.say("play three dice with Sam and Jo", "one round each", "roll", "check", dice=rival)
    assert room.say("roll", "hint", dice="1 3 4").startswith(hint)


# A match


def test_the_next_seat_starts_each_game_and_a_majority_takes_the_match(room):
    room.say("Sam and Jo and Priya", "best of three")
    for winner, standing in [
        ("Sam", "Sam leads the match, with one win."),
        ("Jo", "In the match, Jo and Sam have one win each."),
        ("Priya", "In the match, Priya, Sam and Jo have one win each."),
        ("Sam", "Sam takes the match, with two wins! Play again?"),
    ]:
        assert up(room) == winner
        assert standing in room.say("roll", dice=SIX_ONES)
        assert standing in room.say("what's the match score")
        room.say("yes")
    assert "no match" in room.say("what's the match score")


def test_a_shared_win_counts_for_nobody(room):
    room.say("Sam and Jo", "best of three", "one round each")
    order(room, 2)
    assert "Nobody has won a game yet." in room.last.speech
    assert room.say("roll").endswith("Jo, roll?")


def test_best_of_three_after_a_game_counts_that_game_and_can_be_lengthened(room):
    room.say("Sam and Jo", "roll", dice=SIX_ONES)
    assert "Sam leads the match, one game to nothing. Jo, roll?" in room.say("best of three")
    assert "Sam takes the match, two games to nothing!" in room.say(
        "roll", "roll", dice=f"{BUST} {SIX_ONES}"
    )
    assert "Sam leads the match, two games to nothing." in room.say("best of five")
    assert "too many wins" in refused(room, "best of three")
    assert room.table.records.tallies == (Tally("Jo", 0, 2), Tally("Sam", 2, 2))


def test_a_match_has_a_length_and_rivals(room):
    assert "three, five or seven" in refused(room, "best of four")
    room.say("just me")
    assert "takes two or more" in refused(room, "best of three")


@pytest.mark.parametrize("line", ["add Oliver", "remove Dad", "Sam and Jo", "end the match"])
def test_a_match_is_for_one_lineup_and_its_end_is_told_and_can_be_undone(room, line):
    room.say("best of three", "roll", dice=SIX_ONES)
    assert room.say(line).startswith("The match is off.")
    assert room.table.records.match is None
    room.say("undo")
    assert room.table.records.match.won == (1,)


def test_undoing_a_win_takes_it_out_of_the_match(room):
    room.say("Sam and Jo", "best of three", "keep score", "10000", "yes", "undo", "undo")
    assert (room.table.records.match.won, up(room)) == ((), "Sam")


def test_a_wish_made_first_waits_for_the_players(regulars):
    assert regulars.say("best of three") == "How many players, or what are their names?"
    assert "Best of three" in regulars.say("Sam and Jo")
    assert regulars.table.records.match.best_of == 3


# Teams


def test_a_team_is_one_seat_whose_members_take_turns(regulars):
    assert "Team Mum is Mum and Poppy. Team Dad is Dad and Oliver." in regulars.say(TEAMS)
    assert order(regulars, 2) == ["Mum", "Dad"]
    assert regulars.last.speech.endswith("Poppy, roll?")
    assert regulars.say("roll", "pass", dice=SIX_HUNDRED).startswith("Team Mum is in with 600.")
    assert order(regulars, 3) == ["Oliver", "Mum", "Dad"]
    assert totals(regulars) == [600, 0]
    assert "Team Mum has 600" in regulars.say("what's Poppy's score")


def test_a_win_counts_for_each_member_and_the_teams_play_again(regulars):
    regulars.say(TEAMS, "roll", dice=SIX_ONES)
    wins = {tally.name: tally.wins for tally in regulars.table.records.tallies}
    assert wins == {"Mum": 1, "Poppy": 1, "Dad": 0, "Oliver": 0}
    assert regulars.say("Poppy's stats").startswith("Poppy has won 1 of 1")
    assert "Team Mum against Team Dad" in regulars.say("daily challenge", "play five dice")
    assert "Team Mum against Team Dad" in regulars.say("new game", "yes")


def test_one_against_one_is_two_players(regulars):
    assert regulars.say("Sam against Jo") == "Ten Thousand, for Sam and Jo. Sam, roll?"


@pytest.mark.parametrize(
    ("answer", "seats"),
    [
        ("Dad", [2, 2]),
        ("on Mum's team", [3, 1]),
        ("not playing", [2, 1]),
        ("on her own", [2, 1, 1]),
    ],
)
def test_a_list_that_leaves_someone_out_asks_about_them(room, answer, seats):
    assert refused(room, "Mum and Poppy against Dad").endswith("Who is Grandma with?")
    room.say(answer)
    assert [len(seat.members) for seat in room.table.seats] == seats


def test_teams_are_made_and_unmade_round_the_table(room):
    room.say("add a robot", "make two teams")
    assert (
        "Team Mum is Mum and Poppy. Team Dad is Dad and Grandma. Robot plays alone."
        in room.last.speech
    )
    assert "for Mum, Dad, Poppy, Grandma and Robot on hard" in room.say("no teams")


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("make four teams", "enough people"),
        ("make one teams", "two sides or more"),
        ("put the robot on Mum's team", "on its own"),
        ("Mum and Mum against Dad", "can't both be Mum"),
        (
            "Al and Bo and Cy and Di and Ed and Flo against Gus and Hal and Ida and Jo and Kim",
            "ten",
        ),
    ],
)
def test_teams_that_cannot_be(room, line, told):
    room.say("add a robot")
    assert told in refused(room, line)


def test_the_last_two_seats_cannot_merge(room):
    room.say("Sam and Jo")
    assert "two sides or more" in refused(room, "put Jo on Sam's team")


def test_people_join_leave_and_sit_out_of_a_team_in_mid_game(regulars):
    regulars.say(TEAMS, "roll", "pass", "roll", dice=f"{SIX_HUNDRED} {BUST}")
    assert regulars.say("put Grandma on Mum's team").endswith("and Grandma. Poppy, roll?")
    assert regulars.say("Poppy is sitting out").endswith("Mum, roll?")
    assert "Team Poppy is Poppy and Grandma." in regulars.say("remove Mum")
    regulars.say("Poppy is back", "add Mum", "call Grandma Nana", "turn continuing off")
    assert order(regulars, 4) == ["Poppy", "Oliver", "Mum", "Nana"]
    assert totals(regulars) == [600, 0, 0]


def test_joining_a_team_says_what_points_it_costs(room):
    room.say("roll", "pass", dice=SIX_HUNDRED)
    assert "Mum gives up 600 points." in room.say("put Mum on Dad's team")
    assert totals(room) == [0, 0, 0]


def test_with_real_dice_any_member_speaks_for_the_team(regulars):
    assert regulars.say(TEAMS, "keep score", "650", "700").endswith("Poppy is next.")
    assert "Team Dad got 700" in regulars.say("Mum scored 100", "no, Oliver scored 800")
    assert regulars.say("no", "undo", "undo").endswith("Dad, what did you get?")


# The host


def test_at_a_large_table_the_score_offers_the_rest(room):
    room.say("add Oliver", "add Al", "add Bo", "roll", "pass", dice=SIX_HUNDRED)
    assert room.say("what's the score").endswith("Shall I read the other scores?")
    assert room.say("yes") == (
        "Poppy has 0, Grandma has 0, Oliver has 0, Al has 0 and Bo has 0. Dad, roll?"
    )
    assert room.say("score", "no") == "Dad, roll?"
    assert "600" in room.say("score", "carry on", dice=SIX_HUNDRED)


def test_help_leads_here_and_the_opening_does_not(regulars):
    assert "family" not in regulars.say("open the dice game")
    assert '"family options"' in regulars.say(FAMILY, "help")
    assert '"give Grandma a head start"' in regulars.say("family options")


@pytest.mark.parametrize(
    "line", ["I start on 500", "five rounds each", "best of three", "make two teams"]
)
def test_none_of_it_is_in_the_daily_challenge(room, line):
    room.say("daily challenge")
    assert "is for one" in refused(room, line)


@pytest.mark.parametrize("leaving", ["remove Grandma", "Grandma is sitting out"])
def test_a_limit_that_ran_out_as_someone_left_can_be_lifted(room, leaving):
    room.say("keep score", "600", "700", "800", "finish this round", leaving, "yes")
    assert room.say("play on").startswith("The game goes on")
    assert (totals(room)[:3], up(room)) == ([600, 700, 800], "Mum")


def test_a_last_round_takes_no_limit(room):
    room.say("use classic rules", "keep score", "10000")
    assert "already the last turns" in refused(room, "one more go each")


def test_a_member_of_a_team_is_started_or_skipped_by_their_own_name(regulars):
    assert regulars.say(TEAMS, "Oliver goes first").endswith("Oliver, roll?")
    assert refused(regulars, "skip Dad").startswith("It's Oliver's turn, not Dad's.")
    regulars.say("Mum is sitting out")
    assert refused(regulars, "Mum rolls").startswith("Mum is sitting out")


def test_regrouping_says_that_the_head_starts_are_gone(room):
    assert "No head starts." in room.say("Poppy starts on 500", "make two teams")


def test_a_team_whose_rivals_have_left_plays_on_alone(regulars):
    regulars.say("Mum and Poppy against Dad", "remove Dad")
    assert regulars.say("play five dice").startswith("Five Dice, for Team Mum.")


@pytest.mark.parametrize(
    "given", [["Sam starts on 500"], ["give Robot a head start of 50"], ["add 100 to Sam", "yes"]]
)
def test_hints_reviews_and_robot_cope_with_a_total_too_small_to_have_got_in(given):
    room = Room(seed=1)
    room.say("Sam against the robot", *given, "roll", dice="1 1 1 2 3 4")
    room.dice.script = None
    for line in "hint", "what are my odds", "pass", "how did I play":
        assert not room.say(line).startswith("Sorry"), line
    assert [player.level for player in room.table.seated] == [None, "hard"]
    assert room.table.seats[0].total >= 1000
