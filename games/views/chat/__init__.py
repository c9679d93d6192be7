"""The chat beside a match."""
