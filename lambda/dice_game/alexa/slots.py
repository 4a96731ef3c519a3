"""Reads slots into the fields of a command. A name means the same in every intent and command."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, cached_property
from operator import methodcaller
from typing import Any

from msgspec.structs import replace

from dice_game.dialog.commands.answers import Answer, No, Yes
from dice_game.dialog.commands.entries import Turn
from dice_game.dialog.commands.explaining import Combination, Topic
from dice_game.dialog.commands.leaving import Stop
from dice_game.dialog.commands.moves import Pass, Roll
from dice_game.dialog.commands.queries import Misheard, Place, Unknown
from dice_game.dialog.commands.starting import Start
from dice_game.dialog.parsing import Count, Names, Picks, ShortAnswer, Unheard
from dice_game.dialog.protocol import Command
from dice_game.dialog.refusals import Reason
from dice_game.dialog.setup import QUICK, Setup
from dice_game.dialog.table.names import can_be_said
from dice_game.dialog.table.players import ROBOTS, Name, StandIn
from dice_game.games.game import Refusal
from dice_game.languages import Language
from dice_game.play import GAME_TYPES
from dice_game.strategy import Level

_ROBOTS = {f"robot_{robot.number}": robot for robot in ROBOTS}
# Several slots take dice, so that no phrase of one intent is also another's.
_DICE = ("face", "dice", "some_dice", "set", "hand")
_NUMBERS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_SIDES = ("names", "rivals", "third_team", "fourth_team", "fifth_team")
_TURNS = ("first", "second", "third", "fourth")
_SHORT_ANSWERS = {
    ShortAnswer.YES: Yes,
    ShortAnswer.NO: No,
    ShortAnswer.STOP: Stop,
    ShortAnswer.ROLL: Roll,
    ShortAnswer.PASS: Pass,
}

_GAME_SLOTS = ("game", "variant", "nearest")  # each has some of the games' names
_NAMES = [name for game in GAME_TYPES.values() if game.has_players for name in game.presets]

# The ids that the values of each custom slot may have.
IDS: dict[str, Iterable[Any]] = {
    **dict.fromkeys(_GAME_SLOTS, _NAMES),
    "level": Level,
    "topic": Topic,
    "switch": ("on", "off"),
    "robot": _ROBOTS,
    "place": Place,
    "hand": Combination,
    "turn": (*range(1, 21), -1),
    "preference": ("expert", "sounds", "auto_roll"),
    **{slot: [slot] for slot in ("points", "own_dice", "quick")},
    **{f"{place}_bust": ["bust"] for place in _TURNS},
    **{slot: ids for game in GAME_TYPES.values() for slot, ids in game.slot_ids.items()},
}
IDS["lone_preference"] = IDS["preference"]


@cache
def numbered(slot: str) -> tuple[str, ...]:
    """The slots that carry a list, in order. A slot's name may have no digits."""
    return slot, *(f"{slot}_{number}" for number in _NUMBERS)


class Slots:
    """Each method gives None for a slot that was left empty."""

    def __init__(self, slots: Mapping[str, Any], language: Language, **words: list[str]) -> None:
        """`words` are for a slot, and arrived in some other."""
        self._slots, self._language, self._words = slots, language, words

    def heard(self, name: str) -> list[str]:
        """Where a locale has no slots with several values, a list comes in numbered ones."""
        slots = [self._slots[each] for each in numbered(name) if each in self._slots]
        heard = [part.value for slot in slots for part in slot.slot_value.values]
        return self._words.get(name, heard)

    def present(self, *names: str) -> list[str]:
        return [name for name in names if name in self._slots]

    def is_only(self, name: str) -> bool:
        return list(self._slots) == [name]

    def number(self, name: str) -> Count:
        if name not in self._slots:
            return None
        digits = re.sub(r",|\.(?=[0-9]{3}\b)", "", self.heard(name)[0].strip())
        return int(digits) if re.fullmatch(r"-?[0-9]{1,9}", digits) else Unheard.WORDS

    def one_of(self, name: str, otherwise: Reason | None = None) -> Any:
        """By the very words or, failing that, by the id that Alexa resolved."""
        if name not in self._slots:
            return None
        slot, known = self._slots[name], {str(option): option for option in IDS[name]}
        ids = [self._language.value_id(name, self.heard(name)[0])]
        if slot.resolutions:
            ids.append(slot.resolutions.resolutions_per_authority[0].values[0].value.id)
        found = next((known[id] for id in ids if id in known), None)
        if found is None and otherwise:
            raise Refusal(otherwise)
        return found

    def first_of(self, *names: str) -> Any:
        """For slots that give one field. A sample has at most one of them."""
        found = (self.one_of(name, Reason.NOT_UNDERSTOOD) for name in self.present(*names))
        return next(found, None)

    def game(self) -> Any:
        """A name may land in the slot that has the other names."""
        if (name := next(iter(self.present("game", "variant")), None)) is None:
            return None
        ids = (self._language.value_id(slot, self.heard(name)[0]) for slot in _GAME_SLOTS)
        if found := self.one_of(name) or next(filter(None, ids), None):
            return found
        raise Refusal(Reason.UNKNOWN_GAME, name=self.to_say_back(name))

    def to_say_back(self, name: str) -> str:
        """Empty if the words could not be a name, as a wake word could not."""
        words = " ".join(self.heard(name))
        return words if can_be_said(words) else ""

    def setup(self) -> Setup:
        count = self.count()
        names = self.people.names if count is None else ()
        number = self.number("number") if count is None else count
        return Setup(
            names=names or None,
            number=None if names else number,
            robots=self._robots(),
            real_dice=True if self.first_of("own_dice") else None,
            target=QUICK if self.first_of("quick") else None,
            rounds=self.number("rounds"),
        )

    def _robots(self) -> tuple[Level | None, ...] | None:
        if not self.present("robots", "level"):
            return None
        count = self.number("robots") if self.present("robots") else 1
        if not (isinstance(count, int) and 1 <= count <= len(ROBOTS)):
            raise Refusal(Reason.TOO_MANY_ROBOTS, len(ROBOTS))
        return (self.one_of("level", Reason.UNKNOWN_LEVEL),) * count

    @cached_property
    def people(self) -> Names:
        """Any words can land in a name slot."""
        parser = self._language.parser
        if values := self.heard("names"):
            people = parser.names([*self.heard("name"), *values])
        else:
            people = Names(tuple(map(parser.name, self.heard("name"))))
        if self.count() is None and any(map(parser.is_talk, " ".join(people.names).split())):
            raise Refusal(Reason.NOT_UNDERSTOOD)
        return people

    def sides(self) -> tuple[tuple[str, ...], ...]:
        parser = self._language.parser
        sides = tuple(parser.names(self.heard(name)).names for name in self.present(*_SIDES))
        words = " ".join(name for side in sides for name in side).split()
        if len(sides) < 2 or not all(sides) or any(map(parser.is_talk, words)):
            raise Refusal(Reason.NOT_UNDERSTOOD)
        return sides

    def mate(self) -> Name | None:
        team = self.number("team")
        return StandIn(team) if isinstance(team, int) else self.person("mate")

    def turns(self) -> tuple[Turn, ...]:
        """Of several in one breath. A slot for a bust takes any word, so it must have resolved."""
        turns = []
        for place in _TURNS:
            is_bust = self.first_of(f"{place}_bust")
            if (points := 0 if is_bust else self.number(f"{place}_points")) is not None:
                turns.append(Turn(self.person(f"{place}_player") or "", points))
            elif self.present(f"{place}_player"):
                raise Refusal(Reason.COUNT_UNHEARD)
        return tuple(turns)

    def whole_names(self) -> tuple[str, ...]:
        """The same people, if only "and" and pauses divide them."""
        parser = self._language.parser
        return tuple(map(parser.name, parser.parts([*self.heard("name"), *self.heard("names")])))

    def stray(self, lone: Sequence[str]) -> Command | None:
        """Slots that are a whole sample take any words. None if those are their own."""
        names = next((each for each in map(str.split, lone) if {*each} == {*self._slots}), None)
        if not names or self.count() is not None:
            return None
        heard = [words for name in names for words in self.heard(name)]
        words = [each for each in heard if each != "?"]
        if not words or any(map(self._has_own, names)) or re.search(r"\d", " ".join(words)):
            return None
        stray = filled(Answer(stray=True), Slots({}, self._language, names=words))
        if isinstance(stray, Answer) and len(stray.names) == 1 and "?" in heard:
            return Answer(Unheard.WORDS)  # either a second name or that player's points is missing
        return stray

    def _has_own(self, name: str) -> bool:
        if name == "number":
            return self.number(name) is not Unheard.WORDS
        if name == "some_dice":
            return self.dice() is not Unheard.WORDS
        return name in IDS and self.one_of(name) is not None

    def dice(self) -> Picks | None:
        faces = [*"".join(self.heard("faces"))]  # said in a row, they arrive as one number
        phrases = [*faces, *(phrase for name in _DICE for phrase in self.heard(name))]
        return self._language.parser.dice(phrases) if phrases else None

    def count(self) -> int | None:
        """A lone word in a slot for dice or names may be a number: "2", or "for"."""
        words = [
            phrase for name in (*_DICE, "faces", "names", "count") for phrase in self.heard(name)
        ]
        return self._language.parser.count(words[0]) if len(words) == 1 else None

    def who(self) -> Name | None:
        if (seat := self.number("seat")) is not None:
            return StandIn(seat if isinstance(seat, int) else 0)
        if robot := self.one_of("robot"):
            return _ROBOTS[robot]
        return self.person("robot") or self.person("player")

    def person(self, name: str) -> str | None:
        words = self.heard(name)
        return self._language.parser.name(words[0]) if words else None

    def short_answer(self) -> ShortAnswer | None:
        return self._language.parser.short_answer(" ".join(self.heard("names")))

    def switch(self) -> bool | None:
        setting = self.one_of("switch", Reason.NOT_UNDERSTOOD)
        return None if setting is None else setting == "on"


# How each field of a command is read. One that is named after a game's own slot needs no line,
# and is also filled by that slot's `lone_` twin, which is a whole sample.
FIELDS: dict[str, Callable[[Slots], Any]] = {
    **{
        slot: methodcaller("first_of", slot, f"lone_{slot}")
        for game in GAME_TYPES.values()
        for slot in game.slot_ids
    },
    "number": lambda slots: slots.number("number"),
    "plus": lambda slots: tuple(map(slots.number, slots.present("plus", "and_plus"))) or None,
    "round": lambda slots: slots.number("round"),
    "was": lambda slots: slots.number("was"),
    "preference": lambda slots: (
        slots.one_of("preference", Reason.UNKNOWN_RULE) or slots.first_of("lone_preference")
    ),
    "setup": Slots.setup,
    "turn": lambda slots: slots.first_of("turn"),
    "names": lambda slots: slots.people.names or None,
    "doubtful": lambda slots: slots.people.doubtful,
    "whole_names": Slots.whole_names,
    "sides": Slots.sides,
    "mate": Slots.mate,
    "dice": Slots.dice,
    "who": Slots.who,
    "rival": lambda slots: slots.person("rival"),
    "turns": Slots.turns,
    "mover": lambda slots: slots.person("mover"),
    "place": lambda slots: slots.first_of("place"),
    "hand": lambda slots: slots.one_of("hand"),
    "points": lambda slots: slots.first_of("points"),
    "spoken_points": lambda slots: slots.number("points"),
    "called": lambda slots: slots.game() or slots.one_of("nearest", Reason.UNKNOWN_TOPIC),
    "lacked": lambda slots: slots.to_say_back("lacked"),
    "bare": lambda slots: slots.is_only("nearest"),
    "level": lambda slots: slots.one_of("level", Reason.UNKNOWN_LEVEL),
    "topic": lambda slots: slots.one_of("topic", Reason.UNKNOWN_TOPIC),
    "switch": Slots.switch,
    "setting": lambda slots: (
        "on" if slots.present("stated") else slots.one_of("switch") or slots.one_of("setting")
    ),
    "rules": lambda slots: slots.one_of("rules"),
    "rule": lambda slots: (
        slots.one_of("rule") or slots.one_of("plain_rule") or slots.one_of("stated")
    ),
}


def filled(command: Command, slots: Slots) -> Command:
    """The command with each field that a slot gives; or whatever takes its place."""
    # A name slot swallows short answers; alone, they mean what they usually do.
    if isinstance(command, Answer) and (short := slots.short_answer()):
        return _SHORT_ANSWERS[short]()
    try:
        values = {name: FIELDS[name](slots) for name in command.__struct_fields__ if name in FIELDS}
    except Refusal as refusal:
        return (
            Unknown() if refusal.event.reason == Reason.NOT_UNDERSTOOD else Misheard(refusal.event)
        )
    if slots.heard("count") and slots.count() is None:
        return Unknown()
    if isinstance(command, Answer) and (count := slots.count()) is not None:
        values |= {"number": count, "names": None, "dice": None}
    if isinstance(command, Start):
        values["setup"] = command.setup.plus(values["setup"])
    given = {name: value for name, value in values.items() if value is not None}
    return replace(command, **given)
