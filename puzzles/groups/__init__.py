"""A group's days and seasons at the daily puzzles. `games.groups` has who belongs to it."""
