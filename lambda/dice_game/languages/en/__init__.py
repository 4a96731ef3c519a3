"""English. Its imports are relative, so that a copy of the folder uses its own modules."""

from dice_game import INVOCATION_NAME

from .grammar import EnglishGrammar
from .hearing import EnglishHearing

__all__ = ["GRAMMAR", "HEARING", "INVOCATION_NAME"]

GRAMMAR = EnglishGrammar
HEARING = EnglishHearing()
