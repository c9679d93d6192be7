"""The games: their rules, dictionaries and matches."""
