"""Ratings, standings, public profiles and histories."""
