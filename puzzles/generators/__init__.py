"""How the daily puzzles are made, in plain Python and from seeded chance."""
