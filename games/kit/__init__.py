"""Plumbing that every feature shares."""
