"""Today's page and the daily puzzles."""
