"""Backups of released versions, which every later version must open and play on from."""
