"""Django looks here for the desk."""

from puzzles.desk import admin, editors

__all__ = ["admin", "editors"]
