"""The sheet decides who is owed a turn, and so who wins."""

import pytest

from dice_game.dialog.table.sheet import Kind
from tests.room import SIX_HUNDRED

THREE = "keep score; play farkle with Sam and Jo and Priya"


def play(room, lines, dice=""):
    return room.say(*lines.split("; "), dice=dice)


def standing(room):
    table, game = room.table, room.table.game
    if game.winners:
        return " and ".join(str(table.player(seat).name) for seat in game.winners) + " wins"
    last = " in a last round" if table.game_type.in_last_round(game) else ""
    return f"{table.person(game.current.up).name} is up{last}"


def wins(room):
    return {tally.name: (tally.wins, tally.games) for tally in room.table.records.tallies}


@pytest.mark.parametrize(
    ("lines", "then"),
    [
        ("Jo is sitting out; 10000; Jo is back; add 50 to Sam; yes; 500", "Sam wins"),
        ("Priya is sitting out; 10000; 500; Priya is back; no, Sam scored 10050; yes", "Sam wins"),
        ("10000; 500; Priya is sitting out; yes", "Sam wins"),
        ("10000; 500; Priya is sitting out; yes; no, Sam scored 1000; yes", "Sam is up"),
        (
            "10000; 500; Priya is sitting out; yes; Priya is back; play again; "
            "no, Sam scored 1000; yes; bust; bust",
            "Priya is up",
        ),
        ("10000; 500; remove Priya; yes; no, Sam scored 1000; yes", "Sam is up"),
        (
            "10000; Priya is sitting out; no, Sam scored 10050; yes; Priya is back; 500",
            "Priya is up in a last round",
        ),
        ("10000; remove Sam; yes; 500; bust", "Jo is up"),
        ("10000; 10500; remove Sam", "Priya is up in a last round"),
        ("10000; 10500; remove Sam; bust", "Jo wins"),
        ("600; Sam is sitting out; undo", "Jo is up"),
        ("600; Sam is sitting out; undo; undo", "Sam is up"),
        ("add 10000 to Sam; yes; take 9000 off Sam; yes", "Sam is up"),
        ("500; finish now; yes; no, Sam scored 0; yes", "Sam and Jo and Priya wins"),
    ],
)
def test_who_is_up_or_has_won(room, lines, then):
    play(room, f"{THREE}; {lines}")
    assert standing(room) == then
    winners = {name for name, (won, _) in wins(room).items() if won}
    assert winners == (set(then[:-5].split(" and ")) if then.endswith("wins") else set())


def test_removing_the_one_who_reached_the_target_says_that_the_last_round_is_off(room):
    assert (
        play(room, f"{THREE}; 10000; remove Sam") == "That would cancel the last round. Remove Sam?"
    )


def test_undo_takes_back_sitting_out_and_not_the_entry_before_it(room):
    assert "sitting out" not in play(room, f"{THREE}; 600; Sam is sitting out; undo")
    assert (room.table.away, room.table.seats[0].total) == ((), 600)


def test_an_old_entry_that_comes_off_the_sheet_brings_its_player_back(room):
    play(room, f"{THREE}; 600; Sam is sitting out; 500; 500; 500; 500; 500")
    assert "Sam is back" in room.say(*["undo"] * 6)
    assert (standing(room), room.table.away, room.table.sheet.rows) == ("Sam is up", (), ())


def test_one_more_go_each_includes_someone_who_has_just_missed_theirs(room):
    play(room, f"{THREE}; 500; Sam is sitting out; 500; 500; Sam is back; one more go each")
    play(room, "bust; bust")
    assert standing(room) == "Sam is up"
    play(room, "1000; bust; bust")
    assert standing(room) == "Sam wins"


@pytest.mark.parametrize("away", ["Sam", "Jo", "Priya"])
def test_a_missed_turn_is_a_line(room, away):
    play(room, f"{THREE}; {away} is sitting out; 500; 500")
    first_round = [line for line in room.table.sheet.lines if line.round == 1]
    assert [line.kind is Kind.MISSED for line in first_round] == [
        name == away for name in ("Sam", "Jo", "Priya")
    ]
    assert f"{away}, a missed turn" in room.say("read round 1")


def test_a_game_that_goes_on_past_its_limit_passes_over_whoever_is_sitting_out(room):
    play(room, f"{THREE}; 500; finish this round; Sam is sitting out; 500; 600; play on")
    assert (standing(room), room.table.sheet.lines[-1].kind) == ("Jo is up", Kind.MISSED)


WON = "keep score; play farkle with Sam and Jo; 10000; 500"


def test_correcting_the_last_game_leaves_the_next_ones_set_up_alone(room):
    play(room, f"{WON}; play again; add Kim; Kim starts on 1000; best of five; three rounds each")
    before = room.table
    told = play(room, "no, Jo scored 10500; yes")
    assert "Jo wins" in told
    assert (room.table.game, room.table.roster) == (before.game, before.roster)
    assert (room.table.records.match, wins(room)) == (
        before.records.match,
        {"Sam": (0, 1), "Jo": (1, 1)},
    )
    room.say("undo")
    assert (room.table.game, wins(room)["Sam"]) == (before.game, (1, 1))


def test_a_match_takes_the_corrected_winner_and_keeps_its_new_length(room):
    play(room, f"{WON}; best of three; best of five; no, Jo scored 10500; yes")
    match = room.table.records.match
    assert (match.best_of, match.won, standing(room)) == (5, (2,), "Jo is up")


def test_a_correction_that_reopens_the_last_game_says_that_it_replaces_the_next(room):
    asked = play(room, f"{WON}; play again; add Kim; no, Sam scored 1000")
    assert "the game would go on. It would replace the new one." in asked
    room.say("yes")
    assert (standing(room), wins(room)) == ("Sam is up", {})
    room.say("undo")
    assert (len(room.table.seats), wins(room)["Sam"]) == (3, (1, 1))


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        ("Sam and Jo; 10000; play scorecard; no, Sam scored 25", "That's two dice"),
        ("Sam and Jo; 10000; play five dice; no, Sam scored 25", "That's two dice"),
        (
            "play scorecard with Sam and Jo; one round each; 1 2 3 4 6 in chance; "
            "1 1 2 2 6 in ones; play ten thousand; no, Sam scored 250",
            "The chance box can hold 5 to 30, but not 250",
        ),
    ],
)
def test_a_correction_of_the_last_game_is_refused_in_that_games_words(room, lines, told):
    *earlier, line = f"keep score; {lines}".split("; ")
    room.say(*earlier)
    saved = room.item
    assert (told in room.say(line), room.item) == (True, saved), room.last.speech


def test_the_last_game_is_corrected_from_another_kind_of_game(room):
    play(room, "keep score; play scorecard with Sam and Jo; one round each; 1 2 3 4 6 in chance")
    play(room, "1 1 2 2 6 in chance; play ten thousand; no, Jo scored 25; yes")
    assert (room.table.game_id, wins(room)["Jo"]) == ("ten_thousand", (1, 1))
    assert room.table.games["scorecard"].winners == (2,)


@pytest.fixture
def joker(room):
    play(room, "keep score; play scorecard; 4 4 4 4 4 in five of a kind; 1 1 2 4 4 in fours")
    play(room, "4 4 4 4 4 in chance")
    assert room.table.game.top_total == 50 + 8 + 20 + 100
    return room


def test_a_jokers_100_follows_the_box_for_five_of_a_kind(joker):
    play(joker, "my first turn was 0; yes")
    assert joker.table.game.top_total == 8 + 20
    play(joker, "my first turn was 50; yes")
    assert joker.table.game.top_total == 50 + 8 + 20 + 100


@pytest.mark.parametrize(
    ("lines", "total"),
    [("no, 20", 178), ("no, 21; yes", 79), ("my second turn was 20; yes", 290)],
)
def test_a_turn_is_a_joker_while_its_points_could_be_those_five_alike(joker, lines, total):
    play(joker, lines)
    assert joker.table.game.top_total == total


@pytest.mark.parametrize("game", ["ten thousand", "farkle"])
def test_an_adjustment_that_would_cost_the_turn_under_way_says_so(room, game):
    play(room, f"play {game} with Sam and Jo; roll", dice="1 2 2 2 2 3")
    points = room.table.game.turn_points
    asked = room.say("add 9500 to Sam" if game == "ten thousand" else "add 10000 to Sam")
    assert asked.startswith(f"That would drop the {points:,} of the turn so far.")
    assert "drop" not in room.say("add 100 to Sam")


def test_someone_whose_joining_a_team_ends_the_game_shares_its_result(room):
    assert play(room, f"{THREE}; 10000; 500; put Priya on Sam's team").startswith("That ends")
    room.say("yes")
    assert wins(room) == {"Sam": (1, 1), "Priya": (1, 1), "Jo": (0, 1)}


def test_a_team_member_who_comes_back_has_waited_longest(room):
    play(room, "keep score; Mum and Poppy and Gran against Dad; Poppy is sitting out")
    play(room, "bust; bust; bust; bust; bust; Poppy is back")
    order = [room.say("bust") and standing(room) for _ in range(5)][::2]
    assert order == ["Poppy is up", "Gran is up", "Mum is up"]


def test_whoever_began_a_teams_turn_finishes_it(room):
    play(room, "Mum and Poppy against Dad; Mum is sitting out; roll; Mum is back", SIX_HUNDRED)
    assert standing(room) == "Poppy is up"
