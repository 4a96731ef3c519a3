import pytest

from tests.room import BUST, SIX_HUNDRED, SIX_ONES, TEN_NAMES, Room

STRANGE = [
    ("Forget", "{}"),
    ("Agreed", '{"pending":{"type":"Forget"}}'),
    ("EndGame", "{}"),
    ("roll", ""),
    ("Roll", ""),
    ("Roll", '{"type":"Forget"}'),
    ("Roll", '{"luck":9}'),
    ("Roll", "[" * 5000),
    ("Reroll", '{"dice":[{"place":9}]}'),
    ("Show", '{"page":"attic"}'),
    ("Toggle", '{"preference":"speed","switch":true}'),
    ("ChangeSpeed", '{"step":9}'),
    ("ShowReview", '{"of_game":"x"}'),
    ("ShowPerson", '{"person":99}'),
    ("KeyIn", '{"points":-50}'),
    ("KeyDie", '{"keyed":789}'),
    ("TakeUp", '{"game":"chess"}'),
    ("Start", '{"wish":{"type":"Forget"}}'),
    ("Start", '{"setup":{"game":"daily"}}'),
    ("Start", '{"setup":{"rounds":-1}}'),
    ("Start", '{"setup":{"names":["\\ud800"]}}'),
    ("Start", '{"setup":{"game":"five_dice","number":11}}'),
    ("Start", '{"setup":{"game":"five_dice","number":10,"robots":["hard"]}}'),
    ("ChangeSetup", '{"part":{"robots":["wizard"]}}'),
    ("ChangeSetup", '{"part":{"game":"practice_two"}}'),
]


@pytest.fixture
def show():
    room = Room(screen=True)
    room.say("Sam and Jo")
    return room


def buttons(room):
    return [button["label"] for button in room.last.view["buttons"]]


def scoring(room):
    return [die["face"] for die in room.last.view["dice"] if die["scoring"]]


def test_only_a_device_that_declares_apl_gets_it(room):
    request = room.echo.envelope("LaunchRequest")
    request["context"]["Viewport"] = {"shape": "ROUND", "mode": "NEW_KIND"}
    assert room.echo.send(request).view is None


def test_the_buttons_are_just_the_legal_moves(show):
    assert buttons(show) == ["Roll"]
    for label, dice, legal in [
        ("Roll", "1 2 3 4 6 6", ["Roll"]),
        ("Roll", "5 5 5 2 3", ["Roll", "Pass"]),
        ("Pass", "", ["Roll"]),
        ("Roll", SIX_HUNDRED, ["Roll", "Pass"]),
        ("Pass", "", ["Continue", "Fresh dice"]),
        ("Fresh dice", SIX_ONES, ["Play again", "Change game"]),
    ]:
        show.load_dice(dice)
        show.tap(show.button(label))
        assert buttons(show) == legal
    assert (show.last.view["won"], show.last.view["banner"]) == (True, "Sam wins!")


def test_the_view_shows_the_dice_the_points_and_the_scores(show):
    show.say("roll", "pass", "roll", "roll", dice=f"{SIX_HUNDRED} 1 2 3 4 6 6 5 5 2 3 4")
    view = show.last.view
    assert (view["banner"], view["headline"]) == ("Jo's turn", "200 this turn")
    assert (view["aside"], scoring(show)) == ([1], [5, 5])
    assert view["scores"] == [
        {"name": "Sam", "total": "600", "percent": 6, "current": False, "seat": 1},
        {"name": "Jo", "total": "0", "percent": 0, "current": True, "seat": 2},
    ]


def test_a_touch_is_the_same_command_as_the_word(show, room):
    show.load_dice(SIX_HUNDRED)
    assert show.tap(show.button("Roll")) == room.say("Sam and Jo", "roll", dice=SIX_HUNDRED)


def test_a_doubled_or_stale_tap_makes_no_move(show):
    roll, session = show.button("Roll"), show.echo.session
    show.load_dice(BUST)
    show.tap(roll)
    before = show.item
    for state in (show.echo.session, session, None):
        show.echo.session = state
        assert "made no move" in show.tap(roll)
        assert show.item == before


def test_a_doubled_no_does_not_answer_the_next_question(show):
    show.say("roll", "pass", "roll", "pass", "new game", dice=f"{SIX_HUNDRED} {SIX_HUNDRED}")
    no = show.button("No")
    show.tap(no)
    show.tap(no)
    assert show.table.game.offered


@pytest.mark.parametrize(
    "arguments",
    [[], [1, 2.5, None], [{"a": 1}], *([tag, "1 roll", fields] for tag, fields in STRANGE)],
)
def test_a_strange_tap_changes_nothing(show, arguments):
    before = show.item
    assert "went wrong" not in show.echo.tap(arguments).speech
    assert show.item == before


def test_a_tap_rerolls_a_die(show):
    show.say("play three dice", "roll", dice="2 6 2 5")
    assert buttons(show) == ["Check"]
    show.tap(show.last.view["dice"][2])
    assert [die["face"] for die in show.last.view["dice"]] == [2, 6, 5]


@pytest.mark.parametrize("then", ["roll", "reroll", "keep"])
def test_taps_choose_dice_and_always_make_a_legal_choice(show, then):
    show.say("use classic rules", "roll", dice="1 4 4 4 5 6")
    assert show.last.view["dice"][5]["tap"] == []
    for place, chosen, legal in [
        (4, [1, 4, 4, 4], ["Roll", "Pass"]),
        (3, [1], ["Roll"]),
        (2, [1, 4, 4, 4], ["Roll", "Pass"]),
        (3, [1], ["Roll"]),
        (0, [1, 4, 4, 4, 5], ["Roll", "Pass"]),
        (1, [1, 5], ["Roll"]),
        (0, [5], ["Roll"]),
    ]:
        show.tap(show.last.view["dice"][place])
        assert (scoring(show), buttons(show)) == (chosen, legal)
    show.say(then, dice="1 2 3 4 6")
    assert (show.table.game.aside, show.table.game.turn_points) == ((5,), 150)


def test_the_screen_counts_down_to_the_target(show):
    show.say("roll", dice="1 2 3 4 6 6")
    assert show.last.view["detail"] == "Five dice left · 600 to get in"
    show.say("roll", dice="5 5 5 2 3")
    assert show.last.view["detail"] == "Two dice left · 9,400 to go"
    show.say("pass", "roll", dice=BUST)
    assert (show.last.view["headline"], show.last.view["detail"]) == (
        "Jo busted",
        "Sam: 9,400 to go",
    )
    show.say("roll", dice="1 1 1 5 5 5")
    assert show.last.view["detail"] == "Hot dice! · 7,900 to go"


@pytest.mark.parametrize(
    ("version", "drawn"),
    [("1.0", False), ("1.3", False), ("1.4", True), ("1.10", True), ("2024.3", True), (None, True)],
)
def test_a_device_with_an_older_apl_gets_speech_alone(show, version, drawn):
    request = show.echo.envelope_for("score")
    (apl,) = request["context"]["System"]["device"]["supportedInterfaces"].values()
    apl["runtime"]["maxVersion"] = version
    exchange = show.echo.send(request)
    assert (exchange.view is not None, exchange.listening) == (drawn, True)


def test_a_tap_leaves_the_microphone_closed_and_the_session_open(show):
    show.press("Roll", dice=SIX_HUNDRED)
    assert {"shouldEndSession", "reprompt"}.isdisjoint(show.last.response["response"])
    assert "Sam is in with 600" in show.say("pass")
    assert show.last.listening
    assert not show.last.request["session"]["new"]


def test_of_equal_dice_the_one_that_was_tapped_is_put_back(show):
    show.say("use classic rules", "roll", dice="1 1 1 2 3 5")
    show.tap(show.last.view["dice"][0])
    assert [die["scoring"] for die in show.last.view["dice"]] == [0, 1, 1, 0, 0, 1]


def test_keeping_them_all_overrules_a_choice(show):
    show.say("use classic rules", "roll", dice="1 1 1 2 3 5")
    show.tap(show.last.view["dice"][5])
    assert "1,050" in show.say("keep them all")


def test_the_steps_follow_what_robot_kept_and_hold_back_its_total():
    room = Room(screen=True)
    room.say("use classic rules", "play the robot")
    room.press("Roll", dice=f"{BUST}  1 2 3 4 5 5  4 4 4 4 6")
    view = room.last.view
    assert [(s["banner"], s["headline"], s["gold"]) for s in view["steps"]] == [
        ("Your turn", "You busted", [0] * 6),
        ("Robot's turn", "100 this turn", [1, 0, 0, 0, 0, 0]),
        ("Robot's turn", "900 this turn", [1, 1, 1, 1, 0]),
        ("Robot's turn", "Robot banked 900", [1, 1, 1, 1, 0]),
    ]
    assert view["scores"][1]["earlier"] == {"total": "0", "percent": 0, "until": 3}


def test_a_win_ranks_the_players(show):
    show.say("roll", "pass", "roll", dice=f"{SIX_HUNDRED} {SIX_ONES}")
    assert [(row["place"], row["name"]) for row in show.last.view["scores"]] == [
        (1, "Jo"),
        (2, "Sam"),
    ]


@pytest.mark.parametrize("game", ["use classic rules", "play five dice", "play scorecard"])
def test_long_names_and_three_robots_fit_a_response(game):
    """The room checks the size of each."""
    room, steps = Room(screen=True, seed=3), []
    room.say(game, f"the players are {' and '.join(TEN_NAMES[:7])}", *["add a robot"] * 3)
    room.say("read all the dice", "auto roll")
    while len(steps) < 150 and room.table.live_game:
        view = room.last.view
        room.tap([*view["buttons"], *(box for box in view["card"] if box["tap"])][-1])
        steps.append(len(room.last.view["steps"]))
        if room.echo.asked == "confirm":
            room.press("Yes")
    assert max(steps) >= 12
