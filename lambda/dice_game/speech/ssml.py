"""From plain text to SSML."""

from enum import Enum
from html import escape


class Sound(Enum):
    """A reply opens with at most one: the first listed here of those that its events call for."""

    WIN = "human/amzn_sfx_crowd_applause_01"
    BUST = "ui/gameshow/amzn_ui_sfx_gameshow_negative_response_01"
    HOT_DICE = "ui/gameshow/amzn_ui_sfx_gameshow_positive_response_02"
    BANK = "musical/amzn_sfx_bell_short_chime_01"
    ROLL = "toys_games/board_games/board_games_08"


def ssml(text: str, sound: Sound | None = None) -> str:
    audio = f'<audio src="soundbank://soundlibrary/{sound.value}"/>' if sound else ""
    return f"<speak>{audio}{escape(text, quote=False)}</speak>"
