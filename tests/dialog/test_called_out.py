"""Ten Thousand with real dice, as a club calls it out; and what its sheet answers."""

import csv

import pytest

from simulator.web.server import create_app
from tests.tongues import agree_in, ask_in, in_each_language, say_in, scene, totals

CLUB = "Pat, Lou and Marge", "play farkle", "keep score"
NIGHT = *CLUB, "700", "550", "1150", "bust", "6100", "bust", "bust", "300", "400"
THREE = (
    "Pat got 500, Lou got 300 and Marge farkled | Pat hat 500, Lou hat 300 und Marge hat nichts"
    " | Pat hizo 500, Lou hizo 300 y Marge falló"
)


@in_each_language(
    "",
    [
        (THREE,),
        (
            "Pat 500, Lou 300, Marge bust | Pat 500, Lou 300, Marge Farkle"
            " | Pat 500, Lou 300, Marge fallo",
        ),
    ],
)
def test_turns_in_one_breath_are_read_back_and_are_one_change(locale, phrase):
    room = scene(*NIGHT)
    assert say_in(locale, phrase, room) == (
        "Three turns. Pat banks 500, for 1,200. Lou banks 300, for 7,250. "
        "Marge farkles, and stays on 1,550. Pat is next."
    )
    room.say("no, 450")
    assert totals(room) == [1200, 7250, 2000]
    assert room.say("undo", "undo").startswith("That list of turns is undone.")
    assert (totals(room), room.table.game.current.id) == ([700, 6950, 1550], 1)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Pat got 500 and Marge got 300", "After Pat comes Lou, not Marge."),
        ("Lou got 500 and Marge got 300", "It's Pat's turn, not Lou's."),
        ("Pat got 500 and Lou got 325", "325 can't be a score"),
        ("Pat got 500 and Lou got 115", "115 can't be a score"),
        ("Pat got 500 and Bev got 300", "I don't know that player."),
        ("Pat got 9300, Lou got 50, Marge got 50 and Pat got 50", "would end before the last"),
    ],
)
def test_they_are_made_all_or_not_at_all(line, cause):
    reply = ask_in("en-US", line, scene(*NIGHT))
    assert cause in reply
    assert "I haven't entered any of those turns." in reply


def test_they_follow_the_order_of_play_past_robot_and_whoever_is_away_to_the_winner():
    room = scene(*CLUB, "add a robot", "Lou is sitting out", "two rounds each", "500")
    room.say("Marge got 600, Pat got 5000 and Marge got 50")
    assert (totals(room)[:3], room.table.game.winners) == ([5500, 0, 650], (1,))
    assert "one turn at a time" in room.say("play scorecard", "yes", "Pat got 20 and Lou got 30")


@in_each_language(
    "total",
    [
        ("three sixes, six hundred | drei Sechsen, sechshundert | tres seises, seiscientos", 1300),
        ("three pairs, fifteen hundred | drei Paare, 1500 | tres parejas, mil quinientos", 2200),
        ("three fives that's 500 | drei Fünfen das sind 500 | tres cincos que son 500", 1200),
    ],
)
def test_dice_said_with_their_value_are_one_entry(locale, phrase, total):
    room = scene(*NIGHT)
    settings = room.table.saved_game("ten_thousand").data
    say_in(locale, phrase, room)
    assert (totals(room)[0], room.table.saved_game("ten_thousand").data) == (total, settings)


def test_another_value_is_asked_about_or_before_the_first_entry_is_a_rule():
    room = scene(*NIGHT)
    assert "worth 600, but I also heard 650" in ask_in("en-US", "three sixes, 650", room)
    assert "worth 1,500, but I also heard 750" in ask_in("en-US", "three pairs 750", room)
    assert scene(*CLUB).say("three pairs 750").startswith("Three pairs score 750.")
    assert scene(*CLUB).say("three pairs 1500").startswith("Pat is in with 1,500.")
    assert scene("Sam and Jo").say("three pairs 1500").startswith("Three pairs score 1,500.")


@in_each_language(
    "after",
    [
        (
            "change Pat's 700 to 750 | ändere Pats 700 auf 750 | cambia los 700 de Pat a 750",
            [750, 6950, 1550],
        ),
        (
            "Lou got 1600, not 6100 | Lou hatte 1600, nicht 6100 | Lou hizo 1600, no 6100",
            [700, 2450, 1550],
        ),
        (
            "Marge had a bust in round 1 | Marge hatte in Runde 1 einen Fehlwurf"
            " | Marge falló en la ronda 1",
            [700, 6950, 400],
        ),
    ],
)
def test_an_earlier_entry_is_named_by_its_points_or_its_round(locale, phrase, after):
    room = scene(*NIGHT)
    assert ask_in(locale, phrase, room).endswith("Shall I change it?")
    agree_in(locale, room)
    assert totals(room) == after


@in_each_language(
    "answer",
    [
        (
            "how much does Pat need to catch Marge | wie viel fehlt Pat auf Marge"
            " | cuánto le falta a Pat para alcanzar a Marge",
            "Pat is 850 behind Marge.",
        ),
        (
            "what was the highest turn | was war der höchste Zug | cuál fue el turno más alto",
            "Lou had the best turn: 6,100.",
        ),
        (
            "what was Marge's best turn | was war Marges bester Zug | mejor turno de Marge",
            "Marge's highest turn was 1,150, in round 1.",
        ),
        (
            "what's my average | was ist mein Durchschnitt | cuál es mi promedio",
            "Pat averages 233, Lou averages 2,317 and Marge averages 517 a turn.",
        ),
        (
            "who has the most farkles | wer hat die meisten Farkles | quién lleva más farkles",
            "Pat has had the most farkles: two.",
        ),
        (
            "score | Spielstand | marcador",
            "Lou has 6,950, Marge has 1,550 and Pat has 700.",
        ),
    ],
)
def test_the_sheet_answers(locale, phrase, answer):
    assert ask_in(locale, phrase, scene(*NIGHT)).startswith(answer)


def test_the_sheet_says_when_it_has_no_answer():
    assert scene(*CLUB).say("what's my average").startswith("There's nothing on the score sheet")
    room = scene(*CLUB, "bust", "bust", "skip Marge")
    assert room.say("what was the highest turn").startswith("Nobody has scored yet.")
    assert room.say("what's Marge's average").startswith("Marge hasn't had a turn yet.")
    assert room.say("most farkles").startswith("Pat and Lou share the most farkles, with one each.")
    assert room.say("who won the last game").startswith("No game has finished yet.")


REMATCH = *CLUB, "10000", "550", "700", "play again", "650"


@in_each_language(
    "answer",
    [
        (
            "what did everyone get last game | Punkte vom letzten Spiel"
            " | cómo quedó la partida anterior",
            "Pat won the last game. The scores: Pat, 10,000; Marge, 700; Lou, 550.",
        ),
        (
            "read the last game | lies das letzte Spiel vor | lee la última partida",
            "Round 1: Pat, 10,000; Lou, 550; Marge, 700.",
        ),
    ],
)
@pytest.mark.parametrize(
    "since", [[], ["remove Lou"], ["play five dice", "roll"], ["end the game", "yes"]]
)
def test_the_last_game_can_be_read_whatever_has_begun_since(locale, phrase, answer, since):
    assert ask_in(locale, phrase, scene(*REMATCH, *since)).startswith(answer)


def test_it_is_kept_until_the_next_one_ends_and_cannot_be_corrected_after_an_entry():
    room = scene(*REMATCH)
    assert "no such turn" in ask_in("en-US", "change Lou's 550 to 600", room)
    assert room.say("finish now", "yes", "last game's scores").startswith(
        "Pat won the last game. The scores: Pat, 650;"
    )
    assert "Pat, 10,000" in room.say("undo", "last game's scores")


def test_a_screen_and_the_csv_have_the_last_games_sheet_too():
    room = scene(*REMATCH, screen=True)
    room.press("Sheet", "Last game")
    (row,) = room.last.view["menu"]["sheet"]["rows"]
    assert [(cell["entry"], cell["tap"]) for cell in row["cells"]] == [
        *(("10,000", []), ("550", []), ("700", []))
    ]
    room.press("This game")
    assert room.last.view["menu"]["sheet"]["rows"][0]["cells"][0]["entry"] == "650"
    client = create_app(room.echo).test_client()
    for query, points in ("", ["650"]), ("?game=last", ["10000", "550", "700"]):
        text = client.get(f"/sheet.csv{query}", base_url="http://127.0.0.1").text
        assert [row[3] for row in csv.reader(text.splitlines())][1:] == points


def test_real_dice_set_bests_from_the_sheet_as_it_ends_up():
    room = scene(*NIGHT)
    assert room.table.records.bests == {}
    assert room.say("what's my best score").startswith("Pat's highest turn was 700")
    assert "The best turn in Farkle is 6,100, by Lou." in room.say("finish now", "yes", "records")
    room.say("Lou got 1600, not 6100", "yes")
    assert "The best turn in Farkle is 1,600, by Lou." in room.say("records")
    assert "Marge's best turn in Farkle is 1,150." in room.say("what's Marge's best score")
    assert "a record turn for Pat" in room.say("play again", "10000", "bust", "bust")


def test_each_game_has_its_own_best():
    room = scene("play farkle with Sam", "roll", "pass", dice="6 6 6 6 2 3")
    room.say("end the game", "yes", "play ten thousand")
    assert room.say("what's my best score").startswith("Sam has no best in Ten Thousand yet.")
    room.say("roll", "pass", dice="3 3 3 3 2 6")
    assert room.say("records").startswith(
        "The best turn in Farkle is 1,000, by Sam. The best turn in Ten Thousand is 600, by Sam."
    )


@in_each_language("", [("options | Optionen | opciones",)])
def test_options_in_mid_game_are_what_can_be_done_now_and_the_rest_is_offered(locale, phrase):
    room = scene("Sam and Jo", "roll", dice="3 3 3 3 2 6")
    now = 'You can say "roll", "pass", "score" or "undo". Shall I list the rest?'
    assert ask_in(locale, phrase, room) == now
    assert '"voice settings"' in room.say("yes")
    assert room.say("options", "pass").startswith("Sam is in with 600.")


@in_each_language(
    "", [("what are our house rules | was sind unsere Hausregeln | qué reglas tenemos",)]
)
def test_house_rules_are_a_set_and_what_differs_from_it(locale, phrase):
    room = scene(*CLUB, "three ones are 1000")
    assert ask_in(locale, phrase, room).startswith(
        "You play Farkle rules. Your own changes: Three ones score 1,000. Pat,"
    )


def test_six_players_come_as_one_ranking_and_seven_do_not():
    room = scene("keep score", "six players", "600", "bust", "900", "700")
    assert room.say("score") == (
        "Player 3 has 900, Player 4 has 700, Player 1 has 600, Player 2 has 0, Player 5 has 0 and "
        "Player 6 has 0. Player 5, what did you get?"
    )
    assert room.say("add Bev", "score").endswith("Shall I read the other scores?")
