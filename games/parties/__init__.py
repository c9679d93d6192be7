"""Parties on a big screen, and any live match on one."""
