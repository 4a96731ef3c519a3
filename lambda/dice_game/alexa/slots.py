"""Reads slots into the fields of a command. A name means the same in every intent and command."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache, cached_property
from typing import Any

from dice_game.dialog.commands.explaining import Combination, Topic
from dice_game.dialog.commands.house_rules import STATED, WAYS_TO_SET, Setting
from dice_game.dialog.commands.queries import Place
from dice_game.dialog.hearing import Count, Names, Picks, Unheard
from dice_game.dialog.refusals import Unclear
from dice_game.dialog.table import Kind
from dice_game.dialog.table.kinds import Variant
from dice_game.dialog.table.players import ROBOTS, Name, StandIn
from dice_game.games.game import Refusal
from dice_game.games.ten_thousand.rules import RULE_SETS
from dice_game.languages import Language
from dice_game.strategy import Level

_ROBOTS = {f"robot_{robot.number}": robot for robot in ROBOTS}
# Several slots take dice, so that no phrase of one intent is also another's.
_DICE = ("face", "dice", "some_dice", "hand")
_NUMBERS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_SWITCH = (Setting.ON, Setting.OFF)

# The ids that the values of each custom slot may have.
IDS: dict[str, Iterable[Any]] = {
    "game": [kind for kind in Kind if kind.has_players],
    "level": Level,
    "topic": Topic,
    "switch": _SWITCH,
    "setting": Setting,
    "rule": WAYS_TO_SET,
    "plain_rule": [way for way in WAYS_TO_SET if way != "three_ones"],
    "stated": STATED,
    "rules": RULE_SETS,
    "robot": _ROBOTS,
    "place": Place,
    "hand": Combination,
    "points": ["points"],
    "nearest": [variant for variant in Variant if variant is not Variant.FIVE_THOUSAND],
    "variant": Variant,
}


@cache
def numbered(slot: str) -> tuple[str, ...]:
    """The slots that carry a list, in order. A slot's name may have no digits."""
    return slot, *(f"{slot}_{number}" for number in _NUMBERS)


class Slots:
    """Each method gives None for a slot that was left empty."""

    def __init__(self, slots: Mapping[str, Any], language: Language) -> None:
        self._slots, self._language = slots, language

    def heard(self, name: str) -> list[str]:
        """Where a locale has no slots with several values, a list comes in numbered ones."""
        slots = [self._slots[each] for each in numbered(name) if each in self._slots]
        return [part.value for slot in slots for part in slot.slot_value.values]

    def number(self, name: str) -> Count:
        if name not in self._slots:
            return None
        digits = re.sub(r",|\.(?=[0-9]{3}\b)", "", self.heard(name)[0].strip())
        return int(digits) if re.fullmatch(r"-?[0-9]{1,9}", digits) else Unheard.WORDS

    def one_of(self, name: str, otherwise: Unclear | None = None) -> Any:
        """By the id that Alexa resolved or, failing that, by the words."""
        if name not in self._slots:
            return None
        slot, known = self._slots[name], {str(option): option for option in IDS[name]}
        if slot.resolutions:
            resolved = slot.resolutions.resolutions_per_authority[0].values[0].value.id
            if resolved in known:
                return known[resolved]
        found = known.get(self._language.value_id(name, slot.value))
        if found is None and otherwise:
            raise Refusal(otherwise)
        return found

    @cached_property
    def people(self) -> Names:
        hearing = self._language.hearing
        if values := self.heard("names"):
            return hearing.names([*self.heard("name"), *values])
        return Names(tuple(map(hearing.name, self.heard("name"))))

    def dice(self) -> Picks | None:
        phrases = [phrase for name in _DICE for phrase in self.heard(name)]
        return self._language.hearing.dice(phrases) if phrases else None

    def count(self) -> int | None:
        """A lone word in a slot for dice or names may be a number: "2", or "for"."""
        words = [phrase for name in (*_DICE, "names", "count") for phrase in self.heard(name)]
        return self._language.hearing.count(words[0]) if len(words) == 1 else None

    def who(self) -> Name | None:
        if (seat := self.number("seat")) is not None:
            return StandIn(seat if isinstance(seat, int) else 0)
        if robot := self.one_of("robot"):
            return _ROBOTS[robot]
        return self.person("robot") or self.person("player")

    def person(self, name: str) -> str | None:
        words = self.heard(name)
        return self._language.hearing.name(words[0]) if words else None

    def switch(self) -> bool | None:
        setting = self.one_of("switch", Unclear.NOT_UNDERSTOOD)
        return None if setting is None else setting is Setting.ON


FIELDS: dict[str, Callable[[Slots], object]] = {
    "number": lambda slots: slots.number("number"),
    "names": lambda slots: slots.people.names or None,
    "doubtful": lambda slots: slots.people.doubtful,
    "dice": Slots.dice,
    "who": Slots.who,
    "mover": lambda slots: slots.person("mover"),
    "place": lambda slots: slots.one_of("place", Unclear.NOT_UNDERSTOOD),
    "hand": lambda slots: slots.one_of("hand"),
    "points": lambda slots: slots.one_of("points", Unclear.NOT_UNDERSTOOD),
    "spoken_points": lambda slots: slots.number("points"),
    "variant": lambda slots: (
        slots.one_of("variant", Unclear.UNKNOWN_GAME)
        or slots.one_of("nearest", Unclear.UNKNOWN_TOPIC)
    ),
    "nearest": lambda slots: slots.one_of("nearest"),
    "game": lambda slots: slots.one_of("game", Unclear.UNKNOWN_GAME),
    "level": lambda slots: slots.one_of("level", Unclear.UNKNOWN_LEVEL),
    "topic": lambda slots: slots.one_of("topic", Unclear.UNKNOWN_TOPIC),
    "switch": Slots.switch,
    "setting": lambda slots: slots.one_of("switch") or slots.one_of("setting"),
    "rule": lambda slots: (
        slots.one_of("rule") or slots.one_of("plain_rule") or slots.one_of("stated")
    ),
    "rules": lambda slots: slots.one_of("rules"),
}
