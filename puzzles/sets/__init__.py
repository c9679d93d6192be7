"""Puzzles of your own: making, playing, results, worksheets and reports."""
