from puzzles.models.attempt import Attempt
from puzzles.models.puzzle import Kind, Puzzle

__all__ = ["Attempt", "Kind", "Puzzle"]
