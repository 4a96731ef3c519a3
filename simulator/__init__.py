"""A local Echo, for the terminal, the browser and ask-cli. None of it ships to Lambda."""
