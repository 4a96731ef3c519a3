"""German."""

from .grammar import GermanGrammar
from .parser import GermanParser

INVOCATION_NAME = "meister würfel"
GRAMMAR = GermanGrammar
PARSER = GermanParser()
