"""Celery's tasks. Each is safe to repeat, and a sweep makes up for any that is lost."""

from games.tasks import deadlines, reviews, word_lists

__all__ = ["deadlines", "reviews", "word_lists"]
