"""Celery's tasks. Each is safe to repeat, and a sweep makes up for any that is lost."""

__all__ = ["bots", "deadlines", "notices", "offers", "reviews", "word_lists"]
