"""From a reply's words to SSML.

A sentence may mark an *interjection*, and a pause with ~. No name can hold either mark.
"""

import re
from enum import Enum
from html import escape

from dice_game.dialog.table.parts import USUAL_SPEED

_LAST_NUMBER = re.compile(r"\b\d+(\.\d{3})*(?=\.(?!\d))")


class Sound(Enum):
    """A reply opens with at most one: the first listed here of those that its events call for."""

    WIN = "human/amzn_sfx_crowd_applause_01"
    PAINFUL_BUST = "ui/gameshow/amzn_ui_sfx_gameshow_tally_negative_01"
    BUST = "ui/gameshow/amzn_ui_sfx_gameshow_negative_response_01"
    COMEBACK = "ui/gameshow/amzn_ui_sfx_gameshow_tally_positive_01"
    LEAD = "ui/gameshow/amzn_ui_sfx_gameshow_positive_response_01"
    HOT_DICE = "ui/gameshow/amzn_ui_sfx_gameshow_positive_response_02"
    GREAT_THROW = "ui/gameshow/amzn_ui_sfx_gameshow_positive_response_03"
    BANK = "musical/amzn_sfx_bell_short_chime_01"
    ROLL = "toys_games/board_games/board_games_08"


def ssml(
    text: str, sound: Sound | None = None, speed: int = USUAL_SPEED, *, cardinals: bool = False
) -> str:
    """`cardinals` marks each number that ends a sentence as one, lest it be read as an ordinal."""
    audio = f'<audio src="soundbank://soundlibrary/{sound.value}"/>' if sound else ""
    words = escape(text, quote=False).replace("~", '<break time="400ms"/>')
    words = re.sub(r"\*([^*<]+)\*", r'<say-as interpret-as="interjection">\1</say-as>', words)
    if cardinals:
        words = _LAST_NUMBER.sub(r'<say-as interpret-as="cardinal">\g<0></say-as>', words)
    if speed != USUAL_SPEED:
        words = f'<prosody rate="{speed}%">{words}</prosody>'
    return f"<speak>{audio}{words}</speak>"


def unmarked(text: str) -> str:
    """For the eye."""
    return " ".join(re.sub("[*~]", "", text).split())
