"""Which names are allowed, and who is meant by one."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count

from msgspec.structs import replace

from dice_game.dialog.parsing import Parser
from dice_game.dialog.refusals import Reason
from dice_game.dialog.table import Table
from dice_game.dialog.table.players import ROBOT, Name, Player, StandIn, folded
from dice_game.games.game import Refusal
from dice_game.strategy import Level

MAX_BYTES = 24  # of UTF-8: the saved record's size depends on it
WAKE_WORDS = frozenset({"alexa", "amazon", "echo", "computer", "ziggy"})
# Each is one person, in any language, because a table keeps its names when its language changes.
_PET_NAMES = (
    {"mum", "mummy", "mom", "mommy", "mam", "mama", "mamá", "mami", "mutti"},
    {"dad", "daddy", "papa", "papá", "papi", "vati"},
    {"grandma", "gran", "granny", "oma", "omi", "abuela", "abuelita"},
    {"grandpa", "grandad", "granddad", "opa", "opi", "abuelo", "abuelito"},
)


def checked(heard: str, taken: Iterable[Name], parser: Parser) -> str:
    """The name as it will be stored and spoken, or a refusal."""
    name = " ".join(unicodedata.normalize("NFC", heard).replace("\u2019", "'").split())
    if not name or name == "?":
        raise Refusal(Reason.NAME_UNHEARD)
    if problem := _why_unsayable(name) or parser.reserved(name):
        raise Refusal(problem)
    if folded(name) in map(folded, taken):
        raise Refusal(Reason.NAME_TAKEN, name=name)
    return name


def can_be_said(words: str) -> bool:
    return not _why_unsayable(words)


def _why_unsayable(name: str) -> Reason | None:
    if WAKE_WORDS.intersection(re.findall(r"[a-z]+", name.casefold())):
        return Reason.NAME_IS_WAKE_WORD
    if not name[:1].isalpha() or any(
        unicodedata.category(letter)[0] not in "LMN" and letter not in " '-." for letter in name
    ):
        return Reason.NAME_UNSPEAKABLE
    return Reason.NAME_TOO_LONG if len(name.encode()) > MAX_BYTES else None


def all_checked(heard: Iterable[str], parser: Parser) -> list[Name]:
    found: list[Name] = []
    for name in heard:
        found.append(checked(name, found, parser))
    return found


def sounding_like(table: Table, name: str, parser: Parser) -> list[Player]:
    sound = parser.sound(name)
    return [p for p in table.people if isinstance(p.name, str) and parser.sound(p.name) == sound]


def seated_as(table: Table, name: str, parser: Parser) -> Player | None:
    """The one person with that name; or else that sound, that part or that pet name."""
    exact = [player for player in table.people if folded(player.name) == folded(name)]
    partly = [
        p
        for p in table.people
        if isinstance(p.name, str) and folded(name) in folded(p.name).split()
    ]
    also = next((names for names in _PET_NAMES if name.lower() in names), ())
    fondly = [player for player in table.people if str(player.name).lower() in also]
    found = exact or sounding_like(table, name, parser) or partly or fondly
    return found[0] if len(found) == 1 else None


def find(table: Table, who: Name, parser: Parser) -> Player:
    """By name; or "player 2" by seat, once that player has a name."""
    seated = table.everyone
    if not seated:
        raise Refusal(Reason.NO_PLAYERS if table.game else Reason.NO_GAME)
    if isinstance(who, str):
        if player := seated_as(table, who, parser):
            return player
        if table.game and parser.is_speaker(who):
            return replace(table.person(table.game.current.up), id=table.game.current.id)
        if stand_in := parser.stand_in(who):
            return find(table, stand_in, parser)
    elif named := [player for player in (*seated, *table.seated) if player.name == who]:
        return named[0]
    elif who == ROBOT and (robots := [player for player in seated if player.level]):
        return robots[0]
    else:
        by_place = {StandIn(at): each for at, each in enumerate(seated, 1) if not each.nameless}
        if isinstance(who, StandIn) and who in by_place:
            return by_place[who]
    raise Refusal(Reason.NO_SUCH_PLAYER)


def find_owner(table: Table, who: Name, parser: Parser) -> Player:
    """Only where a possessive may be meant, or "remove Andreas" would remove Andrea."""
    if isinstance(who, str) and not seated_as(table, who, parser):
        return seated_as(table, parser.owner(who), parser) or find(table, who, parser)
    return find(table, who, parser)


def enrolled(table: Table, name: Name, level: Level | None = None) -> tuple[Table, int]:
    """The table with this player known to it, and their id. A name is the same person again."""
    left_to_teams = {seat.id for seat in table.seats if seat.id not in seat.members}
    for player in table.players:
        same = (folded(player.name), player.level) == (folded(name), level)
        if same and not (player.nameless or player.id in left_to_teams):
            return table, player.id
    used = {p.id for p in table.players} | {best.seat for best in table.records.bests.values()}
    used |= {given.seat for given in table.roster.head_starts}
    free = next(number for number in count(1) if number not in used)
    return table.with_players(*table.players, Player(free, name, level)), free


def all_enrolled(
    table: Table, names: Iterable[Name], level: Level | None = None
) -> tuple[Table, tuple[int, ...]]:
    seats = []
    for name in names:
        table, seat = enrolled(table, name, level)
        seats.append(seat)
    return table, tuple(seats)
