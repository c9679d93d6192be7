"""Bots for the Code Stack! games."""
