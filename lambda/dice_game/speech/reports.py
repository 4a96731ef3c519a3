"""What is said about the table as a whole, in any game."""

from collections.abc import Callable

from dice_game.dialog.events import Explained, Report
from dice_game.dialog.names import is_numbered
from dice_game.dialog.table import Kind, Table
from dice_game.games.game import Action, Game, Move, Thrown
from dice_game.speech import guidance, house_rules
from dice_game.speech.families import FAMILIES, title
from dice_game.speech.voice import Voice
from dice_game.speech.words import (
    ONE_SHOT_ROLL,
    OPEN_AGAIN,
    capital,
    counted,
    faces,
    joined,
    listed,
    quoted,
)

COME_BACK = f"If I go quiet, wake me and say {ONE_SHOT_ROLL}."
_MOST_TOTALS = 4  # at a larger table, only the totals that matter are read out


def say(report: Report, voice: Voice) -> str:
    words = _REPORTS[report]
    return words if isinstance(words, str) else words(voice)


def rules(event: Explained, table: Table) -> list[str]:
    """A game with no rule on the topic gives all of its rules."""
    topics = FAMILIES[event.kind].rules(event.kind, table)
    return [topics[event.topic]] if event.topic in topics else list(topics.values())


def score_for(seat: int, game: Game, voice: Voice) -> str:
    return joined(_totals((seat,), game, voice), _turn(voice) if game.current.id == seat else "")


def runners_up(game: Game, voice: Voice) -> str:
    others = tuple(seat for seat in game.seat_ids if seat not in game.winners)
    return _totals(others, game, voice) if others and len(game.seats) <= _MOST_TOTALS else ""


def _welcome(voice: Voice) -> str:
    return "Welcome back." if voice.table.moves else "Welcome to the Dice Game!"


def _started(voice: Voice) -> str:
    table, seated = voice.table, voice.table.seated
    nameless = all(map(is_numbered, seated))
    names = ("you" if (name := voice.name(seat)) == "You" else name for seat in table.lineup)
    who = counted(len(seated), "player") if nameless else listed(names)
    newcomers = not (table.records.tallies or voice.brief) and len(table.games) == 1
    return joined(
        f"{title(table.kind)}, for {who}." if table.kind.has_players else f"{title(table.kind)}.",
        FAMILIES[table.kind].introduction(table.game, voice),
        COME_BACK if newcomers else "",
    )


def _totals(seats: tuple[int, ...], game: Game, voice: Voice) -> str:
    return listed(f"{voice.does(seat, 'have')} {game.seat(seat).total:,}" for seat in seats) + "."


def _turn(voice: Voice) -> str:
    game = voice.table.live_game
    return FAMILIES[voice.table.kind].turn(game, voice) if game else ""


def _scores(voice: Voice, *, everyone: bool = False) -> str:
    game = voice.table.game
    if game is None or not voice.table.kind.has_players:
        return _turn(voice)
    if everyone or len(game.seats) <= _MOST_TOTALS:
        return joined(_totals(game.seat_ids, game, voice), _turn(voice))
    leader = game.seat(game.leaders[0])
    recent = dict.fromkeys(seat for seat in (game.current.id, game.previous) if seat is not None)
    if not leader.total:
        return joined(_totals(tuple(recent), game, voice), "Nobody has scored yet.", _turn(voice))
    leads = "shares the lead" if len(game.leaders) > 1 else "leads"
    others = tuple(seat for seat in recent if seat != leader.id)
    told = _totals(others, game, voice) if others else ""
    return joined(
        told, f"{voice.table.player(leader.id).name} {leads} with {leader.total:,}.", _turn(voice)
    )


def _score(voice: Voice, *, everyone: bool = False) -> str:
    game = voice.table.live_game
    return joined(
        _scores(voice, everyone=everyone),
        "Nothing yet this turn." if game and not game.dice else "",
    )


def _needed(voice: Voice) -> str:
    game = voice.table.live_game
    return (FAMILIES[voice.table.kind].needed(game) if game else "") or _scores(voice)


def _standing(voice: Voice) -> str:
    table, game = voice.table, voice.table.game
    if game is None:
        return ""
    if game.winners:
        return f"{listed(map(voice.name, game.winners))} won the last game."
    return joined(
        "" if table.kind is Kind.TEN_THOUSAND else f"This is {title(table.kind)}.", _scores(voice)
    )


def _players(voice: Voice) -> str:
    table, game = voice.table, voice.table.live_game
    if not table.kind.has_players:
        return "Practice has no players: anyone can roll."
    if not table.lineup:
        return "Nobody is playing yet."
    names = listed(f"{p.name} on {p.level}" if p.level else p.name for p in table.seated)
    whose = f"It's {table.player(game.current.id).name}'s turn." if game and not voice.alone else ""
    return joined(f"{capital(counted(len(table.lineup), 'player'))}: {names}.", whose)


def _records(voice: Voice) -> str:
    records = voice.table.records
    tallies = sorted(records.tallies, key=lambda tally: -tally.wins)
    return (
        joined(
            *(f"{name} has won {wins} of {games}." for name, wins, games in tallies),
            *(
                f"The best {FAMILIES[kind].RECORD} in {title(kind)} is {best.points:,}, "
                f"by {best.name}."
                for kind, best in records.bests.items()
            ),
        )
        or "There are no records yet."
    )


def _last_throw(voice: Voice) -> str:
    thrown, game = voice.table.thrown, voice.table.game
    if game and game.dice:
        thrown = Thrown(game.current.id, game.dice)
    if thrown is None:
        return "Nothing has been rolled this turn."
    return f"{voice.name(thrown.seat)} rolled {faces(thrown.dice)}."


def _goodbye(voice: Voice) -> str:
    if not voice.table.live_game:
        return "Goodbye."
    return "Game saved." if voice.brief else f"Your game is saved. To come back, say {OPEN_AGAIN}."


def _paused(voice: Voice) -> str:
    """It suggests a one-shot roll only when there is nothing to decide first."""
    game = voice.table.live_game
    way_back = ONE_SHOT_ROLL if game and game.legal_moves() == (Move(Action.ROLL),) else OPEN_AGAIN
    paused = "Paused, and saved." if game else "Paused."
    return paused if voice.brief else f"{paused} When you're ready, say {way_back}."


_REPORTS: dict[Report, str | Callable[[Voice], str]] = {
    Report.WELCOME: _welcome,
    Report.STANDING: _standing,
    Report.STARTED: _started,
    Report.DISCARDED: "New game.",
    Report.SWITCHED: lambda voice: joined(f"Back to {title(voice.table.kind)}.", _scores(voice)),
    Report.EXPERT: lambda voice: f"Expert mode {'on' if voice.brief else 'off'}.",
    Report.SCORE: _score,
    Report.ALL_SCORES: lambda voice: _score(voice, everyone=True),
    Report.NEEDED: _needed,
    Report.OPTIONS: guidance.options,
    Report.PLAYERS: _players,
    Report.HOUSE_RULES: lambda voice: house_rules.summary(voice.table),
    Report.GAMES: (
        "Ten Thousand is a race with six dice. In Three Dice and Five Dice, you reroll for the "
        f"best hand. Say {quoted(f'play {kind}' for kind in Kind if kind.has_players)}. "
        'You can also "practice with two dice", or three.'
    ),
    Report.RECORDS: _records,
    Report.LAST_THROW: _last_throw,
    Report.HELP: guidance.help_now,
    Report.CROSSED: "Another request got there first, so that one didn't count.",
    Report.FAILED: "Sorry, something went wrong, and that may not have counted.",
    Report.DAMAGED: "Sorry, your saved game is damaged, and I can't read it.",
    Report.TOO_NEW: (
        "Your game was saved by a newer version of this skill, so I can't open it just now. "
        "It's safe, so please try again later."
    ),
    Report.WIPED: "All right, a fresh start.",
    Report.GOODBYE: _goodbye,
    Report.PAUSED: _paused,
    Report.ENDED: "The game is ended. Thanks for playing.",
    Report.FORGOTTEN: "I've erased this device's games, names, rules and records. Goodbye.",
}
