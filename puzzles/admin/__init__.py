"""The editor's desk, inside Django's admin."""

from puzzles.admin import group, routes

__all__ = ["group", "routes"]
