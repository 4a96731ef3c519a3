"""What a screen calls people, where there may be little room."""

import re
from collections.abc import Iterable

from dice_game.speech.voice import Voice


def name(seat: int, voice: Voice) -> str:
    return voice.say("screen.you") if voice.is_you(seat) else voice.name(seat)


def short_names(seats: Iterable[int], longest: int, voice: Voice) -> dict[int, str]:
    whole = {seat: name(seat, voice) for seat in seats}
    return {seat: shortened(whole[seat], {*whole.values()}, longest) for seat in whole}


def shortened(name: str, everyone: set[str], longest: int) -> str:
    """It loses its end, or else its middle. If either could be someone else, it stays whole."""
    if len(name) <= longest:
        return name
    for end in ("", *re.findall(r"[ -][^ -]+$", name)):
        start = name[: max(longest - 1 - len(end), 1)].rstrip(" -")
        if not any(other.startswith(start) and other.endswith(end) for other in everyone - {name}):
            return f"{start}\N{HORIZONTAL ELLIPSIS}{end}"
    return name
