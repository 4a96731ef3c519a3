"""The Dice Game, an Alexa skill."""

__version__ = "1.3.0"

# What players call the skill in English, unless a deploy names it otherwise.
INVOCATION_NAME = "dice game"
