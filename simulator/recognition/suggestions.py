"""The clean phrase with which the local Echo asks about a guess."""

from simulator.recognition.exact import Reading
from simulator.recognition.intents import counted_as
from simulator.recognition.model import SLOT, Model
from simulator.recognition.slot_types import Filling

_LIKE = {"lone_box": "box", "some_dice": "dice", "face": "dice", "hand": "dice"}
_IDLE = ("anyone", "mover", "points")  # the request is whole without these


def suggestion(reading: Reading, asked: str, model: Model) -> str:
    """Empty if none has a place for every part of the request."""
    words = {
        _LIKE.get(slot, slot): _clean(filling, is_dice=_LIKE.get(slot, slot) == "dice")
        for slot, filling in reading.fillings.items()
        if slot not in _IDLE
    }
    whole = [each for each in model.builtins["suggestions"] if {*SLOT.findall(each)} == {*words}]
    for intent in reading.intent, counted_as(reading.intent, asked):
        if phrase := next((each for each in whole if model.intent_of[each] == intent), ""):
            return phrase.format_map(words)
    return ""


def _clean(filling: Filling, *, is_dice: bool) -> str:
    """A value goes by its own name, and not by the synonym that was heard."""
    if filling.names:
        return ", ".join(each["value"].removesuffix("'s").title() for each in filling.values)
    match filling.values:
        case [{"resolutions": {"resolutionsPerAuthority": [{"values": [{"value": value}]}]}}]:
            return " ".join(filling.span) if is_dice else str(value["name"])
    return " ".join(filling.span)
