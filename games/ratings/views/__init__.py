"""Public profiles, histories and leaderboards."""
