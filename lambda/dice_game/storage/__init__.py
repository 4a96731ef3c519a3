"""The saved record, and where it is kept."""
