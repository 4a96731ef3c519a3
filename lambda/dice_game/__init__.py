"""The Dice Game, an Alexa skill."""

__version__ = "1.3.0"

# What players call the skill in English. After changing it, run `make model`.
INVOCATION_NAME = "dice game"
