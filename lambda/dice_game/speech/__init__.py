"""Chooses the sentences of a reply. Their words are in each language's catalogue."""
