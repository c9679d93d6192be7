"""How the daily puzzles are played and scored, in plain Python."""
