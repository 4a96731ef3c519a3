"""What players can ask for in any game. Each command has its events and questions beside it."""
