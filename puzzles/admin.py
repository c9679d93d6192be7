"""Django looks here for the desk, and for reported sets."""

from puzzles.desk import admin, editors
from puzzles.sets import admin as reported_sets

__all__ = ["admin", "editors", "reported_sets"]
