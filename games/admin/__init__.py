from games.admin import matches, words

__all__ = ["matches", "words"]
