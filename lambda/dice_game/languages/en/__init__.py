"""English. Its imports are relative, so that a copy of the folder uses its own modules."""

from dice_game import INVOCATION_NAME

from .grammar import EnglishGrammar
from .parser import EnglishParser

__all__ = ["GRAMMAR", "INVOCATION_NAME", "PARSER"]

GRAMMAR = EnglishGrammar
PARSER = EnglishParser()
