"""For each family: noting a choice as it is made, and judging it later.

Only a review, or the end of a game, may load a solver. That is why those imports are in functions.
"""
