"""What a command means and does, in any game. It has no sentences, and imports no game.

`conversation.py` is the way in, and `protocol.py` names what passes through it.
"""
