"""Leagues of a group: entries, the schedule, the site's matches, results and standings."""
