"""The rules of every game. Pure, and standard library only."""
