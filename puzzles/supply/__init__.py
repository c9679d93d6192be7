"""Keeps every day supplied with puzzles that are proven solvable."""
