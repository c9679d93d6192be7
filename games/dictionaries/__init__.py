"""Editions of the dictionaries, appeals and rulings, and house word lists."""
