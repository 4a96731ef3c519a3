"""Fills the blanks of a sentence. Code gives bare values, and the sentence says how to put them."""

from collections.abc import Iterable, Mapping
from string import Formatter
from typing import Any

from dice_game.games.game import Dice


class Grammar(Formatter):
    """Each language adds a method for every form that its sentences ask for.

    `{dice:grouped}` calls `grouped`, and `{dice:Grouped}` gives the same with a capital. A blank
    with no form is text as it stands, or a number in digits.
    """

    stops_make_ordinals = False  # whether a voice would read "650." as "six hundred and fiftieth"

    def __init__(self, locale: str) -> None:
        self.locale = locale

    def fill(self, wording: str, values: Mapping[str, object]) -> str:
        return self.vformat(wording, (), values) if "{" in wording else wording

    def format_field(self, value: Any, format_spec: str) -> str:
        words: str = getattr(self, format_spec.lower() or "text")(value)
        return words[:1].upper() + words[1:] if format_spec[:1].isupper() else words

    def text(self, value: str | int) -> str:
        return self.digits(value) if isinstance(value, int) else value

    def digits(self, number: int) -> str:
        return f"{number:,}"

    def faces(self, dice: Dice) -> str:
        return ", ".join(map(str, dice))

    def series(self, items: Iterable[str]) -> str:
        """For items that have commas of their own."""
        return "; ".join(items)
