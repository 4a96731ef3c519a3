"""Lists of words that a language keeps in text files."""

from functools import cache
from pathlib import Path

from dice_game.languages.dice_words import plain


@cache
def words_in(path: Path) -> frozenset[str]:
    """Without accents or capitals. A line that starts with # is a comment."""
    lines = path.read_text("utf-8").splitlines()
    return frozenset(plain(" ".join(line for line in lines if not line.startswith("#"))).split())
