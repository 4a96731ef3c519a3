"""In every game, any run of changes and as many undos leave the table as it was."""

from random import Random

import pytest
from msgspec.structs import replace

from dice_game.dialog.routes import INTENTS
from dice_game.play import GAME_TYPES
from simulator.recognition.recognizer import recognizer
from tests.room import TITLES, Room

NAMES = ("Mum", "Dad", "Poppy", "Oliver", "Mary Jane")
MOVES = """roll|pass|next|I'll take it|my turn|yes|no|continue|I'm ready|fresh dice|take the offer|
    keep the ones|reroll the first die|score chance|cross out ones|I meant chance|650|
    take the chance|I scored 700|bust|three pairs|1 2 3 4 6 in chance|no, 500|no, bust|roll a die|
    {0} didn't farkle, she had 600|I rolled 1 1 1 2 3 4|2 2 3 3 3|score threes|
    18 in sixes|I got a yahtzee|no, cross out twos|do that|three pairs 1500|500 then 700"""
OTHERS = """add {0}|add a robot|remove {0}|skip {0}|call {0} Kim|call Kim {0}|make robot easier|
    {0} is sitting out|{0} is back|{0} starts on 500|{0} doesn't need to get in|no head starts|
    five rounds each|finish this round|one more go each|no limit|play on|best of three|
    end the match|make two teams|no teams|
    put {0} on {1}'s team|{0} and {1} against Al and Bo|{0} goes first|
    start with {0}|roll for who starts|Mary Jane is two people|Mary Jane is one person|
    add 100 to {0}|take 50 off {0}|set {0}'s score to 900|keep score|you roll for us|
    use classic rules|turn straights on|play to 2000|you must bank at least 300|new game|
    three pairs counts|no minimum to start|everyone gets one last turn|going over is fine|
    we pick which dice to keep|always start with six fresh dice|get rid of the straights rule|
    end the game|finish now|play again|just me|two players|play the robot|me against the robot|
    quick game|a new game of farkle|play scorecard|five dice|daily challenge|just roll two dice"""
MOVES, OTHERS = ([line.strip() for line in lines.split("|")] for lines in (MOVES, OTHERS))
GAMES = [id for id, game in GAME_TYPES.items() if game.can_be_undone]


def test_the_lines_ask_for_every_command_that_may_change_the_table():
    said = {recognizer().hear(line.format(*NAMES)).intent["name"] for line in MOVES + OTHERS}
    others = {name: command for name, command in INTENTS.items() if name not in said}
    changing = {
        name
        for name, command in others.items()
        if command.changes_game or command.changes_rules or hasattr(command, "setup")
    }
    assert changing == {"UndoIntent", "MisheardIntent"}
    assert "AMAZON.FallbackIntent" not in said


def as_played(table, **marks):
    """Without the settings, and without the note that the daily challenge has been offered."""
    saved = {id: replace(table.saved_game(id), **marks) for id in GAME_TYPES}
    saved["daily"] = saved["daily"].game
    parts = table.roster, table.records, table.recent, table.finished
    return table.game_id, saved, *parts, table.real_dice


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", GAMES)
def test_changes_and_their_undos_leave_the_table_as_it_was(game, seed):
    random, room = Random(f"{game} {seed}"), Room(seed=seed)
    players = f" with {' and '.join(NAMES)}" if GAME_TYPES[game].has_players else ""
    start = f"play {TITLES[game]}{players}"
    room.say("play to 2000", *(["keep score"] if seed % 2 else []), start)

    def say(line):
        told = room.say(line)
        return room.say("yes") if room.echo.asked == "confirm" else told

    for _ in range(10 if players else 2):
        earlier, depth = [], random.randint(1, 5)
        while len(earlier) < depth:
            before, line = room.table, random.choice(random.choice([MOVES, OTHERS]))
            if before.game_id == "daily":
                line = "play five dice"  # as a move there would be for good
            told = say(line.format(*random.sample(NAMES, 2)))
            if as_played(room.table) != as_played(before):
                earlier.append((line, as_played(before, rethrown=False)))
                assert told != room.last.reprompt, f'"{line}" must say what it did'
        for line, was in reversed(earlier):
            if random.random() < 0.5:
                room.say(".silence")
            assert "is undone" in say("ask the dice game to undo"), line
            assert as_played(room.table, rethrown=False) == was, line
        for line in random.choices(MOVES * 4 + OTHERS[:24], k=8):  # on to another position
            say(line.format(*random.sample(NAMES, 2)))
        assert room.table.game_id == game or say(start)
