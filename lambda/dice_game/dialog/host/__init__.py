"""What a good host adds to the bare events of a move: lessons, and reactions."""
