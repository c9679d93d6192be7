"""Matches on one phone or tablet that is passed round a table."""
