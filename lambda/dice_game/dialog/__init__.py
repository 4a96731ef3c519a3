"""Commands, the table and the pending question. No SDK, and no sentences."""
