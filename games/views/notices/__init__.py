"""Notices, their settings, and what a browser needs to get them while the site is closed."""
