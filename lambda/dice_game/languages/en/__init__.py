"""English. Its imports are relative, so that a copy of the folder uses its own modules."""

from .grammar import EnglishGrammar
from .parser import EnglishParser

INVOCATION_NAME = "dice game"
GRAMMAR = EnglishGrammar
PARSER = EnglishParser()
