"""Celery's tasks. Each is safe to repeat, and a sweep makes up for any that is lost."""

from games.tasks import bots, deadlines, leagues, notices, offers, parties, reviews, word_lists

__all__ = ["bots", "deadlines", "leagues", "notices", "offers", "parties", "reviews", "word_lists"]
