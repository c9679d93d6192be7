from games.admin import chat, matches, ratings, words

__all__ = ["chat", "matches", "ratings", "words"]
