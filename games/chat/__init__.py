"""The chat beside a match, and its moderation."""
