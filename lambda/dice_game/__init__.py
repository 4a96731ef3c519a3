"""The Dice Game, an Alexa skill."""

# What players call the skill. After changing it, run `make model`.
INVOCATION_NAME = "dice game"
