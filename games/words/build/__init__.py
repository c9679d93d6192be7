"""Builds the shipped dictionaries from pinned packages: `python -m games.words.build`."""
